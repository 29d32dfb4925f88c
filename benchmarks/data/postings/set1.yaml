# Fictional postings, model-written and model-labelled. The terms are samples, not complete lists.
- required: B2B sales|prospecting|cold calling|Salesforce|contract negotiation|pipeline management|product demonstrations|quota
  preferred: MEDDIC|Outreach|logistics software|Spanish
  noise: 401(k)|parental leave|machine learning|Series C|stock options
  years: 4
  text: |
    Account Executive, Mid-Market
    Freightlark is rebuilding how goods move. Our machine learning platform prices two million loads a month, and we just closed our Series C.
    The impact you'll make
    Own the full cycle from prospecting to close
    Run product demonstrations for operations leaders
    Keep tidy pipeline management habits in Salesforce
    You might be a fit if
    You have closed B2B sales for 4+ years and regularly beaten quota
    Cold calling doesn't scare you
    You've handled contract negotiation with procurement teams
    It'd be a bonus if
    You have sold logistics software
    You know MEDDIC and Outreach
    You speak Spanish
    How we take care of you
    Stock options and a 401(k)
    16 weeks of parental leave
- required: physical therapy|state license|manual therapy|therapeutic exercise|gait training|plans of care|CPR|orthopedic
  preferred: dry needling|vestibular rehabilitation|WebPT|OCS
  noise: continuing education|student loan|PTO|mentorship|Medical
  years: null
  text: |
    Physical Therapist - Outpatient
    Job Type: Full-time
    Pay: $82,000.00 - $98,000.00 per year
    Cedar Bend Rehab has served the valley for 22 years. New grads are welcome!
    Why you'll love it here:
    * Mentorship from clinicians with 10+ years of experience
    * $2,000 for continuing education, student loan help, 4 weeks PTO
    * Medical, dental, vision
    Responsibilities:
    * Evaluate orthopedic patients and write plans of care
    * Deliver manual therapy, therapeutic exercise and gait training
    Qualifications:
    * Graduate of a CAPTE-accredited physical therapy program
    * State license or eligibility
    * CPR
    * OCS, dry needling or vestibular rehabilitation training a plus
    Experience:
    * WebPT: 1 year (Preferred)
    Work Location: In person
- required: preventive maintenance|hydraulics|pneumatics|conveyors|gearboxes|480V|schematics|lockout/tagout|CMMS|MIG
  preferred: Allen-Bradley|ammonia refrigeration|food manufacturing
  noise: boot allowance|shift differential|drug screen|frozen pizza|profit sharing
  years: 3
  text: |
    MAINTENANCE MECHANIC - 2ND SHIFT
    Dellavo Foods makes frozen pizza for grocers in 30 states.
    WHAT'S IN IT FOR YOU: shift differential, boot allowance, profit sharing.
    ESSENTIAL DUTIES AND RESPONSIBILITIES include the following. Other duties may be assigned.
    Performs preventive maintenance on conveyors, gearboxes and ovens.
    Troubleshoots hydraulics, pneumatics and circuits up to 480V from schematics.
    Follows lockout/tagout and closes work orders in the CMMS.
    EDUCATION and/or EXPERIENCE
    High school diploma or GED and three (3) to five (5) years in industrial maintenance, preferably in food manufacturing.
    Must be able to MIG weld.
    Allen-Bradley and ammonia refrigeration knowledge would be helpful but is not required.
    Offers depend on a drug screen.
- required: SEO|paid social|Google Ads|GA4|email marketing|A/B testing|copywriting|Klaviyo|budget management
  preferred: Shopify|SQL|influencer marketing|subscription
  noise: pension|cycle to work|skincare|B Corp|yoga
  years: 5
  text: |
    Growth Marketing Manager
    London, hybrid
    Hello! We're Mossery, a B Corp making refillable skincare.
    🌱 The role
    You'll own paid social and Google Ads, including budget management, and grow our SEO and email marketing.
    🙌 We'd love to hear from you if you...
    - have spent at least five years in performance or growth roles
    - live in GA4 and Klaviyo
    - treat A/B testing as second nature
    - are sharp at copywriting
    ✨ Brownie points
    - Shopify
    - Some SQL
    - Influencer marketing, or time at a subscription brand
    🎁 The good stuff
    - 6% pension, cycle to work scheme
    - Weekly yoga
