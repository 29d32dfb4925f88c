"""A power cut loses what was not synced, so these watch for the system call."""

import os
import shutil
import subprocess
import sys

import pytest

SCRIPT = """
import os
from desktop.runtime.paths import data_dir
from desktop.services.startup import Services
from tests.support.tailoring import draft_for

services = Services(data_dir())
draft = draft_for(services)
os.write(1, b"STEP"); services.drafts.update(draft.id, name="Renamed")
os.write(1, b"STEP"); services.versions.save(draft.id)
os.write(1, b"STEP"); services.applications.record_draft(draft, {"cv.pdf": b"%PDF"})
os.write(1, b"STEP"); os._exit(0)
"""


@pytest.mark.skipif(not (shutil.which("strace") or os.environ.get("CI")), reason="needs strace")
def test_a_version_and_a_sent_file_are_on_the_disk_when_the_call_returns(tmp_path):
    trace = tmp_path / "trace"
    watch = ["strace", "-y", "-e", "trace=write,pwrite64,fsync,fdatasync", "-o", trace]
    subprocess.run([*watch, sys.executable, "-c", SCRIPT], check=True, capture_output=True)
    steps = trace.read_text().split('"STEP"')[1:-1]
    last_calls = [[line for line in step.splitlines() if ".db-wal>" in line][-1] for step in steps]
    assert ["sync(" in call for call in last_calls] == [False, True, True]
