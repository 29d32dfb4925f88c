"""Contact details become placeholders on the way to a server, and come back in its answer."""

import json
import re
from collections.abc import Sequence

_EMAIL = r"(?<![A-Za-z0-9.+_-])[A-Za-z0-9.+_-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+"
_LINK = (
    r"(?:https?://|www\.|(?<![A-Za-z0-9.-])(?:[a-z0-9-]+\.)+(?:com|org|(?-i:net|io)|dev|me|cn)/)[!#-;=?-~]*[A-Za-z0-9/]"
)
_PHONE = r"(?P<phone>(?<![\d$€£¥])\+?[(（]?\d(?:[ \u00a0()（）.\u2010-\u2013-]{0,3}\d){6,})"
_DATE = r"(?:(?:19|20)\d\d(?:[.-]\d\d?){0,2}|(?:\d\d?[.-]){1,2}(?:19|20)\d\d)"
_DATES = re.compile(rf"\(?{_DATE}(?:[ \u2010-\u2013-]+{_DATE})?")
_PLACEHOLDER = re.compile(r"\[PRIVATE\d+\]")


class Withheld:
    def __init__(self, private: Sequence[str] = ()) -> None:
        phrases = sorted((phrase.split() for phrase in private if phrase.strip()), key=lambda words: -len(str(words)))
        named = [r"(?<![A-Za-z])" + r"\s+".join(map(re.escape, words)) + r"(?![A-Za-z])" for words in phrases]
        self._details = re.compile("|".join([_EMAIL, _LINK, *named, _PHONE]), re.IGNORECASE)
        self._placeholders: dict[str, str] = {}

    def __bool__(self) -> bool:
        return bool(self._placeholders)

    def hide(self, text: str) -> str:
        return self._details.sub(self._placeholder, text)

    def restore(self, text: str, *, in_json: bool = False) -> str:
        details = {
            placeholder: json.dumps(detail, ensure_ascii=False)[1:-1] if in_json else detail
            for detail, placeholder in self._placeholders.items()
        }
        return _PLACEHOLDER.sub(lambda match: details.get(match[0], match[0]), text)

    def _placeholder(self, match: re.Match[str]) -> str:
        if match["phone"] and _DATES.fullmatch(match[0]):
            return match[0]
        return self._placeholders.setdefault(match[0], f"[PRIVATE{len(self._placeholders) + 1}]")
