# The kinds of word that shape a claim, in English and Chinese. What any other word means is left to the reading models.
# An English entry in its dictionary form matches every form; an inflected one, such as "projected", only itself.

grammar:
  determiner: a, an, the, this, these, those, its, their, his, her, my, our, each, every, any, some, both, another
  pronoun: i, we, it, me, us, them, they, he, she, one, there, itself, themselves, 我, 我们, 本人, 其, 他们, 自己
  joiner: and, or, but, then, so, plus, as well as, 和, 与, 及, 以及, 或, 或者, 跟, 同
  relative: that, which, who, whom, whose, where
  be: be, been, being
  auxiliary: have, will, can
  preposition: >-
    of, for, in, on, at, to, with, by, from, into, onto, via, through, throughout, across, within, during, over, around,
    about, among, between, per, along, upon, toward, towards, under, against, as, than, regarding, concerning, including,
    such as, using, in order to, based on, related to, on behalf of, out of, inside, since, until, covering, involving,
    following, ahead of,
    从, 由, 至, 到
  # Words that claim nothing of their own.
  empty: >-
    also, up, out, off, down, back, how, what, why, whether, thereby, thus, other, various, successfully, effectively,
    actively, closely, carefully, directly, personally, just, only, currently, overall, in total, a total of, total,
    totaling, average, averaging, worth, etc, task, duty, responsibilities, activity, effort, work, job, role, process, basis, experience,
    experienced, skilled, hands-on, practical, track record, background, rate, level, amount, number, person, people, member,
    的, 地, 得, 了, 着, 过, 在, 于, 对, 把, 将, 被, 为, 给, 向, 等, 以, 中, 里, 内, 上, 下, 时, 之, 所, 该, 此, 这, 那, 个,
    名, 位, 家, 项, 次, 场, 台, 套, 份, 篇, 条, 款, 件, 笔, 张, 批, 期, 种, 人, 是, 有, 也, 还, 就, 都, 已, 曾, 来, 去, 用,
    按, 共, 达, 各, 每, 率, 量, 数, 均, 而, 出, 好, 一个, 一套, 一份, 一名, 一家, 一些, 使用, 利用, 运用, 采用, 基于, 根据,
    按照, 针对, 对于, 关于, 围绕, 面向, 包括, 涵盖, 涉及, 其中, 相关, 有关, 工作, 事务, 任务, 方面, 情况, 过程, 日常, 平时,
    主要, 成功, 顺利, 有效, 认真, 积极, 累计, 共计, 总计, 各类, 各种, 各项, 已经, 最终, 达到, 用于, 作为, 具备, 具有, 拥有,
    经验, 实践, 方式, 方法, 人员, 数量, 规模
  # Verbs whose object names the act: "performed audits".
  light: >-
    do, have, work, perform, conduct, carry out, complete, execute, handle, provide, give, deliver, make, take, undertake, use, utilize,
    leverage, apply, include, bring, get, keep, maintain, serve as, act as, work on, work as, deal with, take care of, cared for, caring for,
    responsible for, accountable for, tasked with,
    做, 进行, 完成, 开展, 执行, 实施, 处理, 承担, 从事, 担任, 提供, 实现, 负责, 做好
  # A new Chinese clause starts at one of these.
  turn: 并, 并且, 且, 同时, 然后, 使, 使得, 让, 从而, 进而, 通过
  time: while, when, before, after, as, just as, once, if, amid, although, though
  period: hour, day, night, shift, week, month, quarter, semester, season, year, period, time

