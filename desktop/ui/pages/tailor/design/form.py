"""The settings of one version's design. Each shows the value in force, the template's or the user's."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPixmap, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QColorDialog, QDoubleSpinBox, QFormLayout, QToolButton, QWidget

from desktop.domain.design import DATE_FORMATS, FONT_SIZES, MARGINS_MM, SPACINGS
from desktop.domain.resume import Resume
from desktop.exporters.fonts import FAMILIES
from desktop.exporters.layout.dates import format_date
from desktop.exporters.layout.look import look_of
from desktop.runtime.i18n import mark, tr
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import icon_button, row, set_tooltip
from desktop.ui.widgets.choices import Choice

# All are dark enough to print as text, and to carry white text in a banner.
_ACCENTS = {
    "#1b1f24": mark("Black"),
    "#20344f": mark("Navy"),
    "#1d5490": mark("Blue"),
    "#0f6b62": mark("Teal"),
    "#7a2232": mark("Burgundy"),
    "#5b3a8c": mark("Purple"),
}
_SAMPLE_DATE = "2024-09"
_FONT_TITLES = {"Noto Sans SC": mark("Noto Sans SC (Chinese)")}


class Number(QDoubleSpinBox):
    def __init__(self, name: str, limits: tuple[float, float], step: float, suffix: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setKeyboardTracking(False)
        self.setDecimals(0 if step >= 1 else 2)
        self.setRange(*limits)
        self.setSingleStep(step)
        self.setSuffix(f" {suffix}")

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling past it must not change it."""
        event.ignore()


class DesignForm(QWidget):
    edited = Signal(str, object)  # a field of the design, and its new value

    def __init__(self) -> None:
        super().__init__()
        self.choices = {
            "font": Choice(tr("Font"), {name: _FONT_TITLES.get(name, name) for name in FAMILIES}, ""),
            "paper": Choice(tr("Paper"), {"a4": "A4", "letter": mark("US Letter")}, ""),
            "date_format": Choice(tr("Dates"), {str(name): "" for name in DATE_FORMATS}, ""),
        }
        self.numbers = {
            "font_size": Number(tr("Text size"), FONT_SIZES, 0.25, tr("pt")),
            "margin_mm": Number(tr("Margins"), MARGINS_MM, 1, tr("mm")),
            "spacing": Number(tr("Spacing"), (SPACINGS[0] * 100, SPACINGS[1] * 100), 5, "%"),
        }
        self.swatches = {colour: self._swatch(colour, tr(name)) for colour, name in _ACCENTS.items()}
        self.photo = QCheckBox(tr("Show the photo"))
        self.photo.setAccessibleName(self.photo.text())
        self._accent = ""

        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setSpacing(GRID)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        font, *others = self.choices.values()
        for field in (font, *self.numbers.values(), *others):
            form.addRow(field.accessibleName(), field)
        other_colour = icon_button("palette-outline", tr("Another colour"), self._pick_colour)
        form.addRow(tr("Colour"), row(*self.swatches.values(), other_colour, None, spacing=GRID // 4))
        form.addRow("", self.photo)

        for name, choice in self.choices.items():
            choice.currentIndexChanged.connect(lambda _, n=name: self.edited.emit(n, self.choices[n].currentData()))
        for name, number in self.numbers.items():
            number.valueChanged.connect(lambda v, n=name: self.edited.emit(n, v / 100 if n == "spacing" else v))
        self.photo.toggled.connect(partial(self.edited.emit, "show_photo"))

    def show_design(self, resume: Resume) -> None:
        look = look_of(resume)
        self._accent = look.accent
        with QSignalBlocker(self):
            for index, name in enumerate(DATE_FORMATS):
                self.choices["date_format"].setItemText(index, format_date(_SAMPLE_DATE, name, resume.language))
            for field, choice in self.choices.items():
                choice.choose(getattr(look, field))
            for number, value in zip(
                self.numbers.values(), (look.size, look.margin_mm, round(look.spacing * 100)), strict=True
            ):
                if number.value() != value:  # or it would wipe a number that is being typed
                    number.setValue(value)
            self.photo.setChecked(look.show_photo and bool(resume.contact.photo))
        self.photo.setEnabled(bool(resume.contact.photo))
        for colour, swatch in self.swatches.items():
            swatch.setChecked(colour == look.accent.lower())

    def _swatch(self, colour: str, name: str) -> QToolButton:
        patch = QPixmap(GRID * 2, GRID * 2)
        patch.fill(QColor(colour))
        made = QToolButton()
        made.setIcon(QIcon(patch))
        made.setCheckable(True)
        made.setAccessibleName(name)
        set_tooltip(made, name)
        made.clicked.connect(lambda: made.setChecked(True))
        made.clicked.connect(lambda: self.edited.emit("accent", colour))
        return made

    def _pick_colour(self) -> None:
        colour = QColorDialog.getColor(QColor(self._accent), self, tr("Another colour"))
        if colour.isValid():
            self.edited.emit("accent", colour.name())
