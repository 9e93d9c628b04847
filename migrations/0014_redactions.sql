-- What may be recalled of a message follows from its redactions, and deletion moves from triggers into Python.

DROP TRIGGER unsummarize ON messages;
DROP TRIGGER withdrawn ON messages;
DROP TRIGGER keep_for_daily_log ON messages;
DROP TRIGGER reread ON messages;
DROP TRIGGER withdrawn ON threads;
DROP TRIGGER unsummarize ON group_speakers;
DROP TRIGGER rebuild ON summaries;
DROP TRIGGER added_directly ON memories;
DROP TRIGGER edited_or_restored ON memories;
DROP TRIGGER purged ON memories;
DROP TRIGGER unsummarize ON memories;
DROP TRIGGER withdraw_wording ON candidates;
DROP TRIGGER delete_expired ON deletions;
DROP TRIGGER withdrawn ON expired_messages;
DROP TRIGGER unsummarize ON purged_sources;
DROP VIEW logged_messages;
DROP FUNCTION unsummarize_messages, unsummarize_speaker, rebuild_summary, withdraw_title, notice_direct_write,
    retire_memory, retire_candidates, purge_memories, withdraw_candidate, withdraw_unsupported, withdraw_message,
    resting_only_on, withdraw_thread, withdraw_wording, logged_episode, keep_for_daily_log, delete_expired,
    unsummarize_expired, withdraw_expired, unsummarize_sources, forget_expired_sources, unsummarize_forgotten,
    unsummarize_purged, reread_fellow_sources;

-- The writer asks for the job, since only it knows whether the memories bring their vectors along.
CREATE OR REPLACE FUNCTION await_memory_vectors() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO memory_vectors (space_id, memory_id) SELECT space_id, id FROM added;
    RETURN NULL;
END $$;
DROP FUNCTION is_now;

ALTER TABLE messages
    -- The row stays, blank, for the daily logs and so that deleting it later still takes along what it gave.
    -- Only an episode keeps the start of its content.
    ADD expired boolean NOT NULL DEFAULT false,
    ADD extract boolean NOT NULL DEFAULT true,
    -- The caller's id of the message in its thread that it answers.
    ADD reply_to text,
    -- Its content, tool calls, tool results and image descriptions without what is forgotten or discarded.
    ADD redacted jsonb;
