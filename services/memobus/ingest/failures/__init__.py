"""Retrying failed work, or giving it up."""
