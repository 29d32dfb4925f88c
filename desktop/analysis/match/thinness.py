"""A resume that says too little gets questions, since any number would be made up."""

from desktop.analysis.match.profile import Profile
from desktop.domain.match import RequirementMatch
from desktop.runtime.i18n import tr
from desktop.text.tokens import length_in_words

_FEWEST_WORDS_OF_PRACTICE = 10
_FEWEST_WORDS = 60
_MOST_OF_A_KIND = 4


def is_thin(profile: Profile) -> bool:
    """Distinct words, so that padding does not pass for substance."""
    practice = {unit for line in profile.lines if line.practised for unit in line.text.units}
    return len(practice) < _FEWEST_WORDS_OF_PRACTICE and len(profile.holding) < _FEWEST_WORDS


def filling_questions(profile: Profile, matches: list[RequirementMatch]) -> tuple[str, ...]:
    questions = []
    if not profile.jobs:
        questions.append(tr("Where have you worked, interned or volunteered, and when?"))
    for job in profile.jobs[:_MOST_OF_A_KIND]:
        if sum(length_in_words(bullet.text) for bullet in job.entry.bullets) < _FEWEST_WORDS:
            questions.append(tr("What did you do as {job}, and what came of it?", job=job.entry.label))
        if job.period is None:
            questions.append(tr("When did you start and finish as {job}?", job=job.entry.label))
    if not any(entry.label for entry in profile.resume.entries("education")):
        questions.append(tr("What did you study, where, and when?"))
    open_skills = [m for m in matches if m.requirement.kind == "required" and m.status in ("missing", "listed")]
    questions += [tr("Have you used {term}? Where?", term=match.label) for match in open_skills[:_MOST_OF_A_KIND]]
    return tuple(questions) or (tr("Which project or course are you proudest of, and what was your part?"),)
