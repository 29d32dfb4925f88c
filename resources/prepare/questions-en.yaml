# Each kind of question: its level and origin, its text, why it may be asked, and how to answer it.
# "story: false" marks one that a few plain sentences answer. Of several templates, the first that can be filled is used.
# "expects" is what the feedback looks for: an example, a tie to this job, a figure, or a word on the future.

introduction:
  level: basic
  origin: general
  story: false
  expects: [example, job]
  text:
    - Tell me about yourself. How does your work as {title} at {organization} lead to the {role} role?
    - Tell me about yourself. What leads you to the {role} role?
    - Tell me about yourself. What leads you to this role?
  why: Most interviews open with it, and your answer decides what they ask next.
  advice: In about a minute, say what you do now, give two results that matter here, and say why this is the next step.
motive:
  level: basic
  origin: general
  story: false
  expects: [job, example]
  text: ["Why do you want to join {company}, and why now?", "Why do you want this job, and why now?"]
  why: They want to know that you chose them, and that you will stay.
  advice: Name one thing about their work that you looked up yourself, and tie it to something that you have done.
leaving:
  level: basic
  origin: general
  story: false
  expects: [future]
  text: ["Why do you want to leave {present}?", "Why did you leave {past}?", "Why are you looking for a new job?"]
  why: They are listening for a reason that would make you leave them too.
  advice: Give one true reason without blame, then say what you want from the next job.
career_change:
  level: basic
  origin: general
  story: false
  expects: [example, future]
  text: ["Why do you want to move from {title} to {sought}?", "Why do you want this change of work?"]
  why: None of your job titles is this one, so they will ask whether you know what the work is like.
  advice: Name the part of your work so far that is closest to this job, and say why you want more of it.
salary:
  level: basic
  origin: general
  story: false
  expects: [figure]
  text: What salary do you expect?
  why: It is often asked in the first call, to see whether their budget fits.
  advice:
    - The posting says {offered}. Name a range whose low end you would accept, and say what it rests on.
    - Look up what the job pays in your area. Ask for their range first, or name one whose low end you would accept.
studies:
  level: basic
  origin: general
  text:
    - Which course or assignment at {school} prepared you best for this job, and how?
    - Which part of your studies prepared you best for this job, and how?
  why: This early in a career, your studies are the evidence.
  advice: Choose one piece of work, not a list of courses, and say what you can do because of it.
break:
  level: challenge
  origin: gap
  story: false
  text: There are about {months} months between {before} and {after}. What were you doing then?
  why: The dates show a break, and some interviewers ask about every one.
  advice: One true sentence is enough, and you owe no medical or family detail. Then turn to the work that followed.
named_break:
  level: challenge
  origin: gap
  story: false
  expects: [future]
  text: Your resume lists “{name}”. Can you tell me about that time, and how you have kept up?
  why: They want to hear that you are ready for the work now.
  advice: One true sentence is enough, and you owe no medical or family detail. Then say what you want to do next.

# From a bullet.
walk_through:
  level: basic
  origin: bullet
  text: "{lead} Walk me through that: what was needed, and what did you do?"
  why: &relevant
    - This bullet is your evidence for {terms}, which the posting asks for.
    - It is one of the bullets that a reader of this resume will notice first.
  advice: Give the background in two sentences, and spend most of the time on your own steps.
plain_words:
  level: basic
  origin: bullet
  text: "{lead} How would you explain that, and why it mattered, to someone outside your field?"
  why: The first call is often with a recruiter who does not know the work.
  advice: Leave out the jargon. Say who had a problem and what was better for them afterwards.
change:
  level: deep
  origin: bullet
  text: "{lead} How did you measure the change from {before} to {after}, and which step made the most difference?"
  why: A before-and-after figure is the first thing that an interviewer checks.
  advice: Know where both numbers came from and what period they cover. If one is an estimate, say so.
percentage:
  level: deep
  origin: bullet
  text: "{lead} How was the {figure} worked out, and what were the numbers behind it?"
  why: A percentage says little without its base, so expect to be asked for it.
  advice: Give the counts, the period and who measured it. If it is an estimate, say so.
change.cause:
  level: challenge
  origin: bullet
  text: "{lead} How do you know that the result came from your work and not from something else?"
  why: They are testing whether you claim more than you can show.
  advice: Say what else changed at the time, what you compared, and who else deserves credit.
own_part:
  level: challenge
  origin: bullet
  text: "{lead} Which part was yours alone, and what would have been missing without you?"
  why: The bullet describes shared work, so they will want to find your share.
  advice: Say who did what, then go deep on your own piece. A small part told exactly beats a large one told vaguely.
outcome:
  level: deep
  origin: bullet
  text: "{lead} What came of it, and how could you tell?"
  why: The bullet gives no figure, so they will ask for the result.
  advice: Bring one thing that can be counted or that someone else noticed. Do not make up a number.
obstacle:
  level: deep
  origin: bullet
  text: "{lead} What was the hardest part, and how did you get through it?"
  why: *relevant
  advice: Choose one real difficulty, and include what you tried that did not work.
