"""Headings and labels, as the word lists in resources/importing know them."""

import re
from functools import cache, lru_cache
from typing import Literal, cast

from desktop.domain.resume import SectionKind
from desktop.text.language import has_han
from desktop.text.word_lists import WordLists

HeadingKind = SectionKind | Literal["contact"]

WORDS = WordLists("importing/words")
PLACES = WordLists("importing/places")
HEADINGS = WordLists("importing/headings")
_LONGEST_HEADING, _LONGEST_COLUMN_HEAD = 48, 32
_SHORTEST_CHINESE_HEADING, _SHORTEST_BILINGUAL_HEADING = 4, 10
# "Project 2" is an entry, "Project Management" a skill, and 学历 a field of a form.
_NO_HEADING = re.compile(
    r"\d\d\d|@|^学 *历[:：]?$|^(?:project|项目)[ #:-]*\d"
    r"|(?:project|portfolio|experience) (?:management|design|engineering)\W*$",
    re.IGNORECASE,
)
SECTION_NUMBER = re.compile(r"^(?:[(（]?[一二三四五六七八九十][、.)） ]|[IVX]{1,4}\. |0?\d[.、]? ) *")
_NOT_LETTERS = re.compile(r"[\W\d_]+")


def squeezed(text: str) -> str:
    """Letters only, so that spacing, case and ornaments make no difference."""
    return _NOT_LETTERS.sub("", text).casefold()


def label_meaning(label: str) -> str | None:
    return _labels().get(squeezed(label))


def field_of_label(label: str) -> str | None:
    """Also of "Current employer". A "Thesis title" is not the entry's."""
    last = label_meaning(label.partition(" ")[2])
    return label_meaning(label) or (None if last == "title" else last)


def is_bare_label(text: str) -> bool:
    label = text.casefold().strip(" :：【】[]")
    return label in WORDS.words("description_labels") or label in WORDS.words("dividing_labels")


def is_time_phrase(text: str) -> bool:
    """A date without a number, such as "In progress" or "Two summers"."""
    if len(text) > _LONGEST_HEADING:
        return False
    rest, found = WORDS.finder("time_words").subn("", text)
    return found > 0 and not squeezed(WORDS.finder("time_modifiers").sub("", rest))


def is_career_break(text: str) -> bool:
    return WORDS.finder("career_breaks").match(text) is not None


def is_column_head(text: str) -> bool:
    return (
        len(text) < _LONGEST_COLUMN_HEAD
        and not re.search(r"\d", text)
        and not squeezed(WORDS.finder("column_heads").sub("", _tight(text)))
    )


def _tight(text: str) -> str:
    return text.replace(" ", "") if has_han(text) else text


def is_document_title(text: str) -> bool:
    """Such as "Curriculum Vitae" and "Chronological Resume Template"."""
    if len(text) > _LONGEST_HEADING:
        return False
    return squeezed(text) in _document_titles() or WORDS.pattern("template_titles").fullmatch(text) is not None


@lru_cache(maxsize=4096)
def heading_kind(text: str) -> HeadingKind | None:
    """The kind of section that these words announce, if they are a heading and nothing else."""
    letters = squeezed(SECTION_NUMBER.sub("", text))
    if len(letters) > _LONGEST_HEADING or _NO_HEADING.search(text):
        return None
    if _heading_words().fullmatch(letters):
        return _kind_by_letters(re.sub("[a-z]", "", letters)) or _kind_by_letters(letters)
    chinese = re.sub("[a-z]", "", letters)
    # Chinese templates print a translation beside each heading, in any wording.
    translated = (
        chinese != letters
        and len(chinese) >= _SHORTEST_CHINESE_HEADING
        and len(letters) >= _SHORTEST_BILINGUAL_HEADING
        and not re.search("[:：,，、]", text)
    )
    return heading_kind(chinese) if translated else None


def kind_by_keyword(text: str) -> HeadingKind | None:
    """For a heading that has other words too. Whole words count: there is no work in "Frameworks"."""
    return _kind_by_letters("".join(filter(_is_heading_word, map(squeezed, re.split(r"[\s/&,-]+", text)))))


def has_heading_word(text: str) -> bool:
    return any(word[3:] and _is_heading_word(squeezed(word)) for word in re.split(r"[\s/&,-]+", text))


def _is_heading_word(letters: str) -> bool:
    return has_han(letters) or (len(letters) < _LONGEST_HEADING and _heading_words().fullmatch(letters) is not None)


def _kind_by_letters(letters: str) -> HeadingKind | None:
    return next((kind for kind, keywords in _heading_kinds() if keywords.search(letters)), None)


@cache
def _labels() -> dict[str, str]:
    return {squeezed(label): meaning for meaning in WORDS["labels"] for label in WORDS.entries(f"labels.{meaning}")}


@cache
def _document_titles() -> frozenset[str]:
    titles = [squeezed(title) for title in WORDS.words("document_titles")]
    return frozenset([*titles, *(first + second for first in titles for second in titles)])


@cache
def _heading_kinds() -> list[tuple[HeadingKind, re.Pattern[str]]]:
    lists = {name: re.compile(HEADINGS.any_of(f"kinds.{name}")) for name in HEADINGS["kinds"]}
    return [(cast(HeadingKind, name.partition("_")[0]), words) for name, words in lists.items()]


@cache
def _heading_words() -> re.Pattern[str]:
    lists = [HEADINGS.any_of("modifiers"), *(words.pattern for _, words in _heading_kinds())]
    return re.compile(f"(?:{'|'.join(lists)}){{1,7}}")
