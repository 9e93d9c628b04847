"""Measures mem0 on the same Postgres, model and chats, in its own environment, with its telemetry off."""

import argparse
import asyncio
import json
import os
import sys
import tempfile
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from memobus.models.embedding.download import ensure_files
from tests.benchmarks.chats import bodies_of
from tests.benchmarks.datasets import Chat
from tests.support.databases import new_database

MEM0 = "mem0ai==2.2.1"
_WORKER = Path(__file__).with_name("mem0_worker.py")


@dataclass(frozen=True)
class Mem0Run:
    store_seconds: float
    search_seconds: list[float]
    rankings: dict[str, list[list[str]]]
    """By chat, the ids found for each of its questions."""


def add_mem0_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--mem0-env", type=Path, default=Path(".venv/mem0"), help="where mem0 is installed")
    parser.add_argument("--no-mem0", action="store_true", help="leave out the comparison with mem0")


async def run_mem0(environment: Path, installation, chats: list[Chat]) -> Mem0Run:
    python = await _installed(environment)
    database_url, _ = await new_database(installation.settings.migration_database_url)
    files = ensure_files()
    task = {
        "database_url": database_url,
        "tokenizer": str(files.tokenizer),
        "weights": str(files.weights),
        "chats": [
            {
                "name": chat.name,
                "batches": [body["messages"] for body in bodies_of(chat)],
                "queries": [question.text for question in chat.questions],
            }
            for chat in chats
        ],
    }
    with tempfile.TemporaryDirectory() as home:
        variables = os.environ | {"MEM0_TELEMETRY": "False", "MEM0_DIR": home}
        printed = await _run(python, "-I", _WORKER, given=json.dumps(task, default=str), variables=variables)
    return Mem0Run(**json.loads(printed.splitlines()[-1]))


async def _installed(environment: Path) -> Path:
    python, done = environment / "bin" / "python", environment / MEM0
    if not done.exists():
        print(f"Installing {MEM0} into {environment}", flush=True)
        same_as_ours = [f"{name}=={version(name)}" for name in ("onnxruntime", "tokenizers")]
        await _run(sys.executable, "-m", "venv", environment)
        await _run(
            python, "-I", "-m", "pip", "install", "--quiet", MEM0, "psycopg[binary,pool]", *same_as_ours
        )
        done.touch()
    return python


async def _run(*command, given: str = "", variables=None) -> str:
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        *command, stdin=pipe, stdout=pipe, stderr=pipe, env=variables
    )
    printed, errors = await process.communicate(given.encode())
    if process.returncode:
        raise SystemExit(f"{errors.decode()[-2000:]}\nmem0 could not be run; --no-mem0 leaves it out.")
    return printed.decode()
