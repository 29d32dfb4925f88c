"""Harper, the English grammar checker. It takes 170 MB, so it runs in a process that ends when idle."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from desktop.analysis.writing.lists import WRITING
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken
from desktop.runtime.worker import Limits, Worker

if TYPE_CHECKING:
    import harper

SPELL_CHECK = "SpellCheck"

_IDLE_SECONDS = 20
_LIMITS = Limits(total_seconds=120)


class Fix(NamedTuple):
    text: str
    appends: bool  # or else replaces


class Lint(NamedTuple):
    rule: str
    start: int
    end: int
    fixes: tuple[Fix, ...]


@lru_cache(maxsize=2_000)
def lints_of(text: str) -> tuple[Lint, ...]:
    """Cached, since the next posting meets the same bullets."""
    return _worker().call(_lint_job, text, limits=_LIMITS)


@cache
def _worker() -> Worker:
    return Worker(tr("grammar checker"), _IDLE_SECONDS)


def _lint_job(text: str, _cancel: CancelToken, _emit: Callable[..., None]) -> tuple[Lint, ...]:
    return tuple(
        Lint(rule, lint.span.start, lint.span.end, tuple(map(_fix, lint.suggestions)))
        for rule, found in _linter().organized_lints(text, language="plaintext").items()
        for lint in found
    )


def _fix(suggestion: "harper.Suggestion") -> Fix:
    return Fix(suggestion.replacement_text, appends=suggestion.kind.name == "INSERT_AFTER")


@cache
def _linter() -> "harper.Linter":
    import harper

    linter = harper.Linter()
    wanted = WRITING.words("harper_rules") | {SPELL_CHECK}
    linter.set_lint_config({rule: rule in wanted for rule in harper.get_default_lint_config()})
    return linter
