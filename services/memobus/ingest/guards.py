"""Keeps out what was accepted before an erasure, and what is said by people whose memory is off."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from memobus.bus.runtime import Runtime
from memobus.contracts.base import SpaceRequest
from memobus.contracts.errors import Conflict
from memobus.ingest.arrival import Arrival
from memobus.ingest.messages.speakers import memory_off_among
from memobus.store.connection import Connection
from memobus.store.database import Transaction
from memobus.store.erasures import block_erasure, erased_since


class ErasedMeanwhile(Conflict):
    pass


@asynccontextmanager
async def writable_space(
    runtime: Runtime, tenant: str, request: SpaceRequest, at: Arrival
) -> AsyncIterator[Transaction]:
    """A transaction in the request's space, which is created if need be.

    Raises `ErasedMeanwhile` if the space has been erased since the request was accepted.
    """
    async with runtime.db.space(tenant, request, create=True) as tx:
        await block_erasure(tx.conn, tx.space.kind, tx.space.external_id)
        if await erased_since(tx.conn, tx.space.kind, [tx.space.external_id], at.time):
            raise ErasedMeanwhile("the space was erased while this was on its way")
        yield tx


async def excluded_speakers(connection: Connection, people: Collection[str], at: Arrival) -> set[str]:
    """The speakers in a group whose words are not to be kept."""
    if not people:
        return set()
    erased = await erased_since(connection, "user", people, at.time)
    return erased | await memory_off_among(connection, people)
