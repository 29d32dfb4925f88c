"""Tools for the one bullet that the user picked: other wordings of it, a shorter one, or a fuller one."""

from collections.abc import Iterator

from desktop.agent.context import TailoringContext
from desktop.agent.proposal import Proposal
from desktop.agent.tasks.answers import question_about
from desktop.agent.tasks.manner import what_is_lost
from desktop.agent.tasks.rewrite import by_model, faults
from desktop.agent.tasks.wording import by_rules, card_for
from desktop.analysis.writing.revision import Revision
from desktop.analysis.writing.tighten import shorten
from desktop.domain.suggestion import Question
from desktop.runtime.i18n import tr

_VARIANTS = 3


def reword(context: TailoringContext) -> Iterator[Proposal]:
    passage = context.picked
    original, ruled = passage.bullet.text, by_rules(context, passage)
    card = card_for(context, passage.bullet, Revision(ruled, (tr("Says the same in other words."),)))

    def objection(text: str) -> str:
        is_worse = len(faults(text)) > len(faults(ruled))
        return tr("It is no improvement.") if is_worse else what_is_lost(context, original, text)

    if ruled != original:
        yield Proposal(card)
    for variant in range(_VARIANTS):
        yield Proposal(card, wording=by_model(context, passage, "rewrite", objection, variant))


def shorten_bullet(context: TailoringContext) -> Iterator[Proposal]:
    passage = context.picked
    original, ruled = passage.bullet.text, shorten(passage.bullet.text).text
    card = card_for(context, passage.bullet, Revision(ruled, (tr("Says the same in fewer words."),)), "shorten")

    def objection(text: str) -> str:
        return tr("It is no shorter.") if len(text) >= len(ruled) else what_is_lost(context, original, text)

    if ruled != original:
        yield Proposal(card)
    yield Proposal(card, wording=by_model(context, passage, "shorten", objection))


def ask_for_more(context: TailoringContext) -> Iterator[Question]:
    yield question_about(context.picked)
