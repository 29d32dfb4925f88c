"""Reading and changing settings, layer by layer."""

import difflib
import logging
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pydantic import JsonValue, ValidationError

from desktop.agent.prompts import check_prompt
from desktop.analysis.strategy import strategy_for
from desktop.domain.posting import Posting
from desktop.domain.resume import Resume
from desktop.domain.settings import Settings
from desktop.domain.settings.layers import DEFAULT, GLOBAL, GLOBAL_ONLY, LEARNED, Layer, stack
from desktop.domain.settings.writing import TASK_TITLES, Task
from desktop.memory.database import Database
from desktop.memory.settings import SettingsRepository
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.services.changes import Changed, Notifier

_log = logging.getLogger(__name__)


class Resolved(NamedTuple):
    settings: Settings
    sources: dict[str, Layer]


class SettingsService:
    """Nothing is cached, so what the command line sets is in force in an open window too."""

    def __init__(self, database: Database, notifier: Notifier) -> None:
        self._database = database
        self._stored = SettingsRepository(database)
        self._notifier = notifier

    def current(self, task: Task | None = None, *, posting: Posting | None = None) -> Settings:
        return self.resolve(task, posting=posting).settings

    def resolve(
        self, task: Task | None = None, *, posting: Posting | None = None, scenario: str | None = None
    ) -> Resolved:
        """Unless a scenario is named, the one in use applies, or else the one that the posting picks."""
        stored = self._stored.layers()
        if scenario is None:
            settings = _merge(stored, [GLOBAL]).settings
            scenario = settings.scenario or (strategy_for(posting, settings).scenario if posting else "")
        return _merge(stored, stack(task, scenario))

    def seen_from(self, layer: Layer) -> Resolved:
        """The values in force at a layer, ignoring the layers that override it."""
        self._check_layer(layer)
        return _merge(self._stored.layers(), [LEARNED, GLOBAL, layer])

    def get(self, key: str) -> Any:
        return getattr(self.current(), known_key(key))

    def set(self, key: str, value: object, *, layer: Layer = GLOBAL) -> None:
        self.update({key: value}, layer=layer)

    def update(self, values: Mapping[str, object], *, layer: Layer = GLOBAL) -> None:
        """Store all the values or, if one is invalid, none. A scenario is made by being written to."""
        self._check_layer(layer)
        checked = validated(values)
        if layer != GLOBAL and (fixed := GLOBAL_ONLY & checked.keys()):
            raise UserError(tr("“{key}” is the same for every task and scenario. Set it globally.", key=min(fixed)))
        self._check_references(Settings.model_validate(checked))
        self._stored.put(layer, checked)
        for key in checked or [""]:
            self._notifier.publish(Changed("settings", key or None))

    def reset(self, key: str, *, layer: Layer = GLOBAL) -> None:
        """Let the layers below decide again."""
        self._check_layer(layer)
        self._stored.remove(layer, known_key(key))
        self._notifier.publish(Changed("settings", key))

    def scenarios(self) -> list[str]:
        return self._stored.scenarios()

    def check_scenario(self, name: str) -> None:
        if name not in self.scenarios():
            raise UserError(tr("There is no scenario “{name}”. Give it a setting of its own first.", name=name))

    def remove_scenario(self, name: str) -> Callable[[], None]:
        """Delete a scenario and every reference to it. Returns a function that undoes that."""
        layer, stored, settings = Layer("scenario", name), self._stored.layers(), self.current()
        released: dict[str, object] = {"scenario": ""} if settings.scenario == name else {}
        for key in ("role_types", "employers"):
            if any(rule.scenario == name for rule in getattr(settings, key)):
                released[key] = [r.replace(scenario="") if r.scenario == name else r for r in getattr(settings, key)]
        with self._database.transaction():
            self._stored.remove_scenario(name)
            self.update(released)

        def restore() -> None:
            with self._database.transaction():
                self._stored.put(layer, stored[layer])
                self.update({key: stored[GLOBAL][key] for key in released})

        return restore

    def trial(self, values: Mapping[str, object], layer: Layer) -> Settings:
        """What the layer would give if these values were set in it."""
        stored = self._stored.layers()
        stored[layer].update(validated(values))
        return _merge(stored, [LEARNED, GLOBAL, layer]).settings

    def set_prompt(self, name: str, text: str | None) -> None:
        """None goes back to the template that came with the app."""
        others = {key: own for key, own in self.seen_from(GLOBAL).settings.prompts.items() if key != name}
        self.set("prompts", others if text is None else {**others, name: text})

    def learn(self, values: Mapping[str, JsonValue]) -> None:
        """Replace the learned layer."""
        before = self._stored.layers()[LEARNED]
        for key in before.keys() - values.keys():
            self.reset(key, layer=LEARNED)
        if changed := {key: value for key, value in values.items() if before.get(key) != value}:
            self.update(changed, layer=LEARNED)

    def _check_references(self, settings: Settings) -> None:
        picked = {role.scenario for role in settings.role_types} | {each.scenario for each in settings.employers}
        for scenario in {settings.scenario, *picked} - {""}:
            self.check_scenario(scenario)
        for name, text in settings.prompts.items():
            check_prompt(name, text)
        for template in {employer.template for employer in settings.employers} - {""}:
            from desktop.exporters.template import with_template

            with_template(Resume(), template)

    @staticmethod
    def _check_layer(layer: Layer) -> None:
        if layer.kind == "task":
            known_task(layer.name)
        if layer.kind == "scenario" and not layer.name.strip():
            raise UserError(tr("A scenario needs a name."))


