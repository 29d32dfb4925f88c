position: 8
title: {en: Plain, zh: 简约}
description:
  en: Everything at the left edge, with no rules or colour. The safest for old parsers.
  zh: 全部左对齐，没有线条和颜色，最便于招聘系统解析。
font: Lato
line_height: 1.38
spacing: 1.05
margin_mm: 22
accent: "#1b1f24"
header: {name_scale: 2.1}
heading: {scale: 1.35, decoration: none}
entry:
  main: [[title], [organization, location, dates], [detail], [url]]
  aside: []
emphasis:
  title: {bold: true}
  detail: {italic: true, tone: muted}
  location: {tone: muted}
  dates: {tone: muted}
