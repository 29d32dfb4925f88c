"""Which part of a posting each sentence belongs to, and so whether it asks for anything."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple, cast

from desktop.analysis.posting.lines import Line, sentences
from desktop.analysis.posting.phrasing import cue, cue_table, verb_form
from desktop.domain.text import has_han

Part = Literal["required", "preferred", "duties", "tags", "opening", "ignored"]

_LABELLED = re.compile(r"([^:：]{2,45})[:：]\s*(.*)")
_SENTENCE_LIKE = re.compile(
    r"(?i)^(?:strong|good|excellent|great|solid|proven|no|some|\d)\b"
    r"|\b(?:in|with|of|is|are) (?!you|it|us|the r|this|emp)"
)
_PLAIN_HEADING = re.compile(
    r"(?i)(?:(?:key|main|core|job|your|our|the|basic|minimum|required|preferred|desired|desirable|essential|technical"
    r"|additional|other|role|position|and|&|/|,|skills?|experience|education|knowledge|abilities|qualifications?"
    r"|requirements?|responsibilities|duties|tasks|functions|criteria|competencies|benefits|perks|compensation|salary"
    r"|pay|profile|description|summary|overview|technologies|tech|stack|bonus|points|company|licenses|certifications?"
    r"|application|process|procedure|further|information|terms|of|employment|work|assignments|objectives"
    r"|person|specification)\s*)+"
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
    reader = _Reader()
    for line, following in pairwise([*lines, Line("")]):
        reader.read(line, following)
    return reader.outline


class _Reader:
    def __init__(self) -> None:
        self.outline = Outline([], {}, [])
        self._part: Part = "opening"
        self._at_top = True
        self._awaited = ""  # a label whose value is on the next line

    def read(self, line: Line, following: Line) -> None:
        name, value = _split_label(line.text)
        if label := _label(name):
            self._read_label(label, name, value)
        elif heading := _heading(line, following, self._part):
            self._part, self._at_top, self._awaited = heading, False, ""
            if not _is_short(line.text):
                self.outline.statements.extend(_statements(line, "opening"))
        elif self._awaited:
            self._read_label(self._awaited, "", line.text)
        else:
            self._read_text(line, name, value)
            if self._part == "tags" and not _is_short(following.text):
                self._part = "opening"

    def _read_label(self, label: str, name: str, value: str) -> None:
        self._awaited = "" if value else label
        if value:
            self.outline.labelled.setdefault(label, value.split("。")[0])
        if self._part in ("required", "preferred") and _named_part(name) == "ignored":
            self._part = "ignored"

    def _read_text(self, line: Line, name: str, value: str) -> None:
        """A line may bring its own heading: "Nice to have: Rust"."""
        own = _named_part(name) if value and _is_short(name) and not cue("any_of").search(name) else None
        is_heading = bool(has_han(name) or _PLAIN_HEADING.fullmatch(name))
        if own and is_heading and not line.bulleted:
            self._part, self._at_top = own, False
        elif own != "preferred" and (self._part in ("preferred", "ignored") or not is_heading):
            own = None
        if self._part == "ignored" and not line.bulleted and cue("turns_to_the_job").search(line.text):
            self._part = "opening"
        if self._at_top:
            self.outline.top.append(line.text)
        self.outline.statements.extend(_statements(line._replace(text=value) if own else line, own or self._part))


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
    about_the_job = part == "duties" or line.bulleted
    for sentence in sentences(line.text):
        own_part = _part_of(sentence, part, line, about_the_job)
        if own_part:
            yield Statement(sentence, own_part)
        # A paragraph that has turned to the job stays with it.
        about_the_job = about_the_job or own_part in ("duties", "required")


def _part_of(sentence: str, part: Part, line: Line, about_the_job: bool) -> Part | None:
    if cue("permit").search(sentence):
        return None if cue("permit_offered").search(sentence) else "required"
    if part == "ignored":
        return "required" if cue("asks_firmly").search(sentence) and not cue("boilerplate").search(sentence) else None
    asks = bool(cue("asks").search(sentence) or cue("preferred_before").search(sentence))
    if _is_beside_the_point(sentence, part, line, asks):
        return None
    if part in ("required", "preferred", "tags"):
        return part
    if asks and (part == "opening" or not line.bulleted or has_han(sentence) or cue("asks_firmly").search(sentence)):
        return "required"
    if about_the_job or _tells_a_duty(sentence):
        return "duties"
    return "tags" if _is_short(line.text) else None


def _is_beside_the_point(sentence: str, part: Part, line: Line, asks: bool) -> bool:
    if cue("boilerplate").search(sentence):
        # It is someone's job to run the background checks, and a Chinese sentence is sorted clause by clause.
        is_the_job = (part == "duties" and line.bulleted) or (asks and bool(cue("asks_firmly").search(sentence)))
        return not is_the_job and not (has_han(sentence) and (asks or part == "required"))
    names_people = re.search(r"(?i)\b(?:people|someone|candidates?|you)\b", sentence)
    return bool(cue("about_us").search(sentence)) and not cue("duty").search(sentence) and not (asks and names_people)


def _tells_a_duty(sentence: str) -> bool:
    subject = re.match(r"(?:The|An?|Our) (?:[\w-]+ ){1,4}", sentence)
    opens_with_a_verb = verb_form(sentence.split()[0].lower()) in ("base", "ing")
    return bool(cue("duty").search(sentence) or opens_with_a_verb or (subject and cue("role").search(subject[0])))
