# How verbs are used in bullets.
# These usually name a field or a thing. They count as verbs only before one of object_starts or people.
noun_gerunds: >-
  accounting, advertising, banking, billing, boarding, bookkeeping, branding, catering, clothing, computing, consulting,
  dining, engineering, financing, flooring, funding, fundraising, heating, housekeeping, housing, landscaping, learning,
  lending, licensing, lighting, living, manufacturing, marketing, meeting, networking, nursing, operating, parking,
  plumbing, pricing, publishing, purchasing, reporting, roofing, shipping, staffing, trading, training, wiring, working
# After an -ing word, these make it part of a compound noun: "building maintenance".
compound_heads: >-
  procedures, security, tools,
  area, areas, crew, crews, department, duties, efforts, maintenance, permits, room, rooms, site, sites, strategy,
  supplies, tasks, activities, process, operations, dock, docks, line, lines, facilities, upkeep, inspections
object_starts: >-
  a, an, the, all, our, my, their, its, his, her, each, every, new, junior, other, several, over, about, up, them, two,
  three, four, five, six, seven, eight, nine, ten, twelve, with, closely
people: >-
  staff, employees, customers, clients, patients, students, volunteers, interns, nurses, users, apprentices, children,
  guests, residents, teachers, colleagues, hires, cashiers, drivers, engineers, managers, operators, technicians,
  clerks, cooks, chefs, agents, aides, analysts, associates, baristas, guards, mechanics, people, personnel, pupils, reps,
  recruits, representatives, teams, tenants, parents, peers, crews, pilots, coaches, athletes, graduates, newcomers
action_nouns: >-
  administration = administer, analysis = analyze, assembly = assemble, assessment = assess, automation = automate,
  calibration = calibrate, cleaning = clean, collection = collect, completion = complete, configuration = configure,
  construction = build, coordination = coordinate, creation = create, delivery = deliver, deployment = deploy,
  design = design, development = develop, distribution = distribute, documentation = document, drafting = draft,
  editing = edit, entry = enter, updating = update,
  evaluation = evaluate, execution = execute, filing = file, handling = handle, hiring = hire,
  implementation = implement, inspection = inspect, installation = install, integration = integrate,
  investigation = investigate, maintenance = maintain, management = manage, migration = migrate, monitoring = monitor,
  negotiation = negotiate, onboarding = onboard, operation = operate, organisation = organise, organization = organize,
  oversight = oversee, planning = plan, preparation = prepare, processing = process, procurement = procure,
  production = produce, reconciliation = reconcile, recruitment = recruit, repair = repair, resolution = resolve,
  review = review, running = run, scheduling = schedule, supervision = supervise, testing = test, tracking = track,
  training = train, translation = translate, upkeep = maintain, verification = verify, writing = write
