"""What must come through a translation: numbers, dates, names and the writer's share of the work."""

import re
from collections.abc import Iterator

from desktop.analysis.guard.qualifiers import is_shared_work
from desktop.analysis.guard.quantities import Quantity
from desktop.analysis.guard.reading import Reading
from desktop.analysis.lexicon import Lexicon
from desktop.analysis.writing.words import is_known
from desktop.domain.text import has_han
from desktop.runtime.i18n import tr

_MONTHS = (
"January", "February", "March", "April", "May", "June",
"July", "August", "September", "October", "November", "December",
)  # fmt: skip
_LATIN_WORD = re.compile(r"(?<![A-Za-z\d])[A-Za-z][A-Za-z\d]*(?:\+\+|#)?")


def translation_faults(source: Reading, translation: Reading, lexicon: Lexicon) -> Iterator[str]:
    to_chinese = not has_han(source.text)
    if has_han(translation.text) != to_chinese and (to_chinese or not _LATIN_WORD.search(translation.text)):
        yield tr("It is not translated.")
    for number in _unmatched(translation, source):
        yield tr("The original does not give the number “{number}”.", number=number)
    lost = [*_unmatched(source, translation), *_names_missing(source, translation, lexicon, proper=True)]
    if lost:
        yield tr("It leaves out {words}.", words=", ".join(dict.fromkeys(lost)))
    for name in _names_missing(translation, source, lexicon, proper=False):
        yield tr("The original does not mention {name}.", name=name)
    yield from _role_faults(source, translation)


def _role_faults(source: Reading, translation: Reading) -> Iterator[str]:
    shared = next((token for token in source.tokens if is_shared_work(source, token)), None)
    if shared and not any(token.is_a("helping", "together") for token in translation.tokens):
        yield tr("It drops “{words}”, and so claims a bigger role.", words=shared.text)
    leading = next((token for token in translation.tokens[:1] if token.is_a("leading")), None)
    if leading and not any(token.is_a("leading", "managing", "answerable") for token in source.tokens):
        yield tr("“{words}” claims a bigger role than the original does.", words=leading.text)
    directions = [{way for way in ("up", "down") if any(t.is_a(way) for t in r.tokens)} for r in (source, translation)]
    if all(directions) and directions[0].isdisjoint(directions[1]):
        turned = next(token for token in translation.tokens if token.is_a("up", "down"))
        yield tr("It turns around what the original says about “{words}”.", words=turned.text)


def _unmatched(reading: Reading, other: Reading) -> Iterator[str]:
    months = {
        number for number, name in enumerate(_MONTHS, 1) if re.search(rf"\b{name[:3]}(?:{name[3:]})?\b", other.text)
    }
    quarters = {int(number) for number in re.findall(r"\b[QH]([1-4])\b", other.text)}
    for token, quantity in reading.amounts:
        # One language often says "one" or "first" where the other needs no number.
        is_idiom = quantity.value == 1 and not any(map(str.isdigit, token.text))
        if not (is_idiom or quantity.value in months | quarters or any(_agree(quantity, q) for _, q in other.amounts)):
            yield token.text
    for number, name in enumerate(_MONTHS, 1):
        found = re.search(rf"\b{name[:3]}(?:{name[3:]})?\.?(?= \d)", reading.text)
        if found and all(quantity.value != number for _, quantity in other.amounts):
            yield found[0]


def _agree(one: Quantity, other: Quantity) -> bool:
    # A measure word or a date hides the unit in one language: "3 times" and 3次, "May 5" and 5日.
    is_unit_hidden = "" in (one.measure[1], other.measure[1]) and "%" not in (one.unit, other.unit)
    is_hedge_kept = (one.bound in ("under", "nearly")) == (other.bound in ("under", "nearly")) or "within" in (
        one.bound,
        other.bound,
    )
    return is_hedge_kept and (one.equals(other) or (is_unit_hidden and one.value == other.value))


def _names_missing(reading: Reading, other: Reading, lexicon: Lexicon, *, proper: bool) -> Iterator[str]:
    """Names in Latin letters that the other text has in no form.

    `proper` counts every unknown capitalised word. A translation is spared that: it has to spell Chinese names.
    """
    there = {mention.term for mention in lexicon.find(other.text)}
    mentions = lexicon.find(reading.text)
    spelled = {word.lower().removesuffix("s") for word in _LATIN_WORD.findall(other.text)}
    for word in _LATIN_WORD.finditer(reading.text):
        mention = next((m for m in mentions if m.start <= word.start() < m.end), None)
        if word[0].lower().removesuffix("s") in spelled or (mention and mention.term in there):
            continue
        if any(token.quantity for token in reading.between(*word.span())) or re.fullmatch("[QH][1-4]", word[0]):
            continue
        is_tool = mention is not None and mention.term.category == "tool"
        is_proper = word[0][0].isupper() and not is_known(word[0]) and not word[0].isupper()
        if is_tool or has_han(reading.text) or (proper and is_proper):
            yield word[0]
