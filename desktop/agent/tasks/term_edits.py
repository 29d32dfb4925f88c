"""Whether a model has put a term into a bullet in a way that reads well.

Left alone, a small model drops the term in anywhere: "following up on missed vendor coordination commitments".
So only the shapes of edit that read well are kept.
"""

import re
from collections import Counter

from desktop.agent.evidence import says
from desktop.domain.diff import word_diff
from desktop.runtime.i18n import tr
from desktop.text.inflection import is_known
from desktop.text.tokens import content_stems, is_function_word, words

_WORD = re.compile(r"[a-z]+(?:-[a-z]+)*")
_MOST_ADDED_CHARACTERS = 28  # beside the term
_LEAST_KEPT = 0.75  # of the bullet's words
_SPARE_WORDS = 3  # beside the term, as in "Drew up a"


def why_unnatural(term: str, old: str, new: str) -> str:
    if not says(new, term):
        return tr("It leaves out {words}.", words=term)
    had, has = set(content_stems(old)), set(content_stems(new))
    is_long = len(new) > len(old) + len(term) + _MOST_ADDED_CHARACTERS
    if is_long or len(had & has) < _LEAST_KEPT * len(had):
        return tr("It changes more than it needs to.")
    reads_well = _opens(term, old, new) or _takes_a_words_place(term, old, new) or _ends_a_clause(term, new)
    is_broken = _coins_a_word(term, old, new) or _strands_an_object(old, new) or _strands_a_verb(old, new)
    if is_broken or repeats(old, new) or not reads_well:
        return tr("The term does not sit naturally in it.")
    return ""


def repeats(old: str, new: str) -> bool:
    """A word said once more than before, or two of one family close together: "Coordinated vendor coordination"."""
    had, has = (Counter(w for w in words(text.lower()) if len(w) > 2 and content_stems(w)) for text in (old, new))
    stems, old_stems = content_stems(new), content_stems(old)
    # The opening verb is heard throughout: "Carry out recruitment, carrying 15 roles".
    echoes = (s for at, s in enumerate(stems) if s in (stems[at + 1 : at + 1 + _SPARE_WORDS] if at else stems[1:]))
    return any(count > max(1, had[word]) for word, count in has.items()) or any(old_stems.count(s) < 2 for s in echoes)


def _coins_a_word(term: str, old: str, new: str) -> bool:
    """As "Troubled-shooting" does. Another form of one of the bullet's words is no coinage."""
    added = set(_WORD.findall(new.lower())) - set(_WORD.findall(f"{old} {term}".lower()))
    return not all(is_known(word) or says(old, word) for word in added)


def _strands_a_verb(old: str, new: str) -> bool:
    """ "A plan that sets" must not become "strategies that sets"."""
    removed = words(" ".join(text for kind, text in word_diff(old, new) if kind == "removed"))
    return not {"a", "an"}.isdisjoint(removed) and re.search(r"\b(?:that|which) \w+s\b", new) is not None


def _strands_an_object(old: str, new: str) -> bool:
    """ "Taught 6 apprentices bending" has two objects, and another verb may take only one."""
    two_objects = re.match(r"(?:\S+ ){0,2}[a-z]+s ([a-z]+)", old.partition(" ")[2])
    return words(old)[1:] == words(new)[1:] and bool(two_objects and not is_function_word(two_objects[1]))


def _opens(term: str, old: str, new: str) -> bool:
    """After a new verb, or after the old one if the rest is set off: "Kept a risk register, a list of…"."""
    is_set_off = re.search(rf"(?i){re.escape(term)}(?:,| by(?! including)) (?:\w+ing|an?)\b", new)
    is_early = says(" ".join(words(new)[: _SPARE_WORDS + len(words(term))]), term)
    return is_early and bool(words(new)[:1] != words(old)[:1] or is_set_off)


def _takes_a_words_place(term: str, old: str, new: str) -> bool:
    """Or completes a word that was there: "in-service sessions" becomes "in-service training sessions"."""
    pieces = word_diff(old, new)
    removed, added = (words(" ".join(text for kind, text in pieces if kind == side)) for side in ("removed", "added"))
    is_small = max(len(removed), len(added)) <= len(words(term)) + _SPARE_WORDS
    return is_small and bool(removed or len(added) < len(words(term)))


def _ends_a_clause(term: str, new: str) -> bool:
    return re.search(rf"(?i)\b(?:for|of|through|using) (?:[\w']+ ){{0,3}}{re.escape(term)}(?:[,.]|$)", new) is not None
