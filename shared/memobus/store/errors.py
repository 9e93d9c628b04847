"""The one place where Postgres's outages and time-outs are told from other errors.

Unavailable
└── DatabaseUnavailable  nothing could be recorded, and the work itself is not at fault
    ├── DatabaseBusy     a lock or a connection was not free in time
    └── DiskFull
"""

from collections.abc import Iterator
from contextlib import contextmanager

import asyncpg

from memobus.contracts.errors import Unavailable

DISK_FULL = "Postgres's disk is full; free some space on it, or make it larger"

_OUTAGES = (
    OSError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.InternalClientError,
)


class DatabaseUnavailable(Unavailable):
    """Not even the failure can be recorded, so the work must be delivered again until Postgres is back."""


class DatabaseBusy(DatabaseUnavailable):
    pass


class DiskFull(DatabaseUnavailable):
    pass


@contextmanager
def translate_postgres_errors() -> Iterator[None]:
    try:
        yield
    except asyncpg.DiskFullError as error:
        raise DiskFull(DISK_FULL) from error
    except asyncpg.LockNotAvailableError as error:
        raise DatabaseBusy("the space is locked by another change; try again shortly") from error
    except asyncpg.QueryCanceledError as error:
        raise Unavailable("a statement took Postgres too long, and was cancelled") from error
    except (*_OUTAGES, asyncpg.InterfaceError) as error:
        # asyncpg has no class of its own for the use of a connection that has just been lost.
        if (
            isinstance(error, _OUTAGES)
            or "connection is closed" in str(error)
            or "released back" in str(error)
        ):
            raise DatabaseUnavailable("Postgres is not available; try again shortly") from error
        raise
