"""A text as the guard sees it: words, known phrases and amounts, each placed in its clause."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from desktop.analysis.guard.quantities import Quantity, find_quantities
from desktop.analysis.guard.stems import stem
from desktop.analysis.guard.vocabulary import WORD, Key, Meaning, load_vocabulary
from desktop.analysis.writing.spelling import fix_common_misspellings
from desktop.analysis.writing.verbs import is_past
from desktop.domain.text import has_han, plain

_SENTENCE_END = re.compile(r"[。\n]|[.!?] (?=[A-Z])")
_PAUSE = re.compile(r"[,;:()、—]|\s[-–]\s")
_JOINERS_OF_CLAUSES = frozenset(("并", "并且", "且", "同时"))
_JOINERS = _JOINERS_OF_CLAUSES | {"and", "but", "while", "then", "which", "plus", "or", "和", "及", "以及"}
_ENDS_A_NOUN = re.compile(
    r"(?:of|for|in|on|at|to|into|with|across|from|by|per|over|during|within|that|who|as|using|about|and|which|while)\b"
)
_VERB_CLASSES = frozenset(("leading", "managing", "making", "up", "down", "helping", "light"))


@dataclass(eq=False)
class Token:
    text: str
    start: int
    end: int
    key: Key = ()
    meaning: Meaning = field(default_factory=Meaning)
    quantity: Quantity | None = None
    index: int = 0
    phrase: int = 0  # changes at every comma and "and"
    clause: int = 0  # changes where a new verb follows one
    sentence: int = 0

    def is_a(self, *classes: str) -> bool:
        return not self.meaning.classes.isdisjoint(classes)

    @property
    def is_content(self) -> bool:
        return self.quantity is None and not self.is_a("free", "light")

    @property
    def is_topic(self) -> bool:
        """Whether it names what the work was about, as opposed to a role, a direction or a rate."""
        return self.is_content and not self.is_a(*_VERB_CLASSES, "together", "period", "better", "qualifier", "not")


@dataclass(frozen=True)
class Reading:
    text: str
    tokens: tuple[Token, ...]

    @property
    def amounts(self) -> list[tuple[Token, Quantity]]:
        return [(token, token.quantity) for token in self.tokens if token.quantity]

    def after(self, token: Token) -> list[Token]:
        """The rest of its phrase."""
        return [other for other in self.tokens[token.index + 1 :] if other.phrase == token.phrase]

    def before(self, token: Token) -> list[Token]:
        """What precedes it in its phrase, nearest first."""
        return [other for other in reversed(self.tokens[: token.index]) if other.phrase == token.phrase]

    def noun_after(self, token: Token) -> list[Token]:
        """What follows it up to the next preposition."""
        return list(takewhile(lambda word: not _ENDS_A_NOUN.match(word.text.lower()), self.after(token)))

    def between(self, start: int, end: int) -> list[Token]:
        return [token for token in self.tokens if token.start < end and token.end > start]


def read(text: str) -> Reading:
    text = unicodedata.normalize("NFKC", plain(text)).replace("’", "'").replace("n't", " not")
    text = re.sub(r"'s\b| by me\b", "", "".join(c for c in text if unicodedata.category(c) != "Cf"))
    text = fix_common_misspellings(re.sub(r"[^\S\n]+", " ", text.replace(" & ", " and ")))
    # Lowering must not move anything, and "İ" would grow.
    quantities = find_quantities("".join(character.lower()[0] for character in text))
    tokens = [Token(text[q.start : q.end].strip(), q.start, q.end, quantity=q) for q in quantities]
    edges = [0, *(edge for q in quantities for edge in (q.start, q.end)), len(text)]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        tokens += _words(text, start, end)
    tokens.sort(key=lambda token: token.start)
    _place(text, tokens)
    return Reading(text, tuple(tokens))


def _words(text: str, start: int, end: int) -> Iterator[Token]:
    """The longest known phrase at each place, or else one word or Han character."""
    vocabulary = load_vocabulary()
    words = list(WORD.finditer(text, start, end))
    stems = tuple(stem(word[0]) for word in words)
    written = tuple(word[0].lower() for word in words)

    def meaning(first: int, last: int) -> Meaning | None:
        return vocabulary.meaning(stems[first:last], written[first:last])

    first = 0
    while first < len(words):
        last = reach = first + 1
        while reach < len(words) and vocabulary.opens_a_phrase(stems[first:reach]):
            if text[words[reach - 1].end() : words[reach].start()] not in ("", " ", "-", "/", "'"):
                break
            reach += 1
            last = reach if meaning(first, reach) else last
        left, right, key = words[first].start(), words[last - 1].end(), stems[first:last]
        is_month = text[left:right] == "May" and (left > 0 or text[right : right + 2].strip().isdigit())
        yield Token(text[left:right], left, right, key, (not is_month and meaning(first, last)) or Meaning())
        first = last


def _place(text: str, tokens: list[Token]) -> None:
    for index, (previous, token) in enumerate(pairwise(tokens), 1):
        gap = text[previous.end : token.start]
        ends_sentence = bool(_SENTENCE_END.search(gap + token.text[:1]))
        pauses = ends_sentence or bool(_PAUSE.search(gap)) or previous.text.lower() in _JOINERS
        if has_han(previous.text + token.text):
            turns = bool(re.search("[,;]", gap)) or previous.text in _JOINERS_OF_CLAUSES
        else:
            turns = ";" in gap or (pauses and is_verb(token))
        token.index = index
        token.phrase = previous.phrase + pauses
        token.clause = previous.clause + (turns or ends_sentence)
        token.sentence = previous.sentence + ends_sentence


def is_verb(token: Token) -> bool:
    first = token.text.lower().partition(" ")[0]
    return first.endswith("ing") or is_past(first)
