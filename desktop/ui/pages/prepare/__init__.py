"""Interview practice, letters, notes after an interview, and a mentor's review."""
