import pytest
from PySide6.QtWidgets import QComboBox

from desktop.ui.theme import apply_theme


@pytest.fixture(params=["light", "dark"])
def themed(request, qapp):
    apply_theme(qapp, request.param)
    yield
    apply_theme(qapp, "light")


def test_the_highlighted_item_of_a_drop_down_can_be_read(qtbot, themed):
    box = QComboBox()
    qtbot.addWidget(box)
    box.addItems(["Nurse", "Accountant"])
    box.show()
    box.showPopup()
    view = box.view()
    item = view.viewport().grab(view.visualRect(view.currentIndex()).adjusted(3, 3, -3, -3)).toImage()
    box.hidePopup()
    lightness = [item.pixelColor(x, y).lightness() for x in range(item.width()) for y in range(item.height())]
    assert max(lightness) - min(lightness) > 120
