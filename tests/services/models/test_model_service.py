import json

import keyring
import pytest
from keyring.backends import fail

from desktop.domain.settings.models import Server
from desktop.llm.catalogue import find_entry
from desktop.llm.errors import ModelUnavailable
from desktop.llm.provider import Message, Request
from desktop.runtime.errors import UserError
from desktop.runtime.paths import models_dir
from desktop.runtime.tasks import CancelToken

HELLO = Request((Message("user", "Hello"),), max_tokens=4)


@pytest.fixture
def models(services, memory_keyring):
    models_dir().mkdir()
    return services.models


def test_auto_takes_the_best_installed_and_never_the_test_model_or_a_server(models):
    models.save_server("Cloud", "llm.example", "big")
    seen = []
    for name in ("smollm2-135m.gguf", "Mine.GGUF", "smollm2-1.7b.gguf", "qwen3-4b.gguf"):
        (models_dir() / name).touch()
        seen.append(models.status())
    assert seen == ["No model: rules only", *(f"{n}, on this computer" for n in ("Mine", "SmolLM2 1.7B", "Qwen3 4B"))]
    assert models.for_task("rewrite", choice=" None") is None


def test_a_task_has_its_own_model_and_any_way_out_is_announced(models):
    server = models.save_server("Cloud", "llm.example", "big")
    models.choose(server.choice, "letter")
    assert models.for_task("rewrite") is None
    assert models.for_task("letter").name == "big (Cloud)"
    assert "llm.example" in models.status()
    assert "llm.example" in models.privacy_notice("letter")
    assert models.privacy_notice("rewrite") == models.privacy_notice("letter", choice="none") == ""
    models.remove_server(server)
    assert models.chosen("letter") is None
    assert models.status() == "No model: rules only"


def test_a_missing_model_falls_back_and_says_so(models, chat_server):
    chat_server.script = ["Hi"]
    models.choose("qwen3-4b")
    models.set_fallbacks([models.save_server("Desk", chat_server.url, "m").choice])
    completion = models.for_task("rewrite").complete(HELLO, CancelToken())
    assert completion.notice == "Qwen3 4B is not downloaded. Get it in Settings. m (Desk) answered instead."
    with pytest.raises(ModelUnavailable):
        models.for_task("rewrite", choice="qwen3-4b").complete(HELLO, CancelToken())


@pytest.mark.parametrize("choice", ["smolm", "gone.gguf", "server:Nobody", ".", "~nobody-here/m.gguf", "x" * 500])
def test_a_choice_that_names_nothing_is_refused(models, choice):
    with pytest.raises(UserError, match="There is no"):
        models.ensure(choice, CancelToken())


def test_a_key_is_in_the_keyring_alone_and_does_not_follow_a_new_address(models, memory_keyring, home):
    models.save_server("Cloud", "llm.example", "big", " secret-key\n")
    models.save_server("Cloud", "llm.example", "bigger")
    assert memory_keyring == {"https://llm.example/v1": "secret-key"}
    assert not any(b"secret-key" in path.read_bytes() for path in home.rglob("*") if path.is_file())
    models.save_server("Cloud", "other.example", "big")
    assert memory_keyring == {}


def test_without_a_keyring_a_key_is_refused(models):
    keyring.set_keyring(fail.Keyring())
    with pytest.raises(UserError, match="keyring"):
        models.save_server("Cloud", "llm.example", "big", "secret-key")
    assert models.servers() == ()


@pytest.mark.parametrize(
    ("typed", "url", "local"),
    [
        ("localhost:11434", "http://localhost:11434/v1", True),
        (" http://[::1]:8000/v1/ ", "http://[::1]:8000/v1", True),
        ("https://llm.example/api/v4/chat/completions", "https://llm.example/api/v4", False),
        ("localhost.example", "https://localhost.example/v1", False),
    ],
)
def test_addresses_as_typed(typed, url, local):
    server = Server(name="A", url=typed, model="m")
    assert (server.url, server.on_this_computer) == (url, local)


@pytest.mark.parametrize("url", ["", "ftp://llm.example", "https://me:key@llm.example", "llm.example:port", "a b"])
def test_a_bad_address_is_refused(models, url):
    with pytest.raises(UserError, match="address"):
        models.save_server("A", url, "m")


@pytest.mark.inference
def test_an_installed_model_needs_no_network_and_forget_deletes_its_prefixes(models, tiny_model_path, hub, home):
    find_entry("smollm2-135m").path.symlink_to(tiny_model_path)
    models.ensure("smollm2-135m", CancelToken())
    request = Request((Message("system", "The user ran the night ward. " * 5), *HELLO.messages), max_tokens=2)
    assert models.for_task("rewrite", choice="smollm2-135m").complete(request, CancelToken()).text
    assert hub.requests == []
    assert list((home / "prefixes").iterdir())
    models.forget()
    assert not list((home / "prefixes").iterdir())


def test_the_commands(cli, hub):
    assert cli("models", "get", "minilm")[:2] == (0, f"{find_entry('minilm').path}\n")
    listed = json.loads(cli("models", "list", "--json")[1])
    assert [entry["id"] for entry in listed if entry["installed"]] == ["minilm"]
    assert "English, Chinese" in cli("models", "list")[1]
    assert cli("models", "get", "gpt")[0] == 1
