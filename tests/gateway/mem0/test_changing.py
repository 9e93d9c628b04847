from types import SimpleNamespace
from uuid import uuid4

import pytest

from memobus.contracts.access import Caller
from memobus.contracts.errors import RateLimited
from memobus.gateway.mem0 import changing, requests
from memobus.gateway.mem0.context import RequestContext


async def test_a_batch_that_meets_an_overload_passes_on_how_long_to_wait():
    async def overloaded(operation, **fields):
        raise RateLimited("too busy", retry_after=7)

    access = SimpleNamespace(token="t", caller=Caller(role="user", tenant="t"), call=overloaded)
    batch = requests.BatchDelete(memories=[{"memory_id": uuid4()}])

    with pytest.raises(RateLimited, match=r"memories\.0") as raised:
        await changing.delete_batch(RequestContext(access, url=None), batch)

    assert raised.value.retry_after == 7
