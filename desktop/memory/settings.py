"""Stored settings."""

import json
from collections import defaultdict
from collections.abc import Mapping

from pydantic import JsonValue
from sqlmodel import col, delete, select

from desktop.domain.settings.layers import Layer
from desktop.memory.database import Database
from desktop.memory.tables.settings import ScenarioRow, SettingRow


class SettingsRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def layers(self) -> dict[tuple[str, str], dict[str, JsonValue]]:
        found: dict[tuple[str, str], dict[str, JsonValue]] = defaultdict(dict)
        with self._database.session() as session:
            for row in session.exec(select(SettingRow)):
                found[row.layer, row.layer_name][row.key] = json.loads(row.value)
        return found

    def put(self, layer: Layer, values: Mapping[str, JsonValue]) -> None:
        with self._database.session() as session:
            if layer.kind == "scenario":
                session.merge(ScenarioRow(name=layer.name))
            for key, value in values.items():
                session.merge(SettingRow(layer=layer.kind, layer_name=layer.name, key=key, value=json.dumps(value)))

    def remove(self, layer: Layer, key: str) -> None:
        with self._database.session() as session:
            if row := session.get(SettingRow, (layer.kind, layer.name, key)):
                session.delete(row)

    def scenarios(self) -> list[str]:
        with self._database.session() as session:
            return list(session.exec(select(ScenarioRow.name).order_by(ScenarioRow.name)))

    def remove_scenario(self, name: str) -> None:
        with self._database.session() as session:
            session.exec(delete(ScenarioRow).where(col(ScenarioRow.name) == name))
            session.exec(
                delete(SettingRow).where(col(SettingRow.layer) == "scenario", col(SettingRow.layer_name) == name)
            )
