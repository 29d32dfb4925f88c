"""For each word of a rewrite, the words of the original that justify it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from desktop.analysis.guard.reading import Reading, Token, is_verb
from desktop.analysis.guard.stems import stem
from desktop.analysis.guard.typos import is_typo, mistyped_as
from desktop.analysis.guard.vocabulary import WORD, load_vocabulary
from desktop.analysis.lexicon import Lexicon, Mention
from desktop.analysis.writing.verbs import is_past
from desktop.domain.text import has_han

# A word of these classes must be said outright: it is not taken from a longer phrase or a skill's other name.
_WEIGHTY = ("leading", "managing", "up", "down", "not")
_LONGEST_ACRONYM = 6


@dataclass(frozen=True)
class Comparison:
    source: Reading
    rewrite: Reading
    origins: dict[Token, list[Token]]  # for every token of the rewrite
    new_terms: list[Mention]  # tools and credentials that the source does not show

    def kept(self, token: Token) -> list[Token]:
        """What became of a token of the source."""
        return [new for new, origins in self.origins.items() if token in origins]

    def shares(self, new: list[Token], old: list[Token]) -> bool:
        return any(origin in old for token in new for origin in self.origins[token])


def compare(source: Reading, rewrite: Reading, lexicon: Lexicon) -> Comparison:
    origins = {new: _origins(new, source, lexicon) for new in rewrite.tokens}
    for new, old in _respelled(rewrite, source):
        for token in new:
            origins[token] = origins[token] or old
    for old, new in _respelled(source, rewrite):
        for token in new:
            origins[token] = origins[token] or old
    new_terms = []
    said = lexicon.find(source.text)
    for mention in lexicon.find(rewrite.text):
        tokens = rewrite.between(mention.start, mention.end)
        showing = [m for m in said if mention.term == m.term or mention.term in lexicon.implied(m.term)]
        old = [token for m in showing for token in source.between(m.start, m.end)]
        is_name = mention.term.category in ("tool", "licence")
        for token in tokens:
            if is_name or len(tokens) > 1 or not token.is_a(*_WEIGHTY, "making"):
                origins[token] = origins[token] or old
        if is_name and not old and not all(_is_spelled_in(token, origins[token]) for token in tokens):
            new_terms.append(mention)
    for token in rewrite.tokens:
        if not origins[token] and token.is_content and has_han(token.text):
            origins[token] = mistyped_as(token, rewrite, source)
    return Comparison(source, rewrite, origins, new_terms)


def _is_spelled_in(token: Token, origins: list[Token]) -> bool:
    """A tool's name may come from a typo or an abbreviation, but not from a synonym: "slack" is not "Slack"."""
    return not token.is_content or any(
        set(token.key) & set(old.key) or not token.meaning.groups & old.meaning.supports for old in origins
    )


def _origins(new: Token, source: Reading, lexicon: Lexicon) -> list[Token]:
    if new.quantity:
        return [old for old, quantity in source.amounts if quantity.equals(new.quantity)]
    # "Headed" shares its stem with "head chef", and "owned" with "own".
    if same := [old for old in source.tokens if old.key == new.key and old.is_a("leading") >= new.is_a("leading")]:
        return same
    # A chart is a plan, but to have made one is not to have planned.
    is_act = is_past(new.text) and (not new.index or new.is_a(*_WEIGHTY))
    nouns = new.meaning.nouns if is_act else set()
    if alike := [old for old in source.tokens if (new.meaning.groups - nouns) & old.meaning.supports]:
        mended = [old for old in source.tokens if not old.meaning.classes and is_typo(old, new, lexicon)]
        return mended + [old for old in alike if not _changes_its_part_of_speech(source, old, new, is_act=is_act)]
    if new.is_a("period") and len(new.key) > 1:  # "every two weeks" holds the words of "every week"
        return [old for old in source.tokens if old.key == new.key[-1:]]
    if new.is_a(*_WEIGHTY):
        return [old for old in source.tokens if is_typo(old, new, lexicon) or _is_opened_by(old, new)]
    if new.text.startswith("un") and (denied := _denied(source, new.text[2:])):
        return denied
    parts = [[old for old in source.tokens if _gives(old, part, nouns)] for part in new.key if not _is_free(part)]
    if parts and all(parts):
        return [old for found in parts for old in found]
    return [old for old in source.tokens if is_typo(old, new, lexicon) or _is_built_on(old, new)]


