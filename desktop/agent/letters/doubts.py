"""Pointing out what a user's own edits to a letter claim beyond the record. Nothing is blocked."""

import re

from desktop.agent.dossier import Dossier
from desktop.domain.letter import Letter
from desktop.domain.tree import own_fields, places
from desktop.text.dates import MONTHS
from desktop.text.numbers import find_figures
from desktop.text.splitting import split_sentences

_DAY = re.compile(rf"(?:{'|'.join(MONTHS)}) \d+|\d+月\d+日")


def unsupported(letter: Letter, dossier: Dossier) -> list[str]:
    """Tools, licences and figures in a letter that neither the resume nor a confirmed fact holds."""
    resume, lexicon = dossier.resume, dossier.lexicon
    fields = (value for place in places(resume).values() for value in own_fields(place.item).values())
    confirmed = (f"{fact.term}\n{fact.text}" for fact in dossier.facts if fact.confirmed)
    own = (value for value in fields if isinstance(value, str) and value != resume.contact.photo)
    shown = (match.term for match in dossier.requirements if match.status != "missing")
    record = "\n".join((*own, *confirmed, *shown, dossier.company, dossier.role, letter.recipient))
    known = {term for line in record.splitlines() for term in lexicon.shown_in(line)}
    # The drafted opening quotes the posting, whose tools and figures are the employer's.
    quoting = {s for part in letter.paragraphs if part.topic == "opening" for s in split_sentences(part.text)}
    sentences = (sentence for line in letter.text.splitlines() for sentence in split_sentences(line))
    text = "\n".join(sentence for sentence in sentences if sentence not in quoting).replace(dossier.company, "")
    named = (m.printed for m in lexicon.find(text) if m.term.category in ("tool", "licence") and m.term not in known)
    values = {figure.value for figure in find_figures(record)}
    figures = (figure.text for figure in find_figures(_DAY.sub("", text)) if figure.value not in values)
    return list(dict.fromkeys((*named, *figures)))
