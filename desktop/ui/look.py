"""The style, fonts and icon that every window of the app starts with."""

from PySide6.QtGui import QFont, QFontDatabase, QIcon
from PySide6.QtWidgets import QApplication

from desktop.exporters.fonts import cjk_font_files
from desktop.runtime.paths import resource

_BODY_PIXELS = 13


def dress(app: QApplication) -> None:
    app.setStyle("Fusion")
    app.setWindowIcon(QIcon(str(resource("icons", "app.svg"))))
    # Without a Chinese font of our own, many systems would show boxes.
    loaded = [QFontDatabase.addApplicationFont(str(path)) for path in cjk_font_files()]
    font = QFont(app.font())
    font.setFamilies([font.family(), *QFontDatabase.applicationFontFamilies(loaded[0])])
    font.setPixelSize(_BODY_PIXELS)
    app.setFont(font)
