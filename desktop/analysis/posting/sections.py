"""Which lines of a posting are headings, and what kind of section each opens."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import Literal, cast

from desktop.analysis.posting.grammar import verb_form
from desktop.analysis.posting.lines import Line, sentences
from desktop.analysis.posting.phrasing import PHRASING, cue, word_list
from desktop.text.language import has_han

Part = Literal["required", "preferred", "duties", "tags", "opening", "ignored"]

_LABELLED = re.compile(r"([^:：]{2,45})[:：]\s*(.*)")
_SENTENCE_LIKE = re.compile(
    r"(?i)^(?:strong|good|excellent|great|solid|proven|no|some|\d)\b"
    r"|^you(?:'ve|'re|'ll| have| are| bring| will)(?: \S+){2}"
    r"|\b(?:in|with|of|is|are) (?!you|it|us|the r|this|emp)"
)
PLAIN_HEADING = re.compile(
    r"(?i)(?:(?:key|main|core|job|your|our|the|basic|minimum|required|preferred|desired|desirable|essential|technical"
    r"|additional|other|role|position|include|and|&|/|,|skills?|experience|education|knowledge|abilities|qualifications?"
    r"|requirements?|responsibilities|duties|tasks|functions|criteria|competencies|benefits|perks|compensation|salary"
    r"|pay|profile|description|summary|overview|technologies|tech|stack|bonus|points|company|licenses|certifications?"
    r"|application|process|procedure|further|information|terms|of|employment|work|assignments|objectives"
    r"|capabilities|attributes|person|specification|candidate|organi[sz]ation|team)\s*)+"
    r"|(?-i:(?:[A-Z][\w/-]* ){1,3}(?:Qualifications|Responsibilities))"
    r"|(?:what|who|why|how|about|we offer|nice.to|good.to|ideal cand).*"
    r"|(?:you have|you are|you bring|you will|must.haves?)(?: (?:also|need|be|do|have|bring|skills|qual\w+|req\w+))*"
)
# Below the requirements, a heading in these words opens the wishes: "We'll be extra happy if".
_ADDS_A_WISH = re.compile(r"(?i)\b(?:if|extra|even|but)\b|如果|还[有会能]|更")
_POINTS_BELOW = re.compile(r"(?:以下|下列|如下)[^，；。]*[:：]$")
_PERSONAL = re.compile(r"(?i)\b(?:you|your|we|our|us)\b")
_ENDS_IN_IF = re.compile(r"(?i)\bif(?: you(?: have| are)?)?$")
_ANNOUNCING = (":", "：", "】", "...", "…")
_MOST_HEADING_WORDS = 9
_MOST_HEADING_HAN = 12


def split_label(text: str) -> tuple[str, str]:
    found = _LABELLED.fullmatch(text)
    return (found[1].strip(), found[2]) if found else (text.strip("【】[]"), "")


def named_part(text: str) -> Part | None:
    name = text.strip("【】[]:：?!.… ")
    return next(
        (cast(Part, part) for part, pattern in PHRASING.patterns("headings").items() if pattern.search(name)), None
    )


def is_short(text: str) -> bool:
    return len(text) <= _MOST_HEADING_HAN if has_han(text) else len(text.split()) <= _MOST_HEADING_WORDS


def section_opened_by(line: Line, below: Sequence[Line], current: Part) -> Part | None:
    """None if the line is no heading."""
    if split_label(line.text)[1]:
        return None
    if _opens_the_wishes(line, current):
        return "preferred"
    if not is_short(line.text):
        return None if line.bulleted else _introduced_section(line.text, below, current)
    return (_chinese_section if has_han(line.text) else _english_section)(line, below, current)


def _opens_the_wishes(line: Line, current: Part) -> bool:
    last = sentences(line.text)[-1]
    if current != "ignored" and _is_only_a_wish(line):
        return True
    if line.bulleted or not (last.endswith(_ANNOUNCING) or _ENDS_IN_IF.search(last)):
        return False
    is_wish = cue("preferred_before").search(last) or (current == "required" and _ADDS_A_WISH.search(last))
    return bool(is_wish) and named_part(last) != "ignored" and not cue("required_before").search(last)


def _is_only_a_wish(line: Line) -> bool:
    """ "Would be a plus" and "Experience with the following is preferred" name nothing, so the lines below do."""
    wishes = (PHRASING.patterns("headings")["preferred"], cue("preferred_before"), cue("preferred_next"))
    said = {at for wish in wishes for found in wish.finditer(line.text) for at in range(*found.span())}
    if has_han(line.text):
        return bool(said and _POINTS_BELOW.search(line.text))
    rest = {word[0].lower() for word in re.finditer(r"[\w']+", line.text) if word.start() not in said}
    is_heading = bool(said) and not line.text.endswith(".") and line.text.lower() != "bonus"
    return is_heading and rest <= word_list("breaks") | word_list("modifiers") | word_list("heading_words")


def _introduced_section(text: str, below: Sequence[Line], current: Part) -> Part | None:
    """A whole sentence may do a heading's work."""
    if text.endswith(_ANNOUNCING) and (below[0].bulleted or is_short(below[0].text)):
        last = sentences(text)[-1]
        return named_part(last) or (_unnamed_section(last, below, current) if below[0].bulleted else None)
    capitals = re.match(r"(?:[A-Z&/]{2,} ){2,}", text)  # "ESSENTIAL DUTIES include the following."
    return named_part(capitals[0]) if capitals else None


