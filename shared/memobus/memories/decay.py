"""How confidence fades. `decayed_confidence` in the schema is the same curve, for sorting."""

import math
from datetime import datetime, timedelta

from memobus.contracts.memories import Permanence

RATE_PER_DAY: dict[Permanence, float] = {
    "permanent": 0,
    "stable": 0.002,
    "standard": 0.008,
    "volatile": 0.03,
    "ephemeral": 0.1,
}


def decayed(stated: float, permanence: Permanence, confirmed_at: datetime, now: datetime) -> float:
    days = max(0.0, (now - confirmed_at) / timedelta(days=1))
    return stated * math.exp(-RATE_PER_DAY[permanence] * days)


def days_to_fall_below(threshold: float, stated: float, permanence: Permanence) -> float:
    """Returns the days from the last confirmation until confidence is below `threshold`, or infinity."""
    if stated < threshold:
        return 0
    rate = RATE_PER_DAY[permanence]
    return (math.log(stated) - math.log(threshold)) / rate if rate and threshold else math.inf
