"""Typed requests: reading them as tool calls, and answering questions from the links."""
