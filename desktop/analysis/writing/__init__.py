"""Rule-based writing: what is weak in a bullet, and the edits that need no model."""
