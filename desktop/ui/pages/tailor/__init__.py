"""The Tailor page and its panels."""
