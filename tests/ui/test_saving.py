import pytest
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from desktop.ui.widgets.saving import save_as
from tests.support.window import settle


@pytest.fixture
def save(qtbot, workspace, monkeypatch, tmp_path):
    """Types a name in the dialog, and returns the name that the dialog offered."""

    def typing(typed, name="Letter"):
        offered = []

        def dialog(_parent, _title, start, _kinds):
            offered.append(start)
            return str(tmp_path / typed), "DOCX (*.docx)"

        monkeypatch.setattr(QFileDialog, "getSaveFileName", dialog)
        qtbot.addWidget(parent := QWidget())
        save_as(parent, workspace, name, (".pdf", ".docx"), lambda path: path.write_text("new"))
        settle(qtbot, workspace)
        return offered[0]

    return typing


@pytest.mark.parametrize(("answer", "left"), [("Cancel", "old"), ("Replace", "new")])
def test_a_name_typed_without_its_suffix_replaces_no_file_unasked(save, monkeypatch, tmp_path, answer, left):
    (tmp_path / "cv.docx").write_text("old")
    monkeypatch.setattr(QMessageBox, "exec", lambda box: next(b for b in box.buttons() if b.text() == answer).click())
    save("cv")
    assert (tmp_path / "cv.docx").read_text() == left


def test_any_name_is_offered_as_one_that_a_disk_accepts(save, tmp_path):
    offered = save("J. Roy", name="R&D/QA: 星河" * 60)
    assert offered.startswith("R&D QA")
    (tmp_path / offered).touch()
    assert (tmp_path / "J. Roy.docx").read_text() == "new"
