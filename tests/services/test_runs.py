import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from desktop.domain.run import ToolCall
from desktop.services.startup import Services
from tests.support.tailoring import BETTER, HELPED, POSTING, WEAK, card_on, draft_for, run_tool, use_model

KILLED_AT_THE_SECOND_BULLET = """
import os, sys
from pathlib import Path
from desktop.services.startup import Services
from tests.support.tailoring import *
services = Services(Path(sys.argv[1]))
replies = ["Helped move ledger to Postgres"]
use_model(services, lambda request: replies.pop() if replies else os._exit(9))
run_tool(services, draft_for(services), "review")
"""


@pytest.fixture
def held(services):
    """A model that does not answer until it is let go."""
    asked, release = threading.Event(), threading.Event()

    def reply(request):
        asked.set()
        release.wait(30)
        return BETTER if request.messages[-1].content == WEAK else request.messages[-1].content

    model = use_model(services, reply)
    model.asked, model.release = asked, release
    yield model
    release.set()


def finish(services, held):
    held.release.set()
    assert services.runs.wait(60)


def test_a_double_click_makes_one_run_and_rule_cards_do_not_wait_for_the_model(services, held):
    first, second = draft_for(services), draft_for(services, posting=POSTING + "- SQL\n")
    assert services.runs.start(first.id).id == services.runs.start(first.id).id
    assert held.asked.wait(30)
    offered = threading.Event()
    services.notifier.subscribe(lambda change: services.review.pending(second.id) and offered.set())
    services.runs.start(second.id)
    assert offered.wait(30)
    finish(services, held)
    assert [run.status for run in services.runs.recent()] == ["done", "done"]


def test_cancel_keeps_the_cards_and_a_queued_run_ends_at_once(services, held):
    draft = draft_for(services)
    running = services.runs.start(draft.id)
    assert held.asked.wait(30)
    queued = services.runs.start(draft.id, (ToolCall(tool="fit"),))
    services.runs.cancel(queued.id)
    services.runs.cancel(running.id)
    finish(services, held)
    assert [run.status for run in services.runs.recent()] == ["cancelled", "cancelled"]
    assert len(held.requests) == 1
    assert services.review.pending(draft.id)


def test_a_bullet_decided_meanwhile_is_not_sent_to_the_model(services, held):
    draft = draft_for(services)
    run = services.runs.start(draft.id)
    assert held.asked.wait(30)
    services.review.accept_all(services.tailoring.outcome(run.id).suggestions)
    finish(services, held)
    assert len(held.requests) == 1
    assert not services.review.pending(draft.id)


def test_a_step_can_be_skipped_and_run_again(services, held):
    run = services.runs.start(draft_for(services).id, (ToolCall(tool="review"),))
    assert held.asked.wait(30)
    position = services.runs.get(run.id).position
    services.runs.skip(run.id, position)
    finish(services, held)
    assert len(held.requests) == 1

    again = services.runs.repeat_from(run.id, position)
    finish(services, held)
    assert len(held.requests) == 3
    assert {event.position for event in services.runs.timeline(again.id)} == {position}


def test_a_killed_run_resumes_from_its_checkpoint_and_keeps_its_cards(home):
    root = Path(__file__).parents[2]
    assert subprocess.run([sys.executable, "-c", KILLED_AT_THE_SECOND_BULLET, home], cwd=root).returncode == 9
    with closing(Services(home)) as services:
        model = use_model(services, {})
        (run,) = services.runs.recent()
        services.runs.resume_interrupted()
        assert services.runs.wait(60)

        outcome = services.tailoring.outcome(run.id)
        assert outcome.run.status == "done"
        assert [request.messages[-1].content for request in model.requests] == [WEAK]
        assert "cached" not in [event.kind for event in services.runs.timeline(run.id)]
        assert card_on(outcome, HELPED).source == "model"
        assert not list((home / "checkpoints").iterdir())


def test_totals_count_runs_and_decisions(services):
    first, second, *_ = run_tool(services, draft_for(services)).suggestions
    services.review.accept(first)
    services.review.reject(second)
    totals = services.runs.totals()
    assert (totals.runs, totals.succeeded, totals.accepted, totals.rejected) == (1, 1, 1, 1)
