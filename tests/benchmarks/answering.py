"""Has a chat model answer each question from its context, and another judge the answer."""

import asyncio
import json

from memobus.models.provider import load_litellm, provider_errors
from tests.benchmarks.datasets import Question

_AT_ONCE = 4
_ANSWER = (
    "Answer the question briefly, from the recalled context alone. Today is {today:%Y-%m-%d}.\n\n{context}"
)
_JUDGE = (
    "You are given a question, the expected answer and a candidate's answer, as JSON. Reply with one word: "
    "CORRECT if the candidate gives the expected facts, in whatever words or date format, and WRONG if not."
)


async def accuracy(
    contexts: list[tuple[Question, str]], model: str, judge: str, api_base: str | None
) -> float:
    """The share judged correct. A failed call stops the run, so that it cannot pass for a wrong answer."""
    turns = asyncio.Semaphore(_AT_ONCE)

    async def is_correct(question: Question, context: str) -> bool:
        async with turns:
            instructions = _ANSWER.format(today=question.asked_at, context=context)
            answer = await _reply(model, api_base, instructions, question.text)
            case = {"question": question.text, "expected": question.answer, "candidate": answer}
            return _verdict(await _reply(judge, api_base, _JUDGE, json.dumps(case)))

    return sum(await asyncio.gather(*(is_correct(*each) for each in contexts))) / len(contexts)


async def _reply(model: str, api_base: str | None, instructions: str, text: str) -> str:
    litellm = await load_litellm()
    messages = [{"role": "system", "content": instructions}, {"role": "user", "content": text}]
    with provider_errors(model):
        reply = await litellm.acompletion(model=model, messages=messages, api_base=api_base)
        return reply.choices[0].message.content or ""


def _verdict(reply: str) -> bool:
    word = reply.strip(" \n*.").upper()
    if not word.startswith(("CORRECT", "WRONG", "INCORRECT")):
        raise ValueError(f"the judge said neither CORRECT nor WRONG: {reply[:80]!r}")
    return word.startswith("CORRECT")
