"""Pure functions on text that more than one service needs."""
