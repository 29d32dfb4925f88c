"""A paragraph of the file as a bullet of the resume."""

from itertools import groupby

from desktop.domain.resume import Bullet
from desktop.domain.text import plain
from desktop.importers.characters import SOFT_HYPHEN
from desktop.importers.fragment import Fragment
from desktop.importers.result import LIKELY, SURE, Ledger


def make_bullet(fragment: Fragment, ledger: Ledger) -> Bullet:
    bullet = Bullet(text=_with_emphasis(fragment).replace(SOFT_HYPHEN, ""))
    ledger.note(bullet.id, "text", [fragment], SURE if fragment.bullet or fragment.whole else LIKELY)
    return bullet


def _with_emphasis(fragment: Fragment) -> str:
    """Bold and italic words keep their marks. A paragraph that is all bold has no emphasis."""
    stars = [2 * style.bold + style.italic for style in fragment.styles]
    if all(stars) or not any(stars):
        return fragment.text
    marked, position = "", 0
    for count, run in groupby(stars):
        end = position + len(list(run))
        text = fragment.text[position:end]
        words = text.strip()
        marked += text.replace(words, "*" * count + words + "*" * count) if any(map(str.isalnum, words)) else text
        position = end
    return marked if plain(marked) == fragment.text else fragment.text
