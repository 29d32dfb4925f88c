"""How close a person's jobs are to the one advertised, whichever keywords they share."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from desktop.analysis.lexicon import Term
from desktop.analysis.match.evidence import terms_in
from desktop.analysis.match.profile import Job, Profile
from desktop.analysis.match.timeline import month_of, years_in
from desktop.analysis.match.titles import title_stems
from desktop.domain.match import Evidence, RequirementMatch
from desktop.domain.posting import Posting
from desktop.domain.resume import Entry
from desktop.runtime.i18n import sentences, tr

_TERMS_THAT_SHOW_A_FIELD = 4
_LINKS_OF_A_RELATED_JOB = 2
_RECENT_YEARS = 5
_OLD_JOB_SHARE = 0.7
_STUDY_SHARE = 0.6  # of a job with the same title
_SHARE_WITHOUT_YEARS = 0.6


class Relevance(NamedTuple):
    value: float  # 0 to 1
    reason: str
    evidence: tuple[Evidence, ...]
    related_jobs: list[Job]


def judge_relevance(profile: Profile, posting: Posting, skills: Sequence[RequirementMatch]) -> Relevance:
    fields = _fields_asked(profile, posting)
    main_fields = {field for field, count in fields.items() if count * 4 >= fields.total()}
    work = [match for match in skills if match.requirement.kind != "soft"]
    related = [
        job
        for job in profile.jobs
        if _likeness(job.entry.title, posting.title) >= 0.5
        or any(field_of(t) in main_fields for t in job.terms)
        or _does_the_work(job, work)
    ]
    title_fit, closest = _closest_title(profile, posting.title)
    done = sum(any(link.sure for link in match.links) for match in work)
    field_fit = max(_field_fit(profile, fields), done / len(work) if work else 0)
    closeness = (title_fit + field_fit) / 2 if posting.title and (fields or work) else max(title_fit, field_fit)
    years = years_in(job.period for job in related if job.period)
    enough = min(1, years / posting.min_years) if posting.min_years else 1
    reasons = (
        tr("Closest to this role: {title}.", title=closest.title) if closest else tr("No title is like this role's."),
        tr("Jobs and projects cover {share:.0%} of its work.", share=field_fit) if fields or work else "",
        tr("{years:.1f} years of related work.", years=years),
    )
    return Relevance(
        closeness * (_SHARE_WITHOUT_YEARS + (1 - _SHARE_WITHOUT_YEARS) * enough),
        sentences(reasons),
        (Evidence(item_id=closest.id, text=closest.label),) if closest else (),
        related,
    )


def _does_the_work(job: Job, skills: Sequence[RequirementMatch]) -> bool:
    """Whatever its title, a job is related if its bullets show several things that the posting asks for."""
    own = {bullet.id for bullet in job.entry.bullets}
    shown = sum(any(link.sure and link.item_id in own for link in match.links) for match in skills)
    return shown >= _LINKS_OF_A_RELATED_JOB


def field_of(term: Term) -> str | None:
    """Soft skills and spoken languages belong to every line of work, so they tell of none."""
    return None if term.category in ("soft", "language", "degree") else term.field


def _fields_asked(profile: Profile, posting: Posting) -> Counter[str]:
    phrases = [term for r in posting.requirements if r.kind != "soft" and not r.inferred for term in r.terms[:1]]
    terms = {term for phrase in (*phrases, posting.title) for term in terms_in(phrase, profile.lexicon)}
    return Counter(field for term in terms if (field := field_of(term)))


def _field_fit(profile: Profile, asked: Counter[str]) -> float:
    used = Counter(field_of(term) for term in profile.practised_terms)
    covered = sum(n * min(1, used[field] / min(n, _TERMS_THAT_SHOW_A_FIELD)) for field, n in asked.items())
    return covered / asked.total() if asked else 0


def _closest_title(profile: Profile, title: str) -> tuple[float, Entry | None]:
    long_ago = month_of(profile.today) - 12 * _RECENT_YEARS
    shares = [(job.entry, _OLD_JOB_SHARE if job.period and job.period.end < long_ago else 1) for job in profile.jobs]
    shares += [(entry, _STUDY_SHARE) for entry in profile.resume.entries("education", "projects")]
    fits = [(share * _likeness(entry.title, title), entry) for entry, share in shares]
    fit, closest = max(fits, key=lambda pair: pair[0], default=(0, None))
    return fit, closest if fit else None


def _likeness(held: str, wanted: str) -> float:
    """Sharing the trade counts for most; the rest of a title is the employer's own wording."""
    ours, theirs = title_stems(held), title_stems(wanted)
    shared = len(ours & theirs)
    return (shared / min(len(ours), len(theirs))) ** 0.5 if shared else 0
