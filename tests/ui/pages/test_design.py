from unittest.mock import Mock

import pytest
from PySide6.QtWidgets import QFileDialog

from benchmarks.layouts.as_docx import docx_of
from desktop.domain.design import Design
from desktop.domain.posting import Posting
from desktop.exporters.fit import count_pages
from desktop.exporters.template import templates
from desktop.ui.pages.tailor.design.panel import DesignPanel
from desktop.ui.pages.tailor.strategy_notice import StrategyNotice
from tests.support.export_resumes import chinese_resume, english_resume, long_resume
from tests.support.import_files import read
from tests.support.office_templates import word_blue_grey
from tests.support.window import SLOW


@pytest.fixture
def panel_for(qtbot, workspace, services):
    def build(resume, runs=None):
        workspace.open_draft(services.drafts.create(resume, "Main").id)
        panel = DesignPanel(
            workspace, services.drafts, services.exports, runs or Mock(), services.imports, services.originals
        )
        qtbot.addWidget(panel)
        panel.resize(380, 640)
        panel.show()
        return panel

    return build


def test_opening_it_changes_nothing_and_draws_the_resume_in_every_template(qtbot, panel_for, workspace):
    panel = panel_for(english_resume())
    qtbot.waitUntil(lambda: bool(panel.gallery.thumbnails), timeout=30_000)
    pictures = {bytes(thumbnail.image.constBits()) for thumbnail in panel.gallery.thumbnails.values()}
    assert len(pictures) == len(templates())
    assert workspace.draft.resume.design == Design()
    assert panel.widget().minimumSizeHint().width() <= 340


def test_a_new_template_keeps_the_paper_but_not_the_old_measures(qtbot, panel_for, workspace, services):
    design = Design(font_size=9, paper="a4")
    panel = panel_for(english_resume().replace(design=design))
    panel.gallery.buttons["classic"].click()
    assert workspace.draft.resume.design == Design(template="classic", paper="a4")
    qtbot.waitUntil(lambda: panel.form.choices["font"].currentData() == "EB Garamond")
    assert services.drafts.undo(workspace.draft.id).resume.design == design


def test_each_control_sets_its_field_and_reset_clears_them(qtbot, panel_for, workspace):
    panel = panel_for(chinese_resume())
    form = panel.form
    for field, value in {"font": "Lato", "paper": "letter", "date_format": "year"}.items():
        form.choices[field].choose(value)
    for field, value in {"font_size": 11, "margin_mm": 25, "spacing": 120}.items():
        form.numbers[field].setValue(value)
    form.swatches["#7a2232"].click()
    form.photo.click()
    assert workspace.draft.resume.design == Design(
        font="Lato", paper="letter", date_format="year", font_size=11, margin_mm=25, spacing=1.2,
        accent="#7a2232", show_photo=False,
    )  # fmt: skip
    qtbot.waitUntil(panel.reset_button.isEnabled)
    panel.reset_button.click()
    assert workspace.draft.resume.design == Design()


def test_a_section_moves_and_stays_selected(qtbot, panel_for, workspace):
    order = panel_for(english_resume()).order
    order.up.click()
    order.down.click()
    assert [section.kind for section in workspace.draft.resume.sections[:2]] == ["work", "summary"]
    qtbot.waitUntil(lambda: order.list.currentRow() == 1)


def test_fit_tightens_the_design_and_can_be_undone(qtbot, panel_for, workspace):
    resume = long_resume(jobs=2).replace(design=Design(spacing=1.0))
    panel = panel_for(resume)
    panel.pages.setValue(1)
    with qtbot.waitSignal(workspace.noticed, timeout=30_000) as told:
        panel.fit_button.click()
    assert (count_pages(resume), count_pages(workspace.draft.resume)) == (2, 1)
    assert workspace.draft.resume.sections == resume.sections
    told.args[0].action[1]()
    assert workspace.draft.resume == resume


def test_what_the_design_cannot_fit_becomes_suggestions(qtbot, panel_for, workspace, services):
    resume = long_resume(jobs=6)
    panel = panel_for(resume, services.runs)
    panel.pages.setValue(1)
    with qtbot.waitSignal(workspace.navigated, timeout=30_000):
        panel.fit_button.click()
    assert services.runs.wait(60)
    (run,) = services.runs.recent()
    kinds = [card.kind for card in services.tailoring.outcome(run.id).suggestions]
    assert kinds[0] == "layout"
    assert "hide" in kinds
    assert workspace.draft.resume == resume


def test_a_new_draft_takes_the_template_of_its_strategy_once(qtbot, workspace, services):
    services.settings.set("employers", [{"name": "Harbour", "template": "classic"}])
    posting = services.postings.add(Posting(text="Night nurse", company="Harbour Ltd"))
    workspace.open_draft(services.drafts.for_posting(services.drafts.create(english_resume(), "Main").id, posting).id)
    notice = StrategyNotice(workspace, services.settings, services.drafts, services.postings)
    qtbot.addWidget(notice)
    notice.show()
    qtbot.waitUntil(lambda: workspace.draft.resume.design.template == "classic")
    qtbot.waitUntil(notice.template_button.isHidden)
    services.drafts.undo(workspace.draft.id)
    qtbot.waitUntil(notice.template_button.isVisible)
    assert workspace.draft.resume.design.template is None


def test_a_resume_without_its_word_file_is_given_it(qtbot, panel_for, workspace, services, tmp_path, monkeypatch):
    (path := tmp_path / "cv.docx").write_bytes(docx_of(word_blue_grey()))
    panel = panel_for(read(path.read_bytes()).resume)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    panel.gallery.buttons["original"].click()
    qtbot.waitUntil(lambda: not panel.form.isEnabled(), timeout=SLOW)
    assert workspace.draft.resume.design.template == "original"
    assert services.originals.of(workspace.draft.resume).data == path.read_bytes()
