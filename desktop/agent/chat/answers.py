"""Answers in words. They are read off the links and the cards, so nothing is made up."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import NamedTuple

from desktop.agent.chat.calls import named_terms
from desktop.agent.chat.finding import position_named
from desktop.agent.chat.scene import Scene, Step
from desktop.agent.evidence import Evidence, says
from desktop.analysis.match.scores import scored, weight_of
from desktop.analysis.match.timeline import period_of
from desktop.analysis.match.verdict import verdict_of
from desktop.analysis.writing.weakness import tells_an_outcome
from desktop.domain.match import MatchReport
from desktop.domain.recall import Recall
from desktop.domain.resume import Bullet
from desktop.domain.run import ToolCall
from desktop.domain.suggestion import KIND_NAMES, Suggestion
from desktop.domain.tree import item_text
from desktop.runtime.i18n import captioned, mark, sentences, series, tr
from desktop.text.tokens import content_stems

_MOST_CUTS = 4
_MOST_QUOTED = 3
_NEAR = 15  # percent, to the term and to the posting's line
_LEAST_BREAK = 6  # months
_FIXED = {
    "decision": mark("A message here never decides anything. Use Accept, Reject or Continue on the cards."),
    "letter": mark("Letters are drafted on the Prepare page, in its Letters tab."),
    "interview": mark("The Prepare page lists the questions that you are likely to be asked."),
    "undo": mark("Choose Undo in the Edit menu. It takes back one change at a time."),
    "design": mark("The template, font, colour and margins are in the Design tab, on the left."),
    "thanks": mark("You are welcome."),
    "aside": mark("All right. Nothing was changed."),
    "outside": mark("That is outside my job. I can change this resume, and say how it meets the posting."),
    "unclear": mark("I did not follow that. Name a part of the resume and what to do with it, or ask how you match."),
    "help": mark(
        "I can hide, move, shorten or reword anything, set your headline or contact details, correct a number, add a "
        "fact or a skill, stress a theme and rewrite the summary. I can also tailor, proofread, fit to pages, "
        "translate and export. Or ask whether you have a shot, what is missing, or what to cut."
    ),
}


class Answer(NamedTuple):
    text: str
    item_id: str | None = None  # what "that one" means next
    offer: tuple[ToolCall, ...] = ()  # runs if the user says yes


def answer(step: Step, scene: Scene, match: Callable[[], MatchReport | None]) -> Answer:
    """`match` takes seconds for a new posting, so it is called only where the answer needs it."""
    if step.intent in _FIXED:
        return Answer(tr(_FIXED[step.intent]))
    if step.intent in _OF_THE_DRAFT:
        return _OF_THE_DRAFT[step.intent](step, scene)
    report = match()
    if report is None and step.intent not in ("cut", "where"):
        return Answer(tr("There is no posting to compare with. Paste one in the Posting tab."))
    return _OF_THE_MATCH[step.intent](step, scene, report or MatchReport(score=None))


def quoted(texts: Iterable[str]) -> list[str]:
    return [f"{number}. {text}" for number, text in enumerate(texts, 1)]


def _chances(_step: Step, _scene: Scene, report: MatchReport) -> Answer:
    return Answer(verdict_of(report)._replace(gaps=sentences(_gaps(report))).text)


def _score(step: Step, scene: Scene, report: MatchReport) -> Answer:
    if report.score is None:
        return _chances(step, scene, report)
    heading = sentences((tr("The match score is {score} out of 100.", score=report.score), *_gaps(report)))
    return Answer("\n".join((heading, *(captioned(s.label, s.reason) for s in report.scores if s.weight))))


def _missing(_step: Step, _scene: Scene, report: MatchReport) -> Answer:
    unmet = [captioned(must.label, must.reason) for must in report.knock_outs if must.outcome == "unmet"]
    if not (lines := [*_gaps(report), *unmet]):
        return Answer(tr("The resume shows everything that the posting asks for."))
    return Answer("\n".join((*lines, tr("If you have done any of this, tell me what you did and I will add it."))))


def _gaps(report: MatchReport) -> list[str]:
    """All of them, the weightiest first."""
    unmet = [m for m in sorted(scored(report.requirements), key=weight_of, reverse=True) if not m.is_met]
    groups = {
        mark("Nothing shows {terms}."): [m.label for m in unmet if m.status == "missing" and not m.links],
        mark("It may show {terms}, but not clearly."): [m.label for m in unmet if m.links],
        mark("Listed, but in no bullet: {terms}."): [m.label for m in unmet if m.status == "listed" and not m.links],
    }
    return [tr(text, terms=series(labels)) for text, labels in groups.items() if labels]


def _where(step: Step, scene: Scene, report: MatchReport) -> Answer:
    term, resume = step.argument, scene.resume.visible()
    if not term:
        return Answer(tr("Which term? Put it in quotation marks."))
    bullets = {passage.bullet.id: passage.bullet for passage in resume.achievements()}
    links = [link for m in report.requirements for link in m.links if says(link.term, term) or says(term, link.term)]
    named = [bullet.id for bullet in bullets.values() if says(bullet.text, term)]
    line = next((m.requirement.clause for m in report.requirements if says(m.requirement.text, term)), term)
    nearness = Counter[str]()
    for found in (found for text in (term, line) for found in scene.finder.ranked(text, list(bullets.values()))):
        nearness[found.item.id] += round(50 * found.score)
    near = [item_id for item_id, percent in nearness.most_common() if percent >= _NEAR]
    is_a_name = any(mention.term.category in ("tool", "licence") for mention in scene.lexicon.find(term))
    for ids, text in (
        (named, mark("You name {term} here:")),
        ([link.item_id for link in links if link.sure], mark("You show {term} here, in other words:")),
        (
            [] if is_a_name else [*(link.item_id for link in links), *near],
            mark("No bullet says {term}. These come nearest:"),
        ),
    ):
        if ids := [item_id for item_id in dict.fromkeys(ids) if item_id in bullets][:_MOST_QUOTED]:
            return Answer("\n".join((tr(text, term=term), *quoted(item_text(bullets[i]) for i in ids))), ids[0])
    if any(says(passage.bullet.text, term) for passage in resume.passages()):
        return Answer(tr("Listed, but in no bullet: {terms}.", terms=term))
    return Answer(tr("Nothing shows {terms}.", terms=term))


def _cut(_step: Step, scene: Scene, report: MatchReport) -> Answer:
    resume = scene.resume.visible()
    evidence = Evidence(resume, report, Recall(), scene.lexicon)

    def is_idle(bullet: Bullet) -> bool:
        return not (
            tells_an_outcome(bullet.text) or any(evidence.is_certain(p.link) for p in evidence.proofs(bullet.id))
        )

    entries = {passage.entry.id: passage.entry for passage in resume.achievements()}.values()
    spare = [bullet for entry in entries for bullet in sorted(entry.bullets, key=evidence.value)[:-1]]
    idle = sorted((bullet for bullet in spare if is_idle(bullet)), key=evidence.value)[:_MOST_CUTS]
    if not idle:
        return Answer(tr("I would cut nothing: each bullet earns its place."))
    heading = tr("These do least for this posting:") if scene.posting else tr("These say least about your results:")
    lines = (heading, *quoted(map(item_text, idle)), tr("Shall I hide them?"))
    return Answer("\n".join(lines), idle[0].id, tuple(ToolCall(tool="hide", item_id=bullet.id) for bullet in idle))


def _untrue(step: Step, scene: Scene) -> Answer:
    refusal = tr("I will not add what is not true: it comes out in the interview, and can cost you the offer.")
    if not (terms := named_terms(step.text, scene)):
        return Answer(sentences((refusal, tr("Tell me the nearest thing that you really did, and I will add that."))))
    advice = tr(
        "If you start learning {term}, you can say just that. Or tell me the nearest thing that you have done.",
        term=terms[0],
    )
    return Answer(sentences((refusal, advice)))


def _break(_step: Step, scene: Scene) -> Answer:
    jobs = scene.resume.visible().entries("work")
    dated = sorted(
        ((period, job) for job in jobs if (period := period_of(job, date.today()))), key=lambda pair: pair[0]
    )
    found = []
    for index, (period, job) in enumerate(dated[1:], 1):
        before, earlier = max(dated[:index], key=lambda pair: pair[0].end)
        if (months := period.start - before.end) >= _LEAST_BREAK:
            text = tr(
                "There are {months} months between {earlier} and {later}.",
                months=months,
                earlier=earlier.label,
                later=job.label,
            )
            found.append(text)
    advice = tr(
        "Give a break one line with its dates and a plain reason, such as “Career break: family care”, and name any "
        "course or unpaid work from that time. In an interview, say it in one sentence, without apology, and go on to "
        "why you want this job now."
    )
    return Answer(sentences((*found, advice)))


def _why(step: Step, scene: Scene) -> Answer:
    cards = scene.cards
    if not cards:
        return Answer(tr("No suggestion is waiting. Press Tailor, or ask for a review."))
    index = position_named(step.text)
    if index is None:
        index = _card_meant(step.text, cards, scene.last_id)
    if index is None or index >= len(cards):
        return Answer(tr("Which suggestion? Give its number, from 1 to {count}.", count=len(cards)))
    card = cards[index]
    lines = (
        _headline(index % len(cards), card),
        card.why,
        *card.evidence,
        *card.memories,
        tr("It changes the match score by {change:+d}.", change=card.score_change) if card.score_change else "",
        tr("Worded by {model}, and checked against your own words.", model=card.model) if card.model else "",
    )
    return Answer("\n".join(filter(None, lines)), card.item_id)


def _card_meant(text: str, cards: Sequence[Suggestion], last_id: str | None) -> int | None:
    """The one card that shares the most words with the question, or else that of the last turn."""
    asked = set(content_stems(text))
    words = [set(content_stems(f"{c.before} {c.after}")) if c.kind != "reorder" else set() for c in cards]
    shared = [(len(asked & own), card.item_id == last_id) for own, card in zip(words, cards, strict=True)]
    return shared.index(max(shared)) if shared.count(max(shared)) == 1 else None


def _changes(step: Step, scene: Scene) -> Answer:
    lines = [_headline(index, card) for index, card in enumerate(scene.cards)]
    return Answer("\n".join(lines)) if lines else _why(step, scene)


def _headline(index: int, card: Suggestion) -> str:
    return captioned(f"{index + 1}. {tr(KIND_NAMES[card.kind])}", (card.after or card.before).partition("\n")[0])


_OF_THE_DRAFT = {"untrue": _untrue, "break": _break, "why": _why, "changes": _changes}
_OF_THE_MATCH = {"chances": _chances, "score": _score, "missing": _missing, "where": _where, "cut": _cut}
