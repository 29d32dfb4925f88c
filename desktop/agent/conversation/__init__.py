"""Typed requests: reading them as plans, and answering questions about the results."""
