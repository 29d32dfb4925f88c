# How the matcher reads a resume. Patterns are regular expressions, and ignore case unless they say (?-i:...).

# A skill named in one of these settings was not practised. `before` stands ahead of the skill in the same clause and
# `after` right behind it. A setting is ignored when the posting's title matches `roles`: there it is the job itself.
settings:
  before:
    denied: \b(no|without|lack(ing)?( of)?) (prior |previous |formal |direct )?(experience|knowledge|background|exposure)|\b(never|not yet|have not|haven't) (used|worked)|\bnot (familiar|experienced)|没有(使用|用|接触)过|未(使用|接触)过?|不(熟悉|了解|会)
    learning: \b(currently|now|am|self-)\s?(learning|studying)|^(learning|studying)\b(?! (and|&|management|design))|\b(eager|keen|hoping|looking|want(ing)?|plan(ning)?|willing) to (learn|study|move|pursue)|\binterested in|\b(studying|preparing) for\b|\battended\b|正在(学习|自学|备考)|(计划|希望)学习|备考
    teaching: \b(taught|teach(es|ing)?|lectured|tutor(ed|ing))\b|讲授|教授|授课|主讲
    recruiting: \b(recruit(ed|ing)|sourc(ed|ing) (\w+ )?candidates|headhunted)\b|招聘|猎聘
    selling: \b(sold|resold)\b|推销
  after:
    teaching: \s*(\w+ )?(courses?|lessons?|curriculum|teacher|tutor|instructor|lecturer)\b|\w{0,4}(课程|教学|教师|老师|讲师)
  roles:
    teaching: teach|instruct|tutor|lectur|professor|train|educat|coach|faculty|教师|老师|讲师|培训|教学|助教
    recruiting: recruit|talent|\bhr\b|human res|people|staffing|sourc|招聘|人事|人力|猎头
    selling: sales|account (exec|manag)|business dev|retail|agent|broker|销售|客户经理|商务
# Where such a setting ends: what follows these was really used.
clause_break: '[;；。，]|[.,] (?=\w+(ed|ing) )|\. |\b(using|via|through|but|while|then)\b|\bwith\b(?<!experience with)(?<!familiar with)(?<!worked with)|\band (?=\w+ed\b|built|wrote|ran|led)|并|通过'

# Those whom the work was for or with. Their trade is not the writer's. <names> is a list of short names, each of which
# stops before one of `ends`, and <departments> is a list of departments.
audience:
  patterns:
    - \b(used|read|adopted|consumed|viewed|requested|praised|relied (up)?on)( \w+ly)? (by|across) <names>
    - \b(partner|collaborat|liais)\w*( \w+ly)? with <names>
    - (?<!responsible )(?<!accountable )(?<!promoted )\b(for|to|with|by|from|across|supporting|serving) <names> (teams?|departments?|staff|leaders|leadership|managers|directors|stakeholders|colleagues|users|executives)\b(?! lead)
    - (?<!responsible )(?<!accountable )(?<!promoted )(?<!moved )\b(for|to|with) <departments>(?=$|[.,;)]| (<ends>)\b)
    - (?<!提)供(?!应)(?P<who>[^，。；]{1,16})(使用|参考|查看|查阅|决策)
    - (给|为|向|与|配合|协同|联合|对接|支持)(?P<who>[^，。；的]{1,14}?)(部门|团队|同事|人员|部(?!署))
  ends: to|for|in|on|at|of|by|with|from|as|and|or|via|using|through|that|which|who|while|each|every|\w+ed|built|wrote|ran|led|cut|made
  departments: >-
    finance, sales, marketing, legal, HR, human resources, operations, engineering, procurement, product, IT,
    customer service, customer support, customer success

