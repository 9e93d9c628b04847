"""The pair model's examples. All of them were written and labelled by a model; see changes/README.md."""

import random
import re
import zlib
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cache
from pathlib import Path

import numpy as np

from memobus.models.embedding.local import LocalEmbedder

FOLDER = Path(__file__).with_name("changes")
KEPT_OUT_ONE_IN = 8
NEAREST_IN_A_LIFE = 3
MOST_SIMILAR_OTHER_TOPIC = 0.2
RELATIVE_DAY = re.compile(r"\b(?:yesterday|today|tomorrow|(?:last|next|this) (?:week|month|year))\b", re.I)


@dataclass(frozen=True)
class Pair:
    earlier: str
    later: str
    effect: str
    kind: str


def is_kept_out(fact):
    """By the fact alone, so that adding examples moves none across the line."""
    return zlib.crc32(fact.lower().encode()) % KEPT_OUT_ONE_IN == 0


def rows(name, *, kept_out):
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return [row for row in (line.split("\t") for line in lines) if is_kept_out(row[0]) == kept_out]


def written_pairs(*, kept_out):
    for name, change, other in [("groups", "change", "look-alike"), ("forgetting", "forget", "forget other")]:
        for fact, *later in rows(f"{name}.tsv", kept_out=kept_out):
            yield from (Pair(fact, each, "ends", change) for each in later[:2])
            yield from (Pair(fact, each, "compatible", other) for each in later[2:])
    for fact, same, *others in rows("restatements.tsv", kept_out=kept_out):
        yield Pair(fact, same, "same", "restatement")
        yield from (Pair(fact, each, "compatible", "near restatement") for each in others)
    for earlier, later, effect in rows("pairs.tsv", kept_out=kept_out):
        yield Pair(earlier, later, effect, f"single {effect}")


@cache
def near_pairs(*, kept_out):
    """For each sentence of a life in which nothing changes, its pairs with the nearest ones before it."""
    embedder, found = LocalEmbedder(), []
    for life in (FOLDER / "lives.txt").read_text(encoding="utf-8").strip().split("\n\n"):
        said = life.splitlines()
        if is_kept_out(said[0]) == kept_out:
            vectors = np.array(embedder.embed_blocking(said).vectors)
            for place in range(NEAREST_IN_A_LIFE, len(said)):
                nearest = np.argsort(-vectors[:place] @ vectors[place])[:NEAREST_IN_A_LIFE]
                found.append([Pair(said[each], said[place], "compatible", "steady") for each in nearest])
    return found


def kept_out_pairs():
    return [*written_pairs(kept_out=True), *(pair for each in near_pairs(kept_out=True) for pair in each)]


def epoch(number):
    """The written pairs, and others drawn from them afresh for each epoch."""
    chance = random.Random(number)
    pairs = [*written_pairs(kept_out=False)]
    pairs += [each[number % NEAREST_IN_A_LIFE] for each in near_pairs(kept_out=False)]
    groups = rows("groups.tsv", kept_out=False)
    for fact, plain, _, *alike in chance.sample(groups, len(groups) // 7):
        # A change becomes a memory, and ends in its turn when the old fact is said again.
        pairs.append(Pair(plain, fact, "ends", "reversed"))
        pairs.append(Pair(chance.choice(alike), fact, "compatible", "reversed"))
        pairs.append(Pair(fact, chance.choice(chance.choice(groups)[1:3]), "compatible", "unrelated"))
    for fact, same, detailed, _ in rows("restatements.tsv", kept_out=False):
        other, effect = chance.choice([(same, "same"), (detailed, "compatible")])
        pairs.append(Pair(other, fact, effect, "reversed"))
    pairs += _requests_for_other_things(chance)
    return [_as_stored(pair, chance) for pair in pairs]


def _requests_for_other_things(chance):
    """A request to forget meets all of its speaker's nearest memories, and most are on other topics."""
    requests = rows("forgetting.tsv", kept_out=False)
    facts = [row[0] for row in [*requests, *chance.sample(rows("groups.tsv", kept_out=False), len(requests))]]
    vectors = np.array(LocalEmbedder().embed_blocking(facts).vectors)
    for place, (_, *asked) in enumerate(requests):
        others = np.flatnonzero(vectors @ vectors[place] < MOST_SIMILAR_OTHER_TOPIC)
        for request in asked[:2]:
            yield Pair(facts[chance.choice(others)], request, "compatible", "unrelated")


def _as_stored(pair, chance):
    """The extractor writes a date after "yesterday", and some people type without capitals."""
    if pair.effect != "same" and chance.random() < 0.5:
        day = date(2024, 1, 1) + timedelta(chance.randrange(1000))
        pair = replace(pair, earlier=_dated(pair.earlier, day), later=_dated(pair.later, day + timedelta(50)))
    if chance.random() < 0.1:
        pair = replace(pair, earlier=pair.earlier.lower().rstrip("."), later=pair.later.lower().rstrip("."))
    return pair


def _dated(text, day):
    labels = {"week": f"{day} to {day + timedelta(6)}", "month": f"{day:%Y-%m}", "year": day.year}
    return RELATIVE_DAY.sub(lambda said: f"{said[0]} ({labels.get(said[0].split()[-1], day)})", text)
