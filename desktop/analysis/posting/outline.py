"""Which part of a posting each sentence belongs to, and so whether it asks for anything."""

import re
from collections.abc import Iterator, Sequence
from itertools import filterfalse
from typing import NamedTuple

from desktop.analysis.posting.grammar import verb_form
from desktop.analysis.posting.kinds import preferred_stretches
from desktop.analysis.posting.lines import Line, sentences
from desktop.analysis.posting.page import is_site_line
from desktop.analysis.posting.phrasing import PHRASING, cue
from desktop.analysis.posting.sections import PLAIN_HEADING, Part, is_short, named_part, section_opened_by, split_label
from desktop.text.language import has_han

_LOOKAHEAD = 6


class Statement(NamedTuple):
    text: str
    part: Part  # never "opening" or "ignored"
    is_prose: bool = False  # running text that may be about anything


class Outline(NamedTuple):
    statements: list[Statement]
    labelled: dict[str, str]  # facts given as "Location: Leeds"
    top: list[str]  # the lines above the first heading


def outline_of(lines: list[Line]) -> Outline:
    reader = _Reader()
    for position, line in enumerate(lines, 1):
        reader.read(line, list(filterfalse(is_site_line, lines[position : position + _LOOKAHEAD])) or [Line("")])
    return reader.outline


class _Reader:
    def __init__(self) -> None:
        self.outline = Outline([], {}, [])
        self._part: Part = "opening"
        self._at_top = True
        self._in_a_list = False
        self._awaited = ""  # a label whose value is on the next line

    def read(self, line: Line, below: Sequence[Line]) -> None:
        if is_site_line(line):
            # Below the employer's last list, a button begins the rest of the page.
            self._part = "ignored" if self._part in ("required", "preferred") else self._part
            self._awaited = ""
            return
        name, value = split_label(line.text)
        if self._leaves_a_list(line, below[0]):
            self._part = "opening"
        self._in_a_list = line.bulleted
        if label := label_of(name):
            self._read_label(label, name, value)
        elif heading := section_opened_by(line, below, self._part):
            self._part, self._at_top, self._awaited = heading, False, ""
            if not is_short(line.text):
                self.outline.statements.extend(_statements(line, "opening"))
        elif self._awaited:
            self._read_label(self._awaited, "", line.text)
        else:
            self._read_text(line, name, value)
            # Tags end where prose begins, and so does "Perks: ..." with its items on the same line.
            is_brief = self._part == "tags" or (value and self._part == named_part(name) == "ignored")
            if is_brief and not is_short(below[0].text) and not (self._part == "ignored" and below[0].bulleted):
                self._part = "opening"

    def _leaves_a_list(self, line: Line, following: Line) -> bool:
        """Prose below the last requirement is the employer's closing words, though no heading says so."""
        is_prose = not (line.bulleted or following.bulleted or is_short(line.text) or cue("asks").search(line.text))
        return is_prose and self._in_a_list and self._part in ("required", "preferred") and line.text[-1] in ".!。！"

    def _read_label(self, label: str, name: str, value: str) -> None:
        self._awaited = "" if value else label
        if value:
            self.outline.labelled.setdefault(label, value.split("。")[0])
        if self._part in ("required", "preferred") and named_part(name) == "ignored":
            self._part = "ignored"

    def _read_text(self, line: Line, name: str, value: str) -> None:
        """A line may bring its own heading: "Nice to have: Rust"."""
        own = named_part(name) if value and is_short(name) and not cue("any_of").search(name) else None
        is_heading = bool(has_han(name) or PLAIN_HEADING.fullmatch(name) or (name.isupper() and " " in name))
        if own and is_heading and not line.bulleted:
            self._part, self._at_top = own, False
        elif own != "preferred" and (self._part in ("preferred", "ignored") or not is_heading):
            own = None
        if self._part == "ignored" and not line.bulleted and cue("turns_to_the_job").search(line.text):
            self._part = "opening"
        if self._at_top:
            self.outline.top.append(line.text)
        self.outline.statements.extend(_statements(line._replace(text=value) if own else line, own or self._part))


def label_of(name: str) -> str:
    return next((label for label, pattern in PHRASING.patterns("labels").items() if pattern.fullmatch(name)), "")


def _statements(line: Line, part: Part) -> Iterator[Statement]:
    about_the_job = part == "duties" or line.bulleted
    for sentence in sentences(line.text):
        own_part = _part_of(sentence, part, line, about_the_job)
        if own_part:
            tells = part in ("opening", "ignored") or (own_part == "duties" and not _tells_a_duty(sentence))
            yield Statement(sentence, own_part, tells and not line.bulleted and not is_short(line.text))
        # A paragraph that has turned to the job stays with it.
        about_the_job = about_the_job or own_part in ("duties", "required")


def _part_of(sentence: str, part: Part, line: Line, about_the_job: bool) -> Part | None:
    if cue("permit").search(sentence):
        return None if cue("permit_offered").search(sentence) else "required"
    if part == "ignored":
        return "required" if cue("asks_firmly").search(sentence) and not cue("boilerplate").search(sentence) else None
    asks = bool(cue("asks").search(sentence) or preferred_stretches(sentence))
    if _is_beside_the_point(sentence, part, line, asks):
        return None
    if part in ("required", "preferred", "tags"):
        return part
    if asks and (part == "opening" or not line.bulleted or has_han(sentence) or cue("asks_firmly").search(sentence)):
        return "required"
    if about_the_job or _tells_a_duty(sentence):
        return "duties"
    return "tags" if is_short(line.text) and not (line.text.endswith(".") and line.text.count(" ") > 4) else None


def _is_beside_the_point(sentence: str, part: Part, line: Line, asks: bool) -> bool:
    if has_han(sentence) and cue("about_us").match(sentence) and not cue("turns_to_the_job").search(sentence):
        return True
    if cue("boilerplate").search(sentence):
        # It is someone's job to run the background checks, and a Chinese sentence is sorted clause by clause.
        is_the_job = (part == "duties" and line.bulleted) or (asks and bool(cue("asks_firmly").search(sentence)))
        return not is_the_job and not (has_han(sentence) and (asks or part == "required"))
    if cue("perk").search(sentence) and not (asks or has_han(sentence) or _tells_a_duty(sentence, firmly=True)):
        return True
    names_people = re.search(r"(?i)\b(?:people|someone|candidates?|you)\b", sentence)
    return bool(cue("about_us").search(sentence)) and not cue("duty").search(sentence) and not (asks and names_people)


def _tells_a_duty(sentence: str, *, firmly: bool = False) -> bool:
    sentence = re.sub(r"^(?:Under|Reporting to|Working (?:with|under)) [^,]+, (?=\w)", "", sentence)
    if verb_form(sentence.split()[0].lower()) in ("base", "s", "ing"):
        return not cue("enjoying").match(sentence)
    if not firmly and re.match(r"[A-Z][a-z]+s [^.]*, (?:and )?[a-z]+s [a-z]", sentence):  # "Fills orders, packs them"
        return True
    subject = re.match(r"(?:The|An?|Our|This) (?:[\w-]+ ){1,4}|\w+s (?=[a-z])", sentence)
    return not firmly and bool(cue("duty").search(sentence) or (subject and cue("role").search(subject[0])))
