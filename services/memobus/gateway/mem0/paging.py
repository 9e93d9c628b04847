"""mem0's numbered pages."""

from collections.abc import Sequence

from starlette.datastructures import URL

from memobus.gateway.mem0.replies import Json
from memobus.gateway.mem0.requests import Paging


def span_of(request: Paging) -> range:
    return range((request.page - 1) * request.page_size, request.page * request.page_size)


def numbered_page(items: Sequence[Json], request: Paging, url: URL) -> Json:
    span = span_of(request)
    return page_of(items[span.start : span.stop], len(items), request, url)


def page_of(results: Sequence[Json], count: int, request: Paging, url: URL) -> Json:
    def link(page: int) -> str:
        return str(url.include_query_params(page=page, page_size=request.page_size))

    return {
        "count": count,
        "next": link(request.page + 1) if span_of(request).stop < count else None,
        "previous": link(request.page - 1) if request.page > 1 else None,
        "results": results,
    }
