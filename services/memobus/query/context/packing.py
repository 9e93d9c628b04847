"""Spends a token budget: on what should always be known, on plans, and then on what bears on the turn."""

import math
import re
from uuid import UUID

from memobus.contracts.search import Result
from memobus.memories.uses import UseCounter
from memobus.query.context.block import Entry, Section
from memobus.query.context.composer import Composer
from memobus.query.context.excerpts import key_of, sources_of
from memobus.query.context.inputs import ContextInputs
from memobus.query.context.standing import by_importance, tiers, wants_everything
from memobus.query.search.hits import Hit

# A line's label and punctuation, in characters of text that would cost as much.
_LINE_OVERHEAD = 40
_ASKER_LIFT = 1.0

_FIRST_PERSON = re.compile(r"\b(?:I|me|my|mine)\b", re.IGNORECASE)


def pack(inputs: ContextInputs) -> Composer:
    composer = Composer(inputs, inputs.request.max_tokens)
    pack_known(composer)
    pack_hits(composer)
    return composer


def pack_known(composer: Composer) -> None:
    inputs, block, asker = composer.inputs, composer.block, composer.inputs.request.speaker_id
    for tier in tiers(inputs.standing, block.room, asker):
        with block.growing_by(tier.allowance):
            for each in tier.memories:
                composer.add_known(each)
    with block.growing_by(min(block.room // 3, 60 + block.room // 20)):
        for each in inputs.coming_up:
            composer.add_known(each, Section.COMING_UP)
    # What has been is left mostly to search, which knows what else the query asks.
    looks_ahead = any(composer.is_ahead(each.result) for each in inputs.in_period)
    with block.growing_by(block.room // (2 if looks_ahead else 12)):
        for each in inputs.in_period:
            composer.add_known(each, Section.PERIOD)
    if wants_everything(inputs.request):
        for each in by_importance(inputs.standing, asker):
            composer.add_known(each)


def pack_hits(composer: Composer) -> None:
    """By likelihood for each token, except that the best hit goes first, cut short if it has to be."""
    packer, hits = _Packer(composer), composer.inputs.hits
    best = max(hits, key=packer.logit, default=None)
    for hit in sorted(hits, key=lambda hit: (hit is best, packer.worth(hit)), reverse=True):
        if hit is best or composer.block.may_fit(hit.result.text):
            packer.add(hit, shorten=hit is best)


def count_uses(uses: UseCounter, composer: Composer) -> None:
    """Only matching the query counts as use."""
    for hit in composer.inputs.hits:
        if hit.matched and isinstance(hit.row_id, UUID) and hit.result.id in composer.told:
            uses.count(hit.space or composer.inputs.space, [hit.row_id])


class _Packer:
    def __init__(self, composer: Composer) -> None:
        request, hits = composer.inputs.request, composer.inputs.hits
        self._composer = composer
        self._asker = request.speaker_id if _FIRST_PERSON.search(request.query or "") else None
        self._messages = {key_of(hit.result): hit for hit in hits if hit.result.type == "message"}
        self._texts = [hit.result.text for hit in hits if hit.result.type != "summary"]

    def logit(self, hit: Hit) -> float:
        """Search does not know who "I" is in a group."""
        is_askers = self._asker and hit.result.speaker and hit.result.speaker.id == self._asker
        return hit.logit + _ASKER_LIFT if is_askers else hit.logit

    def worth(self, hit: Hit) -> float:
        """The log of its odds for each character."""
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
            if result.id not in composer.told and (source := self._fuller_source(result)):
                composer.add_excerpt(source)
            composer.add_related(result, shorten=shorten)

    def _fuller_source(self, memory: Result) -> Hit | None:
        """Quoting the whole message beats splitting it in two, unless it is a plan's days that matter."""
        sources = (
            [] if self._composer.is_ahead(memory) else map(self._messages.get, reversed(sources_of(memory)))
        )
        return next(
            (hit for hit in sources if hit and self._composer.says_more_than(hit.result, memory)), None
        )
