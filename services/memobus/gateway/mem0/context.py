"""The context that each handler gets along with its parsed request."""

from dataclasses import dataclass

from starlette.datastructures import URL

from memobus.gateway.gateway import Access


@dataclass(frozen=True)
class RequestContext:
    access: Access
    url: URL
