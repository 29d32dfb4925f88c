"""The screening rules that ship with the app."""

from desktop.domain.screening import Rule
from desktop.text.word_lists import WordLists

SHIPPED = WordLists("screening/rules")


def shipped_rules() -> tuple[Rule, ...]:
    return tuple(map(Rule.model_validate, SHIPPED["rules"]))
