# Fictional postings, model-written and model-labelled. The terms are samples, not complete lists.
- required: Spark|Airflow|dbt|Snowflake|Python|data modeling
  preferred: Flink|Terraform|Iceberg|insurance
  noise: wellness stipend|parental leave|equity|pay transparency
  years: 5
  text: |
    Senior Data Engineer
    Bramblewood | Denver, CO | Hybrid
    Who We Are
    Bramblewood has spent ten years making pet cover simple.
    What You'll Be Doing
    You will build pipelines in Airflow and dbt, and look after our Snowflake warehouse.
    What We Look For
    Bachelor's degree in a technical field, or equivalent practical experience
    5-7 years of hands-on data engineering, at least two of them with Spark
    Expert Python and data modeling
    It's a Bonus If You Have
    Streaming work in Flink
    Terraform, Iceberg
    A background in insurance
    Pay Transparency
    The range is $150,000 to $180,000 plus equity, a wellness stipend and parental leave.
- required: food safety|inventory|scheduling|P&L|POS|guest service
  preferred: ServSafe|Spanish|Toast|catering
  noise: free meals|quarterly bonus|dental|vacation
  years: 2
  text: |
    Restaurant General Manager
    Love people? Love tacos? Come grow with us! Free meals, quarterly bonus, dental, 2 weeks vacation after 1 year.
    You will run scheduling, inventory and the P&L, and set the standard for food safety and guest service.
    Is this you?
    - 21 years of age or older
    - Restaurant management experience (2 years minimum)
    - Comfortable with a POS; we use Toast, so knowing it is a plus
    - ServSafe certified, preferred
    - Spanish and catering experience are both helpful
- required: AutoCAD Civil 3D|stormwater|grading|PE|permitting|site design
  preferred: HEC-RAS|GIS|LEED|business development
  noise: ESOP|flexible Fridays|professional dues|disability
  years: 6
  text: |
    Project Engineer - Land Development
    Position Overview: Site design, grading, stormwater and permitting for private clients.
    Position Requirements:
    • BS in Civil Engineering
    • A minimum of six (6) years' relevant experience
    • PE, or ability to obtain within 1 year
    • AutoCAD Civil 3D
    The following are considered assets:
    • HEC-RAS and GIS
    • LEED accreditation
    • Interest in business development
    Why Ostrander? An ESOP, flexible Fridays, professional dues and disability cover.
- required: customer success|onboarding|renewals|Salesforce|QBRs|upselling
  preferred: Gainsight|German|SQL|HR technology
  noise: share options|private healthcare|team socials|bike
  years: 3
  text: |
    Customer Success Manager (DACH)
    The role
    Own onboarding, QBRs, renewals and upselling for 40 accounts.
    You should apply if
    you've got 3+ years in customer success under your belt
    you keep Salesforce tidy
    We'd be especially keen to talk if
    you speak German
    you have used Gainsight or SQL
    you come from HR technology
    What we give back
    Share options, private healthcare, team socials and a bike scheme
- required: pharmacy technician|prescriptions|insurance claims|customer service|inventory
  preferred: PTCB|sterile compounding|Pyxis|hospital
  noise: employee discount|education assistance|stock purchase|drug-free
  years: null
  text: |
    Pharmacy Technician
    Job Summary: Fills prescriptions, handles insurance claims and inventory, and gives customer service.
    Minimum Qualifications
    Must be 18 years old and hold a state pharmacy technician registration.
    Preferred Qualifications
    Prefer one year of experience in a hospital.
    Prefer PTCB certification.
    Sterile compounding, Pyxis.
    We are a drug-free workplace with an employee discount, education assistance and stock purchase plan.
- required: penetration testing|SIEM|incident response|NIST|Python|vulnerability management
  preferred: OSCP|CISSP|AWS|threat hunting
  noise: 11 holidays|tuition|AD&D|protected veteran
  years: 4
  text: |
    Cybersecurity Analyst  Job Description: Perform vulnerability management, penetration testing and incident response. Required Skills: Bachelor's degree and 4+ years of related experience; additional experience may be accepted in lieu of a degree. Hands-on SIEM and Python. Knowledge of NIST. Desired Skills: OSCP or CISSP. 2+ years of threat hunting. AWS. What We Offer: 11 holidays, tuition, AD&D. We consider all applicants without regard to protected veteran status.
