"""Memory as the user meets it: on the cards of real runs."""

from itertools import islice
from unittest.mock import patch

import pytest

from benchmarks import learning
from desktop.domain.base import new_id
from desktop.domain.edit import SetField
from desktop.domain.recall import Fact
from desktop.domain.resume import Bullet
from tests.support.decisions import card, resume_with
from tests.support.scripted_model import ScriptedModel


def cards_for(services, *bullets):
    posting = services.postings.add(services.postings.parse("Clerk\nRequirements:\n- Experience with Excel"))
    draft = services.drafts.create(resume_with(*bullets), "Main", posting_id=posting.id)
    services.runs.start(draft.id)
    services.runs.wait()
    return [suggestion for suggestion in services.review.pending(draft.id) if suggestion.kind == "rewrite"]


def tailored(services, base, need="Excel"):
    posting = services.postings.add(
        services.postings.parse(f"Clerk {new_id()}\nRequirements:\n- Experience with {need}")
    )
    draft = services.drafts.for_posting(base.id, posting)
    services.runs.start(draft.id)
    services.runs.wait()
    return draft


def offered(services, draft):
    return {each.before: each.after for each in services.review.pending(draft.id) if each.is_wording}


def type_over(services, draft, old, new):
    (bullet,) = (p.bullet for p in services.drafts.get(draft.id).resume.passages() if p.bullet.text == old)
    services.drafts.apply(draft.id, [SetField(item_id=bullet.id, field="text", value=new)], "Edit", typing=True)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_second_application_needs_no_typing(services, language):
    targets = learning.targets_of(learning.CASES[language], 0)
    accepted = islice(learning.campaign(services, language, targets), 2)
    first, second = (learning.still_to_type(texts, targets) for texts in accepted)
    assert first > second == 0


def test_an_edit_in_the_editor_is_offered_again_until_it_is_undone_or_the_base_changes(services):
    base = services.drafts.create(resume_with("Filed 30 invoices a week"), "Main")
    first = tailored(services, base)
    type_over(services, first, "Filed 30 invoices a week", "Filed 30 invoices weekly")
    services.drafts.undo(first.id)
    assert "Filed 30 invoices a week" not in offered(services, tailored(services, base))
    services.drafts.redo(first.id)
    assert offered(services, tailored(services, base))["Filed 30 invoices a week"] == "Filed 30 invoices weekly"
    type_over(services, base, "Filed 30 invoices a week", "Filed 20 invoices a week")
    assert "Filed 20 invoices a week" not in offered(services, tailored(services, base))


def test_a_wording_that_was_chosen_over_the_first_leads_next_time(services):
    base = services.drafts.create(resume_with(Bullet(id="b", text="Did audits")), "Main")
    shown = card("Did audits", "Ran audits", alternatives=("Conducted audits",))
    services.memories.record(shown, "accepted", draft_id=None, posting_id=None, final_text="Conducted audits")
    assert offered(services, tailored(services, base))["Did audits"] == "Conducted audits"


def test_a_word_that_was_edited_out_twice_leaves_other_bullets_and_the_users_older_wording(services):
    texts = ("负责搭建排班台账，覆盖了3家门店", "负责策划2场促销", "负责维护客户档案", "负责推进门店盘点")
    base = services.drafts.create(resume_with(*texts, language="zh"), "Main")
    first = tailored(services, base)
    for old, new in zip(texts, ("负责搭建3家门店排班台账", "策划2场促销", "维护客户档案"), strict=False):
        type_over(services, first, old, new)
    cards = offered(services, tailored(services, base))
    assert [cards[text] for text in texts] == ["搭建3家门店排班台账", "策划2场促销", "维护客户档案", "推进门店盘点"]


def test_forgetting_one_preference_leaves_the_others_and_the_wordings(services):
    texts = ("Successfully called 4 of our clients", "Successfully visited 2 of our clients")
    base = services.drafts.create(resume_with(*texts), "Main")
    first = tailored(services, base)
    for text in texts:
        type_over(services, first, text, text.replace("Successfully ", "").replace("clients", "customers").capitalize())
    before = {memory.content.subject: memory for memory in services.memories.preferences()}
    services.memories.forget([before.pop("clients")])
    assert [memory.content.subject for memory in services.memories.preferences()] == list(before) == ["successfully"]
    assert offered(services, tailored(services, base))[texts[0]] == "Called 4 of our customers"


def test_an_answer_enters_a_resume_in_its_language(services):
    base = services.drafts.create(resume_with("Filed invoices"), "Main")
    services.memories.remember(Fact(term="数据分析"))
    assert offered(services, tailored(services, base, "data analysis"))[""].lower() == "data analysis"
    job = next(base.resume.entries())
    services.memories.remember(Fact(term="Tableau", text="用Tableau做了3个看板", entry_id=job.id))
    draft = tailored(services, base, "Tableau")
    assert "" not in offered(services, draft)
    assert any("another language" in notice for notice in services.runs.recent(draft.id)[0].notices)
    with patch.object(services.models, "for_task", return_value=ScriptedModel(lambda _: "Built 3 Tableau dashboards")):
        assert offered(services, tailored(services, base, "Tableau"))[""] == "Built 3 Tableau dashboards"


def test_a_run_names_an_interview_gap_and_a_banned_word_that_no_rule_can_replace(services):
    services.settings.set("banned_words", ["synergy", "leverage"])
    services.memories.note_interview(None, "Excel", "gap", "Unsure of pivot tables")
    draft = tailored(services, services.drafts.create(resume_with("Leveraged synergy between 2 wards"), "Main"))
    gap, banned, *_ = services.runs.recent(draft.id)[0].notices
    assert ("Excel" in gap, banned.endswith(": synergy.")) == (True, True)
    assert offered(services, draft)["Leveraged synergy between 2 wards"] == "Used synergy between 2 wards"


def test_only_edits_that_are_not_about_the_job_are_offered_to_the_base(services):
    texts = ("Filed 30 invoices a week", "Kept the rota", "Was responsible for training 4 clerks")
    base = services.drafts.create(resume_with(*texts), "Main")
    draft = tailored(services, base)
    services.review.accept_all(services.review.pending(draft.id))
    type_over(services, draft, texts[0], "Filed 30 invoices weekly")
    type_over(services, draft, texts[1], "Kept the rota in Excel")
    services.drafts.apply(draft.id, [SetField(item_id="contact", field="phone", value="555 0101")], "Edit")
    (offer,) = services.back_carrier.offers(draft.id)
    assert [fix.base for fix in offer.merge.fixes] == ["555 0101", "Filed 30 invoices weekly"]

    undo = services.back_carrier.carry(offer, offer.merge.fixes[1:])
    assert next(services.drafts.get(base.id).resume.achievements()).bullet.text == "Filed 30 invoices weekly"
    assert not [*services.back_carrier.offers(draft.id), *services.versions.carrier.offers(draft.id)]
    undo()
    assert len(next(services.back_carrier.offers(draft.id)).merge.fixes) == 2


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
