"""Cutting a text into its sentences, or a typed list into its items."""

import re

from desktop.text.inflection import ENGLISH

_SENTENCE_END = re.compile(r"(?<![\w.])([\w.]*)([.!?])[\"”’)*]*\s+|[。！？]+[”’）]*")
_INITIALS = re.compile(r"(?:[A-Za-z]{1,2}\.)+[A-Za-z]|[A-Z]")
_LIST_SEPARATOR = re.compile(r"[,;\r\n\t，；、]")


def split_sentences(text: str) -> list[str]:
    """Each keeps its closing mark. The full stop of "B.S.", "e.g." or "St." ends none."""
    ends = [end.end() for end in _SENTENCE_END.finditer(text) if not (end[2] == "." and _is_abbreviation(end[1]))]
    sentences = (text[start:end].strip() for start, end in zip([0, *ends], [*ends, None], strict=True))
    return [sentence for sentence in sentences if sentence]


def split_list(text: str) -> tuple[str, ...]:
    """The distinct items between commas, semicolons or line breaks, in English or Chinese punctuation."""
    return tuple(dict.fromkeys(filter(None, map(str.strip, _LIST_SEPARATOR.split(text)))))


def _is_abbreviation(word: str) -> bool:
    return word in ENGLISH.words("abbreviations") or _INITIALS.fullmatch(word) is not None
