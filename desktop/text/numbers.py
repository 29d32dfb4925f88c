"""Numbers in digits, English words and Chinese characters."""

import re
from functools import lru_cache
from typing import NamedTuple

from desktop.text.dates import YEAR
from desktop.text.language import Language
from desktop.text.tokens import tokenize

_SMALL_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"
)
_SMALL = dict(zip(_SMALL_WORDS.split(), (*range(20), *range(20, 100, 10)), strict=True))
_HAN_DIGITS = str.maketrans("〇零一二三四五六七八九两点", "001234567892.")
_SCALES = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 1e3,
    "lakh": 1e5,
    "million": 1e6,
    "crore": 1e7,
    "billion": 1e9,
    "k": 1e3,
    "w": 1e4,
    "m": 1e6,
    "mm": 1e6,
    "mn": 1e6,
    "b": 1e9,
    "bn": 1e9,
    "十": 10,
    "百": 100,
    "千": 1e3,
    "万": 1e4,
    "亿": 1e8,
}
_LARGE = 10_000  # English counts in thousands and Chinese in ten thousands, and a small model mixes them up
ORDINALS = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth"

_SMALL_WORD = "(?:" + "|".join(sorted(_SMALL, key=len, reverse=True)) + ")"
_SCALE_WORD = "(?:dozen|hundred|thousand|lakh|million|crore|billion)"
_TENS = rf"{_SMALL_WORD}(?:(?<=ty)[- ](?:one|two|three|four|five|six|seven|eight|nine))?"
DIGITS = (
    r"(?<![a-z\d])(?:\d{1,3}(?:,\d\d)*(?:[,\u00a0\u202f]\d{3})+(?!\d)|\d+|(?<![\w.%)])(?=\.\d))(?:\.\d+)?"
    rf"(?:[ -]?{_SCALE_WORD}\b|(?:k|w|mm|mn|m|bn|b)(?![a-z\d])| ?[多余]?[百千万亿]+(?![克米瓦卡]))?"
    r"(?:(?<=[万亿])\d+[百千万]+)?"
)
ENGLISH = (
    rf"\b(?:(?:half an? |an? ){_SCALE_WORD}|{_TENS}(?: and a half)?)"
    rf"(?:[- ]{_SCALE_WORD}(?:(?: and)? {_TENS})?)*(?![a-z])"
)
CHINESE = (
    "[零一二三四五六七八九两十百千万][〇零一二三四五六七八九两十百千万亿]*"
    "(?:点[零一二三四五六七八九]+(?=[万亿倍]))?(?:[多余]?[万亿])?"
)

_PIECE = re.compile(r"[\d.]+|[a-z]+|.")
_NUMBER = re.compile(
    rf"(?P<before>[$£€¥￥] ?|百分之)?(?:(?P<latin>{DIGITS}|{ENGLISH})|(?P<han>{CHINESE}))"
    r"(?P<percent> ?(?:[%％]|per ?cent\b))?",
    re.IGNORECASE,
)
_MEASURE_WORD = re.compile(
    "[多余]?(?:[个名位人家项次场台套份篇条款门所间座件起笔张本部辆批期届轮种类例组支只户床节页版层级岁吨米单封班站省国城店"
    "倍元年月周天秒]|小时|分钟)"
)


class Number(NamedTuple):
    value: float
    unit: str  # "%", a currency sign or nothing
    start: int
    end: int
    text: str


@lru_cache(maxsize=4096)
def find_numbers(text: str) -> tuple[Number, ...]:
    """Each number with its scale worked in: "$5M" is 5,000,000, 2.1万 is 21,000 and "twenty-five" is 25."""
    numbers = []
    for found in _NUMBER.finditer(text):
        before = (found["before"] or "").strip().replace("￥", "¥")
        if found["latin"] or before or _counts(text, found):
            unit = "%" if found["percent"] or before == "百分之" else before
            numbers.append(Number(value_of(found["latin"] or found["han"]), unit, *found.span(), found[0]))
    return tuple(numbers)


def find_figures(text: str) -> list[Number]:
    """The numbers that are written in digits."""
    return [number for number in find_numbers(text) if any(map(str.isdigit, number.text))]


def has_amount(text: str) -> bool:
    """Whether it has a figure that is no year."""
    return any(not re.fullmatch(YEAR, figure.text) for figure in find_figures(text))


def with_numbers_in(language: Language, text: str) -> str:
    """Large numbers as that language writes them: 2.1万 becomes 21,000, and $5M $500万."""
    for value, unit, start, end, printed in reversed(find_numbers(text)):
        if value >= _LARGE and not printed.isdigit():
            scales = ((1e8, "亿"), (1e4, "万")) if language == "zh" else ((1e9, " billion"), (1e6, " million"))
            scale, name = next((pair for pair in scales if value >= pair[0] and value % (pair[0] / 100) == 0), (1, ""))
            more = "+" if set(printed) & set("多余") else ""
            text = f"{text[:start]}{unit}{value / scale:,.10g}{name}{more}{text[end:]}"
    return text


def _counts(text: str, numeral: re.Match[str]) -> bool:
    """Whether Chinese numerals are a number, as in 三个月, or part of a word, as in 统一 and 十分."""
    starts_a_word = any(
        token.start == numeral.start() or (token.start == numeral.start() - 1 and token.text[0] in "近约超逾上共")
        for token in tokenize(text)
    )
    is_large = len(numeral[0]) > 1 and numeral[0] not in ("万一", "一一")
    return is_large or (starts_a_word and _MEASURE_WORD.match(text, numeral.end()) is not None)


def value_of(numeral: str) -> float:
    """The value of what DIGITS, ENGLISH or CHINESE matched."""
    numeral = re.sub("[,\u00a0\u202f]", "", numeral.lower())
    # 两千五 is 2,500: a last digit takes the next scale down.
    numeral = re.sub("(?<=[百千万])[一二三四五六七八九]$", lambda m: m[0] + _next_scale(m.string[-2]), numeral)
    # 两三个 is two or three, where 二〇二三 is 2023.
    numeral = re.sub("^[一二三四五六七八两](?=[二三四五六七八九两](?:$|[十百千万]))", "", numeral)
    total = group = current = 0.0
    for piece in _PIECE.findall(numeral.translate(_HAN_DIGITS)):
        if piece[-1].isdigit():
            current = float(piece)
        elif piece == "half":
            current += 0.5
        elif piece in _SMALL:
            current += _SMALL[piece]
        elif piece in ("十", "百", "千", "hundred", "dozen"):
            group, current = group + (current or 1) * _SCALES[piece], 0
        elif piece in _SCALES and total and not group + current:  # 一万亿
            total *= _SCALES[piece]
        elif piece in _SCALES:
            total, group, current = total + (group + current or 1) * _SCALES[piece], 0, 0
    return round(total + group + current, 9)


def _next_scale(scale: str) -> str:
    return {"百": "十", "千": "百", "万": "千"}[scale]
