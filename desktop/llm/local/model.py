"""A GGUF file as a language model. The functions named `_..._job` run in the model process."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from desktop.domain.settings.models import ModelSettings
from desktop.llm.errors import ModelUnavailable, UnknownInstruction
from desktop.llm.install.llama import LlamaInstaller
from desktop.llm.jobs import Emit, run_job
from desktop.llm.local import prefixes
from desktop.llm.local.options import LoadOptions
from desktop.llm.provider import Completion, Message, ModelError, Request
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken
from desktop.runtime.worker import Worker
from desktop.text.language import Language

if TYPE_CHECKING:
    from desktop.llm.local.engine import Engine

T = TypeVar("T")


class ModelHost:
    """The one process that all local models share, so that only one of them is in memory."""

    def __init__(self, prefix_folder: Path, ask_for_llama: Callable[[], None] = lambda: None) -> None:
        self.prefix_folder = prefix_folder
        self.worker = Worker(tr("language model"))
        self.purges = 0
        self.llama = LlamaInstaller()
        self._ask_for_llama = ask_for_llama

    def require_llama(self) -> None:
        """A command installs it when asked, and goes on. The window installs it behind the user's work."""
        if not (self.llama.is_ready or self.llama.failure):
            self._ask_for_llama()
        if not self.llama.is_ready:
            raise self.llama.failure or ModelUnavailable(
                tr("llama.cpp, which runs language models, is being installed. Try again when that is done.")
            )

    def purge_prefixes(self) -> None:
        self.purges += 1
        prefixes.purge(self.prefix_folder)

    def close(self) -> None:
        self.worker.close()


class LocalModel:
    def __init__(
        self, host: ModelHost, path: Path, name: str, settings: ModelSettings, languages: Sequence[Language] = ()
    ) -> None:
        self.name = name
        self.context_size = settings.context_size
        self._host = host
        self._settings = settings
        self._known_languages = frozenset(languages)
        self._options = LoadOptions(
            path, name, settings.context_size, settings.threads, settings.use_gpu, host.prefix_folder
        )

    @cached_property
    def languages(self) -> frozenset[Language]:
        """From the catalogue, or else judged by the vocabulary."""
        if self._known_languages:
            return self._known_languages
        try:
            chinese = self._run(_knows_chinese_job)
        except ModelError:
            chinese = True  # so that the user hears of the broken file, and not of a missing language
        return frozenset(("en", "zh") if chinese else ("en",))

    def count_tokens(self, messages: Sequence[Message]) -> int:
        return self._run(_count_job, tuple(messages))

    def complete(self, request: Request, cancel: CancelToken, on_text: Emit | None = None) -> Completion:
        if request.temperature is None:
            request = replace(request, temperature=self._settings.temperature)
        purges = self._host.purges
        try:
            return self._run(_complete_job, request, cancel=cancel, on_text=on_text)
        finally:
            if self._host.purges != purges:  # this request may have saved what was forgotten meanwhile
                prefixes.purge(self._host.prefix_folder)

    def _run(
        self, job: Callable[..., T], *args: object, cancel: CancelToken | None = None, on_text: Emit | None = None
    ) -> T:
        while True:
            self._host.require_llama()
            try:
                return run_job(
                    self._host.worker,
                    job,
                    self._options,
                    *args,
                    name=self.name,
                    stall_seconds=self._settings.stall_seconds,
                    cancel=cancel,
                    on_text=on_text,
                )
            except UnknownInstruction:
                self._host.llama.reject()


_loaded: dict[tuple[LoadOptions, str], Engine] = {}


def _engine(options: LoadOptions) -> Engine:
    from desktop.llm.local.engine import Engine

    try:
        file = options.path.stat()
    except OSError as error:
        raise ModelUnavailable(
            tr(
                "Cannot read the model {path}: {cause}. Choose one in Settings.",
                path=options.path,
                cause=error.strerror,
            )
        ) from error
    stamp = f"{file.st_size} {file.st_mtime_ns}"
    if (options, stamp) not in _loaded:
        while _loaded:
            _loaded.popitem()[1].close()
        _loaded[options, stamp] = Engine(options, stamp)
    return _loaded[options, stamp]


def _knows_chinese_job(options: LoadOptions, _cancel: CancelToken, _emit: Emit) -> bool:
    return _engine(options).tokenizer.knows_chinese()


def _count_job(options: LoadOptions, messages: Sequence[Message], _cancel: CancelToken, _emit: Emit) -> int:
    return len(_engine(options).tokenizer.encode(messages))


def _complete_job(options: LoadOptions, request: Request, cancel: CancelToken, emit: Emit) -> Completion:
    return _engine(options).complete(request, cancel, emit)
