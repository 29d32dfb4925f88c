"""The Screening rules tab: edit and try rules, go back to earlier ones, and see what overrules have shifted."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QListWidget, QWidget

from desktop.analysis.match.weights import trust
from desktop.analysis.screening.engine import version_name
from desktop.domain.match import MEASURE_NAMES
from desktop.domain.screening import Rule
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import captioned, tr
from desktop.services.matching import MatchService
from desktop.services.screening import ScreeningService
from desktop.ui.pages.matching.rule_form import RuleForm
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, clear, column, label, row
from desktop.ui.widgets.containers import ScrollColumn
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace


class RulesTab(QWidget):
    def __init__(self, workspace: Workspace, matching: MatchService, screening: ScreeningService) -> None:
        super().__init__()
        self._workspace, self._matching, self._screening = workspace, matching, screening
        self._rules: tuple[Rule, ...] = ()
        self.rules = QListWidget()
        self.rules.setWordWrap(True)
        self.rules.setSpacing(GRID // 2)
        self.rules.setAccessibleName(tr("Screening rules"))
        self.rules.currentRowChanged.connect(self._open)
        self.form = RuleForm()
        self.outcome = label()
        self.history = QComboBox(minimumContentsLength=24)
        self.history.setAccessibleName(tr("History"))
        self.history.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._overrules = column()
        editor = ScrollColumn(
            label(tr("The highest score wins in a dimension, and flags always show."), tone="muted"),
            self.form,
            row(button(tr("Save rule"), self.save, "primary"), button(tr("Try on this resume"), self.try_out), None),
            self.outcome,
            label(tr("Your overrules"), "heading"),
            self._overrules,
        )
        chooser = column(
            self.rules,
            row(button(tr("New rule"), self.new), button(tr("Delete"), self.delete), None),
            row(self.history, button(tr("Restore"), self.restore)),
        )
        layout = row(chooser, editor, margin=GRID * 2)
        layout.setStretch(0, 2)
        layout.setStretch(1, 3)
        self.setLayout(layout)
        Refresher(self, workspace, self._refresh, "screening")

    def new(self) -> None:
        self.rules.setCurrentRow(-1)
        self.form.load(Rule(dimension="", condition="", evidence=""))
        self.form.dimension.setFocus()

    def save(self) -> None:
        rule = self.form.rule()
        rules = {**{old.id: old for old in self._screening.current().rules}, rule.id: rule}
        try:
            self._screening.save(list(rules.values()), tr("Saved a rule on {name}", name=tr(rule.dimension)))
        except UserError as error:
            self.outcome.setText(str(error))
        else:
            self._workspace.notify(tr("Saved as {rules}.", rules=version_name(self._screening.current())))

    def delete(self) -> None:
        gone, before = self.form.rule(), self._screening.current().rules
        if (kept := tuple(rule for rule in before if rule.id != gone.id)) != before:
            self._screening.save(kept, tr("Deleted a rule on {name}", name=tr(gone.dimension)))
            undo = partial(self._screening.save, before, tr("Put back a rule"))
            self._workspace.notify(tr("Rule deleted."), (tr("Undo"), undo))

    def restore(self) -> None:
        chosen = self._screening.history()[self.history.currentIndex()]
        self._screening.save(chosen.rules, tr("Restored {rules}", rules=version_name(chosen)))

    def try_out(self) -> None:
        if self._workspace.draft is None:
            self.outcome.setText(tr("Open a resume first, to try the rule on it."))
            return
        try:
            found = self._screening.try_rule(self.form.rule(), self._workspace.draft.resume)
        except UserError as error:
            self.outcome.setText(str(error))
            return
        lines = [found.text, *(f"“{e.text}”" for e in found.evidence)] if found else [tr("The condition is not met.")]
        self.outcome.setText("\n".join(lines))

    def _open(self, position: int) -> None:
        self.outcome.clear()
        if position >= 0:
            self.form.load(self._rules[position])

    def _refresh(self) -> None:
        history = self._screening.history()
        self.history.clear()
        self.history.addItems([captioned(version_name(old), old.note) for old in history])
        if history[0].rules != self._rules:
            open_id = self.form.rule().id
            self.rules.clear()
            self._rules = history[0].rules
            for rule in self._rules:
                gives = tr("Flag") if rule.score is None else f"{rule.score} / 10"
                self.rules.addItem(f"{tr(rule.dimension)} · {gives}\n{rule.condition}")
            self.rules.setCurrentRow(next((at for at, rule in enumerate(self._rules) if rule.id == open_id), 0))
        self._show_overrules()

    def _show_overrules(self) -> None:
        clear(self._overrules)
        overrules = self._matching.overrules()
        advice = tr("Overrule a verdict on the Match tab. From the third overrule on, its dimension counts for less.")
        self._overrules.addWidget(label(advice, "small", "muted"))
        for dimension, share in trust(overrules).items():
            name = tr(MEASURE_NAMES.get(dimension, dimension))
            shift = label(tr("{name} has {share:.0%} of its usual weight.", name=name, share=share), tone="warning")
            self._overrules.addLayout(row(shift, button(tr("Reset"), partial(self._matching.reset_weight, dimension))))
        for overrule in overrules:
            line = row(
                label(captioned(overrule.label, overrule.reason)),
                button(tr("Take back"), partial(self._matching.withdraw, overrule), "quiet"),
            )
            line.setStretch(0, 1)
            self._overrules.addLayout(line)
