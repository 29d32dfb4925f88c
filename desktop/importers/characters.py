"""Characters as files hold them, into characters as people mean them."""

import re
import unicodedata
from dataclasses import replace
from functools import cache

from desktop.importers.fragment import Fragment
from desktop.text.language import HAN

BULLETS = "•●○◦▪▫■□◆◇❖►▶▸▹➢➤➣➔→⇒✓✔☑✦✧★☆‣⁃∙·・⋅◉◎⚫⬥⬩❑❏∗※§»›"
UNREADABLE = "\ufffd"  # a glyph that the file gives no character for
SOFT_HYPHEN = "\u00ad"
JOINER = "\u200d"  # makes one emoji of two
WIDE = f"{HAN}\u3000-\u303f\uff00-\uffef"

# NFKC turns Kangxi radicals into ideographs, but not these simplified forms from the supplement block.
_RADICALS = dict(
    zip(
        "⺠⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳⻁⺟",
        "民西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟虎母",
        strict=True,
    )
)
_MARK = re.compile(
    rf"(?:[{BULLETS}][{BULLETS} ]*|[-–—*+>o] +|-(?=[A-Z{HAN}][^A-Z])"
    r"|(?:\d{1,2}[.)](?: +|(?=[^\x00-\x7f]|[A-Z][a-z]|[a-z]{3}))"
    r"|\d{1,2}[、）．] *|[(（]\d{1,2}[)）] *|[①-⑳] *))(?=\S)"
)
_IDLE = re.compile(f"(?<=-){SOFT_HYPHEN}|(?<![\\d ]){SOFT_HYPHEN}(?! )|(?<![^\\x00-\\x7f]){JOINER}")
_WIDE_CHARACTER = re.compile(f"[{WIDE}]")
_IDLE_GAP = re.compile(r"(?<=\w) {2,}(?=[:：](?!\w*[:：]))")  # before the colons of a form, which are set in a column
_SPACED_OUT = re.compile(f"[{HAN}](?: +[{HAN}]){{1,5}} *[:：]?")
_SECOND_SPACE = re.compile("(?<= ) +")
_CELL = re.compile(r"\S+(?: \S+|(?<=[a-z][.,;:])  \S+)*")


@cache
def cleaned(character: str) -> str:
    """What stands for this character in a resume: itself, a plainer form, or nothing."""
    code, category = ord(character), unicodedata.category(character)
    if character.isspace():
        return "  " if character in "\u3000\t" else " "
    if character in "\u2010\u2011":
        return "-"
    if character == "\u3161":  # a Korean vowel, which templates use as a rule
        return "—"
    if category == "Co":
        return "•"
    if category in {"Cc", "Cf", "Cs"} or 0xFE00 <= code <= 0xFE0F:
        return character if character in {SOFT_HYPHEN, JOINER} else ""
    compatible = 0x2F00 <= code <= 0x2FDF or 0xF900 <= code <= 0xFB06 or (code > 0xFF00 and character.isalnum())
    compatible = compatible or character in "．／＠"
    return unicodedata.normalize("NFKC", character) if compatible else _RADICALS.get(character, character)


def clean(text: str) -> str:
    """A soft hyphen is invisible only inside a word. Elsewhere it was copied from a PDF that prints it."""
    if text.isascii() and text.isprintable():
        return text
    return _IDLE.sub("", unicodedata.normalize("NFC", "".join(map(cleaned, text)))).replace(SOFT_HYPHEN, "-")


def is_wide(character: str) -> bool:
    return _WIDE_CHARACTER.match(character) is not None


def width_in_ems(text: str) -> float:
    """A fair guess for any font."""
    return (len(text) + (0 if text.isascii() else len(_WIDE_CHARACTER.findall(text)))) / 2


def without_mark(fragment: Fragment) -> Fragment:
    """Turn a typed bullet or list number into the fragment's `bullet` flag."""
    mark = _MARK.match(fragment.text)
    return replace(fragment.part(mark.end()), bullet=True) if mark else fragment


def typed_cells(line: Fragment) -> list[Fragment]:
    """Split a typed line where tabs or runs of spaces set its parts apart."""
    line = without_mark(line.part(0))
    line = line.without(_IDLE_GAP)
    if _SPACED_OUT.fullmatch(line.text):
        text = line.text.replace(" ", "")
        return [replace(line, text=text, styles=(line.style,) * len(text))]
    cells = [
        replace(line.part(*match.span()).without(_SECOND_SPACE), bullet=False) for match in _CELL.finditer(line.text)
    ]
    found: list[Fragment] = []
    for cell in cells:
        if found and ((line.bullet and cell.text[0].islower()) or not any(map(str.isalnum, found[-1].text))):
            found[-1] = found[-1].joined(cell)
        else:
            found.append(cell)
    return [
        replace(c, bullet=True) if line.bullet and not i else without_mark(c) if i else c for i, c in enumerate(found)
    ]
