"""The words of a text, in English and Chinese."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from desktop.text.language import HAN, count_han, has_han
from desktop.text.normalize import fold
from desktop.text.stems import stem
from desktop.text.word_lists import WordLists

_LISTS = WordLists("text/common_words")
_LETTERS = rf"(?:[^\W_{HAN}][\u0300-\u036f]*)+"
# Marks belong to a word only in 1,200.50, AT&T, don't, C++, C# and Security+, but not in Java+Spring.
_WORD = re.compile(
    rf"{_LETTERS}(?:(?:[&'’]|(?<=\d)\.(?=\d)|(?<=\d),(?=\d{{3}}(?!\d))){_LETTERS})*"
    r"(?:(?<=[A-Za-z])(?:\+\+|[+#](?![A-Za-z])))?"
)
_WORD_OR_HAN_RUN = re.compile(f"[{HAN}]+|{_WORD.pattern}")
_PIECE = re.compile(rf"[{HAN}]|[^\W{HAN}]+|\s+|.", re.DOTALL)
_WORD_START = re.compile(r"(?<![a-z0-9])|(?![a-z0-9])")
_WORD_END = re.compile(r"(?<![a-z0-9+#])|(?:e?s)?(?![a-z0-9+#])")


class Token(NamedTuple):
    text: str  # as written: the text from `start` to `end`
    start: int
    end: int
    stem: str


@lru_cache(maxsize=16_384)
def tokenize(text: str) -> tuple[Token, ...]:
    """Words and numbers, without punctuation. "Led R&D，持续优化内容" gives Led, R&D, 持续, 优化 and 内容."""
    tokens = []
    for run in _WORD_OR_HAN_RUN.finditer(text):
        start = run.start()
        for word in _chinese_words(run[0]) if has_han(run[0]) else (run[0],):
            tokens.append(Token(word, start, start + len(word), stem(word)))
            start += len(word)
    return tuple(tokens)


@lru_cache(maxsize=16_384)
def chinese_tag(word: str) -> str:
    """The part of speech of a Chinese token, in jieba's tags: "n" noun, "v" verb, "vn" either, "p" preposition..."""
    import rjieba

    tags = rjieba.tag(word)
    return str(tags[0][1]) if len(tags) == 1 else "n"


def is_chinese_place(word: str) -> bool:
    """Whether the dictionary lists it as a place. The tag alone is only a guess for a word that it lacks."""
    import rjieba

    return bool(rjieba.has_word(word)) and chinese_tag(word) == "ns"


def words(text: str) -> list[str]:
    """The tokens, folded."""
    return [fold(token.text) for token in tokenize(text)]


def is_function_word(word: str) -> bool:
    """Whether it is only grammar, such as "the", "with" or 的."""
    return fold(word) in _LISTS.words("function_words")


@lru_cache(maxsize=32_768)
def content_stems(text: str) -> tuple[str, ...]:
    """The stems that say what a text is about. "Strong experience in managing budgets" gives manag and budget."""
    is_shouted = text.isupper() and " " in text  # otherwise IT and OR are names
    return tuple(
        token.stem
        for token in tokenize(text)
        if _is_content(token.text) or (len(token.text) > 1 and token.text.isupper() and not is_shouted)
    )


def length_in_words(text: str) -> int:
    """“End-to-end” is one word, and so are two Han characters."""
    return len(_WORD.findall(text.replace("-", ""))) + count_han(text) // 2


def contains_phrase(text: str, phrase: str) -> bool:
    """Whether the text has the phrase as whole words, in any case, or its plural. "JavaScript" does not have "Java"."""
    text, phrase = fold(text), fold(phrase).strip()
    start = text.find(phrase) if phrase else -1
    while start >= 0 and not (_WORD_START.match(text, start) and _WORD_END.match(text, start + len(phrase))):
        start = text.find(phrase, start + 1)
    return start >= 0


def cuts_a_word(text: str, start: int, end: int) -> bool:
    """Whether the span takes part of a Chinese word and something outside it, as 方按 does in 甲方按时."""
    chinese = (token for token in tokenize(text) if has_han(token.text))
    return any(word.start < start < word.end < end or start < word.start < end < word.end for word in chinese)


def pieces(text: str) -> list[str]:
    """Words, single Han characters, spaces and marks, for showing differences. Joined, they give the text back."""
    return _PIECE.findall(text)


def _is_content(word: str) -> bool:
    is_lone_character = len(word) == 1 and has_han(word)
    return not (is_lone_character or is_function_word(word) or fold(word) in _LISTS.words("filler"))


def _chinese_words(run: str) -> Iterator[str]:
    import rjieba  # its dictionary takes 0.2 s and 40 MB, which English text is spared

    for is_loose, group in groupby(rjieba.cut(run), lambda word: len(word) == 1 and not is_function_word(word)):
        found = list(group)
        # Two characters that the dictionary leaves over are a word that it lacks, such as 后端.
        for word in ["".join(found)] if is_loose and len(found) == 2 else found:
            # It has 数据分析 as one word, which would share nothing with 分析数据.
            halves = word[:2], word[2:]
            yield from halves if len(word) == 4 and all(map(rjieba.has_word, halves)) else (word,)
