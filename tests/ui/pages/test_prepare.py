import docx
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLabel, QPushButton, QToolButton

from desktop.domain.application import Application
from desktop.ui.pages.prepare.page import PreparePage
from tests.support.applicants import apply_as, resume_of
from tests.support.tailoring import draft_for, texts_of, use_model

PATIENCE_MS = 30_000


@pytest.fixture
def page(qtbot, services, workspace):
    made = PreparePage(workspace, services.applications, services.interviews, services.letters, services.mentor)
    qtbot.addWidget(made)
    made.resize(1280, 680)
    made.show()
    return made


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)


@pytest.fixture
def open_tab(page, until):
    def opened(application, tab):
        page.enter(application_id=application.id, tab=tab)
        until(lambda: page.subject.dossier)
        return page.tabs.panels[tab].content.tab.content

    return opened


def shown_text(widget):
    return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


def press(widget, text):
    next(b for b in widget.findChildren(QPushButton) if b.text() == text and b.isVisible()).click()


def choose_file(monkeypatch, path):
    for name in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, name, lambda *_: (str(path), "DOCX (*.docx)"))


def test_an_empty_page_says_what_to_do(services, page, until):
    until(lambda: "No application yet" in shown_text(page))
    services.applications.add([Application(company="Heron")])
    until(lambda: "Which resume did they get?" in shown_text(page))


def test_an_answer_gets_feedback_stays_with_its_application_and_is_exported(
    qtbot, services, page, open_tab, until, monkeypatch, tmp_path
):
    nurse, engineer = apply_as(services, "nurse"), apply_as(services, "engineer")
    tab = open_tab(nurse, "questions")
    tab.list.setCurrentItem(tab.list.findItems("How was the 28%", Qt.MatchFlag.MatchContains)[0])
    qtbot.keyClicks(tab.panel.fields["result"], "Down 35%")
    until(lambda: "the resume says 28%" in shown_text(tab))
    assert open_tab(engineer, "questions").count.text().startswith("0 of")
    assert open_tab(nurse, "questions").count.text().startswith("1 of")
    choose_file(monkeypatch, tmp_path / "sheet")
    tab.export_button.click()
    until((tmp_path / "sheet.docx").exists)
    assert "Result: Down 35%" in [paragraph.text for paragraph in docx.Document(tmp_path / "sheet.docx").paragraphs]


def test_own_and_model_questions_are_added_and_removed(qtbot, services, open_tab, until, notices):
    tab = open_tab(apply_as(services, "nurse"), "questions")
    tab.more_button.click()
    assert "No model" in notices[-1]
    qtbot.keyClicks(tab.own, "Why <b>nights</b>?")
    qtbot.keyClick(tab.own, Qt.Key.Key_Return)
    until(lambda: "Why <b>nights</b>?" in shown_text(tab.panel))
    press(tab, "Remove question")
    assert not tab.list.findItems("nights", Qt.MatchFlag.MatchContains)
    use_model(
        services, {"Precepted": "Which of the 7 nurses needed most help?", "I paired": "Who paired up with whom first?"}
    )
    tab.more_button.click()
    until(lambda: "needed most help" in shown_text(tab.panel))
    qtbot.keyClicks(tab.panel.fields["action"], "I paired them up")
    tab.panel.probe_button.click()
    until(lambda: tab.panel.follow_up.text() == "Who paired up with whom first?")


def test_a_letter_is_written_before_anything_is_sent_and_a_redraft_can_be_undone(services, workspace, page, until):
    draft, told = draft_for(services), []
    workspace.noticed.connect(told.append)
    workspace.open_draft(draft.id)
    until(page.draft_button.isVisible)
    page.draft_button.click()
    until(lambda: page.subject.dossier)
    assert page.subject.application.status == "saved"
    page.enter(tab="letters")
    tab = page.tabs.panels["letters"].content.tab.content
    tab.editor.setPlainText("I know Kafka.")
    until(lambda: "Kafka" in tab.doubts.text())
    tab.draft_button.click()
    until(lambda: "Heron Foods" in tab.editor.toPlainText())
    assert "Heron Foods" in str(services.letters.cover_letter(draft.posting_id))
    told[-1].action[1]()
    tab.kind.choose("thanks")
    assert tab.editor.toPlainText() == ""
    tab.kind.choose("cover")
    assert tab.editor.toPlainText() == "I know Kafka."


