# Words that tell the parts of a resume apart. Lists are split at commas and matched without regard to case:
# Latin words whole, Chinese ones as described.

# A Chinese title ends with one of these.
titles: >-
  accountant, actuary, adjuster, administrator, adviser, advisor, advocate, agent, aide, ambassador, analyst, animator,
  apprentice, architect, artist, assistant, associate, attendant, attorney, auditor, author, baker, banker, barista,
  bartender, biologist, bookkeeper, broker, buyer, captain, caregiver, carer, carpenter, cashier, ceo, cfo, chair,
  chef, chemist, chief, cio, cleaner, clerk, clinician, cmo, cna, co-founder, cofounder, coach, consultant,
  contractor, contributor, controller, coo, cook, coordinator, copywriter, counsel, counsellor, counselor, creator,
  cto, curator, dean, dentist, designer, dev, developer, dietitian, director, dispatcher, doctor, drafter, driver,
  economist, editor, educator, electrician, engineer, estimator, evangelist, examiner, executive, expert, extern,
  facilitator, fellow, firefighter, foreman, founder, freelance, freelancer, generalist, grader, guard, guide,
  handler, head, host, hostess, hygienist, illustrator, inspector, job title, position title, installer, instructor,
  intern, internship, interpreter, investigator, journalist, laborer, lawyer, lead, leader, lecturer, liaison,
  librarian, lifeguard, lpn, machinist, maintainer, manager, marketer, mechanic, member, mentor, merchandiser,
  midwife, nanny, nurse, assembler, assoc, chairman, collector, concierge, custodian, dishwasher, dj, engr, janitor,
  mgr, model, optician, porter, processor, scheduler, scholar, sommelier, steward, stocker, ta, veterinarian,
  officer, operator, organiser, organizer, owner, paralegal, paramedic, partner, pharmacist, phlebotomist,
  photographer, physician, physiotherapist, pilot, planner, plumber, postdoc, practitioner, president, principal,
  producer, professor, programmer, psychologist, receptionist, recruiter, rep, reporter, representative, researcher,
  resident, rn, salesperson, scientist, scrum master, sde, secretary, self employed, self-employed, sergeant, server,
  specialist, sre, statistician, strategist, student, stylist, superintendent, supervisor, surgeon, surveyor, swe,
  teacher, technician, technologist, teller, tester, therapist, trader, trainee, trainer, translator, treasurer,
  tutor, underwriter, volunteer, vp, waiter, waitress, webmaster, welder, worker, writer, 师, 员, 经理, 主管, 总监,
  助理, 实习生, 实习, 主任, 护士, 医生, 会计, 出纳, 顾问, 编辑, 主编, 记者, 秘书, 长, 负责人, 代表, 专家, 总裁, 主席,
  干事, 助教, 教授, 创始人, 合伙人, 管培生, 运营, 销售, 客服, 前台, 策划, 开发, 设计, 测试, 翻译, 司机, 导购, 教练,
  美工, 文案, 岗, 管理, 分析, 推广, 审计, 财务, 研发, 营销, 领班, 采购, 行政, 人事, 志愿者, 兼职, 家教, 主播, 技工,
  学徒

# A Chinese organisation holds one of these.
organizations: >-
  academy, agency, airlines, analytics, associates, association, authority, bank, bureau, cafe, capital, center,
  centre, church, clinic, club, co, college, company, consulting, corp, corporation, council, county, department,
  district, enterprises, foundation, gmbh, group, health, healthcare, holdings, hospital, hotel, inc, industries,
  institute, insurance, international, lab, laboratories, laboratory, labs, library, limited, llc, llp, logistics,
  ltd, media, ministry, museum, networks, organization, partners, pharmacy, plc, pty, publishing, pvt, restaurant,
  school, services, society, solutions, store, studio, studios, systems, technologies, trust, university, ventures,
  公司, 集团, 银行, 医院, 卫生院, 诊所, 大学, 学院, 学校, 中学, 小学, 幼儿园, 研究院, 研究所, 事务所, 中心, 科技,
  工作室, 协会, 学生会, 分行, 支行, 酒店, 传媒, 证券, 保险, 厂, 局, 出版社, 报社, 电视台, 实验室, 机构, 企业, 网络

# An entry that begins with one of these has no employer.
career_breaks: >-
  career break, career gap, career pause, planned career break, professional sabbatical, sabbatical, gap year,
  parental leave, maternity leave, paternity leave, family leave, medical leave, full-time parent, stay-at-home,
  stay at home, homemaker, family caregiver, 职业空窗, 空窗期, 间隔年, 待业, 全职妈妈, 全职爸爸, 全职育儿, 全职备考, 产假

# They stand where an employer would.
self_employment: >-
  self-employed, self employed, self-employment, freelance, independent, various clients, private clients,
  private practice, own business, 自由职业, 个体经营, 自雇, 自主创业

# Part of an employer, if a name ends or begins with one.
teams: team, department, dept, division, unit, desk, ward, 部, 部门, 科, 组, 团队

# Projects that are listed among jobs.
own_projects: personal project, side project, academic project, course project, class project, 个人项目, 课程项目

