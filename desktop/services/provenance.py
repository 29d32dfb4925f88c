"""Tracing changes to their whys."""

from collections.abc import Iterable, Sequence
from functools import cache

from desktop.domain.draft import Draft, Step
from desktop.domain.history import Reason, Revision, State, revisions
from desktop.memory.database import Database
from desktop.memory.postings import PostingRepository
from desktop.memory.versions import VersionRepository
from desktop.runtime.i18n import tr
from desktop.services.drafts import DraftService


class Provenance:
    def __init__(self, database: Database, drafts: DraftService) -> None:
        self._versions = VersionRepository(database)
        self._postings = PostingRepository(database)
        self._drafts = drafts

    def history(self, draft_id: str, item_id: str) -> list[Revision]:
        """One item's changes, from the first version of the base to the draft as it stands. Newest first."""
        return list(revisions(item_id, self._states(self._drafts.get(draft_id))))[::-1]

    def since_parting(self, version_ids: Sequence[str]) -> tuple[str | None, list[list[Reason]]]:
        """The newest version that all of these come from, if there is one, and the reasons of each since then."""
        lines = [self._versions.lineage(version_id) for version_id in version_ids]
        first, *others = ({link.id for link in line} for line in lines)
        common = first.intersection(*others)
        since = ([link for link in line if link.id not in (common or first)] for line in lines)
        reasons = [self._reasons((link.steps, link.posting_id, link.why) for link in line) for line in since]
        return next((link.id for link in reversed(lines[0]) if link.id in common), None), reasons

    def _states(self, draft: Draft) -> list[State]:
        states = []
        if draft.version_id:
            for link in self._versions.lineage(draft.version_id):
                version = self._versions.get(link.id)
                reasons = self._reasons([(version.steps, version.posting_id, version.why)])
                states.append(State(version.name, version.why, version.created_at, version.resume, reasons, version.id))
        elif draft.source_id and draft.source_resume:
            *states, source = self._states(self._drafts.get(draft.source_id))
            states.append(source._replace(resume=draft.source_resume))
        unsaved = self._reasons([(draft.steps, draft.posting_id, "")])
        return [*states, State(draft.name, "", draft.updated_at, draft.resume, unsaved, None)]

    def _reasons(self, saves: Iterable[tuple[Sequence[Step], str | None, str]]) -> list[Reason]:
        """One reason for each step. A save is given as (steps, posting id, note)."""

        @cache
        def name(posting_id: str | None) -> str:
            return (self._postings.get(posting_id).label or tr("Untitled posting")) if posting_id else ""

        return [
            Reason(step, name(step.why.posting_id or posting_id), note)
            for steps, posting_id, note in saves
            for step in steps
        ]
