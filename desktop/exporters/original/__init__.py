"""Writing a tailored resume into a copy of the Word file that it was imported from."""
