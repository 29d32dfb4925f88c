"""Loaded weights and the tokens evaluated so far: the part of llama.cpp's C interface that the engine needs.

`llama_cpp.Llama` is not used. It keeps a second copy of the logits, cannot report progress while it loads or reads a
prompt, and does not say how many tokens it really evaluated.
"""

import ctypes
import os
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

import llama_cpp as llama
import psutil

from desktop.llm.errors import ModelUnavailable
from desktop.llm.local.options import LoadOptions
from desktop.runtime.i18n import tr

_SEQUENCE: Any = 0
_ALL_LAYERS = 999
# Cancel is heard between batches, so on a processor they are short. That keeps the compute buffer small too.
_CPU_BATCH = 64
_GPU_BATCH = 512


class Context:
    def __init__(self, options: LoadOptions, on_progress: Callable[[], None]) -> None:
        self._name = options.name
        on_gpu = options.use_gpu and llama.llama_supports_gpu_offload()
        self.batch_size = _GPU_BATCH if on_gpu else _CPU_BATCH
        self.tokens: list[int] = []
        with ExitStack() as resources:
            model = self._allocated(_load_weights(options, on_gpu, on_progress))
            resources.callback(llama.llama_model_free, model)
            self.size = min(options.context_size, llama.llama_model_n_ctx_train(model))
            self.can_rewind = not (llama.llama_model_is_recurrent(model) or llama.llama_model_is_hybrid(model))
            self._window: int = llama.llama_model_n_swa(model)  # how far back some layers look; 0 for no limit
            self.pointer = self._allocated(llama.llama_init_from_model(model, self._parameters(options, on_gpu)))
            resources.callback(llama.llama_free, self.pointer)
            self._batch = llama.llama_batch_init(self.batch_size, 0, 1)
            resources.callback(llama.llama_batch_free, self._batch)
            self._memory: Any = llama.llama_get_memory(self.pointer)
            self.close = resources.pop_all().close

    def evaluate(self, tokens: list[int], *, outputs: int) -> None:
        """Append at most one batch, with logits for its last `outputs` tokens."""
        self._batch.n_tokens = len(tokens)
        for row, token in enumerate(tokens):
            self._batch.token[row] = token
            self._batch.pos[row] = len(self.tokens) + row
            self._batch.n_seq_id[row] = 1
            self._batch.seq_id[row][0] = _SEQUENCE
            self._batch.logits[row] = row >= len(tokens) - outputs
        if llama.llama_decode(self.pointer, self._batch) != 0:
            self.keep(0)
            raise self._out_of_memory()
        self.tokens += tokens

    def keep(self, length: int) -> None:
        """Forget what follows, or everything if the model cannot step back that far."""
        if not llama.llama_memory_seq_rm(self._memory, _SEQUENCE, length, -1) or self._lacks_window(length):
            llama.llama_memory_clear(self._memory, True)
            length = 0
        del self.tokens[length:]

    def state(self) -> bytes:
        buffer = (ctypes.c_uint8 * llama.llama_state_seq_get_size(self.pointer, _SEQUENCE))()
        llama.llama_state_seq_get_data(self.pointer, buffer, len(buffer), _SEQUENCE)
        return bytes(buffer)

    def restore(self, tokens: list[int], state: bytes) -> None:
        self.keep(0)
        data: Any = ctypes.cast(ctypes.c_char_p(state), ctypes.POINTER(ctypes.c_uint8))
        if llama.llama_state_seq_set_data(self.pointer, data, len(state), _SEQUENCE):
            self.tokens = list(tokens)
        else:
            self.keep(0)

    def _lacks_window(self, length: int) -> bool:
        """A saved state holds only the last window of a sliding-window model, so it cannot be cut shorter."""
        if not (self._window and length):
            return False
        oldest: int = llama.llama_memory_seq_pos_min(self._memory, _SEQUENCE)
        return not 0 <= oldest <= max(0, length - self._window + 1)

    def _parameters(self, options: LoadOptions, on_gpu: bool) -> llama.llama_context_params:
        parameters: llama.llama_context_params = llama.llama_context_default_params()
        parameters.n_ctx = self.size
        parameters.n_batch = parameters.n_ubatch = self.batch_size
        parameters.n_threads = parameters.n_threads_batch = options.threads or _cores()
        parameters.offload_kqv = parameters.op_offload = on_gpu
        return parameters

    def _allocated(self, pointer: Any) -> Any:
        if not pointer:
            raise self._out_of_memory()
        return pointer

    def _out_of_memory(self) -> ModelUnavailable:
        return ModelUnavailable(
            tr(
                "{name} could not be run: its file is damaged or memory is short. Choose a smaller model "
                "or context size, or turn off the graphics card in Settings.",
                name=self._name,
            )
        )


def _load_weights(options: LoadOptions, on_gpu: bool, on_progress: Callable[[], None]) -> Any:
    def report(_fraction: float, _data: object) -> bool:
        on_progress()
        return True

    parameters = llama.llama_model_default_params()
    parameters.n_gpu_layers = _ALL_LAYERS if on_gpu else 0
    # Weights are repacked for the processor. A mapped file would stay in memory beside that copy.
    parameters.load_mode = llama.LLAMA_LOAD_MODE_NONE
    parameters.progress_callback = llama.llama_progress_callback(report)
    return llama.llama_model_load_from_file(os.fsencode(options.path), parameters)


def _cores() -> int:
    """Physical cores, since more threads only contend for memory; but a very small machine gains from all it has."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(allowed, max(psutil.cpu_count(logical=False) or 1, 2))
