"""How the search is going: the funnel, the pace, and what gets responses."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtWidgets import QGridLayout

from desktop.analysis.tracking import figures
from desktop.analysis.tracking.figures import LEAST_FOR_A_RATE, Group
from desktop.domain.application import STATUS_NAMES
from desktop.runtime.i18n import tr, with_aside
from desktop.ui.pages.jobs.bars import Bar, ColumnChart, RowChart
from desktop.ui.pages.jobs.listing import Listing, day_text, one_line
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import label
from desktop.ui.widgets.containers import Card, ScrollColumn

_MOST_BARS = 8


class Panel(Card):
    def __init__(self, title: str, kind: type[RowChart | ColumnChart]) -> None:
        self.chart, self.remark = kind(title), label(size="small", tone="muted")
        super().__init__(label(title, "heading"), self.chart, None, self.remark)

    def show_bars(self, bars: Sequence[Bar], remark: str) -> None:
        self.chart.show_bars(bars)
        self.remark.setText(remark)


class Charts(ScrollColumn):
    def __init__(self) -> None:
        self.funnel = Panel(tr("How far they got"), RowChart)
        self.weeks = Panel(tr("Applications a week"), ColumnChart)
        self.bases = Panel(tr("Responses by base resume"), RowChart)
        self.scores = Panel(tr("Responses by match score"), RowChart)
        self.channels = Panel(tr("Responses by channel"), RowChart)
        self.versions = Panel(tr("Responses by version"), RowChart)
        self.reasons = Panel(tr("Reasons for rejection"), RowChart)
        panels = (self.funnel, self.weeks, self.channels, self.bases, self.versions, self.scores, self.reasons)
        grid = QGridLayout()
        grid.setSpacing(GRID * 2)
        for position, panel in enumerate(panels):
            grid.addWidget(panel, *divmod(position, 2))
            grid.setColumnStretch(position % 2, 1)
        meaning = tr("A response is an assessment, an interview or an offer. Those still waiting count as none.")
        super().__init__(grid, label(meaning, "small", "muted"), margin=0)

    def show_listing(self, listing: Listing) -> None:
        applications = listing.applications
        stages = figures.funnel(applications)
        applied = stages["applied"]
        self.funnel.show_bars(
            [
                Bar(tr(STATUS_NAMES[stage]), count / max(applied, 1), _count(Group(stage, count, applied)))
                for stage, count in stages.items()
            ],
            tr("Each application counts for every stage up to the furthest that it reached."),
        )
        weeks = figures.per_week(applications, date.today())
        most = max(1, *weeks.values())
        self.weeks.show_bars(
            [Bar(day_text(monday), count / most, str(count)) for monday, count in weeks.items()],
            tr("Applied in these {weeks} weeks: {count}.", count=sum(weeks.values()), weeks=len(weeks)),
        )
        unrecorded = tr("This fills as you record which resume each company got.")
        for panel, groups, if_empty in (
            (self.channels, figures.by_channel(applications), tr("This fills as you give applications a channel.")),
            (self.bases, figures.by_base(applications), unrecorded),
            (self.scores, figures.by_score(applications), unrecorded),
        ):
            bars = [Bar(one_line(each.name), each.rate, _count(each)) for each in groups]
            panel.show_bars(bars, _conclusion(groups) if groups else if_empty)
        versions = figures.by_version(applications)[:_MOST_BARS]
        most = max(1, *(each.responses for each in versions), 0)
        self.versions.show_bars(
            [Bar(one_line(each.name), each.responses / most, _count(each)) for each in versions],
            tr("The versions with the most responses.") if versions else unrecorded,
        )
        reasons = figures.rejection_reasons(applications)
        self.reasons.show_bars(
            [Bar(one_line(why), count / max(reasons.values()), str(count)) for why, count in reasons.items()][
                :_MOST_BARS
            ],
            "" if reasons else tr("This fills as you note why an application was rejected."),
        )


def _count(group: Group) -> str:
    count = tr("{count} of {total}", count=group.responses, total=group.sent)
    return count if group.rate is None else with_aside(count, f"{group.rate:.0%}")


def _conclusion(groups: Sequence[Group]) -> str:
    if lead := figures.clear_lead(groups):
        return tr(
            "“{best}” got more responses than “{worst}”, by more than chance would explain. The jobs differed too.",
            best=lead[0].name,
            worst=lead[1].name,
        )
    if sum(group.rate is not None for group in groups) < 2:
        return tr("Too few to compare. A rate is drawn from {count} applications on.", count=LEAST_FOR_A_RATE)
    return tr("These differences could be chance.")
