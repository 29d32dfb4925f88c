"""Laying versions out as trees: a draft's versions in one lane, and each copy of it as a branch in the next."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from desktop.domain.draft import VersionInfo


class Node(NamedTuple):
    version: VersionInfo
    lane: int = 0
    follows: bool = False  # a line comes down its own lane
    branches: bool = False  # a line comes from the lane before
    continues: bool = False  # a line goes on down its own lane
    passing: tuple[int, ...] = ()  # the earlier lanes whose lines go on past it


def families(versions: Sequence[VersionInfo], trashed: Sequence[VersionInfo] = ()) -> dict[str, list[Node]]:
    """The rows of each tree, by the id of its base draft. A trashed version's children go to its parent."""
    known = {version.id: version for version in (*versions, *trashed)}
    gone = {version.id for version in trashed}
    offspring: defaultdict[str, list[VersionInfo]] = defaultdict(list)
    roots: defaultdict[str, list[VersionInfo]] = defaultdict(list)
    for version in versions:
        top = version
        while top.parent_id in gone:
            top = known[top.parent_id]
        (offspring[top.parent_id] if top.parent_id in known else roots[top.draft_id]).append(version)
    return {draft_id: [node for root in found for node in _tree(root, offspring)] for draft_id, found in roots.items()}


def _tree(root: VersionInfo, offspring: dict[str, list[VersionInfo]]) -> list[Node]:
    """Without recursion, as one line may be thousands of versions long."""
    rows, waiting = [], [Node(root)]
    while waiting:
        node = waiting.pop()
        below = offspring.get(node.version.id, [])
        heir = next((child for child in reversed(below) if child.draft_id == node.version.draft_id), None)
        rows.append(node._replace(continues=True) if below else node)
        if heir:
            waiting.append(Node(heir, node.lane, follows=True, passing=node.passing))
        goes_on = heir is not None
        for child in reversed(below):
            if child is not heir:
                passing = (*node.passing, node.lane) if goes_on else node.passing
                waiting.append(Node(child, node.lane + 1, branches=True, passing=passing))
                goes_on = True
    return rows
