"""Reading free notes on an interview as strengths and gaps. The user confirms each before it is remembered."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from desktop.agent.phrasebook import cue
from desktop.analysis.lexicon import Lexicon
from desktop.text.language import Language, has_han
from desktop.text.normalize import fold
from desktop.text.splitting import split_sentences
from desktop.text.tokens import contains_phrase

Kind = Literal["strength", "gap"]

_LIST_MARK = re.compile(r"^\s*(?:[-–•*·●▪]\s*|\(?\d+[.)、）]\s*(?!\d))")
_SIGNS: dict[str, Kind] = {"+": "strength", "✓": "strength", "✔": "strength", "✗": "gap", "✘": "gap", "×": "gap"}
_NEGATION_REACH = {"en": 24, "zh": 4}  # characters


class Finding(NamedTuple):
    term: str  # empty if the note names no skill that is known
    kind: Kind | None  # None if the note does not say how it went
    text: str


def findings_in(notes: str, lexicon: Lexicon, asked: Sequence[str] = ()) -> list[Finding]:
    """`asked` are the posting's terms, which count even if the lexicon lacks them."""
    found: dict[str, Finding] = {}
    for stretch, heading in _stretches(notes):
        for clause, kind in _judged_clauses(stretch, lexicon, asked):
            verdict = kind or heading
            if verdict and not _terms(stretch, lexicon, asked):
                found.setdefault(stretch, Finding("", verdict, stretch))
            for key, term in _terms(clause, lexicon, asked).items():
                if verdict or key not in found:
                    found[key] = Finding(term, verdict, stretch)
    return list(found.values())


def _stretches(notes: str) -> Iterator[tuple[str, Kind | None]]:
    """Sentences, cut at each "but", since the two sides may have gone differently."""
    for sentence, heading in _sentences(notes):
        for part in re.split(f"[;；]|{cue('turns', _language(sentence)).pattern}", sentence, flags=re.IGNORECASE):
            if stretch := part.strip(" ,，"):
                yield stretch, heading


def _sentences(notes: str) -> Iterator[tuple[str, Kind | None]]:
    """Each with the verdict of the heading or sign that it stands under: "Went well:", "+"."""
    heading: Kind | None = None
    for raw in notes.splitlines():
        line = _LIST_MARK.sub("", raw).strip()
        title, colon, rest = line.replace("：", ":").partition(":")
        if colon and not rest.strip():
            heading = _verdict(title)
            continue
        sign = _SIGNS.get(line[:1])
        labelled = _verdict(title) if colon else None
        for sentence in split_sentences(line[1:] if sign else line):
            yield sentence, sign or labelled or heading


def _judged_clauses(stretch: str, lexicon: Lexicon, asked: Sequence[str]) -> Iterator[tuple[str, Kind | None]]:
    """A clause with no verdict takes a neighbour's."""
    clauses = re.split(r",? and |[,，]", stretch)
    verdicts = [_verdict(clause) for clause in clauses]
    unattached = [None if _terms(clause, lexicon, asked) else _verdict(clause) for clause in clauses]
    for place, clause in enumerate(clauses):
        # "Asked about Kafka, and I froze" looks ahead; "Liked my Python, SQL and Go" looks back.
        nearby = (verdicts[place], *unattached[place : place + 2], *reversed(verdicts[:place]), *verdicts[place:])
        yield clause, next(filter(None, nearby), None)


def _verdict(text: str) -> Kind | None:
    language = _language(text)
    gap, strength = cue("gaps", language).search(text), cue("strengths", language).search(text)
    found = gap or strength
    if found is None:
        return None
    lead_in = text[max(0, found.start() - _NEGATION_REACH[language]) : found.start()]
    is_negated = cue("negations", language).search(lead_in) is not None
    return "gap" if bool(gap) != is_negated else "strength"


def _terms(text: str, lexicon: Lexicon, asked: Sequence[str]) -> dict[str, str]:
    """As the user wrote them, by a key that aliases share."""
    terms = {mention.term.name: mention.printed for mention in lexicon.find(text)}
    unknown = (term for term in asked if not lexicon.find(term) and contains_phrase(text, term))
    return terms | {fold(term): term for term in unknown}


def _language(text: str) -> Language:
    return "zh" if has_han(text) else "en"
