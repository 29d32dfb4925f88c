"""The forms of English words. Unlike a stem, each result is a word that can be printed."""

import re
from functools import cache, lru_cache
from typing import Literal

from desktop.text.word_lists import WordLists

Form = Literal["base", "third_person", "gerund", "past"]

ENGLISH = WordLists("text/english")
_SHORT_SYLLABLE = re.compile("(?:qu|[^aeiou])*[aeiou][^aeiouwxy]")
# A capital A inside a sentence is a name: "vitamin A intake".
_ARTICLE = re.compile(r"(?:^(A)|(?<= )a)n?(?= (\w+))")
_VOWEL_SOUND = re.compile(
    r"[AEFHILMNORSX][A-Z\d]{0,3}s?\b|8|1[18]\b|(?i:(?!uni|u[st][aeiu]|eu|one\b)[aeiou]|hour|hono|honest)(?<!U(?=[A-Z]))"
)
_Y_AFTER_CONSONANT = re.compile("(?<=[^aeiou])y$")


@lru_cache(maxsize=20_000)
def is_known(word: str) -> bool:
    """Whether an English dictionary has the word, in American or British spelling."""
    import simplemma

    return bool(word) and simplemma.is_known(word.lower(), "en")


@lru_cache(maxsize=20_000)
def lemma(word: str) -> str:
    """The dictionary form in lower case: "Led" and "leading" give "lead"."""
    word = word.lower()
    if not (word.isascii() and word.isalpha()):
        return word
    if word.endswith("ings") and is_known(word[:-1]):
        word = word[:-1]
    # The dictionary lists "building" and "setting" as nouns of their own.
    return verb_of_gerund(word) or _dictionary_form(word)


def inflect(verb: str, form: Form) -> str:
    """A form of a verb given in lower case. Only the first word changes: "care for" gives "caring for"."""
    head, space, rest = verb.partition(" ")
    prefix, hyphen, head = head.rpartition("-")  # co-lead
    if form != "base":
        head = {"third_person": _third_person, "gerund": _gerund, "past": _past}[form](head)
    return prefix + hyphen + head + space + rest


def is_past(word: str) -> bool:
    word = word.lower()
    return word in ENGLISH.table("irregular_past").values() or (word.endswith("ed") and lemma(word) != word)


def verb_of_gerund(word: str) -> str | None:
    """The verb of a lower-case -ing form, or None for a word that only ends that way, such as "morning"."""
    root = word.removesuffix("ing")
    if root == word or set(root).isdisjoint("aeiouy") or word in ENGLISH.words("not_gerunds"):
        return None
    spellings = (root + "e", root, root[:-1] if root[-2:] == root[-1] * 2 else root)
    if verb := next((spelling for spelling in spellings if spelling in ENGLISH.table("irregular_past")), None):
        return verb
    past = _Y_AFTER_CONSONANT.sub("i", root).removesuffix("e") + "ed"
    verb = _dictionary_form(past) if is_known(past) else past
    if verb == past:
        verb = _dictionary_form(word)
    return None if verb == word else verb


def article_for(phrase: str) -> str:
    """The indefinite article, by the first sound: "an hour", "a user", "an MRI"."""
    return "an" if _VOWEL_SOUND.match(phrase) else "a"


def repair_articles(before: str, after: str) -> str:
    """The edited text, with "a" or "an" corrected wherever the edit changed the next word."""
    unchanged = {found[2] for found in _ARTICLE.finditer(before)}
    return _ARTICLE.sub(lambda m: m[0] if m[2] in unchanged else (m[1] or "a") + article_for(m[2])[1:], after)


def irregular_verb_of(word: str) -> str | None:
    """The verb of an irregular form, without loading the dictionary: "wrote" and "written" give "write"."""
    return _irregular_forms().get(word)


@cache
def _irregular_forms() -> dict[str, str]:
    tables = (ENGLISH.table("irregular_past"), ENGLISH.table("irregular_participles"))
    return {form: verb for table in tables for verb, form in table.items() if form not in ENGLISH.words("also_nouns")}


def _dictionary_form(word: str) -> str:
    import simplemma

    return ENGLISH.table("misread_forms").get(word) or simplemma.lemmatize(word, "en").lower()


def _third_person(verb: str) -> str:
    verb = _Y_AFTER_CONSONANT.sub("ie", verb)
    return verb + ("es" if verb.endswith(("s", "x", "z", "ch", "sh", "o")) else "s")


def _past(verb: str) -> str:
    regular = _Y_AFTER_CONSONANT.sub("i", _doubled(verb)).removesuffix("e") + "ed"
    return ENGLISH.table("irregular_past").get(verb, regular)


def _gerund(verb: str) -> str:
    if verb.endswith("ie"):
        return verb[:-2] + "ying"
    keeps_its_e = verb == "be" or verb.endswith(("ee", "oe", "ye"))
    return (verb if keeps_its_e else _doubled(verb).removesuffix("e")) + "ing"


def _doubled(verb: str) -> str:
    """The verb as it stands before -ed and -ing: "plan" gives "plann"."""
    doubled = verb + verb[-1:]
    is_listed = verb in ENGLISH.words("doubling_verbs")
    if is_listed or _SHORT_SYLLABLE.fullmatch(verb) or (is_known(doubled + "ing") and not is_known(verb + "ing")):
        return verb if verb.endswith("e") else doubled
    return verb
