"""Fills every table with a fictional bookkeeper's data, and reads it all back.

`python -m tests.support.every_kind_of_data` stores the database of this release, which later ones must open.
"""

import os
import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import select

from desktop import __version__
from desktop.domain.edit import SetField
from desktop.domain.letter import Letter
from desktop.domain.match import Overrule
from desktop.domain.mentor import MentorNote
from desktop.domain.posting import OwnTerm
from desktop.domain.recall import Fact
from desktop.domain.settings.layers import Layer
from desktop.memory.carrying import DeclinedFixRepository
from desktop.memory.folder import DATABASE
from desktop.memory.interviews import InterviewRepository
from desktop.memory.mentor import MentorRepository
from desktop.memory.schema import declared_tables
from desktop.runtime.tasks import CancelToken
from desktop.services.startup import Services
from tests.support.tailoring import BETTER, POSTING, WEAK, card_on, resume_with, run_tool, use_model

RELEASES = Path(__file__).parents[1] / "durability" / "releases"


def fill(services):
    use_model(services, {WEAK: BETTER})
    services.settings.set("banned_words", ["synergy"])
    services.settings.set("banned_words", ["rockstar"], layer=Layer("scenario", "Banks"))
    services.postings.save_term(OwnTerm(name="Ledgerly"))
    services.screening.save(services.screening.current().rules[1:], "Fewer rules")
    services.matching.overrule(
        Overrule(
            candidate="Odile Marsh", subject="SAP", label="SAP", dimension="skills", verdict="shown", reason="Used"
        )
    )
    services.memories.remember(Fact(term="Xero", text="Closed the books in Xero"))
    chinese = services.drafts.create(resume_with("负责月度对账", language="zh"), "中文简历")
    base = services.imports.adopt(services.imports.read_pasted("Odile Marsh\n\nSkills\nPython"), resume_with())
    services.pairs.link(base.id, chinese.id)
    services.drafts.set_trashed(chinese.id, True)
    draft = services.drafts.for_posting(base.id, services.postings.add(services.postings.parse(POSTING)))
    outcome = run_tool(services, draft)
    accepted = card_on(outcome, WEAK)
    services.review.accept(accepted)
    services.review.reject(next(card for card in outcome.suggestions if card != accepted), "kind")
    services.chat.send(draft.id, "What is my score?", None, CancelToken())
    version = services.versions.save(draft.id, note="For Heron Foods")
    services.drafts.apply(draft.id, [SetField(item_id="contact", field="headline", value="Analyst")], "Edit")
    DeclinedFixRepository(services.database).replace(draft.id, ["0" * 20])
    MentorRepository(services.database).add_new(
        draft.id, [MentorNote(item_id="contact", author="Ines", text="Add a city")]
    )
    application = services.applications.record(version.id, draft.posting_id, {"cv.pdf": b"%PDF sent"})
    services.letters.save(Letter(application_id=application.id, kind="cover", text="Dear Heron Foods"))
    services.interviews.add_own(application.id, "Why Heron?", "basic")
    services.interviews.save_notes(application.id, "They asked about Kafka")


def read_everything(services):
    """What an earlier release stored must read the same, so add to this and change nothing in it."""
    drafts = {info.name: services.drafts.get(info.id) for info in services.drafts.all()}
    draft = next(draft for draft in drafts.values() if draft.kind == "tailored")
    (trashed,) = services.drafts.all(trashed=True)
    versions = [services.versions.get(info.id) for info in services.versions.all()]
    (application,) = services.applications.all()
    (run,) = services.runs.recent(draft.id)
    practices = InterviewRepository(services.database).practices(application.id)
    memories = services.memories.search("", "wording", "feedback", "fact")

    assert (draft.source_id, draft.resume.contact.headline) == (drafts["Odile Marsh"].id, "Analyst")
    assert [step.label for step in draft.steps] == ["Edit"]
    assert "负责月度对账" in services.drafts.get(trashed.id).resume.model_dump_json()
    assert [version.parent_id for version in versions] == [None, versions[0].id]
    assert (versions[1].why, BETTER in versions[1].resume.model_dump_json()) == ("For Heron Foods", True)
    assert [posting.title for posting in services.postings.all()] == ["Data Analyst"]
    assert [term.name for term in services.postings.own_terms()] == ["Ledgerly"]
    assert (run.status, bool(services.runs.timeline(run.id))) == ("done", True)
    assert WEAK in [card.before for card in services.tailoring.outcome(run.id).suggestions]
    assert "Kafka" in [question.term for question in services.review.questions(draft.id)]
    assert services.chat.history(draft.id)[0].text == "What is my score?"
    assert {memory.shelf for memory in memories} == {"wording", "feedback", "fact"}
    assert [fact.term for fact in services.memories.facts()] == ["Xero"]
    assert [overrule.reason for overrule in services.matching.overrules()] == ["Used"]
    assert "Fewer rules" in [rule_set.note for rule_set in services.screening.history()]
    assert list(services.settings.current().banned_words) == ["synergy"]
    assert list(services.settings.resolve(scenario="Banks").settings.banned_words) == ["rockstar"]
    assert [note.text for note in services.mentor.notes(draft.id)["contact"]] == ["Add a city"]
    assert services.applications.files(application.sendings[0]) == {"cv.pdf": b"%PDF sent"}
    assert list(services.applications.search("Heron")) == [application.id]
    assert services.letters.get(application, "cover").text == "Dear Heron Foods"
    assert "Why Heron?" in [practice.question.text for practice in practices]
    assert services.interviews.notes(application.id) == "They asked about Kafka"


def empty_tables(services):
    """It reads every column of every row on the way."""
    with services.database.session() as session:
        return [name for name, table in declared_tables().tables.items() if not session.exec(select(table)).all()]


def main():
    stored = RELEASES / f"{__version__}.db"
    if stored.exists():
        raise SystemExit(f"{stored} is what users of that release have. Raise the version first.")
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder, "home")
        os.environ.update(RESUME_AGENT_HOME=str(home), RESUME_AGENT_MODELS=folder, RESUME_AGENT_LANGUAGE="en")
        with closing(Services(home)) as services:
            fill(services)
            if empty := empty_tables(services):
                raise SystemExit(f"Add data for these tables to `fill` and `read_everything`: {', '.join(empty)}")
            services.database.scrub()
        print(shutil.copyfile(home / DATABASE, stored))


if __name__ == "__main__":
    main()
