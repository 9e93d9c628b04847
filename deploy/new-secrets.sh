#!/bin/sh
# Prints fresh passwords and keys for compose.yaml:  (umask 077; ./new-secrets.sh > .env)
set -eu

random() { od -An -N24 -tx1 /dev/urandom | tr -d ' \n'; }

for name in POSTGRES_PASSWORD DATABASE_PASSWORD NATS_PASSWORD NATS_PASSWORD_DEFAULT; do
    echo "$name=$(random)"
done
for name in MEMOBUS_ADMIN_KEY MEMOBUS_API_KEY; do
    echo "$name=mb_$(random)"
done
