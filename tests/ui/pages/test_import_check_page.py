from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from desktop.ui.pages.import_check.page import ImportCheckPage
from desktop.ui.widgets.pdf_view import Mark
from tests.support.import_files import DOUBTFUL, NURSE, jobs, one_job, read, texts
from tests.support.tailoring import use_model
from tests.support.window import settle

MENDED = [("Customer Success", "Quillfeather", "2020", "2023")]


@pytest.fixture
def page(qtbot, services, workspace):
    shown = ImportCheckPage(workspace, services.imports, services.models)
    qtbot.addWidget(shown)
    shown.resize(1200, 700)
    shown.show()
    return shown


def enter(page, content):
    """Without pages, so that no worker is started to draw them."""
    page.enter(replace(read(content), page_sizes=()))


def choose(page, text):
    page.tree.choose([field.text for field in page.tree.fields].index(text))


def mend(page, key, choice=None):
    page.mend_buttons[key].click()
    if choice:
        menu = page.findChildren(QMenu)[-1]
        next(action for action in menu.actions() if action.text().strip() == choice).trigger()
        menu.close()


def test_a_field_and_its_source_lead_to_each_other(page, qtbot, workspace):
    data = one_job().data()
    page.enter(replace(read(data), data=data))
    settle(qtbot, workspace)
    source = page.original.box_of(Mark(0, 50, 144, 72, 11)).toRect()
    before = page.original.viewport().grab(source).toImage()
    choose(page, "Fernhill Hospital")
    assert page.original.viewport().grab(source).toImage() != before
    date = page.original.box_of(Mark(0, 455, 132, 80, 10)).center().toPoint()
    qtbot.mouseClick(page.original.viewport(), Qt.LeftButton, pos=date)
    assert page.tree.field.text == "Mar 2021 – Present"


def test_doubts_are_visited_mended_and_undone(page):
    enter(page, DOUBTFUL)
    assert "To check: 3" in page.summary.text()
    page.next_button.click()
    assert page.tree.field.text == "Spreadsheet wrangling"
    mend(page, "move", "New section: Skills")
    page.next_button.click()
    mend(page, "swap")
    assert (jobs(page.check), texts(page.check, "skills")) == (MENDED, ["Spreadsheet wrangling"])
    assert "Nothing looks doubtful" in page.summary.text()
    page.undo_button.click()
    assert jobs(page.check) != MENDED


def test_merging_entries_loses_no_word_and_splitting_starts_one(page):
    enter(page, NURSE)
    choose(page, "Staff Nurse")
    mend(page, "merge")
    merged = "Staff Nurse, Brookside Clinic, 2017 – 2021"
    assert (len(jobs(page.check)), texts(page.check)[2:]) == (1, [merged, "Triaged forty patients a day"])
    choose(page, merged)
    page.editor.moveCursor(page.editor.textCursor().MoveOperation.End)
    mend(page, "split")
    assert jobs(page.check)[1][0] == merged


def test_what_is_typed_is_what_is_stored(page, qtbot, workspace):
    enter(page, NURSE)
    choose(page, "2017 – 2021")
    page.editor.selectAll()
    qtbot.keyClicks(page.editor, "6/2016 to 2021")
    page.finish_button.click()
    qtbot.waitUntil(lambda: workspace.draft is not None, timeout=60_000)
    assert jobs(workspace.draft)[1] == ("Staff Nurse", "Brookside Clinic", "2016-06", "2021")


def test_a_model_labels_doubtful_lines(page, qtbot, services, workspace, notices):
    enter(page, DOUBTFUL)
    assert not page.label_button.isVisible()
    use_model(services, ['{"label": "employer"}', '{"label": "skill"}'])
    enter(page, DOUBTFUL)
    page.label_button.click()
    settle(qtbot, workspace)
    assert (jobs(page.check), texts(page.check, "skills")) == (MENDED, ["Spreadsheet wrangling"])
    assert notices == ["Lines that the model moved: 2."]


def test_a_file_imported_before_offers_its_resume(page, qtbot, services, workspace):
    draft = services.imports.adopt(services.imports.read_pasted(NURSE))
    page.enter(services.imports.read_pasted(NURSE))
    settle(qtbot, workspace)
    assert page.seen_before.isVisible()
    assert page.original.page_count == 1
    page.open_earlier_button.click()
    assert (workspace.draft.id, len(services.drafts.all())) == (draft.id, 1)


def test_an_ambiguous_date_says_why_until_it_is_confirmed(page):
    enter(page, NURSE.replace("Mar 2021", "01/09/2021"))
    page.next_button.click()
    assert page.tree.field.text == "01/09/2021 - Present"
    assert page.cause.isVisible()
    assert "day or the month" in page.cause.text()
    mend(page, "confirm")
    assert not page.cause.isVisible()