def _chinese_section(line: Line, below: Sequence[Line], current: Part) -> Part | None:
    text = line.text
    sentence_like = cue("asks").match(text) or re.search("[，。；、]|者优先|负责", text)
    if not sentence_like and (named := named_part(text)):
        return named
    if text[-1] in ":：】":
        return _unnamed_section(text, below, current) or ("opening" if current == "ignored" else None)
    stands_out = below[0].bulleted and not (line.bulleted or sentence_like or cue("role").search(text))
    return _unnamed_section(text, below, current) if stands_out else None


def _english_section(line: Line, below: Sequence[Line], current: Part) -> Part | None:
    text, named = line.text, named_part(line.text)
    announces = text.endswith(_ANNOUNCING)
    if PLAIN_HEADING.fullmatch(text.rstrip(":?!.… ")) and (announces or not line.bulleted):
        unnamed = None if named or text.endswith(".") else _unnamed_section(text, below, current)
        return named or unnamed or ("opening" if current == "ignored" and not text.endswith(".") else None)
    if line.bulleted or (text.endswith(".") and not announces):
        return None
    stands_out = announces or below[0].bulleted or bool(_ENDS_IN_IF.search(text))
    is_in_capitals = text.isupper() and len(text) > 5
    # Among requirements, "Salesforce experience" is one more.
    is_one_more = named == "required" and current in ("required", "preferred") and not _PERSONAL.search(text)
    may_open = not is_one_more and (current != "ignored" or _part_by_content(below[:2]) in ("required", "duties"))
    if named == current == "required" and stands_out and re.search(r"(?i)\bwe'd (?:like|love)\b", text):
        return "preferred"  # "What we need", then "What we'd like"
    if named and (stands_out or is_in_capitals or text.endswith("?") or (may_open and _reads_as_heading(text, named))):
        return named
    # In the opening lines, capitals mark a title or an employer.
    stands_out = stands_out or (is_in_capitals and current != "opening")
    return _unnamed_section(text, below, current) if stands_out and not cue("role").search(text) else None


def _unnamed_section(heading: str, below: Sequence[Line], current: Part) -> Part | None:
    part = _part_by_content(below)
    if current in ("required", "preferred") and part in ("required", None) and _ADDS_A_WISH.search(heading):
        return "preferred"
    if part:
        return current if (part, current) == ("required", "preferred") else part
    return "opening" if current in ("ignored", "tags") and heading[-1] not in ":：" and below[0].bulleted else None


def _part_by_content(below: Sequence[Line]) -> Part | None:
    """Employers invent their own headings, but perks, wishes and duties each read alike everywhere."""
    items = [line.text for line in takewhile(lambda line: line.bulleted == below[0].bulleted, below) if line.text]
    votes = Counter(map(_part_of_item, items))
    part = max(("ignored", "required", "duties"), key=votes.__getitem__)
    return cast(Part, part) if items and votes[part] * 2 >= len(items) else None


def _part_of_item(text: str) -> str:
    if cue("asks").search(text):
        return "required"
    if verb_form(text.split()[0].lower()) in ("base", "s", "ing") and not cue("enjoying").match(text):
        return "duties"
    return "ignored" if cue("perk").search(text) or cue("boilerplate").search(text) else ""


def _reads_as_heading(text: str, named: Part) -> bool:
    """Where bullets were lost in pasting, "SQL skills" and "Excel preferred" are items and not headings."""
    found = PHRASING.patterns("headings")[named].search(text.rstrip("?!"))
    if found is None or cue("role").search(text):
        return False
    whole = len(found[0]) >= 0.6 * len(text)
    is_personal = _PERSONAL.search(text) and not _SENTENCE_LIKE.search(text)
    return bool(whole or is_personal)
