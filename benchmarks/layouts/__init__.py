"""A seeded generator that sets known resumes in many layouts, as PDF, DOCX, text and scans."""
