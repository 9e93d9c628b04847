"""Seeded chats, and a scripted model that draws the same facts from a message whenever it sees it."""

import random
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from tests.support import scripted_answers
from tests.support.scripted_model import Say

BATCH = 5
_MESSAGES_PER_USER = 100
_BATCHES_PER_THREAD = 4
_HOME = "I live in "
_CITIES = ["Porto", "Tartu", "Osaka"]
_HOBBIES = ["rowing", "chess", "baking", "birdwatching", "pottery", "climbing", "opera", "astronomy"]


@dataclass(frozen=True)
class Batch:
    user: str
    thread: str
    messages: list[dict]
    # Sent as a JetStream event, and not over HTTP.
    as_event: bool
    # One of its messages that is deleted as soon as the batch has been acknowledged.
    deleted_id: str | None

    @property
    def kept_ids(self):
        return {message["id"] for message in self.messages} - {self.deleted_id}


def workload(count, seed):
    """Shuffled, so that a person's moves and repetitions arrive in no particular order."""
    rng = random.Random(seed)
    start = datetime.now(UTC) - timedelta(minutes=count)
    batches = []
    for first in range(0, count, BATCH):
        messages = [_message(rng, number, start) for number in range(first, min(first + BATCH, count))]
        user, thread = first // _MESSAGES_PER_USER, first // (BATCH * _BATCHES_PER_THREAD)
        deleted_id = rng.choice(messages)["id"] if rng.random() < 0.1 else None
        batches.append(Batch(f"user-{user}", f"thread-{thread}", messages, rng.random() < 0.5, deleted_id))
    rng.shuffle(batches)
    return batches


def _message(rng, number, start):
    kinds = [
        ("user", f"{_HOME}{rng.choice(_CITIES)}."),
        ("user", f"I enjoy {rng.choice(_HOBBIES)}."),
        ("user", f"My locker at club {number} has a {rng.choice(['red', 'blue'])} door."),
        ("user", f"What is the weather like on day {number}?"),
        ("assistant", f"Here is answer number {number}, about {rng.choice(_HOBBIES)}."),
    ]
    role, text = rng.choices(kinds, weights=[1, 2, 1, 6, 10])[0]
    sent_at = start + timedelta(minutes=number)
    return {"id": f"m{number}", "role": role, "content": text, "sent_at": sent_at.isoformat()}


def knowing_homes(request):
    """The usual answers, and that a person lives in one place at a time."""
    if request.task == "extraction":
        facts = scripted_answers.chat(request)["facts"]
        return Say({"facts": [fact | _predicate(fact["sentence"]) for fact in facts]})
    if request.task == "judgement":
        return Say(scripted_answers.verdicts(request, _relation))
    return None


def _predicate(text):
    return {"predicate": "lives_in"} if text.startswith(_HOME) else {}


def _relation(new, known):
    if new == known:
        return "same"
    return "conflicts" if new.startswith(_HOME) and known.startswith(_HOME) else "compatible"
