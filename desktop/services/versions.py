"""Freezing drafts as versions."""

from desktop.domain.base import new_id, now
from desktop.domain.diff import Change, diff
from desktop.domain.draft import Draft, Version, VersionInfo
from desktop.memory.database import Database
from desktop.memory.versions import VersionRepository
from desktop.runtime.i18n import tr
from desktop.services.changes import Changed, Notifier
from desktop.services.drafts import DraftService


class VersionService:
    def __init__(self, database: Database, notifier: Notifier, drafts: DraftService) -> None:
        self._versions = VersionRepository(database)
        self._notifier = notifier
        self._drafts = drafts

    def get(self, version_id: str) -> Version:
        return self._versions.get(version_id)

    def all(self) -> list[VersionInfo]:
        return self._versions.all()

    def diff(self, before_id: str, after_id: str) -> list[Change]:
        return diff(self.get(before_id).resume, self.get(after_id).resume)

    def save(self, draft_id: str, name: str = "", note: str = "") -> Version:
        """A draft that has not changed since its last version, and gets no new name or note, returns that one."""
        draft = self._drafts.get(draft_id)
        parent = self._parent(draft)
        if parent and (parent.draft_id, parent.resume) == (draft.id, draft.resume) and not (name or note):
            return parent
        version = Version(
            id=new_id(),
            parent_id=parent.id if parent else None,
            draft_id=draft.id,
            posting_id=draft.posting_id,
            name=name or draft.name,
            why=note or _default_why(draft, parent),
            created_at=now(),
            resume=draft.resume,
            changes=tuple(diff(parent.resume, draft.resume)) if parent else (),
            steps=draft.steps,
        )
        self._versions.add(version)
        self._drafts.update(draft.id, version_id=version.id, steps=())
        self._notifier.publish(Changed("versions", version.id))
        return version

    def _parent(self, draft: Draft) -> Version | None:
        """A copy's first version descends from its source, which is saved for the purpose."""
        if draft.version_id:
            return self.get(draft.version_id)
        return self.save(draft.source_id) if draft.source_id else None


def _default_why(draft: Draft, parent: Version | None) -> str:
    if draft.kind == "tailored":
        return tr("Tailored for {posting}", posting=draft.name)
    if parent is None:
        return tr("First version")
    return "; ".join(dict.fromkeys(step.label for step in draft.steps)) or tr("Saved")
