"""The fields of one screening rule."""

from typing import get_args

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from desktop.analysis.screening.facts import example_values
from desktop.analysis.screening.shipped import shipped_rules
from desktop.domain.posting import Seniority
from desktop.domain.screening import Rule, Scope
from desktop.runtime.i18n import mark, series, tr
from desktop.text.splitting import split_list
from desktop.ui.widgets.basics import label, row

_SCOPES: dict[Scope, str] = {
    "resume": mark("The whole resume"),
    "job": mark("Each job"),
    "bullet": mark("Each bullet"),
    "skill": mark("Each listed skill"),
    "certificate": mark("Each licence or certificate"),
}
_LEVELS = (mark("Intern"), mark("Junior"), mark("Mid-level"), mark("Senior"), mark("Lead"))
_FLAG = -1


class RuleForm(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._id = ""
        self.dimension, self.condition, self.evidence = QLineEdit(), QLineEdit(), QLineEdit()
        self.roles = QLineEdit(placeholderText=tr("Every role, or words of the title: nurse, midwife"))
        self.score = QSpinBox(minimum=_FLAG, maximum=10)
        self.score.setSpecialValueText(tr("No score: raise a flag"))
        self.priority = QSpinBox(minimum=0, maximum=99)
        self.scope = QComboBox()
        self._names = label("", "small", "muted")
        self.scope.currentIndexChanged.connect(self._show_names)
        for scope, name in _SCOPES.items():
            self.scope.addItem(tr(name), scope)
        self._levels = {level: QCheckBox(tr(name)) for level, name in zip(get_args(Seniority), _LEVELS, strict=True)}
        form = QFormLayout(self)
        for name, field in (
            (tr("Dimension"), self.dimension),
            (tr("Tried on"), self.scope),
            (tr("Condition"), self.condition),
            (tr("Names to use"), self._names),
            (tr("Score"), self.score),
            (tr("The report says"), self.evidence),
            (tr("Priority"), self.priority),
            (tr("Roles"), self.roles),
        ):
            field.setAccessibleName(name)
            form.addRow(name, field)
        form.addRow(tr("Only for"), row(*self._levels.values(), None))

    def load(self, rule: Rule) -> None:
        self._id = rule.id
        self.dimension.setText(tr(rule.dimension))
        self.scope.setCurrentIndex(self.scope.findData(rule.scope))
        self.condition.setText(rule.condition)
        self.score.setValue(_FLAG if rule.score is None else rule.score)
        self.evidence.setText(tr(rule.evidence))
        self.priority.setValue(rule.priority)
        self.roles.setText(series(rule.roles))
        for level, box in self._levels.items():
            box.setChecked(level in rule.seniority)

    def rule(self) -> Rule:
        return Rule(
            id=self._id,
            dimension=_as_shipped(self.dimension.text().strip()),
            scope=self.scope.currentData(),
            condition=self.condition.text().strip(),
            score=None if self.score.value() == _FLAG else self.score.value(),
            evidence=_as_shipped(self.evidence.text().strip()),
            priority=self.priority.value(),
            roles=split_list(self.roles.text()),
            seniority=tuple(level for level, box in self._levels.items() if box.isChecked()),
        )

    def _show_names(self) -> None:
        self._names.setText(", ".join(example_values(self.scope.currentData())))


def _as_shipped(shown: str) -> str:
    """The standard rules' texts are stored in English, so that a dimension stays one in any language."""
    texts = (text for rule in shipped_rules() for text in (rule.dimension, rule.evidence))
    return next((text for text in texts if tr(text) == shown), shown)
