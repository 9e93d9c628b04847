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


async def remember_fact(agent: Agent, asked: arguments.RememberFact) -> dict[str, Any]:
    """Remember something about the person that will still matter in later conversations. It needs no
    approval. If it is known already, you get the memory that exists. Never store passwords or keys."""
    return brief(await agent.call(operations.MEMORIES_ADD, **asked.model_dump()))


async def store_episode(agent: Agent, asked: arguments.StoreEpisode) -> str:
    """Keep your own note of a piece of work that you have finished, so that you can find it later."""
    episode = {"id": uuid4().hex, "role": "episode", "content": asked.text}
    added = await agent.call(operations.MESSAGES_ADD, thread_id=_EPISODES_THREAD, messages=[episode])
    if added.skipped:
        raise Conflict("memory is turned off here, so nothing was stored")
    return "The episode is stored."


async def store_rule(agent: Agent, asked: arguments.StoreRule) -> dict[str, Any]:
    """Keep a lesson about how to work with this person. It starts as a candidate, and earns trust through
    mark_helpful."""
    return brief(await agent.call(operations.MEMORIES_ADD, text=asked.text, kind="rule"))


async def confirm_memory(agent: Agent, asked: arguments.OneMemory) -> dict[str, Any]:
    """Record that a memory still holds, when the person has just shown so. This keeps it from fading."""
    return brief(await agent.call(operations.MEMORIES_CONFIRM, id=asked.memory_id))


async def mark_helpful(agent: Agent, asked: arguments.Helped) -> dict[str, Any]:
    """Record that following a rule worked well."""
    return await _give_feedback(agent, asked, "helpful")


async def mark_harmful(agent: Agent, asked: arguments.Harmed) -> dict[str, Any]:
    """Record that following a rule went badly. A rule that keeps doing harm turns into a warning."""
    return await _give_feedback(agent, asked, "harmful")


async def update_memory(agent: Agent, asked: arguments.CorrectMemory) -> dict[str, Any]:
    """Propose a correction to a memory that is wrong. Nothing changes until the person approves."""
    reply = await agent.call(
        operations.MEMORIES_UPDATE, id=asked.memory_id, text=asked.text, reason=asked.reason
    )
    return _proposal(reply.root)


async def forget_memory(agent: Agent, asked: arguments.DropMemory) -> dict[str, Any]:
    """Propose to forget a memory. Nothing changes until the person approves."""
    reply = await agent.call(operations.MEMORIES_FORGET, id=asked.memory_id, reason=asked.reason)
    return _proposal(reply.root)


async def propose_persona_change(agent: Agent, asked: arguments.ChangePersona) -> dict[str, Any]:
    """Propose to add to your persona (values, style, boundaries, learned preferences), or to replace a
    passage of it. Nothing changes until the person approves."""
    persona = (await agent.call(operations.PERSONAS_GET)).text
    if asked.replaces and asked.replaces not in persona:
        raise InvalidRequest("replaces: the persona has no such passage; quote it exactly, or leave this out")
    if asked.replaces:
        text = persona.replace(asked.replaces, asked.text, 1)
    else:
        text = f"{persona.rstrip()}\n\n{asked.text}".lstrip()
    return _proposal((await agent.call(operations.PERSONAS_UPDATE, text=text, reason=asked.reason)).root)


async def _give_feedback(
    agent: Agent, asked: arguments.Helped | arguments.Harmed, feedback: str
) -> dict[str, Any]:
    rule = await agent.call(
        operations.MEMORIES_FEEDBACK, id=asked.rule_id, feedback=feedback, reason=asked.reason
    )
    return brief(rule) | rule.model_dump(include={"helpful_count", "harmful_count"})


def _proposal(reply: object) -> dict[str, Any]:
    assert isinstance(reply, Proposed), "an agent's token can only propose"
    return {"proposal": reply.proposal.model_dump(mode="json", include=_PROPOSAL), "note": _AWAITS_APPROVAL}
