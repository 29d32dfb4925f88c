"""Sentence embeddings from an ONNX encoder."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from desktop.llm.errors import ModelUnavailable
from desktop.runtime.i18n import tr

_WINDOW_TOKENS = 254  # the model was trained on 256, with the marks at both ends


class OnnxEmbedder:
    def __init__(self, name: str, folder: Path) -> None:
        self.name = name
        self._folder = folder

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        tokenizer, session = self._parts
        rows = np.zeros((len(texts), session.get_outputs()[0].shape[-1]), dtype=np.float32)
        # One text at a time: a quantized model scales by the whole batch, so neighbours would change the result.
        for row, encoding in zip(rows, tokenizer.encode_batch(list(texts)), strict=True):
            first, *body, last = encoding.ids
            for start in range(0, max(len(body), 1), _WINDOW_TOKENS):
                ids = np.array([[first, *body[start : start + _WINDOW_TOKENS], last]], dtype=np.int64)
                inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
                row += session.run(None, inputs)[0][0].sum(axis=0)
            row /= np.linalg.norm(row)
        return rows

    @cached_property
    def _parts(self) -> tuple[Any, Any]:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # the other cores are the language model's
        try:
            tokenizer = Tokenizer.from_file(str(self._folder / "tokenizer.json"))
            tokenizer.padding = tokenizer.truncation = None
            weights = str(self._folder / "model_quantized.onnx")
            return tokenizer.compile(), onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
        except Exception as error:  # neither library has a narrower base class
            raise ModelUnavailable(
                tr("The files of {name} are damaged. Remove it in Settings and download it again.", name=self.name)
            ) from error
