"""Which lines of a posting are headings, and what kind of section each opens."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import Literal, cast

from desktop.analysis.posting.lines import Line, sentences
from desktop.analysis.posting.phrasing import cue, cue_table, verb_form
from desktop.domain.text import has_han

Part = Literal["required", "preferred", "duties", "tags", "opening", "ignored"]

_LABELLED = re.compile(r"([^:：]{2,45})[:：]\s*(.*)")
_SENTENCE_LIKE = re.compile(
    r"(?i)^(?:strong|good|excellent|great|solid|proven|no|some|\d)\b"
    r"|^you(?:'ve|'re|'ll| have| are| bring| will)(?: \S+){2}"
    r"|\b(?:in|with|of|is|are) (?!you|it|us|the r|this|emp)"
)
PLAIN_HEADING = re.compile(
    r"(?i)(?:(?:key|main|core|job|your|our|the|basic|minimum|required|preferred|desired|desirable|essential|technical"
    r"|additional|other|role|position|and|&|/|,|skills?|experience|education|knowledge|abilities|qualifications?"
    r"|requirements?|responsibilities|duties|tasks|functions|criteria|competencies|benefits|perks|compensation|salary"
    r"|pay|profile|description|summary|overview|technologies|tech|stack|bonus|points|company|licenses|certifications?"
    r"|application|process|procedure|further|information|terms|of|employment|work|assignments|objectives"
    r"|person|specification)\s*)+"
    r"|(?:what|who|why|how|about|we offer|nice.to|good.to|ideal cand).*"
    r"|(?:you have|you are|you bring|you will|must.haves?)(?: (?:also|need|be|do|have|bring|skills|qual\w+|req\w+))*"
)
_MOST_HEADING_WORDS = 9
_MOST_HEADING_HAN = 12


def split_label(text: str) -> tuple[str, str]:
    found = _LABELLED.fullmatch(text)
    return (found[1].strip(), found[2]) if found else (text.strip("【】[]"), "")


def named_part(text: str) -> Part | None:
    name = text.strip("【】[]:：?!.… ")
    return next((cast(Part, part) for part, pattern in cue_table("headings").items() if pattern.search(name)), None)


def is_short(text: str) -> bool:
    return len(text) <= _MOST_HEADING_HAN if has_han(text) else len(text.split()) <= _MOST_HEADING_WORDS


def section_opened_by(line: Line, below: Sequence[Line], current: Part) -> Part | None:
    text, following = line.text, below[0]
    if split_label(text)[1]:
        return None
    named = named_part(text)
    announces = text[-1] in ":：】"
    if not is_short(text):
        introduces = (announces or text.endswith(("...", "…"))) and not line.bulleted
        if introduces and (following.bulleted or is_short(following.text)):
            return named_part(sentences(text)[-1]) or (_part_by_content(below) if following.bulleted else None)
        opening = re.match(r"(?:[A-Z&/]{2,} ){2,}", text)  # "ESSENTIAL DUTIES include the following."
        return named_part(opening[0]) if opening and not line.bulleted else None
    if has_han(text):
        sentence_like = cue("asks").match(text) or re.search("[，。；、]|者优先|负责", text)
        if named and not sentence_like:
            return named
        return (_part_by_content(below) or ("opening" if current == "ignored" else None)) if announces else None
    if PLAIN_HEADING.fullmatch(text.rstrip(":?!.… ")) and (announces or not line.bulleted):
        return named or ("opening" if current == "ignored" and not text.endswith(".") else None)
    if line.bulleted or (text.endswith(".") and not text.endswith("...")):
        return None
    if re.search(r"(?i)\bif(?: you(?: have| are)?)?$", text):
        return named or _part_by_content(below)
    marked = announces or following.bulleted or (text.isupper() and len(text) > 5)
    if named and (marked or (current != "ignored" and _reads_as_heading(text, named))):
        return named
    # In the opening lines, capitals mark a title or an employer.
    stands_out = announces or following.bulleted or (marked and current != "opening") or _reads_as_a_lead_in(text)
    if stands_out and not cue("role").search(text) and (part := _part_by_content(below)):
        return current if (part, current) == ("required", "preferred") and announces else part
    return "opening" if marked and current in ("ignored", "tags") and not announces and following.bulleted else None


def _reads_as_a_lead_in(text: str) -> bool:
    return bool(re.match(r"(?i)(?:how|what|why|where|who|things|reasons)\b", text))


def _part_by_content(below: Sequence[Line]) -> Part | None:
    """Employers invent their own headings, but perks, wishes and duties each read alike everywhere."""
    items = [line.text for line in takewhile(lambda line: line.bulleted == below[0].bulleted, below) if line.text]
    votes = Counter(map(_part_of_item, items))
    part = max(("ignored", "required", "duties"), key=votes.__getitem__)
    return cast(Part, part) if items and votes[part] * 2 >= len(items) else None


def _part_of_item(text: str) -> str:
    if cue("asks").search(text):
        return "required"
    if verb_form(text.split()[0].lower()) in ("base", "ing") and not cue("enjoying").match(text):
        return "duties"
    return "ignored" if cue("perk").search(text) or cue("boilerplate").search(text) else ""


def _reads_as_heading(text: str, named: Part) -> bool:
    """Where bullets were lost in pasting, "SQL skills" and "Excel preferred" are items and not headings."""
    found = cue_table("headings")[named].search(text.rstrip("?!"))
    if found is None or cue("role").search(text):
        return False
    whole = len(found[0]) >= 0.6 * len(text)
    is_personal = re.search(r"(?i)\b(?:you|your|we|our|us)\b", text) and not _SENTENCE_LIKE.search(text)
    return bool(whole or is_personal)
