"""Whether a change ends the old fact, and whether anything else does."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from tests.benchmarks.chats import fresh_installation, publish, space_of
from tests.benchmarks.datasets import Chat, Turn, read_locomo
from tests.benchmarks.truth.scoring import Share, all_memories, by_source, endings, is_ended
from tests.training.pair_examples import written_pairs

# Written by a model that saw no training example, before any training. Never read it to mend a mistake.
UNSEEN = Path(__file__).with_name("unseen_changes.tsv")
EARLIER = datetime(2025, 3, 10, 9, tzinfo=UTC)


async def changes(_options):
    rows = [line.split("\t") for line in UNSEEN.read_text(encoding="utf-8").splitlines()]
    shares = await _score([(label == "ends", *said) for label, *said in rows], "unseen")
    for share in shares:
        share.faults.clear()
    return shares


async def practice(_options):
    """The same on the pair model's kept-out examples, whose faults may be read."""
    pairs = [each for each in written_pairs(kept_out=True) if each.kind in ("change", "look-alike")]
    return await _score([(each.effect == "ends", each.earlier, each.later) for each in pairs], "practice")


async def _score(cases, name):
    ended = Share(f"{name} everyday changes that end the old fact", at_least=0.85)
    doubted = Share(f"{name} changes after which it is ended, or recalled only with the change")
    wronged = Share(f"{name} look-alikes that wrongly end it", at_most=0.04)
    kept = Share(f"{name} old facts that became a memory at all")
    chats = [_chat(f"pair-{number}", *said) for number, (_, *said) in enumerate(cases)]
    async with fresh_installation() as installation:
        tenant = await installation.new_tenant()
        await publish(tenant, chats)
        for chat, (is_change, earlier, later) in zip(chats, cases, strict=True):
            memories = await all_memories(tenant, **space_of(chat))
            facts, case = by_source(memories)["0"], f"{earlier} | {later} | {[m['text'] for m in memories]}"
            kept.add(bool(facts))
            if is_change:
                ended.add(bool(facts) and all(map(is_ended, facts)), case)
                doubted.add(bool(facts) and await _is_never_alone(tenant, chat, facts))
            else:
                wronged.add(any(map(is_ended, facts)), case)
    return [ended, wronged, doubted, kept]


async def _is_never_alone(tenant, chat, facts):
    items = (await tenant.call("context", **space_of(chat)))["items"]
    return all(item["said_since"] for item in items if item["id"] in {fact["id"] for fact in facts})


def _chat(name, *said):
    turns = [
        Turn(str(number), f"thread-{number}", "user", None, text, EARLIER + timedelta(weeks=6 * number))
        for number, text in enumerate(said)
    ]
    return Chat(name, False, turns, [])


async def long_chats(options):
    superseded = Share("memories superseded in LoCoMo's long chats", at_most=0.03)
    chats = read_locomo(options.data)
    async with fresh_installation() as installation:
        tenant = await installation.new_tenant()
        await publish(tenant, chats)
        for chat in chats:
            for memory in await all_memories(tenant, **space_of(chat)):
                superseded.add(is_ended(memory), endings([memory]))
    return [superseded]
