"""The `**bold**` and `*italic*` marks in a bullet."""

import re
from collections.abc import Iterable
from typing import NamedTuple

# An invisible word joiner after a star says that the star is text.
_LITERAL_STAR = "*\u2060"
# Stars count only at the edges of words, so that 2*3*4, A*, COUNT(*) and *.csv stay as typed.
_EMPHASIS = re.compile(
    r"(?<![A-Za-z0-9*])(\*{2,3}|\*(?![).,;/\]_]))(?!\u2060)((?![\s*])(?:[^*]|\*\u2060|(?<=\()\*(?=\)))+?)"
    r"(?<![\s*(])\1(?![A-Za-z0-9*\u2060])"
)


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
    found.append(Span(text[position:]))
    return [span._replace(text=span.text.replace(_LITERAL_STAR, "*")) for span in found if span.text]


def plain(text: str) -> str:
    return _EMPHASIS.sub(r"\2", text).replace(_LITERAL_STAR, "*") if "*" in text else text


def marked(parts: Iterable[Span]) -> str:
    """The opposite of `spans`. Emphasis that marks cannot express, as within a word, is given up."""
    parts = list(parts)
    text = "".join(part.text for part in parts)
    for star in ("*", _LITERAL_STAR):
        if plain(candidate := "".join(_with_marks(part, star) for part in parts)) == text:
            return candidate
    return text if plain(text) == text else text.replace("*", _LITERAL_STAR)


def _with_marks(part: Span, star: str) -> str:
    text, marks = part.text.replace("*", star), "*" * (2 * part.bold + part.italic)
    return text.replace(text.strip(), marks + text.strip() + marks) if any(map(str.isalnum, text)) else text
