"""What memory has to say about a posting that no card can do for the user."""

from collections.abc import Iterator

from desktop.agent.context import TailoringContext
from desktop.agent.proposal import Notice
from desktop.agent.tasks.wording import by_rules, card_for
from desktop.analysis.taste import in_own_words
from desktop.analysis.writing.banned import banned_in
from desktop.analysis.writing.revision import Revision
from desktop.runtime.i18n import series, tr


def remind(context: TailoringContext) -> Iterator[Notice]:
    if gaps := [note.term for note in context.recall.notes if note.kind == "gap"]:
        yield Notice(
            tr("Hard in an earlier interview: {terms}. Prepare has questions to practise.", terms=series(gaps))
        )
    if stuck := _banned_words_left(context):
        yield Notice(
            tr("No rule can replace these banned words, so reword them yourself: {words}.", words=series(stuck))
        )


def _banned_words_left(context: TailoringContext) -> list[str]:
    banned, left = context.settings.banned_words, []
    for passage in context.visible.passages():
        if banned_in(passage.bullet.text, banned):
            card = card_for(context, passage.bullet, Revision(by_rules(context, passage)))
            left += banned_in(in_own_words(card, context.recall.taste, context.settings).after, banned)
    return list(dict.fromkeys(left))
