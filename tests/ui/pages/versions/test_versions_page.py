import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QRadioButton

from desktop.domain.draft import Why
from desktop.domain.edit import Move, Remove, SetField
from desktop.ui.pages.versions.carry import CarryNotice, to_copies
from desktop.ui.pages.versions.history import HistoryDialog
from desktop.ui.pages.versions.merge_dialog import MergeDialog
from desktop.ui.pages.versions.page import TRASH, VersionsPage
from tests.support.tailoring import BETTER, IRRELEVANT, STRONG, WEAK, draft_for, id_of, resume_with, texts_of
from tests.support.window import SLOW, labels_of, settle

BY_MODEL = Why(source="model", reason="Opens with a <i>verb</i>", model="Tiny", settings={"temperature": 0.2})


def write(services, draft_id, item_id, text):
    services.drafts.apply(draft_id, [SetField(item_id=item_id, field="text", value=text)], "Edit text")


@pytest.fixture
def draft(services):
    draft = draft_for(services)
    job = next(draft.resume.entries("work"))
    services.drafts.apply(
        draft.id, [SetField(item_id=id_of(draft, WEAK), field="text", value=BETTER)], "Accept", BY_MODEL
    )
    tidying = [
        Remove(item_id=id_of(draft, IRRELEVANT)),
        Move(item_id=id_of(draft, STRONG), parent_id=job.id, position=0),
    ]
    return services.drafts.apply(draft.id, tidying, "Tidy")


@pytest.fixture
def version(services, draft):
    return services.versions.save(draft.id, name="For <b>Heron</b>")


@pytest.fixture
def open_page(qtbot, services, workspace):
    def opened():
        page = VersionsPage(
            workspace, services.drafts, services.versions, services.postings, services.matching, services.exports
        )
        qtbot.addWidget(page)
        page.resize(1280, 680)
        page.show()
        settle(qtbot, workspace)
        return page

    return opened


@pytest.fixture
def page(version, open_page):
    return open_page()


def shown_ids(page):
    return [head.version.id for head in page.panel.heads]


def act(head, title):
    menu = head.menu_button.menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text().startswith(title)).trigger()


def test_an_empty_page_says_what_to_do(open_page):
    assert "No versions yet" in labels_of(open_page())


def test_the_newest_version_is_shown_beside_its_parent_with_whys_and_scores(services, page, version):
    assert shown_ids(page) == [version.parent_id, version.id]
    text = page.panel.text.toPlainText()
    for words in (BY_MODEL.reason, "Tiny (temperature 0.2)", "Moved from place 4 to 1", "Removed", "Rowe Timber"):
        assert words in text
    score = services.matching.match(version.resume, services.postings.get(version.posting_id)).score
    assert labels_of(page.panel.heads[1]).splitlines()[0] == "For <b>Heron</b>"
    assert page.panel.heads[1].score.text() == f"Match {score}"
    page.panel.changes_only.click()
    assert "Rowe Timber" not in page.panel.text.toPlainText()


def test_up_to_four_are_ticked_by_mouse_or_keyboard(qtbot, services, workspace, draft, page, notices):
    for number in range(3):
        write(services, draft.id, id_of(draft, BETTER), f"Wording {number}")
        services.versions.save(draft.id)
    settle(qtbot, workspace)
    tree, ids = page.tree, [node.version.id for node in page.tree.nodes]
    qtbot.mouseClick(tree.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(150, tree.rowViewportPosition(4) + 9))
    qtbot.mouseClick(tree.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(12, 9))
    for _ in range(3):
        qtbot.keyClick(tree, Qt.Key.Key_Down)
        qtbot.keyClick(tree, Qt.Key.Key_Space)
    settle(qtbot, workspace)
    assert shown_ids(page) == [*ids[:3], ids[4]]
    assert notices == ["At most 4 versions fit side by side. Untick one."]


def test_a_change_is_taken_across_by_keyboard_and_undone(qtbot, services, workspace, draft, page, version):
    told = []
    workspace.noticed.connect(told.append)
    qtbot.keyClick(page.panel.text, Qt.Key.Key_Tab)
    qtbot.keyClick(page.panel.text, Qt.Key.Key_Return)
    assert IRRELEVANT in texts_of(services, draft)
    assert services.versions.get(version.id) == version
    told[-1].action[1]()
    assert services.drafts.get(draft.id).resume == draft.resume


