"""Why an item reads as it does: the steps that touched it, version by version."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from desktop.domain.diff import Change, diff, full_text
from desktop.domain.draft import Step
from desktop.domain.resume import Resume
from desktop.domain.tree import places


class Reason(NamedTuple):
    step: Step
    posting: str  # the name of the posting that the step was made for
    note: str  # the why of the version that holds the step


class State(NamedTuple):
    """A resume at one time, and the reasons for what changed since the state before."""

    name: str
    at: datetime
    resume: Resume
    reasons: Sequence[Reason]
    version_id: str | None  # None if it is not saved as a version


class Revision(NamedTuple):
    state: State
    changes: list[Change]
    reasons: list[Reason]


def reasons_for(item_id: str, reasons: Iterable[Reason]) -> list[Reason]:
    """Oldest first. Of many like steps, such as bursts of typing, only the last."""
    touching = (reason for reason in reasons if item_id in reason.step.item_ids)
    return list({(r.step.label, r.step.why.reason, r.note): r for r in touching}.values())


def revisions(item_id: str, states: Iterable[State]) -> Iterator[Revision]:
    """The states in which the item appeared or changed."""
    before = None
    for state in states:
        if before is not None:
            changes = [change for change in diff(before, state.resume) if change.item_id == item_id]
        elif place := places(state.resume).get(item_id):
            changes = [Change(kind="added", item_id=item_id, after=full_text(place.item))]
        else:
            changes = []
        if changes:
            yield Revision(state, changes, reasons_for(item_id, state.reasons))
        before = state.resume
