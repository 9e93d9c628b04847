"""The jobs that index messages again."""
