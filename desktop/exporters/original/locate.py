"""Finding where each field of an imported resume stands in its Word file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from desktop.domain.design import DATE_FORMATS
from desktop.domain.resume import Bullet, Contact, Entry, Resume, Section
from desktop.domain.tree import Item, places
from desktop.exporters.layout.dates import format_date
from desktop.exporters.layout.runs import clean
from desktop.exporters.original.characters import Runs, character, characters_in, paragraph_of
from desktop.exporters.original.package import Package
from desktop.text.emphasis import plain
from desktop.text.language import has_han
from desktop.text.normalize import letters

_PRESENT = ("Present", "至今", "Current", "Now", "Today", "现在", "今")
_TEXT_FIELDS: dict[type, tuple[str, ...]] = {
    Contact: ("name", "credentials", "headline", "location", "phone", "email"),
    Section: ("title",),
    Entry: ("title", "organization", "location", "detail", "url", "date_text"),
    Bullet: ("text",),
}
_REPEATED_FIELDS = ("name", "phone", "email")  # which a page's header or footer may print again
_BACKWARDS = 3  # how much further a field seems that stands on the wrong side of its neighbour


@dataclass
class Span:
    """The characters that print one field."""

    runs: Runs
    text: str
    spelling: int = 0  # which of the field's spellings that is
    repeats: list[Runs] = field(default_factory=list)


Spans = dict[str, dict[str, Span]]  # by item id and field name


class _Field(NamedTuple):
    item_id: str
    name: str
    spellings: list[str]


def printed_fields(item: Item) -> dict[str, list[str]]:
    """Each field that holds text, in every way that a file may spell it: a date has several."""
    fields = {name: [clean(getattr(item, name))] for name in _TEXT_FIELDS.get(type(item), ())}
    if isinstance(item, Contact):
        fields |= {f"links {n}": [link, re.sub(r"^\w+://(www\.)?", "", link)] for n, link in enumerate(item.links)}
        fields |= {f"details {detail.label}": [clean(detail.value)] for detail in item.details}
    if isinstance(item, Entry) and not item.date_text:
        fields |= {"start": _dates(item.start), "end": list(_PRESENT) if item.current else _dates(item.end)}
    return {name: spellings for name, spellings in fields.items() if spellings[0]}


def locate(resume: Resume, package: Package) -> Spans:
    """Only letters and digits are compared, since an import may change case, spaces and marks.

    Fields that occur once are placed first. The others, longest first, go nearest to their neighbours.
    """
    text = _FileText(package)
    fields = [
        _Field(item_id, name, spellings)
        for item_id, place in places(resume).items()
        for name, spellings in printed_fields(place.item).items()
    ]
    found: dict[int, range] = {}
    spans: Spans = {}

    def distance(number: int, place: range) -> int:
        before = max((n for n in found if n < number), default=None)
        after = min((n for n in found if n > number), default=None)
        gaps = [place.start - (0 if before is None else found[before].stop)]
        gaps += [] if after is None else [found[after].start - place.stop]
        own = (min(abs(place.start - r.stop), abs(r.start - place.stop)) for n, r in found.items() if same(n, number))
        return min(gap if gap >= 0 else -gap * _BACKWARDS for gap in gaps) + min(own, default=0)

    def same(one: int, other: int) -> bool:
        return fields[one].item_id == fields[other].item_id != "contact"

    for only_unique in (True, False):
        for number, (item_id, name, spellings) in sorted(enumerate(fields), key=lambda f: -len(f[1].spellings[0])):
            options = [] if number in found else list(text.occurrences(spellings))
            if not options or (only_unique and len(options) > 1):
                continue
            place, spelling = min(options, key=lambda o: (text.cuts(o[0]), distance(number, o[0]), -len(o[0])))
            found[number] = place
            span = Span(text.claim(place, spellings[spelling]), spellings[spelling], spelling)
            spans.setdefault(item_id, {})[name] = span
    for name, span in spans.get("contact", {}).items():
        if name in _REPEATED_FIELDS:
            span.repeats = [text.claim(place, span.text) for place, _ in text.occurrences([span.text])]
    return spans


class _FileText:
    """The file's letters as one string, and which of them a field has claimed."""

    def __init__(self, package: Package) -> None:
        self._runs = [run for paragraph in package.paragraphs() for run in characters_in(paragraph)]
        keys = [letters(character(run)) for run in self._runs]
        self._letters = "".join(keys)
        self._run_at = [index for index, key in enumerate(keys) for _ in key]
        self._claimed = bytearray(len(self._letters))

    def occurrences(self, spellings: list[str]) -> Iterator[tuple[range, int]]:
        """Unclaimed, and not inside a Latin word or a number. Of two that overlap, the longer spelling counts."""
        taken = bytearray(self._claimed)
        for key, spelling in sorted(
            ((letters(plain(s)), n) for n, s in enumerate(spellings)), key=lambda k: -len(k[0])
        ):
            for match in re.finditer(f"(?={re.escape(key)})", self._letters) if key else ():
                place = range(match.start(), match.start() + len(key))
                if not any(taken[place.start : place.stop]) and not any(map(_is_one_word, self._joints(place))):
                    taken[place.start : place.stop] = b"\1" * len(key)
                    yield place, spelling

    def cuts(self, place: range) -> int:
        """At how many of its ends other letters go on without a gap, as they do within Chinese text."""
        return sum(joint.isalnum() for joint in self._joints(place))

    def claim(self, place: range, text: str) -> Runs:
        """Its characters, with the marks that the field begins or ends with, such as a full stop."""
        self._claimed[place.start : place.stop] = b"\1" * len(place)
        first, last = self._run_at[place.start], self._run_at[place.stop - 1]
        opening, *_, closing = re.split(r"[^\W_]", plain(text))
        for _ in opening:
            first -= self._is_mark(first - 1, first, opening)
        for _ in closing:
            last += self._is_mark(last + 1, last, closing)
        return self._runs[first : last + 1]

    def _is_mark(self, index: int, beside: int, marks: str) -> bool:
        return len(pair := self._pair(min(index, beside))) == 2 and pair[index > beside] in marks

    def _joints(self, place: range) -> list[str]:
        return [self._pair(self._run_at[place.start] - 1), self._pair(self._run_at[place.stop - 1])]

    def _pair(self, index: int) -> str:
        """This character and the next, if one paragraph holds both."""
        pair = self._runs[max(index, 0) : index + 2]
        joined = len(pair) == 2 and paragraph_of(pair[0]) is paragraph_of(pair[1])
        return "".join(map(character, pair)) if joined else ""


def _is_one_word(pair: str) -> bool:
    return (pair.isdigit() or pair.isalpha()) and not has_han(pair)


def _dates(value: str) -> list[str]:
    spellings = [format_date(value, form, language) for form in DATE_FORMATS for language in ("en", "zh")]
    unpadded = (re.sub(r"\b0(?=\d\b)", "", spelling) for spelling in spellings)
    return [*spellings, *unpadded, spellings[0].replace("Sep", "Sept")]
