"""A server as a language model. Requests are made in a worker process, so Cancel ends a hung one too."""

import json
import math
from collections.abc import Sequence
from dataclasses import replace

from desktop.domain.settings.models import ModelSettings, Server
from desktop.llm.errors import check_fit
from desktop.llm.jobs import Emit, run_job
from desktop.llm.provider import Completion, Message, Request
from desktop.llm.server.keys import key_for
from desktop.llm.server.privacy import Withheld
from desktop.runtime.tasks import CancelToken
from desktop.runtime.worker import Worker
from desktop.text.language import Language

_BYTES_PER_TOKEN = 3
_TOKENS_PER_TURN = 5
_WRAPPER_TOKENS = 12


class ServerModel:
    languages: frozenset[Language] = frozenset(("en", "zh"))

    def __init__(self, worker: Worker, server: Server, settings: ModelSettings) -> None:
        self.name = f"{server.model} ({server.name})"
        self.context_size = settings.context_size
        self._worker = worker
        self._server = server
        self._settings = settings

    def count_tokens(self, messages: Sequence[Message]) -> int:
        """An estimate on the high side, as the protocol has no way to ask."""
        sizes = (len(message.content.encode(errors="replace")) for message in messages)
        return sum(math.ceil(size / _BYTES_PER_TOKEN) + _TOKENS_PER_TURN for size in sizes)

    def complete(self, request: Request, cancel: CancelToken, on_text: Emit | None = None) -> Completion:
        if request.schema is None or (request.schema.get("type") == "object" and "anyOf" not in request.schema):
            return self._complete(request, cancel, on_text)
        # OpenAI takes nothing but an object at the root of a schema.
        schema = {"type": "object", "properties": {"answer": request.schema}, "required": ["answer"]}
        wrapped = replace(request, schema=schema, max_tokens=request.max_tokens + _WRAPPER_TOKENS)
        completion = self._complete(wrapped, cancel, None)
        if completion.finished:
            completion = replace(completion, text=json.dumps(json.loads(completion.text)["answer"], ensure_ascii=False))
        if on_text:
            on_text(completion.text)
        return completion

    def _complete(self, request: Request, cancel: CancelToken, on_text: Emit | None) -> Completion:
        estimate = self.count_tokens(request.messages)
        # Checked here because some servers cut a long prompt without saying so.
        check_fit(self.name, estimate + request.max_tokens, self.context_size)
        withheld = Withheld(request.private)
        outgoing = replace(
            request,
            messages=tuple(Message(role, withheld.hide(content)) for role, content in request.messages),
            prefill=withheld.hide(request.prefill),
            temperature=self._settings.temperature if request.temperature is None else request.temperature,
        )
        completion = run_job(
            self._worker,
            _complete_job,
            self._server,
            key_for(self._server.url),
            outgoing,
            name=self.name,
            stall_seconds=self._settings.stall_seconds,
            cancel=cancel,
            on_text=None if withheld else on_text,  # a placeholder may arrive in pieces
        )
        text = withheld.restore(completion.text, in_json=request.schema is not None)
        if withheld and on_text:
            on_text(text)
        return replace(completion, text=text, model=self.name, prompt_tokens=completion.prompt_tokens or estimate)


def _complete_job(server: Server, key: str, request: Request, cancel: CancelToken, emit: Emit) -> Completion:
    emit("")
    from desktop.llm.server.client import complete

    return complete(server, key, request, cancel, emit)
