"""The one way to a language model. It picks each task's model, and names what a server must not see."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from desktop.domain.resume import Contact
from desktop.domain.settings.writing import Task
from desktop.llm.provider import Completion, LanguageModel, ModelError, Request
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken


class Gateway:
    """Made for one piece of work on one person's text. Each task keeps its model for that long."""

    def __init__(self, choose: Callable[[Task], LanguageModel | None], contact: Contact) -> None:
        self._choose = choose
        self._models: dict[Task, LanguageModel | None] = {}
        self._failed: set[str] = set()
        self._private = contact.private

    def model(self, task: Task) -> LanguageModel | None:
        if task not in self._models:
            self._models[task] = self._choose(task)
        model = self._models[task]
        return model if model and model.name not in self._failed else None

    def give_up(self, model: LanguageModel) -> None:
        """A model that has failed is not waited for again, whatever the task."""
        self._failed.add(model.name)

    def complete(self, task: Task, request: Request, cancel: CancelToken) -> Completion:
        model = self.model(task)
        if model is None:
            raise ModelError(tr("No model is installed. Get one under Settings › Models."))
        return model.complete(replace(request, private=self._private), cancel)


def one_of(name: str, choices: Sequence[str]) -> dict[str, Any]:
    """The schema of one choice. Some servers need an object at the root."""
    choice = {"type": "string", "enum": list(choices)}
    return {"type": "object", "properties": {name: choice}, "required": [name], "additionalProperties": False}
