"""A template is data: one YAML file in resources/templates, read into this model."""

from functools import cache
from typing import Literal

import yaml

from desktop.domain.base import Frozen
from desktop.domain.design import DateFormat
from desktop.domain.original import ORIGINAL_TEMPLATE
from desktop.domain.resume import Resume, SectionKind
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.runtime.paths import resource
from desktop.text.language import Language

EntryField = Literal["title", "organization", "location", "detail", "url", "dates"]
Tone = Literal["ink", "muted", "accent"]
Align = Literal["left", "center"]
Decoration = Literal["none", "rule", "trail", "band"]

_DEFAULT_NAMES: dict[Language, str] = {"en": "modern", "zh": "chinese"}


class Emphasis(Frozen):
    bold: bool = False
    italic: bool = False
    tone: Tone = "ink"


class HeaderTemplate(Frozen):
    align: Align = "left"
    name_scale: float = 2.4
    name: Emphasis = Emphasis(bold=True)
    headline: Emphasis = Emphasis(tone="muted")
    separator: str = "  |  "
    banner: bool = False
    photo: bool = False


class HeadingTemplate(Frozen):
    align: Align = "left"
    scale: float = 1.22
    tone: Tone = "accent"
    decoration: Decoration = "rule"


class EntryTemplate(Frozen):
    """Rows of fields. Empty rows close up; then the nth row of `main` shares a line with the nth of `aside`."""

    main: tuple[tuple[EntryField, ...], ...] = (("title",), ("organization",), ("detail", "url"))
    aside: tuple[tuple[EntryField, ...], ...] = (("dates",), ("location",))
    separator: str = "  |  "
    gutter: float = 0  # in ems; above 0, the dates stand in a column of this width on the left

    @property
    def leads_with_organization(self) -> bool:
        return self.main[0][0] == "organization"


class SidebarTemplate(Frozen):
    kinds: tuple[SectionKind, ...]
    share: float = 0.29  # of the text width
    entry: EntryTemplate


class Template(Frozen):
    name: str
    position: int  # in the gallery
    title: dict[Language, str]
    description: dict[Language, str]
    font: str
    size_step: float = 0  # points above the font's usual size
    line_height: float = 1.3
    chinese_line_height: float = 1.48  # Han characters fill their whole square, so they need more room
    spacing: float = 1
    margin_mm: float = 18
    accent: str
    date_format: dict[Language, DateFormat] = {"en": "short", "zh": "dotted"}  # noqa: RUF012
    header: HeaderTemplate = HeaderTemplate()
    heading: HeadingTemplate = HeadingTemplate()
    entry: EntryTemplate = EntryTemplate()
    emphasis: dict[EntryField, Emphasis]
    sidebar: SidebarTemplate | None = None


@cache
def templates() -> dict[str, Template]:
    """By name, in the gallery's order."""
    files = resource("templates").glob("*.yaml")
    found = (Template(name=path.stem, **yaml.safe_load(path.read_bytes())) for path in files)
    return {template.name: template for template in sorted(found, key=lambda template: template.position)}


def template_of(resume: Resume) -> Template:
    """Also for a version whose template is gone, and for the letter that goes with the user's own Word file."""
    names = (resume.design.template, resume.design.nearest_template, _DEFAULT_NAMES[resume.language])
    return next(templates()[name] for name in names if name in templates())


def with_template(resume: Resume, name: str) -> Resume:
    """In another template as its maker meant it: type and measures that were tuned for the old one are dropped."""
    known, design, names = name.strip().lower(), resume.design, [*templates(), ORIGINAL_TEMPLATE]
    if known not in names:
        raise UserError(tr("There is no template “{name}”. Choose one of: {names}.", name=name, names=", ".join(names)))
    if known not in (template_of(resume).name, ORIGINAL_TEMPLATE):
        design = design.replace(font=None, font_size=None, margin_mm=None, spacing=None)
    return resume.replace(design=design.replace(template=known))