# What follows a comma and still belongs to the name before it.
legal_forms: inc, llc, llp, ltd, co, corp, plc, gmbh, pc, p.c, lp, l.p, n.a, s.a, pty, jr, sr

schools: >-
  university, universidad, universidade, universität, université, università, college, institute, instituto, school,
  academy, prep, polytechnic, politecnico, conservatory, seminary, école, hochschule, lycée, gymnasium, bootcamp,
  mit, ucla, nyu, uc, iit, eth, suny, cuny, caltech, 大学, 学院, 学校, 中学, 高中, 研究院, 研究所, 理工, 师范, 一中,
  卫校

degrees: >-
  bachelor, bachelors, master, masters, doctor, doctorate, associate, associates, diploma, degree, certificate, phd,
  ph.d, mba, m.b.a, bsc, b.sc, msc, m.sc, b.s, m.s, b.a, m.a, bs, ms, ba, ma, bsn, msn, adn, dnp, bba, bfa, b.f.a,
  mfa, beng, b.eng, meng, m.eng, btech, b.tech, mtech, m.tech, b.e, b.com, bcom, b.ed, m.ed, llb, llm, jd, j.d, m.d,
  mph, mphil, a.a, a.s, or equivalent, a.b, s.b, bca, mca, b.arch, bsw, msw, btec, nvq, aas, a.a.s, ged, gcse, gcses,
  a-levels, a levels, hnd, pgce, undergraduate, postgraduate, major, 本科, 硕士, 博士, 学士, 大专, 专科, 中专,
  研究生, 学位

grades: gpa, cgpa, grade, cum laude, first class, second class, distinction, 绩点, 排名, 均分

credentials: >-
  rn, bsn, msn, lpn, lvn, cna, np, fnp, fnp-c, fnp-bc, aprn, dnp, ccrn, cen, rn-bc, md, do, dds, dmd, dvm, pharmd,
  dpt, pt, ot, rd, pa-c, mph, lcsw, msw, lpc, phd, edd, psyd, jd, esq, mba, msc, ms, ma, bsc, ba, bs, med, cpa, cfa,
  cma, cfp, cia, acca, aca, ca, ea, pmp, csm, pe, peng, ceng, aia, cissp, cisa, phr, sphr, shrm-cp, shrm-scp

document_titles: >-
  resume, résumé, cv, confidential, europass, curriculum vitae, personal resume, my resume, 简历, 个人简历, 求职简历, 履历表, 个人简历表,
  中文简历
template_titles:
  - '(?:[\w-]+ ){0,4}(?:r[eé]sum[eé]|cv|curriculum vitae) (?:template|sample|example|format)(?: #?\d)?'
  - '(?:sample|example|chronological|functional|combination|professional|academic|europass|master) (?:[\w-]+ ){0,3}(?:r[eé]sum[eé]|cv)'

# A line that ends with one of these goes on.
joiners: >-
  a, an, and, as, at, between, by, for, from, in, including, into, of, on, or, over, per, the, through, to, using,
  via, with, across, that, while, de, la, du, von, van

# Chinese has no capitals to tell a title from a sentence, but sentences about work begin with these.
sentence_openers: >-
  负责, 参与, 参加, 协助, 完成, 主导, 带领, 组织, 制定, 担任, 独立, 使用, 通过, 熟悉, 熟练, 掌握, 获得, 荣获, 配合,
  根据, 进行, 主要, 实现, 搭建, 撰写, 编写, 处理, 维护, 跟进, 推动, 优化, 定期, 每日, 在校, 本人, 主修, 获评, 发表,
  代表, 被评

levels: >-
  beginner, basic, elementary, novice, intermediate, advanced, expert, proficient, fluent, native, native speaker,
  conversational, bilingual, native or bilingual, full professional, professional working, limited working,
  mother tongue, skilled, experienced, good, very good, excellent, 精通, 熟练, 熟悉, 良好, 一般, 了解, 母语, 流利

# A time word, with any of the modifiers, stands for a date.
time_words: >-
  ongoing, in progress, forthcoming, various dates, multiple dates, summers, winters, semesters, school holidays,
  vacations, 进行中, 长期, 不定期, 暑假, 暑期, 寒假, 假期, 学期, 在校期间
time_modifiers: >-
  various, several, multiple, two, three, four, and, university, college, 大一, 大二, 大三, 大四, 研一, 研二, 研三,
  上, 下, 每年
employment_types: >-
  full-time, full time, part-time, part time, contract, temporary, permanent, seasonal, per diem, 全职

# They only announce an entry's description, alone on a line or before a colon.
description_labels: >-
  description, job description, project description, responsibilities, key responsibilities, main responsibilities,
  duties, key duties, tasks, roles and responsibilities, main activities and responsibilities, summary, 工作描述,
  工作内容, 工作职责, 岗位职责, 主要职责, 职责, 职责描述, 主要工作, 项目描述, 项目简介, 项目介绍, 实习内容, 实习描述,
  内容, 描述, 职位描述

