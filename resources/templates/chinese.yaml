position: 7
title: {en: Chinese, zh: 中文}
description:
  en: Banded headings, personal details and a photo, as employers in China expect.
  zh: 色带标题、个人信息和照片，符合国内用人单位的习惯。
font: Source Sans 3
margin_mm: 16
spacing: 0.95
accent: "#1f4e8c"
header:
  name_scale: 2.3
  headline: {tone: accent}
  photo: true
heading: {scale: 1.2, decoration: band}
entry:
  main: [[organization], [title], [detail, url]]
emphasis:
  organization: {bold: true}
  title: {bold: true, tone: accent}
  detail: {tone: muted}
  location: {tone: muted}
  url: {tone: accent}
