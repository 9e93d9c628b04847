"""Waiting until a space's work is done."""
