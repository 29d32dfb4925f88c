"""What a line break does to the text on either side of it."""

import re

from desktop.importers.characters import SOFT_HYPHEN, is_wide, width_in_ems
from desktop.importers.fragment import Fragment
from desktop.text.contacts import EMAIL, LINK
from desktop.text.language import HAN

_SPACED_SCRIPTS = re.compile(f"[{HAN}] [A-Za-z0-9]|[A-Za-z0-9] [{HAN}]")
_FIRST_WORD = re.compile(r"[\x21-\x7e\xa1-\u2e7f]+|..?")


def room_needed(line: Fragment) -> float:
    """For its first word to have stayed on the line above."""
    word = _FIRST_WORD.match(line.text)
    return line.box.width * width_in_ems(word[0] if word else "") / width_in_ems(line.text) + 1.2 * line.size


def is_broken_address(above: str, below: str) -> bool:
    """A narrow sidebar breaks an email or web address at any letter."""
    head = below.split(" ")[0]
    if " " in above or not head.islower() or EMAIL.fullmatch(head):
        return False
    if "@" in above + head:
        return bool(EMAIL.fullmatch(above + head)) and (not EMAIL.fullmatch(above) or len(head) <= 2) and "@" in above
    return bool(LINK.match(above)) and above[-1] in "-/" and not LINK.match(head)


def joined_lines(above: Fragment, below: Fragment) -> Fragment:
    if above.text.endswith(SOFT_HYPHEN):
        return above.part(0, -1).joined(below, "")
    # Some writers put a space between Chinese and Latin text, and a line's end swallows it.
    spaced = _SPACED_SCRIPTS.fullmatch(f"{above.text[-1]} {below.text[0]}") and _SPACED_SCRIPTS.search(above.text)
    tight = re.search(r"\S[-/]$", above.text) or ((is_wide(above.text[-1]) or is_wide(below.text[0])) and not spaced)
    return above.joined(below, "" if tight or is_broken_address(above.text, below.text) else " ")
