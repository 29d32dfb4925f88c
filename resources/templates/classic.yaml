position: 2
title: {en: Classic, zh: 经典}
description:
  en: A black serif with a centred name. For law, finance and government.
  zh: 黑色衬线字体，姓名居中，适合法律、金融和公共部门。
font: EB Garamond
line_height: 1.2
spacing: 0.95
margin_mm: 20
accent: "#1b1f24"
header:
  align: center
  name_scale: 2.3
  name: {tone: accent}
  headline: {italic: true}
heading: {scale: 1.18}
emphasis:
  title: {bold: true}
  organization: {italic: true}
  detail: {tone: muted}
  location: {italic: true}
