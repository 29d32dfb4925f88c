"""Line breaking for text that mixes scripts, faces and emphasis."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from desktop.exporters.fonts import Family, pieces
from desktop.exporters.layout.blocks import Run, Runs, text_of
from desktop.exporters.shaping import is_left_to_right, is_right_to_left
from desktop.text.language import HAN, has_han

_WIDE = "\u2e80-\u303f\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
NEVER_FIRST = "，。、；：？！）》〉」』】〕”’…—～·％‰℃ー々,.;:?!)]}%+/"
NEVER_LAST = "（《〈「『【〔“‘([{￥¥$£€"
# After a space, or beside a wide character. Never after a hyphen, which text extractors then drop.
_BREAK = re.compile(
    rf"(?<= )(?<!- )(?=[^ ])|(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))"
    rf"(?<![{re.escape(NEVER_LAST)}\u00a0])(?![{re.escape(NEVER_FIRST)} \u00a0])"
)
_LAST_CHARACTER = re.compile(rf"[{HAN}][{re.escape(NEVER_FIRST)}]*$")
_NUMBER_OR_MARK = re.compile(r"\d+(?:[.,:/]\d+)*%?|.")
_MIRROR = str.maketrans("()[]", ")(][")


class Fragment(NamedTuple):
    """Part of one run, in one face."""

    run: Run
    face: str
    text: str
    width: float


@dataclass
class _Word:
    """What lies between two places where a line may break."""

    fragments: list[Fragment] = field(default_factory=list)
    tail: list[Fragment] = field(default_factory=list)  # spaces and separators, which may overhang the line


Line = tuple[Fragment, ...]


def width_of(fragments: Line | list[Fragment]) -> float:
    return sum(fragment.width for fragment in fragments)


@lru_cache(maxsize=4096)
def break_lines(runs: Runs, family: Family, size: float, width: float, first_width: float) -> tuple[Line, ...]:
    lines: list[Line] = []
    line: list[Fragment] = []
    tail: list[Fragment] = []
    room = first_width
    for word in _words(runs, family, size, min(width, first_width)):
        needed = width_of(tail) + width_of(word.fragments)
        if line and needed > room:
            # A space of no width tells a parser that the break fell between words.
            spaces = [fragment._replace(width=0) for fragment in tail if fragment.text == " "]
            lines.append(_merged(line + spaces))
            line, tail, room, needed = [], [], width, width_of(word.fragments)
        line += tail + word.fragments
        tail, room = word.tail, room - needed
    return (*lines, _merged(line)) if line else tuple(lines)


def _words(runs: Runs, family: Family, size: float, width: float) -> Iterator[_Word]:
    whole_text = text_of(runs)
    among_han = has_han(whole_text)
    breaks = {match.start() for match in _BREAK.finditer(whole_text)}
    if last := _LAST_CHARACTER.search(whole_text):
        breaks.discard(last.start())  # Chinese typesetters leave no single character on a last line

    def measure(run: Run, text: str) -> list[Fragment]:
        found = pieces(text, family, run.bold, run.italic, among_han)
        return [Fragment(run, piece.face, piece.text, piece.width * size) for piece in found]

    def fitted(word: _Word) -> Iterator[_Word]:
        """A word that is longer than a line breaks anywhere."""
        if width_of(word.fragments) <= width:
            yield word
        else:
            yield from (_Word(measure(fragment.run, c)) for fragment in word.fragments for c in fragment.text)
            yield _Word(tail=word.tail)

    word, offset = _Word(), 0
    for run in runs:
        start, offset = offset, offset + len(run.text)
        if run.kind == "separator":
            word.tail += measure(run, run.text)
            continue
        stays_whole = run.kind == "whole" and width_of(measure(run, run.text)) + size <= width
        inner = [] if stays_whole else [at for at in range(start + 1, offset) if at in breaks]
        for begin, end in pairwise([start, *inner, offset]):
            if word.tail or (word.fragments and begin in breaks):
                yield from fitted(word)
                word = _Word()
            text = whole_text[begin:end]
            word.fragments += measure(run, text.rstrip(" "))
            if text.endswith(" "):
                word.tail += measure(run, " ")
    yield from fitted(word)


def _merged(fragments: list[Fragment]) -> Line:
    merged: list[Fragment] = []
    for fragment in fragments:
        if merged and (last := merged[-1]).run is fragment.run and last.face == fragment.face:
            merged[-1] = Fragment(last.run, last.face, last.text + fragment.text, last.width + fragment.width)
        else:
            merged.append(fragment)
    return tuple(merged)


def from_left_to_right(line: Line) -> list[Fragment]:
    """Words in Arabic or Hebrew go from right to left, with the spaces and numbers between them."""
    ordered: list[Fragment] = []
    start = None  # of the words that this one may go on from
    for fragment in line:
        if ordered and (fragment.run is not ordered[-1].run or is_left_to_right(fragment.text)):
            start = None
        if not is_right_to_left(fragment.text):
            ordered.append(fragment)
            continue
        start = len(ordered) if start is None else start
        between = list(takewhile(lambda f: not is_right_to_left(f.text), reversed(ordered[start:])))
        mirrored = [f._replace(text="".join(_NUMBER_OR_MARK.findall(f.text)[::-1]).translate(_MIRROR)) for f in between]
        ordered[start:] = [fragment, *mirrored, *ordered[start : len(ordered) - len(between)]]
    return ordered
