# What tighten and shorten change. Lists are separated by commas; "old = new" is a pair.
# A section of "pattern => replacement" lines holds regular expressions, applied in order.

# duty, act: the writer's own task. work: unspecified. help, share: done with others, and the rewrite still says so.
openers: >-
  responsible for = duty, duties included = duty, duties include = duty, duties involved = duty, duties were = duty,
  responsibilities included = duty, responsibilities include = duty, responsibilities were = duty, tasks included = duty,
  tasks include = duty, role included = duty, role involved = duty, role was = duty, job was = duty, tasked with = duty,
  in charge of = duty, accountable for = duty, entrusted with = duty, had responsibility for = duty,
  had to = act, was able to = act, managed to = act,
  worked on = work, working on = work, work on = work, helped with = help, helped in = help, helped out with = help,
  help with = help, helping with = help, assisted with = help, assisted in = help, assist with = help, assist in = help,
  assisting with = help, assisting in = help, aided in = help, provided assistance with = help, involved in = share,
  involved with = share, participated in = share, participate in = share, participating in = share,
  took part in = share, played a role in = share, played a part in = share, had a hand in = share
tenseless_openers: tasked, entrusted, involved
managed_nouns: >-
  account, budget, branch, calendar, campaign, crew, department, employee, facility, fleet, inventory, office, operation,
  people, portfolio, program, programme, project, relationship, site, staff, store, team, territory, unit, warehouse,
  ward, worker, volunteer, intern, technician, engineer, nurse, system, database, website, kitchen, region, class, report
cared_nouns: animal, baby, child, infant, patient, resident, toddler
# One is answerable for these, but does not "handle" them.
unhandled_nouns: >-
  accuracy, cleanliness, growth, health, increase, quality, reduction, revenue, safety, satisfaction, saving, success,
  welfare, wellbeing, being, care, student, pupil, decrease, improvement, profit, uptime, performance, rise, drop,
  management, handling, supervision, oversight, leadership
# What one contributes to. One also works on a ward or on Saturdays, and takes part in a marathon.
joint_work: >-
  api, app, application, audit, backend, campaign, codebase, dashboard, effort, feature, initiative, launch, library,
  migration, model, module, negotiation, pipeline, plan, planning, platform, product, project, proposal, redesign,
  release, report, research, review, rollout, service, software, strategy, system, tool, website
made_nouns: adjustment, alteration, change, correction, enhancement, fix, improvement, repair, revision, update
wordy: >-
  in order to = to, so as to = to, on a daily basis = daily, on a weekly basis = weekly, on a monthly basis = monthly,
  on a quarterly basis = quarterly, on a yearly basis = yearly, on an annual basis = annually,
  on a regular basis = regularly, due to the fact that = because, owing to the fact that = because,
  with regard to = regarding, with regards to = regarding, a total of =, prior to = before,
  a large number of = many, each and every = every, all of the = all the, by means of = through,
  through the use of = using, made use of = used, utilized = used, utilised = used,
  utilizing = using, utilising = using, utilize = use, utilise = use, during the course of = during,
  over the course of = over, in conjunction with = with, in close proximity to = near, basically =, actually =, successfully completed = completed, successfully delivered = delivered,
  successfully managed = managed, successfully implemented = implemented, successfully led = led,
  and also = and, various different = various, end result = result, made sure that = ensured that, make sure that = ensure that,
  making sure that = ensuring that, provided assistance to = assisted, provided support to = supported,
  provided training to = trained, gave training to = trained, made improvements to = improved,
  conducted an analysis of = analyzed, performed an analysis of = analyzed, conducted a review of = reviewed,
  carried out interviews with = interviewed, conducted interviews with = interviewed, in a timely manner = promptly
english_wordy: |-
  (?<=\w )which made ((?:[\w-]+ ){1,3})go down (?=from|by|to) => that cut \1
  (?<=\w )which made ((?:[\w-]+ ){1,3})go up (?=from|by|to) => that raised \1
  (?<=\w )(?:that|which) (?:was|were|is|are) (?=(?:used|owned|run|shared|served|sent|built|written|held) (?:by|in|for|to|across|at)\b) =>
  (, )which made ((?:[\w-]+ ){1,3})go down (?=from|by|to) => \1cutting \2
  (, )which made ((?:[\w-]+ ){1,3})go up (?=from|by|to) => \1raising \2
  \bso that ((?:[\w-]+ ){1,2})were run\b => so \1ran
  ^(\w+ed) our\b => \1 the
plain_verbs: |-
  ^Made(?= an? (?:[\w-]+ )?(?:prototype|app|tool|script|website|dashboard|model|database)(?:$|[,.;]| (?:and|for|in|of|that|to|using|which|with)\b)) => Built
  ^Made(?= an? (?:[\w-]+ )?(?:spreadsheet|template|checklist|guide|plan|schedule|video|poster) (?:for|of|that|to)\b) => Created
  ^Did(?= (?:the )?(?:daily|weekly|monthly|quarterly|annual|routine) ) => Completed
  ^Dealt with\b => Handled
  ^Did (?:the )?troubleshooting (?:of|on)\b => Troubleshot
  ^(?:I )?[Ww]as (?:a member|part) of (an?|the) ((?:[\w-]+ ){0,2}team) that (\w+ed|built|brought|cut|made|ran|won|wrote|set|took|grew) ([^,;]+?)(\.?)$ => As part of \1 \2, \3 \4\5
