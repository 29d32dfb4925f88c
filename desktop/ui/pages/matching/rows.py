"""One verdict with its reason and its quoted evidence."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar

from desktop.domain.match import (
    OUTCOME_NAMES,
    STATUS_NAMES,
    Evidence,
    KnockOut,
    Link,
    Overrule,
    RequirementMatch,
    Score,
)
from desktop.domain.screening import Finding
from desktop.runtime.i18n import captioned, sentences, tr
from desktop.ui.theme import GRID, Tone
from desktop.ui.widgets.basics import button, column, holder, icon_button, label, row, set_tooltip

_MOST_QUOTES = 2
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
    dimension: str  # empty for a must-have, which has no weight
    title: str
    verdict: str
    tone: Tone
    reason: str
    evidence: tuple[Evidence, ...]
    overrule: Overrule | None
    choices: tuple[tuple[str, str], ...]
    bar: float | None = None
    link: Link | None = None  # the one that the user can confirm or deny


def shown(item: KnockOut | RequirementMatch | Score | Finding) -> Shown:
    grounds = (item.evidence, item.overrule)
    match item:
        case KnockOut():
            choices = tuple((str(key), tr(name)) for key, name in OUTCOME_NAMES.items() if key != item.outcome)
            name, tone = tr(OUTCOME_NAMES[item.outcome]), _TONES[item.outcome]
            return Shown(item.subject, "", item.label, name, tone, item.reason, *grounds, choices)
        case RequirementMatch():
            return _requirement(item)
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


def _requirement(match: RequirementMatch) -> Shown:
    choices = tuple((str(key), tr(name)) for key, name in STATUS_NAMES.items() if key != match.status)
    name, tone, reason, evidence = tr(STATUS_NAMES[match.status]), _TONES[match.status], match.reason, match.evidence
    link = match.links[0] if match.links and match.status != "shown" and not match.overrule else None
    if link:
        # The buttons are about one bullet, so only that one is quoted.
        evidence = (Evidence(item_id=link.item_id, text=link.text),)
        if not link.decision:
            reason = (
                sentences((reason, tr("Is that right?"))) if link.sure else tr("Was this “{term}”?", term=link.term)
            )
        if match.status == "missing":
            name, tone = tr("Perhaps"), "warning"
    elif match.status == "shown" and evidence:
        reason = ""
    return Shown(match.subject, "skills", match.label, name, tone, reason, evidence, match.overrule, choices, link=link)


class RowActions(NamedTuple):
    show: Callable[[Shown], object]
    overrule: Callable[[Shown], object]
    decide: Callable[[Link, bool], object]
    withdraw: Callable[[Overrule], object]


class VerdictRow(QFrame):
    """What is asked and the verdict on the left, the evidence on the right."""

    def __init__(self, said: Shown, actions: RowActions) -> None:
        super().__init__()
        self.said = said
        self._actions = actions
        self.setAccessibleName(captioned(said.title, said.verdict))
        action = ("undo", tr("Take back the overrule")) if said.overrule else ("gavel", tr("Overrule"))
        self.overrule_button = icon_button(*action, lambda: actions.overrule(said))
        asked = column(label(said.title), label(said.verdict, "small", said.tone), None, spacing=0)
        grounds = column(spacing=GRID // 2)
        if said.bar is not None:
            bar = QProgressBar(textVisible=False)
            bar.setValue(round(said.bar * 10))
            bar.setAccessibleName(said.title)
            grounds.addWidget(bar)
        for evidence in said.evidence[:_MOST_QUOTES]:
            grounds.addWidget(label(f"“{evidence.text}”", "small"))
        if (more := len(said.evidence) - _MOST_QUOTES) > 0:
            grounds.addWidget(label(tr("and {count} more", count=more), "small", "muted"))
        if said.link:
            grounds.addLayout(self._question(said.link))
        elif said.reason:
            grounds.addWidget(label(said.reason, "small", "muted"))
        if said.overrule:
            grounds.addWidget(label(tr("Overruled: {reason}", reason=said.overrule.reason), "small", "accent"))
        grounds.addStretch(1)
        layout = row(holder(asked), holder(grounds), column(self.overrule_button, None), margin=GRID // 2)
        layout.setStretch(0, 1)
        layout.setStretch(1, 2)
        self.setLayout(layout)
        if said.evidence:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def _question(self, link: Link) -> QHBoxLayout:
        line = row(label(self.said.reason, "small", "muted" if link.sure else "text"), spacing=GRID // 2)
        line.setStretch(0, 1)
        if decision := link.decision:
            line.addWidget(button(tr("Take back"), lambda: self._actions.withdraw(decision), "quiet"))
            return line
        kind: Literal["quiet", "plain"] = "quiet" if link.sure else "plain"
        self.confirm_button = button(tr("Yes"), lambda: self._actions.decide(link, True), kind)
        self.deny_button = button(tr("No"), lambda: self._actions.decide(link, False), kind)
        for made, name in (
            (self.confirm_button, tr("Yes, this bullet shows {term}", term=link.term)),
            (self.deny_button, tr("No, this bullet does not show {term}", term=link.term)),
        ):
            made.setAccessibleName(name)
            set_tooltip(made, name)
            line.addWidget(made)
        return line

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._actions.show(self.said)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._actions.show(self.said)
        else:
            super().keyPressEvent(event)
