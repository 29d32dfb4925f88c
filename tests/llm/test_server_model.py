import json
import os
import socket
import subprocess
import sys
from contextlib import closing

import pytest

from desktop.domain.settings.models import ModelSettings, Server
from desktop.llm.errors import BadAnswer, KeyRefused, ModelStalled, ModelUnavailable, NoText, PromptTooLong, RateLimited
from desktop.llm.provider import Message, Request
from desktop.llm.server.model import ServerModel
from desktop.runtime.errors import Cancelled
from desktop.runtime.tasks import CancelToken
from desktop.runtime.worker import Worker

SCHEMA = {"type": "object", "properties": {"sure": {"enum": ["yes", "no"]}}, "required": ["sure"]}
BUSY = (429, {"message": "Slow down"})
BROKEN = (503, {"message": "Overloaded"})


@pytest.fixture(scope="module")
def ask():
    def ask_at(url, text="Hello", on_text=None, cancel=None, stall_seconds=60, extra_fields="", **request):
        # What is learnt of a server is remembered, and a later test may be given the same port.
        server = Server(name="Desk", url=url, model=os.environ["PYTEST_CURRENT_TEST"], extra_fields=extra_fields)
        model = ServerModel(worker, server, ModelSettings(stall_seconds=stall_seconds))
        return model.complete(Request((Message("user", text),), **request), cancel or CancelToken(), on_text)

    with closing(Worker("server")) as worker, pytest.MonkeyPatch.context() as patch:
        patch.setenv("OPENAI_API_KEY", "meant-for-another-program")
        yield ask_at


def test_it_backs_off_then_streams_and_counts(ask, chat_server):
    chat_server.script, pieces = [BUSY, BROKEN, "Trained four cashiers"], []
    completion = ask(chat_server.url, on_text=pieces.append)
    assert completion.text == "".join(pieces) == "Trained four cashiers"
    assert (completion.prompt_tokens, completion.output_tokens, completion.finished) == (11, 7, True)
    assert set(chat_server.keys) == {"Bearer none"}


@pytest.mark.parametrize(
    ("script", "error", "message"),
    [
        ([BUSY] * 4, RateLimited, "busy"),
        ([BROKEN] * 4, ModelUnavailable, "HTTP 503: Overloaded"),
        ([(401, {})], KeyRefused, "refused the key"),
        ([(404, {})], ModelUnavailable, "has no model"),
        ([(307, {})], ModelUnavailable, "HTTP 307"),
        ([(400, {"code": "context_length_exceeded"})], PromptTooLong, "too long"),
        ([(400, {"message": "bad\nsecret-key"})], ModelUnavailable, "bad …"),
        (["<cut>"], ModelUnavailable, "broke off"),
        (["<html>"], ModelUnavailable, "broke off"),
        (["<garbage>"], ModelUnavailable, "broke off"),
    ],
)
def test_each_fault_has_its_error(ask, chat_server, memory_keyring, script, error, message):
    memory_keyring[f"{chat_server.url}/v1"] = "secret-key"
    chat_server.script = list(script)
    with pytest.raises(error, match=message):
        ask(chat_server.url)
    assert chat_server.keys == ["Bearer secret-key"] * len(script)


def test_a_long_prompt_is_refused_before_it_is_sent(ask, chat_server):
    with pytest.raises(PromptTooLong):
        ask(chat_server.url, "word " * 2000)
    assert chat_server.requests == []


def test_contact_details_never_arrive(ask, chat_server):
    chat_server.script = ["Dear [PRIVATE1], at [PRIVATE2]"]
    completion = ask(chat_server.url, "Ines Okafor, ines@example.org, 555-010-0142", private=("Ines Okafor",))
    assert chat_server.requests[0]["messages"][0]["content"] == "[PRIVATE1], [PRIVATE2], [PRIVATE3]"
    assert completion.text == "Dear Ines Okafor, at ines@example.org"


def test_it_finds_and_keeps_the_form_that_a_server_takes(ask, chat_server):
    chat_server.script = [(400, {"message": "response_format is unavailable"}), '{"sure": "no"}', '{"sure": 1}']
    assert json.loads(ask(chat_server.url, schema=SCHEMA).text) == {"sure": "no"}
    with pytest.raises(BadAnswer):
        ask(chat_server.url, schema=SCHEMA)
    assert [sent["response_format"]["type"] for sent in chat_server.requests] == ["json_schema", *["json_object"] * 2]
    chat_server.script = [(400, {"param": "max_tokens"}), (400, {"param": "temperature"}), "Hi"]
    assert ask(chat_server.url).text == "Hi"
    assert chat_server.requests[-1].keys() & {"max_tokens", "max_completion_tokens", "temperature"} == {
        "max_completion_tokens"
    }


def test_a_loop_is_stopped(ask, chat_server):
    chat_server.script = ["and again " * 100]
    assert not ask(chat_server.url).finished


def test_a_server_that_is_off_is_named(ask, closed_url, memory_keyring):
    with pytest.raises(ModelUnavailable, match="cannot be reached"):
        ask(closed_url)


