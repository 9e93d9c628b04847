"""What the fork server imports once, for every service that is forked from it."""

from importlib import import_module

from memobus.launcher.stack import SERVICES
from memobus.models.provider import _import_litellm

for name in SERVICES:
    import_module(f"memobus.{name}.app")
_import_litellm()
import_module("openai.resources")
