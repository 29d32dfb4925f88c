"""Reading a job posting: its facts and what it asks for."""
