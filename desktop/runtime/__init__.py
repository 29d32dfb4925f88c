"""Folders, errors, translation, cancellation and worker processes."""