def known_key(key: str) -> str:
    if key in Settings.model_fields:
        return key
    nearest = difflib.get_close_matches(key.lower(), Settings.model_fields, n=1, cutoff=0)[0]
    raise UserError(tr("There is no setting “{key}”. The nearest is “{nearest}”.", key=key, nearest=nearest))


def known_task(name: str) -> Task:
    for task in TASK_TITLES:
        if task == name:
            return task
    raise UserError(tr("There is no task “{name}”. Choose one of: {tasks}.", name=name, tasks=", ".join(TASK_TITLES)))


def validated(values: Mapping[str, object]) -> dict[str, JsonValue]:
    """The values as they are stored."""
    keys = {known_key(key) for key in values}
    for key, value in values.items():
        # Pydantic would read true as 1.
        if isinstance(value, bool) and Settings.model_fields[key].annotation in (int, float):
            raise UserError(tr("Invalid value for “{key}”: it must be a number.", key=key))
    try:
        return Settings.model_validate(values).model_dump(mode="json", include=keys)
    except ValidationError as error:
        problem = error.errors()[0]
        name = ".".join(map(str, problem["loc"])) or ", ".join(values)
        cause = problem["msg"].removeprefix("Value error, ").rstrip(".")
        raise UserError(tr("Invalid value for “{key}”: {cause}.", key=name, cause=cause)) from error


def _merge(stored: Mapping[tuple[str, str], Mapping[str, JsonValue]], layers: list[Layer]) -> Resolved:
    values: dict[str, JsonValue] = {}
    sources = dict.fromkeys(Settings.model_fields, DEFAULT)
    for layer in layers:
        for key, value in _usable(stored.get(layer, {})).items():
            below = values.get(key)
            # A layer that sets one prompt template leaves the others as they are.
            values[key] = below | value if isinstance(below, dict) and isinstance(value, dict) else value
            sources[key] = layer
    return Resolved(Settings.model_validate(values), sources)


def _usable(values: Mapping[str, JsonValue]) -> Mapping[str, JsonValue]:
    """Drop stored values that this release does not accept, so that they cannot stop the app."""
    try:
        Settings.model_validate(values)
    except ValidationError as error:
        refused = {str(problem["loc"][0]) for problem in error.errors() if problem["loc"]}
        _log.warning("Ignoring stored settings: %s", sorted(refused))
        return {key: value for key, value in values.items() if key not in refused}
    return values
