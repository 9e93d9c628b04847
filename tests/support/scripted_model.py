"""An OpenAI-compatible server on loopback that does what a test tells it to.

    with ScriptedModel() as model:
        settings = {"llm_model": "openai/scripted", "llm_api_base": model.url, "llm_api_key": "unused"}
        model.queue(Refuse(429), Refuse(429), Say("not json"), task="extraction")

A request gets the first queued reply that matches its task, else what `script` returns for it, else the
deterministic answer from `scripted_answers`.
"""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support import scripted_answers

LONGEST_HANG_SECONDS = 120


@dataclass(frozen=True)
class Request:
    path: str
    body: dict
    headers: dict

    @property
    def task(self):
        """embedding, rerank, chat, or the pipeline's: extraction, judgement, summary, description."""
        if self.path.endswith("/embeddings"):
            return "embedding"
        if self.path.endswith("/rerank"):
            return "rerank"
        schema = (self.body.get("response_format") or {}).get("json_schema", {})
        return schema.get("name", "chat").lower()

    @property
    def data(self):
        """The JSON document that a pipeline prompt carries as its user message."""
        return json.loads(self.body["messages"][-1]["content"])


@dataclass(frozen=True)
class Say:
    """A chat reply. Anything but a string or None is sent as JSON."""

    content: object = None
    tool_calls: dict = field(default_factory=dict)
    """Arguments by function name."""
    finish_reason: str = "stop"
    refusal: str | None = None
    break_off: bool = False
    """Drops the connection half-way through a stream."""


@dataclass(frozen=True)
class Refuse:
    status: int
    message: str = "scripted refusal"
    retry_after: str | None = None
    details: dict = field(default_factory=dict)
    """More keys of the error, such as its `code`."""


@dataclass(frozen=True)
class Raw:
    """A 200 with this body, whatever was asked."""

    body: object


@dataclass(frozen=True)
class Deltas:
    """A stream of exactly these deltas."""

    deltas: list
    finish_reason: str = "stop"
    tool_calls = None
    content = ""
    break_off = False


@dataclass(frozen=True)
class Hang:
    """Holds the request until `release()`, then gives `then`, or the usual answer."""

    then: object = None


BABBLE = Say("Sure! Let me {think about that")
"""Nonsense with status 200, for any task."""


class ScriptedModel:
    def __init__(self, *, script=None, delay=0.0, dimensions=384, refuses_dimensions=False):
        self.script = script
        """Called with each `Request`; returns a reply, or None for the usual answer."""
        self.delay = delay
        self.dimensions = dimensions
        self.refuses_dimensions = refuses_dimensions
        self.requests = []
        self._queued = []
        self._lock = threading.Lock()
        self._released = threading.Event()
        self._stopped = threading.Event()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.model = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._stopped.set()
        self.release()
        self._server.shutdown()
        self._server.server_close()

    def queue(self, *replies, task=None):
        """Gives each reply once, in order, to requests for `task` (or for any)."""
        with self._lock:
            self._queued += [(task, reply) for reply in replies]

    def release(self):
        """Lets go of the requests that hang now."""
        with self._lock:
            released, self._released = self._released, threading.Event()
        released.set()

    def reset(self):
        with self._lock:
            self.script, self.requests, self._queued = None, [], []
        self.release()

    def asked(self, task):
        return [request for request in self.requests if request.task == task]

    def reply_to(self, request):
        with self._lock:
            self.requests.append(request)
            released = self._released
            places = (place for place, (task, _) in enumerate(self._queued) if task in (None, request.task))
            place = next(places, None)
            reply = None if place is None else self._queued.pop(place)[1]
        if reply is None and self.script:
            reply = self.script(request)
        if isinstance(reply, Hang):
            released.wait(LONGEST_HANG_SECONDS)
            reply = reply.then
        self._stopped.wait(self.delay)
        return reply or self._usual_reply(request)

    def _usual_reply(self, request):
        body = request.body
        if request.task == "rerank":
            return Raw(scripted_answers.rerank(body))
        if request.task != "embedding":
            return Say(scripted_answers.chat(request))
        if self.refuses_dimensions and "dimensions" in body:
            return Refuse(400, "this model takes no dimensions")
        return Raw(scripted_answers.embeddings(body, body.get("dimensions") or self.dimensions))


