"""Whether a text is English or Chinese."""

import re
from typing import Literal

Language = Literal["en", "zh"]

HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff"  # Chinese characters, to stand inside [ ] in a pattern
_HAN_CHARACTER = re.compile(f"[{HAN}]")
_LATIN_WORD = re.compile(r"[A-Za-z]+")


def has_han(text: str) -> bool:
    return _HAN_CHARACTER.search(text) is not None


def count_han(text: str) -> int:
    return len(_HAN_CHARACTER.findall(text))


def language_of(text: str) -> Language:
    """Chinese prose is full of Latin tool names, while English has Han characters only in the odd name."""
    return "zh" if count_han(text) > len(_LATIN_WORD.findall(text)) / 2 else "en"
