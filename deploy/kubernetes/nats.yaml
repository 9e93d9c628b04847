# A JetStream cluster of three nodes, configured by ../nats.
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: nats }
spec:
  serviceName: nats-nodes
  replicas: 3
  # No node is ready until two of them have met.
  podManagementPolicy: Parallel
  selector:
    matchLabels: { app.kubernetes.io/name: nats }
  template:
    metadata:
      labels: { app.kubernetes.io/name: nats }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: nats }
      containers:
        - name: nats
          image: nats:2.11-alpine
          args: [--config, /etc/nats/cluster.conf, --http_port, "8222"]
          envFrom:
            - { prefix: RAW_, secretRef: { name: nats } }
          # NATS parses these values as configuration, hence the inner quotes.
          env:
            - name: NATS_SERVER_NAME
              valueFrom: { fieldRef: { fieldPath: metadata.name } }
            - { name: NATS_STORE_DIR, value: '"/data"' }
            - { name: NATS_PASSWORD, value: '"$(RAW_NATS_PASSWORD)"' }
            - { name: NATS_PASSWORD_DEFAULT, value: '"$(RAW_NATS_PASSWORD_DEFAULT)"' }
            - { name: NATS_ROUTE_PASSWORD, value: '"$(RAW_NATS_ROUTE_PASSWORD)"' }
            - { name: NATS_CLUSTER_LISTEN, value: '"0.0.0.0:6222"' }
            - name: NATS_ROUTES
              value: >-
                ["nats://route:$(RAW_NATS_ROUTE_PASSWORD)@nats-0.nats-nodes:6222",
                "nats://route:$(RAW_NATS_ROUTE_PASSWORD)@nats-1.nats-nodes:6222",
                "nats://route:$(RAW_NATS_ROUTE_PASSWORD)@nats-2.nats-nodes:6222"]
          ports:
            - { name: client, containerPort: 4222 }
            - { name: cluster, containerPort: 6222 }
            - { name: monitor, containerPort: 8222 }
          startupProbe:
            httpGet: { path: /healthz, port: monitor }
            failureThreshold: 90
          livenessProbe:
            httpGet: { path: "/healthz?js-enabled-only=true", port: monitor }
            periodSeconds: 30
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: "/healthz?js-server-only=true", port: monitor }
            timeoutSeconds: 5
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { cpu: "2", memory: 2Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: config, mountPath: /etc/nats }
            - { name: data, mountPath: /data }
      volumes:
        - { name: config, configMap: { name: nats } }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 10Gi }
---
apiVersion: v1
kind: Service
metadata: { name: nats }
spec:
  selector: { app.kubernetes.io/name: nats }
  ports: [{ name: client, port: 4222 }]
---
apiVersion: v1
kind: Service
metadata: { name: nats-nodes }
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: { app.kubernetes.io/name: nats }
  ports:
    - { name: cluster, port: 6222 }
    - { name: monitor, port: 8222 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: nats }
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: nats }
---
# The monitoring port asks for no password, so only KEDA may reach it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: nats }
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: nats }
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: client }]
    - ports: [{ port: cluster }]
      from: [{ podSelector: { matchLabels: { app.kubernetes.io/name: nats } } }]
    - ports: [{ port: monitor }]
      from: [{ namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: keda } } }]
