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
    database_url: str | None = Field(
        default=None, repr=False, description="The services' login to Postgres, which must own nothing."
    )
    migration_database_url: str | None = Field(
        default=None, repr=False, description="The login of the database's owner, for `memobus migrate` only."
    )
    database_pool_size: int = Field(default=10, ge=2, description="Connections for each process.")
    database_prepared_statements: bool | None = Field(
        default=None, description="By default they are used unless a pooler is noticed."
    )
    database_lock_seconds: float = Field(
        default=10, ge=0.01, le=3600, description="How long a transaction waits for a lock."
    )
    database_idle_seconds: float = Field(
        default=60,
        ge=0.01,
        le=86_400,
        description="Postgres ends a transaction that does nothing for this long.",
    )
    nats_url: str | None = Field(
        default=None, repr=False, description="One address, or several between commas."
    )
    stream_replicas: int = Field(
        default=1, ge=1, le=5, description="Copies of each stream in a NATS cluster."
    )
    admin_key: SecretStr | None = Field(
        default=None,
        min_length=16,
        description="The keys that `memobus migrate` stores, of at least 16 characters.",
    )
    api_key: SecretStr | None = Field(default=None, min_length=16)

    # Doors
    host: str = Field(default="127.0.0.1", description="Where the gateway listens.")
    port: int = Field(default=8765, ge=0, le=65535)
    health_port: int = Field(
        default=9464, ge=0, le=65535, description="Where each process serves its probes and metrics."
    )
    request_timeout_seconds: float = Field(
        default=30, gt=0, description="How long the gateway waits for a service."
    )
    requests_per_minute: int = Field(
        default=60_000, ge=1, description="The limit for each key or token, on each gateway."
    )
    request_queue_size: int = Field(
        default=128, ge=1, description="How many of one tenant's requests a replica holds."
    )
    proxy_models: list[str] = Field(default=[], description="The models that the chat proxy may call.")
    proxy_api_base: str | None = None
    proxy_api_key: SecretStr | None = None
    proxy_extra_parameters: list[str] = Field(
        default=[], description="Unknown parameters that the proxy passes on."
    )
    mcp_origins: list[str] = Field(
        default=[], description="The web origins besides loopback that may call `/mcp`."
    )

    # Chat models
    llm_model: str | None = Field(default=None, description="The LLM that extracts, judges and summarises.")
    llm_api_base: str | None = None
    llm_api_key: SecretStr | None = None
    llm_fallback_model: str | None = Field(
        default=None, description="The LLM that is asked when the first fails."
    )
    llm_fallback_api_base: str | None = None
    llm_fallback_api_key: SecretStr | None = None
    chat_model: str | None = Field(
        default=None, description="Your chat model. Without `llm_model`, its cheap sibling is used."
    )
    vision_model: str | None = Field(
        default=None, description="The model that describes inline images, so that search finds them."
    )
    vision_api_base: str | None = None
    vision_api_key: SecretStr | None = None
    llm_timeout_seconds: float = Field(default=120, gt=0, description="How long one call may take.")
    llm_max_output_tokens: int | None = Field(
        default=None,
        ge=1,
        description="The longest answer: by default 4,096, or 16,384 for a model that thinks.",
    )
    llm_reasoning_effort: str | None = Field(default=None, description="Such as `none`, `low` or `high`.")
    llm_context_tokens: int = Field(default=8_192, ge=1, description="The window that Ollama is asked for.")
    llm_requests_per_minute: int | None = Field(
        default=None, ge=1, description="The limit for each tenant, over all replicas."
    )
    daily_token_budget: int | None = Field(
        default=None, ge=1, description="What each tenant may spend on remote models in a UTC day."
    )
    daily_cost_budget_usd: float | None = Field(default=None, gt=0)

    # Embedding and reranking
    embedding_model: str = Field(default="local", description="`local`, `none` or a litellm model.")
    embedding_api_base: str | None = None
    embedding_api_key: SecretStr | None = None
    embedding_dimensions: int | None = Field(
        default=None, ge=1, description="For a model that can shorten its vectors."
    )
    embedding_query_prefix: str | None = Field(
        default=None, description="What goes before each text. `none` sends nothing."
    )
    embedding_document_prefix: str | None = None
    embedding_timeout_seconds: float = Field(default=60, gt=0, description="How long a batch may take.")
    query_embedding_timeout_seconds: float = Field(
        default=3, gt=0, description="After this, a search answers by keyword."
    )
    rerank_model: str | None = Field(
        default=None, description="A litellm model that reorders the best results."
    )
    rerank_api_base: str | None = None
    rerank_api_key: SecretStr | None = None
    search_cache_mb: int = Field(
        default=256,
        ge=0,
        description="The memory for a query replica's indexes of recently searched spaces. 0 keeps none.",
    )

    # Background work
    extract_after_messages: int = Field(
        default=5,
        ge=1,
        description="A thread is extracted after this many messages or this long a silence. With an LLM, "
        "the defaults are 10 and 300.",
    )
    extract_idle_seconds: float = Field(default=10, ge=0)
    concurrency: int = Field(
        default=4,
        ge=1,
        le=256,
        description="Workers for live jobs, and again for bulk jobs, in each replica.",
    )
    max_attempts: int = Field(
        default=10,
        ge=1,
        description="How often a job is tried, and the first pause, which doubles up to 5 minutes.",
    )
    retry_seconds: float = Field(default=1, gt=0)
    lease_seconds: float = Field(default=30, ge=1, description="How long a dead worker's job stays with it.")
    sweep_seconds: float = Field(default=1, gt=0, description="How often due work is looked for.")
    housekeeping_hours: float = Field(default=24, gt=0, description="How often each space is tidied.")
    audit_retention_days: int = Field(
        default=730, ge=1, le=36_500, description="How long the audit trail is kept, except for erasures."
    )
    history_retention_days: int = Field(
        default=365,
        ge=1,
        le=36_500,
        description="How long a memory's routine versions, such as confirmations, are kept.",
    )
    shutdown_seconds: float = Field(
        default=25, ge=0, description="How long SIGTERM waits for the work in hand."
    )

    log_level: Literal["debug", "info", "warning", "error"] = Field(
        default="info", description="What is logged, and whether as `json` or `text`."
    )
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
