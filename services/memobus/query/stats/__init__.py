"""Counting what a space holds."""
