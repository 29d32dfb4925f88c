"""Keeping contact details out of the timeline, which users copy into bug reports."""

import re

from desktop.domain.resume import Contact

_MASK = "•••"
_EMAIL = r"[A-Za-z0-9._%+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+"
_LINK = r"(?:https?://|www\.)[!-~]+"
_PHONE = r"(?<!\d)\+?\(?\d(?:[ ().-]{0,2}\d){9,14}(?!\d)"


def masked(text: str, contact: Contact) -> str:
    own = (contact.name, contact.email, contact.phone, contact.location, *contact.links)
    # Latin letters beside a name mean that it is part of another word; Chinese has no such edges.
    names = [rf"(?<![A-Za-z]){re.escape(detail.strip())}(?![A-Za-z])" for detail in own if detail.strip()]
    return re.sub("|".join((_EMAIL, _LINK, *names, _PHONE)), _MASK, text, flags=re.IGNORECASE)
