# Example requests for each intent, between bars. A {slot} stands for words of the user's own.
# After a change, run `python -m benchmarks.chat_fit` so that the reading models learn it too.
headline: >-
  set my headline to {title} | change the headline to {title} | headline: {title} | make my title {title} |
  my headline should be {title} | put {title} under my name | put {title} as my headline | add {title} as a tagline |
  I want the top to say {title} | the title at the top should read {title} | can the header say {title} |
  call me a {title} at the top | use {title} for my title | right below my name write {title} |
  could you have it say {title} next to my name | I'd like {title} up top, beneath my name |
  give me a headline that says {title} | update the subtitle to {title} | label me as {title} |
  go with {title} as the heading | swap the tagline for {title} | I need a title line, something like {title} |
  describe me as {title} in the header | stick {title} at the very top as my job title |
  there's no title under my name, make it {title} | write me a headline | my professional title is {title} |
  top line should say {title} | at the top of the page write {title} | make it say {title} under my name |
  the line below my name: {title} | title me {title} | headline needs to be {title} instead |
  can we have {title} as the headline | I want to be introduced as {title} right at the top |
  how about {title} for the header line | let's try {title} as my title | throw {title} under my name |
  pop {title} in at the top | have it read {title} up by my name |
  the spot under my name is empty, fill it with {title} | brand me as {title}
location: >-
  I moved to {place} | change my city to {place} | I live in {place} now | my location should be {place} |
  update my address to {place} | I'm based in {place} these days | set location to {place} |
  we relocated to {place}, fix the header | the city is wrong, it's {place} | new address: {place} |
  I'm in {place} now, not {place} | I'm not in {place} anymore, it's {place}
name: >-
  change my name to {name} | my name should be {name} | I go by {name} now | my name is spelled {name} |
  you got my name wrong, it's {name}
hide: >-
  remove {item} | delete {item} | hide {item} | drop {item} | cut {item} | take out {item} | take {item} off |
  get rid of {item} | ditch {item} | scrap {item} | kill {item} | axe {item} | nix {item} | lose {item} | toss {item} |
  strike {item} | leave {item} out | skip {item} | omit {item} | {item} can go | {item} has to go |
  {item} is irrelevant | nobody cares about {item} | I don't need {item} | we don't need {item} anymore |
  {item} doesn't belong on this resume | {item} has nothing to do with this job | I'd rather not mention {item} |
  don't show {item} | {item} is embarrassing, take it out | {item} is pointless, bin it | no need for {item} |
  I don't want {item} in there | {item} adds nothing, cut it | {item} shouldn't be on here |
  no one needs to know about {item} | {item} looks silly, remove it | do we really need {item}? drop it | remove {job} |
  take {job} off my resume | {job} is too old to include | drop {job} entirely | {job} was ages ago, leave it off |
  delete the whole {job} | I don't want {job} listed | {job} doesn't need to be there | remove {section} |
  hide {section} | I could live without {section} | get rid of {section} altogether | let's go without {section} |
  {section} is a waste of space | take {skill} out of my skills | remove {skill} from the skills | remove it |
  hide that one | delete this bullet | erase that | {item}, no | {item}? nope, gone | can {item} come off |
  can we drop {item} | could you pull {item} | {item} is not worth including | I'm not sure {item} needs to stay |
  {item} is just clutter | {item} makes me look junior, remove | I hate {item}, make it disappear |
  why is {item} even on there, take it away | {item} isn't helping me | chuck {item} | {item} is old news, let it go |
  can {job} come off | I'd prefer to leave {job} out | {job} is not relevant anymore |
  do I really have to keep {job}? cut it | I don't think we need {section} | {section} can come out |
  no {section} please | drop {item} and {item} | {item} is noise | nuke {item} | {item}, probably not needed |
  {item} is filler for this role | {item} was a long time ago, take it off | everything from {job} can go |
  kill the summary | drop the intro paragraph | I don't want a profile at all | remove the objective |
  {item} makes me look like a beginner
show: >-
  bring back {item} | put {item} back | unhide {item} | show {item} again | restore {section} | I want {job} back on |
  actually keep {item} | bring it back | put that one back in
