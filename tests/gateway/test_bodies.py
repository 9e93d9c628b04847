import json

import pytest

from memobus.contracts.errors import TooLarge
from memobus.gateway.bodies import parse_json_body


async def test_a_message_of_too_many_values_is_refused_before_it_is_parsed():
    never_closed = b'{"messages": [{"metadata": {"numbers": [' + b"0.1," * 3_000_000 + b"]"
    with pytest.raises(TooLarge, match="values"):
        await parse_json_body(never_closed, len)


async def test_values_that_are_spread_over_messages_and_commas_in_text_pass():
    batch = {"messages": [{"content": '\\",' * 1_000, "metadata": {"n": [0] * 5_000}}] * 100}
    batch["messages"].append({"content": "," * 460_000})
    assert await parse_json_body(json.dumps(batch).encode(), dict) == batch
