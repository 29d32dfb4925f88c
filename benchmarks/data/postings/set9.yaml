# Fictional postings as people paste them, model-written and model-labelled. The terms come from duties too.
- title: Property Manager
  company: Ashgrove Residential
  salary: $62K/yr - $70K/yr
  required: rent collection|lease renewals|move-in inspections|vendor contracts|delinquency reports|Yardi|fair housing laws
  preferred: CAM|LIHTC
  noise: Premium|Leasing Consultant|Real Estate|Salesforce|real estate license
  years: 3
  text: |
    LinkedIn
    Jobs
    Clear text
    Join now
    Sign in
    Ashgrove Residential
    Property Manager
    Ashgrove Residential  Raleigh, NC
    2 weeks ago  87 applicants
    See who Ashgrove Residential has hired for this role
    Apply
    Save
    Base pay range
    $62K/yr - $70K/yr
    Ashgrove owns eleven apartment communities in the Triangle.
    What You'll Do
    Oversee rent collection and chase late balances
    Negotiate lease renewals with residents
    Conduct move-in inspections
    Review vendor contracts every year
    Send delinquency reports to the owners
    What You'll Bring
    3+ years in multifamily housing
    Daily use of Yardi
    A firm grasp of fair housing laws
    A real estate license is not required to start
    Nice To Have
    CAM designation
    LIHTC experience
    Show more
    Seniority level
    Mid-Senior level
    Employment type
    Full-time
    Industries
    Real Estate
    Referrals increase your chances of interviewing at Ashgrove Residential by 2x
    Similar jobs
    Leasing Consultant
    Salesforce Administrator
- title: Veterinary Technician
  company: Two Rivers Animal Hospital
  salary: $21 - $27 an hour
  required: anesthesia monitoring|dental cleanings|radiographs|blood samples|client education|controlled drug logs|Cornerstone
  preferred: Fear Free|exotic animals
  noise: Pet insurance|Employee discount|Customer service|Hiring Lab|Uniform allowance
  years: 1
  text: |
    Home
    Company reviews
    Find salaries
    Upload your resume
    Sign in
    Veterinary Technician
    Two Rivers Animal Hospital
    Missoula, MT 59801
    $21 - $27 an hour - Full-time
    Apply now
    Profile insights
    Skills
    Customer service
    + show more
    Benefits
    Employee discount
    Pet insurance
    Uniform allowance
    Full job description
    Our three-vet hospital needs one more pair of steady hands.
    Duties:
    Perform anesthesia monitoring during surgery
    Carry out dental cleanings and take radiographs
    Draw blood samples and run them in house
    Provide client education at discharge
    Keep the controlled drug logs accurate
    Requirements:
    At least 1 year in a small animal practice
    Comfortable using Cornerstone
    Fear Free training is a plus
    Experience with exotic animals preferred
    Work Location: In person
    Report job
    Hiring Lab
    Browse companies
- title: Supply Planner
  company: Brevard Foods
  salary: $78,000 - $96,000
  required: production schedules|safety stock|purchase orders|supplier scorecards|S&OP|SAP|Excel
  preferred: CPIM|Kinaxis
  noise: Español|English|Forklift Operator|Courage|Brevard
  years: 4
  text: |
    Skip to main content
    Brevard Foods Careers
    English
    Español
    Sign In
    Home
    Search for Jobs
    Supply Planner page is loaded
    Supply Planner
    Apply
    locations
    Omaha, NE
    time type
    Full time
    posted on
    Posted Yesterday
    job requisition id
    JR20931
    Job Description
    At Brevard Foods, we feed two million families.
    Your Impact
    • Build weekly production schedules for three plants
    • Set safety stock by item and site
    • Release purchase orders and expedite late ones
    • Publish supplier scorecards
    • Represent supply in the monthly S&OP meeting
    Your Experience
    • 4 years in planning or buying
    • Strong SAP and Excel skills
    • Live the Brevard values of Courage, Care and Candor
    Preferred Qualifications
    • CPIM
    • Kinaxis
    Compensation: $78,000 - $96,000
    Similar Jobs (4)
    Forklift Operator
    Follow Us
