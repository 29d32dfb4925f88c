"""What can be read from a list of applications: duplicates, follow-ups and figures."""
