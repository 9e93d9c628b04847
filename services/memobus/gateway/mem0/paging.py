"""mem0's numbered pages."""

from collections.abc import Sequence

from starlette.datastructures import URL

from memobus.gateway.mem0.requests import Paging
from memobus.gateway.mem0.shapes import Json


def numbered_page(items: Sequence[Json], request: Paging, url: URL) -> Json:
    def link(page: int) -> str:
        return str(url.include_query_params(page=page, page_size=request.page_size))

    end = request.page * request.page_size
    return {
        "count": len(items),
        "next": link(request.page + 1) if end < len(items) else None,
        "previous": link(request.page - 1) if request.page > 1 else None,
        "results": items[end - request.page_size : end],
    }
