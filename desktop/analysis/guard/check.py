"""The guard's two questions: is this rewrite true to its original, and is this translation?"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from desktop.analysis.lexicon import Lexicon
from desktop.analysis.writing.tighten import tighten
from desktop.analysis.writing.words import lemma
from desktop.domain.text import HAN
from desktop.runtime.i18n import tr

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_WORD = re.compile(rf"[{HAN}]|[A-Za-z]{{4,}}")


class Verdict(NamedTuple):
    faithful: bool
    reasons: tuple[str, ...] = ()


def check_rewrite(original: str, rewrite: str, lexicon: Lexicon, facts: Sequence[str] = ()) -> Verdict:
    """`facts` are what else the user has confirmed about the same entry."""
    source = " ".join((original, tighten(original).text, tighten(original, current=True).text, *facts))
    known = {lemma(word) for word in _WORD.findall(source)}
    worded = rewrite
    for mention in lexicon.find(rewrite):
        worded = worded.replace(mention.printed, " ")
    new = [word for word in _WORD.findall(worded) if lemma(word) not in known]
    return _verdict([*_new_numbers(source, rewrite), *_new_terms(source, rewrite, lexicon), *new])


def check_translation(text: str, translation: str, lexicon: Lexicon) -> Verdict:
    """Numbers, dates and names are locked: none may be added, changed or lost."""
    return _verdict([*_new_numbers(text, translation), *_new_numbers(translation, text)])


def _new_numbers(source: str, text: str) -> list[str]:
    return [number for number in _NUMBER.findall(text) if number not in _NUMBER.findall(source)]


def _new_terms(source: str, text: str, lexicon: Lexicon) -> list[str]:
    shown = {term for m in lexicon.find(source) for term in (m.term, *lexicon.implied(m.term))}
    return [mention.printed for mention in lexicon.find(text) if mention.term not in shown]


def _verdict(unsupported: list[str]) -> Verdict:
    reasons = tuple(tr("The original does not say “{words}”.", words=words) for words in dict.fromkeys(unsupported))
    return Verdict(not reasons, reasons)
