"""A title or an employer too long for its line, with the date or the place beside its first line or its last."""

from desktop.importers.characters import width_in_ems
from desktop.importers.fragment import Fragment
from desktop.importers.layout.joining import joined_lines, room_needed
from desktop.importers.phrases import LABEL, has_contact, heading_period, is_place, is_sentence
from desktop.importers.rows import gap_between, group_rows

_SHORTEST_LINE = 17.0  # in ems, as are the gaps
_WIDEST_LEADING = 0.55
_GAP_BEFORE_ASIDE, _OVERHANG = 1.5, 3
_MOST_LINES = 4


def join_long_names(fragments: list[Fragment], edges: dict[Fragment, float], one_name: bool) -> list[Fragment]:
    """Adds the joined names to `edges`. Unless an entry has only `one_name`, only a bold one goes on below its date."""
    rows = group_rows(fragments)
    joined: dict[Fragment, Fragment | None] = {}
    for index, row in enumerate(rows):
        name = row[0]
        limit = _limit(row, edges[name])
        if limit is None or name in joined:
            continue
        lines = [name]
        for above, *others in reversed(rows[max(index - _MOST_LINES, 0) : index]):
            if others or above in joined or not any(_wraps(above, lines[0], end) for end in (limit, edges[name])):
                break
            lines.insert(0, above)
        for below, *others in (
            rows[index + 1 : index + 1 + _MOST_LINES] if len(lines) < len(row) and (one_name or name.style.bold) else ()
        ):
            if others or not _wraps(lines[-1], below, limit):
                break
            lines.append(below)
        whole = lines[0]
        for line in lines[1:]:
            whole, joined[line] = joined_lines(whole, line), None
        joined[lines[0]], edges[whole] = whole, edges[name]
    return [kept for fragment in fragments if (kept := joined.get(fragment, fragment))]


def _limit(row: list[Fragment], edge: float) -> float | None:
    """How far right a name in this row could go. Nothing if the row is not plainly part of an entry's heading."""
    last = row[-1]
    if len(row) == 1:
        return edge if " | " in last.text and heading_period(last.text) else None
    flush = len(row) == 2 and edge - last.box.right < 2 * last.size and not is_sentence(last.text)
    return last.box.left - _GAP_BEFORE_ASIDE * row[0].size if flush else None


def _wraps(above: Fragment, below: Fragment, limit: float) -> bool:
    if width_in_ems(above.text) < _SHORTEST_LINE or abs(above.box.left - below.box.left) > 1:
        return False
    if above.bullet or below.bullet or above.whole or below.scanned or above.styles[-1] != below.styles[0]:
        return False
    full = -_OVERHANG * above.size < limit - above.box.right < room_needed(below)
    ending = below.text.partition(" | ")[0]
    other_part = is_place(ending) or any(
        LABEL.match(text) or heading_period(text) or has_contact(text) for text in (above.text, ending)
    )
    prose = not above.style.bold and is_sentence(above.text)
    return full and 0 < gap_between(above, below) < _WIDEST_LEADING and not other_part and not prose
