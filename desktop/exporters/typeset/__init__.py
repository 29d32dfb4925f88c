"""From the layout to positioned marks on pages. Nothing here knows the PDF format."""
