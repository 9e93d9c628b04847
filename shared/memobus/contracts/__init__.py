"""What crosses the wire: request, reply and event models, subjects, errors, and the table of operations."""
