"""The faults of a bullet, such as a weak opener or no result."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from desktop.analysis.writing.banned import banned_in
from desktop.analysis.writing.lists import WRITING
from desktop.analysis.writing.openers import weak_opener
from desktop.analysis.writing.spelling import fix_common_misspellings
from desktop.runtime.i18n import tr
from desktop.text.emphasis import plain
from desktop.text.language import language_of
from desktop.text.tokens import cuts_a_word

Code = Literal["weak_opener", "first_person", "passive", "wordy", "cliche", "spelling", "too_long", "no_result"]

_MOST_WORDS = 35
_MOST_CHINESE_CHARACTERS = 80


class Weakness(NamedTuple):
    code: Code
    message: str


def weaknesses(text: str) -> list[Weakness]:
    """Rewording can mend all of these but `no_result`, which only the user can supply."""
    text = plain(text).strip()
    if not text:
        return []
    found = list(_chinese(text) if language_of(text) == "zh" else _english(text))
    if cliches := banned_in(text, sorted(WRITING.words("cliches"))):
        found.append(Weakness("cliche", tr("“{words}” is a cliché. Show it with a fact instead.", words=cliches[0])))
    if fix_common_misspellings(text) != text:
        found.append(Weakness("spelling", tr("A word is misspelled.")))
    amount = rf"(?i)(?<![a-z])\d|\b{WRITING.any_of('amounts')}\b|{WRITING.any_of('chinese_amounts')}"
    if not (re.search(amount, text) or tells_an_outcome(text)):
        found.append(Weakness("no_result", tr("It gives no number or result. How many, or what changed?")))
    return found


def tells_an_outcome(text: str) -> bool:
    """Whether something changed or was won. "Sorted mail for 4 floors" has a number, but no outcome."""
    verbs = rf"\b{WRITING.any_of('results')}\b|{WRITING.any_of('chinese_results')}"
    return re.search(rf"(?i)%|\d (?:\w+ ){{0,2}}(?:to|of) \d|{verbs}", text) is not None


def _english(text: str) -> Iterator[Weakness]:
    if opener := weak_opener(text):
        yield _weak_opener(opener[0].strip())
    if re.search(r"(?:^|[,.;] |\b(?:and|that|which|where) )I\b|\b(?:[Mm]y|me|[Oo]ur|[Ww]e)\b", text):
        yield _first_person()
    if re.search(r"\bby me\b|^(?!Was\b)(?:(?!that |which |who )[\w-]+ ){1,4}(?:was|were) \w+ed\b", text):
        yield Weakness("passive", tr("The passive voice hides who did the work."))
    wordy = re.search(rf"\b{WRITING.any_of('wordy')}\b", text, re.IGNORECASE) or _first_match("english_wordy", text)
    if wordy:
        yield _wordy(wordy[0])
    if len(text.split()) > _MOST_WORDS:
        yield _too_long()


def _chinese(text: str) -> Iterator[Weakness]:
    if opener := _first_match("chinese_openers", text):
        yield _weak_opener(opener[0])
    if re.match("本人|我(?![国省市校院司行])", text):
        yield _first_person()
    if wordy := _first_match("chinese_wordy", text):
        yield _wordy(wordy[0])
    if len(text) > _MOST_CHINESE_CHARACTERS:
        yield _too_long()


def _first_match(table: str, text: str) -> re.Match[str] | None:
    matches = (match for pattern, _ in WRITING.replacements(table) for match in pattern.finditer(text))
    return next((match for match in matches if not cuts_a_word(text, *match.span())), None)


def _weak_opener(words: str) -> Weakness:
    return Weakness("weak_opener", tr("“{words}” is a weak opener. Start with what you did.", words=words))


def _wordy(words: str) -> Weakness:
    return Weakness("wordy", tr("“{words}” can be said in fewer words.", words=words.strip()))


def _first_person() -> Weakness:
    return Weakness("first_person", tr("A bullet needs no “I”, “my” or “our”."))


def _too_long() -> Weakness:
    return Weakness("too_long", tr("It is too long to skim. Shorten it or split it in two."))
