import pytest

from memobus.settings import Settings, SetupError, load_settings


@pytest.fixture
def settings_file(tmp_path, monkeypatch):
    monkeypatch.setitem(Settings.model_config, "toml_file", tmp_path / "memobus.toml")
    return tmp_path / "memobus.toml"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_as_people_save_it_and_variables_win(settings_file, monkeypatch, encoding):
    settings_file.write_bytes('MEMOBUS_LLM_MODEL = "mïni"\r\nport = 1\r\n'.encode(encoding))
    monkeypatch.setenv("MEMOBUS_PORT", "2")
    settings = load_settings()
    assert (settings.llm_model, settings.port) == ("mïni", 2)


@pytest.mark.parametrize(
    ("text", "clue"),
    [("llm_modle = 'x'", "MEMOBUS_LLM_MODLE"), ("port = 'many'", "MEMOBUS_PORT"), ("port: 1", "line 1")],
)
def test_a_mistake_in_the_file_is_named(settings_file, text, clue):
    settings_file.write_text(text)
    with pytest.raises(SetupError, match=clue):
        load_settings()
