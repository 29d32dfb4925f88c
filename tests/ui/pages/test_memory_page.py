import pytest
from PySide6.QtWidgets import QPushButton

from desktop.domain.recall import Fact
from desktop.ui.pages.memory.page import MemoryPage
from tests.support.decisions import resume_with, teach_to_avoid_spearheaded


@pytest.fixture
def page(qtbot, services, workspace):
    teach_to_avoid_spearheaded(services.memories)
    services.memories.remember(Fact(term="Excel", text="Kept the <b>ward</b> rota"))
    shown = MemoryPage(workspace, services.memories, services.settings)
    qtbot.addWidget(shown)
    shown.show()
    qtbot.waitUntil(lambda: bool(listed(shown)), timeout=20_000)
    return shown


def listed(page):
    groups = [page.tree.topLevelItem(position) for position in range(page.tree.topLevelItemCount())]
    return [group.child(position).text(0) for group in groups for position in range(group.childCount())]


def press(page, text):
    next(b for b in page.findChildren(QPushButton) if b.text() == text and b.isVisible()).click()


def test_a_fact_is_found_and_edited(qtbot, services, page):
    page.search.setText("ward")
    qtbot.waitUntil(lambda: listed(page) == ["Excel: Kept the <b>ward</b> rota"])
    page.detail.fields["text"].setPlainText("Kept the ward budget")
    qtbot.wait(1)
    press(page, "Save")
    assert services.memories.facts()[0].text == "Kept the ward budget"


def test_forgetting_asks_first_and_mentions_backups(qtbot, services, page, notices):
    assert listed(page)[0] == "You avoid “spearheaded”."
    qtbot.wait(1)
    press(page, "Forget")
    assert services.memories.preferences()
    press(page, "Forget for good")
    qtbot.waitUntil(lambda: len(listed(page)) == 1 and bool(notices))
    assert "Earlier backups still hold it" in notices[0]


def test_learning_is_paused(services, page):
    page.pause.click()
    assert services.settings.get("learning") is False


def test_an_answer_shows_its_job_and_is_moved_to_another(qtbot, services, page):
    job = next(services.drafts.create(resume_with("Filed invoices"), "Main").resume.entries())
    page.search.setText("ward")
    qtbot.waitUntil(lambda: len(listed(page)) == 1 and page.detail.job.count() == 2)
    page.detail.job.choose(job.id)
    qtbot.wait(1)
    press(page, "Save")
    assert services.memories.facts()[0].entry_id == job.id
    qtbot.waitUntil(lambda: page.tree.currentItem().text(1) == "Harbour Foods")