hindsight:
  level: challenge
  origin: bullet
  text: "{lead} If you started again tomorrow, what would you do differently?"
  why: They want to see whether you can judge your own work.
  advice: Name a real choice of yours, what it cost, and where you have since done it better.
build:
  level: deep
  origin: bullet
  text:
    - "{lead} What were the main design choices, and why was {tool} right for it?"
    - "{lead} What other approaches did you weigh, and why did you choose this one?"
  why: *relevant
  advice: Name the constraint, one option that you turned down, and what your choice cost.
build.hard:
  level: challenge
  origin: bullet
  text: "{lead} Where would it fail first if it had to handle ten times as much, and what would you change?"
  why: Knowing the limits of a thing shows that you really made it.
  advice: Name one weak point, the sign that would warn you, and the cheapest remedy.
improve:
  level: deep
  origin: bullet
  text: "{lead} How did you find what was wrong with the old way, and how did you keep work going during the change?"
  why: *relevant
  advice: Start from what you observed, then give the steps in order and your way back if they had failed.
improve.hard:
  level: challenge
  origin: bullet
  text: "{lead} What got worse or riskier because of the change, and who objected?"
  why: Every change has a cost, and they want to hear that you saw it.
  advice: State the objection fairly, and say what you did about it.
lead:
  level: deep
  origin: bullet
  text: "{lead} How did you divide the work, and how did you know when someone was falling behind?"
  why: The bullet claims leadership, so they will ask how you lead.
  advice: Give the size of the group and what you could decide, then one day on which it mattered.
lead.hard:
  level: challenge
  origin: bullet
  text: "{lead} Tell me about a decision of yours that someone in the group opposed. What happened?"
  why: Disagreement shows more about a leader than success does.
  advice: Give their view fairly, what you decided, and how you worked together afterwards.
teach:
  level: deep
  origin: bullet
  text: "{lead} How did you check that they had really learned it?"
  why: *relevant
  advice: Follow one person from what they could not do to what they could.
teach.hard:
  level: challenge
  origin: bullet
  text: "{lead} Tell me about someone who was not making progress. What did you change?"
  why: They want to know what you do when your usual method fails.
  advice: Say how you found the cause and what you said to them. Leave out anything that identifies the person.
care:
  level: deep
  origin: bullet
  text: "{lead} Tell me about a time when several people needed you at once. How did you decide who came first?"
  why: *relevant
  advice: Say what you saw, how you ranked the risks, and what you handed to others. Identify no patient or client.
care.hard:
  level: challenge
  origin: bullet
  text: "{lead} Tell me about a time when someone in your care got worse. What did you notice, and whom did you call?"
  why: They need to trust your judgement when you are the first to see a problem.
  advice: Give the signs, your actions in order, how you escalated, and what you recorded.
serve:
  level: deep
  origin: bullet
  text: "{lead} Tell me about the most difficult request that you had. How did you find out what was really needed?"
  why: *relevant
  advice: Say what you asked, what you offered, and how the person left.
serve.hard:
  level: challenge
  origin: bullet
  text: "{lead} Tell me about a time when you had to say no to someone who was already upset."
  why: They want to see you hold a rule and keep the relationship.
  advice: Give the words that you used and what you offered instead.
check:
  level: deep
  origin: bullet
  text: "{lead} What is the most serious problem that you caught, and how did you trace its cause?"
  why: *relevant
  advice: Say what looked wrong, how you narrowed it down, and what now stops it from coming back.
check.hard:
  level: challenge
  origin: bullet
  text: "{lead} Tell me about something that you missed. How did it come out, and what did you do?"
  why: In careful work, how you own a mistake matters as much as how few you make.
  advice: Choose a real one, say whom you told and how soon, and name the check that you added.
sell:
  level: deep
  origin: bullet
  text: "{lead} Take one case from first contact to the result. What was the main objection, and how did you meet it?"
  why: *relevant
  advice: Give the size, who decided, and the moment at which it turned.
sell.hard:
  level: challenge
  origin: bullet
  text: "{lead} Tell me about one that you expected to win and lost. Why did you lose it?"
  why: They want to know whether you learn from a loss or explain it away.
  advice: Name the sign that you missed and what you now do earlier.
organise:
  level: deep
  origin: bullet
  text: "{lead} How did you plan it, and what did you do when the plan slipped?"
  why: *relevant
  advice: Name the people and deadlines involved, one thing that went wrong, and what you gave up to recover.
organise.hard:
  level: challenge
  origin: bullet
  text: "{lead} With half the time or money, what would you have dropped, and why?"
  why: They are testing whether you know which parts mattered.
  advice: Go back to the goal, rank the parts by it, and say whom you would have told.
analyse:
  level: deep
  origin: bullet
  text: "{lead} Where did the information come from, how did you check it, and what was decided because of it?"
  why: *relevant
  advice: Give the question, the method, the finding and the decision, in that order.
analyse.hard:
  level: challenge
  origin: bullet
  text: "{lead} Which assumption was the weakest, and what if it had been wrong?"
  why: They want to see that you know the limits of your own conclusion.
  advice: Name the assumption, how you tested it, and how far the conclusion would move.
