# Fictional postings, model-written and model-labelled. The terms are samples, not complete lists.
- required: C#|.NET|SQL Server|Azure|REST|unit testing
  preferred: Angular|Docker|RabbitMQ|logistics
  noise: life assurance|birthday off|season ticket|pool table
  years: 3
  text: |
    .NET Developer - Bristol - up to £55k
    A software house trading for 18 years needs another developer for its routing product.
    Essential:
    Commercial C# and .NET (3 years +)
    SQL Server, REST, Azure
    Unit testing
    Desirable (training given):
    Angular
    Docker / RabbitMQ
    Any logistics knowledge
    On offer:
    Life assurance, birthday off, season ticket loan, pool table
- required: case management|crisis intervention|LCSW|treatment planning|CBT|documentation
  preferred: EMDR|bilingual|telehealth|substance use
  noise: loan repayment|CEU|403b|mileage reimbursement
  years: 2
  text: |
    Clinical Social Worker
    Overview
    Since 1974 we have cared for children aged 5 to 17 years.
    Responsibilities
    Provides CBT, crisis intervention and case management. Completes treatment planning and documentation.
    Qualifications
    Education: Master's degree in Social Work
    Experience: Two (2) years post-master's clinical experience. Experience with substance use is preferred.
    Licensure: Active LCSW
    Other: Bilingual applicants are strongly encouraged to apply. EMDR training and telehealth experience a plus.
    Benefits
    Loan repayment, CEU days, 403b, mileage reimbursement
- required: demand planning|S&OP|forecasting|Excel|SAP|inventory management
  preferred: APICS|Kinaxis|CPG|Python
  noise: summer hours|product samples|401(k)|adoption
  years: 3
  text: |
    Demand Planner
    How you'll contribute
    * Lead demand planning and forecasting for 400 items over an 18 month horizon
    * Prepare the S&OP review
    What we need from you
    * Three to five years in supply chain or inventory management
    * Excel and SAP every day
    What we'd like from you
    * APICS
    * Kinaxis or Python
    * 2 years in CPG
    What you can expect from us
    * Summer hours, product samples, 401(k), adoption help
- required: underwriting|credit analysis|financial statements|cash flow|Excel
  preferred: nCino|commercial real estate|SBA|credit training
  noise: FDIC|banking discounts|volunteer time|affirmative action
  years: 1
  text: |
    Credit Analyst I
    SUMMARY
    Under general supervision, performs credit analysis and underwriting from financial statements and cash flow.
    MINIMUM REQUIREMENTS
    Bachelor's degree in finance
    1-3 years' banking experience
    Proficient in Excel
    PREFERRED
    Formal credit training
    Commercial real estate or SBA lending
    nCino
    Member FDIC. We are an affirmative action employer, with banking discounts and volunteer time.
- required: PyTorch|LLMs|Python|distributed training|evaluation|NLP
  preferred: CUDA|publications|JAX|reinforcement learning
  noise: visa|lunch|equity|relocation
  years: 4
  text: |
    Machine Learning Engineer
    About the role
    We train LLMs for legal work. You'll own evaluation and distributed training.
    You may be a good fit if you:
    Have 4+ years of industry NLP experience (a PhD counts as 2 years)
    Write excellent Python and PyTorch
    Strong candidates may also have experience with:
    CUDA or JAX
    Reinforcement learning
    Publications at major venues
    Logistics
    We sponsor visa applications and pay for relocation. Lunch and equity are included.
- required: CDL|DOT|pre-trip inspections|ELD|manual transmission
  preferred: hazmat|tanker|flatbed
  noise: home weekly|rider policy|sign-on bonus|per diem
  years: 1
  text: |
    Regional Truck Driver
    Home weekly! Rider policy, per diem and a $3,000 sign-on bonus paid over 2 years.
    Driver Qualifications
    Class A CDL and DOT medical card
    At least 1 year of tractor-trailer experience in the past 3 years
    No more than 2 moving violations in 3 years
    Able to drive a manual transmission, use an ELD and do pre-trip inspections
    Hazmat and tanker endorsements preferred, or willing to obtain
    Flatbed experience is nice but we will train
