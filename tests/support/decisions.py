"""Cards and decisions in one line each."""

from desktop.analysis.learning.preferences import learn, taste_of
from desktop.domain.base import new_id
from desktop.domain.memory import Decision
from desktop.domain.resume import Bullet, Contact, Entry, Resume, Section
from desktop.domain.suggestion import Suggestion


def card(before, after, kind="rewrite", item_id="b", **fields):
    return Suggestion(kind=kind, item_id=item_id, before=before, after=after, why="Why.", **fields)


def rejected(before, offered, kind="rewrite", **fields):
    return Decision(id=new_id(), kind=kind, accepted=False, before=before, offered=offered, **fields)


def accepted(before, offered, final=None, kind="rewrite", **fields):
    final = final or offered
    return Decision(id=new_id(), kind=kind, accepted=True, before=before, offered=offered, final=final, **fields)


def taste_after(*decisions):
    return taste_of(learn(decisions))


def resume_with(*bullets, name="Ines Okafor", language="en"):
    items = [Bullet(text=bullet) if isinstance(bullet, str) else bullet for bullet in bullets]
    job = Entry(title="Clerk", organization="Harbour Foods", bullets=items)
    return Resume(language=language, contact=Contact(name=name), sections=(Section(kind="work", entries=(job,)),))


def teach_to_avoid_spearheaded(memories):
    for thing in ("the stock count", "a lighthouse survey"):
        suggestion = card(f"Was in charge of {thing}", f"Spearheaded {thing}")
        memories.record(suggestion, "rejected", draft_id=None, posting_id=None)
