"""The dashboard: pages rendered on the server, through the same operations as every other client."""
