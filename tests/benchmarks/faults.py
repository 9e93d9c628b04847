"""Breaks a split deployment in every way while chats flow through it, and checks that nothing was lost."""

import argparse
import asyncio
import shutil
import sys
import tempfile
from pathlib import Path

from memobus.logs import configure_logs
from memobus.settings import Settings
from tests.faults.trial import run_trial


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=20_000)
    parser.add_argument("--faults", type=int, default=50, dest="fault_count")
    parser.add_argument("--seed", type=int, default=1, help="chooses the chats and the faults")
    parser.add_argument("--replicas", type=int, default=2)
    parser.add_argument("--nats-nodes", type=int, default=3, choices=[1, 3], dest="nats_count")
    parser.add_argument("--fault-seconds", type=float, default=3, help="how long each fault lasts")
    parser.add_argument("--data", help="not used: the chats are generated")
    options = vars(parser.parse_args())
    del options["data"]
    configure_logs(Settings(log_level="error"))

    folder = Path(tempfile.mkdtemp(prefix="memobus-faults-"))
    print(f"The logs are in {folder}, which is kept if anything goes wrong.", flush=True)
    outcome = asyncio.run(run_trial(folder, **options))
    print(f"{outcome.messages} messages are stored, after deletions; memories: {dict(outcome.memories)}")
    print(f"The sender had to repeat {outcome.retries} attempts.")
    print(f"{outcome.lost_in_the_wipe} events were held only by NATS when it was wiped, and were sent again.")
    if outcome.problems:
        sys.exit("\n".join(["FAILED", *outcome.problems]))
    print("PASSED: each message is there once, the memories match the undisturbed run's, nothing is stuck.")
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