def test_the_page_follows_the_job_in_hand(services, workspace, page, open_tab, until):
    nurse = apply_as(services, "nurse")
    open_tab(nurse, "letters")
    workspace.open_draft(draft_for(services).id)
    until(lambda: page.subject.application is None)
    page.draft_button.click()
    until(lambda: page.subject.application and page.subject.application.company == "Heron Foods")
    assert open_tab(nurse, "letters").isVisible()


def test_a_paragraph_is_reworded_and_the_letter_is_offered_beside_the_resume(
    services, open_tab, until, monkeypatch, tmp_path
):
    tab = open_tab(apply_as(services, "teacher"), "letters")
    tab.tone.choose("conversational")
    tab.draft_button.click()
    until(lambda: "I’d like to apply" in tab.editor.toPlainText())
    tab.editor.find("My most relevant")
    tab.redo_button.click()
    until(lambda: "my best example" in tab.editor.toPlainText())
    assert "I’d like to apply" in tab.editor.toPlainText()
    services.settings.set("export_folder", str(tmp_path))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda _parent, _title, offered, _kinds: (offered, ""))
    tab.export_button.click()
    until(lambda: list(tmp_path.glob("Cover letter*.pdf")))


def test_a_form_with_no_evidence_asks_for_an_example(qtbot, services, open_tab, until):
    application = apply_as(services, "teacher")
    tab = open_tab(application, "forms")
    tab.question.setText("Describe a time when you were brave.")
    tab.draft_button.click()
    until(lambda: "no clear answer" in shown_text(tab))
    menu = next(b.menu() for b in tab.findChildren(QPushButton) if b.menu())
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if "choir" in action.text()).trigger()
    until(lambda: "I directed the staff choir" in tab.fields[0].text())
    qtbot.keyClicks(tab.fields[0], "Once. ")
    assert "Once." in services.letters.form_answers(application.id)[0].answer.text


def test_notes_are_confirmed_one_by_one_and_can_be_forgotten(services, open_tab, until):
    application = apply_as(services, "nurse")
    tab = open_tab(application, "debrief")
    tab.editor.setPlainText("They liked my IV therapy example, but I struggled with Cerner.")
    until(lambda: [card.term.text() for card in tab.cards] == ["IV therapy", "Cerner", ""])
    assert services.memories.interview_notes() == []
    tab.cards[1].buttons["gap"].click()
    until(lambda: "Cerner was a gap in an interview. I struggled with Cerner." in shown_text(tab))
    assert services.interviews.notes(application.id) == tab.editor.toPlainText()
    next(b for b in tab.findChildren(QToolButton) if b.isVisible()).click()
    until(lambda: len(tab.cards) == 3 and "Remembered" not in shown_text(tab))


def test_a_mentors_wording_comes_back_and_is_taken(services, workspace, page, until, monkeypatch, tmp_path):
    draft, path = services.drafts.create(resume_of("nurse"), "Dana"), tmp_path / "review.docx"
    workspace.open_draft(draft.id)
    page.enter(tab="mentor")
    choose_file(monkeypatch, path)
    until(lambda: "Dana" in shown_text(page))
    press(page, "Export a copy for your mentor")
    until(path.exists)
    document = docx.Document(path)
    next(p for p in document.paragraphs if p.text.startswith("Member")).runs[0].text = "Served on a committee"
    document.save(path)
    press(page, "Import comments")
    until(lambda: "Suggests another wording." in shown_text(page))
    press(page, "Use this wording")
    assert "Served on a committee" in texts_of(services, draft)
