position: 3
title: {en: Compact, zh: 紧凑}
description:
  en: One line for each job's facts, and narrow margins.
  zh: 每段经历的信息排成一行，页边距较窄。
font: Roboto
size_step: -0.5
line_height: 1.32
spacing: 0.8
margin_mm: 14
accent: "#0f6b62"
header:
  name_scale: 2.1
  name: {bold: true, tone: accent}
heading: {scale: 1.18}
entry:
  main: [[title, organization, location], [detail, url]]
  aside: [[dates]]
emphasis:
  title: {bold: true}
  detail: {italic: true, tone: muted}
  location: {tone: muted}
  url: {tone: accent}
