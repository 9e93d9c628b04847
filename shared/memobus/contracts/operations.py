"""Every operation: its name, route, models and roles.

The NATS handlers, the HTTP routes, OpenAPI and the client all follow from this table.
"""

from typing import Any

from memobus.contracts import (
    access,
    context,
    documents,
    entities,
    memories,
    messages,
    operator,
    personas,
    proposals,
    search,
    settings,
    threads,
    transfer,
    upkeep,
)
from memobus.contracts.base import (
    AgentRequest,
    Deleted,
    ObjectRequest,
    Page,
    Paged,
    Queued,
    Request,
    Role,
    SpaceRequest,
)
from memobus.contracts.operation import Operation

ADMIN: frozenset[Role] = frozenset({"admin"})
SERVICE: frozenset[Role] = frozenset({"service"})
OPERATORS: frozenset[Role] = frozenset({"service", "admin"})
PEOPLE: frozenset[Role] = frozenset({"service", "user"})
# A prompt holds the tenant's standing prompts, which are not for its users to read.
BUILDERS: frozenset[Role] = frozenset({"service", "agent"})
ANYONE: frozenset[Role] = frozenset({"service", "user", "agent"})

# fmt: off
# Conversations
MESSAGES_ADD = Operation(
    "messages.add", "POST /v1/messages", messages.AddMessages, messages.MessagesAdded,
    ANYONE, "Store messages.")
MESSAGES_LIST = Operation(
    "messages.list", "GET /v1/messages", messages.ListMessages, Page[messages.Message],
    ANYONE, "List a thread's messages.")
MESSAGES_DELETE = Operation(
    "messages.delete", "DELETE /v1/messages", messages.DeleteMessage, Deleted,
    PEOPLE, "Delete a message, and what was remembered from it alone.")
FLUSH = Operation(
    "flush", "POST /v1/flush", messages.Flush, messages.Flushed,
    ANYONE, "Wait until everything accepted so far has been processed.")
THREADS_LIST = Operation(
    "threads.list", "GET /v1/threads", threads.ListThreads, Page[threads.Thread],
    ANYONE, "List threads, latest first.")
THREADS_GET = Operation(
    "threads.get", "GET /v1/threads/detail", threads.ThreadRequest, threads.ThreadDetail,
    ANYONE, "Get a thread with its summary.")
THREADS_UPDATE = Operation(
    "threads.update", "PATCH /v1/threads", threads.UpdateThread, threads.Thread,
    PEOPLE, "Rename or archive a thread.")
THREADS_CLOSE = Operation(
    "threads.close", "POST /v1/threads/close", threads.ThreadRequest, Queued,
    ANYONE, "Extract and summarise a thread that has ended.")
THREADS_SUMMARIZE = Operation(
    "threads.summarize", "POST /v1/threads/summarize", threads.ThreadRequest, Queued,
    ANYONE, "Summarise a thread now.")
THREADS_DELETE = Operation(
    "threads.delete", "DELETE /v1/threads", threads.ThreadRequest, Deleted,
    PEOPLE, "Delete a thread, and what was remembered from it alone.")

# Recall
SEARCH = Operation(
    "search", "POST /v1/search", search.Search, search.Results,
    ANYONE, "Search memories, messages, summaries and documents.")
CONTEXT = Operation(
    "context", "POST /v1/context", context.GetContext, context.Context,
    ANYONE, "Get the context that fits a token budget.")
PROMPT = Operation(
    "prompt", "POST /v1/prompt", context.BuildPrompt, context.Prompt,
    BUILDERS, "Fit a whole request into a model's window.")

# Memories
MEMORIES_ADD = Operation(
    "memories.add", "POST /v1/memories", memories.AddMemory, memories.Memory,
    ANYONE, "Write a memory directly.")
MEMORIES_LIST = Operation(
    "memories.list", "GET /v1/memories", memories.ListMemories, Page[memories.Memory],
    ANYONE, "List memories.")
MEMORIES_CLEAR = Operation(
    "memories.clear", "POST /v1/memories/clear", AgentRequest, Deleted,
    PEOPLE, "Delete all memories for good.")
MEMORIES_BULK = Operation(
    "memories.bulk", "POST /v1/memories/bulk", memories.BulkChange, memories.BulkChanged,
    PEOPLE, "Change many memories at once.")
MEMORIES_REEXTRACT = Operation(
    "memories.reextract", "POST /v1/memories/reextract", SpaceRequest, Queued,
    SERVICE, "Extract a space's messages again.")
MEMORIES_GET = Operation(
    "memories.get", "GET /v1/memories/{id}", ObjectRequest, memories.Memory,
    ANYONE, "Get a memory.")
MEMORIES_UPDATE = Operation(
    "memories.update", "PATCH /v1/memories/{id}", memories.UpdateMemory, proposals.MemoryOrProposed,
    ANYONE, "Edit a memory, or propose to.")
MEMORIES_FORGET = Operation(
    "memories.forget", "DELETE /v1/memories/{id}", memories.ForgetMemory, proposals.MemoryOrProposed,
    ANYONE, "Forget a memory, or propose to.")
