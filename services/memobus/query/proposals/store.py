"""The SQL that lists proposals."""

from memobus.contracts.base import Page
from memobus.contracts.proposals import ListProposals, Proposal
from memobus.memories.proposals import PROPOSAL_COLUMNS, PROPOSAL_VISIBLE, PROPOSAL_WAITS
from memobus.memories.visibility import Visibility
from memobus.store.database import Transaction
from memobus.store.paging import fetch_page

_LIST = f"""
SELECT {PROPOSAL_COLUMNS} FROM proposals
WHERE {PROPOSAL_VISIBLE} AND $5 IN (status, 'all') AND ($6::uuid IS NULL OR memory_id = $6)
  AND ($5 <> 'pending' OR {PROPOSAL_WAITS})
"""


async def list_proposals(tx: Transaction, visibility: Visibility, request: ListProposals) -> Page[Proposal]:
    which = (*visibility, request.status, request.memory_id)
    return await fetch_page(
        tx.conn, request, _LIST, which, order="created_at DESC, id", build=lambda row: Proposal(**row)
    )
