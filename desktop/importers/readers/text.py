"""Plain text and Markdown, set on an imaginary page so that they are read like any other file."""

import re
from dataclasses import replace
from string import punctuation

from desktop.importers import limits
from desktop.importers.characters import clean, typed_cells, width_in_ems
from desktop.importers.fragment import Box, Fragment, Sheets, Style
from desktop.text.emphasis import spans

_SIZE = 10.0
_LEADING = 13.0
_MARGIN = 36.0
_HEADING = re.compile(r"(#{1,6})(?: +|(?=[^\x00-\x7f]))(.*?)[ #]*$")
_RULE = re.compile(r"[-=_*~—─━═|:+ ]{3,}")
_LINK = re.compile(r"(!?)\[([^\[\]]*)\]\(([^()\s]+)[^()]*\)")
_UNDERSCORES = re.compile(r"(?<![\w/])(_{1,2})([^_\s](?:[^_]*[^_\s])?)\1(?!\w)")
_MARKUP = re.compile(r"</?(?:br|p|div|span|center|b|i|u|strong|em|small)(?: [^<>]*)?/?>|`|\\$|^> ")
_ORNAMENTS = re.compile(r"([-=*~_#])\1+ +(.+?) +\1{2,}")
# Escaped marks pass as private-use characters while the markup is read. Cleaning has left no others.
_ESCAPED = re.compile(rf"\\([{re.escape(punctuation)}])")
_DISGUISE = {ord(mark): 0xE000 + ord(mark) for mark in punctuation}
_UNDISGUISE = {disguised: mark for mark, disguised in _DISGUISE.items()}


def read_text(text: str) -> Sheets:
    limits.check_characters(len(text))
    sheets = Sheets(in_order=True)
    lines = [clean(line).rstrip() for line in text.splitlines()]
    y = _MARGIN
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if not _RULE.fullmatch(line):
            underline = following.strip()[:1] if re.fullmatch(r"={3,}|-{3,}", following.strip()) else ""
            sheets.fragments += _fragments(line, y, underline)
            y += _LEADING
    width = max((fragment.box.right for fragment in sheets.fragments), default=0)
    sheets.sizes.append((max(width + _MARGIN, 595), max(y + _MARGIN, 842)))
    return sheets


def _fragments(line: str, y: float, underline: str) -> list[Fragment]:
    left = _MARGIN + (len(line) - len(line.lstrip())) * _SIZE / 2
    line = line.strip()
    style = Style(_SIZE)
    if heading := _HEADING.match(line):
        line, style = heading[2], Style(_SIZE + 3.5 - 0.5 * len(heading[1]), bold=True)
    elif ornamented := _ORNAMENTS.fullmatch(line):
        line = ornamented[2]
    elif underline and len(line) < 40 and not re.search(r"[\d@.,]|^[-*•]", line):
        style = Style(_SIZE + 2.5, bold=True)
    if line.startswith("|") and line.endswith("|"):
        line = line.replace("|", "  ")
    links = tuple(match[3] for match in _LINK.finditer(line) if not match[1])
    runs = spans(_without_markup(_ESCAPED.sub(lambda match: match[1].translate(_DISGUISE), line)))
    text = "".join(run.text for run in runs).translate(_UNDISGUISE)
    if not text.strip():
        return []
    styles = tuple(s for r in runs for s in [style._replace(bold=style.bold or r.bold, italic=r.italic)] * len(r.text))
    box = Box(0, left, y, left + width_in_ems(text) * _SIZE, y + _SIZE)
    return [replace(cell, links=links) for cell in typed_cells(Fragment(text, styles, (box,)))]


def _without_markup(line: str) -> str:
    line = _LINK.sub(lambda match: "" if match[1] else match[2], line)
    line = re.sub(r"<((?:https?://|[\w.+-]+@)[^<>\s]+)>", r"\1", line)
    line = _UNDERSCORES.sub(lambda match: "*" * len(match[1]) + match[2] + "*" * len(match[1]), line)
    return _MARKUP.sub("", line).replace("&nbsp;", " ").replace("&amp;", "&")
