import subprocess

import pytest

import run


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """What the launcher would run in a checkout whose environment has just been made."""
    (tmp_path / "pyproject.toml").write_text("first")
    (tmp_path / "python").touch()
    for name, value in (("ROOT", tmp_path), ("VENV", tmp_path), ("PYTHON", tmp_path / "python")):
        monkeypatch.setattr(run, name, value)
    monkeypatch.setattr(run, "succeeds", lambda *command: command[-1] == "import pip")
    monkeypatch.setenv("CXX", "c++")
    called = []
    monkeypatch.setattr(subprocess, "call", lambda command, **_: called.append(" ".join(map(str, command[1:]))) or 0)
    return called


def installs(commands):
    return [command.split()[-1] for command in commands if "pip install" in command]


def test_it_installs_once_and_again_when_the_requirements_change(commands, tmp_path):
    for _ in range(2):
        run.main(["models", "list"])
    assert (installs(commands), commands[-1]) == (["."], "-P -m desktop models list")
    (tmp_path / "pyproject.toml").write_text("second")
    run.main(["test", "-q"])
    run.main([])
    assert installs(commands) == [".", ".[dev]"]
    assert f"-m pytest {' '.join(run.IN_PARALLEL)} -q" in commands


def test_a_failed_install_is_tried_again(commands, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "call", lambda *_, **__: 1)
        with pytest.raises(SystemExit, match="install failed"):
            run.main([])
    run.main([])
    assert installs(commands) == ["."]


def test_a_missing_compiler_is_named_before_any_download(commands, monkeypatch):
    monkeypatch.setattr(run, "has_compiler", lambda: False)
    with pytest.raises(SystemExit, match="build-essential"):
        run.main([])
    assert commands == []
