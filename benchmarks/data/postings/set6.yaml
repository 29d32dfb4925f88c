# Fictional postings, model-written and model-labelled. The terms are samples, not complete lists.
- required: Swift|SwiftUI|UIKit|REST APIs|unit testing|Git
  preferred: Kotlin|Core Data|Fastlane|accessibility
  noise: meditation|learning stipend|unlimited PTO|retreats
  years: 4
  text: |
    iOS Engineer at Larkspur
    Ten million people have used our meditation app over the past 8 years.
    ## Your mission
    Build new screens in SwiftUI and look after the older UIKit ones.
    ## What you bring to the table
    - Four or more years of shipping iOS apps in Swift
    - You are at home with REST APIs, Git and unit testing
    ## Icing on the cake
    - Core Data
    - You've set up Fastlane
    - Some Kotlin
    - An eye for accessibility
    ## How we take care of you
    - Unlimited PTO, a learning stipend and two retreats a year
- required: litigation|e-filing|discovery|legal research|Westlaw|calendaring
  preferred: Relativity|paralegal certificate|insurance defense|Clio
  noise: parking|profit sharing|disability insurance|casual Fridays
  years: 3
  text: |
    Litigation Paralegal
    Established downtown firm seeks a paralegal with no less than three years of civil litigation experience. Insurance defense experience is highly valued. Duties include discovery, calendaring, e-filing and legal research on Westlaw. A paralegal certificate is preferred but not mandatory. We use Clio and Relativity; experience with either is a definite asset. Our attorneys average 20 years of trial experience.
    We provide parking, profit sharing, disability insurance and casual Fridays.
- required: HVAC|EPA|refrigeration|troubleshooting|preventive maintenance|driver's license
  preferred: NATE|boilers|chillers|building automation
  noise: company truck|tool allowance|paid holidays|overtime
  years: 3
  text: |
    Commercial HVAC Technician
    Voted best place to work 5 years in a row!
    WHAT WE OFFER
    * Company truck, tool allowance, paid holidays, overtime
    THE WORK
    * Preventive maintenance and troubleshooting of rooftop units and refrigeration
    WHAT IT TAKES
    * Min. 3 yrs HVAC field exp.
    * Completion of a 4-year apprenticeship or trade school
    * EPA Universal card
    * Valid driver's license with no DUI in 5 years
    * NATE a +
    NOT REQUIRED, BUT NICE
    * Boilers, chillers
    * Building automation
- required: roadmap|user research|SQL|agile|Jira|stakeholder management
  preferred: MBA|payments|Amplitude|marketplace
  noise: RSUs|adoption assistance|pet insurance|reasonable accommodation
  years: 6
  text: |
    Senior Product Manager
    Job responsibilities
    Own the roadmap, run user research and work in an agile team using Jira.
    Required qualifications, capabilities, and skills
    6+ years of work experience, including 3+ years in product management
    Comfort with SQL
    Strong stakeholder management
    Preferred qualifications, capabilities, and skills
    8+ years of experience in payments or a marketplace
    MBA
    Amplitude
    About us
    RSUs vest over 4 years. We offer adoption assistance and pet insurance, and reasonable accommodation on request.
- required: lesson planning|classroom management|teaching license|differentiated instruction|mathematics
  preferred: ESL|Google Classroom|AP Calculus|coaching
  noise: retirement plan|summers off|tuition discount|fingerprinting
  years: null
  text: |
    High School Math Teacher, 2025-26 school year
    We teach students from 14 to 18 years old. This is a 2 year contract.
    Teachers are responsible for lesson planning, differentiated instruction and classroom management.
    Candidates must hold a degree in mathematics and a state teaching license.
    Preference will be given to applicants with:
    - three years of classroom experience
    - experience teaching AP Calculus
    - an ESL endorsement
    Interest in coaching is welcome, and knowing Google Classroom helps.
    Compensation includes a retirement plan, summers off and a tuition discount. Fingerprinting follows an offer.
- required: financial modeling|budgeting|variance analysis|Excel|forecasting|PowerPoint
  preferred: Anaplan|SQL|CFA|investment banking
  noise: hybrid|ESPP|volunteer days|backup childcare
  years: 2
  text: |
    Financial Analyst, FP&A
    Your impact
    You'll drive budgeting, forecasting and variance analysis, and help shape our 5 year plan.
    Your background
    2 - 4 years in FP&A or a similar field; investment banking is great too
    Expert financial modeling in Excel, and clear PowerPoint
    Extra credit for SQL or Anaplan
    Progress toward the CFA is looked upon favorably
    Our commitment to you
    Hybrid work, ESPP, volunteer days, backup childcare
    Seniority level
    Associate
