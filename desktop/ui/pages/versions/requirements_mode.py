"""The comparison as a grid: a posting's requirements against the versions."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTextBrowser

from desktop.domain.match import STATUS_NAMES, MatchReport, RequirementMatch, Status
from desktop.runtime.i18n import tr
from desktop.ui.pages.versions.text_mode import note_html, table_html
from desktop.ui.theme import tokens

_SIGNS: dict[Status, str] = {"shown": "●", "implied": "◐", "listed": "○", "missing": "×"}


class RequirementsMode(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Requirements"))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(0)

    def show_reports(self, reports: Sequence[MatchReport], changes_only: bool) -> None:
        """One report for each version, all against one posting. Rows in which the versions differ come first."""
        columns = [{match.requirement: match for match in report.requirements} for report in reports]
        rows = [[column.get(key) for column in columns] for key in (columns[0] if columns else ())]
        differing = [row for row in rows if len({match and match.status for match in row}) > 1]
        shown = differing + ([] if changes_only else [row for row in rows if row not in differing])
        lines = [([f"<b>{escape(row[0].label)}</b>", *map(_cell, row)], False) for row in shown if row[0]]
        empty = tr("These versions meet the same requirements.") if rows else tr("Add a posting to compare against.")
        self.setHtml(table_html(lines, empty))


def _cell(match: RequirementMatch | None) -> str:
    if match is None:
        return ""
    colours = tokens()
    colour = {"listed": colours.warning, "missing": colours.bad}.get(match.status, colours.good)
    status = f'<span style="color:{colour}">{_SIGNS[match.status]} {escape(tr(STATUS_NAMES[match.status]))}</span>'
    return status + "".join(note_html(escape(evidence.text)) for evidence in match.evidence[:1])
