import asyncio

import pytest

from memobus.launcher.prepare import prepare
from memobus.launcher.stack import run_services
from memobus.settings import SetupError
from memobus.store import migrations
from memobus.store.migrations import Migration, known_migrations
from tests.support.databases import execute, hand_to_an_ordinary_owner, new_database
from tests.support.stacks import prepared_on, started


@pytest.fixture
async def settings(servers):
    async with prepared_on(*await new_database(servers.postgres_url)) as ready:
        yield ready


async def refusal_of(settings):
    with pytest.raises(SetupError) as refusal:
        async with run_services(settings, ["query"]):
            pass
    assert "\n" not in refusal.value.message
    return refusal.value.message


async def test_two_runners_at_once_apply_each_migration_once(servers, settings):
    owner_url, service_url = await new_database(servers.postgres_url)
    fresh = settings.model_copy(update={"migration_database_url": owner_url, "database_url": service_url})
    applied = await asyncio.gather(prepare(fresh), prepare(fresh))
    assert sorted(applied) == [[], [migration.name for migration in known_migrations()]]


async def test_a_service_refuses_a_schema_that_it_does_not_know(settings):
    for change, clue in [
        ("DELETE FROM schema_migrations WHERE name LIKE '0002%'", "lacks migration 0002"),
        ("INSERT INTO schema_migrations VALUES ('9999_future', '')", "upgrade memobus"),
        ("UPDATE schema_migrations SET checksum = ''", "another migration 0001"),
        ("DROP TABLE schema_migrations", "run `memobus migrate`"),
    ]:
        await execute(settings.migration_database_url, change)
        assert clue in await refusal_of(settings)


async def test_an_older_service_starts_on_a_newer_schema_that_allows_it(settings, monkeypatch):
    async def upgrade(*newer):
        with monkeypatch.context() as next_release:
            next_release.setattr(migrations, "known_migrations", lambda: [*known_migrations(), *newer])
            await prepare(settings)

    adding = Migration("9998_add", "-- Older services can run on this schema.\nCREATE TABLE later ()")
    await upgrade(adding)
    assert await prepare(settings) == []
    async with started(settings, ["query"]) as older:
        assert await older.stack.problems() == []

    await upgrade(adding, Migration("9999_drop", "DROP TABLE later"))
    assert "9999_drop, which is newer" in await refusal_of(settings)


async def test_a_service_refuses_a_login_that_bypasses_row_level_security(settings):
    as_superuser = settings.model_copy(update={"database_url": settings.migration_database_url})
    assert "bypasses row-level security" in await refusal_of(as_superuser)


async def test_an_owner_who_is_no_superuser_can_migrate_as_on_a_managed_postgres(servers, settings):
    superuser_url, service_url = await new_database(servers.postgres_url)
    owner_url = await hand_to_an_ordinary_owner(superuser_url)
    managed = settings.model_copy(update={"migration_database_url": owner_url, "database_url": service_url})
    await prepare(managed)
    async with started(managed) as installation:
        tenant = await installation.new_tenant()
        await tenant.say({"id": "m1", "content": "My daughter is called Wren."})
        await tenant.flush()
        assert (await tenant.call("spaces.list"))["items"][0]["messages"] == 1
        assert await tenant.call("messages.delete", user_id="ines", message_id="m1") == {"deleted": 1}
        await tenant.flush()