- required: Kotlin|Android SDK|Jetpack Compose|coroutines|MVVM|REST APIs|unit testing|Git|CI/CD
  preferred: Kotlin Multiplatform|Bluetooth Low Energy|GraphQL|HIPAA
  noise: equity|Kubernetes|wellness stipend|diabetes|veteran status
  years: 6
  text: |
    Staff Android Engineer
    Who we are
    Pulsewick helps people manage diabetes. Our backend teams run hundreds of services on Kubernetes.
    Your day to day
    - Build features in Kotlin with Jetpack Compose and coroutines
    - Improve our CI/CD
    Minimum requirements
    - BS in Computer Science and 8+ years of experience, or MS and 6+ years
    - Mastery of the Android SDK, MVVM, REST APIs, unit testing and Git
    While not required, it's an added plus if you also have:
    - Kotlin Multiplatform or GraphQL
    - Bluetooth Low Energy
    - Worked under HIPAA
    Total rewards
    Equity and a wellness stipend. We do not discriminate by veteran status.
- required: menu development|food cost|inventory|ServSafe|scheduling|banquets|sanitation|ordering
  preferred: culinary degree|butchery|Toast
  noise: shift meals|hotel discounts|spa|golf|health insurance
  years: 2
  text: |
    Sous Chef
    The Larchmont Inn, a 90-room resort with a spa and golf course, is hiring a Sous Chef. Reporting to the Executive Chef, this person helps with menu development, controls food cost, and takes care of ordering, inventory and scheduling. The Sous Chef also runs banquets and upholds sanitation standards.
    Candidates need a minimum of 2 years in a supervisory kitchen role and a current ServSafe certificate. A culinary degree is a plus, as is experience with butchery or Toast.
    Team members enjoy shift meals, hotel discounts and health insurance.
- required: financial modeling|budgeting|forecasting|variance analysis|Excel|PowerPoint|three-statement|board reporting
  preferred: CFA|Anaplan|Adaptive Insights|SaaS metrics|investment banking
  noise: cybersecurity|ESPP|commuter benefits|Fortune 500|fertility
  years: 3
  text: |
    Senior FP&A Analyst
    Company Description
    Vantor provides cybersecurity to half of the Fortune 500.
    Job Description
    Lead budgeting, forecasting and monthly variance analysis. Maintain the three-statement model and prepare board reporting.
    Qualifications
    Required
    3–6 years' progressive FP&A experience
    Advanced financial modeling in Excel; polished PowerPoint
    Preferred
    CFA or progress toward it
    2+ years in investment banking
    Anaplan/Adaptive Insights
    Fluency in SaaS metrics
    Additional Information
    ESPP, commuter benefits and fertility support.
- required: CDL|pre-trip inspections|ELD|DOT medical card|clean driving record|pallet jack|tractor-trailer
  preferred: hazmat|tanker|doubles
  noise: home daily|safety bonus|paid orientation|life insurance|beverage
  years: 1
  text: |
    Class A Delivery Driver - Home Daily!
    Up to $85K! Safety bonus! Paid orientation! Life insurance!
    Norbeck is a family-owned beverage distributor.
    Drivers operate a tractor-trailer, complete pre-trip inspections, log hours on an ELD and unload with a pallet jack.
    To qualify:
    Class A CDL and DOT medical card
    12 months of verifiable driving in the last 3 years
    Clean driving record
    At least 21 years old
    Hazmat, tanker or doubles endorsements are a plus
- required: 招聘|员工关系|绩效考核|劳动合同法|社保|薪酬核算|培训|Excel
  preferred: 人力资源管理师|制造业|北森
  noise: 五险一金|班车|生日福利|新能源|上市公司
  years: 3
  text: |
    人事主管 8-12K·13薪
    宁波 3-5年 本科
    职位描述
    1、负责招聘、培训及员工关系管理；
    2、组织绩效考核，完成薪酬核算及社保办理。
    我们希望你：
    1、本科及以上，三年以上人事工作经验，有制造业背景优先；
    2、熟悉劳动合同法，Excel熟练；
    3、持人力资源管理师证书、用过北森者优先。
    你将获得：五险一金、免费班车、生日福利。
    我们是一家新能源上市公司。
