"""Lists show what they say, and a bulk action touches only the rows ticked in sight. In a browser."""

from datetime import date, timedelta
from uuid import uuid4

from playwright.async_api import expect

from tests.support.browser import follow, press, told
from tests.support.stacks import eventually

PHONE = {"width": 360, "height": 740}
IS_UNCOVERED = """element => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [[left + 4, top + 4], [right - 4, bottom - 4]].every(
        (corner) => element.contains(document.elementFromPoint(...corner)));
}"""


async def add_lockers(ines, count):
    """Locker 0 is the newest, and every tenth is important."""
    records = [
        {"type": "memory", "id": uuid4(), "text": f"Locker {number}.", "key": str(number)}
        | {"importance": 5 if number % 10 else 9, "valid_from": date(2026, 6, 1) - timedelta(days=number)}
        for number in range(count)
    ]
    await ines.call("memories.import", records=records)


async def numbers(ines, status):
    return [int(each["key"]) for each in (await ines.call("memories.list", status=status))["items"]]


async def test_paging_ticking_and_searching_by_mouse_keyboard_and_on_a_phone(ines, open_as, refused):
    await add_lockers(ines, 54)
    page = await open_as(ines.token, "/memories?q=lockers&mode=keyword&sort=oldest&cursor=50")
    rows, boxes = page.locator("#memories a.user-text"), page.locator('[name="id"]')
    await expect(rows).to_have_text([f"Locker {number}." for number in (3, 2, 1, 0)])
    for row in range(3):
        await boxes.nth(row).check()
    await press(page, "Archive")
    await told(page, "Archived 3 memories")
    await follow(page, "Previous")
    await boxes.first.check()
    await press(page, "Delete")
    await told(page, "Deleted 1 memory.")
    assert (await numbers(ines, "archived"), await numbers(ines, "forgotten")) == ([1, 2, 3], [53])

    await boxes.nth(30).check()
    for _ in range(3):
        await boxes.evaluate_all("() => scrollBy(0, document.activeElement.getBoundingClientRect().top - 70)")
        await page.keyboard.press("Shift+Tab")
        assert await page.locator(":focus").evaluate(IS_UNCOVERED)
    await page.set_viewport_size(PHONE)
    await boxes.nth(30).press("Enter")
    actions = page.get_by_role("group", name="Actions for the selected")
    await expect(actions).to_be_focused()
    for button in await actions.get_by_role("button").all():
        assert await button.evaluate(IS_UNCOVERED)
    await press(page, "Change…")
    await page.get_by_role("button", name="Change", exact=True).click()
    await refused(page, 422, "Choose an importance")
    assert await page.locator('[name="id"]:checked').count() == 1
    await page.get_by_label("Replace all their tags with").fill("gym")
    await page.keyboard.press("Enter")
    await told(page, "Changed 1 memory")

    # There is no second page of these, so the last one is shown.
    await page.goto("/memories?q=locker&min_importance=9&cursor=50")
    await expect(rows).to_have_count(6)
    await page.goto("/memories?q=giraffe")
    await expect(page.get_by_role("heading", name="No memory matches")).to_be_visible()


async def test_a_chosen_agent_is_in_sight_and_stays_on_its_page(tenant, ines, open_as):
    chef, coach = [await tenant.with_token("agent", agent_id=name) for name in ("chef", "coach")]
    await chef.call("memories.add", text="Likes figs.")
    runs = await coach.call("memories.add", text="Runs on Mondays.", tags=["sport"])
    await coach.call("memories.update", id=runs["id"], tags=["sport", "habit"])
    await coach.say("How far should I run?")
    page = await open_as(ines.token, ending="%")
    await follow(page, "chef")
    await expect(page.locator(".banner")).to_contain_text("Showing what this agent sees: chef")
    await expect(page.locator("#memories a.user-text")).to_have_text(["Likes figs."])
    await follow(page, "Threads")
    await expect(page.locator("main")).to_contain_text("With coach")
    await follow(page, "Approvals")
    await expect(page.locator("ins")).to_have_text("sport, habit")
    await ines.call("memories.forget", id=runs["id"])
    await page.reload()
    await expect(page.locator("main")).to_contain_text("Nothing is waiting")


async def test_looking_is_no_use_of_a_memory(ines, sign_in):
    figs, kiwis = [await ines.call("memories.add", text=f"I like {each}.") for each in ("figs", "kiwis")]
    visitor = await sign_in(ines.token)
    for path in ("/memories", "/try"):
        assert "I like figs." in (await visitor.get(path, q="figs", conversations=1)).text
    await ines.call("search", query="kiwis", mode="keyword")

    async def uses(memory=kiwis):
        return (await ines.call("memories.get", id=memory["id"]))["access_count"]

    await eventually(uses)
    assert await uses(figs) == 0


async def test_the_next_page_of_logs_shows_a_day_of_its_own(ines, open_as):
    days = [date(2026, 1, 1) + timedelta(days=count) for count in range(52)]
    await ines.say(*({"role": "assistant", "content": "Good morning.", "sent_at": day} for day in days))
    page = await open_as(ines.token, "/logs?day=2026-02-20")
    await follow(page, "Next")
    await expect(page.locator(".index a").first).to_have_attribute("aria-current", "true")


async def test_the_operator_pages_through_failures_and_discards_them_all(installation, tenant, open_as):
    await installation.sql(
        "INSERT INTO failures (tenant, stage, kind, arrival, cause, attempts)"
        " SELECT $1, 'ingest', 'messages', arrival, 'refused', 1 FROM generate_series(1, 53) arrival",
        tenant.name,
    )
    page = await open_as(tenant.key, "/spaces")
    await expect(page.locator("pre")).to_contain_text(f"curl {installation.stack.http_url}/v1/messages")
    await page.goto("/operator")
    await follow(page, "Next")
    await expect(page.get_by_role("cell", name="refused")).to_have_count(3)
    await press(page, "Discard all")
    await press(page, "Yes, go ahead")
    await told(page, "Discarded 53 failures")
    await expect(page.locator("main")).to_contain_text("Nothing has failed")
