# A patch for the six services and the migration job.
apiVersion: apps/v1
kind: Deployment
metadata: { name: any }
spec:
  template:
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: memobus
          image: memobus
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: models, optional: true }
          env:
            - name: MEMOBUS_NATS_URL
              valueFrom: { secretKeyRef: { name: memobus, key: MEMOBUS_NATS_URL } }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts: [{ name: tmp, mountPath: /tmp }]
      volumes:
        # An upload of 1 GB, and as much again for the archives that it may hold.
        - { name: tmp, emptyDir: { sizeLimit: 3Gi } }
