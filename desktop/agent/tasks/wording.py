"""Rule-based cards: one for each passage, holding all that rules can do for it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from desktop.agent import gate
from desktop.agent.desk import Desk
from desktop.agent.tasks.keywords import evidence_for, in_posting_spelling
from desktop.analysis.taste import adapt
from desktop.analysis.writing.proofread import proofread
from desktop.analysis.writing.revision import Revision
from desktop.analysis.writing.spelling import fix_common_misspellings
from desktop.analysis.writing.tighten import tighten
from desktop.analysis.writing.verbs import inflect, is_past
from desktop.analysis.writing.words import is_known, lemma
from desktop.domain.resume import Bullet, Passage
from desktop.domain.suggestion import Suggestion, SuggestionKind
from desktop.domain.text import plain
from desktop.runtime.i18n import sentences, tr

Corrector = Callable[[str], Revision]


class _Wording(NamedTuple):
    kind: SuggestionKind
    revision: Revision


def revise_all(desk: Desk) -> None:
    skills = list(desk.visible.passages("skills"))
    for passage in desk.achievements:
        revise(desk, passage, correct_quickly)
    for passage in skills:
        spelled = in_posting_spelling(desk, passage.bullet.text)
        if all(spelled.text != other.bullet.text for other in skills):
            _offer_best(desk, passage.bullet, iter([_Wording("keyword", spelled)]))


def revise(desk: Desk, passage: Passage, correct: Corrector) -> None:
    _offer_best(desk, passage.bullet, _wordings(desk, passage, correct(passage.bullet.text)))


def correct_quickly(text: str) -> Revision:
    """Only the common misspellings, which need no grammar checker."""
    fixed = fix_common_misspellings(text)
    return Revision(fixed, (tr("Fixes the spelling."),) if fixed != text else ())


def by_rules(desk: Desk, passage: Passage) -> str:
    """The rules' best wording, which the model's has to beat."""
    return next(_wordings(desk, passage, proofread(passage.bullet.text, desk.lexicon))).revision.text


def is_ongoing(passage: Passage) -> bool:
    """A current job is told in the present tense only if the user tells it so."""
    openers = [word for bullet in passage.entry.bullets for word in plain(bullet.text).split()[:1]]
    present = [w for w in map(str.lower, openers) if len(w) > 2 and lemma(w) == w and is_known(inflect(w, "past"))]
    return passage.entry.current and len(present) > sum(map(is_past, openers))


def _wordings(desk: Desk, passage: Passage, corrected: Revision) -> Iterator[_Wording]:
    """Boldest first, so that a refused rewrite still leaves its spelling fixes."""
    tight = tighten(corrected.text, current=is_ongoing(passage))
    if tight.text != corrected.text:
        spelled = in_posting_spelling(desk, tight.text)
        yield _Wording("rewrite", Revision(spelled.text, tight.reasons + corrected.reasons + spelled.reasons))
    spelled = in_posting_spelling(desk, corrected.text)
    kind: SuggestionKind = "keyword" if spelled.reasons else "proofread"
    yield _Wording(kind, Revision(spelled.text, corrected.reasons + spelled.reasons))


def _offer_best(desk: Desk, bullet: Bullet, wordings: Iterator[_Wording]) -> None:
    for wording in wordings:
        if wording.revision.text == bullet.text:
            _offer_taste(desk, bullet)
        elif gate.offer(desk, _card(desk, bullet, wording)):
            return


def _offer_taste(desk: Desk, bullet: Bullet) -> None:
    """Rules found nothing, but the user's own habits may."""
    why = Revision(bullet.text, (tr("Follows the wording that you prefer."),))
    unchanged = _card(desk, bullet, _Wording("rewrite", why))
    if adapt(unchanged, desk.recall.taste, desk.settings):
        gate.offer(desk, unchanged)


def _card(desk: Desk, bullet: Bullet, wording: _Wording) -> Suggestion:
    return Suggestion(
        kind=wording.kind,
        item_id=bullet.id,
        before=bullet.text,
        after=wording.revision.text,
        why=sentences(dict.fromkeys(wording.revision.reasons)),
        evidence=evidence_for(desk, bullet.id),
    )
