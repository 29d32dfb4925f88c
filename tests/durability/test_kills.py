"""RESUME_AGENT_KILLS=300 makes it the full test."""

import itertools
import os
import random
import signal
import time
from contextlib import closing, suppress

import pytest

from desktop.services.startup import Services
from tests.support import busy_user as user
from tests.support.tailoring import use_model

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs fork")

ACTIVITIES = (user.typing, user.saving, user.importing, user.tailoring, user.backing_up_and_restoring)
KILLS = int(os.environ.get("RESUME_AGENT_KILLS", len(ACTIVITIES)))


def reports_until_killed(activity, home, seconds):
    with user.started(activity, home) as (process, pipe):
        assert pipe.poll(120)
        reports = [pipe.recv()]
        deadline = time.monotonic() + seconds
        # The kill follows a sleep and not a report, so that it falls at any point of the work.
        while (left := deadline - time.monotonic()) > 0:
            while pipe.poll():
                reports.append(pipe.recv())
            time.sleep(min(left, 0.05))
        process.kill()
        process.join()
        assert process.exitcode == -signal.SIGKILL
        with suppress(EOFError, OSError):
            while pipe.poll():
                reports.append(pipe.recv())
    return reports


def check_nothing_is_lost(services, reported):
    assert services.data.check()
    drafts = {info.id: services.drafts.get(info.id) for info in services.drafts.all()}
    versions = {info.id: services.versions.get(info.id) for info in services.versions.all()}
    for (kind, key), value in reported.items():
        if kind == "typed":
            assert drafts[key].resume.contact.headline.startswith(value)
        elif kind != "backup":
            assert (drafts if kind == "draft" else versions)[key].resume == value
    # A version is stored whole or not at all: its draft stands on the latest.
    latest = {version.draft_id: version.id for version in sorted(versions.values(), key=lambda v: v.created_at)}
    assert {draft_id: drafts[draft_id].version_id for draft_id in latest} == latest


def test_a_kill_at_any_moment_loses_no_keystroke_version_or_import(home):
    moments, reported = random.Random(9), {}
    for activity in itertools.islice(itertools.cycle(ACTIVITIES), KILLS):
        for kind, key, value in reports_until_killed(activity, home, moments.uniform(0, 0.6)):
            reported[kind, key] = value
        with closing(Services(home)) as services:
            check_nothing_is_lost(services, reported)
    with closing(Services(home)) as services:
        for backup in services.data.backups():
            services.data.verify(backup.path)
        use_model(services, {})
        services.runs.resume_interrupted()
        assert services.runs.wait(120)
        assert {run.status for run in services.runs.recent()} == {"done"}