def test_pdf_pages_are_marked_explained_and_scroll_in_step(qtbot, workspace, page):
    page.panel.mode.setCurrentIndex(1)
    settle(qtbot, workspace)
    old, new = page.panel.pdf.views
    assert ({mark.tone for mark in old.marks}, {mark.tone for mark in new.marks}) == (
        {"bad"},
        {"accent", "warning"},
    )
    changed = next(mark for mark in new.marks if mark.tone == "accent")
    qtbot.mouseClick(new.viewport(), Qt.MouseButton.LeftButton, pos=new.box_of(changed).center().toPoint())
    assert BY_MODEL.reason in page.panel.pdf.explanation.text()
    new.verticalScrollBar().setValue(40)
    assert old.verticalScrollBar().value() == 40


def test_a_version_is_renamed_found_trashed_and_restored(qtbot, services, workspace, page, version):
    act(page.panel.heads[1], "Rename")
    dialog = page.findChild(QDialog)
    dialog.findChild(QLineEdit).setText("Spring fair")
    qtbot.keyClick(dialog.findChild(QLineEdit), Qt.Key.Key_Return)
    page.search.setText("spring")
    settle(qtbot, workspace)
    assert [node.version.id for node in page.tree.nodes] == [version.id]

    act(page.panel.heads[1], "Move to the trash")
    settle(qtbot, workspace)
    assert "No version matches" in page.hint.text()
    page.enter(version_ids=(version.id,))
    settle(qtbot, workspace)
    assert (page.shelf.currentData(), [node.version.id for node in page.tree.nodes]) == (TRASH, [version.id])

    act(page.panel.heads[1], "Restore")
    assert services.versions.all()[-1].why.startswith("Restored from “Spring fair”")


def test_each_base_resume_has_its_own_tree(qtbot, services, workspace, page, version):
    other = services.versions.save(services.drafts.create(resume_with(), "Second career").id)
    page.enter(version_ids=(version.id, other.id))
    settle(qtbot, workspace)
    assert (page.shelf.currentText(), shown_ids(page)) == ("Second career (1)", [version.id, other.id])
    assert [node.version.id for node in page.tree.nodes] == [other.id]


def test_a_bullet_shows_its_history(qtbot, services, workspace, draft, version):
    write(services, draft.id, id_of(draft, BETTER), "Wrote the weekly reports")
    workspace.open_draft(draft.id)
    dialog = HistoryDialog(workspace, services.versions, id_of(draft, BETTER), None)
    dialog.open()
    settle(qtbot, workspace)
    text = labels_of(dialog)
    dialog.accept()
    places = [text.index(words) for words in ("Wrote the weekly reports", "By hand", BETTER, BY_MODEL.reason, WEAK)]
    assert places == sorted(places)


def test_a_conflict_is_shown_and_settled(qtbot, services, workspace, draft):
    workspace.open_draft(draft.id)
    notice = CarryNotice(workspace, services.versions.carrier, to_copies)
    qtbot.addWidget(notice)
    notice.show()
    settle(qtbot, workspace)
    assert not notice.card.isVisible()

    write(services, draft.source_id, id_of(draft, BETTER), "Built dashboards")
    workspace.open_draft(draft.id)
    qtbot.waitUntil(notice.card.isVisible, timeout=SLOW)
    notice.review_button.click()
    settle(qtbot, workspace)
    dialog = notice.findChild(MergeDialog)
    assert all(words in labels_of(dialog) for words in ("Conflict", BETTER, "Built dashboards"))
    next(each for each in dialog.findChildren(QRadioButton) if not each.isChecked()).click()
    dialog.carry_button.click()
    qtbot.waitUntil(notice.card.isHidden, timeout=SLOW)
    assert "Built dashboards" in texts_of(services, draft)


def test_the_grid_sets_each_requirement_against_the_versions(qtbot, workspace, services, page, version):
    page.panel.mode.setCurrentIndex(2)
    settle(qtbot, workspace)
    report = services.matching.match(version.resume, services.postings.get(version.posting_id))
    assert report.requirements
    assert all(match.label in page.panel.grid.toPlainText() for match in report.requirements)
