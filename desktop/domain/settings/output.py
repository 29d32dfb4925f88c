"""Settings of exported files."""

from pydantic import Field

from desktop.domain.base import Frozen
from desktop.runtime.i18n import mark


class OutputSettings(Frozen):
    file_name_pattern: str = Field(
        default="{name}-{company}-{role}",
        title=mark("File names"),
        description=mark(
            "The pattern of exported files' names. It may use {name}, {company}, {role}, {school}, {date}."
        ),
    )
