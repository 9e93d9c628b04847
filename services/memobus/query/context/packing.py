"""Spends a token budget: first on what should always be known, then on what most likely answers the query."""

import math
import re
from collections.abc import Iterable
from uuid import UUID

from memobus.query.context.block import Entry, Section
from memobus.query.context.composer import Composer, key_of, sources_of
from memobus.query.context.material import Material, Standing
from memobus.query.context.repetition import bare, is_contained, is_restated, without_sentences
from memobus.query.context.standing import by_importance, tiers
from memobus.query.search.hits import Hit
from memobus.text.cleaning import clean
from memobus.text.secrets import mask_secrets
from memobus.text.small_talk import is_small_talk

_SMALLEST_ENTRY = 8
# A line's label and punctuation, in characters of text that would cost as much.
_LINE_OVERHEAD = 40
# Below these odds, a hit that does not match the query is noise, however much room there is.
_LEAST_LOGIT = -9.0
_ASKER_LIFT = 1.0

_FIRST_PERSON = re.compile(r"\b(?:I|me|my|mine)\b", re.IGNORECASE)
_ABOUT_THE_PAST = re.compile(
    r"\b(?:did|was|were|had|used to|before|previous(?:ly)?|former(?:ly)?|earlier|original(?:ly)?|first|old"
    r"|past|ago|last|ever|changed?|history|(?:19|20)\d\d)\b",
    re.IGNORECASE,
)


def pack_standing(composer: Composer, material: Material) -> None:
    request = material.request
    for tier in tiers(material.standing, composer.block.room, request.speaker_id):
        _add_all(composer, tier.memories, tier.allowance)
    if not (request.query or "").strip():
        _add_all(composer, by_importance(material.standing, request.speaker_id), composer.block.room)


def pack_hits(composer: Composer, material: Material) -> None:
    """By likelihood for each token, except that the best hit goes first, cut short if it has to be."""
    query = material.request.query or ""
    hits = _eligible(material.hits, query)
    asker = material.request.speaker_id if _FIRST_PERSON.search(query) else None
    best = max(hits, key=lambda hit: _logit(hit, asker), default=None)
    packer = _Packer(composer, material, hits, looks_back=bool(_ABOUT_THE_PAST.search(query)))
    for hit in sorted(hits, key=lambda hit: (hit is best, _worth(hit, asker)), reverse=True):
        if composer.block.room >= _SMALLEST_ENTRY:
            packer.add(hit, shorten=hit is best)


def used_memories(composer: Composer, material: Material) -> list[UUID]:
    """Only matching the query counts as use."""
    return [
        hit.row_id
        for hit in material.hits
        if hit.matched and isinstance(hit.row_id, UUID) and hit.row_id in composer.told
    ]


class _Packer:
    def __init__(self, composer: Composer, material: Material, hits: list[Hit], *, looks_back: bool) -> None:
        self._composer = composer
        self._outdated = material.outdated
        self._looks_back = looks_back
        self._messages = {key_of(hit.result): hit for hit in hits if hit.result.type == "message"}
        self._texts = [hit.result.text for hit in material.hits if hit.result.type != "summary"]

    def add(self, hit: Hit, *, shorten: bool) -> None:
        result = hit.result
        if result.type == "message":
            self._add_excerpt(hit, shorten=shorten)
        elif result.type == "summary":
            day = self._composer.labels.day(result.at)
            entry = Entry(Section.SUMMARIES, day, result.text, result, order=(result.at.timestamp(),))
            self._composer.add_summary(entry, self._outdated.get(hit.row_id, []), self._texts)
        else:
            if hit.row_id not in self._composer.told and (source := self._fuller_source(hit)):
                self._add_excerpt(source, shorten=False)
            self._composer.add_related(result, shorten=shorten)

    def _add_excerpt(self, hit: Hit, *, shorten: bool) -> None:
        outdated = self._outdated.get(hit.row_id, [])
        self._composer.add_excerpt(hit, outdated, looks_back=self._looks_back, shorten=shorten)

    def _fuller_source(self, memory: Hit) -> Hit | None:
        """The message that has the memory's very words and more. Quoting it beats splitting it in two."""
        text = memory.result.text
        for source in filter(None, map(self._messages.get, reversed(sources_of(memory.result)))):
            rest = without_sentences(source.result.text, lambda said: is_restated(said, [text]))
            if is_contained(text, source.result.text) and not is_small_talk(rest):
                return source
        return None


def _add_all(composer: Composer, memories: Iterable[Standing], allowance: int) -> None:
    with composer.block.growing_by(allowance):
        for each in memories:
            if composer.block.room >= _SMALLEST_ENTRY:
                composer.add_standing(each)


def _eligible(hits: list[Hit], query: str) -> list[Hit]:
    """The query may have been stored before it is answered, and an old system prompt is no memory."""
    asked = {bare(query), bare(mask_secrets(clean(query)))}
    return [
        hit
        for hit in hits
        if (hit.matched or hit.logit >= _LEAST_LOGIT)
        and hit.role not in ("system", "developer")
        and not (
            hit.result.type == "message"
            and ((hit.result.text in query and len(hit.result.text) > 100) or bare(hit.result.text) in asked)
        )
    ]


def _logit(hit: Hit, asker: str | None) -> float:
    is_askers = asker is not None and hit.result.speaker is not None and hit.result.speaker.id == asker
    return hit.logit + _ASKER_LIFT * is_askers


def _worth(hit: Hit, asker: str | None) -> float:
    """The log of its odds for each character."""
    return _logit(hit, asker) - math.log(len(hit.result.text) + _LINE_OVERHEAD)
