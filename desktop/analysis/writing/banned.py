"""Finding the words and phrases that a text should not use."""

import re
from collections.abc import Iterable

from desktop.text.emphasis import plain
from desktop.text.inflection import is_known, lemma
from desktop.text.language import has_han
from desktop.text.normalize import fold
from desktop.text.stems import american
from desktop.text.tokens import words

_ENDING = re.compile("(?:ing|ed|es|s)$")


def banned_in(text: str, banned: Iterable[str]) -> list[str]:
    """Those of the banned words and phrases that the text uses, in any inflection, case or spelling."""
    text = plain(text)
    return [entry for entry in banned if entry.strip() and _uses(text, entry)]


def _uses(text: str, entry: str) -> bool:
    if has_han(entry) or not words(entry):
        return "".join(fold(entry).split()) in "".join(fold(text).split())
    return _keys(entry) in _keys(text)


def _keys(text: str) -> str:
    return f" {' '.join(map(_key, words(text)))} "


def _key(word: str) -> str:
    """Narrower than a stem: to ban "passionate" is not to ban "passion"."""
    word = word.removesuffix("'s")
    base = lemma(word)
    if base.endswith("ly") and len(base) > 6 and is_known(base[:-2]):
        base = lemma(base[:-2])
    # Jargon is often too new for the dictionary, which then leaves its ending on: "ideated", "synergizing".
    elif not is_known(word) and len(base) > 5:
        base = _ENDING.sub("", american(base))
    return american(base).removesuffix("e") if len(base) > 5 else base
