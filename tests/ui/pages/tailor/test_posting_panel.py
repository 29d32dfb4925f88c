import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from desktop.ui.pages.tailor.posting.panel import PostingPanel
from tests.support.match_resumes import engineer

POSTING = "Data Analyst\nAcme Ltd\nRequirements\n- 3+ years of experience\n- SQL\n- Tableau or Looker"


@pytest.fixture
def panel(qtbot, workspace, services):
    workspace.open_draft(services.drafts.create(engineer(), "Main").id)
    shown = PostingPanel(workspace, services.postings, services.drafts, services.imports)
    qtbot.addWidget(shown)
    shown.show()
    return shown


def paste(qtbot, panel, text):
    panel.chooser.text.setPlainText(text)
    panel.chooser.read_button.click()
    qtbot.waitUntil(panel.details.isVisible, timeout=20_000)


def row_of(panel, term):
    return next(row for row in panel.details.rows if term in row.requirement.terms)


def test_a_pasted_posting_is_read_and_corrected(qtbot, panel, workspace, services):
    paste(qtbot, panel, POSTING)
    assert panel.details.facts.texts["title"].text() == "Data Analyst"
    assert row_of(panel, "Tableau").requirement.terms == ("Tableau", "Looker")

    qtbot.keyClicks(panel.details.facts.texts["location"], "Leeds")
    editor = row_of(panel, "SQL").edit()
    editor.kind.choose("preferred")
    editor.save_button.click()
    added = panel.details.add_requirement()
    added.terms.setText("dbt, Airflow")
    added.save_button.click()

    saved = services.postings.get(workspace.draft.posting_id)
    kinds = {r.terms: r.kind for r in saved.requirements}
    assert (saved.location, kinds["SQL",], kinds["dbt", "Airflow"]) == ("Leeds", "preferred", "required")


def test_removing_a_requirement_can_be_undone(qtbot, panel, workspace, services):
    paste(qtbot, panel, POSTING)
    before = services.postings.get(workspace.draft.posting_id)
    row = row_of(panel, "SQL")
    with qtbot.waitSignal(workspace.noticed) as told:
        row.removed.emit(row.requirement)
    assert row.requirement not in services.postings.get(before.id).requirements
    told.args[0].action[1]()
    assert services.postings.get(before.id) == before


def test_a_posting_that_yields_nothing_says_so(qtbot, panel):
    paste(qtbot, panel, "This job is no longer available.")
    assert any("No requirements were found" in label.text() for label in panel.findChildren(QLabel))


def test_a_saved_web_page_is_read(qtbot, panel, workspace, services, tmp_path):
    path = tmp_path / "job.html"
    path.write_text(
        "<html><script>var React</script><nav>Sign in</nav><h1>Welder</h1><h2>Requirements</h2>"
        "<ul><li>TIG welding</li></ul><h2>Benefits</h2><ul><li>Free Spanish lessons</li></ul></html>"
    )
    panel.enter([path])
    qtbot.waitUntil(panel.details.isVisible, timeout=30_000)
    posting = services.postings.get(workspace.draft.posting_id)
    printed = {term for r in posting.requirements if not r.inferred for term in r.terms}
    assert posting.title == "Welder"
    assert "TIG welding" in printed
    assert not printed & {"React", "Spanish"}


def test_a_pasted_posting_is_read_by_keyboard(qtbot, panel):
    panel.activateWindow()
    panel.enter()
    qtbot.waitUntil(panel.chooser.text.hasFocus)
    panel.chooser.text.setPlainText(POSTING)
    qtbot.keyClick(panel.chooser.text, Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    qtbot.waitUntil(panel.details.isVisible, timeout=20_000)


def test_each_of_several_files_gets_a_copy_and_a_bad_one_is_named(qtbot, panel, services, notices, tmp_path):
    paths = [tmp_path / name for name in ("acme.txt", "gone.txt", "brill.txt")]
    paths[0].write_text(POSTING)
    paths[2].write_text(POSTING.replace("Acme", "Brill"))
    panel.enter(paths)
    qtbot.waitUntil(lambda: bool(notices), timeout=30_000)
    assert notices[0].startswith("Postings added: 2.\nSkipped gone.txt")
    assert len(services.runs.untailored()) == 2


def test_the_salary_is_shown_and_goes_into_the_application(qtbot, panel, services):
    text = POSTING.replace("Acme Ltd", "Acme Ltd · £38,000 - £44,000")
    paste(qtbot, panel, text)
    assert panel.details.facts.texts["salary"].text() == "£38,000 - £44,000"
    assert services.applications.create("", "", posting_text=text).salary == "£38,000 - £44,000"
