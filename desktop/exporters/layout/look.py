"""A template with one version's design applied: every size and colour as a final value."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from desktop.domain.design import DateFormat, Paper
from desktop.domain.resume import Resume
from desktop.exporters.fonts import FAMILIES, Family
from desktop.exporters.template import Align, Decoration, Template, Tone, template_of
from desktop.text.language import Language

Role = Literal["name", "headline", "contact", "heading", "entry", "role", "subentry", "body", "bullet", "prose", "cell"]

POINTS_PER_MM = 72 / 25.4
WHITE = "#ffffff"

_INK = "#1b1f24"
_MUTED = "#535b66"
_PAPERS: dict[Paper, tuple[float, float]] = {"a4": (595.28, 841.89), "letter": (612, 792)}
_LARGEST_CHINESE_SIZE = 10  # Han characters look larger than Latin ones
_NORTH_AMERICAN_PHONE = re.compile(r"\+ ?1\D*(\d\D*){10}|(1[ .-])?\(?[2-9]\d\d\)?[ .-]?[2-9]\d\d[ .-]\d{4}")


@dataclass(frozen=True)
class Style:
    """Of a paragraph, in points."""

    size: float
    leading: float
    before: float = 0
    after: float = 0  # of this and the next paragraph's `before`, the larger counts
    align: Align = "left"
    hang: float = 0  # room for a bullet's mark
    decoration: Decoration = "none"


@dataclass(frozen=True)
class Look:
    template: Template
    language: Language
    font: str
    size: float
    margin_mm: float
    spacing: float
    accent: str
    paper: Paper
    date_format: DateFormat
    show_photo: bool

    @property
    def family(self) -> Family:
        return FAMILIES[self.font]

    @property
    def page_size(self) -> tuple[float, float]:
        return _PAPERS[self.paper]

    @property
    def margin(self) -> float:
        return self.margin_mm * POINTS_PER_MM

    @property
    def text_width(self) -> float:
        return self.page_size[0] - 2 * self.margin

    @property
    def is_pale(self) -> bool:
        """Whether the accent and white are less than 3 to 1 apart, the least that WCAG allows for large text."""
        red, green, blue = (float((part / 255) ** 2.2) for part in bytes.fromhex(self.accent[1:]))
        return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05) < 3

    def color(self, tone: Tone) -> str:
        return {"ink": _INK, "muted": _MUTED, "accent": self.accent}[tone]

    def tint(self, strength: float) -> str:
        """The accent thinned with white."""
        return "#" + bytes(round(255 - (255 - part) * strength) for part in bytes.fromhex(self.accent[1:])).hex()

    @cached_property
    def styles(self) -> dict[Role, Style]:
        header, heading, size = self.template.header, self.template.heading, self.size
        line_height = self.template.chinese_line_height if self.language == "zh" else self.template.line_height
        leading = size * (line_height + (self.spacing - 1) * 0.3)
        gap = size * self.spacing
        name_size, heading_size = size * header.name_scale, size * heading.scale
        return {
            "name": Style(name_size, name_size * 1.2, after=gap * 0.15, align=header.align),
            "headline": Style(size * 1.15, leading * 1.15, after=gap * 0.2, align=header.align),
            "contact": Style(size * 0.95, leading, before=gap * 0.1, align=header.align),
            "heading": Style(
                heading_size,
                heading_size * (1.55 if heading.decoration == "band" else 1.35),
                before=gap * 1.25,
                after=gap * (0.3 if heading.decoration in ("none", "trail") else 0.5),
                align=heading.align,
                decoration=heading.decoration,
            ),
            "entry": Style(size, leading, before=gap * 0.8),
            "role": Style(size, leading, before=gap * 0.35),
            "subentry": Style(size, leading),
            "body": Style(size, leading, before=gap * 0.25),
            "bullet": Style(size, leading, before=gap * 0.17, hang=size * 1.15),
            "prose": Style(size, leading, before=gap * 0.8),
            "cell": Style(size * 0.95, leading * 0.95),
        }


def look_of(resume: Resume) -> Look:
    design, template = resume.design, template_of(resume)
    font = design.font if design.font in FAMILIES else template.font
    usual_size = FAMILIES[font].body_size
    if resume.language == "zh":
        usual_size = min(usual_size, _LARGEST_CHINESE_SIZE)
    return Look(
        template=template,
        language=resume.language,
        font=font,
        size=design.font_size or usual_size + template.size_step,
        margin_mm=design.margin_mm or template.margin_mm,
        spacing=design.spacing or template.spacing,
        accent=design.accent or template.accent,
        paper=design.paper or _usual_paper(resume),
        date_format=design.date_format or template.date_format[resume.language],
        show_photo=template.header.photo if design.show_photo is None else design.show_photo,
    )


def _usual_paper(resume: Resume) -> Paper:
    """The United States and Canada use Letter, and share a way of writing phone numbers."""
    return "letter" if resume.language == "en" and _NORTH_AMERICAN_PHONE.fullmatch(resume.contact.phone) else "a4"
