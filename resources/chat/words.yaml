# What code reads in a request once its intent is known. Patterns ignore case.
quoted: '["“「](.+?)["”」]|(?<!\w)[''‘](.+?)[''’](?!\w)'
# Where a second request may start. After a `new_request` mark, one is likely.
joint: '(?:[,，。！？；;&+\n]|[.!?](?=\s)|\b(?:and|but)\b|并且?|但是?)(?<!\d,(?=\d{3}))(?<!\S\+)(?<!\w&(?=\w))'
new_request: '\b(?:also|then|plus|oh and)\b|另外|此外|还有(?![啥什哪多没])|顺便|然后|接着|同时|(?<=[，,。；; ])再'
clause_end: '[,:](?!\d)|[，。！？；：;!?\n]|\.(?=\s|$)|\s[-–—=]\s'
list_joint: '[,，、&]|\b(?:and|plus)\b|以及|还有|[和跟与]'
item_list: '\band (?:the|that|my)\b|[&、]|[和跟与].*都|那[条句个][和跟与].+那[条句个]|还有|以及'
item_joint: '[,，、&]|\band (?=the|that|my)|还有|以及|[和跟与]'
reason: "\\b(?:is|are|was|it'?s|they|because|since|nobody)\\b.*\\w+ \\w+ \\w+|[没无]\\w{0,2}关"
# The job, in square brackets, is where the item is.
inside: '\b(?:from|of|off|on) (?:the |my |that )?\[|\[(?:at|in|under|for|during|在)|[里中]\]|\][的里中]'
forbidding: "^\\W*(?:but |please )?(?:don'?t|do not|never|no need|without|但?是?先?(?:不要|不用|不需要|无需|别))"
# The user says that what they want written is not so.
denial:
  - "\\b(?:never|haven'?t|have not|hadn'?t) (?:actually |really |even |ever )?(?!mention|wrote|written|put|add|list|said|includ|miss|lost|late)\\w+(?:ed|ne|en|ad|id|ot)\\b"
  - "\\bI (?:really |actually )?(?:don'?t|do not|didn'?t|did not|haven'?t|can'?t|wasn'?t|am not)(?: really| actually)?(?:\\s*(?:[,.;!]|$|but\\b)| (?:know|have|use|speak|hold|do)\\b(?! (?:if|why|where|whether|how|what)|[^,.;]*\\b(?:listed|(?:on|in) (?:t?here|my|the (?:resume|skills)))))"
  - "\\b(?:not true|untrue|pretend|a lie|lie (?:and|about)|(?:won'?t|will|would|never|nobody|no one) (?:ever )?(?:check|find out|verify))"
  - "\\bI(?:'?ll| will| can)(?: \\w+)? (?:learn|pick (?:it|that) up|study|sit|take the|get (?:it|certified)|figure)\\b"
  - '(?:还没|没有)(?:考|学|拿)|(?:没有?|从未|从没)(?![写列提加放])\w{1,2}过|(?<!会)不会(?!写)|假装|瞎编|编一?[个段点]|造假|没人(?:会)?(?:查|知道)'
only_contrast: '^(?:not|instead of|rather than)\b|^而不是'
# A clause about what is not wanted, beside one about what is.
contrast: "\\b(?:shouldn'?t|should not|don'?t|do not|less|why is)\\b|别|不要|不该|不应|少点|(?P<rest>\\b(?:instead of|rather than|not|(?:and|but) less)\\b|而不是)"
replacement:
  - '\b(?:change|swap|replace) (?P<old>.+?) (?:to|with|for) (?P<new>.+?)(?: in .*)?$'
  - '(?:把|里的)(?P<old_zh>.+?)[改换][成为](?P<new_zh>.+?)[吧。]?$'
  - '\b(?:say|use|write) (?P<new_first>.+?) (?:instead of|rather than|not) (?P<old_last>.+?)(?: in .*)?$'
wrong_number: "(?:\\bnot|n'?t|instead of|rather than|says|from|不是|把)\\W*$"
places:
  before: '\b(?:above|before|ahead of)\b(?! (?:every|all|any|the (?:rest|others)))|(?<![最往排放到])前面|之前'
  after: '\b(?:below|after|beneath)\b(?! (?:every|all|any|the (?:rest|others)))|(?<![最往排放到])后面|之后'
  last: '\b(?:last(?! (?:job|role|position|bullet|one|line))|bottom|end|down|lower)\b|最后(?!一?[条句])|[放到]最后|最下|末尾|往[后下]|下移|垫底'
  first: '\b(?:first|top|up|higher|lead|leads|open|opener|start|begin|front)\b|最前|最上|第一|往[前上]|上移|置顶|开头|首位|先[写说]'
