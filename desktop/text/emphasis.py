"""The `**bold**` and `*italic*` marks in a bullet."""

import re
from typing import NamedTuple

# Stars count only at word edges, so that 2*3*4 and A* stay as typed.
_EMPHASIS = re.compile(r"(?<![A-Za-z0-9*])(\*{1,3})([^\s*](?:[^*]*[^\s*])?)\1(?![A-Za-z0-9*])")


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False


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
