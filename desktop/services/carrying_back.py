"""Carrying the edits of a tailored draft that are not about its job back to the base resume."""

from collections.abc import Iterator, Sequence

from desktop.agent.evidence import says
from desktop.domain.memory import fingerprint
from desktop.domain.merge import Fix, Merge
from desktop.domain.pairing import CONTACT_FACTS, DATES
from desktop.memory.carrying import DeclinedFixRepository
from desktop.memory.database import Database
from desktop.services.carrying import Carrying, Offer, Undo, carry_over
from desktop.services.changes import Changed, Notifier
from desktop.services.drafts import DraftService
from desktop.services.memories import MemoryService
from desktop.services.postings import PostingService

# True whatever the job. A headline, a title or a place may have been chosen for this one.
_FACTS = (*CONTACT_FACTS, *DATES, "name", "credentials", "organization", "date_text")


class BackCarrier(Carrying):
    def __init__(
        self,
        database: Database,
        notifier: Notifier,
        drafts: DraftService,
        postings: PostingService,
        memories: MemoryService,
    ) -> None:
        self._database = database
        self._declined = DeclinedFixRepository(database)
        self._notifier = notifier
        self._drafts = drafts
        self._postings = postings
        self._memories = memories

    def offers(self, draft_id: str) -> Iterator[Offer]:
        """Corrected facts, and bullets that the user worded without bringing in one of the posting's terms."""
        draft = self._drafts.get(draft_id)
        base_is_there = draft.source_id in {info.id for info in self._drafts.all()}
        if not (draft.kind == "tailored" and base_is_there and draft.source_id and draft.source_resume):
            return
        base, typed = self._drafts.get(draft.source_id), self._memories.typed_in(draft.resume)
        requirements = self._postings.get(draft.posting_id).requirements if draft.posting_id else ()
        terms, declined = [term for each in requirements for term in each.terms], self._declined.of(draft_id)

        def is_general(fix: Fix) -> bool:
            if fix.field != "text":
                return fix.field in _FACTS
            return fix.base in typed and not any(says(fix.base, term) and not says(fix.was, term) for term in terms)

        merge = Merge(draft.source_resume, base.resume, draft.resume)
        open_fixes = (fix for fix in merge.fixes if not fix.conflict and _fingerprint(fix) not in declined)
        merge.fixes = list(filter(is_general, open_fixes))
        if merge.fixes:
            yield Offer(base, draft, merge)

    def carry(self, offer: Offer, taken: Sequence[Fix] | None = None) -> Undo:
        tailored, earlier = offer.base, self._declined.of(offer.base.id)
        left_out = {_fingerprint(fix) for fix in offer.merge.fixes if taken is not None and fix not in taken}

        def settle(is_done: bool) -> None:
            self._declined.replace(tailored.id, earlier | left_out if is_done else earlier)
            self._notifier.publish(Changed("drafts", tailored.id))

        return carry_over(self._database, self._drafts, offer, taken, settle)


def _fingerprint(fix: Fix) -> str:
    return fingerprint(f"{fix.item_id} {fix.field}", fix.base)
