"""What a context costs for a turn that has nothing to do with the space.

The turns are model-written, and no threshold was chosen on them.
"""

from pathlib import Path

import numpy as np

from tests.benchmarks.chats import space_of
from tests.benchmarks.datasets import Chat

TURNS = Path(__file__).with_name("unrelated_turns.txt").read_text(encoding="utf-8").splitlines()
TARGET_TOKENS = 350


async def report_unrelated(tenant, chats: list[Chat]) -> None:
    """Each turn goes to one of the chats. `min_score: 0`, which fills the budget, is the baseline."""
    for name, options in (("by default", {}), ("with min_score 0", {"min_score": 0})):
        contexts = []
        for number, turn in enumerate(TURNS):
            chat = chats[number % len(chats)]
            now = max(each.sent_at for each in chat.turns)
            contexts.append(await tenant.call("context", query=turn, now=now, **space_of(chat), **options))
        if any(context["degraded"] for context in contexts):
            raise SystemExit("A context was degraded, so the figures would mislead.")
        tokens = [context["tokens"] for context in contexts]
        lean = np.mean([all(item["score"] == 0 for item in context["items"]) for context in contexts])
        print(
            f"{len(TURNS)} unrelated turns, {name}: median {np.median(tokens):.0f} tokens"
            f"{'' if options else f' (target: {TARGET_TOKENS})'}, mean {np.mean(tokens):.0f};"
            f" {lean:.0%} quote nothing that was searched for"
        )