def _denied(reading: Reading, word: str) -> list[Token]:
    """ "Unpaid" from "not paid"."""
    return [old for old in reading.tokens if old.text == word and any(o.is_a("not") for o in reading.before(old)[:2])]


def _changes_its_part_of_speech(source: Reading, old: Token, new: Token, *, is_act: bool) -> bool:
    """The "order" of "in working order" does not say "procured", nor does "moved" say "the store"."""
    if not is_act:
        return new.is_a("unit") and not is_verb(new) and is_verb(old) and not old.is_a("unit", "things")
    before = [other.text for other in source.before(old)[:3]]
    is_noun = not is_verb(old) and not old.is_a(*_WEIGHTY) and "to" not in before[:1]
    return is_noun and bool({"in", "at", "from"} & set(before))


def _is_built_on(old: Token, new: Token) -> bool:
    """ "Bookkeeping" from "kept the books", "donors" from "people who donated", and 测量 from 量."""
    if has_han(new.text):
        is_action = old.is_a("actions", "implying") or len(old.key) == 1
        return new.is_a("actions") and is_action and any(part in old.key for part in new.key if not _is_free(part))
    if new.text.istitle() and old.text.istitle() and (people := re.fullmatch(r"(\w{4,}?)(?:i?an|ese|ish|i)", new.text)):
        return old.text.startswith(people[1]) and len(old.text) <= len(people[1]) + 2  # Colombia, Colombian
    if doers := re.fullmatch(r"([a-z]{3,}?)(?:[eo]r|ant|ee)s", new.text):
        return is_verb(old) and old.is_topic and old.key[0] in (stem(doers[1] + "ed"), stem(doers[1] + "ated"))
    if not old.is_topic or len(old.key) > 1 or len(old.key[0]) < 3 or not new.text.lower().startswith(old.key[0]):
        return False
    return new.text.lower().removeprefix(old.key[0]) in ("time", "keeping", "work", "load", "base", "list", "set")


def _is_opened_by(old: Token, new: Token) -> bool:
    """Whether the source has the word inside a term, as "manage" is in "case management"."""
    return new.is_a("managing") and new.key[0] in old.key and not old.is_a("together", "helping", "people")


def _gives(old: Token, part: str, barred: set[int]) -> bool:
    if part in old.key:
        return True
    meaning = load_vocabulary().meaning((part,))
    return bool(meaning and not has_han(part) and (meaning.groups - barred) & old.meaning.supports)


def _is_free(part: str) -> bool:
    meaning = load_vocabulary().meaning((part,))
    return bool(meaning and meaning.classes & {"free", "light"})


def _respelled(short: Reading, long: Reading) -> Iterator[tuple[list[Token], list[Token]]]:
    """A word of one text with the words of the other that it joins or abbreviates: "e-mail", "purchase orders"."""
    words = [word for word in WORD.finditer(long.text) if word[0].isascii()]
    for token in short.tokens:
        name = token.text.removesuffix("s")
        is_acronym = name.isalpha() and 2 <= len(name) <= _LONGEST_ACRONYM
        is_acronym = is_acronym and (name.isupper() or not re.search("[aeiouy]", name.lower()))
        for first, word in enumerate(words):
            if word[0][0].lower() != name[:1].lower():
                continue
            for last in range(first + 1, min(len(words), first + _LONGEST_ACRONYM + 1)):
                run = [other[0].lower() for other in words[first : last + 1]]
                is_joined = "".join(run).removesuffix("s") == name.lower()
                if is_joined or (is_acronym and name.lower() in _initials(run)):
                    yield [token], long.between(word.start(), words[last].end())


def _initials(words: list[str]) -> tuple[str, str]:
    major = (word for word in words if not re.fullmatch("of|and|the|for|in|to", word))
    return "".join(word[0] for word in words), "".join(word[0] for word in major)
