# What spreadsheets and job trackers call their columns and statuses. Letter case, spaces and punctuation are ignored.
# A column that is not named here goes into the notes.
columns:
  company: >-
    company, company name, employer, employer name, organization, organisation, organization name, firm, hospital,
    公司, 公司名称, 公司名, 企业, 企业名称, 单位, 单位名称, 招聘单位, 用人单位, 投递公司
  role: >-
    role, role title, role name, job, job title, job name, job role, job position, title, position, position title,
    position name, position applied for, vacancy, 职位, 职位名称, 岗位, 岗位名称, 应聘职位, 应聘岗位, 投递岗位,
    投递职位, 申请职位
  status: >-
    status, application status, current status, job status, stage, current stage, list, list name, progress, outcome,
    result, 状态, 进度, 进展, 阶段, 当前状态, 当前进度, 投递状态, 申请状态, 结果
  location: location, job location, city, place, 地点, 城市, 工作地点, 工作城市
  salary: salary, salary range, pay, pay range, compensation, wage, 薪资, 薪酬, 薪水, 工资, 月薪, 年薪, 薪资范围
  channel: channel, source, job source, job board, platform, applied via, via, 渠道, 投递渠道, 招聘渠道, 来源, 平台, 投递平台
  rejection_reason: why rejected, reason for rejection, rejection reason, 拒绝原因, 被拒原因, 未通过原因
  link: >-
    link, url, job link, job url, posting link, posting url, job posting link, job posting url, link to job,
    link to posting, application link, website, 链接, 网址, 职位链接, 岗位链接, 投递链接
  notes: notes, note, comments, comment, remarks, 备注, 笔记
  posting_text: >-
    posting, posting text, job posting, description, job description, jd, 职位描述, 岗位描述, 招聘信息, 招聘启事
  history: status history, 状态历史, 状态记录
  contacts: contacts, contact, contact name, contact person, recruiter, recruiter name, hiring manager, hr, 联系人
  email: email, recruiter email, hr email, 邮箱, 联系邮箱
  phone: phone, recruiter phone, 电话, 联系电话
  saved: >-
    date saved, saved, saved on, saved date, saved at, date added, added, created, created at, 收藏日期, 添加日期
  applied: >-
    date applied, applied, applied on, applied at, applied date, application date, date of application,
    date submitted, submitted, submitted on, submission date, date sent, date, 投递日期, 投递时间, 申请日期,
    申请时间, 日期
  assessment: assessment date, test date, 笔试日期, 笔试时间, 测评日期
  interview: interview date, date of interview, first interview, 面试日期, 面试时间
  offer: offer date, date of offer, 录用日期
  rejected: rejection date, date rejected, rejected on, rejected date, 拒绝日期
  reminder: follow up, follow up date, follow up on, next follow up, reminder, 跟进日期, 跟进时间, 提醒日期

# Phrases that name a status. `success` is any step that went well, and `waiting` is an application with no news.
statuses:
  withdrawn: >-
    withdrawn, withdrew, withdraw, i declined, offer declined, declined offer, not interested, no longer interested,
    dropped out, pulled out, 撤回, 已撤回, 放弃, 已放弃, 主动放弃, 不去, 不考虑, 毁约
  rejected: >-
    rejected, rejection, reject, declined, denied, not selected, unsuccessful, turned down, failed, regret, closed,
    not moving forward, position filled, role filled, no longer under consideration, offer withdrawn, offer rescinded,
    rescinded, 拒, 已拒, 拒绝, 已拒绝, 被拒, 未通过, 不通过, 不合适, 不匹配, 淘汰, 挂, 凉, 失败, 落选, 被刷, 未录用, 感谢信,
    终止, 流程结束, 人才库, 被毁约
  saved: >-
    saved, wishlist, wish list, bookmarked, interested, to apply, not applied, not yet applied, not started, applying,
    draft, 收藏, 已收藏, 保存, 待投, 待投递, 未投, 未投递, 想投, 待申请
  offer: >-
    offer, offers, offered, offer received, offer accepted, accepted, hired, got the job, negotiating, negotiation, oc,
    录用, 已录用, 录取, 已录取, 入职, 已入职, 意向书, 谈薪, 签约, 已签
  interview: >-
    interview, interviews, interviewing, interviewed, interview scheduled, phone screen, screening call, recruiter call,
    onsite, on site, final round, first round, second round, 面, 面试, 面试中, 一面, 二面, 三面, 终面, hr面, 初试, 复试
  assessment: assessment, test, take home, assignment, coding challenge, oa, 笔试, 测评, 机试
  applied: applied, submitted, sent, 投, 投递, 已投, 已投递, 申请, 已申请, 网申
  success: >-
    successful, selected, chosen, shortlisted, pass, passed, progress, progressed, progressing, proceed, proceeding,
    move forward, moved forward, get it, make it, a fit, a match, 通过, 过, 进, 入围, 入选
  waiting: >-
    pending, waiting, awaiting, in review, under review, in progress, no response, no reply, no news, no answer,
    ghosted, response, reply, heard back, 筛选, 初筛, 等待, 无回复, 回复, 消息, 已读不回, 进行中

# These patterns meet text in lower case, with one space around each word and each Chinese character.
negation: ' (?:no|not|never|without|[a-z]+n t|didnt|未|没|无|不)(?: \S+){0,3} $'
awaited: ' (?:yet|so far|await(?:ing)?|waiting|hoping|expect(?:ing|ed)|possible|likely|暂|还|尚|等|待(?! 入| 签)) '
offer_refused: >-
  ^(?!.* (?:被|no|without|before|by) ).* (?:declin\w+|reject(?:ed)?|refused|turned (?:\w+ ){0,2}down|拒|没 接|不 接) |offer not accepted
