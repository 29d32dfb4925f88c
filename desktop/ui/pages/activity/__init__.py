"""The Activity page: what the agent did, step by step."""
