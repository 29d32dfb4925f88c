"""Kinds of value that several settings share."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, StringConstraints

from desktop.text.splitting import split_list


@dataclass(frozen=True)
class Choices:
    """Annotates a `Literal` with what the user reads for each value."""

    labels: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class LongText:
    """Annotates a string that may have several lines."""


def choices(**labels: str) -> Choices:
    return Choices(tuple(labels.items()))


def _split(value: object) -> object:
    return split_list(value) if isinstance(value, str) else value


def _tidy(words: tuple[str, ...]) -> tuple[str, ...]:
    distinct: dict[str, str] = {}
    for word in words:
        if tidy := " ".join(word.split()):
            distinct.setdefault(tidy.casefold(), tidy)
    return tuple(distinct.values())


# Given as a list, or as one text with commas or line breaks.
Words = Annotated[tuple[str, ...], BeforeValidator(_split), AfterValidator(_tidy)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
