-- Standing prompts, what the daily logs keep of expired messages, and the indexes that context reads.

CREATE TABLE tenant_prompts (
    tenant text NOT NULL REFERENCES tenants ON DELETE CASCADE,
    name text NOT NULL,
    text text NOT NULL,
    priority integer NOT NULL,
    enabled boolean NOT NULL,
    updated_at timestamptz NOT NULL,
    PRIMARY KEY (tenant, name)
);
CALL isolate_by_tenant('tenant_prompts');

CREATE TABLE thread_prompts (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    thread_id bigint NOT NULL,
    name text NOT NULL,
    text text NOT NULL,
    priority integer NOT NULL,
    enabled boolean NOT NULL,
    updated_at timestamptz NOT NULL,
    PRIMARY KEY (space_id, thread_id, name),
    FOREIGN KEY (space_id, thread_id) REFERENCES threads ON DELETE CASCADE
);
CALL isolate_by_space('thread_prompts');

-- That a message was sent, and when. No person's words stay: `episode` is the start of an agent's own note.
CREATE TABLE expired_messages (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    id bigint NOT NULL,
    thread_id bigint NOT NULL,
    external_id text NOT NULL,
    agent_id text,
    -- Only in a group, so that the row goes when that person is erased.
    speaker_id text,
    sent_at timestamptz NOT NULL,
    episode text,
    -- What was drawn from it, so that deleting it later still takes that along.
    summary_id uuid,
    memory_ids uuid[] NOT NULL DEFAULT '{}',
    candidate_ids bigint[] NOT NULL DEFAULT '{}',
    PRIMARY KEY (space_id, id),
    FOREIGN KEY (space_id, thread_id) REFERENCES threads ON DELETE CASCADE,
    FOREIGN KEY (space_id, speaker_id) REFERENCES group_speakers ON DELETE CASCADE
);
CREATE INDEX expired_messages_by_time ON expired_messages (space_id, sent_at);
CREATE UNIQUE INDEX expired_messages_by_name ON expired_messages (space_id, thread_id, external_id);
CREATE INDEX expired_messages_by_speaker ON expired_messages (space_id, speaker_id) WHERE speaker_id IS NOT NULL;
CREATE INDEX expired_messages_with_memories ON expired_messages (space_id) WHERE memory_ids <> '{}';
CALL isolate_by_space('expired_messages');

-- What a daily log shows of an episode: nothing, once a memory that was drawn from it is forgotten.
CREATE FUNCTION logged_episode(space bigint, message bigint, content text) RETURNS text LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN length(content) > 300 THEN left(content, 299) || '…' ELSE content END
    WHERE NOT EXISTS (SELECT FROM forgotten_messages WHERE (space_id, message_id) = (space, message))
$$;

-- What the daily logs are drawn from, the same before and after expiry.
CREATE VIEW logged_messages WITH (security_invoker) AS
SELECT space_id, id, thread_id, agent_id, speaker_id, sent_at,
       CASE WHEN role = 'episode' THEN logged_episode(space_id, id, content) END AS episode
FROM messages
UNION ALL
SELECT space_id, id, thread_id, agent_id, speaker_id, sent_at, episode FROM expired_messages;

CREATE FUNCTION keep_for_daily_log() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO expired_messages AS kept
    SELECT space_id, OLD.id, id, OLD.external_id, OLD.agent_id,
           (SELECT speaker_id FROM group_speakers WHERE (space_id, speaker_id) = (OLD.space_id, OLD.speaker_id)),
           OLD.sent_at, CASE WHEN OLD.role = 'episode' THEN logged_episode(space_id, OLD.id, OLD.content) END,
           OLD.summary_id,
           ARRAY(SELECT memory_id FROM memory_sources WHERE (space_id, message_id) = (OLD.space_id, OLD.id)),
           ARRAY(SELECT candidate_id FROM candidate_sources WHERE (space_id, message_id) = (OLD.space_id, OLD.id))
    FROM threads WHERE (space_id, id) = (OLD.space_id, OLD.thread_id)
    ON CONFLICT (space_id, thread_id, external_id) DO UPDATE
    SET memory_ids = kept.memory_ids || excluded.memory_ids,
        candidate_ids = kept.candidate_ids || excluded.candidate_ids;
    RETURN OLD;
END $$;
CREATE TRIGGER keep_for_daily_log BEFORE DELETE ON messages
FOR EACH ROW WHEN (is_now('expiring')) EXECUTE FUNCTION keep_for_daily_log();

-- A message can be deleted after it has expired.
CREATE FUNCTION delete_expired() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(NEW.space_id);
    DELETE FROM expired_messages
    WHERE (space_id, external_id) = (NEW.space_id, NEW.message)
      AND thread_id = (SELECT id FROM threads WHERE (space_id, external_id) = (NEW.space_id, NEW.thread));
    RETURN NULL;
END $$;
CREATE TRIGGER delete_expired AFTER INSERT ON deletions
FOR EACH ROW WHEN (NEW.message <> '') EXECUTE FUNCTION delete_expired();

-- A title without a known source may be drawn from it too: a restore cannot link one to an expired message.
CREATE FUNCTION unsummarize_expired(gone expired_messages) RETURNS void LANGUAGE sql AS $$
    DELETE FROM summaries WHERE (space_id, id) = (gone.space_id, gone.summary_id);
    SELECT withdraw_title(space_id, id) FROM threads
    WHERE (space_id, id) = (gone.space_id, gone.thread_id)
      AND drawn_title IS NOT NULL AND coalesce(titled_from, gone.id) = gone.id;
$$;

-- It then takes along what it would have taken before. So does deleting its thread, or erasing its speaker.
CREATE FUNCTION withdraw_expired() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    resting uuid[];
BEGIN
    IF NOT EXISTS (SELECT FROM spaces WHERE id = OLD.space_id) THEN
        RETURN NULL;
    END IF;
    PERFORM unsummarize_expired(OLD);
    resting := OLD.memory_ids || ARRAY(
        SELECT memory_id FROM candidates WHERE space_id = OLD.space_id AND id = ANY (OLD.candidate_ids));
    PERFORM withdraw_candidate(c) FROM candidates c WHERE c.space_id = OLD.space_id AND c.id = ANY (OLD.candidate_ids);
    IF resting <> '{}' THEN
        PERFORM withdraw_unsupported(OLD.space_id, ARRAY(
            SELECT unnest(resting)
            EXCEPT SELECT unnest(memory_ids) FROM expired_messages
            WHERE space_id = OLD.space_id AND memory_ids <> '{}' AND memory_ids && resting));
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER withdrawn AFTER DELETE ON expired_messages FOR EACH ROW EXECUTE FUNCTION withdraw_expired();

CREATE INDEX memories_by_importance ON memories (space_id, importance DESC, confirmed_at DESC)
    WHERE status IN ('active', 'stale');
CREATE INDEX memories_by_confirmation ON memories (space_id, confirmed_at DESC) WHERE status IN ('active', 'stale');
CREATE INDEX memories_outdated ON memories (space_id, valid_from) WHERE valid_to IS NOT NULL;
CREATE INDEX memories_critical ON memories (space_id)
    WHERE importance >= 9 OR importance >= 7 AND permanence = 'permanent';
CREATE INDEX memories_about ON memories (space_id, subject);
CREATE INDEX memories_that_direct ON memories (space_id) WHERE kind IN ('instruction', 'rule');
