"""Builds a service from every `handlers.py` below its package."""

from importlib import import_module
from pathlib import Path

from memobus.bus.runtime import Runtime
from memobus.bus.service import Service


def discovered(name: str, runtime: Runtime) -> Service:
    service = Service(name, runtime)
    root = Path(import_module(f"memobus.{name}").__path__[0])
    for path in sorted(root.rglob("handlers.py")):
        module = import_module(".".join(["memobus", name, *path.relative_to(root).with_suffix("").parts]))
        deps = module.dependencies(runtime) if hasattr(module, "dependencies") else runtime
        service.include(deps, [module.router])
    return service
