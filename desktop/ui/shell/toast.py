"""Shows a notice above the page. An error stays until it is dismissed or another draft opens."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QLabel, QWidget

from desktop.runtime.i18n import tr
from desktop.ui.theme import GRID, icon
from desktop.ui.widgets.basics import button, icon_button, label, restyle, row, without_mnemonic
from desktop.ui.widgets.containers import Card
from desktop.ui.workspace import Notice

_ICONS = {"accent": "information-outline", "warning": "alert-outline", "bad": "alert-circle-outline"}
_SHOWN_MS = {"accent": 8000, "warning": 20000}
_WIDTH = 520
_ABOVE_FOOTERS = GRID * 7  # which hold buttons


class Toast(Card):
    def __init__(self, parent: QWidget) -> None:
        super().__init__()
        self.setObjectName("toast")
        self.setParent(parent)
        self._over = parent
        self._notice = Notice("")
        self._picture = QLabel()
        self.message = label()
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.action_button = button("", self._act, "quiet")
        line = row(self._picture, self.message, self.action_button, icon_button("close", tr("Dismiss"), self.hide))
        line.setStretch(1, 1)
        self.body.addLayout(line)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        parent.installEventFilter(self)
        self.hide()

    def show_notice(self, notice: Notice) -> None:
        self._notice = notice
        restyle(self, "tone", notice.tone)
        self._picture.setPixmap(icon(_ICONS[notice.tone], notice.tone).pixmap(20))
        self.message.setText(notice.text)
        self.action_button.setText(without_mnemonic(notice.action[0]) if notice.action else "")
        self.action_button.setVisible(notice.action is not None)
        self._timer.stop()
        if notice.tone in _SHOWN_MS:
            self._timer.start(_SHOWN_MS[notice.tone])
        self.show()
        self.raise_()
        self._place()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, notice.text))

    def drop_error(self) -> None:
        if self._notice.tone == "bad":
            self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        self.body.activate()
        height = self.body.totalHeightForWidth(_WIDTH)
        self.setGeometry(
            (self._over.width() - _WIDTH) // 2, self._over.height() - height - _ABOVE_FOOTERS, _WIDTH, height
        )

    def _act(self) -> None:
        self.hide()
        if self._notice.action:
            self._notice.action[1]()
