"""Translation of what the user reads.

The catalogue is a Qt Linguist file. It is read without Qt, so that messages from the core and from worker
processes are translated like the window's own.
"""

import os
import re
from collections.abc import Iterable, Mapping
from functools import cache
from string import Formatter
from xml.etree import ElementTree

from desktop.runtime.paths import resource

# In the environment, so that worker processes inherit it.
_VARIABLE = "RESUME_AGENT_LANGUAGE"
_HAN_MEETS_LATIN = re.compile("[一-鿿][A-Za-z0-9]|[A-Za-z0-9+#%][一-鿿]")


def set_language(language: str) -> None:
    os.environ[_VARIABLE] = language


def interface_language() -> str:
    return os.environ.get(_VARIABLE, "en")


def tr(text: str, /, **values: object) -> str:
    """Translate a whole English sentence, then fill its `{name}` places."""
    translated = _catalogue(interface_language()).get(text, text)
    return _fill(translated, values) if values else translated


def series(items: Iterable[str]) -> str:
    """Join names as the interface language does: "a, b" or "a、b"."""
    return ("、" if interface_language() == "zh" else ", ").join(items)


def captioned(caption: str, text: str) -> str:
    """Either may be empty, and then there is no colon."""
    return tr("{caption}: {text}", caption=caption, text=text) if caption and text else caption or text


def with_aside(text: str, aside: object) -> str:
    return tr("{text} ({aside})", text=text, aside=aside)


def one_name(*parts: str) -> str:
    """Join the parts of a name, such as a company and a role, with the comma of their own script."""
    return ("，" if re.search("[一-鿿]", "".join(parts)) else ", ").join(filter(None, parts))


def sentences(parts: Iterable[str]) -> str:
    """Join sentences, with no space after a Chinese full stop."""
    return re.sub("(?<=[。？！]) ", "", " ".join(filter(None, parts)))


def mark(text: str) -> str:
    """Put a constant in the catalogue. Pass it to `tr` where it is shown."""
    return text


def _fill(template: str, values: Mapping[str, object]) -> str:
    """Fill a template's places, with a space between Chinese text and a value in Latin letters."""
    text = ""
    for literal, name, spec, _ in Formatter().parse(template):
        for piece in (literal, format(values[name], spec or "") if name else ""):
            text += f" {piece}" if _HAN_MEETS_LATIN.fullmatch(text[-1:] + piece[:1]) else piece
    return text


@cache
def _catalogue(language: str) -> dict[str, str]:
    path = resource("translations", f"{language}.ts")
    if not path.is_file():
        return {}
    messages = ElementTree.parse(path).iter("message")
    return {m.findtext("source", ""): text for m in messages if (text := m.findtext("translation"))}
