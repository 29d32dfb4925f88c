import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from desktop.domain.edit import SetField
from desktop.domain.run import ToolCall
from desktop.ui.pages.activity.page import ActivityPage
from desktop.ui.pages.tailor.chat_panel import ChatPanel
from desktop.ui.pages.tailor.suggestions.panel import SuggestionsPanel
from desktop.ui.pages.tailor.suggestions.plan import PlanDialog
from tests.support.tailoring import HELPED, POSTING, WEAK, draft_for, id_of, run_tool, texts_of, use_links, use_model

SLOW = 20_000


@pytest.fixture
def draft(services, workspace):
    opened = draft_for(services)
    workspace.open_draft(opened.id)
    return opened


def shown(qtbot, widget):
    qtbot.addWidget(widget)
    widget.resize(360, 700)
    widget.show()
    widget.activateWindow()
    return widget


@pytest.fixture
def panel(qtbot, services, workspace, draft):
    return shown(qtbot, SuggestionsPanel(workspace, services.runs, services.review, services.tailoring))


@pytest.fixture
def tailored(qtbot, services, panel, draft):
    panel.toolbar.buttons["tailor"].click()
    assert services.runs.wait(60)
    qtbot.waitUntil(
        lambda: len(panel.cards) == len(services.review.pending(draft.id)) and len(panel.questions.cards) == 2
    )
    return panel


def card_on(panel, before):
    return next(card for card in panel.cards.values() if card.suggestion.before == before)


def all_text(widget):
    return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


def test_cards_are_decided_by_keyboard(qtbot, services, draft, tailored, notices):
    first, second = card_on(tailored, WEAK), card_on(tailored, HELPED)
    first.setFocus()
    qtbot.keyClick(first, Qt.Key.Key_E)
    first.editor.selectAll()
    qtbot.keyClicks(first.editor, "Wrote <b>reports</b>")
    qtbot.keyClick(first.editor, Qt.Key.Key_Return)
    assert "Wrote <b>reports</b>" in texts_of(services, draft)
    assert tailored.focusWidget() is second

    qtbot.keyClick(second, Qt.Key.Key_R)
    assert HELPED in texts_of(services, draft)
    assert notices[-1].startswith("Rejected")


def test_accept_all_empties_the_list(qtbot, services, draft, tailored):
    tailored.accept_all_button.click()
    qtbot.waitUntil(lambda: not tailored.cards, timeout=SLOW)
    assert WEAK not in texts_of(services, draft)
    assert tailored.advice.isVisible()


def test_typing_in_the_resume_makes_its_card_outdated(qtbot, services, draft, tailored):
    card = card_on(tailored, WEAK)
    services.drafts.apply(draft.id, [SetField(item_id=id_of(draft, WEAK), field="text", value="Mine")], "Type")
    qtbot.waitUntil(card.dismiss_button.isVisible)
    qtbot.keyClick(card, Qt.Key.Key_A)
    assert "Mine" in texts_of(services, draft)


def test_an_answer_needs_its_job_and_then_becomes_a_card(qtbot, services, tailored):
    question = next(iter(tailored.questions.cards.values()))
    question.yes_button.click()
    qtbot.keyClicks(question.answer, "Streamed orders through Kafka")
    question.save_button.click()
    assert not services.memories.facts()

    question.where.setCurrentIndex(0)
    question.save_button.click()
    qtbot.waitUntil(lambda: "Streamed orders through Kafka" in [c.text for c in tailored.cards.values()], timeout=SLOW)


def test_bullet_tools_act_on_the_selection_and_the_chosen_wording_is_applied(qtbot, services, workspace, draft, panel):
    use_model(services, {WEAK: "Wrote reports for 4 managers"})
    assert not panel.toolbar.buttons["rewrite"].isEnabled()
    workspace.select(id_of(draft, WEAK))
    panel.toolbar.buttons["rewrite"].click()
    qtbot.waitUntil(lambda: any(card.suggestion.alternatives for card in panel.cards.values()), timeout=SLOW)
    card = card_on(panel, WEAK)
    card.other_button.click()
    card.accept_button.click()
    assert card.suggestion.alternatives[0] in texts_of(services, draft)


def test_a_typed_plan_is_shown_and_waits_for_continue(qtbot, services, workspace, draft):
    chat = shown(qtbot, ChatPanel(workspace, services.chat, services.runs, services.review))
    qtbot.keyClicks(chat.input, "tailor this and save it")
    qtbot.keyClick(chat.input, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: any(b.continue_button.isVisible() for b in chat.banners.values()), timeout=SLOW)
    (banner,) = chat.banners.values()
    assert banner.plan.text() == "✓ Tailor\n› Save version"
    assert not services.versions.all()

    banner.continue_button.click()
    qtbot.waitUntil(lambda: "Saved as" in banner.notices.text(), timeout=SLOW)


