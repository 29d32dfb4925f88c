"""Positioned text into reading order: headings, columns, rows and wrapped lines."""