- required: calendar management|travel arrangements|expense reports|Outlook|PowerPoint|confidential
  preferred: Concur|private equity|notary|event planning
  noise: catered lunch|fitness|carry|commuter
  years: 7
  text: |
    Executive Assistant to the CEO
    Our client has invested in growing firms for more than 20 years.
    RESPONSIBILITIES
    Heavy calendar management, travel arrangements and expense reports
    Handle confidential papers
    QUALIFICATIONS
    7-10 years supporting C-level executives, private equity highly preferred
    Advanced Outlook and PowerPoint; Concur knowledge beneficial
    Notary a plus
    Some event planning would be useful
    COMPENSATION/BENEFITS
    Catered lunch, fitness and commuter benefits, carry
- required: CNC|G-code|blueprints|micrometers|setup|GD&T
  preferred: Mastercam|5-axis|aerospace|CMM
  noise: shift premium|boot allowance|climate controlled|profit sharing
  years: 3
  text: |
    CNC Machinist (3rd shift)
    Climate controlled shop, shift premium, boot allowance, profit sharing.
    Job Requirements
    Three years' CNC setup experience is required, five years preferred.
    Must read blueprints with GD&T, edit G-code and use micrometers.
    Mastercam, 5-axis or CMM experience will put you ahead of other candidates.
    Aerospace background desired.
- required: 采购|供应商管理|成本分析|ERP|合同|谈判
  preferred: 英语|SAP|电子元器件|CPSM
  noise: 五险一金|免费班车|年度调薪|员工宿舍
  years: 3
  text: |
    采购工程师
    职位信息
    1.负责供应商管理、采购合同及价格谈判；2.定期做成本分析。
    任职条件：1.大专以上学历，3~5年制造业采购经验；2.会使用ERP系统，用过SAP的优先；3.熟悉电子元器件市场者尤佳；4.英语可作为工作语言、持有CPSM证书者优先。
    我们为您提供：五险一金、免费班车、员工宿舍、年度调薪。
    公司信息
    本公司创立二十年，是国内知名的电源制造商。
- required: Vue|JavaScript|TypeScript|Webpack|CSS|小程序
  preferred: Node.js|React|可视化|开源
  noise: 期权|年度体检|零食|不打卡
  years: 2
  text: |
    前端开发工程师 15-25K·14薪
    杭州 经验1-3年 本科
    你将负责
    - 用Vue和TypeScript开发管理后台与小程序
    我们对你的期待
    - 2年以上前端经验，JavaScript、CSS基础扎实
    - 熟悉Webpack
    加分项
    - 写过Node.js或React
    - 做过可视化，参与过开源项目
    为什么加入我们
    - 期权、年度体检、零食，不打卡
- required: 护士执业证|静脉穿刺|护理文书|急救|消毒隔离
  preferred: 护师|ICU|三甲医院
  noise: 包住|夜班补贴|带薪培训|社保
  years: 1
  text: |
    招聘护士2名
    应聘要求：护理专业毕业，持护士执业证，临床工作一年以上；熟练静脉穿刺、急救和消毒隔离，能规范书写护理文书。有护师职称、ICU或三甲医院工作经历者优先。
    待遇：社保，包住，夜班补贴，带薪培训，工作满两年有奖励。
- required: Google Ads|Meta|attribution|A/B testing|Excel|budget
  preferred: TikTok|Looker|subscription|AppsFlyer
  noise: remote-first|coaching|product discount|holiday
  years: 4
  text: |
    Performance Marketing Manager
    🚀 The mission
    Spend a £3m budget well across Google Ads and Meta.
    🧠 The must-haves
    You've been in paid acquisition for 4 years or more
    You understand attribution and A/B testing
    You're fast in Excel
    ✨ The nice-to-haves
    TikTok, Looker or AppsFlyer
    You've marketed a subscription product
    🎁 The perks
    Remote-first, coaching, product discount, 30 days holiday
