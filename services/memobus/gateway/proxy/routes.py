"""`POST /v1/chat/completions` and `GET /v1/models`, as OpenAI's clients expect them."""

from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse

from memobus.contracts import sending, wire
from memobus.contracts.errors import Unavailable
from memobus.gateway.bodies import MAX_BATCH_BYTES, read_body
from memobus.gateway.failures import measured
from memobus.gateway.gateway import Gateway
from memobus.gateway.proxy import admission, streaming, upstream
from memobus.gateway.proxy.memory import ChatMemory
from memobus.gateway.proxy.request import ChatMessage, ChatRequest
from memobus.gateway.proxy.upstream import Json
from memobus.models.endpoints import Endpoint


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
    chat = wire.validate(ChatRequest, wire.decode_body(await read_body(request, MAX_BATCH_BYTES)))
    endpoint = upstream.allowed_endpoint(gateway.settings, chat.model)
    headers = admission.read_headers(request.headers)
    place = admission.place_of(caller, chat.user, headers)
    memory = ChatMemory(access, place, chat.messages, admission.patience(gateway.settings), headers.store)

    context = await memory.recall_and_store(chat.question(), headers.max_tokens)
    answer = _stream if chat.stream else _complete
    response = await answer(endpoint, chat.messages_with(context), chat.options(), memory)
    if memory.degraded:
        response.headers["X-Memobus-Degraded"] = ", ".join(sorted(memory.degraded))
    return response


async def _complete(endpoint: Endpoint, messages: list[Json], options: Json, memory: ChatMemory) -> Response:
    reply = await upstream.complete(endpoint, messages, options)
    for choice in reply["choices"][:1]:
        said = choice["message"]
        await memory.store_reply(
            ChatMessage(role="assistant", content=said.get("content"), tool_calls=said.get("tool_calls"))
        )
    return Response(sending.encode_json(reply), media_type="application/json")


async def _stream(endpoint: Endpoint, messages: list[Json], options: Json, memory: ChatMemory) -> Response:
    chunks = upstream.stream(endpoint, messages, options)
    # Awaited before the response begins, so that a refusal gets its own status.
    first = await anext(chunks, None)
    if first is None:
        raise Unavailable(f"model {endpoint.model} sent nothing")
    unbuffered = {"Cache-Control": "no-cache", "X-Accel-Buffering": "no"}
    return StreamingResponse(streaming.events(first, chunks, memory), 200, unbuffered, "text/event-stream")
