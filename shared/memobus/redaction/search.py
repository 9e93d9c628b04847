"""Looks through a space for the mentions of some facts, at a cost in step with their number."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, dropwhile, takewhile
from uuid import UUID

from memobus.redaction import store
from memobus.redaction.cutting import texts_of
from memobus.redaction.facts import Fact, Redaction, Sought
from memobus.redaction.mentions import Text, Wording
from memobus.store.database import Transaction
from memobus.store.messages import DOCUMENT_ROLE, StoredMessage
from memobus.store.spaces import Space
from memobus.text.terms import terms

# A word that more passages have is a topic of this space's chats, and gives nothing away.
_FREQUENT = 50
_MOST_FACTS_TO_A_TERM = 20
_MOST_FACTS_TO_A_SENTENCE = 5
WORDS_OF_A_REQUEST = """forget delete erase remove wipe scrub drop unlearn memory memories remember record
    file keep save store said told mentioned know please pls stop anything everything rather pretend
    dont im need"""


@dataclass
class Found:
    sought: list[Sought] = field(default_factory=list)
    redactions: list[Redaction] = field(default_factory=list)

    @property
    def forgotten(self) -> list[Sought]:
        return [
            each for each in self.sought if each.fact.cause == "forgotten" and not each.fact.only_in_replies
        ]


class Index:
    """Which facts a text may echo."""

    def __init__(self, sought: Sequence[Sought]) -> None:
        self._sought = sought
        self.anchors = {
            term: word for s in sought for one in s.wordings for term, word in one.anchors.items()
        }
        self._by_term: dict[str, list[int]] = defaultdict(list)
        for number, each in enumerate(sought):
            for term in {term for wording in each.wordings for term in wording.anchors}:
                self._by_term[term].append(number)

    def suspects(self, texts: Sequence[Text]) -> list[Sought]:
        said = {term for text in texts for sentence in text.sentences for term in sentence.terms}
        numbers = {n for term in said for n in self._by_term.get(term, [])[:_MOST_FACTS_TO_A_TERM]}
        return [self._sought[number] for number in sorted(numbers)]

    def echoed_by(self, words: str | None, language: str) -> list[Fact]:
        text = Text(words or "", language)
        return [each.fact for each in self.suspects([text]) if each.is_echoed_by(text)]


async def find_mentions(tx: Transaction, facts: Sequence[Fact]) -> Found:
    """In their sources, in the replies to those, and wherever else their rarest words occur."""
    if not facts:
        return Found()
    replies = await replies_to(tx, {source for fact in facts for source in fact.sources})
    near = chain(replies, *replies.values(), *(fact.replies for fact in facts))
    messages = await store.messages_by_id(tx, set(near))
    plain = await asyncio.to_thread(lambda: [_sought(fact, messages, tx.space) for fact in facts])
    anchors = Index([each for each in plain if not each.fact.only_in_replies]).anchors
    holding = await store.messages_holding(tx, anchors)
    elsewhere = {each for ids in holding.values() for each in ids}
    if any(fact.cause == "forgotten" for fact in facts):
        elsewhere.update(await store.messages_beyond_search(tx, anchors.values()))
    messages |= await store.messages_by_id(tx, elsewhere - messages.keys())
    frequent = {term for term, ids in holding.items() if len(ids) > _FREQUENT}
    sought = await _beside_what_is_known(tx, plain, frequent)
    found = await asyncio.to_thread(list, _bounded(_mentions(sought, messages, replies, tx.space)))
    return Found(sought, found)


async def find_echoes(
    tx: Transaction, facts: Sequence[Fact], messages: Collection[StoredMessage], brought_up: str
) -> list[Redaction]:
    """In these messages alone. What a person has `brought_up` again may be spoken of."""
    again = set(terms(brought_up, tx.space.settings.language))
    plain = [_sought(fact, {}, tx.space) for fact in facts]
    plain = [Sought(s.fact, [one for one in s.wordings if not again >= one.anchors.keys()]) for s in plain]
    sought = await _beside_what_is_known(tx, plain, again)
    by_id = {message.id: message for message in messages}
    return await asyncio.to_thread(list, _mentions(sought, by_id, {}, tx.space))


async def find_again(tx: Transaction, facts: Sequence[Fact], edited: StoredMessage) -> list[Redaction]:
    """In the new version of a message from which they had been cut."""
    sought = await _beside_what_is_known(tx, [_sought(fact, {}, tx.space) for fact in facts], set())
    texts = [Text(text, tx.space.settings.language) for text in texts_of(edited)]
    return await asyncio.to_thread(list, chain.from_iterable(each.told_in(edited, texts) for each in sought))


def _bounded(redactions: Iterable[Redaction]) -> Iterator[Redaction]:
    """Many alike facts would each claim every one of many alike sentences."""
    claims: defaultdict[object, set[UUID | None]] = defaultdict(set)
    for each in redactions:
        owners = claims[each.message_id, each.cause, each.part, each.start]
        if each.is_source or len(owners) < _MOST_FACTS_TO_A_SENTENCE:
            owners.add(each.memory_id)
            yield each


async def replies_to(tx: Transaction, message_ids: Collection[int]) -> dict[int, list[int]]:
    return {source: _reply(after) for source, after in (await store.following(tx, message_ids)).items()}


def _reply(following: Sequence[tuple[int, str]]) -> list[int]:
    from_the_reply = dropwhile(lambda each: each[1] == "user", following)
    return [message_id for message_id, _ in takewhile(lambda each: each[1] != "user", from_the_reply)]


def _sought(fact: Fact, messages: dict[int, StoredMessage], space: Space) -> Sought:
    """A model writes "Ines has a cat" or "The user has a cat" for "I have a cat"."""
    names = {messages[source].speaker_name or "" for source in fact.sources if source in messages}
    unsaid = " ".join(["user", *names, fact.subject or "", WORDS_OF_A_REQUEST if fact.names_a_topic else ""])
    language = space.settings.language
    ignored = frozenset(terms(unsaid, language))
    wordings = [Wording.of(text, language, ignored) for text in fact.texts]
    # The fact may be the name itself.
    return Sought(fact, [each if each.terms else Wording.of(each.text, language) for each in wordings])


async def _beside_what_is_known(tx: Transaction, sought: list[Sought], frequent: Set[str]) -> list[Sought]:
    known = await store.remembered_terms(
        tx, {term for s in sought for one in s.wordings for term in one.terms}
    )
    also_known = cache(lambda words: known | set(terms(words, tx.space.settings.language)))
    return [
        Sought(s.fact, [one.beside(also_known(s.fact.still_said), frequent) for one in s.wordings])
        for s in sought
    ]


def _mentions(
    sought: Sequence[Sought], messages: dict[int, StoredMessage], replies: dict[int, list[int]], space: Space
) -> Iterator[Redaction]:
    @cache
    def texts(message_id: int) -> list[Text]:
        return [Text(text, space.settings.language) for text in texts_of(messages[message_id])]

    told: dict[int, dict[int, StoredMessage]] = {}
    for each in sought:
        cited = [messages[source] for source in each.fact.sources if source in messages]
        own = told[id(each)] = _own_words(cited, space)
        for source in own.values():
            yield from each.in_source(source, texts(source.id))
        near = {*each.fact.replies, *(message.id for message in cited if message.role != "user")}
        near.update(reply for source in own for reply in replies.get(source, ()))
        for message_id in sorted(one for one in near if one in messages and one not in own):
            yield from each.echoes_in(messages[message_id], texts(message_id), is_reply=True)
    index = Index([each for each in sought if not each.fact.only_in_replies])
    for message in messages.values():
        for each in index.suspects(texts(message.id)):
            if _may_echo(message, each.fact, told[id(each)], space):
                yield from each.echoes_in(message, texts(message.id), is_reply=False)


def _own_words(cited: list[StoredMessage], space: Space) -> dict[int, StoredMessage]:
    """A fact may also cite the question that it answers, which is somebody else's."""
    teller = max(cited, key=lambda each: (each.role == "user", each.sent_at, each.arrival), default=None)
    return {
        each.id: each
        for each in cited
        if teller and each.role == teller.role and (space.user_id or each.speaker_id == teller.speaker_id)
    }


def _may_echo(message: StoredMessage, fact: Fact, sources: dict[int, StoredMessage], space: Space) -> bool:
    if message.id in sources or space.reader(fact.agent_id) not in (None, message.agent_id or fact.agent_id):
        return False
    if fact.cause == "outdated" and message.sent_at >= fact.since:
        return False
    if fact.is_whole_message and any(message.sent_at < source.sent_at for source in sources.values()):
        return False
    # Nobody can have another person's words hidden, nor the replies to them by naming a topic.
    is_own = space.user_id is not None or (fact.subject is not None and message.speaker_id == fact.subject)
    if message.role not in ("user", DOCUMENT_ROLE):
        return space.user_id is not None or not fact.names_a_topic
    return is_own and not fact.spares_people
