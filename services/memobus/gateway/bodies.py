"""Reading a request's body, within a limit."""

from starlette.requests import ClientDisconnect, Request

from memobus.contracts.errors import InvalidRequest, TooLarge

# Messages are split to fit NATS, so a body that holds them may be larger than any other.
MAX_BATCH_BYTES = 16_000_000


async def read_body(request: Request, max_bytes: int) -> bytes:
    """One that is too large is refused as soon as that is known, and never held."""
    refusal = TooLarge(f"the body is larger than the limit of {max_bytes} bytes")
    if int(request.headers.get("content-length", 0)) > max_bytes:
        raise refusal
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > max_bytes:
                raise refusal
    except ClientDisconnect:
        raise InvalidRequest("the connection closed before the body was complete") from None
    return bytes(body)
