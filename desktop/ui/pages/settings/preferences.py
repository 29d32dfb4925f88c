"""The Preferences tab. Its form is generated from the settings' declarations."""

from collections import defaultdict
from functools import partial

from PySide6.QtWidgets import QComboBox, QInputDialog, QWidget

from desktop.domain.base import Frozen
from desktop.domain.settings import Settings
from desktop.domain.settings.general import GeneralSettings
from desktop.domain.settings.layers import GLOBAL, GLOBAL_ONLY, Layer
from desktop.domain.settings.models import ModelSettings
from desktop.domain.settings.output import OutputSettings
from desktop.domain.settings.writing import TASK_TITLES, WritingSettings
from desktop.runtime.i18n import mark, tr
from desktop.services.drafts import DraftService
from desktop.services.settings import SettingsService
from desktop.services.tailoring import TailoringService
from desktop.ui.pages.settings.setting_row import SettingRow
from desktop.ui.pages.settings.trial import TrialPanel
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, row
from desktop.ui.widgets.containers import ScrollColumn
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace

_GROUPS: dict[str, type[Frozen]] = {
    mark("This app"): GeneralSettings,
    mark("Writing"): WritingSettings,
    mark("Model parameters"): ModelSettings,
    mark("Exported files"): OutputSettings,
}
_ON_OTHER_TABS = {"prompts", "prompt_copies", "model", "fallback_models", "servers"}


class PreferencesTab(QWidget):
    def __init__(
        self, workspace: Workspace, settings: SettingsService, drafts: DraftService, tailoring: TailoringService
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._settings = settings
        self._layer = GLOBAL
        self._layers = [GLOBAL]
        self._pending: defaultdict[Layer, dict[str, object]] = defaultdict(dict)
        self.rows: dict[str, SettingRow] = {}
        self._headings: dict[QWidget, list[str]] = {}
        self.layer_box = _wide_box(tr("Settings for"))
        self.layer_box.activated.connect(lambda index: self._open(self._layers[index]))
        self.scenario_box = _wide_box(tr("Scenario in use"))
        self.scenario_box.activated.connect(lambda: settings.set("scenario", self.scenario_box.currentData()))
        self.delete_button = button(tr("Delete scenario"), self._delete_scenario, "quiet")
        self.apply_button = button(tr("Apply"), self._apply, "primary")
        self.discard_button = button(tr("Discard"), self._discard)
        self.trial = TrialPanel(workspace, drafts, tailoring, self._try)
        top = row(
            label(tr("Settings for"), wrap=False),
            self.layer_box,
            button(tr("New scenario"), self._ask_for_scenario, "quiet", "plus"),
            self.delete_button,
            None,
            label(tr("Scenario in use"), wrap=False),
            self.scenario_box,
        )
        order = tr(
            "A scenario is a named set of settings for one kind of job. While it is in use, its values come first."
        )
        body = row(
            self._form(), column(self.trial, row(None, self.discard_button, self.apply_button)), spacing=GRID * 3
        )
        body.setStretch(0, 3)
        body.setStretch(1, 2)
        self.setLayout(column(top, label(order, "small", "muted"), body, margin=GRID * 2))
        Refresher(self, workspace, self._refresh, "settings")

    def add_scenario(self, name: str) -> None:
        layer = Layer("scenario", " ".join(name.split()))
        self._settings.update({}, layer=layer)
        self._open(layer)

    def _form(self) -> ScrollColumn:
        form = ScrollColumn(margin=GRID)
        form.body.setSpacing(GRID * 3 // 2)
        for title, group in _GROUPS.items():
            heading = label(tr(title), "heading")
            form.body.addWidget(heading)
            self._headings[heading] = [key for key in group.model_fields if key not in _ON_OTHER_TABS]
            for key in self._headings[heading]:
                self.rows[key] = SettingRow(key, partial(self._edit, key), partial(self._reset, key))
                form.body.addWidget(self.rows[key])
        return form

    def _open(self, layer: Layer) -> None:
        self._layer = layer
        self.trial.clear()
        self._refresh()

    def _refresh(self) -> None:
        self._fill_boxes()
        values = self._settings.seen_from(self._layer).settings
        for key, setting in self.rows.items():
            setting.setVisible(self._layer == GLOBAL or key not in GLOBAL_ONLY)
            setting.editor.show(self._pending[self._layer].get(key, getattr(values, key)))
        for heading, keys in self._headings.items():
            heading.setVisible(not all(self.rows[key].isHidden() for key in keys))
        self._show_sources()

    def _fill_boxes(self) -> None:
        scenarios = self._settings.scenarios()
        self._layers = [GLOBAL, *(Layer("task", t) for t in TASK_TITLES), *(Layer("scenario", s) for s in scenarios)]
        self._layer = self._layer if self._layer in self._layers else GLOBAL
        self.layer_box.clear()
        self.layer_box.addItems([layer.title for layer in self._layers])
        self.layer_box.setCurrentIndex(self._layers.index(self._layer))
        self.delete_button.setVisible(self._layer.kind == "scenario")
        self.scenario_box.clear()
        for name in ("", *scenarios):
            self.scenario_box.addItem(name or tr("Chosen by the posting"), name)
        self.scenario_box.setCurrentIndex(self.scenario_box.findData(self._settings.get("scenario")))

    def _show_sources(self) -> None:
        pending = self._pending[self._layer]
        sources, in_force = self._settings.seen_from(self._layer).sources, self._settings.resolve().sources
        for key, setting in self.rows.items():
            text = sources[key].title
            if key in pending:
                text = tr("Changed, not applied yet")
            elif in_force[key].kind == "scenario" and self._layer.kind != "scenario":
                text = tr("{source}, but the scenario “{name}” has its own", source=text, name=in_force[key].name)
            setting.show_source(text, pending=key in pending, resettable=key in pending or sources[key] == self._layer)
        self.apply_button.setEnabled(bool(pending))
        self.discard_button.setEnabled(bool(pending))

    def _edit(self, key: str, value: object) -> None:
        self._pending[self._layer][key] = value
        self._show_sources()

    def _reset(self, key: str) -> None:
        layer = self._layer
        if self._pending[layer].pop(key, None) is None:
            old = getattr(self._settings.seen_from(layer).settings, key)
            self._settings.reset(key, layer=layer)
            self._workspace.notify(
                tr("{title} was reset.", title=tr(Settings.model_fields[key].title or key)),
                (tr("Undo"), lambda: self._settings.set(key, old, layer=layer)),
            )
        self._refresh()

    def _try(self) -> None:
        now = self._settings.seen_from(self._layer).settings
        template = "summary" if self._layer == Layer("task", "summary") else "rewrite"
        self.trial.compare(now, self._settings.trial(self._pending[self._layer], self._layer), template)

    def _apply(self) -> None:
        self._settings.update(self._pending[self._layer], layer=self._layer)
        self._workspace.notify(tr("Settings applied."))
        self._discard()

    def _discard(self) -> None:
        self._pending[self._layer].clear()
        self._open(self._layer)

    def _ask_for_scenario(self) -> None:
        name, given = QInputDialog.getText(self, tr("New scenario"), tr("Its name, such as “Management roles”:"))
        if given:
            self.add_scenario(name)

    def _delete_scenario(self) -> None:
        name = self._layer.name
        restore = self._settings.remove_scenario(name)
        self._workspace.notify(tr("The scenario “{name}” was deleted.", name=name), (tr("Undo"), restore))
        self._open(GLOBAL)


def _wide_box(name: str) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(18)
    return box
