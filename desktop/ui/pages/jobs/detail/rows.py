"""The lists within an application: its dates, its people and its history."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QDate, QDateTime, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QCheckBox, QDateTimeEdit, QGridLayout, QLayout, QLineEdit, QMenu, QWidget

from desktop.domain.application import (
    APPOINTMENT_NAMES,
    REMINDER_MINUTES,
    STAGES,
    STATUS_NAMES,
    Appointment,
    Move,
    Person,
    Status,
    rounds_of,
)
from desktop.domain.base import Frozen
from desktop.runtime.i18n import mark, tr
from desktop.ui.pages.jobs.commands import Commands
from desktop.ui.theme import GRID, icon
from desktop.ui.widgets.basics import button, clear, column, icon_button, label, menu_button, row
from desktop.ui.widgets.text import GrowingText

T = TypeVar("T", bound=Frozen)
_ROUND = {"questions": mark("Questions that they asked"), "how_it_went": mark("How it went")}
_PERSON = {"name": mark("Full name"), "role": mark("Role"), "email": mark("Email"), "phone": mark("Phone")}


class _DateField(QDateTimeEdit):
    def __init__(self, name: str, pattern: str) -> None:
        super().__init__(calendarPopup=True)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setDisplayFormat(pattern)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Ignore the wheel, so that scrolling the page changes no value."""
        event.ignore()


