"""The bundled fonts: which face draws each character, and how wide it is."""

import re
import threading
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import rendercv_fonts

from desktop.exporters.shaping import SHAPED_FACE, has_font, shaped_width
from desktop.runtime.i18n import tr

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

# ReportLab's font registry and font objects are shared by all threads.
FONT_LOCK = threading.RLock()
PLACEHOLDER = "□"

_CHINESE = "NotoSansSC"
_EAST_ASIAN = (_CHINESE, "NotoSansJP", "NotoSansKR")
_SHARED_PUNCTUATION = "“”…—"  # full width among Han characters, narrow elsewhere
# Hebrew to Myanmar, Khmer and Mongolian, and the Hebrew and Arabic presentation forms.
_SHAPED = re.compile("((?:[\u0590-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefe][\u200c\u200d]?)+)")


@dataclass(frozen=True)
class Family:
    stem: str  # of its files' names
    body_size: float  # at which all families look equally large
    smallest_size: float  # that still reads well on paper
    office_width: float  # of a line in it, over the same line in its office font
    serif: bool = False

    @property
    def office_font(self) -> str:
        """Every word processor has these two, or a twin of the same widths, so lines break alike everywhere."""
        return "Times New Roman" if self.serif else "Arial"


FAMILIES = {
    "Source Sans 3": Family("SourceSans3", 10.5, 9.5, 0.94),
    "Lato": Family("Lato", 10, 9, 0.97),
    "Roboto": Family("Roboto", 10, 9, 1),
    "Open Sans": Family("OpenSans", 9.5, 9, 1.04),
    "EB Garamond": Family("EBGaramond", 11.5, 10, 0.94, serif=True),
    "Gentium Book Plus": Family("GentiumBookPlus", 10.5, 9.5, 1.03, serif=True),
    # It draws the Chinese of every family. Chosen by name, it draws the letters and digits too.
    "Noto Sans SC": Family(_CHINESE, 10, 9, 1),
}


class Piece(NamedTuple):
    """Characters that one face draws."""

    face: str
    text: str
    width: float  # at a size of one point


def window_font_files() -> list[Path]:
    """Roboto and then Noto Sans SC, each regular and bold."""
    return [_files()[_face_name(stem, bold, italic=False)] for stem in ("Roboto", _CHINESE) for bold in (False, True)]


def load_face(name: str) -> "TTFont":
    """The face, registered with ReportLab under this name."""
    with FONT_LOCK:
        return _load_face(name)


@lru_cache(maxsize=20_000)
def pieces(text: str, family: Family, bold: bool, italic: bool, among_han: bool) -> tuple[Piece, ...]:
    """Split text by face. A character that cannot be drawn becomes a visible placeholder."""
    drawn = _drawn(text, family, bold, italic, among_han)
    groups = ((face, list(group)) for face, group in groupby(drawn, key=lambda piece: piece.face))
    return tuple(
        Piece(face, "".join(piece.text for piece in group), sum(piece.width for piece in group))
        for face, group in groups
    )


def font_warnings(texts: Iterable[str], family: Family) -> list[str]:
    letters = "".join(dict.fromkeys("".join(texts)))
    found = "".join(piece.text for piece in _drawn(letters, family, False, False, False))
    lost = [character for character in letters if _takes_room(character) and character not in found]
    if not lost:
        return []
    return [
        tr(
            "No font has these characters, so the PDF shows a box for each: {characters}. "
            "Replace them, or export a DOCX.",
            characters=_sample(lost),
        )
    ]


def _drawn(text: str, family: Family, bold: bool, italic: bool, among_han: bool) -> Iterator[Piece]:
    for number, part in enumerate(_SHAPED.split(text)):
        if number % 2 and any(map(has_font, part)):
            yield Piece(SHAPED_FACE, part, shaped_width(part))
        else:
            yield from (_draw(c, family, bold, italic, among_han) for c in part if _takes_room(c))


@cache
def _draw(character: str, family: Family, bold: bool, italic: bool, among_han: bool) -> Piece:
    # A Chinese font's apostrophe is as wide as a character.
    own = (family.stem,) if family.stem != _CHINESE or character.isascii() else ()
    latin = (*own, "GentiumBookPlus" if family.serif else "SourceSans3", "NotoSans")
    wide = unicodedata.east_asian_width(character) in "WF" or (among_han and character in _SHARED_PUNCTUATION)
    stems = (*_EAST_ASIAN, *latin) if wide else (*latin, "GentiumBookPlus", *_EAST_ASIAN)
    # Some italics have fewer characters than their upright faces.
    for name in (_face_name(stem, bold, slanted) for slanted in (italic, False) for stem in stems):
        if (face := load_face(name).face).charToGlyph.get(ord(character)):
            return Piece(name, character, face.getCharWidth(ord(character)) / 1000)
    return _draw(PLACEHOLDER, family, bold, italic, among_han)


def _face_name(stem: str, bold: bool, italic: bool) -> str:
    return f"{stem}-{'Bold' * bold + 'Italic' * (italic and stem not in _EAST_ASIAN) or 'Regular'}"


def _takes_room(character: str) -> bool:
    """False for joiners, soft hyphens, direction marks and variation selectors."""
    return unicodedata.category(character) != "Cf" and not "\ufe00" <= character <= "\ufe0f"


def _sample(characters: list[str], limit: int = 12) -> str:
    shown = (c if c.isprintable() else f"U+{ord(c):04X}" for c in characters[:limit])
    return " ".join(shown) + (" …" if len(characters) > limit else "")


@cache
def _files() -> dict[str, Path]:
    return {path.stem: path for path in rendercv_fonts.paths_to_font_files}


@cache
def _load_face(name: str) -> "TTFont":
    from reportlab.pdfbase import pdfmetrics, ttfonts

    face = ttfonts.TTFont(name, str(_files()[name]), asciiReadable=False)
    pdfmetrics.registerFont(face)
    return face
