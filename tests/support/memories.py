"""Ines's memories, as the tests of their lifecycle reach them."""

import pytest


class Memories:
    def __init__(self, tenant, **scope):
        self.tenant = tenant
        self.scope = scope if tenant.token or "group_id" in scope else {"user_id": "ines"} | scope

    async def call(self, operation, **body):
        return await self.tenant.call(operation, **self.scope | body)

    async def as_agent(self, agent_id="pip"):
        return Memories(await self.tenant.with_token("agent", agent_id=agent_id, **self.scope))

    async def add(self, text, **body):
        return await self.call("memories.add", text=text, **body)

    async def do(self, verb, memory, **body):
        return await self.call(f"memories.{verb}", id=memory["id"], **body)

    async def listed(self, **filters):
        return (await self.call("memories.list", **filters))["items"]

    async def texts(self, **filters):
        return sorted(memory["text"] for memory in await self.listed(**filters))

    async def status(self, memory):
        return (await self.do("get", memory))["status"]

    async def changes(self, memory):
        return [version["change"] for version in (await self.do("history", memory))["items"]]

    async def found(self, query, **body):
        results = (await self.call("search", query=query, types=["memory"], **body))["results"]
        return [result["text"] for result in results]

    async def set(self, **settings):
        await self.call("settings.update", **settings)

    async def settle(self):
        await self.tenant.flush(**self.scope)

    async def hear(self, *messages, **body):
        await self.tenant.say(*messages, **self.scope | body)
        await self.settle()


@pytest.fixture
def ines(tenant):
    """Her space, through the tenant's key."""
    return Memories(tenant)


@pytest.fixture
async def pip(ines):
    """Her space, through the token of an agent."""
    return await ines.as_agent("pip")
