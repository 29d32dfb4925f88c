"""The argument of a letter: what this employer needs, and which of the user's stories prove it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from desktop.agent.dossier import Dossier, Story
from desktop.agent.evidence import Proof, has_result
from desktop.agent.first_person import clause
from desktop.agent.phrasebook import cue
from desktop.analysis.posting.grammar import is_everyday, tagged_words, usual_tag
from desktop.domain.posting import Requirement
from desktop.text.inflection import lemma
from desktop.text.language import Language, has_han, language_of
from desktop.text.numbers import find_numbers
from desktop.text.tokens import length_in_words

_NEED_WEIGHT = 6.0
_DUTY_WEIGHT = 1.5
_OUTCOME_WEIGHT = 2.5
_VALUE_WEIGHT = 0.6
_STORIES_READ = 20
_OPENERS = 6
_RUNNERS_UP = 3
_LONGEST_DUTY = 16  # words
_ABILITY = re.compile(r"^(?:(?:ability|able) to |you(?: will|['’]ll) |能够?(?!力))", re.IGNORECASE)
_UNQUOTABLE = re.compile(r"(?i)[:;(（：/]|\.\s|\b(?:you|your|we|us|etc)\b|我|你|公司|等$")


class Point(NamedTuple):
    story: Story
    term: str = ""  # the need that it answers; empty if no sure link names one
    duty: str = ""  # that need in the posting's own words, if they can follow "someone to"
    confidence: float = 0


def points_of(dossier: Dossier) -> list[Point]:
    """The most persuasive first. Each need is named for one story only."""
    usable = [story for story in dossier.stories if language_of(story.text) == dossier.language]
    if dossier.language == "en":  # a Chinese sentence can do without "I"
        usable = [story for story in usable if clause(story.text)] or usable
    usable = usable[:_STORIES_READ]
    points: list[Point] = []
    named: set[str] = set()

    def needs(story: Story) -> list[Proof]:
        return [p for p in story.proofs if p.requirement.text not in named and _is_a_need(p, dossier)]

    def merit(story: Story) -> float:
        weights = (
            _NEED_WEIGHT * link.confidence**2 + _DUTY_WEIGHT * bool(_duty(asked, dossier.language))
            for asked, link in needs(story)
        )
        return _VALUE_WEIGHT * story.value + max(weights, default=0) + _OUTCOME_WEIGHT * _outcome(story.text)

    while usable:
        usable.remove(story := max(usable, key=merit))
        if proof := max(needs(story), key=lambda proof: proof.link.confidence, default=None):
            named.add(proof.requirement.text)
            term, duty = _term(proof, dossier), _duty(proof.requirement, dossier.language)
            points.append(Point(story, term, duty, proof.link.confidence))
        else:
            points.append(Point(story))
    # A letter should open on a result, even if a plainer story has the surer link.
    opener = next((point for point in points[:_OPENERS] if _outcome(point.story.text) > 1), None)
    return sorted(points, key=lambda point: point is not opener)


def plan(points: Sequence[Point], paragraphs: int, each: int, take: int = 0) -> list[list[Point]]:
    """For each paragraph a leading story, then others of the same job. A new take changes the last leading story."""
    leads = list(points[: paragraphs - 1])
    if others := points[paragraphs - 1 :][:_RUNNERS_UP]:
        leads.append(others[take % len(others)])
    waiting = [point for point in points if point not in leads and (point.term or _outcome(point.story.text) > 1)]
    groups = []
    for lead in leads:
        support = [point for point in waiting if point.story.entry == lead.story.entry][: each - 1]
        waiting = [point for point in waiting if point not in support]
        groups.append([lead, *support])
    # A reader should not be taken to another job and back again.
    entries = [lead.story.entry for lead in leads]
    return sorted(groups, key=lambda group: entries.index(group[0].story.entry))


def _outcome(text: str) -> int:
    """2 for a share, a sum of money or a change, 1 for any other result, such as a head count."""
    numbers = find_numbers(text)
    return has_result(text) + (len(numbers) > 1 or any(number.unit for number in numbers))


def _is_a_need(proof: Proof, dossier: Dossier) -> bool:
    """Only what its line is about: "Own onboarding in critical care" asks for onboarding."""
    asked, term = proof.requirement, proof.link.term
    if not term or asked.category != "skill" or asked.kind == "soft" or (has_han(term) and dossier.language == "en"):
        return False
    if not asked.named and (is_everyday(term) or not _ends_in_a_noun(term)):
        return False
    line = [match.requirement for match in dossier.requirements if match.requirement.text == asked.text]
    return asked.named or asked == min(line, key=lambda other: min(map(other.text.find, other.terms), default=1000))


def _ends_in_a_noun(term: str) -> bool:
    """Whether it can follow "experience with", as "IT-related" and "check out" cannot."""
    tag = usual_tag(re.split(r"[ -]", term)[-1].lower())
    return not tag.startswith(("JJ", "VBN", "VBD", "IN", "RP", "RB"))


def _term(proof: Proof, dossier: Dossier) -> str:
    """With an article if the posting gives it one: "Keep our risk register current" gives "the risk register"."""
    term = dossier.in_sentence(proof.link.term)
    counted = re.search(rf"\b(?:our|the|an?) (?:[\w-]+ )?{re.escape(term)}\b ?(\w*)", proof.requirement.text)
    return f"the {term}" if counted and not usual_tag(counted[1]).startswith("NN") else term


def _duty(asked: Requirement, language: Language) -> str:
    text, is_ability = _ABILITY.subn("", (asked.clause if language == "zh" else asked.text).strip(" .。;；"))
    if (asked.stated and not is_ability) or language_of(text) != language:
        return ""
    if length_in_words(text) > _LONGEST_DUTY or _UNQUOTABLE.search(text):
        return ""
    if language == "zh":
        return text if any(cue("verbs", "zh").match(text, start) for start in (0, 2)) else ""
    verb = tagged_words(text, [], is_duty=True)[0]
    if verb.role != "verb" or lemma(verb.text) != verb.lower or text.istitle() or text.isupper():
        return ""
    return re.sub(r"\bour\b", "your", text[0].lower() + text[1:])
