# The forms of English words.
irregular_past: >-
  be = was, beat = beat, fall = fell, undergo = underwent,
  remake = remade, rise = rose, shrink = shrank, swing = swung, upsell = upsold,
  become = became, begin = began, bend = bent, bid = bid, bind = bound, break = broke, breed = bred,
  bring = brought, broadcast = broadcast, build = built, buy = bought, cast = cast, catch = caught, choose = chose,
  come = came, cut = cut, deal = dealt, dig = dug, do = did, draw = drew, drive = drove, feed = fed, fight = fought,
  find = found, fly = flew, forecast = forecast, freeze = froze, get = got, give = gave, go = went, grind = ground,
  grow = grew, hang = hung, have = had, hear = heard, hit = hit, hold = held, input = input, keep = kept, lay = laid,
  lead = led, leave = left, lend = lent, let = let, light = lit, make = made, meet = met, oversee = oversaw, pay = paid,
  proofread = proofread, put = put, quit = quit, read = read, rebuild = rebuilt, redo = redid, reset = reset, rewrite = rewrote,
  ride = rode, run = ran, say = said, see = saw, seek = sought, sell = sold, send = sent, set = set, shoot = shot,
  shut = shut, sing = sang, sit = sat, speak = spoke, speed = sped, spend = spent, spin = spun, split = split,
  spread = spread, stand = stood, sweep = swept, swim = swam, take = took, teach = taught, tell = told, think = thought,
  throw = threw, troubleshoot = troubleshot, undertake = undertook, understand = understood, underwrite = underwrote,
  uphold = upheld, wear = wore, win = won, withdraw = withdrew, write = wrote
# Forms that the dictionary traces to a rare or obsolete verb.
misread_forms: >-
  bussed = bus, crafted = craft, developed = develop, developing = develop, dice = dice, fixed = fix, guarded = guard,
  lay = lay, longed = long, mixed = mix, programmed = program, recouped = recoup, weed = weed, broke = break,
  shot = shoot, won = win, rose = rise
doubling_verbs: >-
  admit, commit, control, debug, equip, format, incur, occur, patrol, permit, program, refer, submit, transfer, transmit
not_gerunds: >-
  anything, being, ceiling, during, evening, everything, existing, incoming, morning, nothing, ongoing, outgoing,
  outstanding, pending, sibling, something, upcoming, wedding
# A full stop after one of these ends no sentence.
abbreviations: Co, Corp, Dept, Dr, Inc, Jr, Ltd, Mr, Mrs, Ms, Mt, No, Prof, Sr, St, approx, eg, ie, incl, min, Min, vs
irregular_participles: >-
  be = been, begin = begun, break = broken, choose = chosen, do = done, draw = drawn, drive = driven, fly = flown,
  give = given, go = gone, grow = grown, oversee = overseen, rewrite = rewritten, rise = risen, see = seen,
  speak = spoken, take = taken, undertake = undertaken, underwrite = underwritten, write = written
# Irregular forms that more often are another word.
also_nouns: bound, ground, left, saw, shot, thought

# What the stemmer needs before it can see that two words are one.
british: |-
  (?<=[a-z]{3})(?<![aouv])(?<!pr|rc)(?<!ert|nch|rom|rem|rec|onc)([iy])s(?=(?:e[drs]?|ers|ing|ation(?:s|al)?)$) => \1z
  (?<=[a-z]{3})(?<!cont)(?<!det)our(?=(?:s|ed|ing|al|able|ers?|ites?)?$) => or
  (?<=[a-z]{2}[tb])re(?=s?$) => er
  (?<=[a-z]{3}el)l(?=(?:ing|ed|[eo]rs?)$) =>
  (?<=licen|defen|offen)c(?=e|ing) => s
  (?<=gram)me(?=s?$) =>
  (?<=[a-z]{2}alog)ue(?=s?$) =>
endings: |-
  (?<=[a-z]{2})ifications?$ => ify
  (?<=[a-z]{3})istrat(?:ions?|ive)$ => ister
  (?<=[a-z]{3})ys[ie]s$ => yze
  (?<=[a-z]{4})ships?$ =>
  ^([^aeiouy]{2,}[aeiou]?)s$ => \1
# The stemmer would take these for "experience" and "policy".
own_stems: experiment|police
# One key for a noun and its plural. It need not be a word: "caches" and "batches" end alike.
plurals: |-
  yz(?=es$) => ys
  (?<=[a-z])(?:ysis|yses)$ => yse
  (?<!s)s$ =>
  (?<=[a-z]{2})ie$ => y
  (ss|x|[cs]h)e$ => \1
roots: >-
  maintenance = maintain, children = child, women = woman, men = man, resolution = resolve, reduction = reduce,
  production = produce, growth = grow, decision = decide, decisions = decide, diagnosis = diagnose,
  expansion = expand, conversion = convert, submission = submit, submissions = submit, acquisition = acquire,
  retention = retain, compliance = comply, compliant = comply
