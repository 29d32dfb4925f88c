# The screening report, from top to bottom. `part` names what fills the section; an empty one is left out.
title: "Screening report: {name}"
opening: "For {posting}. Made on {date} with {rules}."
sections:
  - {heading: Must-haves, part: knock_outs}
  - {heading: Match, part: match}
  - {heading: Requirements, part: requirements}
  - {heading: Screening, part: screening}
  - {heading: Flags, part: flags}
