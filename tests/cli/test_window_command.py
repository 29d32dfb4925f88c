import sys

import pytest

from desktop.runtime import display

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display.")


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)


@linux_only
@pytest.mark.parametrize("arguments", [(), ("resume.pdf",)])
def test_without_a_display_a_command_is_offered(cli, arguments):
    status, out, error = cli(*arguments)
    assert (status, out, error.count("\n")) == (1, "", 1)
    assert "resume-agent tailor" in error


@linux_only
def test_a_missing_library_is_named_by_its_package(cli, monkeypatch):
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(display, "_loads", lambda library: "icccm" not in library)
    status, _, error = cli()
    assert (status, error.split(": ")[-1]) == (1, "sudo apt install libxcb-icccm4\n")


def test_a_mistyped_command_is_a_usage_error(cli):
    status, _, error = cli("tailer")
    assert status == 2
    assert "tailor" in error
