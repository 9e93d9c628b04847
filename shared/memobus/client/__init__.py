"""The Python client, over HTTP or NATS. docs/reference/client.md is its manual."""

from memobus.client._async import AsyncMemobus, AsyncSpace
from memobus.client._sync import Memobus, Space
from memobus.client.tools.catalogue import ToolResult, anthropic_tools, openai_tools
from memobus.contracts import operations
from memobus.contracts.errors import (
    Conflict,
    Forbidden,
    Internal,
    InvalidRequest,
    MemobusError,
    NotFound,
    RateLimited,
    TooLarge,
    Unauthorized,
    Unavailable,
)

__all__ = [
    "AsyncMemobus",
    "AsyncSpace",
    "Conflict",
    "Forbidden",
    "Internal",
    "InvalidRequest",
    "Memobus",
    "MemobusError",
    "NotFound",
    "RateLimited",
    "Space",
    "TooLarge",
    "ToolResult",
    "Unauthorized",
    "Unavailable",
    "anthropic_tools",
    "openai_tools",
    "operations",
]
