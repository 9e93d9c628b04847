"""Messages: cleaned, stored once, edited and deleted."""
