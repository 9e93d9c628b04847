"""An installation's settings: `MEMOBUS_*` variables, over a `memobus.toml` in the working directory."""

import tomllib
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from typing import Any, Literal

from pydantic import Field, SecretStr, ValidationError, model_validator
from pydantic_settings import (
    BaseSettings,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
    TomlConfigSettingsSource,
)

from memobus.contracts.errors import MemobusError


class SetupError(MemobusError):
    """The installation cannot start as it is. The message is one line, with the remedy."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="MEMOBUS_", env_ignore_empty=True, toml_file="memobus.toml")

    # Servers
    database_url: str | None = Field(default=None, repr=False)
    migration_database_url: str | None = Field(default=None, repr=False)
    database_pool_size: int = Field(default=10, ge=2)
    database_prepared_statements: bool | None = None
    database_lock_seconds: float = Field(default=10, ge=0.01, le=3600)
    database_idle_seconds: float = Field(default=60, ge=0.01, le=86_400)
    nats_url: str | None = Field(default=None, repr=False)
    stream_replicas: int = Field(default=1, ge=1, le=5)
    admin_key: SecretStr | None = Field(default=None, min_length=16)
    api_key: SecretStr | None = Field(default=None, min_length=16)

    # Doors
    host: str = "127.0.0.1"
    port: int = Field(default=8765, ge=0, le=65535)
    health_port: int = Field(default=9464, ge=0, le=65535)
    request_timeout_seconds: float = Field(default=30, gt=0)
    requests_per_minute: int = Field(default=60_000, ge=1)
    request_queue_size: int = Field(default=128, ge=1)
    proxy_models: list[str] = []
    proxy_api_base: str | None = None
    proxy_api_key: SecretStr | None = None
    proxy_extra_parameters: list[str] = []
    mcp_origins: list[str] = []

    # Chat models
    llm_model: str | None = None
    llm_api_base: str | None = None
    llm_api_key: SecretStr | None = None
    llm_fallback_model: str | None = None
    llm_fallback_api_base: str | None = None
    llm_fallback_api_key: SecretStr | None = None
    chat_model: str | None = None
    vision_model: str | None = None
    vision_api_base: str | None = None
    vision_api_key: SecretStr | None = None
    llm_timeout_seconds: float = Field(default=120, gt=0)
    llm_max_output_tokens: int | None = Field(default=None, ge=1)
    llm_reasoning_effort: str | None = None
    llm_context_tokens: int = Field(default=8_192, ge=1)
    llm_requests_per_minute: int | None = Field(default=None, ge=1)
    daily_token_budget: int | None = Field(default=None, ge=1)
    daily_cost_budget_usd: float | None = Field(default=None, gt=0)

    # Embedding and reranking
    embedding_model: str = "local"
    embedding_api_base: str | None = None
    embedding_api_key: SecretStr | None = None
    embedding_dimensions: int | None = Field(default=None, ge=1)
    embedding_query_prefix: str | None = None
    embedding_document_prefix: str | None = None
    embedding_timeout_seconds: float = Field(default=60, gt=0)
    query_embedding_timeout_seconds: float = Field(default=3, gt=0)
    rerank_model: str | None = None
    rerank_api_base: str | None = None
    rerank_api_key: SecretStr | None = None

    # Background work
    extract_after_messages: int = Field(default=5, ge=1)
    extract_idle_seconds: float = Field(default=10, ge=0)
    concurrency: int = Field(default=4, ge=1, le=256)
    max_attempts: int = Field(default=10, ge=1)
    retry_seconds: float = Field(default=1, gt=0)
    lease_seconds: float = Field(default=30, ge=1)
    sweep_seconds: float = Field(default=1, gt=0)
    housekeeping_hours: float = Field(default=24, gt=0)
    audit_retention_days: int = Field(default=730, ge=1, le=36_500)
    history_retention_days: int = Field(default=365, ge=1, le=36_500)
    shutdown_seconds: float = Field(default=25, ge=0)

    log_level: Literal["debug", "info", "warning", "error"] = "info"
    log_format: Literal["json", "text"] = "json"

    @model_validator(mode="before")
    @classmethod
    def _larger_batches_for_an_llm(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Each batch costs a call, and people take longer to reply than the local extractor waits."""
        has_llm = given.get("llm_model") or given.get("chat_model")
        return {"extract_after_messages": 10, "extract_idle_seconds": 300} | given if has_llm else given

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return init_settings, env_settings, _SettingsFile(settings_cls)


class _SettingsFile(TomlConfigSettingsSource):
    def _read_file(self, file_path: Any) -> dict[str, Any]:
        """As people save it: with a byte-order mark, or with the names spelt as the variables are."""
        raw = file_path.read_bytes()
        table = tomllib.loads(
            raw.decode("utf-16" if raw.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8-sig")
        )
        return {name.lower().removeprefix("memobus_"): value for name, value in table.items()}


def load_settings(**overrides: Any) -> Settings:
    try:
        return Settings(**overrides)
    except ValidationError as error:
        problem = error.errors()[0]
        cause = "there is no such setting" if problem["type"] == "extra_forbidden" else problem["msg"]
        raise SetupError(f"MEMOBUS_{str(problem['loc'][0]).upper()}: {cause}") from error
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise SetupError(f"memobus.toml is not TOML in UTF-8: {error}") from error
    except ValueError as error:
        raise SetupError(f'{error}; write a list as ["a", "b"]') from error
