"""Numbers that make a claim smaller, and so may not be dropped: "third place", "two of the four", "half of"."""

import re
from collections.abc import Iterator

from desktop.analysis.guard.arithmetic import fractions
from desktop.analysis.guard.reading import Token
from desktop.analysis.guard.support import Comparison
from desktop.runtime.i18n import tr

_PLACING = re.compile("[- ](?:place|prize)|等奖")
_ONE_OF = re.compile(r"(?i)\bone of (?:the |our )?(?:\w+ )?$")
_STILL_ONE_OF = re.compile(r"(?i)\b(?:one|1) of|among")


def portion_faults(comparison: Comparison) -> Iterator[str]:
    for words in _dropped_portions(comparison):
        yield tr("It drops “{words}”, which limits the claim.", words=words)


def _dropped_portions(comparison: Comparison) -> Iterator[str]:
    source, rewrite = comparison.source, comparison.rewrite
    for old, quantity in source.amounts:
        placing = quantity.value > 1 and _PLACING.match(source.text, old.end)
        if placing and not comparison.kept(old) and _is_claimed(comparison, old):
            yield old.text + placing[0]
        is_a_share = quantity.unit == "%" and quantity.value < 100 and source.text.startswith(" of the ", old.end)
        if is_a_share and not rewrite.amounts and any(map(comparison.kept, source.after(old)[2:])):
            yield old.text
        if (
            _ONE_OF.search(source.text, 0, old.start)
            and comparison.kept(old)
            and not _STILL_ONE_OF.search(rewrite.text)
        ):
            yield "one of"
    is_restated = any(not comparison.origins[new] for new, _ in rewrite.amounts)
    for part, whole, _ in fractions(source):
        if not (comparison.kept(part) or is_restated) and _is_claimed(comparison, part):
            yield source.text[part.start : whole.end]


def _is_claimed(comparison: Comparison, old: Token) -> bool:
    phrase = comparison.source.before(old) + comparison.source.after(old)
    return any(comparison.kept(word) for word in phrase if word.is_topic)
