-- What extraction keeps: summaries, titles, and each tenant's pace of model calls.

-- Each version rolls more messages into the one before. A thread has one series for each agent that
-- wrote in it, so that no summary shows an agent what is hidden from it.
CREATE TABLE summaries (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    id uuid NOT NULL DEFAULT gen_random_uuid(),
    thread_id bigint NOT NULL,
    agent_id text,
    version integer NOT NULL,
    previous_id uuid,
    latest boolean NOT NULL DEFAULT true,
    text text NOT NULL,
    topics text[] NOT NULL DEFAULT '{}',
    decisions text[] NOT NULL DEFAULT '{}',
    action_items text[] NOT NULL DEFAULT '{}',
    -- These five describe all that it covers, by way of the earlier versions too.
    covers_from timestamptz NOT NULL,
    covers_to timestamptz NOT NULL,
    message_count integer NOT NULL,
    covered_tokens bigint NOT NULL DEFAULT 0,
    speakers text[] NOT NULL DEFAULT '{}',
    created_at timestamptz NOT NULL,
    PRIMARY KEY (space_id, id),
    UNIQUE NULLS NOT DISTINCT (space_id, thread_id, agent_id, version),
    FOREIGN KEY (space_id, thread_id) REFERENCES threads ON DELETE CASCADE,
    FOREIGN KEY (space_id, previous_id) REFERENCES summaries ON DELETE CASCADE
);
CREATE INDEX summaries_by_previous ON summaries (space_id, previous_id);
CREATE INDEX summaries_latest ON summaries (space_id, thread_id) WHERE latest;
CALL isolate_by_space('summaries');

ALTER TABLE messages
    -- The version that first covered it.
    ADD summary_id uuid,
    -- When an LLM drew facts and rules from this episode. Its retention counts from then.
    ADD consolidated_at timestamptz,
    ADD FOREIGN KEY (space_id, summary_id) REFERENCES summaries ON DELETE SET NULL (summary_id);
CREATE INDEX messages_by_summary ON messages (space_id, summary_id) WHERE summary_id IS NOT NULL;
CREATE INDEX messages_to_summarize ON messages (space_id, thread_id, sent_at, arrival)
    WHERE summary_id IS NULL AND role IN ('user', 'assistant', 'episode') AND content <> '';

-- The message and speaker that drawn_title quotes. Both are NULL for the title of a summary.
ALTER TABLE threads ADD titled_from bigint, ADD titled_by text;

CREATE FUNCTION withdraw_title(space bigint, thread bigint) RETURNS void LANGUAGE sql AS $$
    UPDATE threads SET drawn_title = NULL, titled_from = NULL, titled_by = NULL
    WHERE (space_id, id) = (space, thread);
    SELECT enqueue_job(space, 'extraction.extract', thread::text);
$$;

-- A deleted message takes along every version that covers it, its title and its failures.
-- One that merely expires leaves the summaries and the title as they are.
CREATE FUNCTION unsummarize_messages() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM failures USING gone
    WHERE (failures.space_id, failures.key) = (gone.space_id, gone.id::text)
      AND failures.kind IN ('extraction.extract_message', 'extraction.describe_images');
    IF current_setting('memobus.expiring', true) IS DISTINCT FROM 'on' THEN
        DELETE FROM summaries WHERE (space_id, id) IN (SELECT space_id, summary_id FROM gone);
        PERFORM withdraw_title(threads.space_id, threads.id) FROM threads JOIN gone
        ON (threads.space_id, threads.id, threads.titled_from) = (gone.space_id, gone.thread_id, gone.id);
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER unsummarize AFTER DELETE ON messages
REFERENCING OLD TABLE AS gone FOR EACH STATEMENT EXECUTE FUNCTION unsummarize_messages();

-- Someone who is erased from a group also leaves what was drawn from their expired messages.
CREATE FUNCTION unsummarize_speaker() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM summaries WHERE space_id = OLD.space_id AND OLD.speaker_id = ANY (speakers);
    PERFORM withdraw_title(space_id, id) FROM threads
    WHERE space_id = OLD.space_id AND titled_by = OLD.speaker_id;
    RETURN NULL;
END $$;
CREATE TRIGGER unsummarize AFTER DELETE ON group_speakers
FOR EACH ROW EXECUTE FUNCTION unsummarize_speaker();

-- The series goes on from its last surviving version.
CREATE FUNCTION rebuild_summary() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE summaries SET latest = true WHERE (space_id, id) = (OLD.space_id, OLD.previous_id);
    PERFORM enqueue_job(space_id, 'extraction.summarize', id::text),
            CASE WHEN titled_from IS NULL THEN withdraw_title(space_id, id) END
    FROM threads WHERE (space_id, id) = (OLD.space_id, OLD.thread_id) AND OLD.latest;
    RETURN NULL;
END $$;
CREATE TRIGGER rebuild AFTER DELETE ON summaries FOR EACH ROW EXECUTE FUNCTION rebuild_summary();

-- Each LLM call moves a tenant's booked_until on. Work waits while that is more than a minute ahead.
CREATE TABLE model_pace (
    tenant text PRIMARY KEY REFERENCES tenants ON DELETE CASCADE,
    booked_until timestamptz NOT NULL
);
CALL isolate_by_tenant('model_pace');