-- The messages with words that no passage has, or only behind an escape.
CREATE INDEX messages_beyond_search ON messages (space_id)
    WHERE redacted IS NOT NULL OR tool_calls <> '[]' OR tool_results <> '[]' OR expired AND content <> ''
        OR role = 'tool' AND strpos(content, '\') > 0;
CREATE INDEX messages_unexpired ON messages (space_id, sent_at) WHERE NOT expired;

-- The forgotten or purged memories that the caller's title gives away.
ALTER TABLE threads ADD title_redacted_for uuid[] NOT NULL DEFAULT '{}';

-- A marker that a thread's deletion left keeps out only an import, since a live chat may use its ids again.
ALTER TABLE deletions ADD with_thread boolean NOT NULL DEFAULT false;

-- The message's own words, where `text` has others.
ALTER TABLE candidates ADD quote text;

-- A stretch of a message that is not recalled, or only as outdated. It holds no text, and outlives a purge.
CREATE TABLE redactions (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    id bigint GENERATED ALWAYS AS IDENTITY,
    message_id bigint NOT NULL,
    thread_id bigint NOT NULL,
    cause text NOT NULL CHECK (cause IN ('forgotten', 'discarded', 'outdated')),
    -- The memory whose restoring takes it away. It may have been purged since.
    memory_id uuid,
    -- Which of the message's texts: 0 is its content. NULL stands for the whole message.
    part integer,
    -- In characters.
    start integer NOT NULL DEFAULT 0,
    stop integer NOT NULL DEFAULT 0,
    -- Whether it is where the fact was told, as against an echo.
    is_source boolean NOT NULL DEFAULT false,
    -- NULL if it came in with an export, whose summaries and titles therefore knew of it.
    since timestamptz,
    -- Whichever of these two the planner takes, it finds a message's rows at once.
    PRIMARY KEY (space_id, message_id, id),
    UNIQUE NULLS NOT DISTINCT (space_id, message_id, cause, memory_id, part, start, stop),
    FOREIGN KEY (space_id, message_id) REFERENCES messages ON DELETE CASCADE
);
CREATE INDEX redactions_by_memory ON redactions (memory_id, space_id);
CREATE INDEX redactions_by_thread ON redactions (thread_id, space_id, cause, message_id);
CREATE INDEX redactions_latest ON redactions (space_id, since DESC NULLS LAST)
    WHERE cause = 'forgotten' AND is_source;
CALL isolate_by_space('redactions');

-- A restored expired message names its memories and its summary before the export brings them.
CREATE TABLE awaited_links (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    target_id uuid NOT NULL,
    message_id bigint NOT NULL,
    PRIMARY KEY (space_id, target_id, message_id),
    FOREIGN KEY (space_id, message_id) REFERENCES messages ON DELETE CASCADE
);
CREATE INDEX awaited_links_by_message ON awaited_links (message_id, space_id);
CALL isolate_by_space('awaited_links');

-- Expired messages go back to their table. One that has been sent again since is there already.
INSERT INTO messages (
    space_id, id, thread_id, external_id, agent_id, role, speaker_id, content, sent_at, arrival, stored_at,
    extraction, summary_id, expired)
OVERRIDING SYSTEM VALUE
SELECT space_id, id, thread_id, external_id, agent_id, CASE WHEN episode IS NULL THEN 'user' ELSE 'episode' END,
    speaker_id, coalesce(episode, ''), sent_at, id, sent_at, 'done',
    (SELECT id FROM summaries WHERE (space_id, id) = (e.space_id, e.summary_id)), true
FROM expired_messages e ON CONFLICT DO NOTHING;

INSERT INTO candidate_sources
SELECT c.space_id, c.id, m.id FROM expired_messages e
JOIN messages m USING (space_id, thread_id, external_id)
CROSS JOIN unnest(candidate_ids) AS drawn (id)
JOIN candidates c ON (c.space_id, c.id) = (e.space_id, drawn.id)
ON CONFLICT DO NOTHING;

-- A candidate may have gone to another memory since its message expired.
INSERT INTO memory_sources
SELECT memories.space_id, memories.id, m.id FROM expired_messages e
JOIN messages m USING (space_id, thread_id, external_id)
CROSS JOIN unnest(memory_ids || ARRAY(
    SELECT memory_id FROM candidates WHERE space_id = e.space_id AND id = ANY (candidate_ids))) AS drawn (id)
JOIN memories ON (memories.space_id, memories.id) = (e.space_id, drawn.id)
ON CONFLICT DO NOTHING;

-- What was hidden stays hidden whole, until the job below has found its words and their echoes.
INSERT INTO redactions (space_id, message_id, thread_id, cause, memory_id, is_source, since)
SELECT m.space_id, m.id, m.thread_id, 'forgotten', memory_id, true, now() FROM (
    SELECT space_id, message_id, NULL AS memory_id FROM purged_sources
    UNION ALL
    SELECT s.space_id, message_id, memory_id FROM memory_sources s
    JOIN memories ON (memories.space_id, memories.id) = (s.space_id, memory_id) WHERE status = 'forgotten') hidden
JOIN messages m ON (m.space_id, m.id) = (hidden.space_id, message_id);
UPDATE messages SET redacted = '{"content": "[…]", "tool_calls": [], "tool_results": [], "image_descriptions": []}'
WHERE NOT expired AND (space_id, id) IN (SELECT space_id, message_id FROM redactions);
DELETE FROM passages WHERE (space_id, message_id) IN (SELECT space_id, message_id FROM redactions);

SELECT enqueue_job(space_id, 'consolidation.redact', '', true) FROM (
    SELECT space_id FROM redactions
    UNION SELECT space_id FROM memories WHERE status = 'forgotten' OR valid_to IS NOT NULL
    UNION SELECT space_id FROM memory_history WHERE change = 'edited'
    UNION SELECT space_id FROM messages WHERE role = 'assistant' AND content ~* '</(think|thought|reasoning)') affected;

DROP VIEW forgotten_messages;
DROP TABLE purged_sources, expired_messages;

-- Whatever gives a message to an agent or a model reads it here. An expired one is blank, so only logs want it.
CREATE VIEW logged_messages WITH (security_invoker) AS
SELECT space_id, id, thread_id, external_id, agent_id, role, speaker_id, speaker_name, sent_at, utc_offset,
    edited_at, arrival, tags, metadata, tool_call_id, extract, extraction, summary_id, expired, reply_to,
    coalesce(redacted ->> 'content', content) AS content,
    coalesce(redacted -> 'tool_calls', tool_calls) AS tool_calls,
    coalesce(redacted -> 'tool_results', tool_results) AS tool_results,
    CASE WHEN redacted IS NULL THEN image_descriptions
        ELSE ARRAY(SELECT jsonb_array_elements_text(redacted -> 'image_descriptions')) END AS image_descriptions,
    -- Whether it has words worth reading: no system prompt, tool call or tool result has.
    role IN ('user', 'assistant', 'episode') AND content <> ''
        AND coalesce(redacted ->> 'content' NOT IN ('', '[…]'), true) AS is_spoken
FROM messages;
CREATE VIEW recallable_messages WITH (security_invoker) AS SELECT * FROM logged_messages WHERE NOT expired;
