"""NATS servers that run the configuration in deploy/nats."""

import json
import secrets
import shutil
from pathlib import Path

from memobus.launcher.ports import free_port
from memobus.launcher.servers.binaries import nats_program
from memobus.launcher.servers.nats import Nats

SHIPPED = Path(__file__).parents[2] / "deploy" / "nats"
# Unquoted, NATS would read its beginning as a number.
PASSWORD = f"1e5{secrets.token_hex(16)}"


class ShippedNats(Nats):
    """Each of `tenants` is added as tenants.conf says. All users have the same password."""

    def __init__(self, home, *, tenants=("default",), config="nats.conf", **variables):
        shutil.copytree(SHIPPED, home, dirs_exist_ok=True)
        super().__init__(home, nats_program(print), durable=False)
        self._state.password = PASSWORD
        block = (SHIPPED / "tenants.conf").read_text()
        blocks = [block.replace("default", name).replace("DEFAULT", name.upper()) for name in tenants]
        (home / "tenants.conf").write_text("".join(blocks))
        self._config_file = home / config
        passwords = ["NATS_PASSWORD", *(f"NATS_PASSWORD_{name.upper()}" for name in tenants)]
        self.variables = dict.fromkeys(passwords, PASSWORD) | {"NATS_STORE_DIR": str(self.folder)} | variables

    def url_for(self, tenant):
        return self.url.replace("//memobus:", f"//tenant-{tenant}:")

    def _prepare(self):
        self.folder.mkdir(exist_ok=True)

    def _process_options(self):
        return {"env": {name: json.dumps(value) for name, value in self.variables.items()}}


def nats_nodes(folder, count):
    """One server, or the nodes of a cluster. They are not started."""
    if count == 1:
        return [ShippedNats(folder / "node")]
    addresses = set()
    while len(addresses) < count:
        addresses.add(f"127.0.0.1:{free_port()}")
    return [
        ShippedNats(
            folder / f"node-{number}",
            config="cluster.conf",
            NATS_SERVER_NAME=f"node-{number}",
            NATS_CLUSTER_LISTEN=address,
            NATS_ROUTE_PASSWORD=PASSWORD,
            NATS_ROUTES=[f"nats://route:{PASSWORD}@{each}" for each in addresses],
        )
        for number, address in enumerate(addresses)
    ]
