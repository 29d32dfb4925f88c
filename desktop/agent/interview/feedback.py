"""Feedback by rule on a practised answer. It judges substance and telling, not truth."""

from collections.abc import Iterator

from desktop.agent.dossier import Dossier, plain_title
from desktop.agent.evidence import says
from desktop.agent.phrasebook import cue
from desktop.domain.interview import Answer, InterviewQuestion, Part, Remark
from desktop.runtime.i18n import mark, sentences, tr
from desktop.text.language import Language, language_of
from desktop.text.numbers import find_figures, find_numbers
from desktop.text.tokens import contains_phrase, content_stems, length_in_words

_WORDS_A_MINUTE = {"en": 140, "zh": 110}  # two Chinese characters count as a word
_SECONDS = range(20, 151)
_STEMS_OF_AN_EXAMPLE = 3  # that it shares with one bullet
_MISSING: dict[Part, str] = {
    "situation": mark("Add the situation: where and when, and what was at stake."),
    "task": mark("Add the task: what you yourself had to achieve."),
    "action": mark("Add the action: the steps that you took, in order."),
    "result": mark("Add the result: what changed, or what you learned."),
}


def feedback_on(answer: Answer, question: InterviewQuestion, dossier: Dossier) -> list[Remark]:
    """What to mend comes first."""
    if not answer.text:
        return []
    language = language_of(answer.text)
    remarks = [
        *_substance(answer.text, question, dossier),
        *(_structure(answer, language) if question.wants_story else ()),
        *_against_resume(answer, question, dossier),
        *_manner(answer.text, language),
    ]
    # A good length is no praise for an answer that lacks something.
    is_sound = all(remark.good for remark in remarks)
    remarks += (remark for remark in _length(answer.text, language, question) if is_sound or not remark.good)
    return sorted(remarks, key=lambda remark: remark.good)


def _substance(text: str, question: InterviewQuestion, dossier: Dossier) -> Iterator[Remark]:
    stems = set(content_stems(text))
    if employer := dossier.other_employer_in(text):
        yield Remark(False, tr("It still names {employer}, from another application.", employer=employer))
    if "example" in question.expects:
        if any(len(stems & set(content_stems(story.text))) >= _STEMS_OF_AN_EXAMPLE for story in dossier.stories):
            yield Remark(True, tr("It draws on work that your resume shows."))
        elif not (question.wants_story and find_figures(text)):
            lack = tr("It gives no example of something that you did.")
            helps = (tr("This would help: “{bullet}”", bullet=evidence.text) for evidence in question.evidence[:1])
            yield Remark(False, sentences((lack, *helps)))
    if "job" in question.expects:
        needs = [dossier.in_sentence(proof.link.term) for story in dossier.stories for proof in story.proofs]
        names = (dossier.company, plain_title(dossier.role), *needs)
        if any(says(text, name) for name in names):
            yield Remark(True, tr("It speaks of this job."))
        else:
            ties = (tr("They ask for {term}, which you can show.", term=term) for term in needs[:1] if term)
            yield Remark(False, sentences((tr("It could be said to any employer. Tie it to this job."), *ties)))
    if "figure" in question.expects and not find_numbers(text):
        yield Remark(False, tr("It names no figure. Have a range ready, in case they insist."))
    if "future" in question.expects and not cue("future", language_of(text)).search(text):
        yield Remark(False, tr("It only looks back. End with what you want to do next."))


def _structure(answer: Answer, language: Language) -> Iterator[Remark]:
    parts = answer.parts
    yield from (Remark(False, tr(_MISSING[part])) for part, text in parts.items() if not text)
    if action := parts["action"]:
        own, shared = (len(cue(name, language).findall(action)) for name in ("i", "we"))
        if shared > own:
            yield Remark(False, tr("The action says “we” more than “I”. Say which steps were yours."))
        elif own:
            yield Remark(True, tr("The action says what you yourself did."))
        if length_in_words(parts["situation"] + " " + parts["task"]) > 1.5 * length_in_words(action):
            yield Remark(False, tr("The background is longer than the action. Trim it, or give more of your steps."))
        if cue("habits", language).search(action):
            yield Remark(False, tr("This tells what you usually do. One real occasion is more convincing."))
    if result := parts["result"]:
        if find_figures(result) or cue("outcomes", language).search(result):
            yield Remark(True, tr("The result is concrete."))
        else:
            yield Remark(False, tr("The result has nothing to check. Add a true figure, or who noticed the change."))


def _against_resume(answer: Answer, question: InterviewQuestion, dossier: Dossier) -> Iterator[Remark]:
    text = answer.text
    if question.origin == "bullet" and question.evidence:
        bullet = question.evidence[0].text
        printed, said = _percentages(bullet), _percentages(text)
        if printed and said and not printed & said:
            clash = tr("You say {said}%, but the resume says {printed}%.", said=min(said), printed=min(printed))
            yield Remark(False, f"{clash} {tr('Make sure that the two agree.')}")
        elif (figures := _figures(bullet)) and answer.result and figures.keys().isdisjoint(_figures(text)):
            unused = tr("The bullet's figures ({figures}) are not in your answer.", figures=", ".join(figures.values()))
            yield Remark(False, f"{unused} {tr('Make sure that the two agree.')}")
    elif question.term and question.wants_story and not _names(text, question.term, dossier):
        yield Remark(False, tr("The answer never mentions {term}. Tie it to what was asked.", term=question.term))


def _manner(text: str, language: Language) -> Iterator[Remark]:
    if filler := cue("fillers", language).search(text):
        yield Remark(False, tr("Leave out “{words}”. A short pause sounds surer.", words=filler[0]))
    if hedge := cue("hedges", language).search(text):
        yield Remark(False, tr("“{words}” sounds unsure. Say it plainly or leave it out.", words=hedge[0]))
    if blame := cue("blame", language).search(text):
        yield Remark(False, tr("“{words}” sounds like blame. Describe what happened instead.", words=blame[0]))


def _length(text: str, language: Language, question: InterviewQuestion) -> Iterator[Remark]:
    seconds = round(60 * length_in_words(text) / _WORDS_A_MINUTE[language])
    if seconds >= _SECONDS.stop:
        yield Remark(
            False, tr("It takes about {seconds} seconds to say. Aim for two minutes at most.", seconds=seconds)
        )
    elif seconds < _SECONDS.start and question.wants_story:
        yield Remark(False, tr("It takes under 20 seconds to say. A story has room for a minute or two."))
    else:
        yield Remark(True, tr("It takes about {seconds} seconds to say.", seconds=max(5, seconds)))


def _figures(text: str) -> dict[float, str]:
    return {figure.value: figure.text for figure in find_figures(text)}


def _percentages(text: str) -> set[str]:
    return {f"{number.value:g}" for number in find_numbers(text) if number.unit == "%"}


def _names(text: str, term: str, dossier: Dossier) -> bool:
    wanted = {mention.term for mention in dossier.lexicon.find(term)}
    named = dossier.lexicon.shown_in(text)
    return (
        contains_phrase(text, term) or bool(wanted & named) or bool(set(content_stems(term)) & set(content_stems(text)))
    )
