"""The Prompts tab: the templates that a model is given, and the user's own copies of them."""

from itertools import count
from typing import NamedTuple

from PySide6.QtWidgets import QListWidget, QPlainTextEdit, QWidget

from desktop.agent.prompts import check_prompt, default_prompts
from desktop.domain.settings.layers import GLOBAL
from desktop.domain.settings.writing import PromptCopy
from desktop.runtime.i18n import mark, tr
from desktop.services.drafts import DraftService
from desktop.services.settings import SettingsService
from desktop.services.tailoring import TailoringService
from desktop.ui.pages.settings.trial import TrialPanel
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, row
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace

_TITLES = {
    "rewrite": mark("Rewrite a bullet"),
    "shorten": mark("Shorten a bullet"),
    "expand": mark("Add a fact to a bullet"),
    "summary": mark("Write the summary"),
    "translate": mark("Translate"),
    "condense": mark("Shorten a bullet on request"),
    "wish": mark("Write the summary to a wish"),
    "route": mark("Understand a request"),
    "interview": mark("Interview practice"),
    "letter": mark("Cover letters"),
    "answer": mark("Turn an answer into a bullet"),
    "term": mark("Work a term into a bullet"),
}
_LANGUAGES = {"en": mark("English"), "zh": mark("Chinese")}


class _Entry(NamedTuple):
    template: str
    copy_name: str = ""  # empty for the template itself


