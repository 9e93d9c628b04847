# A patch for all but the gateway, which has no database connection.
apiVersion: apps/v1
kind: Deployment
metadata: { name: any }
spec:
  template:
    spec:
      containers:
        - name: memobus
          env:
            - name: MEMOBUS_DATABASE_URL
              valueFrom: { secretKeyRef: { name: memobus, key: MEMOBUS_DATABASE_URL } }
