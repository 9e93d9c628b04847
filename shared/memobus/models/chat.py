"""Asks a chat model for a JSON answer of a known shape."""

import asyncio
import json
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from pydantic import BaseModel

from memobus.bus.outcomes import Lasting, Retry, Setback, Wait
from memobus.models.answers import Answer, BadAnswer, CutOff, parse_answer
from memobus.models.endpoints import Endpoint
from memobus.models.parameters import Parameters, Tuning, to_leave_out
from memobus.models.provider import (
    InputRefused,
    ModelUnavailable,
    ParameterRefused,
    load_litellm,
    provider_errors,
)
from memobus.models.usage import Account, Usage

_DEMOTION_SECONDS = 30

Messages = list[dict[str, Any]]


class ChatModel:
    """One model, or several to try in order. Keep it for a service's life: it learns what each accepts."""

    def __init__(
        self, endpoints: Sequence[Endpoint], timeout_seconds: float, tuning: Tuning | None = None
    ) -> None:
        self._endpoints = endpoints
        self._timeout_seconds = timeout_seconds
        self._demoted_until: dict[Endpoint, float] = {}
        self._paused_until: dict[Endpoint, float] = {}
        self._parameters = {each: Parameters(each.model, tuning or Tuning()) for each in endpoints}

    @property
    def name(self) -> str:
        return " or ".join(endpoint.model for endpoint in self._endpoints)

    async def answer(self, shape: type[Answer], messages: Messages, account: Account) -> Answer:
        setbacks: list[Setback] = []
        for endpoint in self._in_order():
            if (pause := self._paused_until.get(endpoint, 0) - time.monotonic()) > 0:
                setbacks.append(Wait(f"model {endpoint.model} asked for a pause (Retry-After)", pause))
                continue
            await account.admit_call()
            try:
                reply = await self._complete(endpoint, shape, messages)
                purpose = shape.__name__.lower()
                await account.record(Usage.of_reply(reply, purpose=purpose, model=endpoint.model))
                return parse_answer(_text_of(reply), shape)
            except (Retry, Lasting) as setback:
                setbacks.append(setback)
                if isinstance(setback, ModelUnavailable):
                    self._demoted_until[endpoint] = time.monotonic() + _DEMOTION_SECONDS
                    if setback.pause_seconds:
                        self._paused_until[endpoint] = time.monotonic() + setback.pause_seconds
        # The work is given up only if no endpoint may yet recover. A call that failed costs an attempt.
        raise min(setbacks, key=lambda setback: (isinstance(setback, Lasting), isinstance(setback, Wait)))

    def _in_order(self) -> list[Endpoint]:
        """Puts an endpoint that has just failed last, so that not every call waits for its time-out."""
        now = time.monotonic()
        return sorted(self._endpoints, key=lambda endpoint: self._demoted_until.get(endpoint, now) > now)

    async def _complete(self, endpoint: Endpoint, shape: type[BaseModel], messages: Messages) -> Any:
        litellm, parameters = await load_litellm(), self._parameters[endpoint]
        without: set[str] = set()
        refused: set[str] = set()
        while True:
            sent = parameters.for_call(litellm, shape, without)
            try:
                reply = await self._call(endpoint, messages, sent)
            except InputRefused as refusal:
                if not (blamed := to_leave_out(refusal, sent)):
                    raise
                without |= blamed
                if isinstance(refusal, ParameterRefused):
                    refused |= blamed
            else:
                parameters.note(reply, refused)
                return reply

    async def _call(self, endpoint: Endpoint, messages: Messages, parameters: dict[str, Any]) -> Any:
        litellm = await load_litellm()
        with provider_errors(endpoint.model):
            # litellm's own time-out starts again with every byte that arrives.
            async with asyncio.timeout(self._timeout_seconds):
                return await litellm.acompletion(
                    model=endpoint.model,
                    api_base=endpoint.api_base,
                    api_key=endpoint.key(),
                    messages=messages,
                    drop_params=True,
                    max_retries=0,
                    timeout=self._timeout_seconds,
                    **parameters,
                )


@dataclass(frozen=True)
class Chat:
    """A model, and the account that pays for it. Use is counted under the name of the answer's class."""

    model: ChatModel
    account: Account

    async def ask(self, shape: type[Answer], instructions: str, data: Mapping[str, Any]) -> Answer:
        """`data` goes as JSON in a message of its own, so that what users wrote stays quoted."""
        return await self._ask(shape, instructions, json.dumps(data, ensure_ascii=False))

    async def look(self, shape: type[Answer], instructions: str, image_url: str) -> Answer:
        return await self._ask(shape, instructions, [{"type": "image_url", "image_url": {"url": image_url}}])

    async def _ask(self, shape: type[Answer], instructions: str, content: object) -> Answer:
        messages: Messages = [
            {"role": "system", "content": instructions},
            {"role": "user", "content": content},
        ]
        return await self.model.answer(shape, messages, self.account)


def may_be_the_input(setback: Setback) -> bool:
    """Whether another input might get an answer, as opposed to the model being away or misconfigured."""
    timed_out = isinstance(setback, ModelUnavailable) and setback.status == HTTPStatus.REQUEST_TIMEOUT
    return timed_out or isinstance(setback, BadAnswer | InputRefused)


def _text_of(reply: Any) -> str:
    if not reply.choices:
        raise BadAnswer("was empty")
    choice = reply.choices[0]
    if choice.finish_reason == "length":
        raise CutOff
    if choice.finish_reason == "content_filter":
        raise BadAnswer("was withheld by a content filter")
    return str(choice.message.content or "")
