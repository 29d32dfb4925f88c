"""Laying versions out as trees: a draft's versions in one lane, and each copy of it as a branch in the next."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple


class Listed(NamedTuple):
    """What a row of the tree shows. Thousands are read at once, which a validated VersionInfo is too slow for."""

    id: str
    parent_id: str | None
    draft_id: str
    name: str
    why: str
    created_at: datetime


class Node(NamedTuple):
    version: Listed
    lane: int = 0
    follows: bool = False  # a line comes down its own lane
    branches: bool = False  # a line comes from the lane before
    continues: bool = False  # a line goes on down its own lane
    passing: tuple[int, ...] = ()  # the earlier lanes whose lines go on past it


def families(versions: Sequence[Listed], trashed: Sequence[Listed] = ()) -> dict[str, list[Node]]:
    """The rows of each tree, by the id of its base draft. A trashed version's children go to its parent."""
    known = {version.id: version for version in (*versions, *trashed)}
    gone = {version.id for version in trashed}
    offspring: defaultdict[str, list[Listed]] = defaultdict(list)
    roots: defaultdict[str, list[Listed]] = defaultdict(list)
    for version in versions:
        top = version
        while top.parent_id in gone:
            top = known[top.parent_id]
        (offspring[top.parent_id] if top.parent_id in known else roots[top.draft_id]).append(version)
    return {draft_id: [node for root in found for node in _tree(root, offspring)] for draft_id, found in roots.items()}


def _tree(root: Listed, offspring: dict[str, list[Listed]]) -> list[Node]:
    """Without recursion, as one line may be thousands of versions long."""
    rows: list[Node] = []
    waiting: list[tuple[Listed, int, bool, tuple[int, ...]]] = [(root, 0, False, ())]
    while waiting:
        version, lane, branches, passing = waiting.pop()
        below = offspring.get(version.id, [])[::-1]
        rows.append(Node(version, lane, bool(rows) and not branches, branches, bool(below), passing))
        heir = next((child for child in below if child.draft_id == version.draft_id), None)
        if heir:
            waiting.append((heir, lane, False, passing))
        for number, child in enumerate(child for child in below if child is not heir):
            waiting.append((child, lane + 1, True, (*passing, lane) if heir or number else passing))
    return rows
