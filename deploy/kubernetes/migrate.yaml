# The services refuse to start until this has run, and Kubernetes restarts them until it has.
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  labels: { memobus/role: migration }
spec:
  backoffLimit: 10
  # A job cannot be changed, so it makes way for the next upgrade's.
  ttlSecondsAfterFinished: 300
  template:
    spec:
      restartPolicy: OnFailure
      containers:
        - name: memobus
          args: [migrate]
          env:
            - name: MEMOBUS_MIGRATION_DATABASE_URL
              valueFrom: { secretKeyRef: { name: memobus, key: MEMOBUS_MIGRATION_DATABASE_URL } }
            - name: MEMOBUS_ADMIN_KEY
              valueFrom: { secretKeyRef: { name: memobus, key: MEMOBUS_ADMIN_KEY } }
            - name: MEMOBUS_API_KEY
              valueFrom: { secretKeyRef: { name: memobus, key: MEMOBUS_API_KEY } }
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { cpu: "1", memory: 512Mi }
