"""Reading order. A strip of white makes two columns only if each side has sections of its own:
otherwise it is a gutter of dates or headings, and the page is read across it."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from desktop.importers.document import Headings, Region
from desktop.importers.fragment import Fragment
from desktop.importers.phrases import has_contact, heading_period, is_date
from desktop.importers.rows import side_by_side

_OVERHANG, _NARROWEST_COLUMN, _DATE_REACH, _HAIR = 2.0, 50, 30, 0.5  # points
_MOST_CANDIDATES, _FEWEST_FRAGMENTS = 14, 4
_HEADING_WEIGHT, _CONTACT_WEIGHT, _TORN_DATE_WEIGHT = 10, 3, 10  # where a line is 1
_MOST_OF_PAGE, _LONGEST_SIDEBAR, _LINES_PER_HEADING = 0.8, 0.6, 0.9


class _Split(NamedTuple):
    x: float
    left: Region
    right: Region


def reading_order(fragments: list[Fragment], headings: Headings) -> list[Region]:
    """Regions that are each read from top to bottom. A column that goes on over the page follows on from itself."""
    ordered: list[Region] = []
    earlier: list[Region] = []
    gutters: list[float] = []
    for _, on_page in groupby(sorted(fragments, key=lambda f: (f.box.page, f.box.top)), key=lambda f: f.box.page):
        inherited, gutters = gutters, []
        regions = _regions(list(on_page), headings, inherited, gutters)
        ends = [region for region in earlier if not any(_is_under(other, region) for other in earlier)]
        for region in regions:
            opens_page = not any(_is_under(region, other) for other in regions)
            if ends and opens_page:
                before = max(ends, key=lambda end: _overlap(end, region))
                ordered.insert(next(i for i, r in enumerate(ordered) if r is before) + 1, region)
                ends = [region if end is before else end for end in ends]
            else:
                ordered.append(region)
        gutters = gutters or (inherited if len(regions) == 1 else [])
        earlier = regions
    return ordered


def _regions(fragments: Region, headings: Headings, inherited: list[float], gutters: list[float]) -> list[Region]:
    splits = [
        split
        for x in dict.fromkeys([*inherited, *_candidates(fragments, headings)])
        for band in _bands(fragments, x)
        if (split := _columns(band, x, fragments, headings, x in inherited))
    ]
    if not splits:
        return [fragments] if fragments else []
    best = max(splits, key=lambda split: (len(split.left) + len(split.right), -_torn_rows(split), -split.x))
    gutters.append(best.x)
    inside = {*best.left, *best.right}
    top = min(fragment.box.top for fragment in inside)
    above = [f for f in fragments if f not in inside and f.box.top <= top]
    below = [f for f in fragments if f not in inside and f.box.top > top]
    parts = (above, best.left, best.right, below)
    return [region for part in parts for region in _regions(part, headings, [], [])]


def _candidates(fragments: Region, headings: Headings) -> list[float]:
    """Left edges at which a column may begin: the likeliest are those that many lines share."""
    if not any(fragment in headings for fragment in fragments):
        return []
    margin = min(fragment.box.left for fragment in fragments) + _NARROWEST_COLUMN
    weights: Counter[int] = Counter()
    for f in (fragment for fragment in fragments if fragment.box.left > margin):
        weights[int(f.box.left)] += _HEADING_WEIGHT if f in headings else _CONTACT_WEIGHT if has_contact(f.text) else 1
    return [edge - _HAIR for edge, _ in weights.most_common(_MOST_CANDIDATES)]


def _bands(fragments: Region, x: float) -> Iterator[Region]:
    """Runs of fragments between those that cross x."""
    band: Region = []
    crossing: Fragment | None = None
    for fragment in fragments:
        if fragment.box.left < x < fragment.box.right - _OVERHANG:
            if band:
                yield [other for other in band if not side_by_side(other, fragment)]
            band, crossing = [], fragment
        elif not (crossing and side_by_side(crossing, fragment)):
            band.append(fragment)
    yield band


def _columns(band: Region, x: float, everything: Region, headings: Headings, inherited: bool) -> _Split | None:
    left = [fragment for fragment in band if fragment.box.left < x]
    right = [fragment for fragment in band if fragment.box.left >= x]
    if len(band) < _FEWEST_FRAGMENTS or not left or not right:
        return None
    if inherited and len(band) > _MOST_OF_PAGE * len(everything):
        return _Split(x, left, right)
    if any(f in headings and f.box.top < band[0].box.top for f in everything):
        left, right = _without_tail_of_section(left, right, headings)
    if band[-1] is not everything[-1]:
        left = _without_head_of_section(left, right, headings)
    beside = left and left[0].box.top < right[-1].box.bottom and right[0].box.top < left[-1].box.bottom
    return _Split(x, left, right) if beside and _independent(left, right, headings) else None


def _without_tail_of_section(left: Region, right: Region, headings: Headings) -> tuple[Region, Region]:
    """Two columns may open with the last lines of a full-width section."""
    if _has_section(right, headings):
        first = next(fragment for fragment in right if fragment in headings)
        if any(f in headings and side_by_side(f, first) for f in left):
            left, right = ([f for f in side if f.box.bottom > first.box.top] for side in (left, right))
    return left, right


def _without_head_of_section(left: Region, right: Region, headings: Headings) -> Region:
    """They may close with the first lines of one, too."""
    bottom = max(fragment.box.bottom for fragment in right)
    next_top = min((f.box.top for f in left if f in headings and f.box.top > bottom), default=float("inf"))
    return [fragment for fragment in left if fragment.box.top < next_top - _OVERHANG]


def _independent(left: Region, right: Region, headings: Headings) -> bool:
    sectioned = _has_section(left, headings), _has_section(right, headings)
    if all(sectioned) or not any(sectioned):
        return all(sectioned)
    main, side = (left, right) if sectioned[0] else (right, left)
    top = next(fragment for fragment in main if fragment in headings).box.top
    alongside = [fragment for fragment in side if fragment.box.bottom > top]
    dates = sum(bool((period := heading_period(f.text)) and period.is_range) for f in alongside)
    return (
        not dates and any(has_contact(f.text) for f in alongside) and _length(side) < _LONGEST_SIDEBAR * _length(main)
    )


def _has_section(side: Region, headings: Headings) -> bool:
    """Whether a heading here has text of its own below it."""
    first = next((fragment for fragment in side if fragment in headings), None)
    if first is None:
        return False
    below = [f for f in side if f.box.top > first.box.top and f not in headings]
    dates = sum(is_date(fragment.text) for fragment in below)
    return len(below) - dates > max(dates - 1, _LINES_PER_HEADING * sum(f in headings for f in side))


def _torn_rows(split: _Split) -> int:
    """Lines that go on across the split. A date close to it counts most."""
    tops = {round(fragment.box.top) for fragment in split.right}
    level = {round(fragment.box.top) for fragment in split.left} & tops
    return len(level) + _TORN_DATE_WEIGHT * sum(
        is_date(f.text) and split.x - f.box.right < _DATE_REACH for f in split.left
    )


def _length(region: Region) -> int:
    return sum(len(fragment.text) for fragment in region)


def _extent(region: Region) -> tuple[float, float]:
    return min(fragment.box.left for fragment in region), max(fragment.box.right for fragment in region)


def _overlap(one: Region, other: Region) -> float:
    (left, right), (other_left, other_right) = _extent(one), _extent(other)
    return min(right, other_right) - max(left, other_left)


def _is_under(lower: Region, upper: Region) -> bool:
    return lower is not upper and lower[0].box.top > upper[-1].box.top and _overlap(lower, upper) > 0
