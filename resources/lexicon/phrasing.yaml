# How postings are worded. A pattern is a list of regular expressions, any of which may match. Patterns ignore case
# unless they say (?-i:...).

# Tried in this order on a line that looks like a heading.
headings:
  preferred:
    - (?<!required and )(?<!required & )(?<!required/)prefer\w*|(nice|good|great).to.(have|bring|know|see)|could.have|desir(ed|able)|\bbonus(es)? (points|skills|if|qual)|^bonus$|\bplus(es|ses)?$|extra (points|credit)
    - stand out|set(s)? you apart|even better|advantage(ous)?$|an asset|^assets$|icing on|not (required|essential)|^optional
    - (great|nice|love it|awesome|helpful|ideal|good) if|additional (skills|qualif|experience)|^ideally|would be (great|nice)
    - brownie|gold star|cherry on|(a|an added|added|big|huge|nice) (bonus|plus)|^bonus\b(?! (scheme|plan|struc|prog))|deal.?breaker|catch our (eye|attention)|(be|get us) (\w+ )?(excited|thrilled|impressed|delighted)|impress us|wow us
    - not (a must|necessary|mandatory)|(an|the|extra) edge|leg up|(may|might) also have|^extras$|(above|over) and (beyond|above)|^(helpful|useful|beneficial|valued|ideal) (exp|skill|qual|to have)|wish.?list|would (also )?(love|like) to see|(doesn't|wouldn't|won't) hurt|(don't|do not) (need|have) to have
    - (candidates?|applicants?|you) (will|may|might|would|could) also|^(strong|top|exceptional|outstanding|standout) (candidates|applicants)|^differentiat|^(like|love) to have|we('d| would) (also )?love( to see)?$|^(other |also )?(recommended|secondary|supplementa\w+|useful|helpful) (skill|qual|exp|know)|added value|competitive edge|on top$|extra (mile|awesome|special)
    - 加分|优先|更好|更佳|锦上添花
  ignored:
    - benefit|perks|\bwe (can |will |also )?(offer|provide|give)|(on|our|the) offer|in it for (you|me)|you('ll| will)? (get|receive|enjoy|love)\b(?! to)
    - take care of (you|our)|(good|fun|legal|boring) (stuff|bits?)|(fine|small) print|reasons to|we('ve| have) got you|support(s|ing)? (you|our people)|invest in you|love (it here|working)|our side of|^(total )?comp$|well.?being$
    - pay (transparency|range)|total rewards|compensation|salary|^pay\b|remuneration|rewards|package|in return|you can expect|expect from us|why (join|work|us|you'll|choose|\w+$)
    - ^about (?!(you|the (role|job|position|opportunity|work|candidate)|this (role|job|position|opportunity)))|who (we are|are we)(?! (look|seek|hir|search))|what (do )?we do
    - ^(the |our )?company\b|^(core |company )?values$|^our (story|mission|(core )?values|principles|culture|commitment|vision|history|promise|client)|^life at|^working (at|with us|here)
    - equal (employment|opp)|\beeo\b|diversity|accommodation|privacy|disclaimer|^notices?$|^legal$|safeguarding statement
    - \bto apply|^apply\b|^applications?( (proc|dead|and|inst|eval)\w*.*)?$|(selection|hiring|interview|recruitment|evaluation) process|next steps|(after|when) you apply|what happens|how we hire|work(ing)? (for|with|at) us|for (our )?(staff|employees)$|^know someone|^(organi[sz]ation|company) overview|^life (here|with us)|^our (people|office)s?$
    - (further|additional|more|basic|other) information|^contact( (us|person|details))?$|^interested|deadline|closing date|^(process )?notes?$
    - terms of|conditions of employment|employment (conditions|terms)|^(work )?(schedule|hours)$|physical (demands|requirements)|work(ing)? (environment|conditions)
    - ^assessment$|^(approval|enrol?lment)|place of (work|employment)
    - 福利|待遇|薪[资酬]|(公司|企业|团队|单位)(简介|介绍|信息|概况|文化)|价值观$|关于(我们|公司)|我们(能|将|为你)?提供|你将(获得|得到|收获)|晋升|发展空间|联系|投递|应聘方式|报名|(面试|招聘)(流程|程序)|(工作|上班)(时间|地[点址])|职能类别|工商信息|为什么|我们的优势|(职位|岗位)(亮点|诱惑)|加入我们|你能得到
  tags:
    - ^(key ?words|tags|technologies|industry)$|(tech(nology)?|our|the) stack|(tools|technolog\w+) (we use|used)|^关键[字词]$|技术栈|职位标签
  required:
    - requirement|qualifications?\b|\bskills?\b|must.haves?|^required|essential(?! (job )?(dut|func|resp))|prerequisite|competenc|criteria|knowledge|^abilities
    - ^(\w+ (and |& |and/or |or )?)?(experience|education|expertise)( (and|&|required) ?\w*)?$|^((licen[cs]|certific|credential|registration)\w*(\W+|\W+(and|or)\W+)?)+( ?(and|&|/) ?\w+)?$|^languages?$
    - about you|who (you are|are you)|you('ll| will| should| must)? (also )?(need|bring|have|possess)|^you(.re| are)?$|looking for|we (need|expect|require|seek|value|ask)|we.re after
    - your (profile|background|experience|toolkit)|(ideal|successful|right) (candidate|applicant)|person spec|profile$|what it takes|(good|great|strong|perfect|a) (fit|match)|hear from you|excited about you|must bring|(meet|talk to) you|apply if|set(s)? you up|you('ll| will|'d| would) (love this|excel|do well|be (great|successful))|we('d| would) (love|like)|what (makes you|you offer)|you should (know|be)|the person|to (succeed|be successful|qualify)|thrive|expectations|is this you|sounds? like you
    - (任职|岗位|职位|工作|招聘|应聘|技能|能力|基本|任职资格|学历|专业|经验|其他|人员)(要求|资格|条件)|^要求$|我们(希望|需要|期待|在找)|你需要|必备|希望你
  duties:
    - responsib|duties|\btasks|accountabilit|functions|objectives?\b|assignments|you('ll| will)( be)? (do|work|own)|day.to.day|day in the life|typical (day|week|shift)|impact you|make an impact|(first|next) \w+ (days|months)|first year|success looks|you('ll| will):?$|difference you|will (i|you) (be )?do|you (might|may|could) (work|do)|get to do|be (doing|up to)|on your plate
    - your (role|mission|impact|job|work|day)|^(the )?missions?$|^the (work|challenge)$|role (will|involves)|in this (role|job)
    - (role|position) (description|summary|overview|purpose)|^job purpose|^(about )?(the|this) (role|position)$
    - 职责|工作内容|主要(工作|任务)|工作(任务|范围)|(岗位|工作|职位)描述|你将(负责|参与)|你要做
  opening:
    - job (description|summary|overview|details)|^(description|summary|overview|purpose|introduction|background)$
    - ^(about )?(the|this) (job|opportunity)$|职位(详情|信息|介绍)|岗位(介绍|概述)

labels:
  title: ['(job |position )?title|position|vacancy|job name|(招聘)?(职位|岗位)(名称)?']
  company: ['company( name)?|employer|organi[sz]ation|hiring company|(公司|企业|单位)(名称)?|(招聘|用人)单位']
  location: ['(job |work |office )?locations?|workplace|place of work|based in|city|(工作|上班)?(地点|城市|地址)']
  level: ['(experience|seniority|career) level|seniority|level|职级']
  # Facts that say nothing of what is asked.
  other:
    - (job|employment|contract|appointment|position|company|work) (type|size|status|schedule|function|id|number|code)|salary( range)?|pay( range| rate)?
    - (date )?posted|(open|start|closing) date|reports? to|department|hours|shift|schedule|ref(erence)?|(job )?req(uisition)?( id| number)?|(remote|time) type|posted on|time left to apply|industries|role
    - 薪[资酬水](范围|待遇)?|月薪|招聘人数|发布(时间|日期)|所属部门|汇报对象|工作性质

patterns:
  # Wording that asks something of the candidate, wherever it stands.
  asks:
    - \b(experienced?|expertise|background|proficien(t|cy)|skilled|fluen(t|cy)|competen(t|ce|cy)|versed|trained|degree|certified) (in|with|using|of|as|on|at|\w+ing)\b
    - \b(knowledge|understanding|command|grasp|mastery|track record) (of|in|on|about)\b|\bfamiliar(ity)? with|\bexposure to|\bcomfortable (with|\w+ing)
    - \b(you|candidates?|applicants?|they|who)('ll| will| would)? (also |ideally )?(must|should|needs?|bring|possess|holds?|knows?|(be )?(expected|required) to)\b
    - \byou('ll| will)? (also |ideally )?have\b(?! (access|the (chance|opp|freedom)|an? (chance|opp)|any |questions))|\byou've\b|^must\b|\bmust (have|be|hold|possess|know)
    - \b(ideal|successful|right|strongest|best) (candidate|applicant|person)|\bsomeone (who|with)|\b(ability|able) to\b|\b\d\d?(\+| ?[-–] ?\d\d?\+?) (years|yrs)\b|\bat least \w+ years|\b(will|would|should) (bring|possess)\b|\b(years?|yrs)['.]? (of )?([\w/&-]+ ){0,5}exp|^exp(erience)?\b.{0,20}\d|\byou have been\b
    - \b(people|individuals|professionals|engineers) with\b|\b(is|are) (also )?(required|essential|a must|necessary|mandatory|needed)|\b(required|needed|essential)\W*$|\brequires\b|\bwe('d| would)? (need|require|expect)\b
    - 熟悉|熟练|精通|掌握|具备|持有|擅长|有[^，。；]{1,25}(经验|经历|证|基础)|学历|年及?以上|年\w{0,8}经验|要求|[须需]有|\d届|党员|会(使用|用|操作)|持.{1,10}证
  # Wording that is firm enough to count under a heading such as "Notes" or "Selection process".
  asks_firmly:
    - '\b(knowledge of|abilit(y|ies) to) ?:|^(\w+ ){0,2}(experience|knowledge|proficiency|familiarity) (with|in|of|working|using)\b'
    - \b(you|candidates?|applicants?) (must|should|will need to) (have|hold|possess) (an? |at least )?(valid|current|active|\w+ years?)|\b(candidates|applicants) with .{0,60}experience
    - ^(\w+\.? ){0,3}(\d+|one|two|three|four|five|six|seven|eight|ten)( ?(-|–|to) ?\w+)?\+? (years?|yrs)'? (of )?([\w/-]+ ){0,4}experience|\b(candidates?|applicants?) (may|will) be (examined|tested|evaluated|assessed) (for|on) (their )?knowledge of
    - \b(experience|background|knowledge|skills|degree)\b[^.]{0,120} (is|are) (required|essential|a must)\W*$|^(an? )?(\S+ ){1,2}degree (in|or)\b|^(\w+ ){1,3}experience$
    - ^(熟悉|熟练|精通|掌握|持有)
  # Ends a part that is ignored, as when "About us" runs into the job without another heading.
  turns_to_the_job:
    - \b(we're|we are|is|are) (now |currently )?(looking for|seeking|searching for|recruiting) (an?|\w+ed)\b|\b(ideal|right) (candidate|applicant|person) (will (have|be|bring)|has|is|should)
    - \b(you|candidate|holder)('ll| will) (\w+ly )?(be responsible|focus on|lead|own|manage|design|develop)\b|\b(candidates?|applicants?) (are|is) (required|expected) to (have|hold)|诚聘|现招
  duty:
    - \byou('ll| will| are going to)\b|\bresponsible for|\b(duties|responsibilities|tasks) (\w+ ){0,2}(include|are|cover)|^(as (an?|our|the)|you|he or she|s/he|they)\b
    - \b(role|position|job|post|candidate|incumbent|work) (will|involves|includes|focuses|covers|spans|entails|combines|supports|owns|leads|manages)|\b(looking for|seeking|seeks|hiring|needs?|invites? applications for) (an?|\w+ed)\b
    - \b(we (use|work (in|with)|are (using|working with))|built (with|on|in)|our (\w+ )?stack|(languages|tools|technologies) (are|include))|负责|参与|协助|完成|诚聘|招聘|急招
  # Pay, perks, law and paperwork, under whatever heading.
  boilerplate:
    - equal (employment )?opportunit(y|ies) (employer|and)|without regard to|regardless of|irrespective of|discriminat(e|ion) (on|against)|affirmative action|sexual orientation
    - reasonable (accommodation|adjustment)|disabilities act|e-verify|^(eoe|eeo)\b|privacy (notice|policy)|(background|credit|reference) (check|investigation)|drug (and alcohol )?(test|screen)
    - \bwe (also |can |will )?offer|\b(competitive|attractive|annual|base|starting) (base )?(salar|pay|compensation|wage)|salary (range|of|is|will)|[$£€¥] ?\d[\d,.]*k? ?(-|–|to|per|an|a|/) ?[$£€\dhyamw]
    - (generous|paid|unlimited) (time off|pto|leave|holiday|vacation|parental)|days('| of)? (paid |annual )?(leave|holiday|vacation)|401 ?\(?k\)? (match|plan with)|dental,? (and |& )?vision|benefits (include|package)|tuition (reimb|assist)|sign.on bonus|\b(is|are) provided\W*$|you('ll| will) (get|receive|enjoy)\b(?! to)
    - \b(send|submit|email|attach|upload) (us )?(your|an?) (\w+ )?(cv|resume|résumé|application|cover)|\b(to|please) apply\b(?! (\w+ ){0,2}(knowledge|skills|principles|methods))|\bapply (now|online|today|by|via|at)|\b(your|the) (resume|cv)\b|curriculum vitae|job advert|applications? (will|must|should|are|is) (only )?(be |accepted|reviewed)
    - \bplease (\w+ )?(contact|attach|see|visit|note|refer|send|provide|submit|include|read|call)|(more|further) information (about|on|is|please)|recruitment process|\b(an?|your) application (must|should)|attached files|\bresumes (do|will|must|that)
    - recruit\w+ (fraud|scam)|\bscams?\b|unsolicited|(employee )?referral (program|scheme)\W*$|(don't|do not) (meet|tick|check) (every|all)|encourage you to apply|fair chance|arrest (and|or) conviction
    - (trial|probation(ary)?) period|direct deposit|selective service|(some|certain) positions may|https?://\S+$|\bwww\.|all rights reserved|cookies? (policy|settings)|conditions? of (continued )?employment|financial disclosure|\bif selected|will be (employed|affiliated|enrolled|offered|notified|invited)|pay grade|job offer|closing date|eligibility (verified|criteria)
    - \b(lift|carry)(ing)? (up to |at least |over )?\d+|\b(sit|stand)(ing)? for (long|extended|prolonged)|\d\d years (old|of age)
    - 五险|六险|社保[、，。]|年终奖|带薪|双休|包吃|包住|扁平化管理|大小周|餐补|节日福利|底薪|团建|下午茶|简历(发送|投递|请)|(发送|投递)简历|有意者|公司(提供|成立|是一家)|成立于|年龄.{0,6}\d\d|\d\d周?岁
  # Things that an employer gives. A line that names one is left out, unless it asks for something or tells a duty.
  perk:
    - \b(401 ?\(?k|403 ?\(?b|pto|rsus?|espp|hsa|fsa|rrsp|superannuation|stock (options?|purchase|grants?)|share (options|scheme)|profit.sharing|(?<!private )(?<!health )(?<!brand )(?<!pay )equity(?! (research|market|comp|analy|deriv|and incl)))\b
    - \b(parental|maternity|paternity|family|sick|annual|bereavement|volunteer(ing)?) (leave|days|time|pay)|paid (holidays?|training|orientation|time|sick)|sabbatical|time off|(bank|public|company) holidays|vacation (days|time)
    - \b(health|medical|dental|vision|life|pet|disability) (insurance|cover(age)?|benefits|plans?)\b|medical, dental|private (medical|health)|(company|matched|workplace|\d%) pension|pension (scheme|plan|contrib)|retirement (plan|savings)|(company|employer) match
    - \b(stipends?|allowances?|perks?|(employee|staff|store|team) discounts?|commuter|cycle.to.work|bike (lease|scheme)|gym (member|access|disc)|employee assistance|on.?site gym|tuition (program|help|support)|offsites?|co.?working|weekly pay|dog.friendly|wellness (program|benefit|day)|(learning|training|development|home.office|education) budget|student loan|loan (forgiveness|repayment)|(reduced|discounted) (\w+ )?(rates|prices|travel|meals)|uniforms? provided|relocation (assist|pack|supp)|shift differential)
    - \b(free|catered|complimentary) (\w+ )?(lunch|meal|snack|food|coffee|parking|drink|breakfast)|\b(happy hours?|team (outings|socials|lunches|retreats)|company (car|retreats?|laptop|phone)|macbook|yoga classes|work.life balance|flexible (hours|working|schedul\w+)|(annual|performance|referral|safety|retention|signing) bonus)
    - 五险|年终奖|补[贴助]|奖金|提成|带薪|下午茶|扁平化?管理|弹性工作|双休|大小周|包[吃住]|免费|期权|六险|健身房|宿舍|班车|旅游|体检
  # Verbs that open a perk and not a duty.
  enjoying: ['(enjoy|receive|get|earn|take|access|benefit|save|choose|join|share|learning|training|matching)\b']
  about_us:
    - ^(at [\w&.' -]{2,30}, )?(we|our)\b(?!('d| would) (also )?(love|like|prefer|be|expect|want|need)|('re| are)? (\w+ )?(looking|seeking|hiring|searching|need|require|expect|want|use|ideal|stack))
    - \b(is|are) (an?|the|one of)( [\w'-]+,?){0,4} (company|provider|leader|firm|organi[sz]ation|agency|start-?up|supplier|manufacturer|university|cent(er|re)|platform|business)\b|\b(founded|established|headquartered) in
    - ^(with|for) (over |more than |nearly )?\d+\+? years\b[^,]*, (we|our|(?-i:[A-Z]))|\b(has|brings|boasts) (over |more than |nearly )?\d\d\+? years|(?<!you )\b(has|have) (been|served|provided|helped)\b.{0,80} for (over |more than |nearly )?\w+ years|公司.{0,12}\d\d[余多]?年
    - ^(本公司|我司|公司)(是|拥有|致力|专注|主营|坚持|成立|创立|创建|始建|深耕)|^我们(是|拥有|致力|专注|一直)|是一家
  # Lines that a job site puts around a posting.
  site:
    - ^((easy|quick) )?apply( now| on .{1,30}| for this job)?$|^(save|share|report)(( this)? job)?$|^(show|see|read|view) (more|less|all)\b.{0,20}$|^(sign (in|up)|log ?in|join now|skip to|back to|start of main)\b.{0,30}$
    - ^(home|menu|jobs|careers|my network|messaging|notifications|follow( us)?|company reviews|find salaries)$|^search( for)?( jobs)?$|^.{1,50} logo$|^(re)?posted \d.{0,20}$|^(set )?(job )?alert\b|^(?-i:Save [A-Z].* at [A-Z].*)
    - ^[\d,]+\+? (applicants|reviews|followers|(days?|weeks?|hours?) ago)|^promoted( by.*)?$|^actively (hiring|recruiting|reviewing)|^(full|part).time$|^likes?:|^\d\.\d( out of 5.*)?$|^(we're|we are|now) hiring\W*$
    - ^((立即(沟通|申请|投递)|申请职位|收藏|分享|举报|首页|职位|公司|校园|海归|APP|消息|简历|搜索|登录|注册|感兴趣|招聘中|在线|公司基本信息|竞争力分析|微信扫码\w*|查看(全部|更多|完整)\w*|\w{1,4}活跃|\w{1,2}(女士|先生)|\w* ?安全提示|BOSS直聘|智联招聘|前程无忧|猎聘)[ /|]?)+$
  repeats_the_title: ['Save (.+) at .+|(.+?) ?- job post|(.+) page is loaded']
  # The site's own heading over the employer's text.
  description: ['about the job|full job description|职位(描述|详情)']
  other_jobs:
    - ^((similar|related|recommended|more|other) (jobs|roles|searches|openings)|people also|jobs (you|like)|explore (other|more))|看过.{0,4}职位|(相似|相关|推荐|更多|精选|热门|其他)(职位|岗位)$|职位推荐|猜你
  pay: ['\b(salary|pay|paid|compensation|wages?|rate|range|remuneration|earn|base|ote|per (hour|year|annum)|an hour)\b|薪|工资|待遇|报酬']
  # An amount with its currency, or the range and period that a Chinese site prints.
  salary:
    - (?<![\w$])((from|up to) (?=\S+( an? | per |/|$)))?(?-i:[A-Z]{0,2}[$£€¥]|(USD|CAD|AUD|GBP|EUR|SGD|CNY) ?\$?)\d[\d,.]*(?<![,.])k?(/\w+)?( ?(-|–|—|to|and) ?[A-Z]{0,2}[$£€¥]?\d[\d,.]*(?<![,.])k?)?(?![\d,.]*\d|\+? ?(m|b|bn|[mb]illion)\b|( [\w-]+){0,2} (bonus|stipend|allowance|budget))( ?/ ?\w+| (per|an?) (hour|day|week|month|year|annum))?
    - (?<![\d.])\d[\d.]*[k千万]?[-–~～至]\d[\d.]*(k\b|k(?=[^a-z])|[千万]元?|元)(/[年月天日时]|/小时)?([·*x×]\d\d薪)?|\d[\d.]*[k千万]?元?/[年月天日时]|(?<=[薪资][：:])\d{4,6}[-–~～至]\d{4,6}
  # "Ideally X" makes what follows preferred, and "X is a plus" what went before.
  preferred_next:
    - \b(ideally|preferabl[ye]|optionally|bonus( points)?( for| if|:)|(extra|brownie|plus) (points|credit)|(extra|special|priority) consideration|(nice|good).to.haves?(:| [-–])|(preferred|desirable|desired|advantage|plus):)
    - \bpreference (\w+ ){0,3}(to|for)\b|\bwe('d| would)? prefer|\b(strong(est)?|best|top|competitive|exceptional) (candidates|applicants)|\b(plus|advantage|bonus|great|nice|helpful|helps|asset|beneficial|desirable|better) (if|to have)\b(?![).,]|$)|\bstand out if|\bmay also have|\bwe('d| would| will) (also )?(love it|be (\w+ )?(thrilled|excited|delighted|happy))|\bit (\w+ )?helps (to|if)|^even better|^prefer\b|^[(\[]bonus
    - 最好(?=\w)|优先(考虑|录用)(?=[有具持熟会懂])|加分项[:：]
  preferred_before:
    - \b(preferred|desirable|desired(?! (outcome|result|state))|advantageous|beneficial|nice.to.have|good.to.have|not (required|essential|necessary|mandatory|a must|a requirement))\b
    - \b(an?|as) (\w+ ){0,2}(plus|bonus|advantage|asset|merit)\b(?! (manage|class|regist))|\b(is|are|be) (\w+ )?(helpful|useful|welcomed?|appreciated|valued|optional|ideal|great|nice|an edge)\b|\boptional\W*$|\(optional\)|\b(pluses|plusses|bonuses|advantages|assets)\W*$|\bpref\b|\b(welcomed?|helps|helpful|ideal|highly (regarded|valued)|looked upon favou?rably)\W*$|\bwould (be (\w+ )?(fantastic|amazing|awesome|wonderful|brilliant|excellent|good)|help|set you apart|make you stand out)|\b(gives?|give you) (\w+ ){1,2}edge|\bconsidered (positive|favou?rabl)
    - \b(is|are|be) (\w+ly |also )?(encouraged(?! to)|recommended|preferable|valuable|of interest|sought.after|prioriti[sz]ed|given (preference|priority)|viewed \w+ly|an? (\w+ )?(benefit|differentiator))\b|\(bonus\)|\ba \+|\b(helps? you|make you) stand out|\bsets? you apart|icing on the cake|(doesn't|wouldn't|won't) hurt|even better\W*$|top of (our|the) (list|pile)|\b(puts?|moves?) you (ahead|to the)
    - 优先(?!级|(考虑|录用)[有具持熟会懂])|更佳|[为尤者最]佳(?!实践)|加分|[更最]好了?\W*$|从优|[是为有]优势|非必[需须]
  required_before: ['\b(?<!not )(required|essential|a must|mandatory|necessary)\b|必须|必备']
  # Required even in a list of wishes.
  insists: ['^must\b|\b(required|a must|mandatory)\W*$|必须']
  not_asked:
    - \bno (?!(less|more|fewer|later)\b)[^.;]{1,60}?( (required|necessary|needed|expected)\b|\?)|(n't|\bnot|\bnever) (\w+ly )?(need|require|expect|(required|expected) to|have to|ask for|looking for)\b(?! to have (these|them))|\b(no (need|requirement)|not (necessary|essential|required)(?= to|:)|(don't|do not) (care|mind)|need not|needn't|neither(?=.* (required|needed|necessary)))\b|\bwe('ll| will)? (teach|train|pay for|fund)\b
    - \b(our|company|core|its)('s)? (\w+ )?(values|leadership principles)\b.*|\bvalues( of|:) .*|(认[同可]|践行)[^，；。]*(价值观|文化)
    - \b(issued|accredited|approved|recogni[sz]ed) by\b|(\breporting|(^|\b(you|will|and|role|position|job|post|who) |, )reports?) (directly )?to (the|an?|our)\b
    - (经验|学历|专业)不限|不限(经验|学历|专业)|没有(?=[^，；。]*(也|要求))|有无|无[需须]|不(必|要求|需要|强求|强制)
  # Says that what went before is not asked for.
  not_needed:
    - (\bnot|n't|by no means) (be )?(\w+ly )?(needed|required|necessary|essential|mandatory|expected|an? (must|requirement|prerequisite|condition))\b|\bunnecessary\W*$
    - (不[作做]|没有|无)(硬性|强制|特[殊别])?要求|(不是|并?非)(必[需须要备]|硬性)|不限(?![于制])
  graduation:
    - (?<![第\d])((20)?[23]\d[届年]?[-–~～至/、或和及])*(20)?[23]\d ?届(?!.{0,8}(大会|展|赛))(应届)?(毕业生|[校秋春]招|校园招聘)?|20[23]\d年[^，；。]{0,22}(毕业生?|应届生?)|毕业时间[^，；。]{0,12}20[23]\d[^，；。]*
    - \b(class of|graduat(e|ing|ed|ion)( date)?( is)?:? (in|between|of|during)|graduating|graduation( date| year)?:?) (\w+ )?20[23]\d((,| and| or| to| ?[-–/]) ?(\w+ )?20[23]\d)*|\b(20[23]\d( or | and |[-–/]))?20[23]\d (\w+ )?grad(uate)?s\b
  others_too: ['往届|年内|[亦也]可|[以之]前|or (earlier|later|before|after)']
  # Personal details that a posting may ask for, with the accepted values.
  detail: ['(?:政治面貌[:：为]?)?(中共)?(正式)?党员([（(]?[含或、/](中共)?(预备党员|共青团员)[）)]?)?|共青团员|退[役伍]军人']
  # Whom one works with, or what the product does, is not what one has to know.
  colleagues:
    - \b(partner|collaborat|liais|coordinat|interfac|communicat)\w* (\w+ )?with .*?(?= (to|on|for|in order)\b|[;.]|$)|\bwork\w* (closely with|alongside|with(?= [\w ,]+ to\b)) .*?(?= (to|on|for)\b|[;.]|$)
    - \bwith (\S+ ){1,8}?(teams?|departments?|colleagues)\b|(配合|协同|对接|与)[^，；。]{1,15}?(部门|团队|人员)|(?<!\w)配合\w\w
    - \b(services|systems|platform|code|software|infrastructure|microservices) behind [^,;.]+
  # A skill comes next.
  leads_to_a_skill:
    - \b(experienced?|expertise|background|proficien\w+|skill\w+|knowledge|understanding|familiar\w*|exposure|competen\w+|trained|training|comfortable|command|grasp|qualifications?|certifi\w+|speciali[sz]\w+|record) (\w+ing )?(in|with|of|to|on|within|from|using|as)\b:?
    - \bexperience (?=\w+ing\b)|\b(years?'?|yrs) (of|in)\b|\b(such as|including|includes?|like|using|use of|e\.?g\b\.?,?|perform(s|ing)?|operat(es?|ing)|holds?|knows?|understands?|must have|(focus|emphasis) on|following( \w+)?)\b:?
    - 熟悉|熟练|掌握|精通|使用
  follows_a_skill: ['\ (experience|exp|skills|knowledge|background|expertise|(is |are )?(\w+ly )?(preferred|required|a plus|a must))\b|(相关|工作|项目)*(经验|经历|知识)']
  clause_break:
    - '[;；。，]|(?<=\w) (?=有|熟悉|了解)|\s[-–—]\s|\b(while|whereas|but|although|though)\b(?! not)'
    - (,| and|,? with) (?=(and |with )?(\w+ )?(experience|knowledge|familiarity|exposure|proficiency)\b (with|in|of|to|as))
    - ', with |, and (?=[^,]+ (is|would be) )'
  any_of:
    - \b(one|any|either|some)( or (more|all|several))? (of|[\w -]{3,30}(such as|like|:|\())|\bat least one|\beither:|\bor (an?other|other|similar|equivalent|comparable|related)
    - 至少.{0,4}一[种门个项款]|任[一意]|之一|其中一|一[种门]或
  examples: ['\b(such as|e\.?g\b|for example|for instance|like\b)|如(?![果无有])']
  permit:
    - (authori[sz]ed|authori[sz]ation|eligib(le|ility)|entitled|right|permitted|permission|legally able) to (live and )?work|work (permit|authori[sz]ation|visa|rights)
    - \b(must be|be) an? ([\w.]+ ){1,2}citizen|citizenship (is )?required|(cannot|can't|unable to|not able to|do not|does not|will not|no) (\w+ ){0,2}sponsor|without (\w+ ){0,4}sponsorship|工作许可|工作签证
  permit_offered: ['\b(visa|permit)s? (\w+ ){0,2}(support|assistance|provided)|\bwe (will |can )?(help|assist|provide|arrange)|(协助|提供).{0,4}(签证|许可)']
  # The last word of a licence that the lexicon lacks, and wording by which one has to hold it.
  licence_word:
    - \b(licen[cs]e|licensure|certificat(e|ion)|registration|credential|clearance|permit|endorsement|ticket|card)$|(?-i:[A-Z]\w+ [Bb]ar$)
    - ((?<![验保论凭签单取见查辩公])证书?|执照|驾照|职称|资格)$
  # Stands before a licence that is handled or worked with, and not held.
  not_held:
    - (\b(experience|knowledge|familiar\w*|understanding) (with|of|in)|\b(supervis|assist|support|manag|process|handl|issu|delegat|train|recruit)\w*( to| of)?|direction of)( (?!and\b|an? (valid|current)|required)[\w/-]+){0,3}( and| or)? $
    - (熟悉|了解|办理|负责)[^，；持有]{0,12}$
  doctorate: ['\b(ph\.?\s?d\b\.?|doctorate|doctoral(?= degree)|juris doctor(ate)?|(?-i:J\.?D\b\.?(?= degree| from| or)|Pharm\.?D))( degree)?|博士(?!后)']
  master:
    - (?<!scrum )\b(master('?s'?( degree)?| degree|(?= of (sci|art|bus|eng|soc|pub|ed|fine)| (in|or) ))|m\.?sc\b\.?|(post[- ]?)?graduate degree|advanced degree)
    - (?-i:\b(MBA|MSN|MSW|MPH|MFA|M\.?[SA]\b\.?(?= in | degree| or |/[A-Z]+\b)))|硕士|研究生
  bachelor:
    - \b(bachelor('?s'?)?( degree)?|b\.?(sc|eng|tech)\b\.?|(undergraduate|university|college|academic|(four|4).year) degree|(four|4).year (college|university))
    - (?-i:\b(BSN|BSW|BS[MECI]E|BSCS|BBA|BFA|B\.?[SA]\b\.?(?= in | degree| or |/[A-Z]+\b)|(?<=/)B[SA]\b))|(^|(?<=\ba )|(?<=relevant ))degree(?= in| or|$)|\bdegree.(educated|level)|本科|学士
  associate: ['\bassociate(''?s)? degree|\bassociate''s|(two|2).year degree|(?-i:\b(ADN|HND)\b)|大专|专科(?![护医])|高职']
  secondary: ['high school( diploma)?(?! (stud|teach|math|scien|level|class))|(?-i:\bGED\b|\bGCSEs?\b)|高中(?=[及或以学毕文/、])|中专|中技|技校']
  # What may stand near a number of years that is not work experience.
  other_years_before: ['\b(last|past|within|next|every|up to|exceed|than our|first|after|age of|aged|stay|commit(ment)? (to|of)|valid for|term of|contract (of|for))( the)? $|[近每第]$|(成立|创办|合同期?|期限)\w{0,2}$']
  other_years_after:
    - ^\W{0,2}(old|of age|ago|or older|in a row|in business\W*$|running\W*$|straight)\b|^running\W*$|^(内(?![容科审控衣部])|(制|合同|历史)(?!\w{0,8}经[验历])|级|度|一签|[一两二\d]次)
    # "A 2 year contract", but not "2 years contract management experience".
    - ^\W{0,2}(of )?(\w+ )?(contract|term|fixed|commitment|plan|roadmap|vision|strategy|apprenticeship|course|degree|diploma|college|university|program(me)?|warranty|school|operation|growth|study|history|service|residency)\b(?!( [\w/-]+){0,3} exp)(?<!customer service)(?<!food service)(?<!field service)
  # A clause with one of these counts years of something other than work.
  other_years_about: ['driving (record|history)|\b(dui|mvr|violations?|convictions?|points on|resid(ed|ent)|vest(s|ing)?|renew(ed|al))\b|稳定(工作|发展)|服务期|工龄|驾龄']
  experience: ['experience|\bexp\b|background|track record|\bwork|\bpractice|\bpqe\b|\bspent\b|\b(at least|minimum( of)?|min\.?|for) $|^\W*(in|as|of|with|required|minimum|\w+ing)\b|经验|经历|从业|工作|以上']
  role:
    - \b(engineer|developer|programmer|architect|analyst|scientist|manager|director|officer|specialist|coordinator|assistant|associate|administrator|consultant|designer|nurse|accountant|teacher|technician|representative|executive|lead|head|supervisor|clerk|secretary|intern|trainee|apprentice|operator|driver|electrician|plumber|mechanic|welder|carpenter|chef|cook|therapist|pharmacist|physician|attorney|lawyer|paralegal|counsel(l?or)?|recruiter|partner|writer|editor|researcher|professor|lecturer|instructor|advis[eo]r|agent|auditor|bookkeeper|controller|buyer|planner|receptionist|worker|aide|owner|president|generalist|postdoc|RN|\w{3,}(ist|ian))s?\b
    - 师|员|经理|主管|总监|助理|顾问|会计|出纳|护士|医生|开发|运营|销售|客服|实习|管培|培训生|岗$|策划|司机|[电焊钳普技]工|编辑|秘书|前台|店长|专家|代表
  company_form: ['\b(inc|llc|llp|ltd|limited|gmbh|plc|corp(oration)?|(?-i:Co)|group|hospital|university|bank|partners)\b\.?$|(公司|集团|医院|学校|大学|银行|事务所|研究院)$']
  place:
    - \b(remote|hybrid|on-?site)\b|(?-i:\b[A-Z][a-z]+, ?[A-Z]{2}\b)|\b(united (states|kingdom)|usa|uk|canada|australia|england|germany|ireland|singapore|india|london|new york|berlin|toronto|sydney)\b
    - 远程|^\w{2,7}[市区]$
  intern: ['\bintern(ship)?\b|\btrainee|\bapprentice|实习']
  lead: ['\b(lead|principal|head|director|chief|vp|vice president)\b|\bstaff (\w+ )?(engineer|scientist|designer)|总监|首席|负责人|专家']
  senior: ['\b(senior|sr)\b(?! (care|living))|\b(iii|iv)\b|高级|资深']
  mid: ['\bmid\b|\bintermediate|\bii\b|中级']
  junior: ['\b(junior|jr|graduate|entry.level|new grad)\b|初级|应届|校招|管培']

  list_gap: ['\s*(?:[,，、/]|,? ?(?:and/or|or|and|&)(?: an?| other| another)? |或者?|[和及与])\s*']
  # The ending of a noun that names a kind of work.
  activity: ['(..ing|tion|ment|sis|ance)$']
  # Where a verb may stand, and what follows only a verb.
  before_a_verb: ['(^|[;:] |\b(you|who|to|will|can|must|should|would)( \w+ly)? )$']
  after_a_verb: ['\ (at|in|to(?! an? \w+ (level|standard))|under|above|beyond|when|out|off|the|an?|your|our|new|[a-z]+ly(?! (pref|des|req)))\b']

  # Chinese words that are never part of a phrase, whatever their part of speech: verbs that any duty may open with,
  # praise, and the words for a qualification.
  han_break:
    - 熟练(掌握|使用|运用|操作|应用)?|熟悉|熟知|精通|掌握|了解|理解|具备|具有|拥有|持有|取得|擅长|善于|负责|参与|协助|配合|完成|做好|进行|开展|提供|使用|运用|利用|包括|能够|确保|保证|从事|适应|承受|接受|愿意|热爱|热衷于?|主导|推动|制定|制订|编写|撰写|跟进|输出|搭建|对接|解决|提出|提升|提高|建立|达成|承担|办理|发现|关注|营造|面向|推进|落实|参加|完善|实现|降低|促进|保障|形成|出具|做过|用过
    - 仅限|优先|考虑|以上|以下|至少|相关|常[用见]|主流|一定|良好|优秀|较[强好高]|很强|丰富|扎实|深[入刻厚]|独立|实际|基本|大规模|大型|定期|持续|及时|公司|任意|成功|最好|更佳|加分|必须|[年月季]度|整体|全面
    - (工作|项目|从业|实践|实战)?(经验|经历)|能力|领域|方面|专业|.*学历|毕业|全日制|统招|背景|知识|原理|[有能会懂可需须做看如等者是无持]
  han_people: ['(人员|员工|团队|部门|同事|客户|领导|上级|管理层|经理|师|员|者)$']
  han_vague:
    - ^(工作|项目|产品|系统|技术|业务|软件|工具|平台|框架|语言|方法|流程|客户|团队|问题|需求|开发|设计|管理|操作|应用|行业|基础|任务|事项|内容|方案|文档|资料|人员|要求|岗位|环境|标准|规范|使用|维护|分析|处理|执行|理论|技能|意识|精神|素养|思维|态度|数据库|脚本|程序|编程|证书|资格|领导|上级|交办|安排|出差|加班|考虑|同等|条件|应届生?|优化|实施|研究|持续|机制|特性|结果|效果|目标|事情)+$
    - 强$|往届|好$|佳$|[你您我他她这那是了吗很也都请谢]|素养|案例|事业|人员$|岗位|身体|健康$|品行(?!业)|端正|性格|形象|认真|责任|压力|学习|沟通|热情|兴趣|积极|良好|严谨|细心|踏实|卓越

words:
  # A phrase never holds one of these.
  breaks: >-
    a, an, the, and, or, nor, of, to, in, on, for, with, without, within, at, by, from, as, into, onto, over, under,
    about, across, through, throughout, between, among, via, per, than, then, that, which, who, whom, whose, what, when,
    where, while, how, why, if, whether, is, are, was, were, be, been, being, am, has, have, had, having, do, does, did,
    will, would, can, could, may, might, must, should, shall, not, no, you, your, yours, we, our, us, they, their, them,
    it, its, he, she, his, her, this, these, those, such, like, including, include, includes, included, etc, eg, ie,
    e.g, i.e, both, either, any, all, each, every, some, more, most, other, others, another, also, well, very, so, but,
    plus, up, out, off, there, here, one, two, three, four, five, six, seven, eight, nine, ten, least, minimum, year,
    years, yrs, month, months, experience, experienced, experiences, knowledge, knowledgeable, understanding, expertise,
    familiarity, familiar, proficiency, proficient, ability, abilities, able, skill, skills, skilled, background,
    exposure, command, grasp, required, preferred, desired, desirable, essential, necessary, needed, need, needs,
    ideally, preferably, especially, particularly, advantage, advantageous, asset, bonus, beneficial, helpful, nice,
    equivalent, similar, related, relevant, comparable, following, using, used, use, regarding, around, during, before,
    after, upon, against, towards, toward, according, based, candidate, candidates, applicant, applicants, someone,
    ideal, successful, looking, seeking, join, want, willing, willingness, passion, passionate, interest, interested,
    comfortable, fluent, fluency, degree, mandatory, demonstrated, demonstrable, demonstrate, demonstrating, proven,
    track, record, hold, holds, possess, bring, know, knows, example, instance, you'll, you're, you've, we're, past,
    last, we'll, we'd, we've, you'd, that's, it's, don't, prefer, just, only, even, too, own, get, take, make, keep,
    stay, enjoy, love, thrive, responsible, expected, considered, given, issued, obtain, obtained, versed, competent,
    capable, ensure, ensuring, ensures, multiple, several, various, variety, range, wide, many, much, new, different,
    specific, appropriate, applicable, excellent, strong, good, great, solid, deep, thorough, extensive, sound,
    outstanding, exceptional, superior, significant, substantial, prior, previous, recent, hands-on, in-depth,
    full-time, part-time, paid, valid, current, currently, active, unrestricted, working, work, works, worked, highly,
    require, requires, beyond, along, alongside, together, however, besides, since, whilst, because, although, though,
    therefore, thus, cannot, can't, doesn't, won't, isn't, here's, they're, yourself, themselves, always, still, often,
    never, please, below, above, alike, ones, few, less, listed, called, combined, comfort, w, min, max, download,
    welcome, pref, fast, evidence, desire, commitment, committed, graduation, graduate, accredited, perfect, secure,
    keen, exp, wanted, confident, everyone, approx
  auxiliaries: is, are, was, were, be, been, being, am, has, have, had, having, do, does, did, done
  subjects: you, we, they, who, you'll, we'll, that, which
  opens_an_aside: that, which, when, whenever, where, wherever, while, so, if, because, until
  heading_words: >-
    qualification, qualifications, requirement, requirements, points, things, ways, crowd, areas, attributes, qualities,
    capabilities, competencies, education, certifications
  # Dropped from the start of a phrase.
  modifiers: >-
    basic, advanced, general, broad, practical, modern, latest, complex, large, small, high, low, high-quality,
    high-level, key, effective, efficient, clear, accurate, timely, proper, best, professional, progressive, direct,
    daily, weekly, monthly, regular, routine, common, standard, major, existing, internal, external, overall,
    additional, further, real, right, top, first, end-to-end, day-to-day, fast-paced, dynamic, innovative, robust,
    scalable, reliable, successful, intermediate, expert, written, spoken, verbal, oral, native, detailed,
    comprehensive, specialized, specialised, qualified, senior, junior, annual, everyday, entire, whole, day, relevant,
    heavy, big, challenging, exciting, increased, sustained, industry-leading, world-class, international, global,
    central, main, primary, limited, busy, friendly, diverse, personal, positive, close, full, long-term, ongoing,
    future, potential, large-scale, cutting-edge, quarterly, yearly, related
  # No phrase ends in one of these.
  vague: >-
    tool, tooling, technology, technique, method, methodology, practice, principle, concept, framework, platform,
    environment, solution, approach, area, field, domain, discipline, subject, topic, issue, problem, matter, activity,
    aspect, task, duty, role, position, job, level, setting, context, industry, sector, company, organization, organisation,
    manner, way, basis, time, day, week, hour, thing, part, type, kind, number, set, result, goal, objective,
    opportunity, challenge, idea, mindset, attitude, world, success, impact, value, effort, capability, responsibility,
    qualification, requirement, need, initiative, office, deadline, pressure, detail, priority, focus, fundamental,
    basic, element, purpose, location, place, home, situation, demand, trend, remote, unit, term, future, change, growth,
    culture, career, life, mission, history, habit, ease, mix, sense, eye, lot
  people: >-
    team, mentor, member, colleague, people, person, staff, partner, stakeholder, client, customer, user, audience, employee,
    department, group, professional, individual, player, leader, leadership, peer, expert, candidate, applicant, vendor,
    patient, student, crew, hire, family, parent, guest, resident, child, children, visitor, supplier, contractor
  # Dropped from the end of a phrase that can do without: "preventive maintenance program".
  wrappers: >-
    system, program, programme, procedure, process, work, project, module, material, software, equipment, ownership
  # What one sparks, sketches or is swift with.
  abstractions: >-
    idea, decision, change, interest, curiosity, creativity, innovation, conversation, action, response, thinking
  # The phrase after one of these says for whom, by what rule or to what end the work is done.
  han_circumstances: >-
    为, 向, 给, 在, 根据, 按照, 按, 依据, 结合, 配合, 协同, 面向, 针对, 确保, 保证, 保障, 提升, 提高, 降低, 促进, 营造, 关注, 理解, 发现, 提出, 推动, 实现, 达成, 适应, 承受,
    接受, 热爱
  han_before_a_verb: 能, 能够, 会, 可, 并, 协助, 独立, 定期, 持续, 及时, 熟练
  # Verbs that the segmenter's dictionary has as nouns.
  han_verbs: 整理, 核算, 编制, 规划, 策划, 统筹, 审核, 运营, 培训, 优化
  han_modifiers: 日常, 各类, 各项, 各种
  han_leads: 熟悉, 掌握, 精通, 了解, 使用, 会用, 擅长, 懂
  han_wrappers: 基础, 技术, 工作, 事务, 事宜, 事项, 任务, 情况, 相关, 类
  # No phrase by themselves, but may end one.
  general: >-
    system, software, application, service, product, project, process, procedure, program, programme, data, information,
    business, development, design, management, support, operation, analysis, report, document, documentation, plan,
    standard, policy, language, library, feature, code, quality, performance, production, decision, strategy,
    work, technical, equipment, material, resource, implementation, maintenance, delivery, research, training,
    education, review, meeting, record, model, improvement, planning, preparation, control, test, testing, architecture,
    infrastructure, component, function, structure, relationship, communication, feedback, guidance, direction, advice,
    assistance, study, school, university, college, certification, certificate, license, licence, state, country,
    travel, shift, weekend, evening, night, schedule, pound, lb, form, content, question, format, initiative,
    installation, progress, status, scale, stack, suite, version, case, event, care, science, engineering, year
  # Usually verbs in a posting, though not in Brill's lexicon.
  verbs: >-
    act, address, advocate, analyse, answer, architect, author, balance, brainstorm, champion, check, clean, coach,
    complete, conduct, configure, control, craft, deal, design, direct, document, draft, drive, focus, gain, guide,
    host, influence, interact, leverage, liaise, master, mentor, model, move, offer, optimise, organise, own, partner,
    plan, possess, present, prioritise, prioritize, process, relate, repair, report, review, schedule, search, set, shape,
    share, ship, show, span, spot, support, test, think, track, train, travel, troubleshoot, use, utilise, work
