# Fictional postings, model-written and model-labelled. The terms are samples, not complete lists.
- required: dbt|Snowflake|Airflow|Python|SQL|data modeling|ETL|Looker
  preferred: Spark|Terraform|streaming|healthcare claims
  noise: telemedicine|HSA|Glassdoor|recruitment fraud|behavioral health
  years: 3
  text: |
    Data Engineer
    Wrenfield is on a mission to bring behavioral health and telemedicine to every county. Glassdoor named us a best place to work.

    As a Data Engineer you will design ETL jobs in Airflow, model data with dbt and Snowflake, and serve analysts in Looker.

    We're excited about you because…
    You have 3 or more years of professional experience writing Python and SQL
    You are opinionated about data modeling
    You communicate clearly

    You'll really catch our eye if you have…
    Spark or other streaming experience
    Terraform
    Worked with healthcare claims

    The base salary range is $140,000-$170,000, plus an HSA.
    Beware of recruitment fraud: we never ask for money.
- required: front desk|check-in|reservations|Opera|cash handling|guest complaints|English
  preferred: second language|luxury hotel|night audit
  noise: room rates|dry cleaning|rooftop bar|career development|Michelin
  years: 1
  text: |
    Guest Service Agent
    With 210 rooms, a rooftop bar and a Michelin-starred kitchen, The Calloway is a landmark.
    What will I be doing?
    Staff the front desk, handling check-in and reservations in Opera
    Resolve guest complaints
    What are we looking for?
    A minimum of one year in a customer-facing role
    Accurate cash handling
    Fluent English
    It would be advantageous in this position for you to demonstrate the following capabilities and distinctions:
    Luxury hotel or night audit experience
    A second language
    What will it be like to work for us?
    Reduced room rates, dry cleaning and career development.
- required: commercial construction|Procore|RFIs|submittals|change orders|subcontractors|scheduling|OSHA 30|blueprints
  preferred: Primavera P6|LEED|healthcare|PMP
  noise: ESOP|vehicle allowance|ENR|aviation|E-Verify
  years: 8
  text: |
    Project Manager, Construction
    Overview:
    Tolland Builders, an ENR Top 400 contractor, works in aviation, education and more.
    Responsibilities:
    · Manage subcontractors, RFIs, submittals and change orders in Procore
    · Lead scheduling
    Qualifications:
    · Eight (8) or more years of commercial construction, including three (3) as a PM
    · Reads blueprints
    · OSHA 30
    · Primavera P6 a definite advantage
    · Preference given to those with healthcare projects, LEED or PMP
    Tolland is 100% employee-owned through our ESOP, and gives a vehicle allowance. We take part in E-Verify.
- required: Windows|Active Directory|Microsoft 365|ticketing|VPN|hardware|DNS|imaging
  preferred: CompTIA A+|PowerShell|ITIL|macOS
  noise: law firms|certification reimbursement|game room|cloud migration|penetration testing
  years: 2
  text: |
    IT Support Technician
    ABOUT NORTHGATE
    We give law firms managed services, from cloud migration to penetration testing.
    A DAY IN THIS JOB
    Work the ticketing queue
    Do laptop imaging and hardware swaps
    MUST BRING
    Two years on a help desk
    Windows, Active Directory, Microsoft 365
    VPN and DNS basics
    GOOD TO BRING
    CompTIA A+ or ITIL
    PowerShell
    macOS
    WHY NORTHGATE
    Certification reimbursement
    Game room
- required: underwriting|commercial property|risk assessment|pricing|broker relationships|Excel|loss runs
  preferred: CPCU|catastrophe modeling|reinsurance
  noise: auto insurance|volunteer|pension|hybrid|Fortune 100
  years: 5
  text: |
    Senior Underwriter
    Who Are We?
    A Fortune 100 carrier known for home and auto insurance for over 160 years.
    What Is the Opportunity?
    You will handle underwriting for a commercial property book: risk assessment, pricing, review of loss runs and broker relationships.
    What Will Our Ideal Candidate Have?
    Eight years of underwriting.
    CPCU designation.
    Knowledge of catastrophe modeling and reinsurance.
    What is a Must Have?
    Five years of underwriting experience.
    Excel.
    What Is in It for You?
    A pension and volunteer days.
