"""`config`: settings from the command line."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from desktop.cli.support import open_services, print_json
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr

if TYPE_CHECKING:
    from desktop.domain.settings.layers import Layer

app = typer.Typer()
config = typer.Typer(help="Read and change settings.", no_args_is_help=True)
app.add_typer(config, name="config")

Key = Annotated[str, typer.Argument(metavar="KEY", help="A setting's name, such as banned_words.")]
ForTask = Annotated[str | None, typer.Option("--task", help="For one task, such as rewrite or summary.")]
ForScenario = Annotated[str | None, typer.Option("--scenario", help="For one named scenario.")]


@config.command("get")
def get_value(
    key: Annotated[str | None, typer.Argument(metavar="[KEY]", help="Leave out for all settings.")] = None,
    task: ForTask = None,
    scenario: ForScenario = None,
    source: Annotated[bool, typer.Option("--source", help="Also say which layer the value comes from.")] = False,
) -> None:
    """Print the value in force, as JSON."""
    from desktop.services.settings import known_key, known_task

    with open_services() as services:
        if scenario is not None:
            services.settings.check_scenario(scenario)
        settings, sources = services.settings.resolve(None if task is None else known_task(task), scenario=scenario)
    values = settings.model_dump(mode="json")
    if source:
        values = {name: {"value": value, "source": sources[name].kind} for name, value in values.items()}
    print_json(values if key is None else values[known_key(key)])


# Without this, a negative number is taken for an option.
@config.command("set", context_settings={"ignore_unknown_options": True})
def set_value(
    key: Key,
    value: Annotated[str, typer.Argument(metavar="JSON", help="The value. Plain text needs no quotes.")],
    task: ForTask = None,
    scenario: ForScenario = None,
) -> None:
    """Change a setting."""
    with open_services() as services:
        services.settings.set(key, _parse(key, value), layer=_layer(task, scenario))


@config.command("reset")
def reset_value(key: Key, task: ForTask = None, scenario: ForScenario = None) -> None:
    """Take a value out of a layer, so that the one below applies."""
    with open_services() as services:
        services.settings.reset(key, layer=_layer(task, scenario))


def _layer(task: str | None, scenario: str | None) -> "Layer":
    from desktop.domain.settings.layers import GLOBAL, Layer

    if task is not None and scenario is not None:
        raise UserError(tr("A value belongs to one layer. Give either --task or --scenario."))
    if task is not None:
        return Layer("task", task)
    return GLOBAL if scenario is None else Layer("scenario", scenario.strip())


def _parse(key: str, text: str) -> object:
    from desktop.domain.settings import Settings
    from desktop.services.settings import known_key

    takes_text = Settings.model_fields[known_key(key)].annotation is str
    try:
        value = json.loads(text)
    except ValueError as error:
        # A list that lost its quotes to the shell would otherwise be stored with its brackets.
        if not takes_text and text.lstrip(" '").startswith(("[", "{")):
            raise UserError(
                tr("Invalid value for “{key}”: it is not JSON. Put each text in double quotes.", key=key)
            ) from error
        return text
    return text if takes_text and isinstance(value, int | float) else value
