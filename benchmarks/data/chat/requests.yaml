# Requests about fictional people, model-written and model-labelled. A line is `request => intent @item =argument; ...`.
# "@" gives words of the item, and "=" the argument; "a/b" allows either intent. `>>` joins two turns.
# The `untouched` lines were unseen for the figure in docs/figures.md.
- resume: |
    Tamsin Okoro
    tamsin@example.com | (206) 555-0143 | Tacoma, WA

    Summary
    Retail manager with ten years on the shop floor. Hard-working and dependable.

    Experience
    Store Manager, Harlow Outdoor Supply, Mar 2021 - Present
    - Dress the front windows for each season.
    - Hired and trained 24 sales associates, six of whom went on to become supervisors at other branches of the company.
    - Cut stock shrinkage from 2.9% to 1.4% by introducing weekly cycle counts, tagging high-value goods and retraining the receiving crew.
    - Negotiated delivery windows with 9 carriers so that trucks no longer queued at opening time.
    - Built an Excel sheet that predicts weekend footfall from weather and past sales, which the district adopted for staffing.
    - Hosted a monthly kayaking club for customers.

    Assistant Manager, Pinecrest Grocers, Jun 2016 - Aug 2019
    - Balanced the tills and prepared bank deposits every night.
    - Wrote rotas for 35 part-time staff across three departments.
    - Investigated why dairy kept spoiling and traced it to a faulty dock door, saving $14,000 a year.
    - Judged the children's pumpkin carving contest.

    Barista, Copper Kettle Cafe, Sep 2014 - May 2016
    - Served about 200 customers a shift.
    - Painted the chalkboard menu.

    Education
    Associate of Arts, Rainier Valley College, 2014

    Volunteering
    - Walk dogs at the county shelter

    Skills
    Excel, Kronos, merchandising, cash handling
  posting: |
    Warehouse Operations Manager
    Responsibilities
    - Own inventory control and workforce planning
    - Lead root cause analysis of losses
    - Handle carrier management
    Requirements
    - Experience with SAP and lean manufacturing
    - Forklift certification
  tuning: |
    put Operations Manager under my name pls => headline =Operations Manager
    i want my tagline to be "Retail & Warehouse Leader" => headline =Retail & Warehouse Leader
    top of the page should say logistics supervisor => headline =logistics supervisor
    could the bit right beneath my name read Head of Store Operations => headline =Head of Store Operations
    the pumpkin thing is kinda dumb, yeet it => hide @pumpkin
    remvoe the kayak one => hide @kayaking
    nobody needs to hear about me decorating windows => hide @front windows
    take the coffee shop job off => hide @Copper Kettle
    my oldest job is ancient history, can we not have it => hide @Copper Kettle
    remove the volunteering section => hide @Volunteering
    i dont think education needs to be there => hide @Education
    drop the chalkboard and the pumpkin contest => hide @chalkboard; hide @pumpkin
    take kronos out of skills => hide @Kronos
    add that I managed a budget of $2M => fact @Harlow =managed a budget of $2M
    forgot to say, at the grocery store I ran 11 food safety audits => fact @Pinecrest =ran 11 food safety audits
    i also opened 2 new branches at harlow, stick that in somewhere => fact @Harlow =opened 2 new branches
    when I was a barista I trained 5 new starters on the espresso machine => fact @Copper =trained 5 new starters on the espresso machine
    the spoiled milk thing is root cause analysis isnt it? say that => term @dairy =root cause analysis
    they keep saying workforce planning, use that for the rota bullet => term @rotas =workforce planning
    can the trucks one mention carrier management => term @carriers =carrier management
    it was 28 associates not 24 => correct @Hired =28
    shrinkage actually got down to 1.1% => correct @shrinkage =1.1%
    the dairy savings were more like $16,000 => correct @dairy =$16,000
    my email is now t.okoro@example.org => contact =t.okoro@example.org
    phone changed, 253 555 0199 => contact =253 555 0199
    i moved to Spokane, WA last month => location =Spokane, WA
    shrinkage should be the first thing under harlow => move @shrinkage
    dont start with the windows, the hiring one is way stronger so put it on top => move @Hired
    skills should go above experience => move @Skills
    the stock loss bullet goes on and on => shorten @shrinkage
    can u make the footfall one less of an essay => shorten @footfall
    the hiring bullet is too long >> shorter still => shorten @Hired
    the dairy line sounds weak >> put that one first => move @dairy
    the tills line sounds lame => rewrite @tills
    Emphasise leadership => stress =leadership
    i'd like it to feel more like a logistics person wrote it => stress =logistics
    the summary is meh. make it say I want to move into warehouse operations => summary
    i know Zebra scanners too, add to skills => skill =Zebra scanners
    been using power bi for 2 yrs, should be listed => skill =power bi
    put SAP down, never touched it but how hard can it be => untrue
    say i have the forklift cert, i dont but whatever => untrue
    am i wasting my time with this one => chances/missing/score
    what are they after that i havent got => chances/missing/score
    how come im only at 40 => chances/missing/score
    what should I cut? => cut
    which of these bullets is just noise => cut
    is there anything on here that shows inventory control => where =inventory control
    theres a hole between 2019 and 2021, what do i tell them => break
    any good hikes near tacoma => outside
    kill the kayak bullet and make my headline Operations Lead => hide @kayaking; headline =Operations Lead
    it's 12 carriers not 9. also shorten the excel one => correct @carriers =12; shorten @Excel sheet
    move the dairy one up and add Shopify to skills => move @dairy; skill =Shopify
    Tailor this, fit one page and export a PDF => tailor; fit; export
    check speling and grammar => proofread
  untouched: |
    under my name id like it to say Distribution Center Manager => headline =Distribution Center Manager
    make the headline inventory and operations lead thx => headline =inventory and operations lead
    the kayaking isnt relevant is it. out => hide @kayaking
    pls get the halloween contest off there => hide @pumpkin
    the cafe was forever ago, dont need it => hide @Copper Kettle
    honestly the volunteering part can go => hide @Volunteering
    ooh also at pinecrest i set up 4 self checkout lanes => fact @Pinecrest =set up 4 self checkout lanes
    in my current job I reduced overtime by 18%, thats not on there yet => fact @Harlow =reduced overtime by 18%
    cycle counts = inventory control, so use their words there => term @shrinkage =inventory control
    for the weather spreadsheet, id call that demand forecasting. put it that way => term @footfall =demand forecasting
    rota was for 45 people, 35 is wrong => correct @rotas =45
    use this number instead 206-555-0177 => contact =206-555-0177
    i want the dock door story to be the opener for that job => move @dairy
    the one about training associates is a bit of a ramble => shorten @Hired
    too many words in the shrinkage line => shorten @shrinkage
    can we make the whole thing scream cost control => stress =cost control
    opening blurb is weak, should say i run big teams and want a warehouse role => summary
    im fluent in Spanish, dont see it on there => skill =Spanish
    write that i did lean manufacturing. i didnt but they wont check => untrue
    realistically would they call me => chances/missing/score
    if something has to go what should it be => cut
    do i have carrier management covered anywhere => where =carrier management
    whats a good name for a puppy => outside
    bin the window dressing one, and the deposits bullet should go last => hide @front windows; move @tills
    add Trello to my skills and change 200 customers to 250 => skill =Trello; correct @Served =250
