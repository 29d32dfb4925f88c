# A heading is known when it is made only of these words, in any order, case and spacing.

modifiers: >-
  and, of, my, the, me, in, for, key, core, main, other, additional, relevant, related, selected, select, recent,
  professional, personal, technical, career, academic, areas, area, history, background, information, info, details,
  overview, list, summary, previous, past, current, notable, featured, top, soft, hard, computer, digital, software,
  it, industry, practical, special, general, further, continuing, higher, formal, job, clinical, research, teaching,
  nursing, engineering, sales, management, business, legal, military, design, creative, freelance, consulting, early,
  earlier, prior, side, open, source, school, university, college, student, foreign, spoken, programming, executive,
  highlights, development, extra, social, public, case, statement, record, set, sets, relevent, detailed, brief,
  full, major, important, primary, secondary, functional, transferable, interpersonal, pro, expert, hands, on, more,
  all, corporate, qualification, undertaken, organizational, organisational, credentials, particulars, 个人, 我的,
  主要, 相关, 其他, 其它, 专业, 职业, 核心, 及, 与, 和, 情况, 信息, 介绍, 描述, 背景, 简述, 掌握, 所获, 获得, 社会,
  在校, 综合, 基本, 计算机, 经历, 经验, 专项, 重点, 部分, 近期, 过往, 概况, 一览, 展示, 水平, 清单, 方面, 简历, 程度,
  职场, 曾获, 外语, 英语, 办公, 电脑, 經歷, 經驗, 個人, 專業

# The first list with a word in the heading wins, so "Volunteer Experience" is not work. A list's name starts with the
# kind of section that it means.
kinds:
  contact: >-
    contact, contacts, contactme, personalinformation, personaldetails, personalinfo, personaldata, contactinfo,
    reachme, links, profiles, socialmedia, websites, getintouch, findmeonline, 基本信息, 个人信息, 联系方式,
    联系信息, 联系我, 基本资料, 个人资料, 基本情况, 个人档案, 个人概况, 基础信息, 求职信息, 求职意向, 求职目标
  work_phrases: >-
    professionalexperience, employmenthistory, workexperienceand, workhistory, workand, experienceandleadership,
    managementexperience, technologyexperience, 工作及, 工作与, 实习项目, 实习与, 实习及, internshipsprojects,
    internshipsandprojects
  custom_unpaid: >-
    volunteer, volunteering, voluntary, community, extracurricular, extracurriculars, cocurricular, involvement,
    campus, oncampus, 校园, 校内, 学生工作, 学生干部, 社团, 志愿, 志愿者, 公益, 在校经历, 在校经验, 在校情况,
    在校实践, 学校实践
  education: >-
    education, educational, academics, academicbackground, academichistory, academicqualifications,
    academicqualification, degrees, schooling, studies, 教育, 学历, 学习经历, 学习简历, 求学, 學歷
  summary_phrases: summaryofqualifications, qualificationssummary
  skills: >-
    skills, skill, skillset, competencies, competences, competency, expertise, proficiencies, proficiency,
    technologies, technology, tools, toolbox, techstack, stack, abilities, languages, language, knowledge,
    specialties, specialities, capabilities, frameworks, skillssummary, 技能, 特长, 技术栈, 能力, 语言, 专长, 技术,
    知识, 專長, 語言
  projects: projects, project, portfolio, opensource, 项目, 作品, 作品集, 开源, 專案, 項目
  certificates: >-
    certifications, certification, certificates, certificate, licenses, license, licences, licence, licensure,
    licensures, credentials, accreditations, registrations, 证书, 资格, 认证, 资质, 执照, 證照, 證書
  custom: >-
    leadership, activities, activity, awards, award, honors, honours, achievements, accomplishments, publications,
    publication, papers, patents, presentations, talks, conferences, grants, funding, fellowships, scholarships,
    interests, hobbies, references, referees, affiliations, memberships, membership, associations, organizations,
    organisations, societies, courses, coursework, training, trainings, workshops, service, strengths, miscellaneous,
    declaration, passions, exhibitions, recognition, invited, professionaldevelopment, additionalinformation,
    otherinformation, positionsofresponsibility, 荣誉, 奖项, 奖励, 获奖, 论文, 专利, 发表, 成果, 科研, 兴趣, 爱好,
    培训, 课程, 主修, 活动, 职务, 推荐人, 校园实践, 竞赛, 比赛, 其他信息, 附加信息
  work: >-
    experience, experiences, experince, employment, work, internship, internships, positions, appointments,
    careerhistory, jobhistory, professionalbackground, professionalhistory, placements, rotations, practicum, 工作,
    实习, 实践, 职业经历, 任职, 履历, 从业, 實習
  summary: >-
    summary, profile, objective, objectives, about, aboutme, overview, introduction, bio, personalstatement,
    highlights, qualifications, selfevaluation, selfassessment, 简介, 自我, 评价, 总结, 概述, 优势, 关于我, 个人介绍,
    自述, 摘要, 陈述, 簡介, 自傳
  # Only where nothing else in the heading says more: "Software Projects" are projects.
  skills_alone: software, programming
  work_alone: career
  contact_alone: details, particulars

# A heading like this is of jobs if jobs stand under it, unless it also has one of the words below.
experience:
  - '(?<!project )(?<!projects )(?<!education )(?<!educational )(?<!academic )\bexperience$'
  - '(?:experience|work|employment) ?(?:and|&|/|\+) ?(?:\w+ )?projects|projects ?(?:and|&|/|\+) ?(?:work|employment)'
  - '(?:工作|实习)(?:经[历验])?[与及和/&、 ]+项目|项目(?:经[历验])?[与及和/&、 ]+(?:工作|实习)'
not_jobs: >-
  volunteer, volunteering, voluntary, community service, extracurricular, campus, leadership, activities, involvement
