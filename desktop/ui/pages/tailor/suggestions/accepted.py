"""The accepted cards, each of which can be undone by itself."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from desktop.domain.suggestion import KIND_NAMES, Suggestion
from desktop.runtime.i18n import captioned, tr
from desktop.services.review import ReviewService
from desktop.text.emphasis import plain
from desktop.ui.widgets.basics import button, clear, column, holder, label, row


class AcceptedList(QWidget):
    def __init__(self, review: ReviewService) -> None:
        super().__init__()
        self._review = review
        self._accepted: list[Suggestion] = []
        self.undo_buttons: list[QPushButton] = []
        self._count = label(size="heading", wrap=False)
        self.toggle_button = button(tr("Show"), self._toggle, "quiet")
        self._list = column()
        self._lines = holder(self._list)
        self._lines.hide()
        self.setLayout(column(row(self._count, None, self.toggle_button), self._lines))

    def show_accepted(self, accepted: list[Suggestion]) -> None:
        self.setVisible(bool(accepted))
        if accepted != self._accepted:
            self._accepted = accepted
            self._count.setText(tr("Accepted: {count}", count=len(accepted)))
            self._fill()

    def _toggle(self) -> None:
        self._lines.setVisible(self._lines.isHidden())
        self.toggle_button.setText(tr("Show") if self._lines.isHidden() else tr("Hide"))
        self._fill()

    def _fill(self) -> None:
        clear(self._list)
        self.undo_buttons = []
        for suggestion in () if self._lines.isHidden() else self._accepted:
            self.undo_buttons.append(button(tr("Undo"), partial(self._review.take_back, suggestion.id), "quiet"))
            line = row(label(in_one_line(suggestion), "small"), self.undo_buttons[-1])
            line.setStretch(0, 1)
            self._list.addWidget(holder(line))


def in_one_line(suggestion: Suggestion) -> str:
    text = suggestion.why if suggestion.kind == "reorder" else plain(suggestion.after or suggestion.before)
    return captioned(tr(KIND_NAMES[suggestion.kind]), text)
