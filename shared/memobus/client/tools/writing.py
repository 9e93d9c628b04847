"""The tools that write at once, and those that only propose."""

from typing import Any
from uuid import uuid4

from memobus.client.tools import arguments
from memobus.client.tools.reading import brief
from memobus.client.tools.tool import Agent
from memobus.contracts import operations
from memobus.contracts.errors import Conflict, InvalidRequest
from memobus.contracts.proposals import Proposed

_EPISODES_THREAD = "episodes"
_PROPOSAL = {"id", "action", "memory_id", "before", "after", "reason", "status"}
_AWAITS_APPROVAL = "Nothing has changed yet: the person has to approve this."


async def remember_fact(agent: Agent, args: arguments.RememberFact) -> dict[str, Any]:
    """Remember something about the person that will still matter in later conversations. It needs no
    approval. If it is known already, you get the memory that exists. Never store passwords or keys."""
    return brief(await agent.call(operations.MEMORIES_ADD, **args.model_dump()))


async def store_episode(agent: Agent, args: arguments.StoreEpisode) -> str:
    """Keep your own note of a piece of work that you have finished, so that you can find it later."""
    episode = {"id": uuid4().hex, "role": "episode", "content": args.text}
    added = await agent.call(operations.MESSAGES_ADD, thread_id=_EPISODES_THREAD, messages=[episode])
    if added.skipped:
        raise Conflict("memory is turned off here, so nothing was stored")
    return "The episode is stored."


async def store_rule(agent: Agent, args: arguments.StoreRule) -> dict[str, Any]:
    """Keep a lesson about how to work with this person. It starts as a candidate, and earns trust through
    mark_helpful."""
    return brief(await agent.call(operations.MEMORIES_ADD, text=args.text, kind="rule"))


async def confirm_memory(agent: Agent, args: arguments.OneMemory) -> dict[str, Any]:
    """Record that a memory still holds, when the person has just shown so. This keeps it from fading."""
    return brief(await agent.call(operations.MEMORIES_CONFIRM, id=args.memory_id))


async def mark_helpful(agent: Agent, args: arguments.MarkHelpful) -> dict[str, Any]:
    """Record that following a rule worked well."""
    return await _give_feedback(agent, args, "helpful")


async def mark_harmful(agent: Agent, args: arguments.MarkHarmful) -> dict[str, Any]:
    """Record that following a rule went badly. A rule that keeps doing harm turns into a warning."""
    return await _give_feedback(agent, args, "harmful")


async def update_memory(agent: Agent, args: arguments.UpdateMemory) -> dict[str, Any]:
    """Propose a correction to a memory that is wrong. Nothing changes until the person approves."""
    reply = await agent.call(
        operations.MEMORIES_UPDATE, id=args.memory_id, text=args.text, reason=args.reason
    )
    return _proposal(reply.root)


async def forget_memory(agent: Agent, args: arguments.ForgetMemory) -> dict[str, Any]:
    """Propose to forget a memory. Nothing changes until the person approves."""
    reply = await agent.call(operations.MEMORIES_FORGET, id=args.memory_id, reason=args.reason)
    return _proposal(reply.root)


async def propose_persona_change(agent: Agent, args: arguments.ChangePersona) -> dict[str, Any]:
    """Propose to add to your persona (values, style, boundaries, learned preferences), or to replace a
    passage of it. Nothing changes until the person approves."""
    persona = (await agent.call(operations.PERSONAS_GET)).text
    if args.replaces and args.replaces not in persona:
        raise InvalidRequest("replaces: the persona has no such passage; quote it exactly, or leave this out")
    if args.replaces:
        text = persona.replace(args.replaces, args.text, 1)
    else:
        text = f"{persona.rstrip()}\n\n{args.text}".lstrip()
    return _proposal((await agent.call(operations.PERSONAS_UPDATE, text=text, reason=args.reason)).root)


async def _give_feedback(
    agent: Agent, args: arguments.MarkHelpful | arguments.MarkHarmful, feedback: str
) -> dict[str, Any]:
    rule = await agent.call(
        operations.MEMORIES_FEEDBACK, id=args.rule_id, feedback=feedback, reason=args.reason
    )
    return brief(rule) | rule.model_dump(include={"helpful_count", "harmful_count"})


def _proposal(reply: object) -> dict[str, Any]:
    assert isinstance(reply, Proposed), "an agent's token can only propose"
    return {"proposal": reply.proposal.model_dump(mode="json", include=_PROPOSAL), "note": _AWAITS_APPROVAL}
