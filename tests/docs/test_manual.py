import re
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

from memobus.contracts.settings import SpaceSettings
from memobus.settings import Settings
from tests.docs.specs import DOCS, REFERENCE
from tests.docs.tables import with_tables

ROOT = DOCS.parent
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
# The clients read the first two, and the last is read by `memobus up` and its clients.
OTHER_VARIABLES = {"MEMOBUS_URL", "MEMOBUS_API_KEY", "MEMOBUS_DATA_DIR"}


def links_in(page):
    tokens = [child for token in MarkdownIt().parse(page.read_text()) for child in token.children or []]
    targets = [token.attrs.get("href") or token.attrs.get("src") for token in tokens]
    return [unquote(target) for target in targets if target and "://" not in target]


def anchors_in(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", REFERENCE, ids=lambda page: page.name)
def test_the_reference_tables_are_those_of_the_code(page):
    assert page.read_text() == with_tables(page.read_text()), "write them again with `make specs`"


def test_every_setting_is_in_the_reference():
    page = (DOCS / "reference" / "settings.md").read_text()
    assert [
        name for name in [*Settings.model_fields, *SpaceSettings.model_fields] if f"`{name}`" not in page
    ] == []


def test_every_variable_in_the_manual_is_a_setting():
    named = {name for page in PAGES for name in re.findall(r"MEMOBUS_[A-Z_]+", page.read_text())}
    assert named - {f"MEMOBUS_{name.upper()}" for name in Settings.model_fields} <= OTHER_VARIABLES


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for page in [*PAGES, *(ROOT / "tests").rglob("README.md")]:
        for link in links_in(page):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_in(target)):
                broken.append((page.name, link))
    assert broken == []


def test_the_readme_links_to_every_page():
    linked = {ROOT / link.partition("#")[0] for link in links_in(ROOT / "README.md")}
    assert set(PAGES[1:]) - linked == set()
