# The frames of letters. They say nothing of the user but what a field of the resume or the application holds.
# Of several templates, the first whose places can all be filled is used; if none can, the sentence is left out.
greeting: ["Dear {recipient},", "Dear Hiring Manager,"]
short_greeting: ["Dear {recipient},", "Hello,"]
signature: ["Sincerely,\n{name}", "Sincerely,"]
short_signature: ["Best regards,\n{name}", "Best regards,"]
position: ["the {role} position at {company}", "the {role} position", "the open position at {company}", the open position]

current_job: ["I currently work as {a_title} at {organization}.", "I currently work as {a_title}."]
past_job: ["Most recently I worked as {a_title} at {organization}.", "Most recently I worked as {a_title}."]
studying: ["I am studying for my {degree} at {school}.", "I am studying at {school}."]
graduated: ["I earned my {degree} at {school}."]
studied: ["I studied {degree} at {school}.", "I studied at {school}."]
licences: My credentials include {licences}.

needs: ["You are looking for experience with {terms}."]
more_needs: ["The role also calls for {terms}."]
first_claim: ["At {employer}, I {clause}.", "In my project “{project}”, I {clause}.", "I {clause}."]
first_claim_as: ["As {a_title} at {employer}, I {clause}.", "In my project “{project}”, I {clause}.", "I {clause}."]
next_claims: ["I also {clause}.", "In addition, I {clause}."]
quoted_claim: ["My work at {employer} included this: {quote}.", "My work included this: {quote}."]

cover:
  subject: ["Application for {role}: {name}", "Application: {name}", Application]
  opening: I am writing to apply for {position}.
  closing:
    - I would welcome the chance to discuss how this experience could serve {company}. Thank you for considering my application.
    - I would welcome the chance to discuss the role with you. Thank you for considering my application.
outreach:
  subject: ["A question about the {role} position", A question about your open position]
  opening: I am interested in {position} and would value your view of it.
  closing: Would you have fifteen minutes for a short call, or could you point me to the right person? Thank you for your time.
follow_up:
  subject: ["Following up on my application for {role}", Following up on my application]
  opening: ["I applied for {position} on {applied}, and I remain very interested.", "I am following up on {position}, in which I remain very interested."]
  after_interview: I am following up on my interview for {position}, in which I remain very interested.
  closing: Could you tell me where things stand and what the next step is? I would be glad to send anything else that you need.
thanks:
  subject: ["Thank you: {role} interview", Thank you for the interview]
  opening: Thank you for taking the time to speak with me about {position}.
  closing: I remain very interested in the role and look forward to hearing about the next steps.
day: "{month_name} {day}"
