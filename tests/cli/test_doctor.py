import json

import pytest

from desktop.memory.folder import DATABASE
from desktop.runtime.paths import models_dir
from desktop.services import doctor
from tests.support.tiny_encoders import install_tiny_reading_models


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(doctor, "_LIBRARIES", {"lxml.etree": "Word files"})
    monkeypatch.setattr(doctor, "missing_packages", list)


def test_a_new_install_has_no_problem_and_is_left_as_it_is(cli, home):
    models_dir().mkdir()
    (models_dir() / "own.gguf").touch()
    status, out, _ = cli("doctor")
    expected = (str(home), "own.gguf", "models get reading", "Noto Sans SC", "Word files")
    assert (status, [text for text in expected if text not in out], home.exists()) == (0, [], False)


def test_each_problem_is_named_with_its_remedy(cli, home, monkeypatch):
    home.mkdir()
    (home / DATABASE).write_text("damaged" * 100)
    models_dir().touch()
    monkeypatch.setattr(doctor, "_LIBRARIES", {"no_such_library": "Scans", "lxml.etree": "Word files"})
    monkeypatch.setattr(doctor, "missing_packages", lambda: ["libegl1"])
    home.chmod(0o700)
    status, out, _ = cli("doctor", "--json")
    problems = {finding["subject"]: finding["detail"] for finding in json.loads(out) if finding["status"] == "problem"}
    assert (status, set(problems)) == (1, {"Models folder", "Database", "System libraries", "Scans"})
    assert "data recover" in problems["Database"]
    assert "apt install libegl1" in problems["System libraries"]


def test_the_reading_models_are_tried(cli, tmp_path):
    def status():
        findings = json.loads(cli("doctor", "--json")[1])
        return next(finding["status"] for finding in findings if finding["subject"] == "Reading models")

    install_tiny_reading_models(models_dir() / "reading", tmp_path)
    assert status() == "ok"
    (models_dir() / "reading" / "entailment" / "graph.onnx").write_bytes(b"cut")
    assert status() == "problem"
