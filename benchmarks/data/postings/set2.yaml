# Fictional postings, model-written and model-labelled. The terms are samples, not complete lists.
- required: product strategy|roadmap|user research|SQL|experimentation|PRDs|marketplace|stakeholder management
  preferred: payments|Amplitude|MBA|pricing
  noise: travel credit|ERGs|venture capital|visa sponsorship|mental health
  years: 5
  text: |
    Senior Product Manager, Hosts
    Burrow connects travelers with cabins. Backed by leading venture capital firms, we've grown 3x since 2021.
    The Community You Will Join:
    The Hosts team builds tools for 80,000 owners.
    The Difference You Will Make:
    Set product strategy and the roadmap for listings
    Write PRDs grounded in user research
    Your Expertise:
    5+ years of product management, at least 2 of them in a marketplace
    You write your own SQL and have a rigorous approach to experimentation
    Excellent stakeholder management
    Experience in payments or pricing is highly valued
    MBA and Amplitude are pluses
    Our Commitment To Inclusion & Belonging:
    Our ERGs welcome everyone.
    How We'll Take Care of You:
    Annual travel credit and mental health support.
- required: vital signs|EKG|injections|phlebotomy|medical terminology|EMR|BLS|scheduling|HIPAA
  preferred: CMA|pediatrics|Spanish|athenahealth
  noise: tuition|scrubs|flu vaccine|nonprofit|cardiology
  years: 1
  text: |
    Medical Assistant
    Brookhollow Family Health - Fresno, CA 93710
    $21 - $25 an hour
    Full job description
    We are a nonprofit network with primary care, cardiology and dental sites.
    What You'll Do
    Room patients and take vital signs
    Perform EKG, injections and phlebotomy
    Help with scheduling; chart in the EMR under HIPAA
    What You'll Need
    Completion of an MA program
    One year of recent clinic work
    Medical terminology
    BLS through the American Heart Association
    What Will Make You Stand Out
    CMA
    Pediatrics
    Bilingual in Spanish
    athenahealth
    What We Provide
    Tuition help and free scrubs
    All staff must have a flu vaccine.
- required: Terraform|AWS|Kubernetes|Prometheus|Linux|networking|Go|Python|incident response|PostgreSQL
  preferred: Kafka|Rust|SOC 2|service mesh
  noise: fintech|co-working|offsites|take-home|system design
  years: 4
  text: |
    Site Reliability Engineer (EMEA)
    Hi, we're Ledgerly 👋 We're a fintech with 140 people in 19 countries.
    Some things you might work on
    • Move our PostgreSQL fleet to AWS with Terraform
    • Lead incident response
    You should apply if
    • You've run Kubernetes in production for four years or more
    • You can debug Linux and networking problems
    • You write Go or Python
    • Prometheus is an old friend
    We'll be extra happy if
    • You've operated Kafka or a service mesh
    • You've been through SOC 2
    • You like Rust
    What happens after you apply
    • A call with our recruiter
    • A take-home task, then a system design interview
    Being a Ledgerling
    • Co-working membership
    • Two offsites a year
    • 30 days of holiday
- required: accounts payable|three-way match|vendor statements|1099|ACH|Excel|data entry|month-end
  preferred: NetSuite|construction|lien waivers|Associate degree
  noise: staffing|weekly pay|Fortune|mobile app|online training
  years: 2
  text: |
    Accounts Payable Specialist
    Description
    Our client, a growing contractor, has an immediate need for an AP Specialist. Duties: full-cycle accounts payable, three-way match, reconciling vendor statements, ACH and check runs, 1099 filing and month-end support.
    Requirements
    - Min 2 yrs AP
    - Fast, accurate data entry
    - Intermediate Excel
    - Associate degree pref.
    - NetSuite highly desired
    - Construction and lien waivers exp. a huge plus
    Halvard is the world's first specialized staffing firm and one of Fortune's most admired companies. Contractors get weekly pay and free online training. Download our mobile app.
- required: P&L|scheduling|inventory|visual merchandising|coaching|hiring|loss prevention|POS|customer service
  preferred: apparel|Bachelor's degree|store opening
  noise: discount|adoption assistance|sustainability|denim|ladder
  years: 3
  text: |
    Store Manager
    Since 1962, Ridgeway has made denim with sustainability at heart.
    Key accountabilities
    Deliver the store's P&L
    Own hiring, coaching and scheduling for 25 associates
    Uphold visual merchandising, inventory and loss prevention standards
    Model customer service on the floor and at the POS
    Who we're looking for
    Three or more years leading a retail team, apparel strongly preferred
    Bachelor's degree optional
    A store opening under your belt would be fantastic
    Able to climb a ladder and lift 30 lbs
    Our people get 50% discount and adoption assistance.
