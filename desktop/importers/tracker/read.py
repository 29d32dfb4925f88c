"""From a sheet's records to applications. What cannot be placed goes into the notes, so nothing is lost."""

import re
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from desktop.domain.application import REMINDER_MINUTES, STATUS_NAMES, Application, Appointment, Move, Person, Status
from desktop.importers.tracker.days import DateOrder, lacks_year, read_day, settle_order
from desktop.importers.tracker.sheet import Cell, Record, read_records
from desktop.importers.tracker.words import is_known_status, status_named
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import mark, tr
from desktop.text.normalize import fold

_TEXT_COLUMNS = ("company", "role", "location", "salary", "link", "posting_text", "channel", "rejection_reason")
_DATE_COLUMNS = (*STATUS_NAMES, "reminder")
_OWN_COLUMNS = (*_TEXT_COLUMNS, *_DATE_COLUMNS, "status", "history", "notes", "contacts", "email", "phone")
_MOVE = re.compile(rf"({'|'.join(STATUS_NAMES)})(?: (\d{{4}}-\d\d-\d\d))?")
_TICKS = {"yes", "y", "x", "true", "✓", "✔", "是"}
_BLANKS = {"-", "–", "—", "/", "n/a", "na", "none", "null", "no", "n", "false", "无", "否"}
_LONG_AGO = timedelta(days=730)
_REMINDER_TIME = time(9)

Statuses = dict[str, Status | None]


class Tracker(NamedTuple):
    applications: list[Application]
    warnings: list[str]
    guesses: Statuses  # each status in unknown words, and how it was read


def read_tracker(data: bytes, today: date, order: DateOrder | None = None, chosen: Statuses | None = None) -> Tracker:
    """`chosen` says how to read statuses in unknown words. With None for one, a row's dates decide."""
    records = read_records(data)
    dates = [(record.row, cell.text) for record in records for cell in record.cells if cell.column in _DATE_COLUMNS]
    order = order or settle_order(dates, today)
    statuses, guesses = _read_statuses(records, chosen or {})
    tracker = Tracker([], [_guess_notice(text, status) for text, status in guesses.items() if status], guesses)
    for record in records:
        if record.overflows:
            warning = tr("Row {row} has more cells than headings, so some may be in the wrong field.", row=record.row)
            tracker.warnings.append(warning)
        if any(cell.column in ("company", "role") for cell in record.cells) and not _is_footer(record):
            tracker.applications.append(_Row(record, order, today, tracker.warnings).application(statuses))
        else:
            tracker.warnings.append(tr("Row {row} names no company or role, and was left out.", row=record.row))
    if not tracker.applications:
        raise UserError(tr("The file has headings but no applications under them."))
    if yearless := next((text for _, text in dates if lacks_year(text, order)), None):
        taken = read_day(yearless, order, today)
        tracker.warnings.append(tr("Some dates have no year: “{value}” was read as {day}.", value=yearless, day=taken))
    return tracker


def _read_statuses(records: list[Record], chosen: Statuses) -> tuple[Statuses, Statuses]:
    """All of the sheet's, and those of them that are guesses."""
    cells = dict.fromkeys(cell.text for record in records for cell in record.cells if cell.column == "status")
    choices = {fold(text): status for text, status in chosen.items()}
    statuses = {text: choices.get(fold(text), status_named(text)) for text in cells}
    return statuses, {text: statuses[text] for text in cells if fold(text) not in choices and not is_known_status(text)}


def _guess_notice(text: str, status: Status) -> str:
    return tr("The status “{value}” was read as {status}.", value=text, status=tr(STATUS_NAMES[status]))


def _is_footer(record: Record) -> bool:
    first, *rest = (cell.text for cell in record.cells)
    is_total = re.fullmatch(r"(?:grand )?totals?\W*\d*|[合总]计\W*\d*", first, re.IGNORECASE)
    return bool(is_total) and not any(character.isalpha() for text in rest for character in text)


