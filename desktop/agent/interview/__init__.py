"""Interviews: likely questions, feedback on answers, notes afterwards, and the one that starts a first resume."""
