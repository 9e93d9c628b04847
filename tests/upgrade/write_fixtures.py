"""Wrote the files in 4b6860d/. It runs against release 4b6860d, and no later code.

The files stand for what users of that release have, so never write them anew to make a test pass.
To add a case, copy tests/upgrade/ into a checkout of 4b6860d and run there, with no Docker engine:

    python -m tests.upgrade.write_fixtures
"""

import asyncio
import json
import re
import subprocess
from uuid import uuid4

from memobus.launcher.servers.binaries import postgres_programs
from memobus.store.migrations import known_migrations
from tests.support.memories import Memories
from tests.support.scripted_answers import verdicts
from tests.support.scripted_model import Say, ScriptedModel
from tests.support.servers import real_servers
from tests.support.stacks import eventually, prepared
from tests.upgrade.release import (
    BO,
    CHOIR,
    CY,
    FIXTURES,
    INES,
    NO_SCHEDULED_HOUSEKEEPING,
    NOOR,
    SPACES,
    WRITTEN_AT,
    clock_at,
    listed,
    replies_about,
    serving,
)

DAYS, NIGHTS = "I do the day shift.", "I do the night shift."
# A job that waits for a cause keeps waiting, whoever asks for it again.
_HOLD_BACK = """
INSERT INTO jobs (space_id, kind, key, bulk, not_before, cause)
SELECT id, 'consolidation.consolidate', '', false, '9999-01-01', 'held' FROM spaces WHERE external_id = 'noor'
"""
_LET_GO = "UPDATE jobs SET not_before = '-infinity', cause = NULL WHERE cause = 'held'"


def message(id, content, month, year=2025, **more):
    return {"id": id, "content": content, "sent_at": f"{year}-{month:02}-01T09:00:00Z", **more}


class Person(Memories):
    async def tells(self, story, *sentences, year=2025, **more):
        """One a month, each in a message whose id is the story's name and a number from 1."""
        for number, sentence in enumerate(sentences, 1):
            await self.hear(message(f"{story}-{number}", sentence, 6 + number, year), **more)

    async def changes_one(self, verb, text, /, **body):
        (memory,) = (each for each in await self.listed(status="all") if each["text"] == text)
        await self.do(verb, memory, **body)
        await self.settle()


async def ines_talks(ines):
    await ines.tells("car", "I drive a Volvo.", "I sold my Volvo.", year=2019, thread_id="long-ago")
    await ines.tells("home", "I live in Tartu.", "I live in Porto.", "I live in Tartu.")
    await ines.tells("coffee", "I drink coffee every morning.", "I gave up coffee.")
    await ines.tells("job", "I work at Google.", "I left Google and joined Microsoft.")
    await ines.tells("tea", "I like green tea.", "I enjoy green tea.")
    await ines.tells("daughter", "My daughter is called Wren.")
    await ines.changes_one("forget", "My daughter is called Wren.", reason="Private.")
    await ines.tells("allergy", "I'm allergic to peanuts.")
    await ines.changes_one("forget", "I'm allergic to peanuts.", purge=True)
    await ines.tells("dog", "I have a dog called Biscuit.")
    await ines.changes_one("update", "I have a dog called Biscuit.", text="I have a dog called Bramble.")
    await ines.add("My favourite colour is green.", valid_from="2025-01-01T09:00:00Z")
    await ines.tells("colour", "My favourite colour is red.")
    await ines.call("threads.close")


async def ines_has_an_agent(ines):
    pip = await ines.as_agent()
    rule = await pip.add("Give distances in kilometres.", kind="rule")
    for feedback, reason in (("helpful", "Thanked me."), ("helpful", None), ("harmful", "She was sailing.")):
        await pip.do("feedback", rule, feedback=feedback, reason=reason)
    skiff = await pip.add("Ines rows a skiff on Sundays.", tags=["sport"])
    await pip.do("update", skiff, text="Ines rows a skiff on Saturdays.", reason="She mentioned Saturday.")
    await ines.call("personas.update", agent_id="pip", text="Be brief.")
    await ines.settle()


async def ines_imports_and_tidies(ines):
    cello = {"type": "memory", "id": uuid4(), "text": "Plays the cello", "valid_from": "2025-03-01T09:00:00Z"}
    ended = {"status": "superseded", "valid_to": cello["valid_from"], "superseded_by": cello["id"]}
    viola = cello | ended | {"id": uuid4(), "text": "Plays the viola", "valid_from": "2024-03-01T09:00:00Z"}
    # Only a record that is whole, as in an export, keeps its status.
    whole = {
        "kind": "fact",
        "category": "personal",
        "permanence": "stable",
        "created_at": viola["valid_from"],
    }
    await ines.call("memories.import", records=[cello, viola | whole])
    await ines.set(message_retention_days=1000, time_zone="Europe/Lisbon")
    await ines.settle()
    counts = (await ines.call("housekeeping"))["counts"]
    assert (counts["merge"], counts["expire_messages"]) == (1, 2), counts


