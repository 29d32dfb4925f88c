"""From the user's text to runs: cleaned, with emphasis and live links."""

import re
import unicodedata
from collections.abc import Iterable
from urllib.parse import quote

from desktop.exporters.layout.blocks import Run, Runs
from desktop.text.contacts import EMAIL, WEB_ADDRESS
from desktop.text.emphasis import spans

_BARE_ADDRESS = re.compile(r"[\w-]+(\.[\w-]+)*\.[A-Za-z]{2,}([/?#]\S*)?")
_SPACE = re.compile(r"[^\S\u00a0]+")
# No XML file may hold these.
_UNWRITABLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


def clean(text: str) -> str:
    """One line, with accents composed so that a font's own accented letters are used."""
    return unicodedata.normalize("NFC", _SPACE.sub(" ", _UNWRITABLE.sub("", text))).strip()


def link_target(text: str) -> str:
    """Where text leads if it is a web or mail address, else nothing: a resume never links to a file or a script."""
    if EMAIL.fullmatch(text):
        return f"mailto:{text}"
    if re.fullmatch(r"(?i)https?://\S+", text):
        return quote(text, safe="%/:?#@!$&'()*+,;=")
    return link_target(f"https://{text}") if _BARE_ADDRESS.fullmatch(text) else ""


def phone_target(text: str) -> str:
    return f"tel:{re.sub(r'[^+0-9]', '', text)}" if re.fullmatch(r"[+(]*[0-9][0-9 ().-]{5,}", text) else ""


def rich(text: str, color: str, item_id: str = "") -> Runs:
    """Text that may hold `**bold**`, `*italic*` and web addresses."""
    return tuple(
        Run(part, color, span.bold, span.italic, link_target(part) if is_link % 2 else "", item_id=item_id)
        for span in spans(clean(text))
        for is_link, part in enumerate(re.split(f"({WEB_ADDRESS.pattern})", span.text))
        if part
    )


def joined(groups: Iterable[Runs], separator: Run) -> Runs:
    """The groups that hold any text, with the separator between them."""
    filled = (group for group in groups if any(run.text for run in group))
    return tuple(run for group in filled for run in (separator, *group))[1:]
