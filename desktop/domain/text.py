"""Moved to `desktop.text`."""

from desktop.text.emphasis import Span, plain, spans
from desktop.text.language import HAN, Language, has_han, language_of
from desktop.text.tokens import pieces as tokens

__all__ = ["HAN", "Language", "Span", "has_han", "language_of", "plain", "spans", "tokens"]