async def bo_changes_his_mind(bo):
    await bo.tells("home", "I live in Riga.", "Forget where I live.")
    await bo.tells("job", "I work at Fernhill.", "I work at Quillfeather.")
    await bo.changes_one("restore", "I work at Fernhill.", reason="I have two jobs.")
    await bo.tells("film", *(f"My favourite film is {film}." for film in ("Alien", "Alien", "Heat")))
    await (await bo.as_agent()).add("Bo plays the guitar.", valid_from="2025-01-01T09:00:00Z")
    await bo.tells("guitar", "I stopped playing guitar.", agent_id="pip")
    await bo.tells("bees", "I keep bees.")
    await bo.changes_one("archive", "I keep bees.")


async def cy_changes_the_successors(cy):
    await cy.tells("home", "I live in Graz.", "I live in Lyon.")
    await cy.changes_one("forget", "I live in Lyon.", purge=True)
    await cy.tells("job", "I work at Oakmere.", "I work at Thornbury.")
    await cy.changes_one("forget", "I work at Thornbury.")
    await cy.tells("colour", "My favourite colour is blue.", "My favourite colour is yellow.")
    await cy.changes_one("update", "My favourite colour is yellow.", text="My favourite colour is ochre.")


async def the_choir_talks(choir):
    ines, tom = {"id": "ines", "name": "Ines"}, {"id": "tom", "name": "Tom"}
    await choir.hear(message("home-1", "I live in Leeds.", 7, speaker=tom))
    await choir.hear(message("home-2", "I live in Tartu.", 9, speaker=ines))
    await choir.hear(message("home-3", "I live in York.", 10, speaker=tom))


def judging(request):
    def relate(new, known):
        return "conflicts" if {new, known} == {DAYS, NIGHTS} else "compatible"

    return Say(verdicts(request, relate)) if request.task == "judgement" else None


async def write_finished_spaces(local, with_llm, clock):
    async with serving(with_llm, clock) as tenant:
        await Person(tenant, **INES).tells("shift", DAYS, NIGHTS)
    async with serving(local, clock) as tenant:
        for story in (ines_talks, ines_has_an_agent, ines_imports_and_tidies):
            await story(Person(tenant, **INES))
        await bo_changes_his_mind(Person(tenant, **BO))
        await cy_changes_the_successors(Person(tenant, **CY))
        await the_choir_talks(Person(tenant, **CHOIR))
        replies = {}
        for name, space in SPACES.items():
            await tenant.flush(**space)
            replies[name] = await replies_about(tenant, space)
            lines = [json.dumps(record) + "\n" for record in await listed(tenant, "export", **space)]
            (FIXTURES / f"export-{name}.jsonl").write_text("".join(lines))
        (FIXTURES / "replies.json").write_text(json.dumps(replies, indent=1) + "\n")


async def leave_work_unfinished(local, with_llm, clock):
    """Each piece stops where the service that it needs next is not running."""
    async with serving(local, clock) as tenant:
        noor = Person(tenant, **NOOR)
        await noor.tells("home", "I live in Bergen.")
        await tenant.installation.sql(_HOLD_BACK)
        await noor.add("I have a cat called Miso.")
    for settings, said, state in (
        (with_llm, message("unjudged", "I speak Welsh.", 8), "unjudged"),
        (local, message("pending", "I moved to Porto.", 9), "pending"),
    ):
        async with serving(settings, clock, ["ingest", "extraction"]) as tenant:
            await tenant.say(said, **NOOR)
            await tenant.call("flush", timeout=0, **NOOR)
            await until_a_candidate_is(state, tenant.installation)
    async with serving(local, clock, ["ingest"]) as tenant:
        await tenant.say(message("unextracted", "I'm allergic to shellfish.", 10), **NOOR)
        await tenant.installation.sql(_LET_GO)
        assert await tenant.installation.sql("SELECT FROM unsettled_memories")


async def until_a_candidate_is(state, installation):
    await eventually(lambda: installation.sql("SELECT FROM candidates WHERE state = $1", state))


def dump(url):
    """Without comments, and without psql's own commands and COPY, so that any client can restore it."""
    command = [postgres_programs(print) / "pg_dump", "--rows-per-insert=1000", url]
    sql = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    sql = re.sub(r"^(--( .*)?|\\(un)?restrict .*)\n", "", sql, flags=re.MULTILINE)
    return re.sub(r"\n{3,}", "\n\n", sql).strip() + "\n"


async def main():
    assert known_migrations()[-1].name == "0011_second_readings", "this is not release 4b6860d"
    clock = clock_at(WRITTEN_AT)
    with real_servers() as servers, ScriptedModel(script=judging) as model:
        async with prepared(servers.postgres_url, **NO_SCHEDULED_HOUSEKEEPING) as local:
            with_llm = local.model_copy(update={"llm_model": "openai/scripted", "llm_api_base": model.url})
            await write_finished_spaces(local, with_llm, clock)
            await leave_work_unfinished(local, with_llm, clock)
            (FIXTURES / "database.sql").write_text(dump(local.migration_database_url))


if __name__ == "__main__":
    asyncio.run(main())
