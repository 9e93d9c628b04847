# memobus on one machine. See docs/how-to/deploy.md.
#   (umask 077; ./new-secrets.sh > .env)
#   docker compose up --detach --scale extraction=4
name: memobus

x-nats-url: &nats-url
  MEMOBUS_NATS_URL: nats://memobus:${NATS_PASSWORD:?run ./new-secrets.sh > .env}@nats:4222

x-servers: &servers
  <<: *nats-url
  MEMOBUS_DATABASE_URL: postgresql://memobus:${DATABASE_PASSWORD:?run ./new-secrets.sh > .env}@postgres/memobus

x-memobus: &memobus
  image: memobus
  pull_policy: never
  # Your own MEMOBUS_* settings, such as the models.
  env_file: [{ path: settings.env, required: false }]
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

# No container name and no published port, so that any of these can be scaled.
x-service: &service
  <<: *memobus
  environment: *servers
  depends_on:
    migrate: { condition: service_completed_successfully }
  restart: unless-stopped
  stop_grace_period: 40s
  healthcheck:
    test: [CMD, python, -c, "from urllib.request import urlopen; urlopen('http://127.0.0.1:9464/readyz')"]
    interval: 10s
    timeout: 6s
    start_period: 60s

services:
  postgres:
    image: pgvector/pgvector:pg18
    # Terse errors leave out the detail that would quote a row.
    command: >-
      postgres -c max_connections=300 -c shared_buffers=1GB -c work_mem=16MB -c max_wal_size=4GB
      -c random_page_cost=1.1 -c max_parallel_workers_per_gather=0 -c autovacuum_naptime=10s
      -c log_error_verbosity=terse
    environment:
      POSTGRES_DB: memobus
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run ./new-secrets.sh > .env}
    volumes: [postgres:/var/lib/postgresql]
    shm_size: 256mb
    restart: unless-stopped
    stop_grace_period: 60s
    healthcheck:
      # Over TCP, since the image first starts a temporary server on the socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, postgres]
      interval: 2s
      retries: 150

  nats:
    image: nats:2.11-alpine
    command: [--config, /etc/nats/nats.conf, --http_port, "8222"]
    environment:
      NATS_STORE_DIR: '"/data"'
      NATS_PASSWORD: '"${NATS_PASSWORD:?run ./new-secrets.sh > .env}"'
      NATS_PASSWORD_DEFAULT: '"${NATS_PASSWORD_DEFAULT:?run ./new-secrets.sh > .env}"'
    volumes: [./nats:/etc/nats:ro, nats:/data]
    ports: ["127.0.0.1:4222:4222"]
    restart: unless-stopped
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:8222/healthz"]
      interval: 2s
      retries: 30

  migrate:
    <<: *memobus
    build: { context: .., dockerfile: deploy/Dockerfile }
    pull_policy: build
    command: [migrate]
    environment:
      <<: *servers
      MEMOBUS_MIGRATION_DATABASE_URL: postgresql://postgres:${POSTGRES_PASSWORD:?run ./new-secrets.sh > .env}@postgres/memobus
      MEMOBUS_ADMIN_KEY: ${MEMOBUS_ADMIN_KEY:?run ./new-secrets.sh > .env}
      MEMOBUS_API_KEY: ${MEMOBUS_API_KEY:?run ./new-secrets.sh > .env}
    depends_on:
      postgres: { condition: service_healthy }
      nats: { condition: service_healthy }

  ingest: { <<: *service, command: [serve, ingest] }
  extraction: { <<: *service, command: [serve, extraction] }
  embedding: { <<: *service, command: [serve, embedding] }
  consolidation: { <<: *service, command: [serve, consolidation] }
  query: { <<: *service, command: [serve, query] }

  gateway:
    <<: *service
    command: [serve, gateway]
    environment: *nats-url
    ports: ["127.0.0.1:8765:8765"]

  prometheus:
    image: prom/prometheus:v3.5.0
    volumes: [./prometheus:/etc/prometheus:ro, prometheus:/prometheus]
    ports: ["127.0.0.1:9090:9090"]
    restart: unless-stopped

volumes:
  postgres:
  nats:
  prometheus:
