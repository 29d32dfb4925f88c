# Small pieces of wording, and the words that the rules look for. Lists are separated by commas, and their entries
# are regular expressions. Where there are several templates, the first whose places can all be filled is used.
comma: ", "
and: " and "
or: " or "
lead_in:
  - At {employer}, you {clause}.
  - In the project “{project}”, you {clause}.
  - You say that you {clause}.
  - Your resume says “{quote}”.
came_up: It was a gap in an earlier interview.
confirmed: You confirmed this
sheet:
  title: ["Interview prep: {label}", Interview prep]
  levels: {basic: Basic, deep: In depth, challenge: Challenge}
  parts: {situation: Situation, task: Task, action: Action, result: Result}
  why: "**Why they may ask:** {text}"
  advice: "**How to answer:** {text}"
  evidence: ["{text} ({where})", "{text}"]
  part: "**{name}:** {text}"
  answer: Your answer
  requirements: What they want, and what you have
  columns: [Requirement, Your evidence]
  no_evidence: Nothing in the resume
  yours: Questions to ask them
  to_ask:
    - ["What would a good first six months in the {role} role look like?", "What would a good first six months look like?"]
    - ["How much of the work involves {strong}, and what is hardest about it here?"]
    - ["How have others on the team come up to speed on {weak}?"]
    - ["Why is the position open, and what are the next steps?"]

# Turning a bullet into a sentence.
verbs: >-
  act, administer, advise, advocate, allocate, analy[sz]e, answer, apply, approve, arrange, assemble, assess, assign,
  assist, attend, audit, automate, balance, build, calculate, calibrate, care, carry, check, clean, close, coach,
  collaborate, collect, communicate, compile, complete, conduct, configure, consult, contribute, control, cook,
  coordinate, counsel, create, define, deliver, deploy, design, develop, diagnose, direct, dispense, document, draft,
  drive, edit, educate, enforce, ensure, enter, establish, evaluate, examine, execute, facilitate, file, fix, forecast,
  generate, give, greet, grow, guide, handle, help, hire, identify, implement, improve, inspect, install, instruct,
  interpret, interview, investigate, keep, lead, liaise, load, maintain, make, manage, meet, mentor, monitor, negotiate,
  operate, optimi[sz]e, order, organi[sz]e, oversee, own, participate, partner, perform, plan, precept, prepare, present,
  process, produce, promote, provide, reconcile, record, recruit, reduce, repair, report, represent, research, resolve,
  respond, review, run, schedule, sell, serve, set, supervise, support, take, teach, test, track, train, translate,
  treat, triage, troubleshoot, tutor, update, use, utili[sz]e, verify, work, write
# At the end of a bullet, these tell what came of the act: ", cutting errors by 9%".
results: >-
  cutting, reducing, lowering, saving, recovering, raising, lifting, increasing, improving, growing, boosting, doubling,
  halving, shortening, bringing, generating, earning, winning, eliminating, preventing, proving, enabling
# After one of these, the word before was a noun: "Design lead", "Review of".
after_nouns: >-
  of, lead, leader, manager, owner, member, assistant, engineer, developer, nurse, teacher, analyst, specialist,
  coordinator, officer, improvements?, management, planning, administration, experience, skills, duties, projects? on
# A bullet drops the "a" before these, and a sentence needs it back.
countable: >-
  app, application, campaign, checklist, committee, course, crew, curriculum, dashboard, database, framework, group,
  guide, handbook, handout, initiative, library, manual, model, newsletter, pilot, pipeline, plan, platform, policy,
  portal, portfolio, procedure, process, program, programme, project, proposal, protocol, prototype, report, script,
  survey, system, team, template, tool, tracker, website, workflow, workshop
