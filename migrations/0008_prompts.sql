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
    agent_id text,
    -- Only in a group, so that the row goes when that person is erased.
    speaker_id text,
    sent_at timestamptz NOT NULL,
    episode text,
    PRIMARY KEY (space_id, id),
    FOREIGN KEY (space_id, thread_id) REFERENCES threads ON DELETE CASCADE,
    FOREIGN KEY (space_id, speaker_id) REFERENCES group_speakers ON DELETE CASCADE
);
CREATE INDEX expired_messages_by_time ON expired_messages (space_id, sent_at);
CREATE INDEX expired_messages_by_thread ON expired_messages (space_id, thread_id);
CREATE INDEX expired_messages_by_speaker ON expired_messages (space_id, speaker_id) WHERE speaker_id IS NOT NULL;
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
    INSERT INTO expired_messages
    SELECT space_id, OLD.id, id, OLD.agent_id,
           (SELECT speaker_id FROM group_speakers WHERE (space_id, speaker_id) = (OLD.space_id, OLD.speaker_id)),
           OLD.sent_at, CASE WHEN OLD.role = 'episode' THEN logged_episode(space_id, OLD.id, OLD.content) END
    FROM threads WHERE (space_id, id) = (OLD.space_id, OLD.thread_id);
    RETURN OLD;
END $$;
CREATE TRIGGER keep_for_daily_log BEFORE DELETE ON messages
FOR EACH ROW WHEN (is_now('expiring')) EXECUTE FUNCTION keep_for_daily_log();

CREATE INDEX memories_by_importance ON memories (space_id, importance DESC, confirmed_at DESC)
    WHERE status IN ('active', 'stale');
CREATE INDEX memories_by_confirmation ON memories (space_id, confirmed_at DESC) WHERE status IN ('active', 'stale');
CREATE INDEX memories_outdated ON memories (space_id, valid_from) WHERE valid_to IS NOT NULL;
CREATE INDEX memories_critical ON memories (space_id)
    WHERE importance >= 9 OR importance >= 7 AND permanence = 'permanent';
CREATE INDEX memories_about ON memories (space_id, subject);
CREATE INDEX memories_that_direct ON memories (space_id) WHERE kind IN ('instruction', 'rule');
