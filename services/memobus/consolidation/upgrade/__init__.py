"""Jobs that run once after an upgrade, to complete the data that release 0.1.0 wrote."""
