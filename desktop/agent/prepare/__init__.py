"""Getting ready for the call: questions, feedback on answers, interview notes and letters."""