class _Rows(QWidget, Generic[T]):
    """Rows are rebuilt only for a change from elsewhere, so typing keeps its caret."""

    def __init__(self, save: Callable[[object], object], commands: Commands, title: str, *adders: QWidget) -> None:
        super().__init__()
        self.items: tuple[T, ...] = ()
        self._save = save
        self._commands = commands
        self._rows = column()
        self.setLayout(column(row(label(title, "heading", wrap=False), None, *adders), self._rows, spacing=GRID // 2))

    def show_items(self, items: Sequence[T]) -> None:
        if tuple(items) != self.items:
            self.items = tuple(items)
            clear(self._rows)
            for position, item in enumerate(items):
                self._rows.addLayout(self._row(position, item))

    def add(self, item: T) -> None:
        self._replace((*self.items, item))

    def _row(self, position: int, item: T) -> QLayout:
        raise NotImplementedError

    def _edit(self, position: int, field: str, value: object) -> None:
        items = self.items
        self.items = (*items[:position], items[position].replace(**{field: value}), *items[position + 1 :])
        self._save(self.items)

    def _remover(self, position: int) -> QWidget:
        return icon_button("close", tr("Remove"), partial(self._remove, position))

    def _remove(self, position: int) -> None:
        self._replace(self.items[:position] + self.items[position + 1 :])

    def _replace(self, items: Sequence[T]) -> None:
        self.show_items(items)
        self._save(self.items)


class AppointmentRows(_Rows[Appointment]):
    def __init__(self, save: Callable[[object], object], commands: Commands) -> None:
        interview = button(tr("Interview"), self.add_interview, "quiet", "plus")
        reminder = button(tr("Reminder"), self.add_reminder, "quiet", "plus")
        super().__init__(save, commands, tr("Dates"), interview, reminder)

    def add_interview(self) -> None:
        """Tomorrow, or the day after the last round."""
        days = max([0, *((each.on - date.today()).days for each in rounds_of(self.items))])
        self.add(Appointment(kind="interview", at=_in_days(days + 1, time(10))))

    def add_reminder(self) -> None:
        self.add(Appointment(kind="reminder", at=_in_days(7, time(9)), minutes=REMINDER_MINUTES))

    def _row(self, position: int, item: Appointment) -> QLayout:
        is_round = item.kind == "interview"
        number = rounds_of(self.items).index(item) + 1 if is_round else 0
        name = tr("Round {number}", number=number) if is_round else tr(APPOINTMENT_NAMES[item.kind])
        when = _DateField(name, "yyyy-MM-dd HH:mm")
        when.setDateTime(QDateTime.fromSecsSinceEpoch(int(item.at.timestamp())))
        when.dateTimeChanged.connect(
            lambda at: self._edit(position, "at", datetime.fromtimestamp(at.toSecsSinceEpoch()).astimezone())
        )
        done = QCheckBox(tr("Done"))
        done.setChecked(item.done)
        done.clicked.connect(lambda: self._edit(position, "done", done.isChecked()))
        note = QLineEdit(item.note, placeholderText=tr("Where, with whom, what to bring"))
        note.setAccessibleName(tr("Note"))
        note.textEdited.connect(partial(self._edit, position, "note"))
        lines = column(row(label(name, wrap=False), None, when, done, self._remover(position)), note, spacing=GRID // 2)
        for field, title in _ROUND.items() if is_round else ():
            text = GrowingText(tr(title), getattr(item, field))
            text.setPlaceholderText(tr("Optional"))
            text.edited.connect(partial(self._edit, position, field))
            lines.addWidget(label(tr(title), "small", "muted"))
            lines.addWidget(text)
        return lines


class ContactRows(_Rows[Person]):
    def __init__(self, save: Callable[[object], object], commands: Commands) -> None:
        super().__init__(
            save, commands, tr("Contacts"), button(tr("Person"), lambda: self.add(Person()), "quiet", "plus")
        )

    def _row(self, position: int, item: Person) -> QLayout:
        grid = QGridLayout()
        grid.setSpacing(GRID // 2)
        for place, (field, name) in enumerate(_PERSON.items()):
            line = QLineEdit(getattr(item, field), placeholderText=tr(name), cursorPosition=0)
            line.setAccessibleName(tr(name))
            line.textEdited.connect(partial(self._edit, position, field))
            copy = line.addAction(icon("content-copy"), QLineEdit.ActionPosition.TrailingPosition)
            copy.setText(tr("Copy {field}", field=tr(name)))
            copy.triggered.connect(lambda _=False, line=line: self._commands.copy(line.accessibleName(), line.text()))
            grid.addWidget(line, *divmod(place, 2))
        grid.addWidget(self._remover(position), 0, 2)
        return grid


class HistoryRows(_Rows[Move]):
    def __init__(self, save: Callable[[object], object], commands: Commands) -> None:
        super().__init__(
            save, commands, tr("History"), menu_button(tr("Add an earlier step"), self._offer_steps, "plus")
        )

    def add_earlier(self, status: Status) -> None:
        """Insert a step in the history, before the present status."""
        order = list(STATUS_NAMES)
        later = (i for i, move in enumerate(self.items) if order.index(move.status) > order.index(status))
        position = next(later, len(self.items) - 1)
        self._replace((*self.items[:position], Move(status=status), *self.items[position:]))

    def _offer_steps(self, menu: QMenu) -> None:
        for status in STAGES:
            menu.addAction(tr(STATUS_NAMES[status]), partial(self.add_earlier, status))

    def _row(self, position: int, item: Move) -> QLayout:
        name = tr(STATUS_NAMES[item.status])
        remover = self._remover(position)
        remover.setEnabled(len(self.items) > 1)
        if item.on is None:
            return row(label(name), button(tr("Add the date"), partial(self._date_today, position), "quiet"), remover)
        day = _DateField(name, "yyyy-MM-dd")
        day.setDate(QDate(item.on.year, item.on.month, item.on.day))
        day.dateChanged.connect(lambda chosen: self._edit(position, "on", chosen.toPython()))
        return row(label(name, wrap=False), None, day, remover)

    def _date_today(self, position: int) -> None:
        self._replace([each.replace(on=date.today()) if i == position else each for i, each in enumerate(self.items)])


def _in_days(days: int, at: time) -> datetime:
    return datetime.combine(date.today() + timedelta(days), at).astimezone()
