position: 6
title: {en: Sidebar, zh: 侧栏}
description:
  en: Skills, education and certificates in a second column. For a person to read.
  zh: 技能、教育和证书排在侧栏，适合直接交给人阅读。
font: Open Sans
line_height: 1.42
margin_mm: 15
accent: "#24565f"
header:
  name_scale: 2.6
  banner: true
  photo: true
heading: {scale: 1.28, decoration: none}
emphasis:
  title: {bold: true}
  organization: {tone: accent}
  detail: {italic: true, tone: muted}
  location: {tone: muted}
  dates: {tone: muted}
  url: {tone: accent}
sidebar:
  kinds: [skills, education, certificates]
  entry:
    main: [[title], [organization], [location], [dates], [detail], [url]]
    aside: []
