"""Where a value comes from: a scenario overrides the task, then the global settings, then what was learned."""

from typing import Literal, NamedTuple

from desktop.domain.settings.general import GeneralSettings
from desktop.domain.settings.output import OutputSettings
from desktop.domain.settings.strategy import StrategySettings
from desktop.domain.settings.writing import TASK_TITLES, Task
from desktop.runtime.i18n import tr

# These are read with no task or posting at hand, so an override would be ignored.
GLOBAL_ONLY = frozenset(
    {
        *GeneralSettings.model_fields,
        *OutputSettings.model_fields,
        *StrategySettings.model_fields,
        "hub_mirror",
        "learning",
        "offer_models",
        "prompt_copies",
        "servers",
    }
)


class Layer(NamedTuple):
    kind: Literal["default", "learned", "global", "task", "scenario"]
    name: str = ""

    @property
    def title(self) -> str:
        match self.kind:
            case "default":
                return tr("Default")
            case "learned":
                return tr("Learned")
            case "global":
                return tr("Global")
            case "task":
                titles = {str(task): title for task, title in TASK_TITLES.items()}
                return tr("Task: {name}", name=tr(titles[self.name]))
            case "scenario":
                return tr("Scenario: {name}", name=self.name)


DEFAULT = Layer("default")
LEARNED = Layer("learned")
GLOBAL = Layer("global")


def stack(task: Task | None, scenario: str) -> list[Layer]:
    """The layers in force, weakest first."""
    layers = [LEARNED, GLOBAL, Layer("task", task or ""), Layer("scenario", scenario)]
    return [layer for layer in layers if layer.name or layer in (LEARNED, GLOBAL)]
