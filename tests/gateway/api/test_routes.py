import json

import httpx
import pytest
from prometheus_client import REGISTRY

from memobus.bus.connection import open_bus
from memobus.contracts import limits
from memobus.contracts.operations import OPERATIONS
from memobus.gateway import credentials
from memobus.gateway.app import serving
from memobus.gateway.bodies import MAX_BATCH_BYTES
from memobus.settings import Settings, SetupError
from tests.support.doors import another_gateway
from tests.support.servers import private_nats


@pytest.fixture
async def http(tenant):
    async with tenant.http() as client:
        yield client


def refusal(response):
    error = response.json()["error"]
    assert error["message"]
    return response.status_code, error["code"], error["field"]


def bearer(credential):
    return {"Authorization": f"Bearer {credential}"}


async def test_both_doors_give_the_same_reply(tenant, http):
    await tenant.say("one", "two", "three")

    response = await http.get("/v1/messages", params={"user_id": "ines", "limit": 2, "order": "desc"})

    assert response.json() == await tenant.call("messages.list", user_id="ines", limit=2, order="desc")
    assert [item["content"] for item in response.json()["items"]] == ["three", "two"]


@pytest.mark.parametrize(
    "user_id", ["a@b.c", "#room/2", "1712.0034", "*", "a b+c&d=e", "007", "団子", "true"]
)
async def test_an_id_survives_the_query_string(http, user_id):
    await http.post("/v1/messages", json={"user_id": user_id, "messages": [{"content": "hello there"}]})

    assert (await http.get("/v1/messages", params={"user_id": user_id})).json()["total"] == 1


async def test_fields_may_stand_in_the_query_string_or_the_body_of_any_method(http):
    await http.post("/v1/messages?user_id=ines", json={"messages": [{"id": "m1", "content": "hello there"}]})

    deleted = await http.request("DELETE", "/v1/messages", json={"user_id": "ines", "message_id": "m1"})

    assert deleted.json() == {"deleted": 1}


