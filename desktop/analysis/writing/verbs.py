"""Moved to `desktop.text`."""

from desktop.text.inflection import inflect, is_past

__all__ = ["inflect", "is_past"]
