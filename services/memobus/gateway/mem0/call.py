"""What a handler gets beside its request."""

from dataclasses import dataclass

from starlette.datastructures import URL

from memobus.gateway.gateway import Access


@dataclass(frozen=True)
class Call:
    access: Access
    url: URL
