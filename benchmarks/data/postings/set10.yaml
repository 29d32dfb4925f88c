# Fictional postings as people paste them, model-written and model-labelled. The terms come from duties too.
- title: Benefits Analyst
  company: Corvane Health
  salary: $72K/yr - $88K/yr
  required: open enrollment|carrier invoices|leave requests|eligibility audits|ERISA|Workday
  preferred: CEBS|self-funded plans
  noise: Premium|Recruiter|Java|Hospitals|SHRM-CP
  years: 3
  text: |
    Skip to main content
    Home
    My Network
    Jobs
    Messaging
    Try Premium for $0
    Corvane Health logo
    Corvane Health
    Benefits Analyst
    Tulsa, OK · 5 days ago · 31 applicants
    $72K/yr - $88K/yr On-site Full-time
    0 of 4 skills match
    Apply
    Save
    People you can reach out to
    Dana Whitlock
    Senior Recruiter
    About the job
    Corvane Health runs nine clinics.

    Your responsibilities

    Run open enrollment for 2,400 employees
    Check carrier invoices against payroll
    Process leave requests
    Perform quarterly eligibility audits

    Must have

    Three years in benefits administration
    Solid understanding of ERISA
    Workday
    SHRM-CP isn't necessary

    Good to have

    CEBS
    Exposure to self-funded plans

    About the company
    Hospitals and Health Care
    More jobs
    Java Engineer
- title: Diesel Mechanic - 2nd Shift
  company: Halvorsen Transport
  salary: From $32 an hour
  required: preventive maintenance|air brakes|DOT inspections|repair orders|hydraulic systems
  preferred: ASE|welding
  noise: Tool allowance|CDL|Forklift|Paid time off
  years: 2
  text: |
    Skip to main content
    Sign in
    Diesel Mechanic - 2nd Shift - job post
    Halvorsen Transport
    3.8 out of 5 stars
    Fargo, ND 58102
    From $32 an hour - Full-time
    You must create an Indeed account before continuing to the company website to apply
    Apply on company site
    Benefits
    Paid time off
    Tool allowance
    Full job description
    What you'll be doing:
    Complete preventive maintenance on tractors and trailers
    Diagnose and fix air brakes
    Carry out DOT inspections
    Fill in repair orders on a tablet
    What we ask:
    2 years in a truck shop
    Know your way around hydraulic systems
    No CDL needed, we have yard drivers
    ASE certification and welding are pluses
    Report job
    Jobs with similar titles
    Forklift Technician
- title: Clinical Research Coordinator I
  company: Aldermoor University
  salary: $51,000 - $59,000
  required: informed consent|study visits|IRB submissions|adverse events|case report forms|REDCap
  preferred: phlebotomy|oncology
  noise: Aldermoor|English|tuition|Lab Manager
  years: 1
  text: |
    Skip to main content
    Jobs at Aldermoor University
    English
    Sign In
    Clinical Research Coordinator I page is loaded
    Clinical Research Coordinator I
    Apply
    locations
    Medical Campus
    time type
    Full time
    posted on
    Posted 30+ Days Ago
    job requisition id
    R0048812
    Job Duties
    Obtains informed consent from participants.
    Schedules study visits and keeps source documents.
    Prepares IRB submissions.
    Reports adverse events within required timelines.
    Completes case report forms.
    Required Qualifications
    Bachelor's degree and one year of related experience.
    Familiarity with REDCap.
    Preferred Qualifications
    Phlebotomy skills.
    Oncology experience.
    Salary Range
    $51,000 - $59,000
    About Us
    Aldermoor offers tuition benefits.
    Similar Jobs (1)
    Lab Manager
- title: Content Marketer (B2B, Remote)
  company: Notion
  salary: €55,000–€65,000
  required: editorial calendar|case studies|keyword research|email nurture campaigns|freelancers|Ahrefs
  preferred: Webflow|podcast production
  noise: Notion|rockstar|Spark|founder|degree
  years: 4
  text: |
    🚀 NOW HIRING 🚀
    Content Marketer (B2B, Remote)
    Notion — Dublin
    €55,000–€65,000

    The role
    • Own the editorial calendar
    • Interview customers and turn the calls into case studies
    • Do keyword research for new topics
    • Set up email nurture campaigns
    • Brief and edit freelancers

    You
    • have 4+ years in content
    • have used one of the following:
       ◦ Ahrefs
       ◦ Semrush
    • are a rockstar who thinks like a founder
    • spark conversations wherever you go
    • can't wait to tell the world about Notion
    • needn't have a degree

    Extra credit
    • Webflow
    • Podcast production
