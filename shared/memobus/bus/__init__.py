"""How services talk: routers, request-reply, the lanes of work and their sweeper."""
