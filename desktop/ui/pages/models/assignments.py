"""The main model, a model for each task, and what is tried when one fails."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from desktop.domain.settings.models import AUTO, NO_MODEL
from desktop.domain.settings.writing import TASK_TITLES, Task
from desktop.runtime.i18n import tr
from desktop.services.models import ModelService, Option
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import clear, column, icon_button, label, row

_NOTHING = ""


class _Picker(QComboBox):
    def __init__(self, name: str, on_pick: Callable[[str], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.activated.connect(lambda index: on_pick(self.itemData(index)))

    def offer(self, options: Sequence[Option], current: str) -> None:
        self.clear()
        for choice, text in options:
            self.addItem(text, choice)
        if self.findData(current) < 0:
            self.addItem(current, current)
        self.setCurrentIndex(self.findData(current))

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling the page must never switch a task to a server."""
        event.ignore()


class Assignments(QWidget):
    def __init__(self, models: ModelService) -> None:
        super().__init__()
        self._models = models
        self.main = _Picker(tr("Main model"), models.choose)
        self.tasks = {task: _Picker(tr(title), partial(self._assign, task)) for task, title in TASK_TITLES.items()}
        self.add_fallback = _Picker(tr("Add a fallback"), self._add_fallback)
        self.notice = label(tone="warning")
        self._chain = column(spacing=0)
        form = QFormLayout(horizontalSpacing=GRID * 2, verticalSpacing=GRID)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for picker in (self.main, *self.tasks.values()):
            form.addRow(label(picker.accessibleName(), wrap=False), picker)
        fallbacks = column(
            label(tr("If a model fails"), "heading"),
            label(tr("These are tried in order, and then rules alone. You are told when that happens."), tone="muted"),
            self._chain,
            self.add_fallback,
        )
        choices = column(label(tr("Which model does what"), "heading"), self.notice, form)
        self.setLayout(column(choices, fallbacks, None, spacing=GRID * 3))

    def refresh(self) -> None:
        models, options = self._models, self._models.options()
        rules = Option(NO_MODEL, tr("No model: rules only"))
        self.main.offer([Option(AUTO, tr("The best one installed")), *options, rules], models.chosen() or AUTO)
        for task, picker in self.tasks.items():
            picker.offer([Option(_NOTHING, tr("The main model")), *options, rules], models.chosen(task) or _NOTHING)
        self.notice.setText("\n".join(dict.fromkeys(filter(None, map(models.privacy_notice, TASK_TITLES)))))
        self.notice.setVisible(bool(self.notice.text()))
        self._show_chain(options)

    def _show_chain(self, options: list[Option]) -> None:
        chain, names = self._models.fallbacks(), dict(options)
        clear(self._chain)
        for place, choice in enumerate(chain, start=1):
            name = names.get(choice, choice)
            without = partial(self._models.set_fallbacks, [other for other in chain if other != choice])
            remove = icon_button("close", tr("Remove {name}", name=name), without)
            self._chain.addLayout(row(label(f"{place}. {name}"), remove))
        unused = [option for option in options if option.choice not in chain]
        self.add_fallback.offer([Option(_NOTHING, tr("Add a fallback")), *unused], _NOTHING)
        self.add_fallback.setEnabled(bool(unused))

    def _assign(self, task: Task, choice: str) -> None:
        self._models.choose(choice or None, task)

    def _add_fallback(self, choice: str) -> None:
        if choice:
            self._models.set_fallbacks([*self._models.fallbacks(), choice])
