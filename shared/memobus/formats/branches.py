"""Editing a message or asking again forks a chat. Only the branch that the person kept is imported."""

from collections.abc import Mapping
from datetime import datetime

OTHER_BRANCH = "on a branch that was edited or regenerated away"
NOT_SPEECH = "not speech: a tool call or result, reasoning, instructions or an attachment"


def branch_to(leaf: str, parents: Mapping[str, str]) -> list[str]:
    """List the ids from the root down to `leaf`. A missing parent or a cycle ends the search."""
    climbed: dict[str, None] = {}
    while leaf in parents and leaf not in climbed:
        climbed[leaf] = None
        leaf = parents[leaf]
    return list(reversed(climbed))


def latest_branch(named: Mapping[str, str], times: Mapping[str, datetime | None], root: str) -> list[str]:
    """Return the latest branch of messages that each name their parent, or `root` if they have none."""
    if not any(parent in named for parent in named.values()):
        return list(named)
    # A message whose parent is not in the file follows the one before it.
    parents = {
        key: named[key] if named[key] in named or named[key] == root else previous
        for previous, key in zip(["", *named], named, strict=False)
    }
    written = {key: time.timestamp() for key, time in times.items() if time}
    return branch_to(latest_leaf(parents, written), parents)


def latest_leaf(parents: Mapping[str, str], written: Mapping[str, float]) -> str:
    """Return the leaf that was written last. Of equal times, the later in the file wins."""
    inner = set(parents.values())
    leaves = [node for node in parents if node not in inner] or list(parents)
    return max(reversed(leaves), key=lambda node: written.get(node, 0), default="")
