"""The `prompt` operation, and the list of standing prompts."""

from collections.abc import Sequence

from memobus.bus.router import Router
from memobus.contracts import operations
from memobus.contracts.access import Caller
from memobus.contracts.base import Page
from memobus.contracts.context import BuildPrompt, GetContext, Prompt
from memobus.contracts.documents import ListPrompts, StandingPrompt
from memobus.contracts.limits import MAX_EARLIER_TURNS, MAX_QUERY_CHARS
from memobus.contracts.messages import Message
from memobus.offloading import off_loop_if_long
from memobus.query.context.gathering import gather
from memobus.query.context.packing import count_uses
from memobus.query.prompt import store
from memobus.query.prompt.fitting import fit
from memobus.query.prompt.pressure import dropped_messages, needs_summary
from memobus.query.prompt.turns import Turn, ending_with, turns_of
from memobus.query.prompt.window import budget_of
from memobus.query.search.finder import Searching
from memobus.store import job_kinds
from memobus.store.paging import offset_of, page_of
from memobus.text.scrubbing import scrub

_CONTEXT_FIELDS = {
    "user_id",
    "group_id",
    "agent_id",
    "speaker_id",
    "thread_id",
    "model",
    "now",
    "rule_ids",
    "where",
    "also",
}

router: Router[Searching] = Router()


@router.operation(operations.PROMPT)
async def build_prompt(deps: Searching, caller: Caller, request: BuildPrompt) -> Prompt:
    budget = budget_of(request)
    async with deps.runtime.db.space(caller.tenant, request) as tx:
        stored = await store.read_inputs(tx, request, budget)
    settings = tx.space.settings
    chars = sum(map(_length, stored.messages))
    in_group = tx.space.kind == "group"
    stored_turns = await off_loop_if_long(
        chars, turns_of, stored.messages, request.model, name_speakers=in_group
    )
    query = scrub(request.query, mask=settings.mask_secrets) or _last_said(stored_turns)
    turns = ending_with(stored_turns, query, request.model) if request.query else stored_turns
    inputs = await gather(deps, caller.tenant, _context_request(request, query, turns, budget))
    fitted = await off_loop_if_long(chars, fit, request, budget, stored, turns, inputs)
    count_uses(deps.uses, fitted.composer)

    pressure = 1 if fitted.is_full else fitted.tokens / budget
    summarizing = pressure >= settings.pressure_threshold and needs_summary(
        stored, stored_turns, fitted, budget
    )
    if summarizing and stored.thread_row:
        await _request_summary(deps, caller, request, stored.thread_row)
    return Prompt(
        messages=fitted.messages,
        tokens=fitted.tokens,
        budget=budget,
        pressure=round(pressure, 3),
        dropped_messages=dropped_messages(stored, fitted),
        summarizing=summarizing,
        degraded=inputs.degraded,
    )


@router.operation(operations.PROMPTS_LIST)
async def list_prompts(deps: Searching, caller: Caller, request: ListPrompts) -> Page[StandingPrompt]:
    if request.thread is None:
        async with deps.runtime.db.tenant(caller.tenant) as connection:
            prompts = await store.tenant_prompts(connection)
    else:
        async with deps.runtime.db.space(caller.tenant, request) as tx:
            prompts = await store.thread_prompts(tx, request.thread)
    return page_of(prompts[offset_of(request) :][: request.limit], request, len(prompts))


def _length(message: Message) -> int:
    return len(message.content) + sum(len(result.content) for result in message.tool_results)


def _last_said(turns: Sequence[Turn]) -> str:
    said = [turn.source.content for turn in turns if turn.source and turn.source.role == "user"]
    return said[-1] if said else ""


def _context_request(request: BuildPrompt, query: str, turns: Sequence[Turn], budget: int) -> GetContext:
    max_tokens = max(1, min(request.memory_tokens, budget))
    fields = request.model_dump(include=_CONTEXT_FIELDS)
    return GetContext(
        **fields, query=query[:MAX_QUERY_CHARS], earlier_turns=_before_last_said(turns), max_tokens=max_tokens
    )


def _before_last_said(turns: Sequence[Turn]) -> list[str]:
    last = max((place for place, turn in enumerate(turns) if turn.messages[0]["role"] == "user"), default=0)
    texts = [turn.source.content for turn in turns[:last] if turn.source and turn.source.content]
    return [text[-MAX_QUERY_CHARS:] for text in texts[-MAX_EARLIER_TURNS:]]


async def _request_summary(deps: Searching, caller: Caller, request: BuildPrompt, thread: int) -> None:
    async with deps.runtime.db.space(caller.tenant, request) as tx:
        tx.enqueue(job_kinds.EXTRACT, thread)
        if tx.space.settings.auto_summarize:
            tx.enqueue(job_kinds.SUMMARIZE, thread)
