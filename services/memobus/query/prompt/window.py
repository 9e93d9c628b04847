"""How many tokens a prompt may take."""

import json
from functools import cache

from memobus.contracts.context import BuildPrompt
from memobus.contracts.errors import InvalidRequest, TooLarge
from memobus.text.tokens import count_tokens, litellm_file

_WINDOW_WITHOUT_A_MODEL = 8_192
_MAX_REPLY_TOKENS = 4_096
# Other vendors' models count differently, and every chat format adds a little.
_MARGIN = 0.1
# A prompt travels in one reply of at most 900 KB.
_LARGEST_BUDGET = 120_000


def budget_of(request: BuildPrompt) -> int:
    window = request.context_window or _window_of(request.model)
    reply = min(window // 8, _MAX_REPLY_TOKENS) if request.reply_tokens is None else request.reply_tokens
    tools = count_tokens(json.dumps(request.tools, ensure_ascii=False), request.model) if request.tools else 0
    budget = int(window * (1 - _MARGIN)) - reply - tools
    if budget <= 0:
        raise TooLarge(
            f"the reply ({reply} tokens), the tools ({tools}) and the margin fill the window of {window}",
            field="context_window",
        )
    return min(budget, _LARGEST_BUDGET)


def _window_of(model: str | None) -> int:
    if model is None:
        return _WINDOW_WITHOUT_A_MODEL
    known = _known_windows()
    if window := known.get(model) or known.get(model.rpartition("/")[2]):
        return window
    raise InvalidRequest("context_window: needed, as this model's is not known", field="context_window")


@cache
def _known_windows() -> dict[str, int]:
    """From litellm's table of models, which is read as a file because its import takes seconds."""
    models = json.loads(litellm_file("model_prices_and_context_window_backup.json").read_bytes())
    windows = {name: model.get("max_input_tokens") for name, model in models.items()}
    return {name: window for name, window in windows.items() if isinstance(window, int)}
