"""Decisions as they are made, undone and edited afterwards."""

import threading
from collections.abc import Callable

from desktop.domain.draft import Step
from desktop.domain.memory import Decision, Memory
from desktop.domain.resume import Bullet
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
        # Oldest first, so that each item ends with its latest decision.
        latest = {decision.item_id: (memory, decision) for memory, decision in reversed(self._accepted(draft_id, step))}
        if not latest or not self._is_learning():
            return False
        items = places(self._drafts.get(draft_id).resume)
        edited = [
            memory.replace(content=decision.replace(final=bullet.text))
            for item_id, (memory, decision) in latest.items()
            if not decision.structural
            and item_id in items
            and isinstance(bullet := items[item_id].item, Bullet)
            and bullet.text.strip()
            and bullet.text != decision.final
        ]
        self._stored.put(*edited)
        return bool(edited)

    def _accepted(self, draft_id: str, step: Step) -> list[tuple[Memory, Decision]]:
        return [
            (memory, decision)
            for memory in self._stored.about_items(step.item_ids)
            if isinstance(decision := memory.content, Decision) and decision.accepted and decision.draft_id == draft_id
        ]
