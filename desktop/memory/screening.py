"""Storing overrules and the history of the screening rules."""

from sqlmodel import col, select

from desktop.domain.match import Overrule
from desktop.domain.screening import RuleSet
from desktop.memory.database import Database
from desktop.memory.tables.screening import OverruleRow, RuleSetRow


class ScreeningRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def overrules(self) -> list[Overrule]:
        with self._database.session() as session:
            return [Overrule.model_validate_json(stored) for stored in session.exec(select(OverruleRow.overrule))]

    def put_overrule(self, overrule: Overrule) -> None:
        row = OverruleRow(candidate=overrule.candidate, subject=overrule.subject, overrule=overrule.model_dump_json())
        with self._database.session() as session:
            session.merge(row)

    def remove_overrule(self, overrule: Overrule) -> None:
        with self._database.session() as session:
            if row := session.get(OverruleRow, (overrule.candidate, overrule.subject)):
                session.delete(row)

    def rule_sets(self) -> list[RuleSet]:
        """Newest first."""
        query = select(RuleSetRow.rule_set).order_by(col(RuleSetRow.version).desc())
        with self._database.session() as session:
            return [RuleSet.model_validate_json(stored) for stored in session.exec(query)]

    def add_rule_set(self, rule_set: RuleSet) -> None:
        with self._database.session() as session:
            session.add(RuleSetRow(version=rule_set.version, rule_set=rule_set.model_dump_json()))
