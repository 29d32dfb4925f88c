"""Hypothesis strategies for resumes and for what a user might do to them."""

from itertools import count

from hypothesis import strategies as st

from desktop.domain.edit import Insert, Move, Remove, SetField, apply_edits
from desktop.domain.resume import Bullet, Contact, Entry, Resume, Section
from desktop.domain.tree import can_hold, children, places

_TEXT_FIELDS = {Bullet: "text", Entry: "title", Section: "title", Contact: "phone"}


def _new(kind, name, *inside):
    """Its id and its words are unlike any other item's."""
    held = {Entry: {"bullets": inside}, Section: {"entries": inside}, Bullet: {}}[kind]
    return kind(id=name, **{_TEXT_FIELDS[kind]: name}, **held)


@st.composite
def resumes(draw):
    names = (f"old{number}" for number in count())

    def some(make):
        return [make() for _ in range(draw(st.integers(1, 3)))]

    def entry():
        return _new(Entry, next(names), *some(lambda: _new(Bullet, next(names))))

    return Resume(sections=some(lambda: _new(Section, next(names), *some(entry))))


@st.composite
def edited(draw, resume, author):
    for number in range(draw(st.integers(0, 7))):
        resume = apply_edits(resume, [draw(_edits(resume, f"{author}{number}"))])
    return resume


@st.composite
def _edits(draw, resume, name):
    items = [place.item for place in places(resume).values()]
    item = draw(st.sampled_from([each for each in items if type(each) in _TEXT_FIELDS]))
    act = "write" if isinstance(item, Contact) else draw(st.sampled_from(["write", "hide", "add", "move", "remove"]))
    if act == "write":
        return SetField(item_id=item.id, field=_TEXT_FIELDS[type(item)], value=name)
    if act == "hide":
        return SetField(item_id=item.id, field="hidden", value=not item.hidden)
    if act == "remove":
        return Remove(item_id=item.id)
    parent = draw(st.sampled_from([each for each in items if can_hold(each, item)]))
    position = draw(st.integers(0, len(children(parent))))
    if act == "move":
        return Move(item_id=item.id, parent_id=parent.id, position=position)
    inside = [_new(Bullet, f"{name}b")] if isinstance(item, Entry) else []
    return Insert.of(_new(type(item), name, *inside), parent.id, position)


@st.composite
def forks(draw):
    """A resume, and two that were edited from it apart."""
    ancestor = draw(resumes())
    return ancestor, draw(edited(ancestor, "ours")), draw(edited(ancestor, "theirs"))