# They divide a description. Before a colon and more text, they are part of that text.
dividing_labels: >-
  achievements, key achievements, accomplishments, key accomplishments, achievements/tasks, highlights, results,
  selected achievements, selected accomplishments, selected contributions, key contributions, 工作成果, 工作业绩,
  主要业绩, 业绩, 成果, 项目成果, 项目职责, 项目业绩, 主要成就, 工作成绩

# The head of a table's column is made of these.
column_heads: >-
  degree, certificate, course, qualification, examination, exam, institute, institution, board, university, college,
  school, year, passing, cgpa, gpa, cpi, percentage, marks, grade, score, specialization, major, company, employer,
  organization, organisation, designation, position, role, title, job, duration, period, date, dates, from, to,
  location, name, of, and, 起止, 起讫, 时间, 年月, 日期, 毕业, 学校, 院校, 名称, 所学, 专业, 学历, 学位, 工作, 实习,
  单位, 公司, 所在, 部门, 担任, 职位, 职务, 岗位, 主要, 内容, 职责, 描述, 证明人, 离职原因, 备注, 项目, 角色, 及, 或

# A bold label with one of these is part of a project, and not the name of the next.
project_labels: >-
  technologies, technology, tech, stack, tools, skills, environment, overview, objective, goal, outcome, impact,
  features, challenge, problem, solution, 技术, 项目背景, 项目亮点, 难点, 环境, 职责, 描述, 成果, 工作, 功能

# They open a list of skills.
skill_openers: >-
  proficient in, proficient with, proficiency in, experienced in, experienced with, experience with, experience in,
  familiar with, knowledge of, working knowledge of, skilled in, fluent in, expert in

# Facts about a person that are known without their label.
personal_facts:
  年龄: '\d\d ?岁'
  性别: '[男女]'
  政治面貌: '(?:中共)?(?:预备)?党员|(?:共青)?团员|群众|入党积极分子'
  学历: '(?:本科|硕士|博士|大专|专科|中专|高中|(?:硕士|博士)?研究生)(?:学历|在读)?'
  工作年限: '\d+ ?年(?:以上)?(?:工作)?经验|应届(?:毕业)?生'
  民族: '.{1,3}族'
  婚姻状况: '[已未]婚(?:[已未]育)?'
  期望薪资: '\d+k? ?[-~] ?\d+k'
  身高: '1\d\d ?cm'
  体重: '\d\d ?kg'
  出生年月: '(?:生于)?(?:19|20)\d\d ?(?:[年./-] ?\d\d?(?: ?[月./-] ?(?:\d\d? ?日?)?)?(?:出?生)?|年出?生)'
work_status:
  - '(?:[\w.]+ ){1,2}(?:citizen|permanent resident)|green card holder|(?:authori[sz]ed|eligible|right) to work.{0,30}'
  - '(?:open|willing) to (?:relocat|remote|travel).{0,30}'

# What a label before a colon says of the value after it.
labels:
  name: name, full name, 姓名, 名字
  email: email, e-mail, mail, e, email address, email id, 邮箱, 电子邮箱, 电子邮件, 邮件, 联系邮箱
  phone: >-
    phone, tel, telephone, mobile, mob, cell, m, t, p, phone number, home, cell phone, home phone, mobile no,
    contact no, 电话, 手机, 联系电话, 手机号, 手机号码, 联系方式
  location: >-
    location, address, city, based in, 地址, 现居, 现居地, 现居住地, 住址, 所在地, 居住地, 城市, 地点, 工作地点,
    现居城市, 联系地址
  link: >-
    web, website, site, portfolio, blog, homepage, linkedin, github, url, link, 博客, 个人博客, 主页, 个人主页, 网站,
    链接
  headline: >-
    target role, target position, desired position, position sought, job applied for, job intention,
    job search intention, job search intentions, 期望岗位, 意向职位, 目标岗位, 求职方向, 求职职位, 期望工作,
    求职意向, 求职目标, 求职岗位, 意向, 应聘, 应聘岗位, 应聘职位,
    意向岗位, 目标职位, 期望职位
  organization: >-
    company, company name, employer, client, organization, organisation, institution, school, university, issuer,
    公司, 单位, 公司名称, 单位名称, 工作单位, 实习单位, 实习公司, 所在公司, 任职公司, 就职公司, 学校, 学校名称, 院校,
    毕业院校, 毕业学校
  title: >-
    title, job title, position title, project title, position held, current role, position, role, designation,
    degree, major, project, project name, 职位, 岗位, 职务, 职位名称, 岗位名称, 担任职务, 担任职位, 所任职位,
    工作岗位, 实习岗位, 实习职位, 专业, 所学专业, 专业名称, 学历, 学位, 项目名称
  team: department, team, 部门, 所在部门, 所属部门
  date: date, dates, period, duration, 时间, 起止时间, 在职时间, 工作时间, 项目时间
  detail: >-
    pronouns, date of birth, born, nationality, citizenship, gender, marital status, visa, 性别, 年龄, 生日, 出生年月,
    出生日期, 民族, 籍贯, 政治面貌, 身高, 体重, 婚姻状况, 户籍, 户口, 微信, qq, 工作年限, 期望薪资, 到岗时间,
    健康状况
