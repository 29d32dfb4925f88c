"""Telling when two applications are for the same job."""

import re
from collections.abc import Iterable
from functools import lru_cache

from desktop.domain.application import Application
from desktop.text.normalize import fold
from desktop.text.tokens import words

_LEGAL_FORM = re.compile(
    r"^the\b|\b(?:inc|incorporated|llc|llp|ltd|limited|plc|corp|corporation|co|company|gmbh|pty|ag)\b"
    r"|(?:股份)?有限(?:责任)?公司|公司"
)
_SHORT_FORMS = {"sr": "senior", "jr": "junior", "mgr": "manager", "asst": "assistant", "eng": "engineer"}
_LINK_NOISE = re.compile(r"^https?://(?:www\.)?|^www\.|[?&](?:utm_\w+|ref\w*|source|src|trk\w*|trackingid)=[^&]*")
# A shorter text is a note, not a posting.
_LEAST_POSTING = 200


def job_key(application: Application) -> tuple[str, str]:
    """The same for “Northwind, Inc., Sr. Nurse” and “northwind, Nurse (Senior)”."""
    return _company_key(application.company), _role_key(application.role)


def duplicates(application: Application, others: Iterable[Application]) -> list[Application]:
    """Those with the same company and role, the same link, or the same posting."""
    key, link, text = job_key(application), _link_key(application), application.posting_text.strip()

    def is_same(other: Application) -> bool:
        if len(text) >= _LEAST_POSTING and text == other.posting_text.strip():
            return True
        company, role = job_key(other)
        # One careers page may be noted for several roles.
        same_link = bool(link) and link == _link_key(other) and (role == key[1] or bool(re.search(r"\d{3}", link)))
        return same_link or (bool(company) and (company, role) == key)

    return [other for other in others if other.id != application.id and is_same(other)]


@lru_cache(maxsize=4096)
def _company_key(company: str) -> str:
    return "".join(filter(str.isalnum, _LEGAL_FORM.sub(" ", fold(company).strip())))


@lru_cache(maxsize=4096)
def _role_key(role: str) -> str:
    return " ".join(sorted(_SHORT_FORMS.get(word, word) for word in words(role)))


def _link_key(application: Application) -> str:
    return _LINK_NOISE.sub("", fold(application.link).strip()).rstrip("/")
