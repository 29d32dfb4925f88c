import os
import subprocess
import sys

import pytest

from desktop.domain.edit import SetField
from tests.support import busy_user as user
from tests.support.tailoring import resume_with, texts_of

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs fork")


def test_two_processes_editing_one_draft_lose_no_edit(services, home):
    draft, edits = services.drafts.create(resume_with(), "Odile"), 0
    with user.started(user.adding_bullets, home, draft.id, 60) as (other, pipe):
        assert pipe.poll(120)
        while other.is_alive():
            edits += 1
            services.drafts.apply(draft.id, [SetField(item_id="contact", field="headline", value=str(edits))], "Edit")
            other.join(0.005)
        assert other.exitcode == 0
    assert [text for text in texts_of(services, draft) if "Added" in text] == [f"Added {n}" for n in range(60)]
    assert len(services.drafts.get(draft.id).steps) == 60 + edits


def test_several_first_starts_at_once_all_succeed(services):
    values = {"banned_words": '["synergy"]', "theme": "dark", "language": "zh"}
    commands = [subprocess.Popen([sys.executable, "-m", "desktop", "config", "set", *pair]) for pair in values.items()]
    assert [command.wait(120) for command in commands] == [0, 0, 0]
    settings = services.settings.current()
    assert (list(settings.banned_words), settings.theme, settings.language) == (["synergy"], "dark", "zh")