moving_to: '[放移挪调排提][到在至]'
bullet_word: '\b(?:bullet|line|sentence|point|(?<!whole )thing|(?<!no )one)s?\b|[那这一][条句行项]'
pronoun: '\b(?:it|th(?:is|at)(?: one| bullet| line)|still|again)\b|^\W*\w+ th(?:is|at)\b\W*$|它|^[把再还]?[这那][条句个]|^[再还]'
this: '\bthis\b|这'
section_word: '\b(?:section|list|part|block)\b|[栏块]|部分'
job_words: >-
  job, role, position, gig, company, employer, firm, place, stint, internship, store, shop,
  工作, 公司, 单位, 经历, 实习, 兼职, 那段, 这段, 那份, 这份, 那家, 这家, 时候
at: at, back in, under, as, during, was, 在
workplace: '(?<!for )(?<!to )(?<!with )\b(?:the|that|my) ((?!same|whole|new)\w+(?: \w+)?) (?:job|gig)\b|\b(?:back )?at (?:the|that) ((?:\w+ ){0,2}?\w+)(?= (?:I|we)\b|[,.]|$)|在(\w{2,6}?)(?:的时候|那会儿?|期间|(?=[还我也]))'
jobs:
  oldest: '\b(?:first|oldest|earliest) (?:\w+ )??(?:job|role|position|employer|company|gig)\b|(?:第一[份段家]|最早的?那?一?[份段家]?)(?:工作|经历|公司|实习)?'
  previous: '\b(?:last|previous|prior|old) (?:job|role|position|employer|company|place)\b|上一?[份家](?:工作|公司)?|前公司'
  latest: '\b(?:current|present|latest|most recent|newest) (?:job|role|position|employer|company|place|gig)\b|where I (?:work|am) now|(?:现在|目前|当前|最近)的?(?:这?一?[份家段个](?:工作|公司)?|工作|公司|单位)'
nth_bullet: '\b(?:the|my) (\w+) (?:bullet|line|point)\b|(第.|最后一)[条句]'
sections:
  summary: '\b(?:summary|profile|intro|objective|blurb|bio|paragraph)\b|简介|自我评价|自我介绍'
  work: '\b(?:work )?experience\b|工作经历'
  education: '\b(?:education|schooling|college|degree)\b|教育|学历'
  projects: '\bprojects\b|项目经[历验]'
  skills: '\bskills?\b|技能'
  certificates: '\b(?:certifications|certificates|certs|licen[cs]es)\b|证书'
into:
  en: '\b(?:in|into|to) english|english (?:version|copy)|[成为到]英[文语]|英文版'
  zh: '\b(?:in|into|to) (?:chinese|mandarin)|chinese (?:version|copy)|[成为到]中文|中文版'
word_format: 'docx|(?<![a-z])word(?![a-z])'
yes_word: '^\W*(?:yes|yeah|yep|ok|okay|sure|do it|go ahead|please do|好的?|可以|行|是的?|对)\W*(?:please)?\W*$'
# From what the user says of themselves to a sentence of a summary.
as_summary: |-
  (?i)^(?:that |how )?I(?: want|'?d like| would like| hope| plan|(?:'?m| am) (?:trying|looking|hoping)) to\b => Looking to
  (?i)^(?:that |how )?I want\b => Seeking
  (?i)^(?:that |how )?I(?:'?m| am|'?ve| have)\b\s*(?:an? )? =>
  ^我?(?:想|要|打算|希望)要? => 希望
  ^我是? =>
wish_start: '\b(?:say|says|about|mention|focus|highlight|show|clear|obvious|that|so|around|across|with|as|for|know|tell|emphasi[sz]e|stress|include)\w*\b|\bI(?:''?m| am| want| have)\b|[突提说写改强体围加让成]'
question: '^\W*(?:should|how|when|who|is|are|will) '
pointing: '\b(?:the|that|my|this|those|about)\b|[那这的]'
wish_joint: "[,;，；。]|\\. | and (?=that\\b|I\\b|I'?m\\b|I'?ve\\b|want\\b)"
loose_ends: too, also, pls, plz, please, thx, thanks, lol, tbh, btw, 吧, 呗, 啊, 呀, 哈
small_talk: >-
  pls, plz, please, thx, thanks, lol, tbh, btw, oh, ooh, hmm, um, hey, ok, okay, actually, honestly, really, kinda, maybe, u,
  right, basically, literally, essentially, too, now, recently, again,
  im, ive, id, thats, one, thing, stuff, bit, part, bullet, line, where, way,
  吧, 呗, 啊, 呀, 哦, 哈, 嘛, 啦, 一下, 那个, 这个, 那条, 那句, 那段, 那行, 这块, 方面, 帮, 给, 个, 下, 谢谢, 麻烦
