"""From pasted text to the lines that its author meant: wrapped lines joined, run-together ones parted."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from desktop.analysis.posting.phrasing import cue
from desktop.text.language import HAN
from desktop.text.splitting import split_sentences

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe0f\ufeff]")
_WIDE_LETTERS = re.compile("[０-９Ａ-Ｚａ-ｚ＋＃／．－\ufb00-\ufb06]+")
_APOSTROPHES = str.maketrans("’´\x92", "'''")
_DOTS = "•●○◦▪■□◆◇►▶➢➤✓✔✅★☆‣⁃\x95\uf0a7\uf0b7\uf0d8"
_NUMBER = r"[(（]?\d{1,2}(?:[)）、]|\.(?!\d)|\.(?=\d{1,2}[-年]))"
_MARK = re.compile(
    rf"(?:[{_DOTS}·*+>→⇒»–—-]+|o(?= [A-Z])|{_NUMBER}|\(?[a-z]\)|[a-z]\.(?= )"
    r"|[①-⑳]|[(（]?[一二三四五六七八九十][、)）])\s*"
)
_DECORATION = re.compile(r"^#+ |\*\*|__|^[=_~-]{3,}|[=_~-]{3,}$")
_EMOJI = re.compile(rf"(?![{_DOTS}])[\u2600-\u27bf\U0001f300-\U0001faff]")
_HAN_HEADING = (
    r"(?:任职|岗位|职位|工作|招聘|应聘|技能|公司|企业|薪[酬资]|福利|联系|优先)"
    r"(?:要求|资格|条件|职责|描述|内容|简介|介绍|福利|待遇|方式|地点|时间)|加分项|薪资"
)
_HEADING = (
    r"(?:(?:Key|Main|Major|Job|Your|Minimum|Basic|Preferred|Required|Desired) )?"
    r"(?:(?i:responsibilities|requirements|qualifications|benefits|duties))"
    r"|Job (?:Description|Summary)|(?:Required|Desired|Preferred) (?:Skills|Experience)"
    r"|Nice to have|About us|About you|We offer"
)
_RUN_TOGETHER = re.compile(
    rf"(?=[{_DOTS}])|(?=【)|(?<=】)|(?<![一二三四五六七八九十]、)(?<!福利)(?=(?:{_HAN_HEADING})\s?[:：])"
    rf"|(?<=[{HAN}a-z；。：;:）])(?=\d{{1,2}}(?:、|\.(?!\d))\s*[{HAN}])|(?<=[；。：])\s*(?={_NUMBER})"
    # A sentence that opens with a label of its own: "... in Excel. Pluses: SAP"
    rf"|(?<=[。；])(?=[{HAN}]{{2,16}}[:：])|(?<=[\w)]{{3}}[.!] )(?=[A-Z][A-Za-z' -]{{3,30}}:)"
)
# A heading that lost its line breaks: "... in Excel. Benefits: a pension", "Qualifications A degree in ..."
_LOST_HEADING = re.compile(
    rf"(?:^|(?<=[.)] ))(?=[A-Z])({_HEADING})(?::| (?=[A-Z][a-z]* [a-z]))"
    rf"|(?<=[^&/A-Z] )(?<!and )(?=[A-Z])({_HEADING})(?::|(?<=.{{40}})$|(?<=.{{60}}) (?=[A-Z][a-z]* [a-z]|\d))"
)
_POINTS_BACK = re.compile(r"\.\s+(?=[^.]{0,120}(?:one|any) of (?:these|them))")
_DOTTED_FACTS = re.compile(r"\w[^•:：]{1,50}(?: • [^•]{1,40}){1,3}")  # "Acme • Leeds • Hybrid" is no list
_BOUNDED = re.compile(r".{1,1500}(?:$|; )|.{1,600}(?: |$)|.{1,600}")
_OPEN_END = re.compile(r"(?:,|\b(?:and|or|of|the|an?|in|with|to|for|as))$")
_WRAPS_FROM = 50
_LONGEST_ITEM = 30
_MOST_ITEMS = 30


class Line(NamedTuple):
    text: str
    bulleted: bool = False
    level: tuple[int, str] = (0, "")  # the indent and kind of mark, which the items of one list share


def read_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    previous = ""
    for raw in _cleaned(text).split("\n"):
        indent, raw = len(raw) - len(raw.lstrip()), " ".join(raw.split())
        for index, piece in enumerate(_pieces(raw)):
            line = _line(piece, indent)
            if lines and index == 0 and not line.bulleted and _continues(previous, line.text):
                gap = " " if line.text[0].isascii() else ""
                lines[-1] = lines[-1]._replace(text=lines[-1].text + gap + line.text)
            elif any(map(str.isalnum, line.text)):
                lines.append(line)
        previous = raw
    return list(_with_choices_joined(lines))


def _with_choices_joined(lines: list[Line]) -> Iterator[Line]:
    """The items below "one of the following:" are one sentence with it."""
    position = 0
    while position < len(lines):
        line, position = lines[position], position + 1
        below = lines[position : position + _MOST_ITEMS]
        opens = line.text.endswith((":", "：")) or (line.bulleted and below and below[0].level[0] > line.level[0])
        if opens and cue("any_of").search(line.text):
            items = _items_below(line, below)
            gap = ", " if all(len(item) <= _LONGEST_ITEM for item in items) else "; or "
            line = line._replace(text=f"{line.text} {gap.join(item.rstrip(',;.；。') for item in items)}".strip())
            position += len(items)
        yield line


def _items_below(opener: Line, below: list[Line]) -> list[str]:
    """A nested list ends with its level. One that lost its indent ends at the first item that says more than a name."""
    items = list(takewhile(lambda line: line.level == below[0].level, below))
    is_nested = items and items[0].level != opener.level and (opener.bulleted or items[0].level[0] > opener.level[0])
    return [item.text for item in (items if is_nested else takewhile(_is_item, items))]


def _is_item(line: Line) -> bool:
    is_clause = line.text.endswith(("；", "。")) or cue("asks").search(line.text)
    return line.bulleted and len(line.text) <= _LONGEST_ITEM and not is_clause


def sentences(text: str) -> list[str]:
    """Text that never ends a sentence is cut up, since the work on one grows with the square of its length."""
    whole = (
        part for sentence in split_sentences(_POINTS_BACK.sub(": ", text)) for part in re.split("(?<=；)", sentence)
    )
    return [piece.strip() for part in whole for piece in _BOUNDED.findall(part) if piece.strip()]


def _cleaned(text: str) -> str:
    text = _WIDE_LETTERS.sub(lambda found: unicodedata.normalize("NFKC", found[0]), _INVISIBLE.sub("", text))
    return "\n".join(unicodedata.normalize("NFC", text).translate(_APOSTROPHES).splitlines())


def _pieces(raw: str) -> list[str]:
    if _DOTTED_FACTS.fullmatch(raw):
        return [raw]
    parted = _LOST_HEADING.sub(lambda found: _parted(raw, found), raw)
    return [piece.strip() for part in parted.split("\n") for piece in _RUN_TOGETHER.split(part) if piece.strip()]


def _parted(raw: str, heading: re.Match[str]) -> str:
    ends_a_longer_heading = (
        heading.start() > 0 and raw[: heading.start()].istitle() and raw.count(" ", 0, heading.start()) < 4
    )
    return (
        heading[0]
        if ends_a_longer_heading and not heading[0].startswith("Job ")
        else f"\n{heading[1] or heading[2]}:\n"
    )


def _line(piece: str, indent: int) -> Line:
    piece = _DECORATION.sub("", _EMOJI.sub("", piece)).strip()
    mark = _MARK.match(piece)
    if mark is None:
        return Line(piece, level=(indent, ""))
    return Line(
        piece[mark.end() :].strip(), True, (indent, re.sub(r"[a-z]", "a", re.sub(r"\d+", "1", mark[0].strip())))
    )


def _continues(previous: str, text: str) -> bool:
    if text and previous.endswith(("e.g.", "i.e.", "approx.", "incl.")):
        return True
    if not text or not previous or previous[-1] in ".!?:;。！？：；":
        return False
    if previous[-1] in "，、":
        return True
    return len(previous) >= _WRAPS_FROM and (text[0].islower() or text[0] == "(" or bool(_OPEN_END.search(previous)))
