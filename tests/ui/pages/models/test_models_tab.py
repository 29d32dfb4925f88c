from types import SimpleNamespace

import psutil
import pytest
from PySide6.QtWidgets import QPushButton

from desktop.ui.pages.models.tab import ModelsTab
from tests.support.window import labels_of

WAIT = {"timeout": 60_000}


@pytest.fixture
def tab(qtbot, workspace, services, memory_keyring):
    shown = ModelsTab(workspace, services.models)
    qtbot.addWidget(shown)
    shown.show()
    return shown


def pick(picker, choice):
    picker.activated.emit(picker.findData(choice))


def test_download_cancel_resume_and_remove(qtbot, tab, hub, notices):
    card, hub.fault = tab.cards["minilm"], "hang"
    card.get.click()
    qtbot.waitUntil(lambda: card.bar.value() >= 2, **WAIT)
    card.cancel.click()
    qtbot.waitUntil(card.get.isVisible, **WAIT)
    assert card.get.text() == "Resume"
    card.get.click()
    qtbot.waitUntil(lambda: notices == ["MiniLM: ready to use."], **WAIT)
    assert card.state.text() == "In use"
    card.remove.click()
    qtbot.waitUntil(card.isHidden)


def test_the_next_model_is_offered(qtbot, tab, hub):
    card = tab.cards["qwen3-4b"]
    card.get.click()
    qtbot.waitUntil(card.offer.isVisible, **WAIT)
    assert "HTTP 403" in card.problem.text()
    card.offer.click()
    assert tab.cards["smollm2-1.7b"].cancel.isVisible()


@pytest.mark.inference
def test_a_file_is_checked_before_it_is_used(qtbot, tab, notices, tmp_path, tiny_model_path):
    (tmp_path / "notes.gguf").write_text("not a model")
    tab.use_file(tmp_path / "notes.gguf")
    qtbot.waitUntil(lambda: bool(notices), **WAIT)
    assert "notes.gguf is incomplete" in notices[0]
    assert tab.mode.text() == "No model: rules only"
    tab.use_file(tiny_model_path)
    qtbot.waitUntil(lambda: tab.mode.text() == "smollm2-135m, on this computer", **WAIT)


def test_a_server_is_added_tested_and_assigned(qtbot, tab, services, chat_server, memory_keyring, notices):
    form, chat_server.script = tab.servers.form, ["Hi"]
    tab.servers.add.click()
    form.url.setText("http://llm.example")
    assert "leave this computer, unencrypted" in form.notice.text()
    form.save.click()
    qtbot.waitUntil(form.problem.isVisible)
    form.name.setEditText("Desk")
    form.url.setText(chat_server.url)
    form.model.setText("m")
    form.key.setText("secret-key")
    form.save.click()
    qtbot.waitUntil(lambda: tab.assignments.main.findData("server:Desk") > 0)
    next(button for button in tab.findChildren(QPushButton) if button.text() == "Test").click()
    qtbot.waitUntil(lambda: notices == ["Desk answers."], **WAIT)
    assert chat_server.keys == ["Bearer secret-key"]
    pick(tab.assignments.tasks["letter"], "server:Desk")
    pick(tab.assignments.add_fallback, "server:Desk")
    assert (services.models.chosen("letter"), services.models.fallbacks()) == ("server:Desk", ("server:Desk",))


def test_a_card_states_its_memory_and_warns_of_too_little(qtbot, workspace, services, monkeypatch):
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=4_000_000_000))
    tab = ModelsTab(workspace, services.models)
    qtbot.addWidget(tab)
    tab.show()
    large, small = (labels_of(tab.cards[key]) for key in ("qwen3-4b", "reading"))
    assert "3.1 GB of memory" in large
    assert "This computer has 4.0 GB" in large
    assert "This computer has" not in small
