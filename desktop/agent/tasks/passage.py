"""Tools for the one bullet that the user picked: other wordings of it, or a shorter one."""

from desktop.agent import gate
from desktop.agent.desk import Desk
from desktop.agent.tasks.rewrite import ask_model, card_for, faults, order_for, what_is_lost
from desktop.agent.tasks.wording import by_rules
from desktop.analysis.writing.tighten import shorten
from desktop.domain.edit import OutdatedError
from desktop.domain.resume import Passage
from desktop.domain.run import ToolCall
from desktop.domain.suggestion import Suggestion
from desktop.runtime.i18n import tr

_WORDINGS = 3
_TRIES = 4


def picked(desk: Desk, call: ToolCall) -> Passage:
    if call.item_id not in desk.passages:
        raise OutdatedError(tr("That part of the resume is no longer there."))
    return desk.passages[call.item_id]


def reword(desk: Desk, call: ToolCall) -> None:
    passage = picked(desk, call)
    original = passage.bullet.text
    card = card_for(desk, passage, tr("Says the same in other words."))
    found: list[Suggestion] = []

    def objection(text: str) -> str:
        if text in (original, *(other.after for other in found)):
            return tr("It changes nothing.")
        if len(faults(text)) > len(faults(original)):
            return tr("It is no improvement.")
        return what_is_lost(desk, original, text)

    def keep(suggestion: Suggestion | None) -> None:
        if suggestion:
            found.append(suggestion)
            best, *others = sorted(found, key=lambda wording: len(faults(wording.after)))
            desk.journal.offer(best.replace(alternatives=tuple(other.after for other in others)))

    if not objection(ruled := by_rules(desk, passage)):
        keep(gate.vet(desk, card.replace(after=ruled)).suggestion)
    for variant in range(_TRIES):
        if len(found) < _WORDINGS:
            keep(ask_model(desk, passage, order_for(desk, passage, "rewrite", variant), card, objection))
    if not found:
        desk.journal.notify(tr("No better wording was found that keeps to the facts."))


def shorten_bullet(desk: Desk, call: ToolCall) -> None:
    passage = picked(desk, call)
    original = passage.bullet.text
    card = card_for(desk, passage, tr("Says the same in fewer words.")).replace(kind="shorten")
    ruled = gate.offer(desk, card.replace(after=shorten(original).text))

    def objection(text: str) -> str:
        if len(text) >= len(ruled.after if ruled else original):
            return tr("It is no shorter.")
        return what_is_lost(desk, original, text)

    card = card.replace(alternatives=(ruled.after,) if ruled else ())
    if worded := ask_model(desk, passage, order_for(desk, passage, "shorten"), card, objection):
        desk.journal.offer(worded)
    elif not ruled:
        desk.journal.notify(tr("It cannot be shortened without losing a fact."))