class _Row:
    def __init__(self, record: Record, order: DateOrder, today: date, warnings: list[str]) -> None:
        self._number, self._order, self._today, self._warnings = record.row, order, today, warnings
        self._cells: dict[str, Cell] = {}
        self._spare: list[Cell] = []
        for cell in record.cells:
            is_link = cell.column == "posting_text" and re.fullmatch(r"https?://\S+", cell.text)
            column = "link" if is_link else cell.column
            if column in _OWN_COLUMNS and column not in self._cells:
                self._cells[column] = cell
            else:
                self._spare.append(cell)

    def application(self, statuses: Statuses) -> Application:
        history, appointments = self._history(statuses), self._reminders()
        spare = (f"{cell.heading}: {cell.text}" if cell.heading else cell.text for cell in self._spare)
        return Application.model_validate(
            {
                **{column: self._text(column) for column in _TEXT_COLUMNS},
                "history": history,
                "appointments": appointments,
                "contacts": self._contacts(),
                "notes": "\n".join(filter(None, (self._text("notes"), *spare))),
            }
        )

    def _text(self, column: str) -> str:
        return self._cells[column].text if column in self._cells else ""

    def _history(self, statuses: Statuses) -> list[Move]:
        """The Status and date columns win over the history, since those are what a person edits in the sheet."""
        moves = self._written_history()
        for status in STATUS_NAMES:
            day = self._day(status)
            position = next((index for index, move in enumerate(moves) if move.status == status), None)
            if position is not None and day:
                moves[position] = Move(status=status, on=day)
            elif position is None and (day or self._text(status).casefold() in _TICKS):
                moves.append(Move(status=status, on=day))
        current = self._status(statuses) or (moves[-1].status if moves else "saved")
        if not moves or moves[-1].status != current:
            moves.append(Move(status=current))
        return moves

    def _written_history(self) -> list[Move]:
        found = [_MOVE.fullmatch(part.strip().lower()) for part in self._text("history").split(";")]
        if "history" in self._cells and not all(found):
            self._spare.append(self._cells["history"])
            return []
        return [
            Move.model_validate({"status": each[1], "on": read_day(each[2] or "", self._order, self._today)})
            for each in found
            if each
        ]

    def _status(self, statuses: Statuses) -> Status | None:
        cell = self._cells.get("status")
        if cell is None:
            return None
        status = statuses[cell.text]
        if status is None:
            self._keep_as_note(cell, mark("Row {row}: the status “{value}” is not known, and went into the notes."))
        elif cell.text.casefold() not in (status, tr(STATUS_NAMES[status]).casefold()):
            self._spare.append(cell)
        return status

    def _day(self, column: str) -> date | None:
        cell = self._cells.get(column)
        if cell is None or cell.text.casefold() in _TICKS | _BLANKS:
            return None
        day = read_day(cell.text, self._order, self._today)
        if day is None:
            self._keep_as_note(cell, mark("Row {row}: “{value}” is not a date, and went into the notes."))
        elif self._today - day > _LONG_AGO and str(day.year) not in cell.text:
            # 26/3/4 may have its year first.
            warning = tr(
                "Row {row}: “{value}” was read as {day}. Check it.", row=self._number, value=cell.text, day=day
            )
            self._warnings.append(warning)
        return day

    def _reminders(self) -> list[Appointment]:
        days = {"": self._day("reminder")}
        for column in ("assessment", "interview"):
            # Its hour may be missing or in another time zone, so the reminder quotes the cell.
            if (day := read_day(self._text(column), self._order, self._today)) and day >= self._today:
                days[f"{self._cells[column].heading}: {self._text(column)}"] = day
        return [
            Appointment(
                kind="reminder",
                at=datetime.combine(day, _REMINDER_TIME).astimezone(),
                minutes=REMINDER_MINUTES,
                note=note,
            )
            for note, day in days.items()
            if day
        ]

    def _contacts(self) -> list[Person]:
        lines = (map(str.strip, line.split("|", 3)) for line in self._text("contacts").splitlines() if line.strip())
        people = [Person(**dict(zip(Person.model_fields, parts, strict=False))) for parts in lines]
        if reach := {column: self._text(column) for column in ("email", "phone") if column in self._cells}:
            people[:1] = [(people[0] if people else Person()).replace(**reach)]
        return people

    def _keep_as_note(self, cell: Cell, warning: str) -> None:
        self._spare.append(cell)
        self._warnings.append(tr(warning, row=self._number, value=cell.text))
