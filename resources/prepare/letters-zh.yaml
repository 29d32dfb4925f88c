# See letters-en.yaml.
salutation: ["尊敬的{recipient}：", 尊敬的招聘负责人：]
short_salutation: ["{recipient}，您好：", 您好：]
signature: ["此致\n敬礼！\n\n{name}", "此致\n敬礼！"]
short_signature: ["祝工作顺利！\n\n{name}", 祝工作顺利！]
position: ["{company}的{short_role}岗位", "贵单位的{short_role}岗位", "{company}正在招聘的岗位", 贵单位正在招聘的岗位]
day: "{month}月{day}日"

current_job: ["我目前在{organization}担任{title}", "我目前担任{title}"]
past_job: ["我此前在{organization}担任{title}", "我此前担任{title}"]
studying: ["我目前就读于{school}（{degree}）", "我目前就读于{school}"]
graduated: ["我毕业于{school}（{degree}）"]
studied: ["我曾就读于{school}（{degree}）", "我曾就读于{school}"]
licences: 我已取得{licences}。
sentence: ["{standing}。"]

needs:
  - 这个岗位既要{duty}，也要{second_duty}。
  - 从招聘信息看，这个岗位需要{duty}，还要{second_duty}。
  - 这个岗位需要{duty}，也看重{second_term}方面的经验。
  - 这个岗位看重{term}方面的经验，也需要{second_duty}。
  - 这个岗位看重{term}和{second_term}方面的经验。
  - 这个岗位需要{duty}。
  - 这个岗位看重{term}方面的经验。
prepared: ["{standing}，在{them}有相关的实践。", "{standing}，在{them}积累了相关经验。", "{standing}。"]
them: [这方面, 这两方面都]

place: ["在{employer}担任{title}的经历", "在{employer}的经历", "在“{project}”项目中的经历", "担任{title}的经历"]
at: ["在{employer}担任{title}期间", "在{employer}期间", "在“{project}”项目中", "担任{title}期间"]
place_current: 目前的工作
at_current: 在目前的工作中
kinds: {job: 段工作, project: 个项目}

story: ["我{act}。", "{quote}。"]
first_example:
  - 与{term}最相关的，是我{place}。{story}
  - 在{term}方面，最能说明问题的是我{place}。{story}
  - 先以我{place}为例。{story}
  - 先说我{place}。{story}
  - "{story}"
next_example:
  - 在{term}方面，可以参考我{place}。{story}
  - 与{term}相关的，则是我{place}。{story}
  - "另外，{at}，{story}"
  - "{story}"
same_job_example: ["{term}方面也有一个例子。{story}", "再说{term}。{story}", "同一{kind}中还有一个例子。{story}"]
support: ["在{term}方面，{story}", "至于{term}，{story}", "此外，{story}", "除此之外，{story}"]
brief_example: ["在{term}方面，我有一段相关经历：{at}，{story}", "{at}，{story}", "{story}"]
answer: ["{at}，{story}", "{story}"]

move:
  changing:
    - 到目前为止，这些只是我工作的一部分。我希望把它们作为今后的主要方向，因此申请{short_role}这个岗位。
    - 这些工作我一直是在本职工作中兼顾的，今后希望作为{short_role}专注去做，这也是我应聘的原因。
    - 到目前为止，这些只是我工作的一部分。我希望把它们作为今后的主要方向，因此提出申请。
  staying: [我希望在这个方向上继续深入，把已有的经验用到新的岗位上。, 这是我希望长期做下去的工作，这个岗位正好能让我在已有经验上更进一步。]
  starting:
    - 我希望从{short_role}做起，把这些实践中学到的方法用到正式工作中。
    - 有了这些实践，我希望把{short_role}作为职业生涯的起点。
    - 我希望把这些实践中学到的方法用到正式工作中。
  unproven: ["我希望把这些经验带到{short_role}的工作中，因此提出申请。"]

cover:
  subject: ["应聘{role}－{name}", "求职信－{name}", 求职信]
  opening: ["您好！我希望应聘{position}。", "您好！现申请{position}，请您审阅。"]
  closing: [感谢您抽空阅读，期待有机会与您当面交流。, 如有机会面试，我很愿意详细介绍以上经历。感谢您的时间。]
greeting:
  subject: ""
  opening:
    - 您好，{standing}，想应聘{short_role}。
    - 您好，{standing}，对{short_role}这个岗位很感兴趣。
    - 您好，我想应聘这个岗位。
  example: ["关于岗位提到的{term}，{story}", "举一个例子：{story}"]
  closing: [方便发一份简历给您看看吗？, 方便的话，希望和您进一步聊聊。]
outreach:
  subject: ["请教{role}岗位的情况", 请教招聘岗位的情况]
  opening: ["冒昧打扰。我对{position}很感兴趣，想向您请教。", "冒昧来信。我正在了解{position}，想听听您的建议。"]
  closing: 不知您是否方便抽出十五分钟简单交流，或告知我应当联系哪位同事？感谢您的时间。
follow_up:
  subject: ["询问{role}岗位的申请进展", 询问申请进展]
  opening: ["我于{applied}申请了{position}，目前仍然十分期待这个机会。", "我想了解{position}的招聘进展，目前仍然十分期待这个机会。"]
  after_interview: 我此前参加了{position}的面试，目前仍然十分期待这个机会。
  closing: [请问目前进展如何，后续有什么安排？如需补充材料，我可以随时提供。, 不知后续安排是否已经确定？如还需要其他材料，请随时告诉我。]
thanks:
  subject: ["感谢您安排{role}岗位的面试", 感谢您安排面试]
  opening: ["感谢您抽出时间，与我交流{position}。", "感谢您就{position}与我面谈。"]
  closing: 我十分期待这个机会，静候后续安排。

conversational:
  salutation: ["{recipient}，您好：", 您好：]
  signature: ["祝好！\n\n{name}", 祝好！]
  short_signature: ["祝好！\n\n{name}", 祝好！]
  cover.opening: ["我想应聘{position}。", "看到{position}在招人，我想争取这个机会。"]
  cover.closing: [谢谢您读到这里，希望有机会和您聊聊。, 如果方便，我很乐意当面细说。谢谢！]
contractions: |-
  因此 => 所以
  到目前为止 => 目前
