"""How one version looks. A field left at None takes the template's own value."""

from typing import Literal

from pydantic import Field

from desktop.domain.base import Frozen

Paper = Literal["a4", "letter"]
DateFormat = Literal["short", "long", "numeric", "dotted", "year"]


class Design(Frozen):
    id: Literal["design"] = "design"
    template: str | None = None
    font: str | None = None
    font_size: float | None = Field(default=None, ge=8, le=14)
    margin_mm: float | None = Field(default=None, ge=8, le=35)
    spacing: float | None = Field(default=None, ge=0.5, le=1.6)
    accent: str | None = Field(default=None, pattern=r"^#[0-9a-fA-F]{6}$")
    paper: Paper | None = None
    date_format: DateFormat | None = None
    show_photo: bool | None = None
