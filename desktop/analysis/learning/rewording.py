"""Changing single words of a bullet without breaking its grammar."""

import re
from collections.abc import Callable, Iterator, Sequence

from desktop.analysis.learning.vocabulary import LEARNING, Word, key_of, same_meaning, swaps, synonym_groups, words_in
from desktop.text.inflection import repair_articles
from desktop.text.language import has_han
from desktop.text.tokens import chinese_tag, words

_CLAUSE_START = re.compile(r"(?:^|[,;，；。、]|\band|\bby|并|[和及])[\s*]*$")
_JOINED_TO_NEXT = re.compile(r"\s*(?:,|and\b|or\b|[、，。；的]|[.;]|$)")


def put(text: str, word: Word, new: str) -> str:
    """Replace the word, or with an empty one remove it."""
    head, tail = text[: word.start], text[word.end :]
    rest = new + tail if new else tail.removeprefix("地").lstrip(" ")
    if word.text[0].isupper() and rest.partition(" ")[0].islower():
        rest = rest[0].upper() + rest[1:]
    return repair_articles(text, head + rest)


def can_drop(text: str, word: Word) -> bool:
    if _JOINED_TO_NEXT.match(text, word.end):
        return False
    if word.text in LEARNING.words("light_verbs"):
        return is_verb(text, word) and _is_chinese_action(text[word.end :])
    return word.text.casefold() in LEARNING.words("droppable")


def _is_chinese_action(text: str) -> bool:
    """搭建台账 can open a clause. 门店的日常运营 and 培训工作 are things, and need a verb before them."""
    clause = re.split("[，。；]", text)[0]
    first, *rest = words(clause) or [""]
    return bool(rest) and chinese_tag(first).startswith("v") and not re.search("[的工]作?$|的..$", clause)


def is_name(word: Word) -> bool:
    return word.start > 0 and word.text[0].isupper()


def is_verb(text: str, word: Word) -> bool:
    """Judged by its place, because "lead", "build" and "review" are nouns as well."""
    if is_name(word) or not _CLAUSE_START.search(text, 0, word.start):
        return False
    if has_han(word.text) or word.text.casefold().endswith("ed"):
        return True
    is_past = any(word.text.casefold() == forms[-1] for group in synonym_groups() for forms in group)
    return is_past or (text[: word.start].endswith("by ") and word.text.endswith("ing"))


def in_form_of(word: Word, old: str, new: str) -> str | None:
    """The user replaced `old` with `new`, and `word` is some form of `old`."""
    if word.text.casefold() == old.casefold():
        return new
    return next((other for other in same_meaning(word.text) if key_of(other) == key_of(new)), None)


def stand_ins(text: str, word: Word, original: str, liked: Sequence[str]) -> Iterator[str]:
    """What could take the word's place, best first."""
    # A Chinese word has one form, so its place matters only where it ends a phrase.
    is_inside = has_han(word.text) and word.end < len(text) and not _JOINED_TO_NEXT.match(text, word.end)
    others = same_meaning(word.text) if is_inside or is_verb(text, word) else []
    if word.text in LEARNING.words("light_verbs") and can_drop(text, word):
        yield ""
    yield from (other for like in liked for other in others if key_of(other) == key_of(like))
    yield from others
    for removed, added in swaps(original, text):
        if added == (word,) and len(removed) == 1:
            yield removed[0].text
    if can_drop(text, word):
        yield ""


def replace_each(text: str, places: Sequence[Word], choose: Callable[[str, Word], str | None]) -> str:
    """From the right, so that the places still to come stay where they are."""
    for word in reversed(places):
        if text[word.start : word.end] == word.text and (new := choose(text, word)) is not None:
            text = put(text, word, new)
    return text


def prefer(text: str, preferred: str) -> str:
    """Use the preferred verb where another says the same."""

    def choose(current: str, word: Word) -> str | None:
        forms = [other for other in same_meaning(word.text) if key_of(other) == key_of(preferred)]
        return forms[0] if forms and is_verb(current, word) else None

    # Once is a preference. Twice in a bullet is a repetition.
    for word in words_in(text):
        if (changed := replace_each(text, [word], choose)) != text:
            return changed
    return text
