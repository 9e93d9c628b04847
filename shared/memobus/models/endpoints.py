"""Which chat models the settings name, in the order to try them."""

import re
from dataclasses import dataclass

from pydantic import SecretStr

from memobus.settings import Settings

# Only at the makers' own APIs: elsewhere a name is a deployment, and the sibling may not exist.
_MAKER = re.compile(r"(?P<prefix>(?:openai|anthropic|gemini|mistral|deepseek)/)?(?P<name>[^/]+)")
_ALREADY_CHEAP = re.compile(r"-(?:mini|nano|luna|haiku|flash|small)\b")
_SIBLINGS = {
    "gpt-4.1": "gpt-4.1-mini",
    "gpt-4": "gpt-4o-mini",
    "gpt-5": "gpt-5.4-mini",
    "gpt-6": "gpt-6-luna",
    "claude-": "claude-haiku-4-5",
    "gemini-": "gemini-flash-latest",
    "mistral-": "mistral-small-latest",
    "deepseek-v4": "deepseek-v4-flash",
}


@dataclass(frozen=True)
class Endpoint:
    model: str
    api_base: str | None = None
    api_key: SecretStr | None = None

    def key(self) -> str | None:
        """None makes litellm read the provider's variable. It demands a key even for a local server."""
        if self.api_key:
            return self.api_key.get_secret_value()
        return "unused" if self.api_base and _provider(self.model) in ("openai", "gpt") else None


def chat_endpoints(settings: Settings) -> list[Endpoint]:
    """Returns the LLM and its fallback, or an empty list if no LLM is configured."""
    first = settings.llm_model or (settings.chat_model and cheap_sibling(settings.chat_model))
    choices = [
        (first, settings.llm_api_base, settings.llm_api_key),
        (settings.llm_fallback_model, settings.llm_fallback_api_base, settings.llm_fallback_api_key),
    ]
    return [Endpoint(model, api_base, api_key) for model, api_base, api_key in choices if model]


def vision_endpoints(settings: Settings) -> list[Endpoint]:
    """Without an address or key of its own, it shares those of an LLM that has the same provider."""
    if not settings.vision_model:
        return []
    if settings.vision_api_base or settings.vision_api_key:
        return [Endpoint(settings.vision_model, settings.vision_api_base, settings.vision_api_key)]
    provider = _provider(settings.vision_model)
    for endpoint in chat_endpoints(settings):
        if _provider(endpoint.model) == provider:
            return [Endpoint(settings.vision_model, endpoint.api_base, endpoint.api_key)]
    return [Endpoint(settings.vision_model)]


def cheap_sibling(model: str) -> str:
    """The small model of the same family, or `model` itself where none is known."""
    parts = _MAKER.fullmatch(model)
    if parts is None or _ALREADY_CHEAP.search(model):
        return model
    siblings = (sibling for family, sibling in _SIBLINGS.items() if parts["name"].startswith(family))
    return (parts["prefix"] or "") + next(siblings, parts["name"])


def _provider(model: str) -> str:
    """Without importing litellm, a bare name's family ("gpt", "claude") stands for its provider."""
    return re.split(r"[/-]", model)[0]