- required: 亚马逊|Listing优化|站内广告|选品|FBA|竞品分析|英语四级|数据分析
  preferred: 德语|独立站|3C
  noise: 提成|下午茶|大小周|扁平化管理|地铁口
  years: 1
  text: |
    跨境电商运营
    【岗位职责】
    1.负责亚马逊店铺日常运营，包括Listing优化、站内广告投放；
    2.做好选品、竞品分析和FBA补货计划。
    【任职要求】
    1.大专以上，英语四级，1年及以上亚马逊运营经验；
    2.具备数据分析能力；
    3.会德语、做过独立站或3C类目的优先。
    【我们的优势】
    高提成，扁平化管理，大小周，下午茶，公司就在地铁口。
- required: 施工图|AutoCAD|工程量清单|广联达|招投标|竣工结算|定额|签证
  preferred: 造价工程师|市政|BIM
  noise: 食宿|高温补贴|国企|一级资质|项目奖金
  years: 5
  text: |
    招聘岗位：土建预算员
    单位简介：我单位为国企，具有房建一级资质。
    主要工作：依据施工图编制工程量清单，参与招投标，办理现场签证及竣工结算。
    应聘条件：
    （一）工程造价相关专业，从事预算工作满5年；
    （二）熟悉本省定额，能熟练操作广联达、AutoCAD；
    （三）同等条件下，持有造价工程师证书、有市政或BIM经验的优先录用。
    待遇：提供食宿，有高温补贴和项目奖金。
- required: 护士执业证|静脉输液|无菌操作|急救|护理文书|院感
  preferred: 口腔|四手操作|护师
  noise: 包住|带薪培训|连锁|节日礼品|种植牙
  years: 2
  text: |
    门诊护士
    贝禾是一家以种植牙闻名的连锁机构。
    工作内容：
    配合医生治疗，执行静脉输液，书写护理文书，落实院感要求
    职位要求：
    护理专业，有护士执业证，临床工作2年以上
    无菌操作规范，掌握急救技能
    以下为加分项：
    护师职称
    口腔门诊经历，会四手操作
    其他：包住，带薪培训，节日礼品
- required: customer success|onboarding|renewals|QBRs|churn|upsell|Gainsight|Zendesk
  preferred: HR tech|APIs|French
  noise: payroll|remote-first|learning budget|MacBook|therapy
  years: 2
  text: |
    Customer Success Manager (Remote, Canada)
    Tallyfern makes payroll painless for 9,000 small businesses. We've been remote-first for 8 years.
    In your first 6 months you will:
    - Take over onboarding and renewals for 60 accounts
    - Hold QBRs, spot churn early and find upsell openings
    What sets you up for success:
    - 2-4 years in customer success or account management
    - Tools like Gainsight and Zendesk
    Not a dealbreaker, but we'd be excited by:
    - HR tech background
    - Comfort talking about APIs
    - French
    A few reasons to join
    - A MacBook and a learning budget
    - Therapy coverage
- required: commercial contracts|NDAs|data privacy|GDPR|bar|redlining|licensing|intellectual property
  preferred: CIPP|Ironclad|in-house|export controls
  noise: robotics|sabbatical|bar dues|RSUs|fair chance
  years: 7
  text: |
    Senior Commercial Counsel
    At Orrin Robotics our mission is to make robotics safe.
    THE OPPORTUNITY
    Draft and negotiate commercial contracts, from NDAs to licensing deals, and advise on intellectual property and data privacy (GDPR).
    YOU HAVE
    • J.D. and membership in good standing of at least one state bar
    • 7+ years PQE, including 2+ years at a law firm
    • Fast, practical redlining
    EVEN BETTER
    • CIPP
    • In-house experience; Ironclad
    • Export controls
    THE FINE PRINT
    RSUs, paid bar dues and a sabbatical after 5 years. We follow fair chance ordinances.
