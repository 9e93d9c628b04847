-- The people and things that memories are about.

CREATE TABLE entities (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    id uuid NOT NULL DEFAULT gen_random_uuid(),
    -- NULL while only "my brother" has been said.
    name text,
    -- To the speaker in `subject`, in their own word.
    relation text,
    subject text,
    aliases text[] NOT NULL DEFAULT '{}',
    -- Set for a member of the group.
    speaker_id text,
    -- NULL when every agent may see it.
    agent_id text,
    PRIMARY KEY (space_id, id)
);
CALL isolate_by_space('entities');

CREATE TABLE memory_entities (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    entity_id uuid NOT NULL,
    memory_id uuid NOT NULL,
    PRIMARY KEY (space_id, entity_id, memory_id),
    FOREIGN KEY (space_id, entity_id) REFERENCES entities ON DELETE CASCADE,
    FOREIGN KEY (space_id, memory_id) REFERENCES memories ON DELETE CASCADE
);
CREATE INDEX memory_entities_by_memory ON memory_entities (space_id, memory_id);
CALL isolate_by_space('memory_entities');

ALTER TABLE candidates
    -- The member of the group whom it is about, where that is not its speaker.
    ADD about text,
    -- Whom or what it names, as the LLM read it. NULL leaves that to be read from its text.
    ADD entities jsonb;

-- The caller's id of the message in its thread that it answers.
ALTER TABLE messages ADD reply_to text;
CREATE OR REPLACE VIEW logged_messages WITH (security_invoker) AS
SELECT space_id, id, thread_id, external_id, agent_id, role, speaker_id, speaker_name, sent_at, utc_offset,
    edited_at, arrival, tags, metadata, tool_call_id, extract, extraction, summary_id, expired,
    coalesce(redacted ->> 'content', content) AS content,
    coalesce(redacted -> 'tool_calls', tool_calls) AS tool_calls,
    coalesce(redacted -> 'tool_results', tool_results) AS tool_results,
    CASE WHEN redacted IS NULL THEN image_descriptions
        ELSE ARRAY(SELECT jsonb_array_elements_text(redacted -> 'image_descriptions')) END AS image_descriptions,
    role IN ('user', 'assistant', 'episode') AND content <> ''
        AND coalesce(redacted ->> 'content' NOT IN ('', '[…]'), true) AS is_spoken,
    reply_to
FROM messages;
CREATE OR REPLACE VIEW recallable_messages WITH (security_invoker) AS
SELECT * FROM logged_messages WHERE NOT expired;
