"""A resume for sharing: nobody can reach or locate its owner from it."""

import re
from dataclasses import replace

from desktop.domain.resume import Contact, Entry, Resume
from desktop.exporters.document import Block, Bullets, Document, Paragraph
from desktop.exporters.layout.look import look_of
from desktop.text.contacts import EMAIL, PHONE, WEB_ADDRESS

MASK = "•••••"
_ENTRY_TEXTS = ("title", "organization", "location", "detail")
_SHORTEST_PHONE = 7  # digits


def masked(resume: Resume) -> Resume:
    """The name stays. The photo goes, and so does every address, also where the text repeats one."""
    contact = resume.contact

    def entry_of(entry: Entry) -> Entry:
        texts = {field: mask_text(getattr(entry, field), contact) for field in _ENTRY_TEXTS}
        bullets = tuple(bullet.replace(text=mask_text(bullet.text, contact)) for bullet in entry.bullets)
        return entry.replace(**texts, url="", bullets=bullets)

    return resume.replace(
        contact=contact.replace(
            name=mask_text(contact.name, contact),
            headline=mask_text(contact.headline, contact),
            email=contact.email and f"{MASK}@{MASK}",
            phone=re.sub(r"\w", "•", contact.phone),
            location="",
            links=(),
            details=tuple(detail.replace(value=MASK) for detail in contact.details),
            photo="",
        ),
        design=resume.design.replace(paper=look_of(resume).paper),  # which the phone number may have decided
        sections=tuple(s.replace(entries=tuple(map(entry_of, s.entries))) for s in resume.sections),
    )


def masked_letter(letter: Document, contact: Contact) -> Document:
    def block_of(block: Block) -> Block:
        if isinstance(block, Bullets):
            return Bullets(tuple(mask_text(item, contact) for item in block.items))
        return replace(block, text=mask_text(block.text, contact)) if isinstance(block, Paragraph) else block

    return replace(letter, blocks=tuple(map(block_of, letter.blocks)))


def mask_text(text: str, contact: Contact) -> str:
    text = WEB_ADDRESS.sub(MASK, EMAIL.sub(MASK, text))
    for link in filter(None, (re.sub(r"(?i)^(https?://)?(www\.)?", "", link).strip("/ ") for link in contact.links)):
        text = re.sub(rf"(?<![a-z0-9]){re.escape(link)}[\w/-]*", MASK, text, flags=re.IGNORECASE | re.ASCII)
    if any(map(str.isdigit, contact.location)):  # a street address, unlike a town, identifies a person
        text = text.replace(contact.location, MASK)
    for number in re.split(r"[/,;，；、]", contact.phone):
        digits = re.findall(r"\d", number)
        if len(digits) >= _SHORTEST_PHONE:
            spelled = "[ ().-]*".join(digits[-_SHORTEST_PHONE:])
            text = re.sub(rf"[+(]*(?:\d[ ().-]{{0,2}}){{0,8}}{spelled}", MASK, text)
    return PHONE.sub(MASK, text)  # anybody's, such as a referee's