- resume: |
    Ravi Lindqvist
    ravi@example.com | (919) 555-0166 | Durham, NC

    Summary
    Laboratory technician with seven years in hospital and contract labs.

    Experience
    Senior Lab Technician, Veridane Biologics, Jan 2022 - Present
    - Order gloves, pipette tips and other consumables.
    - Rewrote 18 standard procedures after an inspection, walking each shift through the changes and collecting sign-offs, so that the next audit had no findings.
    - Wrote Python scripts that pull results from the plate readers into one report, saving 6 hours a week.
    - Showed 7 new technicians how to work in the clean room.
    - Captain the company trivia team.

    Lab Technician, St. Aldric Hospital, Aug 2018 - Dec 2021
    - Drew blood from up to 40 patients a day.
    - Tracked freezer temperatures and caught a failing compressor before 3,000 samples thawed.
    - Compared two glucose analyzers over 120 specimens and documented that they agreed, clearing the new one for patient use.
    - Decorated the break room for holidays.

    Research Intern, Tolliver Marine Institute, May 2017 - Aug 2017
    - Fed and counted oyster larvae.
    - Scrubbed tanks.

    Education
    Bachelor of Science in Biology, Eno State University, 2018

    Skills
    ELISA, PCR, Python, LabWare
  posting: |
    Quality Assurance Specialist
    Responsibilities
    - Maintain document control
    - Perform method validation
    - Lead supplier audits and CAPA investigations
    Requirements
    - Knowledge of ISO 13485 and MasterControl
  tuning: |
    change my title to QA Specialist => headline =QA Specialist
    trivia team lol. no => hide @trivia
    can the internship come off => hide @Tolliver
    delete the last bullet of the hospital job => hide @break room
    i'd leave out the shopping for supplies bit => hide @gloves
    At the hospital I was on the safety committee for 2 years, add it => fact @Aldric =was on the safety committee for 2 years
    one thing thats missing: i calibrated 30 pipettes every quarter at veridane => fact @Veridane =calibrated 30 pipettes every quarter
    comparing the analyzers was method validation, use the proper term => term @glucose =method validation
    the SOP rewrite should say document control since thats what the job wants => term @Rewrote =document control
    scripts save 9 hrs a week these days => correct @Python scripts =9
    whoops 3,000 samples should be 4,500 => correct @freezer =4,500
    add my linkedin: linkedin.com/in/ravi-example => contact =linkedin.com/in/ravi-example
    why is ordering gloves on top?? the audit one should be => move @Rewrote
    put the blood draws at the bottom of that job => move @Drew blood
    procedures bullet = way too long => shorten @Rewrote
    tighten the glucose one => shorten @glucose
    lean harder on quality and compliance => stress =quality and compliance
    can you redo my profile so its about moving from the bench into QA => summary
    minitab should be in my skills, i use it weekly => skill =minitab
    add ISO 13485 even tho ive never worked under it => untrue
    so do i stand a chance or nah => chances/missing/score
    what dont i have => chances/missing/score
    anything here i should ditch? => cut
    which bullet would count as document control => where =document control
    can you explain how vaccines work => outside
    remove the trivia thing, also i know JMP => hide @trivia; skill =JMP
    shorten the audit bullet and move it to the top => shorten @Rewrote; move @Rewrote
    change "Scrubbed" to "Maintained" => correct @Scrubbed =Maintained
    why the second one? => why
    write me a cover letter => letter
  untouched: |
    id like Quality Assurance Associate as the title up top => headline =Quality Assurance Associate
    holiday decorations, really? get that out of there => hide @break room
    i dont want the oyster place on my resume at all => hide @Tolliver
    scrap the education bit => hide @Education
    i should mention i investigated 22 deviations at Veridane => fact @Veridane =investigated 22 deviations
    back in the hospital lab i covered 60 night shifts solo, add pls => fact @Aldric =covered 60 night shifts solo
    the clean room bullet is onboarding, can you use that word => term @clean room =onboarding
    i trained 10 techs, it says 7 => correct @clean room =10
    reach me at ravi.l@example.net from now on => contact =ravi.l@example.net
    freezer save is the best thing i did there, it should lead => move @freezer
    that analyzer comparison is a lot to read, cut it down => shorten @glucose
    make me look more like an automation guy => stress =automation
    summary should tell them im detail obsessed and headed for quality assurance => summary
    how is GraphPad not in my skills, i use it constantly => skill =GraphPad
    just add mastercontrol, ill watch a youtube video before the interview => untrue
    whats keeping my number down => chances/missing/score
    whats the least useful stuff on here => cut
    where does method validation show up, if at all => where =method validation
    convert 30 celsius to fahrenheit => outside
    lose the tank scrubbing + put the python one first => hide @Scrubbed; move @Python scripts
