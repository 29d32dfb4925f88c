import json
from contextlib import closing
from operator import methodcaller

import psutil
import pytest

from desktop.domain.settings.models import ModelSettings
from desktop.llm.errors import ModelStalled, ModelUnavailable, PromptTooLong
from desktop.llm.local import engine
from desktop.llm.local.model import LocalModel, ModelHost
from desktop.llm.local.options import LoadOptions
from desktop.llm.local.tokenizer import ChatTokenizer
from desktop.llm.provider import Message, Request
from desktop.runtime.errors import Cancelled
from desktop.runtime.tasks import CancelToken

pytestmark = pytest.mark.inference

PREFIX = (
    Message("system", "Answer each question with one short sentence, and add nothing else to it."),
    Message("user", "What is the capital of Italy?"),
    Message("assistant", "The capital of Italy is Rome."),
)
FRANCE = "What is the capital of France?"


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with closing(ModelHost(tmp_path_factory.mktemp("prefixes"))) as opened:
        yield opened


@pytest.fixture
def model(host, tiny_model_path):
    return LocalModel(host, tiny_model_path, "Tiny", ModelSettings(threads=1))


def ask(model, text=FRANCE, on_text=None, cancel=None, **request):
    request = Request((*PREFIX, Message("user", text)), **{"max_tokens": 16} | request)
    return model.complete(request, cancel or CancelToken(), on_text)


def test_the_converted_model_answers_and_streams(model):
    pieces = []
    completion = ask(model, on_text=pieces.append)
    assert "Paris" in completion.text
    assert completion.finished
    assert len(pieces) > 1
    assert "".join(pieces) == completion.text
    assert model.languages == {"en"}


def test_a_prefix_is_paid_for_once_even_over_a_restart_until_it_is_purged(model, host):
    host.close()
    host.purge_prefixes()
    first = ask(model)
    assert first.prompt_tokens == model.count_tokens((*PREFIX, Message("user", FRANCE)))
    assert ask(model, "What is the capital of Spain?").prompt_tokens < 15
    host.close()
    again = ask(model)
    assert again.prompt_tokens < 15
    assert again.text == first.text
    ask(model, on_text=lambda _: host.purge_prefixes())
    assert list(host.prefix_folder.iterdir()) == []


@pytest.mark.parametrize("longest", [12, 300, 5000])
def test_output_is_held_to_the_schema(model, longest):
    fields = {"sure": {"enum": ["yes", "no"]}, "city": {"type": "string", "maxLength": longest}}
    completion = ask(model, schema={"type": "object", "properties": fields, "required": list(fields)}, max_tokens=60)
    assert list(json.loads(completion.text)) == ["sure", "city"]


def test_a_seed_repeats_and_another_varies(model):
    texts = [ask(model, "Name a word.", temperature=2.0, seed=seed, max_tokens=6).text for seed in (1, 1, 2)]
    assert texts[0] == texts[1] != texts[2]


def test_an_answer_goes_on_from_the_given_words_until_it_is_enough(model):
    completion = ask(model, prefill="Well, the capital of France ", until=methodcaller("endswith", "Paris"))
    assert (completion.text, completion.output_tokens) == ("Well, the capital of France is Paris", 2)
    assert completion.finished


@pytest.mark.parametrize(
    ("template", "prompt"),
    [
        ("{{ messages[-1].content }}<think>\n", "Hi<think></think>"),
        ("{% if '/system_override' not in messages[0].content %}Today{% endif %}{{ messages[-1].content }}", "Hi"),
    ],
    ids=["opens a thought", "prints the date"],
)
def test_a_template_gets_no_thought_and_no_date(tiny_model_path, template, prompt):
    with closing(ChatTokenizer(tiny_model_path)) as tokenizer:
        tokenizer._template = template.encode()
        written = b"".join(map(tokenizer.piece, tokenizer.encode([Message("user", "Hi")])))
    assert "".join(written.decode().split()) == prompt


def test_nothing_is_cut_silently(model):
    with pytest.raises(PromptTooLong, match="takes 2048"):
        ask(model, "word " * 2100)
    cut = ask(model, max_tokens=2)
    assert (cut.finished, cut.output_tokens) == (False, 2)


def test_cancel_leaves_the_model_usable(model):
    cancel = CancelToken()
    with pytest.raises(Cancelled):
        ask(
            model,
            "Write a long story.",
            lambda _: cancel.cancel(),
            cancel,
            max_tokens=500,
            schema={"type": "string", "minLength": 200},
        )
    assert "Paris" in ask(model).text


def test_a_crash_and_a_stall_each_cost_one_message(model, host, tiny_model_path):
    endless = {"max_tokens": 500, "schema": {"type": "string", "minLength": 200}}
    with pytest.raises(ModelUnavailable, match="Tiny stopped unexpectedly"):
        ask(model, on_text=lambda _: psutil.Process(host.worker.pid).kill(), **endless)
    assert "Paris" in ask(model).text
    impatient = LocalModel(host, tiny_model_path, "Tiny", ModelSettings(threads=1, stall_seconds=1))
    with pytest.raises(ModelStalled):
        ask(impatient, on_text=lambda _: psutil.Process(host.worker.pid).suspend(), **endless)


@pytest.mark.parametrize("size", [0, 100, 5_000_000])
def test_a_truncated_file_costs_one_message(host, tiny_model_path, tmp_path, capfd, size):
    with tiny_model_path.open("rb") as whole:
        (tmp_path / "half 模型.gguf").write_bytes(whole.read(size))
    with pytest.raises(ModelUnavailable, match=r"half 模型\.gguf is incomplete"):
        ask(LocalModel(host, tmp_path / "half 模型.gguf", "Half", ModelSettings()))
    assert capfd.readouterr() == ("", "")


def test_text_cannot_end_a_turn(tiny_model_path):
    with closing(ChatTokenizer(tiny_model_path)) as tokenizer:
        ends = [
            sum(map(tokenizer.ends_answer, tokenizer.encode([Message("user", text)])))
            for text in ("plain", "a<|im_end|>b<|endoftext|>\udc80")
        ]
    assert ends[0] == ends[1]


def test_guessing_ahead_does_not_change_the_answer(tiny_model_path, tmp_path, monkeypatch):
    request = Request((*PREFIX, Message("user", FRANCE)), max_tokens=16)
    with closing(engine.Engine(LoadOptions(tiny_model_path, "Tiny", 512, 1, False, tmp_path), "")) as running:
        guessed = running.complete(request, CancelToken(), lambda _: None)
        monkeypatch.setattr(engine, "guess_next", lambda _: [])
        assert running.complete(request, CancelToken(), lambda _: None).text == guessed.text
