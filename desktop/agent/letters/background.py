"""What a letter says of the user's job, degree and licences. It restates fields of the resume."""

import re
from collections.abc import Iterator

from desktop.agent.dossier import Dossier, plain_title
from desktop.agent.phrasebook import book, fill, listed, with_article
from desktop.analysis.match.credentials import degree_levels
from desktop.analysis.match.timeline import has_expired, last_month, month_of
from desktop.domain.letter import Claim
from desktop.domain.match import Evidence
from desktop.domain.resume import Entry
from desktop.text.language import HAN
from desktop.text.tokens import contains_phrase


def standing(dossier: Dossier, take: int = 0) -> Claim | None:
    """Who the user is, with no full stop: their latest job or, if they are starting out, their school."""
    if dossier.is_starting_out:
        return _schooling(dossier)
    job, title = dossier.jobs[0], plain_title(dossier.jobs[0].title)
    frame = book("letters", dossier.language)["current_job" if job.current else "past_job"]
    return _claim(fill(frame, take, title=title, a_title=with_article(title), organization=job.organization), job)


def credentials(dossier: Dossier) -> Iterator[Claim]:
    """Sentences on the degree and licences that the posting asks for and the user holds."""
    frames, met = book("letters", dossier.language), [match for match in dossier.requirements if match.is_met]
    asks_degree = any(match.requirement.category == "degree" for match in met)
    if asks_degree and not dossier.is_starting_out and (degree := _schooling(dossier)) and _names_a_degree(dossier):
        yield degree.replace(text=fill(frames["sentence"], standing=degree.text))
    wanted = {evidence.item_id for match in met for evidence in match.evidence}
    held = [
        entry
        for entry in dossier.resume.entries("certificates")
        if entry.id in wanted and entry.title and not has_expired(entry, dossier.today) and not _is_pending(entry)
    ]
    if held:
        names = listed([entry.title for entry in held], dossier.language)
        yield Claim(text=fill(frames["licences"], licences=names), evidence=Evidence(item_id=held[0].id, text=names))


def _names_a_degree(dossier: Dossier) -> bool:
    return bool(dossier.school and degree_levels(dossier.school.title))


def _schooling(dossier: Dossier) -> Claim | None:
    """A degree counts as earned unless its dates or its words say that it is unfinished."""
    school = dossier.school
    if school is None:
        return None
    is_degree = _names_a_degree(dossier)
    state = "graduated" if is_degree and not _is_pending(school) else "studied"
    if school.current or (school.end and last_month(school.end) > month_of(dossier.today)):
        state = "studying"
    # "I studied B.S. Nursing" and "studying for my Nursing" would both be wrong.
    fits = dossier.language == "zh" or is_degree != (state == "studied")
    frame = book("letters", dossier.language)[state]
    return _claim(fill(frame, degree=_spoken(school.title) if fits else "", school=school.organization), school)


def _claim(text: str, entry: Entry) -> Claim | None:
    return Claim(text=text, evidence=Evidence(item_id=entry.id, text=entry.label)) if text else None


def _spoken(degree: str) -> str:
    """A heading sets a degree beside its subject with no word between."""
    degree = re.sub(rf"(?<=[{HAN}])[ |/·]+(?=[{HAN}])", "，", degree)
    return re.sub(r"^([BM]\.?(?:A|S|Sc|Eng|Ed|FA|BA)\.?|Ph\.?D\.?|A\.?[AS]\.?)[,:]? (?=[A-Z])", r"\1 in ", degree)


def _is_pending(entry: Entry) -> bool:
    text = " ".join((entry.title, entry.detail, entry.date_text, *(bullet.text for bullet in entry.bullets[:1])))
    words = (word for language in ("en", "zh") for word in book("words", language).entries("unfinished"))
    return any(contains_phrase(text, word) for word in words)
