import pymupdf
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QPushButton

from desktop.domain.match import Overrule
from desktop.services.screening import ScreeningService
from desktop.ui.pages.matching.overrule import OverruleDialog
from desktop.ui.pages.matching.panel import MatchPanel
from desktop.ui.pages.matching.ranking import RankingTab
from desktop.ui.pages.matching.rows import VerdictRow
from desktop.ui.pages.matching.rules import RulesTab
from tests.support.match_resumes import engineer, posting_of


@pytest.fixture
def screening(services):
    return ScreeningService(services.database, services.notifier, services.postings)


@pytest.fixture(autouse=True)
def posting(services, workspace):
    added = services.postings.add(posting_of("Engineer", "Python", "SQL", "Terraform", "Kafka", min_years=3))
    workspace.open_draft(services.drafts.for_posting(services.drafts.create(engineer(), "Main").id, added).id)
    return added


def show(qtbot, widget):
    qtbot.addWidget(widget)
    widget.show()
    return widget


def test_highlight_overrule_and_report(qtbot, workspace, services, screening, tmp_path, monkeypatch):
    panel = show(qtbot, MatchPanel(workspace, services.postings, services.matching, screening))

    def rows():
        return {row.said.title: row for row in panel.findChildren(VerdictRow) if row.isVisible()}

    qtbot.waitUntil(lambda: "Python" in rows(), timeout=20_000)
    with qtbot.waitSignal(workspace.highlighted) as signal:
        qtbot.mouseClick(rows()["Python"], Qt.MouseButton.LeftButton)
    assert signal.args == [[next(workspace.draft.resume.passages("work")).bullet.id]]

    rows()["Kafka"].overrule_button.click()
    dialog = panel.findChild(OverruleDialog)
    dialog.reason.setText("Used at <home>")
    dialog.save.click()
    qtbot.waitUntil(lambda: "Kafka" in rows() and rows()["Kafka"].said.verdict == "Shown")

    path = tmp_path / "report.pdf"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    next(b for b in panel.findChildren(QPushButton) if "PDF" in b.text()).click()
    qtbot.waitUntil(path.exists, timeout=20_000)
    text = " ".join(word for page in pymupdf.open(path) for word in page.get_text().split())
    assert "Used at <home>" in text
    assert "standard rules, edition 1" in text


def test_a_likely_link_is_confirmed_and_taken_back(qtbot, workspace, services, screening):
    added = services.postings.add(posting_of("Porter", "writing handover notes"))
    workspace.open_draft(services.drafts.for_posting(workspace.draft.id, added).id)
    panel = show(qtbot, MatchPanel(workspace, services.postings, services.matching, screening))

    def row_that_says(verdict):
        def found():
            return [row for row in panel.findChildren(VerdictRow) if row.isVisible() and row.said.verdict == verdict]

        qtbot.waitUntil(lambda: bool(found()), timeout=20_000)
        return found()[0]

    row_that_says("Perhaps").confirm_button.click()
    confirmed = row_that_says("Implied")
    later = posting_of("Warden", "writing handover notes")
    assert services.matching.match(engineer(), later).requirements[0].status == "implied"

    confirmed.findChild(QPushButton).click()
    row_that_says("Perhaps").deny_button.click()
    assert row_that_says("Missing").said.evidence == ()


def test_rules_are_tried_saved_and_restored(qtbot, workspace, services, screening):
    tab = show(qtbot, RulesTab(workspace, services.matching, screening))
    tab.form.condition.setText("age > 40")
    tab.save()
    assert "not known" in tab.outcome.text()
    tab.form.condition.setText("bullets == 2")
    tab.try_out()
    assert "1 of 2 bullets" in tab.outcome.text()
    tab.save()
    qtbot.waitUntil(lambda: tab.history.count() == 2)
    tab.history.setCurrentIndex(1)
    tab.restore()
    restored, edited, standard = screening.history()
    assert restored.rules == standard.rules != edited.rules


def test_repeated_overrules_shift_a_weight_until_reset(services, posting):
    for subject in "abc":
        fields = {"candidate": "", "label": "", "verdict": "shown", "reason": "Wrong"}
        services.matching.overrule(Overrule(subject=subject, dimension="skills", **fields))
    assert services.matching.match(engineer(), posting).scores[0].weight < 0.5
    services.matching.reset_weight("skills")
    assert services.matching.match(engineer(), posting).scores[0].weight == 0.5


def test_ranking_names_recurring_gaps_and_leads_to_a_posting(qtbot, workspace, services):
    services.postings.add(posting_of("Streaming Lead", "Kafka"))
    parts = services.drafts, services.versions, services.postings, services.matching
    tab = show(qtbot, RankingTab(workspace, *parts, imports=None))
    qtbot.waitUntil(lambda: tab.places.topLevelItemCount() == 2, timeout=20_000)
    assert tab.places.current.name == "Engineer"
    assert "Kafka (2)" in tab.summary.text()

    tab.places.setCurrentItem(tab.places.topLevelItem(1))
    tab.tailor_button.click()
    assert workspace.draft.name == "Streaming Lead"
