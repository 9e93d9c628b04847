"""Decides, with no I/O, which statements still hold and which memories stand for them."""
