"""Misspellings that are common enough to fix without a grammar checker."""

import re

from desktop.analysis.writing.lists import WRITING

# Addresses, paths and code are spelled as they are.
PLAIN_WORD = re.compile(r"(?<![A-Za-z0-9_@/.\\`'’])[A-Za-z][a-z]+(?![A-Za-z0-9_@/\\`(]|\.[A-Za-z])")


def fix_common_misspellings(text: str) -> str:
    def fix(match: re.Match[str]) -> str:
        right = WRITING.table("misspellings").get(match[0].lower())
        return match[0] if right is None else right.capitalize() if match[0].istitle() else right

    text = PLAIN_WORD.sub(fix, text)
    return re.sub(
        WRITING.any_of("chinese_misspellings"), lambda match: WRITING.table("chinese_misspellings")[match[0]], text
    )