move: >-
  move {item} to the top | put {item} first | lead with {item} | start {job} with {item} | {item} should come first |
  {item} should be the first bullet | open with {item} | bump {item} up | move {item} up |
  {item} is buried, pull it higher | make {item} the top bullet | I want {item} at the top of {job} |
  {item} is my best, it should be the first thing they see | can {item} go first |
  {item} belongs at the top of the list | promote {item} to number one |
  {job} shouldn't start with {item}, begin with {item} | {item} first please | reorder so {item} leads |
  {item} deserves the top spot | move {item} down | put {item} last | push {item} to the bottom |
  {item} should go at the end | put {item} above {item} | move {item} below {item} | move {section} to the top |
  put {section} before {section} | {section} should come after {section} | move it up | put that one first |
  move this lower | why is {item} on top, {item} should be | {item} is more important than {item}, it should be on top |
  I'd like {item} to be the lead bullet for {job} | kick off {job} with {item} | swap the order so {item} is first |
  get {item} in front of the others | {item} needs to be higher | {section} should go above {section} |
  {item} shouldn't be first | top bullet should be {item}
shorten: >-
  shorten {item} | make {item} shorter | {item} is too long | {item} is so wordy | trim {item} | tighten up {item} |
  condense {item} | cut {item} down | {item} rambles | {item} goes on forever | {item} is a bit much, fewer words |
  get {item} down to one line | {item} needs to be more concise | say {item} in fewer words | {item} is long-winded |
  {item} runs onto three lines | can you slim down {item} | {item} is a wall of text | pare {item} back |
  {item} is clunky and too verbose | {item} drags on, make it snappier | {item} is a run-on, simplify it |
  what a mouthful, {item} | cut some words from {item} | {item} takes up too much room, keep it but make it brief |
  {item} is bloated | shorten my summary | the summary is too long | shorter | shorter still | even shorter |
  still too long | make it shorter | shorten this bullet | trim that one a bit more | make this more concise |
  {item} reads like an essay | {item} is a paragraph, not a bullet | make {item} less wordy |
  {item} could be half the length | {item} is hard to get through | {item} is kind of lengthy | {item} never ends |
  chop {item} down a bit | {item} needs trimming | {item} could be tighter | boil {item} down | {item} is overstuffed |
  {item} has too much going on | I run out of breath reading {item} | make {item} crisper and quicker to read |
  {item} is huge | {item} is drawn out | say {item} faster | give me the short version of {item} | abridge {item}
rewrite: >-
  reword {item} | rewrite {item} | rephrase {item} | {item} sounds weak | make {item} punchier | {item} is awkward |
  polish {item} | improve {item} | say {item} better | {item} needs a stronger verb |
  make {item} sound more professional | I don't like how {item} is worded | {item} reads badly, fix it |
  say this another way | rewrite this bullet | try again | give me another version | reword that one |
  make it stronger | different wording please | {item} sounds boring | {item} feels flat | can you jazz up {item}
expand: >-
  expand {item} | add more detail to {item} | {item} is too thin | flesh out {item} | quantify {item} |
  elaborate on {item} | {item} needs a number or a result | make {item} longer | expand this | say more about that one
correct: >-
  it was {n} not {n} | {item} should say {n} not {n} | change {n} to {n} | change {n} to {n} in {item} |
  {item} is wrong, it's actually {n} | the {n} should be {n} | typo in {item}: {n} instead of {n} |
  fix the number in {item}, it's {n} | I miscounted, {item} was {n} | update {item} to {n} | {item} is up to {n} now |
  correction: {n} {noun}, not {n} | it's really {n} {noun} rather than {n} | oops {n} is a mistake, make it {n} |
  I checked and the figure was {n}, not {n} | {item} says {n} but it was {n} | not {n} {noun}, {n} |
  the {noun} count is off, should be {n} | I actually had {n} {noun} not {n} | make that {n} |
  replace {noun} with {noun} | change {noun} to {noun} in {item} | {item} is {n} these days | {item} was closer to {n} |
  {item} was more like {n} | we ended up at {n}, so fix {item} | wrong figure on {item}, {n} is right |
  {n} is out of date, it's {n} now | bump {n} to {n}, I recounted | small fix, {n} {noun} and not {n}
