"""An answer as it arrives from any model: where it ends, and whether it has the shape asked for."""

import json
import math
import re
from collections.abc import Callable

from desktop.llm.errors import BadAnswer, NoText
from desktop.llm.provider import Completion, Request
from desktop.runtime.i18n import tr

_LOOP_REPEATS = 3
_LOOP_CHARACTERS = 48  # so that "1,000,000,000" and "very, very, very" are no loops
_LONGEST_LOOP = 300
_THOUGHT_OPENS, _THOUGHT_CLOSES = "<think>", "</think>"
_CODE_FENCE = re.compile(r"\A\s*```(?:json)?(.*)```\s*\Z", re.DOTALL)


class Answer:
    def __init__(self, request: Request, on_text: Callable[[str], None], begun: str = "") -> None:
        self._request = request
        self._stops = [stop for stop in request.stop if stop]
        self._on_text = on_text
        self._shown = 0
        self._text = begun
        self._stopped = False
        self._looped = False

    @property
    def ended(self) -> bool:
        return self._stopped or self._looped

    @property
    def text(self) -> str:
        return self._text

    @property
    def thinking(self) -> bool:
        """Whether a thought has begun in place of the answer. An empty one does not count."""
        thought = self._text.removeprefix(_THOUGHT_OPENS).strip()
        return self._text.startswith(_THOUGHT_OPENS) and not _THOUGHT_CLOSES.startswith(thought)

    def add(self, piece: str) -> None:
        # Leading white space is dropped first, or a stop at a line end would leave nothing.
        self._text = (self._text + piece).lstrip()
        if self._text.startswith(_THOUGHT_OPENS) and _THOUGHT_CLOSES in self._text:
            self._text = self._text.partition(_THOUGHT_CLOSES)[2].lstrip()
        if _THOUGHT_OPENS.startswith(self._text[: len(_THOUGHT_OPENS)]):
            return
        if stops := [self._text.index(stop) for stop in self._stops if stop in self._text]:
            self._text, self._stopped = self._text[: min(stops)], True
        elif self._request.until and self._request.until(self._text):
            self._stopped = True
        elif repeated := self._repeated_tail():
            self._text, self._looped = self._text[:-repeated], True
        self._show(len(self._text) - self._begun_stop())

    def complete(self, model: str, prompt_tokens: int, output_tokens: int, *, model_ended: bool) -> Completion:
        if not self._text or self._text.startswith(_THOUGHT_OPENS):
            raise NoText(
                tr(
                    "{name} gave no text. If it is a model that thinks before it answers, choose one that does not.",
                    name=model,
                )
            )
        self._show(len(self._text))
        finished = self._stopped or (model_ended and not self._looped)
        text = self._text.rstrip()
        if finished and self._request.schema is not None:
            text = _valid_json(text, self._request.schema, model)
        return Completion(text, model, prompt_tokens, output_tokens, finished)

    def _show(self, end: int) -> None:
        if end > self._shown:
            self._on_text(self._text[self._shown : end])
            self._shown = end

    def _begun_stop(self) -> int:
        """How many of the last characters may turn out to be a stop."""
        return max((n for stop in self._stops for n in range(len(stop)) if self._text.endswith(stop[:n])), default=0)

    def _repeated_tail(self) -> int:
        """How many of the last characters only repeat what came just before them."""
        for length in range(1, min(_LONGEST_LOOP, len(self._text) // _LOOP_REPEATS) + 1):
            unit = self._text[-length:]
            repeats = max(_LOOP_REPEATS, math.ceil(_LOOP_CHARACTERS / length))
            if self._text.endswith(unit * repeats) and not self._is_list_item(unit):
                return length * (repeats - 1)
        return 0

    def _is_list_item(self, unit: str) -> bool:
        """Equal items in a JSON list, such as one label for many lines, are a proper answer."""
        return self._request.schema is not None and "," in unit and ('"' in unit or _is_bare_values(unit))


def _is_bare_values(unit: str) -> bool:
    return all(re.fullmatch(r"\s*(true|false|null|[-\d.]*)\s*", value) for value in (unit * 2).split(",")[1:-1])


def _valid_json(text: str, schema: dict[str, object], model: str) -> str:
    import jsonschema

    text = _CODE_FENCE.sub(r"\1", text).strip()
    try:
        jsonschema.validate(json.loads(text), schema)
    except (json.JSONDecodeError, jsonschema.ValidationError) as error:
        raise BadAnswer(tr("{name} did not answer in the form asked for. Try another model.", name=model)) from error
    return text
