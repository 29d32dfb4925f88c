"""Settings, one row for each value that a layer sets."""

from sqlmodel import Field, SQLModel


class SettingRow(SQLModel, table=True):
    __tablename__ = "setting"

    layer: str = Field(primary_key=True)
    layer_name: str = Field(primary_key=True)
    key: str = Field(primary_key=True)
    value: str


class ScenarioRow(SQLModel, table=True):
    __tablename__ = "scenario"

    name: str = Field(primary_key=True)
