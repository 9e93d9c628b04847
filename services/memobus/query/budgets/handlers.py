"""Checks and counts the chat proxy's use of models."""

from memobus.bus.outcomes import Wait
from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.models.metering import Meter
from memobus.models.usage import CHECK_BUDGET, RECORD_USAGE, BudgetChecked, CheckBudget, RecordUsage

router: Router[Runtime] = Router()


@router.internal(CHECK_BUDGET)
async def check_budget(runtime: Runtime, body: bytes) -> bytes:
    checked = BudgetChecked()
    try:
        await Meter(runtime, CheckBudget.model_validate_json(body).tenant).check_budget()
    except Wait as spent:
        checked.refusal = spent.cause
    return checked.model_dump_json().encode()


@router.internal(RECORD_USAGE)
async def record_usage(runtime: Runtime, body: bytes) -> None:
    used = RecordUsage.model_validate_json(body)
    await Meter(runtime, used.tenant).record(used.usage)
