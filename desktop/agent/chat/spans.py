"""Parting the user's own words, such as a headline or a description, from the words that any request has."""

import re
from collections import Counter
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

from desktop.agent.chat.intents import SLOT, WORDS, examples, request_language, units, word_key
from desktop.text.language import Language, has_han
from desktop.text.normalize import fold
from desktop.text.tokens import Token, is_function_word, tokenize

# The slot of each intent's examples that holds its argument.
ARGUMENTS = {
    "headline": "title", "location": "place", "name": "name", "fact": "fact", "skill": "skill",
    "term": "term", "where": "term", "stress": "theme", "summary": "wish",
}  # fmt: skip
_NAMES = ("headline", "location", "name")
_GRAMMAR = -0.3  # the worth of a word in an argument; one of the user's own has 1
_OF_THE_REQUEST = -1.2
_COMMON_FROM = 3  # intents whose examples have the word


class _Frame(NamedTuple):
    """What the examples of one intent have around their slots."""

    words: frozenset[str]
    before: frozenset[str]  # the argument
    after: frozenset[str]


def quotation(text: str) -> str:
    return next((found[1] or found[2] for found in WORDS.pattern("quoted").finditer(text)), "")


def description(text: str, intent: str) -> str:
    """What is left without the words of the request: "get rid of the bake sale one" gives "bake sale"."""
    language = request_language(text)

    def own_words(clause: str) -> str:
        runs = groupby(tokenize(clause), lambda token: _ownness(token.text, intent, language) > 0)
        own = (list(run) for is_own, run in runs if is_own)
        return " ".join(clause[run[0].start : run[-1].end] for run in own)

    clauses = WORDS.pattern("clause_end").split(text)
    pointing = [own_words(clause) for clause in clauses if WORDS.pattern("bullet_word").search(clause)]
    return " ".join(filter(None, pointing if any(pointing) else map(own_words, clauses)))


def argument(text: str, intent: str) -> str:
    """The run of words that is least like the intent's examples, and stands where their argument does."""
    language, tokens = request_language(text), tokenize(text)
    frame, is_sentence = _frames(language)[intent], intent in ("fact", "summary")
    gaps = (text[one.end : other.start + 1] for one, other in pairwise(tokens))
    ends_clause = [*(WORDS.pattern("clause_end").search(gap) is not None for gap in gaps), True]
    worths = [_worth(token, text, intent, language) for token in tokens]
    best, span = 0.0, ""
    for first, opener in enumerate(tokens):
        if is_function_word(opener.text) and not is_sentence:
            continue
        score = 0.5 if ends_clause[first - 1] else 1.5 * (units(tokens[first - 1].text)[-1] in frame.before)
        has_own_word = False
        for last in range(first, len(tokens)):
            # Within a sentence of the user's, a word that requests also use is no sign that it has ended.
            score += -0.5 if is_sentence and has_own_word and worths[last] == _OF_THE_REQUEST else worths[last]
            has_own_word |= worths[last] > 0
            ending = (
                1.0 + is_sentence * 0.6 if ends_clause[last] else 0.7 * (units(tokens[last + 1].text)[0] in frame.after)
            )
            if has_own_word and score + ending > best and not _is_loose_end(tokens[last].text):
                best, span = score + ending, text[opener.start : tokens[last].end]
            score -= ends_clause[last] * (1.0 if is_sentence else 2.0)
    return f"{span}%" if span and f"{span}%" in text else span


def _is_loose_end(word: str) -> bool:
    return is_function_word(word) or fold(word) in WORDS.words("loose_ends")


def _worth(token: Token, text: str, intent: str, language: Language) -> float:
    word = token.text
    if intent == "fact" and word in ("I", "i", "我"):
        return -4.0
    if intent == "skill" and (word[0].isdigit() or is_function_word(word)):
        return 0.2 if word[0].isdigit() else _GRAMMAR if WORDS.pattern("list_joint").match(word) else -2.0
    if _is_a_name(token, text):
        return 3.0 if intent == "skill" else 1.5
    # Someone who writes a title with capitals writes all of it so.
    is_titled = (
        intent in _NAMES and word.islower() and any(_is_a_name(t, text) and t.text.istitle() for t in tokenize(text))
    )
    return min(_ownness(word, intent, language), _GRAMMAR if is_titled else 1)


def _is_a_name(token: Token, text: str) -> bool:
    word = token.text
    return token.start > 0 and word[0].isupper() and len(word) > 1 and "'" not in word and not text.isupper()


def without(text: str, part: str) -> str:
    return re.sub(re.escape(part), " ", text, count=1, flags=re.IGNORECASE) if part else text


def _ownness(word: str, intent: str, language: Language) -> float:
    """Above 0 for a word that is probably the user's own, and below for one of the request."""
    if is_function_word(word):
        return _GRAMMAR
    if word[0].isdigit():
        return 1.0
    if _is_among(word, _frames(language)[intent].words):
        return _OF_THE_REQUEST
    if fold(word).replace("'", "") in WORDS.words("small_talk"):
        return _OF_THE_REQUEST
    return _GRAMMAR if _is_among(word, _common_words(language)) else 1.0


def _is_among(word: str, known: frozenset[str]) -> bool:
    """Chinese is cut into words differently beside a slot, so two known words count as one."""
    halves = ((word[:cut], word[cut:]) for cut in range(1, len(word) if has_han(word) else 0))
    return word_key(word) in known or any(known.issuperset(pair) for pair in halves)


@cache
def _frames(language: Language) -> dict[str, _Frame]:
    frames = {}
    for intent, texts in examples(language).items():
        words, before, after = set[str](), set[str](), set[str]()
        for text in texts:
            words |= {word_key(token.text) for token in tokenize(SLOT.sub(" ", text))}
            head, slot, tail = text.partition(f"{{{ARGUMENTS.get(intent)}}}")
            if slot:
                before |= {units(token.text)[-1] for token in tokenize(head)[-1:]}
                after |= {units(token.text)[0] for token in tokenize(tail)[:1]}
        frames[intent] = _Frame(WORDS.words("small_talk") | words, frozenset(before), frozenset(after))
    return frames


@cache
def _common_words(language: Language) -> frozenset[str]:
    counts = Counter(word for frame in _frames(language).values() for word in frame.words)
    return frozenset(word for word, count in counts.items() if count >= _COMMON_FROM) | WORDS.words("small_talk")
