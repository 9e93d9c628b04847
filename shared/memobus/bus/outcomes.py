"""How a piece of background work can end, other than well.

Setback
├── Retry    may pass by itself: tried again with back-off, and a failure once the attempts run out
├── Wait     a budget or rate limit: tried again later, for as long as it takes
└── Lasting  will not pass by itself: a failure at once

Operators read the cause, so it never quotes what a person said.
"""


class Setback(Exception):
    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


class Retry(Setback):
    pass


class Wait(Setback):
    def __init__(self, cause: str, seconds: float) -> None:
        super().__init__(cause)
        self.seconds = seconds


class Lasting(Setback):
    pass
