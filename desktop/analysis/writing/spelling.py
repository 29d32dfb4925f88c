"""Misspellings that are common enough to fix without a grammar checker."""

import re

from desktop.analysis.writing.lists import WRITING, replace_words

# Addresses, paths and code are spelled as they are.
PLAIN_WORD = re.compile(r"(?<![A-Za-z0-9_@/.\\`'’])[A-Za-z][a-z]+(?![A-Za-z0-9_@/\\`(]|\.[A-Za-z])")
_LONGEST_NAME = 4


def fix_common_misspellings(text: str) -> str:
    def fix(match: re.Match[str]) -> str:
        right = WRITING.table("misspellings").get(match[0].lower())
        # A short word with a capital inside the sentence is a name: "Dr Teh".
        if right is None or (match[0].istitle() and match.start() > 0 and len(match[0]) <= _LONGEST_NAME):
            return match[0]
        return right.capitalize() if match[0].istitle() else right

    chinese = WRITING.table("chinese_misspellings")
    return replace_words(WRITING.finder("chinese_misspellings"), chinese.__getitem__, PLAIN_WORD.sub(fix, text))
