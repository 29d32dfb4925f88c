"""From a resume, through one shared layout, to PDF, DOCX and text."""
