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
        grid = QGridLayout()
        grid.setSpacing(GRID * 2)
        for position, panel in enumerate((self.funnel, self.weeks, self.bases, self.scores)):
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
        for panel, groups in (
            (self.bases, figures.by_base(applications)),
            (self.scores, figures.by_score(applications)),
        ):
            panel.show_bars([Bar(one_line(each.name), each.rate, _count(each)) for each in groups], _conclusion(groups))


def _count(group: Group) -> str:
    count = tr("{count} of {total}", count=group.responses, total=group.sent)
    return count if group.rate is None else with_aside(count, f"{group.rate:.0%}")


def _conclusion(groups: Sequence[Group]) -> str:
    if not groups:
        return tr("This fills as you record which resume each company got.")
    if lead := figures.clear_lead(groups):
        return tr(
            "“{best}” got more responses than “{worst}”, by more than chance would explain. The jobs differed too.",
            best=lead[0].name,
            worst=lead[1].name,
        )
    if sum(group.rate is not None for group in groups) < 2:
        return tr("Too few to compare. A rate is drawn from {count} applications on.", count=LEAST_FOR_A_RATE)
    return tr("These differences could be chance.")
