"""Bullets of the user's other resumes that show what a posting asks for and a draft leaves out."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from rapidfuzz import fuzz

from desktop.analysis.lexicon import Lexicon
from desktop.domain.draft import Draft
from desktop.domain.posting import Posting
from desktop.domain.recall import OwnBullet
from desktop.domain.resume import Entry, Passage, Resume, SectionKind
from desktop.runtime.i18n import tr
from desktop.text.emphasis import plain
from desktop.text.normalize import fold

_SAME_BULLET = 85  # per cent alike
_KINDS: tuple[SectionKind, ...] = ("work", "projects", "education", "skills", "custom")


def term_key(name: str, lexicon: Lexicon) -> str:
    """The same for every spelling of a term."""
    term = lexicon.lookup(name)
    return " ".join((term.name if term else name).casefold().split())


def wanted_terms(posting: Posting, lexicon: Lexicon) -> dict[str, str]:
    """Each term's key, with its printed form."""
    return {term_key(term, lexicon): term for requirement in posting.requirements for term in requirement.terms}


def own_bullets(resume: Resume, others: Iterable[Draft], wanted: dict[str, str], lexicon: Lexicon) -> list[OwnBullet]:
    """At most one bullet for each term that no visible bullet shows."""
    visible = resume.visible()
    lacking = wanted.keys() - {
        key for passage in visible.passages("work", "projects") for key in _shown(passage.bullet.text, lexicon)
    }
    listed = {key for passage in visible.passages() for key in _shown(passage.bullet.text, lexicon)}
    found = []
    for passage, entry, source in _candidates(resume, others):
        keys = lacking & _shown(passage.bullet.text, lexicon) - (listed if passage.section.kind == "skills" else set())
        if not keys or (entry and _already_says(entry, passage.bullet.text)):
            continue
        lacking -= keys if entry else set()
        found.append(
            OwnBullet(
                text=passage.bullet.text,
                terms=tuple(wanted[key] for key in sorted(keys)),
                bullet_id=passage.bullet.id,
                entry_id=entry.id if entry else None,
                label=tr("From your resume “{name}”.", name=source.name),
            )
        )
    return found


def _candidates(resume: Resume, others: Iterable[Draft]) -> Iterator[tuple[Passage, Entry | None, Draft]]:
    entries = {_identity(entry): entry for entry in resume.visible().entries()}
    present = {entry.id: entry for entry in resume.entries()}
    for other in others:
        if other.resume.language == resume.language and _same_person(resume, other.resume):
            for passage in other.resume.passages(*_KINDS):
                twin = entries.get(_identity(passage.entry)) if passage.entry.label else None
                entry = present.get(twin.id if twin else passage.entry.id)
                # A bullet that is in this draft under the same id was reworded or hidden here on purpose.
                if not entry or all(bullet.id != passage.bullet.id for bullet in entry.bullets):
                    yield passage, entry, other


def _same_person(one: Resume, other: Resume) -> bool:
    """A friend's resume, or a sample, is no evidence."""
    pairs = ((one.contact.name, other.contact.name), (one.contact.email, other.contact.email))
    return any(ours.strip() and _name_key(ours) == _name_key(theirs) for ours, theirs in pairs)


def _identity(entry: Entry) -> tuple[str, str]:
    return _name_key(entry.organization), _name_key(entry.title)


def _already_says(entry: Entry, text: str) -> bool:
    return any(fuzz.token_sort_ratio(bullet.text, text) >= _SAME_BULLET for bullet in entry.bullets)


def _name_key(text: str) -> str:
    return "".join(fold(text).split())


@lru_cache(maxsize=4_000)
def _shown(text: str, lexicon: Lexicon) -> frozenset[str]:
    return frozenset(term.name.casefold() for term in lexicon.shown_in(plain(text)))
