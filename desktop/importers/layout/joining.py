"""What a line break does to the text on either side of it."""

import re
from dataclasses import replace

from desktop.importers.characters import SOFT_HYPHEN, is_wide, width_in_ems
from desktop.importers.fragment import Fragment
from desktop.text.contacts import EMAIL, LINK
from desktop.text.inflection import is_known
from desktop.text.language import HAN

_SPACED_SCRIPTS = re.compile(f"[{HAN}] [A-Za-z0-9]|[A-Za-z0-9] [{HAN}]")
_SPACE_AND_SLACK = 1.2  # ems
_FIRST_WORD = re.compile(r"[\x21-\x7e\xa1-\u2e7f]+|..?")


def room_needed(line: Fragment) -> float:
    """For its first word to have stayed on the line above."""
    word = _FIRST_WORD.match(line.text)
    return (
        line.box.width * width_in_ems(word[0] if word else "") / width_in_ems(line.text) + _SPACE_AND_SLACK * line.size
    )


def is_broken_address(above: str, below: str) -> bool:
    """A narrow sidebar breaks an email or web address at any letter."""
    head = below.split(" ")[0]
    if " " in above or not head.islower() or EMAIL.fullmatch(head):
        return False
    if "@" in above + head:
        return bool(EMAIL.fullmatch(above + head)) and (not EMAIL.fullmatch(above) or len(head) <= 2) and "@" in above
    return bool(LINK.match(above)) and above[-1] in "-/" and not LINK.match(head)


def joined_lines(above: Fragment, below: Fragment) -> Fragment:
    if above.text.endswith((SOFT_HYPHEN, "-")) and _is_hyphenated(
        above.text, below.text, above.typeset or above.scanned
    ):
        return above.part(0, -1).joined(below, "")
    above = replace(above, text=above.text.replace(SOFT_HYPHEN, "-"))
    # Some writers put a space between Chinese and Latin text, and a line's end swallows it.
    spaced = _SPACED_SCRIPTS.fullmatch(f"{above.text[-1]} {below.text[0]}") and _SPACED_SCRIPTS.search(above.text)
    tight = re.search(r"\S[-/]$", above.text) or ((is_wide(above.text[-1]) or is_wide(below.text[0])) and not spaced)
    return above.joined(below, "" if tight or is_broken_address(above.text, below.text) else " ")


def _is_hyphenated(above: str, below: str, unmarked: bool) -> bool:
    """Whether the hyphen that ends a line only breaks a word: "imple-mented", but not "easy-to-use" or "on-call".

    A word processor marks such a hyphen as soft. Where it is `unmarked`, a dictionary tells.
    """
    head, tail = above[:-1].rpartition(" ")[2].lstrip('(“"'), re.split(r"[^\w-]", below)[0]
    if not (head.isalpha() and tail.isalpha()) or (tail[0].isupper() and not head.isupper()):
        return False
    if not unmarked:
        return above[-1] == SOFT_HYPHEN
    return is_known(head + tail) or (above[-1] == SOFT_HYPHEN and not (is_known(head) and is_known(tail)))
