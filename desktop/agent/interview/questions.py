"""Interview questions by rule: from the career as a whole, the bullets, the requirements and the gaps."""

from collections.abc import Iterator, Sequence

from desktop.agent.dossier import Dossier, plain_title
from desktop.agent.interview.asking import ask, question_id
from desktop.agent.interview.bullet_questions import bullet_questions
from desktop.agent.interview.requirement_questions import requirement_questions
from desktop.analysis.match.timeline import period_of
from desktop.domain.interview import LEVEL_TITLES, InterviewQuestion, PastAnswer, Practice
from desktop.domain.match import Evidence
from desktop.domain.resume import Entry
from desktop.text.language import language_of

_NOTICEABLE_BREAK_MONTHS = 7


def questions_for(dossier: Dossier) -> list[InterviewQuestion]:
    asked = [*_opening(dossier), *bullet_questions(dossier), *requirement_questions(dossier), *_breaks(dossier)]
    by_text = {question.text: question for question in reversed(asked)}
    return by_level([question for question in asked if by_text[question.text] is question])


def by_level(questions: list[InterviewQuestion]) -> list[InterviewQuestion]:
    return sorted(questions, key=lambda question: list(LEVEL_TITLES).index(question.level))


def carried_over(question: InterviewQuestion, earlier: Sequence[PastAnswer]) -> Practice:
    """With the newest answer to the same question. Why the user wants one employer says nothing of the next."""
    for past in earlier if question.id != question_id("motive") else ():
        asked = past.practice.question
        if asked.id == question.id and language_of(asked.why) == language_of(question.why):
            return Practice(question=question, answer=past.practice.answer, carried_from=past.label)
    return Practice(question=question)


def _opening(dossier: Dossier) -> Iterator[InterviewQuestion]:
    best = [story.evidence for story in dossier.stories[:2]]
    latest = dossier.jobs[0] if dossier.jobs else Entry()
    yield ask(dossier, "introduction", "", best, title=latest.title, organization=latest.organization)
    yield ask(dossier, "motive", "", best[:1])
    if dossier.jobs and not dossier.is_starting_out:
        yield ask(dossier, "leaving", "", [], **{"present" if latest.current else "past": latest.organization})
    if dossier.is_changing_trade:
        yield ask(dossier, "career_change", "", best, title=plain_title(latest.title), sought=plain_title(dossier.role))
    yield ask(dossier, "salary", "", [], offered=dossier.salary)
    if (school := dossier.school) and dossier.is_starting_out:
        courses = [Evidence(item_id=bullet.id, text=bullet.text, where=school.label) for bullet in school.bullets[:2]]
        evidence = courses or [Evidence(item_id=school.id, text=school.label)]
        yield ask(dossier, "studies", "", evidence, school=school.organization)


def _breaks(dossier: Dossier) -> Iterator[InterviewQuestion]:
    """A break that the resume names, and the latest stretch that nothing covers. Bare years are too vague to tell."""
    for entry in dossier.breaks[:1]:
        evidence = [Evidence(item_id=bullet.id, text=bullet.text, where=entry.label) for bullet in entry.bullets]
        yield ask(dossier, "named_break", entry.label, evidence, name=entry.label)
    dated = [(period, e) for e in dossier.resume.entries() if (period := period_of(e, dossier.today))]
    for period, job in sorted(dated, key=lambda pair: -pair[0].start):
        earlier = [(other.end, entry) for other, entry in dated if other.start < period.start]
        if job not in dossier.jobs or not earlier:
            continue
        end, before = max(earlier, key=lambda pair: pair[0])
        months = period.start - end
        if months >= _NOTICEABLE_BREAK_MONTHS and before in dossier.jobs and "-" in job.start and "-" in before.end:
            evidence = [Evidence(item_id=entry.id, text=entry.label) for entry in (before, job)]
            names = {"before": before.organization or before.title, "after": job.organization or job.title}
            yield ask(dossier, "break", job.label, evidence, months=str(months), **names)
            return
