"""The wording in resources/prepare. It follows the resume's language, not the window's."""

import re
from collections.abc import Sequence
from functools import cache

from desktop.text.inflection import article_for
from desktop.text.language import Language, has_han
from desktop.text.word_lists import WordLists

# The names put into a Chinese sentence are often Latin, and users space them in every way.
_SPACE_BESIDE_CHINESE_MARK = re.compile(r" +(?=[，。；：！？、”）])|(?<=[，。；：！？、“（]) +")


@cache
def book(name: str, language: Language) -> WordLists:
    return WordLists(f"prepare/{name}-{language}")


def fill(template: str | Sequence[str], take: int = 0, /, **values: str) -> str:
    """Of several templates, the first that has a value for each of its places. Empty if none has.

    Templates with the same places are other wordings of one sentence, and `take` counts through them.
    """
    places = {t: set(re.findall(r"\{(\w+)\}", t)) for t in ([template] if isinstance(template, str) else template)}
    fillable = [choice for choice, names in places.items() if all(map(values.get, names))]
    if not fillable:
        return ""
    alike = [choice for choice in fillable if places[choice] == places[fillable[0]]]
    choice = alike[take % len(alike)]
    text = choice.format(**values)
    return _SPACE_BESIDE_CHINESE_MARK.sub("", text) if has_han(choice) else text


def listed(items: Sequence[str], language: Language, joiner: str = "and") -> str:
    words = book("words", language)
    *most, last = items or [""]
    return words["comma"].join(most) + words[joiner] + last if most else last


def joined(sentences: Sequence[str], language: Language) -> str:
    return ("" if language == "zh" else " ").join(filter(None, sentences))


@cache
def cue(name: str, language: Language) -> re.Pattern[str]:
    """A pattern for any entry of a list of words. English entries match whole words."""
    either = book("words", language).any_of(name)
    return re.compile(either if language == "zh" else rf"\b{either}(?![\w-])", re.IGNORECASE)


def with_article(noun: str) -> str:
    return noun and f"{article_for(noun)} {noun}"
