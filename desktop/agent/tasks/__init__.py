"""One module for each writing task."""
