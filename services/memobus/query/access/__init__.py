"""Key checks, and the lists of tenants and keys."""
