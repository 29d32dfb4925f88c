"""The truth guard: whether a text claims only what its sources do. docs/guard.md describes the method."""
