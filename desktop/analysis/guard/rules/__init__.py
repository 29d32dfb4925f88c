"""The guard's rules. Each compares a text with its source and yields what it objects to."""

from collections.abc import Callable, Iterator

from desktop.analysis.guard.comparison import Comparison
from desktop.analysis.guard.result import Objection
from desktop.analysis.guard.rules import counts, credit, entailment, names, numbers, relations, roles

Rule = Callable[[Comparison], Iterator[Objection]]

RULES: dict[str, Rule] = {
    "number": numbers.new_numbers,
    "count": counts.moved_numbers,
    "name": names.new_names,
    "role": roles.bigger_role,
    "limit": roles.dropped_limits,
    "actor": credit.anothers_acts,
    "object": relations.changed_objects,
    "cause": credit.invented_causes,
    "direction": relations.reversals,
    "entailment": entailment.unsupported_words,  # last, because it alone runs a model and is skipped after a refusal
}
CLAIM_RULES = {"join": credit.joined_sources, **RULES}
COURTESY_RULES = {name: RULES[name] for name in ("number", "name")}
