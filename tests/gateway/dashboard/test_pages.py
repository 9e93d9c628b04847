import html
import re
from datetime import date
from uuid import uuid4

import pytest

from memobus.contracts.upkeep import DayCount
from memobus.gateway.dashboard.charts import timeline
from memobus.gateway.dashboard.diff import word_diff
from tests.support.browser import PAGES


@pytest.fixture
async def visitor(ines, sign_in):
    return await sign_in(ines.token)


def undo_in(response):
    return html.unescape(re.search(r'name="undo" value="([^"]+)"', response.text)[1])


@pytest.mark.parametrize("space", [{"user_id": "new"}, {"group_id": "new"}])
async def test_every_page_opens_on_an_empty_space(tenant, sign_in, space):
    visitor = await sign_in((await tenant.with_token("user", **space)).token)
    assert {path: (await visitor.get(path)).status_code for path in PAGES} == dict.fromkeys(PAGES, 200)


async def test_filters_narrow_a_list_and_a_search_alike(ines, visitor):
    await ines.call(
        "memories.add", text="Tea at nine.", kind="preference", importance=9, valid_from="2026-03-10T18:00"
    )
    await ines.call("memories.add", text="Tea at four.", tags=["work"], importance=2, valid_from="2026-04-01")
    for query in ({}, {"q": "tea", "mode": "keyword"}):
        for narrowed, shown, hidden in [
            ({"kind": "preference"}, "nine", "four"),
            ({"min_importance": 5}, "nine", "four"),
            ({"until": "2026-03-10"}, "nine", "four"),
            ({"tag": "work"}, "four", "nine"),
        ]:
            text = (await visitor.get("/memories", **query, **narrowed)).text
            assert f"Tea at {shown}" in text and f"Tea at {hidden}" not in text


async def test_what_is_coming_up_is_listed_soonest_first(ines, visitor):
    for text, day in (
        ("Flight to Oslo.", "2998-05-03"),
        ("Dentist.", "2998-04-01"),
        ("Marathon.", "2020-04-01"),
    ):
        await ines.call("memories.add", text=text, happens_from=day)

    plans = (await visitor.get("/plans")).text

    assert plans.index("Dentist.") < plans.index("1 Apr 2998") < plans.index("Flight to Oslo.")
    assert "Marathon." not in plans and "3 May 2998" in (await visitor.get("/")).text


async def test_a_groups_list_names_who_said_a_memory_and_not_as_its_topic(tenant, sign_in):
    await tenant.call("memories.add", group_id="choir", subject="tomas", text="Dan sings bass.")
    visitor = await sign_in((await tenant.with_token("user", group_id="choir")).token)
    assert "Said by tomas" in (await visitor.get("/memories")).text


async def test_a_log_of_no_real_day_is_explained_without_the_apis_words(visitor):
    response = await visitor.get("/logs", day="2026-02-31")
    assert response.status_code == 404 and "There is no log for that day." in response.text


async def test_a_bad_filter_is_an_error_and_not_an_empty_list(visitor):
    response = await visitor.get("/memories", kind="gossip")
    assert response.status_code == 422 and "Kind: " in response.text


async def test_undo_brings_each_memory_back_to_where_it_was(ines, visitor):
    ids = [(await ines.call("memories.add", text=f"Locker {n}.", importance=n))["id"] for n in (1, 2)]
    await ines.call("memories.archive", id=ids[1])
    for change in ({"action": "forget"}, {"action": "update", "importance": "9"}):
        await visitor.post("/undo", undo=undo_in(await visitor.post("/memories/change", id=ids, **change)))
        now = [await ines.call("memories.get", id=each) for each in ids]
        assert [(each["status"], each["importance"]) for each in now] == [("active", 1), ("archived", 2)]


async def test_a_superseded_memory_offers_no_edit_and_its_restoring_no_undo(installation, ines, visitor):
    old = await ines.call("memories.add", text="I live in Tartu.")
    await ines.flush()
    await installation.sql(
        "UPDATE memories SET status = 'superseded', valid_to = now() WHERE id = $1", old["id"]
    )
    assert 'data-opens="edit"' not in (await visitor.get(f"/memories/{old['id']}")).text
    restored = (await visitor.post("/memories/change", action="restore", id=[old["id"], uuid4()])).text
    assert "Restored 1 memory. 1 memory was already gone" in restored and 'name="undo"' not in restored


