"""Writing the open draft to files."""
