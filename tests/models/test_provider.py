import subprocess
import sys
import traceback

import pytest

from memobus.models.provider import (
    InputRefused,
    ModelRefused,
    ModelUnavailable,
    load_litellm,
    provider_errors,
)
from tests.support.scripted_model import Hang, Refuse, ScriptedModel


async def complete(server, model="openai/scripted", timeout=60):
    litellm = await load_litellm()
    with provider_errors(model):
        messages = [{"role": "user", "content": "hello"}]
        await litellm.acompletion(
            model, messages, api_base=server.url, api_key="sk-private", max_retries=0, timeout=timeout
        )


@pytest.mark.parametrize(
    ("status", "outcome"),
    [
        *[(status, ModelUnavailable) for status in (408, 429, 500, 502, 503, 529)],
        *[(status, ModelRefused) for status in (401, 402, 403, 404)],
        *[(status, InputRefused) for status in (400, 413, 422)],
    ],
)
async def test_an_error_is_classified_by_its_status_and_quotes_nothing(status, outcome):
    with ScriptedModel() as server, pytest.raises(outcome) as raised:
        server.queue(Refuse(status, "cannot read 'my diagnosis' with key sk-private"))
        await complete(server)

    assert type(raised.value) is outcome
    shown = "".join(traceback.format_exception(raised.value))
    assert "diagnosis" not in shown
    assert "sk-private" not in shown


async def test_a_model_that_hangs_is_unavailable():
    with ScriptedModel() as server, pytest.raises(ModelUnavailable, match="timed out"):
        server.queue(Hang())
        await complete(server, timeout=0.1)


async def test_an_unknown_provider_is_not_blamed_on_the_input():
    with ScriptedModel() as server, pytest.raises(ModelRefused, match="unknown provider"):
        await complete(server, model="no-such-model")


def test_litellm_is_not_imported_until_it_is_needed():
    check = "import sys, memobus.models.provider; assert 'litellm' not in sys.modules"
    subprocess.run([sys.executable, "-c", f"import sys; sys.path[:0] = {sys.path!r}; {check}"], check=True)
