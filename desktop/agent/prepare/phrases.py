"""The wording in resources/prepare. It follows the resume's language, not the window's."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

import yaml

from desktop.runtime.paths import resource
from desktop.text.language import HAN, Language

# The names put into a Chinese sentence are often Latin, and users space them in every way.
_SPACE_BESIDE_CHINESE_MARK = re.compile(r" +(?=[，。；：！？、”）])|(?<=[，。；：！？、“（]) +")


@cache
def book(name: str, language: Language) -> dict[str, Any]:
    text = resource("prepare", f"{name}-{language}.yaml").read_text("utf-8")
    return dict(yaml.load(text, yaml.CSafeLoader))


def fill(template: str | Sequence[str], **values: str) -> str:
    """Of several templates, the first that has a value for each of its places. Empty if none has."""
    for choice in [template] if isinstance(template, str) else template:
        if all(values.get(name) for name in re.findall(r"\{(\w+)\}", choice)):
            text = choice.format(**values)
            return _SPACE_BESIDE_CHINESE_MARK.sub("", text) if re.search(f"[{HAN}]", choice) else text
    return ""


def listed(items: Sequence[str], language: Language, joiner: str = "and") -> str:
    words = book("words", language)
    *most, last = items or [""]
    return words["comma"].join(most) + words[joiner] + last if most else last


def joined(sentences: Sequence[str], language: Language) -> str:
    return ("" if language == "zh" else " ").join(filter(None, sentences))


@cache
def cue(name: str, language: Language) -> re.Pattern[str]:
    """A pattern for any entry of a list of words. English entries match whole words."""
    return cue_of(book("words", language)[name], language)


def cue_of(entries: str, language: Language) -> re.Pattern[str]:
    either = "|".join(sorted(map(str.strip, entries.split(",")), key=len, reverse=True))
    return re.compile(either if language == "zh" else rf"\b(?:{either})(?![\w-])", re.IGNORECASE)


def with_article(noun: str) -> str:
    first = re.split(r"[\s-]", noun)[0]
    is_spelled_out = first.isupper() and len(first) <= 4
    vowel = first[:1] in "AEFHILMNORSX" if is_spelled_out else re.match(r"(?i)(?!uni|us[ae]|uti|eu)[aeiou]", first)
    return f"{'an' if vowel else 'a'} {noun}" if noun else ""
