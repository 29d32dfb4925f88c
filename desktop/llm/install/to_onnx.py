"""A published encoder (MPNet, XLM-R or DeBERTa-v2) as the three files that `reading.encoder` runs.

The graph takes the word vectors of texts of equal length, so it needs no padding or mask. It gives a unit vector
for each text or, if the model has a classifier, the probability of each class.
"""

import json
import math
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from desktop.llm.install.onnx_graph import INPUT, Graph
from desktop.llm.install.vocabulary import save_vocabulary
from desktop.llm.install.weights import Tensor, tensors_in
from desktop.llm.reading.encoder import GRAPH_FILE, MOST_TOKENS

# Each architecture's names for the query, key, value, output and norm of a layer's attention.
_BERT_NAMES = ("self.query", "self.key", "self.value", "output.dense", "output.LayerNorm")
_ATTENTION_NAMES = {
    "mpnet": ("attn.q", "attn.k", "attn.v", "attn.o", "LayerNorm"),
    "deberta-v2": ("self.query_proj", "self.key_proj", "self.value_proj", *_BERT_NAMES[3:]),
}
# A query's position less a key's.
_DISTANCES = np.arange(1 - MOST_TOKENS, MOST_TOKENS)


def convert(source: Path, target: Path) -> None:
    tensors = {name.removeprefix("deberta."): tensor for name, tensor in tensors_in(source).items()}
    target.mkdir(parents=True, exist_ok=True)
    save_vocabulary(source, tensors["embeddings.word_embeddings.weight"], target)
    _Network(source, tensors).save(target / GRAPH_FILE)


