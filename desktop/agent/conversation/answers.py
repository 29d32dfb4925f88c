"""Answers about the results. They are read off the cards and the match, so no context grows and nothing is made up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from desktop.agent.conversation.routing import position_named
from desktop.agent.tools import TOOLS
from desktop.domain.match import MatchReport
from desktop.domain.suggestion import KIND_NAMES, Suggestion
from desktop.runtime.i18n import captioned, mark, tr
from desktop.text.tokens import content_stems

# What is done elsewhere in the window.
_DIRECTIONS = {
    "decision": mark("A message here never decides anything. Use Accept, Reject or Continue in the Suggestions tab."),
    "letter": mark("Letters are drafted on the Prepare page, in its Letters tab."),
    "interview": mark("The Prepare page lists the questions that you are likely to be asked."),
    "undo": mark("Choose Undo in the Edit menu. It takes back one change at a time."),
    "design": mark("The template, font, colour and margins are in the Design tab, on the left."),
}


@dataclass(frozen=True)
class Results:
    cards: Sequence[Suggestion]  # in the order of the Suggestions tab
    report: MatchReport | None


def answer(topic: str, text: str, results: Results) -> str:
    return tr(_DIRECTIONS[topic]) if topic in _DIRECTIONS else _ANSWERS[topic](text, results)


def _why(text: str, results: Results) -> str:
    cards = results.cards
    if not cards:
        return tr("No suggestion is waiting. Press Tailor, or ask for a review.")
    index = position_named(text)
    if index is None:
        index = _card_quoted(text, cards)
    if index is None or index >= len(cards):
        return tr("Which suggestion? Give its number, from 1 to {count}.", count=len(cards))
    card = cards[index]
    lines = (
        _headline(index % len(cards), card),
        card.why,
        *card.evidence,
        *card.memories,
        tr("It changes the match score by {change:+d}.", change=card.score_change) if card.score_change else "",
        tr("Worded by {model}, and checked against your own words.", model=card.model) if card.model else "",
    )
    return "\n".join(filter(None, lines))


def _card_quoted(text: str, cards: Sequence[Suggestion]) -> int | None:
    """The one card that shares the most words with the question."""
    asked = set(content_stems(text))
    shared = [len(asked & set(content_stems(f"{c.before} {c.after}"))) if c.kind != "reorder" else 0 for c in cards]
    return shared.index(max(shared)) if shared.count(max(shared)) == 1 else None


def _score(_text: str, results: Results) -> str:
    report = results.report
    if report is None:
        return _no_posting()
    if report.score is None:
        return report.explanation
    parts = (captioned(score.label, score.reason) for score in report.scores if score.weight)
    return "\n".join((tr("The match score is {score} out of 100.", score=report.score), *parts))


def _missing(_text: str, results: Results) -> str:
    if results.report is None:
        return _no_posting()
    missing = [m.label for m in results.report.requirements if m.status == "missing" and not m.requirement.inferred]
    if not missing:
        return tr("The resume shows or lists everything that the posting asks for.")
    return tr("The resume does not show: {terms}.", terms="; ".join(missing))


def _changes(text: str, results: Results) -> str:
    return "\n".join(_headline(index, card) for index, card in enumerate(results.cards)) or _why(text, results)


def _help(_text: str, _results: Results) -> str:
    return "\n".join(captioned(tr(tool.title), tr(tool.help)) for name, tool in TOOLS.items() if name != "facts")


def _headline(index: int, card: Suggestion) -> str:
    return captioned(f"{index + 1}. {tr(KIND_NAMES[card.kind])}", (card.after or card.before).splitlines()[0])


def _no_posting() -> str:
    return tr("There is no posting to compare with. Paste one in the Posting tab.")


_ANSWERS: dict[str, Callable[[str, Results], str]] = {
    "why": _why,
    "score": _score,
    "missing": _missing,
    "changes": _changes,
    "help": _help,
}
