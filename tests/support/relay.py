"""Scripts for `ScriptedModel` that take a real model's answers from files, and give them again later."""

import hashlib
import json
import threading
from pathlib import Path

from tests.support.scripted_model import Refuse, Say

_POLL_SECONDS = 0.2
# Hints that no answer refers to by id, and that change with the code that reads names and dates.
_HINTS = {"entities", "dates"}


def name_of(request) -> str:
    """Stands for the whole prompt and schema, which hold no row's id and no time of day."""
    system, user = (message["content"] for message in request.body["messages"])
    data = json.loads(user, object_hook=lambda each: {k: v for k, v in each.items() if k not in _HINTS})
    whole = json.dumps([system, data, request.body["response_format"]], sort_keys=True)
    return f"{request.task}-{hashlib.sha256(whole.encode()).hexdigest()[:12]}"


def opening_of(request) -> str:
    return (request.data.get("new") or request.data["messages"])[0]["text"][:60]


class Replay:
    """Gives the recorded answer to each request, and refuses one that has none."""

    def __init__(self, recording: Path | None = None):
        lines = recording.read_text("utf-8").splitlines() if recording else []
        self._recorded = {each["request"]: each["answer"] for each in map(json.loads, lines)}
        self.given = {}
        self.unanswered = set()

    def __call__(self, request):
        name = name_of(request)
        answer = self._recorded[name] if name in self._recorded else self._ask(name, request)
        if answer is None:
            self.unanswered.add(f"{name} ({opening_of(request)})")
            return Refuse(401, "no answer was recorded for this prompt")
        self.given[name] = {"request": name, "opening": opening_of(request), "answer": answer}
        return Say(answer)

    def save(self, recording: Path) -> None:
        """Only the answers that were given, so that none outlives its prompt."""
        in_order = sorted(self.given.values(), key=lambda each: (each["opening"], each["request"]))
        recording.write_text(
            "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in in_order), "utf-8"
        )

    def _ask(self, name, request):
        return None


class Relay(Replay):
    """Writes a request with no recorded answer to `NAME.request.txt`, and waits for `NAME.answer.json`."""

    def __init__(self, folder: Path, recording: Path | None = None):
        super().__init__(recording)
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self._closed = threading.Event()

    def close(self):
        self._closed.set()

    def _ask(self, name, request):
        draft = self._folder / f"{name}.draft"
        draft.write_text(_as_text(request), "utf-8")
        draft.replace(self._folder / f"{name}.request.txt")
        while not self._closed.is_set():
            try:
                return json.loads((self._folder / f"{name}.answer.json").read_text("utf-8"))
            except (FileNotFoundError, ValueError):  # not there yet, or half written
                self._closed.wait(_POLL_SECONDS)
        return None


def _as_text(request) -> str:
    parts = {message["role"].upper(): message["content"] for message in request.body["messages"]}
    parts["SCHEMA OF THE ANSWER"] = json.dumps(request.body["response_format"]["json_schema"]["schema"])
    return "".join(f"=== {title} ===\n{text}\n\n" for title, text in parts.items())
