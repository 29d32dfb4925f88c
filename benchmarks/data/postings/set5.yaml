# Fictional postings, model-written and model-labelled. The terms are samples, not complete lists.
- required: Go|Kubernetes|Terraform|PostgreSQL|distributed systems|incident response|Linux
  preferred: Rust|eBPF|Kafka|open source
  noise: parental leave|stock options|fintech|home office|401(k)
  years: 5
  text: |
    # Senior Site Reliability Engineer
    Remote (US or Canada)

    For more than 12 years Tallowmere has moved money for fintech companies. Our founders have 30 years of experience between them.

    **In your first 90 days, you will**
    * Join the on-call rotation and improve our incident response
    * Ship a change to our Terraform modules

    **You might be a good fit if you**
    * Have spent 5+ years running distributed systems in production, with at least 2 of those on Kubernetes
    * Write Go comfortably, and know Linux well
    * Have tuned PostgreSQL under load

    **Even better if you**
    * Have written Rust or eBPF
    * Operated Kafka
    * Contribute to open source

    **The good stuff**
    * Stock options, 401(k), 16 weeks of parental leave, a home office budget
    * A month's sabbatical after 4 years
- required: accounts payable|general ledger|account reconciliations|Excel|journal entries|GAAP
  preferred: NetSuite|CPA|manufacturing|Power BI
  noise: dental|tuition reimbursement|drug screen|E-Verify|paid time off
  years: 2
  text: |
    Staff Accountant
    Corrigan Valve Company - Tulsa, OK
    $58,000 - $66,000 a year - Full-time
    Family owned for 70 years, we make industrial valves.
    ESSENTIAL FUNCTIONS
    Prepares journal entries and account reconciliations. Maintains the general ledger and backs up accounts payable.
    EDUCATION and/or EXPERIENCE
    Bachelor's degree (B.A.) from four-year college or university; and two to four years related experience and/or training; or equivalent combination of education and experience. Manufacturing background helpful.
    COMPUTER SKILLS
    To perform this job successfully, an individual should have knowledge of GAAP and advanced Excel. Prior use of NetSuite or Power BI would set you apart.
    CERTIFICATES, LICENSES, REGISTRATIONS
    CPA is not required but is encouraged.
    Job Type: Full-time
    Benefits:
    Dental insurance
    Paid time off
    Tuition reimbursement
    Offers depend on a drug screen. We take part in E-Verify.
- required: physical therapy|BLS|treatment plans|manual therapy|documentation
  preferred: dry needling|orthopedic|Spanish|WebPT
  noise: continuing education|student loan|vision|mentorship
  years: null
  text: |
    Physical Therapist - Outpatient
    New grads welcome! Harbor Motion has served the coast for 25 years.
    Why you'll love it here: student loan help, continuing education, vision cover, and a 1 year mentorship program.
    A day in the life
    Evaluate patients, write treatment plans, give manual therapy and finish documentation on time.
    Must haves
    Graduate of an accredited physical therapy program
    Current BLS
    What would make you stand out
    1-2 years of outpatient orthopedic experience
    Dry needling certification
    Spanish
    Familiarity with WebPT
- required: B2B sales|Salesforce|prospecting|negotiation|forecasting|SaaS
  preferred: MEDDIC|Outreach|healthcare|Gong
  noise: uncapped commission|President's Club|Series C|gym|equity
  years: 3
  text: |
    Account Executive, Mid-Market
    Quillon is a Series C company that has tripled in the last 2 years.
    The opportunity
    You will own prospecting, negotiation and forecasting for your patch.
    Who you are
    • 3–5 yrs. closing experience in B2B sales, ideally selling into healthcare
    • 1+ yr in SaaS
    • Hit quota in each of the past 2 years
    • Salesforce power user (Outreach and Gong are a bonus)
    • MEDDIC training is a big plus
    What's in it for you
    • Uncapped commission, equity, President's Club, gym
- required: SolidWorks|GD&T|FEA|tolerance analysis|injection molding|DFM
  preferred: ISO 13485|medical devices|MATLAB|Six Sigma
  noise: relocation|life insurance|veteran status|cafeteria
  years: 4
  text: |
    Mechanical Engineer II
    Job Description
    Design disposable parts for injection molding and take them through DFM reviews.
    Basic Qualifications:
    - Bachelor's degree in Mechanical Engineering and 4 years of design experience
    - Proficiency in SolidWorks, GD&T and tolerance analysis
    - Working knowledge of FEA
    Desired Skills/Experience:
    - 6+ years in medical devices
    - ISO 13485
    - MATLAB
    Other:
    - Six Sigma Green Belt desirable
    - Must be at least 18 years of age
    We offer relocation, life insurance and a cafeteria. We do not discriminate by veteran status.
