"""The files under deploy/ name only what exists. Their own tools check their syntax, in that folder:

docker-compose config --quiet
kubectl kustomize kubernetes
promtool check config prometheus/prometheus.yml
promtool test rules prometheus/alerts.test.yml
"""

import re
from pathlib import Path

import pytest
import yaml
from prometheus_client import REGISTRY

import memobus.launcher.running.probes
import memobus.metrics  # noqa: F401 (importing these two registers the metrics)
from memobus.bus.streams import EVENTS_STREAM, LANES, WORK_STREAM
from memobus.launcher.stack import SERVICES
from memobus.settings import Settings

DEPLOY = Path(__file__).parents[2] / "deploy"


def documents(name):
    return list(yaml.safe_load_all((DEPLOY / name).read_text()))


@pytest.mark.parametrize("name", ["prometheus/alerts.yml", "grafana/memobus.json"])
def test_alerts_and_panels_use_metrics_that_exist(name):
    suffixes = {"counter": "_total", "histogram": "_bucket"}
    known = {metric.name + suffixes.get(metric.type, "") for metric in REGISTRY.collect()}
    used = set(re.findall(r"memobus_\w+", (DEPLOY / name).read_text()))
    assert used
    assert used <= known


def test_only_settings_that_exist_are_named():
    files = [path for path in DEPLOY.rglob("*") if path.is_file() and not path.name.endswith(".env")]
    used = {name for path in files for name in re.findall(r"MEMOBUS_\w+", path.read_text())}
    known = {f"MEMOBUS_{name.upper()}" for name in Settings.model_fields}
    assert used - known == {EVENTS_STREAM, WORK_STREAM}


def test_compose_runs_every_service_and_can_scale_all_but_the_gateway():
    services = documents("compose.yaml")[0]["services"]
    for name in SERVICES:
        assert services[name]["command"] == ["serve", name]
        assert name == "gateway" or not {"ports", "container_name"} & services[name].keys()
    assert "MEMOBUS_DATABASE_URL" not in services["gateway"]["environment"]


def test_compose_has_no_default_for_any_secret():
    variables = re.findall(r"\$\{(\w+)(:?[-?}])", (DEPLOY / "compose.yaml").read_text())
    assert {operator for _, operator in variables} == {":?"}
    assert all(name in (DEPLOY / "new-secrets.sh").read_text() for name, _ in variables)


def test_kubernetes_runs_every_service_within_limits():
    deployments = [each for each in documents("kubernetes/services.yaml") if each["kind"] == "Deployment"]
    containers = [each["spec"]["template"]["spec"]["containers"][0] for each in deployments]
    assert [container["args"] for container in containers] == [["serve", name] for name in SERVICES]
    assert all(container["resources"]["limits"].keys() == {"cpu", "memory"} for container in containers)


def test_keda_watches_consumers_of_the_stage_that_it_scales():
    watched = {
        (
            scaled["spec"]["scaleTargetRef"]["name"],
            trigger["metadata"]["stream"],
            trigger["metadata"]["consumer"],
        )
        for scaled in documents("kubernetes/scaling.yaml")
        for trigger in scaled["spec"]["triggers"]
        if trigger["type"] == "nats-jetstream"
    }
    assert watched
    assert watched <= {(lane.stage, lane.stream, lane.consumer) for lane in LANES}
