"""What is stored: the SQLite database and the index that is rebuilt from it."""