- required: forklift|RF scanner|cycle counts|shipping|inventory control|OSHA
  preferred: SAP|bilingual|lean|hazmat
  noise: weekly pay|referral bonus|401k|background check
  years: 1
  text: |
    Warehouse Lead 2nd Shift
    Weekly pay! Referral bonus! 401k after one year of service.
    Responsibilities: lead shipping, run cycle counts, keep inventory control records, follow OSHA rules.
    Requirements: High school diploma or GED. Forklift and RF scanner experience. Clean driving record for the last 3 years. Must pass a background check going back 7 years. Pluses: SAP, lean, hazmat training, bilingual.
    Experience:
    Warehouse: 1 year (Required)
    Supervising: 2 years (Preferred)
    Work Location: In person
- required: SEO|Google Analytics|copywriting|email marketing|HubSpot|paid social
  preferred: Canva|HTML|video editing|charity
  noise: pension|cycle to work|annual leave|Christmas party
  years: 2
  text: |
    Digital Marketing Executive, Leeds, £30,000
    Our client, an agency with over 15 years' experience in retail, is growing.
    The role covers SEO, paid social and email marketing.
    The successful candidate will have a couple of years' experience in a similar role, strong copywriting and a good grasp of Google Analytics and HubSpot. It would be great if you also had some HTML and video editing, though training can be given. Knowledge of Canva would be advantageous, as would time spent in the charity sector.
    In return you get 25 days' annual leave, a pension, cycle to work and a Christmas party.
- required: Python|SQL|machine learning|A/B testing|statistics|pandas
  preferred: Spark|causal inference|PyTorch|Airflow
  noise: snacks|commuter benefits|fertility|visa sponsorship
  years: 3
  text: |
    Data Scientist
    We're looking for someone with:
    Experience: 3+ years
    Education: MS in a quantitative field (PhD preferred)
    Strong Python (pandas) and SQL
    A solid base in statistics, machine learning and A/B testing
    While not required, we'd be excited to see:
    Spark or Airflow
    Causal inference
    Deep learning in PyTorch
    Life at Fennick
    Snacks, commuter benefits, fertility support and visa sponsorship.
- required: Java|Spring Boot|MySQL|Redis|多线程|微服务
  preferred: Kafka|Docker|电商|Elasticsearch
  noise: 五险一金|年终奖|下午茶|弹性工作
  years: 3
  text: |
    Java开发工程师
    公司成立于2009年，拥有15年行业经验。岗位职责：1.负责微服务的设计与开发；2.参与线上问题排查。任职要求：1.本科及以上学历，三年以上Java开发经验，其中1年以上带团队经验；2.熟悉Spring Boot、多线程；3.熟悉MySQL、Redis，有Kafka使用经验更佳；4.年龄25-35岁。具备以下条件者优先考虑：1.熟悉Docker；2.了解Elasticsearch；3.5年以上电商经验。福利待遇：五险一金、年终奖、下午茶、弹性工作。职能类别：软件工程师
- required: 招聘|绩效管理|员工关系|劳动法|Excel|培训
  preferred: 人力资源管理师|制造业|英语
  noise: 包吃住|带薪年假|生日福利|工龄奖
  years: 2
  text: |
    人事专员
    6-8千/月 | 苏州 | 2-3年经验 | 大专
    【工作内容】
    1、负责招聘、培训及员工关系；
    2、协助绩效管理。
    【我们希望你】
    1、熟悉劳动法，熟练使用Excel；
    2、有制造业背景，持人力资源管理师证书者优先；
    3、英语好可加分。
    【我们提供】
    包吃住、生日福利，满1年享带薪年假和工龄奖。
- required: Python|Linux|自动化测试|Selenium|接口测试|SQL
  preferred: JMeter|Jenkins|性能测试|金融
  noise: 六险一金|股票期权|健身房|团建
  years: 1
  text: |
    测试工程师
    职位描述：1、编写用例，执行接口测试；2、维护自动化测试脚本。职位要求：1、计算机相关专业，工作经验一年及以上，优秀应届生亦可；2、掌握Python，会用Selenium；3、熟悉Linux和SQL，熟悉Jenkins者优先；4、最好用过JMeter，做过性能测试；5、金融行业经验2年以上优先。你将获得：六险一金，股票期权，健身房，团建。
- required: employee relations|FMLA|HRIS|performance management|employment law|investigations
  preferred: SHRM-CP|Workday|union|multi-state
  noise: hotel discounts|free meals|EEO|wellness
  years: 5
  text: |
    HR Manager
    Position Purpose
    Handles employee relations, investigations, FMLA and performance management for two hotels.
    Knowledge, Skills & Abilities
    Thorough knowledge of employment law
    HRIS experience required, Workday strongly preferred
    Experience
    Five (5) to seven (7) years of progressive HR experience required, multi-state preferred
    Two (2) years as a supervisor, preferably in a union setting
    Licenses or Certificates
    Preferred: SHRM-CP
    Required: valid ID
    Perks
    Hotel discounts, free meals, wellness program. EEO.
