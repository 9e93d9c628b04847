"""The jobs that turn messages into candidates."""
