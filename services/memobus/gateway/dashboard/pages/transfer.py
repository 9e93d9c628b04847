"""Importing a file, exporting, and deleting for good."""

from typing import Any, cast, get_args

from starlette.datastructures import UploadFile
from starlette.responses import Response

from memobus.contracts import operations, wire
from memobus.contracts.errors import InvalidRequest
from memobus.contracts.operation import Operation
from memobus.formats.importer import import_file
from memobus.formats.items import Space
from memobus.formats.options import DateOrder, ImportOptions
from memobus.gateway.api.export import export_response
from memobus.gateway.dashboard import session
from memobus.gateway.dashboard.rendering import render
from memobus.gateway.dashboard.router import Router
from memobus.gateway.dashboard.visit import Visit
from memobus.gateway.dashboard.wording import counted

router = Router()

_MAX_UPLOAD_BYTES = 1_000_000_000


@router.route("POST /import", max_bytes=_MAX_UPLOAD_BYTES)
async def upload(visit: Visit) -> Response:
    file = visit.form.get("file")
    if not isinstance(file, UploadFile) or not file.filename:
        raise InvalidRequest("choose a file to import")

    async def call(operation: Operation[Any, Any], request: Any) -> Any:
        return wire.decode_reply(
            operation.reply, await visit.access.send(operation, wire.encode_request(request))
        )

    report = await import_file(file.file, call, _options(visit), name=file.filename)
    return await visit.show("imported", report=report, name=file.filename)


@router.route("GET /export")
async def export(visit: Visit) -> Response:
    return await export_response(visit.access, visit.space | {"what": visit.query("what") or "all"})


@router.route("POST /clear")
async def clear(visit: Visit) -> Response:
    _check_typed(visit, "delete memories")
    reply = await visit.call(operations.MEMORIES_CLEAR)
    return visit.done(f"Permanently deleted {counted(reply.deleted, 'memory', 'memories')}.")


@router.route("POST /erase")
async def erase(visit: Visit) -> Response:
    _check_typed(visit, "erase everything")
    await visit.call(operations.ERASE)
    if visit.access.caller.role == "service":
        return visit.done("Everything in that space has been erased.", to="/spaces")
    # Erasing has voided the visitor's token.
    response = render("signed_out", error=None)
    session.sign_out(response)
    return response


def _check_typed(visit: Visit, phrase: str) -> None:
    if (visit.field("typed") or "").strip().lower() != phrase:
        raise InvalidRequest(f"nothing was deleted; type “{phrase}” to confirm")


def _options(visit: Visit) -> ImportOptions:
    order = visit.field("date_order")
    return ImportOptions(
        space=Space.named(user_id=visit.space.get("user_id"), group_id=visit.space.get("group_id")),
        only=visit.field("only"),
        me=visit.field("me"),
        roles={bot: "assistant"} if (bot := visit.field("bot")) else {},
        date_order=cast(DateOrder, order) if order in get_args(DateOrder) else None,
        encoding=visit.field("encoding"),
        columns={name: column for name in ("content", "time") if (column := visit.field(name))},
        dry_run=bool(visit.field("dry_run")),
    )
