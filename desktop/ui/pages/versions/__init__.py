"""The Versions page, a bullet's history, and carrying fixes from a base resume."""
