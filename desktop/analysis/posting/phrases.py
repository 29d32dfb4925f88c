"""Phrases that may name a skill, cut out of a sentence by the small words around them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from desktop.analysis.lexicon import Mention
from desktop.analysis.posting.phrasing import cue, word_list
from desktop.domain.text import HAN

_TOKEN = re.compile(rf"<[^<>]*>|\S+@\S+|https?:\S+|[^\W_{HAN}]+(?:[-'.&][^\W_{HAN}]+)*[+#]*|\S")
_HAN_RUN = re.compile(f"[{HAN}]+")
_MOST_WORDS = 4
_MOST_HAN = 10


class Phrase(NamedTuple):
    start: int
    end: int
    is_name: bool = False  # written as a product or standard is: iManage, NFPA 70E
    words: int = 1


def find_phrases(sentence: str, mentions: list[Mention]) -> list[Phrase]:
    """No phrase starts or ends inside one of the mentions, and a tool is never part of one."""
    known = {at for m in mentions for at in range(m.start, m.end)}
    tools = {
        at
        for m in mentions
        if m.term.category != "skill" and m.term.category != "licence"
        for at in range(m.start, m.end)
    }
    english = (_trimmed(run, known, sentence) for run in _runs(sentence, known, tools))
    return sorted([*filter(None, english), *_chinese(sentence, known, tools)])


def _runs(sentence: str, known: set[int], tools: set[int]) -> Iterator[list[re.Match[str]]]:
    run: list[re.Match[str]] = []
    tokens = list(_TOKEN.finditer(sentence))
    for index, token in enumerate(tokens):
        following = tokens[index + 1][0] if index + 1 < len(tokens) else ""
        if token.start() in tools or (token.start() not in known and _breaks(token[0], bool(run), following)):
            yield run
            run = []
        else:
            run.append(token)
    yield run


def _breaks(word: str, inside: bool, following: str) -> bool:
    lower = word.lower()
    if not _is_word(word) or (word[0].isdigit() and not (inside and word[-1].isupper())):
        return True
    if lower.endswith("ly") and not lower.endswith(("supply", "assembly", "family", "anomaly", "elderly")):
        return True
    form = _verb_form(lower)
    if form == "ing":
        return _is_word(following) and following.lower() not in word_list("breaks") if inside else True
    if form == "ed":
        return inside or not _is_word(following) or following.lower() in word_list("breaks")
    return form == "base" and not inside


def _is_word(token: str) -> bool:
    return token[:1].isalnum() and token.lower() not in word_list("breaks") and not re.search(f"[@:{HAN}]", token)


@lru_cache(maxsize=8192)
def _verb_form(word: str) -> str:
    for form, ending in (("base", ""), ("base", "s"), ("base", "es"), ("ing", "ing"), ("ed", "ed")):
        root = word.removesuffix(ending)
        roots = {root, root + "e", root[:-1], root[:-1] + "y"} if form != "base" else {root}
        if word.endswith(ending) and roots & word_list("verbs"):
            return form
    return ""


def _is_in(word: str, *lists: str) -> bool:
    word = word.lower().removesuffix("'s")
    forms = {word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word)}
    return any(forms & word_list(name) for name in lists)


def _trimmed(run: list[re.Match[str]], known: set[int], sentence: str) -> Phrase | None:
    while run and run[0].start() not in known and _is_in(run[0][0], "modifiers"):
        run = run[1:]
    while run and run[-1].start() not in known and _is_in(run[-1][0], "vague", "modifiers"):
        run = run[:-1]
    if not run or len(run) > _MOST_WORDS or all(_is_in(word[0], "vague", "general", "modifiers") for word in run):
        return None
    if len(run) == 1 and (len(run[0][0]) < 3 or re.search("(?:ed|ive|able|ible|ous|ful|al|ic|ent|ant)$", run[0][0])):
        return Phrase(*run[0].span(), is_name=True) if _is_name(run[0], sentence) and len(run[0][0]) > 2 else None
    return Phrase(run[0].start(), run[-1].end(), all(_is_name(word, sentence) for word in run), len(run))


def _is_name(word: re.Match[str], sentence: str) -> bool:
    if sentence.isupper():
        return False
    return (
        any(map(str.isupper, word[0][1:]))
        or (word[0][0].isupper() and word.start() > 0)
        or (not sentence.isascii() and bool(_HAN_RUN.search(sentence)))
    )


def _chinese(sentence: str, known: set[int], tools: set[int]) -> Iterator[Phrase]:
    masked = "".join(" " if at in tools else character for at, character in enumerate(sentence))
    for run in _HAN_RUN.finditer(masked):
        start = run.start()
        gaps = [(run.start() + gap.start(), run.start() + gap.end()) for gap in cue("han_break").finditer(run[0])]
        for end, resume in [*(gap for gap in gaps if not known.intersection(range(*gap))), (run.end(), 0)]:
            if 2 <= end - start <= _MOST_HAN and not cue("han_vague").search(sentence[start:end]):
                yield Phrase(start, end, words=(end - start) // 2)
            start = resume
