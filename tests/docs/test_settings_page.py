from memobus.contracts.settings import SpaceSettings
from memobus.settings import Settings
from tests.support.doors import ROOT


def test_every_setting_is_on_the_page():
    page = (ROOT / "docs" / "settings.md").read_text()
    names = [*(name.upper() for name in Settings.model_fields), *SpaceSettings.model_fields]
    assert [name for name in names if f"`{name}`" not in page] == []
