"""The Prometheus metrics. No label holds a tenant, a space or any other id."""

from prometheus_client import Counter, Gauge, Histogram

_FAST = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)
_SLOW = (0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 15, 30, 60, 120, 300, 900, 3600)

REQUESTS = Counter("memobus_requests", "Requests, by `ok` or error code.", ["service", "operation", "code"])
REQUEST_SECONDS = Histogram(
    "memobus_request_seconds", "Time to answer a request.", ["service", "operation"], buckets=_FAST
)
EVENTS = Counter("memobus_events", "Inbound events: `done`, `failed` or `dropped`.", ["event", "outcome"])
MESSAGES_STORED = Counter("memobus_messages_stored", "Messages stored, edits included.")
JOBS = Counter(
    "memobus_jobs", "Runs of a job: `done`, `retry`, `wait` or `failed`.", ["stage", "kind", "outcome"]
)
JOB_SECONDS = Histogram("memobus_job_seconds", "Time of one run of a job.", ["stage", "kind"], buckets=_SLOW)
CONSUMER_LAG = Gauge("memobus_consumer_lag", "Deliveries not yet acknowledged.", ["stage", "lane"])
BACKLOG = Gauge("memobus_backlog_jobs", "Unfinished jobs, waiting ones included.", ["stage"])
WAITING = Gauge("memobus_waiting_jobs", "Jobs that wait for a model, a rate limit or a budget.", ["stage"])
OLDEST_WORK_SECONDS = Gauge("memobus_oldest_work_seconds", "Age of the oldest unfinished work.", ["stage"])
FAILURES = Gauge("memobus_failures", "Failures that await an operator.", ["stage"])
MESSAGE_TO_MEMORY_SECONDS = Histogram(
    "memobus_message_to_memory_seconds", "From a message's acceptance to its consolidation.", buckets=_SLOW
)
MODEL_TOKENS = Counter("memobus_model_tokens", "Tokens used.", ["purpose", "model", "direction"])
MODEL_COST_USD = Counter("memobus_model_cost_usd", "Cost, where the price is known.", ["purpose", "model"])
CANDIDATES_REJECTED = Counter(
    "memobus_candidates_rejected", "Facts from an LLM that were refused.", ["reason"]
)