- required: SolidWorks|GD&T|FEA|injection molding|DFM|prototyping|tolerance analysis|ISO 13485
  preferred: catheter|Minitab|Six Sigma|Master's
  noise: oncology|ITAR|on-site gym|tuition|surgeons
  years: 2
  text: |
    Mechanical Engineer II
    Work Flexibility: Onsite
    Surgeons in oncology centers rely on Calyx devices.
    What you will do
    Design parts in SolidWorks for injection molding, with DFM in mind
    Run FEA, tolerance analysis and prototyping
    What you need
    Required Qualifications:
    BSME and a minimum of 2 years of work experience
    GD&T per ASME Y14.5
    Work in an ISO 13485 environment
    Preferred Qualifications:
    Master's degree
    5 years of catheter design
    Minitab, Six Sigma
    Know someone at Calyx?
    Ask about our on-site gym and tuition program.
- required: KS2|QTS|lesson planning|behaviour management|national curriculum|assessment|phonics
  preferred: SEND|subject leadership|forest school
  noise: CPD|Ofsted|PPA|free parking|Teachers' Pension
  years: null
  text: |
    Class Teacher (Year 4)
    Salary: MPS 1-6
    The governors of Alder Lane, rated Good by Ofsted, wish to appoint a KS2 teacher. ECTs are welcome to apply.
    The successful candidate will:
    hold QTS
    show strong lesson planning and behaviour management
    know the national curriculum, phonics and the use of assessment
    It would be desirable to have:
    experience of SEND
    subject leadership or forest school training
    We can offer you:
    excellent CPD and extra PPA
    Teachers' Pension and free parking
- required: grant writing|donor relations|major gifts|Raiser's Edge|annual appeal|stewardship|prospect research|events
  preferred: CFRE|planned giving|capital campaign
  noise: food bank|403(b)|racial equity|cover letter|nutrition education
  years: 7
  text: |
    Director of Development
    Organization overview
    Tri-County Harvest is a food bank that also offers nutrition education. Racial equity guides our work.
    Position overview
    The Director leads major gifts, grant writing, the annual appeal and events, and oversees prospect research and stewardship.
    Candidate profile
    While no one candidate will have every quality, the Director will bring seven to ten years of progressive fundraising success, a gift for donor relations, and facility with Raiser's Edge. Exposure to planned giving or a capital campaign would be an asset. CFRE welcome.
    Compensation includes a 403(b). Send a cover letter to the search committee.
- required: Figma|design systems|prototyping|usability testing|interaction design|portfolio|accessibility|information architecture
  preferred: motion design|HTML|CSS|B2B
  noise: AI|dog-friendly|conference|insurance|Y Combinator
  years: 3
  text: |
    Product Designer @ Quillon
    TL;DR: AI for insurance brokers, Y Combinator alumni, 20 people.
    ## Responsibilities
    - Own interaction design and information architecture
    - Run usability testing
    ## Must-haves
    - 3y+ as a product designer, with a portfolio
    - Figma, prototyping, design systems
    - Care for accessibility
    ## Could-haves
    - Motion design
    - HTML/CSS
    - B2B
    ## Life here
    - Dog-friendly office
    - One conference a year
- required: Java|Spring Boot|MyBatis|MySQL|Redis|JVM|多线程|微服务|消息队列
  preferred: Elasticsearch|支付|Docker|开源
  noise: 人工智能|六险一金|健身房|独角兽|股票期权
  years: 3
  text: |
    Java开发工程师
    团队介绍：我们是人工智能领域的独角兽。
    你需要做什么
    1. 负责交易微服务的设计与开发
    我们需要你
    1. 3年+后端经验，Java基础扎实，理解JVM、多线程
    2. 熟悉Spring Boot、MyBatis、MySQL、Redis及消息队列
    如果你还有这些就更棒了
    1. 用过Elasticsearch、Docker
    2. 做过支付，或参与过开源
    在这里你可以
    1. 六险一金，股票期权
    2. 免费健身房
- required: 来料检验|ISO9001|8D|SPC|FMEA|卡尺|客诉|图纸
  preferred: IATF16949|内审员|汽车零部件|日语
  noise: 长白班|宿舍|工龄奖|日资|全勤奖
  years: 2
  text: |
    品质工程师（QE）
    经验：2年以上 学历：大专
    本公司为日资企业，长白班，提供宿舍，有全勤奖、工龄奖。
    一、工作职责
    1）处理客诉，回复8D报告；
    2）指导来料检验，维护ISO9001体系。
    二、任职资格
    1）看得懂图纸，会用卡尺等量具；
    2）掌握SPC、FMEA；
    3）有汽车零部件行业经验，熟悉IATF16949，持内审员证者优先；
    4）懂日语尤佳。
- required: 初中数学|教师资格证|备课|授课|家长沟通|学情分析|普通话
  preferred: 师范|竞赛|毕业班
  noise: 寒暑假|课时费|子女入学|岗前培训|校区
  years: null
  text: |
    初中数学老师
    启禾教育创办15年，在全市有12个校区。
    岗位职责：备课、授课，做好学情分析和家长沟通。
    任职要求：本科及以上，持有教师资格证，普通话标准，熟悉初中数学教材；接受应届生，师范类专业、带过毕业班或有竞赛获奖经历者优先，2年以上教龄者优先。
    我们提供：高课时费、带薪寒暑假、岗前培训、子女入学优惠。
