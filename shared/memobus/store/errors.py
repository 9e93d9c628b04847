"""The one place where Postgres's outages and time-outs are told from other errors.

Unavailable
└── DatabaseAway      nothing could be noted, and the work itself is not at fault
    ├── DatabaseBusy  a lock or a connection was not free in time
    └── DiskFull
"""

from collections.abc import Iterator
from contextlib import contextmanager

import asyncpg

from memobus.contracts.errors import Unavailable

DISK_FULL = "Postgres's disk is full; free some space on it, or make it larger"

_AWAY = (
    OSError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.InternalClientError,
)


class DatabaseAway(Unavailable):
    """Nothing can be noted in Postgres, so the work must come again, for as long as it takes."""


class DatabaseBusy(DatabaseAway):
    pass


class DiskFull(DatabaseAway):
    pass


@contextmanager
def noticing_outages() -> Iterator[None]:
    try:
        yield
    except asyncpg.DiskFullError as error:
        raise DiskFull(DISK_FULL) from error
    except asyncpg.LockNotAvailableError as error:
        raise DatabaseBusy("the space is locked by another change; try again shortly") from error
    except asyncpg.QueryCanceledError as error:
        raise Unavailable("a statement took Postgres too long, and was cancelled") from error
    except (*_AWAY, asyncpg.InterfaceError) as error:
        # asyncpg has no class of its own for the use of a connection that has just been lost.
        if isinstance(error, _AWAY) or "connection is closed" in str(error) or "released back" in str(error):
            raise DatabaseAway("Postgres is not available; try again shortly") from error
        raise
