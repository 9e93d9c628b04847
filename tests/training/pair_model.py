"""Trains the pair model: `make train-pair-model`. See tests/training/README.md."""

import argparse
import hashlib
import json
from collections import Counter, defaultdict
from dataclasses import asdict
from pathlib import Path

import numpy as np
import onnx
import torch

from memobus.consolidation.judges import pair_model
from memobus.consolidation.judges.pair_model import MODEL_FILE, PairModel, Thresholds
from tests.training.pair_examples import epoch, kept_out_pairs
from tests.training.pair_export import as_onnx
from tests.training.pair_network import BASE, cut_down_base, fine_tune

# The thresholds are set so that these shares of the pairs that were kept out of training come about.
LOOK_ALIKES_ENDED = 0.03
LOOK_ALIKES_IN_DOUBT_OR_ENDED = 0.07
OTHER_FACTS_MERGED = 0.003
FOUND_CHANGES_LOST_EARLY = 0.005
# A doubt makes a memory of a passing remark, and in real chat most weak ones are chatter.
LEAST_DOUBT = 0.5


def packed(model, tokenizer, thresholds):
    weights = hashlib.sha256(model.graph.SerializeToString()).hexdigest()
    metadata = {
        "name": f"pair-{weights[:8]}",
        "base": f"{BASE}, Apache-2.0",
        "tokenizer": tokenizer.to_str(),
        "thresholds": json.dumps(asdict(thresholds)),
    }
    onnx.helper.set_model_props(model, metadata)
    return model.SerializeToString()


def choose_thresholds(model, pairs):
    scored = [(pair, scores) for pair in pairs if (scores := model.scores(pair.earlier, pair.later))]
    alike = [scores.ends for pair, scores in scored if pair.kind == "look-alike"]
    ends, doubt = np.quantile(alike, [1 - LOOK_ALIKES_ENDED, 1 - LOOK_ALIKES_IN_DOUBT_OR_ENDED])
    others = [scores.same for pair, scores in scored if pair.kind == "near restatement"]
    found = [scores.early for pair, scores in scored if pair.effect == "ends" and scores.ends >= ends]
    return Thresholds(
        early=float(np.quantile(found, FOUND_CHANGES_LOST_EARLY)),
        ends=float(ends),
        doubt=min(float(ends), max(LEAST_DOUBT, float(doubt))),
        same=max(0.9, float(np.quantile(others, 1 - OTHER_FACTS_MERGED))),
    )


def report(model, pairs, *, faults):
    effects = defaultdict(Counter)
    for pair in pairs:
        effect = model.effect(pair.earlier, pair.later)
        effects[pair.kind][effect] += 1
        if faults and effect != pair.effect:
            print(f"{effect}, not {pair.effect}: {pair.earlier} | {pair.later}")
    print(f"{model.name}, {model.thresholds}, on the pairs that were kept out of training:")
    for kind, counts in effects.items():
        shares = ", ".join(f"{effect} {count / counts.total():.1%}" for effect, count in counts.most_common())
        print(f"  {kind} ({counts.total()}): {shares}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=3, help="with 0, the checkpoint is only exported")
    parser.add_argument("--rate", type=float, default=1e-4, help="the highest learning rate")
    parser.add_argument("--checkpoint", type=Path, help="keep the weights here, and go on from them if there")
    parser.add_argument("--output", type=Path, default=Path(pair_model.__file__).with_name(MODEL_FILE))
    parser.add_argument("--faults", action="store_true", help="list the kept-out pairs that went wrong")
    arguments = parser.parse_args()

    network, tokenizer = cut_down_base()
    if arguments.checkpoint and arguments.checkpoint.exists():
        network.load_state_dict(torch.load(arguments.checkpoint))
    fine_tune(network, tokenizer, [epoch(number) for number in range(arguments.epochs)], arguments.rate)
    if arguments.checkpoint:
        torch.save(network.state_dict(), arguments.checkpoint)

    model, pairs = as_onnx(network), kept_out_pairs()
    unsparing = PairModel(packed(model, tokenizer, Thresholds(early=0, ends=1, doubt=1, same=1)))
    arguments.output.write_bytes(packed(model, tokenizer, choose_thresholds(unsparing, pairs)))
    print(f"Wrote {arguments.output} ({arguments.output.stat().st_size / 1e6:.1f} MB).")
    report(PairModel(arguments.output.read_bytes()), pairs, faults=arguments.faults)


if __name__ == "__main__":
    main()
