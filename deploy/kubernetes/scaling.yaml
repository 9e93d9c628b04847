# KEDA scales each stage on its consumers' lag: the threshold is the lag that one replica may carry.
# None goes to zero, since every stage also answers requests and sweeps for work that has come due.
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: { name: ingest }
spec:
  scaleTargetRef: { name: ingest }
  minReplicaCount: 2
  maxReplicaCount: 4
  triggers:
    - type: nats-jetstream
      metadata:
        natsServerMonitoringEndpoint: nats-nodes.memobus.svc:8222
        account: memobus
        stream: MEMOBUS_EVENTS
        consumer: ingest-events
        lagThreshold: "200"
    - type: cpu
      metricType: Utilization
      metadata: { value: "100" }
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: { name: extraction }
spec:
  scaleTargetRef: { name: extraction }
  minReplicaCount: 2
  maxReplicaCount: 8
  triggers:
    - type: nats-jetstream
      metadata:
        natsServerMonitoringEndpoint: nats-nodes.memobus.svc:8222
        account: memobus
        stream: MEMOBUS_WORK
        consumer: extraction-live
        lagThreshold: "10"
    - type: nats-jetstream
      metadata:
        natsServerMonitoringEndpoint: nats-nodes.memobus.svc:8222
        account: memobus
        stream: MEMOBUS_WORK
        consumer: extraction-bulk
        lagThreshold: "100"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: { name: embedding }
spec:
  scaleTargetRef: { name: embedding }
  minReplicaCount: 2
  maxReplicaCount: 8
  triggers:
    - type: nats-jetstream
      metadata:
        natsServerMonitoringEndpoint: nats-nodes.memobus.svc:8222
        account: memobus
        stream: MEMOBUS_WORK
        consumer: embedding-live
        lagThreshold: "10"
    - type: nats-jetstream
      metadata:
        natsServerMonitoringEndpoint: nats-nodes.memobus.svc:8222
        account: memobus
        stream: MEMOBUS_WORK
        consumer: embedding-bulk
        lagThreshold: "100"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: { name: consolidation }
spec:
  scaleTargetRef: { name: consolidation }
  minReplicaCount: 2
  maxReplicaCount: 4
  triggers:
    - type: nats-jetstream
      metadata:
        natsServerMonitoringEndpoint: nats-nodes.memobus.svc:8222
        account: memobus
        stream: MEMOBUS_WORK
        consumer: consolidation-live
        lagThreshold: "10"
    - type: nats-jetstream
      metadata:
        natsServerMonitoringEndpoint: nats-nodes.memobus.svc:8222
        account: memobus
        stream: MEMOBUS_WORK
        consumer: consolidation-bulk
        lagThreshold: "100"
---
# Queries are not queued, so there is no lag to go by.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: { name: query }
spec:
  scaleTargetRef: { name: query }
  minReplicaCount: 2
  maxReplicaCount: 8
  triggers:
    - type: cpu
      metricType: Utilization
      metadata: { value: "100" }
