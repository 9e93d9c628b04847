"""The only writer of memories."""
