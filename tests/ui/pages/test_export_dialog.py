from unittest.mock import Mock

import pytest
from PySide6.QtWidgets import QApplication

from desktop.domain.posting import Posting
from desktop.domain.resume import Resume
from desktop.exporters.document import Document, Paragraph
from desktop.exporters.template import with_template
from desktop.ui.pages.tailor.export.dialog import ExportDialog
from tests.support.export_resumes import english_resume
from tests.support.window import settle

LETTER = Document("Application", (Paragraph("Dear team,"), Paragraph("Call me on 253-555-0117.")), letterhead=True)
STEM = "Imogen-Varga-Northwind-Charge-Nurse"


@pytest.fixture
def dialog_for(qtbot, workspace, services):
    posting = services.postings.add(Posting(text="Lead our ward", company="Northwind", title="Charge Nurse"))

    def build(resume=None, letter=None):
        draft = services.drafts.create(resume or english_resume(), "Northwind", posting_id=posting.id)
        workspace.open_draft(draft.id)
        s, letters = services, Mock(cover_letter=lambda _: letter)
        dialog = ExportDialog(workspace, s.exports, s.submissions, s.postings, s.applications, letters)
        qtbot.addWidget(dialog)
        dialog.open()
        settle(qtbot, workspace)
        return dialog

    return build


def test_resume_and_letter_are_written_and_kept_with_the_application(qtbot, dialog_for, workspace, services, tmp_path):
    dialog, folder = dialog_for(letter=LETTER), tmp_path / "sent" / "2026"
    dialog.options.formats["docx"].click()
    dialog.options.folder.setText(f'"{folder}"')
    settle(qtbot, workspace)
    with qtbot.waitSignal(dialog.accepted, timeout=30_000):
        dialog.export_button.click()
    files = {path.name: path.read_bytes() for path in folder.iterdir()}
    assert files.keys() == {f"{STEM}{part}.{kind}" for part in ("", "-Cover-Letter") for kind in ("pdf", "docx")}
    (application,) = services.applications.all()
    assert services.applications.files(application.sendings[0]) == files
    assert services.versions.get(application.version_id).resume == workspace.draft.resume
    again = dialog_for()
    assert again.options.chosen_folder == folder
    assert "already applied" in again.summary.text()


def test_a_masked_export_is_no_application(qtbot, dialog_for, services, tmp_path):
    dialog = dialog_for(letter=LETTER)
    for tick in (dialog.options.formats["txt"], dialog.options.formats["pdf"], dialog.options.mask_contact):
        tick.click()
    with qtbot.waitSignal(dialog.accepted, timeout=30_000):
        dialog.export_to(tmp_path / "out")
    texts = {path.name: path.read_text("utf-8") for path in (tmp_path / "out").iterdir()}
    assert texts.keys() == {f"{STEM}-masked.txt", f"{STEM}-Cover-Letter-masked.txt"}
    assert not any("0117" in text for text in texts.values())
    assert (services.applications.all(), services.versions.all()) == ([], [])


def test_it_shows_what_a_parser_sees_and_warns_before_the_export(dialog_for):
    proof = dialog_for().proof
    assert proof.verdict.text().startswith("Checked")
    proof.copy_button.click()
    assert "Harborview Mercy Hospital" in QApplication.clipboard().text()
    assert "two columns" in dialog_for(with_template(english_resume(), "sidebar")).proof.verdict.text()


@pytest.mark.parametrize("replace", [False, True])
def test_a_file_is_replaced_only_on_request(qtbot, dialog_for, tmp_path, replace):
    old = tmp_path / f"{STEM}.pdf"
    old.write_bytes(b"mine")
    dialog = dialog_for()
    dialog.options.folder.setText(str(tmp_path))
    assert dialog.options.replace.isVisible()
    dialog.options.replace.setChecked(replace)
    with qtbot.waitSignal(dialog.accepted, timeout=30_000):
        dialog.export_button.click()
    assert (old.read_bytes() != b"mine") == replace
    assert (tmp_path / f"{STEM}-2.pdf").exists() != replace


def test_a_failed_write_keeps_the_dialog_open_and_records_nothing(qtbot, dialog_for, workspace, services, tmp_path):
    (tmp_path / "taken").write_text("a file")
    dialog = dialog_for()
    dialog.export_to(tmp_path / "taken")
    settle(qtbot, workspace)
    assert "Cannot use the folder" in dialog.proof.verdict.text()
    assert dialog.isVisible()
    assert dialog.export_button.isEnabled()
    assert services.applications.all() == []


def test_there_must_be_something_to_export(dialog_for):
    empty, formatless = dialog_for(Resume()), dialog_for()
    formatless.options.formats["pdf"].click()
    assert "empty" in empty.proof.verdict.text()
    assert "at least one format" in formatless.proof.verdict.text()
    assert not empty.export_button.isEnabled()
    assert not formatless.export_button.isEnabled()