# Sections that the user named and that still describe things done.
practice_sections: experience|volunteer|intern|practic|clinical|placement|rotation|research|leadership|activit|service|经历|经验|实习|实践|志愿|科研|活动
# Of those, the ones whose dates count as years of work.
work_sections: ^(?!.*(volunteer|leadership|campus)).*(experience|employment|intern)|工作|实习
# A title or employer that stands for time away from work. It has to end there: a Parental Leave Specialist has a job.
career_break: \b((career|employment|family|parenting|personal|professional|planned) (break|gap|pause)|(parental|maternity|paternity|family|medical|caregiving|carer's|personal) leave|leave of absence|sabbatical|gap year|(stay.at.home|full.time) (parent|mother|father|mom|mum|dad)|(family|full.time|unpaid) (caregiver|caregiving|carer)|homemaker|unemployed|between jobs)\s*($|[-–—:,(/|&]|(to|for|and) )|全职(妈妈|爸爸|太太|主妇|带娃|育儿|备考|考研)|待业|空窗期|间隔年|职业(空档|间歇|中断)|(产假|育儿假|休假)$
licence_sections: licen[cs]|certif|credential|registration|证书|资格|资质

# Highest first.
degrees:
  doctorate: \bph\.?\s?d\b|\bdoctor(ate|al| of)|\bd\.?phil\b|juris doctor|(?-i:\b(Ed\.?D|J\.?D|M\.?D|DNP|Pharm\.?D|DDS|DPT|Psy\.?D)\b)|博士
  master: \bmaster|\bm\.?\s?(sc|eng|phil|tech|com|acc)\b|(?-i:\b(M\.?\s?[SA]|M\.?B\.?A|MSN|MSW|MPH|MPA|MFA|M\.?Ed|LL\.?M|MCA)\b)|\bgraduate degree|硕士|研究生
  bachelor: \bbachelor|\bbaccalaureate degree|\bb\.?\s?(sc|eng|tech|com|arch|acc)\b|(?-i:\b(B\.?\s?[SAE]|B\.?B\.?A|BSN|BScN|BSW|BFA|B\.?Ed|LL\.?B|BCA|BN|BAS|BSBA|BSEE|BSME|A\.B)\b)|undergraduate|(four|4).year degree|(college|university) degree|本科|学士
  associate: \bassociate|(?-i:\b(A\.?A\.?S|A\.?[AS]|ADN|ASN|HND)\b)|foundation degree|(two|2).year degree|大专|专科|高职
  secondary: high school|secondary|\bged\b|\ba.levels?\b|\bgcses?\b|\bdiploma\b|高中|中专|中职|技校
university: universit|college|institute|polytechnic|大学|学院
unfinished: expected|anticipated|in progress|candidate|pending|incomplete|in view|在读|预计|肄业
lapsed: \b(expired|lapsed|inactive|revoked|suspended)\b|已?过期|失效

# Wording by which a posting leaves a way round a condition.
leeway: \bor (\w+ ){0,2}equivalent|equivalent (\w+ ){0,2}(experience|combination)|in lieu|substitut|(ability|able|eligible|eligibility|willing(ness)?) (to|for) (obtain|get|acquire|licens)|within \w+ (days|months|years?)|同等|可放宽
# Licences that people hold without putting them on a resume.
seldom_listed: driver|driving|background check|驾照|驾驶证

permit:
  held: (authori[sz]ed|eligible|entitled|right|permitted) to work|work (permit|authori[sz]ation|visa)|\bcitizen(ship)?\b(?! (science|service|engagement|journalis))|permanent residen|green card|settled status|no (visa )?sponsorship|not (require|need) (visa )?sponsorship|工作许可|永久居留|国籍
  needed: (?<!not )(?<!n't )(requires?|requiring|needs?|seeking) (\S+ ){0,2}sponsorship|(?<!no )(?<!no visa )sponsorship (is )?(required|needed)|需要.{0,4}(签证|担保)
# Personal details that exclude each other, by kind.
details:
  party:
    member: (?<!预备)(?<!非)(?<!非中共)党员
    probationary: 预备党员
    league: 团员
    none: 群众|无党派
# A resume written in a language shows that language.
written_in:
  en: english|英语|英文
  zh: chinese|mandarin|中文|汉语|普通话
beginner: \b(basic|beginner|elementary|a1|a2)\b|入门|初级

# Words of a job title that say nothing about the work.
rank_words: >-
  senior, sr, junior, jr, lead, principal, staff, chief, head, associate, assistant, intern, trainee, graduate, entry,
  level, i, ii, iii, iv, remote, hybrid, full, part, time, contract, temporary
han_rank_words: 高级|资深|中级|初级|首席|实习生?|助理|应届|专员|人员
# Titles in one row name the same work.
same_titles:
  - [engineer, developer, programmer, swe, 工程师, 开发, 研发, 程序员]
  - [nurse, nursing, rn, lpn, lvn, 护士, 护师, 护理]
  - [accountant, accounting, bookkeeper, auditor, controller, 会计, 财务, 出纳, 审计]
  - [teacher, instructor, lecturer, tutor, educator, professor, 教师, 老师, 讲师]
  - [lawyer, attorney, solicitor, counsel, 律师, 法务]
  - [recruiter, recruiting, recruitment, talent, sourcer, 招聘, 猎头]
  - [hr, personnel, 人事, 人力资源]
  - [secretary, receptionist, administrative, clerical, 秘书, 文员, 行政]
  - [physician, doctor, 医生, 医师]
  - [writer, copywriter, editor, 编辑, 文案]
  - [marketing, marketer, 市场, 营销]
  - [sales, salesperson, 销售, 业务员]
