"""Fits search's weights: `python -m tests.training.ranking --data FOLDER`.

The chats go through a real installation, so the fit sees the same items and features as a search.
It prints recall by cross-validation, then writes the weights fitted on everything.
"""

import argparse
import asyncio
import json
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import get_args

import numpy as np
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression

from memobus.contracts.search import Mode, Search
from memobus.memories.uses import UseCounter
from memobus.query.search.features import UNWEIGHTED, features_of
from memobus.query.search.finder import Searching, begin_search
from memobus.query.search.ranking import WEIGHTS, logits_of
from memobus.query.search.retrieval.cache import IndexCache
from tests.benchmarks.chats import asking, fresh_installation, publish
from tests.benchmarks.datasets import Chat, Question, read_locomo, read_longmemeval
from tests.training.chat_styles import as_notes, in_bursts, looked_up

MESSAGE_IDS = "SELECT id, external_id FROM messages WHERE space_id = $1 AND id = ANY ($2)"

FOLDS = 5
SHRINKAGE = 0.005
# Evidence is pushed into about this many first places; beyond that, the order among them matters little.
PLACES = 10
# With so few messages, or so exact a query, only the first place counts.
FIRST_PLACE_COUNTS = {"LoCoMo as notes", "look-ups"}
# How much each set's questions count. LongMemEval has few, and the two styles repeat LoCoMo's.
EMPHASIS = {
    "LoCoMo": 1.0,
    "LongMemEval": 2.5,
    "LoCoMo in bursts": 0.4,
    "LoCoMo as notes": 0.5,
    "look-ups": 0.5,
}


@dataclass(frozen=True)
class Example:
    source: str
    fold: int
    question: Question
    message_ids: np.ndarray
    features: dict[str, np.ndarray]

    @cached_property
    def is_evidence(self) -> np.ndarray:
        """Of a long message, only the passage that matches best is taken to hold the evidence."""
        match = self.features["meaning"] + 3 * self.features["coverage"]
        marked = np.zeros(len(match), bool)
        for turn_id in self.question.evidence.intersection(self.message_ids):
            marked[np.where(self.message_ids == turn_id, match, -np.inf).argmax()] = True
        return marked

    def weighted_sum(self, weights: dict[str, float]) -> np.ndarray:
        return sum(weight * self.features[name] for name, weight in weights.items())

    def recall(self, weights: dict[str, float]) -> float:
        first = len(self.question.evidence) if self.source in FIRST_PLACE_COUNTS else PLACES
        ranked = self.message_ids[np.argsort(-logits_of(self.features, weights))]
        return self.question.recall(list(dict.fromkeys(ranked))[:first])


def read_sets(data: Path) -> dict[str, list[Chat]]:
    locomo, longmemeval = read_locomo(data), read_longmemeval(data)
    return {
        "LoCoMo": locomo,
        "LongMemEval": longmemeval,
        "LoCoMo in bursts": [in_bursts(chat) for chat in locomo],
        "LoCoMo as notes": [notes for chat in locomo for notes in as_notes(chat)],
        "look-ups": [looked_up(chat) for chat in locomo + longmemeval],
    }


async def example_of(tenant, deps, mode, source, fold, chat, question) -> Example | None:
    request = Search(**asking(chat, question), mode=mode, types=["message"])
    async with deps.runtime.db.reader(tenant.name) as reader:
        _, [retrieval] = await (await begin_search(deps, reader, request)).retrieve()
        if not len(rows := retrieval.retrieved.rows):
            return None
        tx, row_ids = (
            await reader.enter(request),
            retrieval.retrieved.index.fields["message_id"][rows].tolist(),
        )
        id_of = dict(await tx.conn.fetch(MESSAGE_IDS, tx.space.id, row_ids))
    [features] = features_of([retrieval])
    shown = features["keywords"] > 0 if mode == "keyword" else slice(None)
    message_ids = np.array([id_of[row_id] for row_id in row_ids])[shown]
    return Example(source, fold, question, message_ids, {name: row[shown] for name, row in features.items()})


async def examples_of(tenant, mode, sets) -> list[Example]:
    asked = [
        (source, _fold(chat, place, sets["LoCoMo"]), chat, question)
        for source, chats in sets.items()
        for chat in chats
        for place, question in enumerate(chat.questions)
    ]
    runtime = tenant.installation.runtime
    deps = Searching(runtime, UseCounter(runtime.bus), IndexCache(runtime.db, 2**28))
    examples = [await example_of(tenant, deps, mode, *each) for each in asked]
    return [example for example in examples if example]


