"""What the fork server imports once, for every service that is forked from it."""

import gc
from importlib import import_module

from memobus.launcher.stack import SERVICES
from memobus.models.provider import _import_litellm

gc.disable()
for name in SERVICES:
    import_module(f"memobus.{name}.app")
_import_litellm()
# A fork imports its target's module and its parent's main program, which is pytest, before it starts.
for name in ("openai.resources", "memobus.launcher.running.serve", "tests.faults.forked", "pytest"):
    import_module(name)
# Otherwise each fork's first collections would look through all of this, and so copy its pages.
gc.freeze()
gc.enable()
