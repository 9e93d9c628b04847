"""Short ways to tell memobus something and to see what it then holds."""


def said(month, content, **more):
    """A message sent on the first of a month of 2025, whose id is `m` and the month."""
    return {"id": f"m{month}", "content": content, "sent_at": f"2025-{month:02}-01T09:00:00Z", **more}


async def tell(tenant, *messages, **body):
    await tenant.say(*messages, **body)
    await tenant.flush(**{key: body[key] for key in ("user_id", "group_id") if key in body})


async def held(tenant, status="current", **space):
    """The memories of Ines's space, or of the one named, by when they began to hold."""
    space = space or {"user_id": "ines"}
    await tenant.flush(**space)
    page = await tenant.call("memories.list", status=status, limit=100, **space)
    return sorted(page["items"], key=lambda memory: (memory["valid_from"], memory["text"]))


async def texts(tenant, status="current", **space):
    return [memory["text"] for memory in await held(tenant, status, **space)]


async def delete_message(tenant, message_id):
    await tenant.call("messages.delete", user_id="ines", thread_id="default", message_id=message_id)


def source_ids(memory):
    return [source["message_id"] for source in memory["sources"]]
