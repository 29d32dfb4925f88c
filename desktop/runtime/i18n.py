"""Translation of what the user reads.

The catalogue is a Qt Linguist file. It is read without Qt, so that messages from the core and from worker
processes are translated like the window's own.
"""

import os
from functools import cache
from xml.etree import ElementTree

from desktop.runtime.paths import resource

# In the environment, so that worker processes inherit it.
_VARIABLE = "RESUME_AGENT_LANGUAGE"


def set_language(language: str) -> None:
    os.environ[_VARIABLE] = language


def interface_language() -> str:
    return os.environ.get(_VARIABLE, "en")


def tr(text: str, /, **values: object) -> str:
    """Translate a whole English sentence, then fill its `{name}` places."""
    translated = _catalogue(interface_language()).get(text, text)
    return translated.format(**values) if values else translated


def mark(text: str) -> str:
    """Put a constant in the catalogue. Pass it to `tr` where it is shown."""
    return text


@cache
def _catalogue(language: str) -> dict[str, str]:
    path = resource("translations", f"{language}.ts")
    if not path.is_file():
        return {}
    messages = ElementTree.parse(path).iter("message")
    return {m.findtext("source", ""): text for m in messages if (text := m.findtext("translation"))}
