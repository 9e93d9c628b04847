"""What the services keep and retire with no LLM, and at what cost: `make bench-memory DATA=folder`."""

import argparse
import asyncio
from pathlib import Path

from tests.benchmarks.truth.changes import changes, long_chats, practice
from tests.benchmarks.truth.costs import growth, rate
from tests.benchmarks.truth.forgetting import removal, requests
from tests.benchmarks.truth.preferences import longmemeval, memora

USUAL = (changes, long_chats, memora, longmemeval, rate, growth, requests, removal)
MEASURES = {each.__name__: each for each in (*USUAL, practice)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="holds memora/, longmemeval/ and locomo/")
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=[each.__name__ for each in USUAL])
    parser.add_argument("--baseline", default="4b6860d", help="the commit whose rate is compared")
    parser.add_argument(
        "--faults", action="store_true", help="list what went wrong, but not on the unseen set"
    )
    options = parser.parse_args()
    missed = 0
    for name in options.only:
        for figure in asyncio.run(MEASURES[name](options)):
            print(
                figure, *(getattr(figure, "faults", []) if options.faults else []), sep="\n    ", flush=True
            )
            missed += not figure.is_met
    raise SystemExit(1 if missed else 0)


if __name__ == "__main__":
    main()
