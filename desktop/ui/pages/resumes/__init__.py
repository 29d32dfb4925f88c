"""The Resumes page."""
