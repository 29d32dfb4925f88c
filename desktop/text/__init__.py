"""Language in general: words, their forms, numbers, dates and addresses. Nothing here knows of resumes."""
