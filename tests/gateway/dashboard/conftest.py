import re
from contextlib import AsyncExitStack

import httpx
import pytest
from playwright.async_api import expect

from memobus.contracts.links import sign_in_link
from tests.support.browser import NO_BROWSER, chromium, find_chromium

DESKTOP = {"width": 1280, "height": 720}


class Visitor:
    """Uses the dashboard as a browser without scripts would."""

    def __init__(self, client):
        self.client = client

    async def get(self, path, **query):
        return await self.client.get(path, params=query or None)

    async def post(self, path, files=None, **fields):
        csrf = re.search(r'name="csrf" value="(\w+)"', (await self.get("/")).text)[1]
        return await self.client.post(path, data={"csrf": csrf} | fields, files=files)


@pytest.fixture
async def sign_in(installation):
    async with AsyncExitStack() as clients:

        async def as_holder_of(credential):
            client = httpx.AsyncClient(
                base_url=installation.stack.http_url, follow_redirects=True, timeout=120
            )
            await clients.enter_async_context(client)
            await client.post("/signin", data={"credential": credential})
            return Visitor(client)

        yield as_holder_of


@pytest.fixture
async def ines(tenant):
    return await tenant.with_token("user")


@pytest.fixture(scope="session")
async def browser():
    if find_chromium() is None:
        pytest.skip(NO_BROWSER)
    async with chromium() as launched:
        yield launched


@pytest.fixture
def trouble():
    """Console errors, dialogs and requests to elsewhere. The test fails if any are left in it."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def refused(trouble):
    """Insists on a refusal with this status, which the browser logs as an error, and on no other trouble."""

    async def check(page, status, text):
        await expect(page.get_by_role("alert").first).to_contain_text(text)
        await page.wait_for_load_state()
        assert [f"status of {status}" in str(each) for each in trouble] == [True]
        trouble.clear()

    return check


@pytest.fixture(scope="session")
async def tab(browser, installation):
    """One for all tests, since a new one takes as long as several pages."""
    context = await browser.new_context(base_url=installation.stack.http_url, viewport=DESKTOP)
    context.set_default_timeout(60_000)
    return await context.new_page()


@pytest.fixture
async def page(tab, installation, trouble):
    base = installation.stack.http_url
    watchers = {
        "console": lambda message: message.type == "error" and trouble.append(message.text),
        "pageerror": lambda error: trouble.append(error),
        "dialog": lambda dialog: trouble.append(dialog),
        "request": lambda request: request.url.startswith(base) or trouble.append(request.url),
    }
    for event, watcher in watchers.items():
        tab.on(event, watcher)
    yield tab
    for event, watcher in watchers.items():
        tab.remove_listener(event, watcher)
    await tab.context.clear_cookies()
    await tab.set_viewport_size(DESKTOP)


@pytest.fixture
def open_as(page, installation):
    """Follows a sign-in link or, to save two pages, goes signed in to `path`."""
    base = installation.stack.http_url

    async def open_page(credential, path=None, ending=""):
        if path:
            await page.request.post("/signin", form={"credential": credential}, max_redirects=0)
            await page.goto(path)
            return page
        async with page.expect_navigation(url=lambda url: "/signin" not in url):
            await page.goto(sign_in_link(base, credential) + ending, wait_until="commit")
        return page

    return open_page
