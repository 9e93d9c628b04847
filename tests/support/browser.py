"""The machine's own Chromium, driven by Playwright."""

import os
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

expect.set_options(timeout=60_000)

NO_BROWSER = "no browser found: install Chromium, or name one in CHROMIUM"
PAGES = [
    "/",
    "/memories",
    "/people",
    "/rules",
    "/threads",
    "/logs",
    "/persona",
    "/approvals",
    "/try",
    "/settings",
]
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


def find_chromium():
    names = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    return next((found for name in names if name and (found := shutil.which(name))), None)


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium(), args=_OFFLINE)
        yield browser
        await browser.close()


async def press(page, name, **options):
    await page.get_by_role("button", name=name, **{"exact": True} | options).click()


async def follow(page, name):
    async with page.expect_navigation():
        await page.get_by_role("link", name=name).first.click()


async def told(page, text):
    await expect(page.locator(".notice")).to_contain_text(text)
    await page.wait_for_load_state()
