# Fictional people and employers. A bullet after "!" is model-labelled as weakly worded.
- person: Imogen Varga
  title: Registered Nurse
  employer: Harlow Vale Hospital
  bullets:
    - "!Responsible for giving medications to up to 6 patients on each shift"
    - "!Was involved in the training of new graduate nurses on Epic"
    - "!Helped with a falls project which made falls go down by 18%"
    - Completed wound care assessments for a 32-bed surgical ward
  skills: BLS, Epic, wound care, patient education, IV therapy
  role: Registered Nurse, Intensive Care
  needs: [Current BLS and ACLS certification, Experience with Epic or Cerner, Medication administration and wound care, Ventilator management]
- person: Tobias Achebe
  title: Staff Accountant
  employer: Pellam & Rowe
  bullets:
    - "!Duties included doing the bank reconciliations for 14 accounts every month"
    - "!Worked on the month-end close and got it down from 9 days to 6"
    - "!Assisted with the preparation of schedules that were needed by the external auditors"
    - Processed AP invoices in QuickBooks for 120 vendors
  skills: Word, Excel, QuickBooks, GAAP, payroll
  role: Senior Accountant
  needs: [Month-end close and account reconciliation, Accounts payable, Advanced Excel, NetSuite, CPA licence]
- person: Priya Lindqvist
  title: Year 4 Teacher
  employer: Fernbrook Primary School
  bullets:
    - "!I was in charge of planning lessons for a class of 28 pupils"
    - "!Took part in meetings with parents in order to discuss progress"
    - "!Was tasked with running an after-school reading club that 15 children attended"
    - Raised the share of pupils at reading age from 61% to 78%
  skills: Google Classroom, lesson planning, phonics, first aid
  role: Primary Teacher
  needs: [Lesson planning, Classroom management, Differentiated instruction, Experience with Google Classroom]
- person: Mateo Brandvold
  title: Warehouse Associate
  employer: Kestrel Distribution
  bullets:
    - "!My job was to pick and pack around 200 orders a day"
    - "!Responsible for the operation of a forklift in the loading bay"
    - "!Helped out with cycle counts on a weekly basis"
    - Kept a record of 3 years with no safety incidents
  skills: RF scanners, forklift, inventory control
  role: Warehouse Team Lead
  needs: [Forklift operation, Inventory control and cycle counting, SAP, OSHA 30]
- person: Noor Castellanos
  title: Marketing Coordinator
  employer: Juniper Outdoor
  bullets:
    - "!Worked on email campaigns in Mailchimp that went out to 40,000 subscribers"
    - "!Was responsible for posting content on Instagram, and followers went up by 35%"
    - "!Utilized Google Analytics in order to make monthly reports for the sales team"
    - Planned the office summer picnic
  skills: Canva, Mailchimp, Google Analytics, SEO, copywriting
  role: Digital Marketing Specialist
  needs: [Email marketing, Google Analytics, SEO, HubSpot, Paid social advertising]
- person: Declan Moriyama
  title: Apprentice Electrician
  employer: Brightwire Contracting
  bullets:
    - "!Assisted in the installation of conduit and wiring in 12 apartment buildings"
    - "!Did troubleshooting of lighting circuits under the supervision of a journeyman"
    - "!Was responsible for reading blueprints and ordering materials"
  skills: conduit bending, blueprint reading, multimeters
  role: Electrician
  needs: [Blueprint reading, Troubleshooting, Knowledge of the National Electrical Code, PLC programming]
- person: Amara Szabo
  title: Customer Service Representative
  employer: Tern Mobile
  bullets:
    - "!Responsible for answering about 60 calls a day from customers who had billing problems"
    - "!Had to log all of the tickets in Zendesk"
    - "!Was part of a team that brought the average wait time down from 7 minutes to 4"
    - Held a 94% satisfaction score for two years
  skills: Zendesk, Spanish, typing, conflict resolution
  role: Customer Success Associate
  needs: [Customer service experience, Zendesk or Freshdesk, Salesforce, Customer onboarding]
- person: Felix Oyelaran
  title: Data Analyst
  employer: Marrow Health Insurance
  bullets:
    - "!Worked on building dashboards in PowerBI that are used by 30 managers"
    - "!Was involved in cleaning claims data with Python and pandas"
    - "!Tasked with writing SQL queries for the purpose of finding duplicate payments, which recovered $210K"
    - Presented quarterly findings to the finance director
  skills: Excel, R, SQL, Python, PowerBI
  role: Senior Data Analyst
  needs: [Strong SQL, Power BI or Tableau, Python, dbt, A/B testing]
- person: Wren Abernathy
  title: Paralegal
  employer: Stroud Legal Group
  bullets:
    - "!Responsible for the drafting of pleadings and motions for review by 3 attorneys"
    - "!Helped with discovery in a case that had more than 20,000 documents"
    - "!Performed legal research using Westlaw on a regular basis"
  skills: Westlaw, Clio, e-filing, legal research
  role: Litigation Paralegal
  needs: [Legal research, Westlaw or LexisNexis, Relativity, Trial preparation]
