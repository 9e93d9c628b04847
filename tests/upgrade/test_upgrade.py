"""What release 4b6860d wrote opens whole, and stays as it was. write_fixtures.py tells its stories."""

import json
import re

import pytest

from tests.upgrade.release import FIXTURES, NOOR, SPACES, listed, memories_of, replies_about

RELEASED = json.loads((FIXTURES / "replies.json").read_text(encoding="utf-8"))
# The release kept both. A later one may end the first, but only when it is asked to read them again.
LEFT_SIDE_BY_SIDE = {"I work at Google.", "I left Google and joined Microsoft."}
# The release hid a thread whose messages had all expired, so that nobody could delete it.
RELEASED["ines"]["thread_ids"].append("long-ago")
# The release only superseded it when it was asked to forget it.
ASKED_TO_BE_FORGOTTEN = "I live in Riga."
# The words of what was forgotten or purged.
GONE = {"ines": ["Wren", "peanuts"], "cy": ["Lyon", "Thornbury"]}
PEOPLE = {("ines", "Bramble", "dog"), ("choir", "Ines", None), ("choir", "Tom", None)}
# In a space, the message that ended a memory, and that memory's text.
ENDINGS = {
    "by a successor": ("choir", "home-3", "I live in Leeds."),
    "in a chain": ("ines", "home-3", "I live in Porto."),
    "by giving up": ("ines", "coffee-2", "I drink coffee every morning."),
    "by an LLM": ("ines", "shift-2", "I do the day shift."),
    "by a request to forget": ("bo", "home-2", "I live in Riga."),
    "after being said twice": ("bo", "film-3", "My favourite film is Alien."),
    "though an agent wrote it": ("bo", "guitar-1", "Bo plays the guitar."),
    "by a successor since purged": ("cy", "home-2", "I live in Graz."),
    "by a successor since forgotten": ("cy", "job-2", "I work at Oakmere."),
    "by a successor since edited": ("cy", "colour-2", "My favourite colour is blue."),
}
WITHOUT_A_SUCCESSOR = {"by a request to forget", "by a successor since purged"}

_UNSETTLE = """
SELECT unsettle(space_id, array_agg(id)) FROM memories
WHERE space_id IN (SELECT id FROM spaces WHERE external_id = ANY($1)) GROUP BY space_id
"""


def differences(released, present, path=""):
    """Where the two differ. Keys that the release did not have are passed over."""
    if isinstance(released, dict) and isinstance(present, dict):
        for key, value in released.items():
            yield from differences(value, present.get(key, "(missing)"), f"{path}/{key}")
    elif isinstance(released, list) and isinstance(present, list) and len(released) == len(present):
        for place, pair in enumerate(zip(released, present, strict=True)):
            yield from differences(*pair, f"{path}/{place}")
    # Confidence decays while the test runs.
    elif present != (pytest.approx(released, abs=0.001) if isinstance(released, float) else released):
        yield f"{path}: {released!r} became {present!r}"


async def changes_since_release(tenant):
    found = []
    for name, space in SPACES.items():
        await tenant.flush(**space)
        found += differences(RELEASED[name], await replies_about(tenant, space), name)
        lines = (FIXTURES / f"export-{name}.jsonl").read_text(encoding="utf-8").splitlines()
        released, present = list(map(json.loads, lines)), await listed(tenant, "export", **space)
        types = {record["type"] for record in released}
        found += differences(released, [each for each in present if each["type"] in types], f"{name}/export")
    return found


async def people_in(tenant):
    found = {name: await listed(tenant, "entities.list", **space) for name, space in SPACES.items()}
    return {(name, each["name"], each["relation"]) for name, entities in found.items() for each in entities}


async def consolidate_again(tenant, spaces):
    assert await tenant.installation.sql(_UNSETTLE, [name for space in spaces for name in space.values()])
    for space in spaces:
        await tenant.flush(**space)


async def found_texts(tenant, space, query, **body):
    reply = await tenant.call("search", query=query, limit=50, **space | body)
    return [result["text"] for result in reply["results"]]


async def statuses_in(tenant, space):
    await tenant.flush(**space)
    return sorted((each["text"], each["status"]) for each in (await memories_of(tenant, space)).values())


def validity_of(memory):
    return {key: memory[key] for key in ("text", "status", "valid_from", "valid_to", "superseded_by")}


async def assert_current_memories_are_found(tenant):
    for name, space in SPACES.items():
        for memory in RELEASED[name]["memories"].values():
            if memory["status"] != "active":
                continue
            for mode in ("keyword", "semantic"):
                options = {"mode": mode, "types": ["memory"], "agent_id": memory["agent_id"]}
                assert memory["text"] in await found_texts(tenant, space, memory["text"], **options), mode


