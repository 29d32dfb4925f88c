"""How one version looks. A field left at None takes the template's own value."""

from typing import Literal

from pydantic import Field

from desktop.domain.base import Frozen


class Design(Frozen):
    id: Literal["design"] = "design"
    template: str | None = None
    font: str | None = None
    font_size: float | None = Field(default=None, ge=8, le=14)
    margin_mm: float | None = Field(default=None, ge=8, le=35)
    spacing: float | None = Field(default=None, ge=0.5, le=1.6)
    accent: str | None = Field(default=None, pattern=r"^#[0-9a-fA-F]{6}$")
    paper: Literal["a4", "letter"] | None = None
    date_format: Literal["short", "long", "numeric", "dotted", "year"] | None = None
