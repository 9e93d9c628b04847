"""The types of the arrays that search computes with, and how an index's arrays grow."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Rows = NDArray[np.intp]
Mask = NDArray[np.bool_]

AnyArray = TypeVar("AnyArray", bound=NDArray[Any])


def extended(array: AnyArray, more: NDArray[Any]) -> AnyArray:
    """Appends into spare room behind `array` if there is some, so extend any one array only once.

    `array` itself stays as it is, for whoever is still reading it.
    """
    size = len(array) + len(more)
    buffer: Any = array.base
    if buffer is None or len(buffer) < size:
        buffer = np.empty((size + size // 8, *more.shape[1:]), array.dtype)
        buffer[: len(array)] = array.reshape(len(array), *more.shape[1:])
    buffer[len(array) : size] = more
    longer: AnyArray = buffer[:size]
    return longer
