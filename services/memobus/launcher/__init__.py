"""The `memobus` command: it starts servers and services, and is a client of them."""
