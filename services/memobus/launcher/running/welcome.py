"""What `memobus up` prints once it is ready."""

from collections.abc import Mapping
from pathlib import Path

from memobus.contracts.links import sign_in_link
from memobus.launcher.endpoints import Endpoints

_REMEMBER = '{"user_id": "ines", "messages": [{"content": "I moved to Porto last week."}]}'
_RECALL = '{"user_id": "ines", "query": "When did I move to Porto?"}'


def welcome(endpoints: Endpoints, data_dir: Path, probes: Mapping[str, str]) -> str:
    facts = [
        ("Address", endpoints.http_url),
        ("API key", endpoints.api_key),
        ("Dashboard", sign_in_link(endpoints.http_url, endpoints.api_key)),
        ("API docs", f"{endpoints.http_url}/docs"),
        *(("Metrics", f"{url}/metrics ({name})") for name, url in probes.items()),
        ("Data", f"{data_dir} (endpoints.json there has the admin key and the NATS URL)"),
    ]
    return "\n".join(
        [
            "\nmemobus is ready. Ctrl-C stops it.\n",
            *(f"  {label:<11}{value}" for label, value in facts),
            "\nTell it something, then ask:\n",
            _curl(endpoints, "/v1/messages", _REMEMBER),
            _curl(endpoints, "/v1/context", _RECALL),
        ]
    )


def _curl(endpoints: Endpoints, path: str, body: str) -> str:
    headers = f"-H 'Authorization: Bearer {endpoints.api_key}' -H 'Content-Type: application/json'"
    return f"  curl {endpoints.http_url}{path} {headers} -d '{body}'\n"
