"""Settings of exported files."""

import re

from pydantic import Field, field_validator

from desktop.domain.base import Frozen
from desktop.runtime.i18n import mark, tr

NAME_PLACE = re.compile(r"\{([^{}]*)\}")
EXTENSION = re.compile(r"\.(pdf|docx|txt|md|json)$", re.IGNORECASE)
_PLACES = ("name", "company", "role", "school", "date")
_CHINESE_PLACES = dict(zip(("姓名", "公司", "岗位", "学校", "日期"), _PLACES, strict=True))


class OutputSettings(Frozen):
    file_name_pattern: str = Field(
        default="{name}-{company}-{role}",
        title=mark("File names"),
        description=mark(
            "The pattern of exported files' names. It may use {name}, {company}, {role}, {school}, {date}."
        ),
    )
    export_folder: str = Field(
        default="",
        title=mark("Export folder"),
        description=mark("Where the last export went. If empty, your Documents folder."),
    )

    @field_validator("file_name_pattern")
    @classmethod
    def _check_places(cls, pattern: str) -> str:
        def known(place: re.Match[str]) -> str:
            name = _CHINESE_PLACES.get(place[1].strip(), place[1].strip().lower())
            if name not in _PLACES:
                places = ", ".join(f"{{{each}}}" for each in _PLACES)
                raise ValueError(tr("{place} is not one of {places}", place=place[0], places=places))
            return f"{{{name}}}"

        # The format adds its own extension.
        return NAME_PLACE.sub(known, EXTENSION.sub("", pattern.strip()))
