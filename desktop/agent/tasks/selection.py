"""Which bullets this posting gets: what serves it stays or comes back, and what does not is hidden."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from desktop.agent.context import TailoringContext
from desktop.agent.evidence import WORTH_ASKING, has_result
from desktop.agent.proposal import Grounds, Proposal
from desktop.analysis.writing.weakness import tells_an_outcome
from desktop.domain.base import id_from
from desktop.domain.edit import Insert, SetField, apply_edits
from desktop.domain.resume import Bullet, Entry, Resume
from desktop.domain.suggestion import Suggestion
from desktop.runtime.i18n import sentences, series, tr
from desktop.text.tokens import contains_phrase

FEWEST_KEPT = 2  # of an entry's bullets
NEAR_THE_POSTING = 0.5  # a closeness at which a bullet may serve the posting without a link
_FAR_FROM_THE_POSTING = 0.4


def select(context: TailoringContext) -> Iterator[Proposal]:
    returning = list(_returning(context))
    yield from returning
    why = tr("It shows nothing that this posting asks for, and no result. Hidden, it stays in the draft.")
    idle = [hide(bullet, why) for bullet in _idle(context)]
    yield from idle
    planned = apply_edits(context.resume, (edit for proposal in (*returning, *idle) for edit in proposal.card.edits))
    yield from cuts(context, planned, FEWEST_KEPT)


def cuts(context: TailoringContext, resume: Resume, fewest_kept: int) -> Iterator[Proposal]:
    """Hide the fewest bullets, of least value, with which the resume meets its page target."""
    pages = context.page_target
    if context.count_pages(resume) <= pages:
        return
    why = tr("Saves room for the page target of {pages}.", pages=pages)
    why = sentences((why, tr("Of what is left, this matters least.")))
    spare = [b for entry in _entries(resume) for b in _best_first(context, entry.bullets)[fewest_kept:]]
    proposals = [hide(bullet, why) for bullet in reversed(_best_first(context, spare))]

    def fits(count: int) -> bool:
        return context.count_pages(apply_edits(resume, (p.card.edits[0] for p in proposals[:count]))) <= pages

    yield from proposals[: bisect_left(range(len(proposals)), True, key=fits)]


def hide(bullet: Bullet, why: str) -> Proposal:
    edit = SetField(item_id=bullet.id, field="hidden", value=True)
    return Proposal(
        Suggestion(kind="hide", item_id=bullet.id, before=bullet.text, after="", structure=(edit,), why=why)
    )


def is_favoured(context: TailoringContext, entry: Entry) -> bool:
    return any(contains_phrase(entry.label, project) for project in context.recall.strategy.projects)


def _entries(resume: Resume) -> list[Entry]:
    return list({passage.entry.id: passage.entry for passage in resume.visible().achievements()}.values())


def _best_first(context: TailoringContext, bullets: Sequence[Bullet]) -> list[Bullet]:
    return sorted(bullets, key=context.evidence.value, reverse=True)


def _idle(context: TailoringContext) -> Iterator[Bullet]:
    evidence = context.evidence
    # Words of two languages cannot be compared, so without the reading models every bullet would look idle.
    if context.posting is None or (context.posting.language != context.resume.language and not context.reading):
        return
    for entry in _entries(context.resume):
        for bullet in () if is_favoured(context, entry) else _best_first(context, entry.bullets)[FEWEST_KEPT:]:
            closeness = evidence.closeness(bullet)
            is_linked = any(proof.link.confidence >= WORTH_ASKING for proof in evidence.proofs(bullet.id))
            serves = is_linked or closeness >= NEAR_THE_POSTING or evidence.favours([bullet])
            # A mere count keeps a bullet, unless the reading models are sure that it is about something else.
            is_far = evidence.report.by_meaning and closeness < _FAR_FROM_THE_POSTING
            if not (serves or (tells_an_outcome if is_far else has_result)(bullet.text)):
                yield bullet


def _returning(context: TailoringContext) -> Iterator[Proposal]:
    """Bullets that are hidden here, or stand in another resume, and show what no visible bullet does."""
    unshown = {m.requirement.id for m in context.report.requirements if m.status in ("missing", "listed")}
    for _, _, bullet in context.resume.achievements():
        proofs = [p for p in context.evidence.proofs(bullet.id) if p.link.sure and p.requirement.id in unshown]
        if bullet.hidden and proofs:
            unshown -= {proof.requirement.id for proof in proofs}
            why = tr("Shows {terms} in your own words.", terms=series(proof.link.term for proof in proofs))
            show = SetField(item_id=bullet.id, field="hidden", value=False)
            card = Suggestion(kind="show", item_id=bullet.id, before="", after=bullet.text, structure=(show,), why=why)
            yield Proposal(card.replace(evidence=(proofs[0].asked,), memories=(tr("A bullet that you hid."),)))
    for own in context.recall.evidence:
        if own.entry_id:
            insert = Insert.of(Bullet(id=id_from(own.bullet_id), text=own.text), own.entry_id)
            why = tr("Shows {terms} in your own words.", terms=series(own.terms))
            card = Suggestion(kind="add", item_id=own.entry_id, before="", after=own.text, structure=(insert,), why=why)
            if not card.is_outdated(context.resume):
                yield Proposal(card.replace(memories=(own.label,)), Grounds(original=own.text))
