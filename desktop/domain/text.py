"""Facts about a piece of text: its language, its words and its emphasis."""

import re
from typing import Literal, NamedTuple

Language = Literal["en", "zh"]

HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff"
_HAN_CHARACTER = re.compile(f"[{HAN}]")
_LATIN_WORD = re.compile(r"[A-Za-z]+")
_TOKEN = re.compile(rf"[{HAN}]|[^\W{HAN}]+|\s+|.", re.DOTALL)
# Stars count only at word edges, so that 2*3*4 and A* stay as typed.
_EMPHASIS = re.compile(r"(?<![A-Za-z0-9*])(\*{1,3})([^\s*](?:[^*]*[^\s*])?)\1(?![A-Za-z0-9*])")


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False


def has_han(text: str) -> bool:
    return _HAN_CHARACTER.search(text) is not None


def language_of(text: str) -> Language:
    """Chinese prose is full of Latin tool names, while English has Han characters only in the odd name."""
    return "zh" if len(_HAN_CHARACTER.findall(text)) > len(_LATIN_WORD.findall(text)) / 2 else "en"


def tokens(text: str) -> list[str]:
    """Words, single Han characters, spaces and marks. Joined, they give the text back."""
    return _TOKEN.findall(text)


def spans(text: str) -> list[Span]:
    """Split a bullet at its `**bold**` and `*italic*` marks."""
    found, position = [], 0
    for match in _EMPHASIS.finditer(text):
        stars = len(match[1])
        found += [Span(text[position : match.start()]), Span(match[2], bold=stars >= 2, italic=stars != 2)]
        position = match.end()
    return [span for span in [*found, Span(text[position:])] if span.text]


def plain(text: str) -> str:
    return _EMPHASIS.sub(r"\2", text)
