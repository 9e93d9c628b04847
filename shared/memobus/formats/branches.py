"""Editing a message or asking again forks a chat. Only the branch that the person kept is imported."""

from collections.abc import Mapping

OTHER_BRANCH = "on a branch that was edited or regenerated away"
NOT_SPEECH = "not speech: a tool call or result, reasoning, instructions or an attachment"


def branch_to(leaf: str, parents: Mapping[str, str]) -> list[str]:
    """The ids from the root down to `leaf`. A missing parent or a cycle ends the climb."""
    climbed: dict[str, None] = {}
    while leaf in parents and leaf not in climbed:
        climbed[leaf] = None
        leaf = parents[leaf]
    return list(reversed(climbed))


def latest_leaf(parents: Mapping[str, str], written: Mapping[str, float]) -> str:
    """For a chat that does not say which branch is live. Of equal times, the later in the file wins."""
    inner = set(parents.values())
    leaves = [node for node in parents if node not in inner] or list(parents)
    return max(reversed(leaves), key=lambda node: written.get(node, 0), default="")