MEMORIES_HISTORY = Operation(
    "memories.history", "GET /v1/memories/{id}/history", memories.MemoryHistory, Page[memories.Version],
    ANYONE, "List a memory's versions.")
MEMORIES_ARCHIVE = Operation(
    "memories.archive", "POST /v1/memories/{id}/archive", memories.ChangeMemory, memories.Memory,
    PEOPLE, "Archive a memory.")
MEMORIES_RESTORE = Operation(
    "memories.restore", "POST /v1/memories/{id}/restore", memories.ChangeMemory, memories.Memory,
    PEOPLE, "Make a memory current again.")
MEMORIES_CONFIRM = Operation(
    "memories.confirm", "POST /v1/memories/{id}/confirm", memories.ChangeMemory, memories.Memory,
    ANYONE, "Say that a memory still holds.")
MEMORIES_FEEDBACK = Operation(
    "memories.feedback", "POST /v1/memories/{id}/feedback", memories.GiveFeedback, memories.Memory,
    ANYONE, "Mark a rule helpful or harmful.")
PROPOSALS_LIST = Operation(
    "proposals.list", "GET /v1/proposals", proposals.ListProposals, Page[proposals.Proposal],
    ANYONE, "List proposals.")
PROPOSALS_GET = Operation(
    "proposals.get", "GET /v1/proposals/{id}", ObjectRequest, proposals.Proposal,
    ANYONE, "Get a proposal.")
PROPOSALS_APPROVE = Operation(
    "proposals.approve", "POST /v1/proposals/{id}/approve", proposals.DecideProposal, proposals.Proposal,
    PEOPLE, "Make the proposed change.")
PROPOSALS_REJECT = Operation(
    "proposals.reject", "POST /v1/proposals/{id}/reject", proposals.DecideProposal, proposals.Proposal,
    PEOPLE, "Reject a proposal.")
STATS = Operation(
    "stats", "GET /v1/stats", AgentRequest, upkeep.Stats,
    ANYONE, "Count what a space holds.")
ACTIVITY_LIST = Operation(
    "activity.list", "GET /v1/activity", upkeep.ListActivity, Page[memories.Version],
    ANYONE, "List changes to memories, latest first.")
HOUSEKEEPING = Operation(
    "housekeeping", "POST /v1/housekeeping", upkeep.Housekeep, upkeep.Housekept,
    PEOPLE, "Decay, merge, archive and purge now.", across_agents=True)

# People and things
ENTITIES_LIST = Operation(
    "entities.list", "GET /v1/entities", entities.ListEntities, Page[entities.Entity],
    ANYONE, "List the people and things that memories are about.")
ENTITIES_GET = Operation(
    "entities.get", "GET /v1/entities/{id}", ObjectRequest, entities.Entity,
    ANYONE, "Get a person or thing.")
ENTITIES_UPDATE = Operation(
    "entities.update", "PATCH /v1/entities/{id}", entities.UpdateEntity, entities.Entity,
    PEOPLE, "Rename a person or thing, or merge it into another.")

# Prompts and documents
PERSONAS_GET = Operation(
    "personas.get", "GET /v1/personas", AgentRequest, personas.Persona,
    ANYONE, "Get an agent's persona in a space.")
PERSONAS_UPDATE = Operation(
    "personas.update", "PATCH /v1/personas", personas.UpdatePersona, personas.PersonaOrProposed,
    ANYONE, "Rewrite a persona, or propose to.")
PERSONAS_HISTORY = Operation(
    "personas.history", "GET /v1/personas/history", personas.PersonaHistory, Page[personas.Persona],
    ANYONE, "List a persona's versions.")
PERSONAS_SET_BASE = Operation(
    "personas.set_base", "PUT /v1/personas/base", personas.SetBasePersona, personas.Persona,
    SERVICE, "Set the persona that spaces start from.")
DOCUMENTS_LIST = Operation(
    "documents.list", "GET /v1/documents", documents.ListDocuments, Page[documents.DocumentName],
    ANYONE, "List a space's documents.")
DOCUMENTS_GET = Operation(
    "documents.get", "GET /v1/documents/{name}", documents.GetDocument, documents.Document,
    ANYONE, "Get a document as Markdown.")
DOCUMENTS_PUT = Operation(
    "documents.put", "PUT /v1/documents/{name}", documents.PutDocument, documents.Document,
    PEOPLE, "Store a Markdown document, replacing any with the same name.", personal=True)
DOCUMENTS_DELETE = Operation(
    "documents.delete", "DELETE /v1/documents/{name}", documents.DeleteDocument, Deleted,
    PEOPLE, "Delete a stored document.", personal=True)
PROMPTS_LIST = Operation(
    "prompts.list", "GET /v1/prompts", documents.ListPrompts, Page[documents.StandingPrompt],
    SERVICE, "List standing prompts.", space_optional=True)
PROMPTS_SET = Operation(
    "prompts.set", "PUT /v1/prompts", documents.SetPrompt, documents.StandingPrompt,
    SERVICE, "Write a standing prompt.", space_optional=True)
