"""What judging costs: the pipeline's rate beside an earlier commit's, and one more fact in a large space."""

import io
import itertools
import os
import random
import statistics
import subprocess
import tarfile
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from prometheus_client import REGISTRY

from memobus.store.job_kinds import CONSOLIDATE
from tests.benchmarks.chats import BATCH, fresh_installation
from tests.benchmarks.datasets import read_locomo
from tests.benchmarks.scaling import load
from tests.benchmarks.scaling.measures import Figure
from tests.support.servers import scratch_folder

ROOT = Path(__file__).parents[3]
MESSAGES, ROUNDS = 2_500, 2
SIZES, CHANGES = (300, 3_000), 30
PETS = ["goldfish", "hamster", "parrot", "rabbit", "tortoise", "pony", "ferret", "canary", "gecko", "goat"]


async def rate(options):
    """`memobus up` from each tree in turn, on the same libraries and the same messages."""
    turns = [turn for chat in read_locomo(options.data) for turn in chat.turns]
    seconds = {"now": 0.0, "then": 0.0}
    with _checked_out(options.baseline) as baseline:
        for name, tree in [("then", baseline), ("now", ROOT)] * ROUNDS:
            with patch.dict(os.environ, PYTHONPATH=f"{tree / 'shared'}{os.pathsep}{tree / 'services'}"):
                async with load.fresh_memobus(turns) as (_, client):
                    seconds[name] += await load.work_off(client, load.bodies(turns, MESSAGES))
    now, then = (ROUNDS * MESSAGES / each for each in seconds.values())
    what = f"the whole pipeline's rate on LoCoMo, over that of {options.baseline}"
    return [Figure(what, now / then, f"{now:.0f} against {then:.0f} messages a second", at_least=0.75)]


@contextmanager
def _checked_out(commit):
    command = ["git", "archive", commit, "shared", "services", "migrations"]
    archive = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    with scratch_folder() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        yield folder


def pets(count):
    syllables = itertools.product("BDFGKLMNPRSTVZ", "aeiou", "bdgklmnrst", "aeio", "klnrsx")
    names = random.Random(0).sample(["".join(each) for each in syllables], count)
    return [f"a {pet} called {name}" for pet, name in zip(itertools.cycle(PETS), names)]


async def growth(_options):
    """The facts are all alike, so that each change has as many near neighbours as it can."""
    told = pets(max(SIZES))
    async with fresh_installation() as installation:
        tenant = await installation.new_tenant()
        for size in SIZES:
            for start in range(0, size, BATCH):
                await tenant.say(
                    *(f"I have {pet}." for pet in told[start : start + BATCH]), user_id=f"u{size}"
                )
                await tenant.flush(user_id=f"u{size}")
            held = (await tenant.call("memories.list", user_id=f"u{size}", limit=1))["total"]
            print(f"  {held:,} current memories of {size:,} facts", flush=True)
        seconds = {size: [] for size in SIZES}
        for pet, size in itertools.product(told[:CHANGES], SIZES):
            before = _seconds_consolidating()
            await tenant.say(f"I no longer have {pet}.", user_id=f"u{size}")
            await tenant.flush(user_id=f"u{size}")
            seconds[size].append(_seconds_consolidating() - before)
    small, large = (1000 * statistics.median(each) for each in seconds.values())
    what = f"consolidating one more fact among {SIZES[1]:,}, against {SIZES[0]}"
    return [Figure(what, large / small, f"{large:.0f} against {small:.0f} ms", at_most=1.5)]


def _seconds_consolidating():
    labels = {"stage": CONSOLIDATE.stage, "kind": CONSOLIDATE.name}
    return REGISTRY.get_sample_value("memobus_job_seconds_sum", labels)
