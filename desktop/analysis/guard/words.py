"""The words of a text as the guard needs them: amounts and set phrases joined, and each with its kinds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Literal

from desktop.analysis.guard.quantities import Quantity, find_quantities
from desktop.text.inflection import inflect, irregular_verb_of, is_known, is_past, lemma, verb_of_gerund
from desktop.text.language import has_han
from desktop.text.normalize import fold, normalize
from desktop.text.stems import stem
from desktop.text.tokens import Token, tokenize
from desktop.text.word_lists import WordLists

Reach = Literal["verb", "clause", "phrase", "sentence"]

LISTS = WordLists("guard/words")
CHANGE = ("up", "down", "better")
IN_CHARGE = ("leading", "managing", "running")
SHARING = ("helped", "shared", "supervised")
_PAUSES = frozenset(",:()—–")
_GRAMMAR = frozenset(
    ("determiner", "pronoun", "joiner", "relative", "be", "auxiliary", "preposition", "empty", "light", "turn", "time")
)
_NOUNS = frozenset(("empty", "period", "group", "part", "served"))  # "processed" is no process
_LONGEST_PHRASE = 4


@dataclass(eq=False)
class Word:
    text: str
    start: int
    end: int
    stem: str
    kinds: frozenset[str] = frozenset()  # the lists of resources/guard/words.yaml that hold it
    quantity: Quantity | None = None
    gap: str = ""  # the marks between it and the word before
    # The rest is filled in when the words are read as claims.
    slot: str = ""  # the preposition that it stands under
    is_act: bool = False
    limits: set[str] = field(default_factory=set)  # the kinds of limit that reach it, such as "helped"

    @cached_property
    def key(self) -> str:
        return fold(self.text)

    @property
    def is_content(self) -> bool:
        return self.quantity is None and self.kinds.isdisjoint(_GRAMMAR)

    @property
    def is_nominal(self) -> bool:
        """Whether it can be part of a noun phrase, articles aside."""
        return not self.is_act and (self.is_content or self.quantity is not None)

    @cached_property
    def is_chinese(self) -> bool:
        return has_han(self.text)

    @property
    def pauses(self) -> bool:
        """Whether a comma or the like stands before it."""
        return not _PAUSES.isdisjoint(self.gap) or " - " in self.gap

    @cached_property
    def form(self) -> Literal["", "base", "past", "gerund"]:
        """Its form, if it can be an English verb."""
        verb = self.key.partition(" ")[0]
        can_act = self.is_content or self.is_a("light") or self.quantity is not None
        if not (can_act and verb.isascii() and verb.isalpha()) or self.is_a("preposition"):
            return ""
        if is_past(verb) or irregular_verb_of(verb) or verb in ("was", "were"):
            return "past"
        if verb_of_gerund(verb):
            return "gerund"
        is_verb = self.is_a("light", *CHANGE) or is_known(inflect(lemma(verb), "past"))
        return "base" if is_verb and not self.quantity else ""

    def is_a(self, *kinds: str) -> bool:
        return not self.kinds.isdisjoint(kinds)


def find_words(text: str) -> list[Word]:
    """Positions are those of `text`."""
    # Wide letters and capitals are changed one for one, so that nothing moves.
    even = "".join(plain if len(plain := normalize(character)) == 1 else character for character in text)
    quantities = find_quantities("".join(character.lower()[0] for character in even))
    words = [Word(text[q.start : q.end].strip(), q.start, q.end, str(q.measure), quantity=q) for q in quantities]
    edges = [0, *(edge for quantity in quantities for edge in (quantity.start, quantity.end)), len(text)]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        words += _words(even[start:end], start)
    words.sort(key=lambda word: word.start)
    end = 0
    for word in words:
        word.gap, end = even[end : word.start], word.end
    return words


@cache
def reaches() -> dict[str, Reach]:
    """How far each kind of limit reaches."""
    return {kind: reach for reach, kinds in LISTS["limits"].items() for kind in kinds}


def _words(text: str, offset: int) -> Iterator[Word]:
    """The longest listed phrase at each place, or else one token."""
    tokens, first = tokenize(text), 0
    while first < len(tokens):
        for last in range(min(first + _LONGEST_PHRASE, len(tokens)), first, -1):
            if kinds := _kinds(tokens[first:last], text):
                break
        start, end = tokens[first].start, tokens[last - 1].end
        written = text[start:end]
        if len(written) > 1 and written.isupper() and not text.isupper():
            kinds = frozenset()  # IT and OR are names
        if period := LISTS.table("periods").get(written.lower()):
            yield Word(written, offset + start, offset + end, stem(period), frozenset(("period",)))
        else:
            key = " ".join(token.stem for token in tokens[first:last]) if written.isascii() else written
            yield Word(written, offset + start, offset + end, key, kinds)
        first = last


def _kinds(tokens: Sequence[Token], text: str) -> frozenset[str]:
    phrase = fold(text[tokens[0].start : tokens[-1].end]).replace("-", " ").removesuffix("'s")
    head, space, rest = phrase.partition(" ")
    listed = _listed()
    found = listed.get(phrase, frozenset())
    if has_han(head):
        return found
    inflected = listed.get(lemma(head) + space + rest, frozenset())
    return found | (inflected - _NOUNS if head.endswith(("ed", "ing")) else inflected)


@cache
def _listed() -> dict[str, frozenset[str]]:
    names = [f"{group}.{kind}" for group in ("grammar", "meaning") for kind in LISTS[group]]
    names += [f"limits.{reach}.{kind}" for kind, reach in reaches().items()]
    kinds: dict[str, frozenset[str]] = defaultdict(frozenset)
    for name in (*names, "outcomes", "periods"):
        for entry in LISTS.table(name):
            kinds[entry.replace("-", " ")] |= {name.rpartition(".")[2]}
    return {entry: its | {"limit"} if its & reaches().keys() else its for entry, its in kinds.items()}
