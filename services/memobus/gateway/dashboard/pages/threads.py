"""Conversations, with their messages and summaries."""

import asyncio
from collections.abc import Sequence

import anyio.to_thread
from markupsafe import Markup
from starlette.responses import Response

from memobus.contracts import operations
from memobus.contracts.messages import Message
from memobus.gateway.dashboard.markdown import reply_html
from memobus.gateway.dashboard.router import Router
from memobus.gateway.dashboard.visit import Visit
from memobus.gateway.dashboard.wording import counted

router = Router()

# A longer reply is shown as plain text, since rendering it would hold up the page.
_MAX_MARKDOWN_CHARS = 20_000


@router.route("GET /threads")
async def threads(visit: Visit) -> Response:
    page = await visit.page_of(operations.THREADS_LIST, archived=bool(visit.query("archived")))
    return await visit.show("threads", page=page)


@router.route("GET /thread")
async def thread(visit: Visit) -> Response:
    name = visit.query("id")
    shown, page = await asyncio.gather(
        visit.call(operations.THREADS_GET, thread_id=name),
        visit.page_of(operations.MESSAGES_LIST, thread_id=name, order=visit.query("order")),
    )
    replies = await anyio.to_thread.run_sync(_rendered_replies, page.items)
    return await visit.show("thread", thread=shown, page=page, replies=replies)


@router.route("POST /thread/rename")
async def rename(visit: Visit) -> Response:
    before = await visit.call(operations.THREADS_GET, thread_id=visit.query("id"))
    stored = {"title": before.title}
    if not (changes := visit.submission.changes(stored)):
        return visit.done("Nothing changed.")
    await visit.call(operations.THREADS_UPDATE, thread_id=before.id, expected=stored, **changes)
    is_named = changes["title"].strip()
    return visit.done("Renamed the thread." if is_named else "The thread has its automatic title again.")


@router.route("POST /thread/archive")
async def archive(visit: Visit) -> Response:
    after = await visit.call(
        operations.THREADS_UPDATE, thread_id=visit.query("id"), archived=visit.field("archived")
    )
    return visit.done("Archived the thread." if after.archived else "Restored the thread.")


@router.route("POST /thread/summarize")
async def summarize(visit: Visit) -> Response:
    name = visit.query("id")
    before = await visit.call(operations.THREADS_GET, thread_id=name)
    if not (await visit.call(operations.THREADS_SUMMARIZE, thread_id=name)).queued:
        if (await visit.call(operations.SETTINGS_GET)).memory_enabled:
            return visit.done("There is nothing new to summarise.")
        return visit.done("No summary is written while memory is off.", failed=True)
    # The space's backlog and failures may belong to other work, so look at the summary itself.
    state = await visit.call(operations.FLUSH, timeout=5)
    if (await visit.call(operations.THREADS_GET, thread_id=name)).summary != before.summary:
        return visit.done("Summarised.")
    if state.pending:
        return visit.done("The summary is not ready yet. Reload this page in a moment.")
    return visit.done("The summary could not be written. Try again later.", failed=True)


@router.route("POST /thread/delete")
async def delete(visit: Visit) -> Response:
    reply = await visit.call(operations.THREADS_DELETE, thread_id=visit.query("id"))
    return visit.done(
        f"Deleted the thread and its {counted(reply.deleted, 'message')}.", to=visit.url("/threads")
    )


@router.route("POST /thread/delete-message")
async def delete_message(visit: Visit) -> Response:
    name = visit.query("id")
    message = visit.field("message_id") or ""
    reply = await visit.call(operations.MESSAGES_DELETE, thread_id=name, message_id=message)
    rest = await visit.call(operations.MESSAGES_LIST, thread_id=name, limit=1)
    text = "Deleted the message, and what was remembered from it alone."
    to = None if rest.total else visit.url("/threads")
    return visit.done(text if reply.deleted else "That message was gone already.", to=to)


def _rendered_replies(messages: Sequence[Message]) -> dict[str, Markup]:
    return {
        message.id: reply_html(message.content)
        for message in messages
        if message.role == "assistant" and len(message.content) <= _MAX_MARKDOWN_CHARS
    }
