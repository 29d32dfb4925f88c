"""A field that grows with its text, and a label that shows a word diff."""

import html
import math
from collections.abc import Iterable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QTextEdit

from desktop.domain.diff import Piece, word_diff
from desktop.ui.theme import tokens

_FRAME_AND_PADDING = 10


class GrowingText(QTextEdit):
    """With `submits`, Enter emits `submitted` and Shift+Enter starts a new line."""

    edited = Signal(str)  # by the user, not by `set_text`
    submitted = Signal()

    def __init__(self, name: str, text: str = "", *, min_lines: int = 1, submits: bool = False) -> None:
        super().__init__()
        self._min_lines = min_lines
        self._submits = submits
        self._known_text = ""
        self.setAccessibleName(name)
        self.setPlaceholderText(name)
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(1)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self.textChanged.connect(self._report_edit)
        self.set_text(text)
        self._fit()

    def text(self) -> str:
        return self.toPlainText()

    def set_text(self, text: str) -> None:
        """Leaves the caret and any half-typed Chinese alone if the text is already that."""
        if text != self._known_text:
            self.blockSignals(True)
            self.setPlainText(text)
            self.blockSignals(False)
            self.moveCursor(self.textCursor().MoveOperation.End)
            self._known_text = self.toPlainText()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if self._submits and is_enter and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.submitted.emit()
        else:
            super().keyPressEvent(event)

    def _report_edit(self) -> None:
        # An input method's unfinished syllables also raise textChanged, with the text unchanged.
        if (text := self.toPlainText()) != self._known_text:
            self._known_text = text
            self.edited.emit(text)

    def _fit(self) -> None:
        least = self._min_lines * self.fontMetrics().lineSpacing() + 2
        self.setFixedHeight(max(least, math.ceil(self.document().size().height())) + _FRAME_AND_PADDING)


def pieces_html(pieces: Iterable[Piece]) -> str:
    """Struck through and underlined as well as tinted, so that colour is not the only signal."""
    colours = tokens()
    styles = {
        "same": "",
        "removed": f"color:{colours.bad};background:{colours.bad_soft};text-decoration:line-through",
        "added": f"color:{colours.good};background:{colours.good_soft};text-decoration:underline",
    }
    spans, last_kind = [], "same"
    for kind, text in pieces:
        gap = "&thinsp;" if (last_kind, kind) == ("removed", "added") else ""
        spans.append(f'{gap}<span style="{styles[kind]}">{html.escape(text)}</span>')
        last_kind = kind
    return "".join(spans).replace("\n", "<br>")


class DiffLabel(QLabel):
    def __init__(self, before: str = "", after: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.setMinimumWidth(1)
        self.show_pieces(word_diff(before, after))

    def show_pieces(self, pieces: Iterable[Piece]) -> None:
        self._pieces = list(pieces)
        self.setText(pieces_html(self._pieces))
        self.setAccessibleName("".join(text for kind, text in self._pieces if kind != "removed"))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.text():
            self.setText(pieces_html(self._pieces))
        super().changeEvent(event)
