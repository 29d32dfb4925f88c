"""One encoder, loaded from a folder that `install.to_onnx` wrote or from MiniLM's as it is published."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

from desktop.llm.errors import ModelUnavailable
from desktop.runtime.i18n import tr

GRAPH_FILE = "graph.onnx"
WORDS_FILE = "words.npy"
TOKENIZER_FILE = "tokenizer.json"
MOST_TOKENS = 512
_PUBLISHED_GRAPH_FILE = "model_quantized.onnx"
_BATCH_TOKENS = 256

Passage = str | tuple[str, str]


class Encoder:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        # A thread that spins while it waits takes a core from the language model.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._as_published = (folder / _PUBLISHED_GRAPH_FILE).exists()
        # Mapped anew for each batch, or the rows around those read would gather in memory.
        self._words = partial(np.load, folder / WORDS_FILE, mmap_mode="r")
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE)).compile()
            if not self._as_published:
                self._words()
            graph = folder / (_PUBLISHED_GRAPH_FILE if self._as_published else GRAPH_FILE)
            self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        except Exception as error:  # neither library has a narrower base class
            raise ModelUnavailable(
                tr("The reading models are damaged. Remove them in Settings and download them again.")
            ) from error

    def read(self, passages: Sequence[Passage]) -> Iterator[tuple[int, NDArray[np.float32]]]:
        """Each passage's index and result, shortest first. What is beyond `MOST_TOKENS` is cut off."""
        encodings = self._tokenizer.encode_batch(
            list(map(_encodable, passages)),
            encode_special_tokens=True,
            padding=None,
            truncation=Truncation(MOST_TOKENS),
        )
        by_length = defaultdict(list)
        for index, encoding in enumerate(encodings):
            by_length[len(encoding.ids)].append(index)
        for length, indexes in sorted(by_length.items()):
            size = max(1, _BATCH_TOKENS // length)
            for batch in (indexes[start : start + size] for start in range(0, len(indexes), size)):
                ids = np.array([encodings[index].ids for index in batch], np.int64)
                yield from zip(batch, self._run(ids), strict=True)

    def _run(self, ids: NDArray[np.int64]) -> Iterable[NDArray[np.float32]]:
        if not self._as_published:
            words = self._words()[ids]
            yield from self._session.run(None, {"words": words["bytes"] * words["scale"]})[0]
            return
        # One text at a time: the published graph scales by the whole batch, so neighbours would change the result.
        for one in ids[:, np.newaxis]:
            inputs = {"input_ids": one, "attention_mask": np.ones_like(one), "token_type_ids": np.zeros_like(one)}
            summed = self._session.run(None, inputs)[0][0].sum(axis=0)
            yield summed / np.linalg.norm(summed)


def _encodable(passage: Passage) -> Passage:
    """The tokenizer refuses half a character, which a damaged file can hold."""
    texts = [text.encode(errors="replace").decode() for text in ([passage] if isinstance(passage, str) else passage)]
    return texts[0] if isinstance(passage, str) else (texts[0], texts[1])
