"""Judging a resume against a posting: evidence, must-haves, scores and ranking."""
