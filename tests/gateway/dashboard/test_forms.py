"""A form never undoes a choice, never loses what was typed, and says truly what came of it. In a browser."""

from playwright.async_api import expect

from tests.support.browser import press, told


async def test_settings_save_only_what_was_changed_and_survive_a_refusal(tenant, ines, open_as, refused):
    page = await open_as(ines.token, "/settings")
    await expect(page.locator(".final")).to_contain_text("cannot be restored")
    await ines.call("settings.update", memory_enabled=False, max_memories=7)
    await page.get_by_label("Time zone").fill("Cairo")
    await page.get_by_label("Most memories").fill("9")
    await page.get_by_role("switch", name="Mask secrets").uncheck()
    await expect(page.get_by_text("Not saved yet")).to_be_in_viewport()
    await press(page, "Save settings")
    await refused(page, 409, "changed elsewhere")
    await expect(page.locator(".conflict")).to_have_text(
        "Most memories for each agent was changed elsewhere to: 7"
    )
    await press(page, "Save settings")
    await refused(page, 422, "Nothing was saved. That time zone is not known")
    await expect(page.get_by_label("Time zone")).to_have_value("Cairo")

    await page.get_by_label("Time zone").fill("Africa/Cairo")
    await page.context.add_cookies([{"name": "memobus_session", "value": "expired", "url": page.url}])
    await press(page, "Save settings")
    await refused(page, 401, "Open a new link")
    renewed = await tenant.with_token("user", ttl=600)
    await page.request.post("/signin", form={"credential": renewed.token}, max_redirects=0)
    await press(page, "Continue")
    await refused(page, 403, "earlier sign-in")
    assert (await ines.call("settings.get"))["time_zone"] == "UTC"
    await press(page, "Save settings")
    await told(page, "Saved your settings")
    saved = await ines.call("settings.get")
    chosen = {"memory_enabled": False, "mask_secrets": False, "max_memories": 9, "time_zone": "Africa/Cairo"}
    assert chosen.items() <= saved.items()

    await page.goto("/persona")
    await page.get_by_label("SOUL.md").fill("Be brief.\nBe kind.")
    await press(page, "Save the persona")
    await refused(page, 409, "Memory is off. You can turn it on in Settings.")
    await expect(page.get_by_label("SOUL.md")).to_have_value("Be brief.\nBe kind.")


async def test_an_edit_keeps_a_newer_text_and_is_undone_exactly_or_not_at_all(ines, open_as, refused):
    rule = await ines.call("memories.add", text="Tell jokes.", kind="rule")
    for _ in range(3):
        await ines.call("memories.feedback", id=rule["id"], feedback="harmful")
    page = await open_as(ines.token, f"/memories/{rule['id']}")

    async def edit(label, value):
        await press(page, "Edit")
        await page.get_by_role("textbox", name=label).fill(value)
        await press(page, "Save")

    async def stored(*names):
        memory = await ines.call("memories.get", id=rule["id"])
        return [memory[name] for name in names]

    await edit("Text", "Tell puns.")
    await told(page, "Saved")
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await told(page, "Undone")
    assert await stored("text", "maturity", "harmful_count") == ["Tell jokes.", "warning", 3]

    await ines.call("memories.update", id=rule["id"], text="Tell riddles.")
    await edit("Tags", "tone")
    await told(page, "Saved")
    assert await stored("text", "tags") == ["Tell riddles.", ["tone"]]

    await ines.call("memories.update", id=rule["id"], text="Tell tales.")
    await edit("Text", "Tell limericks.")
    await refused(page, 409, "changed elsewhere")
    await expect(page.locator(".conflict")).to_contain_text("Tell tales.")
    await press(page, "Save")
    await told(page, "Saved")
    assert await stored("text") == ["Tell limericks."]

    await press(page, "Delete")
    await told(page, "Deleted 1 memory")
    await expect(page.get_by_role("button", name="Edit")).to_have_count(0)
    await ines.call("memories.forget", id=rule["id"], purge=True)
    await press(page, "Undo")
    await told(page, "This cannot be undone. 1 memory was already gone for good.")


async def test_a_thread_says_truly_what_became_of_a_summary_and_a_title(tenant, ines, open_as):
    reply = "Try **these**:\n\n| Plant | Sun |\n| :-- | --: |\n| `mint` | some |"
    await ines.say("What should I grow on my balcony?", {"role": "assistant", "content": reply})
    await ines.flush()
    await tenant.publish("messages", {"user_id": "ines", "messages": [{"content": "Hi", "role": "robot"}]})
    await ines.call("settings.update", memory_enabled=False)
    page = await open_as(ines.token, "/thread?id=default")
    await expect(page.locator(".bubble :is(strong, td code)")).to_have_text(["these", "mint"])
    await press(page, "Summarise now")
    await told(page, "No summary is written while memory is off")
    await ines.call("settings.update", memory_enabled=True)
    await press(page, "Summarise now")
    await told(page, "Summarised.")

    await press(page, "Rename")
    await page.get_by_label("Title").fill("   ")
    await press(page, "Save")
    await told(page, "automatic title")
    await expect(page.get_by_role("heading", level=1)).to_contain_text("balcony")


async def test_an_import_adds_up_and_advises_in_the_forms_own_words(ines, open_as, refused):
    page = await open_as(ines.token, "/settings")

    async def check(name, content):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        await page.get_by_label("File to import").set_input_files(file)
        await press(page, "Check")

    table = b"role,blurb\nuser,I keep bees.\nuser,\n"
    await check("chat.csv", table)
    await refused(page, 422, "name the field with their text under “Field with the text”.")
    await page.get_by_label("Field with the text").fill("blurb")
    await check("chat.csv", table)
    await expect(page.locator(".tile")).to_have_text(["Found2", "Ready to import1", "Skipped1"])
