global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: memobus
    # Compose answers a service's name with the address of each of its replicas.
    dns_sd_configs:
      - names: [ingest, extraction, embedding, consolidation, query, gateway]
        type: A
        port: 9464
        refresh_interval: 15s
    relabel_configs:
      - { source_labels: [__meta_dns_name], target_label: component }
