"""Lists of threads and messages."""
