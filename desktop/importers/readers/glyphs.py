"""A PDF page's glyphs into fragments. Spaces are judged from gaps, because many files hold none, or too many."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from statistics import median_low
from typing import Any

from desktop.importers.characters import BULLETS, JOINER, SOFT_HYPHEN, UNREADABLE, clean, cleaned, is_wide, without_mark
from desktop.importers.fragment import Box, Fragment, Style
from desktop.importers.layout.stacks import join_stacked_dates
from desktop.importers.rows import group_rows
from desktop.text.language import has_han

_BOLD_FONT = re.compile(r"bold|black|heavy|demi|semi|medi?(?:um)?\b|[-,]bd|cmbx|sfbx|w[6-9]\b", re.IGNORECASE)
_ICON_FONT = re.compile(r"awesome|icon|material|marvosym|glyph|phosphor|academicons|emoji", re.IGNORECASE)
_SYMBOL_FONT = re.compile(r"wingding|webding|dingbat", re.IGNORECASE)
_BOLD_FLAG, _ITALIC_FLAG, _FAKE_BOLD_FLAG, _PAINTED_FLAGS = 16, 2, 8, 48
_ACCENTS = {"´": "\u0301", "¨": "\u0308", "ˆ": "\u0302", "˜": "\u0303", "ˇ": "\u030c", "¸": "\u0327", "˘": "\u0306"}
# Distances in ems.
_WORD_GAP, _SQUEEZED_WORD_GAP, _NARROWEST_SPACE = 0.14, 0.085, 0.04
_NARROWEST_HYPHEN = 0.1
_STEP_BACK, _OVERPRINT, _TOUCHING, _SAME_BASELINE = -1.1, -0.3, 0.45, 0.5
_PIECE_GAP = 0.62
_CELL_GAP = 1.0
_JUSTIFIED_GAP = 1.6
_BULLET_REACH = 4.0
_LEVEL = 0.9  # the cosine of a line's angle
_PRINTED_HYPHEN = re.compile(rf"{SOFT_HYPHEN}(?=.)|(?<![^\W\d]){SOFT_HYPHEN}")
_COLUMN = 3  # lines that begin at one edge
_UNPRINTED = "\u200b"  # stands for a soft hyphen that takes no room
_STRAY = re.compile(f"(?<=-)[{SOFT_HYPHEN}{_UNPRINTED}]-?|{_UNPRINTED}|^{UNREADABLE}(?: |(?=[A-Za-z]{{2}}))")


@dataclass(slots=True)
class _Piece:
    baseline: float
    left: float
    right: float
    size: float
    invisible: bool
    # Each is a character, its style, the gap before it and the number of spaces typed in that gap.
    glyphs: list[tuple[str, Style, float, int]] = field(default_factory=list)


def read_glyphs(blocks: list[dict[str, Any]], page: int) -> tuple[list[Fragment], list[Fragment]]:
    """The page's painted text, and its text that is set not to be painted."""
    pieces = list(_pieces(blocks))
    visible, invisible = (
        _merged([f for piece in pieces if piece.invisible == wanted and (f := _fragment(piece, page)).text])
        for wanted in (False, True)
    )
    return visible, invisible


@cache
def _font_traits(font: str) -> tuple[bool, bool, bool]:
    return bool(_BOLD_FONT.search(font)), bool(_ICON_FONT.search(font)), bool(_SYMBOL_FONT.search(font))


def turned_text(blocks: list[dict[str, Any]], page: int) -> Iterator[Fragment]:
    """Lines that do not run from left to right, such as a watermark."""
    for line in (line for block in blocks for line in block.get("lines", ()) if line["dir"][0] <= _LEVEL):
        text = clean("".join(glyph["c"] for span in line["spans"] for glyph in span["chars"])).strip()
        if any(map(str.isalnum, text)):
            yield Fragment.plain(text, Style(line["spans"][0]["size"]), Box(page, *line["bbox"]))


def _spans(blocks: list[dict[str, Any]]) -> Iterator[tuple[dict[str, Any], Style, bool, bool]]:
    """Each with its style, whether its font is one of symbols, and whether the font prints any letter."""
    spans = [s for block in blocks for line in block.get("lines", ()) if line["dir"][0] > _LEVEL for s in line["spans"]]
    lettered = {span["font"] for span in spans if any(glyph["c"].isalpha() for glyph in span["chars"])}
    for span in spans:
        bold, icon, symbol = _font_traits(span["font"])
        if not icon:
            bold = bold or bool(span["flags"] & _BOLD_FLAG or span["char_flags"] & _FAKE_BOLD_FLAG)
            style = Style(round(span["size"], 1), bold, bool(span["flags"] & _ITALIC_FLAG), span["color"])
            yield span, style, symbol, span["font"] in lettered


@cache
def _printed(character: str, in_text_font: bool) -> str | None:
    """None for a space. A private code is a bullet in a font of symbols, and a variant of some character in others."""
    if in_text_font and unicodedata.category(character) == "Co":
        return UNREADABLE
    text = cleaned(character).strip(JOINER)
    return None if text.isspace() else text


