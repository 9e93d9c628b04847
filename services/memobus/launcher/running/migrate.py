"""`memobus migrate`."""

import asyncio

from memobus.launcher.prepare import prepare
from memobus.logs import configure_logs
from memobus.settings import load_settings


def run_migrate() -> None:
    settings = load_settings()
    configure_logs(settings)
    for name in asyncio.run(prepare(settings)):
        print(f"Applied {name}")
    print("The database and the streams are up to date.")
