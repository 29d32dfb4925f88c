"""The rule that a number counts what it counted in the source."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from desktop.analysis.guard.claims import Claim
from desktop.analysis.guard.comparison import Comparison
from desktop.analysis.guard.quantities import Quantity
from desktop.analysis.guard.result import Objection
from desktop.analysis.guard.rules.numbers import shares
from desktop.analysis.guard.statement import Statement
from desktop.analysis.guard.words import CHANGE, IN_CHARGE, Word
from desktop.runtime.i18n import tr

_NEAR = 8  # words


class _Use(NamedTuple):
    """What a text says with one amount, as stems."""

    counted: list[str]  # the noun phrase after it
    measured: list[str]  # that, or else the thing that changed
    context: set[str]  # the words around it
    periods: set[str]
    end: str  # "from", "to" or "by"
    verb: str  # in Chinese, whose objects are not parsed: the last verb such as 管理 before it


class _Source:
    def __init__(self, statement: Statement) -> None:
        self.uses, self._stems = _uses(statement), statement.by_stem
        self._counted = {stem for use in self.uses.values() for stem in use.counted[-1:]}
        self._periods = {stem for use in self.uses.values() for stem in use.periods}
        self._verbs = {use.verb for use in self.uses.values() if use.verb}
        self._amounts_near: dict[str, list[Word]] = defaultdict(list)
        for amount, use in self.uses.items():
            for stem in use.context:
                self._amounts_near[stem].append(amount)

    def differs(self, old: _Use, new: _Use) -> bool:
        has_a_period = bool(new.periods and (old.periods or new.periods & self._periods))
        return (
            self._counts_another(old, new)
            or (has_a_period and new.periods.isdisjoint(old.periods))
            or bool(old.end and new.end and old.end != new.end)
            or (new.verb in self._verbs and new.verb != old.verb)
        )

    def _counts_another(self, old: _Use, new: _Use) -> bool:
        """A noun that the source lacks is left to the reading model."""
        if not (old.measured and new.measured and (noun := new.measured[-1]) in self._stems):
            return False
        if (
            new.counted
            and noun in self._counted
            and {noun, *old.counted[-1:]}.isdisjoint({*old.counted} & {*new.counted})
        ):
            return True
        if old.counted and new.counted and noun.isascii() and {*old.counted}.isdisjoint(new.counted):
            return all(stem in self._stems for stem in new.counted)
        fit = len({*old.context, *old.counted}.intersection(new.measured))
        rivals = Counter(amount for stem in set(new.measured) for amount in self._amounts_near[stem][:_NEAR])
        return max(rivals.values(), default=0) > fit or (not fit and noun.isascii())


def moved_numbers(pair: Comparison) -> Iterator[Objection]:
    """ "4 boilers in 11 homes" is not "11 boilers in 4 homes", "90 a week" "90 a day", or "9 of 70" "70"."""
    source, uses = _Source(pair.source), _uses(pair.text)
    gives_a_share = any(word.quantity and word.quantity.unit == "%" for word in uses)
    wholes = {whole.stem for part, whole in shares(pair.source) if pair.is_dropped(part) and not gives_a_share}
    for word, use in uses.items():
        origins = pair.origins(word)
        if origins and (word.stem in wholes or all(source.differs(source.uses[old], use) for old in origins)):
            reason = tr("In the original, “{number}” is the number of something else.", number=word.text)
            yield Objection([word], reason)


def _uses(statement: Statement) -> dict[Word, _Use]:
    return {word: use for claim in statement.claims for word, use in _uses_in(claim)}


def _uses_in(claim: Claim) -> Iterator[tuple[Word, _Use]]:
    changes = any(word.is_a(*CHANGE) or word.key in ("from", "down", "up", "从", "由") for word in claim.words)
    all_periods, verb = _periods(claim.words), ""
    for part in _parts(claim):
        periods = _periods(part) or all_periods
        before = list(takewhile(lambda word: not word.quantity, part))[-_NEAR:]
        for index, word in enumerate(part):
            verb = word.stem if word.is_chinese and word.is_a(*IN_CHARGE) else verb
            if word.quantity:
                counted = _counted(word.quantity, part[index + 1 : index + _NEAR])
                context = set(_stems(part[max(0, index - 2 * _NEAR) : index + 2 * _NEAR]))
                is_a_step = not (word.slot or counted) and word.quantity.unit == "%" and claim.acts_as("up", "down")
                end = "by" if is_a_step else word.slot if changes and word.slot in ("from", "to", "by") else ""
                is_measure = changes or any(other.is_chinese for other in before)
                yield (
                    word,
                    _Use(counted, counted or (_topic(before) if is_measure else []), context, periods, end, verb),
                )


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


def _topic(before: Sequence[Word]) -> list[str]:
    """What changed stands before the first amount: "cut order costs by 5%", "costs fell by 5%", 退货率下降5%."""
    if any(word.is_chinese for word in before):
        return _stems(before)
    change = next((word for word in reversed(before) if word.is_a(*CHANGE)), None)
    nouns = [word for word in before if change and word.start > change.start and word.slot == change.slot]
    return _stems(nouns) or _stems([word for word in before if word.is_nominal and word.slot in ("", "and")])


def _periods(words: Sequence[Word]) -> set[str]:
    return {word.stem for word in words if word.is_a("period")}


def _counted(amount: Quantity, following: Sequence[Word]) -> list[str]:
    is_chinese = any(word.is_chinese for word in following[:1])
    if amount.unit and is_chinese:
        return []
    if following and following[0].gap == "-":
        return [following[0].stem]  # "a 12-person crew"
    phrase = takewhile(lambda w: (w.is_content or w.is_a("empty")) and not w.pauses and w.text != "的", following)
    return _stems([word for word in phrase if not word.is_act])[: 2 if is_chinese else None]
