"""The terms of many occupations: how each is spelled, what it shows, and what only looks like it.

docs/postings.md describes the files in resources/lexicon.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from typing import NamedTuple, cast

from desktop.analysis.term_index import Hit, TermIndex
from desktop.analysis.writing.lists import WRITING
from desktop.domain.posting import TermCategory
from desktop.runtime.paths import resource
from desktop.text.dates import YEAR
from desktop.text.inflection import is_known
from desktop.text.language import HAN, Language, has_han
from desktop.text.normalize import fold

_LIST_GAP = re.compile(r"\s*(?:[,/、，;|·•+&(（]|,? ?(?:and|or|and/or) |[和或及与])\s*", re.IGNORECASE)
_SENTENCE_START = re.compile(r"(?:^|[.!?]\s|\n)[\W\d]*$")
_NAMING_CONTEXT = re.compile(r"\s*(?:$|[,;/()|.:]|(?i:and|or|develop|engineer|programm|experience|skill|expert))")
_USING = re.compile(rf"(?:\b(?i:in|with|using|of|and|or|languages?:) |[{HAN}、] ?)$")
_PART_OF_A_NAME = re.compile(rf"-[a-z]|\.[ A-Z]?[A-Z]\.|[&'’]|(?!语言|开发|编程|[和或及与等进做的])[{HAN}]")
# "Managed projects for clients" is project management, and "managed project budgets" is not.
_AFTER_AN_OBJECT = re.compile(
    r"$|[^\w -]| (?:\d|(?:for|in|into|on|at|to|with|from|by|of|and|across|using|around|about|over)\b)"
)
_YEAR = re.compile(rf" {YEAR}\b")


class Term(NamedTuple):
    name: str
    aliases: tuple[str, ...] = ()
    category: TermCategory = "skill"  # a tool is a named product, language or standard
    field: str = ""
    implies: tuple[str, ...] = ()  # names of what using this term proves
    suggests: tuple[str, ...] = ()  # names of what usually comes with it
    ambiguous: tuple[str, ...] = ()  # those of its spellings that are also ordinary words

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)

    def name_in(self, language: Language) -> str:
        """A tool keeps its name in every language."""
        if language == "zh" and self.category != "tool":
            return next(filter(has_han, self.spellings), self.name)
        return self.name


class Mention(NamedTuple):
    term: Term
    printed: str
    start: int
    end: int


class _Spelling(NamedTuple):
    term: Term | None  # None for a phrase that only looks like a term
    text: str


class Lexicon:
    def __init__(self, terms: Iterable[Term], lookalikes: Iterable[str] = ()) -> None:
        """Where two terms share a spelling, the earlier has it."""
        self.terms = tuple(terms)
        self._index: TermIndex[_Spelling] = TermIndex()
        self._implied: dict[Term, frozenset[Term]] = {}
        for term in self.terms:
            for spelling in term.spellings:
                self._index.add(spelling, _Spelling(term, spelling))
        for phrase in lookalikes:
            self._index.add(phrase, _Spelling(None, phrase))

    def find(self, text: str) -> list[Mention]:
        """In reading order and never overlapping: the longest spelling wins."""
        candidates = [found for hit in self._index.scan(text) if (found := _candidate(text, hit))]
        mentions = [mention for mention, _ in candidates]
        sure = [certain for _, certain in candidates]
        # A doubtful word in a list with a sure term is a term too: "word, excel and PowerPoint".
        pairs = [i for i in range(len(sure) - 1) if _LIST_GAP.fullmatch(text, mentions[i].end, mentions[i + 1].start)]
        for i in (*pairs, *reversed(pairs)):
            if mentions[i].term.category == mentions[i + 1].term.category:
                sure[i] = sure[i + 1] = sure[i] or sure[i + 1]
        named = [mention for mention, certain in zip(mentions, sure, strict=True) if certain]
        return sorted([*named, *self._find_as_actions(text, named)], key=lambda mention: mention.start)

    def lookup(self, name: str) -> Term | None:
        """The term that has this name or alias."""
        spellings = self._index.get(name)
        return _closest(spellings, name).term if spellings else None

    def in_running_text(self, name: str) -> str:
        """Without the capitals that a heading or a list gave to ordinary words: "Lesson planning", but "Six Sigma"."""
        known = self.lookup(name)
        if known and (known.category in ("tool", "licence", "language") or name in known.spellings):
            return next((spelling for spelling in known.spellings if fold(spelling) == fold(name)), name)

        def lowered(word: re.Match[str]) -> str:
            term = self.lookup(word[0])
            is_ordinary = term.category in ("skill", "soft") if term else is_known(word[0])
            return word[0].lower() if is_ordinary else word[0]

        return re.sub(r"\b[A-Z][a-z]+\b", lowered, name)

    def implied(self, term: Term) -> frozenset[Term]:
        """All that using the term proves, without the term itself: PostgreSQL gives SQL and databases."""
        if term not in self._implied:
            found, waiting = {term}, [term]
            while waiting:
                new = self._named(waiting.pop().implies) - found
                found |= new
                waiting += new
            self._implied[term] = frozenset(found - {term})
        return self._implied[term]

    def shown_in(self, text: str) -> set[Term]:
        """The terms that the text names, and all that they imply."""
        return {shown for mention in self.find(text) for shown in (mention.term, *self.implied(mention.term))}

    def suggested(self, term: Term) -> frozenset[Term]:
        """What usually comes with the term. It is a reason to ask, never evidence."""
        return self._named(term.suggests)

    def words(self) -> frozenset[str]:
        """Every Latin word of every spelling, for a spelling checker."""
        spellings = " ".join(spelling for term in self.terms for spelling in term.spellings)
        return frozenset(re.findall(r"[A-Za-z][A-Za-z0-9]+", spellings))

    def _find_as_actions(self, text: str, named: list[Mention]) -> Iterator[Mention]:
        """Skills that the text gives as something done: "entered data" for data entry."""
        for hit in self._actions.scan(text) if "ed " in text else ():
            is_free = all(mention.end <= hit.start or hit.end <= mention.start for mention in named)
            if is_free and _AFTER_AN_OBJECT.match(text, hit.end):
                yield Mention(hit.values[0], text[hit.start : hit.end], hit.start, hit.end)

    @cached_property
    def _actions(self) -> TermIndex[Term]:
        index: TermIndex[Term] = TermIndex()
        for term in self.terms:
            for spelling in term.spellings if term.category == "skill" else ():
                if action := _in_past_tense(spelling):
                    index.add(action, term)
        return index

    def _named(self, names: tuple[str, ...]) -> frozenset[Term]:
        return frozenset(term for name in names if (term := self.lookup(name)))


@lru_cache(maxsize=4)
def load_lexicon(extra: tuple[Term, ...] = ()) -> Lexicon:
    """The shipped terms and the user's own. An own term with a shipped term's name adds to it."""
    shipped = {term.name.casefold(): term for term in _shipped_terms()}
    own = [_merged(term, shipped.pop(term.name.casefold(), None)) for term in extra]
    lookalikes = _entries(resource("lexicon", "lookalikes.list").read_text(encoding="utf-8"))
    return Lexicon([*own, *shipped.values()], (phrase for line in lookalikes for phrase in line.split("|")))


@cache
def _shipped_terms() -> tuple[Term, ...]:
    files = sorted(resource("lexicon").glob("*.txt"))
    return tuple(term for path in files for term in _read_terms(path.read_text(encoding="utf-8"), path.stem))


def _entries(text: str) -> Iterator[str]:
    return (line for line in text.splitlines() if line and not line.startswith("#"))


def _read_terms(text: str, field: str) -> Iterator[Term]:
    category: TermCategory = "skill"
    for line in _entries(text):
        if line.startswith("["):
            category = cast(TermCategory, line.strip("[]"))
            continue
        rest, _, suggests = line.partition("~")
        marked, _, implies = rest.partition(">")
        name, *aliases = marked.replace("?", "").split("|")
        ambiguous = tuple(s[1:] for s in marked.split("|") if s.startswith("?")) if "?" in marked else ()
        yield Term(name, tuple(aliases), category, field, _names(implies), _names(suggests), ambiguous)


def _names(text: str) -> tuple[str, ...]:
    return tuple(text.split(",")) if text else ()


def _merged(own: Term, shipped: Term | None) -> Term:
    if shipped is None:
        return own
    return shipped._replace(
        aliases=shipped.aliases + own.aliases,
        category=own.category,
        implies=shipped.implies + own.implies,
        suggests=shipped.suggests + own.suggests,
    )


def _in_past_tense(spelling: str) -> str:
    """A skill worded as a bullet would have it: "data entry" gives "entered data"."""
    if not re.fullmatch("[a-z]+(?: [a-z]+)+", spelling):
        return ""
    first, *_, last = words = spelling.split()
    if "and" in words:
        return re.sub(r"ing\b", "ed", spelling) if first.endswith("ing") and last.endswith("ing") else ""
    if verb := WRITING.table("action_nouns").get(last) or (_is_an_act(last) and last.removesuffix("ing")):
        return " ".join((verb.removesuffix("e") + "ed", *words[:-1]))
    return spelling.replace("ing ", "ed ", 1) if _is_an_act(first) else ""


def _is_an_act(word: str) -> bool:
    return word.endswith("ing") and word not in WRITING.words("noun_gerunds")


def _closest(spellings: list[_Spelling], printed: str) -> _Spelling:
    """SAS and SaaS, or CAD and CADs, may share a key: take the one that is written like the text."""
    if len(spellings) == 1:
        return spellings[0]
    return max(spellings, key=lambda s: (s.text == printed, s.text.casefold() == printed.casefold()))


def _candidate(text: str, hit: Hit[_Spelling]) -> tuple[Mention, bool] | None:
    """The mention, and whether it is one for certain."""
    printed = text[hit.start : hit.end]
    term, spelling = _closest(hit.values, printed)
    # A name that ends in s has no singular: a window is not Windows.
    if term is None or (term.category == "tool" and spelling[-1] in "sS" and printed[-1] not in "sSｓＳ"):
        return None
    if spelling.isupper() and printed == f"{spelling.title()}s":  # Leeds is not two LEEDs
        return None
    mention = Mention(term, printed, hit.start, hit.end)
    doubtful = spelling in term.ambiguous or (len(spelling) <= 2 and spelling.isascii() and spelling.isalpha())
    return mention, not doubtful or _reads_as_name(text, mention, spelling)


def _reads_as_name(text: str, mention: Mention, spelling: str) -> bool:
    before, printed = text[max(0, mention.start - 24) : mention.start], mention.printed
    if printed == text.strip():
        return True
    if len(printed) == 1:
        return printed.isupper() and bool(_USING.search(before)) and not _PART_OF_A_NAME.match(text, mention.end)
    if has_han(printed):
        return False
    if has_han(before[-6:] + text[mention.end : mention.end + 6]):
        return True  # an English word in a Chinese sentence is a name
    if spelling.isupper() or printed.isupper():
        return printed.removesuffix("s") == spelling.upper()
    if spelling.islower() or printed != spelling or _YEAR.match(text, mention.end):
        return False
    return not _SENTENCE_START.search(before) or bool(_NAMING_CONTEXT.match(text, mention.end))
