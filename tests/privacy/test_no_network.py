"""Watched at the system calls, because native libraries reach the network without passing through Python."""

import os
import re
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

import pymupdf
import pytest

from desktop.runtime.paths import models_dir
from tests.support.tiny_encoders import install_tiny_reading_models

pytestmark = pytest.mark.skipif(not (shutil.which("strace") or os.environ.get("CI")), reason="needs strace")

# Any use of an internet address, this computer's included, or of the local service that looks names up.
_ATTEMPT = re.compile(r"^\d+ +(connect|send\w+)\(.*(sa_family=AF_INET|systemd/resolve).*", re.MULTILINE)


def traced(log, *arguments, environment=None):
    calls = "trace=connect,sendto,sendmsg,sendmmsg,execve"
    command = ["strace", "-f", "--seccomp-bpf", "-s", "99", "-e", calls, "-o", log, sys.executable, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=False, env=environment)
    assert done.returncode == 0, done.stderr
    return log.read_text()


def test_the_watch_sees_an_attempt_by_a_child_process(tmp_path, closed_url):
    child = f"import socket; socket.socket().connect_ex(('127.0.0.1', {urlsplit(closed_url).port}))"
    parent = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {child!r}])"
    assert _ATTEMPT.search(traced(tmp_path / "trace", "-c", parent))


@pytest.mark.inference
def test_the_main_job_attempts_no_connection(tmp_path, home, tiny_model_path, closed_url):
    install_tiny_reading_models(models_dir() / "reading", tmp_path)
    # The switches that this process set on importing the app are left for the child to set itself.
    environment = {name: value for name, value in os.environ.items() if "TELEMETRY" not in name}
    environment |= {"LANGSMITH_TRACING": "true", "LANGSMITH_API_KEY": "key", "LANGSMITH_ENDPOINT": closed_url}
    trace = traced(
        tmp_path / "trace", "-m", "tests.support.main_job", tmp_path, tiny_model_path, environment=environment
    )
    assert [attempt.group() for attempt in _ATTEMPT.finditer(trace)] == []
    assert trace.count("spawn_main") >= 3, "the reader's, the encoders' and the model's processes were watched"
    assert list(home.glob("chroma/*/*"))
    with pymupdf.open(tmp_path / "tailored.pdf") as pdf:
        assert "Pellam Mills" in pdf[0].get_text()
