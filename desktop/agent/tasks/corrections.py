"""Spelling and grammar. Loading the grammar checker takes a second, so other cards never wait for it."""

from functools import partial

from desktop.agent import gate
from desktop.agent.desk import Desk
from desktop.agent.tasks import summary, wording
from desktop.analysis.writing.proofread import proofread
from desktop.domain.suggestion import Suggestion
from desktop.runtime.i18n import sentences


def proofread_all(desk: Desk) -> None:
    for _, _, bullet in desk.visible.passages():
        desk.cancel.check()
        text, reasons = proofread(bullet.text, desk.lexicon)
        if text != bullet.text:
            why = sentences(reasons)
            gate.offer(desk, Suggestion(kind="proofread", item_id=bullet.id, before=bullet.text, after=text, why=why))


def fold_into_cards(desk: Desk) -> None:
    """Make again, with its corrections, the card of each passage in which the first pass missed some."""
    correct = partial(proofread, lexicon=desk.lexicon)

    def was_missed(text: str) -> bool:
        desk.cancel.check()
        return correct(text).text != wording.correct_quickly(text).text

    for passage in desk.achievements:
        if passage.bullet.id not in desk.answers and was_missed(passage.bullet.text):
            wording.revise(desk, passage, correct)
    if any(was_missed(passage.bullet.text) for passage in desk.visible.passages("summary")):
        summary.outline(desk, correct)
