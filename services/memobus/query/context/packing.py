"""Spends a token budget: first on what should always be known, then on what most likely answers the query."""

import math
import re
from uuid import UUID

from memobus.contracts.search import Result
from memobus.query.context.block import Block, Entry, Section
from memobus.query.context.composer import Composer, key_of, sources_of
from memobus.query.context.material import Material
from memobus.query.context.standing import by_importance, tiers
from memobus.query.search.hits import Hit
from memobus.text.cleaning import clean
from memobus.text.passages import split_passages
from memobus.text.secrets import mask_secrets
from memobus.text.small_talk import is_small_talk

# A line's label and punctuation, in characters of text that would cost as much.
_LINE_OVERHEAD = 40
# Below these odds, a hit that does not match the query is noise, however much room there is.
_LEAST_LOGIT = -10.0
_ASKER_LIFT = 1.0

_FIRST_PERSON = re.compile(r"\b(?:I|me|my|mine)\b", re.IGNORECASE)
_ABOUT_THE_PAST = re.compile(
    r"\b(?:did|was|were|had|used to|before|previous(?:ly)?|former(?:ly)?|earlier|original(?:ly)?|first|old"
    r"|past|ago|last|ever|changed?|history|(?:19|20)\d\d)\b",
    re.IGNORECASE,
)


def pack(material: Material) -> Composer:
    composer = Composer(Block(material.request.max_tokens, material.request.model), material)
    pack_standing(composer, material)
    pack_hits(composer, material)
    return composer


def pack_standing(composer: Composer, material: Material) -> None:
    request = material.request
    for tier in tiers(material.standing, composer.block.room, request.speaker_id):
        with composer.block.growing_by(tier.allowance):
            for each in tier.memories:
                composer.add_standing(each)
    if not request.has_query:
        for each in by_importance(material.standing, request.speaker_id):
            composer.add_standing(each)


def pack_hits(composer: Composer, material: Material) -> None:
    """By likelihood for each token, except that the best hit goes first, cut short if it has to be."""
    packer = _Packer(composer, material)
    best = max(packer.hits, key=packer.logit, default=None)
    for hit in sorted(packer.hits, key=lambda hit: (hit is best, packer.worth(hit)), reverse=True):
        if hit is best or composer.block.may_fit(hit.result.text):
            packer.add(hit, shorten=hit is best)


def used_memories(composer: Composer, material: Material) -> set[UUID]:
    """Only matching the query counts as use."""
    return composer.told.intersection(hit.row_id for hit in material.hits if hit.matched)


class _Packer:
    def __init__(self, composer: Composer, material: Material) -> None:
        query = material.request.query or ""
        self.hits = _eligible(material.hits, query)
        self._composer = composer
        self._looks_back = bool(_ABOUT_THE_PAST.search(query))
        self._asker = material.request.speaker_id if _FIRST_PERSON.search(query) else None
        self._messages = {key_of(hit.result): hit for hit in self.hits if hit.result.type == "message"}
        self._texts = [hit.result.text for hit in material.hits if hit.result.type != "summary"]

    def logit(self, hit: Hit) -> float:
        """Search does not know who "I" is in a group."""
        speaker_id = hit.result.speaker and hit.result.speaker.id
        return hit.logit + (_ASKER_LIFT if self._asker and speaker_id == self._asker else 0)

    def worth(self, hit: Hit) -> float:
        """The log of its odds for each character."""
        return self.logit(hit) - math.log(len(hit.result.text) + _LINE_OVERHEAD)

    def add(self, hit: Hit, *, shorten: bool) -> None:
        result = hit.result
        if result.type == "message":
            self._add_excerpt(hit, shorten=shorten)
        elif result.type == "summary":
            day = self._composer.labels.day(result.at)
            entry = Entry(Section.SUMMARIES, day, result.text, result, order=(result.at.timestamp(),))
            self._composer.add_summary(entry, hit.outdated, self._texts)
        else:
            if hit.row_id not in self._composer.told and (source := self._fuller_source(result)):
                self._add_excerpt(source, shorten=False)
            self._composer.add_related(result, shorten=shorten)

    def _add_excerpt(self, hit: Hit, *, shorten: bool) -> None:
        self._composer.add_excerpt(hit, looks_back=self._looks_back, shorten=shorten)

    def _fuller_source(self, result: Result) -> Hit | None:
        """The message that has the memory's very words and more. Quoting it beats splitting it in two."""
        memory = self._composer.wording(result.text)
        for source in filter(None, map(self._messages.get, reversed(sources_of(result)))):
            message = self._composer.wording(source.result.text)
            adds = (not is_small_talk(s.text) and not s.is_restated_by([memory]) for s in message.sentences)
            if message.contains(memory) and any(adds):
                return source
        return None


def _eligible(hits: list[Hit], query: str) -> list[Hit]:
    """The query may have been stored before it is answered, and an old system prompt is no memory."""
    as_stored = {clean(query).strip(), mask_secrets(clean(query)).strip()}
    own_passages = {passage for text in as_stored for passage in split_passages(text)}
    return [
        hit
        for hit in hits
        if (hit.matched or hit.logit >= _LEAST_LOGIT)
        and hit.role not in ("system", "developer")
        and not (hit.result.type == "message" and hit.result.text in own_passages)
    ]