- title: Volunteer & Events Coordinator (Fixed Term)
  company: Northfield Food Bank
  salary: £27,500 per annum
  required: volunteer recruitment|rotas|fundraising events|risk assessments|donor database|newsletter
  preferred: Canva|driving licence
  noise: degree|owner|Northfield|pension|Slack
  years: null
  text: |
    ** CLOSING SOON **
    Volunteer & Events Coordinator (Fixed Term)
    Northfield Food Bank - Birmingham
    £27,500 per annum

    The job
    - Lead volunteer recruitment across four sites
    - Draw up rotas and fill gaps at short notice
    - Plan fundraising events from idea to clear-up
    - Complete risk assessments for each venue
    - Keep the donor database tidy
    - Write our monthly newsletter

    About you
    - You treat the place like an owner would
    - A degree isn't something we ask for

    Desirable
    - Canva
    - A driving licence

    We offer a 6% pension and 28 days of leave.
- title: Solutions Engineer, Mid-Market
  company: Snowflake
  salary: $140,000–$175,000
  required: product demos|proofs of concept|security questionnaires|discovery calls|SQL|Python|AWS
  preferred: dbt|pre-sales
  noise: Snowflake|Excel|Spark|equity|Integrity Always
  years: 5
  text: |
    Solutions Engineer, Mid-Market
    Snowflake · Chicago, IL

    In this role:
    * Deliver tailored product demos to technical buyers
    * Scope and run proofs of concept
    * Answer security questionnaires
    * Join discovery calls with account executives
    * Spark excitement about what Snowflake can do

    You have:
    * 5+ years in a customer-facing technical job
    * Fluency in at least one of these:
        * Python
        * Scala
    * SQL
    * Hands-on time with AWS
    * You excel at explaining hard things simply

    Bonus:
    * dbt
    * Pre-sales experience

    Our values
    Integrity Always. Get It Done.

    The base salary range is $140,000–$175,000, plus equity.
- title: School Counselor
  company: Juniper Ridge Academy
  salary: ''
  required: individual counseling|crisis intervention|504 plans|college applications|parent conferences|Naviance
  preferred: Spanish|restorative practices
  noise: teaching license|Juniper Ridge|tuition|students
  years: 2
  text: |
    Juniper Ridge Academy
    School Counselor
    Flagstaff, AZ

    Essential Functions
    1. Provides individual counseling to students in grades 9-12.
    2. Leads crisis intervention and follows up with families.
    3. Coordinates 504 plans with teachers.
    4. Guides seniors through college applications.
    5. Attends parent conferences as needed.

    Minimum Qualifications
    1. Master's degree in counseling.
    2. Two years of experience in a school.
    3. Working knowledge of Naviance.
    4. A teaching license will not be needed.

    Preferred Qualifications
    1. Spanish.
    2. Training in restorative practices.

    Staff children attend tuition free.
- title: Finance Graduate Programme
  company: Merrow Rail
  salary: £31,000
  required: management accounts|cash flow forecasts|business cases|Excel|2027
  preferred: Power BI
  noise: ACCA|Merrow|rail travel|accounting experience
  years: null
  text: |
    [2027 Intake] Finance Graduate Programme
    Merrow Rail | York
    Salary: £31,000

    You will
    - help to produce the management accounts
    - update cash flow forecasts
    - write business cases for new trains

    You need
    - to be graduating in 2027 with a 2:1
    - confidence with Excel
    - no accounting experience is necessary, as we pay for your ACCA exams

    It helps if you know Power BI.

    Perks
    - free rail travel
