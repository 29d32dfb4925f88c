"""The user's overrules, and every version of the screening rules. Both are JSON."""

from sqlmodel import Field, SQLModel


class OverruleRow(SQLModel, table=True):
    __tablename__ = "overrule"

    candidate: str = Field(primary_key=True)
    subject: str = Field(primary_key=True)
    overrule: str


class RuleSetRow(SQLModel, table=True):
    __tablename__ = "rule_set"

    version: int = Field(primary_key=True)
    rule_set: str
