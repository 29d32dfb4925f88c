"""One run, step by step."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop.domain.run import Event, Run, Usage
from desktop.runtime.i18n import mark, tr
from desktop.ui.theme import GRID, Tone
from desktop.ui.widgets.basics import button, column, holder, label, row
from desktop.ui.widgets.containers import Card

_KINDS: dict[str, tuple[str, Tone]] = {
    "call": (mark("Model call"), "accent"),
    "cached": (mark("From the cache"), "accent"),
    "offered": (mark("Offered"), "good"),
    "asked": (mark("Asked"), "warning"),
    "refused": (mark("Refused by the truth guard"), "bad"),
    "dropped": (mark("Left out"), "muted"),
}


class StepCard(Card):
    def __init__(self, title: str, skip: Callable[[], object], repeat: Callable[[], object]) -> None:
        super().__init__()
        self._events: list[Event] = []
        self._listed = 0
        self.summary = label(size="small", tone="muted")
        self.skip_button = button(tr("Skip"), skip, "quiet")
        self.repeat_button = button(tr("Run again from here"), repeat, "quiet")
        self.details_button = button(tr("Details"), self._toggle, "quiet")
        self._list = column(spacing=GRID * 3 // 2)
        self.details = holder(self._list)
        self.details.hide()
        heading = row(label(title, "heading"), self.skip_button, self.repeat_button, self.details_button)
        heading.setStretch(0, 1)
        self.body.addLayout(heading)
        self.body.addWidget(self.summary)
        self.body.addWidget(self.details)

    def show_step(self, run: Run, position: int, events: list[Event]) -> None:
        is_open = run.active or run.status == "paused"
        self._events = [event for event in events if event.kind != "stage"]
        self.summary.setText(" · ".join((_state(run, position, events), *_figures(events))))
        self.skip_button.setVisible(is_open and position >= run.position and position not in run.skipped)
        self.repeat_button.setVisible(not is_open and run.draft_id is not None)
        self.details_button.setVisible(bool(self._events))
        self._list_new()

    def _toggle(self) -> None:
        self.details.setVisible(self.details.isHidden())
        self._list_new()

    def _list_new(self) -> None:
        if not self.details.isHidden():
            for event in self._events[self._listed :]:
                self._list.addWidget(_line(event))
            self._listed = len(self._events)


def tokens_text(usage: Usage) -> str:
    return tr("{read} tokens read, {written} written", read=usage.prompt_tokens, written=usage.output_tokens)


def _state(run: Run, position: int, events: list[Event]) -> str:
    if position in run.skipped:
        return tr("Skipped")
    if position < run.position:
        return tr("Done") if events else tr("Nothing to do")
    if position == run.position and run.status in ("running", "paused"):
        return tr("Under way")
    return tr("To do") if run.active or run.status == "paused" else tr("Not finished")


def _figures(events: list[Event]) -> list[str]:
    kinds = [event.kind for event in events]
    usage = sum((event.usage for event in events), Usage())
    seconds = sum(event.seconds for event in events if event.kind == "stage")
    counts = (
        (mark("offered: {count}"), kinds.count("offered")),
        (mark("asked: {count}"), kinds.count("asked")),
        (mark("from the cache: {count}"), kinds.count("cached")),
        (mark("retries: {count}"), sum(event.retry for event in events)),
        (mark("refused: {count}"), kinds.count("refused")),
    )
    return [
        *([tr("{seconds:.1f} s", seconds=seconds)] if events else []),
        *([tokens_text(usage)] if usage.total else []),
        *(tr(text, count=count) for text, count in counts if count),
    ]


def _line(event: Event) -> QWidget:
    name, tone = _KINDS[event.kind]
    heading = [tr(name), *([tr("retry")] if event.retry else [])]
    if event.kind == "call":
        heading += [tr("{seconds:.1f} s", seconds=event.seconds), tokens_text(event.usage)]
    parts = (
        tr("In: {text}", text=event.input) if event.input else "",
        tr("Out: {text}", text=event.output) if event.output else "",
        event.reason,
    )
    text = label("\n".join(filter(None, parts)))
    text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return holder(column(label(" · ".join(heading), "small", tone), text, spacing=2))
