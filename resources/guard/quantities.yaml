# How amounts are written. The patterns see lower-case text.

# What follows the number.
units:
  points: 'percentage[- ]points?|pp|个?百分点'
  "%": '%|per ?cent|pct'
  times: 'x|×|times(?! (?:an?|per|each|\w+ly)\b)|fold|倍'
  $: '(?:us )?dollars?|usd|美元|美金'
  £: 'pounds? sterling|gbp|英镑'
  €: 'euros?|eur|欧元'
  ¥: 'yuan|rmb|cny|元(?:人民币)?|块钱?'
  ms: 'ms|milliseconds?|毫秒'
  second: 's|secs?|seconds?|秒钟?'
  minute: 'mins?|minutes?|分钟'
  hour: 'h|hrs?|hours?|个?多?小时'
  day: '(?:(?:business|working|calendar)[- ])?days?|天|日(?![均常志])|个工作日'
  week: 'wks?|weeks?|周|个?星期'
  month: 'mos?|months?|个多?月'
  quarter: 'quarters?(?! of)|个季度'
  year: 'yrs?|years?|年(?![级度])'
  decade: 'decades?'
currencies: $ = $, us$ = $, usd = $, £ = £, gbp = £, € = €, eur = €, ¥ = ¥, rmb = ¥, 百分之 = %
# Each unit in the smallest unit of its kind.
conversions:
  ms: [0.001, second]
  minute: [60, second]
  hour: [3600, second]
  day: [86400, second]
  week: [604800, second]
  quarter: [3, month]
  year: [12, month]
  decade: [120, month]

bounds_before:
  under: ['up to|as (?:many|much|high) as|(?:less|fewer|no more) than|at most|under|below|a maximum of|<|≤',
    '最多可?达?|至多|最高可?达?|不超过|不到|不足|低于|少于']
  nearly: 'nearly|almost|close to|just under|将近|接近|(?<![最附])近'
  about: 'about|around|approximately|approx\.?|roughly|circa|some|~|≈|大约|大概|(?<![节预签合续邀履违])约'
  over: ['more than|greater than|over|above|at least|upwards of|in excess of|exceeding|>|≥',
    '超过了?|超|逾|至少|不少于|高于|上(?=[百千万])']
bounds_after:
  over: '\+|[- ]plus\b| or (?:more|higher|above|better)\b|[多余]|.?以上'
  about: ' or so\b|-odd\b|.?左右|.?上下|来(?=[个人名位])'
  under: ' or (?:less|fewer)\b|.?以下'
# Between two numbers that name their unit once: "from 9 to 6 days".
range: ' ?(?:[-–—~至到]|to|down to|up to|instead of|from) ?|, (?:down|up) from |[降升增减缩提变][短高少低长]?[至到为成]了?'

# Amounts without a numeral: pattern, value, unit.
idioms:
  - ['\bhalf an hour\b|半个?小时', 30, minute]
  - ['\ban hour and a half\b|一个半小时', 90, minute]
  - ['\bhalf a day\b|半天', 0.5, day]
  - ['\ba year and a half\b|一年半', 18, month]
  - ['\bhalf a year\b|(?<![上下])半年', 6, month]
  - ['\ba decade\b', 10, year]
  - ['\bhalv(?:ed?|ing)\b|(?<=in )half\b|(?<=by )half\b|\bhalf(?= of| the)|一半|(?<=减)半|半数', 50, "%"]
  - ['\btwice\b(?=[ -](?:an?|per|each|\w+ly)\b)', 2, ""]
  - ['\bdoubl(?:ed|ing)\b|\bdouble(?= the)|\btwice\b|翻了?一?[倍番]', 2, times]
  - ['\btripl(?:ed?|ing)\b', 3, times]
  - ['\bquadrupl(?:ed?|ing)\b', 4, times]
  - ['\b(?:a|one)[- ]third\b(?![- ](?:party|grade))|三分之一', 33, "%"]
  - ['\btwo[- ]thirds\b|三分之二', 67, "%"]
  - ['(?:(?<=by )a|\bone)[- ]quarter\b|\ba quarter(?= of(?! a))|四分之一', 25, "%"]
  - ['\bthree[- ]quarters(?= of)|(?<=by )three[- ]quarters|四分之三', 75, "%"]
  - ['\b(?:a|one)[- ]fifth\b|五分之一', 20, "%"]
  - ['\b(?:a|one)[- ]tenth\b|十分之一', 10, "%"]
