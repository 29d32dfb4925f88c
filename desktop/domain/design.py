"""How one version looks. A field left at None takes the template's own value."""

from typing import Literal, get_args

from pydantic import Field

from desktop.domain.base import Frozen

Paper = Literal["a4", "letter"]
DateFormat = Literal["short", "long", "numeric", "dotted", "year"]

DATE_FORMATS: tuple[DateFormat, ...] = get_args(DateFormat)
# The least and the most.
FONT_SIZES = (8, 14)
MARGINS_MM = (8, 35)
SPACINGS = (0.5, 1.6)


class Design(Frozen):
    id: Literal["design"] = "design"
    template: str | None = None
    font: str | None = None
    font_size: float | None = Field(default=None, ge=FONT_SIZES[0], le=FONT_SIZES[1])
    margin_mm: float | None = Field(default=None, ge=MARGINS_MM[0], le=MARGINS_MM[1])
    spacing: float | None = Field(default=None, ge=SPACINGS[0], le=SPACINGS[1])
    accent: str | None = Field(default=None, pattern=r"^#[0-9a-fA-F]{6}$")
    paper: Paper | None = None
    date_format: DateFormat | None = None
    show_photo: bool | None = None
    pages: int | None = Field(default=None, ge=1)  # the design tightens by itself to keep to this many
    nearest_template: str | None = None  # to the imported PDF; in force until a template is chosen
    original: str | None = None  # the hash of the Word file that it was imported from
