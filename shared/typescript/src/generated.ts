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
             * @description Unique in the space; a known one is replaced.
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
            /** @default null */
            subject?: string | null;
            /** @default null */
            predicate?: string | null;
            /** @default null */
            importance?: number | null;
            /** @default 1 */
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
            /** @default null */
            valid_from?: string | null;
            /**
             * @description By default, the days that its text names.
             * @default null
             */
            happens_from?: string | null;
            /**
             * @description By default the same as `happens_from`.
             * @default null
             */
            happens_to?: string | null;
            /**
             * @description From then on it is archived.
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
             * @description An import: live chats are worked on first.
             * @default false
             */
            bulk?: boolean;
            /**
             * @description Names the thread, if it has no name yet.
             * @default null
             */
            thread_title?: string | null;
            /**
             * @description The last message is answered again: a reply to it that ends the thread is discarded.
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
         * @description Only a group can be named, so a person's own space never reaches another.
         */
        AlsoGroup: {
            group_id: string;
            /**
             * @description Only what this member said there.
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
            /** @description Of those, how many wait for a model, a rate limit or a budget. */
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
             * @description Gives the window and the way of counting tokens.
             * @default null
             */
            model?: string | null;
            /**
             * @description In tokens; by default the model's, or 8,192 with none.
             * @default null
             */
            context_window?: number | null;
            /**
             * @description Room for the reply; by default an eighth of the window, 4,096 at most.
             * @default null
             */
            reply_tokens?: number | null;
            /**
             * @description The tool definitions that will be sent, to keep room for.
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
             * @description The most that memory may take.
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
             * @description Who asks, in a group.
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
             * @description Already so, or in a state that rules it out.
             * @default []
             */
            unchanged: string[];
            /** @default [] */
            not_found: string[];
            /**
             * @description When the change was made, if one was; for `undo`.
             * @default null
             */
            at: string | null;
        };
        /** Caller */
        Caller: {
            /** @enum {string} */
            role: "service" | "user" | "agent" | "admin";
            /** @description `_system` for the operator. */
            tenant: string;
            /** @default null */
            user_id: string | null;
            /** @default null */
            group_id: string | null;
            /** @default null */
            agent_id: string | null;
            /**
             * @description What a token may name in `also`.
             * @default null
             */
            also: components["schemas"]["AlsoGroup"][] | null;
            /** @default null */
            expires_at: string | null;
        };
        /** ChooseFailures */
        ChooseFailures: {
            /**
             * @description For the operator; a key implies its own.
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
            text: string;
            tokens: number;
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
             * @description For the operator; a key implies its own.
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
             * @description Seconds.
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
             * @description For the operator; a key implies its own.
             * @default null
             */
            tenant?: string | null;
            /** @description Required: a refused event's messages go too. */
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
             * @description The agent that it was put for, if any.
             * @default null
             */
            agent_id: string | null;
            /**
             * @description When it was put; null for a drawn one.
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
             * @description Null while only "my brother" has been said.
             * @default null
             */
            name: string | null;
            /**
             * @description To the speaker, in their own word.
             * @default null
             */
            relation: string | null;
            /**
             * @description Its other names.
             * @default []
             */
            aliases: string[];
            /** @description Its current memories. */
            memory_count: number;
            /**
             * @description In a group, the speaker to whom it has this relation.
             * @default null
             */
            subject: string | null;
            /**
             * @description Set for a member of the group.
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
             * @description The memory is about it, and does not merely name it.
             * @default false
             */
            is_topic?: boolean;
        };
        /**
         * EntityRecord
         * @description It follows its memories. Only `labels` and `speaker_id` are read back.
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
             * @description Only in a group.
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
             * @description The version that first covered it.
             * @default null
             */
            summary_id?: string | null;
            /**
             * @description Those that were drawn from it.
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
            /** @description Pieces of work still under way when the time was up. */
            pending: number;
            /** @description This space's entries in `failures.list`. */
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
            /** @default null */
            query?: string | null;
            /** @default 2000 */
            max_tokens?: number;
            /**
             * @description Whose way of counting tokens applies.
             * @default null
             */
            model?: string | null;
            /** @default null */
            now?: string | null;
            /** @default null */
            as_of?: string | null;
            /**
             * @description Who asks, in a group.
             * @default null
             */
            speaker_id?: string | null;
            /**
             * @description The current thread, with which a short query is read. It never filters.
             * @default null
             */
            thread_id?: string | null;
            /**
             * @description What was said just before the query, in place of the stored thread's end.
             * @default null
             */
            earlier_turns?: string[] | null;
            /**
             * @description By default, text that does not bear on the query stays out; 0 fills the budget.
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
             * @description A person only looks, so no memory counts as used.
             * @default false
             */
            preview?: boolean;
        };
        /**
         * GroupMemoryRecord
         * @description In a person's export: what others told a group of them. It is the group's, and is not restored.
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
            /** @description As many as fit into a reply. */
            chores: components["schemas"]["Chore"][];
            /** @description Of all chores, by action. */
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
             * @description Deleted before, missing what it rests on, or memory is off.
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
            /** @description The key's first characters, to tell it by. */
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
             * @description A person has taken it away.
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
            /** @description After decay. */
            confidence: number;
            /** @description As it stood at `confirmed_at`. */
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
             * @description Whom or what it is about.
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
             * @description Its last day.
             * @default null
             */
            happens_to: string | null;
            /** @default null */
            expires_at: string | null;
            /** @default null */
            superseded_by: string | null;
            /**
             * @description The latest 200, in the order they were said.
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
         * @description Without `created_at` it is new to memobus, and what it leaves out is worked out from its text.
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
             * @description As of `confirmed_at`, before decay.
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
             * @description As in the API. Only `entities` is read back.
             * @default []
             */
            entity_ids?: string[];
            /**
             * @description Null has its text read for them.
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
             * @description In OpenAI's form.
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
             * @description From the vision model, if one is set.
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
             * @description In a person's export: the group it was said in.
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
             * @description What was drawn from it is in this export too.
             * @default false
             */
            extracted?: boolean;
            /** @default null */
            consolidated_at?: string | null;
            /**
             * @description It would bring back a memory that was deleted.
             * @default false
             */
            forgotten?: boolean;
            /**
             * @description Without any, `forgotten` hides it all.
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
            /** @description New or edited. */
            stored: number;
            duplicates: number;
            /**
             * @description Deleted or erased before, only reasoning, or memory is off.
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
            /** @description The key's first characters, to tell it by. */
            prefix: string;
            /** Format: date-time */
            created_at: string;
            /** @description Shown this once. */
            key: string;
        };
        /**
         * NewMessage
         * @description A message of OpenAI, Anthropic, LangChain, the Agents SDK or the Vercel AI SDK fits as it is.
         */
        NewMessage: {
            /** @default null */
            id?: string | null;
            /**
             * @default user
             * @enum {string}
             */
            role?: "user" | "assistant" | "system" | "developer" | "tool" | "episode";
            content: string | (string | {
                [key: string]: unknown;
            })[] | null;
            /** @default null */
            speaker?: components["schemas"]["Speaker"] | null;
            /** @default null */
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
            /** @description Shown this once. */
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
            /** @description 0 is the tenant's base. */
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
            /** @description In OpenAI's form, ready to send. */
            messages: {
                [key: string]: unknown;
            }[];
            tokens: number;
            /** @description The window, less the margin and the room for the reply and tools. */
            budget: number;
            /** @description The share of the budget that everything would take; 1 when it is full. */
            pressure: number;
            /** @description The thread's older messages that did not fit. */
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
             * @description Null for `forget`.
             * @default null
             */
            after: string | null;
            /**
             * @description What else would change.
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
         * @description A stretch of a message that is never recalled.
         */
        RedactionRecord: {
            /** @enum {string} */
            cause: "forgotten" | "discarded";
            /**
             * @description Restoring this memory takes it away.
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
             * @description A message's.
             * @default null
             */
            role: ("user" | "assistant" | "system" | "developer" | "tool" | "episode") | null;
            /**
             * @description The name of the document that it is a passage of.
             * @default null
             */
            document: string | null;
            /**
             * @description Its headings there, with which its text begins.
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
             * @description Its last day.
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
             * @description Later memories by which it may no longer hold.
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
            /** @default [] */
            degraded: string[];
        };
        /** RevokeTokens */
        RevokeTokens: {
            /** @default null */
            user_id?: string | null;
            /** @default null */
            group_id?: string | null;
            /**
             * @description Those of every space of the tenant; name no space then.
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
             * @default hybrid
             * @enum {string}
             */
            mode?: "hybrid" | "semantic" | "keyword";
            /** @default null */
            thread_id?: string | null;
            /** @default null */
            kinds?: ("fact" | "preference" | "instruction" | "relationship" | "context" | "event" | "rule")[] | null;
            /** @default null */
            categories?: ("work" | "personal" | "top_of_mind" | "history" | "background" | "instructions")[] | null;
            /** @default null */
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
             * @description Only the memories about it.
             * @default null
             */
            entity_id?: string | null;
            /** @default null */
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
            min_score?: number | null;
            /** @default false */
            include_archived?: boolean;
            /**
             * @description What "last week" is counted from.
             * @default null
             */
            now?: string | null;
            /**
             * @description Only what had been said by then.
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
             * @description Higher comes first.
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
         * @description Names exactly one of the two. A token's requests may leave both out.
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
             * @description Off stores and recalls nothing.
             * @default true
             */
            memory_enabled: boolean;
            /** @default false */
            share_across_agents: boolean;
            /**
             * @description Mask keys and card numbers before storing.
             * @default true
             */
            mask_secrets: boolean;
            /**
             * @description Let agents remember their own commitments.
             * @default false
             */
            remember_agent: boolean;
            /**
             * @description Tells the LLM what else to keep, and what to leave out.
             * @default null
             */
            extraction_instructions: string | null;
            /** @default UTC */
            time_zone: string;
            /**
             * @description ISO 639-1; chooses the stemmer.
             * @default en
             */
            language: string;
            /**
             * @description Null keeps messages for good.
             * @default null
             */
            message_retention_days: number | null;
            /**
             * @description Counted from an LLM's consolidating them.
             * @default 7
             */
            episode_retention_days: number;
            /** @default 90 */
            stale_after_days: number;
            /** @default 90 */
            archive_after_days: number;
            /** @default 365 */
            purge_after_days: number;
            /**
             * @description Current ones, for each agent.
             * @default 1000
             */
            max_memories: number;
            /** @default true */
            auto_summarize: boolean;
            /**
             * @description New messages between summaries.
             * @default 20
             */
            summary_threshold: number;
            /**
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
             * @description A fuller prompt starts a summary.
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
            /** @description Current ones. */
            memories: number;
            by_status: {
                [key: string]: number;
            };
            /** @description Current ones, as the next two are. */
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
            /** @description The text of memories and messages. */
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
             * @description `title` gives away something forgotten.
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
             * @description That message's speaker.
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
             * @description Off stores and recalls nothing.
             * @default true
             */
            memory_enabled?: boolean;
            /** @default false */
            share_across_agents?: boolean;
            /**
             * @description Mask keys and card numbers before storing.
             * @default true
             */
            mask_secrets?: boolean;
            /**
             * @description Let agents remember their own commitments.
             * @default false
             */
            remember_agent?: boolean;
            /**
             * @description Tells the LLM what else to keep, and what to leave out.
             * @default null
             */
            extraction_instructions?: string | null;
            /** @default UTC */
            time_zone?: string;
            /**
             * @description ISO 639-1; chooses the stemmer.
             * @default en
             */
            language?: string;
            /**
             * @description Null keeps messages for good.
             * @default null
             */
            message_retention_days?: number | null;
            /**
             * @description Counted from an LLM's consolidating them.
             * @default 7
             */
            episode_retention_days?: number;
            /** @default 90 */
            stale_after_days?: number;
            /** @default 90 */
            archive_after_days?: number;
            /** @default 365 */
            purge_after_days?: number;
            /**
             * @description Current ones, for each agent.
             * @default 1000
             */
            max_memories?: number;
            /** @default true */
            auto_summarize?: boolean;
            /**
             * @description New messages between summaries.
             * @default 20
             */
            summary_threshold?: number;
            /**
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
             * @description A fuller prompt starts a summary.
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
             * @description Off stores and recalls nothing.
             * @default true
             */
            memory_enabled?: boolean;
            /** @default false */
            share_across_agents?: boolean;
            /**
             * @description Mask keys and card numbers before storing.
             * @default true
             */
            mask_secrets?: boolean;
            /**
             * @description Let agents remember their own commitments.
             * @default false
             */
            remember_agent?: boolean;
            /**
             * @description Tells the LLM what else to keep, and what to leave out.
             * @default null
             */
            extraction_instructions?: string | null;
            /** @default UTC */
            time_zone?: string;
            /**
             * @description ISO 639-1; chooses the stemmer.
             * @default en
             */
            language?: string;
            /**
             * @description Null keeps messages for good.
             * @default null
             */
            message_retention_days?: number | null;
            /**
             * @description Counted from an LLM's consolidating them.
             * @default 7
             */
            episode_retention_days?: number;
            /** @default 90 */
            stale_after_days?: number;
            /** @default 90 */
            archive_after_days?: number;
            /** @default 365 */
            purge_after_days?: number;
            /**
             * @description Current ones, for each agent.
             * @default 1000
             */
            max_memories?: number;
            /** @default true */
            auto_summarize?: boolean;
            /**
             * @description New messages between summaries.
             * @default 20
             */
            summary_threshold?: number;
            /**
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
             * @description A fuller prompt starts a summary.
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
            /** @description After decay, at the time of the change. */
            confidence: number;
            /** @description A caller's role, consolidation or housekeeping. */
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
                 * @description Only this one.
                 * @default null
                 */
                message_id?: string | null;
                /**
                 * @default asc
                 * @enum {string}
                 */
                order?: "asc" | "desc";
                /**
                 * @description With what is forgotten cut and what is outdated marked, as agents get them.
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
                 * @description Which of the two counts as a match for `query`.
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
                 * @description What it replaced; with `status=all`.
                 * @default null
                 */
                superseded_by?: string | null;
                /**
                 * @description By `valid_from`, as `until` and `newest` are.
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
                 * @description By default `newest`, or with a `query` the best match first.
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
                /** @default null */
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
                 * @description Null takes both days away.
                 * @default null
                 */
                happens_from?: string | null;
                /** @default null */
                happens_to?: string | null;
                /**
                 * @description Null takes the expiry away.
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
                 * @description The name that memories gave it becomes an alias.
                 * @default null
                 */
                name?: string | null;
                /**
                 * @description An empty one takes the relation away.
                 * @default null
                 */
                relation?: string | null;
                /**
                 * @description Replaces them all.
                 * @default null
                 */
                aliases?: string[] | null;
                /**
                 * @description That entity takes over its memories and names, and is the reply.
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
                 * @description Only those drawn from the store, or with false only those that were put.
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
                /** @description One that was put, `SOUL.md`, `MEMORY.md` or a day's log, such as `2026-03-10.md`. */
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
                 * @description Records on a page, or as many as fit.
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
                 * @description For the operator; a key implies its own.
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
                 * @description For the operator; a key implies its own.
                 * @default null
                 */
                tenant?: string | null;
                /**
                 * @description Only ids that start so.
                 * @default null
                 */
                prefix?: string | null;
            };
            usage: {
                /**
                 * @description For the operator; a key implies its own.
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
                 * @description For the operator; a key implies its own.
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
                 * @description For the operator; a key implies its own.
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
                 * @description For the operator; a key implies its own.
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
