"""One streamed chat completion, with every failure turned into a typed error."""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import httpx2
import openai
from openai.types.chat import ChatCompletionChunk

from desktop.domain.settings.models import Server, is_this_computer
from desktop.llm.answer import Answer
from desktop.llm.errors import KeyRefused, ModelUnavailable, NoText, PromptTooLong, RateLimited
from desktop.llm.jobs import Emit
from desktop.llm.provider import Completion, ModelError, Request
from desktop.llm.proxies import prepare_proxies
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken

_RETRIES = 3  # the library backs off on 429 and 5xx, and honours Retry-After
_CONNECT_SECONDS = 10
_MOST_QUOTED = 200
# The library would fill these from the environment, for any server.
_NO_ACCOUNT_HEADERS: dict[str, Any] = {"OpenAI-Organization": openai.Omit(), "OpenAI-Project": openai.Omit()}

# The protocol has no agreed way to switch thinking off. These are tried in turn, until the model answers directly.
_THINKING_SWITCHES: tuple[dict[str, Any], ...] = (
    {},
    {"thinking": {"type": "disabled"}},  # DeepSeek, Zhipu
    {"reasoning_effort": "none"},  # Ollama, OpenAI
    {"chat_template_kwargs": {"enable_thinking": False}},  # vLLM, llama.cpp
)
_THINKING_TOKENS = 2048  # granted beyond the answer's own to a model that no switch stops
_THOUGHT_FIELDS = ("reasoning_content", "reasoning")

# Which thinking switch, and which way of asking for JSON, each server took.
_thinking_switch: dict[Server, int] = {}
_json_dialect: dict[Server, int] = {}


def complete(server: Server, key: str, request: Request, cancel: CancelToken, emit: Emit) -> Completion:
    def before_each_try(_request: object) -> None:
        cancel.check()
        emit("")

    remote = not is_this_computer(server.url)
    if remote:
        prepare_proxies()
    http = httpx2.Client(
        trust_env=remote,  # a proxy would take local text off the computer
        follow_redirects=False,  # text goes only to the address that the user was shown
        event_hooks={"request": [before_each_try]},
    )
    timeout = httpx2.Timeout(None, connect=_CONNECT_SECONDS)  # the caller watches for a stall
    # Never an empty key: the library would send OPENAI_API_KEY to whichever server this is.
    client = openai.OpenAI(
        base_url=server.url,
        api_key=key or "none",
        max_retries=_RETRIES,
        timeout=timeout,
        http_client=http,
        default_headers=_NO_ACCOUNT_HEADERS,
    )
    try:
        with client:
            return _ask_for_a_direct_answer(client, server, request, cancel, emit)
    except openai.APIStatusError as error:
        raise _refusal(server, key, error) from error
    except (openai.OpenAIError, httpx2.HTTPError, json.JSONDecodeError) as error:
        cancel.check()
        raise _no_answer(server) from error


def _ask_for_a_direct_answer(
    client: openai.OpenAI, server: Server, request: Request, cancel: CancelToken, emit: Emit
) -> Completion:
    for place in range(_thinking_switch.get(server, 0), len(_THINKING_SWITCHES)):
        try:
            with _open_stream(client, server, request, _THINKING_SWITCHES[place]) as stream:
                completion = _read(stream, server, request, cancel, emit, may_think=False)
        except NoText:
            continue
        except (openai.BadRequestError, openai.UnprocessableEntityError):
            if _thinking_switch.get(server, 0) == place:  # the switch is not what it refuses
                raise
        else:
            _thinking_switch[server] = place
            return completion
    patient = replace(request, max_tokens=request.max_tokens + _THINKING_TOKENS)
    with _open_stream(client, server, patient, {}) as stream:
        completion = _read(stream, server, patient, cancel, emit, may_think=True)
    _thinking_switch[server] = len(_THINKING_SWITCHES)
    return completion


