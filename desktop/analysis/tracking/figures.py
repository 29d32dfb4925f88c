"""The numbers behind the charts."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from desktop.analysis.tracking.channels import channel_of
from desktop.domain.application import STAGES, Application, Sending, Status
from desktop.text.normalize import fold

LEAST_FOR_A_RATE = 10
WEEKS = 12
_SCORE_BANDS = ((80, 100), (60, 79), (40, 59), (0, 39))
_Z_95 = 1.96


class Group(NamedTuple):
    name: str
    responses: int
    sent: int

    @property
    def rate(self) -> float | None:
        """None for a handful."""
        return self.responses / self.sent if self.sent >= LEAST_FOR_A_RATE else None

    @property
    def likely_range(self) -> tuple[float, float]:
        """Wilson's 95% interval."""
        weight = _Z_95**2
        centre = (self.responses + weight / 2) / (self.sent + weight)
        spread = math.sqrt(self.responses * (1 - self.responses / self.sent) + weight / 4)
        half = _Z_95 * spread / (self.sent + weight)
        return max(0.0, centre - half), min(1.0, centre + half)


def funnel(applications: Sequence[Application]) -> dict[Status, int]:
    """How many got at least as far as each stage."""
    return {stage: sum(each.reached(stage) for each in applications) for stage in STAGES[1:]}


def per_week(applications: Sequence[Application], today: date) -> dict[date, int]:
    """By Monday. The weeks end with this one or, after a long pause, with the latest application."""
    counts = Counter(_monday(day) for each in applications if (day := each.applied_on))
    last = _monday(today)
    if counts and max(counts) <= last - timedelta(weeks=WEEKS):
        last = max(counts)
    mondays = (last - timedelta(weeks=back) for back in reversed(range(WEEKS)))
    return {monday: counts[monday] for monday in mondays}


def by_base(applications: Sequence[Application]) -> list[Group]:
    """Largest first. A renamed base resume goes by its latest name."""
    grouped: dict[str, list[tuple[Sending, bool]]] = defaultdict(list)
    for sending, answered in _outcomes(applications):
        grouped[sending.base_id].append((sending, answered))
    groups = (_group(max(each, key=lambda pair: pair[0].at)[0].base_name, each) for each in grouped.values())
    return sorted(groups, key=lambda group: -group.sent)


def by_channel(applications: Sequence[Application]) -> list[Group]:
    """Largest first. An application counts even if no resume was recorded for it."""
    sent = [each for each in applications if each.reached("applied")]
    groups = _alike((channel_of(each), each.reached("assessment")) for each in sent)
    return sorted(groups, key=lambda group: -group.sent)


def by_version(applications: Sequence[Application]) -> list[Group]:
    """Those with the most responses first, since most versions are sent only once."""
    grouped: dict[str, list[tuple[Sending, bool]]] = defaultdict(list)
    for sending, answered in _outcomes(applications):
        grouped[sending.version_id or sending.version_name].append((sending, answered))
    groups = (_group(each[0][0].version_name, each) for each in grouped.values())
    return sorted(groups, key=lambda group: (-group.responses, -group.sent))


def rejection_reasons(applications: Sequence[Application]) -> dict[str, int]:
    """Commonest first."""
    groups = _alike((each.rejection_reason, False) for each in applications if each.status == "rejected")
    return {group.name: group.sent for group in sorted(groups, key=lambda group: -group.sent)}


def by_score(applications: Sequence[Application]) -> list[Group]:
    outcomes = _outcomes(applications)
    groups = (
        _group(f"{low}–{high}", [pair for pair in outcomes if pair[0].score in range(low, high + 1)])
        for low, high in _SCORE_BANDS
    )
    return [group for group in groups if group.sent]


def clear_lead(groups: Sequence[Group]) -> tuple[Group, Group] | None:
    """The best and the worst group, if their likely ranges do not even touch."""
    large = [group for group in groups if group.rate is not None]
    if not large:
        return None
    best = max(large, key=lambda group: group.likely_range[0])
    worst = min(large, key=lambda group: group.likely_range[1])
    return (best, worst) if best.likely_range[0] > worst.likely_range[1] else None


def _outcomes(applications: Sequence[Application]) -> list[tuple[Sending, bool]]:
    """A response is an assessment, an interview or an offer."""
    sent = (each for each in applications if each.sendings and each.reached("applied"))
    return [(each.sendings[-1], each.reached("assessment")) for each in sent]


def _alike(outcomes: Iterable[tuple[str, bool]]) -> list[Group]:
    """One group for each name that was typed, whatever its case and spaces."""
    groups: dict[str, Group] = {}
    for name, answered in outcomes:
        if key := "".join(fold(name).split()):
            known = groups.get(key, Group(name.strip(), 0, 0))
            groups[key] = Group(known.name, known.responses + answered, known.sent + 1)
    return list(groups.values())


def _group(name: str, outcomes: Sequence[tuple[Sending, bool]]) -> Group:
    return Group(name, sum(answered for _, answered in outcomes), len(outcomes))


def _monday(day: date) -> date:
    return day - timedelta(day.weekday())
