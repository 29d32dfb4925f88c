"""Which model serves which task, and getting, choosing and removing models."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from desktop.domain.embedding import Embedder
from desktop.domain.reading_models import ReadingModels
from desktop.domain.resume import Contact
from desktop.domain.settings.layers import GLOBAL, Layer
from desktop.domain.settings.models import AUTO, NO_MODEL, SERVER_PREFIX, ModelSettings, Server
from desktop.domain.settings.writing import TASK_TITLES, Task
from desktop.llm.catalogue import Entry, catalogue, dropped_files, entry_for, find_entry
from desktop.llm.fallback import FallbackChain, MissingModel
from desktop.llm.gateway import Gateway
from desktop.llm.install import installer
from desktop.llm.local.model import LocalModel, ModelHost
from desktop.llm.provider import LanguageModel, Message, Request
from desktop.llm.reading.models import VERSION, EncoderHost, EnglishEmbedder, LocalReadingModels
from desktop.llm.server import keys
from desktop.llm.server.model import ServerModel
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import series, tr
from desktop.runtime.paths import data_dir
from desktop.runtime.tasks import CancelToken, Progress, no_progress
from desktop.runtime.worker import Worker
from desktop.services.changes import Changed, Notifier
from desktop.services.settings import SettingsService

_GREETING = (Message("user", "Hello"),)


class Option(NamedTuple):
    choice: str  # as the `model` setting and `--model` take it
    label: str


class ModelService:
    def __init__(self, settings: SettingsService, notifier: Notifier) -> None:
        self._settings = settings
        self._notifier = notifier
        self._host = ModelHost(data_dir() / "prefixes", lambda: notifier.publish(Changed("llama_needed")))
        self._server_worker = Worker(tr("server connection"))
        self._encoders = EncoderHost()
        self.downloading: set[str] = set()

    def close(self) -> None:
        self._host.close()
        self._server_worker.close()
        self._encoders.close()

    def for_task(self, task: Task, *, choice: str | None = None) -> LanguageModel | None:
        """Loads nothing. Ask once for each run. A `choice` is used alone, with no fallback but rules."""
        settings = self._settings.current(task)
        first, *others = (self._model(one, settings) for one in _chain(settings, choice))
        fallbacks = [model for model in others if model]
        return FallbackChain(first, *fallbacks) if first and fallbacks else first

    def gateway(
        self, contact: Contact, choice: str | None = None, notify: Callable[[str], None] | None = None
    ) -> Gateway:
        """`notify` hears, before a task's first call, if its text will leave this computer."""

        def choose(task: Task) -> LanguageModel | None:
            if notify and (notice := self.privacy_notice(task, choice=choice)):
                notify(notice)
            return self.for_task(task, choice=choice)

        return Gateway(choose, contact)

    def reading(self) -> ReadingModels | None:
        """None until they are installed. Loads nothing."""
        return self._reading()

    def embedder(self) -> Embedder | None:
        """The English encoder of the reading models, or else MiniLM."""
        if reading := self._reading():
            return reading.english()
        entry = entry_for("embeddings")
        return EnglishEmbedder(entry.id, entry.path, self._encoders) if entry.installed else None

    def offered(self) -> list[Entry]:
        """What a new user lacks: the reading models, and a language model unless one is here or chosen."""
        without_model = self.chosen() == AUTO and self.main_choice() == NO_MODEL
        wanted = [entry_for("reading"), *([entry_for("recommended")] if without_model else [])]
        missing = [entry for entry in wanted if not entry.installed and entry.id not in self.downloading]
        return missing if self._settings.current().offer_models else []

    def decline_offer(self) -> None:
        self._settings.set("offer_models", False)

    def status(self) -> str:
        """The mode in a few words. It names every other computer that any task may send text to."""
        settings = self._settings.current("rewrite")
        model = self._model(_chain(settings)[0], settings)
        if model is None:
            mode = tr("No model: rules only")
        elif isinstance(model, MissingModel):
            mode = tr("{name} is missing: choose a model in Settings", name=model.name)
        else:
            mode = model.name
        if hosts := sorted({host for task in TASK_TITLES for host in self._remote_hosts(task)}):
            return tr("{mode}; text may be sent to {hosts}", mode=mode, hosts=", ".join(hosts))
        return mode if model is None or isinstance(model, MissingModel) else tr("{name}, on this computer", name=mode)

    def privacy_notice(self, task: Task, *, choice: str | None = None) -> str:
        """What to tell the user before this task runs. Empty if its text stays on this computer."""
        if hosts := series(self._remote_hosts(task, choice)):
            return tr("Passages of your resume may be sent to {hosts}. Your contact details are withheld.", hosts=hosts)
        return ""

    def forget(self, _text: str = "") -> None:
        """Delete every saved prompt prefix and remembered reading, since any of them may hold the text."""
        self._host.purge_prefixes()
        self._encoders.forget()

    def ensure(self, choice: str | None, cancel: CancelToken, progress: Progress = no_progress) -> None:
        """Get a catalogue model and llama.cpp if they are not here, and refuse a choice that names nothing usable."""
        if choice is None:
            return
        if entry := find_entry(choice):
            self._install(entry, cancel, progress)
        model = self._model(_resolved(choice), self._settings.current())
        if isinstance(model, LocalModel):
            self.ensure_llama(cancel, progress)
        if model and not entry:
            model.count_tokens(_GREETING)

    def lacks_llama(self) -> bool:
        return not self._host.llama.is_ready

    def ensure_llama(self, cancel: CancelToken, progress: Progress = no_progress) -> None:
        """Install llama.cpp if it is missing, or was built for another processor."""
        self._host.llama.ensure(cancel, progress)

    def remove(self, entry: Entry) -> None:
        if not entry.writes:
            self._encoders.close()  # Windows cannot delete a file that is in use
        installer.remove(entry)
        self._withdraw(entry.id)
        self._notifier.publish(Changed("models", entry.id))

    def options(self) -> list[Option]:
        """Every model that can be chosen now."""
        settings = self._settings.current()
        chosen = [choice for task in TASK_TITLES for choice in _chain(self._settings.current(task))]
        choices = [
            *(entry.id for entry in catalogue() if entry.installed and entry.writes),
            *map(str, dropped_files()),
            *(server.choice for server in settings.servers),
            *_chain(settings),
            *chosen,
        ]
        models = {choice: self._model(choice, settings) for choice in choices}
        return [Option(choice, model.name) for choice, model in models.items() if model]

    def choose(self, choice: str | None, task: Task | None = None) -> None:
        """None lets a task follow the main model again."""
        layer = Layer("task", task) if task else GLOBAL
        if choice is None:
            self._settings.reset("model", layer=layer)
        else:
            self._settings.set("model", choice, layer=layer)

    def chosen(self, task: Task | None = None) -> str | None:
        """None if the task follows the main model."""
        layer = Layer("task", task) if task else GLOBAL
        settings, sources = self._settings.seen_from(layer)
        return settings.model if task is None or sources["model"] == layer else None

    def main_choice(self) -> str:
        """The main model, with “auto” worked out."""
        return _resolved(self.chosen() or AUTO)

    def fallbacks(self) -> tuple[str, ...]:
        return self._settings.current().fallback_models

    def set_fallbacks(self, choices: list[str]) -> None:
        self._settings.set("fallback_models", list(dict.fromkeys(choices)))

    def servers(self) -> tuple[Server, ...]:
        return self._settings.current().servers

    def save_server(self, name: str, url: str, model: str, key: str = "", extra_fields: str = "") -> Server:
        """Add a server, or change the one of that name. An empty key keeps the stored one."""
        try:
            server = Server(name=name, url=url, model=model, extra_fields=extra_fields)
        except ValidationError as error:
            raise UserError(error.errors()[0]["msg"].removeprefix("Value error, ")) from error
        if key.strip():
            keys.store_key(server.url, key.strip())
        self._store_servers(list(({old.name: old for old in self.servers()} | {server.name: server}).values()))
        return server

    def remove_server(self, server: Server) -> None:
        self._withdraw(server.choice)
        self._store_servers([other for other in self.servers() if other.name != server.name])

    def try_server(self, server: Server, cancel: CancelToken) -> None:
        """Sends a greeting and nothing of the user's. Raises what a run would, also if no text comes back."""
        model = ServerModel(self._server_worker, server, self._settings.current())
        model.complete(Request(_GREETING, max_tokens=16), cancel)

    def _reading(self) -> LocalReadingModels | None:
        entry = entry_for("reading")
        return LocalReadingModels(VERSION, entry.path, self._encoders) if entry.installed else None

    def _withdraw(self, choice: str) -> None:
        for task in (None, *TASK_TITLES):
            if self.chosen(task) == choice:
                self.choose(None, task)
        self.set_fallbacks([other for other in self.fallbacks() if other != choice])

    def _store_servers(self, servers: list[Server]) -> None:
        unused = {server.url for server in self.servers()} - {server.url for server in servers}
        self._settings.set("servers", [server.model_dump() for server in servers])
        for url in unused:
            keys.delete_key(url)

    def _install(self, entry: Entry, cancel: CancelToken, progress: Progress) -> None:
        if entry.installed:
            return
        self.downloading.add(entry.id)
        self._notifier.publish(Changed("models", entry.id))
        try:
            installer.install(entry, cancel, progress, self._settings.current().hub_mirror)
        finally:
            self.downloading.discard(entry.id)
            self._notifier.publish(Changed("models", entry.id))

    def _remote_hosts(self, task: Task, choice: str | None = None) -> list[str]:
        settings = self._settings.current(task)
        chain = _chain(settings, choice)
        return [server.host for server in settings.servers if server.choice in chain and not server.on_this_computer]

    def _model(self, choice: str, settings: ModelSettings) -> LanguageModel | None:
        def missing(name: str, reason: str) -> MissingModel:
            return MissingModel(name, reason, settings.context_size)

        if choice == NO_MODEL:
            return None
        if choice.startswith(SERVER_PREFIX):
            if server := next((server for server in settings.servers if server.choice == choice), None):
                return ServerModel(self._server_worker, server, settings)
            name = choice.removeprefix(SERVER_PREFIX)
            return missing(name, tr("There is no server “{name}”. Add it in Settings.", name=name))
        if entry := find_entry(choice):
            if not entry.writes:
                return missing(entry.name, tr("{name} cannot write. Choose another model.", name=entry.name))
            if not entry.installed:
                return missing(entry.name, tr("{name} is not downloaded. Get it in Settings.", name=entry.name))
            return LocalModel(self._host, entry.path, entry.name, settings, entry.languages)
        path = Path(os.path.expanduser(choice)).absolute()  # noqa: PTH111 - Path's raises on an unknown user
        if os.path.isfile(path):  # noqa: PTH113 - Path's raises on a name that is too long
            return LocalModel(self._host, path, path.stem, settings)
        ids = ", ".join(entry.id for entry in catalogue() if entry.writes_well)
        reason = tr("There is no model “{choice}”. Name a GGUF file or one of: {ids}, none.", choice=choice, ids=ids)
        return missing(path.name, reason)


def _chain(settings: ModelSettings, choice: str | None = None) -> list[str]:
    first = _resolved(choice or settings.model)
    if choice or first == NO_MODEL:
        return [first]
    return list(dict.fromkeys([first, *map(_resolved, settings.fallback_models)]))


def _resolved(choice: str) -> str:
    """“auto” never picks a server."""
    word = choice.strip().casefold()
    if word not in (AUTO, ""):
        return word if word == NO_MODEL or find_entry(word) else choice
    installed = (entry.id for entry in catalogue() if entry.writes_well and entry.installed)
    return next(installed, None) or next(map(str, dropped_files()), NO_MODEL)
