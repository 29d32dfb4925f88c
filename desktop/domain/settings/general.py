"""Settings of the app itself."""

from typing import Literal

from pydantic import Field

from desktop.domain.base import Frozen
from desktop.runtime.i18n import mark


class GeneralSettings(Frozen):
    theme: Literal["system", "light", "dark"] = Field(
        default="system", title=mark("Appearance"), description=mark("Light, dark, or as the system is set.")
    )
    language: Literal["system", "en", "zh"] = Field(
        default="system",
        title=mark("Language"),
        description=mark("The language of the window, from its next start."),
    )
