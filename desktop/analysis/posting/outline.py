"""Which part of a posting each sentence belongs to, and so whether it asks for anything."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, cast

from desktop.analysis.posting.lines import Line, sentences
from desktop.analysis.posting.phrasing import cue, cue_table
from desktop.domain.text import has_han

Part = Literal["required", "preferred", "duties", "tags", "opening", "ignored"]

_LABELLED = re.compile(r"([^:：]{2,45})[:：]\s*(.*)")
_SENTENCE_LIKE = re.compile(
    r"(?i)^(?:strong|good|excellent|great|solid|proven|no|some|\d)\b|\b(?:in|with|of|is|are) (?!you|it|us|the r|this|emp)"
)
_PLAIN_HEADING = re.compile(
    r"(?i)(?:(?:key|main|core|job|your|our|the|basic|minimum|required|preferred|desired|desirable|essential|technical"
    r"|additional|other|role|position|and|&|/|,|skills?|experience|education|knowledge|abilities|qualifications?"
    r"|requirements?|responsibilities|duties|tasks|functions|criteria|competencies|benefits|perks|compensation|salary"
    r"|pay|profile|description|summary|overview|technologies|tech|stack|bonus|points|company|licenses|certifications?"
    r"|application|process|procedure|further|information|terms|of|employment|work|assignments|objectives)\s*)+"
    r"|(?:what|who|why|how|about|we offer|you have|you are|you bring|you will|nice.to|must.have|good.to|ideal cand).*"
)
_MOST_HEADING_WORDS = 9
_MOST_HEADING_HAN = 12


class Statement(NamedTuple):
    text: str
    part: Part  # never "opening" or "ignored"


class Outline(NamedTuple):
    statements: list[Statement]
    labelled: dict[str, str]  # facts given as "Location: Leeds"
    top: list[str]  # the lines above the first heading


def outline_of(lines: list[Line]) -> Outline:
    outline = Outline([], {}, [])
    part: Part = "opening"
    at_top, awaited = True, ""
    for line, following in zip(lines, [*lines[1:], Line("")], strict=False):
        name, value = _split_label(line.text)
        label = _label(name)
        heading = None if label else _heading(line, following, part)
        if label:
            awaited = "" if value else label
            if value:
                outline.labelled.setdefault(label, value)
        elif awaited and not heading:
            outline.labelled.setdefault(awaited, line.text)
            awaited = ""
        elif heading and not (heading == "opening" and not outline.top and at_top and not _named_part(line.text)):
            part, at_top, awaited = heading, False, ""
            if len(line.text.split()) > _MOST_HEADING_WORDS:
                outline.statements.extend(_statements(line, "opening"))
        else:
            own_part = _named_part(name) if value and _is_short(name) else None
            if own_part and (has_han(name) or _PLAIN_HEADING.fullmatch(name)) and not line.bulleted:
                part, at_top = own_part, False
            if at_top:
                outline.top.append(line.text)
            if own_part in ("required", "duties") and part in ("preferred", "ignored"):
                own_part = part
            outline.statements.extend(_statements(line._replace(text=value) if own_part else line, own_part or part))
            if part == "tags" and not has_han(line.text) and len(following.text.split()) > _MOST_HEADING_WORDS:
                part = "opening"
    return outline


def _split_label(text: str) -> tuple[str, str]:
    found = _LABELLED.fullmatch(text)
    return (found[1].strip(), found[2]) if found else (text.strip("【】[]"), "")


def _label(name: str) -> str:
    return next((label for label, pattern in cue_table("labels").items() if pattern.fullmatch(name)), "")


def _named_part(text: str) -> Part | None:
    name = text.strip("【】[]:：?!.… ")
    return next((cast(Part, part) for part, pattern in cue_table("headings").items() if pattern.search(name)), None)


def _is_short(text: str) -> bool:
    return len(text) <= _MOST_HEADING_HAN if has_han(text) else len(text.split()) <= _MOST_HEADING_WORDS


def _heading(line: Line, following: Line, current: Part) -> Part | None:
    text = line.text
    if _split_label(text)[1]:
        return None
    named = _named_part(text)
    announces = text[-1] in ":：】"
    if not _is_short(text):
        last = sentences(text)[-1]
        return _named_part(last) if announces and following.bulleted and not line.bulleted else None
    if has_han(text):
        sentence_like = cue("asks").match(text) or re.search("[，。；、]|者优先|负责", text)
        return named if named and not sentence_like else ("opening" if announces and current == "ignored" else None)
    if _PLAIN_HEADING.fullmatch(text.rstrip(":?!.… ")) and (announces or not line.bulleted):
        return named or ("opening" if current == "ignored" and not text.endswith(".") else None)
    if line.bulleted or text.endswith("."):
        return None
    marked = announces or following.bulleted or (text.isupper() and len(text) > 5)
    if named and (marked or (current != "ignored" and _reads_as_heading(text, named))):
        return named
    return "opening" if marked and current in ("ignored", "tags") and not announces and following.bulleted else None


def _reads_as_heading(text: str, named: Part) -> bool:
    """Where bullets were lost in pasting, "SQL skills" and "Excel preferred" are items and not headings."""
    found = cue_table("headings")[named].search(text.rstrip("?!"))
    if found is None or cue("role").search(text):
        return False
    whole = len(found[0]) >= 0.6 * len(text)
    return whole or (bool(re.search(r"(?i)\b(?:you|your|we|our|us)\b", text)) and not _SENTENCE_LIKE.search(text))


def _statements(line: Line, part: Part) -> Iterator[Statement]:
    for sentence in sentences(line.text):
        if own_part := _part_of(sentence, part, line):
            yield Statement(sentence, own_part)


def _part_of(sentence: str, part: Part, line: Line) -> Part | None:
    if (cue("permit").search(sentence) and not cue("about_us").search(sentence)) or _refuses_sponsorship(sentence):
        return "required"
    if part == "ignored":
        return "required" if cue("asks_firmly").search(sentence) and not cue("boilerplate").search(sentence) else None
    asks = cue("asks").search(sentence) or cue("preferred_before").search(sentence)
    if cue("boilerplate").search(sentence) and not (asks and has_han(sentence)) and not _is_payroll_duty(line, part):
        return None
    if cue("about_us").search(sentence) and not cue("duty").search(sentence):
        return None
    if part in ("required", "preferred", "tags"):
        return part
    if asks and (part == "opening" or not line.bulleted or has_han(sentence) or cue("asks_firmly").search(sentence)):
        return "required"
    if part == "duties" or line.bulleted or cue("duty").search(sentence):
        return "duties"
    return "tags" if _is_short(line.text) else None


def _refuses_sponsorship(sentence: str) -> bool:
    return "sponsor" in sentence and bool(cue("permit").search(sentence))


def _is_payroll_duty(line: Line, part: Part) -> bool:
    """Someone's job is to run the background checks and the benefits."""
    return part == "duties" and line.bulleted
