"""The tenant's daily budget, which a chat draws on like any other call of a model."""

from dataclasses import dataclass

from memobus.bus.connection import Bus
from memobus.contracts.errors import MemobusError, RateLimited
from memobus.models.usage import CHECK_BUDGET, RECORD_USAGE, BudgetChecked, CheckBudget, RecordUsage, Usage

# Shorter than the time to midnight, since the operator may raise the budget before then.
_RETRY_SECONDS = 60


@dataclass(frozen=True)
class Budget:
    bus: Bus
    tenant: str

    async def check(self, seconds: float) -> None:
        """Raise `RateLimited` if the budget is spent. If it cannot be read, the chat goes ahead."""
        request = CheckBudget(tenant=self.tenant).model_dump_json().encode()
        try:
            reply = await self.bus.request(CHECK_BUDGET, request, timeout=seconds)
        except MemobusError:
            return
        if refusal := BudgetChecked.model_validate_json(reply).refusal:
            raise RateLimited(refusal, retry_after=_RETRY_SECONDS)

    async def record(self, usage: Usage) -> None:
        used = RecordUsage(tenant=self.tenant, usage=usage)
        await self.bus.publish(RECORD_USAGE, used.model_dump_json().encode())