def test_a_typed_change_is_accepted_without_leaving_the_chat(qtbot, services, workspace, draft):
    chat = shown(qtbot, ChatPanel(workspace, services.chat, services.runs, services.review))
    qtbot.keyClicks(chat.input, "remove the reports bullet")
    qtbot.keyClick(chat.input, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: bool(chat.cards), timeout=SLOW)
    next(iter(chat.cards.values())).accept_button.click()
    assert WEAK not in texts_of(services, draft)
    qtbot.waitUntil(lambda: not chat.cards)


def test_activity_shows_refusals_masked_and_runs_again(qtbot, services, workspace, draft):
    use_model(services, {WEAK: "Wrote 4 odile@example.com"})
    run_tool(services, draft)
    page = shown(qtbot, ActivityPage(workspace, services.runs))
    page.steps[-1].details_button.click()
    qtbot.waitUntil(lambda: "Refused by the truth guard" in all_text(page))
    assert "odile@" not in all_text(page)
    assert "succeeded: 1 of 1" in page.totals.text()

    page.steps[-1].repeat_button.click()
    qtbot.waitUntil(lambda: page.run_list.count() == 2)


def test_activity_queues_every_waiting_posting(qtbot, services, workspace):
    for company in ("Plover", "Avocet", "Dunlin"):
        draft_for(services, posting=POSTING.replace("Heron", company))
    shown(qtbot, ActivityPage(workspace, services.runs)).tailor_all_button.click()
    assert services.runs.wait(60)
    assert [run.status for run in services.runs.recent()] == ["done"] * 3


def test_a_plan_still_says_where_its_file_went_after_a_later_run(qtbot, services, panel, draft):
    plan = services.runs.start(draft.id, (ToolCall(tool="tailor"), ToolCall(tool="export")))
    later = run_tool(services, draft, "gaps").run
    qtbot.waitUntil(lambda: panel.banners.keys() == {plan.id, later.id})
    services.runs.proceed(plan.id)
    assert services.runs.wait(60)
    qtbot.waitUntil(lambda: "Exported to" in all_text(panel))


def test_an_opened_question_is_scrolled_into_view(qtbot, tailored):
    question = list(tailored.questions.cards.values())[-1]
    question.yes_button.click()
    qtbot.waitUntil(lambda: not question.save_button.visibleRegion().isEmpty())


def test_the_plan_shows_both_pages_and_accepts_what_stays_ticked(qtbot, services, draft, tailored):
    left_out = services.review.pending(draft.id)[0]
    tailored.plan_button.click()
    plan = tailored.findChild(PlanDialog)
    qtbot.waitUntil(lambda: bool(plan.before.marks and plan.after.marks), timeout=SLOW)
    assert "Still missing: Kafka" in plan.coverage.text()

    plan.changes.item(0).setCheckState(Qt.CheckState.Unchecked)
    plan.accept_button.click()
    qtbot.waitUntil(lambda: services.review.pending(draft.id) == [left_out], timeout=SLOW)


def test_one_accepted_card_is_undone_from_the_list(qtbot, services, draft, tailored):
    card_on(tailored, WEAK).accept_button.click()
    qtbot.waitUntil(tailored.accepted.isVisible)
    tailored.accepted.toggle_button.click()
    tailored.accepted.undo_buttons[0].click()
    assert WEAK in texts_of(services, draft)


def test_five_questions_show_at_a_time_and_a_yes_applies_the_line(qtbot, services, workspace):
    use_links(services, likely={"budget tracking": WEAK})
    tools = "".join(f"- Experience with {tool}\n" for tool in ("Rust", "Redis", "Jira", "Figma", "Excel"))
    draft = draft_for(services, posting=f"Clerk\nRequirements\n- Skill in budget tracking\nNice to have\n{tools}")
    workspace.open_draft(draft.id)
    run_tool(services, draft)
    panel = shown(qtbot, SuggestionsPanel(workspace, services.runs, services.review, services.tailoring))
    qtbot.waitUntil(lambda: len(panel.questions.cards) == 5, timeout=SLOW)
    assert panel.questions.more.isVisible()

    next(iter(panel.questions.cards.values())).yes_button.click()
    assert any("budget tracking" in text.lower() for text in texts_of(services, draft))
