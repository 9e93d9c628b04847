import asyncio
from contextlib import AsyncExitStack
from datetime import timedelta

import pytest

from memobus.bus import streams
from memobus.bus.outcomes import Lasting, Retry, Wait
from memobus.bus.router import Progress, Router
from memobus.bus.service import Service
from memobus.store.job_kinds import JobKind
from tests.support.stacks import eventually, prepared, started

CHORE = JobKind("embedding", "chore")


class Stage:
    """A stage of one job, whose runs go as a test scripts them."""

    def __init__(self, installation):
        self.installation = installation
        self.tenant, self.script, self.runs = None, [], []
        router = Router()
        router.job(CHORE)(Stage.run)
        self.service = Service("embedding", installation.runtime)
        self.service.include(self, [router])

    async def run(self, job):
        self.runs.append(job)
        step = self.script.pop(0) if self.script else Progress.DONE
        if isinstance(step, Exception):
            raise step
        return await step() if callable(step) else step

    async def ask(self, *script, **options):
        self.script.extend(script)
        async with self.tenant.space() as tx:
            tx.enqueue(CHORE, **options)

    async def jobs(self):
        return await self.installation.sql("SELECT * FROM jobs")

    async def idle(self):
        async def no_jobs():
            return not await self.jobs()

        await eventually(no_jobs)

    async def failures(self):
        return (await self.tenant.call("failures.list"))["items"]


@pytest.fixture(scope="module")
async def running_stage(servers):
    async with AsyncExitStack() as resources:
        settings = await resources.enter_async_context(
            prepared(servers.postgres_url, lease_seconds=3, sweep_seconds=0.05)
        )
        stage = Stage(await resources.enter_async_context(started(settings, ["ingest", "query"])))
        await resources.enter_async_context(stage.service.running())
        yield stage


@pytest.fixture
async def stage(running_stage):
    running_stage.tenant = await running_stage.installation.new_tenant()
    running_stage.script, running_stage.runs = [], []
    return running_stage


async def test_a_job_commits_with_its_cause_or_not_at_all(stage):
    with pytest.raises(ZeroDivisionError):
        async with stage.tenant.space() as tx:
            tx.enqueue(CHORE)
            raise ZeroDivisionError
    assert await stage.jobs() == []


async def test_a_job_runs_until_it_has_no_more_to_do(stage):
    await stage.ask(*[Progress.MORE] * 7)
    await stage.idle()
    assert (len(stage.runs), await stage.failures()) == (8, [])


async def test_a_job_that_is_asked_for_while_it_runs_runs_again(stage):
    async def ask_twice():
        await stage.ask()
        await stage.ask()
        return Progress.DONE

    await stage.ask(ask_twice)
    await stage.idle()
    assert len(stage.runs) == 2


async def test_a_passing_error_is_retried(stage):
    await stage.ask(Retry("429"), Retry("429"), Retry("429"))
    await stage.idle()
    assert ([run.attempts for run in stage.runs], await stage.failures()) == ([1, 2, 3, 4], [])


async def test_retries_end_in_a_failure_that_quotes_no_text_and_can_be_retried(stage):
    await stage.ask(*[ValueError("my private words")] * 5)
    await stage.idle()
    (failure,) = await stage.failures()
    assert (failure["attempts"], failure["user_id"]) == (5, "ines")
    assert "ValueError" in failure["cause"] and "private" not in failure["cause"]
    assert await stage.tenant.call("flush", user_id="ines") == {"pending": 0, "failed": 1}
    await stage.tenant.call("failures.retry")
    await stage.tenant.flush()
    assert stage.runs[-1].retrying


async def test_a_lasting_error_fails_at_once_and_a_later_success_clears_it(stage):
    await stage.ask(Lasting("the key was refused"))
    await stage.idle()
    assert [(each["cause"], each["attempts"]) for each in await stage.failures()] == [
        ("the key was refused", 1)
    ]
    await stage.ask()
    await stage.tenant.flush()


async def test_a_wait_shows_its_cause_spends_no_attempt_and_is_not_hurried(stage):
    async def waiting():
        stages = (await stage.tenant.call("status"))["stages"]
        return [each["causes"] for each in stages if each["causes"] == ["budget"]]

    await stage.ask(*[Wait("rate limit", 0)] * 8, Wait("budget", 3600))
    await eventually(waiting)
    await stage.ask()
    assert await stage.tenant.call("flush", user_id="ines", timeout=0.2) == {"pending": 1, "failed": 0}
    stage.installation.clock.advance(hours=1)
    await stage.idle()
    assert (len(stage.runs), await stage.failures()) == (10, [])


async def test_an_idle_delay_ends_by_the_clock_or_by_a_flush(stage):
    clock = stage.installation.clock
    await stage.ask(not_before=clock() + timedelta(hours=1))
    await stage.tenant.flush()
    await stage.ask(not_before=clock() + timedelta(hours=1))
    assert len(stage.runs) == 1
    clock.advance(hours=1)
    await stage.idle()
    assert len(stage.runs) == 2


async def test_work_that_outlasts_its_lease_is_not_handed_to_a_second_worker(stage):
    async def outlast():
        await asyncio.sleep(4)
        return Progress.DONE

    await stage.ask(outlast)
    await stage.idle()
    assert len(stage.runs) == 1


async def test_the_job_of_a_dead_worker_is_taken_over_when_its_lease_lapses(stage):
    await stage.ask(not_before=stage.installation.clock() + timedelta(days=1))
    await stage.installation.sql(
        "UPDATE jobs SET lease = gen_random_uuid(), leased_until = now(), not_before = NULL, attempts = 1"
    )
    await stage.idle()
    assert [run.attempts for run in stage.runs] == [2]


async def test_committed_work_completes_after_nats_has_lost_its_streams(stage):
    jetstream = stage.installation.stack.bus.jetstream
    await stage.ask(not_before=stage.installation.clock() + timedelta(days=1))
    await stage.installation.sql("UPDATE jobs SET not_before = '-infinity', announced_at = now()")
    await jetstream.delete_stream(streams.WORK_STREAM)
    await stage.idle()
    assert len(stage.runs) == 1


async def test_readiness_notices_a_deleted_consumer_which_then_comes_back(stage):
    async def noticed():
        await stage.installation.stack.bus.jetstream.delete_consumer(streams.WORK_STREAM, "embedding-bulk")
        return await stage.service.problems()

    async def ready():
        return not await stage.service.problems()

    assert "embedding-bulk" in (await eventually(noticed))[0]
    await eventually(ready)
    await stage.ask(bulk=True)
    await stage.idle()
    assert [run.bulk for run in stage.runs] == [True]


async def test_workers_whose_pulls_were_cancelled_by_a_lost_connection_start_again(stage):
    async def noticed():
        # What nats-py does to a pull that begins in the very turn of the event loop in which NATS is lost.
        for subscription in stage.installation.stack.bus.client._subs.values():
            for pull in (subscription._pending_next_msgs_calls or {}).values():
                pull.cancel()
        return await stage.service.problems()

    async def ready():
        return not await stage.installation.stack.problems() + await stage.service.problems()

    assert "has stopped" in (await eventually(noticed))[0]
    await eventually(ready)
    await stage.ask()
    await stage.idle()
    assert len(stage.runs) == 1
