"""`POST /v1/chat/completions` and `GET /v1/models`, as OpenAI's clients expect them."""

from functools import partial
from urllib.parse import quote

from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse

from memobus.contracts import limits, sending, wire
from memobus.contracts.errors import Unavailable
from memobus.gateway.bodies import MAX_BATCH_BYTES, parse_json_body, read_body
from memobus.gateway.errors import measured
from memobus.gateway.gateway import Gateway
from memobus.gateway.proxy import admission, streaming, upstream
from memobus.gateway.proxy.budget import Budget
from memobus.gateway.proxy.memory import ChatMemory
from memobus.gateway.proxy.request import ChatMessage, ChatRequest
from memobus.gateway.proxy.scope import read_headers, scope_of, user_of
from memobus.gateway.proxy.upstream import ModelCall


def mount(app: FastAPI, gateway: Gateway) -> None:
    @app.post("/v1/chat/completions")
    async def chat(request: Request) -> Response:
        with measured("chat.completions"):
            return await _chat(gateway, request)

    @app.get("/v1/models")
    async def models(request: Request) -> Response:
        with measured("models.list"):
            await admission.admit(gateway, request.headers)
        about = {"object": "model", "created": 0, "owned_by": "memobus"}
        listed = [{"id": name} | about for name in gateway.settings.proxy_models]
        return JSONResponse({"object": "list", "data": listed})


async def _chat(gateway: Gateway, request: Request) -> Response:
    caller, access = await admission.admit(gateway, request.headers)
    chat = await parse_json_body(
        await read_body(request, MAX_BATCH_BYTES), partial(wire.validate, ChatRequest)
    )
    endpoint = upstream.allowed_endpoint(gateway.settings, chat.model)
    headers = read_headers(request.headers)
    scope = scope_of(caller, user_of(caller, chat), headers)
    memory = ChatMemory(
        access, scope, chat.messages, admission.memory_timeout(gateway.settings), headers.store
    )

    passed = gateway.settings.proxy_extra_parameters
    if ignored := chat.unknown_parameters(passed):
        await upstream.refuse_litellm_parameters(ignored)
    budget = Budget(gateway.bus, caller.tenant)
    if access:
        await budget.check(memory.timeout)

    context = await memory.recall_and_store(chat.question(), headers.max_tokens)
    answer = _stream if chat.stream else _complete
    response = await answer(
        ModelCall(endpoint, chat.messages_with(context), chat.options(passed), budget), memory
    )
    if ignored:
        response.headers["X-Memobus-Ignored"] = ", ".join(map(quote, ignored))[: limits.MAX_LABEL_CHARS]
    if memory.degraded:
        response.headers["X-Memobus-Degraded"] = ", ".join(sorted(memory.degraded))
    return response


async def _complete(call: ModelCall, memory: ChatMemory) -> Response:
    reply = await call.complete()
    for choice in reply["choices"][:1]:
        said = choice["message"]
        await memory.store_reply(
            ChatMessage(role="assistant", content=said.get("content"), tool_calls=said.get("tool_calls"))
        )
    return Response(sending.encode_json(reply), media_type="application/json")


async def _stream(call: ModelCall, memory: ChatMemory) -> Response:
    chunks = call.stream()
    # Awaited before the response begins, so that a refusal gets its own status.
    first = await anext(chunks, None)
    if first is None:
        raise Unavailable(f"model {call.endpoint.model} sent nothing")
    unbuffered = {"Cache-Control": "no-cache", "X-Accel-Buffering": "no"}
    return StreamingResponse(streaming.events(first, chunks, memory), 200, unbuffered, "text/event-stream")
