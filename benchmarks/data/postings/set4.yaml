# Fictional postings, model-written and model-labelled. The terms are samples, not complete lists.
- required: React|TypeScript|Next.js|GraphQL|Jest|CSS|web performance|accessibility
  preferred: React Native|Node.js|e-commerce|Storybook
  noise: furniture|interior design|401k|sabbatical|augmented reality
  years: 4
  text: |
    Frontend Engineer
    New York, NY
    Our Story
    Haven & Hearth sells furniture online, with interior design help and augmented reality previews.
    About the Team
    The Storefront team owns everything shoppers see.
    What You'll Achieve
    Ship features in React, TypeScript and Next.js
    Raise the bar on web performance and accessibility
    Skills You'll Need to Bring
    At least 4 years building production web apps
    Deep CSS knowledge
    You've consumed GraphQL APIs and test with Jest
    Nice to Haves
    React Native or Node.js
    You've maintained a Storybook
    E-commerce
    We hire talented people from many backgrounds. If you don't meet every requirement, apply anyway. We offer a 401k and a sabbatical.
- required: RN|ACLS|BLS|critical care|ventilators|titration|patient education|charting
  preferred: CCRN|BSN|CRRT|Epic
  noise: Magnet|sign-on bonus|childcare|trauma center|research
  years: 2
  text: |
    RN - Medical ICU - Nights
    $15,000 sign-on bonus!
    Introduction
    Do you want to join a Magnet hospital and Level I trauma center known for research?
    Benefits
    On-site childcare and more.
    Job Summary and Qualifications
    The RN gives critical care, manages ventilators and titration of drips, and provides patient education and charting.
    What qualifications you will need:
    Current RN license in Texas
    ACLS and BLS must be obtained within 30 days of hire
    Minimum two years acute care
    BSN preferred; must be earned within 3 years of hire
    CCRN, CRRT and Epic experience preferred
- required: tax returns|1120|1065|tax planning|CPA|research|review|client relationships
  preferred: Master's|CCH Axcess|international tax|real estate
  noise: audit|wealth management|summer Fridays|CPE|consulting
  years: 5
  text: |
    Tax Manager
    Baird Nolan is a top-50 firm offering audit, consulting and wealth management.
    How you will contribute:
    - Review 1120 and 1065 tax returns
    - Lead tax planning and research, and grow client relationships
    Successful candidates will have:
    - Bachelor's in accounting (Master's in Taxation desirable)
    - Active CPA
    - Five (5)+ years in public accounting; 2+ supervising
    Preferred but not required:
    - International tax
    - Real estate clients
    - CCH Axcess
    Why us?
    - Summer Fridays and paid CPE
- required: forklift|RF scanner|picking|packing|shipping|receiving|cycle counts|basic math
  preferred: WMS|reach truck|cold storage
  noise: weekly pay|pet food|advancement|steel toe|tuition
  years: null
  text: |
    Warehouse Associate
    Starting at $19.50. Weekly pay. No experience necessary!
    Join the company that has shipped pet food for 40 years.
    On a typical shift you'll be:
    Picking and packing orders with an RF scanner
    Helping in shipping and receiving
    Doing cycle counts
    All you need is:
    Basic math
    Willingness to drive a forklift
    It helps if you've got:
    6 months on a reach truck
    Time in cold storage or with a WMS
    You get:
    Advancement, tuition, and steel toe boots
- required: SIEM|Splunk|incident response|EDR|phishing|TCP/IP|log analysis|MITRE ATT&CK|Security+
  preferred: GCIH|Python|cloud security|malware analysis
  noise: banking|mortgage|paid holidays|FDIC|wellbeing
  years: 3
  text: |
    Job Title: SOC Analyst II
    Department: Information Security
    FLSA Status: Exempt
    First Corland provides banking and mortgage services. Member FDIC.
    PRIMARY PURPOSE
    Monitors the SIEM (Splunk) and EDR, triages phishing, and performs incident response.
    KNOWLEDGE, SKILLS AND ABILITIES
    1. TCP/IP and log analysis
    2. MITRE ATT&CK
    3. Python scripting is desirable
    EDUCATION AND EXPERIENCE
    Bachelor's degree or equivalent experience. Three to five years' security operations. Security+ required; GCIH preferred.
    ADDITIONAL DESIRED QUALIFICATIONS
    Cloud security, malware analysis
    We have 11 paid holidays and a wellbeing program.
