import re

import httpx
import pytest

from tests.support.stacks import ADMIN_KEY


async def count(ines):
    return (await ines.call("memories.list"))["total"]


async def test_the_cookie_is_hidden_from_scripts_and_other_sites(ines, installation):
    async with httpx.AsyncClient(base_url=installation.stack.http_url, timeout=60) as client:
        assert (await client.get("/memories")).headers["location"] == "/signin"
        cookie = (await client.post("/signin", data={"credential": ines.token})).headers["set-cookie"]
        assert "HttpOnly" in cookie and "SameSite=lax" in cookie
        policy = (await client.get("/")).headers["content-security-policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
        assert (await client.get("/v1/memories")).status_code == 401


async def test_a_form_needs_its_own_token_and_our_own_origin(tenant, ines, sign_in):
    visitor = await sign_in(ines.token)
    other = await sign_in((await tenant.with_token("user", user_id="tomas")).token)
    foreign = re.search(r'name="csrf" value="(\w+)"', (await other.get("/")).text)[1]
    for csrf in ("", "é", foreign):
        assert (await visitor.post("/memories", text="Planted", csrf=csrf)).status_code == 403
    for header in ({"Origin": "http://localhost:1"}, {"Sec-Fetch-Site": "same-site"}):
        visitor.client.headers = header
        assert (await visitor.post("/memories", text="Planted")).status_code == 403
        assert (await visitor.post("/signin", credential=tenant.key)).status_code == 403
    assert await count(ines) == 0


async def test_a_bad_key_or_an_agents_token_does_not_sign_in(tenant, sign_in):
    for credential in ("mb_wrong", "", (await tenant.with_token("agent", agent_id="chef")).token):
        assert (await (await sign_in(credential)).get("/")).url.path == "/signin"


async def test_a_person_sees_only_their_own_space(tenant, ines, sign_in):
    secret = await tenant.call("memories.add", user_id="tomas", text="Tomas is job hunting.")
    visitor = await sign_in(ines.token)
    assert "job hunting" not in (await visitor.get("/memories", user_id="tomas")).text
    assert (await visitor.get(f"/memories/{secret['id']}")).status_code == 404
    assert [(await visitor.get(path)).status_code for path in ("/spaces", "/operator")] == [403, 403]


async def test_the_operator_cannot_open_a_space(ines, sign_in):
    assert (await (await sign_in(ADMIN_KEY)).get("/memories", user_id="ines")).url.path == "/operator"


@pytest.mark.parametrize(
    "back", ["//localhost:1/", "/\\localhost:1", "/\t/localhost:1", "http://localhost:1/"]
)
async def test_a_form_never_leads_to_another_site(ines, sign_in, back):
    visitor = await sign_in(ines.token)
    csrf = re.search(r'name="csrf" value="(\w+)"', (await visitor.get("/")).text)[1]
    form = {"csrf": csrf, "text": "I like tea.", "back": back}
    assert (await visitor.client.post("/memories", data=form, follow_redirects=False)).headers[
        "location"
    ] == "/"


async def test_deleting_for_good_needs_the_typed_words(ines, sign_in):
    await ines.call("memories.add", text="I like tea.")
    visitor = await sign_in(ines.token)
    for path in ("/clear", "/erase"):
        assert "Nothing was deleted" in (await visitor.post(path, typed="yes")).text
    assert await count(ines) == 1
    await visitor.post("/clear", typed="delete memories")
    assert await count(ines) == 0
