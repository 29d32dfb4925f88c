"""From a resume to its layout. Hidden items end here, so no format can leak them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest

from desktop.domain.resume import Entry, Resume, Section, SectionKind
from desktop.domain.tenure import Tenure, tenures
from desktop.exporters.layout.blocks import Layout, Paragraph, Run, Runs
from desktop.exporters.layout.dates import format_period
from desktop.exporters.layout.header import compose_header, labelled, load_photo
from desktop.exporters.layout.look import Look, Role, look_of
from desktop.exporters.layout.runs import clean, joined, link_target, rich
from desktop.exporters.template import Emphasis, EntryField, EntryTemplate
from desktop.runtime.i18n import tr
from desktop.text.emphasis import plain
from desktop.text.language import has_han

_DOCUMENT_TITLES = {"en": "Resume", "zh": "简历"}
_LONGEST_INLINE_SKILL = 60  # in bytes, so that a Han character counts as a short word


def compose(resume: Resume) -> Layout:
    look, contact = look_of(resume), resume.contact
    template = look.template
    sections = resume.visible().sections
    sidebar: tuple[Paragraph, ...] = ()
    if template.sidebar and any(section.kind not in template.sidebar.kinds for section in sections):
        beside = [section for section in sections if section.kind in template.sidebar.kinds]
        sidebar = _Column(look, template.sidebar.entry, narrow=True).compose(*beside)
        sections = tuple(section for section in sections if section not in beside)
    wants_photo = bool(contact.photo) and look.show_photo
    photo = load_photo(contact.photo) if wants_photo else None
    warnings = []
    if wants_photo and photo is None:
        warnings.append(tr("The photo is damaged and was left out. Choose it again."))
    if look.is_pale:
        warnings.append(tr("The colour is too pale to read well on paper. Choose a darker one."))
    return Layout(
        look=look,
        title=" – ".join(filter(None, (clean(contact.name), _DOCUMENT_TITLES[resume.language]))),
        author=clean(contact.name),
        header=compose_header(contact, look),
        body=_Column(look, template.entry).compose(*sections),
        sidebar=sidebar,
        photo=photo,
        warnings=tuple(warnings),
    )


@dataclass(frozen=True)
class _Column:
    look: Look
    rows: EntryTemplate
    narrow: bool = False

    def compose(self, *sections: Section) -> tuple[Paragraph, ...]:
        return tuple(paragraph for section in sections for paragraph in self._section(section))

    def _section(self, section: Section) -> list[Paragraph]:
        indent = self.rows.gutter * self.look.size
        if section.kind == "work":
            written = [p for tenure in tenures(section.entries) for p in self._tenure(tenure)]
        else:
            written = [p for entry in section.entries for p in self._entry(entry, section.kind)]
        content = [replace(paragraph, indent=indent) for paragraph in written]
        if not content or not clean(section.title):
            return content
        title = Run(clean(section.title), self.look.color(self.look.template.heading.tone), bold=True)
        return [Paragraph("heading", (title,), item_id=section.id, keep_with_next=True), *content]

    def _tenure(self, tenure: Tenure) -> Iterator[Paragraph]:
        """The employer once, with all its years, and under it each role with its own."""
        if len(tenure.roles) == 1:
            yield from self._entry(tenure.roles[0], "work")
            return
        template, heading = self.look.template, tenure.heading
        emphasis = template.emphasis
        if not self.rows.leads_with_organization:
            employer = emphasis.get("organization", Emphasis())
            role = employer.replace(bold=True, italic=employer.tone != "accent")
            emphasis = emphasis | {"organization": emphasis["title"], "title": role}
        look = replace(self.look, template=template.replace(emphasis=emphasis))
        dates_in_line = () if self.rows.aside or self.rows.gutter else ("dates",)
        main = (("organization", "title", "location", *dates_in_line), ("detail", "url"))
        column = _Column(look, self.rows.replace(main=main, aside=self.rows.aside[:1]))
        yield from (replace(line, keep_with_next=True) for line in column._entry(heading, "work"))
        for entry in tenure.roles:
            own = entry.replace(organization="", location="" if heading.location else entry.location)
            first, *rest = column._entry(own, "work")
            yield from (replace(first, role="role"), *rest)

    def _entry(self, entry: Entry, kind: SectionKind) -> Iterator[Paragraph]:
        fields = self._fields(entry, kind)
        if kind == "skills" and not self.narrow and len(fields) == bool(clean(entry.title)) and _are_terms(entry):
            yield self._skills(entry, entry.title)
            return
        yield from self._entry_header(entry, fields)
        if kind == "skills" and _are_terms(entry):
            yield self._skills(entry, "")
            return
        role: Role = "body" if kind == "summary" else "bullet"
        for bullet in entry.bullets:
            if runs := rich(bullet.text, self.look.color("ink")):
                yield Paragraph(role, runs, item_id=bullet.id)

    def _fields(self, entry: Entry, kind: SectionKind) -> dict[EntryField, Runs]:
        texts: dict[EntryField, str] = {
            "title": entry.title,
            "organization": entry.organization,
            "location": entry.location,
            "detail": entry.detail,
            "url": entry.url,
            "dates": format_period(entry, kind, self.look.date_format, self.look.language),
        }
        is_position = kind == "custom" and bool(entry.start and (entry.end or entry.current))  # as in volunteering
        if self.rows.leads_with_organization and kind not in ("work", "education") and not is_position:
            # A certificate or a project is known by its name, not by who issued or ordered it.
            texts |= {"organization": entry.title, "title": entry.organization}
        return {field: (self._field(field, text),) for field, raw in texts.items() if (text := clean(raw))}

    def _field(self, field: EntryField, text: str) -> Run:
        emphasis = self.look.template.emphasis.get(field, Emphasis())
        # Han characters have no italics, and slanting only the digits among them looks like a fault.
        italic = emphasis.italic and self.look.language != "zh"
        url = link_target(text) if field == "url" else ""
        return Run(text, self.look.color(emphasis.tone), emphasis.bold, italic, url, kind="whole")

    def _entry_header(self, entry: Entry, fields: dict[EntryField, Runs]) -> Iterator[Paragraph]:
        separator = Run(self.rows.separator, self.look.tint(0.45), kind="separator")

        def filled(rows: tuple[tuple[EntryField, ...], ...]) -> list[Runs]:
            return [runs for row in rows if (runs := joined((fields.get(field, ()) for field in row), separator))]

        dates = [fields["dates"]] if self.rows.gutter and "dates" in fields else []
        lines = list(zip_longest(filled(self.rows.main), filled(self.rows.aside), dates, fillvalue=()))
        for number, (runs, aside, lead) in enumerate(lines, start=1):
            keep = number < len(lines) or bool(entry.bullets)
            yield Paragraph("entry" if number == 1 else "subentry", runs, aside, lead, 0, entry.id, keep)

    def _skills(self, entry: Entry, label: str) -> Paragraph:
        ink = self.look.color("ink")
        skills = [tuple(run._replace(kind="whole") for run in rich(b.text, ink, b.id)) for b in entry.bullets]
        marks = ("、", "；") if self.look.language == "zh" else (", ", "; ")
        has_commas = any(mark in bullet.text for bullet in entry.bullets for mark in ",，、")
        prefix = (Run(labelled(label), ink, bold=True),) if clean(label) else ()
        return Paragraph("body", prefix + joined(skills, Run(marks[has_commas], ink)), item_id=entry.id)


def _are_terms(entry: Entry) -> bool:
    """Short skills run on in one paragraph; sentences about skills get a bullet each."""
    texts = [plain(clean(bullet.text)) for bullet in entry.bullets]
    return bool(texts) and not any(
        len(text.encode()) > _LONGEST_INLINE_SKILL or (has_han(text) and any(mark in text for mark in "，。；"))
        for text in texts
    )
