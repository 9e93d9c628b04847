"""`ping`, and mem0's entities. Only users are listed: agents and runs exist within a user's space."""

from memobus.contracts import operations
from memobus.contracts.base import Request
from memobus.gateway.mem0 import requests
from memobus.gateway.mem0.context import RequestContext
from memobus.gateway.mem0.paging import numbered_page
from memobus.gateway.mem0.replies import Json
from memobus.gateway.mem0.user_space import every_item


async def ping(_context: RequestContext, _request: Request) -> Json:
    """mem0's clients require all three names, and their telemetry sends them on, so they are constants."""
    return {"status": "ok", "org_id": "memobus", "project_id": "memobus", "user_email": "memobus"}


async def list_users(context: RequestContext, request: requests.Paging) -> Json:
    users = [
        {
            "id": space.user_id,
            "name": space.user_id,
            "type": "user",
            "total_memories": space.memories,
            "created_at": space.created_at,
        }
        for space in await every_item(context.access, operations.SPACES_LIST)
        if space.user_id
    ]
    # Without paging, list everyone: the client's `reset` deletes only the users on the first page.
    if not request.model_fields_set:
        request = request.model_copy(update={"page_size": len(users)})
    return numbered_page(users, request, context.url)


async def delete_user(context: RequestContext, request: requests.Entity) -> Json:
    await context.access.call(operations.ERASE, user_id=request.name)
    return {"message": "Entity deleted successfully."}
