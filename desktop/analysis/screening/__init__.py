"""Screening rules: safe conditions over facts that are read from a resume."""
