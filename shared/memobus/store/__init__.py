"""Postgres: scoped transactions, migrations, and the tables that every service shares."""
