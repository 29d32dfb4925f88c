"""Rules about numbers: each must be the source's, and count what it counted there."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from desktop.analysis.guard.claims import Claim
from desktop.analysis.guard.comparison import Comparison
from desktop.analysis.guard.quantities import Measure, Quantity
from desktop.analysis.guard.result import Objection
from desktop.analysis.guard.statement import Statement
from desktop.analysis.guard.words import CHANGE, Word
from desktop.runtime.i18n import tr
from desktop.text.language import has_han

_ROUNDED_DOWN = 0.8  # 212 may become "over 200", but not "over 100"
_NEAR = 8  # words
_ENDS = ("from", "to", "by")


@dataclass
class _Use:
    """What a text says with one amount, as stems."""

    counted: list[str]  # the noun phrase after it
    measured: list[str]  # that, or else the thing that changed
    context: set[str]  # the words of its part of the clause
    periods: set[str]
    end: str  # "from", "to" or "by"


def new_numbers(pair: Comparison) -> Iterator[Objection]:
    """ "Served up to 80 guests" gives neither "90 guests" nor "80 guests"."""
    given = {word.quantity.measure: word for word in pair.source.words if word.quantity}
    bounds = {(word.stem, word.quantity.bound) for word in pair.source.words if word.quantity}
    derived = {(1, ""), *_derived(pair.source)} if "一" in pair.source.text else set(_derived(pair.source))
    for word in pair.text.words:
        if (
            (new := word.quantity) is None
            or word in pair.established
            or (word.text.isalpha() and word in pair.respelled)
        ):
            continue
        if old := given.get(new.measure):
            allowed = {"": ("", "over"), "about": ("", "about", "nearly")}.get(new.bound, (new.bound,))
            if not any((word.stem, bound) in bounds for bound in allowed):
                yield Objection([word], tr("The original says “{old}”, not “{new}”.", old=old.text, new=word.text))
        elif not ((new.measure in derived and new.bound in ("", "about")) or _is_rounded(new, given)):
            yield Objection([word], tr("The original does not give the number “{number}”.", number=word.text))


def moved_numbers(pair: Comparison) -> Iterator[Objection]:
    """ "4 boilers in 11 homes" is not "11 boilers in 4 homes", "90 a week" "90 a day", or "9 of 70" "70"."""
    old_uses, new_uses = _uses(pair.source), _uses(pair.text)
    places = defaultdict(list)  # for each stem, the amounts that stand near it
    for amount, use in old_uses.items():
        for stem in use.context:
            places[stem].append(amount)
    counted = {stem for use in old_uses.values() for stem in use.counted[-1:]}
    periods = {stem for use in old_uses.values() for stem in use.periods}
    wholes = {whole.stem for part, whole in _shares(pair.source) if pair.is_dropped(part)}
    gives_a_share = any(word.quantity and word.quantity.unit == "%" for word in new_uses)

    def differs(old: _Use, new: _Use) -> bool:
        noun = new.counted[-1] if new.counted else ""
        counts_another = noun in counted and noun not in old.counted and set(new.counted).isdisjoint(old.counted[-1:])
        fit = len(old.context.intersection(new.measured))
        elsewhere = Counter(amount for stem in set(new.measured) for amount in places.get(stem, ())[:_NEAR])
        is_kept = bool(new.measured) and new.measured[-1] in pair.source.by_stem
        fits_elsewhere = is_kept and (
            (not fit and new.measured[-1].isascii()) or max(elsewhere.values(), default=0) > fit
        )
        changes_period = new.periods.isdisjoint(old.periods) and new.periods and (old.periods or new.periods & periods)
        changes_end = old.end and new.end and old.end != new.end
        return bool((old.measured and (counts_another or fits_elsewhere)) or changes_period or changes_end)

    for word, new in new_uses.items():
        origins = [old_uses[old] for old in pair.origins(word)]
        if origins and (all(differs(old, new) for old in origins) or (word.stem in wholes and not gives_a_share)):
            reason = tr("In the original, “{number}” is the number of something else.", number=word.text)
            yield Objection([word], reason)


def _parts(claim: Claim) -> list[list[Word]]:
    """A clause, cut where it goes on to another amount: "cut waits by 8% | and visits by 3%"."""
    parts: list[list[Word]] = [[]]
    left, has_amount = sum(bool(word.quantity) for word in claim.words), False
    for word in claim.words:
        if has_amount and left and (word.is_a("joiner") or "、" in word.gap or (word.pauses and word.is_nominal)):
            parts.append([])
            has_amount = False
        parts[-1].append(word)
        if word.quantity:
            left, has_amount = left - 1, True
    return parts


def _stems(words: Sequence[Word]) -> list[str]:
    return [word.stem for word in words if word.is_content and not word.is_a("period", *CHANGE)]


def _uses(statement: Statement) -> dict[Word, _Use]:
    uses = {}
    for claim in statement.claims:
        changes = any(word.is_a(*CHANGE) or word.key in ("from", "从", "由") for word in claim.words)
        is_chinese = has_han(statement.quote(claim.words))
        all_periods = {word.stem for word in claim.words if word.is_a("period")}
        for part in _parts(claim):
            periods = {word.stem for word in part if word.is_a("period")} or all_periods
            # What changed stands before the first amount: "cut order costs by 5%", 退货率下降5%.
            before = list(takewhile(lambda word: not word.quantity, part))
            topic = _stems([word for word in before if is_chinese or (word.is_nominal and not word.slot)][-_NEAR:])
            for index, word in enumerate(part):
                if word.quantity:
                    counted = _counted(word.quantity, part[index + 1 : index + _NEAR])[: 2 if is_chinese else None]
                    context = set(_stems(part[max(0, index - 2 * _NEAR) : index + 2 * _NEAR]))
                    end = word.slot if word.slot in _ENDS and changes else ""
                    uses[word] = _Use(counted, counted or (topic if changes else []), context, periods, end)
    return uses


def _counted(amount: Quantity, following: Sequence[Word]) -> list[str]:
    if amount.unit and not (following and following[0].text.isascii()):
        return []
    phrase = takewhile(lambda w: (w.is_content or w.is_a("empty")) and not w.pauses and w.text != "的", following)
    return _stems([word for word in phrase if not word.is_act])


def _shares(statement: Statement) -> Iterator[tuple[Word, Word]]:
    """Each "9 of the 70" and 70份中的9份: the part and the whole."""
    for first, second in pairwise(word for word in statement.words if word.quantity):
        between = statement.text[first.end : second.start]
        if first.quantity and second.quantity and first.quantity.unit == second.quantity.unit:
            if second.slot == "of" and between.count(" ") < 6 and first.quantity.value < second.quantity.value:
                yield first, second
            elif between.endswith(("中的", "其中", "其中的")) and between[-3:-2] not in "，,":
                yield second, first


def _derived(statement: Statement) -> Iterator[Measure]:
    """What may be worked out: "from 10 days to 5" gives 50%, twice and 5 days, and "3 of 4" gives 75%."""
    amounts = [(word, word.quantity) for word in statement.words if word.quantity]
    for part, whole in _shares(statement):
        if part.quantity and whole.quantity and 0 < whole.quantity.value < math.inf:
            yield round(part.quantity.value / whole.quantity.value * 100), "%"
    for _, amount in amounts:
        if amount.unit == "times":
            yield (amount.value - 1) * 100, "%"
    for (first, one), (second, other) in pairwise(amounts):
        if "from" in (first.slot, second.slot):
            (start, unit), (end, other_unit) = one.measure, other.measure
            start, end = (start, end) if first.slot == "from" else (end, start)
            if unit == other_unit and start and end and math.isfinite(end / start * 100 + start):
                yield round(abs(end - start), 6), "points" if unit == "%" else unit
                yield max(start, end) / min(start, end), "times"
                if unit != "%":
                    yield round(abs(end - start) / start * 100), "%"


def _is_rounded(new: Quantity, given: dict[Measure, Word]) -> bool:
    size, unit = new.measure
    return new.bound == "over" and any(
        unit == old_unit and _ROUNDED_DOWN * old <= size < old and word.quantity and word.quantity.bound in ("", "over")
        for (old, old_unit), word in given.items()
    )
