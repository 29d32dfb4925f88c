"""What must come through a translation: numbers, dates, names, limits and the sense of each clause."""

import re
from collections.abc import Iterator

from desktop.analysis.guard.comparison import Comparison
from desktop.analysis.guard.result import Objection
from desktop.analysis.guard.rules.numbers import shares
from desktop.analysis.guard.statement import Statement
from desktop.analysis.guard.words import IN_CHARGE, SHARING, Word
from desktop.analysis.lexicon import Lexicon
from desktop.analysis.match.credentials import degree_levels
from desktop.runtime.i18n import tr
from desktop.text.dates import month_number
from desktop.text.inflection import is_known
from desktop.text.language import has_han, language_of
from desktop.text.numbers import value_of
from desktop.text.stems import singular

_ENTAILED = 0.3  # the model is less sure across languages


def untranslated(pair: Comparison) -> Iterator[Objection]:
    old, new = pair.source.text, pair.text.text
    if has_han(old) == has_han(new) and language_of(old) == language_of(new):
        yield Objection(pair.text.words, tr("It is not translated."))


def changed_numbers(pair: Comparison) -> Iterator[Objection]:
    """2.1万 is 21,000, and "March" is 3月."""
    for word in _numbers_missing(pair.text, pair.source):
        yield Objection([word], tr("The original does not give the number “{number}”.", number=word.text))
    yield from _left_out(list(_numbers_missing(pair.source, pair.text)))
    for word in pair.text.words:
        bounds = {old.quantity.bound for old in pair.origins(word) if old.quantity}
        if word.quantity and word.quantity.bound == "over" and bounds and "over" not in bounds:
            old = pair.origins(word)[0].text
            yield Objection([word], tr("The original says “{old}”, not “{new}”.", old=old, new=word.text))
    for part, whole in shares(pair.text):
        if part.quantity and whole.quantity and part.quantity.value > whole.quantity.value:
            reason = tr("In the original, “{number}” is the number of something else.", number=part.text)
            yield Objection([part], reason)


def changed_names(pair: Comparison) -> Iterator[Objection]:
    for word in _names_missing(pair.text, pair.source, pair.lexicon, proper=False):
        yield Objection([word], tr("The original does not mention {name}.", name=word.text))
    yield from _left_out(list(_names_missing(pair.source, pair.text, pair.lexicon, proper=True)))
    old, new = set(degree_levels(pair.source.text)), set(degree_levels(pair.text.text))
    if old and new - old:
        yield Objection(pair.text.words, tr("It changes the level of the degree."))


def changed_credit(pair: Comparison) -> Iterator[Objection]:
    """Shared work stays shared, a hope stays a hope, and a rise stays a rise."""
    for limit in pair.source.limits:
        if limit.kind in SHARING and not pair.text.has(*SHARING):
            yield Objection([], tr("It drops “{words}”, and so claims a bigger role.", words=limit.marker.text))
        elif limit.kind == "hoped" and not pair.text.has("hoped"):
            yield Objection([], tr("It drops “{words}”, which limits the claim.", words=limit.marker.text), sure=False)
    first = pair.text.words[0]
    was_in_charge = pair.source.has(*IN_CHARGE) or "负责" in pair.source.text
    if first.is_a("leading") and not was_in_charge:
        yield Objection([first], tr("“{words}” claims a bigger role than the original does.", words=first.text))
    for way, opposite in (("up", "down"), ("down", "up")):
        if pair.source.has(opposite) and not pair.source.has(way) and not pair.text.has(opposite):
            for word in (word for word in pair.text.words if word.is_a(way)):
                yield Objection([word], tr("It turns around what the original says about “{words}”.", words=word.text))


def changed_sense(pair: Comparison) -> Iterator[Objection]:
    """A text of several clauses is also read the other way round, in case one was lost."""
    texts = pair.source.text, pair.in_the_sources_spelling
    both_ways = [texts, texts[::-1]] if len(pair.source.claims) > 1 else [texts]
    if pair.reading and pair.reading.infer(both_ways)[:, 0].min() < _ENTAILED:
        yield Objection(pair.text.words, tr("It may not mean what the original does."), sure=False)


TRANSLATION_RULES = {
    "language": untranslated,
    "number": changed_numbers,
    "name": changed_names,
    "role": changed_credit,
    "entailment": changed_sense,
}


def _left_out(words: list[Word]) -> Iterator[Objection]:
    if words:
        yield Objection([], tr("It leaves out {words}.", words=", ".join(dict.fromkeys(word.text for word in words))))


def _numbers_missing(statement: Statement, other: Statement) -> Iterator[Word]:
    amounts = [word.quantity for word in other.words if word.quantity]
    measures = {(q.measure, q.bound in ("under", "nearly")) for q in amounts}
    # A measure word or a date hides the unit in one language: "3 times" and 3次, "May 5" and 5日.
    values = {q.value for q in amounts if q.unit != "%"}
    bare = {q.value for q in amounts if not q.unit} | {_ordinal(word) for word in other.words} - {0}
    known = {0, *values, *bare}
    for index, word in enumerate(statement.words):
        if q := word.quantity:
            # One language often says "one" or "first" where the other needs no number.
            is_idiom = q.value == 1 and not any(map(str.isdigit, word.text))
            is_unit_hidden = q.unit != "%" and q.value in (bare if q.unit else known)
            is_capped = q.bound in ("under", "nearly")
            if not (is_idiom or (q.measure, is_capped) in measures or (is_unit_hidden and not is_capped)):
                yield word
        elif _ordinal(word) not in known and any(w.quantity for w in statement.words[index + 1 : index + 2]):
            yield word


def _ordinal(word: Word) -> int:
    """3 for "March", "Q3" and 三等奖, and 0 for any other word."""
    if rank := re.match("[一二三四五六七八九](?=[等级类])", word.text):
        return int(value_of(rank[0]))
    if re.fullmatch("[QH][1-4]", word.text):
        return int(word.text[1])
    return month_number(word.text) if word.text[0].isupper() else 0


def _names_missing(statement: Statement, other: Statement, lexicon: Lexicon, *, proper: bool) -> Iterator[Word]:
    """Names in Latin letters that the other text has in no form.

    `proper` counts every unknown capitalised word. A translation is spared that: it has to spell Chinese names.
    """
    there = {mention.term for mention in lexicon.find(other.text)}
    term_at = {at: mention.term for mention in lexicon.find(statement.text) for at in range(mention.start, mention.end)}
    spelled = {singular(word.text) for word in other.words}
    is_chinese = has_han(statement.text)
    for word in statement.words:
        term = term_at.get(word.start)
        if (
            not word.text.isascii()
            or word.quantity
            or _ordinal(word)
            or singular(word.text) in spelled
            or term in there
        ):
            continue
        is_proper = word.text[0].isupper() and not word.text.isupper() and word.is_content and not is_known(word.text)
        if (term and term.category == "tool") or is_chinese or (proper and is_proper and " " not in word.text):
            yield word
