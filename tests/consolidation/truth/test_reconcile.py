from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st

from memobus.consolidation.truth.candidate import StoredCandidate
from memobus.consolidation.truth.decision import Decision
from memobus.consolidation.truth.reconcile import reconcile
from memobus.consolidation.truth.validity import Endings, intervals_of

START = datetime(2025, 1, 1, tzinfo=UTC)
HOMES = ["I live in Tartu.", "I live in Porto.", "I live in Graz."]
SENTENCES = [*HOMES, "I no longer live in Graz.", "I love jazz.", "I hate jazz.", "I have a dog."]
AT_ODDS = [HOMES, ["I live in Graz.", "I no longer live in Graz."], ["I love jazz.", "I hate jazz."]]


def decided(earlier, later, effect="ends"):
    return Decision(earlier=hash(earlier), later=hash(later), effect=effect, decided_by="pair_model")


DECISIONS = [decided(*pair) for texts in AT_ODDS for pair in permutations(texts, 2)]


def candidate(day, text):
    said_at = START + timedelta(days=day)
    return StoredCandidate(
        id=day + 1, statement=hash(text), text=text, said_at=said_at, sources=[day], subject="ines"
    )


class Store:
    """Carries plans out as the database does."""

    def __init__(self):
        self.candidates, self.memories = {}, {}

    def add(self, new):
        self.candidates = {each.id: each for each in new} | self.candidates
        every = list(self.candidates.values())
        plan = reconcile(every, self.memories, Endings(every, DECISIONS), START)
        self.memories |= {memory.id: memory for memory in plan.added}
        for number, memory_id in plan.moved.items():
            self.candidates[number] = replace(self.candidates[number], memory_id=memory_id)
        for change in plan.changes:
            self.memories[change.memory_id] = replace(self.memories[change.memory_id], **change.columns)
        for memory_id in plan.merged:
            del self.memories[memory_id]
        return plan

    def intervals(self):
        return sorted(
            (each.valid_from, each.text, each.status, each.valid_to) for each in self.memories.values()
        )


def in_order(texts):
    return [candidate(day, text) for day, text in enumerate(texts)]


@given(st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=9), st.data())
def test_any_order_and_repetition_gives_the_same_memories(texts, data):
    candidates = in_order(texts)
    repeats = data.draw(st.lists(st.sampled_from(candidates), max_size=4))
    at_once, one_by_one = Store(), Store()

    at_once.add(candidates)
    for each in data.draw(st.permutations(candidates + repeats)):
        one_by_one.add([each])

    assert one_by_one.intervals() == at_once.intervals()


@given(st.lists(st.sampled_from(HOMES), min_size=1, max_size=9))
def test_exactly_one_home_holds_at_any_time_and_it_is_the_last_one_named(texts):
    store = Store()
    store.add(in_order(texts))

    for day, text in enumerate(texts):
        moment = START + timedelta(days=day)
        holding = [
            each
            for start, each, _, end in store.intervals()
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
    tartu = candidate(0, HOMES[0])
    porto = replace(tartu, id=2, statement=hash(HOMES[1]), text=HOMES[1])

    assert intervals_of([tartu], Endings([tartu, porto], DECISIONS))[0].ending is None


def test_only_decisions_end_a_statement_whatever_its_words():
    tartu, porto, graz, dog = said = in_order([*HOMES, "I have a dog."])
    effects = [(porto, "compatible"), (graz, "updates"), (dog, "ends")]
    decisions = [decided(tartu.text, later.text, effect) for later, effect in effects]

    assert intervals_of([tartu], Endings(said, decisions))[0].ending == (dog, decisions[-1], dog.moment)


def test_a_decision_works_in_one_direction():
    tartu, porto = said = in_order(HOMES[:2])

    assert intervals_of([tartu], Endings(said, [decided(porto.text, tartu.text)]))[0].ending is None
