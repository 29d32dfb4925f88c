"""The amounts in a text, each with its unit and its hedge: "about $1.2M", "两百余人", "halved"."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from desktop.analysis.guard.numerals import CHINESE, DIGITS, ENGLISH, ORDINALS, value_of


class Quantity(NamedTuple):
    value: float
    unit: str  # "" for a plain count
    bound: str  # a key of _BOUNDS_BEFORE, or "" for an exact amount
    start: int
    end: int

    def equals(self, other: "Quantity") -> bool:
        (size, scale), (other_size, other_scale) = self.measure, other.measure
        return scale == other_scale and math.isclose(size, other_size)

    @property
    def measure(self) -> tuple[float, str]:
        """In the smallest unit of its kind, so that two hours equal 120 minutes."""
        factor, scale = _CONVERSIONS.get(self.unit, (1, self.unit))
        return self.value * factor, scale


_UNITS = {
    "points": r"percentage[- ]points?|pp|个?百分点",
    "%": r"%|per ?cent|pct",
    "times": r"x|×|times(?! (?:an?|per|each|\w+ly)\b)|fold|倍",
    "$": r"(?:us )?dollars?|usd|美元|美金",
    "£": r"pounds? sterling|gbp|英镑",
    "€": r"euros?|eur|欧元",
    "¥": r"yuan|rmb|cny|元(?:人民币)?|块钱?",
    "ms": r"ms|milliseconds?|毫秒",
    "second": r"s|secs?|seconds?|秒钟?",
    "minute": r"mins?|minutes?|分钟",
    "hour": r"h|hrs?|hours?|个?多?小时",
    "day": r"(?:(?:business|working|calendar)[- ])?days?|天|日(?![均常志])|个工作日",
    "week": r"wks?|weeks?|周|个?星期",
    "month": r"mos?|months?|个多?月",
    "quarter": r"quarters?(?! of)|个季度",
    "year": r"yrs?|years?|年(?![级度])",
    "decade": r"decades?",
    "rank": r"st|nd|rd|th",
}
_CONVERSIONS = {
    "ms": (0.001, "second"),
    "minute": (60, "second"),
    "hour": (3600, "second"),
    "day": (86400, "second"),
    "week": (604800, "second"),
    "quarter": (3, "month"),
    "year": (12, "month"),
    "decade": (120, "month"),
    "rank": (1, ""),
}
_BOUNDS_BEFORE = {
    "under": r"up to|as (?:many|much|high) as|(?:less|fewer|no more) than|at most|under|below|a maximum of|<|≤"
    r"|最多可?达?|至多|最高可?达?|不超过|不到|不足|低于|少于",
    "nearly": r"nearly|almost|close to|just under|将近|接近|(?<![最附])近",
    "about": r"about|around|approximately|approx\.?|roughly|circa|some|an estimated|~|≈"
    r"|大约|大概|(?<![节预签合续邀履违])约",
    "over": r"more than|greater than|over|above|at least|upwards of|in excess of|exceeding|>|≥"
    r"|超过了?|超|逾|至少|不少于|高于|上(?=[百千万])",
    "within": r"within",
}
_BOUNDS_AFTER = {
    "over": r"\+|[- ]plus\b| or (?:more|higher|above|better)\b|[多余]|.?以上",
    "about": r" or so\b|-odd\b|.?左右|.?上下|来(?=[个人名位])",
    "under": r" or (?:less|fewer)\b|.?以下",
    "within": r"[以之]?内(?![部容科])",
}
_CURRENCIES = {"$": "$", "us$": "$", "usd": "$", "£": "£", "gbp": "£", "€": "€", "eur": "€", "¥": "¥", "rmb": "¥"}
_MEASURE_WORDS = (
    "个名位人家项次场台套份篇条款门所间座件起笔张本部辆批期届轮种类例组支只户床节页版层级岁吨米单封班站省国城店大通份等"
)
_IDIOMS = {
    r"\bhalved\b|\bhalving\b|(?<=in )half\b|(?<=by )half\b|\bhalf(?= of| the)|一半|(?<=减)半|半数": (50, "%"),
    r"\bdoubl(?:ed|ing)\b|\bdouble(?= the)|\btwice\b(?! (?:an?|per|each|\w+ly)\b)|翻了?一?[倍番]": (2, "times"),
    r"\btwice\b(?= (?:an?|per|each|\w+ly)\b)": (2, ""),
    r"\btripl(?:ed?|ing)\b": (3, "times"),
    r"\bquadrupl(?:ed?|ing)\b": (4, "times"),
    r"\b(?:a|one)[- ]third\b(?![- ]party)|三分之一": (33, "%"),
    r"\btwo[- ]thirds\b|三分之二": (67, "%"),
    r"(?:(?<=by )a|\bone)[- ]quarter\b|\ba quarter(?= of)|四分之一": (25, "%"),
    r"\b(?:a )?quarter(?: of a|[- ])? ?million dollars\b": (250_000, "$"),
    r"\b(?:a )?quarter(?: of a|[- ])? ?million\b": (250_000, ""),
    r"\bthree[- ]quarters(?= of)|(?<=by )three[- ]quarters|四分之三": (75, "%"),
    r"\b(?:a|one)[- ]fifth\b|五分之一": (20, "%"),
    r"\bhalf an hour\b|半个?小时": (30, "minute"),
    r"\ban hour and a half\b|一个半小时": (90, "minute"),
    r"\ba month and a half\b|一个半月": (1.5, "month"),
    r"\bhalf a day\b|半天": (0.5, "day"),
    r"\ba year and a half\b|一年半": (18, "month"),
    r"\bhalf a year\b|(?<![上下])半年": (6, "month"),
    r"\ba single year\b": (1, "year"),
    r"\ba single month\b": (1, "month"),
    r"\ba single week\b": (1, "week"),
    r"\ba single day\b": (1, "day"),
    r"\b(?:a|one)[- ]tenth\b|十分之一": (10, "%"),
    r"\ba decade\b": (10, "year"),
}
_NUMERAL = re.compile(
    rf"(?P<before>百分之|第|#|\bno\. ?|(?:us\$|[$£€¥]|\b(?:usd|gbp|eur|rmb)) ?)?"
    rf"(?:(?P<digits>{DIGITS})|(?P<words>{ENGLISH})"
    rf"|(?P<han>{CHINESE})|\b(?P<ordinal>{ORDINALS})\b"
    r"|(?P<article>(?:(?<=\bto )|(?<=from )|(?<=\bin )|(?<=within )|(?<=under )|(?<=than )|(?<=\bby )|(?<=\bfor )"
    r"|(?<=over )|(?<=about ))an?(?= (?:second|minute|hour|day|week|month|year)\b)))"
)
_TENTHS = re.compile("成(?![员本功果绩])([半一二三四五六七八九]?)")
_RANGE_GAP = re.compile(
    r" ?(?:[-–—~至到]|to|down to|up to|instead of|from) ?|, (?:down|up) from |[降升增减缩提变][短高少低]?[至到为成]了?"
)


def find_quantities(text: str) -> list[Quantity]:
    """`text` is in lower case."""
    idioms = [Quantity(*amount, "", *m.span()) for idiom, amount in _IDIOMS.items() for m in re.finditer(idiom, text)]
    found: list[Quantity] = []
    for quantity in sorted([*idioms, *_numerals(text)], key=lambda q: (q.start, -q.end)):
        position = found[-1].end if found else 0
        if quantity.start >= position:
            found.append(_with_bound(text, quantity, position))
    for index in range(len(found) - 1):
        first, second = found[index : index + 2]
        # "From 9 to 6 days" and "from 9 days to 6" name the unit once.
        if _RANGE_GAP.fullmatch(text, first.end, second.start):
            found[index] = first._replace(unit=first.unit or second.unit)
            found[index + 1] = second._replace(unit=second.unit or first.unit)
        elif not second.unit and re.match(r"\W*$", text[second.end :]) and text.endswith("by ", 0, second.start):
            found[index + 1] = second._replace(unit=first.unit)  # "visits by 3 minutes and waits by 8"
    return found


def _numerals(text: str) -> Iterator[Quantity]:
    for match in _NUMERAL.finditer(text):
        before = (match["before"] or "").strip()
        unit, end = _unit_at(text, match.end())
        if match["ordinal"]:
            if not re.match(r"[- ](?:aid|party|line|hand|time|responder)", text[match.end() :]):
                yield Quantity(ORDINALS.split("|").index(match["ordinal"]) + 1, "rank", "", *match.span())
            continue
        value = 1 if match["article"] else value_of(match["digits"] or match["words"] or match["han"])
        if tenths := match["han"] and _TENTHS.match(text, end):  # 两成五 is 25%
            value, unit, end = value * 10 + value_of(tenths[1].replace("半", "五")), "%", tenths.end()
        if before:
            unit = "%" if before == "百分之" else _CURRENCIES.get(before, "rank")
        if unit == "year" and value > 1900:
            unit = ""
        if _is_amount(text, match, unit, end):
            yield Quantity(value, unit, "", match.start(), end)


def _is_amount(text: str, match: re.Match[str], unit: str, end: int) -> bool:
    if match["han"]:
        if (
            match["han"] == "一"
            and re.match("大概|大约|约|能|要|平均|[处接做送]", text[end:])
            and unit in ("day", "week", "month")
        ):
            return False  # 一天大概40件 gives a rate
        is_counted = re.match("等奖" if match["han"] == "一" else f"[多余]?[{_MEASURE_WORDS}]", text[end:])
        is_large = len(match["han"]) > 1 and match["han"] not in ("万一", "一一")
        return bool(unit or is_counted or is_large) and not text.startswith("第三方", match.start())
    if re.match(r"every two weeks", text[max(0, match.start() - 6) :]):
        return False  # a rate, like "biweekly"
    if match["words"] == "one":
        return bool(unit) or (text.endswith(("to ", "from "), 0, match.start()) and not text.startswith("-", end))
    return match["words"] != "zero"  # "Zero errors" is read as "no errors"


def _unit_at(text: str, position: int) -> tuple[str, int]:
    for unit, spellings in _UNITS.items():
        gap = "" if unit == "rank" else r"\+?[ -]?[多余]?"
        if found := re.compile(rf"{gap}(?:{spellings})(?!(?<=[a-z])[a-z])").match(text, position):
            return unit, found.end()
    return "", position


def _with_bound(text: str, quantity: Quantity, earliest: int) -> Quantity:
    before = text[max(earliest, quantity.start - 24) : quantity.start]
    hits = (
        (len(found[0]), bound)
        for bound, words in _BOUNDS_BEFORE.items()
        if (found := re.search(rf"(?<![a-z])(?:{words}) ?$", before))
    )
    length, bound = max(hits, default=(0, ""))
    # In "went up to 90%" and "from 70% up to 90%", the words give the direction.
    if before.endswith("up to ") and re.search(r"\b(?:from|went|go|got|brought)\b", text[: quantity.start]):
        length, bound = 0, ""
    if not bound and re.search("[+多余]", text[quantity.start : quantity.end]):
        bound = "over"
    quantity = quantity._replace(bound=bound, start=quantity.start - length)
    for bound, words in _BOUNDS_AFTER.items():
        if found := re.compile(words).match(text, quantity.end):
            return quantity._replace(bound=bound, end=found.end())
    return quantity
