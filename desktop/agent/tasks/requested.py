"""Changes that the user spells out in a typed request. Their own words are the ground of each card."""

import re
from collections.abc import Iterator

from desktop.agent.context import TailoringContext
from desktop.agent.evidence import says
from desktop.agent.proposal import Grounds, Notice, Proposal, Result
from desktop.agent.tasks.answers import into_entry
from desktop.agent.tasks.headline import write_headline
from desktop.agent.tasks.ordering import reorder_card
from desktop.agent.tasks.skills import into_skills
from desktop.domain.base import id_from
from desktop.domain.edit import SetField
from desktop.domain.recall import Fact
from desktop.domain.resume import Bullet, Entry, Section
from desktop.domain.suggestion import Suggestion
from desktop.domain.tree import Child, children, item_text, own_fields, places
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.text.inflection import is_past
from desktop.text.language import has_han
from desktop.text.splitting import split_list
from desktop.text.tokens import is_function_word

_ASPECT = re.compile(r"^(\w{2,3}?)[过了](?<!通过)(?=.)")  # 组织过 is speech, and 组织 is a resume


def set_contact(context: TailoringContext) -> Iterator[Proposal]:
    contact, field, text = context.resume.contact, context.call.field, context.call.text
    if not text:
        yield from write_headline(context)
        return
    text = _as_a_name(text) if field in ("headline", "name", "location") else text
    value: str | tuple[str, ...] = text
    if field == "links":
        before = next((link for link in contact.links if _site(link) == _site(text)), "")
        value = tuple(text if link == before else link for link in contact.links) if before else (*contact.links, text)
    else:
        before = getattr(contact, field)
    edit = SetField(item_id=contact.id, field=field, value=value)
    kind = "headline" if field == "headline" else "proofread"
    yield _as_asked(Suggestion(kind=kind, item_id=contact.id, before=before, after=text, structure=(edit,), why=""))


def hide(context: TailoringContext) -> Iterator[Proposal]:
    item = _picked(context)
    edit = SetField(item_id=item.id, field="hidden", value=True)
    why = tr("You asked for this. Hidden, it stays in the draft.")
    yield Proposal(
        Suggestion(kind="hide", item_id=item.id, before=item_text(item), after="", structure=(edit,), why=why)
    )


def show(context: TailoringContext) -> Iterator[Proposal]:
    if (item := _picked(context)).hidden:
        edit = SetField(item_id=item.id, field="hidden", value=False)
        yield _as_asked(
            Suggestion(kind="show", item_id=item.id, before="", after=item_text(item), structure=(edit,), why="")
        )


def move(context: TailoringContext) -> Iterator[Proposal]:
    item, call, tree = _picked(context), context.call, places(context.resume)
    parent = tree[tree[item.id].parent_id or ""].item
    order = [child for child in children(parent) if child.id != item.id]
    anchor = next((index for index, child in enumerate(order) if child.id == call.anchor_id), 0)
    order.insert({"first": 0, "last": len(order), "before": anchor, "after": anchor + 1}[call.place], item)
    if tuple(order) != children(parent):
        yield _as_asked(reorder_card(parent, order, ""))


def correct(context: TailoringContext) -> Iterator[Proposal]:
    item, call = _picked(context), context.call
    old = re.compile(rf"(?<![A-Za-z\d])(?<!\d[.,]){re.escape(call.old)}(?![A-Za-z\d]|[.,]\d)", re.IGNORECASE)
    for field, before in own_fields(item).items():
        if call.old and isinstance(before, str) and (after := old.sub(lambda _: call.text, before, count=1)) != before:
            edits = () if isinstance(item, Bullet) else (SetField(item_id=item.id, field=field, value=after),)
            yield _as_asked(
                Suggestion(kind="proofread", item_id=item.id, before=before, after=after, structure=edits, why="")
            )
            return


def add_fact(context: TailoringContext) -> Iterator[Proposal]:
    entry, text = (
        _picked(context),
        _ASPECT.sub(r"\1", context.call.text) if has_han(context.call.text) else context.call.text,
    )
    if text and isinstance(entry, Entry):
        opener = text.partition(" ")[0].lower()
        reads_as_a_bullet = has_han(text) or (is_past(opener) and opener not in ("was", "were", "did", "got", "had"))
        for proposal in into_entry(context, entry, Fact(id=id_from(entry.id + text), term="", text=text)):
            if not (proposal.wording and reads_as_a_bullet and proposal.card.kind == "add"):
                yield proposal


def add_skill(context: TailoringContext) -> Iterator[Result]:
    listed = [passage.bullet.text for passage in context.visible.passages("skills")]
    for name in split_list(context.call.text):
        if any(says(skill, name) for skill in listed):
            yield Notice(tr("Your skills already list {name}.", name=name))
            continue
        term = context.lexicon.lookup(name)
        spelled = (
            next((s for s in term.spellings if s.casefold() == name.casefold()), name) if term else _as_a_name(name)
        )
        insert = into_skills(context, Bullet(id=id_from(name), text=spelled))
        yield _as_asked(
            Suggestion(kind="add", item_id=insert.parent_id, before="", after=spelled, structure=(insert,), why="")
        )


def _picked(context: TailoringContext) -> Child:
    place = places(context.resume).get(context.call.item_id or "")
    if not (place and isinstance(place.item, Section | Entry | Bullet)):
        raise UserError(tr("That part of the resume is no longer there."))
    return place.item


def _as_asked(card: Suggestion) -> Proposal:
    return Proposal(card.replace(why=tr("You asked for this.")), Grounds(original=card.after))


def _as_a_name(text: str) -> str:
    """People type a chat message in lower case, and would not print it so."""
    is_careless = text.islower() and not has_han(text)
    return " ".join(w if is_function_word(w) else w[0].upper() + w[1:] for w in text.split()) if is_careless else text


def _site(link: str) -> str:
    return re.sub(r"^(?:https?://)?(?:www\.)?|/.*", "", link.lower())
