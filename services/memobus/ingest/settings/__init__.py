"""Changes to a space's settings and a tenant's defaults."""
