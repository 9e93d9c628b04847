"""Writing personas."""
