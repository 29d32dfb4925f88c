"""Spelling, grammar and punctuation fixes that are safe to offer.

Harper's dictionary lacks much of every trade's vocabulary and would turn "intubated" into "incubated". So only
its dependable rules are used, and a spelling fix must look like a slip of the hand or ear.
"""

import re
from functools import partial

from rapidfuzz.distance import OSA

from desktop.analysis.lexicon import Lexicon
from desktop.analysis.writing.grammar import SPELL_CHECK, lints_of
from desktop.analysis.writing.lists import WRITING, apply_replacements
from desktop.analysis.writing.revision import Revision, revise
from desktop.analysis.writing.spelling import PLAIN_WORD, fix_common_misspellings
from desktop.runtime.i18n import mark
from desktop.text.inflection import is_known
from desktop.text.language import language_of
from desktop.text.stems import american

_SPELLING = mark("Fixes the spelling.")
_GRAMMAR = mark("Fixes the grammar.")
_PUNCTUATION = mark("Fixes the punctuation.")
_SHORTEST_CHECKED_WORD = 6
_JOINED = re.compile(r"[-&/.'’]\w|(?<=\w[-&/.'’])")


def proofread(text: str, lexicon: Lexicon) -> Revision:
    if language_of(text) == "zh":
        return revise(
            text,
            [(fix_common_misspellings, _SPELLING), (partial(apply_replacements, "chinese_punctuation"), _PUNCTUATION)],
        )
    return revise(
        text,
        [
            (fix_common_misspellings, _SPELLING),
            (partial(_fix_spelling, lexicon), _SPELLING),
            (_fix_grammar, _GRAMMAR),
            (partial(apply_replacements, "english_punctuation"), _PUNCTUATION),
        ],
    )


def _fix_spelling(lexicon: Lexicon, text: str) -> str:
    terms = {word.lower() for word in lexicon.words()}

    def fix(match: re.Match[str]) -> str:
        word = match[0].lower()
        if len(word) < _SHORTEST_CHECKED_WORD or word in terms or _is_word(word):
            return match[0]
        if match[0].istitle() and (match.start() > 0 or not word.endswith(("ed", "ing"))):
            # Probably a name. Only a term with two letters swapped is clearly a slip.
            swapped = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(1, len(word) - 1))
            return next((other.capitalize() for other in swapped if lexicon.lookup(other.capitalize())), match[0])
        offered = (fix.text for lint in lints_of(word) if lint.rule == SPELL_CHECK for fix in lint.fixes)
        slips = [other for other in offered if _is_slip(word, other)]
        # A stray letter is the least likely slip: "greated" is "greeted", not "grated".
        right = min(slips, key=lambda other: len(other) < len(word), default=word)
        return right.capitalize() if match[0].istitle() else right

    return PLAIN_WORD.sub(fix, text)


def _is_word(word: str) -> bool:
    unprefixed = re.sub("^(?:re|de|un|pre|co|non|sub|multi|micro|auto|inter)(?=.{5})", "", word)
    return word in WRITING.words("jargon") or any(is_known(form) for form in (word, american(word), unprefixed))


def _is_slip(word: str, right: str) -> bool:
    """Two letters swapped, one left out inside the word, or another spelling of the same sounds."""
    if not (right.isalpha() and right.islower()) or word[0] != right[0]:
        return False
    if re.sub("or(?=s?$)", "er", word) == right:  # a trade's own noun, such as "pressors"
        return False
    distance = OSA.distance(word, right)
    swapped = distance == 1 and sorted(word) == sorted(right)
    left_out = distance == 1 and len(right) > len(word) and word[-1] == right[-1]
    left_out = left_out and (len(word) >= 7 or right == word[:-1] + "ed")
    return swapped or left_out or (distance <= 2 and len(word) >= 7 and _sounds(word) == _sounds(right))


def _sounds(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", re.sub("[aeiouy]+", "a", word).translate(str.maketrans("cz", "ss")))


def _fix_grammar(text: str) -> str:
    untouched = len(text)
    for rule, start, end, fixes in sorted(lints_of(text), key=lambda lint: -lint.start):
        if rule != SPELL_CHECK and end <= untouched and len(fixes) == 1 and not _is_doubtful(text, start, end):
            kept = end if fixes[0].appends else start
            text, untouched = text[:kept] + fixes[0].text + text[end:], start
    return text


def _is_doubtful(text: str, start: int, end: int) -> bool:
    """Whether only the writer can tell that it is a mistake. The checker ignores case, and cuts words at any mark."""
    flagged, *others = text[start:end].split() or [""]
    if flagged.lower() in ("a", "an") and not others:  # is "SQL" said with "a" or "an"?
        following = re.match(r" ([a-z]{3,})\b", text[end:])
        return not following or not is_known(following[1]) or (start > 0 and text[start] == "A")
    has_capital = any(map(str.isupper, text[max(start, 1) : end]))  # "ICU or OR", "Walla Walla"
    is_part_of_a_word = _JOINED.match(text, start) or _JOINED.match(text, end)  # "on on-call duty"
    # Most words can stand twice: "checked in in person", "managed managed services".
    may_repeat = others == [flagged.lower()] and others[0] not in WRITING.words("never_doubled")
    return bool(has_capital or is_part_of_a_word or may_repeat)
