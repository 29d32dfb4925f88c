from datetime import date, timedelta

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QPushButton, QWidget

from desktop.cli.support import open_services
from desktop.domain.application import Application, rounds_of
from desktop.services.news import NewsReader
from desktop.ui.pages.jobs.board import CARD_TYPE
from desktop.ui.pages.jobs.detail.form_fields import FormFieldsDialog
from desktop.ui.pages.jobs.page import JobsPage
from desktop.ui.pages.jobs.trash import TrashDialog
from desktop.ui.widgets.choices import Choice
from desktop.ui.widgets.pdf_view import PdfView
from desktop.ui.widgets.text import GrowingText
from tests.support.applicants import NURSE_POSTING, resume_of
from tests.support.tracked import application, send_as_nurse

SHIFT = Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def page(qtbot, workspace, services):
    shown = JobsPage(workspace, services.applications, services.versions, services.drafts, QWidget)
    qtbot.addWidget(shown)
    shown.resize(1290, 690)
    shown.show()
    shown.activateWindow()
    qtbot.waitUntil(shown.isActiveWindow)
    return shown


@pytest.fixture
def track(qtbot, page, services):
    def add(*tracked):
        services.applications.add(tracked)
        qtbot.waitUntil(lambda: sum(map(len, board(page).values())) == len(services.applications.all()))
        return tracked[0]

    return add


@pytest.fixture
def undo(workspace):
    told = []
    workspace.noticed.connect(told.append)
    return lambda: told[-1].action[1]()


def board(page):
    lanes = page.view.lanes.items()
    return {
        status: [card.application.company for card in lane.cards.cards] for status, lane in lanes if lane.cards.cards
    }


def press(parent, text):
    next(each for each in parent.findChildren(QPushButton) if each.text() == text and not each.isHidden()).click()


def statuses(services, tracked):
    return [move.status for move in services.applications.get(tracked.id).history]


def test_a_click_on_a_card_leads_to_the_sent_file_and_its_why(qtbot, page, services, workspace, tmp_path, monkeypatch):
    pdf = services.exports.export(resume_of("nurse"), tmp_path / "sent.pdf").data
    _, sent = send_as_nurse(services, {"sent.pdf": pdf})
    qtbot.waitUntil(lambda: bool(board(page)))
    lane, went = page.view.lanes["applied"], []
    workspace.navigated.connect(lambda *where: went.append(where))
    qtbot.mouseClick(lane.viewport(), Qt.MouseButton.LeftButton, pos=lane.visualRect(lane.cards.index(0)).center())
    for text in ("Why it says this", "Prepare", "View the file"):
        press(page.detail, text)
    assert [where for where, _ in went] == ["versions", "prepare"]
    assert (tuple(went[0][1]["version_ids"]), went[1][1]) == ((sent.version_id,), {"application_id": sent.id})
    assert page.findChild(PdfView).page_count == 1
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "copy.pdf"), ""))
    press(page, "Save a copy…")
    assert (tmp_path / "copy.pdf").read_bytes() == pdf


def test_arrow_keys_carry_a_card_without_stopping_on_the_way(qtbot, page, services, track, undo):
    tracked = track(application(applied=3))
    page.view.lanes["applied"].setFocus()
    page.view.select(tracked.id)
    for status in ("assessment", "interview", "offer", "rejected"):
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Right, SHIFT)
        qtbot.waitUntil(page.view.lanes[status].hasFocus)
    assert statuses(services, tracked) == ["applied", "rejected"]
    undo()
    assert statuses(services, tracked) == ["applied"]


def test_a_drop_or_a_number_moves_a_card(qtbot, page, services, track):
    tracked, data = track(application(applied=3)), QMimeData()
    data.setData(CARD_TYPE, tracked.id.encode())
    drop = QDropEvent(QPointF(9, 9), Qt.DropAction.MoveAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0))
    page.view.lanes["interview"].dropEvent(drop)
    qtbot.waitUntil(lambda: board(page) == {"interview": ["Northwind"]})
    page.view.select(tracked.id)
    qtbot.keyClick(page.view.lanes["interview"], Qt.Key.Key_5)
    assert statuses(services, tracked) == ["applied", "interview", "offer"]


