# What fills the slots of the example requests when the reading models learn them. Topics vary, so that none counts.
en:
  item: >-
    the forklift bullet | the one about the bake sale | the line on payroll | the newsletter thing | that part about training interns | the warehouse stuff
    | the bit where I fixed the printers | the Kubernetes one | the wound care line | my point about cold calling | the thing with the supplier audit
    | the sentence about answering phones | the charity run | that migration bullet | the one where I saved money on shipping | the inventory counts
    | the softball team | the part where I dealt with angry customers | the budget one | the trade show item | that survey thing | the night shift scheduling
    | the one with the wiring diagrams | ordering lunches | the website redesign | the dog walking | the long one about the new filing system | the reports bullet
  job: my oldest job | the cashier job | my current role | the internship | my last position | the restaurant gig | my time at Norvell | the job at the bank | my earliest role
  firm: Norvell | the clinic | Tarn Logistics | my current job | the agency | the law firm | Oakby College | my last company | the factory
  section: the education section | my hobbies | the skills section | the summary | the volunteering part | certifications | the projects section | the list of skills | references
  skill: Tableau | quickbooks | Python | phlebotomy | AutoCAD | jira | French | SAP | google analytics | welding | Terraform | Photoshop | Cerner | six sigma | HubSpot | pivot tables
  term: >-
    stakeholder management | root cause analysis | change management | triage | lead generation | vendor management | quality assurance | incident response
    | curriculum design | process improvement | coaching | risk assessment | preventive maintenance | market research | cost control
  title: >-
    Senior Data Analyst | operations manager | Registered Nurse | Product Designer | site reliability engineer | Marketing Lead | HR Generalist | project coordinator
    | Maintenance Supervisor | Financial Controller | aspiring UX researcher
  fact: >-
    managed a budget of $3M | trained 8 new hires | led a team of five | won the regional sales award | cut waste by 20% | organized 6 blood drives | built the booking system
    | ran the weekly safety meeting | handled 90 calls a day | wrote the staff handbook | negotiated 15 supplier contracts | coached 3 apprentices | automated the monthly report
  theme: leadership | data analysis | customer service | technical | teaching | project management | sales | safety | people management | research | automation | strategy and budgeting
  wish: >-
    I'm switching to product management | I have led teams and love mentoring | my ten years in logistics | I want to move into data work | patient safety and teaching
    | I am bilingual and good with clients | cloud infrastructure and reliability | I build reports that managers rely on
  n: 3 | 12 | 40% | 250 | $5M | 18 | 65 | 7 | 1,400 | 92% | 30
  noun: clients | bananas | stores | patients | tickets | admin | trucks | volunteers | invoices | cats
  place: Austin, TX | Leeds | Toronto | San Diego | Berlin | Atlanta
  name: Sam Ortega | Priya Nair | Jo Whitcombe
  before: "hey | ok so | can you | pls | hmm, | actually | could you please | um | honestly | also"
  after: "please | thanks | pls | lol | if you can | ok? | tbh | for me"
zh:
  item: >-
    叉车那条 | 义卖那句 | 讲工资核算的那一条 | 公众号那个 | 带实习生那段话 | 仓库盘点 | 修打印机的事 | 数据库迁移那条 | 伤口护理那句 | 电话销售那一项 | 供应商审核那条
    | 接电话那个 | 篮球赛 | 处理客户投诉的那句 | 预算那条 | 展会的内容 | 写周报那行 | 排夜班那条 | 订餐 | 官网改版那个 | 省运费那句话
  job: 第一份工作 | 收银那份工作 | 现在这份工作 | 那段实习 | 上一家公司 | 餐厅的兼职 | 最早那段经历
  firm: 诺维 | 诊所 | 腾安物流 | 现在的公司 | 上家 | 律所 | 工厂 | 社团
  section: 教育背景 | 兴趣爱好 | 技能那一栏 | 个人简介 | 志愿经历部分 | 证书板块 | 项目经历
  skill: Tableau | 用友 | Python | 静脉穿刺 | CAD | 日语 | SAP | 电焊 | PS | 飞书 | 数据透视表 | SPSS | 初级会计
  term: 供应商管理 | 根因分析 | 流程优化 | 客户开发 | 质量控制 | 应急响应 | 课程设计 | 风险评估 | 市场调研 | 成本控制 | 跨部门协作
  title: 高级数据分析师 | 运营经理 | 主管护师 | 交互设计师 | Java开发工程师 | 市场总监 | 招聘专员 | 财务主管
  fact: 管理过300万的预算 | 培训过8名新员工 | 带过5个人的团队 | 拿过区域销售冠军 | 把损耗降低了20% | 办过6次献血活动 | 搭建了预约系统 | 写过员工手册 | 谈下15家供应商 | 负责每周安全例会
  theme: 领导力 | 数据分析 | 客户服务 | 技术 | 教学 | 项目管理 | 销售 | 沟通协调 | 研究
  wish: 我想转做数据分析 | 我带过团队，擅长培养新人 | 十年物流经验 | 患者安全和带教 | 我英语好，能对接海外客户 | 我正在往管理岗发展
  n: 3 | 12 | 40% | 250 | 500万 | 18 | 65 | 7 | 1400
  noun: 客户 | 香蕉 | 门店 | 患者 | 工单 | 行政 | 志愿者 | 发票
  place: 深圳 | 成都 | 上海浦东 | 南京 | 北京
  name: 林思远 | 周敏 | 欧阳可
  before: "帮我 | 麻烦 | 那个， | 嗯， | 请 | 能不能 | 我觉得"
  after: "吧 | 谢谢 | 呗 | 好吗 | 哈 | 啊"
