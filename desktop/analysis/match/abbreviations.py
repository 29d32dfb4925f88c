"""An abbreviation means what the resume says that it means."""

import re
from collections.abc import Iterable, Iterator

from desktop.analysis.lexicon import Lexicon, Term
from desktop.text.tokens import content_stems, is_function_word, tokenize

_SHORT_FIRST = re.compile(r"\b(?P<short>[A-Z]{2,6})s? ?[(（](?P<long>[A-Za-z][^()（）]+)[)）]")
_LONG_FIRST = re.compile(r"(?P<long>[A-Za-z][A-Za-z &-]{2,80}?) ?[(（](?P<short>[A-Z]{2,6})s?[)）]")


def redefined(texts: Iterable[str], lexicon: Lexicon) -> frozenset[str]:
    """Abbreviations that are spelled out as something else than the lexicon's term: PG in "PG (payment gateway)"."""
    return frozenset(
        short
        for text in texts
        for short, long in _definitions(text)
        if (term := lexicon.lookup(short)) and _means_another_thing(short, long, term)
    )


def _definitions(text: str) -> Iterator[tuple[str, str]]:
    """Brackets define an abbreviation only if the initials agree: "AWS (Lambda, S3)" defines nothing."""
    if "(" not in text and "（" not in text:
        return
    for found in (*_SHORT_FIRST.finditer(text), *_LONG_FIRST.finditer(text)):
        short, every = found["short"], [token.text for token in tokenize(found["long"])]
        for words in (every, [word for word in every if not is_function_word(word)]):
            if "".join(word[0] for word in words[-len(short) :]).upper() == short:
                yield short, " ".join(words[-len(short) :])
                break


def _means_another_thing(short: str, long: str, term: Term) -> bool:
    """Where the lexicon has no full name, as for many a tool, the resume's is taken to be the right one."""
    said = set(content_stems(long))
    known = [set(content_stems(name)) for name in term.spellings if name.isascii() and not name.isupper()]
    has_full_name = term.name != short or any(len(stems) > 1 for stems in known)
    return has_full_name and not any(2 * len(said & stems) > len(said) for stems in known)
