"""Addresses of the dashboard that other programs build."""

from urllib.parse import quote


def sign_in_link(http_url: str, credential: str) -> str:
    """The key or token is in the fragment, which a browser sends to no server, proxy or log."""
    return f"{http_url.rstrip('/')}/signin#{quote(credential, safe='')}"
