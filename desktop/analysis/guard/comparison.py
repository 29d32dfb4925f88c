"""A text beside its source: which of its words the source supports, and which are new."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import groupby, pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from desktop.analysis.guard.statement import Statement, read
from desktop.analysis.guard.words import Word
from desktop.analysis.lexicon import Lexicon, Mention, Term
from desktop.domain.reading_models import ReadingModels
from desktop.text.inflection import is_known
from desktop.text.language import has_han
from desktop.text.stems import american

_LONGEST_ACRONYM = 6
_MOST_ORIGINS = 12  # of one word: more than a bullet has, and it keeps the work linear


class Comparison:
    def __init__(
        self,
        source: str,
        text: str,
        lexicon: Lexicon,
        reading: ReadingModels | None,
        terms: Sequence[str],
        replaced: str = "",
    ) -> None:
        """`replaced` is the start of the source, if the text is to stand in its place."""
        self.source, self.text, self.replaced = read(source), read(text), replaced
        self.lexicon, self.reading = lexicon, reading
        self.terms = [term.strip() for term in terms if term.strip()]

    @cached_property
    def established(self) -> set[Word]:
        """The words that spell one of the posting's terms."""
        found: set[Word] = set()
        for term in self.terms:
            spelled = [word for span in _spans(term, self.text) for word in self.within(*span)]
            stems = {word.stem for word in read(term).words if word.is_content}
            found.update(spelled or (word for word in self.text.words if word.stem in stems))
        return found

    @cached_property
    def respelled(self) -> dict[Word, str]:
        """Words that the source has in another spelling, with that spelling: an alias, an acronym or a typo."""
        return dict((*self._typos(), *self._acronyms(), *self._aliases()))

    @cached_property
    def new(self) -> list[Word]:
        """The words, amounts aside, that neither the source nor a term supports."""
        return [
            word
            for word in self.text.words
            if not (word.quantity or self.is_kept(word) or word in self.established or word in self.respelled)
        ]

    @cached_property
    def in_the_sources_spelling(self) -> str:
        """The text for a reading model, which does not know that k8s is Kubernetes, or 2.1万 21,000."""

        def spelling(word: Word) -> str | None:
            origins = self.origins(word)
            if word.quantity and origins and word.quantity.value >= 1000 and not word.quantity.bound:
                return origins[0].text
            return None if word in self.established else self.respelled.get(word)

        pieces, position = [], 0
        for old, group in groupby(self.text.words, spelling):
            words = list(group)
            if old and (words[0].quantity or not all(map(self.is_kept, words))):
                pieces += [self.text.text[position : words[0].start], old]
                position = words[-1].end
        return "".join((*pieces, self.text.text[position:]))

    def is_kept(self, word: Word) -> bool:
        # Chinese is cut into words differently from one sentence to the next.
        return word.stem in self.source.by_stem or (has_han(word.text) and word.text in self.source.text)

    def origins(self, word: Word) -> list[Word]:
        """Where the source has the word. A term's words need no origin."""
        return [] if word in self.established else self.source.by_stem.get(word.stem, [])[:_MOST_ORIGINS]

    def is_dropped(self, old: Word) -> bool:
        return old.stem not in self.text.by_stem and not (has_han(old.text) and old.text in self.text.text)

    def within(self, start: int, end: int) -> list[Word]:
        return list(dict.fromkeys(word for at in range(start, end) if (word := self._word_at.get(at))))

    @cached_property
    def mentions(self) -> list[Mention]:
        return self.lexicon.find(self.text.text)

    @cached_property
    def _word_at(self) -> dict[int, Word]:
        return {at: word for word in self.text.words for at in range(word.start, word.end)}

    def _aliases(self) -> Iterator[tuple[Word, str]]:
        shown: dict[Term, str] = {}
        for mention in self.lexicon.find("\n".join((self.source.text, *self.terms))):
            # "PG (payment gateway)" is no database.
            run = _runs_by_initials(self.source).get(mention.printed.lower()) if mention.printed.isupper() else None
            if run is None or self.lexicon.lookup(self.source.quote(run)) == mention.term:
                shown |= dict.fromkeys(self.lexicon.implied(mention.term) - shown.keys(), "")
                shown[mention.term] = mention.printed
        for mention in self.mentions:
            if mention.term in shown:
                yield from ((word, shown[mention.term]) for word in self.within(mention.start, mention.end))

    def _acronyms(self) -> Iterator[tuple[Word, str]]:
        for word in self.text.words:
            letters = word.text.removesuffix("s")
            if letters.isupper() and (run := _runs_by_initials(self.source).get(letters.lower())):
                yield word, self.source.quote(run)
        for old in self.source.words:
            letters = old.text.removesuffix("s")
            if letters.isupper() and (run := _runs_by_initials(self.text).get(letters.lower())):
                yield from ((word, old.text) for word in run)
        joined = {first.key + second.key: first.text + second.text for first, second in pairwise(self.source.words)}
        yield from ((word, joined[word.key]) for word in self.text.words if word.key in joined)

    def _typos(self) -> Iterator[tuple[Word, str]]:
        slips = [
            word.key
            for word in self.source.words
            if word.stem not in self.text.by_stem and _is_misspelled(word) and not self.lexicon.lookup(word.text)
        ]
        for word in self.text.words if slips else ():
            # One letter makes another name, unless the new one is a known word or term.
            if not self.is_kept(word) and (is_known(word.key) or self.lexicon.lookup(word.text)):
                most = 1 + (len(word.key) > 4) + (len(word.key) > 9)
                found = process.extractOne(word.key, slips, scorer=OSA.distance, score_cutoff=most)
                if found and found[0][0] == word.key[0]:
                    yield word, found[0]


def _is_misspelled(word: Word) -> bool:
    is_latin = word.key.isascii() and word.key.isalpha() and not word.text.isupper()
    return is_latin and len(word.key) > 3 and not is_known(word.key) and not is_known(american(word.key))


def _spans(term: str, statement: Statement) -> Iterator[tuple[int, int]]:
    for found in re.finditer(rf"(?<![A-Za-z0-9]){re.escape(term)}(?![A-Za-z0-9])", statement.text, re.IGNORECASE):
        yield found.span()


@lru_cache(maxsize=4)
def _runs_by_initials(statement: Statement) -> dict[str, list[Word]]:
    """Each run of a few words by its first letters: "po" for "purchase orders"."""
    words = [word for word in statement.words if word.text.isascii() and word.key not in ("of", "and", "a")]
    return {
        "".join(word.key[0] for word in run): run
        for length in range(2, _LONGEST_ACRONYM)
        for start in range(len(words) - length + 1)
        for run in (words[start : start + length],)
        if not any(word.text.isupper() for word in run)
    }
