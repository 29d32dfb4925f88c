"""One application, beside the board or the table."""
