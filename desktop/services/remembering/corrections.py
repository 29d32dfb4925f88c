"""The parts of a memory that the user can edit, and the texts that go when they forget it."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rapidfuzz import fuzz

from desktop.analysis.writing.tighten import tighten
from desktop.domain.memory import Content, Decision, KeptFact, KeptNote, Memory, Preference
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr

_LIMITS = range(3, 201)
_ECHO = 85  # per cent alike


class Part(NamedTuple):
    name: str
    title: str
    value: str
    required: bool = True


def editable_parts(content: Content) -> list[Part]:
    match content:
        case Preference(kind="length"):
            return [Part("limit", tr("Most words"), str(content.limit))]
        case Preference(kind="avoid" | "replace"):
            instead = Part("instead", tr("Write instead"), content.instead, required=False)
            return [Part("subject", tr("Word"), content.subject), instead]
        case Preference(kind="drop" | "favour"):
            return [Part("subject", tr("Word"), content.subject)]
        case KeptFact(fact=about) | KeptNote(note=about):
            return [Part("term", tr("About"), about.term), Part("text", tr("What is true"), about.text, required=False)]
        case Decision(accepted=True, structural=False):
            return [Part("final", tr("Wording"), content.final)]
        case _:
            return []


def corrected(content: Content, typed: Mapping[str, str]) -> Content:
    parts = editable_parts(content)
    values = {part.name: " ".join(typed.get(part.name, part.value).split()) for part in parts}
    for part in parts:
        if part.required and not values[part.name]:
            raise UserError(tr("“{title}” cannot be empty. To remove the memory, forget it.", title=part.title))
    match content:
        case Preference(kind="length"):
            return content.replace(limit=_limit(values["limit"]))
        case Preference(kind="avoid" | "replace"):
            return content.replace(**values, kind="replace" if values["instead"] else "avoid")
        case KeptFact(fact=fact):
            confirmed, entry_id = fact.confirmed or bool(values["text"]), typed.get("entry_id", fact.entry_id) or None
            return content.replace(fact=fact.replace(**values, confirmed=confirmed, entry_id=entry_id))
        case KeptNote(note=note):
            return content.replace(note=note.replace(**values))
        case _:
            return content.replace(**values)


def texts_of(content: Content) -> set[str]:
    match content:
        case Decision():
            return {content.offered, content.final, *content.alternatives} - {"", content.before}
        case KeptFact(fact=about) | KeptNote(note=about):
            # A card made from a fact holds it in the form of a bullet.
            return {about.text, tighten(about.text).text.rstrip(".。")} - {""}
        case _:
            return set()


def echoes(fact: KeptFact, memories: Iterable[Memory]) -> list[Memory]:
    """The decisions on cards that were made from this fact, and so repeat it."""
    said = fact.fact.text.casefold()

    def repeats(text: str) -> bool:
        return 2 * len(text) > len(said) > 0 and fuzz.partial_ratio(said, text.casefold()) >= _ECHO

    return [
        memory
        for memory in memories
        if isinstance(decision := memory.content, Decision)
        and (repeats(decision.offered) or repeats(decision.final))
        and not repeats(decision.before)
    ]


def _limit(text: str) -> int:
    if not text.isdecimal() or len(text) > 3 or int(text) not in _LIMITS:
        raise UserError(tr("Give a number of words from {least} to {most}.", least=_LIMITS[0], most=_LIMITS[-1]))
    return int(text)
