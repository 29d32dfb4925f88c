"""What the guard answers: an outcome, and the faults that led to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from desktop.analysis.guard.words import Word

Outcome = Literal["faithful", "stretch", "refused"]

_MOST_REASONS = 3  # they go back to the model with the retry, and cost tokens


class Fault(NamedTuple):
    """`start` and `end` mark words of the checked text. They are equal where the fault is something left out."""

    rule: str
    start: int
    end: int
    reason: str
    sure: bool = True  # False where only the user can tell whether the words are true
    sentence: str = ""  # the sentence at fault, from `check_claims`


class Objection(NamedTuple):
    """A fault as a rule reports it."""

    words: Sequence[Word]
    reason: str
    sure: bool = True

    def as_fault(self, rule: str) -> Fault:
        start, end = (self.words[0].start, self.words[-1].end) if self.words else (0, 0)
        return Fault(rule, start, end, self.reason, self.sure)


@dataclass(frozen=True)
class GuardResult:
    faults: tuple[Fault, ...] = ()

    @property
    def outcome(self) -> Outcome:
        if any(fault.sure for fault in self.faults):
            return "refused"
        return "stretch" if self.faults else "faithful"

    @property
    def faithful(self) -> bool:
        return not self.faults

    @property
    def reasons(self) -> tuple[str, ...]:
        """The first few reasons, those that refuse before those that ask."""
        faults = sorted(self.faults, key=lambda fault: not fault.sure)
        return tuple(dict.fromkeys(fault.reason for fault in faults))[:_MOST_REASONS]