def _pieces(blocks: list[dict[str, Any]]) -> Iterator[_Piece]:
    piece, spaces = None, 0
    for span, style, symbol, in_text_font in _spans(blocks):
        invisible = not span["alpha"] or not span["char_flags"] & _PAINTED_FLAGS
        size = max(style.size, 0.1)
        for glyph in span["chars"]:
            text = _printed(glyph["c"], in_text_font)
            left, _, right, _ = glyph["bbox"]
            if text == SOFT_HYPHEN and right - left < _NARROWEST_HYPHEN * size:
                text = _UNPRINTED
            if not text:
                spaces += text is None
                continue
            baseline = glyph["origin"][1]
            gap = (left - piece.right) / size if piece else 0.0
            reach = _JUSTIFIED_GAP if spaces == 1 and piece and len(piece.glyphs) > 1 else _PIECE_GAP
            if (
                piece is None
                or not _STEP_BACK < gap < reach
                or abs(baseline - piece.baseline) > _SAME_BASELINE * piece.size
            ):
                if piece:
                    yield piece
                piece, gap, spaces = _Piece(baseline, left, right, size, invisible), 0.0, 0
            piece.glyphs.append(("•" if symbol else text, style, gap, spaces))
            spaces = 0
            if right > piece.right:
                piece.right = right
            if size > piece.size:
                piece.size, piece.baseline = size, baseline
    if piece:
        yield piece


def _fragment(piece: _Piece, page: int) -> Fragment:
    gaps = [gap for _, _, gap, spaces in piece.glyphs[1:] if not spaces]
    tracking = max(0.0, median_low(gaps)) if len(gaps) > 2 else 0.0
    letters: list[str] = []
    styles: list[Style] = []
    # A typesetter that writes no spaces also writes exact positions, and may squeeze a line hard.
    typeset = len(gaps) + 1 == len(piece.glyphs) and sum(gap > _SQUEEZED_WORD_GAP for gap in gaps) > 2
    word_gap = tracking + (_SQUEEZED_WORD_GAP if typeset else _WORD_GAP)
    for text, style, gap, spaces in piece.glyphs:
        if (gap > word_gap or (spaces and gap > _NARROWEST_SPACE)) and letters and _spaced(letters[-1], text, spaces):
            letters.append(" ")
            styles.append(styles[-1])
        if not text.isascii() or (letters and letters[-1] in _ACCENTS):
            text = _mended(text, letters, styles)
        for letter in text:
            letters.append(letter)
            styles.append(style)
    box = Box.of_line(page, piece.left, piece.right, piece.baseline, piece.size)
    fragment = Fragment("".join(letters), tuple(styles), (box,), typeset=typeset).without(_STRAY)
    # Only after a word's last letter on a line may a soft hyphen be one that the typesetter added.
    text = _PRINTED_HYPHEN.sub("-", fragment.text)
    return fragment if text == fragment.text else replace(fragment, text=text)


def _spaced(before: str, after: str, typed: int) -> bool:
    """Typesetters put a little air between Chinese and Latin text, which is no space."""
    if typed or (before.isascii() and after.isascii()):
        return True
    return not (is_wide(before) or is_wide(after)) or before in ",:;|" or all(map(has_han, (before, after)))


def _mended(text: str, letters: list[str], styles: list[Style]) -> str:
    """Put an accent that is drawn as a glyph of its own on its letter, taking the earlier of the two back."""
    if letters and (letters[-1] in _ACCENTS or unicodedata.combining(text[0])):
        pair = text + _ACCENTS[letters[-1]] if letters[-1] in _ACCENTS else letters[-1] + text
        if len(composed := unicodedata.normalize("NFC", pair)) == 1:
            del letters[-1], styles[-1]
            return composed
    return text


def _merged(pieces: list[Fragment]) -> list[Fragment]:
    """Join pieces that stand close together, in whatever order they were drawn."""
    edges = Counter(round(piece.box.left) for piece in pieces)
    found: list[Fragment] = []
    for row in group_rows(join_stacked_dates(pieces)):
        cells = [row[0]]
        for piece in row[1:]:
            last = cells[-1]
            gap = (piece.box.left - last.box.right) / max(min(piece.size, last.size), 0.1)
            if piece.text == last.text and gap < _OVERPRINT:
                continue  # drawn twice, for a shadow or for boldness
            if (
                _is_mark(last.text) or (last.text in "-–" and not _follows_closely(cells))
            ) and piece.box.left - last.box.right < _BULLET_REACH * piece.size:
                cells[-1] = replace(piece, bullet=True)
            elif gap < _TOUCHING or (
                gap < _CELL_GAP and edges[round(piece.box.left)] < _COLUMN and not _is_mark(piece.text)
            ):
                cells[-1] = last.joined(piece, " " if gap > _WORD_GAP else "")
            else:
                cells.append(piece)
        found += [without_mark(cell) for cell in cells if _is_text(cell.text) or _links(cell, cells)]
    return found


def _is_text(text: str) -> bool:
    return any(map(str.isalnum, text)) or text.count(UNREADABLE) > 1


def _links(cell: Fragment, row: list[Fragment]) -> bool:
    """A dash with air on both sides still joins the dates beside it."""
    return cell.text in "-–—~" and cell is not row[0]


def _is_mark(text: str) -> bool:
    return (len(text) == 1 and text in BULLETS + "o*") or re.fullmatch(r"\d{1,2}[.)]", text) is not None


def _follows_closely(cells: list[Fragment]) -> bool:
    return len(cells) > 1 and cells[-1].box.left - cells[-2].box.right < _JUSTIFIED_GAP * cells[-1].size
