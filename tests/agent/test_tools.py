import pytest

from desktop.agent.prompts import check_prompt, default_prompts, load_prompt
from desktop.domain.resume import Contact
from desktop.domain.settings import Settings
from desktop.exporters.pdf import render_pdf
from desktop.runtime.errors import UserError
from desktop.runtime.tasks import CancelToken, no_progress
from desktop.services.run_journal import masked
from tests.support.tailoring import BETTER, STRONG, WEAK, card_on, draft_for, id_of, resume_with, run_tool, use_model


def test_one_bullet_is_worded_in_up_to_three_faithful_ways(services):
    replies = ["Wrote reports for 40 managers", "Wrote the reports that 4 managers use", "Wrote reports for 4 managers"]
    use_model(services, [*replies, BETTER, BETTER])
    draft = draft_for(services, posting=None)
    (card,) = run_tool(services, draft, "rewrite", item_id=id_of(draft, WEAK)).suggestions
    wordings = {card.after, *card.alternatives}
    assert len(wordings) == 3
    assert replies[0] not in wordings


def test_shorten_gives_a_shorter_bullet_or_says_that_it_cannot(services):
    draft = draft_for(services, resume_with(WEAK, "Audited payroll"), posting=None)
    (card,) = run_tool(services, draft, "shorten", item_id=id_of(draft, WEAK)).suggestions
    assert len(card.after) < len(WEAK)
    assert "cannot be" in run_tool(services, draft, "shorten", item_id=id_of(draft, "Audited payroll")).run.notices[0]


@pytest.mark.parametrize(
    ("replies", "expected"),
    [(None, "Trained new clerks; there were 6 of them"), ({"Trained": "Trained 6 new clerks"}, "Trained 6 new clerks")],
)
def test_expand_asks_and_then_uses_the_answer(services, replies, expected):
    if replies:
        use_model(services, replies)
    draft = draft_for(services, resume_with("Trained new clerks"), posting=None)
    outcome = run_tool(services, draft, "expand", item_id=id_of(draft, "Trained new clerks"))
    assert not outcome.suggestions
    (question,) = outcome.questions
    services.review.confirm(draft.id, question, "There were 6 of them.", question.entry_id)
    services.runs.wait(30)
    assert [card.after for card in services.review.pending(draft.id)] == [expected]


def test_proofread_fixes_slips_and_leaves_terms_and_wording(services):
    slip = "Responsible for the maintainance of kubectl and PostgreSQL scripts"
    (card,) = run_tool(services, draft_for(services, resume_with(slip, STRONG), posting=None), "proofread").suggestions
    assert card.after == slip.replace("maintainance", "maintenance")


def test_a_general_review_needs_no_posting_but_tailoring_does(services):
    resume = resume_with()
    draft = draft_for(services, resume.replace(contact=resume.contact.replace(phone="")), posting=None)
    outcome = run_tool(services, draft, "review")
    assert card_on(outcome, WEAK)
    assert outcome.questions
    assert "phone" in outcome.run.notices[0]
    with pytest.raises(UserError, match="no posting"):
        services.runs.start(draft.id)


def test_a_translation_is_a_linked_version_with_numbers_and_names_locked(services):
    replies = {"Trained 6": "培训6名文员", "Audited 3": "审计5家门店", "Analyst": "分析师"}
    model = use_model(services, replies)
    draft = draft_for(services, resume_with("Trained 6 clerks", "Audited 3 stores"), posting=None)
    outcome = run_tool(services, draft, "translate")

    copy = services.drafts.get(next(info.id for info in services.drafts.all() if info.kind == "translated"))
    job = next(copy.resume.entries("work"))
    assert (copy.source_id, copy.resume.language) == (draft.id, "zh")
    assert [bullet.text for bullet in job.bullets] == ["培训6名文员", "Audited 3 stores"]
    assert (job.title, job.organization, job.start) == ("分析师", "Pellam Mills", "2020-01")
    assert services.versions.get(copy.version_id).parent_id
    assert any("left as they were" in notice for notice in outcome.run.notices)
    assert not any("Pellam" in request.messages[-1].content for request in model.requests)


def test_a_model_without_chinese_is_refused_with_advice(services):
    use_model(services, {}, languages=("en",))
    run = run_tool(services, draft_for(services, posting=None), "translate").run
    assert run.status == "failed"
    assert "SmolLM3" in run.notices[0]
    assert len(services.drafts.all()) == 1


def test_fitting_proposes_cards_that_together_meet_the_target(services):
    lines = [f"Checked the stock of store {number} against its delivery notes" for number in range(62)]
    draft = draft_for(services, resume_with(*lines), posting=None)
    outcome = run_tool(services, draft, "fit", pages=1)
    assert render_pdf(services.drafts.get(draft.id).resume).pages > 1
    services.review.accept_all(outcome.suggestions)
    assert render_pdf(services.drafts.get(draft.id).resume).pages == 1


def test_a_preview_uses_the_given_settings_and_stores_nothing(services):
    model = use_model(services, {})
    (card,) = services.tailoring.preview([WEAK], Settings(detail="brief"), CancelToken(), no_progress)
    assert card.after.startswith("Wrote")
    assert "few words" in model.requests[0].messages[0].content
    assert not services.runs.recent()


@pytest.mark.parametrize(("name", "text"), default_prompts().items())
def test_each_template_is_valid_and_reads_the_same_with_windows_line_ends(name, text):
    check_prompt(name, text)
    task, language = name.split("-")
    prompt = load_prompt(task, language, Settings())
    assert prompt.examples
    assert load_prompt(task, language, Settings(prompts={name: text.replace("\n", "\r\n")})) == prompt


@pytest.mark.parametrize("text", ["", "Input: a\nOutput: b", "Do it.\nInput: a\nInput: b\nOutput: c"])
def test_a_broken_template_is_refused(text):
    with pytest.raises(UserError):
        check_prompt("rewrite-en", text)


def test_masking_hides_contact_details_and_keeps_figures():
    text = "Al (al@example.com, +1 555 010 4477) also saved $1,200,000 in 2019-2021"
    assert masked(text, Contact(name="Al")) == "••• (•••, •••) also saved $1,200,000 in 2019-2021"


@pytest.mark.parametrize("reply", ['""', "Output:", "{passage} \\1 **", "。"])
def test_odd_bullets_and_odd_replies_fail_no_tool(services, reply):
    odd = ["**", "Responsible for", "Helped with {x} \\g<1> <b>(", "我", "Worked on a\nb  *c*", "🙂", "Was " * 300]
    use_model(services, lambda request: reply)
    draft = draft_for(services, resume_with(*odd, summary="{terms}"))
    calls = [{"tool": tool} for tool in ("tailor", "review", "summary")]
    calls += [{"tool": tool, "item_id": id_of(draft, odd[2])} for tool in ("rewrite", "shorten", "expand")]
    for call in calls:
        outcome = run_tool(services, draft, **call)
        assert outcome.run.status == "done"
        assert all(any(map(str.isalnum, card.after)) for card in outcome.suggestions if card.source == "model")
