"""Has a model word one passage: cached, counted, held to the run's budget, and written in the timeline."""

import hashlib
import json
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from desktop.agent.journal import Log, ReplyCache
from desktop.agent.prompts import Prompt, load_prompt
from desktop.domain.recall import Example
from desktop.domain.run import Event, Usage
from desktop.domain.settings import Settings
from desktop.domain.settings.writing import Task
from desktop.llm.errors import BadAnswer, PromptTooLong
from desktop.llm.gateway import Gateway
from desktop.llm.provider import LanguageModel, Message, ModelError, Request
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken
from desktop.text.language import Language

_VARIED_TEMPERATURE = 0.8
_SPARE_TOKENS = 16


@dataclass(frozen=True)
class Order:
    """One short passage for the model to word."""

    task: Task
    template: str
    language: Language
    passage: str
    # Wording that the user accepted. It comes and goes between postings, so it is no part of the cache key.
    remembered: Sequence[Example] = ()
    variant: int = 0  # above 0, another wording of the same passage
    retry: bool = False
    schema: dict[str, Any] | None = None
    prefill: str = ""  # the words that the answer starts with
    until: Callable[[str], bool] | None = None  # ends the answer early; it must be picklable
    max_tokens: int | None = None  # None for twice the passage


@dataclass(frozen=True)
class Reply:
    text: str
    model: str
    remembered: Sequence[Example] = ()  # those of the order's that the model saw


class Writer:
    def __init__(
        self,
        gateway: Gateway,
        settings_for: Callable[[Task], Settings],
        cache: ReplyCache,
        journal: Log,
        cancel: CancelToken,
        *,
        spent: int = 0,
        seed: int = 0,
    ) -> None:
        self._gateway = gateway
        self._settings_for = settings_for
        self._cache = cache
        self._journal = journal
        self._cancel = cancel
        self._spent = spent
        self._seed = seed
        self._evaluated: set[Prompt] = set()

    def model(self, task: Task) -> LanguageModel | None:
        return self._gateway.model(task)

    def can(self, order: Order) -> bool:
        """Whether there is a model for the order. The user is told of one that lacks its language."""
        model = self.model(order.task)
        if model and order.language not in model.languages:
            self._journal.notify(
                tr(
                    "{model} does not write this language, so rules did the wording. "
                    "Choose a model that does under Settings › Models.",
                    model=model.name,
                )
            )
        return model is not None and order.language in model.languages

    def write(self, order: Order) -> Reply | None:
        """None if the model cannot be asked, which the user is told, or did not finish."""
        model = self.model(order.task)
        if model is None or not self.can(order):
            return None
        prompt = load_prompt(order.template, order.language, self._settings_for(order.task))
        seed = self._seed * 100 + order.variant
        key = _cache_key(model.name, prompt.messages(order.passage), order.prefill, seed)
        if known := self._cache.get(key):
            self._journal.log(Event(kind="cached", input=order.passage, output=known, retry=order.retry))
            return Reply(known, model.name)
        try:
            reply = self._call(model, prompt, order, seed)
        except (PromptTooLong, BadAnswer) as error:
            self._journal.notify(str(error))
            return None
        except ModelError as error:
            self._gateway.give_up(model)
            self._journal.notify(tr("The model stopped, so rules did the rest. {cause}", cause=error))
            return None
        if reply and reply.text and reply.model == model.name:
            self._cache.put(key, reply.text)
        return reply if reply and reply.text else None

    def _call(self, model: LanguageModel, prompt: Prompt, order: Order, seed: int) -> Reply | None:
        started = time.monotonic()
        passage_tokens = model.count_tokens([Message("user", order.passage)])
        max_tokens = order.max_tokens or 2 * passage_tokens + _SPARE_TOKENS
        fitted = self._fit(model, prompt, order, max_tokens)
        if fitted is None:
            return None
        messages = fitted.messages(order.passage)
        to_read = passage_tokens if fitted in self._evaluated else model.count_tokens(messages)
        if not self._can_afford(order.task, to_read + max_tokens):
            return None
        completion = self._gateway.complete(
            order.task,
            Request(
                messages,
                max_tokens=max_tokens,
                temperature=_VARIED_TEMPERATURE if seed else None,
                seed=seed,
                stop=() if order.schema else ("\n",),
                schema=order.schema,
                prefill=order.prefill,
                until=order.until,
            ),
            self._cancel,
        )
        self._evaluated.add(fitted)
        usage = Usage(prompt_tokens=completion.prompt_tokens, output_tokens=completion.output_tokens)
        self._spent += usage.total
        self._journal.log(
            Event(
                kind="call",
                input=order.passage,
                output=completion.text,
                reason=completion.model if completion.finished else tr("The model ran on and was stopped."),
                retry=order.retry,
                seconds=time.monotonic() - started,
                usage=usage,
            )
        )
        if completion.notice:
            self._journal.notify(completion.notice)
        text = completion.text.strip() if completion.finished else ""
        return Reply(text, completion.model, order.remembered[: max(0, len(fitted.examples) - len(prompt.examples))])

    def _fit(self, model: LanguageModel, prompt: Prompt, order: Order, max_tokens: int) -> Prompt | None:
        """Drop examples, the remembered ones first, until the prompt fits. The passage is never cut."""
        examples = (*prompt.examples, *((example.before, example.after) for example in order.remembered))
        for count in range(len(examples), -1, -1):
            fitted = replace(prompt, examples=examples[:count])
            if model.count_tokens(fitted.messages(order.passage)) + max_tokens <= model.context_size:
                if count < len(examples):
                    self._journal.notify(tr("Some examples were left out of a prompt to fit the model's context."))
                return fitted
        self._journal.notify(tr("A passage is too long for the model and was left to rules. Split it in two."))
        return None

    def _can_afford(self, task: Task, tokens: int) -> bool:
        budget = self._settings_for(task).token_budget
        if self._spent + tokens > budget:
            self._journal.notify(
                tr(
                    "The budget of {budget} tokens is used up, so rules did the rest. Raise it in Settings.",
                    budget=budget,
                )
            )
            return False
        return True


def _cache_key(model: str, messages: Sequence[Message], prefill: str, seed: int) -> str:
    return hashlib.sha256(json.dumps([model, messages, prefill, seed]).encode()).hexdigest()
