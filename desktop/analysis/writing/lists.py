"""The word lists in resources/writing/."""

from desktop.text.word_lists import WordLists

WRITING = WordLists("writing/spelling", "writing/style", "writing/verbs")


def apply_replacements(name: str, text: str) -> str:
    for pattern, replacement in WRITING.replacements(name):
        text = pattern.sub(replacement, text)
    return text
