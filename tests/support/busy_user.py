"""A user who does one thing over and over, in a process that the test kills. Each thing done is reported."""

import itertools
import multiprocessing
import os
from contextlib import closing, contextmanager

from PySide6.QtTest import QTest

from desktop.domain.edit import Insert, SetField
from desktop.domain.resume import Bullet
from desktop.services.startup import Services
from desktop.ui.app import make_application, open_window
from tests.support.tailoring import BETTER, POSTING, WEAK, resume_with, run_tool, use_model

RESUME_TEXT = """Odile Marsh
odile@example.com | (555) 010-4477

Experience
Analyst, Pellam Mills, Jan 2020 - Present
- Responsible for writing reports that were used by 4 managers
- Cut invoice errors from 12 a month to 3 with checks in Python

Education
BSc Accounting, Harrow Vale College, 2016

Skills
Python, Tableau, Excel
"""
# Imported once, by the server that forks each user.
_SLOW_TO_IMPORT = ("desktop.agent.graph", "desktop.services.runs", "desktop.services.data", "alembic.command")


@contextmanager
def started(activity, home, *arguments):
    """Yields the process and the pipe on which it reports."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, *_SLOW_TO_IMPORT])
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=_act, args=(activity, home, theirs, arguments))
    process.start()
    theirs.close()
    try:
        yield process, ours
    finally:
        process.kill()
        process.join()
        ours.close()


def _act(activity, home, pipe, arguments):
    # The server kept the environment of the first test that used it.
    os.environ.update(RESUME_AGENT_HOME=str(home), RESUME_AGENT_MODELS=str(home.parent / "models"))
    with closing(Services(home)) as services:
        activity(services, lambda *news: pipe.send(news), *arguments)


def headline_input(window, draft_id):
    from desktop.ui.pages.tailor.editor.inputs import FieldInput

    window.workspace.open_draft(draft_id)
    window.workspace.go("tailor", tab="sections", item_id="contact")
    QTest.qWait(50)
    return next(field for field in window.findChildren(FieldInput) if field.accessibleName() == "Headline")


def typing(services, report):
    draft = services.drafts.create(resume_with(), "Typed")
    with open_window(make_application(), services) as window:
        field = headline_input(window, draft.id)
        for letter in itertools.cycle("abcdefghij"):
            QTest.keyClicks(field, letter)
            report("typed", draft.id, field.text())
            QTest.qWait(1)


def saving(services, report):
    draft = services.drafts.create(resume_with(), "Saved")
    for number in itertools.count():
        services.drafts.apply(draft.id, [SetField(item_id="contact", field="headline", value=str(number))], "Edit")
        version = services.versions.save(draft.id)
        report("version", version.id, version.resume)


def importing(services, report):
    file = services.folder.parent / "resume.txt"
    for number in itertools.count():
        file.write_text(f"{RESUME_TEXT}Tool{number}\n")
        draft = services.imports.adopt(services.imports.read(file))
        report("draft", draft.id, draft.resume)


def tailoring(services, report):
    use_model(services, {WEAK: BETTER})
    posting = services.postings.add(services.postings.parse(POSTING))
    while True:
        draft = services.drafts.for_posting(services.drafts.create(resume_with(), "Odile").id, posting)
        outcome = run_tool(services, draft)
        assert services.review.accept_all(outcome.suggestions)
        version = services.versions.save(draft.id)
        report("version", version.id, version.resume)


def backing_up_and_restoring(services, report):
    while True:
        backup = services.data.back_up()
        report("backup", None, None)
        services.data.restore(backup.path)


def adding_bullets(services, report, draft_id, count):
    entry = services.drafts.get(draft_id).resume.sections[0].entries[0]
    for number in range(count):
        services.drafts.apply(draft_id, [Insert.of(Bullet(text=f"Added {number}"), entry.id)], "Add")
        report(number)
