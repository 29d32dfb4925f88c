"""Pure functions that read postings and resumes, score them and guard the truth."""
