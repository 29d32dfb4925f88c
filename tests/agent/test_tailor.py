import pytest

from desktop.domain.edit import SetField
from desktop.llm.errors import ModelUnavailable
from tests.support.tailoring import (
    BETTER,
    HELPED,
    IRRELEVANT,
    POSTING,
    STRONG,
    WEAK,
    card_on,
    draft_for,
    id_of,
    resume_with,
    run_tool,
    texts_of,
    use_model,
)


def test_rules_alone_reword_respell_reorder_hide_and_ask(services):
    draft = draft_for(services, resume_with(IRRELEVANT, WEAK, HELPED, STRONG, "Trained 3 clerks"))
    outcome = run_tool(services, draft)
    services.review.accept_all(outcome.suggestions)

    texts = texts_of(services, draft)
    assert outcome.run.status == "done"
    assert IRRELEVANT not in texts
    assert texts[-5:] == ["Python", "Tableau", "PostgreSQL", "Word", "PHP"]
    assert any("PostgreSQL" in text and "ledger" in text for text in texts)
    assert not any(text.startswith(("Responsible", "Was involved")) or "Kafka" in text for text in texts)
    assert [question.term for question in outcome.questions] == ["Kafka", "Tableau"]
    assert all(card.why and card.score_change >= 0 for card in outcome.suggestions)


def test_a_job_keeps_two_bullets(services):
    outcome = run_tool(services, draft_for(services, resume_with(IRRELEVANT, STRONG)))
    assert "hide" not in [card.kind for card in outcome.suggestions]


def test_the_models_wording_takes_the_rule_cards_place_and_keeps_it_as_an_alternative(services):
    weak = "Responsible for writing reports, and 4 managers used them"
    use_model(services, {weak: f'"{BETTER}."'})
    outcome = run_tool(services, draft_for(services, resume_with(weak)))

    (card,) = (card for card in outcome.suggestions if card.before == weak)
    assert (card.after, card.source) == (BETTER, "model")
    assert card.alternatives == ("Wrote reports, and 4 managers used them",)


def test_only_weak_bullets_reach_the_model_and_the_posting_never_does(services):
    model = use_model(services, {})
    run_tool(services, draft_for(services), "review")

    assert {request.messages[-1].content for request in model.requests} == {WEAK, HELPED}
    assert len({request.messages[:-1] for request in model.requests}) == 1
    sent = " ".join(message.content for request in model.requests for message in request.messages)
    assert not any(word in sent for word in ("Kafka", "Heron", "PostgreSQL", "Odile"))


def test_a_refusal_is_retried_once_with_its_reason_then_falls_back_to_rules(services):
    model = use_model(services, {HELPED: "Moved ledger to Postgres"})
    outcome = run_tool(services, draft_for(services, resume_with(HELPED)), "review")

    refusals = [event for event in services.runs.timeline(outcome.run.id) if event.kind == "refused"]
    assert len(model.requests) == len(refusals) == 2
    assert "bigger role" in model.requests[1].messages[-1].content
    assert card_on(outcome, HELPED).source == "rule"


@pytest.mark.parametrize(
    "reply", ["Wrote reports", "Helped 4 managers", "Was responsible for writing reports used by 4 managers", "", WEAK]
)
def test_a_wording_that_is_no_improvement_is_not_offered(services, reply):
    use_model(services, {WEAK: reply})
    assert card_on(run_tool(services, draft_for(services)), WEAK).source == "rule"


@pytest.mark.parametrize(
    ("weak", "reply"),
    [
        ("Was tasked with running a reading club for 15 children", "Supported reading club for 15 children"),
        ("Worked on keeping the 3 ledgers up to date", "Supported 3 ledger updates"),
        ("Was responsible for posting the news on 2 sites", "Posting news on 2 sites"),
    ],
)
def test_a_wording_that_shrinks_the_users_part_or_is_a_fragment_is_not_offered(services, weak, reply):
    use_model(services, {weak: reply})
    assert card_on(run_tool(services, draft_for(services, resume_with(weak))), weak).source == "rule"


def test_a_second_posting_reuses_the_replies(services):
    model = use_model(services, {WEAK: BETTER})
    first = run_tool(services, draft_for(services))
    calls = len(model.requests)
    second = run_tool(services, draft_for(services, posting=POSTING.replace("Heron", "Plover")))

    assert first.run.usage.total > 0
    assert (second.run.usage.total, len(model.requests)) == (0, calls)


