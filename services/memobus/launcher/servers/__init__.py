"""Postgres and NATS run as children of the launcher, with neither Docker nor root."""

from memobus.launcher.servers.embedded import EmbeddedServers, embedded_servers

__all__ = ["EmbeddedServers", "embedded_servers"]
