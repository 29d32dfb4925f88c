"""Learning a taste from decisions, and choosing what to recall. Pure functions."""
