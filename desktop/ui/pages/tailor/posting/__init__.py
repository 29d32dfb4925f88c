"""The Posting panel: add a posting, then see and correct what was read from it."""
