"""Trains the local extractor's classifier: `python -m tests.training.local_extractor --data FOLDER`."""

import argparse
import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from memobus.extraction.local import classifier
from memobus.extraction.local.classifier import BIAS, LABELS, WEIGHTS_FILE, Classifier
from memobus.extraction.local.features import features_of, strengths
from memobus.extraction.local.own_words import own_sentences
from memobus.extraction.local.trimming import statements_in
from tests.training.memora import Session, read_memora

HERE = Path(__file__).parent
# Memora has many more sentences than the two lists here, and they are much alike.
MEMORA_WEIGHT = 0.3
VARIATION_WEIGHT = 0.5
NAMES = ("Aiko", "Bram", "Chidi", "Dalia", "Emre", "Freya", "Goran", "Hugo")
INVERSE_REGULARISATION = 30
FIRST_PERSON = re.compile(r"\b(?:I|[Mm]y)\b")


@dataclass(frozen=True)
class Example:
    text: str
    keep: bool
    label: str | None = None
    weight: float = 1


def listed_examples() -> Iterator[Example]:
    for name, keep in (("keep.txt", True), ("skip.txt", False)):
        heading = None
        for line in (HERE / name).read_text(encoding="utf-8").splitlines():
            if line.startswith("["):
                heading = line.strip("[]")
            elif line and not line.startswith("#"):
                yield Example(line, keep, heading)


def variations(examples: list[Example]) -> Iterator[Example]:
    """People run sentences together and address each other: a fact stays one, and chatter stays chatter."""
    chance = random.Random(0)
    chatter = [example.text for example in examples if example.label == "reactions"]
    for example in examples:
        bare, remark = example.text.rstrip(".!"), chance.choice(chatter)
        remark = remark if remark.startswith(("I ", "I'")) else remark[0].lower() + remark[1:]
        varied = [
            bare + chance.choice([", and ", " - ", "; ", " and ", ", but ", ", "]) + remark,
            bare.lower(),
        ]
        if not example.keep:
            varied.append(f"{bare}, {chance.choice(NAMES)}!")
        yield from (replace(example, text=text, weight=VARIATION_WEIGHT) for text in varied)


def memora_examples(sessions: Iterable[Session]) -> Iterator[Example]:
    """Memora marks turns, not sentences, so a marked turn gives only the sentence that surely states it."""
    for session in sessions:
        for turn in session.turns:
            statements = [
                part for sentence in own_sentences(turn.content) for part in statements_in(sentence)
            ]
            # A chat is small talk up to the turn before its first marked one, which may lead into it.
            if session.type == "no_memory" or turn.id < min(session.stating, default=0) - 2:
                yield from (Example(text, False, weight=MEMORA_WEIGHT) for text in statements)
            elif turn.id == min(session.stating, default=None) and (label := _label_of(session)):
                stating = [text for text in statements if FIRST_PERSON.search(text)]
                if stating:
                    best = max(stating, key=lambda text: _overlap(text, session.details))
                    yield Example(best, True, label, MEMORA_WEIGHT)


def _label_of(session: Session) -> str | None:
    if session.type != "activity":
        return "preference" if session.type == "preference" else "context"
    if session.operation != "add" or "category" not in session.details:
        return None
    return "context" if re.search("todo|calendar", session.details["category"]) else "event"


def _overlap(text: str, details: dict) -> int:
    named = f"{details.get('item')} {details.get('old_item', '')}".lower()
    return len(set(re.findall(r"\w{2,}", text.lower().replace(",", ""))) & set(re.findall(r"\w{2,}", named)))


def train(sessions: Iterable[Session]) -> Classifier:
    listed = list(listed_examples())
    return fit(list(dict.fromkeys([*listed, *variations(listed), *memora_examples(sessions)])))


def fit(examples: list[Example]) -> Classifier:
    seen = [features_of(example.text) for example in examples]
    counts = Counter(feature for features in seen for feature in features)
    # A single word is kept even if seen once: the vocabulary is also how English is recognised.
    known = [[each for each in features if counts[each] > 1 or " " not in each] for features in seen]
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(map(strengths, known))
    labelled = [index for index, example in enumerate(examples) if example.keep]
    keeping = _regression(matrix, [each.keep for each in examples], [each.weight for each in examples])
    labelling = _regression(
        matrix[labelled],
        [LABELS.index(examples[index].label) for index in labelled],
        [examples[index].weight for index in labelled],
    )
    return Classifier([*vectorizer.feature_names_, BIAS], np.hstack([keeping, labelling]))


def _regression(matrix, targets, weights) -> np.ndarray:
    """A row for each feature, then one for the bias."""
    model = LogisticRegression(C=INVERSE_REGULARISATION, max_iter=1000).fit(matrix, targets, weights)
    return np.vstack([model.coef_.T, model.intercept_])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds memora/")
    personas = read_memora(parser.parse_args().data)
    target = Path(classifier.__file__).with_name(WEIGHTS_FILE)
    train(session for sessions in personas.values() for session in sessions).save(target)
    print(f"Wrote {target} ({target.stat().st_size // 1024} KB) from {len(personas)} personas.")


if __name__ == "__main__":
    main()
