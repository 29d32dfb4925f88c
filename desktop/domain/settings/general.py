"""Settings of the app itself."""

from typing import Annotated, Literal

from pydantic import Field

from desktop.domain.base import Frozen
from desktop.domain.settings.values import choices
from desktop.runtime.i18n import mark

_THEMES = choices(system=mark("As the system"), light=mark("Light"), dark=mark("Dark"))
# Each language under its own name, so that it can be found from the other.
_LANGUAGES = choices(system=mark("As the system"), en="English", zh="简体中文")


class GeneralSettings(Frozen):
    theme: Annotated[Literal["system", "light", "dark"], _THEMES] = Field(
        default="system", title=mark("Appearance"), description=mark("Light, dark, or as the system is set.")
    )
    language: Annotated[Literal["system", "en", "zh"], _LANGUAGES] = Field(
        default="system",
        title=mark("Language"),
        description=mark("The language of the window, from its next start."),
    )