def _open_stream(
    client: openai.OpenAI, server: Server, request: Request, switch: dict[str, Any]
) -> openai.Stream[ChatCompletionChunk]:
    body: dict[str, Any] = {
        "model": server.model,
        "messages": [message._asdict() for message in request.messages],
        "max_tokens": request.max_tokens,
        "temperature": request.temperature,
        "seed": request.seed,
        "stream_options": {"include_usage": True},
        "extra_body": switch | server.added_fields,
    }
    if request.prefill:  # in words, since the protocol has no field for it
        body["messages"][-1]["content"] += f"\n\nGive the whole answer, and begin it with: {request.prefill}"
    if request.schema is None:
        return _post(client, body)
    # Also in words, for servers that promise JSON but take no schema.
    body["messages"][-1]["content"] += f"\n\nAnswer in JSON that fits this schema: {json.dumps(request.schema)}"
    dialects = (
        {"type": "json_schema", "json_schema": {"name": "answer", "schema": request.schema}},
        {"type": "json_object", "schema": request.schema},
        {"type": "json_object"},
    )
    for dialect in range(_json_dialect.get(server, 0), len(dialects) - 1):
        try:
            stream = _post(client, body | {"response_format": dialects[dialect]})
        except openai.APIStatusError as error:
            if not any(word in error.message for word in ("response_format", "schema")):
                raise
            _json_dialect[server] = dialect + 1
        else:
            return stream
    return _post(client, body | {"response_format": dialects[-1]})


def _post(client: openai.OpenAI, body: dict[str, Any]) -> openai.Stream[ChatCompletionChunk]:
    """Some models refuse an optional field by name; the request is then made without it."""
    try:
        stream: openai.Stream[ChatCompletionChunk] = client.chat.completions.create(stream=True, **body)
    except openai.BadRequestError as error:
        if error.param not in body.keys() & {"max_tokens", "temperature", "seed", "stream_options"}:
            raise
        renamed = {"max_completion_tokens": body["max_tokens"]} if error.param == "max_tokens" else {}
        return _post(client, {name: value for name, value in body.items() if name != error.param} | renamed)
    return stream


def _read(
    stream: Iterable[ChatCompletionChunk],
    server: Server,
    request: Request,
    cancel: CancelToken,
    emit: Emit,
    *,
    may_think: bool,
) -> Completion:
    answer = Answer(request, emit)
    pieces, usage, finish_reason = 0, None, None
    for chunk in stream:
        cancel.check()
        emit("")
        usage = chunk.usage or usage
        for choice in chunk.choices or ():
            finish_reason = choice.finish_reason or finish_reason
            if choice.delta and choice.delta.content:
                pieces += 1
                answer.add(choice.delta.content)
            thinks_aside = not answer.text and any(getattr(choice.delta, name, None) for name in _THOUGHT_FIELDS)
            if (thinks_aside or answer.thinking) and not may_think:
                raise NoText
        if answer.ended or pieces > request.max_tokens:
            break
    else:
        if finish_reason is None:
            raise _no_answer(server)
    read, written = (usage.prompt_tokens, usage.completion_tokens) if usage else (0, 0)
    return answer.complete(server.model, read, written or pieces, model_ended=finish_reason == "stop")


def _no_answer(server: Server) -> ModelError:
    return ModelUnavailable(
        tr(
            "{name} cannot be reached or broke off its answer. Check that it runs at {url}.",
            name=server.name,
            url=server.url,
        )
    )


def _refusal(server: Server, key: str, error: openai.APIStatusError) -> ModelError:
    name = server.name
    if isinstance(error, openai.AuthenticationError | openai.PermissionDeniedError):
        return KeyRefused(tr("{name} refused the key. Enter it again in Settings.", name=name))
    if isinstance(error, openai.RateLimitError):
        return RateLimited(tr("{name} is busy, or your quota is used up. Try again later.", name=name))
    if isinstance(error, openai.NotFoundError):
        return ModelUnavailable(
            tr("{name} has no model “{model}” at {url}. Check both.", name=name, model=server.model, url=server.url)
        )
    if error.code == "context_length_exceeded":
        return PromptTooLong(tr("This text is too long for {name}. Shorten it, or choose another model.", name=name))
    said = str(error.body.get("message", "")) if isinstance(error.body, dict) else ""
    detail = " ".join((said.replace(key, "…") if key else said).split())[:_MOST_QUOTED].rstrip(".")
    return ModelUnavailable(
        tr(
            "{name} failed with HTTP {detail}. Try again later, or choose another model.",
            name=name,
            detail=f"{error.status_code}: {detail}" if detail else error.status_code,
        )
    )
