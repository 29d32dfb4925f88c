# Fictional and model-written. Each bullet is followed by the wording that each user wants: empty keeps it as it is.
# The `later` bullets join the base resume before the seventh posting.
en:
  users: [cuts it short, plain words, keeps own words]
  title: Office Coordinator
  employer: Alder Row Clinics
  skills: [Excel, Outlook, QuickBooks]
  bullets:
    - - Responsible for successfully booking appointments for 9 clinicians across 3 sites
      - Booked appointments for 9 clinicians at 3 sites
      - Booked appointments for 9 doctors across 3 sites
    - - Utilized Excel to compare supplier prices and lowered supply spending by 12%
      - Cut supply spending 12% by comparing prices in Excel
      - Used Excel to compare supplier prices and lowered supply spending by 12%
    - - Answered about 60 calls a day from clients and calmed those who were upset about bills
      - Answered 60 patient calls a day, billing disputes included
      - Answered about 60 calls a day from patients and calmed those who were upset about bills
    - - Showed 5 new receptionists how the front desk works during their first month
      - Trained 5 new receptionists
      - ""
    - - Successfully matched 200 invoices a month against orders and chased late payments from clients
      - Matched 200 invoices a month; chased late payments
      - Matched 200 invoices a month against orders and chased late payments from patients
    - - Spearheaded the move of 4,000 paper charts into the new records system
      - Moved 4,000 paper charts into the new records system
      - Led the move of 4,000 paper charts into the new records system
  later:
    - - Successfully arranged a flu clinic for 300 clients
      - Arranged a flu clinic for 300 patients
      - Arranged a flu clinic for 300 patients
    - - Sent weekly reminders to clients, reducing missed visits by 15%
      - Cut missed visits 15% with weekly reminders
      - Sent weekly reminders to patients, reducing missed visits by 15%
  postings:
    Medical Secretary: [Experience with appointment scheduling, Experience with medical records, Knowledge of Epic]
    Purchasing Assistant: [Experience with cost control, Experience with vendor management, Advanced Excel]
    Customer Service Lead: [Experience with complaint handling, Experience with staff training, Knowledge of Zendesk]
    Accounts Clerk: [Experience with invoice reconciliation, Experience with collections, Knowledge of QuickBooks]
    Office Manager: [Experience with onboarding, Experience with calendar management, Experience with budgeting]
    Records Officer: [Experience with data migration, Experience with document control, Knowledge of SharePoint]
    Patient Services Coordinator: [Experience with patient communication, Experience with event planning]
    Billing Specialist: [Experience with accounts receivable, Experience with dispute resolution, Advanced Excel]
    Operations Assistant: [Experience with procurement, Experience with process improvement, Knowledge of SAP]
    Front Desk Supervisor: [Experience with coaching, Experience with scheduling, Knowledge of Outlook]
zh:
  users: [cuts it short, plain words, keeps own words]
  title: 运营专员
  employer: 青禾生活
  skills: [Excel, SQL, 剪映]
  bullets:
    - - 主要负责搭建会员积分体系，覆盖12家门店，使复购率提升了8%
      - 搭建12家门店会员积分体系，复购率提升8%
      - 搭建会员积分体系，覆盖12家门店，使复购率提升了8%
    - - 负责策划每月2场线上促销，单场最高销售额35万元
      - 每月策划2场线上促销，单场最高35万元
      - 策划每月2场线上促销，单场最高销售额35万元
    - - 编写导购话术手册，赋能40名一线导购
      - 编写话术手册，供40名导购使用
      - 编写导购话术手册，支持40名一线导购
    - - 每周用SQL拉取订单数据，找出流失最多的环节并向店长汇报
      - 每周用SQL分析订单，定位流失环节
      - ""
    - - 负责维护6个顾客微信群，每天解答问题并处理退换货
      - 维护6个顾客群，处理咨询与退换货
      - 维护6个顾客微信群，每天解答问题并处理退换货
    - - 走访30位老顾客了解需求，赋能选品团队调整货架
      - 走访30位老顾客，推动货架调整
      - 走访30位老顾客了解需求，支持选品团队调整货架
  later:
    - - 负责撰写公众号推文，累计阅读量20万
      - 撰写公众号推文，累计阅读20万
      - 撰写公众号推文，累计阅读量20万
    - - 整理门店陈列标准，赋能3家新店开业
      - 整理陈列标准，用于3家新店
      - 整理门店陈列标准，支持3家新店开业
  postings:
    用户运营: [有会员运营经验, 有用户留存经验, 熟练使用Excel]
    活动运营: [有活动策划经验, 有预算管理经验, 熟练使用Photoshop]
    培训专员: [有销售培训经验, 有课程开发经验, 熟练使用PPT]
    数据运营: [有数据分析经验, 有漏斗分析经验, 熟练使用SQL]
    社群运营: [有社群运营经验, 有售后服务经验, 熟悉企业微信]
    产品助理: [有用户调研经验, 有需求分析经验, 熟练使用Axure]
    新媒体运营: [有内容运营经验, 有文案写作经验, 熟练使用剪映]
    门店督导: [有门店管理经验, 有商品陈列经验, 熟练使用Excel]
    电商运营: [有促销管理经验, 有选品经验, 熟悉天猫后台]
    客户成功专员: [有客户维护经验, 有投诉处理经验, 熟悉CRM系统]
