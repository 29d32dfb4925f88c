"""The form in which a resume is edited."""
