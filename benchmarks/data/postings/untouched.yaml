# Fictional postings as people paste them, model-written and model-labelled. The terms come from duties too.
# No rule was tuned on this set: keep it so.
- title: Grants Manager
  company: Willowmere Foundation
  salary: $80K/yr - $92K/yr
  required: grant agreements|site visits|board materials|due diligence|budget modifications|Fluxx
  preferred: federal grants|French
  noise: Premium|Program Officer|Non-profit Organizations|CPA|Willowmere
  years: 5
  text: |
    Home
    My Network
    Jobs
    Messaging
    Notifications
    Willowmere Foundation logo
    Willowmere Foundation
    Share
    Show more options
    Grants Manager
    Baltimore, MD · 2 weeks ago · 64 applicants
    $80K/yr - $92K/yr
    Hybrid
    Easy Apply
    Save
    Save Grants Manager at Willowmere Foundation
    Try Premium to see how you compare
    About the job
    Key duties
    Draft grant agreements and track their conditions
    Make site visits to grantees
    Assemble board materials each quarter
    Conduct due diligence on new applicants
    Approve budget modifications
    Who we're looking for
    At least five years in grantmaking
    Hands-on knowledge of Fluxx
    You need not be a CPA
    Even better
    Experience with federal grants
    French
    See more
    About the company
    Non-profit Organizations
    More jobs
    Program Officer
- title: Assistant Store Manager
  company: Birchline Outfitters
  salary: $24.50 - $28.00 an hour
  required: visual merchandising|cycle counts|cash handling|shift schedules|loss prevention|POS
  preferred: Kronos|outdoor retail
  noise: Employee discount|Cashier|Birchline|degree|Resume Help
  years: 2
  text: |
    Skip to main content
    Company reviews
    Find salaries
    Sign in
    Assistant Store Manager
    Birchline Outfitters
    212 reviews
    Bend, OR 97701
    $24.50 - $28.00 an hour
    Apply now
    Job details
    Shift and schedule
    Weekends as needed
    Benefits
    Employee discount
    Full job description
    A day on the floor:
    Refresh visual merchandising every week
    Complete cycle counts and investigate variances
    Oversee cash handling at open and close
    Write shift schedules for 15 associates
    Follow our loss prevention routines
    You'll need:
    2+ years leading a retail team
    Confidence with a POS
    A college degree is not something we require
    Preferred:
    Kronos
    A background in outdoor retail
    Report job
    People also searched
    Cashier
    Resume Help
- title: Environmental Health & Safety Specialist
  company: Ostrander Chemical
  salary: $85,000.00-$105,000.00
  required: incident investigations|safety training|air permits|hazardous waste|job hazard analyses|OSHA
  preferred: CSP|process safety management
  noise: Deutsch|English|Ostrander|Stewardship|Process Engineer
  years: 4
  text: |
    Skip to main content
    English
    Deutsch
    Sign In
    Search for Jobs
    Environmental Health & Safety Specialist page is loaded
    Environmental Health & Safety Specialist
    Apply
    locations
    Baytown, TX
    time type
    Full time
    job requisition id
    REQ-7781
    Ostrander Chemical is a maker of coatings and resins.
    What you will do
    - Lead incident investigations to root cause
    - Deliver safety training to operators and contractors
    - Renew air permits on time
    - Arrange the disposal of hazardous waste
    - Facilitate job hazard analyses
    What you will need
    - Four years of EHS work in manufacturing
    - Detailed knowledge of OSHA rules
    - Commitment to our value of Stewardship
    Desired
    - CSP
    - Process safety management
    Pay Range:
    $85,000.00-$105,000.00
    Similar Jobs (3)
    Process Engineer
- title: IT Support Technician (Level 2)
  company: Atlassian
  salary: A$78,000 - A$86,000
  required: laptop provisioning|user accounts|asset register|knowledge base|escalations|Jamf|Okta
  preferred: ITIL|scripting
  noise: Atlassian|ninja|Excel|yoga
  years: 2
  text: |
    (Contract) IT Support Technician (Level 2)
    Atlassian | Sydney | A$78,000 - A$86,000

    Responsibilities
    * Handle laptop provisioning for new starters
    * Create and close user accounts
    * Keep the asset register accurate
    * Contribute articles to the knowledge base
    * Take escalations from the service desk

    Requirements
    * Two years of desktop support
    * One of these device managers:
      * Jamf
      * Intune
    * Okta
    * You are a ticket ninja and excel at staying calm
    * You love what Atlassian stands for

    Nice to have
    * ITIL
    * Some scripting

    Perks: yoga, lunches
