# promtool test rules alerts.test.yml
rule_files: [alerts.yml]

tests:
  - name: a service is down when it is gone or no replica is ready, not when one of two is
    interval: 1m
    input_series:
      - { series: 'memobus_ready{service="ingest", instance="a"}', values: 1x10 }
      - { series: 'memobus_ready{service="ingest", instance="b"}', values: 0x10 }
      - { series: 'memobus_ready{service="extraction"}', values: 0x10 }
      - { series: 'memobus_ready{service="embedding"}', values: 1x10 }
      - { series: 'memobus_ready{service="consolidation"}', values: 1x10 }
      - { series: 'memobus_ready{service="gateway"}', values: 1x10 }
    promql_expr_test:
      - expr: count by (alertname, service) (ALERTS{alertstate="firing"})
        eval_time: 5m
        exp_samples:
          - { labels: '{alertname="MemobusServiceDown", service="extraction"}', value: 1 }
          - { labels: '{alertname="MemobusServiceDown", service="query"}', value: 1 }

  - name: our own errors count against a service, and callers' mistakes do not
    interval: 1m
    input_series:
      - { series: 'memobus_requests_total{service="query", code="ok"}', values: 0+90x20 }
      - { series: 'memobus_requests_total{service="query", code="unavailable"}', values: 0+10x20 }
      - { series: 'memobus_requests_total{service="ingest", code="invalid_request"}', values: 0+50x20 }
    promql_expr_test:
      - expr: count by (service) (ALERTS{alertname="MemobusRequestsFailing", alertstate="firing"})
        eval_time: 15m
        exp_samples: [{ labels: '{service="query"}', value: 1 }]

  - name: an import's backlog is no alarm, and a live one is
    interval: 1m
    input_series:
      - { series: 'memobus_consumer_lag{stage="embedding", lane="bulk"}', values: 50000x20 }
      - { series: 'memobus_consumer_lag{stage="ingest", lane="events"}', values: 5000x20 }
    promql_expr_test:
      - expr: count by (stage) (ALERTS{alertname="MemobusLiveLaneBehind", alertstate="firing"})
        eval_time: 15m
        exp_samples: [{ labels: '{stage="ingest"}', value: 1 }]