@pytest.mark.inference
def test_llama_cpp_pythons_own_server(ask, tiny_model_path, memory_keyring):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    options = f"--host 127.0.0.1 --port {port} --n_threads 1 --n_threads_batch 1 --verbose false --logits_all false"
    command = [sys.executable, "-m", "llama_cpp.server", "--model", str(tiny_model_path), *options.split()]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert any("Uvicorn running" in line for line in server.stderr)
            assert "Paris" in ask(f"127.0.0.1:{port}", "What is the capital of France?", max_tokens=12).text
            assert json.loads(ask(f"127.0.0.1:{port}", "Is ice cold?", schema=SCHEMA).text)["sure"] in ("yes", "no")
        finally:
            server.kill()


def test_keep_alives_do_not_hide_a_stall(ask, chat_server):
    chat_server.script = ["Hi", "<hang>"]
    ask(chat_server.url)
    with pytest.raises(ModelStalled):
        ask(chat_server.url, stall_seconds=1)


def test_cancel_ends_a_hung_request(ask, chat_server):
    class OnceAsked(CancelToken):
        cancelled = property(lambda _: bool(chat_server.requests))

    chat_server.script = ["<hang>"]
    with pytest.raises(Cancelled):
        ask(chat_server.url, cancel=OnceAsked())


@pytest.mark.parametrize(
    ("thought", "switch"),
    [
        ([{"reasoning_content": "Let me see"}], {"thinking": {"type": "disabled"}}),
        ([{"content": "", "reasoning": "Let me see"}], {"reasoning_effort": "none"}),
        ([], {"reasoning_effort": "none"}),
        ("<think>\nLet me see", {"chat_template_kwargs": {"enable_thinking": False}}),
    ],
    ids=["DeepSeek and Zhipu", "Ollama", "OpenAI", "vLLM"],
)
def test_thinking_is_switched_off_in_the_servers_own_way_which_is_then_kept(ask, chat_server, thought, switch):
    def reply(sent):
        if switch.items() <= sent.items():
            return "Ran the ward"
        return (400, {"message": "Unknown parameter"}) if "thinking" in sent else thought

    chat_server.script, pieces = reply, []
    assert ask(chat_server.url, on_text=pieces.append).text == "".join(pieces) == "Ran the ward"
    chat_server.requests.clear()
    assert ask(chat_server.url).text == "Ran the ward"
    assert len(chat_server.requests) == 1


def test_a_model_that_always_thinks_gets_room_for_it(ask, chat_server):
    chat_server.script = lambda sent: "<think>\nLet me see.\n" + "</think>\n\nRan it" * (sent["max_tokens"] > 1000)
    assert ask(chat_server.url, max_tokens=16, stop=("\n",)).text == "Ran it"


def test_an_empty_answer_is_an_error(ask, chat_server):
    chat_server.script = lambda _: " \n"
    with pytest.raises(NoText, match="gave no text"):
        ask(chat_server.url)


def test_a_server_passes_its_test_only_with_real_text(services, chat_server):
    chat_server.script = lambda _: [{"reasoning_content": "Let me see"}]
    with pytest.raises(NoText):
        services.models.try_server(Server(name="Desk", url=chat_server.url, model="m"), CancelToken())


def test_the_users_own_fields_are_sent(ask, chat_server):
    chat_server.script = ["Hi"]
    ask(chat_server.url, extra_fields='{"enable_thinking": false, "temperature": 1}')
    assert {"enable_thinking": False, "temperature": 1}.items() <= chat_server.requests[0].items()


@pytest.mark.parametrize("typed", ["top_p=1", "[1]", '{"stream": false}'])
def test_unusable_extra_fields_are_refused(typed):
    with pytest.raises(ValueError, match=r"xtra fields"):
        Server(name="Desk", url="localhost", model="m", extra_fields=typed)


def test_a_schema_is_sent_with_an_object_at_its_root(ask, chat_server):
    chat_server.script = ['{"answer": "技能"}']
    assert ask(chat_server.url, schema={"type": "string", "enum": ["技能"]}).text == '"技能"'
    assert chat_server.requests[0]["response_format"]["json_schema"]["schema"]["type"] == "object"


def test_a_server_is_asked_for_the_first_words_without_contact_details(ask, chat_server):
    chat_server.script = ["[PRIVATE1] ran the ward"]
    completion = ask(chat_server.url, prefill="Ines Okafor ran", private=("Ines Okafor",))
    assert chat_server.requests[0]["messages"][-1]["content"].endswith("begin it with: [PRIVATE1] ran")
    assert completion.text == "Ines Okafor ran the ward"


@pytest.mark.parametrize("name", ["glm-4.6:cloud", "gpt-oss:120b-CLOUD"])
def test_ollamas_cloud_models_are_not_on_this_computer(name):
    server = Server(name="Ollama", url="localhost:11434", model=name)
    assert (server.on_this_computer, server.host) == (False, "ollama.com")
    assert Server(name="Ollama", url="localhost:11434", model="cloudy:7b").on_this_computer


def test_a_server_is_reached_through_a_socks_proxy(chat_server, socks_proxy):
    proxy, chat_server.script = socks_proxy(chat_server, "socks"), ["Hi"]
    with closing(Worker("server")) as worker:
        model = ServerModel(worker, Server(name="Far", url="http://chat.invalid", model="m"), ModelSettings())
        assert model.complete(Request((Message("user", "Hello"),)), CancelToken()).text == "Hi"
    assert proxy.hosts == ["chat.invalid"]