meaning:
  cause: >-
    lead to, result in, resulting, thanks to, as a result, because, enable, drive, 通过, 使, 使得, 带动, 推动,
    促使, 助力, 带来, 得益于, 从而, 将, 把
  up: >-
    increase, raise, grow, growth, boost, lift, rise, expand, climb, jump, go up, bring up,
    提升, 提高, 增加, 增长, 上升, 上涨, 涨, 扩大, 增至, 升至
  down: >-
    reduce, reduction, cut, lower, decrease, drop, shorten, trim, shrink, fall, decline, slash, go down, bring down,
    降低, 降, 减少, 下降, 缩短, 缩减, 削减, 降至, 减至, 降到
  better: >-
    improve, enhance, strengthen, save, accelerate, speed up, ensure, make sure, win, secure, earn, achieve, attract, bring in,
    改善, 增强, 节省, 节约, 确保, 保障, 赢得, 获得
  leading: >-
    lead, head, spearhead, direct, drive, champion, orchestrate, steer, chair, own, founded, pioneer, take the lead,
    主导, 牵头, 带领, 领导, 率领, 主持, 统筹, 带队, 指挥, 全面负责, 创办, 创立
  managing: manage, supervise, oversee, in charge of, 管理, 主管, 督导
  supervising: supervise, oversee, 督导
  using: use, utilize, leverage, apply, follow, carry out, execute, operate, read, review, test, receive
  answerable: responsible for, accountable for, in charge of
  # Whoever did this to a thing may be said to have led it.
  running: run, start, organize, coordinate, 带, 带着, 组织
  making: >-
    create, write, build, prepare, produce, develop, design, draft, draw up, devise, author, send, set up, put together, come up with,
    plan, make, 设计, 编写, 撰写, 制作, 编制, 搭建, 做, 写
  # These claim the authority to decide. The reading model takes them for any other verb with the same object.
  deciding: >-
    design, redesign, architect, engineer, invent, author, define, establish, set, approve, authorize, decide, prescribe,
    hire, 制定, 制订, 审批, 批准, 决策
  whole: >-
    all, entire, whole, company-wide, companywide, nationwide, global, single-handedly, solely, independently, on my own,
    sole, comprehensive, 全面, 全部, 所有, 整个, 全公司, 全国, 全院, 全校, 独立, 独自
  mastery: fluent, expert, proficient, 精通, 熟练, 擅长, 资深
  credential: >-
    certified, certification, certificate, licensed, license, accredited, chartered, degree, diploma, award-winning,
    证书, 资格, 认证, 学位, 持证
  standing: registered, licensed, certified, chartered, qualified, experienced, skilled
  # A letter's sentence with one of these, and none of the next, claims nothing.
  courtesy: >-
    thank, welcome, look forward, would like, am writing, am applying, glad, sincerely, dear, regards,
    感谢, 期待, 希望, 应聘, 申请, 您好, 尊敬, 此致, 敬礼
  boast: have, bring, expertise, skill, ability, record, knowledge, strong, proven, 具备, 拥有, 擅长, 精通, 熟悉, 能力, 曾, 丰富
  # Those who act for themselves: what "a team that" did is not the writer's doing.
  group: >-
    team, staff, crew, store, school, hospital, committee, panel, board, company, firm, agency, department, group, lab, unit, employee, colleague,
    团队, 小组, 部门, 员工, 公司, 集团, 学校, 医院, 行业
  # To help these is the job itself, not a share in another's job.
  served: >-
    customer, client, patient, student, user, guest, diner, resident, visitor, caller, child, children, pupil, family, shopper,
    passenger, tenant, learner, patron, parent, applicant, 客户, 顾客, 患者, 病人, 学生, 用户, 客人, 居民, 学员, 旅客
  # "The login page of the portal" is not the portal.
  part: page, section, chapter, module, component, screen, phase, part, portion, share, piece, subset

# One key for the ways to say how often.
periods: >-
  hourly = hour, daily = day, nightly = night, weekly = week, monthly = month, quarterly = quarter, yearly = year,
  annual = year, annually = year, 每小时 = hour, 每天 = day, 每日 = day, 日均 = day, 每周 = week, 周均 = week, 每月 = month,
  每个月 = month, 月均 = month, 月度 = month, 每季度 = quarter, 季度 = quarter, 每年 = year, 年度 = year, 年均 = year,
  全年 = year