- title: Legal Operations Specialist
  company: Pemberton & Vale LLP
  salary: ''
  required: outside counsel|e-billing|matter intake|contract templates|spend reports|iManage
  preferred: Power BI|paralegal certificate
  noise: J.D.|Pemberton|Excellence|gym
  years: 3
  text: |
    Legal Operations Specialist
    Pemberton & Vale LLP | Philadelphia, PA | Hybrid

    We are a 140-lawyer firm with $90 million in revenue. The specialist manages outside counsel, administers e-billing, and streamlines matter intake. This person also maintains our contract templates and produces monthly spend reports.

    Candidates should have three years in a law firm or legal department and know iManage. A J.D. is not expected. Power BI or a paralegal certificate would be a plus.

    Our values are Excellence, Candor and Service. Staff enjoy an on-site gym.
- title: Software Engineering Intern (Summer 2026)
  company: Tessellate
  salary: $45/hour
  required: unit tests|code reviews|REST APIs|data structures|Java|Git|2027
  preferred: React|hackathons
  noise: Tessellate|housing|Go|internship
  years: null
  text: |
    Software Engineering Intern (Summer 2026)
    Tessellate
    Seattle, WA · $45/hour

    What interns do
    - Ship REST APIs with a mentor
    - Write unit tests and take part in code reviews

    Who can apply
    - Students who will graduate in spring 2027
    - Coursework in data structures
    - Comfortable in any one of:
      - Java
      - C#
    - Git
    - Go-getters welcome; a previous internship is not required

    Preferred
    - React
    - Hackathons

    Housing is provided.
- title: 招商经理（餐饮业态）
  company: 澜庭商业
  salary: 15-25K·13薪
  required: 招商计划|品牌资源|商务谈判|租赁合同|市场调研|租金
  preferred: 购物中心|开业筹备
  noise: 刘女士|交通补助|HRBP|物业经理|驾照
  years: 5
  text: |
    BOSS直聘
    推荐
    搜索
    消息
    简历
    招商经理（餐饮业态）15-25K·13薪
    南京 5-10年 本科
    收藏 立即沟通
    职位描述
    商业地产 交通补助
    【岗位职责】
    1、制定年度招商计划，拓展并维护餐饮品牌资源，主导商务谈判及租赁合同签署；
    2、定期开展市场调研，提出租金调整建议。
    【任职要求】
    1、本科及以上，5年以上招商经验；
    2、驾照不是必需的；
    3、有购物中心开业筹备经验者优先。
    刘女士
    今日活跃
    澜庭商业 · HRBP
    工作地址
    南京建邺区
    更多职位
    物业经理 10-15K
- title: 质量管理培训生
  company: 锐恒汽车部件
  salary: 8-10K
  required: 来料检验|不良品分析|8D报告|供应商审核|2027|英语四级
  preferred: 六西格玛|党员
  noise: 导师带教|宿舍|秋招|实习经历
  years: null
  text: |
    ★2027届秋招火热进行中★
    质量管理培训生
    锐恒汽车部件
    宁波｜8-10K
    工作职责：
    ①参与来料检验和不良品分析，撰写8D报告；
    ②协助工程师完成供应商审核。
    招聘要求：
    ①2027届本科毕业生，通过英语四级；
    ②实习经历不做要求；
    ③了解六西格玛者优先，党员优先。
    我们提供：导师带教、免费宿舍
- title: 课程顾问
  company: 启禾教育科技有限公司
  salary: 6千-1万
  required: 电话邀约|试听课|课程销售|续费|家长沟通|销售目标
  preferred: 教培行业|企业微信
  noise: 提成|带薪培训|旅游|狼性
  years: 1
  text: |
    【高薪急聘】课程顾问
    启禾教育科技有限公司
    月薪：6千-1万
    岗位职责：
    1.通过电话邀约家长到店，安排试听课，完成课程销售；
    2.负责在读学员的续费及日常家长沟通，达成每月销售目标。
    岗位要求：
    1.一年以上销售经验，认同公司狼性文化；
    2.有教培行业背景、会用企业微信的优先。
    薪酬福利：
    1.底薪加提成；
    2.带薪培训，年度旅游。
