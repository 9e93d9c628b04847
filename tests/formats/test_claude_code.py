from tests.support.imports import json_lines, read, write


def step(key, parent, kind, content, **more):
    place = {"uuid": key, "parentUuid": parent, "sessionId": "s1", "timestamp": "2026-04-23T19:02:00Z"}
    return {"type": kind, "message": {"role": kind, "content": content}} | place | more


def text(words):
    return {"type": "text", "text": words}


async def test_only_what_the_person_typed_and_was_told_goes_in(tmp_path):
    steps = [
        {"type": "queue-operation", "sessionId": "s1", "content": "I prefer tabs."},
        step("a", None, "user", [text("<ide_opened_file>a.py</ide_opened_file>"), text("I prefer tabs.")]),
        step("b", "a", "assistant", [{"type": "thinking", "thinking": "Hm"}, text("Noted.")]),
        step("c", "b", "user", [{"type": "tool_result", "content": "I am a file."}]),
        step("d", "c", "user", "<command-name>/clear</command-name>\n<command-args></command-args>"),
        step("e", "d", "user", "I am a skill.", isMeta=True),
        step("f", "e", "user", "You are a subagent.", isSidechain=True),
        step("g", "e", "user", "The story so far.", isCompactSummary=True),
        step("h", "g", "user", [text("[Request interrupted by user]")]),
        step("i", "h", "user", "Rewound."),
        step("j", "i", "assistant", [text("Rewound too.")]),
        step("k", "h", "user", "Use <b>.<system-reminder>I am a hook.</system-reminder>"),
    ]

    sent = await read(write(tmp_path / "s1.jsonl", json_lines(steps)))

    assert [(each["thread_id"], each["id"], each["role"], each["content"]) for each in sent.items] == [
        ("s1", "a", "user", "I prefer tabs."),
        ("s1", "b", "assistant", "Noted."),
        ("s1", "k", "user", "Use <b>."),
    ]
    assert sent.faults == {}
