# The rules that ship with the app. docs/matching.md describes the fields. Raise `edition` when a rule changes.
edition: 1
ownership: \b(led|owned|founded|launched|designed|built|created|established|initiated|introduced|managed|directed|headed|supervised|developed|implemented|set up|organi[sz]ed|coordinated|trained|mentored|precepted|coached|taught|chaired|oversaw|ran|spearheaded|started|redesigned|rebuilt|automated|in charge of)\b|主导|独立|牵头|带领|搭建|设计|创建|发起|统筹|组织|带教
rules:
  - {id: owns-most, dimension: Ownership, condition: bullets > 0 and owned_bullets >= bullets * 0.4, score: 10,
     evidence: "{owned_bullets} of {bullets} bullets say what you led or built."}
  - {id: owns-some-early, dimension: Ownership, condition: owned_bullets >= 1, score: 8, seniority: [intern, junior],
     evidence: "Shows initiative, which is enough at this level."}
  - {id: owns-some, dimension: Ownership, scope: bullet, condition: shows_ownership, score: 6,
     evidence: "{owned_bullets} of {bullets} bullets say what you led or built."}
  - {id: owns-none, dimension: Ownership, condition: bullets > 0, score: 2,
     evidence: "No bullet says what you led or built."}
  - {id: lead-without-ownership, dimension: Ownership, condition: owned_bullets < 2, seniority: [senior, lead],
     priority: 2, evidence: "A senior role looks for things that you led, and the resume names few."}
  - {id: measured-most, dimension: Measured results, condition: bullets > 0 and measured_bullets >= bullets * 0.5,
     score: 10, evidence: "{measured_bullets} of {bullets} bullets give a number."}
  - {id: measured-some, dimension: Measured results, scope: bullet, score: 7,
     condition: has_number and measured_bullets >= bullets * 0.25,
     evidence: "{measured_bullets} of {bullets} bullets give a number."}
  - {id: measured-few, dimension: Measured results, condition: bullets > 0, score: 3,
     evidence: "{measured_bullets} of {bullets} bullets give a number."}
  - {id: sales-without-figures, dimension: Measured results, condition: measured_bullets < 2, priority: 2,
     roles: [sales, account executive, 销售], evidence: "A sales resume is read for its figures: revenue, quota, accounts."}
  - {id: verbs-strong, dimension: Verbs, condition: bullets > 0 and weak_bullets == 0, score: 10,
     evidence: "No bullet has a weak opener."}
  - {id: verbs-mixed, dimension: Verbs, condition: bullets > 0 and weak_bullets <= bullets * 0.3, score: 7,
     evidence: "{weak_bullets} of {bullets} bullets have a weak opener."}
  - {id: verbs-poor, dimension: Verbs, condition: bullets > 0, score: 3,
     evidence: "{weak_bullets} of {bullets} bullets have a weak opener."}
  - {id: weak-verb, dimension: Verbs, scope: bullet, condition: weak_opener, priority: 1,
     evidence: "These open weakly. Start with what you did."}
  - {id: repeated-verb, dimension: Verbs, scope: bullet, condition: opener_uses >= 4,
     evidence: "Four bullets or more open with the same word."}
  - {id: gap, dimension: Continuity, scope: job, condition: gap_months > 6, priority: 1,
     evidence: "More than six months without work or study come before this job. Expect a question."}
  - {id: open-gap, dimension: Continuity, condition: months_since_work > 6, priority: 1,
     evidence: "The last job or course ended {months_since_work} months ago. Expect a question."}
  - {id: short-stint, dimension: Continuity, scope: job, condition: 0 < months < 12 and not current and not temporary,
     evidence: "Lasted under a year. If it was a contract, say so."}
  - {id: expired, dimension: Licences, scope: certificate, condition: expired, priority: 3,
     evidence: "Expired. Update the date if you renewed it."}
  - {id: expiring, dimension: Licences, scope: certificate, condition: not expired and months_left <= 3, priority: 2,
     evidence: "Expires within three months."}
  - {id: skill-unused, dimension: Skills in use, scope: skill, condition: not used,
     evidence: "Listed, but no job or project says how it was used."}
  - {id: length-right, dimension: Length, condition: 150 <= words <= 900, score: 10,
     evidence: "{words} words: quick to read, with enough to judge."}
  - {id: length-senior, dimension: Length, condition: 150 <= words <= 1300, score: 10, seniority: [senior, lead],
     evidence: "{words} words: quick to read, with enough to judge."}
  - {id: length-off, dimension: Length, condition: words > 0, score: 5,
     evidence: "{words} words. Most resumes read best at 150 to 900."}
  - {id: long-bullet, dimension: Length, scope: bullet, condition: bullet_words > 40,
     evidence: "Too long to skim. Shorten it or split it in two."}
temporary: \b(intern(ship)?|contract(or)?|temp(orary)?|seasonal|summer|locum|placement|student|trainee|co-op|freelance|volunteer)\b|实习|兼职|临时|志愿
