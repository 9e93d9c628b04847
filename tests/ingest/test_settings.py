import pytest

from memobus.contracts.errors import InvalidRequest


async def test_a_space_follows_the_tenants_defaults_where_it_has_not_chosen(tenant):
    await tenant.call("settings.update", user_id="ines", max_memories=5)
    await tenant.call("defaults.update", max_memories=70, time_zone="Europe/Lisbon")
    ines, tomas = [await tenant.call("settings.get", user_id=name) for name in ("ines", "tomas")]
    assert (ines["max_memories"], ines["time_zone"], tomas["max_memories"]) == (5, "Europe/Lisbon", 70)
    assert (await tenant.call("settings.update", user_id="ines", reset=["max_memories"]))[
        "max_memories"
    ] == 70


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("time_zone", "Mars/Olympus"),
        ("time_zone", "../x"),
        ("max_memories", 0),
        ("colour", 1),
        ("reset", ["x"]),
    ],
)
async def test_a_bad_setting_is_refused_by_name(tenant, name, value):
    with pytest.raises(InvalidRequest) as refusal:
        await tenant.call("settings.update", user_id="ines", **{name: value})
    assert refusal.value.field == name
