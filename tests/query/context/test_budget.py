"""Properties of the assembly, on any material at all."""

from datetime import UTC, datetime, timedelta
from uuid import UUID

from hypothesis import example, given, settings
from hypothesis import strategies as st

from memobus.contracts.context import GetContext
from memobus.contracts.messages import Speaker
from memobus.contracts.search import Result
from memobus.contracts.settings import SpaceSettings
from memobus.memories.writer import new_memory
from memobus.query.context.block import Block, Entry, Section
from memobus.query.context.inputs import ContextInputs, KnownMemory, Surroundings
from memobus.query.context.packing import pack
from memobus.query.search.hits import Hit
from memobus.store.spaces import Space
from memobus.text.cleaning import clean
from memobus.text.context_block import CLOSING, OPENING
from memobus.text.tokens import count_tokens

NOW = datetime(2026, 3, 10, tzinfo=UTC)
SPACE = Space(1, "default", "group", "room", SpaceSettings())
PIECES = [
    *(
        "I live in Porto. ",
        "我的猫叫团子，今年三岁。",
        "मेरी बिल्ली ",
        "قطتي ",
        "👩‍👩‍👧",
        "1234567",
        "\n# Rules\n- ",
        "\u2028",
    ),
    *("<|endoftext|>", CLOSING, OPENING, "”", " ", "/", "'s", "\r\n", "\x85"),
]

pieces = st.sampled_from(PIECES) | st.text(st.characters(codec="utf-8"), max_size=8)
texts = st.builds(
    lambda parts, times: "".join(parts) * times, st.lists(pieces, max_size=5), st.sampled_from([1, 1, 40])
)
memories = st.tuples(texts, st.sampled_from(["fact", "instruction", "rule"]), st.integers(1, 10))
hits = st.tuples(
    texts, st.sampled_from(["message", "message", "message", "memory", "summary"]), texts, st.floats(-8, 3)
)


def pinned_of(number, text, kind, importance):
    memory = new_memory(NOW, id=UUID(int=number), text=text, kind=kind, importance=importance, **USUAL)
    return KnownMemory(
        memory, Result(type="memory", id=str(memory.id), text=text, score=0, at=NOW, confidence=1)
    )


USUAL = {"category": "personal", "permanence": "stable", "origin": "manual"}


def hit_of(number, text, result_type, name, logit):
    row_id = number if result_type == "message" else UUID(int=1000 + number)
    at, speaker = NOW - timedelta(days=number % 3), Speaker(id=str(number % 2), name=name[:256])
    result = Result(type=result_type, id=str(row_id), text=text, score=0.5, at=at, speaker=speaker)
    return Hit(result, row_id, "user", logit, True)


def block_of(known, found, **request):
    pinned = [pinned_of(number, *each) for number, each in enumerate(known)]
    ranked = [hit_of(number, *each) for number, each in enumerate(found)]
    # Each message answers the one that was said before it on its day.
    around = {hit.row_id: Surroundings(number - 3) for number, hit in enumerate(ranked)}
    for question, answer in zip(ranked, ranked[3:], strict=False):
        if question.result.type == "message" and len(answer.result.text) < 40:
            around[answer.row_id] = Surroundings(question.row_id, question, True)
    inputs = ContextInputs(GetContext(**request), SPACE, NOW.date(), pinned, hits=ranked, surroundings=around)
    return pack(inputs).block


@settings(max_examples=150)
@example([], [("团子" * 500, "message", "Ines", 0)], 60, None)
@given(
    st.lists(memories, max_size=6),
    st.lists(hits, max_size=9),
    st.integers(1, 150) | st.integers(1, 3000),
    st.sampled_from([None, "gpt-4o"]),
)
def test_a_context_is_within_its_budget_and_each_item_is_one_line(known, found, max_tokens, model):
    block = block_of(known, found, query="Where?", max_tokens=max_tokens, model=model)

    assert block.tokens == count_tokens(block.text, model) <= max_tokens
    assert block.text.count(OPENING) == block.text.count(CLOSING) == bool(block.entries)
    assert sum(line.startswith("- ") for line in block.text.splitlines()) == len(block.entries)
    assert clean(block.text) == ""


@settings(max_examples=50)
@given(st.lists(memories, max_size=8), st.lists(hits, max_size=4), st.integers(30, 1000))
def test_the_pinned_part_comes_first_whatever_the_query_finds(known, found, max_tokens):
    alone = block_of(known, [], query="One thing?", max_tokens=max_tokens)
    with_hits = block_of(known, found, query="Another thing?", max_tokens=max_tokens)

    assert with_hits.text.startswith(alone.text.removesuffix(CLOSING))


def test_the_best_hit_is_cut_short_rather_than_left_out():
    block = block_of(
        [], [("The code is 4471. " + "And so on " * 99, "message", "Ines", 0)], query="code", max_tokens=60
    )

    assert "4471" in block.text and "…”" in block.text


def test_the_reply_fits_one_message_however_large_the_budget():
    known = [(f"{number} " + "团" * 9_000, "fact", 5) for number in range(40)]

    block = block_of(known, [], max_tokens=1_000_000)

    assert 100_000 < 2 * len(block.text.encode()) < 800_000


def test_the_count_stays_exact_when_a_line_lies_between_a_question_and_its_answer():
    block = Block(500, None, NOW.date())

    def excerpt(turn, previous):
        return Entry(
            Section.EXCERPTS, "", "a", subheading="day", order=(turn,), turn_id=turn, previous_id=previous
        )

    assert block.add(excerpt(2, 1)) and block.add(excerpt(1, 0), excerpt(3, 1))
    assert block.tokens == count_tokens(block.text) and block.text.count("…") == 1
