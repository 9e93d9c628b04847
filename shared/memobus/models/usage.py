"""What calls to a model used."""

from dataclasses import dataclass
from typing import Any, Protocol

from memobus.bus.internal import internal_subject
from memobus.contracts.base import Reply, Request

CHECK_BUDGET = internal_subject("check_budget")
RECORD_USAGE = internal_subject("record_usage")


@dataclass(frozen=True, kw_only=True)
class Usage:
    purpose: str
    model: str
    calls: int = 1
    input_tokens: int
    output_tokens: int = 0
    cost_usd: float = 0

    @classmethod
    def of_reply(cls, reply: Any, *, purpose: str, model: str) -> "Usage":
        """From a litellm reply. A model whose price litellm does not know costs nothing."""
        counts = getattr(reply, "usage", None)
        return cls(
            purpose=purpose,
            model=model,
            input_tokens=getattr(counts, "prompt_tokens", None) or _reranked_tokens(reply),
            output_tokens=getattr(counts, "completion_tokens", None) or 0,
            cost_usd=getattr(reply, "_hidden_params", {}).get("response_cost") or 0,
        )


def _reranked_tokens(reply: Any) -> int:
    meta = getattr(reply, "meta", None) or {}
    tokens, billed = meta.get("tokens") or {}, meta.get("billed_units") or {}
    return tokens.get("input_tokens") or billed.get("total_tokens") or 0


class CheckBudget(Request):
    """Asks query whether a tenant may call a model. The reply is a `BudgetChecked`."""

    tenant: str


class BudgetChecked(Reply):
    # Why it may not.
    refusal: str | None = None


class RecordUsage(Request):
    tenant: str
    usage: Usage


class Account(Protocol):
    """Whoever pays for a run of calls."""

    async def admit_call(self) -> None:
        """Raises `Wait` if a limit holds the call back."""

    async def record(self, usage: Usage) -> None: ...
