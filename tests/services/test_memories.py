import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from desktop.domain.draft import Why
from desktop.domain.edit import SetField
from desktop.domain.recall import Fact
from desktop.domain.resume import Bullet
from desktop.runtime.errors import UserError
from desktop.services.startup import Services
from tests.support.decisions import card, resume_with, teach_to_avoid_spearheaded


@pytest.fixture
def memories(services):
    return services.memories


def posting_for(services, *skills, title="Analyst"):
    lines = "".join(f"- Experience with {skill}\n" for skill in skills)
    return services.postings.add(services.postings.parse(f"{title}\nRequirements:\n{lines}").replace(title=title))


def accept(services, after, posting=None, **context):
    suggestion = card(f"{after} etc", after)
    services.memories.record(suggestion, "accepted", draft_id=None, posting_id=posting and posting.id, **context)


def decisions(memories):
    return [memory.content for memory in memories.search("", "wording", "feedback")]


def files_holding(folder, text):
    return [path.name for path in folder.rglob("*") if path.is_file() and text.encode() in path.read_bytes().lower()]


def test_an_accept_follows_later_edits_undo_and_redo(services, memories):
    draft = services.drafts.create(resume_with(Bullet(id="b", text="Did audits")), "Main")
    suggestion = card("Did audits", "Ran audits")
    services.drafts.apply(draft.id, suggestion.edits, "Accept", Why(source="rule", suggestion_id=suggestion.id))
    memories.record(suggestion, "accepted", draft_id=draft.id, posting_id=None)
    services.drafts.apply(draft.id, [SetField(item_id="b", field="text", value="Led audits")], "Type", typing=True)
    steps = [lambda _: None, services.drafts.undo, services.drafts.undo, services.drafts.redo]
    for step, finals in zip(steps, [["Led audits"], ["Ran audits"], [], ["Ran audits"]], strict=True):
        step(draft.id)
        assert [decision.final for decision in decisions(memories)] == finals


def test_a_rejection_can_be_taken_back(memories):
    suggestion = card("Did audits", "Ran audits")
    memories.record(suggestion, "rejected", draft_id=None, posting_id=None)
    assert memories.recall(None, None).taste.rejected
    memories.retract(suggestion.id)
    assert not memories.recall(None, None).taste.rejected


def test_nothing_is_recorded_while_learning_is_paused(services, memories):
    services.settings.set("learning", False)
    teach_to_avoid_spearheaded(memories)
    assert not decisions(memories)


def test_a_learned_length_is_the_lowest_layer_of_the_settings(services, memories):
    for number in range(2):
        long = card("-", f"Ran {number} audits for the northern region and its branches")
        memories.record(long, "rejected", draft_id=None, posting_id=None, reason="too_long")
    assert (memories.recall(None, None).taste.max_words, services.settings.get("detail")) == (9, "brief")
    services.settings.set("detail", "standard")
    assert memories.recall(None, None).taste.max_words is None


def test_evidence_comes_from_the_same_persons_resumes(services, memories):
    services.drafts.create(resume_with("Wrote SQL reports"), "Older")
    services.drafts.create(resume_with("Built Tableau dashboards", name="Someone Else"), "A friend's")
    draft = services.drafts.create(resume_with("Filed invoices", Bullet(text="Kept Excel rotas", hidden=True)), "Main")
    evidence = memories.recall(draft, posting_for(services, "SQL", "Excel", "Tableau")).evidence
    assert [own.terms for own in evidence] == [("SQL",)]
    assert {own.entry_id for own in evidence} == {next(draft.resume.entries()).id}


def test_facts_and_notes_are_recalled_under_any_name_of_their_term(services, memories):
    memories.remember(Fact(term="Kubernetes", confirmed=False))
    memories.remember(Fact(term="k8s", text="Ran a small cluster"))
    memories.remember(Fact(term="Welding", text="Welded gates"))
    memories.note_interview(None, "k8s", "gap", "Unsure of upgrades")
    recall = memories.recall(None, posting_for(services, "Kubernetes"))
    assert [fact.text for fact in recall.facts] == ["Ran a small cluster"]
    assert [(note.term, note.kind) for note in recall.notes] == [("Kubernetes", "gap")]


