"""Uses entities to choose which statements a judge compares, and to limit the effects that it finds."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple
from uuid import UUID

from memobus.consolidation.entities import store
from memobus.consolidation.entities.comparing import (
    are_of_two_people,
    may_affect,
    members_of,
    with_same_names,
)
from memobus.consolidation.entities.reading import links_of_candidates
from memobus.consolidation.entities.resolution import Link
from memobus.consolidation.judges.case import Case, Finding, Pair
from memobus.consolidation.truth.candidate import StoredCandidate
from memobus.consolidation.truth.decision import Effect
from memobus.store.database import Transaction


class SharedEntities(NamedTuple):
    """The entities that a batch of candidates shares with memories, in the form that SQL takes.

    Each dict maps the id of a candidate or a memory to an array literal of entity numbers.
    """

    named: dict[str, str]
    topics: dict[str, str]
    """Filled only in a group, where a shared topic makes two speakers' statements neighbours."""


async def shared_entities(tx: Transaction, candidate_ids: Collection[int]) -> SharedEntities:
    named: dict[str, list[UUID]] = defaultdict(list)
    topics: dict[str, list[UUID]] = defaultdict(list)
    # Maps an entity to the speaker whose memories can be skipped, being their neighbours anyway.
    wanted: dict[UUID, str | None] = {}
    for one, (speaker, links) in (await links_of_candidates(tx, candidate_ids)).items():
        for entity, mention in links:
            is_own = speaker is not None and entity.speaker_id == speaker
            wanted[entity.id] = wanted.get(entity.id, speaker) if is_own else None
            named[str(one)] += [] if is_own else [entity.id]
            topics[str(one)] += [entity.id] if mention.is_topic else []
    for entity_id, memory_id, is_topic in await store.memories_linked_to(tx, wanted):
        named[str(memory_id)].append(entity_id)
        topics[str(memory_id)] += [entity_id] if is_topic else []
    numbers = {entity_id: number for number, entity_id in enumerate(wanted)}
    return SharedEntities(_arrays(named, numbers), _arrays(topics, numbers) if tx.space.group_id else {})


async def prepare_for_judge(tx: Transaction, cases: Sequence[Case], shared: SharedEntities) -> list[Case]:
    """Drops the pairs that may have no effect, and rewords the others to call each entity by one name."""

    def has_entities(one: StoredCandidate) -> bool:
        return any(str(key) in each for key in (one.id, one.memory_id) for each in shared)

    def needs_links(pair: Pair) -> bool:
        return _is_of_two_speakers(pair) or (has_entities(pair.earlier) and has_entities(pair.later))

    def prepared(case: Case) -> Case:
        pairs = [pair for pair in case.pairs if _may_be_compared(pair, links)]
        return Case(case.new, [_reworded(one, case.new, links) if needs_links(one) else one for one in pairs])

    links = await _links_in(tx, (pair for case in cases for pair in case.pairs if needs_links(pair)))
    return [prepared(case) for case in cases]


async def permitted_findings(tx: Transaction, findings: Sequence[Finding]) -> Sequence[Finding]:
    """Drops the effects that one member of a group may not have on another's memory, whoever judged them."""
    if tx.space.kind != "group":
        return findings
    pairs = (pair for finding in findings for pair, _ in finding.effects)
    links = await _links_in(tx, filter(_is_of_two_speakers, pairs))

    def is_permitted(pair: Pair, effect: Effect) -> bool:
        earlier_is_about = members_of(links[pair.earlier.id])
        return not _is_of_two_speakers(pair) or may_affect(pair.later, pair.earlier, earlier_is_about, effect)

    return [replace(each, effects=[one for one in each.effects if is_permitted(*one)]) for each in findings]


def _is_of_two_speakers(pair: Pair) -> bool:
    return pair.earlier.subject != pair.later.subject


def _may_be_compared(pair: Pair, links: Mapping[int, list[Link]]) -> bool:
    if not _is_of_two_speakers(pair):
        # A direct write may call the space's owner by name, which would look like another person.
        is_told = not (pair.earlier.direct_origin or pair.later.direct_origin or pair.later.is_forget_request)
        return not (is_told and are_of_two_people(pair.earlier.text, pair.later.text))
    return may_affect(pair.later, pair.earlier, members_of(links[pair.earlier.id]), "ends")


def _reworded(pair: Pair, new: StoredCandidate, links: Mapping[int, list[Link]]) -> Pair:
    other = pair.other_than(new)
    other = with_same_names(other, links[other.id], new, links[new.id])
    return replace(pair, earlier=other) if pair.later is new else replace(pair, later=other)


async def _links_in(tx: Transaction, pairs: Iterable[Pair]) -> dict[int, list[Link]]:
    ids = {one.id for pair in pairs for one in (pair.earlier, pair.later)}
    return defaultdict(list, {one: links for one, (_, links) in (await links_of_candidates(tx, ids)).items()})


def _arrays(entities: Mapping[str, list[UUID]], numbers: Mapping[UUID, int]) -> dict[str, str]:
    return {key: str({numbers[one] for one in own}) for key, own in entities.items() if own}
