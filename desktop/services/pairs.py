"""A Chinese and an English resume as a pair: what changes in one is offered in the other."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import copy

from desktop.domain.draft import Draft, DraftInfo
from desktop.domain.edit import OutdatedError, apply_edits
from desktop.domain.merge import Fix
from desktop.domain.pairing import PairMerge
from desktop.domain.resume import Resume
from desktop.memory.carrying import PairRepository
from desktop.memory.database import Database
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken
from desktop.services.carrying import Carrying, Offer, Undo, carry_over
from desktop.services.changes import Changed, Notifier
from desktop.services.drafts import DraftService

Translate = Callable[[str, Resume, CancelToken], str | None]


class PairService(Carrying):
    def __init__(self, database: Database, notifier: Notifier, drafts: DraftService, translate: Translate) -> None:
        self._database = database
        self._pairs = PairRepository(database)
        self._notifier = notifier
        self._drafts = drafts
        self._translate = translate

    def twin_of(self, draft_id: str) -> Draft | None:
        twin = self._pairs.twin_of(draft_id)
        return self._drafts.get(twin.id) if twin else None

    def candidates(self, draft_id: str) -> list[DraftInfo]:
        """The resumes in the other language. A tailored copy has no twin."""
        draft = self._drafts.get(draft_id)
        others = (info for info in self._drafts.all() if "tailored" not in (info.kind, draft.kind))
        return [info for info in others if self._drafts.get(info.id).resume.language != draft.resume.language]

    def link(self, draft_id: str, twin_id: str) -> None:
        if twin_id not in {info.id for info in self.candidates(draft_id)}:
            raise UserError(tr("A pair is one Chinese and one English resume, neither of them a tailored copy."))
        self._pairs.link(self._drafts.get(draft_id), self._drafts.get(twin_id))
        self._notifier.publish(Changed("drafts"))

    def unlink(self, draft_id: str) -> None:
        self._pairs.unlink(draft_id)
        self._notifier.publish(Changed("drafts"))

    def offers(self, draft_id: str) -> Iterator[Offer]:
        """What the twin lacks of this resume, then what this resume lacks of the twin."""
        if (twin := self.twin_of(draft_id)) is None:
            return
        opened = self._drafts.get(draft_id)
        for draft, changed in ((twin, opened), (opened, twin)):
            if (known := self._pairs.twin_of(draft.id)) and (
                merge := PairMerge(known.seen, changed.resume, draft.resume)
            ).fixes:
                yield Offer(draft, changed, merge)

    def completed(self, offer: Offer, cancel: CancelToken) -> Offer:
        """With the new bullets translated."""

        def translated(fix: Fix) -> Fix:
            if text := self._translate(fix.base, offer.draft.resume, cancel):
                return fix._replace(was=fix.base, base=text)
            return fix._replace(
                caution=tr("No model could translate it faithfully. Take it, and translate it yourself.")
            )

        merge = copy(offer.merge)
        merge.fixes = [translated(fix) if fix.kind == "added" else fix for fix in merge.fixes]
        return offer._replace(merge=merge)

    def carry(self, offer: Offer, taken: Sequence[Fix] | None = None) -> Undo:
        draft, changed, merge = offer
        ours, theirs = self._pairs.twin_of(draft.id), self._pairs.twin_of(changed.id)
        if not (ours and theirs and isinstance(merge, PairMerge)):
            raise OutdatedError(tr("These resumes are no longer linked."))
        # What came from the twin is no news to it.
        echoed = theirs.seen
        for edit in merge.edits(taken):
            with suppress(OutdatedError):
                echoed = apply_edits(echoed, [edit])

        def settle(is_done: bool) -> None:
            self._pairs.put(draft.id, ours._replace(seen=changed.resume) if is_done else ours)
            self._pairs.put(changed.id, theirs._replace(seen=echoed) if is_done else theirs)
            self._notifier.publish(Changed("drafts"))

        return carry_over(self._database, self._drafts, offer, taken, settle)
