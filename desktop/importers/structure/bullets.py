"""A paragraph of the file as a bullet of the resume."""

import re
from itertools import groupby, islice, pairwise
from operator import attrgetter

from desktop.domain.resume import Bullet
from desktop.importers import vocabulary
from desktop.importers.characters import SOFT_HYPHEN, without_mark
from desktop.importers.fragment import Fragment
from desktop.importers.line import Line
from desktop.importers.phrases import LABEL
from desktop.importers.result import LIKELY, SURE, Ledger
from desktop.importers.vocabulary import WORDS
from desktop.text.emphasis import Span, marked

_INLINE_MARK = re.compile(r"(?<=[；;。]) ?\d[、.．)）](?!\d)|(?<= )[•●▪] ")
_SHORTEST_ITEM = 24  # bytes


def description_bullets(lines: list[Line], ledger: Ledger) -> tuple[Bullet, ...]:
    """Without labels such as "Duties:", and with a list that was typed on one line taken apart."""
    bullets = []
    for line in lines:
        text = line.whole
        if vocabulary.is_bare_label(text.text):
            ledger.leave(text, "label")
            continue
        if (label := LABEL.match(text.text)) and label[1].casefold() in WORDS.words("description_labels"):
            ledger.leave(text.part(0, label.end()), "label")
            text = without_mark(text.part(label.end()))
        cuts = [mark.start() for mark in _INLINE_MARK.finditer(text.text)] if text.bullet else []
        parts = [
            without_mark(text.part(start, end)) for start, end in pairwise([0, *cuts, len(text.text)]) if start < end
        ]
        listed = len(parts) > 1 and all(len(part.text.encode()) > _SHORTEST_ITEM for part in parts)
        bullets += [make_bullet(part, ledger) for part in (parts if listed else [text])]
    return tuple(bullets)


def make_bullet(fragment: Fragment, ledger: Ledger) -> Bullet:
    bullet = Bullet(text=_with_emphasis(fragment).replace(SOFT_HYPHEN, "-"))
    ledger.note(bullet.id, "text", [fragment], SURE if fragment.bullet or fragment.whole else LIKELY)
    return bullet


def _with_emphasis(fragment: Fragment) -> str:
    """A paragraph that is all bold has no emphasis."""
    if len(looks := set(fragment.styles)) == 1 or all(style.bold or style.italic for style in looks):
        return marked([Span(fragment.text)])
    letters = iter(fragment.text)
    runs = groupby(fragment.styles, attrgetter("bold", "italic"))
    return marked(Span("".join(islice(letters, len(list(run)))), *look) for look, run in runs)