- required: demand planning|forecasting|S&OP|SAP|Excel|inventory optimization|root cause analysis|Power BI
  preferred: APICS|CPG|SQL|Dutch
  noise: chocolate|cocoa|bike lease|holiday allowance|fair trade
  years: 3
  text: |
    Demand Planner (m/f/d)
    We make fair trade chocolate and want to change the cocoa industry.
    Your mission
    You are in charge of demand planning and forecasting for Benelux. You drive the monthly S&OP and work on inventory optimization.
    Your ingredients
    You bring around 3 years of relevant working experience.
    You are at home in SAP, Excel and Power BI; SQL is a nice extra.
    Root cause analysis comes naturally.
    Ideally, you come from CPG and hold an APICS certificate.
    Dutch is a plus.
    Our ingredients
    8% holiday allowance.
    A bike lease.
    All the chocolate you can eat.
- required: HRIS|employee relations|FMLA|benefits administration|onboarding|payroll|investigations|employment law
  preferred: SHRM-CP|ADP|union|Spanish
  noise: packaging|recycling|life insurance|EAP|paid vacation
  years: 3
  text: |
    HR Generalist
    Corvane is a leader in packaging and recycling.
    The Job:
    * Handle employee relations and investigations
    * Run onboarding, benefits administration and FMLA
    * Back up payroll
    The Person:
    * 3 - 5 years HR experience
    * Working knowledge of employment law
    * HRIS experience required, ADP preferred
    * SHRM-CP, union environment, and Spanish are all considered assets
    The Package:
    * Life insurance, EAP, paid vacation
- required: EPA|heat pumps|furnaces|troubleshooting|refrigerant|brazing|driver's license|wiring diagrams
  preferred: NATE|ServiceTitan|mini-splits|sales
  noise: take-home truck|plumbing|spiffs|tool account|BBQs
  years: 2
  text: |
    HVAC Service Technician
    Tired of being just a number? We've done plumbing and heating in Boise for 35 years.
    What's in it for me?
    Take-home truck, spiffs, tool account, monthly BBQs
    What will I do?
    Troubleshooting on furnaces and heat pumps
    Refrigerant charging and brazing
    Do I have what it takes?
    2+ years in residential service
    EPA certification and a driver's license
    Can read wiring diagrams
    NATE is a big plus!
    Extra consideration for ServiceTitan, mini-splits or sales ability
- required: C++|Linux|ROS|SLAM|路径规划|传感器融合|数据结构
  preferred: CUDA|自动驾驶|论文|博士
  noise: 物流机器人|B轮|期权|人才公寓|三餐
  years: 2
  text: |
    算法工程师（导航方向）
    公司已完成B轮融资，专注物流机器人。
    【工作内容】
    1. 研发SLAM、路径规划与传感器融合算法
    【基本要求】
    1. 硕士及以上，博士优先，2年以上相关经验
    2. 精通C++，熟悉Linux、ROS，数据结构扎实
    【加分项】
    1. 有自动驾驶经验
    2. 发表过论文，了解CUDA
    【你将得到】
    期权、人才公寓、免费三餐
- required: 合同审核|法律咨询|诉讼|合规|法律职业资格|公司法|知识产权
  preferred: 律所|涉外|英语
  noise: 医疗器械|绩效奖金|通讯补贴|集团|定期体检
  years: 3
  text: |
    法务专员
    岗位职责
    1、合同审核，提供日常法律咨询；
    2、处理诉讼及知识产权事务，推进合规建设。
    岗位要求
    1、法学本科，通过法律职业资格考试；
    2、三年左右法务工作经验，律所背景更佳；
    3、熟悉公司法；
    4、英语流利，能处理涉外业务者优先。
    集团主营医疗器械，提供绩效奖金、通讯补贴和定期体检。
