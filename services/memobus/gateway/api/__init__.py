"""The HTTP API: one route for each operation in `contracts/operations.py`."""
