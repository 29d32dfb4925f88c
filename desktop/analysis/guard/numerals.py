"""Numerals in digits, English words and Chinese characters."""

import re

_SMALL_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"
)
_SMALL = dict(zip(_SMALL_WORDS.split(), (*range(20), *range(20, 100, 10)), strict=True))
_HAN_DIGITS = dict(zip("零一二三四五六七八九两", (*range(10), 2), strict=True))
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
ORDINALS = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth"

_SMALL_WORD = "(?:" + "|".join(sorted(_SMALL, key=len, reverse=True)) + ")"
_SCALE_WORD = "(?:dozen|hundred|thousand|lakh|million|crore|billion)"
_TENS = rf"{_SMALL_WORD}(?:(?<=ty)[- ](?:one|two|three|four|five|six|seven|eight|nine))?"
DIGITS = (
    r"(?<![a-z\d])(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?"
    rf"(?:[ -]?{_SCALE_WORD}\b|(?:k|w|mm|mn|m|bn|b)(?![a-z\d])| ?[多余]?[百千万亿]+(?![克米瓦卡]))?"
)
ENGLISH = (
    rf"\b(?:(?:half an? |an? ){_SCALE_WORD}|{_TENS}(?: and a half)?)"
    rf"(?:[- ]{_SCALE_WORD}(?:(?: and)? {_TENS})?)*(?![a-z])"
)
CHINESE = "[零一二三四五六七八九两十百千万][零一二三四五六七八九两十百千万亿]*(?:[多余][万亿])?"

_PIECE = re.compile(r"[\d.]+|[a-z]+|.")


def value_of(numeral: str) -> float:
    """The value of what DIGITS, ENGLISH or CHINESE matched."""
    numeral = numeral.lower().replace(",", "")
    # 两千五 is 2,500: a last digit takes the next scale down.
    numeral = re.sub("(?<=[百千万])[一二三四五六七八九]$", lambda m: m[0] + _next_scale(m.string[-2]), numeral)
    total = group = current = 0.0
    for piece in _PIECE.findall(numeral):
        if piece[0].isdigit():
            current = float(piece)
        elif piece == "half":
            current += 0.5
        elif piece in _SMALL or piece in _HAN_DIGITS:
            current += (_SMALL | _HAN_DIGITS)[piece]
        elif piece in ("十", "百", "千", "hundred", "dozen"):
            group, current = group + (current or 1) * _SCALES[piece], 0
        elif piece in _SCALES:
            total, group, current = total + (group + current or 1) * _SCALES[piece], 0, 0
    return total + group + current


def _next_scale(scale: str) -> str:
    return {"百": "十", "千": "百", "万": "千"}[scale]
