"""Plain text for web forms, and Markdown. A paragraph is one line, so that a form can wrap it."""

import re

from desktop.exporters.layout.blocks import Layout, Paragraph, Run, paragraphs
from desktop.exporters.layout.look import Role

_SEPARATOR = " | "
_MARKDOWN_PREFIXES: dict[Role, str] = {"name": "# ", "heading": "## ", "entry": "### ", "role": "#### ", "bullet": "- "}
_MARKUP = re.compile(r"[\\`*_\[\]<>~]|&(?=#?\w+;)|(?<!\S)#")
_LIST_START = re.compile(r"^(\d*)((?<=\d)[.)](?= )|(?<!\d)[-+=])")


def write_text(layout: Layout) -> str:
    lines: list[str] = []
    previous: Role | None = None
    for paragraph in paragraphs(*layout.header, *layout.body, *layout.sidebar):
        if paragraph.role in ("heading", "entry", "prose") and previous not in (None, "heading"):
            lines.append("")
        lines.append(("- " if paragraph.role == "bullet" else "") + _line(paragraph, markdown=False))
        previous = paragraph.role
    return "\n".join(lines) + "\n"


def write_markdown(layout: Layout) -> str:
    lines: list[str] = []
    previous: Role | None = None
    for paragraph in paragraphs(*layout.header, *layout.body, *layout.sidebar):
        if previous and not previous == paragraph.role == "bullet":
            lines.append("")
        line = _LIST_START.sub(r"\1\\\2", _line(paragraph, markdown=True))
        lines.append(_MARKDOWN_PREFIXES.get(paragraph.role, "") + line)
        previous = paragraph.role
    return "\n".join(lines) + "\n"


def _line(paragraph: Paragraph, markdown: bool) -> str:
    def written(run: Run) -> str:
        if run.kind == "separator":
            return _SEPARATOR
        return (
            _markdown(run, in_heading=paragraph.role in ("name", "heading", "entry", "role")) if markdown else run.text
        )

    parts = (paragraph.runs, paragraph.aside, paragraph.lead)
    return _SEPARATOR.join("".join(map(written, runs)) for runs in parts if runs)


def _markdown(run: Run, in_heading: bool) -> str:
    text = _MARKUP.sub(r"\\\g<0>", run.text)
    if run.url:
        text = f"[{text}](<{run.url}>)"
    stars = "" if in_heading else "*" * (2 * run.bold + run.italic)
    # Stars count only when they touch a word, so spaces and a label's colon stay outside them.
    core = text.strip().rstrip(":：")
    return text.replace(core, f"{stars}{core}{stars}", 1) if core else text
