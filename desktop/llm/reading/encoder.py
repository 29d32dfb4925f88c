"""One encoder, loaded from the folder that `install.to_onnx` wrote."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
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
_BATCH_TOKENS = 256

Passage = str | tuple[str, str]


class Encoder:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        # A thread that spins while it waits takes a core from the language model.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE)).compile()
            self._words = np.load(folder / WORDS_FILE, mmap_mode="r")
            self._session = onnxruntime.InferenceSession(folder / GRAPH_FILE, options, ["CPUExecutionProvider"])
        except Exception as error:  # neither library has a narrower base class
            raise ModelUnavailable(
                tr("The reading models are damaged. Remove them in Settings and download them again.")
            ) from error

    def read(self, passages: Sequence[Passage]) -> Iterator[tuple[int, NDArray[np.float32]]]:
        """Each passage's index and result, shortest first. What is beyond `MOST_TOKENS` is cut off."""
        encodings = self._tokenizer.encode_batch(
            list(passages), encode_special_tokens=True, padding=None, truncation=Truncation(MOST_TOKENS)
        )
        by_length = defaultdict(list)
        for index, encoding in enumerate(encodings):
            by_length[len(encoding.ids)].append(index)
        for length, indexes in sorted(by_length.items()):
            size = max(1, _BATCH_TOKENS // length)
            for batch in (indexes[start : start + size] for start in range(0, len(indexes), size)):
                words = self._words[np.array([encodings[index].ids for index in batch])]
                (results,) = self._session.run(None, {"words": words["bytes"] * words["scale"]})
                yield from zip(batch, results, strict=True)