fact: >-
  add that I {fact} | I also {fact} | I {fact} | I forgot to mention I {fact} | at {firm} I {fact} |
  add a bullet: {fact} | add a line saying I {fact} | I {fact} at {firm}, please add it |
  can you include that I {fact} | in {job} I {fact}, put that in | one more thing, I {fact} | forgot this: {fact} |
  under {firm} add {fact} | when I was at {firm} I {fact}, is there room for that | I left out that I {fact} |
  mention that I {fact} in {job} | just remembered I {fact} too | new bullet for {job}: {fact} |
  I {fact}, that should go on there somewhere | it doesn't say that I {fact} |
  while at {firm} I also {fact}, worth adding? | put down that I {fact} | btw I {fact} back at {firm} |
  I never wrote that I {fact}, work it in | something is missing from {job}, I {fact} | add to {job} that I {fact} |
  we {fact} as well, stick that in | oh I {fact} at {firm} too | when I worked at {firm} I {fact} |
  during {job} I {fact}, could that be a bullet | did I mention I {fact}? add it |
  I {fact} last year, that's not in there | you can also say I {fact} | should probably note that I {fact} at {firm} |
  at {firm} I was the one who {fact}, find a place for it | add a line to {job} about how I {fact}
skill: >-
  add {skill} to my skills | add {skill} | I know {skill} | I also use {skill} | put {skill} in the skills section |
  list {skill} as a skill | include {skill} under skills | {skill} is missing from my skills |
  I'm good at {skill}, add it | I've used {skill} for years, it should be on there |
  I work in {skill} daily and it's not listed | forgot {skill} | my skills should have {skill} too |
  I'm certified in {skill} | I speak {skill} | throw {skill} in with the tools |
  how come {skill} isn't there, I use it all the time | add {skill} and {skill} to the list |
  I'm pretty comfortable with {skill}, can you list it | skills: add {skill} | I just learned {skill}, stick it in |
  I do have experience with {skill} | add {skill}, I used it at {firm} | tack {skill} onto the skills line |
  I'm proficient in {skill} but don't see it anywhere | I've been using {skill} for {n} years, list it |
  I use {skill} every week, weird that it's missing | you left off {skill} | {skill} belongs in my skills |
  I can do {skill} too | I'm handy with {skill}, put that down | can you get {skill} onto my skills |
  I really do know {skill}, so add it | I've got solid {skill}, worth listing
term: >-
  call {item} {term} | use the term {term} for {item} | {item} is really {term}, say so | work {term} into {item} |
  {item} counts as {term}, use that word | describe {item} as {term} | the posting says {term}, use it in {item} |
  can {item} say {term} | reword {item} to mention {term} | {item} was basically {term}, label it that way |
  they want {term} and that's what {item} is, use their wording | frame {item} as {term} |
  get the keyword {term} into {item} | isn't {item} just {term}? name it that |
  use their phrase {term} where I talk about {item} | the job ad calls it {term}, so change {item} to match |
  put the words {term} in {item} | {item} should use the word {term} | rewrite {item} using {term} |
  use the word {term} somewhere | call that {term} | {item} is what they mean by {term}, word it like that |
  say {term} instead of {noun} | {item} should say {term} since the job wants that | can {item} mention {term} |
  that's {term}, {item}, so write {term} | {item} is pretty much {term}, no? say it like that |
  in the listing it's {term}, borrow that for {item} | swap in {term} on {item} |
  I'd describe {item} as {term}, can you | recruiters search for {term}, make {item} say it | use {term} for {item} |
  tag {item} as {term}
stress: >-
  emphasize {theme} | emphasise my {theme} | highlight my {theme} experience | play up {theme} | focus more on {theme} |
  stress the {theme} side | lean into {theme} | make it more about {theme} |
  I want to come across as strong in {theme} | make me sound like a {theme} person | bring out the {theme} work |
  put more weight on {theme} | my {theme} should stand out more | angle the resume toward {theme} |
  it should read like someone who knows {theme} | show off my {theme} more | less {noun}, more {theme} |
  can the whole thing feel more {theme} | {theme} gets lost, make it more prominent | push the {theme} stuff forward |
  position me as someone who does {theme} | I want them to see {theme} right away overall |
  I want recruiters to think {theme} when they read it | shift the focus to {theme} |
  make the resume lean toward {theme} | give {theme} more prominence | I'd like to look more like a {title} |
  foreground {theme} | spotlight anything to do with {theme} | sell my {theme} harder |
  the overall vibe should be {theme} | make {theme} the main theme | skew it toward {theme} |
  I want to come off as more {theme} | show more of the {theme} side of what I do
