"""Contact details become placeholders on the way to a server, and come back in its answer."""

import json
import re
from collections.abc import Sequence

from desktop.text.contacts import replace_contacts

_PLACEHOLDER = re.compile(r"\[PRIVATE\d+\]")


class Withheld:
    def __init__(self, private: Sequence[str] = ()) -> None:
        self._private = private
        self._placeholders: dict[str, str] = {}

    def __bool__(self) -> bool:
        return bool(self._placeholders)

    def hide(self, text: str) -> str:
        return replace_contacts(text, self._placeholder, self._private)

    def restore(self, text: str, *, in_json: bool = False) -> str:
        details = {
            placeholder: json.dumps(detail, ensure_ascii=False)[1:-1] if in_json else detail
            for detail, placeholder in self._placeholders.items()
        }
        return _PLACEHOLDER.sub(lambda match: details.get(match[0], match[0]), text)

    def _placeholder(self, detail: str) -> str:
        return self._placeholders.setdefault(detail, f"[PRIVATE{len(self._placeholders) + 1}]")
