import hashlib
import json
from contextlib import closing
from pathlib import Path

import numpy as np
import psutil
import pytest

from desktop.llm.catalogue import find_entry
from desktop.llm.errors import ModelUnavailable
from desktop.llm.install.installer import install
from desktop.llm.install.vocabulary import save_vocabulary
from desktop.llm.install.weights import Tensor
from desktop.llm.reading.models import EncoderHost, EnglishEmbedder, LocalReadingModels
from desktop.runtime.tasks import CancelToken, no_progress
from tests.support.tiny_encoders import ARCHITECTURES, install_tiny_reading_models, published_files

# Written by `benchmarks.record_encoders`, from the transformers library at full precision.
RECORDED = json.loads(Path(__file__).with_name("recorded_encoders.json").read_bytes())
TEXTS, PAIRS = RECORDED["texts"], [tuple(pair) for pair in RECORDED["pairs"]]


@pytest.fixture(scope="module")
def host():
    with closing(EncoderHost()) as opened:
        yield opened


@pytest.fixture(scope="module")
def tiny(host, tmp_path_factory):
    folder = tmp_path_factory.mktemp("reading")
    install_tiny_reading_models(folder, tmp_path_factory.mktemp("published"))
    return LocalReadingModels("tiny", folder, host)


def assert_as_recorded(models, recorded, vectors, probabilities):
    for language, part in (("en", "english"), ("zh", "multilingual")):
        rows = models.embed(TEXTS, language)
        np.testing.assert_allclose(np.linalg.norm(rows, axis=1), 1, atol=1e-4)
        np.testing.assert_allclose(rows[:, :16], recorded[part], atol=vectors)
    np.testing.assert_allclose(models.infer(PAIRS), recorded["entailment"], atol=probabilities)


def test_each_architecture_is_built_as_its_reference_implementation_runs_it(tiny):
    assert_as_recorded(tiny, RECORDED["tiny"], vectors=0.008, probabilities=0.01)


@pytest.mark.inference
def test_the_real_models_answer_as_their_publishers_do(host, reading_path):
    models = LocalReadingModels("real", reading_path, host)
    assert_as_recorded(models, RECORDED["published"], vectors=0.008, probabilities=0.06)


def test_a_result_does_not_depend_on_its_neighbours(tiny, host):
    together = tiny.embed(["ward", "a long day", "bank", "ward"], "en")
    host.forget()
    np.testing.assert_allclose(together[[0, 3]], [tiny.embed(["ward"], "en")[0]] * 2, atol=1e-5)
    assert not np.allclose(together[0], together[2], atol=0.01)


def test_what_was_read_once_needs_no_process_until_it_is_forgotten(tiny, host):
    first = tiny.infer(PAIRS[:2])
    host.close()
    assert (tiny.infer(PAIRS[1::-1]) == first[::-1]).all()
    assert tiny.infer([]).shape == (0, 3)
    assert host.worker.pid is None
    host.forget()
    tiny.infer(PAIRS[:1])
    assert psutil.pid_exists(host.worker.pid)


def test_any_text_can_be_read(tiny):
    odd = ["", " \n", "\0", "half \udc80 a character", "word " * 5000]
    assert np.isfinite(tiny.embed(odd, "zh")).all()
    assert np.isfinite(tiny.infer(list(zip(odd, reversed(odd), strict=True)))).all()


def test_words_of_other_scripts_are_dropped_and_the_rest_keep_their_vectors(tmp_path):
    pieces = ["<s>", "▁Москва", "М", "▁Zoë", "管理", "[MASK]"]
    model = {"type": "Unigram", "vocab": [[piece, -1] for piece in pieces]}
    (tmp_path / "tokenizer.json").write_text(json.dumps({"model": model, "added_tokens": [{"id": 5}]}))
    np.arange(6, dtype="<f4").tofile(tmp_path / "weights")
    save_vocabulary(tmp_path, Tensor(tmp_path / "weights", 0, "F32", (6, 1)), tmp_path)
    tokenizer, words = json.loads((tmp_path / "tokenizer.json").read_bytes()), np.load(tmp_path / "words.npy")
    assert [piece for piece, _ in tokenizer["model"]["vocab"]] == ["<s>", "М", "▁Zoë", "管理", "[MASK]"]
    assert tokenizer["added_tokens"] == [{"id": 4}]
    assert (words["bytes"] * words["scale"]).ravel() == pytest.approx([0, 2, 3, 4, 5])


def test_damage_is_named(host, tmp_path):
    with pytest.raises(ModelUnavailable, match="damaged"):
        LocalReadingModels("gone", tmp_path, host).embed(["nurse"], "en")


def test_they_are_downloaded_converted_and_then_serve_the_app(hub, services):
    entry, sources = find_entry("reading"), []
    for source in entry.sources:
        files = published_files(ARCHITECTURES[source.folder])
        hub.files |= {f"/{source.repository}/resolve/{source.revision}/{name}": data for name, data in files.items()}
        hashes = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
        sources.append(source.model_copy(update={"files": hashes, "megabytes": 1}))
    assert services.models.reading() is None
    install(entry.model_copy(update={"sources": sources}), CancelToken(), no_progress)
    assert not entry.staging.exists()
    reading = services.models.reading()
    assert reading == services.models.reading()
    assert (services.models.embedder().embed(["ward"]) == reading.embed(["ward"], "en")).all()
    services.models.remove(entry)
    assert services.models.reading() is None


@pytest.mark.inference
def test_minilm_puts_related_text_together(host, embedder_path):
    nurse, care, tax, _ = EnglishEmbedder("minilm", embedder_path, host).embed(
        ["nurse", "patient care", "tax", "a " * 900]
    )
    assert nurse @ care > nurse @ tax + 0.2
    assert np.isclose(nurse @ nurse, 1)