@pytest.mark.parametrize("key", [Qt.Key.Key_Delete, Qt.Key.Key_Backspace], ids=["PC", "Mac"])
def test_a_deleted_card_waits_in_the_trash(qtbot, page, services, workspace, track, key):
    page.enter(application_id=track(application(applied=3)).id)
    qtbot.keyClick(page.view.lanes["applied"], key)
    qtbot.waitUntil(lambda: not board(page) and page.detail.isHidden())
    TrashDialog(page, workspace, services.applications).restore_button.click()
    qtbot.waitUntil(lambda: board(page) == {"applied": ["Northwind"]})


def test_edits_are_stored_as_typed_and_stay_with_their_application(qtbot, page, services, track):
    other = application("Harrow", saved=1)
    tracked = track(application(rejected=3), other)
    page.enter(application_id=tracked.id)
    detail = page.detail
    qtbot.keyClicks(detail.fields.lines["salary"], "52k")
    qtbot.keyClicks(detail.fields.notes, "<b>night shifts")
    press(detail.contacts, "Person")
    name = detail.contacts.findChild(QLineEdit)
    qtbot.keyClicks(name, "Mia", delay=40)
    press(detail.appointments, "Interview")
    detail.history.add_earlier("applied")
    page.enter(application_id=other.id)
    stored = services.applications.get(tracked.id)
    assert (stored.salary, stored.notes, stored.contacts[0].name) == ("52k", "<b>night shifts", "Mia")
    assert (stored.appointments[0].kind, statuses(services, tracked)) == ("interview", ["applied", "rejected"])
    assert (services.applications.get(other.id), detail.fields.notes.text()) == (other, "")


def test_adding_the_same_job_again_warns(qtbot, page, track):
    track(application("Northwind Inc.", applied=3))
    page.ask_for_application()
    dialog = page.findChild(QDialog)
    for line, text in zip(dialog.findChildren(QLineEdit), ("northwind", "nurse"), strict=False):
        line.setText(text)
    dialog.done_button.click()
    qtbot.waitUntil(lambda: page.detail is not None and page.detail.warning.isVisible())
    assert "Northwind Inc." in page.detail.warning.text()


def test_search_narrows_the_board_and_the_table_which_sorts(page, track):
    track(*(application(name, applied=1, posting_text=text) for name, text in (("b", "R"), ("C", "R"), ("a", "Rust"))))
    page.search.setText("r")
    assert sorted(board(page)["applied"]) == ["C", "b"]
    page.enter("table")
    page.view.sortByColumn(0, Qt.SortOrder.DescendingOrder)
    model = page.view.model()
    assert [model.index(row, 0).data() for row in range(model.rowCount())] == ["C", "b"]
    assert model.index(0, model.columnCount() - 1).data() == "posting"


def test_a_follow_up_is_due_until_it_is_done(qtbot, page, track, undo):
    track(application(applied=12), application("Harrow", applied=2))
    page.enter("due")
    assert page.tabs.tabText(page.tabs.currentIndex()) == "Follow-ups (1)"
    page.view.done_button.click()
    qtbot.waitUntil(lambda: page.view.tree.topLevelItemCount() == 0)
    undo()
    qtbot.waitUntil(lambda: page.view.tree.topLevelItemCount() == 1)


def test_charts_show_counts_and_no_rate_for_a_handful(page, services):
    sent = send_as_nurse(services, {"a.pdf": b"a"})[1]
    services.applications.move(sent.id, "interview")
    page.enter(application_id=sent.id)
    page.enter("charts")
    page.view.grab()
    assert page.view.bases.chart.accessibleDescription() == "Clinical: 1 of 1"
    assert page.view.bases.chart.bars[0].share is None
    assert page.view.bases.remark.text().startswith("Too few")


def test_an_import_asks_which_way_dates_go_and_can_be_undone(qtbot, page, services, tmp_path, undo):
    (sheet := tmp_path / "jobs.csv").write_text("Company,Applied\nHarrow,03/04/2026\n")
    page.transfer.import_file(sheet)
    qtbot.waitUntil(lambda: page.findChild(QDialog) is not None)
    press(page, "Day first")
    qtbot.waitUntil(lambda: board(page) == {"applied": ["Harrow"]})
    assert services.applications.all()[0].applied_on.month == 4
    undo()
    assert services.applications.all() == []


def test_an_import_shows_how_unknown_statuses_will_be_read_and_takes_a_choice(qtbot, page, tmp_path):
    (sheet := tmp_path / "jobs.csv").write_text("Company,Status\nHarrow,Not accepted\nQuillon,On ice\n")
    page.transfer.import_file(sheet)
    qtbot.waitUntil(lambda: page.findChild(QDialog) is not None)
    guessed, unknown = page.findChild(QDialog).findChildren(Choice)
    assert (guessed.currentData(), unknown.currentData()) == ("rejected", None)
    guessed.choose("applied")
    unknown.choose("interview")
    press(page, "Import")
    qtbot.waitUntil(lambda: board(page) == {"applied": ["Harrow"], "interview": ["Quillon"]})


