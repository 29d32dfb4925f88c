"""The last passes: what in the result looks wrong, and what of the file is not in it."""

import re
from collections.abc import Iterator
from itertools import groupby

from desktop.domain.resume import Entry, Resume, Section
from desktop.importers import vocabulary
from desktop.importers.dates import is_duration
from desktop.importers.document import Document
from desktop.importers.fragment import Fragment
from desktop.importers.phrases import heading_period, is_name, is_organization, is_sentence, title_score
from desktop.importers.result import GUESSED, Source
from desktop.importers.vocabulary import WORDS
from desktop.runtime.i18n import tr
from desktop.text.emphasis import plain
from desktop.text.language import HAN, has_han

_WORD = re.compile(rf"[{HAN}]+|[^\W_{HAN}]+")
_BROKEN = re.compile(r"\ufffd|^[,，、;；:：|｜·•)）]|[|｜·•(（]$")
_ENDS = tuple(".!?;:。！？；：")
_LONGEST_NAME = 100  # characters

Doubt = tuple[str, str, str]  # an item's id, its field, and the cause


def mark_doubts(document: Document) -> None:
    """Judged by the result alone, so that it also catches what an earlier pass was sure of."""
    sources, contact = document.ledger.sources, document.resume.contact
    doubts: list[Doubt] = [
        (contact.id, name, "") for name in ("name", "headline", "location") if _is_broken(getattr(contact, name))
    ]
    for section in document.resume.sections:
        for entry in section.entries:
            doubts += [*_doubtful_fields(entry, section), *_doubtful_bullets(entry, section)]
    for item_id, name, cause in doubts:
        near = (sources.get((item_id, other)) for other in (name, "title", "organization", "dates"))
        sources[item_id, name] = Source(next((source.boxes for source in near if source), ()), GUESSED, cause)


def _is_broken(text: str) -> bool:
    """It has a character that could not be read, a separator at one end, or half a pair of brackets."""
    opened, closed = (sum(map(text.count, marks)) for marks in ("(（", ")）"))
    return opened != closed or _BROKEN.search(text) is not None


def _doubtful_fields(entry: Entry, section: Section) -> Iterator[Doubt]:
    is_career = section.kind in {"work", "education"}
    for name in ("title", "organization", "location", "detail"):
        text = getattr(entry, name)
        wordy = is_career and name != "detail" and (len(text) > _LONGEST_NAME or heading_period(text))
        if _is_broken(text) or wordy:
            yield entry.id, name, ""
    if not is_career or vocabulary.is_career_break(entry.title):
        return
    if not (entry.title and entry.organization):
        yield entry.id, "organization" if entry.title else "title", tr("Nothing was found for this field.")
    elif section.kind == "work" and is_sentence(entry.organization):
        yield entry.id, "organization", ""


def _doubtful_bullets(entry: Entry, section: Section) -> Iterator[Doubt]:
    texts = [plain(bullet.text) for bullet in entry.bullets]
    for bullet, before, text in zip(entry.bullets, ["", *texts], texts, strict=False):
        if section.kind != "skills" and before and _goes_on(before, text, section):
            yield bullet.id, "text", tr("This may be the end of the text above it.")
        elif section.kind == "work" and _heads_job(text):
            yield bullet.id, "text", tr("This may be the start of another job.")
        elif _is_broken(text):
            yield bullet.id, "text", ""


def _goes_on(before: str, text: str, section: Section) -> bool:
    if before.endswith(_ENDS):
        return False
    if has_han(before[-1]):
        return section.kind == "summary" and text.endswith("。") and is_sentence(before)
    return before[0].isupper() and text.split(" ")[0].isalpha() and text.split(" ")[0].islower()


def _heads_job(text: str) -> bool:
    period = heading_period(text)
    return (period is not None and period.is_range) or (
        bool(title_score(text)) and is_organization(text) and is_name(text)
    )


def report_lost_words(document: Document) -> None:
    """What a pass dropped is listed too: as a label if it only named or joined fields, and else as unplaced."""
    ledger = document.ledger
    fields = _texts(document.resume)
    kept = " ".join([*fields, *ledger.dates, *(leftover.text for leftover in ledger.leftovers)]).casefold()
    known, characters = set(_WORD.findall(kept)), set(kept)

    def is_kept(word: str) -> bool:
        return word in known or word in kept or (has_han(word) and characters.issuperset(word))

    for fragment in document.fragments:
        words = () if known.issuperset(_WORD.findall(fragment.text.casefold())) else _WORD.finditer(fragment.text)
        for found, run in groupby(words, lambda word: is_kept(word[0].casefold())):
            if not found:
                lost = list(run)
                part = fragment.part(lost[0].start(), lost[-1].end())
                ledger.leave(part, "label" if _is_label(part.text, fragment, characters) else "unplaced")


def _texts(resume: Resume) -> Iterator[str]:
    c = resume.contact
    yield from (c.name, c.credentials, c.headline, c.email, c.phone, c.location, *c.links)
    yield from (f"{detail.label} {detail.value}" for detail in c.details)
    yield from (section.title for section in resume.sections)
    for e in resume.entries():
        yield from (e.title, e.organization, e.location, e.detail, e.url, e.date_text)
        yield from (plain(bullet.text) for bullet in e.bullets)


def _is_label(text: str, line: Fragment, kept: set[str]) -> bool:
    if line.links or vocabulary.heading_kind(line.text) or vocabulary.is_document_title(text) or is_duration(text):
        return True
    if vocabulary.label_meaning(text) or re.search(f"{re.escape(text)} ?[:：]", line.text):
        return True
    if has_han(text):  # half of a spaced-out label, or fields with 在 and 担任 between them
        return len(text) == 1 or 2 * sum(character in kept for character in text) > len(text)
    return not vocabulary.squeezed(WORDS.finder("joiners").sub("", text))
