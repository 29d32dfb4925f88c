"""The style, fonts and icon that every window of the app starts with."""

from PySide6.QtGui import QFont, QFontDatabase, QIcon
from PySide6.QtWidgets import QApplication

from desktop.exporters.fonts import window_font_files
from desktop.runtime.paths import resource

_BODY_PIXELS = 13


def dress(app: QApplication) -> None:
    app.setStyle("Fusion")
    app.setWindowIcon(QIcon(str(resource("icons", "app.svg"))))
    # Without a Chinese font of our own, many systems would show boxes. Its quotation marks are full width, so a
    # Latin font comes first.
    loaded = [QFontDatabase.addApplicationFont(str(path)) for path in window_font_files()]
    font = QFont(app.font())
    font.setFamilies([QFontDatabase.applicationFontFamilies(regular)[0] for regular in loaded[::2]])
    font.setPixelSize(_BODY_PIXELS)
    app.setFont(font)