- title: Executive Housekeeper
  company: The Larchmont Hotel
  salary: $58k-$64k
  required: room inspections|linen inventory|staff schedules|guest complaints|deep cleaning|labor costs|HotSOS
  preferred: Haitian Creole|union
  noise: Larchmont|meals|Front Desk Agent|parking
  years: 5
  text: |
    Executive Housekeeper
    The Larchmont Hotel
    Savannah, GA • $58k-$64k

    Responsibilities include
    Daily room inspections
    Monthly linen inventory
    Preparing staff schedules
    Resolving guest complaints
    Planning seasonal deep cleaning
    Controlling labor costs

    Qualifications
    Five years of hotel housekeeping, two as a manager
    HotSOS or a similar system
    Haitian Creole a plus
    Union experience preferred

    Free meals and parking.
    People also viewed
    Front Desk Agent
- title: 采购专员（包材方向）
  company: 禾沐日化
  salary: 7-10K
  required: 供应商开发|询价|合同签订|交期|对账|成本分析|ERP
  preferred: 化妆品|1688
  noise: 陈先生|节日福利|招聘者|仓库主管|餐补|英语
  years: 2
  text: |
    首页 职位 公司 校园 APP
    登录/注册
    招聘中
    采购专员（包材方向） 7-10K
    广州 1-3年 大专
    感兴趣立即沟通
    节日福利 餐补
    公司基本信息
    禾沐日化
    未融资
    20-99人
    日化
    查看全部职位
    职位描述
    工作内容：
    1.负责包材供应商开发与评估，完成询价、议价及合同签订；
    2.跟踪订单交期，每月与供应商对账，定期输出成本分析；
    任职资格：
    1.两年以上采购经验，会操作ERP；
    2.对英语没有要求；
    3.有化妆品行业经验、熟悉1688者优先。
    陈先生
    本周活跃
    禾沐日化·招聘者
    看过该职位的人还看了
    仓库主管 6-8K
- title: 综合管理岗
  company: 江澜市城市建设投资集团有限公司
  salary: ''
  required: 公文写作|会议组织|档案管理|党建|中共党员|2027
  preferred: 学生干部|新闻宣传
  noise: 食堂|企业年金|带薪培训|校园招聘|工作经验
  years: null
  text: |
    【2027届校园招聘】
    综合管理岗
    江澜市城市建设投资集团有限公司
    一、岗位职责
    （一）承担公文写作、会议组织和档案管理等工作；
    （二）协助开展党建工作。
    二、任职条件
    （一）2027届全日制硕士研究生，中共党员；
    （二）不需要工作经验；
    （三）有学生干部经历或新闻宣传经验者优先。
    三、福利待遇
    企业年金、员工食堂、带薪培训。
- title: 客户成功经理
  company: 知舟云
  salary: 15k-22k
  required: 客户续约|产品培训|需求反馈|客户健康度|增购|SaaS|数据分析
  preferred: 教育行业|CRM
  noise: 知舟云|下午茶|期权|价值观|主人翁
  years: 3
  text: |
    客户成功经理
    知舟云 · 深圳 · 15k-22k

    职位诱惑：期权，下午茶
    你将负责：
    - 对客户续约负责，为新签客户提供产品培训，收集需求反馈并同步给产品团队
    - 监控客户健康度，挖掘增购机会
    我们希望你：
    - 3年以上SaaS客户服务经验，具备基本的数据分析能力
    - 认可知舟云的价值观，有主人翁意识
    加分项：
    - 了解教育行业，用过CRM
- title: 康复治疗师
  company: 安和康复医院
  salary: 6000-9000元/月
  required: 康复评估|治疗方案|运动疗法|治疗记录|家属宣教|康复治疗师资格证
  preferred: 儿童康复|言语治疗
  noise: 包住|五险|进修|安和
  years: 1
  text: |
    招聘：康复治疗师
    安和康复医院
    薪资待遇：6000-9000元/月，五险，包住，可外出进修
    岗位职责：对患者进行康复评估，制定个性化治疗方案，实施运动疗法，按时完成治疗记录，做好家属宣教。
    任职要求：持有康复治疗师资格证，1年以上临床经验，有儿童康复或言语治疗经验者优先。
