"""The Strategy tab: role types, and the industries and companies to favour or avoid."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QFormLayout, QWidget

from desktop.domain.base import Frozen
from desktop.domain.settings import Settings
from desktop.domain.settings.strategy import Employer, RoleType
from desktop.exporters.template import templates
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import interface_language, tr
from desktop.services.settings import SettingsService
from desktop.ui.pages.settings.editors import Editor, editor_for
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, row, set_tooltip
from desktop.ui.widgets.containers import Card, ScrollColumn
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace

Record = dict[str, object]


class StrategyTab(QWidget):
    def __init__(self, workspace: Workspace, settings: SettingsService) -> None:
        super().__init__()
        self.roles = RecordList(workspace, settings, "role_types", RoleType, tr("Add a role type"))
        self.employers = RecordList(workspace, settings, "employers", Employer, tr("Add an industry or company"))
        self.setLayout(row(self.roles, self.employers, spacing=GRID * 3, margin=GRID * 2))


class RecordList(QWidget):
    """A setting that is a list of records, each in a card. It is saved as it is typed."""

    def __init__(
        self, workspace: Workspace, settings: SettingsService, key: str, kind: type[Frozen], add_text: str
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._settings = settings
        self._key = key
        self._kind = kind
        self._records: list[Record] = []
        self._shown: object = None
        self.editors: list[dict[str, Editor]] = []
        self.add_button = button(add_text, self._add, icon_name="plus")
        self.problem = label(tone="bad")
        self._cards = ScrollColumn(margin=0)
        field = Settings.model_fields[key]
        heading = row(label(tr(field.title or ""), "heading", wrap=False), None, self.add_button)
        self.setLayout(column(heading, label(tr(field.description or ""), tone="muted"), self.problem, self._cards))
        self.problem.hide()
        Refresher(self, workspace, self._refresh, "settings")

    def remove(self, position: int) -> None:
        before = self._settings.get(self._key)
        name = self._records.pop(position)["name"]
        self._save()
        self._draw()
        if name:
            undo = (tr("Undo"), lambda: self._settings.set(self._key, before))
            self._workspace.notify(tr("“{name}” was removed.", name=name), undo)

    def _state(self) -> object:
        return self._settings.get(self._key), self._settings.scenarios()

    def _refresh(self) -> None:
        if self._state() != self._shown:
            self._shown = self._state()
            self._records = [dict(record) for record in self._settings.get(self._key)]
            self._draw()

    def _draw(self) -> None:
        self._cards.clear()
        self.editors.clear()
        for position, record in enumerate(self._records):
            remove = button(tr("Remove"), partial(self.remove, position), "quiet")
            self._cards.body.addWidget(Card(self._form(record), row(None, remove)))

    def _form(self, record: Record) -> QFormLayout:
        form, editors, options = QFormLayout(), {}, self._options()
        for name, field in self._kind.model_fields.items():
            editors[name] = editor = editor_for(field, partial(self._edit, record, name), options.get(name))
            editor.show(record[name])
            set_tooltip(editor.widget, tr(field.description or ""))
            form.addRow(label(tr(field.title or ""), wrap=False), editor.widget)
        self.editors.append(editors)
        return form

    def _options(self) -> dict[str, Mapping[str, str]]:
        chinese = interface_language() == "zh"
        designs = {name: template.title["zh" if chinese else "en"] for name, template in templates().items()}
        scenarios = {name: name for name in self._settings.scenarios()}
        return {"scenario": {"": tr("None"), **scenarios}, "template": {"": tr("None"), **designs}}

    def _add(self) -> None:
        fields = self._kind.model_fields
        self._records.insert(0, {name: "" if field.is_required() else field.default for name, field in fields.items()})
        self._draw()
        self.editors[0]["name"].widget.setFocus()

    def _edit(self, record: Record, name: str, value: object) -> None:
        record[name] = value
        self._save()

    def _save(self) -> None:
        named = [record for record in self._records if str(record["name"]).strip()]
        problem = "" if len(named) == len(self._records) else tr("An entry is saved once it has a name.")
        try:
            self._settings.set(self._key, named)
        except UserError as error:
            problem = str(error)
        self._shown = self._state()
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
