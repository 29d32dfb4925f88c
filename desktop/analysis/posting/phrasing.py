"""The patterns and word lists by which postings are read, from `resources/lexicon/phrasing.yaml`."""

import re
from functools import cache, lru_cache
from typing import Any

import yaml

from desktop.runtime.paths import resource


@cache
def cue(name: str) -> re.Pattern[str]:
    return _compile(_phrasing()["patterns"][name])


@cache
def cue_table(name: str) -> dict[str, re.Pattern[str]]:
    return {key: _compile(choices) for key, choices in _phrasing()[name].items()}


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(_phrasing()["words"][name].split())


@lru_cache(maxsize=8192)
def verb_form(word: str) -> str:
    """For a listed verb "base", "ing" or "ed", and for any other word nothing."""
    for form, ending in (("base", ""), ("base", "s"), ("base", "es"), ("ing", "ing"), ("ed", "ed")):
        root = word.removesuffix(ending)
        roots = {root} if form == "base" else {root, root + "e", root[:-1], root[:-1] + "y"}
        if word.endswith(ending) and roots & word_list("verbs"):
            return form
    return ""


@cache
def _phrasing() -> Any:
    return yaml.safe_load(resource("lexicon", "phrasing.yaml").read_bytes())


def _compile(choices: list[str]) -> re.Pattern[str]:
    return re.compile("|".join(choices), re.IGNORECASE)
