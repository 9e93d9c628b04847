from tests.support.imports import read, write, write_zip

ROOT = "00000000-0000-4000-8000-000000000000"


def message(uuid, sender, second=0, **more):
    return {"uuid": uuid, "sender": sender, "created_at": f"2026-03-10T12:00:{second:02}Z", **more}


async def read_chat(tmp_path, *messages):
    chat = {"uuid": "c1", "name": "Bees", "created_at": "2026-03-10T12:00:00Z", "chat_messages": messages}
    return await read(write(tmp_path / "conversations.json", [chat]))


async def test_blocks_win_over_text_and_only_speech_is_kept(tmp_path):
    blocks = [{"type": "thinking", "thinking": "Hmm"}, {"type": "text", "text": "How many hives?"}]

    sent = await read_chat(
        tmp_path,
        message("z", "human", text="I keep bees.", attachments=[{"extracted_content": "A manual"}]),
        message("y", "assistant", text="Hmm How many hives?", content=blocks),
        message("x", "assistant", text="A tool ran", content=[{"type": "tool_use"}]),
    )

    assert sent.report.format == "claude"
    assert sent.column("content") == ["I keep bees.", "How many hives?"]
    assert sent.column("role") == ["user", "assistant"]


async def test_the_branch_that_was_written_last_is_the_live_one(tmp_path):
    sent = await read_chat(
        tmp_path,
        message("new", "human", 5, text="Three hives.", parent_message_uuid=ROOT),
        message("answer", "assistant", 5, text="Nice.", parent_message_uuid="new"),
        message("old", "human", 1, text="Two hives.", parent_message_uuid=ROOT),
    )

    assert sent.column("id") == ["new", "answer"]


async def test_a_bad_message_is_reported_by_its_id(tmp_path):
    sent = await read_chat(
        tmp_path,
        message("a", "human", text="One", created_at="soon"),
        message("b", "nobody", text="Two"),
        message("c", "human", text="Three"),
    )

    assert sent.column("id") == ["c"]
    assert list(sent.faults) == [f"“Bees”, line 1, record 1, message {each}" for each in "ab"]


async def test_memories_and_projects_are_not_passed_over_in_silence(tmp_path):
    files = {
        "conversations.json": [{"uuid": "c1", "chat_messages": [message("a", "human", text="Hello")]}],
        "memories.json": [{"conversations_memory": "Keeps bees.", "account_uuid": "u"}],
        "projects.json": [{"uuid": "p", "name": "Hives", "docs": []}],
        "users.json": [{"uuid": "u", "full_name": "Ines"}],
    }
    sent = await read(write_zip(tmp_path / "export.zip", files))
    assert [warning.split()[2] for warning in sent.report.warnings] == ["memories.json", "projects.json"]
