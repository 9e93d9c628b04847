-- Threads and messages. `id` is ours; `external_id` is the caller's.

CREATE TABLE threads (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    id bigint GENERATED ALWAYS AS IDENTITY,
    external_id text NOT NULL,
    -- The agent of its first message. Only agents who may see that one see the title.
    agent_id text,
    -- A caller's title goes before the one that extraction draws from the messages.
    title text,
    drawn_title text,
    archived boolean NOT NULL DEFAULT false,
    -- A later message opens it again.
    closed_at timestamptz,
    PRIMARY KEY (space_id, id),
    UNIQUE (space_id, external_id)
);
CALL isolate_by_space('threads');

-- An edit deletes the row and inserts a new one, so that all that was drawn from the old text goes.
CREATE TABLE messages (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    id bigint GENERATED ALWAYS AS IDENTITY,
    thread_id bigint NOT NULL,
    external_id text NOT NULL,
    -- NULL when every agent may see it.
    agent_id text,
    role text NOT NULL,
    speaker_id text,
    speaker_name text,
    content text NOT NULL,
    sent_at timestamptz NOT NULL,
    -- The sender's own offset from UTC, in seconds. NULL when it was not given: use the space's zone.
    utc_offset integer,
    edited_at timestamptz,
    -- After an edit: tells a redelivery of the first version from a conflict.
    original_digest bytea,
    -- Nanoseconds since 1970 at acceptance, plus its place in the batch. Orders messages of one sent_at.
    arrival bigint NOT NULL,
    tags text[] NOT NULL DEFAULT '{}',
    metadata jsonb NOT NULL DEFAULT '{}',
    tool_calls jsonb NOT NULL DEFAULT '[]',
    tool_call_id text,
    tool_results jsonb NOT NULL DEFAULT '[]',
    image_descriptions text[] NOT NULL DEFAULT '{}',
    stored_at timestamptz NOT NULL,
    extraction text NOT NULL DEFAULT 'pending' CHECK (extraction IN ('pending', 'done', 'failed')),
    PRIMARY KEY (space_id, id),
    UNIQUE (space_id, thread_id, external_id),
    FOREIGN KEY (space_id, thread_id) REFERENCES threads ON DELETE CASCADE
);
CREATE INDEX messages_in_order ON messages (space_id, thread_id, sent_at, arrival);
CREATE INDEX messages_by_time ON messages (space_id, sent_at);
CREATE INDEX messages_to_extract ON messages (space_id, thread_id, sent_at, arrival) WHERE extraction = 'pending';
CALL isolate_by_space('messages');

-- An inline image, held only until a vision model has described it.
CREATE TABLE message_images (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    message_id bigint NOT NULL,
    position integer NOT NULL,
    media_type text NOT NULL,
    data bytea NOT NULL,
    PRIMARY KEY (space_id, message_id, position),
    FOREIGN KEY (space_id, message_id) REFERENCES messages ON DELETE CASCADE
);
CALL isolate_by_space('message_images');

-- Keeps a deleted message deleted, however late it arrives.
-- An empty message stands for the whole thread, and voids only what was accepted before deleted_at.
CREATE TABLE deletions (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    thread text NOT NULL,
    message text NOT NULL,
    deleted_at timestamptz NOT NULL,
    PRIMARY KEY (space_id, thread, message)
);
CALL isolate_by_space('deletions');

-- Who has spoken in a group, so that a person's export, erasure and memory-off can follow them there.
CREATE TABLE group_speakers (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    speaker_id text NOT NULL,
    PRIMARY KEY (space_id, speaker_id)
);
CREATE INDEX group_speakers_by_person ON group_speakers (speaker_id);
CALL isolate_by_space('group_speakers');

-- The groups of the tenant in scope in which a person has spoken.
CREATE FUNCTION groups_of(person text) RETURNS SETOF bigint LANGUAGE sql STABLE AS $$
    SELECT id FROM group_speakers JOIN spaces ON spaces.id = space_id
    WHERE speaker_id = person AND tenant = current_tenant() ORDER BY id
$$;
CALL run_across_spaces('groups_of(text)');

-- Puts a tenant and one of its spaces, chosen by name or by id, in scope for this transaction.
-- No row means no such tenant; a NULL id means no such space. `muted` are the speakers whose memory is off.
CREATE FUNCTION enter_space(for_tenant text, space_kind text, space_name text, space bigint)
RETURNS TABLE (id bigint, kind text, external_id text, settings jsonb, muted text[]) LANGUAGE plpgsql AS $$
DECLARE
    chosen spaces;
BEGIN
    PERFORM set_config('memobus.tenant', for_tenant, true);
    IF space IS NULL THEN
        SELECT * INTO chosen FROM spaces s
        WHERE s.tenant = for_tenant AND s.kind = space_kind AND s.external_id = space_name;
    ELSE
        SELECT * INTO chosen FROM spaces s WHERE s.tenant = for_tenant AND s.id = space;
    END IF;
    PERFORM set_config('memobus.space', coalesce(chosen.id::text, ''), true);
    muted := '{}';
    IF chosen.kind = 'group' THEN
        muted := ARRAY(
            SELECT g.speaker_id FROM group_speakers g
            WHERE g.space_id = chosen.id AND (
                SELECT p.settings -> 'memory_enabled' FROM spaces p
                WHERE p.tenant = for_tenant AND p.kind = 'user' AND p.external_id = g.speaker_id) = 'false');
    END IF;
    RETURN QUERY
    SELECT chosen.id, chosen.kind, chosen.external_id, t.defaults || coalesce(chosen.settings, '{}'), muted
    FROM tenants t WHERE t.tenant = for_tenant;
END $$;
