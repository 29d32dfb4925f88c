"""The hidden bookmarks of a mentor's copy, which say what each paragraph is and what it said."""

import hashlib
import re
from typing import NamedTuple

# Word hides a bookmark whose name starts with an underscore, and allows a name of 40 characters.
_NAME = re.compile(r"_ra\d+_([0-9a-f]{12})_([0-9a-f]{8})")


class Mark(NamedTuple):
    item: str
    wording: str

    @classmethod
    def of(cls, item_id: str, text: str) -> "Mark":
        return cls(_digest(item_id, 6), _digest("".join(text.split()), 4))

    @classmethod
    def read(cls, name: str) -> "Mark | None":
        found = _NAME.fullmatch(name)
        return cls(*found.groups()) if found else None

    def name(self, number: int) -> str:
        return f"_ra{number}_{self.item}_{self.wording}"


def _digest(text: str, size: int) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=size).hexdigest()
