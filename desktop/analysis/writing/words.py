"""Moved to `desktop.text`."""

from desktop.analysis.writing.banned import banned_in
from desktop.text.inflection import is_known, lemma, verb_of_gerund
from desktop.text.stems import american

__all__ = ["american", "banned_in", "is_known", "lemma", "verb_of_gerund"]