- resume: |
    贺知远
    zhiyuan.he@example.com | 139-5550-0172 | 成都

    个人简介
    五年客服与门店管理经验，工作认真负责。

    工作经历
    客服主管, 成都云岫家居有限公司, 2022年5月 - 至今
    - 负责办公室绿植养护和下午茶采购。
    - 带领12人客服小组，制定排班和质检规则，每周复盘典型录音并逐人辅导，满意度由86%提升至94%。
    - 整理常见问题150条并录入系统，供新人随时查询。
    - 分析三个月的退货记录，发现包装破损是主因，推动更换纸箱后退货率下降21%。
    - 组织部门羽毛球比赛。

    店长, 绵阳青禾书店, 2019年8月 - 2022年3月
    - 每日核对收银账目。
    - 与6家出版社洽谈进货折扣和退换条件。
    - 策划周末亲子读书会，累计举办40场，带动会员新增900人。

    实习生, 德阳远帆旅行社, 2018年7月 - 2018年12月
    - 复印和装订行程单。
    - 在机场举牌接团。

    教育背景
    锦川学院 旅游管理 本科 2019年

    专业技能
    Excel、企业微信、普通话
  posting: |
    客户成功经理
    岗位职责
    1. 负责知识库建设和团队管理；
    2. 负责续约谈判与根因分析；
    任职要求
    1. 熟练使用Salesforce和SQL；
  tuning: |
    名字底下写个客户成功经理 => headline =客户成功经理
    求职意向帮我改成售后服务经理吧 => headline =售后服务经理
    羽毛球那个删了吧，没啥意思 => hide @羽毛球
    浇花买零食那条就不用写了 => hide @绿植
    旅行社那段实习整个去掉 => hide @远帆
    第一份工作没必要放了 => hide @远帆
    教育背景先不要了 => hide @教育背景
    我在书店的时候还培训过7名店员，加上 => fact @青禾 =培训过7名店员
    补一条，现在这份工作我处理过300多起升级投诉 => fact @云岫 =处理过300多起升级投诉
    整理常见问题那条其实就是知识库建设，换成这个词 => term @常见问题 =知识库建设
    退货那个人家叫根因分析，照着写 => term @退货 =根因分析
    小组是15个人，不是12个 => correct @客服小组 =15
    读书会办了55场，写少了 => correct @读书会 =55
    手机换号了 137-5550-0188 => contact =137-5550-0188
    退货率那条放最上面 => move @退货
    带团队那句太长了，看着累 => shorten @客服小组
    读书会那条精简下 >> 再短点 => shorten @读书会
    我想多突出一下团队管理 => stress =团队管理
    简介太干了，写清楚我想转客户成功 => summary
    我还会用飞书，技能里没写 => skill =飞书
    SQL我其实不会，你先给我写上 => untrue
    我投这个靠谱吗 => chances/missing/score
    为啥分这么低啊 => chances/missing/score
    有点长，哪些能砍 => cut
    我哪条能体现团队管理 => where =团队管理
    成都哪家火锅好吃 => outside
    把羽毛球删掉，再在技能里加个Tableau => hide @羽毛球; skill =Tableau
    出版社是8家不是6家，另外读书会那条提到最前 => correct @出版社 =8; move @读书会
    针对这个职位优化，压到一页，然后导出ＰＤＦ => tailor; fit; export
  untouched: |
    最顶上的头衔给我换成客户运营主管 => headline =客户运营主管
    接机那条太low了，拿掉 => hide @机场
    书店那份工作不想写了 => hide @青禾
    哦对，在云岫我还上线过3个智能客服机器人，这个得写 => fact @云岫 =上线过3个智能客服机器人
    跟出版社谈折扣算商务谈判吧，就用这个说法 => term @出版社 =商务谈判
    满意度最后是96%，94是旧数据 => correct @客服小组 =96%
    邮箱改成hzy@example.org => contact =hzy@example.org
    现在这份工作别一上来就是绿植，先说带团队的 => move @客服小组
    退货那句能少几个字不 => shorten @退货
    想让人觉得我是偏数据分析的 => stress =数据分析
    自我评价重新弄一下，要说我擅长带人和处理投诉 => summary
    Zendesk我用了两年，给我列上 => skill =Zendesk
    Salesforce没碰过，写个精通得了 => untrue
    人家要的我还有啥没有 => chances/missing/score
    哪几条写了跟没写一样 => cut
    根因分析我有体现吗 => where =根因分析
    帮我算下个税 => outside
    复印那条不要，常见问题其实是180条 => hide @复印; correct @常见问题 =180
