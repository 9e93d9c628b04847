"""Takes back the settings, messages and threads of an export."""