def _fold(chat: Chat, place: int, locomo: list[Chat]) -> int:
    """A chat is left out in all its styles at once. LongMemEval is one space, so it is split by question."""
    return (
        next((number for number, own in enumerate(locomo) if chat.name.startswith(own.name)), place) % FOLDS
    )


def fit_order(examples: list[Example]) -> dict[str, float]:
    """Each piece of evidence is set against all its query's other items at once."""
    examples = [example for example in examples if 0 < example.is_evidence.sum() < len(example.message_ids)]
    names = [name for name in examples[0].features if name not in UNWEIGHTED]
    table = np.concatenate([np.column_stack([each.features[name] for name in names]) for each in examples])
    mean, spread = table.mean(axis=0), np.maximum(table.std(axis=0), 0.2)
    table = (table - mean) / spread
    shares = np.concatenate(
        [each.is_evidence * EMPHASIS[each.source] / len(each.question.evidence) for each in examples]
    )
    shares /= shares.sum()
    query = np.repeat(np.arange(len(examples)), [len(example.message_ids) for example in examples])
    places = np.array([1 if each.source in FIRST_PLACE_COUNTS else PLACES for each in examples])[query]

    def loss_and_gradient(weights):
        odds = np.exp(np.clip(table @ weights, -40, 40))
        others = np.bincount(query, odds * (shares == 0))[query]
        behind = others / odds / places
        pull = shares * behind / (1 + behind)
        push = np.bincount(query, pull)[query] * odds * (shares == 0) / others
        loss = shares @ np.log1p(behind) + SHRINKAGE * weights @ weights
        return loss, (push - pull) @ table + 2 * SHRINKAGE * weights

    fitted = minimize(loss_and_gradient, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return dict(zip(names, fitted / spread, strict=True))


def calibrated(order: dict[str, float], examples: list[Example]) -> dict[str, float]:
    """The same order, scaled and shifted so that the sum is the log of the odds of being evidence."""
    logits = np.concatenate([example.weighted_sum(order) for example in examples])
    labels = np.concatenate([example.is_evidence for example in examples])
    model = LogisticRegression().fit(logits[:, None], labels)
    weights = {name: model.coef_[0, 0] * weight for name, weight in order.items()}
    weights["bias"] = model.intercept_[0]
    return {name: round(float(weight), 3) for name, weight in weights.items()}


def cross_validated(examples: list[Example], sets: dict[str, list[Chat]]) -> dict[str, float]:
    """Recall@10 of each set. A question that retrieved nothing counts as a miss."""
    found = Counter()
    for fold in range(FOLDS):
        others = [example for example in examples if example.fold != fold]
        weights = calibrated(fit_order(others), others)
        for example in (example for example in examples if example.fold == fold):
            found.update(dict.fromkeys(_rows(example.source, example.question), example.recall(weights)))
    asked = Counter(
        row
        for source, chats in sets.items()
        for chat in chats
        for each in chat.questions
        for row in _rows(source, each)
    )
    return {row: found[row] / count for row, count in asked.items()}


def _rows(source: str, question: Question) -> list[str]:
    needs_several = source == "LoCoMo" and question.category == "multi-hop"
    return [source, "LoCoMo's that need several turns"] if needs_several else [source]


def fit_and_report(mode: Mode, examples: list[Example], sets: dict[str, list[Chat]]) -> dict[str, float]:
    recalls = ", ".join(
        f"{source} {recall:.3f}" for source, recall in cross_validated(examples, sets).items()
    )
    print(f"{mode}, recall@10 by {FOLDS}-fold cross-validation: {recalls}", flush=True)
    return calibrated(fit_order(examples), examples)


async def collect(sets: dict[str, list[Chat]]) -> dict[Mode, list[Example]]:
    async with fresh_installation() as installation:
        tenant = await installation.new_tenant()
        await publish(tenant, [chat for chats in sets.values() for chat in chats])
        return {mode: await examples_of(tenant, mode, sets) for mode in get_args(Mode)}


def main(data: Path) -> None:
    sets = read_sets(data)
    examples = asyncio.run(collect(sets))
    weights = {mode: fit_and_report(mode, examples[mode], sets) for mode in examples}
    Path(str(WEIGHTS)).write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder with locomo/ and longmemeval/")
    main(parser.parse_args().data)
