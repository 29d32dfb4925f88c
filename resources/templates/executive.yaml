position: 4
title: {en: Executive, zh: 商务}
description:
  en: A dark banner, and the employer before the position. For senior roles.
  zh: 深色页首，单位在前、职位在后，适合资深岗位。
font: Lato
line_height: 1.38
spacing: 1.05
margin_mm: 19
accent: "#20344f"
header:
  name_scale: 2.6
  banner: true
heading: {scale: 1.3}
entry:
  main: [[organization], [title], [detail, url]]
emphasis:
  organization: {bold: true}
  title: {bold: true, italic: true, tone: accent}
  detail: {tone: muted}
  location: {tone: muted}
  url: {tone: accent}
