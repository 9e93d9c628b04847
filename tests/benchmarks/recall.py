"""How much of each question's evidence search finds and context quotes, beside the baselines."""

import argparse
import asyncio
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from statistics import mean

from rich.console import Console
from rich.table import Table

from tests.benchmarks.answering import accuracy
from tests.benchmarks.baselines import baseline_rankings
from tests.benchmarks.chats import asking, fresh_installation, publish
from tests.benchmarks.datasets import Chat, read_locomo, read_longmemeval
from tests.benchmarks.mem0_peer import add_mem0_options, run_mem0
from tests.benchmarks.unrelated import report_unrelated

FIRST, CONTEXT_TOKENS = 10, 2000
SETS = {"locomo": read_locomo, "longmemeval": read_longmemeval}
TITLES = {
    "locomo": "LoCoMo (targets: recall@10 0.86, multi-hop 0.67, in context 0.915)",
    "longmemeval": "LongMemEval, pooled, so not comparable with published figures (target: recall@10 0.83)",
}

# For each way of searching, the ids that it found for each question of a set.
Found = dict[str, list[list[str]]]


async def searched(tenant, chat: Chat, mode: str) -> list[list[str]]:
    found = []
    for question in chat.questions:
        reply = await tenant.call(
            "search", **asking(chat, question), types=["message"], mode=mode, limit=FIRST
        )
        found.append([result["id"] for result in _whole(reply)["results"]])
    return found


async def contexts_of(tenant, chat: Chat) -> list[dict]:
    return [
        _whole(await tenant.call("context", **asking(chat, question), max_tokens=CONTEXT_TOKENS))
        for question in chat.questions
    ]


def quoted(context: dict) -> list[str]:
    """Only a message that is itself quoted counts, and not a memory drawn from it."""
    return [item["id"] for item in context["items"] if item["type"] == "message"]


async def measure(tenant, chats: list[Chat], options) -> tuple[Found, list[dict]]:
    found, contexts = defaultdict(list), []
    for chat in chats:
        for mode in options.modes:
            found[f"memobus, {mode}"] += await searched(tenant, chat, mode)
        for name, rankings in (await asyncio.to_thread(baseline_rankings, chat)).items():
            found[name] += [ranking[:FIRST] for ranking in rankings]
        contexts += await contexts_of(tenant, chat)
    if not options.no_mem0:
        run = await run_mem0(options.mem0_env, tenant.installation, chats)
        found["mem0, infer=False"] = [ranking for chat in chats for ranking in run.rankings[chat.name]]
    found[f"memobus, in a context of {CONTEXT_TOKENS:,} tokens"] = [quoted(context) for context in contexts]
    return found, contexts


def table_of(title: str, chats: list[Chat], found: Found) -> Table:
    questions = [question for chat in chats for question in chat.questions]
    categories = sorted({question.category for question in questions})
    table = Table(f"Evidence recall@{FIRST}", f"all {len(questions)}", *categories, title=title)
    for name, rankings in found.items():
        recalls = defaultdict(list)
        for question, ids in zip(questions, rankings, strict=True):
            for column in ("all", question.category):
                recalls[column].append(question.recall(ids))
        table.add_row(name, *(f"{mean(recalls[column]):.3f}" for column in ("all", *categories)))
    return table


async def report(tenant, name: str, chats: list[Chat], options) -> None:
    print(f"Publishing {sum(len(chat.turns) for chat in chats):,} messages of {name}", flush=True)
    await publish(tenant, chats)
    found, contexts = await measure(tenant, chats, options)
    Console(width=150).print(table_of(TITLES[name], chats, found))
    await report_unrelated(tenant, chats)
    if model := options.answer_model:
        questions = [question for chat in chats for question in chat.questions]
        cases = [(question, context["text"]) for question, context in zip(questions, contexts, strict=True)]
        judge = options.judge_model or model
        correct = await accuracy(cases, model, judge, options.api_base)
        print(f"Answers of {model} that {judge} judged correct: {correct:.3f}")


def _whole(reply: dict) -> dict:
    if reply["degraded"]:
        raise SystemExit(
            f"A reply was degraded ({', '.join(reply['degraded'])}), so the figures would mislead."
        )
    return reply


async def main(options) -> None:
    sets = {
        name: [
            replace(chat, questions=chat.questions[: options.questions]) for chat in SETS[name](options.data)
        ]
        for name in options.sets
    }
    async with fresh_installation() as installation:
        tenant = await installation.new_tenant()
        for name, chats in sets.items():
            await report(tenant, name, chats[: options.chats], options)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder with locomo/ and longmemeval/")
    parser.add_argument("--sets", nargs="+", choices=SETS, default=list(SETS))
    parser.add_argument("--modes", nargs="+", choices=["hybrid", "semantic", "keyword"], default=["hybrid"])
    parser.add_argument("--chats", type=int, help="only the first so many chats of a set")
    parser.add_argument("--questions", type=int, help="only the first so many questions of a chat")
    parser.add_argument("--answer-model", help="a litellm model that answers from each context")
    parser.add_argument("--judge-model", help="the one that judges its answers; by default the same")
    parser.add_argument("--api-base", help="where those two are served, if not by their provider")
    add_mem0_options(parser)
    asyncio.run(main(parser.parse_args()))