async def assert_nothing_gone_is_back(tenant):
    for name, words in GONE.items():
        space, any_word = SPACES[name], re.compile("|".join(words), re.IGNORECASE)
        shown = [text for text, status in await statuses_in(tenant, space) if status != "forgotten"]
        for word in words:
            shown += await found_texts(tenant, space, word)
            shown.append((await tenant.call("context", query=word, **space))["text"])
        assert list(filter(any_word.search, shown)) == []


async def not_revived_by_deletion(tenant, endings):
    still_ended = []
    for ending in endings:
        name, message_id, text = ENDINGS[ending]
        assert (text, "superseded") in await statuses_in(tenant, SPACES[name]), ending
        assert await tenant.call("messages.delete", message_id=message_id, **SPACES[name]) == {"deleted": 1}
        if (text, "active") not in await statuses_in(tenant, SPACES[name]):
            still_ended.append(ending)
    return still_ended


async def test_a_database_opens_whole_and_stays_the_same_when_consolidated_again(from_database):
    assert await changes_since_release(from_database) == []
    assert await people_in(from_database) == PEOPLE

    await consolidate_again(from_database, SPACES.values())

    assert await changes_since_release(from_database) == []
    await assert_current_memories_are_found(from_database)
    await assert_nothing_gone_is_back(from_database)


async def test_an_export_opens_whole_and_stays_the_same_when_consolidated_again(from_export):
    assert await changes_since_release(from_export) == []
    assert await people_in(from_export) == PEOPLE

    await consolidate_again(from_export, SPACES.values())

    assert await changes_since_release(from_export) == []
    await assert_current_memories_are_found(from_export)
    await assert_nothing_gone_is_back(from_export)


class TestInOneSpaceEach:
    async def test_unfinished_work_is_finished(self, shared_database):
        expected = [
            ("I have a cat called Miso.", "active"),  # added directly, and not yet settled
            ("I live in Bergen.", "superseded"),
            ("I moved to Porto.", "active"),  # a pending candidate
            ("I speak Welsh.", "active"),  # a candidate that waited for the LLM
            ("I'm allergic to shellfish.", "active"),  # a message not yet extracted
        ]
        assert await statuses_in(shared_database, NOOR) == expected

        await shared_database.say("I have a cat called Miso.", **NOOR)
        await consolidate_again(shared_database, [NOOR])

        assert await statuses_in(shared_database, NOOR) == expected
        by_meaning = await found_texts(
            shared_database, NOOR, "seafood allergy", mode="semantic", types=["message"]
        )
        assert "shellfish" in by_meaning[0]

    async def test_a_restored_memory_is_not_ended_again_when_its_successor_is_repeated(self, shared_database):
        before = await statuses_in(shared_database, SPACES["bo"])
        assert ("I work at Fernhill.", "active") in before

        await shared_database.say("I work at Quillfeather.", **SPACES["bo"])

        assert await statuses_in(shared_database, SPACES["bo"]) == before


async def test_extracting_again_changes_no_validity_and_brings_nothing_back(from_database):
    for name, space in SPACES.items():
        assert (await from_database.call("memories.reextract", **space))["queued"]
        await from_database.flush(**space)

        released = RELEASED[name]["memories"].items()
        settled = {id: validity_of(each) for id, each in released if each["text"] not in LEFT_SIDE_BY_SIDE}
        for memory in (each for each in settled.values() if each["text"] == ASKED_TO_BE_FORGOTTEN):
            memory["status"] = "forgotten"
        assert list(differences(settled, await memories_of(from_database, space), name)) == []

    await assert_nothing_gone_is_back(from_database)
    assert "Biscuit" not in str(await statuses_in(from_database, SPACES["ines"]))


async def test_deleting_the_message_that_ended_a_memory_revives_it(from_database):
    assert await not_revived_by_deletion(from_database, ENDINGS) == []


async def test_after_an_import_deleting_a_successors_message_revives_what_it_ended(from_export):
    # The release's export does not say which message ended a memory that has no successor.
    with_a_successor = [each for each in ENDINGS if each not in WITHOUT_A_SUCCESSOR]

    assert await not_revived_by_deletion(from_export, with_a_successor) == []


async def test_after_an_import_extracting_again_undoes_no_end_and_no_edit(from_export):
    for space in SPACES.values():
        before = await statuses_in(from_export, space)
        await from_export.call("memories.reextract", **space)
        after = await statuses_in(from_export, space)
        revived = {text for text, status in after if status == "active" and (text, status) not in before}
        assert revived <= LEFT_SIDE_BY_SIDE
