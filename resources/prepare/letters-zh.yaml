# See letters-en.yaml.
greeting: ["尊敬的{recipient}：", 尊敬的招聘负责人：]
short_greeting: ["{recipient}，您好：", 您好：]
signature: ["此致\n敬礼！\n\n{name}", "此致\n敬礼！"]
short_signature: ["祝工作顺利！\n\n{name}", 祝工作顺利！]
position: ["{company}的{role}岗位", "贵单位的{role}岗位", "{company}正在招聘的岗位", 贵单位正在招聘的岗位]

current_job: ["我目前在{organization}担任{title}。", "我目前担任{title}。"]
past_job: ["我曾在{organization}担任{title}。", "我曾担任{title}。"]
studying: ["我目前就读于{school}（{degree}）。", "我目前就读于{school}。"]
graduated: ["我毕业于{school}（{degree}）。"]
studied: ["我曾就读于{school}（{degree}）。", "我曾就读于{school}。"]
licences: 我已取得{licences}。

needs: ["该岗位需要{terms}方面的经验。"]
more_needs: ["岗位还要求{terms}。"]
first_claim: ["在{employer}期间，我{clause}。", "在“{project}”中，我{clause}。", "我{clause}。"]
first_claim_as: ["在{employer}担任{title}期间，我{clause}。", "在{employer}期间，我{clause}。", "在“{project}”中，我{clause}。", "我{clause}。"]
next_claims: ["我还{clause}。", "此外，我{clause}。"]
quoted_claim: ["我在{employer}的工作包括：{quote}。", "我的相关经历包括：{quote}。"]

cover:
  subject: ["应聘{role}－{name}", "求职信－{name}", 求职信]
  opening: 您好！我希望应聘{position}。
  closing: ["希望有机会当面交流，把这些经验用于{company}的工作。感谢您审阅我的申请。", 希望有机会与您当面交流。感谢您审阅我的申请。]
outreach:
  subject: ["请教{role}岗位的情况", 请教招聘岗位的情况]
  opening: 冒昧打扰。我对{position}很感兴趣，想向您请教。
  closing: 不知您是否方便抽出十五分钟简单交流，或告知我应当联系哪位同事？感谢您的时间。
follow_up:
  subject: ["询问{role}岗位的申请进展", 询问申请进展]
  opening: ["我于{applied}申请了{position}，目前仍然十分期待这个机会。", "我想了解{position}的招聘进展，目前仍然十分期待这个机会。"]
  after_interview: 我此前参加了{position}的面试，目前仍然十分期待这个机会。
  closing: 请问目前进展如何，后续有什么安排？如需补充材料，我可以随时提供。
thanks:
  subject: ["感谢您安排{role}岗位的面试", 感谢您安排面试]
  opening: 感谢您抽出时间，与我交流{position}。
  closing: 我十分期待这个机会，静候后续安排。
day: "{month}月{day}日"
