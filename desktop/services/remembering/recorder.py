"""Decisions as they are made, undone and edited afterwards, and edits that had no card."""

import threading
from collections.abc import Callable, Iterator

from desktop.domain.base import new_id, now
from desktop.domain.draft import Draft, Step
from desktop.domain.memory import Decision, Memory
from desktop.domain.tree import places
from desktop.memory.memories import MemoryRepository
from desktop.services.changes import Changed
from desktop.services.drafts import DraftService


class Recorder:
    def __init__(self, stored: MemoryRepository, drafts: DraftService, is_learning: Callable[[], bool]) -> None:
        self._stored = stored
        self._drafts = drafts
        self._is_learning = is_learning
        self._lock = threading.RLock()
        # Like the undo history itself, this lasts as long as the process.
        self._undone: dict[str, list[Memory]] = {}

    def record(self, decision: Decision) -> None:
        """A second decision on one suggestion replaces the first."""
        with self._lock:
            self.retract(decision.id)
            if self._is_learning():
                self._stored.put(Memory(id=decision.id, content=decision))

    def retract(self, suggestion_id: str) -> None:
        for memory in self._stored.get([suggestion_id]):
            self._stored.remove([memory])
            if isinstance(memory.content, Decision) and not memory.content.accepted:
                self._stored.allow_again(memory.content)

    def follow(self, change: Changed) -> bool:
        """Whether a change to a draft changed what is remembered."""
        if change.topic != "draft" or change.id is None or (step := change.step) is None:
            return False
        with self._lock:
            if (suggestion_id := step.why.suggestion_id) is None:
                return self._follow_edit(change.id, step)
            if change.how == "undone":
                self._undone[suggestion_id] = moved = self._stored.get([suggestion_id])
                self._stored.remove(moved)
            else:
                moved = self._undone.pop(suggestion_id, []) if change.how == "redone" else []
                self._stored.put(*moved)
            return bool(moved)

    def drop_undone(self) -> None:
        self._undone.clear()

    def _follow_edit(self, draft_id: str, step: Step) -> bool:
        """Only typing shows the user's hand: a restored version or a carried fix does not."""
        if not (step.typed and self._is_learning()):
            return False
        # Oldest first, so that each item ends with its latest decision.
        latest = {decision.item_id: (memory, decision) for memory, decision in reversed(self._accepted(draft_id, step))}
        draft = self._drafts.get(draft_id)
        for decision in _first_edits(draft, step):
            latest.setdefault(decision.item_id, (Memory(id=decision.id, content=decision), decision))
        texts = {passage.bullet.id: passage.bullet.text for passage in draft.resume.passages()}
        edited: list[Memory] = []
        restored: list[Memory] = []
        for item_id, (memory, decision) in latest.items():
            if (text := texts.get(item_id, "")).strip() and text != decision.final:
                is_restored = decision.by_hand and text == decision.before
                changed = memory.replace(content=decision.replace(final=text), at=now())
                (restored if is_restored else edited).append(changed)
        self._stored.put(*edited)
        self._stored.remove(restored)
        return bool(edited or restored)

    def _accepted(self, draft_id: str, step: Step) -> list[tuple[Memory, Decision]]:
        return [
            (memory, decision)
            for memory in self._stored.about_items(step.item_ids)
            if memory.shelf == "wording"
            and isinstance(decision := memory.content, Decision)
            and decision.draft_id == draft_id
        ]


def _first_edits(draft: Draft, step: Step) -> Iterator[Decision]:
    """A decision for each bullet that was typed over, as it stands before the first key."""
    kinds = {passage.bullet.id: "summary" for passage in draft.resume.passages("summary")}
    kinds |= {passage.bullet.id: "rewrite" for passage in draft.resume.achievements()}
    copied = places(draft.source_resume) if draft.kind == "tailored" and draft.source_resume else {}
    for change in step.changes:
        is_being_written = change.item_id not in copied and change.after.startswith(change.before)
        if change.kind == "changed" and change.item_id in kinds and change.before and not is_being_written:
            yield Decision(
                id=new_id(),
                kind=kinds[change.item_id],
                accepted=True,
                before=change.before,
                offered=change.before,
                final=change.before,
                source="user",
                item_id=change.item_id,
                draft_id=draft.id,
                posting_id=draft.posting_id,
            )
