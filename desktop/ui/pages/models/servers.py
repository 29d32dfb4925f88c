"""The list of servers, and the form that adds or changes one."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from desktop.domain.settings.models import EXTRA_FIELDS_EXAMPLE, Server, is_this_computer, keeps_text_here
from desktop.llm.catalogue import known_servers
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.services.models import ModelService
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, clear, column, icon_button, label, row
from desktop.ui.widgets.containers import Card, reveal
from desktop.ui.workspace import Workspace


class Servers(QWidget):
    def __init__(self, workspace: Workspace, models: ModelService) -> None:
        super().__init__()
        self._workspace = workspace
        self._models = models
        self._list = column()
        self.form = ServerForm(workspace, models)
        self.add = button(tr("Add a server…"), lambda: self.form.edit(None), "quiet", "plus")
        advice = label(tr("Optional. A server gets text only once you choose it as a model."), tone="muted")
        self.setLayout(column(label(tr("Servers"), "heading"), advice, self._list, self.form, row(self.add, None)))
        self.form.hide()

    def refresh(self) -> None:
        clear(self._list)
        for server in self._models.servers():
            self._list.addWidget(self._card(server))

    def _card(self, server: Server) -> Card:
        about = column(
            label(server.name, "heading"),
            label(f"{server.model}  ·  {server.url}", "small", "muted"),
            label(_notice(server.url, server.model), "small", "muted" if server.on_this_computer else "warning"),
            spacing=2,
        )
        in_use = self._models.main_choice() == server.choice
        line = row(
            about,
            label(tr("In use"), tone="muted", wrap=False)
            if in_use
            else button(tr("Use"), partial(self._models.choose, server.choice)),
            button(tr("Test"), partial(self._test, server)),
            icon_button("pencil-outline", tr("Edit {name}", name=server.name), partial(self.form.edit, server)),
            icon_button("delete-outline", tr("Remove {name}", name=server.name), partial(self._remove, server)),
        )
        line.setStretch(0, 1)
        return Card(line)

    def _test(self, server: Server) -> None:
        self._workspace.run(
            self,
            tr("Greeting {name}", name=server.name),
            lambda cancel, _: self._models.try_server(server, cancel),
            lambda _: self._workspace.notify(tr("{name} answers.", name=server.name)),
        )

    def _remove(self, server: Server) -> None:
        # Off the main thread, as the keyring may stop to ask for its password.
        self._workspace.run(
            self,
            "",
            lambda *_: self._models.remove_server(server),
            lambda _: self._workspace.notify(
                tr("{name} and its key were removed.", name=server.name),
                (tr("Add again"), partial(self.form.edit, server)),
            ),
        )


class ServerForm(Card):
    def __init__(self, workspace: Workspace, models: ModelService) -> None:
        super().__init__()
        self._workspace = workspace
        self._models = models
        self.name = QComboBox(editable=True)
        self.name.addItems(list(known_servers()))
        self.url = QLineEdit(placeholderText="https://host/v1")
        self.model = QLineEdit(placeholderText=tr("As the server names it"))
        self.key = QLineEdit(echoMode=QLineEdit.EchoMode.Password)
        self.extra_fields = QLineEdit(placeholderText=tr("Optional, such as {example}", example=EXTRA_FIELDS_EXAMPLE))
        self.notice = label(tone="warning")
        self.problem = label(tone="bad")
        self.save = button(tr("Save"), self._save, "primary")
        fields = QFormLayout(horizontalSpacing=GRID * 2, verticalSpacing=GRID)
        fields.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        titles = (tr("Name"), tr("Address"), tr("Model"), tr("Key"), tr("Extra fields"))
        for title, field in zip(titles, (self.name, self.url, self.model, self.key, self.extra_fields), strict=True):
            field.setAccessibleName(title)
            fields.addRow(label(title, wrap=False), field)
        self.body.addLayout(
            column(fields, self.notice, self.problem, row(None, button(tr("Cancel"), self._close), self.save))
        )
        self.name.textActivated.connect(lambda name: self.url.setText(known_servers().get(name, self.url.text())))
        for field in (self.url, self.model):
            field.textChanged.connect(lambda: self.notice.setText(_notice(self.url.text().strip(), self.model.text())))

    def edit(self, server: Server | None) -> None:
        self.name.setCurrentIndex(-1)
        self.name.setEditText(server.name if server else "")
        self.name.setEnabled(server is None)
        self.url.setText(server.url if server else "")
        self.model.setText(server.model if server else "")
        self.extra_fields.setText(server.extra_fields if server else "")
        self.key.clear()
        self.key.setPlaceholderText(tr("Kept in the system keyring. Leave empty to keep it, or if none is needed."))
        self.problem.hide()
        self.show()
        reveal(self)
        (self.url if server else self.name).setFocus()

    def _save(self) -> None:
        name = self.name.currentText()
        typed = [field.text() for field in (self.url, self.model, self.key, self.extra_fields)]
        if self.name.isEnabled() and any(server.name == name.strip() for server in self._models.servers()):
            self._refuse(UserError(tr("There is a server of this name already. Choose another name.")))
            return
        self._workspace.run(
            self, "", lambda *_: self._models.save_server(name, *typed), lambda _: self._close(), self._refuse
        )

    def _refuse(self, error: BaseException) -> None:
        if isinstance(error, UserError):
            self.problem.setText(str(error))
            self.problem.show()
        else:
            self._workspace.fail(error)

    def _close(self) -> None:
        self.key.clear()
        self.hide()


def _notice(url: str, model: str) -> str:
    if not url:
        return ""
    if keeps_text_here(url, model):
        return tr("This address is on this computer.")
    if url.lower().startswith("http:") and not is_this_computer(url):
        return tr("Passages of your resume will leave this computer, unencrypted. Your contact details are withheld.")
    return tr("Passages of your resume will leave this computer. Your contact details are withheld.")
