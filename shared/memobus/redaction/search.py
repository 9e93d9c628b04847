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
from memobus.redaction.facts import Fact, Redaction
from memobus.redaction.matching import FactMatcher, MatcherIndex
from memobus.redaction.mentions import SplitText, Wording
from memobus.store.database import Transaction
from memobus.store.messages import DOCUMENT_ROLE, StoredMessage
from memobus.store.spaces import Space
from memobus.text.terms import terms

# A word that more passages have is a topic of this space's chats, and gives nothing away.
_FREQUENT = 50
_MAX_FACTS_TO_A_SENTENCE = 5
WORDS_OF_A_REQUEST = """forget delete erase remove wipe scrub drop unlearn memory memories remember record
    file keep save store said told mentioned know please pls stop anything everything rather pretend
    dont im need"""


@dataclass
class FoundMentions:
    matchers: list[FactMatcher] = field(default_factory=list)
    redactions: list[Redaction] = field(default_factory=list)

    @property
    def forgotten(self) -> list[FactMatcher]:
        return [
            each for each in self.matchers if each.fact.cause == "forgotten" and not each.fact.only_in_replies
        ]


async def find_mentions(tx: Transaction, facts: Sequence[Fact]) -> FoundMentions:
    """Searches the facts' sources, the replies to those, and the messages that have their rarest words."""
    if not facts:
        return FoundMentions()
    replies = await replies_to(tx, {source for fact in facts for source in fact.sources})
    near = chain(replies, *replies.values(), *(fact.replies for fact in facts))
    messages = await store.messages_by_id(tx, set(near))
    plain = await asyncio.to_thread(lambda: [_matcher_for(fact, messages, tx.space) for fact in facts])
    lookup_terms = MatcherIndex([each for each in plain if not each.fact.only_in_replies]).lookup_terms
    holding = await store.messages_with_terms(tx, lookup_terms)
    elsewhere = {each for ids in holding.values() for each in ids}
    if any(fact.cause == "forgotten" for fact in facts):
        elsewhere.update(await store.messages_beyond_search(tx, lookup_terms.values()))
    messages |= await store.messages_by_id(tx, elsewhere - messages.keys())
    frequent = {term for term, ids in holding.items() if len(ids) > _FREQUENT}
    matchers = await _adjusted_to_space(tx, plain, frequent)
    found = await asyncio.to_thread(list, _bounded(_mentions(matchers, messages, replies, tx.space)))
    return FoundMentions(matchers, found)


async def find_echoes(
    tx: Transaction, facts: Sequence[Fact], messages: Collection[StoredMessage], brought_up: str
) -> list[Redaction]:
    """Searches only these messages. A fact that the person has `brought_up` again may be repeated."""
    again = set(terms(brought_up, tx.space.settings.language))
    plain = [_matcher_for(fact, {}, tx.space) for fact in facts]
    plain = [
        FactMatcher(s.fact, [one for one in s.wordings if not again >= one.lookup_terms.keys()])
        for s in plain
    ]
    matchers = await _adjusted_to_space(tx, plain, again)
    by_id = {message.id: message for message in messages}
    return await asyncio.to_thread(list, _mentions(matchers, by_id, {}, tx.space))


async def find_again(tx: Transaction, facts: Sequence[Fact], edited: StoredMessage) -> list[Redaction]:
    """Searches the new version of a message from which the facts had been cut."""
    matchers = await _adjusted_to_space(tx, [_matcher_for(fact, {}, tx.space) for fact in facts], set())
    texts = [SplitText(text, tx.space.settings.language) for text in texts_of(edited)]
    return await asyncio.to_thread(
        list, chain.from_iterable(each.in_edited_source(edited, texts) for each in matchers)
    )


def _bounded(redactions: Iterable[Redaction]) -> Iterator[Redaction]:
    """Limits the redactions of one sentence, or many similar facts would each add one to many sentences."""
    claims: defaultdict[object, set[UUID | None]] = defaultdict(set)
    for each in redactions:
        owners = claims[each.message_id, each.cause, each.part, each.start]
        if each.is_source or len(owners) < _MAX_FACTS_TO_A_SENTENCE:
            owners.add(each.memory_id)
            yield each


async def replies_to(tx: Transaction, message_ids: Collection[int]) -> dict[int, list[int]]:
    return {source: _reply(after) for source, after in (await store.following(tx, message_ids)).items()}


def _reply(following: Sequence[tuple[int, str]]) -> list[int]:
    from_the_reply = dropwhile(lambda each: each[1] == "user", following)
    return [message_id for message_id, _ in takewhile(lambda each: each[1] != "user", from_the_reply)]


def _matcher_for(fact: Fact, messages: dict[int, StoredMessage], space: Space) -> FactMatcher:
    """Ignores the speaker's name, since an LLM writes "Ines has a cat" for "I have a cat"."""
    names = {messages[source].speaker_name or "" for source in fact.sources if source in messages}
    unsaid = " ".join(["user", *names, fact.subject or "", WORDS_OF_A_REQUEST if fact.names_a_topic else ""])
    language = space.settings.language
    ignored = frozenset(terms(unsaid, language))
    wordings = [Wording.of(text, language, ignored) for text in fact.texts]
    # The fact may be the name itself.
    return FactMatcher(fact, [each if each.terms else Wording.of(each.text, language) for each in wordings])


async def _adjusted_to_space(
    tx: Transaction, matchers: list[FactMatcher], frequent: Set[str]
) -> list[FactMatcher]:
    known = await store.remembered_terms(
        tx, {term for s in matchers for one in s.wordings for term in one.terms}
    )
    also_known = cache(lambda words: known | set(terms(words, tx.space.settings.language)))
    return [
        FactMatcher(s.fact, [one.in_space(also_known(s.fact.still_said), frequent) for one in s.wordings])
        for s in matchers
    ]


def _mentions(
    matchers: Sequence[FactMatcher],
    messages: dict[int, StoredMessage],
    replies: dict[int, list[int]],
    space: Space,
) -> Iterator[Redaction]:
    @cache
    def texts(message_id: int) -> list[SplitText]:
        return [SplitText(text, space.settings.language) for text in texts_of(messages[message_id])]

    told: dict[int, dict[int, StoredMessage]] = {}
    for each in matchers:
        cited = [messages[source] for source in each.fact.sources if source in messages]
        own = told[id(each)] = _own_words(cited, space)
        for source in own.values():
            yield from each.in_source(source, texts(source.id))
        near = {*each.fact.replies, *(message.id for message in cited if message.role != "user")}
        near.update(reply for source in own for reply in replies.get(source, ()))
        for message_id in sorted(one for one in near if one in messages and one not in own):
            yield from each.echoes_in(messages[message_id], texts(message_id), is_reply=True)
    index = MatcherIndex([each for each in matchers if not each.fact.only_in_replies])
    for message in messages.values():
        for each in index.possible_matches(texts(message.id)):
            if _may_echo(message, each.fact, told[id(each)], space):
                yield from each.echoes_in(message, texts(message.id), is_reply=False)


def _own_words(cited: list[StoredMessage], space: Space) -> dict[int, StoredMessage]:
    """Returns the teller's own messages. A fact may also cite somebody else's question that it answers."""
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
    # In a group, nobody can hide another member's words, or hide replies just by naming a topic.
    is_own = space.user_id is not None or (fact.subject is not None and message.speaker_id == fact.subject)
    if message.role not in ("user", DOCUMENT_ROLE):
        return space.user_id is not None or not fact.names_a_topic
    return is_own and not fact.keeps_user_messages
