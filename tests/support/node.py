"""Running Node, with the TypeScript client and the packages that shared/typescript installs."""

import shutil
import subprocess

import pytest

from tests.support.doors import ROOT, run_program

PACKAGE = ROOT / "shared" / "typescript"


@pytest.fixture(scope="session")
def node_modules():
    if not shutil.which("node"):
        pytest.skip("Node is not installed, so the TypeScript client and the Node examples are not tested")
    if not (PACKAGE / "node_modules").is_dir():
        pytest.fail("Node's packages are missing; `make install-node` installs them")
    return PACKAGE / "node_modules"


@pytest.fixture(scope="session")
def built_client(node_modules):
    """`make check` checks the types, which takes several times as long as this."""
    compile_only = ["--noCheck", "--noResolve", "--declaration", "false"]
    subprocess.run([node_modules / ".bin" / "tsc", *compile_only], cwd=PACKAGE, check=True)


async def run_node(*arguments, **options):
    return await run_program("node", *arguments, **{"cwd": PACKAGE} | options)


def connection_of(tenant):
    return {"MEMOBUS_URL": tenant.installation.stack.http_url, "MEMOBUS_API_KEY": tenant.key}
