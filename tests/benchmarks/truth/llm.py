"""The hard conversations with an LLM: any litellm model, answers relayed through files, or recorded ones."""

from pathlib import Path

from tests.benchmarks.chats import fresh_installation
from tests.benchmarks.truth.conversations import RECORDING, WorkFailed, play_all, read_conversations
from tests.support.relay import Relay, Replay
from tests.support.scripted_model import ScriptedModel

# Every conversation and thread waits for its answer at once, and whoever answers may take hours.
_PATIENT = {"concurrency": 32, "llm_timeout_seconds": 86_400}


def add_llm_options(parser) -> None:
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--llm-model", help="run the hard conversations against this litellm model")
    choice.add_argument(
        "--relay", type=Path, help="or write their requests to this folder, and record the answers"
    )
    choice.add_argument("--replay", action="store_true", help="or give the recorded answers")
    parser.add_argument("--recording", type=Path, default=RECORDING, help="the file of recorded answers")


async def hard_conversations(options):
    try:
        return await (_figures(llm_model=options.llm_model) if options.llm_model else _from_files(options))
    except WorkFailed as error:
        raise SystemExit(f"work failed, so the figures would mean nothing: {error}") from None


async def _from_files(options):
    recording = options.recording if options.recording.exists() else None
    if not (options.relay or recording):
        raise SystemExit(f"there is no {options.recording}; record it with --relay FOLDER")
    script = Relay(options.relay, recording) if options.relay else Replay(recording)
    with ScriptedModel(script=script) as model:
        try:
            figures = await _figures(
                llm_model="openai/scripted", llm_api_base=model.url, llm_api_key="unused", **_PATIENT
            )
        finally:
            if options.relay:
                script.close()
    if options.relay:
        script.save(options.recording)
        print(f"Recorded {len(script.given)} answers in {options.recording}.")
    return figures


async def _figures(**settings):
    async with fresh_installation(**settings) as installation:
        return await play_all(await installation.new_tenant(), read_conversations())
