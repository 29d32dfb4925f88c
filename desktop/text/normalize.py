"""One spelling for text that can be typed in several ways."""

import re
import unicodedata
from functools import lru_cache

_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\ufeff"
_PLAIN_MARKS = str.maketrans("‘’´\x92‐‑", "''''--", _INVISIBLE)
_ACCENT = re.compile("[\u0300-\u036f]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]")
_BREAK = re.compile(r"[\v\f\x85]")


def without_controls(text: str) -> str:
    """Drop the control characters that a terminal would obey. Tabs and line ends stay."""
    return _BREAK.sub(" ", _CONTROL.sub("", text))


def normalize(text: str) -> str:
    """Plain forms of wide letters, ligatures, apostrophes and hyphens, in the same case: "ＳＱＬ’s" gives "SQL's"."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text.translate(_PLAIN_MARKS))


@lru_cache(maxsize=16_384)
def fold(text: str) -> str:
    """The form in which texts are compared: normalized, in lower case, without accents. "Ｃafé" gives "cafe".

    The length may change, so a position in the result is no position in the text. Tokens have those.
    """
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", normalize(text).casefold())))


def search_form(text: str) -> str:
    """`fold` as the search indexes store it, with Korean and Japanese syllables taken apart."""
    return unicodedata.normalize("NFD", fold(text))


def letters(text: str) -> str:
    """Its letters and digits alone, folded: "Oct. 2021" gives "oct2021"."""
    return "".join(filter(str.isalnum, fold(text)))
