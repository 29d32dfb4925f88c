"""The amounts in a text, each with its unit and its bound: "about $1.2M", 两百余人, "halved"."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from desktop.text.numbers import CHINESE, DIGITS, ENGLISH, ORDINALS, find_numbers, value_of
from desktop.text.word_lists import WordLists

Measure = tuple[float, str]

_LISTS = WordLists("guard/quantities")
_LONGEST_BOUND = 16
_NUMERAL = re.compile(
    rf"(?P<before>百分之|第|(?:us\$|[$£€¥]|\b(?:usd|gbp|eur|rmb)) ?)?"
    rf"(?:(?P<digits>{DIGITS})(?:st|nd|rd|th)?|(?P<words>{ENGLISH})|(?P<han>{CHINESE})|\b(?P<ordinal>{ORDINALS})\b"
    r"|(?P<article>(?:(?<=\bto )|(?<=from )|(?<=in )|(?<=under )|(?<=than )|(?<=\bby )|(?<=\bfor )|(?<=over ))"
    r"an?(?: single)?(?= (?:second|minute|hour|day|week|month|year)\b(?! (?:when|that|in which)))))"
)
_TENTHS = re.compile("成(?![员本功果绩])([半一二三四五六七八九]?)")
_ONE_OF_SEVERAL = re.compile(r"(?<!\bwas )(?<!\bas )(?<!\bam )(?<!every )(?<!each )(?<!^)one of ")
_DURATION = re.compile(r"\S+ (?:\w+ )?(?:day|week|month|quarter|year|season|semester|term|summer)s?\b(?! of| a )")


class Quantity(NamedTuple):
    value: float
    unit: str  # "" for a plain count
    start: int
    end: int
    bound: str = ""  # "under", "nearly", "about" or "over"

    @property
    def measure(self) -> Measure:
        """In the smallest unit of its kind, so that two hours equal 120 minutes."""
        factor, unit = _LISTS["conversions"].get(self.unit, (1, self.unit))
        return round(float(self.value * factor), 6), unit


def find_quantities(text: str) -> list[Quantity]:
    """`text` is in lower case."""
    idioms = [
        Quantity(value, unit, *found.span())
        for idiom, value, unit in _LISTS["idioms"]
        for found in re.finditer(idiom, text)
    ]
    quantities: list[Quantity] = []
    for quantity in sorted([*idioms, *_numerals(text)], key=lambda q: (q.start, -q.end)):
        position = quantities[-1].end if quantities else 0
        if quantity.start >= position:
            quantities.append(_with_bound(text, quantity, position))
    for index in range(len(quantities) - 1):
        first, second = quantities[index : index + 2]
        if _LISTS.pattern("range").fullmatch(text, first.end, second.start):
            quantities[index] = first._replace(unit=first.unit or second.unit)
            quantities[index + 1] = second._replace(unit=second.unit or first.unit)
    return quantities


def _numerals(text: str) -> Iterator[Quantity]:
    counting = {number.end for number in find_numbers(text)}
    for found in _NUMERAL.finditer(text):
        if found["ordinal"]:
            if not re.match(r"[- ](?:aid|party|line|hand|time)", text[found.end() : found.end() + 6]):
                yield Quantity(ORDINALS.split("|").index(found["ordinal"]) + 1, "", *found.span())
            continue
        value = 1 if found["article"] else value_of(found["digits"] or found["words"] or found["han"])
        unit, end = _unit_at(text, found.end())
        if tenths := found["han"] and _TENTHS.match(text, end):  # 两成五 is 25%
            value, unit, end = value * 10 + value_of(tenths[1].replace("半", "五")), "%", tenths.end()
        unit = _LISTS.table("currencies").get((found["before"] or "").strip(), unit)
        if unit == "year" and value > 1900:
            unit = ""
        # "One" and 一 are mostly articles, and "zero errors" is read as "no errors".
        is_grammar = value <= 1 and not (unit or found["digits"] or text.endswith(("to ", "from "), 0, found.start()))
        is_grammar = is_grammar and not _ONE_OF_SEVERAL.match(text, found.start())
        is_in_a_word = found["han"] and not (tenths or found["before"] or found.end() in counting)
        if not (is_grammar or is_in_a_word or text.endswith(("那一", "这一", "同一"), 0, found.end())):
            yield Quantity(value, unit, found.start(), end)


def _unit_at(text: str, position: int) -> tuple[str, int]:
    for unit, pattern in _patterns("units", r"\+?[ -]?[多余]?(?:{})(?!(?<=[a-z])[a-z])"):
        if found := pattern.match(text, position):
            return unit, found.end()
    return "", position


def _with_bound(text: str, quantity: Quantity, earliest: int) -> Quantity:
    start = quantity.start
    for bound, pattern in _patterns("bounds_before", r"(?<![a-z])(?:{}) ?$"):
        if found := pattern.search(text, max(earliest, start - _LONGEST_BOUND), start):
            # "Over two years" says how long, and "went up to 90%" which way.
            is_preposition = (found[0] == "over " and _DURATION.match(text, start)) or (
                found[0] == "up to " and re.search(r"\b(?:from|went|got|brought)\b", text[max(0, start - 60) : start])
            )
            if not is_preposition and found.start() < quantity.start:
                quantity = quantity._replace(bound=bound, start=found.start())
    if not quantity.bound and re.search("[+多余]", text[start : quantity.end]):
        quantity = quantity._replace(bound="over")
    for bound, pattern in _patterns("bounds_after", "{}"):
        if found := pattern.match(text, quantity.end):
            return quantity._replace(bound=bound, end=found.end())
    return quantity


@cache
def _patterns(group: str, frame: str) -> list[tuple[str, re.Pattern[str]]]:
    return [(name, re.compile(frame.format(found.pattern))) for name, found in _LISTS.patterns(group).items()]
