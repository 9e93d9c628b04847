"""Approving and rejecting what was proposed."""
