import threading

import pytest

from desktop.llm.errors import ModelUnavailable
from desktop.llm.install import llama
from tests.support.window import WAIT, settle


def test_the_window_installs_llama_cpp_with_progress_and_again_for_another_processor(
    qtbot, window, services, notices, monkeypatch, tmp_path
):
    may_finish, installs = threading.Event(), []

    def install(cancel, progress):
        progress("Compiling", 1, 4)
        may_finish.wait(120)
        installs.append(True)

    monkeypatch.setattr(llama, "_install", install)
    monkeypatch.setattr(llama, "is_installed", lambda: bool(installs))
    window.start()
    qtbot.waitUntil(lambda: window.status.stage.text() == "Compiling", **WAIT)
    (tmp_path / "any.gguf").touch()
    with pytest.raises(ModelUnavailable, match="being installed"):
        services.models.for_task("rewrite", choice=str(tmp_path / "any.gguf")).count_tokens([])
    may_finish.set()
    settle(qtbot, window.workspace)
    assert (len(installs), "llama.cpp is installed" in notices[-1]) == (1, True)

    host = services.models._host
    host.llama.reject()
    may_finish.clear()
    with pytest.raises(ModelUnavailable, match="being installed"):
        host.require_llama()
    may_finish.set()
    settle(qtbot, window.workspace)
    assert (len(installs), services.models.lacks_llama()) == (2, False)