determiners: >-
  a, an, the, this, that, each, every, my, our, their, its, his, her, one, first, another, no, as, with, on, in, to,
  for, at, by, from, up, out, and, or, \w+ing, \w+ly, \w+[’']s
not_verbs: >-
  experienced, skilled, registered nurse, licensed \w+ (?:nurse|for|in), advanced (?:knowledge|skills?|user), detailed
  knowledge, dedicated, motivated, limited, related, selected (?:projects|clients|work), automated \w+ing (?:of|for)
after_was: >-
  responsible, accountable, in charge, involved in, tasked, entrusted, promoted (?:to|from|twice|after|within),
  (?:selected|chosen|recogni[sz]ed|nominated|commended|hired|recruited|invited|trusted|assigned) (?:as|for|to|by|with),
  awarded, named, appointed, elected, voted, ranked (?:in|among|top|first|\W?\d+\w*), certified (?:in|as|to),
  (?:cross-)?trained (?:in|as), part of, one of

# A model's retelling that adds one of these is not used.
padding: successfully, effectively, significantly, also

# The kinds of question in a form that no single story answers, unless `story` matches first.
form_questions:
  story: \ba time\b|\ban example\b
  salary: 'salary|compensation|\bpay (?:expect|range|require)|(?:expected|desired) (?:pay|rate)'
  leaving: '\b(?:why|reasons?)\b.*\b(?:leav(?:e|ing)|left)\b'
  career_change: '\bwhy\b.*\b(?:chang|switch|transition)'
  introduction: 'about yourself|(?:introduce|describe) yourself|your background'
  motive: '^\W*why\b|\bwhy (?:do|would|are|should|you)\b|(?:interests?|attracts?|excites?|draws?) you|\b(?:good|great|strong|best|right) (?:fit|candidate)'
occasion: '(?:time|example|situation|occasion)\b.*?\byou(?: have|.ve)? ([^.?]+)'
occasion_claim: I {act}.

# A degree or certificate with one of these is not claimed as held.
unfinished: >-
  expected, anticipated, in progress, pending, candidate, coursework, toward, towards, incomplete, unfinished, withdrew,
  not completed, credits, eligible, scheduled, expired, lapsed, inactive

# Choosing a question. Themes are matched against the dictionary forms of a bullet's verb.
light_verbs: >-
  (?:provid|execut|handl)(?:e|ed), (?:perform|conduct|deliver|support|help|assist)(?:ed)?, contributed? to,
  carr(?:y|ied) out
shared: >-
  ^help\w*, ^assist\w*, ^support\w*, participat\w+, involved in, contribut\w+, collaborat\w+, as part of, took part,
  member of, worked with
themes:
  build: build, create, design, develop, implement, launch, architect, establish, introduce, make, set, found, add
  improve: >-
    improve, reduce, cut, increase, optimi[sz]e, streamline, automate, migrate, move, redesign, upgrade, raise, lower,
    shorten, moderni[sz]e, convert
  lead: lead, supervise, direct, head, chair, captain, charge, delegate, hire, oversee, spearhead
  teach: teach, train, mentor, coach, tutor, precept, onboard, educate, instruct
  care: care, treat, triage, nurse, counsel, assess, rehabilitate, therapy
  serve: serve, service, answer, greet, advise, respond, consult
  check: audit, reconcile, inspect, verify, review, test, monitor, check, validate, proofread, close
  sell: sell, negotiate, pitch, win, market, promote, prospect, fundraise, grow
  organise: organi[sz]e, coordinate, plan, schedule, arrange, manage, run, host
  analyse: analy[sz]e, analysis, research, investigate, forecast, model, evaluate, survey, study
  repair: fix, repair, troubleshoot, resolve, diagnose, maintain, debug, install, maintenance
  write: write, draft, edit, prepare, present, publish, document, translate, produce

# Feedback on an answer.
i: I, I'd, I've, my
we: we, we'd, we've, our, us, the team
fillers: u+m+, u+h+, erm, you know, I mean
future: want, looking for, next, would like, ready, hope, grow, learn, aim, plan
hedges: kind of, sort of, I guess, I suppose, basically, maybe, stuff, and so on, etc
habits: I would, I usually, I always, I normally, I typically, I generally, I'd usually
blame: fault, incompetent, lazy, useless, stupid, toxic, clueless, hated
outcomes: >-
  half, halved, doubled, twice, tripled, zero, none, adopted, approved, promoted, renewed, passed, won, recovered,
  discharged, signed, on time, one, two, three, four, five, six, seven, eight, nine, ten, twelve

# Reading notes on an interview.
strengths: >-
  went (?:really |very )?(?:well|great|fine), liked, loved, impressed, nailed, aced, strong, strengths?, good, great,
  praised, confident, solid, happy with, pleased, interested in, well received, landed, well, positive, easy, easily
gaps: >-
  struggled?, struggling, stumbled, blanked, froze, failed, weak, weakness(?:es)?, gaps?, badly, poorly, poor, bad, rusty,
  shaky, unsure, stuck, fumbled, forgot, lack\w*, missed, confused, vague, concern\w*, worried, brush up, trouble,
  messed up, bombed, wrong, tripped, improve, needs? (?:more|to|work), wanted more, should (?:have|learn|study|review),
  no (?:experience|idea|answer), (?:could|did|do)(?: not|n[’']?t) (?:answer|explain|know|remember|recall|finish),
  never (?:used|done|worked)
negations: not, never, no, hardly, without, \w+n[’']t
turns: but, however, though, although, whereas, except

# Turning a spoken answer into a bullet.
spoken: |-
  ^[-•*·]\s*|[.!\s]+$ =>
  (?i)^(?:(?:u+m+|u+h+|well|so|oh|yeah|and|also|mostly|mainly|basically|honestly)(?:,\s*|\s+))+ =>
  (?i)^(?:no|none|nothing(?: really| much)?|not really|n/a|i don['’]?t know)$ =>
  (?i)^I(?:['’]m| am| was) (?=responsible|in charge|part of|\w+(?:ed|ing)\b|made|chosen) =>
  (?i)^I(?:['’]ve)? (?!am\b|have\b|had\b)(?:(?:also|mostly|mainly|usually|just|basically) )* =>
  (?i)(?<=\band )I (?!am\b|was\b) =>
  (?i)^was(?= (?:on|at|in) the\b) => Worked
  (?i)^my (\w+) (?:asked|chose|picked) me to => Chosen by the \1 to
  (?<=\bsaved) us\b =>
  (?i)^we (\w+ed|built|made|ran|won|wrote)\b => With a team, \1
consequence: '(?:it|that|this) (?=\w+ed\b|cut\b|made\b|won\b|got\b|took\b|brought\b)'
with_consequence: "{act}, which {result}"
