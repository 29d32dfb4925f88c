# The frames of letters. They say nothing of the user but what a field of the resume or the application holds.
# Of several templates, the first whose places can all be filled is used; if none can, the sentence is left out.
# Templates with the same places take turns. A link can be loose, so a frame sets a {story} beside the posting's {term}
# and never says that the user has done the term itself.
salutation: ["Dear {recipient},", "Dear Hiring Manager,"]
short_salutation: ["Dear {recipient},", "Hello,"]
signature: ["Sincerely,\n{name}", "Sincerely,"]
short_signature: ["Best regards,\n{name}", "Best regards,"]
position: ["the {role} position at {company}", "the {role} position", "the open position at {company}", the open position]
day: "{month_name} {day}"

# Who the user is.
current_job: ["I am currently {a_title} at {organization}", "I work as {a_title} at {organization}", "I work as {a_title}"]
past_job: ["Most recently I was {a_title} at {organization}", "Most recently I was {a_title}"]
studying: ["I am studying for my {degree} at {school}", "I am studying at {school}"]
graduated: ["I earned my {degree} at {school}"]
studied: ["I studied {degree} at {school}", "I studied at {school}"]
licences: My credentials include {licences}.
sentence: ["{standing}."]

# What the employer needs.
needs:
  - You need someone who can {duty}, and who can {second_duty}.
  - The role calls for someone to {duty}, and to {second_duty}.
  - You are looking for someone to {duty}, and to {second_duty}.
  - You need someone who can {duty}, and who has experience with {second_term}.
  - You need someone who has experience with {term}, and who can {second_duty}.
  - The role calls for experience with {term} and with {second_term}.
  - You need someone who can {duty}.
  - The role calls for someone to {duty}.
  - The role calls for experience with {term}.
prepared:
  - "{standing}, and my work so far has prepared me for {them}."
  - "{standing}, and I would bring relevant experience to {them}."
  - "{standing}."
them: [that, both]

# Where a story happened.
place: ["my time as {a_title} at {employer}", "my time at {employer}", "my project “{project}”", "my time as {a_title}"]
at: ["as {a_title} at {employer}", "at {employer}", "in my project “{project}”", "as {a_title}"]
place_current: my current role
at_current: in my current role
kinds: {job: role, project: project}

story: ["I {act}. That {result}.", "I {act}. This {result}.", "I {act}.", "My work included this: {quote}."]
first_example:
  - My most relevant work on {term} comes from {place}. {story}
  - On {term}, my best example comes from {place}. {story}
  - The best example of my work comes from {place}. {story}
  - One example from {place} shows what I would bring. {story}
  - "{story}"
next_example:
  - For {term}, I would draw on {place}. {story}
  - When it comes to {term}, I can point to {place}. {story}
  - Another example comes from {place}. {story}
  - "{story}"
same_job_example:
  - Turning to {term}, {story}
  - When it comes to {term}, {story}
  - Here is another example. {story}
support:
  - As for {term}, {story}
  - "Your posting mentions {term} too: {story}"
  - With regard to {term}, {story}
  - In the same {kind}, {story}
  - As part of that {kind}, {story}
brief_example: ["One example of my work seems relevant to {term}. {At}, {story}", "Here is one example of my work. {At}, {story}", "{story}"]
answer: ["{At}, {story}", "{story}"]

# Why this move.
move:
  changing:
    - So far, work like this has been one part of my job. I am applying because I want to make it my main work, as {a_role} at {company}.
    - I have done this work alongside my other duties. As {a_role} at {company} I could give it my full attention, and that is why I am applying.
    - So far, work like this has been one part of my job. I am applying because I want to make it my main work.
  staying:
    - I want to build on this work in my next role, and the position at {company} would let me do that.
    - This is the work that I want to keep doing, and I would like to do it at {company}.
    - I want to build on this work in my next role, and this position would let me do that.
  starting:
    - I want to start my career as {a_role}, and at {company} I could build on this experience from the first day.
    - I am applying because I want to turn this experience into a career, beginning as {a_role} at {company}.
    - I am applying because I want to turn this experience into a career.
  unproven:
    - I am applying because I want to bring this experience to the work of {a_role}.

cover:
  subject: ["Application for {role}: {name}", "Application: {name}", Application]
  opening: ["I am writing to apply for {position}.", "Please consider my application for {position}."]
  closing:
    - I would welcome the chance to discuss the role with you. Thank you for considering my application.
    - Thank you for your time. I would be glad to go through these examples in an interview.
greeting:
  subject: ""
  opening: ["Hello, {standing}, and I would like to apply for {position}.", "Hello, I would like to apply for {position}."]
  example: ["Here is my most relevant work on {term}: {story}", "Here is one example of my work: {story}"]
  closing: ["Could we talk about the role?", "May I send you my resume?"]
outreach:
  subject: ["A question about the {role} position", A question about your open position]
  opening: ["I am interested in {position} and would value your view of it.", "I am considering {position} and would value your advice."]
  closing: Would you have fifteen minutes for a short call, or could you point me to the right person? Thank you for your time.
follow_up:
  subject: ["Following up on my application for {role}", Following up on my application]
  opening: ["I applied for {position} on {applied}, and I remain very interested.", "I am following up on {position}, in which I remain very interested."]
  after_interview: I am following up on my interview for {position}, in which I remain very interested.
  closing:
    - Could you tell me where things stand and what the next step is? I would be glad to send anything else that you need.
    - Is there any news on the next step? Please let me know if anything more from me would help.
thanks:
  subject: ["Thank you: {role} interview", Thank you for the interview]
  opening: ["Thank you for taking the time to speak with me about {position}.", "Thank you for our conversation about {position}."]
  closing: I remain very interested in the role and look forward to hearing about the next steps.

# In place of the frames above. In this tone the rest are also contracted.
conversational:
  salutation: ["Hello {recipient},", "Hello,"]
  short_salutation: ["Hi {recipient},", "Hello,"]
  signature: ["Best wishes,\n{name}", "Best wishes,"]
  short_signature: ["Best wishes,\n{name}", "Best wishes,"]
  cover.opening: ["I would like to apply for {position}.", "I am putting my name forward for {position}."]
  cover.closing: ["I would be glad to talk it through with you. Thanks for reading.", "Thanks for your time. I would be happy to tell you more in a call."]
contractions: |-
  \bI am\b => I’m
  \bI would\b => I’d
  \bI have(?= done) => I’ve
  \bYou are\b => You’re
  \bthat is\b => that’s
