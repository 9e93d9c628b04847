"""The two ways in which what release 4b6860d wrote reaches the present code."""

import re
from contextlib import asynccontextmanager
from datetime import timedelta
from urllib.parse import urlsplit

import pytest

from tests.support.databases import (
    drop_database,
    execute,
    hand_to_an_ordinary_owner,
    migrated_database,
    new_database,
)
from tests.support.imports import import_into
from tests.support.stacks import prepared, prepared_on
from tests.upgrade.release import FIXTURES, NO_SCHEDULED_HOUSEKEEPING, SPACES, WRITTEN_AT, clock_at, serving

# Later than anything in the fixtures, and too soon for anything to have aged.
OPENED_AT = WRITTEN_AT + timedelta(minutes=5)
OWNERS = ["superuser", "ordinary owner"]


async def restore_dump(superuser_url, owner_url):
    """Leaves the database as it would be if this owner had run the release's migrations."""
    dump = (FIXTURES / "database.sql").read_text(encoding="utf-8")
    await execute(
        superuser_url,
        re.sub(r"\bpostgres\b", urlsplit(owner_url).username, dump),
        # An announcement counts as lost only if it lies in the past, by the clock of this machine.
        "UPDATE public.jobs SET announced_at = now() - interval '1 hour' WHERE announced_at IS NOT NULL",
    )
    # Roles, and who belongs to them, are in no dump.
    await execute(owner_url, "GRANT memobus_sweeper TO CURRENT_USER")


@asynccontextmanager
async def upgraded_database(servers, owner):
    """The tenant in the release's database, after the present migrations.

    Row-level security binds an ordinary owner, whose data migration may therefore miss rows in silence.
    """
    await migrated_database(servers.postgres_url)  # For the roles that the dump names.
    superuser_url, service_url = await new_database(servers.postgres_url)
    is_superuser = owner == "superuser"
    owner_url = superuser_url if is_superuser else await hand_to_an_ordinary_owner(superuser_url)
    await restore_dump(superuser_url, owner_url)
    async with prepared_on(owner_url, service_url, **NO_SCHEDULED_HOUSEKEEPING) as migrated:
        settings = migrated.model_copy(update={"migration_database_url": superuser_url})
        async with serving(settings, clock_at(OPENED_AT)) as tenant:
            yield tenant
    await drop_database(servers.postgres_url, superuser_url)


@pytest.fixture(params=OWNERS)
async def from_database(request, servers):
    async with upgraded_database(servers, request.param) as tenant:
        yield tenant


@pytest.fixture(params=OWNERS, scope="class")
async def shared_database(request, servers):
    """The same, for a class of tests that each keep to another space."""
    async with upgraded_database(servers, request.param) as tenant:
        yield tenant


@pytest.fixture
async def from_export(servers):
    """The tenant of an empty installation, after the release's exports have been imported."""
    async with (
        prepared(servers.postgres_url, **NO_SCHEDULED_HOUSEKEEPING) as settings,
        serving(settings, clock_at(OPENED_AT)) as tenant,
    ):
        for name in SPACES:
            assert (await import_into(tenant, FIXTURES / f"export-{name}.jsonl")).skipped == []
        yield tenant
