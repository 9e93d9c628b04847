"""The commands that run memobus: `demo`, `up`, `serve` and `migrate`."""
