"""Serves an export as one stream of JSON Lines."""

from collections.abc import AsyncIterator
from typing import Any

from starlette.responses import Response, StreamingResponse

from memobus.contracts import operations, sending, wire
from memobus.contracts.base import Incoming
from memobus.contracts.errors import MemobusError
from memobus.contracts.transfer import ExportPage
from memobus.gateway.gateway import Access

MEDIA_TYPE = "application/x-ndjson"


PAGED = {
    "name": "paged",
    "in": "query",
    "description": "Reply with one page as JSON, as over NATS.",
    "schema": {"type": "boolean", "default": False},
}


class _Options(Incoming):
    paged: bool = False


async def answer_export(access: Access, fields: dict[str, Any]) -> Response:
    options = wire.validate(_Options, fields)
    fields.pop("paged", None)
    if not options.paged:
        return await export_response(access, fields)
    return Response(
        await access.send(operations.EXPORT, sending.encode_json(fields)), media_type="application/json"
    )


async def export_response(access: Access, fields: dict[str, Any]) -> StreamingResponse:
    """The first page is read before the response begins, so that a refusal gets its own status."""
    pages = access.export_pages(fields)
    first = await anext(pages)
    headers = {"Content-Disposition": 'attachment; filename="memobus-export.jsonl"'}
    return StreamingResponse(_chunks(first, pages), media_type=MEDIA_TYPE, headers=headers)


async def _chunks(first: ExportPage, rest: AsyncIterator[ExportPage]) -> AsyncIterator[bytes]:
    yield _lines(first)
    try:
        async for page in rest:
            yield _lines(page)
    except MemobusError as error:
        # The last line says why, and raising breaks the connection, so the file never looks complete.
        yield wire.encode_error(error) + b"\n"
        raise


def _lines(page: ExportPage) -> bytes:
    lines = b"".join(sending.encode_json(item) + b"\n" for item in page.items)
    # JSON allows these raw, but many readers take them for the end of a line.
    for character in "\x85\u2028\u2029":
        lines = lines.replace(character.encode(), b"\\u%04x" % ord(character))
    return lines
