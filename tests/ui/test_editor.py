import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from desktop.domain.edit import SetField
from desktop.domain.resume import Entry
from desktop.ui.pages.tailor.editor.fields import entry_fields
from tests.support.tailoring import HELPED, IRRELEVANT, STRONG, WEAK, draft_for, id_of
from tests.support.window import WAIT, field_of, page, panel, press


@pytest.fixture
def draft(services, window):
    made = draft_for(services, posting=None)
    window.workspace.open_draft(made.id)
    window.workspace.go("tailor")
    return made


@pytest.fixture
def job(services, draft):
    """The first job, as it is stored now."""
    return lambda: next(services.drafts.get(draft.id).resume.entries("work"))


def texts(entry):
    return [bullet.text for bullet in entry.bullets]


def test_typing_is_stored_at_once_and_undone_as_one_step(qtbot, window, draft, job):
    field = field_of(window, id_of(draft, STRONG))
    qtbot.keyClicks(field, " & <b>SQL")
    assert texts(job())[3] == f"{STRONG} & <b>SQL"
    press(qtbot, "Ctrl+Z")
    qtbot.waitUntil(lambda: field.text() == STRONG)
    assert texts(job())[3] == STRONG
    press(qtbot, "Ctrl+Y")
    qtbot.waitUntil(lambda: field.text().endswith("<b>SQL"))


def test_a_space_that_was_just_typed_stays(qtbot, window, draft):
    field = field_of(window, id_of(draft, STRONG))
    qtbot.keyClicks(field, "! ")
    qtbot.wait(50)
    assert field.text() == f"{STRONG}! "


def test_enter_adds_a_bullet_and_backspace_removes_an_empty_one(qtbot, window, draft, job):
    first = field_of(window, id_of(draft, IRRELEVANT))
    qtbot.keyClick(first, Qt.Key_Return)
    qtbot.keyClicks(QApplication.focusWidget(), "X")
    assert texts(job())[:3] == [IRRELEVANT, "X", WEAK]
    press(qtbot, "Backspace")
    press(qtbot, "Backspace")
    assert texts(job())[:2] == [IRRELEVANT, WEAK]
    assert QApplication.focusWidget() is first


def test_move_hide_and_remove_by_keyboard(qtbot, window, draft, job):
    field = field_of(window, id_of(draft, WEAK))
    for keys in ("Alt+Up", "Alt+Up", "Ctrl+Shift+H"):
        press(qtbot, keys)
        qtbot.wait(20)
    assert (job().bullets[0].text, job().bullets[0].hidden) == (WEAK, True)
    assert field.hasFocus()
    press(qtbot, "Ctrl+Shift+D")
    assert texts(job()) == [IRRELEVANT, HELPED, STRONG]
    window.toast.action_button.click()
    assert texts(job())[0] == WEAK


def test_one_date_typed_for_a_certificate_is_no_expiry():
    dates = next(field for field in entry_fields(Entry(), "certificates", "en") if field.title == "Dates")
    assert (dates.parse("May 2024")["start"], dates.parse("May 2024")["end"]) == ("2024-05", "")


def test_dates_are_typed_in_one_field(qtbot, window, draft, job):
    dates = field_of(window, job().id).parent().layout().itemAt(0).inputs["Dates"]
    assert dates.text() == "Jan 2020 – Present"
    dates.selectAll()
    qtbot.keyClicks(dates, "3/2019 to june 2021")
    qtbot.wait(20)
    assert (job().start, job().end, job().current) == ("2019-03", "2021-06", False)
    assert dates.text() == "3/2019 to june 2021"


def test_a_change_elsewhere_leaves_half_typed_chinese_alone(qtbot, services, window, draft, job):
    field = field_of(window, id_of(draft, STRONG))
    QApplication.sendEvent(field, QInputMethodEvent("shu ju", []))
    services.drafts.apply(draft.id, [SetField(item_id=id_of(draft, WEAK), field="text", value="Other")], "Edit")
    qtbot.wait(20)
    assert field.textCursor().block().layout().preeditAreaText() == "shu ju"
    assert texts(job())[3] == STRONG
    chosen = QInputMethodEvent()
    chosen.setCommitString("数据")
    QApplication.sendEvent(field, chosen)
    assert texts(job())[3] == f"{STRONG}数据"


def test_a_section_is_added_and_named(qtbot, services, window, draft):
    panel(window, "sections").add_button.menu().actions()[-1].trigger()
    QApplication.focusWidget().selectAll()
    qtbot.keyClicks(QApplication.focusWidget(), "Volunteering")
    last = services.drafts.get(draft.id).resume.sections[-1]
    assert (last.kind, last.title) == ("custom", "Volunteering")


def test_the_preview_follows_typing_and_a_click_leads_to_the_field(qtbot, window, draft):
    preview, skill_id = page(window, "tailor").preview, id_of(draft, "PHP")
    qtbot.keyClicks(field_of(window, "contact"), "all")
    qtbot.waitUntil(lambda: bool(preview.shown_resume) and preview.shown_resume.contact.name.endswith("all"), **WAIT)
    window.workspace.highlight([skill_id])
    qtbot.mouseClick(
        preview.view.viewport(), Qt.LeftButton, pos=preview.view.box_of(preview.view.marks[0]).center().toPoint()
    )
    assert QApplication.focusWidget().text() == "PHP"


def test_a_photo_is_added_and_another_file_refused(qtbot, services, window, draft, notices, tmp_path):
    Image.radial_gradient("L").save(tmp_path / "me.png")
    (tmp_path / "notes.png").write_text("no picture")
    contact = panel(window, "sections").contact
    contact.use_photo(tmp_path / "notes.png")
    qtbot.waitUntil(lambda: bool(notices), **WAIT)
    assert "notes.png is not a photograph" in notices[0]
    contact.use_photo(tmp_path / "me.png")
    qtbot.waitUntil(lambda: bool(services.drafts.get(draft.id).resume.contact.photo), **WAIT)