async def test_what_was_typed_for_a_memory_that_has_gone_is_shown(visitor):
    address = f"/memories/{uuid4()}"
    response = await visitor.post(address, form="edit", back=address, text="A <long> correction.")
    assert response.status_code == 404 and "A &lt;long&gt; correction." in response.text


async def test_saving_settings_leaves_the_unchanged_ones_to_the_tenant(tenant, ines, visitor):
    await visitor.post("/settings", max_memories="1000", message_retention_days="30", memory_enabled="false")
    await tenant.call("defaults.update", max_memories=7)
    saved = await ines.call("settings.get")
    assert (saved["max_memories"], saved["message_retention_days"], saved["memory_enabled"]) == (7, 30, False)
    await visitor.post("/settings", message_retention_days="")
    assert (await ines.call("settings.get"))["message_retention_days"] is None


async def test_what_to_remember_is_shown_as_text_and_can_be_emptied(ines, visitor):
    await visitor.post("/settings", extraction_instructions="Keep <b>tickets</b>.")
    assert (await ines.call("settings.get"))["extraction_instructions"] == "Keep <b>tickets</b>."
    assert "Keep &lt;b&gt;tickets" in (await visitor.get("/settings")).text
    await visitor.post("/settings", extraction_instructions="")
    assert (await ines.call("settings.get"))["extraction_instructions"] is None
    assert "That time zone is not known" in (await visitor.post("/settings", time_zone="Mars")).text


async def test_housekeeping_changes_nothing_until_it_is_run(ines, visitor):
    await ines.say({"content": "An old remark.", "sent_at": "2020-01-01"})
    await ines.flush()
    await ines.call("settings.update", message_retention_days=30)
    assert "Expire messages" in (await visitor.get("/housekeeping")).text
    assert (await ines.call("messages.list"))["total"] == 1
    await visitor.post("/housekeeping")
    assert (await ines.call("messages.list"))["total"] == 0


async def test_a_file_that_cannot_be_imported_says_so(visitor):
    response = await visitor.post("/import", files={"file": ("photo.png", b"\x89PNG\r\n\x1a\n\x00\x00")})
    assert 'class="notice failed"' in response.text


@pytest.mark.parametrize(
    ("before", "after", "changed"),
    [
        ("I live in Tartu.", "I live in Porto.", [("removed", "Tartu"), ("added", "Porto")]),
        ("我的猫三岁", "我的猫四岁", [("removed", "三"), ("added", "四")]),
        (
            "I like green tea a lot",
            "I like black coffee a lot",
            [("removed", "green tea"), ("added", "black coffee")],
        ),
        ("Gone.", "", [("removed", "Gone.")]),
    ],
)
def test_a_diff_marks_only_the_words_that_change(before, after, changed):
    assert [piece for piece in word_diff(before, after) if piece[0] != "same"] == changed


def test_a_timeline_of_years_keeps_every_count_in_few_bars():
    bars = timeline([DayCount(day=date(2020, 1, 1), count=2), DayCount(day=date(2026, 3, 1), count=5)])
    assert len(bars) <= 48
    assert (bars[0].count, bars[-1].count, sum(bar.count for bar in bars)) == (2, 5, 7)


async def test_try_it_filters_and_recalls_from_a_group(tenant, sign_in):
    text = "# <b>Returns</b>\nParcels have 30 days."
    await tenant.call("documents.put", group_id="help", name="a.md", text=text, metadata={"floor": 2})
    visitor = await sign_in((await tenant.with_token("user", also=[{"group_id": "help"}])).token)

    found = (await visitor.get("/try", q="parcels", also="help", where="floor=2")).text

    assert "30 days" in found and "Group help" in found and "<b>Returns" not in found
    assert "30 days" not in (await visitor.get("/try", q="parcels", also="help", where="floor=3")).text
