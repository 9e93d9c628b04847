# Every replica of a stage reports the same gauges, hence `max by (stage)` and not `sum`.
groups:
  - name: memobus
    rules:
      - alert: MemobusServiceDown
        expr: |
          max by (service) (memobus_ready) == 0
          or absent(memobus_ready{service="ingest"})
          or absent(memobus_ready{service="extraction"})
          or absent(memobus_ready{service="embedding"})
          or absent(memobus_ready{service="consolidation"})
          or absent(memobus_ready{service="query"})
          or absent(memobus_ready{service="gateway"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No replica of {{ $labels.service }} is ready.
          description: Its /readyz and its log say why. Accepted work waits, and is not lost.

      - alert: MemobusRequestsFailing
        expr: |
          sum by (service) (rate(memobus_requests_total{code=~"internal|unavailable"}[5m]))
          / sum by (service) (rate(memobus_requests_total[5m])) > 0.02
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.service }} fails {{ $value | humanizePercentage }} of its requests."
          description: Look for `request failed` in its log, and at Postgres and NATS.

      - alert: MemobusRecallSlow
        expr: |
          histogram_quantile(0.95, sum by (le, operation) (
            rate(memobus_request_seconds_bucket{service="query", operation=~"search|context"}[5m]))) > 0.5
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The p95 of {{ $labels.operation }} is {{ $value | humanizeDuration }}.
          description: Add query or embedding replicas, or look at Postgres's load.

      - alert: MemobusWorkIsOld
        expr: max by (stage) (memobus_oldest_work_seconds) > 900
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Work in {{ $labels.stage }} has waited {{ $value | humanizeDuration }}.
          description: "`memobus status` names the cause. A large import or a spent budget also does this."

      - alert: MemobusLiveLaneBehind
        expr: max by (stage, lane) (memobus_consumer_lag{lane!="bulk"}) > 1000
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.stage }} is {{ $value }} deliveries behind on its {{ $labels.lane }} lane."
          description: Add replicas of that service.

      - alert: MemobusMemoriesLate
        expr: |
          histogram_quantile(0.95, sum by (le) (rate(memobus_message_to_memory_seconds_bucket[10m]))) > 120
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: The p95 from message to memory is {{ $value | humanizeDuration }}.
          description: The stage with the oldest work is the one to scale.

      - alert: MemobusJobsRetrying
        expr: |
          sum by (stage) (rate(memobus_jobs_total{outcome="retry"}[10m]))
          / sum by (stage) (rate(memobus_jobs_total[10m])) > 0.2
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.stage }} retries {{ $value | humanizePercentage }} of its jobs."
          description: Usually a model's provider is in trouble. `memobus status` names the cause.

      - alert: MemobusFailuresAwaitAnOperator
        expr: max by (stage) (memobus_failures) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.stage }} has given up on {{ $value }} pieces of work."
          description: List the failures, mend their cause, then retry or delete them.

      - alert: MemobusModelSpendJumped
        expr: |
          sum(increase(memobus_model_cost_usd_total[1h])) > 5
          and sum(rate(memobus_model_cost_usd_total[1h])) > 3 * sum(rate(memobus_model_cost_usd_total[1d]))
        labels: { severity: warning }
        annotations:
          summary: Models cost {{ $value | printf "%.2f" }} USD in the last hour, over three times the usual.
          description: "`usage` shows which tenant. MEMOBUS_DAILY_COST_BUDGET_USD sets a limit."
