"""How long the dashboard's pages take to load in a browser, in a space of many memories."""

import argparse
import random
import statistics
import time
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import uvloop

from memobus.contracts.links import sign_in_link
from memobus.logs import configure_logs
from memobus.settings import Settings
from tests.support.browser import NO_BROWSER, chromium, find_chromium
from tests.support.servers import real_servers
from tests.support.stacks import prepared, started

LOADS, BATCH, TARGET_MS = 5, 500, 1000
THINGS = [
    "skis",
    "tent",
    "cello",
    "camera",
    "passport",
    "bicycle",
    "notebook",
    "kettle",
    "telescope",
    "boots",
]
PLACES = ["Porto", "Tartu", "Ghent", "Kyoto", "Quito", "Accra", "Perth", "Oslo"]
PAGES = [
    "/",
    "/memories",
    "/memories?sort=confidence&cursor=5000",
    "/memories?tag=Porto&min_importance=5",
    "/memories?q=where+is+the+telescope&conversations=1",
    "/activity",
    "/rules",
    "/logs",
    "/try?q=where+is+the+telescope",
    "/settings",
]


def records(count):
    chance, now = random.Random(0), datetime.now(UTC)
    for number in range(count):
        place = chance.choice(PLACES)
        yield {
            "type": "memory",
            "id": uuid4(),
            "text": f"Locker {number} in {place} holds the {chance.choice(THINGS)}.",
            "kind": chance.choice(["fact", "preference", "event", "rule"]),
            "importance": chance.randint(1, 10),
            "agent_id": chance.choice([None, "chef", "coach"]),
            "tags": [place],
            "valid_from": now - timedelta(days=chance.uniform(0, 60)),
        }


async def fill(ines, count):
    await ines.call("settings.update", max_memories=count)
    everything = list(records(count))
    for start in range(0, count, BATCH):
        await ines.call("memories.import", records=everything[start : start + BATCH])
        # So alike, each would meet a dozen others in the pair model. That takes long, and changes no page.
        await ines.installation.sql("UPDATE candidates SET judging = NULL WHERE judging IS NOT NULL")
    while (await ines.call("flush", timeout=60))["pending"]:
        print("  embedding the memories", flush=True)
    stored = await ines.call("memories.list", limit=1)
    print(f"{stored['total']:,} current memories", flush=True)
    return stored["items"][0]["id"]


async def milliseconds(page, url):
    began = time.perf_counter()
    if (status := (await page.goto(url)).status) != 200:
        raise SystemExit(f"{url} answered {status}")
    return 1000 * (time.perf_counter() - began)


async def measure(installation, count):
    ines = await (await installation.new_tenant()).with_token("user")
    one = await fill(ines, count)
    base = installation.stack.http_url
    async with chromium() as browser:
        page = await browser.new_page()
        await page.goto(sign_in_link(base, ines.token), wait_until="commit")
        await page.wait_for_url(f"{base}/")
        for path in [*PAGES, f"/memories/{one}"]:
            taken = [await milliseconds(page, base + path) for _ in range(LOADS)]
            print(f"{path:56} median {statistics.median(taken):4.0f} ms   slowest {max(taken):4.0f} ms")
    print(f"Target: under {TARGET_MS:,} ms")


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--memories", type=int, default=10_000)
    options, _ = parser.parse_known_args()
    if find_chromium() is None:
        raise SystemExit(NO_BROWSER)
    configure_logs(Settings(log_level="warning", log_format="text"))
    with real_servers() as servers:
        async with (
            prepared(servers.postgres_url, sweep_seconds=1) as settings,
            started(settings) as installation,
        ):
            await measure(installation, options.memories)


if __name__ == "__main__":
    uvloop.run(main())