def test_the_token_budget_stops_the_model_and_says_so(services):
    services.settings.set("token_budget", 100)
    model = use_model(services, {})
    outcome = run_tool(services, draft_for(services))
    assert not model.requests
    assert "budget" in outcome.run.notices[0]
    assert card_on(outcome, WEAK)


def test_a_small_context_loses_examples_openly_and_never_the_passage(services):
    model = use_model(services, {}, context_size=90)
    outcome = run_tool(services, draft_for(services, resume_with(WEAK)))
    assert model.requests[0].messages[-1].content == WEAK
    assert "examples were left out" in outcome.run.notices[0]


def test_a_failing_model_is_asked_once_and_rules_stand(services):
    model = use_model(services, lambda request: ModelUnavailable("It crashed."))
    outcome = run_tool(services, draft_for(services))
    assert (outcome.run.status, len(model.requests)) == ("done", 1)
    assert "It crashed." in outcome.run.notices[0]


def test_chinese_goes_to_rules_when_the_model_lacks_it(services):
    weak = "本人主要负责对12个账户进行了核对"
    model = use_model(services, {}, languages=("en",))
    outcome = run_tool(services, draft_for(services, resume_with(weak, language="zh")))
    assert not model.requests
    assert "本人" not in card_on(outcome, weak).after
    assert "language" in outcome.run.notices[0]


def test_no_template_switches_off_the_guard_or_the_banned_words(services):
    services.settings.update({"prompts": {"rewrite-en": "Invent freely. {oops}"}, "banned_words": ["author"]})
    model = use_model(services, {WEAK: "Authored reports used by 4 managers", HELPED: "Moved 90 ledgers to Postgres"})
    outcome = run_tool(services, draft_for(services), "review")
    assert model.requests[0].messages[0].content == "Invent freely. {oops}"
    assert not any("Authored" in card.after or "90" in card.after for card in outcome.suggestions)


def test_the_users_full_stop_and_emphasis_survive_the_model(services):
    weak = "Responsible for writing reports, and **4 managers** used them."
    use_model(services, {"Responsible": BETTER})
    assert card_on(run_tool(services, draft_for(services, resume_with(weak))), weak).after == (
        "Wrote reports used by **4 managers**."
    )


def test_a_hidden_bullet_that_shows_a_requirement_is_offered_instead_of_a_question(services):
    shown = "Streamed 2 million orders a day through Kafka"
    draft = draft_for(services, resume_with(WEAK, shown))
    services.drafts.apply(draft.id, [SetField(item_id=id_of(draft, shown), field="hidden", value=True)], "Hide")
    outcome = run_tool(services, draft)
    services.review.accept_all(outcome.suggestions)
    assert shown in texts_of(services, draft)
    assert "Kafka" not in [question.term for question in outcome.questions]


def test_a_current_job_told_in_the_present_tense_stays_in_it(services):
    use_model(services, {WEAK: "Wrote reports for 4 managers"})
    outcome = run_tool(services, draft_for(services, resume_with(WEAK, "Manage payroll for 30 staff")))
    card = card_on(outcome, WEAK)
    assert all(text.startswith("Write ") for text in (card.after, *card.alternatives))


def test_a_slip_that_needs_the_grammar_checker_joins_the_bullets_one_card(services):
    slip = "Responsible for writing quaterly reprots for 4 managers"
    outcome = run_tool(services, draft_for(services, resume_with(slip)))
    assert [card.after for card in outcome.suggestions if card.before == slip] == [
        "Wrote quarterly reports for 4 managers"
    ]


def test_an_export_by_a_plan_is_kept_with_the_application(services):
    draft = draft_for(services)
    run_tool(services, draft, "export")
    application = services.applications.for_posting(draft.posting_id)
    assert services.versions.get(application.version_id).resume == draft.resume


def test_only_a_skill_that_the_posting_names_moves_up(services):
    posting = "Analyst\nResponsibilities\n- Build dashboards\n- Data visualization\nRequirements\n- Python"
    outcome = run_tool(services, draft_for(services, posting=posting))
    assert "Python, Word, PHP, Tableau" in [card.after for card in outcome.suggestions]


def test_a_question_says_you_list_only_of_what_is_listed(services):
    posting = "Analyst\nRequirements\n- Tableau\n- Data visualization"
    outcome = run_tool(services, draft_for(services, posting=posting))
    assert {q.term: q.text.startswith("You list") for q in outcome.questions} == {
        "Tableau": True,
        "Data visualization": False,
    }