before_a_job: '(?:\b(?:back|while|when I (?:was|worked)) )?\b(?:at|in|under|to|for|as|during|was) (?:(?:the|my|an?|that) )?$|在(?:[那这][家个])?$'
after_a_job: '(?<=[a-z]) (?!I\b|too\b|also\b|and\b)[a-z]+(?<!ed)(?= (?:I|too|as well)\b|[,.]|$)|的时候|期间|那会儿?|那边|[时里]|下面'
# Phrases that a bullet can lose and still be a sentence. A `verb` must be in the past tense.
details:
  aside: ' ?[(（][^)）]*[)）]'
  inner_clause: ', (?:\w+(?:ing|ed|en)|with|including) [^,;]+,(?= that\b)|, \w+ing [^,;]+(?=, (?:so|then)\b)'
  first_of_two: '(?<=, )\w+ing [^,;]+? and (?=\w+ing )'
  last_clause: ', (?:\w+ing|with|which|so|then|usually|and the)\b[^;]*?(?=[.;]?$)'
  means: '(?<!,) (?:by \w+ing|through|so(?: that)?|instead of|before they|until|whenever|without) [^;]*?(?=[.;]?$)'
  middle_deed: ', (?P<verb>\w+) [^,;]+?(?=,? and \w+ed\b)'
  last_deed: ',? and (?P<verb>\w+) (?:the|an?|it|them|their|up|out|with|\w+s)\b[^,;]*?(?=[.;]?$|, and )'
  list_item: '(?<=\w), (?!\w+(?:ed|ing)\b)[\w-]+(?: [\w-]+)?(?=,? (?:and|or) )'
  place: '(?<=\w{3}) (?:at|across|during|from|for|on) (?:the|an?) (?:(?!and |or |that |to )[\w-]+ ){0,2}?[\w-]+(?=[.;]?$| for | to an? |, (?:\w+ing|which|then)\b)'
  chinese_clause: '，[^，。；]+(?=，)'
  chinese_item: '、[^、，。；和与及]{2,6}(?=[、和与及])'
  chinese_ending: '，(?:并|供|以|用于|保证|确保)[^，。；]+(?=[。；]?$)'
within_a_job: '\b(?:start|open|lead|begin|kick)\w*\b.* with\b|开头|先[写说讲]'
# It asks for advice, and orders no change.
open_question: '(?:^|[,.?] )\W*(?:what|which|where|anything|is there)(?! about)|\bwhat (?:should|would|can|could)\b|哪[些条几个]|[点些]啥|什么(?:好|合适)'
# A request of these kinds nearly always has such a word. One without it is less likely.
cues:
  headline: 'head(?:line|er|ing)|title|tagline|label|\bname\b|\btop\b|call me|introduce|标题|头衔|意向|名字|姓名|抬头|[顶最]上|顶部|开头|职位|岗位'
  summary: 'summar|profile|intro|objective|blurb|\bbio\b|paragraph|statement|about me|\btop\b|opening|简介|评价|介绍|总结|摘要|开头|最上'
  location: 'moved|mov(?:e|ing) to|live|base|m in |anymore|relocat|location|city|address|搬|住|城市|地|人在'
  name: 'name|go by|名'
  move: 'mov|first|last|\btop\b|bottom|\bup\b|down|high|lower|lead|open|start|begin|kick|front|\bend\b|order|above|below|before|after|one\b|[前后上下先首顶头排]|第一'
  fit: 'page|short|long|页|长|短'
  decision: '^\W*\w+(?:\W+\w+){0,2}\W*$|accept|reject|approve|apply|discard|接受|采纳|拒绝'
  help: '^\W*\w+(?:\W+\w+){0,4}\W*$'
  where: '\b(?:where|which|what|(?:do|did|have|am) i|does|is (?:there|it|that|\w+(?: \w+)? (?:on|in|covered|shown))|can they|any\w*)\b|[哪吗没]'
# How the slots of the examples are usually worded. "xxx" is any words of the user's own.
stand_ins:
  en:
    item: the xxx one, the xxx bullet, that xxx thing, the line about xxx, the xxx, the bit where I xxx, the one with the xxx
    job: my first job, the xxx job, my current job, my last job, the xxx role
    section: the skills section, the education section, the xxx section, my skills list, the summary
  zh:
    item: xxx那条, xxx那句, xxx那个, xxx的那一条
    job: 第一份工作, xxx那段经历, 现在这份工作
    section: 技能那栏, 教育背景, xxx部分
