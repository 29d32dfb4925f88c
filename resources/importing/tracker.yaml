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

# The first status with one of its phrases in the cell wins: "Rejected after interview" is a rejection.
statuses:
  withdrawn: >-
    withdrawn, withdrew, withdraw, i declined, offer declined, declined offer, not interested, 撤回, 放弃, 拒绝offer
  rejected: >-
    rejected, rejection, reject, declined, denied, not selected, unsuccessful, turned down, no offer,
    not moving forward, position filled, 拒, 未通过, 不通过, 不合适, 淘汰, 挂, 未录用, 感谢信
  saved: >-
    saved, wishlist, wish list, bookmarked, interested, to apply, not applied, not yet applied, not started,
    applying, draft, 收藏, 保存, 待投, 未投, 想投, 待申请
  offer: offer, offered, accepted, hired, negotiating, negotiation, 录用, 录取, 入职
  interview: >-
    interview, interviews, interviewing, interviewed, phone screen, screening call, recruiter call, onsite, on site,
    final round, 面试, 一面, 二面, 三面, 终面, 初面, 复试, hr面
  assessment: assessment, test, take home, assignment, coding challenge, oa, 笔试, 测评
  applied: >-
    applied, submitted, sent, pending, waiting, awaiting, in review, under review, in progress, no response,
    no reply, ghosted, 投递, 已投, 申请, 筛选, 等待, 无回复
