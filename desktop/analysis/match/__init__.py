"""Judging a resume against a posting: evidence, knock-outs, scores and ranking."""
