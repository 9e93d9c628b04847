"""memobus as operators run it: each replica a process, on servers that can be killed."""

import asyncio
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from memobus.access.keys import new_key
from memobus.launcher.ports import free_port
from memobus.launcher.prepare import prepare
from memobus.launcher.running.split import ServiceProcess
from memobus.launcher.servers.binaries import postgres_programs
from memobus.launcher.servers.postgres import Postgres
from memobus.settings import Settings, SetupError
from tests.support.databases import connected, new_database
from tests.support.nats_nodes import ShippedNats, nats_nodes
from tests.support.stacks import eventually


@dataclass
class Deployment:
    folder: Path
    postgres: Postgres
    nats: list[ShippedNats]
    owner_url: str
    settings: dict
    process_type: type[ServiceProcess] = ServiceProcess
    api_key: str = field(default_factory=new_key)
    processes: list[ServiceProcess] = field(default_factory=list)
    http_urls: list[str] = field(default_factory=list)
    resources: ExitStack = field(default_factory=ExitStack)

    async def add_replicas(self, names):
        """Each one's log goes to NAME.log in the folder."""
        for name in names:
            port = free_port()
            log = self.resources.enter_context((self.folder / f"{name}.log").open("ab"))
            process = self.process_type(name, self.settings | {"port": port}, stderr=log, cwd=self.folder)
            self.resources.callback(lambda process=process: process.child.kill())
            self.processes.append(process)
            if name == "gateway":
                self.http_urls.append(f"http://127.0.0.1:{port}")
        await self.until_ready()

    async def until_ready(self):
        for process in self.processes:
            await process.until_ready()

    async def migrate(self):
        """A new cluster refuses streams until it has chosen a leader."""
        settings = Settings(**self.settings, migration_database_url=self.owner_url, api_key=self.api_key)

        async def migrated():
            try:
                await prepare(settings)
            except SetupError as error:
                if "NATS" not in error.message:
                    raise
                await asyncio.sleep(0.3)
                return False
            return True

        await eventually(migrated, 120)

    async def sql(self, query, *arguments):
        """As the superuser, who sees every row."""
        async with connected(self.owner_url) as connection:
            return await connection.fetch(query, *arguments)


@asynccontextmanager
async def deployed(folder, services, *, nats_count=1, process_type=ServiceProcess, **settings):
    with ExitStack() as servers:
        postgres = servers.enter_context(Postgres(folder, postgres_programs(print), durable=True))
        nodes = [servers.enter_context(node) for node in nats_nodes(folder, nats_count)]
        owner_url, service_url = await new_database(postgres.url)
        addresses = {"database_url": service_url, "nats_url": ",".join(node.url for node in nodes)}
        settings |= addresses | {"stream_replicas": nats_count}
        deployment = Deployment(folder, postgres, nodes, owner_url, settings, process_type)
        with deployment.resources:
            await deployment.migrate()
            await deployment.add_replicas(services)
            yield deployment
