"""Plain text and Markdown, set on an imaginary page so that they are read like any other file."""

import re
from dataclasses import replace
from string import punctuation

from desktop.importers import limits
from desktop.importers.characters import clean, typed_cells, width_in_ems
from desktop.importers.fragment import Box, Fragment, Sheets, Style
from desktop.text.emphasis import Span, spans

FOOTER = "\ue0ff"  # what follows it was at the foot of every page
_SIZE = 10.0
_HEADING_SIZES = (13.0, 12.5, 12.0, 11.5, 11.0, 10.5)
_LONGEST_HEADING = 40
_LEADING = 13.0
_MARGIN = 36.0
_A4 = (595.0, 842.0)
_HEADING = re.compile(r"(#{1,6})(?: +|(?=[^\x00-\x7f]))(.*)")
_IS_MARKDOWN = re.compile(r"(?m)^(?:#{1,6} |(?:[-*•] )?\*\*[^*\n]+\*\*)")
_CODE = re.compile(r"`([^`]+)`")
_RULE = re.compile(r"[-=_*~—─━═|:+ ]{3,}")
_LINK = re.compile(r"(!?)\[([^\[\]]*)\]\(([^()\s]+)[^()]*\)")
_UNDERSCORES = re.compile(r"(?<![\w/.])(?!__[a-z]+__)(_{1,2})([^_\s](?:[^_]*[^_\s])?)\1(?!\.?\w)")  # but not __init__
_TAG_PAIR = re.compile(r"<(b|i|u|strong|em|small|span)(?: [^<>]*)?>([^<>]*)</\1>")
_MARKUP = re.compile(r"</?(?:br|p|div|center)(?: [^<>]*)?/?>|\\$|^> ")
_ORNAMENTS = re.compile(r"([-=*~_#])\1++ ++(.{1,80}?) +\1{2,}")
# Escaped marks pass as private-use characters while the markup is read. Cleaning has left no others.
_ESCAPED = re.compile(rf"\\([{re.escape(punctuation)}])")
_DISGUISE = {ord(mark): 0xE000 + ord(mark) for mark in punctuation}
_UNDISGUISE = {disguised: mark for mark, disguised in _DISGUISE.items()}


def read_text(text: str, is_markdown: bool = False) -> Sheets:
    """In a text that is not written in Markdown, every star, underscore and angle bracket is a character."""
    limits.check_characters(len(text))
    is_markdown = is_markdown or _IS_MARKDOWN.search(text) is not None
    text, _, footer = text.partition(FOOTER)
    sheets = Sheets(in_order=True)
    lines = [clean(line).rstrip() for row in text.splitlines() for line in _unstacked(row, is_markdown)]
    y = _MARGIN
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if not _RULE.fullmatch(line):
            underline = following.strip()[:1] if re.fullmatch(r"={3,}|-{3,}", following.strip()) else ""
            sheets.fragments += _fragments(line, y, underline, is_markdown)
            y += _LEADING
    sheets.footer = [f for line in footer.splitlines() for f in _fragments(clean(line), y, "", is_markdown)]
    width = max((fragment.box.right for fragment in sheets.fragments), default=0)
    sheets.sizes.append((max(width + _MARGIN, _A4[0]), max(y + _MARGIN, _A4[1])))
    return sheets


def _unstacked(row: str, is_markdown: bool) -> list[str]:
    """A table's row whose cells have several lines is read cell by cell."""
    return re.split(r" ?(?<!\\)\| ?|<br ?/?>", row) if is_markdown and row[:1] == "|" and "<br" in row else [row]


def _fragments(line: str, y: float, underline: str, is_markdown: bool) -> list[Fragment]:
    left = _MARGIN + (len(line) - len(line.lstrip())) * _SIZE / 2
    line = line.strip()
    style = Style(_SIZE)
    if heading := _HEADING.match(line):
        line, style = heading[2].rstrip(" #"), Style(_HEADING_SIZES[len(heading[1]) - 1], bold=True)
    elif ornamented := _ORNAMENTS.fullmatch(line):
        line = ornamented[2]
    elif underline and len(line) < _LONGEST_HEADING and not re.search(r"[\d@.,]|^[-*•]", line):
        style = Style(_HEADING_SIZES[1], bold=True)
    if line.startswith("|") and line.endswith("|"):
        line = line.replace("|", "  ")
    links = tuple(match[3] for match in _LINK.finditer(line) if not match[1])
    runs = spans(_without_markup(line)) if is_markdown else [Span(line)]
    text = "".join(run.text for run in runs).translate(_UNDISGUISE)
    if not text.strip():
        return []
    styles = tuple(s for r in runs for s in [style._replace(bold=style.bold or r.bold, italic=r.italic)] * len(r.text))
    box = Box(0, left, y, left + width_in_ems(text) * _SIZE, y + _SIZE)
    cells = typed_cells(Fragment(text, styles, (box,)))
    return [replace(c, links=links, whole=c is not cells[-1]) for c in cells] if links or cells[1:] else cells


def _without_markup(line: str) -> str:
    for literal in (_ESCAPED, _CODE):
        line = literal.sub(lambda match: match[1].translate(_DISGUISE), line)
    line = _LINK.sub(lambda match: "" if match[1] else match[2], line)
    line = re.sub(r"<((?:https?://|[\w.+-]+@)[^<>\s]+)>", r"\1", line)
    line = _UNDERSCORES.sub(lambda match: "*" * len(match[1]) + match[2] + "*" * len(match[1]), line)
    return (
        _MARKUP.sub("", _TAG_PAIR.sub(r"\2", _TAG_PAIR.sub(r"\2", line))).replace("&nbsp;", " ").replace("&amp;", "&")
    )
