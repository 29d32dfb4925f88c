"""Freezing drafts as versions, and naming, finding, restoring and trashing them."""

from desktop.domain.align import aligned_diff
from desktop.domain.base import new_id, now
from desktop.domain.diff import Change, diff, edits_between
from desktop.domain.draft import Draft, Version, VersionInfo, Why
from desktop.domain.family import Listed
from desktop.memory.database import Database
from desktop.memory.versions import VersionRepository
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.services.carrying import Carrier
from desktop.services.changes import Changed, Notifier
from desktop.services.drafts import DraftService
from desktop.services.provenance import Provenance


class VersionService:
    def __init__(self, database: Database, notifier: Notifier, drafts: DraftService) -> None:
        self._database = database
        self._versions = VersionRepository(database)
        self._notifier = notifier
        self._drafts = drafts
        self.provenance = Provenance(database, drafts)
        self.carrier = Carrier(database, drafts)

    def get(self, version_id: str) -> Version:
        """A version by its id, even if it is in the trash."""
        return self._versions.get(version_id)

    def all(self, words: str = "", *, trashed: bool = False) -> list[VersionInfo]:
        """Oldest first. Each of the words must be in the name, a why or the resume."""
        return self._versions.all(words, trashed=trashed)

    def listing(self, words: str = "", *, trashed: bool = False) -> list[Listed]:
        """Like `all`, and quick enough to draw thousands."""
        return self._versions.listing(words, trashed=trashed)

    def diff(self, before_id: str, after_id: str) -> list[Change]:
        return aligned_diff(self.get(before_id).resume, self.get(after_id).resume)

    def save(self, draft_id: str, name: str = "", note: str = "") -> Version:
        """Save the draft as a version. With no change, new name or note, its last version is returned instead."""
        name, note = " ".join(name.split()), note.strip()
        with self._database.transaction():
            draft = self._drafts.get(draft_id)
            parent = self._parent(draft)
            unchanged = parent and (parent.draft_id, parent.resume) == (draft.id, draft.resume)
            if parent and unchanged and name in ("", parent.name) and not note and not self.is_trashed(parent.id):
                return parent
            version = self._add(draft, parent, name, note)
            self._drafts.update(draft.id, version_id=version.id, steps=())
        self._announce(version.id)
        return version

    def rename(self, version_id: str, name: str) -> None:
        if not name.strip():
            raise UserError(tr("A version needs a name. Type one."))
        self._versions.rename(version_id, " ".join(name.split()))
        self._announce(version_id)

    def restore(self, version_id: str) -> Version:
        """Put a version's text back in its draft and save that as a new version. Unsaved work is saved first."""
        version = self.get(version_id)
        when = f"{version.created_at.astimezone():%Y-%m-%d %H:%M}"
        why = tr("Restored from “{name}” of {date}", name=version.name, date=when)
        with self._database.transaction():
            self._drafts.set_trashed(version.draft_id, False)
            edits = edits_between(self.save(version.draft_id).resume, version.resume)
            self._drafts.apply(version.draft_id, edits, tr("Restore a version"), Why(reason=why))
            return self.save(version.draft_id, note=why)

    def is_trashed(self, version_id: str) -> bool:
        return self._versions.is_trashed(version_id)

    def set_trashed(self, version_id: str, trashed: bool) -> None:
        self._versions.set_trashed(version_id, now() if trashed else None)
        self._announce(version_id)

    def _announce(self, version_id: str) -> None:
        self._notifier.publish(Changed("versions", version_id))

    def _add(self, draft: Draft, parent: Version | None, name: str = "", note: str = "") -> Version:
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
        self._database.make_durable()
        return version

    def _parent(self, draft: Draft) -> Version | None:
        """The draft's last version or, for a new copy, a version of its source as copied, saved now if need be."""
        if draft.version_id:
            return self.get(draft.version_id)
        if not draft.source_id or not draft.source_resume:
            return None
        source = self._drafts.get(draft.source_id)
        if source.resume == draft.source_resume:
            return self.save(source.id)
        if saved := self._versions.holding(source.id, draft.source_resume):
            return saved
        note = tr("As it was when “{name}” was made from it", name=draft.name)
        then = self._add(source.replace(resume=draft.source_resume, steps=()), self._parent(source), note=note)
        if source.version_id is None:
            self._drafts.update(source.id, version_id=then.id)
        return then


def _default_why(draft: Draft, parent: Version | None) -> str:
    if parent is None:
        return tr("First version")
    if draft.kind == "tailored" and parent.draft_id != draft.id:
        return tr("Tailored for {posting}", posting=draft.name)
    return "; ".join(dict.fromkeys(step.label for step in draft.steps)) or tr("Saved by you")
