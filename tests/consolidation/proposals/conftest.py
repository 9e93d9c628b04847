from tests.support.memories import ines, pip  # noqa: F401
