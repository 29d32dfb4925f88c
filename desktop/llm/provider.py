"""What the rest of the app knows of a language model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

from desktop.runtime.errors import UserError
from desktop.runtime.tasks import CancelToken
from desktop.text.language import Language


class Message(NamedTuple):
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Request:
    """All messages but the last are a prefix that a local model evaluates once and keeps, also over a restart."""

    messages: tuple[Message, ...]
    max_tokens: int = 128
    temperature: float | None = None  # None for the user's setting
    seed: int = 0
    stop: tuple[str, ...] = ()
    schema: dict[str, Any] | None = None  # a JSON schema that the output is held to
    private: tuple[str, ...] = ()  # the user's name and address: withheld from servers, as emails and phones are
    # The answer's first words; not for use with a schema. A server can only be asked to start so, and may not.
    prefill: str = ""
    until: Callable[[str], bool] | None = None  # ends the answer once true of its text so far; must be picklable


@dataclass(frozen=True)
class Completion:
    text: str  # with the prefill
    model: str
    prompt_tokens: int  # really evaluated: a reused prefix does not count
    output_tokens: int
    finished: bool = True  # False if it ran into max_tokens or began to repeat itself
    notice: str = ""  # for the user: why a fallback model answered


class ModelError(UserError):
    """The model could not answer. Callers fall back to rules and say so."""


class LanguageModel(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def languages(self) -> frozenset[Language]: ...

    @property
    def context_size(self) -> int: ...

    def count_tokens(self, messages: Sequence[Message]) -> int: ...

    def complete(
        self, request: Request, cancel: CancelToken, on_text: Callable[[str], None] | None = None
    ) -> Completion: ...
