"""Whether 01/09/2019 is in January or September, as told by the other dates of the same resume."""

from desktop.domain.resume import Entry, Resume
from desktop.importers.dates import day_orders, find_periods
from desktop.importers.result import GUESSED, Source
from desktop.runtime.i18n import tr

Sources = dict[tuple[str, str], Source]


def settle_day_order(resume: Resume, sources: Sources, text: str) -> tuple[Resume, Sources]:
    """`text` is all that the file says. A date that it leaves open stays as printed, and is marked."""
    unclear = [entry for entry in resume.entries() if any(p.unclear for p in find_periods(entry.date_text))]
    if not unclear:
        return resume, sources
    orders = day_orders(text)
    if len(orders) != 1:
        cause = tr("The day or the month could come first here. Type the month by name, or keep it as printed.")
        keys = ((entry.id, "dates") for entry in unclear)
        return resume, sources | {
            key: Source(sources[key].boxes if key in sources else (), GUESSED, cause) for key in keys
        }
    settled = {entry.id: _read_again(entry, day_first=True in orders) for entry in unclear}
    sections = (s.replace(entries=tuple(settled.get(e.id, e) for e in s.entries)) for s in resume.sections)
    return resume.replace(sections=tuple(sections)), sources


def _read_again(entry: Entry, day_first: bool) -> Entry:
    periods = find_periods(entry.date_text, day_first)
    first = next((period for period in periods if not period.expiry), periods[0])
    last = next((period for period in periods if period.expiry), periods[-1])
    return entry.replace(
        start=entry.start and first.start,
        end=entry.end and last.end,
        date_text=entry.date_text if any(period.wording for period in periods) else "",
    )
