"""The HTTP door: one route for each row of the table of operations."""
