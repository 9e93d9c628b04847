import pytest

from tests.support.imports import read, write

THOUGHT = '<details type="reasoning" done="true">\n<summary>Thought</summary>\nHm\n</details>\n'
OUTPUT = [{"type": "message", "content": [{"type": "output_text", "text": "Lovely."}]}]


def conversation(user_id, answer, current="c"):
    messages = {
        "a": {"parentId": None, "role": "user", "content": "I sing alto.", "timestamp": 1776963720},
        "b": {"parentId": "a", "role": "assistant", "content": "Regenerated away", "timestamp": 1776963721},
        "c": {"parentId": "a", "role": "assistant", "timestamp": 1776963722} | answer,
    }
    history = {"currentId": current, "messages": messages}
    return {"id": "t1", "user_id": user_id, "title": "Choir", "chat": {"history": history}}


@pytest.mark.parametrize("current", ["c", None])
@pytest.mark.parametrize("answer", [{"content": THOUGHT + "Lovely."}, {"content": "", "output": OUTPUT}])
async def test_only_the_speech_of_the_kept_branch_goes_in(tmp_path, answer, current):
    sent = await read(write(tmp_path / "chats.json", [conversation("u1", answer, current)]))

    assert [(each["id"], each["role"], each["content"]) for each in sent.items] == [
        ("a", "user", "I sing alto."),
        ("c", "assistant", "Lovely."),
    ]
    assert (sent.items[0]["thread_title"], sent.items[0]["sent_at"]) == ("Choir", "2026-04-23T17:02:00Z")


async def test_an_administrators_export_gives_each_person_their_own_chats(tmp_path):
    chats = [conversation(user_id, {"content": "Lovely."}) for user_id in ("u1", "u2", "shared-t1")]

    sent = await read(write(tmp_path / "chats.json", [*chats, {"chat": 5}]), space=None)

    assert sent.column("user_id") == ["u1", "u1", "u2", "u2"]
    assert list(sent.faults) == ["line 1, record 4"]
