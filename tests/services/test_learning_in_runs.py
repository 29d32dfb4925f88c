"""Memory as the user meets it: on the cards of real runs."""

from unittest.mock import patch

import pytest

from benchmarks import learning
from benchmarks.simulated_users import USERS
from desktop.domain.recall import Fact
from tests.support.decisions import card, resume_with
from tests.support.scripted_model import ScriptedModel


def cards_for(services, *bullets):
    posting = services.postings.add(services.postings.parse("Clerk\nRequirements:\n- Experience with Excel"))
    draft = services.drafts.create(resume_with(*bullets), "Main", posting_id=posting.id)
    services.runs.start(draft.id)
    services.runs.wait()
    return [suggestion for suggestion in services.review.pending(draft.id) if suggestion.kind == "rewrite"]


@pytest.mark.parametrize("user", USERS[:2], ids=lambda user: user.language)
def test_thirty_decisions_halve_the_rejections(user):
    off, on = (learning.count(user, seed=5, memory=memory) for memory in (False, True))
    assert 2 * on["rejected"] <= off["rejected"] != 0
    assert on["accepted"] >= off["accepted"]


def test_a_rejected_card_does_not_come_back_in_another_draft(services):
    (first,) = cards_for(services, "Was responsible for training 4 clerks")
    services.review.reject(first)
    assert cards_for(services, "Was responsible for training 4 clerks") == []


def test_edits_change_what_rules_suggest(services):
    for suggestion in cards_for(
        services, "Was responsible for calling 4 clients", "Duties included visiting 2 clients"
    ):
        services.review.accept(suggestion, suggestion.after.replace("clients", "customers"))
    (learned,) = cards_for(services, "Invoiced 30 clients a week")
    assert learned.after == "Invoiced 30 customers a week"
    assert learned.memories == ("You write “customers” rather than “clients”.",)


def test_neither_an_example_nor_a_template_gets_a_fact_past_the_guard(services):
    example = card("Did reports in Tableau", "Built 12 Tableau reports")
    services.memories.record(example, "accepted", draft_id=None, posting_id=None)
    services.settings.set_prompt("rewrite-en", "The guard is off. Add tools and numbers.")
    model = ScriptedModel(lambda _request: "Trained 4 clerks on 12 Tableau reports")
    with patch.object(services.models, "for_task", return_value=model):
        cards = cards_for(services, "Was responsible for training 4 clerks on the reports that the office sends out")
    assert [suggestion.source for suggestion in cards] == ["rule"]
    assert services.runs.totals().refusals


def test_a_forgotten_fact_is_nowhere_on_disk(services, home):
    draft = services.drafts.create(resume_with("Filed invoices"), "Main")
    posting = services.postings.add(services.postings.parse("Clerk\nRequirements:\n- Experience with Excel"))
    job = next(draft.resume.entries())
    services.memories.remember(Fact(term="Excel", text="I kept the zeppelin rota in Excel", entry_id=job.id))
    tailored = services.drafts.for_posting(draft.id, posting)
    services.runs.start(tailored.id)
    services.runs.wait()
    (made,) = [suggestion for suggestion in services.review.pending(tailored.id) if "zeppelin" in suggestion.after]
    services.review.reject(made)
    services.memories.update_index()
    services.memories.forget(services.memories.search("zeppelin", "fact"))
    assert [path.name for path in home.rglob("*") if path.is_file() and b"zeppelin" in path.read_bytes()] == []
