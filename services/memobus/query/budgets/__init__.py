"""The daily budgets, for the gateway, which has no database."""