- required: medical coding|ICD-10|CPT|CPC|HIPAA|medical terminology
  preferred: Epic|cardiology|RHIT|auditing
  noise: 403(b)|employee assistance|flu vaccine|tobacco
  years: 2
  text: |
    Coder II
    Summary: Performs medical coding with ICD-10 and CPT in keeping with HIPAA.
    Education
    Required: High school diploma
    Preferred: Two year degree in health information
    Work Experience
    Required: 24 months of coding experience
    Preferred: 4 years in cardiology; auditing; Epic
    Licenses and Certifications
    CPC - Required
    RHIT - Preferred
    Skills
    Medical terminology
    We are a tobacco free campus and require a flu vaccine. Benefits include a 403(b) and employee assistance.
- required: Figma|prototyping|user research|design systems|usability testing|interaction design
  preferred: motion design|HTML|B2B|illustration
  noise: dog-friendly|coworking|equity|sick leave
  years: 5
  text: |
    Product Designer
    About you: You have been designing digital products for at least five years. You're fluent in Figma and prototyping, and have strong interaction design craft. You run your own user research and usability testing. You have contributed to design systems.
    You don't need to have these, but we'd love to hear if you do: motion design, illustration, HTML, B2B products.
    About us: we are a dog-friendly team of 30, founded 6 years ago. We offer equity, coworking and sick leave.
- required: C++|嵌入式|RTOS|ARM|SPI|原理图
  preferred: CAN|汽车电子|AUTOSAR|Python
  noise: 班车|餐补|定期体检|绩效奖金
  years: 5
  text: |
    嵌入式软件工程师
    工作年限：5年以上    学历要求：本科
    一、岗位职责
    1）基于ARM和RTOS的嵌入式软件开发；
    二、任职资格
    1）精通C++，熟悉SPI，能看懂原理图；
    2）至少2年量产项目经验；
    3）会Python尤佳；
    三、优先条件
    1）8年以上汽车电子经验；
    2）熟悉CAN、AUTOSAR。
    四、薪酬福利
    班车、餐补、定期体检、绩效奖金，合同3年一签。
- required: 总账|纳税申报|财务报表|金蝶|成本核算
  preferred: 中级会计师|审计|外贸
  noise: 双休|节日福利|全勤奖|五险
  years: 3
  text: |
    总账会计
    岗位职责：1、负责总账及成本核算，出具财务报表；2、负责纳税申报。任职要求：1、财务专业大专以上，从事会计工作满3年；2、熟练操作金蝶（有中级会计师职称的优先）；3、有审计或外贸企业经验者可优先录用；4、能长期稳定工作2年以上。上班时间：9:00-18:00，双休。公司福利：五险、全勤奖、节日福利。
- required: 新媒体运营|文案|小红书|数据分析|活动策划
  preferred: Photoshop|视频剪辑|母婴
  noise: 扁平管理|零食|年度旅游|晋升空间
  years: null
  text: |
    新媒体运营
    经验不限，欢迎2025年毕业生。
    你要做的：负责小红书等平台的新媒体运营、活动策划和数据分析。
    我们需要这样的你：文案功底扎实，有网感。
    如果你还会这些就更好了：Photoshop、视频剪辑；有1年以上母婴行业经历。
    在这里你能得到：扁平管理，零食，年度旅游，晋升空间。
- required: Active Directory|Office 365|Windows|TCP/IP|ticketing|VPN
  preferred: Intune|PowerShell|ITIL|CompTIA A+
  noise: paid training|mileage|health savings account|EOE
  years: 2
  text: |
    Job Title: Help Desk Technician
    Duration: 1 year contract to hire
    Top skills:
    1. Active Directory (2+ years)
    2. Office 365 and Windows (2+ years)
    3. TCP/IP, VPN, any ticketing tool
    Good to have: Intune, PowerShell (3 years)
    Certifications such as ITIL or CompTIA A+ will be considered an advantage.
    With 25+ years of staffing experience, Norhaven offers paid training, mileage and a health savings account. EOE.
