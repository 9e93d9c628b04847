"""Wires the ingest service."""

from memobus.bus.discovery import discovered
from memobus.bus.runtime import Runtime
from memobus.bus.service import Service


async def build(runtime: Runtime) -> Service:
    return discovered("ingest", runtime)
