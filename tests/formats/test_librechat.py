import pytest

from memobus.formats.items import Unreadable
from tests.support.imports import read, write


def said(key, parent, minute, is_user, **more):
    sender = {"isCreatedByUser": is_user, "sender": "User" if is_user else "Pip"}
    return (
        {"messageId": key, "parentMessageId": parent, "createdAt": f"2026-04-23T19:0{minute}:00Z"}
        | sender
        | more
    )


ASKED = said("a", "00000000-0000-0000-0000-000000000000", 1, True, text="I sing alto.")
DROPPED = said("b", "a", 2, False, text="Regenerated away")
PARTS = [{"type": "think", "think": "Hm"}, {"type": "text", "text": "I sing bass."}]
KEPT = said("c", "a", 3, False, text="", content=PARTS)


@pytest.mark.parametrize(
    "messages",
    [{"messages": [ASKED, KEPT, DROPPED]}, {"messagesTree": [ASKED | {"children": [DROPPED, KEPT]}]}],
)
async def test_a_list_and_a_tree_give_the_last_branch_with_the_right_roles(tmp_path, messages):
    sent = await read(write(tmp_path / "chat.json", {"conversationId": "t1", "title": "Choir"} | messages))

    assert [(each["thread_id"], each["id"], each["role"], each["content"]) for each in sent.items] == [
        ("t1", "a", "user", "I sing alto."),
        ("t1", "c", "assistant", "I sing bass."),
    ]
    assert sent.column("speaker") == [None, {"id": None, "name": "Pip"}]


async def test_its_table_has_the_right_roles_too(tmp_path):
    table = "sender,text,isCreatedByUser\nUser,I sing alto.,true\nPip,I sing bass.,false\n"

    assert (await read(write(tmp_path / "chat.csv", table))).column("role") == ["user", "assistant"]


async def test_its_markdown_is_not_taken_for_memories(tmp_path):
    with pytest.raises(Unreadable, match="as JSON"):
        await read(write(tmp_path / "chat.md", "# Conversation\n- conversationId: t1\n- title: Choir\n"))
