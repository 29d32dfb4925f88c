"""The user's own resume in every template."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QIODevice, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPixmap
from PySide6.QtPdf import QPdfDocument
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy, QToolButton, QWidget

from desktop.domain.original import ORIGINAL_TEMPLATE
from desktop.domain.resume import Resume
from desktop.exporters.fit import as_printed
from desktop.exporters.template import template_of, templates, with_template
from desktop.runtime.i18n import interface_language, tr
from desktop.runtime.tasks import CancelToken, Progress
from desktop.text.language import Language
from desktop.ui.tasks import Task
from desktop.ui.theme import GRID, LIGHT, icon
from desktop.ui.widgets.basics import column, label, set_tooltip
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace

_COLUMNS = 4
_THUMBNAIL = QSize(70, 99)
_OVERSAMPLING = 3  # type this small is a smudge unless it is drawn large and scaled down


class Thumbnail(NamedTuple):
    image: QImage
    pages: int


class Gallery(QWidget):
    chosen = Signal(str)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._task: Task | None = None
        self._language: Language = "zh" if interface_language() == "zh" else "en"
        self.thumbnails: dict[str, Thumbnail] = {}
        self._descriptions = {name: template.description[self._language] for name, template in templates().items()}
        self._descriptions[ORIGINAL_TEMPLATE] = tr("Your own Word file, with your changes written into it.")
        own = self._button(ORIGINAL_TEMPLATE, tr("My original"))
        self.buttons = {ORIGINAL_TEMPLATE: own} | {
            n: self._button(n, t.title[self._language]) for n, t in templates().items()
        }
        own.setIcon(icon("file-word-outline"))
        set_tooltip(own, self._descriptions[ORIGINAL_TEMPLATE])
        self.description = label(size="small", tone="muted")
        group, grid = QButtonGroup(self), QGridLayout()
        grid.setSpacing(GRID // 4)
        for number, made in enumerate(self.buttons.values()):
            group.addButton(made)
            grid.addWidget(made, *divmod(number, _COLUMNS))
        self.setLayout(column(grid, self.description))
        Refresher(self, workspace, self.mark_current, "draft")
        Refresher(self, workspace, self._redraw, "draft", delay_ms=600)

    def _button(self, name: str, title: str) -> QToolButton:
        made = QToolButton()
        made.setText(title)
        made.setAccessibleName(tr("Template: {name}", name=title))
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        made.setIconSize(_THUMBNAIL)
        made.setIcon(_icon(_sheet(_THUMBNAIL)))
        made.setCheckable(True)
        made.clicked.connect(lambda: self.chosen.emit(name))
        return made

    def mark_current(self) -> None:
        if draft := self._workspace.draft:
            is_own = draft.resume.design.template == ORIGINAL_TEMPLATE
            current = ORIGINAL_TEMPLATE if is_own else template_of(as_printed(draft.resume)).name
            for name, made in self.buttons.items():
                font = made.font()
                font.setBold(name == current)
                made.setFont(font)
            self.buttons[current].setChecked(True)
            self.description.setText(self._descriptions[current])

    def _redraw(self) -> None:
        if self._task:
            self._task.cancel()
        if draft := self._workspace.draft:
            job = partial(_thumbnails, draft.resume, _THUMBNAIL * self.devicePixelRatio())
            self._task = self._workspace.run(self, "", job, self._show)

    def _show(self, thumbnails: dict[str, Thumbnail]) -> None:
        self.thumbnails = thumbnails
        for name, (image, pages) in thumbnails.items():
            image.setDevicePixelRatio(self.devicePixelRatio())
            help_text = tr("{description} Pages: {pages}.", description=self._descriptions[name], pages=pages)
            self.buttons[name].setIcon(_icon(image))
            self.buttons[name].setAccessibleDescription(help_text)
            set_tooltip(self.buttons[name], help_text)


def _thumbnails(resume: Resume, size: QSize, cancel: CancelToken, _: Progress) -> dict[str, Thumbnail]:
    from desktop.exporters.pdf import render_pdf

    made = {}
    for name in templates():
        cancel.check()
        pdf = render_pdf(with_template(resume, name))
        made[name] = Thumbnail(_first_page(pdf.data, size), pdf.pages)
    return made


def _first_page(data: bytes, size: QSize) -> QImage:
    buffer, document = QBuffer(), QPdfDocument()
    buffer.setData(data)
    buffer.open(QIODevice.OpenModeFlag.ReadOnly)
    document.load(buffer)
    size = document.pagePointSize(0).toSize().scaled(size, Qt.AspectRatioMode.KeepAspectRatio)
    page = document.render(0, size * _OVERSAMPLING)
    document.close()
    sheet = _sheet(size)
    with QPainter(sheet) as painter:
        painter.drawImage(0, 0, page.scaled(size, mode=Qt.TransformationMode.SmoothTransformation))
        painter.setPen(QColor(LIGHT.border))
        painter.drawRect(sheet.rect().adjusted(0, 0, -1, -1))
    return sheet


def _sheet(size: QSize) -> QImage:
    sheet = QImage(size, QImage.Format.Format_RGB32)
    sheet.fill(Qt.GlobalColor.white)
    return sheet


def _icon(image: QImage) -> QIcon:
    return QIcon(QPixmap.fromImage(image))
