"""Trains the local extractor's classifier: `python -m tests.training.local_extractor --data FOLDER`."""

import argparse
from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from memobus.extraction.local import classifier
from memobus.extraction.local.classifier import ACTS, BIAS, HEADS, LABELS, REQUESTS, WEIGHTS_FILE, Classifier
from memobus.extraction.local.extractor import extract_locally
from memobus.extraction.local.features import (
    OPENING,
    features_of,
    features_of_answer,
    strengths,
    tokenize_sentence,
    tokens_of,
)
from memobus.extraction.turns import Turn
from memobus.text.sentences import split_sentences
from tests.training.examples import Answer, Example, answer_examples, read_groups, sentence_examples
from tests.training.memora import Session, read_memora

INVERSE_REGULARISATION = 10
# Most examples are statements, which would otherwise win every doubt.
RARE_ACT_WEIGHT = 2
# One sentence in thirty is a request, and each is worded in a way of its own.
REQUEST_WEIGHT = 5
FOLDS = 5


def train(sessions: Iterable[Session], groups: list[list[str]] | None = None) -> Classifier:
    sessions, groups = list(sessions), groups or read_groups()
    examples = sentence_examples(sessions, groups)
    texts = [
        text for each in sessions for turn in each.conversation for text in split_sentences(turn.content)
    ]
    common_words = _common_words(texts + [each.text for each in examples])
    return fit(examples, answer_examples(sessions, groups), common_words)


def _common_words(texts: list[str]) -> frozenset[str]:
    """Those that writers who use capitals leave in lower case. The others are names, or rare."""
    tidy = [tokens_of(text) for text in set(texts) if text[:1].isupper() and "@" not in text]
    within = Counter(token for tokens in tidy for token in tokens[1:])
    opening = Counter(tokens[0].lower() for tokens in tidy if tokens)
    return frozenset(
        word
        for word, count in within.items()
        if word.islower() and count + opening[word] > 2 and count > within[word.title()]
    )


def fit(examples: list[Example], answers: list[Answer], common_words: frozenset[str]) -> Classifier:
    seen = [features_of(tokenize_sentence(example.text, common_words)) for example in examples]
    seen += [
        features_of_answer(
            tokenize_sentence(each.question, common_words), tokenize_sentence(each.text, common_words)
        )
        for each in answers
    ]
    counts = Counter(feature for features in seen for feature in features)
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(
        _row([each for each in features if counts[each] > 3]) for features in seen
    )
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    targets = [_targets(example) for example in examples] + [{"answer": each.keep} for each in answers]
    weights = np.array([each.weight for each in [*examples, *answers]])
    columns = []
    for head in HEADS:
        rows = [row for row, target in enumerate(targets) if target.get(head) is not None]
        class_weight = {head != "statement": RARE_ACT_WEIGHT} if head in ACTS else None
        class_weight = {True: REQUEST_WEIGHT} if head == "forgets" else class_weight
        model = LogisticRegression(C=INVERSE_REGULARISATION, class_weight=class_weight, solver="liblinear")
        # The library's threads only wait for each other here.
        with threadpool_limits(1):
            model.fit(matrix[rows], [targets[row][head] for row in rows], weights[rows])
        columns.append(np.append(model.intercept_, model.coef_[0]))
    # Two decimals lose nothing that can be measured, and the file shrinks by half.
    return Classifier([BIAS, *vectorizer.feature_names_], np.column_stack(columns).round(2), common_words)


def _row(features: list[str]) -> dict[str, float]:
    is_opening = np.array([feature.startswith(OPENING) for feature in features], dtype=bool)
    return dict(zip(features, strengths(is_opening).tolist(), strict=True))


def _targets(example: Example) -> dict[str, bool | None]:
    acts = {act: act == example.act for act in ACTS if example.act}
    labels = {label: label == example.label for label in LABELS if example.label}
    is_chatter = example.keep is False and example.act in (None, "statement")
    if example.is_no_instruction or is_chatter:
        labels = {"instruction": False}
    forgets = example.request in REQUESTS
    requests = {request: request == example.request for request in REQUESTS if forgets}
    return {"keep": example.keep, "change": example.change, "forgets": forgets, **requests, **acts, **labels}


def print_held_out(sessions: list[Session]) -> None:
    """Each group of changes is read by a classifier that was trained without it."""
    groups, facts, enders = read_groups(), [], []
    for fold in range(FOLDS):
        trained = train(sessions, [group for index, group in enumerate(groups) if index % FOLDS != fold])
        for fact, plain, oblique, *_ in groups[fold::FOLDS]:
            facts.append("remember" in _intents(fact, trained))
            enders += [bool(_intents(text, trained)) for text in (plain, oblique)]
    print(f"Facts kept as memories: {np.mean(facts):.1%} of {len(facts)}")
    print(f"Changes passed on, as memories or remarks: {np.mean(enders):.1%} of {len(enders)}")


def _intents(text: str, trained: Classifier) -> set[str]:
    sent_at = datetime(2026, 1, 1, tzinfo=UTC)
    turn = Turn(id=1, role="user", speaker_id="user", speaker_name=None, content=text, sent_at=sent_at)
    return {candidate.intent for candidate in extract_locally([turn], trained)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds memora/")
    parser.add_argument(
        "--held-out", action="store_true", help="measure on the groups of changes; write nothing"
    )
    arguments = parser.parse_args()
    personas = read_memora(arguments.data)
    sessions = [session for sessions in personas.values() for session in sessions]
    if arguments.held_out:
        print_held_out(sessions)
        return
    target = Path(classifier.__file__).with_name(WEIGHTS_FILE)
    train(sessions).save(target)
    print(f"Wrote {target} ({target.stat().st_size // 1024} KB) from {len(personas)} personas.")


if __name__ == "__main__":
    main()
