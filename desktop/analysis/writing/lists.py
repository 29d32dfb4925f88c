"""The word lists in resources/writing/."""

import re
from collections.abc import Callable

from desktop.text.tokens import cuts_a_word
from desktop.text.word_lists import WordLists

WRITING = WordLists("writing/spelling", "writing/style", "writing/verbs")


def apply_replacements(name: str, text: str) -> str:
    for pattern, replacement in WRITING.replacements(name):
        text = replace_words(pattern, replacement, text)
    return text


def replace_words(pattern: re.Pattern[str], new: str | Callable[[str], str], text: str) -> str:
    """Like `re.sub`, but Chinese words stay whole: 可以及时 holds no 以及, and 对接 no 对."""

    def replacement(found: re.Match[str]) -> str:
        if any(cuts_a_word(text, *span) for span in found.regs):
            return found[0]
        return found.expand(new) if isinstance(new, str) else new(found[0])

    return pattern.sub(replacement, text)
