"""Counts each tenant's use of models, and makes its work wait at the rate limit or the daily budget."""

import asyncio
from datetime import UTC, date, timedelta

from memobus import metrics
from memobus.bus.outcomes import Wait
from memobus.bus.precedence import stand_aside
from memobus.bus.runtime import Runtime
from memobus.models.chat import Chat, ChatModel
from memobus.models.endpoints import Endpoint, chat_endpoints, vision_endpoints
from memobus.models.parameters import Tuning
from memobus.models.usage import Usage

LOCAL_EMBEDDING = "local_embedding"
"""The purpose that is counted but uses up no budget."""

# Not until midnight, since the operator may raise the budget before then.
_BUDGET_RECHECK_SECONDS = 60
_BURST = timedelta(minutes=1)

_RECORD = """
INSERT INTO model_usage AS total (tenant, day, purpose, model, calls, input_tokens, output_tokens, cost_usd)
SELECT tenant, $2, $3, $4, $5, $6, $7, $8 FROM tenants WHERE tenant = $1
ON CONFLICT (tenant, day, purpose, model) DO UPDATE SET
    calls = total.calls + excluded.calls,
    input_tokens = total.input_tokens + excluded.input_tokens,
    output_tokens = total.output_tokens + excluded.output_tokens,
    cost_usd = total.cost_usd + excluded.cost_usd
"""

_SPENT_ON_DAY = f"""
SELECT coalesce(sum(input_tokens + output_tokens), 0), coalesce(sum(cost_usd), 0) FROM model_usage
WHERE tenant = $1 AND day = $2 AND purpose <> '{LOCAL_EMBEDDING}'
"""

# Books the next free slot of length $3, and tells when it ends.
_BOOK_CALL = """
INSERT INTO model_pace AS pace VALUES ($1, $2::timestamptz + $3)
ON CONFLICT (tenant) DO UPDATE SET booked_until = greatest(pace.booked_until, $2) + $3
RETURNING booked_until
"""


class Meter:
    """One tenant's account for one step of a job.

    Only the step's first call can be made to wait. Otherwise a step that needs several calls would be
    thrown away half paid for, perhaps every time. What it overdraws, later steps wait for.
    """

    def __init__(self, runtime: Runtime, tenant: str) -> None:
        self._runtime = runtime
        self._tenant = tenant
        self._admitted = False
        self._turn = asyncio.Lock()

    async def admit_call(self) -> None:
        async with self._turn:
            if not self._admitted:
                await self.check_budget()
            await self._book_call()
            self._admitted = True
        stand_aside()

    async def check_budget(self) -> None:
        """Choose this for embeddings, which the LLM's rate limit does not cover."""
        settings = self._runtime.settings
        if settings.daily_token_budget is None and settings.daily_cost_budget_usd is None:
            return
        async with self._runtime.db.tenant(self._tenant) as connection:
            [(tokens, cost)] = await connection.fetch(_SPENT_ON_DAY, self._tenant, self._today())
        for spent, budget, setting in (
            (tokens, settings.daily_token_budget, "MEMOBUS_DAILY_TOKEN_BUDGET"),
            (cost, settings.daily_cost_budget_usd, "MEMOBUS_DAILY_COST_BUDGET_USD"),
        ):
            if budget is not None and spent >= budget:
                raise Wait(f"today's budget is spent ({setting})", _BUDGET_RECHECK_SECONDS)

    async def record(self, usage: Usage) -> None:
        what = usage.purpose, usage.model
        metrics.MODEL_TOKENS.labels(*what, "input").inc(usage.input_tokens)
        metrics.MODEL_TOKENS.labels(*what, "output").inc(usage.output_tokens)
        metrics.MODEL_COST_USD.labels(*what).inc(usage.cost_usd)
        amounts = usage.calls, usage.input_tokens, usage.output_tokens, usage.cost_usd
        async with self._runtime.db.tenant(self._tenant) as connection:
            await connection.execute(_RECORD, self._tenant, self._today(), *what, *amounts)

    async def _book_call(self) -> None:
        per_minute = self._runtime.settings.llm_requests_per_minute
        if per_minute is None:
            return
        now = self._runtime.clock()
        async with self._runtime.db.tenant(self._tenant) as connection:
            booked_until = await connection.fetchval(_BOOK_CALL, self._tenant, now, _BURST / per_minute)
            early = (booked_until - now - _BURST).total_seconds()
            # Raising inside the transaction takes the booking back.
            if early > 0.001 and not self._admitted:
                raise Wait("the rate limit is reached (MEMOBUS_LLM_REQUESTS_PER_MINUTE)", early)

    def _today(self) -> date:
        return self._runtime.clock().astimezone(UTC).date()


class ChatModels:
    """The configured chat models. Ask for a `Chat` once in each step of a job; None means there is none."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._llm = self._model(chat_endpoints(runtime.settings))
        self._vision = self._model(vision_endpoints(runtime.settings))

    def llm(self, tenant: str) -> Chat | None:
        return Chat(self._llm, Meter(self._runtime, tenant)) if self._llm else None

    def vision(self, tenant: str) -> Chat | None:
        return Chat(self._vision, Meter(self._runtime, tenant)) if self._vision else None

    def _model(self, endpoints: list[Endpoint]) -> ChatModel | None:
        settings = self._runtime.settings
        return ChatModel(endpoints, settings.llm_timeout_seconds, Tuning.of(settings)) if endpoints else None