def test_evidence_comes_before_examples_in_the_budget(services, memories):
    memories.remember(Fact(term="SQL", text="Wrote weekly reports"))
    accept(services, "Wrote SQL reports")
    recall = memories.recall(None, posting_for(services, "SQL"), tokens=8)
    assert (len(recall.facts), recall.examples) == (1, ())


def test_wording_counts_for_more_after_an_interview_and_less_after_a_bad_run(services, memories):
    first, second = posting_for(services, "SQL"), posting_for(services, "SQL", title="Analyst II")
    accept(services, "Filed invoices", first, run_id="run")
    accept(services, "Booked rooms", second)

    def best():
        return memories.recall(None, second).examples[0]

    memories.rate_run("run", good=False)
    assert best().after == "Booked rooms"
    memories.note_outcome(first.id, reached_interview=True)
    assert (best().after, "interview" in best().label) == ("Filed invoices", True)


@pytest.mark.parametrize("mishap", ["none", "deleted", "damaged"])
def test_an_old_chinese_wording_is_found_whatever_happens_to_the_index(home, mishap):
    with closing(Services(home)) as services:
        accept(services, "完成静脉输液与伤口护理")
        for number in range(61):
            accept(services, f"核对第{number}批发票")
        services.memories.update_index()
    if mishap == "deleted":
        shutil.rmtree(home / "chroma")
    for path in (home / "chroma").rglob("*.*") if mishap == "damaged" else ():
        path.write_bytes(b"\xff" * 100)
    with closing(Services(home)) as services:
        posting = services.postings.parse("护士\n任职要求：\n1. 熟练掌握静脉输液和伤口护理")
        assert services.memories.recall(None, posting).examples[0].after == "完成静脉输液与伤口护理"
        assert len(decisions(services.memories)) == 62
        if mishap != "none":
            services.memories.update_index()
        assert services.memories.search("伤口护理和静脉输液", "wording")[0].text == "完成静脉输液与伤口护理"


def test_the_index_comes_back_when_deleted_while_open_and_a_second_opener_does_without(services, memories, home):
    accept(services, "Reconciled supplier statements")
    memories.update_index()
    shutil.rmtree(home / "chroma")
    memories.update_index()
    assert memories.search("reconciling suppliers", "wording")
    with closing(Services(home)) as second:
        second.memories.update_index()
        assert second.memories.recall(None, None).examples


def test_chroma_is_not_imported_when_there_is_nothing_to_recall(home):
    script = (
        "import sys; from desktop.cli.support import open_services\n"
        "with open_services() as services: services.memories.recall(None, None)\n"
        "sys.exit('chromadb' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_forgotten_preference_leaves_no_text_and_is_not_learned_again(memories, home):
    purged = []
    memories.on_forget(purged.append)
    teach_to_avoid_spearheaded(memories)
    memories.update_index()
    memories.pin(memories.preferences()[0], True)
    assert files_holding(home, "spearheaded")
    memories.forget(memories.preferences())
    assert (memories.preferences(), files_holding(home, "spearheaded")) == ([], [])
    assert len(purged) == len(memories.recall(None, None).taste.rejected) == 2


def test_an_edited_preference_is_pinned_and_outlasts_contrary_decisions(services, memories):
    teach_to_avoid_spearheaded(memories)
    memories.correct(memories.preferences()[0], {"instead": " led "})
    for number in range(4):
        accept(services, f"Spearheaded {number} audits")
    assert memories.recall(None, None).taste.replacements == (("spearheaded", "led"),)
    with pytest.raises(UserError, match="cannot be empty"):
        memories.correct(memories.preferences()[0], {"subject": ""})
    memories.pin(memories.preferences()[0], False)
    assert not memories.recall(None, None).taste.avoided_words


def test_search_takes_the_query_as_text(services, memories):
    accept(services, "Cut waste by 5%")
    accept(services, "Filed 50 invoices")
    assert [memory.text for memory in memories.search("5% WASTE", "wording")] == ["Cut waste by 5%"]
