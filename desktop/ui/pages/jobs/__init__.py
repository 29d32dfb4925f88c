"""The Jobs page: every application, from saved to answered."""
