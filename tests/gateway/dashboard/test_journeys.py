"""The main journeys, in a real browser."""

import json

from playwright.async_api import expect

from tests.support.browser import PAGES, follow, press, told
from tests.support.stacks import ADMIN_KEY

HOSTILE = "<img src=x onerror=alert(1)></textarea><script>alert(2)</script> ![a](/b.png) [c](javascript:d)"


async def go(page, section):
    await page.get_by_role("navigation", name="Sections").get_by_role("link", name=section).click()
    await expect(page.get_by_role("heading", level=1).first).to_contain_text(section)


async def texts(ines):
    return sorted(memory["text"] for memory in (await ines.call("memories.list"))["items"])


async def move_to_porto(ines):
    await ines.say({"content": "I live in Tartu.", "sent_at": "2026-01-10"}, thread_id="winter")
    await ines.say({"content": "I've moved to Porto.", "sent_at": "2026-06-10"}, thread_id="summer")
    await ines.flush()


async def test_a_key_picks_a_space_and_finds_out_why_something_is_remembered(tenant, ines, open_as):
    await move_to_porto(ines)
    page = await open_as(tenant.key)
    assert tenant.key not in page.url
    await page.get_by_role("link", name="ines").click()
    await go(page, "Memories")
    await page.get_by_label("Search", exact=True).fill("Porto")
    await page.get_by_label("Search conversations too").check()
    await page.get_by_label("Search", exact=True).press("Enter")
    await expect(page.get_by_role("heading", name="In conversations")).to_be_visible()
    await page.locator("#memories").get_by_role("link", name="Porto").click()
    await expect(page.get_by_role("blockquote")).to_have_text("I've moved to Porto.")
    await expect(page.locator("section", has_text="What it replaced")).to_contain_text("Tartu")
    await page.get_by_role("link", name="Open the thread").click()
    await page.wait_for_url("**/thread?*")
    await press(page, "Delete: I've moved", exact=False)
    await press(page, "Yes, go ahead")
    await told(page, "Deleted the message")
    await ines.flush()
    assert await texts(ines) == ["I live in Tartu."]


async def test_a_person_adds_edits_and_deletes_with_undo(ines, open_as):
    await ines.call("memories.add", text="I play the cello.")
    page = await open_as(ines.token)
    await go(page, "Memories")
    await page.wait_for_load_state()
    await press(page, "Add a memory")
    await page.get_by_label("What should be remembered?").fill("I like tea.")
    await press(page, "Remember")
    await told(page, "Remembered")

    await page.get_by_label("Select all on this page").check()
    await press(page, "Delete")
    await told(page, "Deleted 2 memories")
    assert await texts(ines) == []
    await press(page, "Undo")
    await told(page, "Undone")

    await page.get_by_role("link", name="I like tea.").click()
    await page.wait_for_url("**/memories/*")
    await press(page, "Edit")
    await page.get_by_role("textbox", name="Text").fill("I like coffee.")
    await page.get_by_label("Tags").fill("drink, morning")
    await press(page, "Save")
    await told(page, "Saved")
    assert (await ines.call("memories.list", tag="morning"))["items"][0]["text"] == "I like coffee."
    await press(page, "Undo")
    await told(page, "Undone")
    assert await texts(ines) == ["I like tea.", "I play the cello."]
    assert (await ines.call("memories.list", tag="morning"))["total"] == 0


async def test_a_person_merges_two_people_and_renames_the_one(ines, open_as):
    for text in ("My brother Dan lives in Leeds.", "Danny plays chess."):
        await ines.call("memories.add", text=text)
    await ines.flush()
    page = await open_as(ines.token, "/people")
    await follow(page, "Danny")
    await press(page, "Merge")
    await page.get_by_label("The same as").select_option(label="Dan (brother, 1 memory)")
    await press(page, "Merge them")
    await told(page, "Merged")
    await press(page, "Rename")
    await page.get_by_role("textbox", name="Name", exact=True).fill(HOSTILE)
    await press(page, "Save")
    await told(page, "Saved")
    await expect(page.get_by_role("heading", level=1)).to_have_text(HOSTILE)
    await expect(page.get_by_text("Also called Dan, Danny")).to_be_visible()
    await expect(page.get_by_role("link", name="Danny plays chess.")).to_be_visible()


