"""One press of Tailor: a plan for the whole resume."""

from collections.abc import Iterator

from desktop.agent.context import TailoringContext
from desktop.agent.proposal import Notice, Result
from desktop.agent.tasks import (
    answers,
    headline,
    ordering,
    questions,
    reminders,
    rewrite,
    selection,
    skills,
    summary,
    terms,
    wording,
)


def tailor(context: TailoringContext) -> Iterator[Result]:
    """What costs least comes first, so that cards show at once. The model writes in this order too."""
    yield from map(Notice, context.recall.strategy.warnings)
    yield from reminders.remind(context)
    yield from selection.select(context)
    yield from ordering.put_in_order(context)
    yield from skills.arrange_skills(context)
    yield from headline.write_headline(context)
    yield from wording.revise_summary(context)
    yield from summary.write_summary(context, by_model=False)
    yield from wording.revise_all(context)
    yield from answers.use_answers(context)
    yield from terms.use_posting_terms(context)
    yield from rewrite.rewrite_weak_bullets(context)
    yield from questions.ask(context)
