"""A LangGraph store on keyed memories. docs/how-to/langgraph.md is its manual."""

try:
    import langgraph.store.base  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError('this needs LangGraph; in a clone, run `pip install ".[langgraph]"`') from error

from memobus.langgraph._store import MemobusStore

__all__ = ["MemobusStore"]