- required: recruiting|sourcing|LinkedIn Recruiter|ATS|interviewing|offer negotiation
  preferred: Greenhouse|agency|employer branding|startup
  noise: mental health days|stock|snacks|dog
  years: 5
  text: |
    Senior Technical Recruiter
    Requirements
    We'd expect around 5 years of full-cycle recruiting, with a mix of in-house and agency being ideal.
    You are great at sourcing in LinkedIn Recruiter, interviewing and offer negotiation.
    You keep an ATS clean (bonus if it's Greenhouse).
    Not essential, but we'd be glad of employer branding or startup experience.
    Benefits
    Mental health days, stock, snacks, an office dog.
- required: InDesign|Illustrator|Photoshop|typography|print production|branding
  preferred: After Effects|photography|packaging|WordPress
  noise: museum pass|parking|holiday party|medical
  years: 2
  text: |
    Graphic Designer
    Job details
    Salary: $52,000 a year
    Full job description
    We need a designer with two-plus years at a studio or in-house. You should be expert in InDesign, Illustrator and Photoshop, with strong typography and branding, and know print production. After Effects, photography and packaging skills would all be welcome extras. WordPress is a nice bonus.
    Benefits: medical, parking, museum pass, holiday party
- required: Python|Django|MySQL|Redis|Linux|Git
  preferred: Go|Kubernetes|机器学习|GitHub
  noise: 五险一金|十三薪|地铁口|水果
  years: 3
  text: |
    岗位职责：1、负责后台服务开发与维护；2、编写技术文档。岗位要求：1、全日制本科，计算机专业，Python开发3年或以上；2、熟悉Django，熟悉MySQL、Redis；3、熟悉Linux及Git；4、有Go、Kubernetes经验加分；5、对机器学习有了解、有GitHub作品的同学优先。我们的福利：五险一金，十三薪，办公室近地铁口，每天有水果。职能类别：高级软件工程师关键字：Python
- required: 销售|客户开发|商务谈判|招投标|回款
  preferred: 医疗器械|驾照|医院资源
  noise: 高提成|交通补贴|国外旅游|五险
  years: 2
  text: |
    区域销售经理
    岗位职责
    1. 负责区域客户开发、商务谈判、招投标及回款，完成年度销售目标；
    任职资格
    1. 大专及以上，25-40岁；
    2. 二年以上销售工作经验（医疗器械行业优先）；
    3. 有驾照、有医院资源者优先考虑。
    薪酬：底薪+高提成+交通补贴+五险，每年1次国外旅游。
- required: 教师资格证|数学|备课|家长沟通|教研
  preferred: 奥数|师范|班主任
  noise: 寒暑假|子女入学|住宿|课时费
  years: null
  text: |
    初中数学老师
    学校简介：创办于1998年，有二十余年办学经验。
    工作职责：备课授课，参加教研，做好家长沟通。
    招聘条件：本科以上，数学相关专业，持有教师资格证；师范院校毕业或有3年以上班主任、奥数辅导经验者优先。
    福利：寒暑假，住宿，子女入学，课时费另计。
- required: GMP|CAPA|audits|deviations|batch records|FDA
  preferred: ASQ|Veeva|biologics|validation
  noise: shutdown week|ESPP|tuition|on-site gym
  years: 5
  text: |
    Quality Assurance Specialist III
    Key Accountabilities
    Reviews batch records, deviations and CAPA; supports audits.
    Education & Experience
    BS in a life science with 5+ years in a GMP setting
    Knowledge of FDA regulations
    Preferred Education & Experience
    MS with 7+ years, biologics
    ASQ certification
    Veeva; validation
    Total Rewards
    Shutdown week, ESPP, tuition, on-site gym
