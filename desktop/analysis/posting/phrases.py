"""Phrases that may name a skill, cut out of a sentence by the small words around them."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from desktop.analysis.lexicon import Mention
from desktop.analysis.posting.phrasing import cue, verb_form, word_list
from desktop.domain.text import HAN, has_han

_TOKEN = re.compile(rf"<[^<>]*>|\S+@\S+|https?:\S+|[^\W_{HAN}]+(?:[-'.&][^\W_{HAN}]+)*[+#]*|\S")
_HAN_RUN = re.compile(f"[{HAN}]+")
_PROPER_NAME = re.compile(r"(?:(?<=[a-z,:] )|(?<=\()|^(?=[A-Z]{3}))[A-Z][A-Za-z]+(?: [A-Z][A-Za-z]+){1,3}(?: \d\b)?")
_ADJECTIVE = re.compile(r"(?:ed|ive|able|ible|ous|ful|al|ic|[^m]ent|ant|less)$")
_AFTER_AN_ADVERB = re.compile(
    r"(?i)\b(?:critical|acute|chronical|terminal|serious|mental|physical|visual|new|high)ly $"
)
_AFTER_A_NOUN = ("", ",", ".", ";", "(", ")", "/", "and", "or", "of", "is", "experience", "skills")
_MOST_WORDS = 4
_MOST_HAN = 10


class Phrase(NamedTuple):
    start: int
    end: int
    is_name: bool = False  # written as a product or standard is: iManage, NFPA 70E
    words: int = 1
    is_specific: bool = False  # several words, not all of them everyday ones


def find_phrases(sentence: str, mentions: list[Mention]) -> list[Phrase]:
    """No phrase starts or ends inside one of the mentions, and a tool is never part of one."""
    known = {at for m in mentions for at in range(m.start, m.end)}
    tools = {at for m in mentions if m.term.category not in ("skill", "licence") for at in range(m.start, m.end)}
    kept_whole = known | _proper_names(sentence, known)
    runs = (short for run in _runs(sentence, kept_whole, tools) for short in _shortened(run, known))
    english = (_trimmed(run, kept_whole, sentence) for run in runs)
    return sorted([*filter(None, english), *_chinese(sentence, known, tools)])


def _proper_names(sentence: str, known: set[int]) -> set[int]:
    """Ordinary words are no reason to cut up "Key Stage 2" or "Read Write Inc"."""
    if not re.search(r"\b[a-z]{2}|^[A-Z]{3}.*[a-z]", sentence):
        return set()
    names = (found for found in _PROPER_NAME.finditer(sentence) if not known.issuperset(range(*found.span())))
    plain = (name for name in names if not any(word in word_list("breaks") for word in name[0].lower().split()))
    return {at for name in plain for at in range(*name.span())}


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


def _shortened(run: list[re.Match[str]], known: set[int]) -> list[list[re.Match[str]]]:
    """A run too long for one phrase is a list that lost its commas, or a noun behind many adjectives."""
    if len(run) <= _MOST_WORDS:
        return [run]
    between = [list(words) for is_known, words in groupby(run, lambda word: word.start() in known) if not is_known]
    return [words if len(words) <= _MOST_WORDS else words[-3:] for words in between]


def _breaks(word: str, inside: bool, following: str) -> bool:
    lower = word.lower()
    if not _is_word(word) or (word[0].isdigit() and not (inside and word[-1].isupper())):
        return True
    if lower.endswith("ly") and not lower.endswith(("supply", "assembly", "family", "anomaly", "elderly")):
        return True
    form = verb_form(lower)
    if form == "ing":
        return following not in _AFTER_A_NOUN
    if form == "ed":
        return inside or not _is_word(following) or following.lower() in word_list("breaks")
    return form == "base" and not (inside and _is_in(word, "nouns_too"))


def _is_word(token: str) -> bool:
    return token[:1].isalnum() and token.lower() not in word_list("breaks") and not re.search(f"[@:{HAN}]", token)


def _is_in(word: str, *lists: str) -> bool:
    word = word.lower().removesuffix("'s")
    forms = {word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word)}
    return any(forms & word_list(name) for name in lists)


def _trimmed(run: list[re.Match[str]], known: set[int], sentence: str) -> Phrase | None:
    while run and run[0].start() not in known and _is_in(run[0][0], "modifiers"):
        run = run[1:]
    while run and run[-1].start() not in known and _is_in(run[-1][0], "vague", "modifiers"):
        run = run[:-1]
    if not run or run[-1][0].endswith("'s"):
        return None
    if _AFTER_AN_ADVERB.search(sentence, 0, run[0].start()) and run[0].start() not in known:
        return None  # "critically ill patients" cannot lose its first word
    is_name = all(_is_name(word, sentence) for word in run)
    word = run[0][0]
    if len(run) == 1 and (
        len(word) < 3 or _is_in(word, "general", "vague") or (_ADJECTIVE.search(word) and not is_name)
    ):
        return None
    is_specific = len(run) > 1 and not all(_is_in(word[0], "general", "vague") for word in run)
    return Phrase(run[0].start(), run[-1].end(), is_name, len(run), is_specific)


def _is_name(word: re.Match[str], sentence: str) -> bool:
    capitals = any(map(str.isupper, word[0][1:])) or (not word[0][0].islower() and word.start() > 0)
    return has_han(sentence) or (capitals and not sentence.isupper())


def _chinese(sentence: str, known: set[int], tools: set[int]) -> Iterator[Phrase]:
    masked = "".join(" " if at in tools else character for at, character in enumerate(sentence))
    for run in _HAN_RUN.finditer(masked):
        start = run.start()
        gaps = [(run.start() + gap.start(), run.start() + gap.end()) for gap in cue("han_break").finditer(run[0])]
        for end, resume in [*(gap for gap in gaps if not known.intersection(range(*gap))), (run.end(), 0)]:
            if 2 <= end - start <= _MOST_HAN and not cue("han_vague").search(sentence[start:end]):
                yield Phrase(start, end, words=(end - start) // 2, is_specific=end - start >= 4)
            start = resume
