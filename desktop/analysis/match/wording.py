"""Moved to `desktop.text`."""

from desktop.text.normalize import fold
from desktop.text.stems import stem
from desktop.text.tokens import contains_phrase as prints
from desktop.text.tokens import content_stems as units
from desktop.text.tokens import length_in_words, words

__all__ = ["fold", "length_in_words", "prints", "stem", "units", "words"]
