# How typed requests are read. Each entry is a list of regular expressions, matched without regard to case.
clause_break: '[,;，；。、\n]|\.\s|\b(?:and|then|but)\b|&|然后|接着|之后|最后|并且|并|再|和|但是?'
negation: "\\b(?:don'?t|do not|not|never|without|no|skip)\\b|不要|不用|不需要|无需|别"
courtesy: '\b(?:please|thanks|thank you|ok|okay|first|next|finally|after that|hi|hello)\b|请|谢谢|麻烦|你好|[\W_]'
# Talk about the results, which starts no tool. The first that matches wins.
topics:
  decision:
    - '^\W*(?:(?:please|ok|okay|yes|no|just|now)\W+)*(?:accept|reject|approve|apply (?:all|it|th)|decline|discard)'
    - '^\W*(?:yes|no|yep|ok|okay|sure|looks good|lgtm|go ahead|do it|continue|好的?|可以|行|是的?|不|继续)\W*$'
    - '^(?:请|都|全部)*(?:接受|采纳|拒绝|同意)'
  score: ['^\W*(?:what|why|how|is|did|will)\b.*\b(?:score|match)\b', '^\W*(?:my |the )?score\W*$', '(?:分数|得分|匹配度|多少分)(?!.*(?:提高|提升)).*(?:[?？吗呢]|多少|如何|怎么样|低|高)|多少分']
  why: ['\bwhy\b|\bexplain\b|\breason\b|^\W*(?:and|what about|how about) (?:the )?(?:\w+|#\d+)(?: one)?\W*$', '为什么|为何|解释|原因|理由|呢\W*$']
  missing: ["\\bwhat\\b.*\\b(?:missing|lack\\w*|gaps?)\\b", '缺(?:少|了)?(?:什么|哪些)|还差(?:什么|哪些)']
  changes: ['\bwhat\b.*\b(?:chang|suggest)\w*|\bhow many\b.*\b(?:suggestions|cards)', '改了(?:什么|哪些)|有(?:什么|哪些|多少)建议']
  letter: ['\b(?:cover(?:ing)?|thank[- ]you|follow[- ]up) (?:letter|note|e-?mail)', '求职信|自荐信|感谢信|跟进邮件']
  interview: ['\binterview (?:questions?|prep)|\b(?:prep\w*|practi[sc]e|ready) for (?:\w+ )?interview|\bmock interview', '面试(?:题|问题|准备|会问)|(?:准备|模拟)面试']
  undo: ['^\W*(?:please\W+)?(?:undo|revert|go back)\b', '^请?(?:撤销|撤回|改回)']
  design: ['\b(?:change|another|different|switch|bigger|smaller|larger)\b.{0,12}\b(?:template|font|colou?r|margins?|layout)\b', '[换改调].{0,4}(?:模板|字体|字号|颜色|页边距|版式)']
  help: ['^\W*(?:help|hi|hello|hey)\W*$|\bwhat can you do\b', '^(?:帮助|你好|您好)\W*$|(?:能|会|可以)做什么']
# In each clause, the first that matches wins.
tools:
  export: ['\b(?:export|download|print)\b|\b(?:pdf|docx)\b|\b(?:as|in|to) (?:an? )?word\b', '导出|下载|pdf|docx|word ?(?:文档|格式|版)']
  translate: ['\btranslat|\b(?:in|into|to) (?:chinese|english|mandarin)\b|\b(?:chinese|english) (?:version|copy)', '翻译|译成|[中英]文版|[改转换]成[中英]文']
  fit: ['\b(?:\d+|one|two|three|four|single)[ -]page(?:s|r)?\b|\bfit\b.*\bpages?\b', '[一二两三四\d]+ ?页|页数']
  save: ['\bsave\b', '保存|存为']
  summary: ['\bsummar(?:y|i[sz]e)\b|\bprofile\b|\bobjective\b', '简介|总结|自我评价|摘要']
  proofread: ['\bproof-?read|\bspell|\bgrammar\b|\btypos?\b|\bpunctuation\b', '校对|错别字|错字|拼写|语法|标点']
  gaps: ['\bgaps?\b|\bmissing (?:skills|requirements|keywords)\b', '缺口|差距|缺少的']
  shorten: ['\bshort(?:en|er)\b|\bconcise\b|\bcondense\b|\btrim\b|\btoo (?:long|wordy)\b', '缩短|精简|简洁|短一?[点些]|太长']
  expand: ['\bexpand\b|\belaborate\b|\blonger\b|\bmore detail|\bquantify\b|\badd (?:a |some )?(?:numbers?|results?|metrics?)', '扩写|扩充|展开|详细|量化']
  tailor: ['\b(?:tailor|customi[sz]e|adapt|target|optimi[sz]e)\b|\b(?:for|to|match|fit) (?:this|the) (?:job|posting|role|position)\b', '定制|优化|针对|匹配|适配']
  review: ['\b(?:review|critique|feedback|assess)\b|\b(?:improve|check|polish|rewrite|look (?:over|at)) (?:my|the|this) (?:whole )?(?:r[eé]sum[eé]|cv)\b|\b(?:all|every|my) (?:the |my )?bullets', '通读|审阅|点评|评估|(?:检查|润色|看看|改进).*简历']
  rewrite: ['\b(?:rewrite|reword|rephrase|polish|punchier|stronger|clearer)\b|\b(?:other|another|different) (?:wording|way)|\bimprove (?:this|that|the) (?:bullet|line|one)', '改写|重写|润色|换个?一?种?说法']
into:
  en: ['\b(?:in|into|to) english|english (?:version|copy)', '[成为到]英[文语]|英文版']
  zh: ['\b(?:in|into|to) (?:chinese|mandarin)|chinese (?:version|copy)', '[成为到]中文|中文版']
word_format: 'docx|\bword\b|word ?(?:文档|格式|版)'
whole_resume: '\br[eé]sum[eé]\b|\bcv\b|\beverything\b|简历'
