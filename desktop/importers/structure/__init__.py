"""Lines in reading order into a resume: contact details, entries, dates and skills."""
