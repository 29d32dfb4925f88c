import pytest

from desktop.domain.edit import OutdatedError, SetField
from desktop.runtime.errors import UserError
from tests.support.tailoring import POSTING, WEAK, card_on, draft_for, resume_with, run_tool, texts_of


@pytest.fixture
def draft(services):
    return draft_for(services)


@pytest.fixture
def outcome(services, draft):
    return run_tool(services, draft)


def question_on(outcome, term):
    return next(question for question in outcome.questions if question.term == term)


def test_accepting_keeps_the_why_and_undo_brings_the_card_back(services, draft, outcome):
    card = card_on(outcome, WEAK)
    services.review.accept(card)
    services.review.accept(card)
    (step,) = services.drafts.get(draft.id).steps
    assert (step.why.reason, step.why.posting_id) == (card.why, draft.posting_id)
    assert card not in services.review.pending(draft.id)

    services.drafts.undo(draft.id)
    assert card in services.review.pending(draft.id)


def test_what_the_user_types_is_never_blocked(services, draft, outcome):
    services.review.accept(card_on(outcome, WEAK), "Led 90 people at NASA")
    assert "Led 90 people at NASA" in texts_of(services, draft)


def test_a_card_never_overwrites_typing(services, draft, outcome):
    card = card_on(outcome, WEAK)
    services.drafts.apply(draft.id, [SetField(item_id=card.item_id, field="text", value="My own")], "Type")
    with pytest.raises(OutdatedError):
        services.review.accept(card)
    services.review.accept_all(outcome.suggestions)
    assert "My own" in texts_of(services, draft)


def test_running_again_neither_doubles_cards_nor_brings_back_a_rejected_one(services, draft, outcome):
    card = card_on(outcome, WEAK)
    services.review.reject(card)
    run_tool(services, draft)
    assert len(services.review.pending(draft.id)) == len(outcome.suggestions) - 1
    assert len(services.review.questions(draft.id)) == len(outcome.questions)

    services.review.undo_rejection(card.id)
    assert card in services.review.pending(draft.id)


def test_an_answer_becomes_a_fact_and_a_bullet_in_that_job_once(services, draft, outcome):
    earlier = list(draft.resume.entries("work"))[1]
    services.review.confirm(draft.id, question_on(outcome, "Kafka"), "Yes, I used it to stream 200 orders", earlier.id)
    services.runs.wait(30)

    card = services.review.pending(draft.id)[-1]
    assert (card.item_id, card.after) == (earlier.id, "Used Kafka to stream 200 orders")
    assert card.score_change > 0
    services.review.accept(card)
    again = run_tool(services, draft)
    assert "add" not in [card.kind for card in again.suggestions]
    assert "Kafka" not in [question.term for question in again.questions]


def test_a_job_without_words_is_refused_and_the_question_stays(services, draft, outcome):
    question = question_on(outcome, "Kafka")
    with pytest.raises(UserError):
        services.review.confirm(draft.id, question, " ", question.entry_id)
    assert question in services.review.questions(draft.id)


def test_no_is_remembered_for_other_postings(services, draft, outcome):
    services.review.deny(draft.id, question_on(outcome, "Kafka"))
    other = run_tool(services, draft_for(services, posting=POSTING.replace("Kafka", "Apache Kafka")))
    assert [question.term for question in other.questions] == ["Tableau"]


def test_forgetting_a_fact_takes_it_out_of_cards_and_timelines(services, draft, outcome):
    question = question_on(outcome, "Kafka")
    services.review.confirm(draft.id, question, "Yes, I streamed quince orders with Kafka", question.entry_id)
    services.runs.wait(30)
    services.memories.forget(services.memories.search("quince", "fact"))
    assert not any(b"quince" in path.read_bytes() for path in services.folder.glob("*.db*"))


def test_a_question_that_the_resume_now_answers_is_withdrawn(services, draft, outcome):
    edit = SetField(item_id=card_on(outcome, WEAK).item_id, field="text", value="Streamed orders through Kafka")
    services.drafts.apply(draft.id, [edit], "Type")
    run_tool(services, draft, "gaps")
    assert [question.term for question in services.review.questions(draft.id)] == ["Tableau"]


def test_an_answer_reaches_a_bullet_that_was_reworded_since_the_question(services):
    draft = draft_for(services, resume_with("Responsible for training clerks"), posting=None)
    outcome = run_tool(services, draft, "review")
    services.review.accept_all(outcome.suggestions)
    (question,) = outcome.questions
    services.review.confirm(draft.id, question, "6 in all", question.entry_id)
    services.runs.wait(30)
    assert [card.after for card in services.review.pending(draft.id)] == ["Trained clerks; 6 in all"]


def test_an_answer_makes_a_card_in_every_draft_that_asked(services, draft, outcome):
    posting = services.postings.add(services.postings.parse(POSTING.replace("Heron", "Egret")))
    other = services.drafts.for_posting(draft.id, posting)
    run_tool(services, other)
    question = question_on(outcome, "Kafka")
    services.review.confirm(draft.id, question, "Used it for stock feeds", question.entry_id)
    assert services.runs.wait(60)
    assert "Used Kafka for stock feeds" in [card.after for card in services.review.pending(other.id)]


def test_a_confirmed_licence_joins_the_certificates_in_the_users_wording(services):
    draft = draft_for(services, posting=f"{POSTING}- CPA license required\n- PMP certification required\n")
    for question in run_tool(services, draft).questions:
        if question.entry_id is None:
            services.review.confirm(draft.id, question, "", None)
            assert services.runs.wait(60)
            (card,) = (card for card in services.review.pending(draft.id) if card.kind == "add")
            services.review.accept(card, f"{card.after[:3]}, 2024")
    (section,) = (s for s in services.drafts.get(draft.id).resume.sections if s.kind == "certificates")
    assert [entry.title for entry in section.entries] == ["CPA, 2024", "PMP, 2024"]
