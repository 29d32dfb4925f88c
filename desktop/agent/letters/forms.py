"""Answers to the questions of an application form, from the user's own evidence. Where there is none, it asks."""

from collections.abc import Iterator
from typing import NamedTuple

from desktop.agent.dossier import Dossier, Story
from desktop.agent.evidence import says
from desktop.agent.interview.asking import question_id
from desktop.agent.letters.argument import Point, points_of
from desktop.agent.letters.composer import Composer
from desktop.agent.phrasebook import book, fill
from desktop.domain.interview import PastAnswer
from desktop.domain.match import Evidence
from desktop.domain.reading_models import ReadingModels
from desktop.runtime.i18n import tr
from desktop.text.language import language_of
from desktop.text.tokens import content_stems

_NEAREST = 3
_LEAST_LIKENESS = 0.33
_LEAST_ENTAILMENT = 0.9


class FormAnswer(NamedTuple):
    text: str = ""
    evidence: tuple[Evidence, ...] = ()
    carried_from: str = ""
    request: str = ""  # what the user must supply


def length_of(answer: str) -> int:
    """As forms count: words, or characters in Chinese."""
    return len(answer.strip()) if language_of(answer) == "zh" else len(answer.split())


def answer_form(
    question: str, limit: int, composer: Composer, reading: ReadingModels | None, chosen: Story | None = None
) -> FormAnswer:
    """The fullest answer within the limit, where 0 is none. `chosen` is an example that the user picked."""
    kind = _kind_of(question)
    lengths = []
    for answer in _telling(chosen, composer) if chosen else _answers(question, kind, composer, reading):
        lengths.append(length_of(answer.text))
        if not limit or lengths[-1] <= limit:
            own_reason = tr("Add a sentence on why this employer. Only you can write that.")
            return answer._replace(request=own_reason) if kind == "motive" else answer
    if lengths:
        return FormAnswer(
            request=tr(
                "Nothing shorter than {count} answers it. Raise the limit, or write your own.",
                count=min(lengths),
            )
        )
    if kind:
        return FormAnswer(request=tr("Only you can answer this. What you write here is kept for the next form."))
    return FormAnswer(request=tr("Your resume has no clear answer. Write your own, or choose an example to tell."))


def _answers(question: str, kind: str, composer: Composer, reading: ReadingModels | None) -> Iterator[FormAnswer]:
    dossier, stems = composer.dossier, set(content_stems(question))
    for past in dossier.answers if kind != "motive" else ():
        asked = past.practice.question
        is_same_kind = kind and (
            asked.id == question_id(kind) or (asked.origin == "form" and _kind_of(asked.text) == kind)
        )
        if (is_same_kind or stems == set(content_stems(asked.text))) and _suits(past, dossier):
            yield _carried(past, composer)
    if kind in ("motive", "introduction", "career_change"):
        yield from _case_for(composer, introduces=kind == "introduction")
    elif not kind and (story := story_for(question, dossier, reading)):
        yield from _telling(story, composer)


def story_for(question: str, dossier: Dossier, reading: ReadingModels | None) -> Story | None:
    """The story that surely answers a question. One about a named tool needs that very tool."""
    lexicon = dossier.lexicon
    asked = {mention.term for mention in lexicon.find(question)}
    named = {term for term in asked if term.category in ("tool", "licence", "language")}
    for story in dossier.stories:
        is_linked = any(says(question, proof.link.term) for proof in story.proofs)
        if lexicon.shown_in(story.text) & (named or asked) or (is_linked and not named):
            return story
    # The encoders find something in every list, so only stories that matter to this job take part.
    stories, language = [story for story in dossier.stories if story.proofs], language_of(question)
    occasion = book("words", language).pattern("occasion").search(question)
    if named or not (reading and stories and occasion):
        return None
    likeness = (
        reading.embed([s.text for s in stories], dossier.language) @ reading.embed([occasion[1]], dossier.language)[0]
    )
    near = [stories[at] for at in likeness.argsort()[::-1][:_NEAREST] if likeness[at] >= _LEAST_LIKENESS]
    claim = fill(book("words", language)["occasion_claim"], act=occasion[1])
    verdicts = reading.infer([(story.text, claim) for story in near]) if near else ()
    return next((story for story, odds in zip(near, verdicts, strict=True) if odds[0] >= _LEAST_ENTAILMENT), None)


def _kind_of(question: str) -> str:
    patterns = book("words", language_of(question)).patterns("form_questions")
    kind = next((kind for kind, pattern in patterns.items() if pattern.search(question)), "")
    return "" if kind == "story" else kind


def _telling(story: Story, composer: Composer) -> Iterator[FormAnswer]:
    """As the user told it in practice, then with its place, then bare."""
    for past in composer.dossier.answers:
        asked, answer = past.practice.question, past.practice.answer
        is_about_it = asked.origin == "bullet" and [e.text for e in asked.evidence] == [story.text]
        if is_about_it and answer.situation and answer.result and _suits(past, composer.dossier):
            yield _carried(past, composer)
    for by_model in (True, False):
        text = composer.example("answer", Point(story), by_model=by_model, is_introduced=False)
        yield FormAnswer(text, (story.evidence,))
    yield FormAnswer(composer.claims[-1].text, (story.evidence,))


def _case_for(composer: Composer, *, introduces: bool) -> Iterator[FormAnswer]:
    """The letter's argument with two examples, one, and none."""
    points = points_of(composer.dossier)
    for count in (2, 1, 0) if points else ():
        leads, told = points[: count or 1], points[:count]
        opening = composer.say("sentence", standing=composer.standing()) if introduces else composer.needs(leads)
        first = leads[0].story.entry
        examples = [composer.examples([point], number, first) for number, point in enumerate(told) if count > 1]
        if count == 1:
            examples = [composer.example("greeting.example", leads[0], by_model=False)]
        text = composer.join(opening, *examples, composer.move(leads) if told else "")
        yield FormAnswer(text, tuple(point.story.evidence for point in told))


def _suits(past: PastAnswer, dossier: Dossier) -> bool:
    text = past.practice.answer.text
    return language_of(text) == dossier.language and not dossier.other_employer_in(text)


def _carried(past: PastAnswer, composer: Composer) -> FormAnswer:
    return FormAnswer(composer.join(*past.practice.answer.parts.values()), past.practice.question.evidence, past.label)
