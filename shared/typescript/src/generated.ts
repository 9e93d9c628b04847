// Generated from docs/openapi.json by `npm run generate`. Do not edit.

/** The method, the path, and which of a space's ids the operation takes. */
export const ROUTES = {
    "messages.add": ["POST","/v1/messages",["user_id","group_id","agent_id"]],
    "messages.list": ["GET","/v1/messages",["user_id","group_id","agent_id"]],
    "messages.delete": ["DELETE","/v1/messages",["user_id","group_id","agent_id"]],
    "flush": ["POST","/v1/flush",["user_id","group_id","agent_id"]],
    "threads.list": ["GET","/v1/threads",["user_id","group_id","agent_id"]],
    "threads.update": ["PATCH","/v1/threads",["user_id","group_id","agent_id"]],
    "threads.delete": ["DELETE","/v1/threads",["user_id","group_id","agent_id"]],
    "threads.get": ["GET","/v1/threads/detail",["user_id","group_id","agent_id"]],
    "threads.close": ["POST","/v1/threads/close",["user_id","group_id","agent_id"]],
    "threads.summarize": ["POST","/v1/threads/summarize",["user_id","group_id","agent_id"]],
    "search": ["POST","/v1/search",["user_id","group_id","agent_id"]],
    "context": ["POST","/v1/context",["user_id","group_id","agent_id"]],
    "prompt": ["POST","/v1/prompt",["user_id","group_id","agent_id"]],
    "memories.add": ["POST","/v1/memories",["user_id","group_id","agent_id"]],
    "memories.list": ["GET","/v1/memories",["user_id","group_id","agent_id"]],
    "memories.clear": ["POST","/v1/memories/clear",["user_id","group_id","agent_id"]],
    "memories.bulk": ["POST","/v1/memories/bulk",["user_id","group_id","agent_id"]],
    "memories.reextract": ["POST","/v1/memories/reextract",["user_id","group_id"]],
    "memories.get": ["GET","/v1/memories/{id}",["user_id","group_id","agent_id"]],
    "memories.update": ["PATCH","/v1/memories/{id}",["user_id","group_id","agent_id"]],
    "memories.forget": ["DELETE","/v1/memories/{id}",["user_id","group_id","agent_id"]],
    "memories.history": ["GET","/v1/memories/{id}/history",["user_id","group_id","agent_id"]],
    "memories.archive": ["POST","/v1/memories/{id}/archive",["user_id","group_id","agent_id"]],
    "memories.restore": ["POST","/v1/memories/{id}/restore",["user_id","group_id","agent_id"]],
    "memories.confirm": ["POST","/v1/memories/{id}/confirm",["user_id","group_id","agent_id"]],
    "memories.feedback": ["POST","/v1/memories/{id}/feedback",["user_id","group_id","agent_id"]],
    "proposals.list": ["GET","/v1/proposals",["user_id","group_id","agent_id"]],
    "proposals.get": ["GET","/v1/proposals/{id}",["user_id","group_id","agent_id"]],
    "proposals.approve": ["POST","/v1/proposals/{id}/approve",["user_id","group_id","agent_id"]],
    "proposals.reject": ["POST","/v1/proposals/{id}/reject",["user_id","group_id","agent_id"]],
    "stats": ["GET","/v1/stats",["user_id","group_id","agent_id"]],
    "activity.list": ["GET","/v1/activity",["user_id","group_id","agent_id"]],
    "housekeeping": ["POST","/v1/housekeeping",["user_id","group_id"]],
    "entities.list": ["GET","/v1/entities",["user_id","group_id","agent_id"]],
    "entities.get": ["GET","/v1/entities/{id}",["user_id","group_id","agent_id"]],
    "entities.update": ["PATCH","/v1/entities/{id}",["user_id","group_id","agent_id"]],
    "personas.get": ["GET","/v1/personas",["user_id","group_id","agent_id"]],
    "personas.update": ["PATCH","/v1/personas",["user_id","group_id","agent_id"]],
    "personas.history": ["GET","/v1/personas/history",["user_id","group_id","agent_id"]],
    "personas.set_base": ["PUT","/v1/personas/base",["agent_id"]],
    "documents.list": ["GET","/v1/documents",["user_id","group_id","agent_id"]],
    "documents.get": ["GET","/v1/documents/{name}",["user_id","group_id","agent_id"]],
    "documents.put": ["PUT","/v1/documents/{name}",["user_id","group_id","agent_id"]],
    "documents.delete": ["DELETE","/v1/documents/{name}",["user_id","group_id","agent_id"]],
    "prompts.list": ["GET","/v1/prompts",["user_id","group_id"]],
    "prompts.set": ["PUT","/v1/prompts",["user_id","group_id"]],
    "prompts.delete": ["DELETE","/v1/prompts",["user_id","group_id"]],
    "settings.get": ["GET","/v1/settings",["user_id","group_id"]],
    "settings.update": ["PATCH","/v1/settings",["user_id","group_id"]],
    "export": ["GET","/v1/export",["user_id","group_id"]],
    "import": ["POST","/v1/import",["user_id","group_id"]],
    "summaries.import": ["POST","/v1/import/summaries",["user_id","group_id"]],
    "memories.import": ["POST","/v1/import/memories",["user_id","group_id"]],
    "erase": ["POST","/v1/erase",["user_id","group_id"]],
    "whoami": ["GET","/v1/whoami",[]],
    "tokens.create": ["POST","/v1/tokens",["user_id","group_id","agent_id"]],
    "tokens.revoke": ["POST","/v1/tokens/revoke",["user_id","group_id"]],
    "defaults.get": ["GET","/v1/defaults",[]],
    "defaults.update": ["PATCH","/v1/defaults",[]],
    "status": ["GET","/v1/status",[]],
    "spaces.list": ["GET","/v1/spaces",[]],
    "usage": ["GET","/v1/usage",[]],
    "failures.list": ["GET","/v1/failures",[]],
    "failures.retry": ["POST","/v1/failures/retry",[]],
    "failures.delete": ["POST","/v1/failures/delete",[]],
    "audit.list": ["GET","/v1/audit",[]],
    "keys.create": ["POST","/v1/keys",[]],
    "keys.list": ["GET","/v1/keys",[]],
    "keys.revoke": ["DELETE","/v1/keys/{id}",[]],
    "tenants.create": ["POST","/v1/tenants",[]],
    "tenants.list": ["GET","/v1/tenants",[]],
    "tenants.erase": ["POST","/v1/tenants/erase",[]],
} as const;
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** AddMemory */
        AddMemory: {
            /** @default null */
            user_id?: string | null;
            /** @default null */
            group_id?: string | null;
            /**
             * @description Act as this agent; a token may imply it.
             * @default null
             */
            agent_id?: string | null;
            text: string;
            /**
             * @description Your own key, unique in the space. Adding a known key replaces that memory.
             * @default null
             */
            key?: string | null;
            /**
             * @default fact
             * @enum {string}
             */
            kind?: "fact" | "preference" | "instruction" | "relationship" | "context" | "event" | "rule";
            /** @default null */
            category?: ("work" | "personal" | "top_of_mind" | "history" | "background" | "instructions") | null;
            /**
             * @description Who told it: by default the person, in a person's space.
             * @default null
             */
            subject?: string | null;
            /** @default null */
            predicate?: string | null;
            /** @default null */
            importance?: number | null;
            /**
             * @description An agent's memory below the space's `min_confidence` is refused.
             * @default 1
             */
            confidence?: number;
            /** @default null */
            permanence?: ("permanent" | "stable" | "standard" | "volatile" | "ephemeral") | null;
            /** @default [] */
            tags?: string[];
            /** @default [] */
            keywords?: string[];
            /** @default {} */
            metadata?: {
                [key: string]: unknown;
            };
            /**
             * @description When it was said, and so when its decay starts. By default, now.
             * @default null
             */
            valid_from?: string | null;
            /**
             * @description Defaults to the days that its text names.
             * @default null
             */
            happens_from?: string | null;
            /**
             * @description Defaults to `happens_from`.
             * @default null
             */
            happens_to?: string | null;
            /**
             * @description When the memory is to be archived.
             * @default null
             */
            expires_at?: string | null;
            /**
             * @description Let every agent see it.
             * @default false
             */
            shared?: boolean;
        };
        /** AddMessages */
        AddMessages: {
            /** @default null */
            user_id?: string | null;
            /** @default null */
            group_id?: string | null;
            /**
             * @description Act as this agent; a token may imply it.
             * @default null
             */
            agent_id?: string | null;
            /** @default default */
            thread_id?: string;
            messages: components["schemas"]["NewMessage"][];
            /**
             * @description Let every agent see these.
             * @default false
             */
            shared?: boolean;
            /**
             * @description Marks an import, which yields to live chats.
             * @default false
             */
            bulk?: boolean;
            /**
             * @description Names the thread, if it has no name yet.
             * @default null
             */
            thread_title?: string | null;
            /**
             * @description The last message is answered again, so a reply to it that ends the thread is discarded.
             * @default false
             */
            regenerate?: boolean;
        };
        /** AgentCount */
        AgentCount: {
            /** @default null */
            agent_id: string | null;
            count: number;
        };
        /** AgentRequest */
        AgentRequest: {
            /** @default null */
            user_id?: string | null;
            /** @default null */
            group_id?: string | null;
            /**
             * @description Act as this agent; a token may imply it.
             * @default null
             */
            agent_id?: string | null;
        };
        /**
         * AlsoGroup
         * @description Another group to recall from. A person's space cannot be named, so it never reaches another space.
         */
        AlsoGroup: {
            group_id: string;
            /**
             * @description Recall only what this member said there.
             * @default null
             */
            speaker_id?: string | null;
        };
        /** AuditEntry */
        AuditEntry: {
            tenant: string;
            /** @default null */
            user_id: string | null;
            /** @default null */
            group_id: string | null;
            action: string;
            actor: string;
            /** @default null */
            object_id: string | null;
            /** @default {} */
            counts: {
                [key: string]: number;
            };
            /** Format: date-time */
            at: string;
        };
        /** Backlog */
        Backlog: {
            stage: string;
            pending: number;
            /** @description How many of the pending jobs wait for a model, a rate limit or a budget. */
            waiting: number;
            oldest_seconds: number;
            causes: string[];
            failed: number;
            /** @description Whether a replica of the service answers, and reports no problem. */
            healthy: boolean;
        };
        /** BuildPrompt */
        BuildPrompt: {
            /** @default null */
            user_id?: string | null;
            /** @default null */
            group_id?: string | null;
            /**
             * @description Act as this agent; a token may imply it.
             * @default null
             */
            agent_id?: string | null;
            /** @default default */
            thread_id?: string;
            /**
             * @description The model whose window and tokenizer apply.
             * @default null
             */
            model?: string | null;
            /**
             * @description The window in tokens. Defaults to the model's, or to 8,192 without a model.
             * @default null
             */
            context_window?: number | null;
            /**
             * @description Tokens to reserve for the reply. Defaults to an eighth of the window, up to 4,096.
             * @default null
             */
            reply_tokens?: number | null;
            /**
             * @description The tool definitions that will be sent, so that room is reserved for them.
             * @default []
             */
            tools?: {
                [key: string]: unknown;
            }[];
            /**
             * @description The person's new message. It ends the prompt, unless the thread ends with it.
             * @default null
             */
            query?: string | null;
            /**
             * @description The token budget for memory.
             * @default 2000
             */
            memory_tokens?: number;
            /** @default null */
            where?: {
                [key: string]: unknown;
            } | null;
            /**
             * @description Groups to recall from as well, in the same budget.
             * @default []
             */
            also?: components["schemas"]["AlsoGroup"][];
            /** @default null */
            now?: string | null;
            /**
             * @description In a group, the member who is asking.
             * @default null
             */
            speaker_id?: string | null;
            /**
             * @description Show each rule's id, for feedback.
             * @default false
             */
            rule_ids?: boolean;
        };
        /** BulkChange */
        BulkChange: {
            /** @default null */
            user_id?: string | null;
            /** @default null */
            group_id?: string | null;
            /**
             * @description Act as this agent; a token may imply it.
             * @default null
             */
            agent_id?: string | null;
            ids: string[];
            /** @enum {string} */
            action: "update" | "confirm" | "archive" | "restore" | "forget" | "purge";
            /** @default null */
            importance?: number | null;
            /** @default null */
            category?: ("work" | "personal" | "top_of_mind" | "history" | "background" | "instructions") | null;
            /** @default null */
            tags?: string[] | null;
            /**
             * @description With `restore`: take back exactly the change that was made at this time, which is a bulk change's `at` or an update's `updated_at`. A memory that has changed since stays unchanged.
             * @default null
             */
            undo?: string | null;
            /** @default null */
            reason?: string | null;
        };
        /** BulkChanged */
        BulkChanged: {
            changed: string[];
            /**
             * @description Memories that needed no change, or whose status does not allow it.
             * @default []
             */
            unchanged: string[];
            /** @default [] */
            not_found: string[];
            /**
             * @description When the change was made, if any. Pass it as `undo`.
             * @default null
             */
            at: string | null;
        };
        /** Caller */
        Caller: {
            /** @enum {string} */
            role: "service" | "user" | "agent" | "admin";
            /** @description The caller's tenant; `_system` for the operator. */
            tenant: string;
            /** @default null */
            user_id: string | null;
            /** @default null */
            group_id: string | null;
            /** @default null */
            agent_id: string | null;
            /**
             * @description The groups that a token may name in `also`.
             * @default null
             */
            also: components["schemas"]["AlsoGroup"][] | null;
            /** @default null */
            expires_at: string | null;
        };
        /** ChooseFailures */
        ChooseFailures: {
            /**
             * @description The operator names one; a key implies its own.
             * @default null
             */
            tenant?: string | null;
            /** @default all */
            ids?: string[] | "all";
        };
        /** Chore */
        Chore: {
            /** @enum {string} */
            action: "merge" | "mark_stale" | "refresh" | "archive" | "purge" | "grade" | "expire_messages" | "expire_episodes";
            /** @default null */
            memory_id: string | null;
            /**
             * @description The memory's first 200 characters.
             * @default null
             */
            text: string | null;
            /** @default null */
            merged_into: string | null;
            /**
             * @description How many messages or episodes expire.
             * @default 1
             */
            count: number;
            reason: string;
        };
        /** Context */
        Context: {
            /** @description It is empty when there is nothing to say. */
            text: string;
            tokens: number;
            /** @description One result for each quoted line. What the agent should always know has the score 0. */
            items: components["schemas"]["Result"][];
            /** @default [] */
            degraded: string[];
        };
        /**
         * CreateKey
         * @description An operator who names no tenant gets another admin key.
         */
        CreateKey: {
            /**
             * @description The operator names one; a key implies its own.
             * @default null
             */
            tenant?: string | null;
            /** @default  */
            name?: string;
        };
        /** CreateToken */
        CreateToken: {
            /** @default null */
            user_id?: string | null;
            /** @default null */
            group_id?: string | null;
            /**
             * @description Act as this agent; a token may imply it.
             * @default null
             */
            agent_id?: string | null;
            /**
             * @default user
             * @enum {string}
             */
            role?: "user" | "agent";
            /**
             * @description Its lifetime in seconds.
             * @default 3600
             */
            ttl?: number;
            /**
             * @description The groups that its holder may recall from as well.
             * @default null
             */
            also?: components["schemas"]["AlsoGroup"][] | null;
        };
        /** DayCount */
        DayCount: {
            /** Format: date */
            day: string;
            count: number;
        };
        /** DeleteFailures */
        DeleteFailures: {
            /**
             * @description The operator names one; a key implies its own.
             * @default null
             */
            tenant?: string | null;
            /** @description It has no default, since a refused event's messages are deleted too. */
            ids: string[] | "all";
        };
        /** Deleted */
        Deleted: {
            deleted: number;
        };
        /** Document */
        Document: {
            name: string;
            text: string;
            /** @default [] */
            tags: string[];
            /** @default {} */
            metadata: {
                [key: string]: unknown;
            };
            /**
             * @description The agent that it was stored for, if any.
             * @default null
             */
            agent_id: string | null;
            /**
             * @description When it was stored; null if it is generated.
             * @default null
             */
            updated_at: string | null;
        };
        /** DocumentName */
        DocumentName: {
            name: string;
        };
        /** DocumentRecord */
        DocumentRecord: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "document";
            name: string;
            /** @default null */
            agent_id?: string | null;
            text: string;
            /** @default [] */
            tags?: string[];
            /** @default {} */
            metadata?: {
                [key: string]: unknown;
            };
            /** Format: date-time */
            updated_at: string;
        };
        /** Entity */
        Entity: {
            /** Format: uuid */
            id: string;
            /**
             * @description Null if only a relation, like "my brother", is known.
             * @default null
             */
            name: string | null;
            /**
             * @description Its relation to the speaker, in the speaker's word.
             * @default null
             */
            relation: string | null;
            /**
             * @description Its other names.
             * @default []
             */
            aliases: string[];
            /** @description The number of current memories about it. */
            memory_count: number;
            /**
             * @description In a group, the speaker to whom it has this relation.
             * @default null
             */
            subject: string | null;
            /**
             * @description Its speaker id, if it is a member of the group.
             * @default null
             */
            speaker_id: string | null;
        };
        /**
         * EntityLinkRecord
         * @description An entity as one memory names it.
         */
        EntityLinkRecord: {
            /** Format: uuid */
            id: string;
            /** @default null */
            name?: string | null;
            /** @default null */
            relation?: string | null;
            /**
             * @description Whether the memory is about the entity, and does not merely name it.
             * @default false
             */
            is_topic?: boolean;
        };
        /**
         * EntityRecord
         * @description An entity. It comes after its memories, and an import reads only `labels` and `speaker_id`.
         */
        EntityRecord: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "entity";
            /** Format: uuid */
            id: string;
            /** @default null */
            name?: string | null;
            /** @default null */
            relation?: string | null;
            /** @default [] */
            aliases?: string[];
            /** @default null */
            speaker_id?: string | null;
            /**
             * @description Its names and relations, the preferred first.
             * @default []
             */
            labels?: components["schemas"]["LabelRecord"][];
        };
        /** Erased */
        Erased: {
            counts: {
                [key: string]: number;
            };
        };
        /**
         * ExpiredRecord
         * @description What the daily logs keep of a message that has expired.
         */
        ExpiredRecord: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "expired_message";
            thread_id: string;
            id: string;
            /** @default null */
            agent_id?: string | null;
            /**
             * @description It is set only in a group.
             * @default null
             */
            speaker_id?: string | null;
            /** Format: date-time */
            sent_at: string;
            /**
             * @description An episode's first 300 characters.
             * @default null
             */
            episode?: string | null;
            /**
             * @description The summary that first covered it.
             * @default null
             */
            summary_id?: string | null;
            /**
             * @description The memories that were extracted from it.
             * @default []
             */
            memory_ids?: string[];
        };
        /**
         * ExportPage
         * @description Over HTTP the gateway follows the cursor and writes each item as one line.
         */
        ExportPage: {
            items: {
                [key: string]: unknown;
            }[];
            /** @default null */
            next_cursor: string | null;
        };
        /** Failure */
        Failure: {
            /** Format: uuid */
            id: string;
            tenant: string;
            /** @default null */
            user_id: string | null;
            /** @default null */
            group_id: string | null;
            stage: string;
            kind: string;
            cause: string;
            attempts: number;
            retryable: boolean;
            /** Format: date-time */
            failed_at: string;
        };
        /** FieldChange */
        FieldChange: {
            before: unknown;
            after: unknown;
        };
        /** Flush */
        Flush: {
            /** @default null */
            user_id?: string | null;
            /** @default null */
            group_id?: string | null;
            /**
             * @description Act as this agent; a token may imply it.
             * @default null
             */
            agent_id?: string | null;
            /** @default 30 */
            timeout?: number;
        };
        /** Flushed */
        Flushed: {
            /** @description The number of jobs and events still pending at the time-out. */
            pending: number;
            /** @description The number of this space's entries in `failures.list`. */
            failed: number;
        };
        /** GetContext */
        GetContext: {
            /** @default null */
            user_id?: string | null;
            /** @default null */
            group_id?: string | null;
            /**
             * @description Act as this agent; a token may imply it.
             * @default null
             */
            agent_id?: string | null;
            /**
             * @description What the person just said. A stored message that equals it is left out.
             * @default null
             */
            query?: string | null;
            /**
             * @description It is never exceeded. Under 100, the date and the note on how to use the block are left out.
             * @default 2000
             */
            max_tokens?: number;
            /**
             * @description Count tokens as this model does.
             * @default null
             */
            model?: string | null;
            /**
             * @description Sets today's date.
             * @default null
             */
            now?: string | null;
            /**
             * @description Only what had been said, and was valid, by then.
             * @default null
             */
            as_of?: string | null;
            /**
             * @description In a group, the member who is asking.
             * @default null
             */
            speaker_id?: string | null;
            /**
             * @description The current thread, whose last turns complete a short query. It never filters.
             * @default null
             */
            thread_id?: string | null;
            /**
             * @description The turns just before the query, used instead of the stored thread's last turns.
             * @default null
             */
            earlier_turns?: string[] | null;
            /**
             * @description The lowest score to include. The default keeps unrelated text out; 0 fills the budget.
             * @default null
             */
            min_score?: number | null;
            /**
             * @default [
             *       "memory",
             *       "message",
             *       "summary"
             *     ]
             */
            types?: ("memory" | "message" | "summary")[];
            /** @default null */
            tags?: string[] | null;
            /** @default null */
            where?: {
                [key: string]: unknown;
            } | null;
            /**
             * @description Groups to recall from as well, in the same budget.
             * @default []
             */
            also?: components["schemas"]["AlsoGroup"][];
            /**
             * @description Show each rule's id, for feedback.
             * @default false
             */
            rule_ids?: boolean;
            /**
             * @description If true, no memory is counted as used.
             * @default false
             */
            preview?: boolean;
        };
        /**
         * GroupMemoryRecord
         * @description What others told a group about the person who is exported. It is the group's, so an import skips it.
         */
        GroupMemoryRecord: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "group_memory";
            group_id: string;
            /** Format: uuid */
            id: string;
            text: string;
            /** @default null */
            subject?: string | null;
            /** @default null */
            agent_id?: string | null;
            /** @enum {string} */
            status: "active" | "stale" | "superseded" | "archived" | "forgotten";
            /** Format: date-time */
            valid_from: string;
            /** @default null */
            valid_to?: string | null;
        };
        /** Housekeep */
        Housekeep: {
            /** @default null */
            user_id?: string | null;
            /** @default null */
            group_id?: string | null;
            /** @default false */
            dry_run?: boolean;
            /**
             * @description Pages through a dry run's chores.
             * @default null
             */
            cursor?: string | null;
        };
        /** Housekept */
        Housekept: {
            dry_run: boolean;
            /** @description As many of the chores as fit into one reply. */
            chores: components["schemas"]["Chore"][];
            /** @description The number of all chores, by action. */
            counts: {
                [key: string]: number;
            };
            /** @default null */
            next_cursor: string | null;
            /** Format: date-time */
            at: string;
        };
        /** Import */
        Import: {
            /** @default null */
            user_id?: string | null;
            /** @default null */
            group_id?: string | null;
            records: (components["schemas"]["SettingsRecord"] | components["schemas"]["MessageRecord"] | components["schemas"]["ThreadRecord"] | components["schemas"]["ExpiredRecord"] | components["schemas"]["PromptRecord"] | components["schemas"]["DocumentRecord"])[];
        };
        /** ImportMemories */
        ImportMemories: {
            /** @default null */
            user_id?: string | null;
            /** @default null */
            group_id?: string | null;
            records: (components["schemas"]["MemoryRecord"] | components["schemas"]["EntityRecord"] | components["schemas"]["GroupMemoryRecord"] | components["schemas"]["VersionRecord"] | components["schemas"]["ProposalRecord"] | components["schemas"]["PersonaRecord"])[];
        };
        /** ImportSummaries */
        ImportSummaries: {
            /** @default null */
            user_id?: string | null;
            /** @default null */
            group_id?: string | null;
            records: components["schemas"]["SummaryRecord"][];
        };
        /** Imported */
        Imported: {
            /** @default 0 */
            stored: number;
            /** @default 0 */
            duplicates: number;
            /**
             * @description Not stored: they were deleted before, lack what they refer to, or memory is off.
             * @default 0
             */
            skipped: number;
        };
        /** Key */
        Key: {
            /** Format: uuid */
            id: string;
            tenant: string;
            /** @enum {string} */
            role: "service" | "user" | "agent" | "admin";
            name: string;
            /** @description The key's first characters, by which to recognise it. */
            prefix: string;
            /** Format: date-time */
            created_at: string;
        };
        /** LabelRecord */
        LabelRecord: {
            /** @enum {string} */
            kind: "name" | "relation";
            text: string;
            /** @default null */
            subject?: string | null;
            /** @default null */
            agent_id?: string | null;
            /**
             * @default person
             * @enum {string}
             */
            source?: "memory" | "person" | "platform";
            /**
             * @description Whether a person has removed this label.
             * @default false
             */
            is_dropped?: boolean;
        };
        /** Memory */
        Memory: {
            /** Format: uuid */
            id: string;
            /** @default null */
            key: string | null;
            text: string;
            /** @enum {string} */
            kind: "fact" | "preference" | "instruction" | "relationship" | "context" | "event" | "rule";
            /** @enum {string} */
            category: "work" | "personal" | "top_of_mind" | "history" | "background" | "instructions";
            /** @default null */
            subject: string | null;
            /** @default null */
            predicate: string | null;
            importance: number;
            /** @description The confidence now, after decay. */
            confidence: number;
            /** @description The confidence at `confirmed_at`, before decay. */
            stated_confidence: number;
            /** @enum {string} */
            permanence: "permanent" | "stable" | "standard" | "volatile" | "ephemeral";
            /** @enum {string} */
            status: "active" | "stale" | "superseded" | "archived" | "forgotten";
            /** @enum {string} */
            origin: "extracted" | "agent" | "manual" | "imported";
            /** @default null */
            agent_id: string | null;
            /** @default [] */
            tags: string[];
            /** @default [] */
            keywords: string[];
            /** @default {} */
            metadata: {
                [key: string]: unknown;
            };
            /**
             * @description The people and things that it is about.
             * @default []
             */
            entity_ids: string[];
            /** Format: date-time */
            valid_from: string;
            /** @default null */
            valid_to: string | null;
            /**
             * @description The first day of a plan or an event.
             * @default null
             */
            happens_from: string | null;
            /**
             * @description The last day of that plan or event.
             * @default null
             */
            happens_to: string | null;
            /** @default null */
            expires_at: string | null;
            /** @default null */
            superseded_by: string | null;
            /**
             * @description The latest 200 messages that said it, oldest first.
             * @default []
             */
            sources: components["schemas"]["Source"][];
            /** @default 0 */
            access_count: number;
            /** @default null */
            last_accessed_at: string | null;
            /** Format: date-time */
            confirmed_at: string;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            /** @default null */
            maturity: ("candidate" | "established" | "proven" | "warning") | null;
            /** @default null */
            helpful_count: number | null;
            /** @default null */
            harmful_count: number | null;
            /**
             * @description Why a rule has become a warning.
             * @default []
             */
            warning_reasons: string[];
        };
        /**
         * MemoryOrProposed
         * @description An agent's change becomes a proposal; anyone else's is made at once.
         */
        MemoryOrProposed: components["schemas"]["Proposed"] | components["schemas"]["Memory"];
        /**
         * MemoryRecord
         * @description A memory. Without `created_at` it is new, and its missing fields are derived from its text.
         */
        MemoryRecord: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "memory";
            /** Format: uuid */
            id: string;
            /** @default null */
            key?: string | null;
            text: string;
            /** @default null */
            kind?: ("fact" | "preference" | "instruction" | "relationship" | "context" | "event" | "rule") | null;
            /** @default null */
            category?: ("work" | "personal" | "top_of_mind" | "history" | "background" | "instructions") | null;
            /** @default null */
            subject?: string | null;
            /** @default null */
            predicate?: string | null;
            /** @default null */
            importance?: number | null;
            /**
             * @description The confidence at `confirmed_at`, before decay.
             * @default 1
             */
            confidence?: number;
            /** @default null */
            permanence?: ("permanent" | "stable" | "standard" | "volatile" | "ephemeral") | null;
            /**
             * @default active
             * @enum {string}
             */
            status?: "active" | "stale" | "superseded" | "archived" | "forgotten";
            /**
             * @default imported
             * @enum {string}
             */
            origin?: "extracted" | "agent" | "manual" | "imported";
            /** @default null */
            agent_id?: string | null;
            /** @default [] */
            tags?: string[];
            /** @default [] */
            keywords?: string[];
            /** @default {} */
            metadata?: {
                [key: string]: unknown;
            };
            /** @default null */
            valid_from?: string | null;
            /** @default null */
            valid_to?: string | null;
            /** @default null */
            happens_from?: string | null;
            /** @default null */
            happens_to?: string | null;
            /** @default null */
            expires_at?: string | null;
            /** @default null */
            superseded_by?: string | null;
            /** @default [] */
            sources?: components["schemas"]["MessageRef"][];
            /**
             * @description An import ignores this and reads `entities`.
             * @default []
             */
            entity_ids?: string[];
            /**
             * @description If null, an import finds the entities in the text.
             * @default null
             */
            entities?: components["schemas"]["EntityLinkRecord"][] | null;
            /** @default 0 */
            access_count?: number;
            /** @default null */
            last_accessed_at?: string | null;
            /** @default null */
            maturity?: ("candidate" | "established" | "proven" | "warning") | null;
            /** @default null */
            helpful_count?: number | null;
            /** @default null */
            harmful_count?: number | null;
            /** @default null */
            confirmed_at?: string | null;
            /** @default null */
            retired_at?: string | null;
            /** @default null */
            created_at?: string | null;
            /** @default null */
            updated_at?: string | null;
        };
        /** Message */
        Message: {
            id: string;
            thread_id: string;
            /** @default null */
            agent_id: string | null;
            /** @enum {string} */
            role: "user" | "assistant" | "system" | "developer" | "tool" | "episode";
            content: string;
            /** @default null */
            speaker: components["schemas"]["Speaker"] | null;
            /** Format: date-time */
            sent_at: string;
            /** @default null */
            edited_at: string | null;
            /** @default [] */
            tags: string[];
            /** @default {} */
            metadata: {
                [key: string]: unknown;
            };
            /**
             * @description The tool calls, in OpenAI's form.
             * @default []
             */
            tool_calls: {
                [key: string]: unknown;
            }[];
            /** @default null */
            tool_call_id: string | null;
            /**
             * @description Anthropic's `tool_result` parts.
             * @default []
             */
            tool_results: components["schemas"]["ToolResult"][];
            /**
             * @description What the vision model saw, if one is set.
             * @default []
             */
            image_descriptions: string[];
            /** @default true */
            extract: boolean;
            /** @default null */
            reply_to: string | null;
        };
        /** MessageRecord */
        MessageRecord: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "message";
            /**
             * @description In a person's export, the group it was said in.
             * @default null
             */
            group_id?: string | null;
            thread_id: string;
            id: string;
            /** @default null */
            agent_id?: string | null;
            /** @enum {string} */
            role: "user" | "assistant" | "system" | "developer" | "tool" | "episode";
            /** @default null */
            speaker?: components["schemas"]["Speaker"] | null;
            content: string;
            /** Format: date-time */
            sent_at: string;
            /** @default null */
            edited_at?: string | null;
            /** @default [] */
            tags?: string[];
            /** @default {} */
            metadata?: {
                [key: string]: unknown;
            };
            /** @default [] */
            tool_calls?: {
                [key: string]: unknown;
            }[];
            /** @default null */
            tool_call_id?: string | null;
            /** @default [] */
            tool_results?: components["schemas"]["ToolResultRecord"][];
            /** @default [] */
            image_descriptions?: string[];
            /** @default true */
            extract?: boolean;
            /** @default null */
            reply_to?: string | null;
            /**
             * @description Whether what was extracted from it is in this export too.
             * @default false
             */
            extracted?: boolean;
            /** @default null */
            consolidated_at?: string | null;
            /**
             * @description Whether extracting it would bring back a deleted memory.
             * @default false
             */
            forgotten?: boolean;
            /**
             * @description If there are none, `forgotten` hides the whole message.
             * @default []
             */
            redactions?: components["schemas"]["RedactionRecord"][];
        };
        /** MessageRef */
        MessageRef: {
            thread_id: string;
            message_id: string;
        };
        /** MessagesAdded */
        MessagesAdded: {
            /** @description The number of new or edited messages. */
            stored: number;
            duplicates: number;
            /**
             * @description Not stored, because they were deleted before, hold only reasoning, or memory is off.
             * @default 0
             */
            skipped: number;
            message_ids: string[];
        };
        /** ModelUsage */
        ModelUsage: {
            tenant: string;
            /** Format: date */
            day: string;
            purpose: string;
            model: string;
            calls: number;
            input_tokens: number;
            output_tokens: number;
            cost_usd: number;
        };
        /** NewKey */
        NewKey: {
            /** Format: uuid */
            id: string;
            tenant: string;
            /** @enum {string} */
            role: "service" | "user" | "agent" | "admin";
            name: string;
            /** @description The key's first characters, by which to recognise it. */
            prefix: string;
            /** Format: date-time */
            created_at: string;
            /** @description The key itself, which is shown only this once. */
            key: string;
        };
        /**
         * NewMessage
         * @description A message of OpenAI, Anthropic, LangChain, the Agents SDK or the Vercel AI SDK fits as it is.
         */
        NewMessage: {
            /**
             * @description A known id with other content is a `conflict`, unless `edited_at` is later.
             * @default null
             */
            id?: string | null;
            /**
             * @description An `episode` is an agent's own note of work that it has done.
             * @default user
             * @enum {string}
             */
            role?: "user" | "assistant" | "system" | "developer" | "tool" | "episode";
            content: string | (string | {
                [key: string]: unknown;
            })[] | null;
            /** @default null */
            speaker?: components["schemas"]["Speaker"] | null;
            /**
             * @description A thread is ordered by it, and then by arrival.
             * @default null
             */
            sent_at?: string | null;
            /** @default null */
            edited_at?: string | null;
            /** @default null */
            tags?: string[] | null;
            /** @default null */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /** @default null */
            tool_calls?: {
                [key: string]: unknown;
            }[] | null;
            /** @default null */
            tool_call_id?: string | null;
            /**
             * @description If false, it is stored and found, and yields no memory.
             * @default true
             */
            extract?: boolean;
            /**
             * @description The id of the message in its thread that it answers.
             * @default null
             */
            reply_to?: string | null;
        };
        /** NewTenant */
        NewTenant: {
            name: string;
            /** Format: date-time */
            created_at: string;
            /** @description The key itself, which is shown only this once. */
            api_key: string;
        };
        /** Page[AuditEntry] */
        Page_AuditEntry_: {
            items: components["schemas"]["AuditEntry"][];
            /** @default null */
            next_cursor: string | null;
            total: number;
        };
        /** Page[DocumentName] */
        Page_DocumentName_: {
            items: components["schemas"]["DocumentName"][];
            /** @default null */
            next_cursor: string | null;
            total: number;
        };
        /** Page[Entity] */
        Page_Entity_: {
            items: components["schemas"]["Entity"][];
            /** @default null */
            next_cursor: string | null;
            total: number;
        };
        /** Page[Failure] */
        Page_Failure_: {
            items: components["schemas"]["Failure"][];
            /** @default null */
            next_cursor: string | null;
            total: number;
        };
        /** Page[Key] */
        Page_Key_: {
            items: components["schemas"]["Key"][];
            /** @default null */
            next_cursor: string | null;
            total: number;
        };
        /** Page[Memory] */
        Page_Memory_: {
            items: components["schemas"]["Memory"][];
            /** @default null */
            next_cursor: string | null;
            total: number;
        };
        /** Page[Message] */
        Page_Message_: {
            items: components["schemas"]["Message"][];
            /** @default null */
            next_cursor: string | null;
            total: number;
        };
        /** Page[Persona] */
        Page_Persona_: {
            items: components["schemas"]["Persona"][];
            /** @default null */
            next_cursor: string | null;
            total: number;
        };
        /** Page[Proposal] */
        Page_Proposal_: {
            items: components["schemas"]["Proposal"][];
            /** @default null */
            next_cursor: string | null;
            total: number;
        };
        /** Page[SpaceUsage] */
        Page_SpaceUsage_: {
            items: components["schemas"]["SpaceUsage"][];
            /** @default null */
            next_cursor: string | null;
            total: number;
        };
        /** Page[StandingPrompt] */
        Page_StandingPrompt_: {
            items: components["schemas"]["StandingPrompt"][];
            /** @default null */
            next_cursor: string | null;
            total: number;
        };
        /** Page[Tenant] */
        Page_Tenant_: {
            items: components["schemas"]["Tenant"][];
            /** @default null */
            next_cursor: string | null;
            total: number;
        };
        /** Page[Thread] */
        Page_Thread_: {
            items: components["schemas"]["Thread"][];
            /** @default null */
            next_cursor: string | null;
            total: number;
        };
        /** Page[Version] */
        Page_Version_: {
            items: components["schemas"]["Version"][];
            /** @default null */
            next_cursor: string | null;
            total: number;
        };
        /** Persona */
        Persona: {
            /** @default null */
            agent_id: string | null;
            text: string;
            /** @description Version 0 is the tenant's base persona. */
            version: number;
            /** @default null */
            actor: string | null;
            /** @default null */
            reason: string | null;
            /** @default null */
            updated_at: string | null;
        };
        /**
         * PersonaOrProposed
         * @description An agent's change becomes a proposal; anyone else's is made at once.
         */
        PersonaOrProposed: components["schemas"]["Proposed"] | components["schemas"]["Persona"];
        /** PersonaRecord */
        PersonaRecord: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "persona";
            /** @default null */
            agent_id?: string | null;
            version: number;
            text: string;
            actor: string;
            /** @default null */
            reason?: string | null;
            /** Format: date-time */
            at: string;
        };
        /** Prompt */
        Prompt: {
            /** @description The messages in OpenAI's form, ready to send. */
            messages: {
                [key: string]: unknown;
            }[];
            tokens: number;
            /** @description The window, less the margin and the room for the reply and tools. */
            budget: number;
            /** @description The share of the budget that everything would take; 1 when it is full. */
            pressure: number;
            /** @description How many of the thread's older messages did not fit. */
            dropped_messages: number;
            /** @description Whether this call started extraction and a summary. */
            summarizing: boolean;
            /** @default [] */
            degraded: string[];
        };
        /**
         * PromptRecord
         * @description A thread's standing prompt. Only the tenant's key can read or write one, here as elsewhere.
         */
        PromptRecord: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "prompt";
            thread_id: string;
            name: string;
            text: string;
            /** @default 0 */
            priority?: number;
            /** @default true */
            enabled?: boolean;
            /** Format: date-time */
            updated_at: string;
        };
        /** Proposal */
        Proposal: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            action: "update" | "forget" | "persona";
            /** @default null */
            memory_id: string | null;
            /** @default null */
            agent_id: string | null;
            before: string;
            /**
             * @description The proposed text; null for `forget`.
             * @default null
             */
            after: string | null;
            /**
             * @description The other fields that would change.
             * @default {}
             */
            fields: {
                [key: string]: components["schemas"]["FieldChange"];
            };
            /** @default null */
            reason: string | null;
            /** @enum {string} */
            status: "pending" | "approved" | "rejected";
            /** Format: date-time */
            created_at: string;
            /** @default null */
            decided_at: string | null;
            /** @default null */
            decision_reason: string | null;
        };
        /** ProposalRecord */
        ProposalRecord: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "proposal";
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            action: "update" | "forget" | "persona";
            /** @default null */
            memory_id?: string | null;
            /** @default null */
            agent_id?: string | null;
            /** @default null */
            source?: components["schemas"]["MessageRef"] | null;
            before: string;
            /** @default null */
            after?: string | null;
            /** @default {} */
            fields?: {
                [key: string]: {
                    [key: string]: unknown;
                };
            };
            /** @default null */
            reason?: string | null;
            /** @enum {string} */
            status: "pending" | "approved" | "rejected";
            /** @default null */
            decision_reason?: string | null;
            /** Format: date-time */
            created_at: string;
            /** @default null */
            decided_at?: string | null;
        };
        /** Proposed */
        Proposed: {
            proposal: components["schemas"]["Proposal"];
        };
        /**
         * Queued
         * @description The work is accepted; `flush` waits for it.
         */
        Queued: {
            queued: number;
        };
        /** RankingWeights */
        RankingWeights: {
            /** @default 0.4 */
            relevance?: number;
            /** @default 0.3 */
            importance?: number;
            /** @default 0.2 */
            recency?: number;
            /** @default 0.1 */
            confidence?: number;
        };
        /**
         * RedactionRecord
         * @description A span of a message that is never recalled.
         */
        RedactionRecord: {
            /** @enum {string} */
            cause: "forgotten" | "discarded";
            /**
             * @description Restoring this memory lifts the redaction.
             * @default null
             */
            memory_id?: string | null;
            /**
             * @description 0 is the content; null is the whole message.
             * @default null
             */
            part?: number | null;
            /** @default 0 */
            start?: number;
            /** @default 0 */
            stop?: number;
            /** @default false */
            is_source?: boolean;
        };
        /** Result */
        Result: {
            /** @enum {string} */
            type: "memory" | "message" | "summary";
            id: string;
            text: string;
            score: number;
            /** Format: date-time */
            at: string;
            /**
             * @description The group that it comes from, if any.
             * @default null
             */
            group_id: string | null;
            /** @default null */
            thread_id: string | null;
            /**
             * @description The role, if the result is a message.
             * @default null
             */
            role: ("user" | "assistant" | "system" | "developer" | "tool" | "episode") | null;
            /**
             * @description The document's name, if the result is a passage of one.
             * @default null
             */
            document: string | null;
            /**
             * @description The passage's headings, with which its text begins.
             * @default null
             */
            heading: string | null;
            /** @default null */
            speaker: components["schemas"]["Speaker"] | null;
            /** @default [] */
            sources: components["schemas"]["Source"][];
            /** @default [] */
            tags: string[];
            /** @default {} */
            metadata: {
                [key: string]: unknown;
            };
            /**
             * @description The first day of a plan or an event.
             * @default null
             */
            happens_from: string | null;
            /**
             * @description The last day of that plan or event.
             * @default null
             */
            happens_to: string | null;
            /** @default null */
            kind: ("fact" | "preference" | "instruction" | "relationship" | "context" | "event" | "rule") | null;
            /** @default null */
            status: ("active" | "stale" | "superseded" | "archived" | "forgotten") | null;
            /** @default null */
            confidence: number | null;
            /**
             * @description Later memories that suggest it may no longer hold.
             * @default []
             */
            said_since: string[];
            /**
             * @description When something that this message or summary says stopped being true.
             * @default null
             */
            outdated_since: string | null;
        };
        /** Results */
        Results: {
            results: components["schemas"]["Result"][];
            /**
             * @description What did not answer in time: `embedding` or `reranker`.
             * @default []
             */
            degraded: string[];
        };
        /** RevokeTokens */
        RevokeTokens: {
            /** @default null */
            user_id?: string | null;
            /** @default null */
            group_id?: string | null;
            /**
             * @description Revoke the tokens of every space. Name no space with it.
             * @default false
             */
            all?: boolean;
        };
        /** Search */
        Search: {
            /** @default null */
            user_id?: string | null;
            /** @default null */
            group_id?: string | null;
            /**
             * @description Act as this agent; a token may imply it.
             * @default null
             */
            agent_id?: string | null;
            query: string;
            /** @default 10 */
            limit?: number;
            /**
             * @default [
             *       "memory",
             *       "message",
             *       "summary"
             *     ]
             */
            types?: ("memory" | "message" | "summary")[];
            /**
             * @description `keyword` gives only texts with a word of the query. The others fill the page with the nearest texts.
             * @default hybrid
             * @enum {string}
             */
            mode?: "hybrid" | "semantic" | "keyword";
            /**
             * @description Only that thread's messages and summary, and the memories with a source in it.
             * @default null
             */
            thread_id?: string | null;
            /**
             * @description Only memories of any of these kinds.
             * @default null
             */
            kinds?: ("fact" | "preference" | "instruction" | "relationship" | "context" | "event" | "rule")[] | null;
            /**
             * @description Only memories in any of these categories.
             * @default null
             */
            categories?: ("work" | "personal" | "top_of_mind" | "history" | "background" | "instructions")[] | null;
            /**
             * @description Only what has any of these tags, which leaves out summaries.
             * @default null
             */
            tags?: string[] | null;
            /** @default null */
            where?: {
                [key: string]: unknown;
            } | null;
            /**
             * @description Groups to search as well, in one ranking.
             * @default []
             */
            also?: components["schemas"]["AlsoGroup"][];
            /**
             * @description Find only memories about this entity.
             * @default null
             */
            entity_id?: string | null;
            /**
             * @description Only what was said then or later. The same bare date here and in `until` means that whole day.
             * @default null
             */
            since?: string | null;
            /**
             * @description Only what was said then or earlier.
             * @default null
             */
            until?: string | null;
            /**
             * @description Plans and events on this day or later.
             * @default null
             */
            happens_since?: string | null;
            /**
             * @description Plans and events on this day or earlier.
             * @default null
             */
            happens_until?: string | null;
            /** @default null */
            min_score?: number | null;
            /** @default false */
            include_archived?: boolean;
            /**
             * @description What "last week" is counted from: by default `as_of`, or else the present.
             * @default null
             */
            now?: string | null;
            /**
             * @description Only what had been said, and was valid, by then. A message that was edited later is left out.
             * @default null
             */
            as_of?: string | null;
        };
        /** SetBasePersona */
        SetBasePersona: {
            /** @default null */
            agent_id?: string | null;
            text: string;
        };
        /** SetPrompt */
        SetPrompt: {
            /** @default null */
            user_id?: string | null;
            /** @default null */
            group_id?: string | null;
            /** @default null */
            thread_id?: string | null;
            /** @default default */
            name?: string;
            text: string;
            /**
             * @description A higher priority comes first.
             * @default 0
             */
            priority?: number;
            /** @default true */
            enabled?: boolean;
        };
        /** SettingsRecord */
        SettingsRecord: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "settings";
            /** @description Only what the space has chosen, without its tenant's defaults. */
            values: {
                [key: string]: unknown;
            };
        };
        /** Source */
        Source: {
            thread_id: string;
            message_id: string;
        };
        /**
         * SpaceRequest
         * @description A request about one space: give either `user_id` or `group_id`. With a token, both may be left out.
         */
        SpaceRequest: {
            /** @default null */
            user_id?: string | null;
            /** @default null */
            group_id?: string | null;
        };
        /** SpaceSettings */
        SpaceSettings: {
            /**
             * @description When it is off, nothing is stored or recalled.
             * @default true
             */
            memory_enabled: boolean;
            /**
             * @description Every agent sees what any agent was told.
             * @default false
             */
            share_across_agents: boolean;
            /**
             * @description Keys, passwords, PINs and card numbers are masked before they are stored.
             * @default true
             */
            mask_secrets: boolean;
            /**
             * @description With an LLM, agents also remember what they promised and did.
             * @default false
             */
            remember_agent: boolean;
            /**
             * @description Tells the LLM what else to keep, and what to leave out.
             * @default null
             */
            extraction_instructions: string | null;
            /**
             * @description The zone of dates, daily logs and times that name none.
             * @default UTC
             */
            time_zone: string;
            /**
             * @description The ISO 639-1 code of the language in which keywords are stemmed.
             * @default en
             */
            language: string;
            /**
             * @description Messages expire after this many days. Null keeps them.
             * @default null
             */
            message_retention_days: number | null;
            /**
             * @description An episode expires this long after an LLM has learnt from it.
             * @default 7
             */
            episode_retention_days: number;
            /**
             * @description A memory that is neither used nor confirmed for this long is stale.
             * @default 90
             */
            stale_after_days: number;
            /**
             * @description A memory that is stale for this long is archived.
             * @default 90
             */
            archive_after_days: number;
            /**
             * @description A memory that is archived or forgotten for this long is purged.
             * @default 365
             */
            purge_after_days: number;
            /**
             * @description Current memories for each agent. The weakest beyond it are archived.
             * @default 1000
             */
            max_memories: number;
            /**
             * @description Threads are summarised without being asked.
             * @default true
             */
            auto_summarize: boolean;
            /**
             * @description New messages between summaries.
             * @default 20
             */
            summary_threshold: number;
            /**
             * @description What orders the memories that bear on a query.
             * @default {
             *       "relevance": 0.4,
             *       "importance": 0.3,
             *       "recency": 0.2,
             *       "confidence": 0.1
             *     }
             */
            ranking_weights: components["schemas"]["RankingWeights"];
            /**
             * @description A less certain candidate is not remembered.
             * @default 0
             */
            min_confidence: number;
            /**
             * @description A memory that decays below this is stale.
             * @default 0.2
             */
            stale_confidence: number;
            /**
             * @description A prompt that fills more of its budget than this starts a summary.
             * @default 0.7
             */
            pressure_threshold: number;
        };
        /** SpaceUsage */
        SpaceUsage: {
            tenant: string;
            /** @default null */
            user_id: string | null;
            /** @default null */
            group_id: string | null;
            messages: number;
            memories: number;
            /** Format: date-time */
            created_at: string;
        };
        /** Speaker */
        Speaker: {
            /** @default null */
            id?: string | null;
            /** @default null */
            name?: string | null;
        };
        /** StandingPrompt */
        StandingPrompt: {
            name: string;
            text: string;
            priority: number;
            enabled: boolean;
            /** @default null */
            thread_id: string | null;
            /** Format: date-time */
            updated_at: string;
        };
        /** Stats */
        Stats: {
            /** @description The number of current memories. */
            memories: number;
            by_status: {
                [key: string]: number;
            };
            /** @description It counts current memories, as `by_category` and `by_agent` do. */
            by_kind: {
                [key: string]: number;
            };
            by_category: {
                [key: string]: number;
            };
            by_agent: components["schemas"]["AgentCount"][];
            messages: number;
            threads: number;
            pending_proposals: number;
            /** @description The size of the text of memories and messages. */
            storage_bytes: number;
            most_recalled: components["schemas"]["Memory"][];
            /** @description Memories by the day on which they were said. */
            timeline: components["schemas"]["DayCount"][];
        };
        /** Status */
        Status: {
            version: string;
            stages: components["schemas"]["Backlog"][];
            pending: number;
            failed: number;
            /**
             * @description What an operator must mend, such as a full disk.
             * @default []
             */
            problems: string[];
        };
        /** Summary */
        Summary: {
            /** Format: uuid */
            id: string;
            version: number;
            text: string;
            /** @default [] */
            topics: string[];
            /** @default [] */
            decisions: string[];
            /** @default [] */
            action_items: string[];
            /** Format: date-time */
            covers_from: string;
            /** Format: date-time */
            covers_to: string;
            message_count: number;
            /** @default null */
            previous_id: string | null;
            /** Format: date-time */
            created_at: string;
            /**
             * @description When a part of it stopped being true.
             * @default null
             */
            outdated_since: string | null;
        };
        /** SummaryRecord */
        SummaryRecord: {
            /** @constant */
            type: "summary";
            /** Format: uuid */
            id: string;
            thread_id: string;
            /** @default null */
            agent_id?: string | null;
            version: number;
            /** @default null */
            previous_id?: string | null;
            text: string;
            /** @default [] */
            topics?: string[];
            /** @default [] */
            decisions?: string[];
            /** @default [] */
            action_items?: string[];
            /** Format: date-time */
            covers_from: string;
            /** Format: date-time */
            covers_to: string;
            message_count: number;
            /** @default 0 */
            covered_tokens?: number;
            /** @default [] */
            speakers?: string[];
            /** Format: date-time */
            created_at: string;
        };
        /** Tenant */
        Tenant: {
            name: string;
            /** Format: date-time */
            created_at: string;
        };
        /** TenantRequest */
        TenantRequest: {
            name: string;
        };
        /** TenantUsage */
        TenantUsage: {
            tenant: string;
            spaces: number;
            messages: number;
            memories: number;
            tokens: number;
            cost_usd: number;
        };
        /** Thread */
        Thread: {
            id: string;
            /** @default null */
            title: string | null;
            /** @default null */
            agent_id: string | null;
            message_count: number;
            /** @default null */
            first_message_at: string | null;
            /** @default null */
            last_message_at: string | null;
            /** @default false */
            archived: boolean;
            /** @default null */
            closed_at: string | null;
        };
        /** ThreadDetail */
        ThreadDetail: {
            id: string;
            /** @default null */
            title: string | null;
            /** @default null */
            agent_id: string | null;
            message_count: number;
            /** @default null */
            first_message_at: string | null;
            /** @default null */
            last_message_at: string | null;
            /** @default false */
            archived: boolean;
            /** @default null */
            closed_at: string | null;
            /** @default null */
            summary: components["schemas"]["Summary"] | null;
            /** @default null */
            previous_summary: components["schemas"]["Summary"] | null;
        };
        /** ThreadRecord */
        ThreadRecord: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "thread";
            id: string;
            /** @default null */
            agent_id?: string | null;
            /** @default null */
            title?: string | null;
            /**
             * @description Whether `title` reveals something forgotten.
             * @default false
             */
            is_title_redacted?: boolean;
            /** @default null */
            drawn_title?: string | null;
            /**
             * @description The message that `drawn_title` quotes.
             * @default null
             */
            titled_from?: string | null;
            /**
             * @description The speaker of `titled_from`.
             * @default null
             */
            titled_by?: string | null;
            /** @default false */
            archived?: boolean;
            /** @default null */
            closed_at?: string | null;
        };
        /** ThreadRequest */
        ThreadRequest: {
            /** @default null */
            user_id?: string | null;
            /** @default null */
            group_id?: string | null;
            /**
             * @description Act as this agent; a token may imply it.
             * @default null
             */
            agent_id?: string | null;
            /** @default default */
            thread_id?: string;
        };
        /** Token */
        Token: {
            token: string;
            /** Format: date-time */
            expires_at: string;
        };
        /** TokensRevoked */
        TokensRevoked: {
            /**
             * Format: date-time
             * @description Tokens that are minted after this work as usual.
             */
            revoked_at: string;
        };
        /** ToolResult */
        ToolResult: {
            /** @default null */
            tool_call_id: string | null;
            content: string;
        };
        /** ToolResultRecord */
        ToolResultRecord: {
            /** @default null */
            tool_call_id?: string | null;
            content: string;
        };
        /**
         * UpdateDefaults
         * @description Only the settings that are named change.
         */
        UpdateDefaults: {
            /**
             * @description When it is off, nothing is stored or recalled.
             * @default true
             */
            memory_enabled?: boolean;
            /**
             * @description Every agent sees what any agent was told.
             * @default false
             */
            share_across_agents?: boolean;
            /**
             * @description Keys, passwords, PINs and card numbers are masked before they are stored.
             * @default true
             */
            mask_secrets?: boolean;
            /**
             * @description With an LLM, agents also remember what they promised and did.
             * @default false
             */
            remember_agent?: boolean;
            /**
             * @description Tells the LLM what else to keep, and what to leave out.
             * @default null
             */
            extraction_instructions?: string | null;
            /**
             * @description The zone of dates, daily logs and times that name none.
             * @default UTC
             */
            time_zone?: string;
            /**
             * @description The ISO 639-1 code of the language in which keywords are stemmed.
             * @default en
             */
            language?: string;
            /**
             * @description Messages expire after this many days. Null keeps them.
             * @default null
             */
            message_retention_days?: number | null;
            /**
             * @description An episode expires this long after an LLM has learnt from it.
             * @default 7
             */
            episode_retention_days?: number;
            /**
             * @description A memory that is neither used nor confirmed for this long is stale.
             * @default 90
             */
            stale_after_days?: number;
            /**
             * @description A memory that is stale for this long is archived.
             * @default 90
             */
            archive_after_days?: number;
            /**
             * @description A memory that is archived or forgotten for this long is purged.
             * @default 365
             */
            purge_after_days?: number;
            /**
             * @description Current memories for each agent. The weakest beyond it are archived.
             * @default 1000
             */
            max_memories?: number;
            /**
             * @description Threads are summarised without being asked.
             * @default true
             */
            auto_summarize?: boolean;
            /**
             * @description New messages between summaries.
             * @default 20
             */
            summary_threshold?: number;
            /**
             * @description What orders the memories that bear on a query.
             * @default {
             *       "relevance": 0.4,
             *       "importance": 0.3,
             *       "recency": 0.2,
             *       "confidence": 0.1
             *     }
             */
            ranking_weights?: components["schemas"]["RankingWeights"];
            /**
             * @description A less certain candidate is not remembered.
             * @default 0
             */
            min_confidence?: number;
            /**
             * @description A memory that decays below this is stale.
             * @default 0.2
             */
            stale_confidence?: number;
            /**
             * @description A prompt that fills more of its budget than this starts a summary.
             * @default 0.7
             */
            pressure_threshold?: number;
            /**
             * @description Settings that go back to their default.
             * @default []
             */
            reset?: string[];
        };
        /** UpdatePersona */
        UpdatePersona: {
            /** @default null */
            user_id?: string | null;
            /** @default null */
            group_id?: string | null;
            /**
             * @description Act as this agent; a token may imply it.
             * @default null
             */
            agent_id?: string | null;
            text: string;
            /**
             * @description Fields as you last read them. If one has changed since, the update is a conflict.
             * @default {}
             */
            expected?: {
                [key: string]: unknown;
            };
            /** @default null */
            reason?: string | null;
        };
        /** UpdateSettings */
        UpdateSettings: {
            /**
             * @description When it is off, nothing is stored or recalled.
             * @default true
             */
            memory_enabled?: boolean;
            /**
             * @description Every agent sees what any agent was told.
             * @default false
             */
            share_across_agents?: boolean;
            /**
             * @description Keys, passwords, PINs and card numbers are masked before they are stored.
             * @default true
             */
            mask_secrets?: boolean;
            /**
             * @description With an LLM, agents also remember what they promised and did.
             * @default false
             */
            remember_agent?: boolean;
            /**
             * @description Tells the LLM what else to keep, and what to leave out.
             * @default null
             */
            extraction_instructions?: string | null;
            /**
             * @description The zone of dates, daily logs and times that name none.
             * @default UTC
             */
            time_zone?: string;
            /**
             * @description The ISO 639-1 code of the language in which keywords are stemmed.
             * @default en
             */
            language?: string;
            /**
             * @description Messages expire after this many days. Null keeps them.
             * @default null
             */
            message_retention_days?: number | null;
            /**
             * @description An episode expires this long after an LLM has learnt from it.
             * @default 7
             */
            episode_retention_days?: number;
            /**
             * @description A memory that is neither used nor confirmed for this long is stale.
             * @default 90
             */
            stale_after_days?: number;
            /**
             * @description A memory that is stale for this long is archived.
             * @default 90
             */
            archive_after_days?: number;
            /**
             * @description A memory that is archived or forgotten for this long is purged.
             * @default 365
             */
            purge_after_days?: number;
            /**
             * @description Current memories for each agent. The weakest beyond it are archived.
             * @default 1000
             */
            max_memories?: number;
            /**
             * @description Threads are summarised without being asked.
             * @default true
             */
            auto_summarize?: boolean;
            /**
             * @description New messages between summaries.
             * @default 20
             */
            summary_threshold?: number;
            /**
             * @description What orders the memories that bear on a query.
             * @default {
             *       "relevance": 0.4,
             *       "importance": 0.3,
             *       "recency": 0.2,
             *       "confidence": 0.1
             *     }
             */
            ranking_weights?: components["schemas"]["RankingWeights"];
            /**
             * @description A less certain candidate is not remembered.
             * @default 0
             */
            min_confidence?: number;
            /**
             * @description A memory that decays below this is stale.
             * @default 0.2
             */
            stale_confidence?: number;
            /**
             * @description A prompt that fills more of its budget than this starts a summary.
             * @default 0.7
             */
            pressure_threshold?: number;
            /**
             * @description Settings that go back to their default.
             * @default []
             */
            reset?: string[];
            /** @default null */
            user_id?: string | null;
            /** @default null */
            group_id?: string | null;
            /**
             * @description Fields as you last read them. If one has changed since, the update is a conflict.
             * @default {}
             */
            expected?: {
                [key: string]: unknown;
            };
        };
        /** UpdateThread */
        UpdateThread: {
            /** @default null */
            user_id?: string | null;
            /** @default null */
            group_id?: string | null;
            /**
             * @description Act as this agent; a token may imply it.
             * @default null
             */
            agent_id?: string | null;
            /** @default default */
            thread_id?: string;
            /** @default null */
            title?: string | null;
            /** @default null */
            archived?: boolean | null;
            /**
             * @description Fields as you last read them. If one has changed since, the update is a conflict.
             * @default {}
             */
            expected?: {
                [key: string]: unknown;
            };
        };
        /** Usage */
        Usage: {
            tenants: components["schemas"]["TenantUsage"][];
            models: components["schemas"]["ModelUsage"][];
        };
        /** Version */
        Version: {
            /** Format: uuid */
            memory_id: string;
            /** @description Such as added, reinforced, edited, superseded or archived. */
            change: string;
            text: string;
            /** @enum {string} */
            status: "active" | "stale" | "superseded" | "archived" | "forgotten";
            importance: number;
            /** @description The confidence after decay, at the time of the change. */
            confidence: number;
            /** @description Who made the change: a caller's role, consolidation or housekeeping. */
            actor: string;
            /** @default null */
            reason: string | null;
            /** Format: date-time */
            at: string;
        };
        /** VersionRecord */
        VersionRecord: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "memory_version";
            /** Format: uuid */
            memory_id: string;
            change: string;
            text: string;
            /** @enum {string} */
            status: "active" | "stale" | "superseded" | "archived" | "forgotten";
            importance: number;
            confidence: number;
            actor: string;
            /** @default null */
            reason?: string | null;
            /** Format: date-time */
            at: string;
        };
        Requests: {
            "messages.add": components["schemas"]["AddMessages"];
            "messages.list": {
                /** @default 50 */
                limit?: number;
                /** @default null */
                cursor?: string | null;
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /** @default default */
                thread_id?: string;
                /**
                 * @description List only this message.
                 * @default null
                 */
                message_id?: string | null;
                /**
                 * @default asc
                 * @enum {string}
                 */
                order?: "asc" | "desc";
                /**
                 * @description List them as agents get them: forgotten facts are cut and outdated ones are marked.
                 * @default false
                 */
                redacted?: boolean;
            };
            "messages.delete": {
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /** @default default */
                thread_id?: string;
                message_id: string;
            };
            flush: components["schemas"]["Flush"];
            "threads.list": {
                /** @default 50 */
                limit?: number;
                /** @default null */
                cursor?: string | null;
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /**
                 * @description List the archived ones instead.
                 * @default false
                 */
                archived?: boolean;
            };
            "threads.update": components["schemas"]["UpdateThread"];
            "threads.delete": {
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /** @default default */
                thread_id?: string;
            };
            "threads.get": {
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /** @default default */
                thread_id?: string;
            };
            "threads.close": components["schemas"]["ThreadRequest"];
            "threads.summarize": components["schemas"]["ThreadRequest"];
            search: components["schemas"]["Search"];
            context: components["schemas"]["GetContext"];
            prompt: components["schemas"]["BuildPrompt"];
            "memories.add": components["schemas"]["AddMemory"];
            "memories.list": {
                /** @default 50 */
                limit?: number;
                /** @default null */
                cursor?: string | null;
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /**
                 * @description Only memories that have all its words, or are close to it in meaning.
                 * @default null
                 */
                query?: string | null;
                /**
                 * @description Whether `query` matches by words, by meaning or by both.
                 * @default hybrid
                 * @enum {string}
                 */
                mode?: "hybrid" | "semantic" | "keyword";
                /**
                 * @default current
                 * @enum {string}
                 */
                status?: "active" | "stale" | "superseded" | "archived" | "forgotten" | "current" | "all";
                /** @default null */
                key?: string | null;
                /** @default null */
                key_prefix?: string | null;
                /** @default null */
                kind?: ("fact" | "preference" | "instruction" | "relationship" | "context" | "event" | "rule") | null;
                /** @default null */
                category?: ("work" | "personal" | "top_of_mind" | "history" | "background" | "instructions") | null;
                /** @default null */
                origin?: ("extracted" | "agent" | "manual" | "imported") | null;
                /** @default null */
                subject?: string | null;
                /** @default null */
                tag?: string | null;
                /** @default null */
                where?: {
                    [key: string]: unknown;
                } | null;
                /** @default null */
                maturity?: ("candidate" | "established" | "proven" | "warning") | null;
                /** @default null */
                min_importance?: number | null;
                /**
                 * @description Only the memories that this one replaced. Use it with `status=all`.
                 * @default null
                 */
                superseded_by?: string | null;
                /**
                 * @description Compared with `valid_from`, as `until` is.
                 * @default null
                 */
                since?: string | null;
                /** @default null */
                until?: string | null;
                /**
                 * @description Plans and events on this day or later.
                 * @default null
                 */
                happens_since?: string | null;
                /**
                 * @description Plans and events on this day or earlier.
                 * @default null
                 */
                happens_until?: string | null;
                /** @default null */
                entity_id?: string | null;
                /**
                 * @description Defaults to `newest` or, with a `query`, to the best match first.
                 * @default null
                 */
                sort?: ("newest" | "oldest" | "importance" | "confidence" | "most_used" | "updated" | "soonest") | null;
            };
            "memories.clear": components["schemas"]["AgentRequest"];
            "memories.bulk": components["schemas"]["BulkChange"];
            "memories.reextract": components["schemas"]["SpaceRequest"];
            "memories.get": {
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /** Format: uuid */
                id: string;
            };
            "memories.update": {
                /** Format: uuid */
                id: string;
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /**
                 * @description New text has confidence 1, unless you name another.
                 * @default null
                 */
                text?: string | null;
                /** @default null */
                kind?: ("fact" | "preference" | "instruction" | "relationship" | "context" | "event" | "rule") | null;
                /** @default null */
                category?: ("work" | "personal" | "top_of_mind" | "history" | "background" | "instructions") | null;
                /** @default null */
                importance?: number | null;
                /** @default null */
                confidence?: number | null;
                /** @default null */
                permanence?: ("permanent" | "stable" | "standard" | "volatile" | "ephemeral") | null;
                /** @default null */
                tags?: string[] | null;
                /** @default null */
                metadata?: {
                    [key: string]: unknown;
                } | null;
                /**
                 * @description Null clears both days.
                 * @default null
                 */
                happens_from?: string | null;
                /** @default null */
                happens_to?: string | null;
                /**
                 * @description Null clears the expiry.
                 * @default null
                 */
                expires_at?: string | null;
                /**
                 * @description Fields as you last read them. If one has changed since, the update is a conflict.
                 * @default {}
                 */
                expected?: {
                    [key: string]: unknown;
                };
                /** @default null */
                reason?: string | null;
            };
            "memories.forget": {
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /** Format: uuid */
                id: string;
                /** @default null */
                reason?: string | null;
                /**
                 * @description Delete it for good.
                 * @default false
                 */
                purge?: boolean;
            };
            "memories.history": {
                /** @default 50 */
                limit?: number;
                /** @default null */
                cursor?: string | null;
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /** Format: uuid */
                id: string;
            };
            "memories.archive": {
                /** Format: uuid */
                id: string;
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /** @default null */
                reason?: string | null;
            };
            "memories.restore": {
                /** Format: uuid */
                id: string;
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /** @default null */
                reason?: string | null;
            };
            "memories.confirm": {
                /** Format: uuid */
                id: string;
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /** @default null */
                reason?: string | null;
            };
            "memories.feedback": {
                /** Format: uuid */
                id: string;
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /** @default null */
                reason?: string | null;
                /** @enum {string} */
                feedback: "helpful" | "harmful";
            };
            "proposals.list": {
                /** @default 50 */
                limit?: number;
                /** @default null */
                cursor?: string | null;
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /**
                 * @default pending
                 * @enum {string}
                 */
                status?: "pending" | "approved" | "rejected" | "all";
                /** @default null */
                memory_id?: string | null;
            };
            "proposals.get": {
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /** Format: uuid */
                id: string;
            };
            "proposals.approve": {
                /** Format: uuid */
                id: string;
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /** @default null */
                reason?: string | null;
            };
            "proposals.reject": {
                /** Format: uuid */
                id: string;
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /** @default null */
                reason?: string | null;
            };
            stats: {
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
            };
            "activity.list": {
                /** @default 50 */
                limit?: number;
                /** @default null */
                cursor?: string | null;
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
            };
            housekeeping: components["schemas"]["Housekeep"];
            "entities.list": {
                /** @default 50 */
                limit?: number;
                /** @default null */
                cursor?: string | null;
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /**
                 * @description Part of a name, an alias or a relation.
                 * @default null
                 */
                query?: string | null;
            };
            "entities.get": {
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /** Format: uuid */
                id: string;
            };
            "entities.update": {
                /** Format: uuid */
                id: string;
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /**
                 * @description The new name. The old one becomes an alias.
                 * @default null
                 */
                name?: string | null;
                /**
                 * @description An empty string removes the relation.
                 * @default null
                 */
                relation?: string | null;
                /**
                 * @description Replaces all of its aliases.
                 * @default null
                 */
                aliases?: string[] | null;
                /**
                 * @description Merge it into this entity, which takes over its memories and names and is returned.
                 * @default null
                 */
                merge_into?: string | null;
            };
            "personas.get": {
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
            };
            "personas.update": components["schemas"]["UpdatePersona"];
            "personas.history": {
                /** @default 50 */
                limit?: number;
                /** @default null */
                cursor?: string | null;
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
            };
            "personas.set_base": components["schemas"]["SetBasePersona"];
            "documents.list": {
                /** @default 50 */
                limit?: number;
                /** @default null */
                cursor?: string | null;
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /**
                 * @description True lists only generated documents, such as `MEMORY.md`, and false only stored ones.
                 * @default null
                 */
                drawn?: boolean | null;
            };
            "documents.get": {
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /** @description A stored document, `SOUL.md`, `MEMORY.md`, or a day's log such as `2026-03-10.md`. */
                name: string;
            };
            "documents.put": {
                name: string;
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                /** @description Markdown, which is split at its headings. */
                text: string;
                /** @default [] */
                tags?: string[];
                /** @default {} */
                metadata?: {
                    [key: string]: unknown;
                };
            };
            "documents.delete": {
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @description Act as this agent; a token may imply it.
                 * @default null
                 */
                agent_id?: string | null;
                name: string;
            };
            "prompts.list": {
                /** @default 50 */
                limit?: number;
                /** @default null */
                cursor?: string | null;
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /** @default null */
                thread_id?: string | null;
            };
            "prompts.set": components["schemas"]["SetPrompt"];
            "prompts.delete": {
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /** @default null */
                thread_id?: string | null;
                /** @default default */
                name?: string;
            };
            "settings.get": {
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
            };
            "settings.update": components["schemas"]["UpdateSettings"];
            export: {
                /** @default null */
                user_id?: string | null;
                /** @default null */
                group_id?: string | null;
                /**
                 * @default all
                 * @enum {string}
                 */
                what?: "all" | "memories" | "conversations";
                /**
                 * @description The most records on a page. Defaults to as many as fit.
                 * @default null
                 */
                limit?: number | null;
                /** @default null */
                cursor?: string | null;
            };
            import: components["schemas"]["Import"];
            "summaries.import": components["schemas"]["ImportSummaries"];
            "memories.import": components["schemas"]["ImportMemories"];
            erase: components["schemas"]["SpaceRequest"];
            whoami: Record<string, never>;
            "tokens.create": components["schemas"]["CreateToken"];
            "tokens.revoke": components["schemas"]["RevokeTokens"];
            "defaults.get": Record<string, never>;
            "defaults.update": components["schemas"]["UpdateDefaults"];
            status: {
                /**
                 * @description The operator names one; a key implies its own.
                 * @default null
                 */
                tenant?: string | null;
            };
            "spaces.list": {
                /** @default 50 */
                limit?: number;
                /** @default null */
                cursor?: string | null;
                /**
                 * @description The operator names one; a key implies its own.
                 * @default null
                 */
                tenant?: string | null;
                /**
                 * @description List only the ids that start with this.
                 * @default null
                 */
                prefix?: string | null;
            };
            usage: {
                /**
                 * @description The operator names one; a key implies its own.
                 * @default null
                 */
                tenant?: string | null;
                /** @default 30 */
                days?: number;
            };
            "failures.list": {
                /** @default 50 */
                limit?: number;
                /** @default null */
                cursor?: string | null;
                /**
                 * @description The operator names one; a key implies its own.
                 * @default null
                 */
                tenant?: string | null;
            };
            "failures.retry": components["schemas"]["ChooseFailures"];
            "failures.delete": components["schemas"]["DeleteFailures"];
            "audit.list": {
                /** @default 50 */
                limit?: number;
                /** @default null */
                cursor?: string | null;
                /**
                 * @description The operator names one; a key implies its own.
                 * @default null
                 */
                tenant?: string | null;
            };
            "keys.create": components["schemas"]["CreateKey"];
            "keys.list": {
                /** @default 50 */
                limit?: number;
                /** @default null */
                cursor?: string | null;
                /**
                 * @description The operator names one; a key implies its own.
                 * @default null
                 */
                tenant?: string | null;
            };
            "keys.revoke": {
                /** Format: uuid */
                id: string;
            };
            "tenants.create": components["schemas"]["TenantRequest"];
            "tenants.list": {
                /** @default 50 */
                limit?: number;
                /** @default null */
                cursor?: string | null;
            };
            "tenants.erase": components["schemas"]["TenantRequest"];
        };
        Replies: {
            "messages.add": components["schemas"]["MessagesAdded"];
            "messages.list": components["schemas"]["Page_Message_"];
            "messages.delete": components["schemas"]["Deleted"];
            flush: components["schemas"]["Flushed"];
            "threads.list": components["schemas"]["Page_Thread_"];
            "threads.update": components["schemas"]["Thread"];
            "threads.delete": components["schemas"]["Deleted"];
            "threads.get": components["schemas"]["ThreadDetail"];
            "threads.close": components["schemas"]["Queued"];
            "threads.summarize": components["schemas"]["Queued"];
            search: components["schemas"]["Results"];
            context: components["schemas"]["Context"];
            prompt: components["schemas"]["Prompt"];
            "memories.add": components["schemas"]["Memory"];
            "memories.list": components["schemas"]["Page_Memory_"];
            "memories.clear": components["schemas"]["Deleted"];
            "memories.bulk": components["schemas"]["BulkChanged"];
            "memories.reextract": components["schemas"]["Queued"];
            "memories.get": components["schemas"]["Memory"];
            "memories.update": components["schemas"]["MemoryOrProposed"];
            "memories.forget": components["schemas"]["MemoryOrProposed"];
            "memories.history": components["schemas"]["Page_Version_"];
            "memories.archive": components["schemas"]["Memory"];
            "memories.restore": components["schemas"]["Memory"];
            "memories.confirm": components["schemas"]["Memory"];
            "memories.feedback": components["schemas"]["Memory"];
            "proposals.list": components["schemas"]["Page_Proposal_"];
            "proposals.get": components["schemas"]["Proposal"];
            "proposals.approve": components["schemas"]["Proposal"];
            "proposals.reject": components["schemas"]["Proposal"];
            stats: components["schemas"]["Stats"];
            "activity.list": components["schemas"]["Page_Version_"];
            housekeeping: components["schemas"]["Housekept"];
            "entities.list": components["schemas"]["Page_Entity_"];
            "entities.get": components["schemas"]["Entity"];
            "entities.update": components["schemas"]["Entity"];
            "personas.get": components["schemas"]["Persona"];
            "personas.update": components["schemas"]["PersonaOrProposed"];
            "personas.history": components["schemas"]["Page_Persona_"];
            "personas.set_base": components["schemas"]["Persona"];
            "documents.list": components["schemas"]["Page_DocumentName_"];
            "documents.get": components["schemas"]["Document"];
            "documents.put": components["schemas"]["Document"];
            "documents.delete": components["schemas"]["Deleted"];
            "prompts.list": components["schemas"]["Page_StandingPrompt_"];
            "prompts.set": components["schemas"]["StandingPrompt"];
            "prompts.delete": components["schemas"]["Deleted"];
            "settings.get": components["schemas"]["SpaceSettings"];
            "settings.update": components["schemas"]["SpaceSettings"];
            export: components["schemas"]["ExportPage"];
            import: components["schemas"]["Imported"];
            "summaries.import": components["schemas"]["Imported"];
            "memories.import": components["schemas"]["Imported"];
            erase: components["schemas"]["Erased"];
            whoami: components["schemas"]["Caller"];
            "tokens.create": components["schemas"]["Token"];
            "tokens.revoke": components["schemas"]["TokensRevoked"];
            "defaults.get": components["schemas"]["SpaceSettings"];
            "defaults.update": components["schemas"]["SpaceSettings"];
            status: components["schemas"]["Status"];
            "spaces.list": components["schemas"]["Page_SpaceUsage_"];
            usage: components["schemas"]["Usage"];
            "failures.list": components["schemas"]["Page_Failure_"];
            "failures.retry": components["schemas"]["Queued"];
            "failures.delete": components["schemas"]["Deleted"];
            "audit.list": components["schemas"]["Page_AuditEntry_"];
            "keys.create": components["schemas"]["NewKey"];
            "keys.list": components["schemas"]["Page_Key_"];
            "keys.revoke": components["schemas"]["Deleted"];
            "tenants.create": components["schemas"]["NewTenant"];
            "tenants.list": components["schemas"]["Page_Tenant_"];
            "tenants.erase": components["schemas"]["Erased"];
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
