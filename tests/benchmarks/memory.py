"""What the services keep and retire, and at what cost: `make bench-memory DATA=folder`.

With one of the options for an LLM it runs the hard conversations instead, and needs no data.
"""

import argparse
import asyncio
from pathlib import Path

from tests.benchmarks.truth.changes import changes, long_chats, practice
from tests.benchmarks.truth.costs import growth, rate
from tests.benchmarks.truth.forgetting import removal, requests
from tests.benchmarks.truth.llm import add_llm_options, hard_conversations
from tests.benchmarks.truth.preferences import longmemeval, memora

USUAL = (changes, long_chats, memora, longmemeval, rate, growth, requests, removal)
MEASURES = {each.__name__: each for each in (*USUAL, practice, hard_conversations)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="holds memora/, longmemeval/ and locomo/")
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=[each.__name__ for each in USUAL])
    parser.add_argument("--baseline", default="4b6860d", help="the commit whose rate is compared")
    parser.add_argument(
        "--faults", action="store_true", help="list what went wrong, but not on the unseen set"
    )
    add_llm_options(parser)
    options = parser.parse_args()
    if options.llm_model or options.relay or options.replay:
        options.only = [hard_conversations.__name__]
    elif options.data is None:
        parser.error("give --data, or one of --llm-model, --relay and --replay")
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