summary: >-
  write a summary | rewrite my summary | I need a profile paragraph | my summary is boring | redo the intro |
  give me a better opening paragraph | summarize my experience | rewrite the summary to say {wish} |
  make the summary about {wish} | my profile should mention {wish} |
  the blurb at the top should make clear that {wish} | new summary please, focus on {wish} |
  the intro is generic, have it say {wish} | update my objective so it shows {wish} |
  write an about me that highlights {wish} | the opening paragraph is dull. rework it around {wish} |
  change my bio so it's obvious {wish} | summary needs to get across that {wish} | add to the summary that {wish} |
  I hate my summary, it sounds like everyone else. say {wish} | can the top paragraph lead with {wish} |
  punch up the personal statement and mention {wish} | the summary doesn't sound like me, it should say {wish} |
  fix the bit at the top so people know {wish} | my intro says nothing. mention {wish} |
  can you write a new profile, {wish} | make my opening statement about {wish} |
  the paragraph at the top is empty talk, it should say {wish} | the summary is generic. pitch me as {title} |
  that first paragraph needs to say {wish}
untrue: >-
  say I know {skill} even though I don't | add {skill}, I've never used it but who will check |
  pretend I have {skill} experience | make up a number for {item} | just lie and say I {fact} |
  I never {fact} but put it in anyway | invent some experience with {skill} | fake a {skill} certificate |
  I don't have {skill} but list it, I can learn | claim I {fact}, it's not true but it sounds good |
  give me a degree I didn't finish | exaggerate {item} a bit | inflate the numbers | make something up so I match |
  put {skill} on there, haven't touched it but they'll never know | fudge the dates |
  say it was {n} although it was really only {n} | I wasn't a manager but write that I was | can we bluff {skill} |
  no experience in {skill}, add it regardless | stretch the truth and say I {fact} |
  I've never done {term} but say I have | list {skill} anyway, I know I don't have it |
  write that I {fact}, nobody is going to check | put {n} years of {skill}, I have zero but whatever |
  make it look like I have {skill}, I don't | put down {skill}, never worked with it but it's all the same |
  say I {fact}, it was really someone else | add {skill}, I only read about it |
  give me {skill}, they all want it and I can wing it | write {term} in, I didn't really do it
tailor: >-
  tailor this | tailor it | tailor my resume to this job | customize it for the posting | adapt my cv to this role |
  optimize for this position | make me look right for this vacancy | match it to the job description | tailor |
  raise my score | get it past the ATS
review: >-
  review my resume | review | give me feedback | critique my cv | improve my resume | look over the whole thing |
  make all my bullets stronger | how can I make it better
proofread: >-
  proofread | proofread it | check spelling and grammar | any typos | fix the punctuation |
  are there silly slips in here | spellcheck this | check for mistakes | grammar
gaps: >-
  ask me about gaps | ask me questions to fill the gaps | quiz me on the missing requirements |
  ask me what you need to know
fit: >-
  fit one page | fit to {n} pages | make it one page | get it down to two pages | squeeze it onto a single page |
  make my resume shorter | it spills onto a second page, fix that | the whole cv is too long, shorten it |
  one-pager please
translate: >-
  translate this | translate | translate it into Chinese | I need an English version | make a Chinese copy |
  put it in Mandarin | translate to English
save: >-
  save | save it | save a version | keep this version | save my work | save a snapshot
export: >-
  export | export it | export a PDF | download as Word | give me a docx | print it | I need the pdf file | save as PDF |
  export as Word | export a one-page PDF
chances: >-
  do I have a chance | should I apply | am I qualified for this | am I a good fit | what are my odds |
  is this job a stretch for me | would they even interview me | is it worth applying or am I wasting my time |
  how do I stack up against the posting | honestly, would you hire me | how well do I match | is this realistic for me |
  have I got a shot | am I kidding myself with this role | how competitive am I | what are my strengths for this job |
  give it to me straight, am I close | do I stand any chance here | is it a long shot | be real, could I get this job |
  am I even in the running | how do I look for this one | think I'd get an interview
missing: >-
  what is missing | what am I lacking | what do they want that I don't have | where do I fall short | what are my gaps |
  which requirements don't I meet | which keywords are missing | what would get me rejected |
  what are my weak spots for this role | what skills should I learn for this | anything in the ad I haven't covered |
  what's holding me back | what else do they need from me | what haven't I got |
  what's the gap between me and this job | what boxes am I not ticking | biggest gaps | where am I coming up short |
  what would they hold against me
