"""The Memory page: what was learned and what the user confirmed."""
