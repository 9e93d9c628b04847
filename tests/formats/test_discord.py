from memobus.formats.items import Space
from tests.support.imports import read, write

INES = {"id": "11", "name": "nightowl", "isBot": False}
PIP = {"id": "12", "name": "Pip", "isBot": True}


def channel(kind, *messages):
    listed = [
        {"id": str(number), "type": "Default", "timestamp": "2026-04-23T19:02:00+01:00"} | message
        for number, message in enumerate(messages, 1)
    ]
    return {"guild": {"id": "1"}, "channel": {"id": "20", "type": kind}, "messages": listed}


async def test_a_bots_words_are_the_assistants_and_its_one_partner_is_the_user(tmp_path):
    chat = channel(
        "DirectTextChat",
        {"author": INES, "content": "I sing alto."},
        {"author": PIP, "content": "I sing bass.", "type": "Reply"},
        {"author": PIP, "content": "", "type": "20", "embeds": [{"description": "Rolled a 4"}]},
        {"author": INES, "content": "Pinned a message.", "type": "ChannelPinnedMessage"},
    )

    sent = await read(write(tmp_path / "chat.json", chat))

    assert [(each["role"], each["speaker"]["id"], each["content"]) for each in sent.items] == [
        ("user", "ines", "I sing alto."),
        ("assistant", "12", "I sing bass."),
        ("assistant", "12", "Rolled a 4"),
    ]


async def test_a_channel_is_a_group_and_has_the_ids_that_its_messages_have_as_a_plain_list(tmp_path):
    chat = channel("GuildTextChat", {"author": INES, "content": "I sing alto."})

    sent = await read(write(tmp_path / "chat.json", chat), space=None)

    as_list = await read(
        write(tmp_path / "list.json", {"messages": chat["messages"]}), space=Space("group", "20")
    )
    assert (sent.report.format, sent.items) == ("discord", as_list.items)