repair:
  level: deep
  origin: bullet
  text: "{lead} Take the hardest fault that you met. How did you narrow down its cause?"
  why: *relevant
  advice: Give the symptom, what you ruled out and how, the fix, and how you knew that it held.
repair.hard:
  level: challenge
  origin: bullet
  text: "{lead} Tell me about a fix that did not hold. What had you overlooked?"
  why: They want to know how you act when your first answer is wrong.
  advice: Say whom you told, what the real cause was, and what you now check first.
write:
  level: deep
  origin: bullet
  text: "{lead} Who relied on that work, and how did you make sure that it was right?"
  why: *relevant
  advice: Take one piece, and say what its users needed and how you checked it.
write.hard:
  level: challenge
  origin: bullet
  text: "{lead} What is the hardest criticism that this work received, and what did you change?"
  why: They want to see how you take feedback.
  advice: Repeat the criticism fairly, then show the before and the after.
follow_up:
  level: deep
  origin: bullet
  text: "{lead} {question}"
  why: *relevant
  advice: Answer from what really happened. If the question assumes something that is not so, say that first.

# From a requirement.
shown.tool:
  level: basic
  origin: requirement
  text:
    - How did you use {term} at {employer}, and what is the hardest thing that you did with it?
    - How have you used {term}, and what is the hardest thing that you did with it?
  why: &asked The posting says “{asked}”.
  advice: Say how often and for what, then give one example that a beginner could not give.
shown.skill:
  level: basic
  origin: requirement
  text:
    - This role involves {term}. What did that look like for you at {employer}?
    - This role involves {term}. What is your best example of it?
  why: *asked
  advice: Tell of one occasion, not of what you usually do.
shown.licence:
  level: basic
  origin: requirement
  story: false
  text: "We ask for this credential: {term}. Is yours current, and when is it due for renewal?"
  why: *asked
  advice: Have the issuer, the number and the dates at hand.
shown.language:
  level: basic
  origin: requirement
  story: false
  text: How have you used {term} in your work or studies? Could we go on in it for a few minutes?
  why: *asked
  advice: Practise your introduction and one story in that language.
soft:
  level: basic
  origin: requirement
  text: We put weight on “{term}”. Tell me about a time when that changed how something turned out.
  why: *asked
  advice: A quality is shown, not claimed. Choose an occasion on which it cost you some effort.
implied:
  level: deep
  origin: requirement
  text: Your resume suggests {term} without naming it. What exactly have you done there?
  why: The posting says “{asked}”, and the interviewer may not make the link.
  advice: Make the link yourself, in the posting's words, and say where your experience ends.
listed:
  level: challenge
  origin: gap
  text: You list {term}, but none of your bullets shows it. Where have you used it, and for what?
  why: The posting says “{asked}”, and a skill that is only listed invites a test.
  advice:
    - "Tell them what you confirmed earlier: {confirmed}"
    - Give your real level and one example, even from a course or a project of your own.
missing.tool:
  level: challenge
  origin: gap
  text: I do not see {term} on your resume. What is the closest thing that you have used, and how would you catch up?
  why: &lacking The posting says “{asked}”, and the resume does not show it.
  advice: &bridge
    - "The resume leaves it out, so tell them what you confirmed earlier: {confirmed}"
    - If you have none, say so plainly. Then show what carries over from {nearest}, and give a first step for learning it.
    - If you have none, say so plainly. Then tell of something else that you learned quickly, and give a first step.
missing.skill:
  level: challenge
  origin: gap
  text: This role involves {term}, which I do not see on your resume. What is your closest experience?
  why: *lacking
  advice: *bridge
missing.licence:
  level: challenge
  origin: gap
  story: false
  text: We ask for {term}. Do you hold it, and if not, by when could you?
  why: *lacking
  advice: Look up the steps and the next date beforehand, and never imply that you hold what you do not.
missing.language:
  level: challenge
  origin: gap
  story: false
  text: We ask for {term}. How well do you speak and write it?
  why: *lacking
  advice: Give your real level, as things that you can do in it. They may test it on the spot.
short.experience:
  level: challenge
  origin: gap
  text: You have fewer years in this work than we asked for. Why are you ready for it?
  why: The dates on the resume add up to less related experience than the posting asks for.
  advice: Do not argue about the years. Show one piece of work at the level that they need.
short.degree:
  level: challenge
  origin: gap
  text: We asked for a degree that I do not see here. How did you learn what it would have taught you?
  why: The resume does not show the degree that the posting asks for.
  advice: Point to work that needed that knowledge, and to any study that is under way.
case:
  level: deep
  origin: requirement
  story: false
  text: "{case}"
  why: The posting says “{asked}”, and a small problem is the usual way to test that.
  advice: "{hint}"
dilemma:
  level: challenge
  origin: general
  story: false
  text: "{case}"
  why: Interviewers in this field often set a situation with no easy answer, to hear how you reason.
  advice: "{hint}"
