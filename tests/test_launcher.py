import subprocess

import pytest

import run

PROJECT = """[project]\ndependencies = ["{}", "llama-cpp-python==1; sys_platform == 'linux'"]"""


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """What the launcher would run in a checkout whose environment has just been made."""
    (tmp_path / "pyproject.toml").write_text(PROJECT.format("first"))
    (tmp_path / "python").touch()
    for name, value in (("ROOT", tmp_path), ("VENV", tmp_path), ("PYTHON", tmp_path / "python")):
        monkeypatch.setattr(run, name, value)
    monkeypatch.setattr(run, "succeeds", lambda *command: command[-1] == "import pip")
    called = []
    monkeypatch.setattr(subprocess, "call", lambda command, **_: called.append(" ".join(map(str, command[1:]))) or 0)
    return called


def installs(commands):
    return [command.split()[-1] for command in commands if "pip install" in command or "models engine" in command]


def test_it_installs_once_and_again_when_the_requirements_change(commands, tmp_path):
    for _ in range(2):
        run.main(["models", "list"])
    assert (installs(commands), commands[-1]) == (["first", "."], "-P -m desktop models list")
    (tmp_path / "pyproject.toml").write_text(PROJECT.format("second"))
    run.main([])
    assert installs(commands) == ["first", ".", "second", "."]


def test_the_window_does_not_wait_for_llama_cpp(commands):
    run.main([])
    assert not [command for command in commands if "llama" in command or "engine" in command]
    assert "--no-deps" in commands[-2]


def test_the_tests_install_all_that_they_need(commands):
    for _ in range(2):
        run.main(["test", "-q"])
    assert installs(commands) == ["first", ".", "engine", ".[dev]"]
    assert commands[-1] == f"-m pytest {' '.join(run.IN_PARALLEL)} -q"


def test_a_failed_install_is_tried_again(commands, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "call", lambda *_, **__: 1)
        with pytest.raises(SystemExit, match="install failed"):
            run.main([])
    run.main([])
    assert installs(commands) == ["first", "."]


@pytest.mark.parametrize(
    ("python", "system", "version", "named"),
    [
        ((3, 10), "win-amd64", (), "Python 3.10"),
        ((3, 15), "linux-x86_64", (2, 39), "Python 3.15"),
        ((3, 14), "macos-x86_64", (15, 1), "3.11 to 3.13"),
        ((3, 12), "macos-arm64", (13, 6), "macOS 13.6"),
        ((3, 12), "win-arm64", (), "Windows on ARM"),
        ((3, 12), "linux-x86_64", (2, 31), "glibc 2.31"),
        ((3, 12), "freebsd-14-amd64", (), "freebsd"),
    ],
)
def test_a_system_that_cannot_run_it_is_named(python, system, version, named):
    assert named in run.refusal(python, system, version)


@pytest.mark.parametrize("system", [("win-amd64", ()), ("macos-arm64", (14, 0)), ("macos-x86_64", (10, 16))])
def test_the_others_are_accepted(system):
    assert not run.refusal((3, 11), *system)


def test_the_refusal_comes_before_any_download(commands, monkeypatch):
    monkeypatch.setattr(run, "this_system", lambda: ("win-arm64", ()))
    with pytest.raises(SystemExit, match="Windows on ARM"):
        run.main([])
    assert commands == []
