from tests.support.imports import read, write, write_zip

NOON = 1773144000  # 2026-03-10T12:00Z


def node(parent, role, content, at=NOON, **more):
    content = {"content_type": "text", "parts": [content]} if isinstance(content, str) else content
    return {
        "parent": parent,
        "message": {"author": {"role": role}, "content": content, "create_time": at, **more},
    }


def chat(nodes, current, **more):
    mapping = {"root": {"parent": None, "message": None}, **nodes}
    return {
        "id": "c1",
        "title": "Moving",
        "create_time": NOON,
        "current_node": current,
        "mapping": mapping,
        **more,
    }


FORKED = {
    "hidden": node("root", "system", "", at=None),
    "typo": node("hidden", "user", "I moved to Prto."),
    "edit": node("hidden", "user", "I moved to Porto.", at=NOON + 5.5),
    "answer": node("edit", "assistant", "Welcome!", at=None),
}


async def test_only_the_live_branch_is_read_with_its_own_times(tmp_path):
    sent = await read(write(tmp_path / "any.txt", [chat(FORKED, "answer")]))

    assert sent.column("content") == ["I moved to Porto.", "Welcome!"]
    assert sent.column("role") == ["user", "assistant"]
    assert sent.column("sent_at") == ["2026-03-10T12:00:05.500000Z"] * 2
    assert (sent.items[0]["thread_id"], sent.items[0]["thread_title"]) == ("c1", "Moving")
    assert [group.count for group in sent.report.skipped] == [1, 1]
    assert not sent.faults


async def test_a_dangling_current_node_gives_way_to_the_latest_leaf(tmp_path):
    nodes = FORKED | {"answer": node("edit", "assistant", "Welcome!", at=NOON + 9)}

    sent = await read(write(tmp_path / "conversations.json", [chat(nodes, "gone")]))

    assert sent.column("id") == ["edit", "answer"]


async def test_what_is_not_speech_is_left_out(tmp_path):
    spoken = [
        {"asset_pointer": "file-1"},
        {"content_type": "audio_transcription", "text": "Spoken."},
        "Typed.",
    ]
    cited = (
        'Try \ue200entity\ue202["city","Braga",0]\ue201, \ue203it is near\ue204. \ue200cite\ue202turn0\ue201'
    )
    nodes = {
        "a": node("root", "user", {"content_type": "user_editable_context", "parts": ["Be brief"]}),
        "b": node("a", "user", {"content_type": "multimodal_text", "parts": spoken}),
        "c": node("b", "assistant", {"content_type": "thoughts", "parts": ["Hmm"]}),
        "d": node("c", "assistant", {"content_type": "code", "text": "search()"}, recipient="web"),
        "e": node("d", "tool", "A page"),
        "f": node("e", "assistant", cited),
    }

    sent = await read(write(tmp_path / "conversations.json", [chat(nodes, "f")]))

    assert sent.column("content") == ["Spoken.\nTyped.", "Try Braga, it is near."]


async def test_a_broken_or_private_conversation_does_not_stop_the_rest(tmp_path):
    loop = {"a": node("b", "user", "Round"), "b": node("a", "user", "and round \ud83d")}
    chats = [{"id": "c0"}, chat(FORKED, "answer", is_do_not_remember=True), chat(loop, "b", id="c2")]

    sent = await read(write(tmp_path / "conversations.json", chats))

    assert sent.column("content") == ["Round", "and round \ufffd"]
    assert list(sent.faults) == ["line 1, record 1"]


async def test_an_archive_gives_all_its_parts_and_nothing_else(tmp_path):
    files = {
        "export/conversations-000.json": [chat(FORKED, "answer")],
        "export/conversations-001.json": [chat(FORKED, "typo", id="c2")],
        "export/conversations-002.json": '[{"id": "c3", "mapp',
        "export/message_feedback.json": [{"id": "f1", "content": "{}"}],
    }

    sent = await read(write_zip(tmp_path / "export.zip", files))

    assert sent.column("thread_id") == ["c1", "c1", "c2"]
    assert all(place.startswith("export/conversations-002.json") for place in sent.faults)
    assert sent.faults
