"""Mail addresses, web addresses and phone numbers in running text."""

import re
from collections.abc import Callable, Iterable, Iterator

from desktop.text.dates import NUMERIC_DATE
from desktop.text.language import HAN

EMAIL = re.compile(r"(?<![A-Za-z0-9._%+-])[A-Za-z0-9._%+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+")
_PATH = r"[A-Za-z0-9_\-.~:/?#@!$&*+,;=%]*[A-Za-z0-9_/]"
# Only what is surely an address: Node.js and ASP.NET look like bare ones.
WEB_ADDRESS = re.compile(rf"(?i:https?://|www\.){_PATH}")
_BARE_ADDRESS = rf"(?<![A-Za-z0-9.-])(?:[A-Za-z0-9-]+\.)+(?:(?i:com|org|dev|me|cn)|net|io)/{_PATH}"
_ADDRESS = re.compile(f"{EMAIL.pattern}|{WEB_ADDRESS.pattern}|{_BARE_ADDRESS}")
# Whatever may be an address, for text in which one is expected, such as the top of a letter.
LINK = re.compile(
    rf"(?<![@A-Za-z0-9.-])(?:(?:https?://|www\.)[^\s|,;()（），{HAN}]+"
    r"|(?:[a-z0-9-]+\.)+(?:com|org|net|io|dev|me|co|cn|edu|gov|ai|app|info|uk|de|ca|au|xyz|tech|site|design|example)"
    rf"(?![A-Za-z@]|\.[a-z])(?:/[^\s|,;()（），{HAN}]*)?)"
)
# Only what is surely a phone number: international, North American, and Chinese mobile numbers.
PHONE = re.compile(
    r"(?<![\d,.])(?:\+\d(?:[ ().-]{0,2}\d){8,14}|\(?\d{3}\)?[ .-]?\d{3}[.-]\d{4}|1[3-9]\d(?:[ -]?\d{4}){2})(?!\d)"
)
_SEVEN_DIGITS = re.compile(r"(?<![\d$€£¥])(?:[(（]?\+ ?)?[(（]?\d(?:[ \u00a0()（）.\u2010-\u2013-]{0,3}\d){6,}")
_DATES = re.compile(rf"[(（]?{NUMERIC_DATE}(?:[ \u2010-\u2013-]+{NUMERIC_DATE})?")


def find_phones(text: str) -> Iterator[re.Match[str]]:
    """Runs of seven digits or more that are no sum of money and no dates, such as "2019-2021"."""
    return (found for found in _SEVEN_DIGITS.finditer(text) if not _DATES.fullmatch(found[0]))


def contact_spans(text: str, private: Iterable[str] = ()) -> list[tuple[int, int]]:
    """Where the text has an address, a phone number or one of the private phrases, in order and never overlapping."""
    found = [*_ADDRESS.finditer(text), *find_phones(text)]
    for phrase in filter(None, map(str.split, private)):
        # Latin letters beside a name make it part of another word. Chinese has no such edges.
        spelled = r"\s+".join(map(re.escape, phrase))
        found += re.finditer(rf"(?<![A-Za-z]){spelled}(?![A-Za-z])", text, re.IGNORECASE)
    spans: list[tuple[int, int]] = []
    for start, end in sorted(match.span() for match in found):
        if spans and start < spans[-1][1]:
            spans[-1] = spans[-1][0], max(end, spans[-1][1])
        else:
            spans.append((start, end))
    return spans


def replace_contacts(text: str, replacement: Callable[[str], str], private: Iterable[str] = ()) -> str:
    """The text with each of its `contact_spans` replaced."""
    parts: list[str] = []
    position = 0
    for start, end in contact_spans(text, private):
        parts += text[position:start], replacement(text[start:end])
        position = end
    return "".join(parts) + text[position:]