# Words that limit a claim, by how far they reach. A rewrite may swap one for another of its line, but not drop it.
limits:
  # These count only as verbs: "supported the audit", but not "support tickets".
  verb:
    helped: >-
      help, assist, aid, support, contribute to, participate, take part, involved in, play a part, play a role,
      协助, 帮助, 帮忙, 帮, 辅助, 配合, 支持, 参与, 参加
    watched: shadow, observe, attend, sit in on, 观摩, 旁听, 见习, 跟岗
    learned: study, learn, receive training, complete training, take a course, enrolled in, 学习, 自学, 接受, 选修
    proposed: propose, suggest, recommend, pitch, advocate, consider, 建议, 提议, 提出
    stood in: fill in for, cover for, stand in for, substitute for, 代班, 顶班, 暂代
  clause:
    hoped: >-
      projected, estimated, expect, anticipated, potential, potentially, possible, predicted, could save, could cut, could reduce,
      could lower, could increase, would, might, likely, on track, forecast to, scheduled to, aim, intend, meant to,
      designed to, goal, targeting, target of, quota of, attempt to, try to, seek to, hope, plan to, proposal to, offer to,
      预计, 预期, 有望, 估计, 预估, 可能, 旨在, 目标, 力争, 希望, 尝试, 争取, 打算, 拟, 计划于, 计划在, 计划将
    denied: >-
      not, no, never, without, zero, none, cannot, unable, fail to, recommend against, advise against, argue against,
      stop, prevent, avoid, oppose, except, excluding, didn't, wasn't, don't, 不, 未, 无, 没, 没有, 零, 从未, 未能, 反对
    nominated: nominate, shortlist, finalist, nominee, runner-up, 入围, 提名
    sometimes: occasional, occasionally, sometimes, as needed, when needed, at times, 偶尔, 有时, 不定期
    coincided: >-
      that year, that quarter, that month, same year, same quarter, same month, same period, around the same time,
      meanwhile, happened to, coincide, 同年, 同期, 同月, 当年, 当月, 那一年, 那年, 恰逢, 其间, 期间, 此后, 随后
  phrase:
    basic: basic, beginner, introductory, intro, elementary, familiar with, exposure to, conversational, minor, 初步, 入门, 初级
    partly: some of, parts of, part of the, portions of, most of, partly, partial, mostly, 部分, 大部分
    deputy: assistant, deputy, vice, acting, interim, temporary, 助理, 副, 代理, 临时
  sentence:
    shared: >-
      collaborate, work with, work closely with, partner with, cooperate, jointly, work together, together with, alongside, co,
      be one of, as one of,
      part of a team, part of the team, a member of, member of the team, on the team, in a team, on a team, with a team, with the team, with colleagues,
      with classmates, with teammates, team project, group project, our team, sit on, serve on, with the help of, with help from,
      共同, 合作, 协作, 协同, 一起, 一同, 联合, 组员, 之一, 团队成员, 小组成员
    supervised: >-
      under supervision, under the supervision, under the guidance, under the direction, supervised by, guided by,
      指导下, 指导之下, 带领下, 监督下, 带教下
    practice: >-
      prototype, proof of concept, mock, simulate, simulation, hypothetical, fictional, sandbox, pilot, piloted, staging,
      test environment, class project, course project, school project, student project, personal project, capstone,
      for a class, for a course, hackathon, 原型, 模拟, 仿真, 测试环境, 试点, 课程设计, 课程项目, 课程作业, 毕业设计
    trainee: as an intern, internship, trainee, as an apprentice, as a student, as a volunteer, volunteered, 实习, 实习生, 学徒
    unfinished: >-
      in progress, pursue, study for, work toward, toward a, candidate for, pending, await, under review, not yet, if approved,
      if adopted, if funded, unsuccessful, unpublished, unfinished, shelved, canceled, cancelled, expired, lapsed,
      备考, 在读, 正在, 进行中, 在审, 申请中, 尚未, 攻读, 过期, 肄业, 搁置
# After "not" or "never", these say that the work came to nothing.
outcomes: >-
  launch, deploy, release, publish, adopt, implement, approve, fund, build, finish, complete, pass, ship, 上线, 发表, 采纳,
  落地, 获批