- person: Ravi Thornquist
  title: Line Cook
  employer: The Copper Heron
  bullets:
    - "!In charge of the grill station during services of up to 180 covers"
    - "!Was responsable for checking food temperatures and filling in HACCP logs"
    - "!Helped the sous chef with making a new autumn menu"
  skills: food safety, butchery, stock rotation
  role: Sous Chef
  needs: [HACCP, Menu development, Food costing, ServSafe certification]
- person: Elsa Nakagawa
  title: HR Assistant
  employer: Coldwater Plastics
  bullets:
    - "!Duties included scheduling interviews for around 25 openings per year"
    - "!Was involved with onboarding of new hires and entering them into Workday"
    - "!Participated in the updating of the employee handbook"
    - Answered benefits questions from 340 employees
  skills: Workday, Excel, onboarding, recruiting
  role: HR Generalist
  needs: [Onboarding, Workday, Employee relations, Benefits administration, SHRM-CP]
- person: Jonas Whitlock
  title: Sales Representative
  employer: Alderfield Office Supply
  bullets:
    - "!Responsible for making 50 cold calls a day to small businesses"
    - "!Was able to successfully reach 112% of quota in 2023"
    - "!Worked on keeping the pipeline up to date in SFDC"
  skills: prospecting, negotiation, SFDC
  role: Account Executive
  needs: [Cold calling and prospecting, Salesforce, SaaS sales, Contract negotiation]
- person: Keira Dumont
  title: Research Intern
  employer: Lakemont University
  bullets:
    - "!I helped a PhD student with running PCR on 300 soil samples"
    - "!Was responsible for the entry of results into a shared spreadsheet"
    - "!Made a poster that was presented at the undergraduate research day"
  skills: PCR, pipetting, R, Excel
  role: Laboratory Technician
  needs: [PCR, Cell culture, Data entry, Good Laboratory Practice]
- person: Hugo Menendez-Pratt
  title: Mechanical Engineer
  employer: Ostrander Pumps
  bullets:
    - "!Worked on designing a pump housing in Solidworks which resulted in a weight reduction of 12%"
    - "!Was a member of a team that carried out FEA on 8 impeller designs"
    - "!Responsible for the creation of drawings with GD&T for suppliers"
  skills: MATLAB, AutoCAD, Solidworks, FEA
  role: Design Engineer
  needs: [SolidWorks, Finite element analysis, GD&T, Design for manufacturing, ANSYS]
- person: Sunniva Adeyemi
  title: Office Administrator
  employer: Greywell Architects
  bullets:
    - "!Was responsible for managing the calendars of 4 partners"
    - "!Tasks included booking travel and also processing expense reports"
    - "!Worked on changing to a new stationery supplier, which saved about $3,000 a year"
    - Watered the plants in reception
  skills: Outlook, Excel, minute taking, calendar management
  role: Executive Assistant
  needs: [Calendar management, Travel arrangements, Expense reports, Concur]
- person: 林若溪
  title: 后端开发工程师
  employer: 青禾科技有限公司
  bullets:
    - "!主要负责使用Java和SpringBoot进行订单服务的开发工作"
    - "!参与了把服务部署到k8s上的相关工作"
    - "!对慢查询进行了优化，使得接口耗时从800毫秒下降到了200毫秒"
  skills: PHP、Git、Java、MySQL、Redis
  role: 高级Java开发工程师
  needs: [熟练掌握Java和Spring Boot, 熟悉MySQL和Redis, 有Kubernetes使用经验, 熟悉Kafka]
- person: 周明澜
  title: 会计
  employer: 远帆贸易有限公司
  bullets:
    - "!本人主要负责每月12个银行账户的对账工作"
    - "!协助主管进行了年度审计资料的准备"
    - 使用金蝶完成每月约600张凭证的录入
  skills: Word、Excel、金蝶、纳税申报
  role: 总账会计
  needs: [熟悉金蝶或用友, 熟悉纳税申报, 有合并报表经验, 持有中级会计师证书]
- person: 许安然
  title: 护士
  employer: 临川市仁和医院
  bullets:
    - "!主要负责对30张床位的病区患者进行日常护理的工作"
    - "!我参与了对8名实习护士的带教工作"
    - 完成静脉输液每日约40人次
  skills: 静脉输液、心肺复苏、健康宣教
  role: 重症监护室护士
  needs: [持有护士执业证书, 熟练掌握静脉输液, 熟悉呼吸机操作, 有重症护理经验]
- person: 沈知远
  title: 新媒体运营
  employer: 拾光文化传媒有限公司
  bullets:
    - "!负责了公众号的日常运营工作，粉丝从2万增长到了5万"
    - "!通过使用Excel的方式对活动数据进行了分析"
    - "!帮忙做了3场直播活动的策划"
  skills: Photoshop、文案撰写、数据分析、Excel
  role: 内容运营专员
  needs: [有公众号运营经验, 具备数据分析能力, 熟悉短视频剪辑, 熟悉SEO]
- person: 贺清和
  title: 采购专员
  employer: 恒岳机械有限公司
  bullets:
    - "!工作内容包括与25家供应商进行价格的谈判"
    - "!成功地将采购成本降低了8%"
    - 在SAP中处理每月约300张采购订单
  skills: Excel、SAP、供应商管理
  role: 采购主管
  needs: [熟悉供应商管理, 熟练使用SAP, 有招投标经验, 具备成本控制能力]
