"""Inbound events, which arrive through JetStream."""
