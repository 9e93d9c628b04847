"""Ways in for the tests of the gateway, the client and the docs."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from memobus.client import AsyncMemobus
from memobus.gateway.app import serving

ROOT = Path(__file__).parents[2]
DOORS = ("http", "nats")
PROXY_MODEL = "gpt-4o-mini"


def address(tenant, door):
    """A client's arguments."""
    if door == "http":
        return {"url": tenant.installation.stack.http_url, "key": tenant.token or tenant.key, "timeout": 120}
    return {
        "url": tenant.installation.settings.nats_url,
        "tenant": tenant.name,
        "key": tenant.token,
        "timeout": 120,
    }


def client_of(tenant, door="http", **options):
    return AsyncMemobus(**address(tenant, door) | options)


@asynccontextmanager
async def another_gateway(installation, **overrides):
    """The URL of a second gateway, with other settings, in front of the same services."""
    async with serving(installation.settings.model_copy(update=overrides), installation.stack.bus) as url:
        yield url


def proxy_settings(model):
    return {"proxy_models": [f"openai/{PROXY_MODEL}"], "proxy_api_base": model.url}


def child_environment(**variables):
    paths = os.pathsep.join(str(ROOT / folder) for folder in ("shared", "services"))
    return os.environ | {"PYTHONPATH": paths} | variables


async def run_python(*arguments, **options):
    return await run_program(sys.executable, *arguments, **options)


async def run_program(*arguments, typed="", cwd=None, **variables):
    """What it printed. It must succeed, and print nothing to standard error."""
    pipe = asyncio.subprocess.PIPE
    child = await asyncio.create_subprocess_exec(
        *arguments,
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        cwd=cwd,
        env=child_environment(**variables),
    )
    out, errors = await child.communicate(typed.encode())
    assert (child.returncode, errors.decode()) == (0, ""), out.decode() + errors.decode()
    return out.decode()