class PromptsTab(QWidget):
    def __init__(
        self, workspace: Workspace, settings: SettingsService, drafts: DraftService, tailoring: TailoringService
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._settings = settings
        self._defaults = default_prompts()
        self._entry = _Entry("rewrite-en")
        self._texts: dict[_Entry, str] = {}
        self._unsaved: dict[_Entry, str] = {}
        self.library = QListWidget()
        self.library.setAccessibleName(tr("Prompt library"))
        self.library.currentRowChanged.connect(lambda position: self.open(*list(self._texts)[position]))
        self.text = QPlainTextEdit()
        self.text.setAccessibleName(tr("Prompt template"))
        self.text.setTabChangesFocus(True)
        self.text.textChanged.connect(self._note_typing)
        self.state = label(size="small", tone="muted")
        self.copy_button = button(tr("Copy"), self._copy)
        self.reset_button = button(tr("Reset"), self._reset)
        self.delete_button = button(tr("Delete"), self._delete_copy)
        self.use_button = button(tr("Use this copy"), self._use_copy)
        self.save_button = button(tr("Save"), self._save, "primary")
        self.trial = TrialPanel(workspace, drafts, tailoring, self._try)
        advice = tr(
            "An instruction, then examples as “Input:” and “Output:” lines. {style} stands for your style and detail. "
            "Whatever a template says, every suggestion is still checked against your facts."
        )
        actions = row(self.copy_button, self.reset_button, self.delete_button, None, self.use_button, self.save_button)
        middle = column(label(advice, "small", "muted"), self.text, self.state, actions)
        layout = row(self.library, middle, self.trial, spacing=GRID * 2, margin=GRID * 2)
        for position, share in enumerate((3, 5, 4)):
            layout.setStretch(position, share)
        self.setLayout(layout)
        Refresher(self, workspace, self._refresh, "settings")

    def open(self, template: str, copy_name: str = "") -> None:
        self._entry = _Entry(template, copy_name)
        self.trial.clear()
        self._refresh()

    def _refresh(self) -> None:
        own, copies = self._settings.seen_from(GLOBAL).settings.prompts, self._copies()
        self._texts = {}
        for name, default in self._defaults.items():
            self._texts[_Entry(name)] = own.get(name, default)
            self._texts |= {_Entry(name, copy.name): copy.text for copy in copies if copy.template == name}
        self._entry = self._entry if self._entry in self._texts else _Entry(self._entry.template)
        titles = [f"    {entry.copy_name}" if entry.copy_name else _title(entry.template) for entry in self._texts]
        self.library.blockSignals(True)
        if titles != [self.library.item(position).text() for position in range(self.library.count())]:
            self.library.clear()
            self.library.addItems(titles)
        self.library.setCurrentRow(list(self._texts).index(self._entry))
        self.library.blockSignals(False)
        if (text := self._unsaved.get(self._entry, self._texts[self._entry])) != self.text.toPlainText():
            self.text.setPlainText(text)
        self._note_typing()

    def _note_typing(self) -> None:
        entry, text = self._entry, self.text.toPlainText()
        self._unsaved.pop(entry, None)
        in_use, is_default = text == self._texts[_Entry(entry.template)], text == self._defaults[entry.template]
        if text != self._texts[entry]:
            self._unsaved[entry] = text
            self.state.setText(tr("Changed, not saved yet"))
        elif entry.copy_name:
            self.state.setText(tr("This copy is in use.") if in_use else tr("A copy. It is not in use."))
        else:
            self.state.setText(tr("In use, as it came with the app.") if is_default else tr("In use, changed by you."))
        self.save_button.setEnabled(entry in self._unsaved)
        self.reset_button.setVisible(not entry.copy_name)
        self.reset_button.setEnabled(not is_default)
        self.delete_button.setVisible(bool(entry.copy_name))
        self.use_button.setVisible(bool(entry.copy_name))
        self.use_button.setEnabled(not in_use)

    def _checked_text(self) -> str:
        check_prompt(self._entry.template, self.text.toPlainText())
        return self.text.toPlainText()

    def _copies(self) -> tuple[PromptCopy, ...]:
        return self._settings.current().prompt_copies

    def _is_open(self, copy: PromptCopy) -> bool:
        return (copy.template, copy.name) == self._entry

    def _save(self) -> None:
        text = self._checked_text()
        if self._entry.copy_name:
            self._settings.set(
                "prompt_copies", [c.replace(text=text) if self._is_open(c) else c for c in self._copies()]
            )
        else:
            self._settings.set_prompt(self._entry.template, text)
        self._refresh()

    def _copy(self) -> None:
        template = self._entry.template
        names = (tr("Copy {number}", number=number) for number in count(1))
        name = next(name for name in names if _Entry(template, name) not in self._texts)
        copy = PromptCopy(name=name, template=template, text=self.text.toPlainText())
        self._settings.set("prompt_copies", [*self._copies(), copy])
        self._unsaved.pop(self._entry, None)
        self.open(template, name)

    def _use_copy(self) -> None:
        self._save()
        self._put_in_use(self.text.toPlainText(), tr("The copy is now in use."))

    def _reset(self) -> None:
        self._unsaved.pop(self._entry, None)
        self._put_in_use(None, tr("The template is as it came with the app."))

    def _put_in_use(self, text: str | None, message: str) -> None:
        template = self._entry.template
        old = self._settings.seen_from(GLOBAL).settings.prompts.get(template)
        self._settings.set_prompt(template, text)
        self._workspace.notify(message, (tr("Undo"), lambda: self._settings.set_prompt(template, old)))
        self._refresh()

    def _delete_copy(self) -> None:
        copies = self._copies()
        self._unsaved.pop(self._entry, None)
        self._settings.set("prompt_copies", [copy for copy in copies if not self._is_open(copy)])
        undo = (tr("Undo"), lambda: self._settings.set("prompt_copies", copies))
        self._workspace.notify(tr("The copy was deleted."), undo)
        self._refresh()

    def _try(self) -> None:
        template, now = self._entry.template, self._settings.current("rewrite")
        changed = now.replace(prompts={**now.prompts, template: self._checked_text()})
        is_in_use = self.text.toPlainText() == now.prompts.get(template, self._defaults[template])
        self.trial.compare(now, now if is_in_use else changed, template, "zh" if template.endswith("-zh") else "en")


def _title(template: str) -> str:
    task, _, language = template.rpartition("-")
    if task not in _TITLES or language not in _LANGUAGES:
        return template
    return tr("{task} ({language})", task=tr(_TITLES[task]), language=tr(_LANGUAGES[language]))
