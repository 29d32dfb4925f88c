"""Each job opens with its strongest evidence."""

from collections.abc import Iterator, Sequence

from desktop.agent.context import TailoringContext
from desktop.agent.proposal import Proposal
from desktop.agent.tasks.selection import is_favoured
from desktop.domain.edit import Reorder
from desktop.domain.resume import Entry
from desktop.domain.suggestion import Suggestion
from desktop.domain.tree import Child, Item, children, item_text
from desktop.runtime.i18n import sentences, tr

_WORTH_A_CARD = 0.4  # how much better a bullet must be than one above it


def put_in_order(context: TailoringContext) -> Iterator[Proposal]:
    for entry in {passage.entry.id: passage.entry for passage in context.achievements}.values():
        yield from _order_bullets(context, entry)
    for section in context.visible.sections:
        ordered = sorted(section.entries, key=lambda entry: not is_favoured(context, entry))
        if section.kind == "projects" and ordered != list(section.entries):
            card = reorder_card(section, ordered, tr("Puts the projects that your strategy stresses first."))
            yield Proposal(card.replace(memories=context.recall.strategy.names))


def reorder_card(parent: Item, ordered: Sequence[Child], why: str, separator: str = "\n") -> Suggestion:
    return Suggestion(
        kind="reorder",
        item_id=parent.id,
        before=separator.join(map(item_text, children(parent))),
        after=separator.join(map(item_text, ordered)),
        structure=(Reorder(item_id=parent.id, order=tuple(child.id for child in ordered)),),
        why=why,
    )


def _order_bullets(context: TailoringContext, entry: Entry) -> Iterator[Proposal]:
    evidence = context.evidence
    values = [evidence.value(bullet) for bullet in entry.bullets]
    best_below, is_worth_it = 0.0, False
    for value in reversed(values):
        is_worth_it |= best_below - value >= _WORTH_A_CARD
        best_below = max(best_below, value)
    ordered = sorted(entry.bullets, key=evidence.value, reverse=True)
    favours = evidence.favours(ordered[: max(1, len(ordered) // 2)])
    if is_worth_it and (favours or any(evidence.proofs(bullet.id) for bullet in ordered)):
        memories = (*favours, *evidence.notes_on("\n".join(bullet.text for bullet in ordered), "gap"))
        why = tr("Opens {entry} with what matters most to this posting.", entry=entry.label)
        card = reorder_card(entry, ordered, sentences((why, *memories[:1])))
        yield Proposal(card.replace(evidence=evidence.asked_of(ordered[0].id), memories=memories))
