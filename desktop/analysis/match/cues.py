"""The patterns and word lists by which the matcher reads a resume."""

from desktop.text.word_lists import WordLists

CUES = WordLists("screening/reading")
