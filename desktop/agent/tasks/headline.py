"""The line under the name: the user's own role with this posting's terms, or in Chinese the job that is sought."""

import re
from collections.abc import Iterator

from desktop.agent.context import TailoringContext
from desktop.agent.prompts import phrase
from desktop.agent.proposal import Grounds, Proposal
from desktop.agent.tasks.highlights import highlights
from desktop.domain.edit import SetField
from desktop.domain.suggestion import Suggestion
from desktop.runtime.i18n import tr
from desktop.text.language import language_of
from desktop.text.tokens import is_function_word

_AFTER_THE_ROLE = re.compile(r"\s*[|·•｜].*|\s+[-–—]\s.*")
_TITLE_DETAIL = re.compile(r"\s*[(（【\[].*?[)）】\]]|,.*")


def write_headline(context: TailoringContext) -> Iterator[Proposal]:
    if context.resume.language == "zh":
        if (title := sought_title(context)) not in context.resume.contact.headline:
            text = phrase("headline.sought", "zh", title=title)
            yield _proposal(
                context, text, tr("Names the job that you are applying for."), Grounds("claims", terms=(text,))
            )
        return
    proofs, role = highlights(context).headline, held_role(context)
    if role and proofs:
        terms = [proof.link.term for proof in proofs]
        bullets = tuple(context.passages[proof.link.item_id].bullet.text for proof in proofs)
        text = f"{role} | {' · '.join(map(_in_title_case, terms))}"
        why = tr("Sets your own role beside what this posting asks for and your bullets prove.")
        yield _proposal(context, text, why, Grounds("claims", facts=(role, *bullets), terms=tuple(terms)))


def held_role(context: TailoringContext) -> str:
    """What the user calls themselves, or else their latest job title."""
    own = _AFTER_THE_ROLE.sub("", context.resume.contact.headline) if context.resume.language == "en" else ""
    return own or next((entry.title for entry in context.visible.entries("work")), "")


def sought_title(context: TailoringContext) -> str:
    """The posting's title without its team or place, if it is in the resume's language."""
    title = _TITLE_DETAIL.sub("", _AFTER_THE_ROLE.sub("", context.posting.title)).strip() if context.posting else ""
    title = title.title() if title.isupper() and " " in title else title
    return title if language_of(title) == context.resume.language else ""


def _proposal(context: TailoringContext, text: str, why: str, grounds: Grounds) -> Proposal:
    contact = context.resume.contact
    edit = SetField(item_id=contact.id, field="headline", value=text)
    card = Suggestion(kind="headline", item_id=contact.id, before=contact.headline, after=text, why=why)
    return Proposal(card.replace(structure=(edit,)), grounds)


def _in_title_case(term: str) -> str:
    return " ".join(word if is_function_word(word) else word[:1].upper() + word[1:] for word in term.split())
