# What differs between the six services. The patches in kustomization.yaml add the rest.
# Those with no `replicas` are scaled by scaling.yaml.
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ingest
  labels: { memobus/role: service }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: memobus, app.kubernetes.io/component: ingest }
  template:
    metadata:
      labels: { app.kubernetes.io/name: memobus, app.kubernetes.io/component: ingest }
    spec:
      containers:
        - name: memobus
          args: [serve, ingest]
          resources:
            requests: { cpu: 500m, memory: 256Mi }
            limits: { cpu: "1", memory: 768Mi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: extraction
  labels: { memobus/role: service }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: memobus, app.kubernetes.io/component: extraction }
  template:
    metadata:
      labels: { app.kubernetes.io/name: memobus, app.kubernetes.io/component: extraction }
    spec:
      containers:
        - name: memobus
          args: [serve, extraction]
          resources:
            requests: { cpu: 250m, memory: 512Mi }
            limits: { cpu: "1", memory: 1Gi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: embedding
  labels: { memobus/role: service }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: memobus, app.kubernetes.io/component: embedding }
  template:
    metadata:
      labels: { app.kubernetes.io/name: memobus, app.kubernetes.io/component: embedding }
    spec:
      containers:
        - name: memobus
          args: [serve, embedding]
          resources:
            requests: { cpu: "1", memory: 512Mi }
            limits: { cpu: "2", memory: 1Gi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: consolidation
  labels: { memobus/role: service }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: memobus, app.kubernetes.io/component: consolidation }
  template:
    metadata:
      labels: { app.kubernetes.io/name: memobus, app.kubernetes.io/component: consolidation }
    spec:
      containers:
        - name: memobus
          args: [serve, consolidation]
          resources:
            requests: { cpu: 250m, memory: 512Mi }
            limits: { cpu: "1", memory: 1Gi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: query
  labels: { memobus/role: service }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: memobus, app.kubernetes.io/component: query }
  template:
    metadata:
      labels: { app.kubernetes.io/name: memobus, app.kubernetes.io/component: query }
    spec:
      containers:
        - name: memobus
          args: [serve, query]
          resources:
            requests: { cpu: 500m, memory: 512Mi }
            limits: { cpu: "2", memory: 1Gi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
  labels: { memobus/role: gateway }
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/name: memobus, app.kubernetes.io/component: gateway }
  template:
    metadata:
      labels: { app.kubernetes.io/name: memobus, app.kubernetes.io/component: gateway }
    spec:
      containers:
        - name: memobus
          args: [serve, gateway]
          resources:
            requests: { cpu: 250m, memory: 512Mi }
            limits: { cpu: "1", memory: 1Gi }
          ports: [{ name: http, containerPort: 8765 }]
          lifecycle:
            # Requests keep coming for a moment after a pod has left its Service.
            preStop: { exec: { command: [sleep, "5"] } }
---
apiVersion: v1
kind: Service
metadata: { name: gateway }
spec:
  selector: { app.kubernetes.io/name: memobus, app.kubernetes.io/component: gateway }
  ports: [{ name: http, port: 80, targetPort: http }]
