"""Conversations, with their messages and summaries."""

import asyncio

from starlette.responses import Response

from memobus.contracts import operations
from memobus.gateway.dashboard.rendering import counted
from memobus.gateway.dashboard.visit import Pages, Visit

pages = Pages()


@pages.route("GET /threads")
async def threads(visit: Visit) -> Response:
    page = await visit.page_of(operations.THREADS_LIST, archived=bool(visit.query("archived")))
    return await visit.show("threads", page=page)


@pages.route("GET /thread")
async def thread(visit: Visit) -> Response:
    name = visit.query("id")
    shown, page = await asyncio.gather(
        visit.call(operations.THREADS_GET, thread_id=name),
        visit.page_of(operations.MESSAGES_LIST, thread_id=name, order=visit.query("order")),
    )
    return await visit.show("thread", thread=shown, page=page)


@pages.route("POST /thread/update")
async def update(visit: Visit) -> Response:
    title = (visit.field("title") or "") if "title" in visit.form else None
    await visit.call(
        operations.THREADS_UPDATE, thread_id=visit.query("id"), title=title, archived=visit.field("archived")
    )
    return visit.done("Saved.")


@pages.route("POST /thread/summarize")
async def summarize(visit: Visit) -> Response:
    await visit.call(operations.THREADS_SUMMARIZE, thread_id=visit.query("id"))
    state = await visit.call(operations.FLUSH, timeout=5)
    if state.failed:
        return visit.done("Some work in this space has failed, so the summary may be missing.", failed=True)
    return visit.done("The summary is being written; reload in a moment." if state.pending else "Summarised.")


@pages.route("POST /thread/delete")
async def delete(visit: Visit) -> Response:
    reply = await visit.call(operations.THREADS_DELETE, thread_id=visit.query("id"))
    return visit.done(
        f"Deleted the thread and its {counted(reply.deleted, 'message')}.", to=visit.url("/threads")
    )


@pages.route("POST /thread/delete-message")
async def delete_message(visit: Visit) -> Response:
    name = visit.query("id")
    await visit.call(operations.MESSAGES_DELETE, thread_id=name, message_id=visit.field("message_id") or "")
    rest = await visit.call(operations.MESSAGES_LIST, thread_id=name, limit=1)
    text = "Deleted the message, and what was remembered from it alone."
    return visit.done(text, to=None if rest.total else visit.url("/threads"))
