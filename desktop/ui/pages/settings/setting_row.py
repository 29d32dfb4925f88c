"""One setting: its title and help, its input, and where its value comes from."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from desktop.domain.settings import Settings
from desktop.runtime.i18n import tr
from desktop.ui.pages.settings.editors import OnChange, editor_for
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import column, holder, icon_button, label, restyle, row


class SettingRow(QWidget):
    def __init__(self, key: str, on_change: OnChange, on_reset: Callable[[], object]) -> None:
        super().__init__()
        field = Settings.model_fields[key]
        title = tr(field.title or key)
        self.editor = editor_for(field, on_change)
        self.source = label(size="small", tone="muted")
        self.reset = icon_button("restore", tr("Reset {title}", title=title), on_reset)
        policy = self.reset.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.reset.setSizePolicy(policy)
        words = holder(column(label(title), label(tr(field.description or ""), "small", "muted"), None, spacing=2))
        value = holder(column(row(self.editor.widget, self.reset, spacing=2), self.source, None, spacing=2))
        both = row(words, value, spacing=GRID * 2)
        both.setStretch(0, 1)
        both.setStretch(1, 1)
        self.setLayout(both)

    def show_source(self, text: str, *, pending: bool, resettable: bool) -> None:
        self.source.setText(text)
        restyle(self.source, "tone", "warning" if pending else "muted")
        self.reset.setVisible(resettable)
