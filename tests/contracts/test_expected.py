"""An update with `expected` never overwrites a change that its sender has not seen."""

import pytest

from memobus.contracts.errors import Conflict, InvalidRequest


async def test_each_update_refuses_an_outdated_value_and_can_be_sent_twice(tenant, ines):
    memory = await ines.add("one")
    await ines.call("personas.update", text="one")
    await tenant.say("Hello", thread_title="one")
    for operation, name, old, new, newer, which in [
        ("memories.update", "text", "one", "two", "three", {"id": memory["id"]}),
        ("personas.update", "text", "one", "two", "three", {}),
        ("threads.update", "title", "one", "two", "three", {}),
        ("settings.update", "message_retention_days", None, 30, 60, {}),
    ]:
        for _ in range(2):
            assert (await ines.call(operation, expected={name: old}, **which, **{name: new}))[name] == new
        with pytest.raises(Conflict, match=f"expected.{name}"):
            await ines.call(operation, expected={name: old}, **which, **{name: newer})


async def test_an_expected_time_is_compared_as_a_time_and_a_mistake_is_named(ines):
    memory = await ines.add("one")
    seen = {"updated_at": memory["updated_at"].replace("Z", "+00:00")}
    assert (await ines.do("update", memory, importance=2, expected=seen))["importance"] == 2
    with pytest.raises(Conflict):
        await ines.do("update", memory, importance=3, expected=seen)
    for name in ("colour", "importance"):
        with pytest.raises(InvalidRequest, match=f"expected.{name}: "):
            await ines.do("update", memory, importance=3, expected={name: "red"})
