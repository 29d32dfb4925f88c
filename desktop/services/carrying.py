"""Carrying a base resume's fixes to the drafts that were tailored from it. Versions are never touched."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from desktop.domain.diff import edits_between
from desktop.domain.draft import Draft, Why
from desktop.domain.edit import OutdatedError
from desktop.domain.merge import Fix, Merge
from desktop.memory.database import Database
from desktop.memory.drafts import DraftRepository
from desktop.runtime.i18n import tr
from desktop.services.drafts import DraftService


class Offer(NamedTuple):
    """What one tailored draft lacks of its base."""

    draft: Draft
    base: Draft
    merge: Merge


class Carrier:
    def __init__(self, database: Database, drafts: DraftService) -> None:
        self._database = database
        self._repository = DraftRepository(database)
        self._drafts = drafts

    def offers(self, draft_id: str) -> Iterator[Offer]:
        """The fixes that a tailored draft lacks of its base or, given a base, that each of its copies lacks."""
        opened = self._drafts.get(draft_id)
        if opened.kind == "tailored" and opened.source_id:
            base, draft_ids = self._drafts.get(opened.source_id), [opened.id]
        else:
            base, draft_ids = opened, self._repository.behind(opened)
        for draft in map(self._drafts.get, draft_ids):
            if draft.source_resume and (merge := Merge(draft.source_resume, draft.resume, base.resume)).fixes:
                yield Offer(draft, base, merge)

    def carry(self, offer: Offer, taken: Sequence[Fix] | None = None) -> Callable[[], None]:
        """The fixes that are not taken are not offered again. Returns what undoes it all."""
        draft, base, merge = offer
        merged = merge.result(taken)
        why = Why(reason=tr("Carried over from “{name}”", name=base.name))
        with self._database.transaction():
            if self._drafts.get(draft.id).resume != draft.resume:
                raise OutdatedError(tr("“{name}” has changed meanwhile. Look at the changes again.", name=draft.name))
            self._drafts.apply(draft.id, edits_between(draft.resume, merged), tr("Carry fixes from the base"), why)
            carried = self._drafts.update(draft.id, source_resume=base.resume)

        def undo() -> None:
            with self._database.transaction():
                take_back(self._drafts, draft, carried)
                self._drafts.update(draft.id, source_resume=draft.source_resume)

        return undo


def take_back(drafts: DraftService, before: Draft, after: Draft) -> None:
    """Undo the step from `before` to `after`. Raises if the draft has been edited since."""
    current = drafts.get(after.id).resume
    if current == before.resume:
        return
    if current != after.resume:
        raise OutdatedError(tr("“{name}” has been edited since. Open it and undo there.", name=after.name))
    drafts.undo(after.id)
