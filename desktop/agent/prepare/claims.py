"""Wording a bullet as a sentence of a letter, by rule or by the model. The truth guard checks both."""

import re
from typing import NamedTuple

from desktop.agent.prepare.dossier import Dossier, Story
from desktop.agent.prepare.voice import clause
from desktop.agent.writer import Order, Writer
from desktop.analysis.guard.check import check_rewrite
from desktop.analysis.writing.banned import banned_in
from desktop.domain.letter import Letter
from desktop.domain.tree import own_fields, places
from desktop.text.dates import MONTHS
from desktop.text.numbers import find_figures
from desktop.text.tokens import content_stems

_SENTENCE = re.compile(r"(?:I |我)(.+?)[.。]?")
_DAY = re.compile(rf"(?:{'|'.join(MONTHS)}) \d+|\d+月\d+日")
_LEAST_KEPT = 0.85  # of the content words; a letter has no need to shorten


class Wording(NamedTuple):
    clause: str  # what follows "I"
    model: str = ""


def by_rule(story: Story, dossier: Dossier) -> Wording | None:
    said = clause(story.text)
    return Wording(said) if said and _is_faithful(said, story, dossier) else None


def by_model(
    story: Story, ruled: Wording | None, dossier: Dossier, writer: Writer, banned: tuple[str, ...]
) -> Wording | None:
    """Restores the small words that a bullet leaves out. The prompt holds the bullet and nothing else."""
    passage = ruled.clause[0].upper() + ruled.clause[1:] if ruled else story.text
    reply = writer.write(Order("letter", "letter", dossier.language, passage))
    sentence = _SENTENCE.fullmatch(reply.text) if reply else None
    if not reply or not sentence or (ruled and sentence[1] == ruled.clause):
        return ruled
    said, meant = sentence[1], set(content_stems(passage))
    is_whole = _values(said) == _values(passage) and (len(meant & set(content_stems(said))) >= _LEAST_KEPT * len(meant))
    is_welcome = set(banned_in(said, banned)) <= set(banned_in(passage, banned))
    return Wording(said, reply.model) if is_whole and is_welcome and _is_faithful(said, story, dossier) else ruled


def _values(text: str) -> list[float]:
    return [figure.value for figure in find_figures(text)]


def _is_faithful(said: str, story: Story, dossier: Dossier) -> bool:
    return check_rewrite(story.text, said[0].upper() + said[1:], dossier.lexicon).faithful


def unsupported(letter: Letter, dossier: Dossier) -> list[str]:
    """Tools, licences and figures in a letter that neither the resume nor a confirmed fact holds."""
    resume, lexicon = dossier.resume, dossier.lexicon
    fields = (value for place in places(resume).values() for value in own_fields(place.item).values())
    confirmed = (f"{fact.term}\n{fact.text}" for fact in dossier.facts if fact.confirmed)
    own = (value for value in fields if isinstance(value, str) and value != resume.contact.photo)
    shown = (match.term for match in dossier.requirements if match.status != "missing")
    record = "\n".join((*own, *confirmed, *shown, dossier.company, dossier.role, letter.recipient))
    known = {term for line in record.splitlines() for term in lexicon.shown_in(line)}
    named = (
        m.printed for m in lexicon.find(letter.text) if m.term.category in ("tool", "licence") and m.term not in known
    )
    values = set(_values(record))
    figures = (figure.text for figure in find_figures(_DAY.sub("", letter.text)) if figure.value not in values)
    return list(dict.fromkeys((*named, *figures)))
