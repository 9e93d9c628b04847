# memobus on Kubernetes, with KEDA and a Postgres of your own. See docs/how-to/deploy.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

namespace: memobus

resources:
  - ../nats
  - nats.yaml
  - migrate.yaml
  - services.yaml
  - scaling.yaml

images:
  # Push the image that deploy/Dockerfile builds, and add its `newName` here.
  - name: memobus
    newTag: 0.1.0

configMapGenerator:
  - name: settings
    literals:
      - MEMOBUS_STREAM_REPLICAS=3

patches:
  - path: every-pod.yaml
    target: { labelSelector: memobus/role }
  - path: every-service.yaml
    target: { kind: Deployment, labelSelector: memobus/role }
  - path: database.yaml
    target: { labelSelector: "memobus/role in (service, migration)" }
