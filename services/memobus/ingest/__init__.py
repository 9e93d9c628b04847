"""What comes in, and its removal."""
