position: 9
title: {en: Dense, zh: 密排}
description:
  en: Title, employer and dates on one line, in close lines. The most on a page.
  zh: 职位、单位和日期排成一行，行距紧密，单页容量最大。
font: Source Sans 3
size_step: -0.5
line_height: 1.2
chinese_line_height: 1.36
spacing: 0.7
margin_mm: 12
accent: "#20344f"
header:
  name_scale: 1.9
  name: {bold: true, tone: accent}
heading: {scale: 1.12}
entry:
  main: [[title, organization, location, detail, url]]
  aside: [[dates]]
emphasis:
  title: {bold: true}
  organization: {tone: accent}
  detail: {italic: true, tone: muted}
  location: {tone: muted}
  url: {tone: accent}