english_spare: |-
  (?<!one of )(?<!some of )(?<!most of )(?<!part of )(?<=[a-z] )(?:the|our) (?=[a-z]+ [a-z]|[a-z]+s\b)(?!same|most|first|last|only|top|best|\w+ (?:of|that|who|which|in|on|for|to|at|and|with)\b) =>
  \bso that\b => so
  \b(?:approximately|roughly)(?= \d) => about
  \bevery day(?=$|[,.;]| (?:and|at|by|for|in|to|with)\b) => daily
  \bevery (week|month)(?=$|[,.;]| (?:and|at|by|for|in|to|with)\b) => \1ly
  \bas part of a team\b => in a team
  (?<!\bno )(?<!\bnot )\bmore than(?= \d) => over
  (?<!\bnot )\b(?:very|really) (?!(?:few|little|low|high)\b)(?=[a-z]) =>
cliches: >-
  team player, hard worker, hard-working, go-getter, self-starter, detail-oriented, results-driven, results-oriented,
  think outside the box, synergy, proven track record, best of breed, rockstar, highly motivated, fast learner,
  go above and beyond, world-class, cutting-edge, 吃苦耐劳, 认真负责, 责任心强, 性格开朗, 积极向上, 任劳任怨, 学习能力强, 抗压能力强
amounts: >-
  two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, fifteen, twenty, thirty, forty, fifty, dozens?,
  hundreds?, thousands?, millions?, half
results: >-
  doubled, doubling, tripled, tripling, reduc\w+, cut, cutting, increas\w+, rais\w+, sav\w+,
  improv\w+, grew, won, lower\w+, eliminat\w+, prevent\w+, award\w*, resulting, boost\w+
chinese_results: >-
  提升, 提高, 降低, 减少, 缩短, 节省, 节约, 增长, 获得, 荣获, 翻倍
chinese_amounts: >-
  [两二三四五六七八九十百千万][余多]?[个名人家项次倍成年位所场]

chinese_after_subject: 主要, 负责, 参与, 协助, 曾, 在, 担任, 完成, 独立, 带领, 做, 平时, 每, 的主要, 的工作, 通过, 组织
chinese_openers: |-
  ^的?(?:主要|日常)?(?:工作内容|工作职责|岗位职责|职责|工作)(?:主要)?(?:是|为|包括)[：:]?(?:负责)? => 负责
  ^(?:平时|日常)?主要负责(?!人) => 负责
  ^平时(?=负责|协助|参与) =>
  ^(?:帮忙|帮着)做了? => 协助完成
  ^(?:帮忙|帮着)(?:(..)了(?!解))? => 协助\1
  ^(?:曾经?|有幸)?参与(?:到了|了|过) => 参与
  ^做了(?:一些|一下) => 完成
  ^做了(?![^，。；]{1,3}[年月周天]) => 完成
  ^(负责|协助)了(?!解) => \1
  ^负责(?=(?:编写|撰写|制定|搭建|接待|编制|整理|处理|跟进|协调)(?![工和与及、，。部的]|$)|(?:组织|维护|审核|策划|指导) ?\d) =>
chinese_wordy: |-
  通过(使用|采用)([^，。；]{1,16}?)的方式 => \1\2
  (^|[，；]|负责|协助|参与|(?<=[A-Za-z]))对([^，。；、对]{2,16}?)进行了?(分析|维护|管理|测试|优化|整理|审核|培训|检查|评估|统计|改造|跟踪|核对|监控|调研|护理|盘点)(?:的?(?:相关)?工作)?(?=[，。；]|$) => \1\3\2
  (^|[，；])进行了(?=分析|维护|测试|优化|整理|审核|培训|检查|评估|统计|改造) => \1完成
  进行了?([^，。；、的]{2,10})的(开发|设计|维护|测试|整理|审核|编写|分析|准备|编制|收集|核对)(?:工作)?(?=[，。；]|$) => \2\1
  (进行[^，。；、的]{2,4})的(?=谈判|沟通|洽谈|调研|核对|评估) => \1
  (运营|维护|管理|带教|对账|护理|策划|审核|整理|接待|培训|测试|开发)工作(?=[，。；]|$) => \1
  (进行[^，。；、的]{2,6})的(?:相关)?工作(?=[，。；]|$) => \1
  (把[^，。；]+?)的(?:相关)?工作(?=[，。；]|$) => \1
  (?<=，)使得 => 使
  下降到了? => 降至
  (提高|提升|增长|缩短|降低|减少)到了 => \1至
  等(?:一系列|各项|各种)?相关的?(?=工作|事宜) => 等
  的相关工作 => 的工作
  (?<![^，；并])成功地?(?=完成|将|把) =>
  (完成|实现|搭建|开发|制定|编写|组织|建立)了(?!解) => \1
  (负责|处理|完成|协助)一些 => \1
chinese_spare: |-
  (提高|提升|降低|减少|缩短|节省|优化|增加|设计)了(?!解) => \1
  并且 => 并
  以及 => 及
  (?<=公司|部门|客户|项目|产品|系统|门店)的(?=[^，。；]{2}) =>
  等工作(?=[。；]|$) => 等
