# Fictional material that the layout generator draws resumes from. Many employers and titles give no hint of
# which is which, on purpose.
en:
  names: [Amara Nwosu, Tobias Lindqvist, Priya Raman, José Álvarez, Mei-Ling O'Connor, Grace Baker, Dmitri K. Volkov,
    Hannah van der Berg, Samuel Cook, Noor Haddad, Wendell Pryce, Ifeoma Castellanos]
  places: ["Tacoma, WA", "Duluth, MN", "Leeds, UK", "Guelph, ON", Remote, "Ghent, Belgium", "Boise, Idaho", "New York, NY",
    "Kochi, India", Singapore, "San Luis Obispo, CA"]
  phones: ["(253) 555-0147", "+1 218 555 0190", "208.555.0113", "+44 7700 900412", "555-014-2277", "+32 470 55 01 88"]
  employers: [Quillfeather, "Marrow & Finch LLP", St. Brendan's Medical Center, Tidewater Freight, "Okapi Labs, Inc.",
    Blue Heron Bakery, City of Ashford, Zentrix, Northgate Unified School District, Pemberton Hale, KLMB, Copperline Energy,
    Little Acorns, Halcyon Home Care, Vireo, Redwater Credit Union, 4Corners Outdoor, The Daily Ledger, Ashby University]
  titles: [Registered Nurse, Senior Accountant, Software Engineer II, Head of Growth, Barista, Warehouse Associate,
    Fifth Grade Teacher, Director of Operations, UX/UI Designer, Marketing Intern, Customer Success, Line Cook,
    Data Scientist, Sommelier, Executive Assistant to the CEO, Accounts Payable, Sr. Product Manager, Field Arborist]
  schools: [University of Eastmere, Lakeland Community College, Corvallis Institute of Technology, Ashby State University,
    Hartwell School of Nursing, Université de Montclair, Kingsbridge Polytechnic, Norwood Tech]
  degrees: [Bachelor of Science in Nursing, B.A. in English, MBA, MSc Data Science, Associate of Applied Science,
    Master of Public Health, BEng Civil Engineering, High School Diploma, Graphic Design]
  projects: [Tidepool, Shift Swap Planner, Community Garden Map, ledger-lint, Clinic Wait Times Study, PantryPal]
  skills: [Python, Excel, QuickBooks, Wound care, Project management, SQL, Figma, Budgeting, Salesforce, Public speaking,
    C++, Node.js, Inventory control, Lesson planning, Adobe Illustrator, CI/CD, Negotiation, Tableau, Epic, Leadership]
  skill_groups: [Tools, Software, Core, Technical, Languages, Methods]
  certificates: [Basic Life Support (BLS), Certified ScrumMaster, ServSafe Food Handler, OSHA 30, Six Sigma Green Belt]
  interests: [Trail running, Chess, Choir, Pottery]
  summaries:
    - Dependable professional with eight years of experience in busy teams, known for clear writing, calm under pressure
      and a habit of leaving every process simpler than it was.
    - Curious graduate looking for a first role in which careful analysis matters.
  bullets:
    - Cut the monthly close from nine days to five by reconciling accounts every week
    - Trained 14 new colleagues and wrote the handbook that the Denver and Portland offices now use for all seasonal hiring
    - Handled up to 60 calls a day
    - Led the move from Oracle to PostgreSQL in 2021, which saved $240,000 a year in licences and halved the time of the
      nightly reports for Finance, Sales and Customer Support
    - Cared for five to six patients a shift on a 32-bed cardiac unit
    - Negotiated contracts with 12 suppliers, lowering costs by 8%
    - Employee of the Month, March 2019
    - Built dashboards in Tableau and Power BI that the regional Vice President and her managers review every Monday
    - Opened and closed the store
    - Planned three conferences for 400 guests each. Kept all of them under budget and raised sponsorship by a third
    - Redesigned the sign-up flow after 25 interviews with customers, lifting completion from 41% to 58% within one quarter
    - "Quality: audited 200 records a month and reported the findings to the board"
    - Mentored two interns
    - 30% fewer returns after rewriting the packing checklist with the night shift and the carrier's account manager
    - Wrote grant applications that won $1.2M from the state and two private foundations
    - Scheduling, payroll and ordering for a team of 18
  headings:
    summary: [Summary, Profile, About Me, Professional Summary, Career Objective, Who I Am]
    work: [Experience, Work Experience, Employment History, Professional Experience, Work History, Career,
      Relevant Experience, Where I've Worked]
    education: [Education, Education & Training, Academic Background, Education and Qualifications]
    projects: [Projects, Selected Projects, Personal Projects]
    skills: [Skills, Technical Skills, Core Competencies, Expertise, Skills & Abilities, Key Skills, Skills Summary]
    certificates: [Certifications, Licenses & Certifications, Certificates]
    custom: [Interests, Hobbies, Outside Work, Beyond the Desk]
    contact: [Contact, Contact Me, Details, Personal Info]
zh:
  names: [林晓舟, 欧阳明澈, 周岚, 陈思远, 何雨桐, 马骁]
  places: [上海, 杭州, 广东深圳, 北京市海淀区, 成都]
  phones: ["13800550147", 139-0055-0190, "+86 186 0055 0113"]
  employers: [杭州青梧科技有限公司, 澄江市第二人民医院, 远岫集团, 云杉会计师事务所, 小鹿出行, 明德实验中学, 北辰物流（上海）有限公司, 拾光文化,
    江南银行滨湖支行]
  titles: [护士, 高级会计, Java开发工程师, 产品经理, 新媒体运营, 行政助理, 销售代表, 语文教师, 数据分析, UI设计师, 仓库管理]
  schools: [江州大学, 南湖职业技术学院, 东岭师范大学, 华川理工大学]
  degrees: [护理学（本科）, 会计学 本科, 计算机科学与技术 硕士, 市场营销, 工商管理 大专]
  projects: [校园二手书平台, 门诊排班系统, 会员增长计划, 智能对账工具]
  skills: [Python, Excel, 用友U8, 静脉输液, 项目管理, SQL, Photoshop, 成本核算, 商务谈判, 文案写作, Axure, 数据分析]
  skill_groups: [办公软件, 专业能力, 开发工具, 其他技能]
  certificates: [护士执业资格证, 初级会计职称, 大学英语六级, 普通话二级甲等]
  interests: [长跑, 围棋, 合唱, 摄影]
  summaries:
    - 工作认真细致，责任心强，善于与不同部门沟通协作，能够在压力下按时完成任务，并乐于学习新的工具和方法。
  bullets:
    - 负责月度结账与报表编制，将结账周期从九天缩短到五天
    - 培训新员工14名，编写的操作手册被华东和华南两个大区采用，新人独立上岗的时间平均缩短了两周，差错率明显下降
    - 日均接待客户60余人
    - 主导数据库从Oracle迁移到PostgreSQL，每年节省费用约120万元，夜间报表的生成时间减少一半，获得2021年度部门创新奖
    - 与12家供应商谈判续约，采购成本下降8%
    - 策划并执行三场400人规模的行业会议，全部控制在预算之内
    - 门店日常运营及排班
    - 访谈25位用户后重新设计注册流程，一个季度内完成率由41%提升至58%
    - 协助主管整理合同档案，建立电子台账
    - 公众号粉丝半年增长3万，单篇最高阅读量10万+
  headings:
    summary: [自我评价, 个人简介, 个人优势, 自我评价 Self-assessment]
    work: [工作经历, 工作经验, 实习经历, 工作经历 Work Experience, 职业履历]
    education: [教育背景, 教育经历, 教育背景 / Education]
    projects: [项目经历, 项目经验]
    skills: [专业技能, 技能特长, 个人技能, 职业技能 Skills]
    certificates: [资格证书, 所获证书, 荣誉证书]
    custom: [兴趣爱好, 业余生活]
    contact: [基本信息, 联系方式, 个人信息]