- required: cell culture|PCR|flow cytometry|ELISA|Western blot|aseptic technique|data analysis|lab notebook
  preferred: CRISPR|GraphPad Prism|in vivo|automation
  noise: gene therapy|commuter|IPO|agency resumes|lunch
  years: 2
  text: |
    Research Associate II
    Fresh from our IPO, Helixa develops gene therapy for rare disease.
    Key Responsibilities
    - Maintain mammalian cell culture using aseptic technique
    - Run PCR, ELISA, Western blot and flow cytometry
    - Keep a lab notebook and do data analysis
    Education & Experience
    - B.S. with 4+ years or M.S. with 2+ years in industry
    - CRISPR experience is strongly desired
    - Familiarity with GraphPad Prism, lab automation, and/or in vivo work is beneficial
    Helixa does not accept agency resumes. We provide lunch and commuter support.
- required: calendar management|travel|expense reports|Google Workspace|board meetings|confidentiality|event planning
  preferred: Notion|startup|notary
  noise: climate|battery|equity|unlimited PTO|carbon
  years: 6
  text: |
    Executive Assistant to the CEO
    Voltmere is a climate company. Our battery plants have avoided a million tons of carbon.
    In this role you'll get to:
    → Run calendar management, travel and expense reports
    → Prepare board meetings and lead event planning
    What we hope you'll bring:
    → 6+ years supporting C-level leaders
    → Google Workspace wizardry
    → Absolute confidentiality
    Icing on the cake:
    → Notion
    → Startup background
    → Notary
    Equity + unlimited PTO
- required: CNC|Fanuc|G-code|setup|lathes|mills|micrometers|blueprints|GD&T
  preferred: Mastercam|5-axis|aerospace|CMM
  noise: overtime|air-conditioned|uniforms|defense|referral
  years: 5
  text: |
    CNC Machinist needed for an air-conditioned shop. $30-38/hr, overtime available, uniforms provided.
    Must have 5 yrs setup on lathes and mills w/ Fanuc controls. Must read blueprints and GD&T, edit G-code, use micrometers. Mastercam, 5-axis, CMM, aerospace all a plus.
    Call Dee to apply. Ask about our referral program.
- required: 短视频|脚本|拍摄|剪辑|抖音|PR|数据复盘|文案
  preferred: AE|美妆|直播|爆款
  noise: 年轻团队|零食|五险|MCN|团建
  years: 1
  text: |
    短视频编导
    关于我们
    头部MCN，年轻团队。
    工作职责
    1、负责抖音短视频的选题、脚本和文案；
    2、跟进拍摄与剪辑，定期数据复盘。
    任职资格
    1、一年以上编导经验，熟练使用PR，会AE更好；
    2、有爆款案例者优先；
    3、美妆行业、直播经验是加分项。
    其他说明
    五险、零食、每月团建。
- required: 供应商管理|询价|比价|成本分析|合同|ERP|电子元器件|谈判
  preferred: CPSM|英语|SAP|进口
  noise: 智能家居|年假|餐补|高新技术企业|晋升通道
  years: 3
  text: |
    采购工程师
    我司是国家高新技术企业，专注智能家居20年。
    职责描述：1.负责电子元器件询价、比价及合同签订；2.做好供应商管理和成本分析。
    任职要求：1.本科，3至5年采购经验；2.熟练操作ERP（SAP优先）；3.谈判能力强；4.英语可作为工作语言、有进口业务经验或持CPSM者优先考虑。
    公司福利：年假、餐补、清晰的晋升通道。
- required: 理财|客户维护|基金从业资格|资产配置|保险|高净值客户
  preferred: CFP|银行|客户资源
  noise: 高佣金|带薪培训|世界500强|补充医疗|落户
  years: 2
  text: |
    理财经理
    职位诱惑：世界500强，高佣金，补充医疗，协助落户
    职位描述：
    为高净值客户提供理财与资产配置建议，销售基金、保险产品，做好客户维护。
    职位要求：
    金融行业从业不少于两年；
    须具备基金从业资格；
    具备以下条件之一者优先：
    （1）持有CFP；
    （2）有银行工作经历；
    （3）有客户资源。
- required: case management|treatment plans|LCSW|crisis intervention|CBT|group therapy|documentation|psychosocial assessments
  preferred: EMDR|substance use|DBT|bilingual
  noise: loan forgiveness|supervision hours|housing|CEUs|faith-based
  years: 2
  text: |
    Clinical Social Worker
    Harbor House is a faith-based agency offering housing and counseling.
    Position Summary: Completes psychosocial assessments and treatment plans, provides CBT, group therapy, crisis intervention and case management, and keeps timely documentation.
    Minimum Education: MSW
    Minimum Experience: Two years post-licensure
    Licensure: LCSW
    Preferred Experience: Substance use; EMDR or DBT; bilingual
    Extras for staff: loan forgiveness, CEUs and free supervision hours
