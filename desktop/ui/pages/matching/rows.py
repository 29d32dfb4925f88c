"""One verdict with its reason and its quoted evidence."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QProgressBar

from desktop.domain.match import (
    OUTCOME_NAMES,
    STATUS_NAMES,
    Evidence,
    KnockOut,
    Overrule,
    RequirementMatch,
    Score,
)
from desktop.domain.screening import Finding
from desktop.runtime.i18n import tr
from desktop.ui.theme import GRID, Tone
from desktop.ui.widgets.basics import icon_button, label, row
from desktop.ui.widgets.containers import Card

_MOST_QUOTES = 3
_TONES: dict[str, Tone] = {
    "shown": "good",
    "met": "good",
    "implied": "accent",
    "listed": "warning",
    "unclear": "warning",
    "missing": "bad",
    "unmet": "bad",
}


class Shown(NamedTuple):
    """What a row says. Any kind of verdict is brought to this shape."""

    subject: str
    dimension: str  # empty for a knock-out, which has no weight
    title: str
    verdict: str
    tone: Tone
    reason: str
    evidence: tuple[Evidence, ...]
    overrule: Overrule | None
    choices: tuple[tuple[str, str], ...]
    bar: float | None = None


def shown(item: KnockOut | RequirementMatch | Score | Finding) -> Shown:
    grounds = (item.evidence, item.overrule)
    match item:
        case KnockOut():
            choices = tuple((str(key), tr(name)) for key, name in OUTCOME_NAMES.items() if key != item.outcome)
            name, tone = tr(OUTCOME_NAMES[item.outcome]), _TONES[item.outcome]
            return Shown(item.subject, "", item.label, name, tone, item.reason, *grounds, choices)
        case RequirementMatch():
            choices = tuple((str(key), tr(name)) for key, name in STATUS_NAMES.items() if key != item.status)
            name, tone = tr(STATUS_NAMES[item.status]), _TONES[item.status]
            reason = "" if item.status == "shown" and item.evidence else item.reason
            return Shown(item.subject, "skills", item.label, name, tone, reason, *grounds, choices)
        case Score():
            choices = tuple((str(value), f"{value} / 10") for value in range(10, -1, -1))
            name = f"{item.value:g} / 10"
            return Shown(
                item.subject, item.dimension, item.label, name, "text", item.reason, *grounds, choices, item.value
            )
        case Finding():
            dimension, choices = item.rule.dimension, (("dismissed", tr("Not a concern")),)
            name = tr("Not a concern") if item.overrule else tr("Flag")
            return Shown(item.subject, dimension, tr(dimension), name, "warning", item.text, *grounds, choices)


class VerdictRow(Card):
    def __init__(self, said: Shown, on_show: Callable[[Shown], object], on_overrule: Callable[[Shown], object]) -> None:
        super().__init__()
        self.said = said
        self._on_show = on_show
        self.setAccessibleName(f"{said.title}: {said.verdict}")
        self.body.setSpacing(GRID // 4)
        self.body.setContentsMargins(GRID, GRID // 2, GRID // 2, GRID)
        action = ("undo", tr("Take back the overrule")) if said.overrule else ("gavel", tr("Overrule"))
        self.overrule_button = icon_button(*action, lambda: on_overrule(said))
        heading = row(label(said.title), label(said.verdict, "small", said.tone, wrap=False), self.overrule_button)
        heading.setStretch(0, 1)
        self.body.addLayout(heading)
        if said.bar is not None:
            bar = QProgressBar(textVisible=False)
            bar.setValue(round(said.bar * 10))
            bar.setAccessibleName(said.title)
            self.body.addWidget(bar)
        if said.reason:
            self.body.addWidget(label(said.reason, "small", "muted"))
        for evidence in said.evidence[:_MOST_QUOTES]:
            self.body.addWidget(label(f"“{evidence.text}”", "small"))
        if (more := len(said.evidence) - _MOST_QUOTES) > 0:
            self.body.addWidget(label(tr("and {count} more", count=more), "small", "muted"))
        if said.overrule:
            self.body.addWidget(label(tr("Overruled: {reason}", reason=said.overrule.reason), "small", "accent"))
        if said.evidence:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._on_show(self.said)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._on_show(self.said)
        else:
            super().keyPressEvent(event)
