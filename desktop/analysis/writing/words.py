"""Words apart from their endings."""

import re
from collections.abc import Iterable
from functools import lru_cache

from desktop.analysis.writing.lists import word_table
from desktop.domain.text import HAN, has_han, plain

_WORD = re.compile(rf"[^\W_{HAN}]+[+#]*")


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


def _dictionary_form(word: str) -> str:
    import simplemma

    return word_table("misread_forms").get(word) or simplemma.lemmatize(word, "en").lower()


def verb_of_gerund(word: str) -> str | None:
    """The verb of a lower-case -ing form, or None for a word that only ends that way."""
    root = word.removesuffix("ing")
    if root == word or not re.search("[aeiouy]", root) or word in word_table("not_gerunds"):
        return None
    irregular = word_table("irregular_past")
    spellings = (root + "e", root, root[:-1] if root[-2:] == root[-1] * 2 else root)
    if verb := next((spelling for spelling in spellings if spelling in irregular), None):
        return verb
    past = re.sub("(?<=[^aeiou])y$", "i", root).removesuffix("e") + ("eed" if root.endswith("ee") else "ed")
    past = past.replace("eeed", "eed")
    verb = _dictionary_form(past) if is_known(past) else past
    if verb == past:
        verb = _dictionary_form(word)
    return None if verb == word else verb


def american(word: str) -> str:
    word = re.sub(r"(?<=\w{3})([iy])s(e[drs]?|ing|ations?)$", r"\1z\2", word)
    return re.sub(r"(?<=\w{3})our(?=s?$|ed$|ing$|al$)", "or", word)


def banned_in(text: str, banned: Iterable[str]) -> list[str]:
    """Those of the banned words and phrases that the text uses, in any inflection, case or spelling."""
    text = plain(text)
    used = _lemmas(text)
    return [entry for entry in banned if entry.strip() and _uses(text, used, entry)]


def _uses(text: str, used: str, entry: str) -> bool:
    if has_han(entry) or not _WORD.search(entry):
        return "".join(entry.lower().split()) in "".join(text.lower().split())
    return _lemmas(entry) in used


def _lemmas(text: str) -> str:
    return f" {' '.join(_bare(word) for word in _WORD.findall(text))} "


def _bare(word: str) -> str:
    base = lemma(word)
    if base.endswith("ly") and len(base) > 6 and is_known(base[:-2]):
        base = lemma(base[:-2])
    elif not is_known(word) and len(base) > 5:
        # Jargon is often too new for the dictionary: "ideated", "synergizing".
        base = re.sub("(?:ing|ed|es|s)$", "", base)
    base = american(base)
    return re.sub("(?<=[iy])s$", "z", base.removesuffix("e")) if len(base) > 5 else base
