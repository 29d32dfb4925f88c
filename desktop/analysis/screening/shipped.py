"""The rules and patterns in `resources/screening/rules.yaml`."""

import re
from functools import cache
from typing import NamedTuple

import yaml

from desktop.domain.screening import Rule
from desktop.runtime.paths import resource


class Shipped(NamedTuple):
    edition: int
    rules: tuple[Rule, ...]
    ownership: re.Pattern[str]
    temporary: re.Pattern[str]


@cache
def shipped() -> Shipped:
    data = yaml.safe_load(resource("screening", "rules.yaml").read_bytes())
    patterns = (re.compile(data[name], re.IGNORECASE) for name in ("ownership", "temporary"))
    return Shipped(data["edition"], tuple(map(Rule.model_validate, data["rules"])), *patterns)