@pytest.mark.parametrize(
    ("route", "body", "expected"),
    [
        ("GET /v1/nothing", None, (404, "not_found", None)),
        ("PUT /v1/messages", None, (405, "invalid_request", None)),
        ("GET /v1/messages", None, (422, "invalid_request", "user_id")),
        ("GET /v1/messages?user_id=a&user_id=b", None, (422, "invalid_request", "user_id")),
        ("GET /v1/messages?user_id=a&limt=3", None, (422, "invalid_request", "limt")),
        ("GET /v1/messages?user_id=%FF", None, (422, "invalid_request", None)),
        ("POST /v1/flush?user_id=a", b'{"user_id": "b"}', (422, "invalid_request", "user_id")),
        ("POST /v1/flush", b'{"user_id": "a", "timeout": "soon"}', (422, "invalid_request", "timeout")),
        ("POST /v1/search", b"{not json", (422, "invalid_request", None)),
        ("POST /v1/search?user_id=a", b"[]", (422, "invalid_request", None)),
        ("POST /v1/search?user_id=a", b"[" * 100_000, (413, "too_large", None)),
        ("POST /v1/search", b" " * (limits.MAX_BODY_BYTES + 1), (413, "too_large", None)),
        ("GET /v1/export", None, (422, "invalid_request", "user_id")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_bad_input_gets_the_envelope_and_names_the_field(http, route, body, expected):
    assert refusal(await http.request(*route.split(), content=body)) == expected


@pytest.mark.parametrize(
    "header", [b"", b"Bearer", b"Basic abc", b"Bearer mb_wrong", b"Bearer \xff", b"Bearer eyJ.a.b"]
)
async def test_a_missing_or_wrong_credential_is_unauthorized(http, header):
    response = await http.get("/v1/whoami", headers={b"Authorization": header})

    assert refusal(response) == (401, "unauthorized", None)
    assert response.headers["WWW-Authenticate"] == "Bearer"


async def test_an_endless_body_is_refused_at_the_limit(http):
    async def chunks():
        for _ in range(MAX_BATCH_BYTES // 1_000_000 + 1):
            yield b" " * 1_000_000

    assert refusal(await http.post("/v1/messages", content=chunks())) == (413, "too_large", None)


def long_messages(count):
    return [{"id": f"m{n}", "role": "system", "content": f"{n} " + "x" * 200_000} for n in range(count)]


async def test_a_batch_that_is_too_large_for_nats_is_stored_whole_and_in_order(tenant, http):
    response = await http.post("/v1/messages", json={"user_id": "ines", "messages": long_messages(6)})

    assert response.json()["stored"] == 6
    assert response.json()["message_ids"] == [f"m{n}" for n in range(6)]
    last = await tenant.call("messages.list", user_id="ines", order="desc", limit=1)
    assert (last["total"], last["items"][0]["id"]) == (6, "m5")


@pytest.mark.parametrize(
    ("last", "expected"),
    [
        ({"content": "hi", "role": "narrator"}, (422, "invalid_request", "messages.5.role")),
        ({"content": "団" * 400_000}, (413, "too_large", "messages.5")),
    ],
)
async def test_one_bad_message_keeps_all_of_a_large_batch_out(tenant, http, last, expected):
    response = await http.post(
        "/v1/messages", json={"user_id": "ines", "messages": [*long_messages(5), last]}
    )

    assert refusal(response) == expected
    assert (await tenant.call("messages.list", user_id="ines"))["total"] == 0


async def test_a_conflict_in_a_later_part_names_its_place_in_the_whole_batch(tenant, http):
    await tenant.say({"id": "m5", "content": "something else"})

    response = await http.post("/v1/messages", json={"user_id": "ines", "messages": long_messages(6)})

    status, _, field = refusal(response)
    assert (status, field.split(".")[:2]) == (409, ["messages", "5"])
    assert "the first 4 messages were stored" in response.text


async def test_a_key_revoked_through_the_gateway_stops_at_once(http):
    made = (await http.post("/v1/keys")).json()
    assert (await http.get("/v1/whoami", headers=bearer(made["key"]))).status_code == 200

    await http.delete(f"/v1/keys/{made['id']}")

    assert (await http.get("/v1/whoami", headers=bearer(made["key"]))).status_code == 401


async def test_a_key_revoked_elsewhere_stops_once_its_check_is_old(tenant, http, monkeypatch):
    made = await tenant.call("keys.create")
    assert (await http.get("/v1/whoami", headers=bearer(made["key"]))).status_code == 200
    await tenant.call("keys.revoke", id=made["id"])

    assert credentials.CACHE_SECONDS <= 30
    monkeypatch.setattr(credentials, "CACHE_SECONDS", 0)

    assert (await http.get("/v1/whoami", headers=bearer(made["key"]))).status_code == 401


async def test_each_key_has_its_own_allowance_of_requests(installation, tenant):
    other = await installation.new_tenant()
    async with another_gateway(installation, requests_per_minute=3) as url, httpx.AsyncClient() as http:
        responses = [await http.get(f"{url}/v1/whoami", headers=bearer(tenant.key)) for _ in range(4)]
        others = await http.get(f"{url}/v1/whoami", headers=bearer(other.key))

    assert [response.status_code for response in [*responses, others]] == [200, 200, 200, 429, 200]
    assert refusal(responses[-1])[1] == "rate_limited"
    assert int(responses[-1].headers["Retry-After"]) > 0


async def test_the_reference_page_shows_every_operation_and_loads_nothing(http):
    page = (await http.get("/docs")).text

    assert all(f'id="{name}"' in page for name in OPERATIONS)
    assert "max_tokens" in page
    assert "//" not in page and "<script" not in page


async def test_refusals_are_counted(http):
    labels = {"service": "gateway", "operation": "stats", "code": "unauthorized"}
    before = REGISTRY.get_sample_value("memobus_requests_total", labels) or 0

    await http.get("/v1/stats", headers=bearer("wrong"))

    assert REGISTRY.get_sample_value("memobus_requests_total", labels) == before + 1


@pytest.mark.servers
async def test_with_no_service_behind_it_the_gateway_lives_and_says_what_is_missing():
    with private_nats() as nats_url:
        settings = Settings(nats_url=nats_url, port=0)
        async with open_bus(settings) as bus, serving(settings, bus) as url, httpx.AsyncClient() as http:
            assert (await http.get(f"{url}/healthz")).status_code == 200
            assert (await http.get(f"{url}/readyz")).status_code == 200
            assert refusal(await http.get(f"{url}/v1/whoami", headers=bearer("k")))[:2] == (
                503,
                "unavailable",
            )


async def test_a_port_that_is_taken_is_named_with_the_remedy(installation):
    port = httpx.URL(installation.stack.http_url).port
    with pytest.raises(SetupError, match=rf"port {port}.*MEMOBUS_PORT"):
        async with another_gateway(installation, port=port):
            pass


async def test_an_export_is_one_record_on_each_line(tenant, http):
    await tenant.say("before\u2028after", *long_messages(3))
    await tenant.say(*long_messages(3), thread_id="another")

    response = await http.get("/v1/export", params={"user_id": "ines"})

    types = [json.loads(line)["type"] for line in response.text.splitlines()]
    assert (types[0], types.count("message"), types[-1]) == ("export", 7, "end")
