position: 1
title: {en: Modern, zh: 现代}
description:
  en: A clear sans serif with one colour. Suits most jobs.
  zh: 清晰的无衬线字体，单一强调色，适合大多数岗位。
font: Source Sans 3
accent: "#1d5490"
header:
  name_scale: 2.5
  headline: {tone: accent}
heading: {scale: 1.25, decoration: trail}
emphasis:
  title: {bold: true}
  organization: {tone: accent}
  detail: {italic: true, tone: muted}
  location: {tone: muted}
  url: {tone: accent}
