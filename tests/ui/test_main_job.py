"""The whole job in the real window, with real parsing, real inference and real files."""

from contextlib import closing

import docx
import pymupdf
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from desktop.exporters.pdf import render_pdf
from desktop.importers.read import read_resume
from desktop.runtime.paths import resource
from desktop.services.startup import Services
from desktop.ui.pages.tailor.export.dialog import ExportDialog
from desktop.ui.shell.window import MainWindow
from desktop.ui.workspace import Workspace
from tests.support.window import WAIT, drop, field_of, page, panel, press, settle

OWN_WORDS = "Kept the billing system running"


def import_a_pdf(qtbot, window, folder):
    sample = read_resume(resource("samples", "engineer.txt").read_bytes(), "engineer.txt").resume
    (folder / "maya.pdf").write_bytes(render_pdf(sample).data)
    drop(window, folder / "maya.pdf")
    qtbot.waitUntil(lambda: window.pages.current == "import_check", **WAIT)
    page(window, "import_check").finish_button.click()
    qtbot.waitUntil(lambda: window.pages.current == "tailor", **WAIT)
    assert [entry.organization for entry in window.workspace.draft.resume.entries("work")][:2] == [
        "Larkspur Payments",
        "Tidewater Logistics",
    ]


def choose_a_model(qtbot, window, path):
    qtbot.waitUntil(lambda: window.status.mode_button.text() == "No model: rules only", **WAIT)
    window.status.mode_button.click()
    page(window, "settings").panels["models"].content.use_file(path)
    qtbot.waitUntil(lambda: window.status.mode_button.text() == "smollm2-135m, on this computer", **WAIT)


def edit_the_name(qtbot, window):
    qtbot.keyClicks(field_of(window, "contact"), "-Reyes")
    preview = page(window, "tailor").preview
    qtbot.waitUntil(lambda: bool(preview.rendered) and "Okafor-Reyes" in text_of(preview.rendered.data), **WAIT)


def paste_the_posting(qtbot, window):
    header = page(window, "tailor").header
    header.posting_button.click()
    chooser = panel(window, "posting").chooser
    chooser.text.setPlainText(resource("samples", "backend-posting.txt").read_text(encoding="utf-8"))
    chooser.read_button.click()
    qtbot.waitUntil(header.score_button.isVisible, **WAIT)
    assert header.score_button.text().removeprefix("Match ").isdigit()


def tailor_and_review(qtbot, window, services):
    """Returns the cards that were accepted and rejected."""
    suggestions, draft_id = panel(window, "suggestions"), window.workspace.draft.id
    suggestions.toolbar.buttons["tailor"].click()
    qtbot.waitUntil(lambda: not services.runs.recent(draft_id)[0].active, timeout=600_000)
    (run,) = services.runs.recent(draft_id)
    assert (run.status, run.usage.output_tokens > 0) == ("done", True)
    qtbot.waitUntil(lambda: len(suggestions.cards) == len(services.review.pending(draft_id)), **WAIT)
    assert {"AWS", "Kafka", "Rust"} <= {question.term for question in services.review.questions(draft_id)}
    accepted, rejected, edited, *_ = (card for card in suggestions.cards.values() if card.suggestion.kind == "rewrite")
    decided = accepted.suggestion, rejected.suggestion
    qtbot.mouseClick(accepted.accept_button, Qt.LeftButton)
    qtbot.keyClick(rejected, Qt.Key_R)
    qtbot.keyClick(edited, Qt.Key_E)
    press(qtbot, "Ctrl+A")
    qtbot.keyClicks(QApplication.focusWidget(), f"{OWN_WORDS}\r")
    return decided


def export(qtbot, window, folder):
    page(window, "tailor").header.export_button.click()
    dialog = window.findChild(ExportDialog)
    dialog.options.formats["docx"].setChecked(True)
    with qtbot.waitSignal(dialog.accepted, **WAIT):
        dialog.export_to(folder)
    (pdf,), (word,) = folder.glob("*.pdf"), folder.glob("*.docx")
    return text_of(pdf.read_bytes()), " ".join(paragraph.text for paragraph in docx.Document(word).paragraphs)


def text_of(pdf):
    with pymupdf.open(stream=pdf) as document:
        return " ".join(" ".join(each.get_text() for each in document).split())


@pytest.mark.inference
def test_import_tailor_review_save_export_and_find_it_again(qtbot, window, services, home, tmp_path, tiny_model_path):
    window.start()
    import_a_pdf(qtbot, window, tmp_path)
    choose_a_model(qtbot, window, tiny_model_path)
    edit_the_name(qtbot, window)
    paste_the_posting(qtbot, window)
    accepted, rejected = tailor_and_review(qtbot, window, services)
    page(window, "tailor").header.save_button.click()

    (tmp_path / "sent").mkdir()
    for text in export(qtbot, window, tmp_path / "sent"):
        assert all(wanted in text for wanted in ("Okafor-Reyes", accepted.after, rejected.before, OWN_WORDS))
        assert not any(lacking in text for lacking in ("AWS", "Kafka", "Rust"))
    window.close()
    window.workspace.close()
    services.close()

    with closing(Services(home)) as reopened, closing(Workspace(reopened.notifier, reopened.drafts)) as workspace:
        again = MainWindow(workspace, reopened)
        qtbot.addWidget(again)
        again.show()
        base, tailored = reopened.versions.all()
        assert (tailored.parent_id, reopened.postings.get(tailored.posting_id).company) == (
            base.id,
            "Northwind Freight",
        )
        workspace.go("versions", version_ids=(base.id, tailored.id))
        settle(qtbot, workspace)
        compared = page(again, "versions").panel.text
        qtbot.waitUntil(lambda: accepted.why in compared.toPlainText(), **WAIT)
