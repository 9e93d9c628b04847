"""Chooses the few hundred items of a space that are worth ranking for a query.

`from_index` chooses in this replica's index of the space, and is the usual way. `from_postgres` makes the
same choice in SQL, for a space or a filter that the index cannot serve.
"""
