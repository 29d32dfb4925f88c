"""Models tried in order. When the last one fails, the caller's rules take over."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from desktop.llm.errors import ModelUnavailable
from desktop.llm.provider import Completion, LanguageModel, Message, ModelError, Request
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken
from desktop.text.language import Language, language_of

T = TypeVar("T")


class FallbackChain:
    """Made for one run: a model found to be down is not waited for again."""

    def __init__(self, first: LanguageModel, *others: LanguageModel) -> None:
        self.name = first.name
        self._models = (first, *others)
        self._down: dict[int, ModelError] = {}

    @property
    def languages(self) -> frozenset[Language]:
        return self._models[0].languages

    @property
    def context_size(self) -> int:
        return min(model.context_size for model in self._models)

    def count_tokens(self, messages: Sequence[Message]) -> int:
        return self._first_to_answer(messages, lambda model: model.count_tokens(messages))[0]

    def complete(
        self, request: Request, cancel: CancelToken, on_text: Callable[[str], None] | None = None
    ) -> Completion:
        completion, failures = self._first_to_answer(
            request.messages, lambda model: model.complete(request, cancel, on_text)
        )
        if not failures:
            return completion
        notice = tr("{cause} {name} answered instead.", cause=failures[0], name=completion.model)
        return replace(completion, notice=notice)

    def _first_to_answer(
        self, messages: Sequence[Message], ask: Callable[[LanguageModel], T]
    ) -> tuple[T, list[ModelError]]:
        failures = []
        for place, model in enumerate(self._models):
            if place in self._down:
                failures.append(self._down[place])
            elif language_of(messages[-1].content) not in model.languages:
                failures.append(ModelError(tr("{name} does not know this language.", name=model.name)))
            else:
                try:
                    return ask(model), failures
                except ModelError as error:
                    failures.append(error)
                    if isinstance(error, ModelUnavailable):
                        self._down[place] = error
        raise type(failures[0])(" ".join(dict.fromkeys(map(str, failures))))


class MissingModel:
    """Stands for a choice that names nothing usable, so that the run says why it used rules."""

    languages: frozenset[Language] = frozenset(("en", "zh"))

    def __init__(self, name: str, reason: str, context_size: int) -> None:
        self.name = name
        self.reason = reason
        self.context_size = context_size

    def count_tokens(self, messages: Sequence[Message]) -> int:
        raise ModelUnavailable(self.reason)

    def complete(
        self, request: Request, cancel: CancelToken, on_text: Callable[[str], None] | None = None
    ) -> Completion:
        raise ModelUnavailable(self.reason)