async def test_a_person_approves_a_proposal_by_keyboard(tenant, ines, open_as):
    agent = await tenant.with_token("agent", agent_id="coach")
    memory = await agent.call("memories.add", text="Runs on Mondays.")
    await agent.call("memories.update", id=memory["id"], text="Runs on Fridays.", reason="She said so")
    page = await open_as(ines.token)
    await go(page, "Approvals")
    await expect(page.locator("del")).to_have_text("Mondays")
    await expect(page.locator("ins")).to_have_text("Fridays")
    for key in ("Tab", "Enter", *["Tab"] * 4):
        await page.keyboard.press(key)
    await expect(page.get_by_role("button", name="Approve")).to_be_focused()
    await page.keyboard.press("Enter")
    await told(page, "Approved")
    assert await texts(ines) == ["Runs on Fridays."]


async def test_trying_it_shows_the_exact_context_also_as_of_a_past_date(ines, open_as):
    await move_to_porto(ines)
    page = await open_as(ines.token)
    await go(page, "Try it")
    await page.get_by_label("Message").fill("Where do I live?")
    await page.get_by_label("As of").fill("2026-03-01")
    await press(page, "Show the context")
    await expect(page.get_by_role("heading", name="The context")).to_be_visible()
    then = "2026-03-01T23:59:59.999999"
    context = await ines.call("context", query="Where do I live?", as_of=then, now=then)
    assert await page.locator("#context").text_content() == context["text"]
    assert "Tartu" in context["text"] and "Porto" not in context["text"]


async def test_a_person_imports_changes_settings_exports_and_erases(tenant, ines, open_as):
    page = await open_as(ines.token)
    await go(page, "Settings")
    chat = {"name": "chat.csv", "mimeType": "text/csv", "buffer": b"role,content\nuser,I keep bees.\n"}
    await page.get_by_label("File to import").set_input_files(chat)
    await press(page, "Import")
    await expect(page.locator(".tile", has_text="Stored")).to_contain_text("1")

    await go(page, "Settings")
    await page.get_by_role("switch", name="Share across agents").check()
    await press(page, "Save settings")
    await told(page, "Saved")
    assert (await ines.call("settings.get"))["share_across_agents"]

    async with page.expect_download() as started:
        await page.get_by_role("link", name="Everything").click()
    lines = (await (await started.value).path()).read_text().splitlines()
    assert any("I keep bees." in json.loads(line).values() for line in lines)

    await page.get_by_label("Type “erase everything”").fill("erase everything")
    await press(page, "Erase everything")
    await expect(page.get_by_role("heading")).to_have_text("Everything is erased")
    assert (await tenant.call("messages.list", user_id="ines"))["total"] == 0


async def test_the_operator_retries_a_failure_and_sees_no_text(tenant, open_as):
    await tenant.publish(
        "messages", {"user_id": "ines", "messages": [{"content": "Zanzibar", "role": "robot"}]}
    )
    await tenant.call("flush", user_id="ines", timeout=80)
    page = await open_as(ADMIN_KEY)
    await page.get_by_role("link", name=tenant.name).click()
    await page.wait_for_url("**/operator?*")
    await expect(page.get_by_role("cell", name="messages.0.role")).to_be_visible()
    assert "Zanzibar" not in await page.content()
    await press(page, "Retry")
    await told(page, "Trying 1 failure again")


async def test_stored_text_stays_text_and_every_page_fits_a_phone(tenant, open_as):
    name = '"><b>x</b>' + "w" * 80
    person = await tenant.with_token("user", user_id=name)
    agent = await tenant.with_token("agent", user_id=name, agent_id=name)
    speaker = {"id": name, "name": HOSTILE}
    await person.say({"content": f"Remember that {HOSTILE}", "speaker": speaker}, thread_title=HOSTILE)
    await person.say({"role": "assistant", "content": HOSTILE})
    rule = await agent.call("memories.add", text=HOSTILE, kind="rule", tags=[name])
    await agent.call("memories.update", id=rule["id"], text=f"{HOSTILE}!", reason=HOSTILE)
    await person.call("personas.update", text=HOSTILE, reason=HOSTILE)
    await person.call("memories.add", text="My brother Dan sails.")
    await person.flush()
    (dan,) = (await person.call("entities.list"))["items"]
    await person.call("entities.update", id=dan["id"], name=HOSTILE, relation=name, aliases=[name])
    page = await open_as(person.token)
    await page.set_viewport_size({"width": 360, "height": 740})
    details = ["/thread?id=default", f"/memories/{rule['id']}", f"/people/{dan['id']}"]
    for path in [*PAGES, *details, "/activity"]:
        assert (await page.goto(path)).status == 200
        assert await page.locator("main :is(img, script, b, a[href^=javascript])").count() == 0, path
        assert path == "/settings" or "onerror=alert(1)" in await page.locator("main").text_content(), path
        assert await page.evaluate("document.documentElement.scrollWidth") <= 360, path