class _Network:
    def __init__(self, source: Path, tensors: dict[str, Tensor]) -> None:
        self._config = json.loads((source / "config.json").read_bytes())
        self._kind: str = self._config["model_type"]
        self._heads: int = self._config["num_attention_heads"]
        self._tensors = tensors
        self._graph = Graph()
        self._add = add = self._graph.add
        length = add("Gather", add("Shape", INPUT), 1)
        self._positions = add("Range", 0, length, 1)
        pairwise = add("Sub", add("Unsqueeze", self._positions, [1]), self._positions)
        if self._kind == "mpnet":
            buckets = _mpnet_buckets(self._config["relative_attention_num_buckets"])
            biases = self._read("encoder.relative_attention_bias.weight")[buckets].T
            self._bias = add("Gather", biases, add("Add", pairwise, MOST_TOKENS - 1), axis=1)
        elif self._kind == "deberta-v2":
            # Only the distances that occur are scored. `_places` says which of them each query and key stand at.
            occurring = add("Range", add("Sub", MOST_TOKENS, length), add("Add", length, MOST_TOKENS - 1), 1)
            self._buckets = add("Gather", _deberta_buckets(self._config["position_buckets"]), occurring)
            self._places = add("Add", pairwise, add("Sub", length, 1))

    def save(self, path: Path) -> None:
        add, classifies = self._add, "classifier.weight" in self._tensors
        hidden, layers = self._embeddings(), self._config["num_hidden_layers"]
        for number in range(layers):
            hidden = self._layer(hidden, f"encoder.layer.{number}", first_only=classifies and number == layers - 1)
        pooled = add("ReduceMean", hidden, [1], keepdims=0)
        if classifies:
            pooled = add("Gelu", add("Gemm", pooled, *self._parameters("pooler.dense"), transB=1))
            result = add("Softmax", add("Gemm", pooled, *self._parameters("classifier"), transB=1))
        else:
            result = add("LpNormalization", pooled)
        self._graph.save(result, path)

    def _embeddings(self) -> str:
        hidden = INPUT
        if table := self._tensors.get("embeddings.position_embeddings.weight"):
            first = self._config["pad_token_id"] + 1
            positions = table.read(first, first + MOST_TOKENS)
            if segments := self._tensors.get("embeddings.token_type_embeddings.weight"):
                positions += segments.read(0, 1)
            hidden = self._add("Add", hidden, self._add("Gather", positions, self._positions))
        return self._norm(hidden, "embeddings.LayerNorm")

    def _layer(self, hidden: str, layer: str, *, first_only: bool) -> str:
        """A classifier reads only the first token, so its last layer need not finish the others."""
        add = self._add
        *projections, output, norm = (
            f"{layer}.attention.{name}" for name in _ATTENTION_NAMES.get(self._kind, _BERT_NAMES)
        )
        attended = self._attention(hidden, projections)
        if first_only:
            attended, hidden = (add("Gather", values, [0], axis=1) for values in (attended, hidden))
        hidden = self._norm(add("Add", self._linear(attended, output), hidden), norm)
        widened = add("Gelu", self._linear(hidden, f"{layer}.intermediate.dense"))
        hidden = add("Add", self._linear(widened, f"{layer}.output.dense"), hidden)
        return self._norm(hidden, f"{layer}.output.LayerNorm")

    def _attention(self, hidden: str, projections: list[str]) -> str:
        add = self._add
        query, key, value = (
            add("Transpose", add("Reshape", self._linear(hidden, name), [0, 0, self._heads, -1]), perm=[0, 2, 1, 3])
            for name in projections
        )
        scores = add("MatMul", query, add("Transpose", key, perm=[0, 1, 3, 2]))
        summed = self._config["hidden_size"] // self._heads
        if self._kind == "deberta-v2":
            scores, summed = add("Sum", scores, *self._distance_scores(query, key, projections, scores)), summed * 3
        scores = add("Mul", scores, np.float32(summed**-0.5))
        if self._kind == "mpnet":
            scores = add("Add", scores, self._bias)
        attended = add("MatMul", add("Softmax", scores), value)
        return add("Reshape", add("Transpose", attended, perm=[0, 2, 1, 3]), [0, 0, -1])

    def _distance_scores(self, query: str, key: str, projections: list[str], scores: str) -> tuple[str, str]:
        """DeBERTa's two further scores: each query against its distance from the key, and the reverse."""
        add = self._add
        table = self._read("encoder.rel_embeddings.weight")
        gain, shift = self._parameters("encoder.LayerNorm")
        table = (table - table.mean(1, keepdims=True)) / table.std(1, keepdims=True) * gain + shift
        as_query, as_key = (
            add("Gather", (table @ weight.T + bias).reshape(len(table), self._heads, -1), self._buckets)
            for weight, bias in map(self._parameters, projections[:2])
        )
        by_query = add("MatMul", query, add("Transpose", as_key, perm=[1, 2, 0]))
        by_key = add("MatMul", add("Transpose", as_query, perm=[1, 0, 2]), add("Transpose", key, perm=[0, 1, 3, 2]))
        places = add("Expand", self._places, add("Shape", scores))
        return add("GatherElements", by_query, places, axis=3), add("GatherElements", by_key, places, axis=2)

    def _linear(self, values: str, name: str) -> str:
        return self._graph.linear(values, *self._parameters(name))

    def _norm(self, values: str, name: str) -> str:
        return self._add("LayerNormalization", values, *self._parameters(name), epsilon=self._config["layer_norm_eps"])

    def _parameters(self, name: str) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        return self._read(f"{name}.weight"), self._read(f"{name}.bias")

    def _read(self, name: str) -> NDArray[np.float32]:
        return self._tensors[name].read()


def _mpnet_buckets(count: int) -> NDArray[np.int64]:
    """Half of the buckets are for each direction: one for each near distance, then ever wider ones up to 128."""
    half, exact, size = count // 2, count // 4, np.abs(_DISTANCES)
    far = exact + (np.log2(np.maximum(size, exact) / exact) / math.log2(128 / exact) * exact).astype(np.int64)
    buckets: NDArray[np.int64] = np.where(size < exact, size, np.minimum(far, half - 1)) + half * (_DISTANCES < 0)
    return buckets


def _deberta_buckets(count: int) -> NDArray[np.int64]:
    """One bucket for each near distance, then ever wider ones up to the longest text."""
    exact, size = count // 2, np.abs(_DISTANCES)
    far = exact + np.ceil(np.log(np.maximum(size, exact) / exact) / math.log((MOST_TOKENS - 1) / exact) * (exact - 1))
    buckets: NDArray[np.int64] = count + np.sign(_DISTANCES) * np.where(size <= exact, size, far).astype(np.int64)
    return buckets
