"""How a GGUF file is loaded. The model process reloads when any of this changes."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class LoadOptions:
    path: Path
    name: str
    context_size: int
    threads: int  # 0 for one on each core
    use_gpu: bool
    prefix_folder: Path
