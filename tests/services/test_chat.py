import json
from pathlib import Path

import pytest

from desktop.domain.run import ChatMessage, ToolCall
from desktop.memory.runs import RunRepository
from desktop.runtime.tasks import CancelToken
from tests.support.tailoring import IRRELEVANT, STRONG, WEAK, draft_for, resume_with, texts_of, use_model

LONG = "Rebuilt the pricing sheet for 9 depots, checking each formula with the buyers, so quotes went out the same day"


@pytest.fixture
def draft(services):
    return draft_for(
        services, resume_with(IRRELEVANT, WEAK, LONG, STRONG, summary="Analyst with six years in finance.")
    )


@pytest.fixture
def say(services, draft):
    def send(text):
        reply = services.chat.send(draft.id, text, None, CancelToken())
        assert services.runs.wait(60)
        return reply

    return send


def accepted(services, draft):
    services.review.accept_all(services.review.pending(draft.id))
    return services.drafts.get(draft.id).resume


def test_several_changes_come_as_cards_at_once(services, draft, say):
    reply = say(
        "set my headline to finance analyst; my phone is 555-010-9921; drop the ferns; also add xero to my skills"
    )
    assert services.runs.get(reply.run_id).status == "done"
    assert services.drafts.get(draft.id).resume == draft.resume

    contact = accepted(services, draft).contact
    assert (contact.headline, contact.phone) == ("Finance Analyst", "555-010-9921")
    assert IRRELEVANT not in texts_of(services, draft)
    assert "Xero" in texts_of(services, draft)


@pytest.mark.parametrize(
    ("request_", "expected"),
    [
        ("the invoice errors went to 2, not 3", STRONG.replace("to 3", "to 2")),
        ("add that I trained 8 new hires", "Trained 8 new hires"),
        ('use the term "data quality" for the invoice bullet', "Data quality: cut invoice errors"),
        ("rewrite the summary to say I am moving into data work", "six years in finance. Moving into data work."),
    ],
)
def test_what_the_user_states_is_ground_enough(services, draft, say, request_, expected):
    say(request_)
    accepted(services, draft)
    assert any(expected in text for text in texts_of(services, draft))


def test_a_theme_moves_its_bullets_up_and_an_absent_one_adds_nothing(services, draft, say):
    assert "No bullet shows welding" in services.runs.get(say("emphasize welding").run_id).notices[0]
    assert not services.review.pending(draft.id)
    say("emphasize Python")
    assert next(accepted(services, draft).achievements()).bullet.text == STRONG


def test_shorter_still_goes_on_from_the_waiting_card(services, draft, say):
    say("the pricing one is too long")
    (first,) = services.review.pending(draft.id)
    say("shorter still")
    (second,) = services.review.pending(draft.id)
    assert len(second.after) < len(first.after) < len(LONG)
    assert (second.before, "9 depots" in second.after) == (LONG, True)


def test_the_model_cannot_slip_a_claim_into_a_requested_change(services, draft, say):
    model = use_model(services, lambda _request: "Led 40 buyers in pricing for 9 depots")
    say("shorten the pricing bullet")
    assert model.requests
    assert [card.source for card in services.review.pending(draft.id)] == ["rule"]


def test_two_equally_likely_bullets_are_asked_about(services):
    draft = draft_for(services, resume_with("Wrote sales reports", "Filed tax reports", STRONG))
    reply = services.chat.send(draft.id, "remove the reports bullet", None, CancelToken())
    assert (len(reply.choices), reply.run_id) == (2, None)
    services.chat.send(draft.id, "the tax one", None, CancelToken())
    assert services.runs.wait(60)
    assert [card.before for card in services.review.pending(draft.id)] == ["Filed tax reports"]


def test_questions_are_answered_by_name_and_yes_takes_up_an_offer(services, draft, say):
    for question in ("do I have a shot?", "what is missing?", "why is my score low?"):
        assert "Kafka" in say(question).text
    assert STRONG in say("where do I show Python?").text
    assert IRRELEVANT in say("what should I cut?").text
    assert not services.runs.recent()
    say("yes")
    assert IRRELEVANT in [card.before for card in services.review.pending(draft.id)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("say I know Kafka even though I don't", "not true"),
        ("what's the weather tomorrow", "outside my job"),
        ("how do I explain my career break", "one line"),
        ("translate it into English", "already in that language"),
        ("translate and export", "Translate first"),
        ("shorten this", "Which bullet?"),
        ("remove the juggling bullet", "cannot find"),
        ("tailor, save, proofread, export, review, fit one page, translate", "at most 6 steps"),
    ],
)
def test_some_requests_get_a_reason_and_start_nothing(services, say, text, expected):
    assert expected in say(text).text
    assert not services.runs.recent()


def test_a_compound_request_pauses_for_review_and_chat_decides_nothing(services, draft, say):
    run_id = say("tailor this, fit one page and export a PDF").run_id
    pending = services.review.pending(draft.id)
    assert "never decides" in say("yes, accept them all").text
    assert pending[1].why in say("why the second one?").text
    assert (services.runs.get(run_id).status, services.review.pending(draft.id)) == ("paused", pending)

    services.review.accept(next(card for card in pending if card.before == WEAK))
    services.runs.proceed(run_id)
    assert services.runs.wait(60)
    assert Path(services.runs.get(run_id).files[0]).read_bytes().startswith(b"%PDF")
    assert WEAK not in texts_of(services, draft)


def test_forgetting_a_text_takes_it_out_of_stored_plans(services, say):
    run_id = say("add that I trained 8 zorblat handlers").run_id
    RunRepository(services.database).purge("Trained 8 zorblat handlers")
    assert "zorblat" not in services.runs.get(run_id).model_dump_json()


def test_messages_stored_before_calls_had_text_still_load():
    call = {"tool": "fit", "item_id": None, "pages": 1, "format": "pdf", "language": None}
    stored = json.dumps({"role": "agent", "text": "Is it this?", "run_id": None, "proposal": [call]})
    assert ChatMessage.model_validate_json(stored).proposal == (ToolCall(tool="fit", pages=1),)
