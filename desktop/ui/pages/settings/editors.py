"""An input for any declared setting, chosen by its type."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple, get_args, get_origin

from pydantic.fields import FieldInfo
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QLineEdit, QWidget

from desktop.domain.settings.values import Choices, LongText
from desktop.runtime.i18n import series, tr
from desktop.ui.widgets.text import GrowingText

OnChange = Callable[[object], object]

_NO_BOUND = 1_000_000_000


class Editor(NamedTuple):
    widget: QWidget
    show: Callable[[Any], object]  # does not count as a change by the user


def editor_for(field: FieldInfo, on_change: OnChange, options: Mapping[str, str] | None = None) -> Editor:
    """With `options`, a text becomes a choice among those values, each with its label."""
    kind, title = field.annotation, tr(field.title or "")
    if options is not None or get_origin(kind) is Literal:
        editor = _choice(_declared_options(field) if options is None else options, on_change)
    elif kind is bool:
        editor = _switch(on_change)
    elif kind in (int, float):
        editor = _number(field, on_change)
    elif get_origin(kind) is tuple:
        editor = _words(title, on_change)
    elif any(isinstance(note, LongText) for note in field.metadata):
        text = GrowingText(title, min_lines=3)
        text.edited.connect(on_change)
        editor = Editor(text, text.set_text)
    else:
        line = QLineEdit()
        line.textEdited.connect(on_change)
        editor = Editor(line, line.setText)
    editor.widget.setAccessibleName(title)
    editor.widget.setAccessibleDescription(tr(field.description or ""))
    return editor


def _declared_options(field: FieldInfo) -> dict[str, str]:
    labels = dict(pair for note in field.metadata if isinstance(note, Choices) for pair in note.labels)
    return {value: tr(labels[value]) for value in get_args(field.annotation)}


def _choice(options: Mapping[str, str], on_change: OnChange) -> Editor:
    box = QComboBox()
    for value, text in options.items():
        box.addItem(text, value)
    box.activated.connect(lambda: on_change(box.currentData()))
    _WheelGuard(box)
    return Editor(box, lambda value: box.setCurrentIndex(box.findData(value)))


def _switch(on_change: OnChange) -> Editor:
    box = QCheckBox()
    box.clicked.connect(lambda: on_change(box.isChecked()))
    return Editor(box, box.setChecked)


def _number(field: FieldInfo, on_change: OnChange) -> Editor:
    def bound(name: str, otherwise: float) -> float:
        return next((getattr(note, name) for note in field.metadata if hasattr(note, name)), otherwise)

    whole = field.annotation is int
    box = QDoubleSpinBox(decimals=0 if whole else 2, singleStep=1 if whole else 0.1)
    box.setRange(bound("ge", -_NO_BOUND), bound("le", _NO_BOUND))
    box.valueChanged.connect(lambda value: on_change(int(value) if whole else value))
    _WheelGuard(box)

    def show(value: float) -> None:
        box.blockSignals(True)
        box.setValue(value)
        box.blockSignals(False)

    return Editor(box, show)


def _words(title: str, on_change: OnChange) -> Editor:
    text = GrowingText(title)
    text.setPlaceholderText(tr("Separate with commas"))
    text.edited.connect(on_change)
    return Editor(text, lambda words: text.set_text(words if isinstance(words, str) else series(words)))


class _WheelGuard(QObject):
    """Scrolling down a form must not change the values that pass under the pointer."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        passing = event.type() == QEvent.Type.Wheel and isinstance(watched, QWidget) and not watched.hasFocus()
        if passing:
            event.ignore()
        return passing
