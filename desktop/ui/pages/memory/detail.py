"""One memory: what it says, the events behind it, and how to pin, edit or forget it."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QProgressBar

from desktop.analysis.learning.describe import describe
from desktop.domain.memory import Decision, KeptFact, Memory, Preference
from desktop.domain.recall import Fact
from desktop.domain.resume import Entry
from desktop.runtime.i18n import tr
from desktop.services.memories import MemoryService
from desktop.services.remembering.corrections import editable_parts
from desktop.text.emphasis import plain
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, row
from desktop.ui.widgets.choices import Choice
from desktop.ui.widgets.containers import Card, ScrollColumn
from desktop.ui.widgets.text import DiffLabel, GrowingText

_EVENTS_SHOWN = 12
Jobs = Mapping[str, tuple[str, Entry]]


def standing(memory: Memory, jobs: Jobs) -> str:
    """A preference's confidence, a fact's job, or any other memory's date."""
    content, date = memory.content, memory.at.astimezone().date().isoformat()
    if isinstance(content, KeptFact) and content.fact.entry_id and content.fact.entry_id in jobs:
        job = jobs[content.fact.entry_id][1]
        return job.organization or job.title
    if memory.pinned:
        return tr("Pinned")
    if not isinstance(content, Preference):
        return date
    return tr("Strong") if content.strength >= 0.7 else tr("Growing") if content.strength >= 0.5 else tr("Slight")


class MemoryDetail(ScrollColumn):
    def __init__(self, memories: MemoryService, forget: Callable[[Memory], object]) -> None:
        super().__init__(margin=0)
        self._memories = memories
        self._forget = forget
        self._memory: Memory | None = None
        self._jobs: Jobs = {}
        self.fields: dict[str, GrowingText] = {}
        self.job: Choice | None = None

    def show_memory(self, memory: Memory | None, jobs: Jobs) -> None:
        if (memory, jobs) == (self._memory, self._jobs):
            return
        self._memory, self._jobs = memory, jobs
        self.clear()
        if memory is None:
            return
        content = memory.content
        self.body.addWidget(label(describe(content), "body" if isinstance(content, Decision) else "heading"))
        if isinstance(content, Preference) and not memory.pinned:
            bar = QProgressBar(textVisible=False, value=round(100 * content.strength))
            bar.setAccessibleName(tr("Strength of the memory"))
            self.body.addLayout(row(label(standing(memory, jobs), "small", "muted", wrap=False), bar))
        self._add_fields(memory)
        self.job = self._add_job(content.fact, jobs) if isinstance(content, KeptFact) else None
        self._add_actions(memory)
        self._add_events(memory)

    def _add_fields(self, memory: Memory) -> None:
        self.fields = {}
        for part in editable_parts(memory.content):
            self.fields[part.name] = field = GrowingText(part.title, part.value, submits=True)
            field.submitted.connect(self._save)
            self.body.addLayout(column(label(part.title, "small", "muted"), field, spacing=2))

    def _add_job(self, fact: Fact, jobs: Jobs) -> Choice:
        options = {key: job.label for key, (person, job) in jobs.items() if fact.person in ("", person)}
        own = jobs[fact.entry_id][1] if fact.entry_id and fact.entry_id in jobs else None
        kept = {fact.entry_id: own.label if own else tr("A job that is in no base resume")} if fact.entry_id else {}
        choice = Choice(tr("Belongs to"), {"": tr("No particular job"), **options, **kept}, fact.entry_id or "")
        # An answer about one bullet belongs where that bullet is.
        choice.setEnabled(not (own and any(plain(bullet.text) == fact.term for bullet in own.bullets)))
        self.body.addLayout(column(label(tr("Belongs to"), "small", "muted"), choice, spacing=2))
        return choice

    def _add_actions(self, memory: Memory) -> None:
        actions = row()
        if self.fields:
            actions.addWidget(button(tr("Save"), self._save, "primary"))
        if isinstance(memory.content, Preference | KeptFact) or memory.shelf == "wording":
            text = tr("Unpin") if memory.pinned else tr("Pin")
            actions.addWidget(button(text, lambda: self._memories.pin(memory, not memory.pinned), icon_name="pin"))
        actions.addStretch(1)
        actions.addWidget(button(tr("Forget"), lambda: self._forget(memory), icon_name="delete-outline"))
        self.body.addLayout(actions)

    def _add_events(self, memory: Memory) -> None:
        events = self._memories.events_behind(memory)
        if events:
            self.body.addSpacing(GRID)
            self.body.addWidget(label(tr("Decisions behind it: {count}", count=len(events)), tone="muted"))
        for event in events[:_EVENTS_SHOWN] or [memory]:
            if isinstance(event.content, Decision):
                self.body.addWidget(_event_card(event, event.content))

    def _save(self) -> None:
        if self._memory:
            typed = {name: field.text() for name, field in self.fields.items()}
            self._memories.correct(self._memory, typed | ({"entry_id": self.job.currentData()} if self.job else {}))


def _event_card(event: Memory, decision: Decision) -> Card:
    date = event.at.astimezone().date().isoformat()
    if not decision.accepted:
        title, texts = tr("You rejected this on {date}", date=date), (decision.before, decision.offered)
    elif decision.by_hand:
        title, texts = tr("You edited this on {date}", date=date), (decision.before, decision.final)
    elif decision.final == decision.offered:
        title, texts = tr("You accepted this on {date}", date=date), (decision.before, decision.offered)
    else:
        title, texts = tr("You changed a suggestion on {date}", date=date), (decision.offered, decision.final)
    return Card(label(title, "small", "muted"), DiffLabel(*texts))
