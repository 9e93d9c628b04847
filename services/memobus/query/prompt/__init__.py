"""A whole request, fitted into a model's window."""
