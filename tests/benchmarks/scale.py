"""Throughput, scaling, fairness and footprint, on LoCoMo's turns, each against its target."""

import argparse
import asyncio
import sys
from pathlib import Path

from tests.benchmarks.datasets import read_locomo
from tests.benchmarks.scaling.costs import costs
from tests.benchmarks.scaling.largest_inputs import inputs
from tests.benchmarks.scaling.measures import Figure, fairness, footprint, growth, ingest, pipeline, replicas
from tests.benchmarks.scaling.overload import overload

MEASURES = {
    each.__name__: each
    for each in (ingest, pipeline, replicas, fairness, overload, growth, footprint, costs, inputs)
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds locomo/")
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    parser.add_argument("--size", type=float, default=1, help="scales every count; targets are meant for 1")
    options = parser.parse_args()
    turns = [turn for chat in read_locomo(options.data) for turn in chat.turns]

    missed = 0
    for name in options.only:
        for figure in asyncio.run(MEASURES[name](turns, lambda count: max(1, round(count * options.size)))):
            print(figure, flush=True)
            missed += isinstance(figure, Figure) and not figure.is_met
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
