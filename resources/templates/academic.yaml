position: 5
title: {en: Academic, zh: 学术}
description:
  en: A book face with dates in the left margin. For a long CV.
  zh: 书籍字体，日期排在左侧，适合较长的学术简历。
font: Gentium Book Plus
line_height: 1.28
margin_mm: 19
accent: "#7a2232"
header:
  name_scale: 2.4
  name: {tone: ink}
  headline: {italic: true, tone: accent}
heading: {scale: 1.22}
entry:
  main: [[title], [organization, location], [detail], [url]]
  aside: []
  gutter: 10
emphasis:
  title: {bold: true}
  organization: {italic: true}
  detail: {tone: muted}
  location: {tone: muted}
  dates: {tone: muted}
  url: {tone: accent}
