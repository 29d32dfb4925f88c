"""The table of docs/settings.md. `python -m tests.support.settings_table` rewrites it."""

import json
import re
from pathlib import Path
from typing import Literal, get_args, get_origin

from desktop.domain.settings import Settings
from desktop.domain.settings.layers import GLOBAL_ONLY

PAGE = Path(__file__).parents[2] / "docs" / "settings.md"
_TABLE = re.compile(r"^\| key \| values .*\n(?:\|.*\n)*", re.MULTILINE)


def _values(field):
    kind = field.annotation
    if get_origin(kind) is Literal:
        return ", ".join(f"`{value}`" for value in get_args(kind))
    if kind in (int, float):
        bounds = {name: getattr(note, name) for note in field.metadata for name in ("ge", "le") if hasattr(note, name)}
        return "{ge} to {le}".format(**bounds) if len(bounds) == 2 else f"{bounds.get('ge', 0)} or more"
    if get_origin(kind) is tuple:
        item = get_args(kind)[0]
        return "list of texts" if item is str else f"list of `{{{', '.join(item.model_fields)}}}`"
    return {bool: "`true`, `false`", str: "text"}.get(kind, "object")


def current_page():
    defaults = Settings().model_dump(mode="json")
    rows = [
        f"| `{key}` | {_values(field)} | `{json.dumps(defaults[key])}` | {'no' if key in GLOBAL_ONLY else 'yes'} "
        f"| {field.title}. {field.description} |\n"
        for key, field in sorted(Settings.model_fields.items())
    ]
    table = "| key | values | default | per task or scenario | meaning |\n|---|---|---|---|---|\n" + "".join(rows)
    return _TABLE.sub(lambda _: table, PAGE.read_text("utf-8"))


if __name__ == "__main__":
    PAGE.write_text(current_page(), "utf-8")
