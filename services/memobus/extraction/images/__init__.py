"""Descriptions of inline images."""