PROMPTS_DELETE = Operation(
    "prompts.delete", "DELETE /v1/prompts", documents.DeletePrompt, Deleted,
    SERVICE, "Delete a standing prompt.", space_optional=True)

# A space as a whole
SETTINGS_GET = Operation(
    "settings.get", "GET /v1/settings", SpaceRequest, settings.SpaceSettings,
    ANYONE, "Get a space's settings.")
SETTINGS_UPDATE = Operation(
    "settings.update", "PATCH /v1/settings", settings.UpdateSettings, settings.SpaceSettings,
    PEOPLE, "Change a space's settings.", personal=True)
EXPORT = Operation(
    "export", "GET /v1/export", transfer.Export, transfer.ExportPage,
    PEOPLE, "Export a space.", personal=True)
IMPORT = Operation(
    "import", "POST /v1/import", transfer.Import, transfer.Imported,
    PEOPLE, "Restore exported conversations and settings.", personal=True, across_agents=True)
SUMMARIES_IMPORT = Operation(
    "summaries.import", "POST /v1/import/summaries", transfer.ImportSummaries, transfer.Imported,
    PEOPLE, "Restore exported summaries.", personal=True, across_agents=True)
MEMORIES_IMPORT = Operation(
    "memories.import", "POST /v1/import/memories", transfer.ImportMemories, transfer.Imported,
    PEOPLE, "Import memories, with their history, proposals and personas.", personal=True, across_agents=True)
ERASE = Operation(
    "erase", "POST /v1/erase", SpaceRequest, transfer.Erased,
    PEOPLE, "Remove a space for good.", personal=True)

# A tenant
WHOAMI = Operation(
    "whoami", "GET /v1/whoami", Request, access.Caller,
    ANYONE | ADMIN, "Tell who is calling.")
TOKENS_CREATE = Operation(
    "tokens.create", "POST /v1/tokens", access.CreateToken, access.Token,
    SERVICE, "Mint a token bound to one space.")
TOKENS_REVOKE = Operation(
    "tokens.revoke", "POST /v1/tokens/revoke", access.RevokeTokens, access.TokensRevoked,
    SERVICE, "Revoke every token minted so far for a space or the tenant.", space_optional=True)
DEFAULTS_GET = Operation(
    "defaults.get", "GET /v1/defaults", Request, settings.SpaceSettings,
    SERVICE, "Get the tenant's default settings.")
DEFAULTS_UPDATE = Operation(
    "defaults.update", "PATCH /v1/defaults", settings.UpdateDefaults, settings.SpaceSettings,
    SERVICE, "Change the tenant's default settings.")

# Operating: a tenant's key sees its own part, the admin key all of it
STATUS = Operation(
    "status", "GET /v1/status", access.AboutTenant, operator.Status,
    OPERATORS, "Show each stage's backlog and health.")
SPACES_LIST = Operation(
    "spaces.list", "GET /v1/spaces", operator.ListSpaces, Page[operator.SpaceUsage],
    OPERATORS, "List spaces with their sizes.")
USAGE = Operation(
    "usage", "GET /v1/usage", operator.GetUsage, operator.Usage,
    OPERATORS, "Show storage, tokens and cost.")
FAILURES_LIST = Operation(
    "failures.list", "GET /v1/failures", access.ListForTenant, Page[operator.Failure],
    OPERATORS, "List work that failed.")
FAILURES_RETRY = Operation(
    "failures.retry", "POST /v1/failures/retry", operator.ChooseFailures, Queued,
    OPERATORS, "Try failed work again.")
FAILURES_DELETE = Operation(
    "failures.delete", "POST /v1/failures/delete", operator.DeleteFailures, Deleted,
    OPERATORS, "Give up on failed work.")
AUDIT_LIST = Operation(
    "audit.list", "GET /v1/audit", access.ListForTenant, Page[operator.AuditEntry],
    OPERATORS, "List who did what, latest first.")
KEYS_CREATE = Operation(
    "keys.create", "POST /v1/keys", access.CreateKey, access.NewKey,
    OPERATORS, "Make a key.")
KEYS_LIST = Operation(
    "keys.list", "GET /v1/keys", access.ListForTenant, Page[access.Key],
    OPERATORS, "List keys.")
KEYS_REVOKE = Operation(
    "keys.revoke", "DELETE /v1/keys/{id}", access.RevokeKey, Deleted,
    OPERATORS, "Revoke a key.")
TENANTS_CREATE = Operation(
    "tenants.create", "POST /v1/tenants", access.TenantRequest, access.NewTenant,
    ADMIN, "Add a tenant, with its first key.")
TENANTS_LIST = Operation(
    "tenants.list", "GET /v1/tenants", Paged, Page[access.Tenant],
    ADMIN, "List tenants.")
TENANTS_ERASE = Operation(
    "tenants.erase", "POST /v1/tenants/erase", access.TenantRequest, transfer.Erased,
    ADMIN, "Remove a tenant for good.")
# fmt: on

OPERATIONS: dict[str, Operation[Any, Any]] = {
    row.name: row for row in list(globals().values()) if isinstance(row, Operation)
}
