"""Taking an item or a field out of a Word file."""

import re
from collections.abc import Sequence
from itertools import takewhile

from desktop.domain.resume import Bullet, Entry, Section
from desktop.domain.tree import Child
from desktop.exporters.original import blocks
from desktop.exporters.original.characters import (
    Runs,
    character,
    characters_in,
    paragraph_of,
    paragraphs_of,
    text_of,
)
from desktop.exporters.original.locate import printed_fields
from desktop.exporters.original.located import Located, name_of, with_descendants
from desktop.exporters.original.package import Element, detach, find
from desktop.runtime.i18n import tr

_SHARED_BY_ROLES = ("organization", "location")


def remove(file: Located, item: Child, siblings: Sequence[Child]) -> None:
    shared = _hand_on_employer(file, item, siblings)
    extent = file.extent(item)
    listed = set(file.runs(*siblings))
    if isinstance(item, Section):
        # A heading's rule or icon goes with it.
        title = paragraphs_of([run for span in file.spans.get(item.id, {}).values() for run in span.runs])
        detach(*(shape for shape in blocks.floats_in(title) if not find(shape, ".//w:t")))
    parts, own = with_descendants(item), file.runs(item)
    for part in parts[:1] if extent else parts:
        # A section's title that was not found is one that the import supplied.
        if not isinstance(part, Section) and printed_fields(part).keys() - file.spans.get(part.id, {}).keys() - shared:
            file.unplaced.append(tr("Remove “{text}”", text=name_of(part)))
    if extent:
        blocks.remove(extent + ([] if isinstance(item, Bullet) else blocks.spacer(extent)))
    else:
        others = file.claimed().difference(own)
        whole = [paragraph for paragraph in paragraphs_of(own) if others.isdisjoint(characters_in(paragraph))]
        for spans in (file.spans.get(part.id, {}) for part in reversed(parts)):
            for name in list(spans):
                if runs := [run for run in spans.pop(name).runs if paragraph_of(run) not in whole]:
                    erase(file, runs, listed if isinstance(item, Bullet) else set())
        blocks.remove(whole)
    for part in parts:
        file.spans.pop(part.id, None)


def erase(file: Located, runs: Runs, listed: set[Element] | None = None) -> None:
    """With its label and separator. `listed` are the characters of the list that it is part of."""
    paragraphs = paragraphs_of(runs)
    before, after = file.gap(runs, -1), file.gap(runs, 1)
    following = characters_in(paragraphs[-1])
    following = following[following.index((after or runs)[-1]) + 1 :]
    if following and following[0] in (listed or ()):
        detach(*runs, *after)
    else:
        opens_line = characters_in(paragraphs[0])[0] is (before or runs)[0]
        marks = takewhile(lambda run: not character(run).isalnum(), after)
        closing = [run for run in after[:1] if character(run) in ")）" and re.search("[(（]", text_of(before))]
        detach(*before, *runs, *(marks if opens_line else closing))
    blocks.remove([p for p in paragraphs if not blocks.has_words([p])])


def _hand_on_employer(file: Located, role: Child, siblings: Sequence[Child]) -> set[str]:
    """An employer's name that stands once above several roles stays for the others. Gives the shared fields."""
    own, shared = file.spans.get(role.id, {}), set()
    for name in _SHARED_BY_ROLES if isinstance(role, Entry) else ():
        for other in siblings:
            theirs = file.spans.get(other.id)
            if theirs and other.id != role.id and getattr(other, name) == getattr(role, name):
                shared.add(name)
                if name in own and name not in theirs:
                    theirs[name] = own.pop(name)
    return shared
