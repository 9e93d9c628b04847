import re
from contextlib import AsyncExitStack

import httpx
import pytest

from memobus.contracts.links import sign_in_link
from tests.support.browser import NO_BROWSER, chromium, find_chromium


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


@pytest.fixture(scope="module")
async def browser():
    if find_chromium() is None:
        pytest.skip(NO_BROWSER)
    async with chromium() as launched:
        yield launched


@pytest.fixture
async def open_as(browser, installation):
    """Follows a sign-in link. The test fails on any console error, dialog or request to elsewhere."""
    base, trouble = installation.stack.http_url, []
    context = await browser.new_context(base_url=base)
    context.set_default_timeout(60_000)

    async def follow_link(credential):
        page = await context.new_page()
        page.on("console", lambda message: message.type == "error" and trouble.append(message.text))
        page.on("pageerror", trouble.append)
        page.on("dialog", trouble.append)
        page.on("request", lambda request: request.url.startswith(base) or trouble.append(request.url))
        await page.goto(sign_in_link(base, credential), wait_until="commit")
        await page.get_by_role("button", name="Sign out").wait_for()
        return page

    yield follow_link
    await context.close()
    assert trouble == []
