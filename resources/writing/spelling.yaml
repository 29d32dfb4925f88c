# Fixed wherever they appear, without the grammar checker.
misspellings: >-
  accomodate = accommodate, accomodated = accommodated, accomodation = accommodation, acheive = achieve,
  acheived = achieved, acheivement = achievement, accross = across, acount = account, acounts = accounts,
  adress = address, adressed = addressed, analisys = analysis, analized = analyzed, anual = annual, aquired = acquired,
  aquisition = acquisition, assesment = assessment, assesments = assessments, assited = assisted, begining = beginning,
  buisness = business, calender = calendar, calenders = calendars, collegues = colleagues, colaborated = collaborated,
  comittee = committee, commitee = committee, comunication = communication, complience = compliance,
  cordinated = coordinated, curiculum = curriculum, custmer = customer, definately = definitely, developement = development,
  developped = developed, efficency = efficiency, enviroment = environment, equiptment = equipment, excelent = excellent,
  experiance = experience, finacial = financial, goverment = government, guidence = guidance, imediately = immediately,
  implimented = implemented, independant = independent, independantly = independently, inventroy = inventory,
  knowlege = knowledge, liason = liaison, liased = liaised, maintainance = maintenance, maintenence = maintenance,
  maintanance = maintenance, maintenace = maintenance, managment = management, mangement = management,
  neccessary = necessary, necesary = necessary, occured = occurred, occurence = occurrence, oppurtunity = opportunity,
  perfomance = performance, performence = performance, personel = personnel, prefered = preferred,
  proceedures = procedures, proffesional = professional, profesional = professional, recieve = receive,
  recieved = received, recieving = receiving, recomended = recommended, reccomended = recommended, refered = referred,
  relevent = relevant, reponsible = responsible, responsable = responsible, responsibile = responsible,
  resposible = responsible, responsibilites = responsibilities, resturant = restaurant, safty = safety,
  schedual = schedule, seperate = separate, seperated = separated, stategy = strategy, succesful = successful,
  sucessful = successful, succesfully = successfully, sucessfully = successfully, supervized = supervised, teh = the,
  thier = their, tought = taught, transfered = transferred, untill = until, wich = which, writting = writing
chinese_misspellings: >-
  帐号 = 账号, 帐户 = 账户, 帐单 = 账单, 帐目 = 账目, 帐务 = 账务, 对帐 = 对账, 台帐 = 台账, 记帐 = 记账, 结帐 = 结账, 帐款 = 账款,
  布署 = 部署, 按装 = 安装, 按排 = 安排, 负则 = 负责, 付责 = 负责, 协条 = 协调, 勾通 = 沟通, 沟同 = 沟通, 凭正 = 凭证,
  登陆系统 = 登录系统, 登陆页面 = 登录页面, 登陆功能 = 登录功能, 再接再励 = 再接再厉, 一愁莫展 = 一筹莫展, 即时通迅 = 即时通讯,
  通迅 = 通讯, 渡假 = 度假, 幅射 = 辐射, 重迭 = 重叠, 精减 = 精简, 竟争 = 竞争, 竟品 = 竞品, 竟赛 = 竞赛, 优话方案 = 优化方案,
  绩校 = 绩效, 校率 = 效率, 招骋 = 招聘, 培圳 = 培训, 撰些 = 撰写, 编缉 = 编辑, 逻缉 = 逻辑, 档按 = 档案, 方按 = 方案, 仓贮 = 仓储
# Trade words that dictionaries lack and that are one slip away from a common word.
jargon: >-
  backend, backends, frontend, frontends, dataset, datasets, sharding, sharded, linting, linter, linters, upsert, upserts,
  webhook, webhooks, runbook, runbooks, mocking, stubbing, cronjob, dedupe, deduped, minified, transpiled, memoized,
  memoization, serverless, tokenizer, preceptee, precepted, precepting, extubated, charting, rostering, upsell, upsold,
  upselling, offboarding, kitting, palletized, wireframed, wireframes, planogram, planograms, proration, prorations
# Harper's rules that hold for bullets, which are fragments full of names.
# Not PronounVerbAgreement, which finds a pronoun in "Phase I trials".
harper_rules: >-
  AnA, RepeatedWords, ThenThan, ThereToTheir, SimplePastToPastParticiple, ModalOf, ItsPossessive,
  CorrectNumberSuffix
never_doubled: a, an, the, and, or, of, to, for, with, from, at, into, our, my, their
english_punctuation: |-
  (?<=[a-z]) +([,;]|\.$)(?= |$) => \1
  (?<=[a-z]{2})( ),(?=[a-z]{2}) => ,\1
  (?<=\S)( ) +(?=\S) => \1
  ,,+ => ,
  (?<=[a-z])\.\.$ => .
  ^Lead(?= .*\band (?:\w+ed|built|wrote|ran) (?:the|a|an|\d))(?= (?:the|a|an|\d)) => Led
chinese_punctuation: |-
  (?<=[一-鿿]) *, *(?=\w)|(?<=[\w%]) *, *(?=[一-鿿]) => ，
  (?<=[一-鿿]) *; *(?=\w)|(?<=[\w%]) *; *(?=[一-鿿]) => ；
  (?<=[一-鿿])\.$ => 。
  ([，。；、])\1+ => \1
  (负责|完成|进行|参与|协助|通过|以及)\1 => \1
  的的 => 的
