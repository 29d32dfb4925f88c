import pytest
from PySide6.QtWidgets import QLabel

from desktop.ui.pages.settings.terms import TermsTab
from tests.support.match_resumes import FILLER, job, posting_of, resume_of


@pytest.fixture
def tab(qtbot, workspace, services):
    shown = TermsTab(workspace, services.postings)
    qtbot.addWidget(shown)
    shown.show()
    return shown


def save(tab, name, aliases="", implies=""):
    for field, text in ((tab.name, name), (tab.aliases, aliases), (tab.implies, implies)):
        field.setText(text)
    tab.save_button.click()


def test_an_own_term_counts_as_evidence_until_removed(tab, services):
    resume = resume_of(job("Clerk", "Kept the ledgers of 3 shops in Tallybird", FILLER))

    def status():
        return services.matching.match(resume, posting_of("Clerk", "Xero")).requirements[0].status

    save(tab, "TallyPro", "Tallybird", "Xero")
    assert status() == "implied"
    tab.remove(services.postings.own_terms()[0])
    assert status() == "missing"


def test_an_unknown_link_is_named_and_the_typing_kept(tab, services, notices):
    save(tab, "TallyPro", implies="Ledgercraft")
    assert "Ledgercraft" in notices[0]
    assert (tab.name.text(), services.postings.own_terms()) == ("TallyPro", [])


def test_known_terms_are_searched_by_any_name(tab):
    tab.search.setText("k8s")
    assert any(label.text().startswith("Kubernetes") for label in tab.findChildren(QLabel))