def test_a_saved_job_leads_to_tailoring_and_to_recording_what_was_sent(qtbot, page, services, workspace, track):
    services.drafts.create(resume_of("nurse"), "Clinical")
    tracked = track(application(saved=1, posting_text=NURSE_POSTING))
    page.enter(application_id=tracked.id)
    press(page.detail, "Tailor")
    qtbot.waitUntil(lambda: workspace.draft is not None, timeout=20_000)
    assert workspace.draft.posting_id == services.applications.get(tracked.id).posting_id
    page.enter(application_id=tracked.id)
    press(page.detail, "Record what you sent…")
    press(page.detail, "Record")
    qtbot.waitUntil(lambda: bool(services.applications.get(tracked.id).sendings), timeout=20_000)
    assert services.versions.get(services.applications.get(tracked.id).version_id).draft_id == workspace.draft.id


def test_any_field_of_the_sent_resume_can_be_copied(page, services):
    page.enter(application_id=send_as_nurse(services, {})[1].id)
    press(page.detail, "Copy for a form")
    tree = page.findChild(FormFieldsDialog).tree
    (employer, _) = tree.findItems("Employer", Qt.MatchFlag.MatchRecursive)
    tree.itemActivated.emit(employer, 0)
    assert QApplication.clipboard().text() == "Harbor View Medical Center"


def test_several_are_snoozed_and_closed_together_and_undone_together(qtbot, page, services, track, undo):
    track(*(Application(company=name).moved("applied", date.today()) for name in ("Ash", "Birch", "Elm")))
    lane = page.view.lanes["applied"]

    def choose(opener, text):
        for position, held in enumerate((Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier)):
            spot = lane.visualRect(lane.cards.index(position)).center()
            qtbot.mouseClick(lane.viewport(), Qt.MouseButton.LeftButton, held, spot)
        assert page.selection.isVisible()
        opener.menu().aboutToShow.emit()
        next(action for action in opener.menu().actions() if action.text() == text).trigger()

    choose(page.selection.moves, "Withdrawn")
    assert sorted(each.status for each in services.applications.all()) == ["applied", "withdrawn", "withdrawn"]
    undo()
    assert {each.status for each in services.applications.all()} == {"applied"}
    choose(page.selection.snoozes, "For 7 days")
    assert [(each.snoozed_until or date.today()) - date.today() for each in services.applications.all()].count(
        timedelta(7)
    ) == 2


def test_rounds_a_channel_and_a_reason_are_stored_found_and_charted(qtbot, page, services, track):
    tracked = track(Application(company="Ash", link="https://www.zhipin.com/job/1").moved("interview", date.today()))
    page.enter(application_id=tracked.id)
    reason = page.detail.fields.lines["rejection_reason"]
    assert reason.isHidden()
    page.detail.appointments.add_interview()
    page.detail.appointments.add_interview()
    asked = [
        each for each in page.detail.appointments.findChildren(GrowingText) if "Questions" in each.accessibleName()
    ]
    qtbot.keyClicks(asked[-1], "Explain accruals")
    services.applications.move(tracked.id, "rejected")
    qtbot.waitUntil(reason.isVisible)
    qtbot.keyClicks(reason, "Visa")
    services.interviews.save_notes(tracked.id, "问了漏斗分析")
    assert [each.questions for each in rounds_of(services.applications.get(tracked.id).appointments)] == [
        "",
        "Explain accruals",
    ]
    assert [services.applications.search(word) for word in ("accruals", "visa", "漏斗")] == [
        {tracked.id: ["notes"]}
    ] * 3
    page.enter("charts")
    qtbot.waitUntil(lambda: [bar.name for bar in page.view.reasons.chart.bars] == ["Visa"])
    assert [(bar.name, bar.caption) for bar in page.view.channels.chart.bars] == [("Boss直聘", "1 of 1")]


def test_the_page_shows_what_a_command_saved(qtbot, page, services, home):
    news = NewsReader(home, services.notifier)
    with open_services() as command:
        command.applications.create("Ash", "Clerk")
    news.check(None)
    qtbot.waitUntil(lambda: board(page) == {"saved": ["Ash"]})
