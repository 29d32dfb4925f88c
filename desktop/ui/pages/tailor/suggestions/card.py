"""One suggestion: its word diff, its why, its evidence, and the three decisions."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QMenu

from desktop.domain.diff import Piece, word_diff
from desktop.domain.edit import Reorder
from desktop.domain.memory import REJECT_REASONS
from desktop.domain.resume import Resume
from desktop.domain.suggestion import KIND_NAMES, Suggestion
from desktop.domain.tree import children, item_text, places
from desktop.runtime.i18n import tr
from desktop.text.emphasis import plain
from desktop.ui.widgets.basics import DELETE_KEYS, button, holder, label, menu_button, row, set_tooltip
from desktop.ui.widgets.containers import Card
from desktop.ui.widgets.text import DiffLabel, GrowingText


class SuggestionCard(Card):
    accepted = Signal(object, object)  # the suggestion as shown, and the user's own text or None
    rejected = Signal(object, str)
    dismissed = Signal(object)
    focused = Signal(object)
    stepped = Signal(int)  # to the next card, or the one before

    def __init__(self, suggestion: Suggestion) -> None:
        super().__init__()
        self.suggestion = suggestion
        self.outdated = False
        self._wording = 0
        self._drawn: tuple[Suggestion, int, Resume] | None = None
        self._pieces_of: Callable[[str], list[Piece]] = lambda _text: []
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._title = label(size="small", tone="muted")
        self._score = label(size="small", tone="good", wrap=False)
        self._diff = DiffLabel()
        self.editor = GrowingText(tr("Your wording"), submits=True)
        self.editor.submitted.connect(self.accept)
        self.editor.hide()
        self.other_button = button("", lambda: self._turn(1), "quiet", "swap-horizontal")
        self._why = label()
        self._evidence = label(size="small", tone="muted")
        self.accept_button = button(tr("Accept"), self.accept, "primary")
        self.edit_button = button(tr("Edit"), self.toggle_editor)
        self.reject_button = button(tr("Reject"), self.reject)
        self.dismiss_button = button(tr("Dismiss"), self.reject)
        for made, key in ((self.accept_button, "A"), (self.edit_button, "E"), (self.reject_button, "R")):
            set_tooltip(made, tr("Key: {key}. The arrow keys move between cards.", key=key))
        reasons = menu_button(tr("Reject, and say why"), self._fill_reasons)
        self._decisions = holder(row(self.accept_button, self.edit_button, self.reject_button, None, reasons))
        self._stale = holder(row(label(tr("Outdated: the text has changed."), tone="warning"), self.dismiss_button))
        self._others = holder(row(self.other_button, None))
        heading = row(self._title, self._score)
        heading.setStretch(0, 1)
        self.body.addLayout(heading)
        for part in (self._diff, self.editor, self._others, self._why, self._evidence, self._decisions, self._stale):
            self.body.addWidget(part)

    def show_suggestion(self, suggestion: Suggestion, number: int, resume: Resume) -> None:
        """While the user is typing in the card, the model's wording does not take its place."""
        if self.editor.isHidden() and suggestion != self.suggestion:
            self.suggestion, self._wording = suggestion, 0
        shown = self.suggestion
        if self._drawn == (shown, number, resume):
            return
        self._drawn = (shown, number, resume)
        self.outdated = shown.is_outdated(resume)
        source = shown.model if shown.source == "model" else tr("by rule")
        self._title.setText(" · ".join(filter(None, (f"{number}. {tr(KIND_NAMES[shown.kind])}", source))))
        self._score.setText(tr("Match {change:+d}", change=shown.score_change) if shown.score_change else "")
        self._why.setText(shown.why)
        memories = (tr("From memory: {memory}", memory=memory) for memory in shown.memories)
        self._evidence.setText("\n".join((*shown.evidence[:3], *memories)))
        self._evidence.setVisible(bool(self._evidence.text()))
        self.edit_button.setVisible(shown.is_wording)
        self._decisions.setVisible(not self.outdated)
        self._stale.setVisible(self.outdated)
        self._pieces_of = lambda text: _new_order(shown, resume) or word_diff(plain(shown.before), plain(text))
        self._turn(0)

    @property
    def text(self) -> str:
        wordings = (self.suggestion.after, *self.suggestion.alternatives)
        return wordings[self._wording % len(wordings)]

    def accept(self) -> None:
        text = self.text if self.editor.isHidden() else self.editor.text()
        if not self.outdated:
            self.accepted.emit(self.suggestion, None if text == self.suggestion.after else text)

    def reject(self, reason: str = "") -> None:
        if self.outdated:
            self.dismissed.emit(self.suggestion)
        else:
            self.rejected.emit(self.suggestion, reason)

    def toggle_editor(self) -> None:
        opening = self.editor.isHidden() and self.suggestion.is_wording and not self.outdated
        self.editor.set_text(self.text)
        self.editor.setVisible(opening)
        self.edit_button.setText(tr("Cancel") if opening else tr("Edit"))
        (self.editor if opening else self).setFocus()
        self._turn(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        actions: dict[int, Callable[[], object]] = {
            key.Key_A: self.accept,
            key.Key_Return: self.accept,
            key.Key_Enter: self.accept,
            key.Key_E: self.toggle_editor,
            key.Key_R: self.reject,
            **dict.fromkeys(DELETE_KEYS, self.reject),
            key.Key_Down: lambda: self.stepped.emit(1),
            key.Key_Up: lambda: self.stepped.emit(-1),
            key.Key_Right: lambda: self._turn(1),
            key.Key_Left: lambda: self._turn(-1),
        }
        if not self.editor.isHidden():
            actions = {key.Key_Escape: self.toggle_editor}
        is_bare = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if is_bare and event.key() in actions:
            actions[event.key()]()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit(self.suggestion)

    def _turn(self, step: int) -> None:
        count = 1 + len(self.suggestion.alternatives)
        self._wording = (self._wording + step) % count
        self._diff.show_pieces(self._pieces_of(self.text))
        self.other_button.setText(tr("Wording {number} of {count}", number=self._wording + 1, count=count))
        self._others.setVisible(count > 1 and self.editor.isHidden())
        self.setAccessibleName(f"{self._title.text()}: {self.text or self.suggestion.before}")

    def _fill_reasons(self, menu: QMenu) -> None:
        for reason, name in REJECT_REASONS.items():
            menu.addAction(tr("Reject: {reason}", reason=tr(name)), partial(self.reject, reason))


def _new_order(suggestion: Suggestion, resume: Resume) -> list[Piece]:
    """The items as they read now, since other cards may have reworded them, and how far each moves up."""
    reorder, place = suggestion.edits[0], places(resume).get(suggestion.item_id)
    if not isinstance(reorder, Reorder) or place is None:
        return []
    texts = {child.id: item_text(child) for child in children(place.item) if child.id in reorder.order}
    separator = "\n" if "\n" in suggestion.after else ", "
    pieces = []
    for position, item_id in enumerate(item_id for item_id in reorder.order if item_id in texts):
        rise = list(texts).index(item_id) - position
        if separator == "\n":
            pieces.append(Piece("same", f"{position + 1}.\u00a0"))
        if rise > 0:
            pieces += [Piece("added", f"↑{rise}"), Piece("same", "\u00a0")]
        pieces += [Piece("same", plain(texts[item_id])), Piece("same", separator)]
    return pieces[:-1]
