"""Word files, laid out well enough to tell what stands beside and below what."""