class _Server(ThreadingHTTPServer):
    request_queue_size = 256


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True  # a client that timed out or was killed

    def do_POST(self):
        length = int(self.headers["Content-Length"])
        body = self.rfile.read(length)
        if len(body) < length:
            raise ConnectionAbortedError
        request = Request(self.path, json.loads(body), {k.lower(): v for k, v in self.headers.items()})
        match self.server.model.reply_to(request):
            case Refuse(status, message, retry_after, details):
                error = {"message": message, "type": "scripted", "code": None} | details
                self._send(status, {"error": error}, retry_after)
            case Raw(body):
                self._send(200, body)
            case reply if request.body.get("stream"):
                self._stream(request, reply)
            case reply:
                choice = {"index": 0, "message": _message(reply), "finish_reason": _finish_reason(reply)}
                self._send(200, _completion(request, "chat.completion", [choice], _usage(request, reply)))

    def _send(self, status, body, retry_after=None):
        encoded = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        if retry_after:
            self.send_header("Retry-After", retry_after)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(encoded)))
        self.end_headers()
        self.wfile.write(encoded)

    def _stream(self, request, reply):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        events = [f"data: {json.dumps(chunk)}\n\n" for chunk in _chunks(request, reply)]
        events = events[: len(events) // 2] if reply.break_off else [*events, "data: [DONE]\n\n", ""]
        for event in events:
            self.wfile.write(f"{len(event):x}\r\n{event}\r\n".encode())
        self.close_connection = reply.break_off

    def log_message(self, *_):
        """Keeps the access log out of test output."""


def _message(reply):
    is_text = reply.content is None or isinstance(reply.content, str)
    content = reply.content if is_text else json.dumps(reply.content, ensure_ascii=False)
    message = {"role": "assistant", "content": content, "refusal": reply.refusal}
    if reply.tool_calls:
        message["tool_calls"] = [
            {"id": f"call_{n}", "type": "function", "function": {"name": name, "arguments": json.dumps(args)}}
            for n, (name, args) in enumerate(reply.tool_calls.items())
        ]
    return message


def _finish_reason(reply):
    return "tool_calls" if reply.tool_calls else reply.finish_reason


def _usage(request, reply):
    prompt, completion = len(json.dumps(request.body.get("messages"))) // 4, len(str(reply.content)) // 4 + 1
    return {"prompt_tokens": prompt, "completion_tokens": completion, "total_tokens": prompt + completion}


def _completion(request, kind, choices, usage=None):
    model = request.body["model"]
    return {
        "id": "scripted",
        "object": kind,
        "created": 1,
        "model": model,
        "choices": choices,
        "usage": usage,
    }


def _chunks(request, reply):
    deltas = reply.deltas if isinstance(reply, Deltas) else _deltas(_message(reply))
    choices = [{"index": 0, "delta": delta, "finish_reason": None} for delta in deltas]
    for choice in [*choices, {"index": 0, "delta": {}, "finish_reason": _finish_reason(reply)}]:
        yield _completion(request, "chat.completion.chunk", [choice])
    if (request.body.get("stream_options") or {}).get("include_usage"):
        yield _completion(request, "chat.completion.chunk", [], _usage(request, reply))


def _deltas(message):
    yield {"role": "assistant", "content": ""}
    for piece in _pieces(message["content"] or ""):
        yield {"content": piece}
    for index, call in enumerate(message.get("tool_calls", [])):
        yield {"tool_calls": [{**call, "index": index, "function": {**call["function"], "arguments": ""}}]}
        for piece in _pieces(call["function"]["arguments"]):
            yield {"tool_calls": [{"index": index, "function": {"arguments": piece}}]}


def _pieces(text, size=6):
    return [text[start : start + size] for start in range(0, len(text), size)]
