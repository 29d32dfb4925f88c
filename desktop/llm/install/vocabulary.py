"""An encoder's tokenizer and word vectors, which are most of a multilingual model, made small."""

import json
import re
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from desktop.llm.install.onnx_graph import quantized
from desktop.llm.install.weights import Tensor
from desktop.llm.reading.encoder import TOKENIZER_FILE, WORDS_FILE

_ROWS_AT_ONCE = 8192
# Two letters in a row of Greek, Cyrillic, Korean, or a script of the Middle East or of South or South-East Asia.
_OTHER_SCRIPT = re.compile("[\u0370-\u1dff\uac00-\ud7af]{2}")


def save_vocabulary(source: Path, words: Tensor, target: Path) -> None:
    """The vectors are kept outside the graph, so that only the rows in use are ever read."""
    tokenizer = json.loads((source / TOKENIZER_FILE).read_bytes())
    count, width = words.shape
    kept = _drop_other_scripts(tokenizer, count)
    (target / TOKENIZER_FILE).write_text(json.dumps(tokenizer, ensure_ascii=False), encoding="utf-8")
    table = np.empty(count, [("bytes", np.int8, width), ("scale", np.float32, (1,))])
    for start in range(0, count, _ROWS_AT_ONCE):
        rows = table[start : start + _ROWS_AT_ONCE]
        rows["bytes"], rows["scale"] = quantized(words.read(start, start + _ROWS_AT_ONCE))
    np.save(target / WORDS_FILE, table[kept])


def _drop_other_scripts(tokenizer: dict[str, Any], count: int) -> NDArray[np.bool_]:
    """Returns which ids are kept. Latin and Chinese text is read as before, and other scripts letter by letter.

    Their words would take most of a multilingual tokenizer's 270 MB of memory.
    """
    kept, model = np.ones(count, bool), tokenizer["model"]
    if model["type"] == "Unigram":
        kept[: len(model["vocab"])] = [not _OTHER_SCRIPT.search(piece) for piece, _score in model["vocab"]]
        model["vocab"] = [entry for entry, keep in zip(model["vocab"], kept, strict=False) if keep]
        for token in tokenizer["added_tokens"]:
            token["id"] = int(kept[: token["id"]].sum())
    return kept
