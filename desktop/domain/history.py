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
    why: str
    at: datetime
    resume: Resume
    reasons: Sequence[Reason]
    version_id: str | None  # None if it is not saved as a version


class Revision(NamedTuple):
    state: State
    changes: list[Change]
    reason: Reason | None  # None where no step accounts for it, as for the first wording


def reasons_for(item_id: str, field: str, reasons: Iterable[Reason]) -> list[Reason]:
    """For one field or, if none is named, the whole item. Like steps, such as bursts of typing, count once."""
    touching = (reason for reason in reasons if _touches(reason.step, item_id, field))
    return list({(r.step.label, r.step.why.reason, r.note): r for r in touching}.values())


def revisions(item_id: str, states: Iterable[State]) -> Iterator[Revision]:
    """The item's first wording, and then each step that changed it."""
    before = None
    for state in states:
        steps = [Revision(state, _about(item_id, r.step.changes), r) for r in state.reasons]
        steps = [step for step in steps if step.changes]
        if before is None:
            yield from _first_wording(item_id, state, steps)
        elif not steps and (changes := _about(item_id, diff(before, state.resume))):
            yield Revision(state, changes, next(reversed(reasons_for(item_id, "", state.reasons)), None))
        yield from steps
        before = state.resume


def _first_wording(item_id: str, state: State, steps: list[Revision]) -> Iterator[Revision]:
    changes = [change for step in steps for change in step.changes]
    place = places(state.resume).get(item_id)
    if place and not any(change.kind == "added" for change in changes):
        text = next((change.before for change in changes if change.field == "text"), full_text(place.item))
        yield Revision(state, [Change(kind="added", item_id=item_id, after=text)], None)


def _about(item_id: str, changes: Iterable[Change]) -> list[Change]:
    return [change for change in changes if change.item_id == item_id]


def _touches(step: Step, item_id: str, field: str) -> bool:
    if not step.changes:
        return item_id in step.item_ids
    return any(field in ("", change.field) for change in _about(item_id, step.changes))
