from dataclasses import replace
from datetime import UTC, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from memobus.consolidation.truth.assertion import Assertion
from memobus.consolidation.truth.reconcile import reconcile
from memobus.consolidation.truth.validity import Rivals, spells_of

START = datetime(2025, 1, 1, tzinfo=UTC)
HOMES = ["I live in Tartu.", "I live in Porto.", "I live in Graz."]
SENTENCES = [*HOMES, "I no longer live in Graz.", "I love jazz.", "I hate jazz.", "I have a dog."]


def assertion(day, text):
    said_at = START + timedelta(days=day)
    return Assertion(
        id=day + 1, statement=hash(text), text=text, said_at=said_at, sources=[day], subject="ines"
    )


class Store:
    """Carries plans out as the database does."""

    def __init__(self):
        self.assertions, self.memories = {}, {}

    def add(self, new):
        self.assertions = {each.id: each for each in new} | self.assertions
        every = list(self.assertions.values())
        plan = reconcile(every, self.memories, Rivals(every, {}), START)
        self.memories |= {memory.id: memory for memory in plan.added}
        for number, memory_id in plan.moved.items():
            self.assertions[number] = replace(self.assertions[number], memory_id=memory_id)
        for change in plan.changes:
            self.memories[change.memory_id] = replace(self.memories[change.memory_id], **change.columns)
        for memory_id in plan.merged:
            del self.memories[memory_id]
        return plan

    def spells(self):
        return sorted(
            (each.valid_from, each.text, each.status, each.valid_to) for each in self.memories.values()
        )


def in_order(texts):
    return [assertion(day, text) for day, text in enumerate(texts)]


@given(st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=9), st.data())
def test_any_order_and_repetition_gives_the_same_memories(texts, data):
    assertions = in_order(texts)
    repeats = data.draw(st.lists(st.sampled_from(assertions), max_size=4))
    at_once, one_by_one = Store(), Store()

    at_once.add(assertions)
    for each in data.draw(st.permutations(assertions + repeats)):
        one_by_one.add([each])

    assert one_by_one.spells() == at_once.spells()


@given(st.lists(st.sampled_from(HOMES), min_size=1, max_size=9))
def test_exactly_one_home_holds_at_any_time_and_it_is_the_last_one_named(texts):
    store = Store()
    store.add(in_order(texts))

    for day, text in enumerate(texts):
        moment = START + timedelta(days=day)
        holding = [
            each
            for start, each, _, end in store.spells()
            if start <= moment < (end or datetime.max.replace(tzinfo=UTC))
        ]
        assert holding == [text]


@given(st.lists(st.sampled_from(SENTENCES), max_size=9))
def test_looking_again_changes_nothing(texts):
    store = Store()
    store.add(in_order(texts))

    plan = store.add([])

    assert (plan.added, plan.changes, plan.moved, plan.merged) == ([], [], {}, [])


def test_sentences_of_one_message_never_end_each_other():
    tartu = assertion(0, HOMES[0])
    porto = replace(tartu, id=2, statement=2, text=HOMES[1])

    assert spells_of([tartu], Rivals([tartu, porto], {}))[0].ended_by is None


def test_a_verdict_goes_before_the_rules():
    tartu, porto, dog = in_order([*HOMES[:2], "I have a dog."])
    verdicts = {(tartu.statement, porto.statement): False, (tartu.statement, dog.statement): True}

    assert spells_of([tartu], Rivals([tartu, porto, dog], verdicts))[0].ended_by == dog
