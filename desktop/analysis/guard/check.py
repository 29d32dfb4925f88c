"""The guard's two questions: is this rewrite true to its original, and is this translation?"""

from collections.abc import Iterable, Sequence

from desktop.analysis.guard.acts import act_faults
from desktop.analysis.guard.additions import addition_faults
from desktop.analysis.guard.numbers import number_faults
from desktop.analysis.guard.portions import portion_faults
from desktop.analysis.guard.qualifiers import qualifier_faults
from desktop.analysis.guard.reading import read
from desktop.analysis.guard.relations import relation_faults
from desktop.analysis.guard.result import Fault, GuardResult
from desktop.analysis.guard.support import compare
from desktop.analysis.guard.swaps import swap_faults
from desktop.analysis.guard.translation import translation_faults
from desktop.analysis.lexicon import Lexicon
from desktop.domain.reading_models import ReadingModels
from desktop.runtime.i18n import tr

MOST_CHARACTERS = 5000


def check_rewrite(
    original: str,
    rewrite: str,
    lexicon: Lexicon,
    facts: Sequence[str] = (),
    *,
    reading: ReadingModels | None = None,
    terms: Sequence[str] = (),
) -> GuardResult:
    """`facts` are what else the user has confirmed about the entry, `terms` the posting's terms that it shows."""
    if rewrite.strip() and rewrite == original:
        return GuardResult()
    source = "\n".join((original, *facts, *terms))
    if unfit := _unfit(source, rewrite):
        return _result(rewrite, [unfit])
    comparison = compare(read(source), read(rewrite), lexicon)
    checks = (
        number_faults,
        portion_faults,
        qualifier_faults,
        addition_faults,
        relation_faults,
        act_faults,
        swap_faults,
    )
    faults = [fault for check in checks for fault in check(comparison)]
    if not faults and not any(origins for new, origins in comparison.origins.items() if not new.is_a("free")):
        faults.append(tr("It keeps nothing of the original."))
    return _result(rewrite, faults)


def check_claims(
    text: str,
    sources: Sequence[str],
    lexicon: Lexicon,
    *,
    reading: ReadingModels | None = None,
    terms: Sequence[str] = (),
) -> GuardResult:
    """Checks a summary, a headline or a paragraph of a letter against the passages that it retells."""
    return check_rewrite("\n".join(sources), text, lexicon, reading=reading, terms=terms)


def check_translation(
    text: str, translation: str, lexicon: Lexicon, *, reading: ReadingModels | None = None
) -> GuardResult:
    """Numbers, dates and names are locked: none may be added, changed or lost."""
    if unfit := _unfit(text, translation):
        return _result(translation, [unfit])
    return _result(translation, translation_faults(read(text), read(translation), lexicon))


def _unfit(source: str, text: str) -> str:
    if not text.strip():
        return tr("It is empty.")
    if max(len(source), len(text)) > MOST_CHARACTERS:
        return tr("It is too long to check. The limit is {limit} characters.", limit=MOST_CHARACTERS)
    return ""


def _result(text: str, reasons: Iterable[str]) -> GuardResult:
    return GuardResult(tuple(Fault("wording", 0, len(text), reason) for reason in dict.fromkeys(reasons)))