- title: Home Health Case Manager, RN
  company: Saint Oda Home Care
  salary: ''
  required: start-of-care assessments|care plans|wound care|medication reconciliation|OASIS|RN license
  preferred: Homecare Homebase|hospice
  noise: mileage|BSN|Saint Oda|compassion fund
  years: 1
  text: |
    Home Health Case Manager, RN
    Saint Oda Home Care - Duluth, MN

    The case manager completes start-of-care assessments in patients' homes, writes care plans and coordinates the visiting team. You will provide wound care, perform medication reconciliation and submit OASIS within 48 hours.

    You must hold an RN license and have one year of nursing experience. A BSN is not required. Experience with Homecare Homebase or in hospice is helpful.

    We reimburse mileage and run a staff compassion fund.
- title: Junior Architect
  company: Studio Verhaar
  salary: €3,200 - €3,800 per month
  required: construction drawings|physical models|planning applications|site surveys|Revit|Rhino
  preferred: Dutch|timber construction
  noise: Verhaar|Sketch|bike|portfolio by email
  years: null
  text: |
    We're hiring: Junior Architect
    Studio Verhaar, Rotterdam

    Your work
    – producing construction drawings
    – building physical models
    – helping with planning applications
    – going out on site surveys

    Your profile
    – fluent in Revit and Rhino
    – sketch quickly by hand
    – Dutch is an advantage, as is an interest in timber construction

    We offer €3,200 - €3,800 per month and a bike. Send your portfolio by email.
- title: 跨境物流专员（欧洲线）
  company: 帆越国际
  salary: 9-13K
  required: 订舱|报关资料|物流跟踪|运费核对|异常处理|货代|英语
  preferred: 海外仓|德语
  noise: 赵先生|生日福利|物流主管|单证员|学历
  years: 2
  text: |
    BOSS直聘
    首页
    职位
    登录/注册
    招聘中
    跨境物流专员（欧洲线） 9-13K
    深圳 1-3年 学历不限
    感兴趣 立即沟通
    生日福利
    职位描述
    岗位职责
    1.负责欧洲线订舱，准备报关资料，做好物流跟踪与异常处理；
    2.每月完成运费核对，管理货代并定期考核。
    任职要求
    1.2年以上国际物流经验，英语可作为工作语言；
    2.有海外仓经验或懂德语者优先。
    赵先生
    2周内活跃
    帆越国际 · 物流主管
    看过该职位的人还看了
    单证员 6-8K
- title: 客户经理（对公方向）
  company: 江澜农商银行
  salary: ''
  required: 客户拓展|授信调查|贷后管理|存款营销|2026|2027
  preferred: 中共党员|银行从业资格证
  noise: 企业年金|校招|食堂|工作经验
  years: null
  text: |
    【2027校招｜总行统招】客户经理（对公方向）
    江澜农商银行
    工作地点：江澜市
    岗位职责：
    （1）开展对公客户拓展和存款营销；
    （2）负责授信调查，撰写调查报告，落实贷后管理。
    应聘条件：
    （1）2026届、2027届本科及以上毕业生，无需工作经验；
    （2）中共党员、持有银行从业资格证者优先。
    福利待遇：
    企业年金，职工食堂。
- title: 电商美工
  company: 杭州織语服饰有限公司
  salary: 7000-9000元
  required: 详情页|主图|店铺装修|活动海报|修图|Photoshop
  preferred: 女装|C4D
  noise: 全勤奖|内购|主人翁精神|作品请发
  years: 2
  text: |
    电商美工
    杭州織语服饰有限公司
    薪资：7000-9000元
    工作内容：负责天猫店铺装修，设计商品主图、详情页和活动海报，对模特照片进行修图。
    岗位要求：2年以上电商设计经验，精通Photoshop，有主人翁精神；做过女装、会C4D的优先。
    公司福利：全勤奖、员工内购。作品请发邮箱。
