"""The user's preferences: those they pinned, then those that their decisions show."""

from desktop.analysis.learning.preferences import WINDOW, learn, taste_of, without_lesson
from desktop.domain.memory import Decision, Memory, Preference
from desktop.domain.recall import Taste
from desktop.memory.memories import MemoryRepository
from desktop.services.remembering.derived import Derived
from desktop.services.settings import SettingsService

_BRIEF_WORDS = 18


class Learner:
    def __init__(self, stored: MemoryRepository, settings: SettingsService) -> None:
        self._stored = stored
        self._settings = settings
        self._learned = Derived(self._learn)
        self._rejections = Derived(stored.rejections)

    def preferences(self) -> list[Memory]:
        stamps = self._stored.stamps()
        return self._learned.at(stamps.get("wording"), stamps.get("feedback"), stamps.get("preference"))

    def taste(self) -> Taste:
        preferences = (m.content for m in self.preferences() if isinstance(m.content, Preference))
        return taste_of(preferences, self.rejections())

    def rejections(self) -> frozenset[str]:
        return self._rejections.at(self._stored.stamps().get("feedback"))

    def unlearn(self, preference: Preference) -> None:
        """Edits stay, as they hold the user's wordings and teach other things. They no longer teach this."""
        self._stored.put(
            *(
                memory.replace(content=without_lesson(made, preference))
                for memory in self._stored.on("wording", limit=WINDOW)
                if isinstance(made := memory.content, Decision) and made.final != made.offered
            )
        )

    def update_settings(self, taste: Taste) -> None:
        is_brief = taste.max_words is not None and taste.max_words <= _BRIEF_WORDS
        self._settings.learn({"detail": "brief"} if is_brief else {})

    def _learn(self) -> list[Memory]:
        recent = self._stored.on("wording", "feedback", limit=WINDOW)
        when = {memory.id: memory.at for memory in recent}
        pinned = {memory.id: memory for memory in self._stored.on("preference")}
        learned = learn([memory.content for memory in reversed(recent) if isinstance(memory.content, Decision)])
        return [
            *pinned.values(),
            *(Memory(id=p.id, content=p, at=when[p.decision_ids[-1]]) for p in learned if p.id not in pinned),
        ]
