"""Spends a token budget: on pinned memories first, then on plans, and then on the hits."""

import math
import re
from uuid import UUID

from memobus.contracts.search import Result
from memobus.memories.uses import UseCounter
from memobus.query.context.block import Entry, Section
from memobus.query.context.composer import Composer
from memobus.query.context.excerpts import key_of, sources_of
from memobus.query.context.inputs import ContextInputs
from memobus.query.context.pinned import by_importance, tiers, wants_everything
from memobus.query.search.hits import Hit

# A line's label and punctuation, in characters of text that would cost as much.
_LINE_OVERHEAD = 40
_ASKER_BOOST = 1.0

_FIRST_PERSON = re.compile(r"\b(?:I|me|my|mine)\b", re.IGNORECASE)


def pack(inputs: ContextInputs) -> Composer:
    composer = Composer(inputs, inputs.request.max_tokens)
    pack_known(composer)
    pack_hits(composer)
    return composer


def pack_known(composer: Composer) -> None:
    inputs, block, asker = composer.inputs, composer.block, composer.inputs.request.speaker_id
    for tier in tiers(inputs.pinned, block.room, asker):
        with block.growing_by(tier.allowance):
            for each in tier.memories:
                composer.add_known(each)
    with block.growing_by(min(block.room // 3, 60 + block.room // 20)):
        for each in inputs.coming_up:
            composer.add_known(each, Section.COMING_UP)
    # Past events get little room here, because search also knows what else the query asks about them.
    looks_ahead = any(composer.is_ahead(each.result) for each in inputs.in_period)
    with block.growing_by(block.room // (2 if looks_ahead else 12)):
        for each in inputs.in_period:
            composer.add_known(each, Section.PERIOD)
    if wants_everything(inputs.request):
        for each in by_importance(inputs.pinned, asker):
            composer.add_known(each)


def pack_hits(composer: Composer) -> None:
    """Adds the best hit first, cut short if need be, and the others by their value per character."""
    packer, hits = _Packer(composer), composer.inputs.hits
    best = max(hits, key=packer.logit, default=None)
    for hit in sorted(hits, key=lambda hit: (hit is best, packer.value_per_character(hit)), reverse=True):
        if hit is best or composer.block.may_fit(hit.result.text):
            packer.add(hit, shorten=hit is best)


def count_uses(uses: UseCounter, composer: Composer) -> None:
    """Counts a memory as used only if it matched the query and is in the block."""
    for hit in composer.inputs.hits:
        if hit.matched and isinstance(hit.row_id, UUID) and hit.result.id in composer.repeats.covered:
            uses.count(hit.space or composer.inputs.space, [hit.row_id])


class _Packer:
    def __init__(self, composer: Composer) -> None:
        request, hits = composer.inputs.request, composer.inputs.hits
        self._composer = composer
        self._asker = request.speaker_id if _FIRST_PERSON.search(request.query or "") else None
        self._messages = {key_of(hit.result): hit for hit in hits if hit.result.type == "message"}
        self._texts = [hit.result.text for hit in hits if hit.result.type != "summary"]

    def logit(self, hit: Hit) -> float:
        """Boosts what the asker said, because search does not know who "I" is in a group."""
        is_askers = self._asker and hit.result.speaker and hit.result.speaker.id == self._asker
        return hit.logit + _ASKER_BOOST if is_askers else hit.logit

    def value_per_character(self, hit: Hit) -> float:
        """The odds that the hit is needed, divided by its length, as a logarithm."""
        return self.logit(hit) - math.log(len(hit.result.text) + _LINE_OVERHEAD)

    def add(self, hit: Hit, *, shorten: bool) -> None:
        composer, result = self._composer, hit.result
        if result.document:
            composer.add_document(hit, shorten=shorten)
        elif result.type == "message":
            composer.add_excerpt(hit, shorten=shorten)
        elif result.type == "summary":
            label = composer.labels.of_summary(result)
            entry = Entry(Section.SUMMARIES, label, result.text, result, order=(result.at,))
            composer.add_summary(entry, hit.outdated, self._texts)
        else:
            if result.id not in composer.repeats.covered and (source := self._fuller_source(result)):
                composer.add_excerpt(source)
            composer.add_related(result, shorten=shorten)

    def _fuller_source(self, memory: Result) -> Hit | None:
        """The message that a memory came from, if quoting it whole is better than splitting it in two."""
        # A plan keeps its own line, since only that shows its days.
        if self._composer.is_ahead(memory):
            return None
        for key in reversed(sources_of(memory)):
            if (hit := self._messages.get(key)) and self._composer.repeats.says_more_than(hit.result, memory):
                return hit
        return None
