"""A model's tensors in safetensors files, read one at a time so that a large model needs little memory."""

import json
import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

_STORED_AS = {"F32": "<f4", "F16": "<f2", "BF16": "<u2"}


@dataclass(frozen=True)
class Tensor:
    path: Path
    offset: int
    kind: str
    shape: tuple[int, ...]

    def read(self, start: int = 0, stop: int | None = None) -> NDArray[np.float32]:
        """The rows from `start` to `stop`; by default, all of them."""
        rows, width = len(range(self.shape[0])[start:stop]), math.prod(self.shape[1:])
        stored = np.dtype(_STORED_AS[self.kind])
        values = np.fromfile(self.path, stored, rows * width, offset=self.offset + start * width * stored.itemsize)
        if self.kind == "BF16":  # the upper half of a float32
            values = (values.astype(np.uint32) << 16).view(np.float32)
        return values.astype(np.float32, copy=False).reshape(rows, *self.shape[1:])


def tensors_in(folder: Path) -> dict[str, Tensor]:
    tensors = {}
    for path in sorted(folder.glob("*.safetensors")):
        with path.open("rb") as file:
            header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
            data_start = file.tell()
        header.pop("__metadata__", None)
        for name, at in header.items():
            tensors[name] = Tensor(path, data_start + at["data_offsets"][0], at["dtype"], tuple(at["shape"]))
    return tensors
