"""Checks and counts the chat proxy's use of models."""

from memobus.bus.outcomes import Wait
from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts.errors import RateLimited
from memobus.models.metering import Meter
from memobus.models.usage import CHECK_BUDGET, RECORD_USAGE, CheckBudget, RecordUsage

router: Router[Runtime] = Router()


@router.internal(CHECK_BUDGET)
async def check_budget(runtime: Runtime, body: bytes) -> None:
    try:
        await Meter(runtime, CheckBudget.model_validate_json(body).tenant).check_budget()
    except Wait as spent:
        raise RateLimited(spent.cause) from None


@router.internal(RECORD_USAGE)
async def record_usage(runtime: Runtime, body: bytes) -> None:
    used = RecordUsage.model_validate_json(body)
    await Meter(runtime, used.tenant).record(used.usage)
