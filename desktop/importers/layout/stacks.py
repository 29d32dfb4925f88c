"""Words that a template sets downwards in a narrow space, put back on one line."""

import re
from dataclasses import replace
from itertools import accumulate

from desktop.importers.fragment import Fragment
from desktop.importers.phrases import is_date
from desktop.importers.rows import gap_between
from desktop.importers.vocabulary import heading_kind
from desktop.text.language import HAN

DASHES = {"-", "–", "—", "——", "|", "~", "至"}
_PIECE = re.compile(f"[{HAN}] ?[{HAN}]?")
_DASH_REACH, _OVERLAP, _WIDEST_LEADING = 2.6, -0.4, 1.8  # in lines
_ALIGNED = 3.0  # points
_MOST_BETWEEN = 40
_USUAL, _LONGEST = 4, 6  # characters in a heading


def join_stacked_dates(fragments: list[Fragment]) -> list[Fragment]:
    """A timeline sets the dash between two dates on a line of its own."""
    for dash in [fragment for fragment in fragments if fragment.text in DASHES]:
        x = (dash.box.left + dash.box.right) / 2
        near = (
            f
            for f in fragments
            if f.box.left < x < f.box.right and abs(f.box.top - dash.box.top) < _DASH_REACH * dash.size
        )
        stack = sorted(near, key=lambda fragment: fragment.box.top)
        if len(stack) == 3 and stack[1] is dash and is_date(f"{stack[0].text} - {stack[2].text}"):
            joined = stack[0].joined(stack[2], " - ")
            fragments = [joined if f is stack[0] else f for f in fragments if f not in stack[1:]]
    return fragments


def join_upright_headings(fragments: list[Fragment]) -> list[Fragment]:
    """A Chinese form prints each heading one or two characters to a line."""
    pieces = sorted((f for f in fragments if _PIECE.fullmatch(f.text)), key=lambda f: (f.box.page, f.box.top))
    joined: dict[Fragment, Fragment | None] = {}
    for index, first in enumerate(pieces):
        stack = [first]
        for piece in pieces[index + 1 : index + _MOST_BETWEEN]:
            under = piece.box.page == first.box.page and abs(piece.box.left - first.box.left) < _ALIGNED
            if under and piece.style == first.style and _OVERLAP < gap_between(stack[-1], piece) < _WIDEST_LEADING:
                stack.append(piece)
        texts = accumulate(piece.text.replace(" ", "") for piece in stack)
        found = [(text, n) for n, text in enumerate(texts, 1) if n > 1 and len(text) <= _LONGEST and heading_kind(text)]
        if found and first not in joined:
            text, count = min(found, key=lambda option: abs(len(option[0]) - _USUAL))
            joined |= dict.fromkeys(stack[1:count])
            joined[first] = replace(first, text=text, styles=(first.style,) * len(text))
    return [kept for fragment in fragments if (kept := joined.get(fragment, fragment))]
