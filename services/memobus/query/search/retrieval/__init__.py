"""Chooses the few hundred items of a space that are worth ranking for a query.

`from_index` chooses in this replica's index of the space, and is the usual way. `from_postgres` chooses in
SQL, for a space or a filter that the index cannot serve. The two can differ at the margin: only an index
shortlists memories and dated passages by their signs, and only Postgres counts a memory's repeated terms.
"""
