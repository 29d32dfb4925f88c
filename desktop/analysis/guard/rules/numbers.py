"""The rule that each number is the source's, or follows from the source's."""

import math
from collections.abc import Iterator
from itertools import pairwise

from desktop.analysis.guard.comparison import Comparison
from desktop.analysis.guard.quantities import Measure, Quantity
from desktop.analysis.guard.result import Objection
from desktop.analysis.guard.statement import Statement
from desktop.analysis.guard.words import Word
from desktop.runtime.i18n import tr

_ROUNDED_DOWN = 0.8  # 212 may become "over 200", but not "over 100"
_MAY_STAND_FOR = {
    "": ("", "over"),
    "about": ("", "about", "nearly"),
}  # a new bound, and the old ones that it is true of


def new_numbers(pair: Comparison) -> Iterator[Objection]:
    """ "Served up to 80 guests" gives neither "90 guests" nor "80 guests"."""
    given = {word.quantity.measure: word for word in pair.source.words if word.quantity}
    bounds = {(word.stem, word.quantity.bound) for word in pair.source.words if word.quantity}
    derived = set(_derived(pair.source))
    for word in pair.text.words:
        is_in_a_name = word in pair.established or (word.text.isalpha() and word in pair.respelled)
        if (new := word.quantity) is None or is_in_a_name:
            continue
        if old := given.get(new.measure):
            if not any((word.stem, bound) in bounds for bound in _MAY_STAND_FOR.get(new.bound, (new.bound,))):
                reason = tr("The original says “{old}”, not “{new}”.", old=old.text, new=word.text)
                yield Objection([word], reason, sure=bool(new.bound) or (word.stem, "about") not in bounds)
        elif not (
            (new.measure in derived and new.bound in ("", "about") and word.slot not in ("from", "to"))
            or _is_rounded(new, given)
        ):
            yield Objection([word], tr("The original does not give the number “{number}”.", number=word.text))


def shares(statement: Statement) -> Iterator[tuple[Word, Word]]:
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
    if "一" in statement.text or "one" in statement.text.lower():
        yield 1, ""
    for part, whole in shares(statement):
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
