import pytest
from PySide6.QtWidgets import QLabel

from desktop.domain.posting import Posting
from desktop.ui.pages.settings.preferences import PreferencesTab
from desktop.ui.pages.settings.prompts import PromptsTab
from desktop.ui.pages.settings.strategy import StrategyTab
from desktop.ui.pages.tailor.strategy_notice import StrategyNotice
from tests.support.decisions import resume_with


@pytest.fixture
def show(qtbot):
    def shown(widget):
        qtbot.addWidget(widget)
        widget.show()
        return widget

    return shown


@pytest.fixture
def preferences(show, workspace, services):
    return show(PreferencesTab(workspace, services.settings, services.drafts, services.tailoring))


def test_a_change_is_tried_on_the_users_bullets_before_it_applies(qtbot, services, preferences):
    services.drafts.create(resume_with("Was responsible for building the rota"), "Main")
    words = preferences.rows["preferred_words"]
    words.editor.widget.setPlainText("develop")
    preferences.trial.try_button.click()
    qtbot.waitUntil(preferences.trial.try_button.isEnabled, timeout=30_000)
    tried = {label.accessibleName() for label in preferences.trial.findChildren(QLabel)}
    assert {"Built the rota", "Developed the rota"} <= tried
    assert services.settings.get("preferred_words") == ()
    preferences.apply_button.click()
    assert (services.settings.get("preferred_words"), words.source.text()) == (("develop",), "Global")


def test_a_scenario_holds_only_what_was_changed_in_it(services, preferences):
    preferences.add_scenario(" Management  roles ")
    pages = preferences.rows["page_target"]
    pages.editor.widget.setValue(1)
    preferences.apply_button.click()
    assert (pages.source.text(), preferences.rows["style"].source.text()) == ("Scenario: Management roles", "Default")
    assert preferences.rows["theme"].isHidden()
    assert services.settings.get("page_target") == 2
    pages.reset.click()
    assert (pages.editor.widget.value(), pages.source.text()) == (2, "Default")


def test_a_role_type_is_saved_as_it_is_typed(qtbot, show, workspace, services):
    tab = show(StrategyTab(workspace, services.settings))
    tab.roles.add_button.click()
    tab.roles.editors[0]["skills"].widget.setPlainText("Triage, Rostering")
    assert tab.roles.problem.isVisible()
    qtbot.keyClicks(tab.roles.editors[0]["name"].widget, "Nurse manager")
    assert [(r.name, r.skills) for r in services.settings.get("role_types")] == [
        ("Nurse manager", ("Triage", "Rostering"))
    ]
    tab.roles.remove(0)
    assert services.settings.get("role_types") == ()


def test_a_prompt_is_copied_edited_used_and_reset(show, workspace, services):
    tab = show(PromptsTab(workspace, services.settings, services.drafts, services.tailoring))
    tab.copy_button.click()
    tab.text.setPlainText("Rewrite it plainly.")
    tab.save_button.click()
    assert services.settings.get("prompts") == {}
    tab.use_button.click()
    assert services.settings.get("prompts") == {"rewrite-en": "Rewrite it plainly."}
    tab.open("rewrite-en")
    tab.reset_button.click()
    assert services.settings.get("prompts") == {}
    assert [copy.text for copy in services.settings.get("prompt_copies")] == ["Rewrite it plainly."]


def test_the_notice_warns_and_offers_the_template(show, workspace, services):
    avoided = {"name": "tobacco", "kind": "industry", "stance": "avoid"}
    services.settings.set("employers", [avoided, {"name": "Harbour", "template": "Modern"}])
    posting = services.postings.add(Posting(text="A tobacco wholesaler", company="Harbour Ltd"))
    workspace.open_draft(services.drafts.create(resume_with("Filed invoices"), "Main", posting_id=posting.id).id)
    notice = show(StrategyNotice(workspace, services.settings, services.drafts, services.postings))
    assert "list to avoid" in notice.message.text()
    notice.template_button.click()
    assert workspace.draft.resume.design.template == "modern"
