"""The tools that read."""

from typing import Any

from memobus.client.tools import arguments
from memobus.client.tools.tool import Agent
from memobus.contracts import operations
from memobus.contracts.memories import Memory
from memobus.contracts.search import Result

_BRIEF = {"id", "text", "kind", "category", "status", "maturity", "warning_reasons"}
_DETAIL = {
    "origin",
    "importance",
    "valid_from",
    "valid_to",
    "superseded_by",
    "helpful_count",
    "harmful_count",
}
_TOTALS = {"memories", "by_category", "by_kind", "by_status", "messages", "threads", "pending_proposals"}


async def search_memory(agent: Agent, args: arguments.SearchMemory) -> dict[str, Any]:
    """Search what is remembered about the person, earlier conversations and documents. Use it before you
    say that you do not know something. A memory's id can be passed to the other tools."""
    wanted = {"limit": args.limit, "where": args.where}
    if not (args.query and args.query.strip()):
        page = await agent.call(operations.MEMORIES_LIST, category=args.category, **wanted)
        return {"results": [{"type": "memory"} | brief(memory) for memory in page.items], "total": page.total}
    only = {"categories": [args.category], "types": ["memory"]} if args.category else {}
    found = await agent.call(operations.SEARCH, query=args.query, **wanted, **only)
    unavailable = {"unavailable": found.degraded} if found.degraded else {}
    return {"results": [_hit(result) for result in found.results], **unavailable}


async def get_memory(agent: Agent, args: arguments.OneMemory) -> dict[str, Any]:
    """Get one memory in full: how certain it is, since when it holds, and where it came from."""
    memory = await agent.call(operations.MEMORIES_GET, id=args.memory_id)
    return brief(memory) | memory.model_dump(mode="json", include=_DETAIL, exclude_none=True)


async def memory_context(agent: Agent, args: arguments.MemoryContext) -> str:
    """Get a briefing for a task: the facts, preferences, rules and earlier conversations that bear on it.
    Call it when you start. Rules come with their ids, for mark_helpful and mark_harmful."""
    context = await agent.call(operations.CONTEXT, **args.model_dump(), rule_ids=True)
    text = context.text or "Nothing that is remembered bears on this."
    return f"{text}\n(Incomplete. Unavailable: {', '.join(context.degraded)}.)" if context.degraded else text


async def memory_stats(agent: Agent, _: arguments.NoArguments) -> dict[str, Any]:
    """Count the memories, messages and threads, and the proposals that await approval."""
    return (await agent.call(operations.STATS)).model_dump(mode="json", include=_TOTALS)


def brief(memory: Memory) -> dict[str, Any]:
    fields = memory.model_dump(mode="json", include=_BRIEF, exclude_defaults=True)
    return fields | {"confidence": round(memory.confidence, 2)}


def _hit(result: Result) -> dict[str, Any]:
    """Only a memory shows its id, since no tool takes a message's."""
    hit = {
        "type": "document" if result.document else result.type,
        "group_id": result.group_id,
        "document": result.document,
        "id": result.id if result.type == "memory" else None,
        "text": result.text,
        "said_since": result.said_since or None,
        "outdated_since": result.outdated_since and result.outdated_since.date().isoformat(),
        "kind": result.kind,
        "status": result.status,
        "role": result.role,
        "speaker": result.speaker and (result.speaker.name or result.speaker.id),
        "date": result.at.date().isoformat(),
    }
    return {name: value for name, value in hit.items() if value is not None}
