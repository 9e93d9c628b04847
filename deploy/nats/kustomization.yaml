apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

configMapGenerator:
  - name: nats
    files: [cluster.conf, nats.conf, tenants.conf]
