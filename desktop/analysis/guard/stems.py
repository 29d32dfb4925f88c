"""One key for all the forms of an English word: "reconciled", "reconciling" and "reconciliations"."""

import re
from functools import lru_cache

from desktop.analysis.writing.words import american, is_known, lemma, verb_of_gerund

# Doers keep their ending: working with a director is not directing.
_ENDINGS = (
    ("ically", ("ic", "ical")),
    ("ily", ("y",)),
    ("ly", ("", "le")),
    ("ication", ("y", "icate")),
    ("iation", ("iate", "e")),
    ("stration", ("ster", "strate")),
    ("ellation", ("el",)),
    ("ure", ("", "e")),
    ("ation", ("ate", "e", "")),
    ("ssion", ("ss", "t")),
    ("sion", ("se", "d", "de", "t")),
    ("ion", ("", "e")),
    ("ment", ("",)),
    ("iance", ("y",)),
    ("ance", ("", "e")),
    ("ency", ("ent",)),
    ("acy", ("ate",)),
    ("ility", ("le",)),
    ("ity", ("", "e")),
    ("ness", ("",)),
    ("ship", ("",)),
    ("ive", ("", "e")),
    ("ful", ("",)),
    ("al", ("", "e")),
)
_SHORTEST_ROOT = 4
# Stripped of their endings, these would pass for a word that claims something else.
_WHOLE_WORDS = re.compile(
    "leads|directly|directions?|directive|partly|nearly|mostly|hardly|largely|executive|general|internal|personal"
    "|potential|position|objective|best|better|more|most|less|data|founded|lower|apply|supply|comply|total|archive"
    "|product|facility|balance|finance|statement|question|critical|transition|feature|figure|nature|venture|posture|creature"
    "|signature|pasture|mixture|fixture|moisture|secure|measure|procedure|literature|temperature|exposure"
    "|timely|informal|majority|conversational|attendance|provisional|exceptional|usually|performance|authority|active"
    "|creative|appliance|allowance|environmental|generative|operative|preventive|periodical|highly|greatly"
)


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    is_acronym = word.isupper() and len(word) == 3  # "ATS" is no plural of "at"
    word = word.lower()
    if is_acronym or _WHOLE_WORDS.fullmatch(word) or len(word) < 3 or not word.isalpha():
        return word
    base = lemma(american(word))
    if not is_known(american(word)):
        base = re.sub("(?<=.{3})(?:ing|ed|(?<!s)s)$", "", base)
    elif re.search("[^e]ed$", base):  # the dictionary lists "fixed" as an adjective of its own
        base = verb_of_gerund(base[:-2] + "ing") or base
    elif re.search("..[^siu]s$", base) and is_known(base[:-1]):
        base = base[:-1]
    while not _WHOLE_WORDS.fullmatch(base) and (root := _root(base)):
        base = root
    return base if _WHOLE_WORDS.fullmatch(base) or len(base) <= 5 else base.removesuffix("e")


def _root(word: str) -> str | None:
    roots = (word.removesuffix(ending) + end for ending, ends in _ENDINGS if word.endswith(ending) for end in ends)
    return next((root for root in roots if len(root) >= _SHORTEST_ROOT and is_known(root)), None)