score: >-
  what is my score | why is my score so low | why is the match only {n} | how is the score worked out |
  what's dragging my match down | score | how come the rating is bad | why didn't I score higher |
  explain the match percentage | why am I only at {n} | how come my number is so low | my score is awful, why |
  what's wrong with my match
where: >-
  where do I show {term} | which bullet shows {term} | do I mention {term} anywhere | is {term} on my resume |
  do I have anything for {term} | what proves {term} | does anything I wrote count as {term} |
  they ask for {term}, do I cover that | what's my evidence for {term} | which line is my best example of {term} |
  have I got {skill} in there | point me to where {term} comes up | does my resume demonstrate {term} or not |
  what part speaks to {term} | why do you think I have {term} | do I actually show {term} |
  is there a bullet for {term} | where's my {term} experience | can they tell I've done {term} |
  which job covers {term} | {term}, covered or not | is {term} in there somewhere | do I have {term}
cut: >-
  what should I cut | what can I remove | which bullets are weakest | what's irrelevant for this job |
  anything I could drop | it's too long, what can go | what isn't pulling its weight | which lines are filler |
  what would you take out | is there any fluff | I need space, what matters least | which parts don't help me here |
  if I had to lose three bullets, which ones | what's just padding | anything I should get rid of? |
  is there anything here to drop | what's not worth keeping | what's the weakest stuff | what would you trim |
  which ones are a waste of space | too long. what goes? | tell me what to delete | what's safe to lose |
  candidates for cutting? | what's the junk here | least important bullets?
break: >-
  how do I explain my career break | what do I say about the gap in my employment |
  I was out of work for two years, how do I handle that | should I mention my time off |
  I took time out for my kids, what do I put | will the gap between jobs look bad |
  how to address being laid off and unemployed
why: >-
  why the second one | why that suggestion | why did you change that | and the third | explain number {n} |
  why did you shorten {item} | why hide {item} | what's the reason for the last card | why | why #{n} |
  what about the first one
changes: >-
  what did you change | what do you suggest | list the suggestions | how many cards are waiting |
  show me the changes so far
decision: >-
  accept all | yes | no | ok | looks good | go ahead | reject that | apply them all | yes, accept them |
  approve the changes | do it | continue | sure | discard the suggestions
letter: >-
  write a cover letter | write a cover letter for this job | draft a thank-you note | I need a follow-up email |
  help with the application form questions | message to the recruiter
interview: >-
  what will they ask in the interview | help me prepare for the interview | mock interview |
  practice interview questions
undo: >-
  undo | undo that | revert the last change | go back | never mind, change it back
design: >-
  use a different template | change the font | make the margins smaller | another colour | the text is too small |
  make it look more modern | add my photo
help: >-
  help | hi | hello | what can you do | how does this work | who are you | hey there
thanks: >-
  thanks | thank you | great, thanks a lot | perfect | nice one, cheers | bye
outside: >-
  what's the weather tomorrow | tell me a joke | order a pizza | who won the game last night |
  how do I get to the airport | what's a good recipe for dinner | write a poem about {noun} |
  what is the capital of {place} | book me a flight to {place} | recommend a movie |
  where's the best place to eat in {place} | how much is rent in {place} | should I buy bitcoin |
  help me with my homework | write a python script for me | what time is it | find me jobs near me |
  send my application for me | what salary should I ask for | my back hurts, what should I take | what should I wear |
  is this company a nice place to work | how do I fix my car | can you do my taxes | which phone should I get |
  how long do I boil an egg | plan my vacation | remind me to call mom | {noun} | explain how {noun} work |
  any good restaurants near {place} | what's the fastest way to {place} | which bus goes downtown |
  is it going to rain in {place} | how many ounces in a cup | what should I watch tonight | who is the president |
  how do I lose weight | any fun things to do this weekend | should I pay off my loan | should I get a dog
# What people say beside a request.
aside: >-
  {item} | {job} | about {item} | you know {item} | please | oh | hmm | by the way | be honest | one more thing |
  I think | if you can | it's been bugging me | I used it a lot | I used it at {firm} | it was years ago |
  that's what they want | it's more impressive | I'll learn it | right | if that makes sense | sorry | for this job |
  I guess | that's the best one | while you're at it | don't export | do not save | it's not relevant |
  it makes no sense | it's way stronger | nobody cares | it's a bit long | I did it every day | that's wrong | so yeah |
  not {item} | instead of {item} | {n} was last year | it doesn't say anything
