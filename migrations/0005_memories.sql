-- Memories, and the assertions from which their validity follows.

CREATE TABLE memories (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    id uuid NOT NULL DEFAULT gen_random_uuid(),
    text text NOT NULL,
    -- statement_key(text): equal for memories that say the same.
    statement text NOT NULL,
    kind text NOT NULL,
    category text NOT NULL,
    subject text,
    predicate text,
    importance smallint NOT NULL CHECK (importance BETWEEN 1 AND 10),
    -- Before decay, which counts from confirmed_at.
    confidence float8 NOT NULL CHECK (confidence BETWEEN 0 AND 1),
    confirmed_at timestamptz NOT NULL,
    permanence text NOT NULL,
    status text NOT NULL DEFAULT 'active'
        CHECK (status IN ('active', 'stale', 'superseded', 'archived', 'forgotten')),
    origin text NOT NULL CHECK (origin IN ('extracted', 'agent', 'manual', 'imported')),
    -- NULL when every agent may see it.
    agent_id text,
    tags text[] NOT NULL DEFAULT '{}',
    keywords text[] NOT NULL DEFAULT '{}',
    metadata jsonb NOT NULL DEFAULT '{}',
    valid_from timestamptz NOT NULL,
    valid_to timestamptz,
    superseded_by uuid,
    -- The candidate that ended it. Unlike superseded_by, it is known for a withdrawal too.
    ended_by bigint,
    access_count integer NOT NULL DEFAULT 0,
    last_accessed_at timestamptz,
    -- Only rules have these.
    maturity text,
    helpful_count integer,
    harmful_count integer,
    -- When it was archived or forgotten.
    retired_at timestamptz,
    created_at timestamptz NOT NULL,
    updated_at timestamptz NOT NULL,
    PRIMARY KEY (space_id, id),
    FOREIGN KEY (space_id, superseded_by) REFERENCES memories
        ON DELETE SET NULL (superseded_by) DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX memories_by_statement ON memories (space_id, statement);
CREATE INDEX memories_by_successor ON memories (space_id, superseded_by) WHERE superseded_by IS NOT NULL;
CREATE INDEX memories_by_ending ON memories (space_id, ended_by) WHERE ended_by IS NOT NULL;
CALL isolate_by_space('memories');

CREATE TABLE memory_sources (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    memory_id uuid NOT NULL,
    message_id bigint NOT NULL,
    PRIMARY KEY (space_id, memory_id, message_id),
    FOREIGN KEY (space_id, memory_id) REFERENCES memories ON DELETE CASCADE,
    FOREIGN KEY (space_id, message_id) REFERENCES messages ON DELETE CASCADE
);
CREATE INDEX memory_sources_by_message ON memory_sources (space_id, message_id);
CALL isolate_by_space('memory_sources');

CREATE TABLE purged_sources (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    message_id bigint NOT NULL,
    PRIMARY KEY (space_id, message_id),
    FOREIGN KEY (space_id, message_id) REFERENCES messages ON DELETE CASCADE
);
CALL isolate_by_space('purged_sources');

CREATE INDEX memories_forgotten ON memories (space_id, id) WHERE status = 'forgotten';

-- Messages that would bring back a forgotten or purged memory if they were quoted or extracted again.
CREATE VIEW forgotten_messages WITH (security_invoker) AS
SELECT space_id, message_id FROM purged_sources
UNION ALL
SELECT s.space_id, s.message_id
FROM memories m JOIN memory_sources s ON (s.space_id, s.memory_id) = (m.space_id, m.id)
WHERE m.status = 'forgotten';

-- One occasion on which something was said. It is kept, so that validity can always be worked out again.
CREATE TABLE candidates (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    id bigint GENERATED ALWAYS AS IDENTITY,
    -- An unjudged candidate waits for its vector and then for the LLM. A retired one belonged to a
    -- memory that was edited or purged, and stays so that extracting its message again revives nothing.
    state text NOT NULL CHECK (state IN ('unjudged', 'pending', 'failed', 'settled', 'retired')),
    -- A hash of its sources and wording, so that extracting twice stores it once.
    fingerprint bigint,
    -- A hash of its subject, agent and statement_key(text).
    wording bigint NOT NULL,
    -- Its own wording, or the one that the LLM or housekeeping found to say the same.
    statement bigint NOT NULL,
    memory_id uuid,
    -- It stands for a memory that was written or edited directly, and has no sources.
    direct boolean NOT NULL DEFAULT false,
    -- False for a request to forget.
    memorable boolean NOT NULL DEFAULT true,
    -- Empty once its memory is purged.
    text text NOT NULL,
    kind text NOT NULL,
    category text NOT NULL,
    permanence text NOT NULL,
    subject text,
    agent_id text,
    predicate text,
    keywords text[] NOT NULL DEFAULT '{}',
    tags text[] NOT NULL DEFAULT '{}',
    importance smallint NOT NULL,
    confidence float8 NOT NULL,
    said_at timestamptz NOT NULL,
    -- The arrival of its last message, which orders what was said at one instant.
    position bigint NOT NULL DEFAULT 0,
    -- Set when a superseding is undone: nothing said up to then ends it.
    upheld_until timestamptz,
    stored_at timestamptz NOT NULL,
    PRIMARY KEY (space_id, id),
    UNIQUE (space_id, fingerprint),
    FOREIGN KEY (space_id, memory_id) REFERENCES memories ON DELETE SET NULL (memory_id)
);
CREATE INDEX candidates_waiting ON candidates (space_id, state, id) WHERE state NOT IN ('settled', 'retired');
CREATE INDEX candidates_retired ON candidates (space_id) WHERE state = 'retired';
CREATE INDEX candidates_by_wording ON candidates (space_id, wording);
CREATE INDEX candidates_by_statement ON candidates (space_id, statement);
CREATE INDEX candidates_by_memory ON candidates (space_id, memory_id);
CALL isolate_by_space('candidates');

-- A wording that was once found to say the same as another goes on doing so.
CREATE FUNCTION statement_of(space bigint, said bigint) RETURNS bigint LANGUAGE sql STABLE
RETURN coalesce((SELECT statement FROM candidates WHERE space_id = space AND wording = said LIMIT 1), said);

CREATE TABLE candidate_sources (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    candidate_id bigint NOT NULL,
    message_id bigint NOT NULL,
    PRIMARY KEY (space_id, candidate_id, message_id),
    FOREIGN KEY (space_id, candidate_id) REFERENCES candidates ON DELETE CASCADE,
    FOREIGN KEY (space_id, message_id) REFERENCES messages ON DELETE CASCADE
);
CREATE INDEX candidate_sources_by_message ON candidate_sources (space_id, message_id);
CALL isolate_by_space('candidate_sources');

-- Hashed labels by which a new statement finds the few that it may contradict.
CREATE TABLE candidate_cues (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    cue bigint NOT NULL,
    said_at timestamptz NOT NULL,
    candidate_id bigint NOT NULL,
    PRIMARY KEY (space_id, cue, said_at, candidate_id),
    FOREIGN KEY (space_id, candidate_id) REFERENCES candidates ON DELETE CASCADE
);
CREATE INDEX candidate_cues_by_candidate ON candidate_cues (space_id, candidate_id);
CALL isolate_by_space('candidate_cues');

-- Whether two statements conflict, as the LLM or a person decided. Each pair is stored both ways round.
CREATE TABLE verdicts (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    statement bigint NOT NULL,
    other bigint NOT NULL,
    conflicts boolean NOT NULL,
    PRIMARY KEY (space_id, statement, other)
);
CALL isolate_by_space('verdicts');

-- Memories that consolidation has to look at again.
CREATE TABLE unsettled_memories (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    memory_id uuid NOT NULL,
    PRIMARY KEY (space_id, memory_id),
    FOREIGN KEY (space_id, memory_id) REFERENCES memories ON DELETE CASCADE
);
CALL isolate_by_space('unsettled_memories');

CREATE FUNCTION unsettle(space bigint, memory_ids uuid[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO unsettled_memories
    SELECT space_id, id FROM memories WHERE space_id = space AND id = ANY (memory_ids)
    ON CONFLICT DO NOTHING;
    IF FOUND THEN
        PERFORM enqueue_job(space, 'consolidation.consolidate');
    END IF;
END $$;

-- Whether this transaction has said that it is, for instance, `expiring` or `consolidating`.
CREATE FUNCTION is_now(doing text) RETURNS boolean LANGUAGE sql STABLE
RETURN coalesce(current_setting('memobus.' || doing, true) = 'on', false);

CREATE FUNCTION notice_direct_write() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'UPDATE' AND NEW.text <> OLD.text AND NOT EXISTS (
        SELECT FROM candidates
        WHERE space_id = NEW.space_id AND memory_id = NEW.id AND state = 'settled' AND text = NEW.text
    ) THEN
        UPDATE candidates SET state = 'retired' WHERE space_id = NEW.space_id AND memory_id = NEW.id;
    END IF;
    PERFORM unsettle(NEW.space_id, ARRAY[NEW.id]);
    RETURN NULL;
END $$;

CREATE TRIGGER added_directly AFTER INSERT ON memories
FOR EACH ROW WHEN (NOT is_now('consolidating')) EXECUTE FUNCTION notice_direct_write();

CREATE TRIGGER edited_or_restored AFTER UPDATE OF text, status ON memories
FOR EACH ROW WHEN (
    (NEW.text <> OLD.text OR OLD.status IN ('forgotten', 'superseded') AND NEW.status <> OLD.status)
    AND NOT is_now('consolidating'))
EXECUTE FUNCTION notice_direct_write();

-- A purge takes the words away, but neither revives what they ended nor lets them be extracted again.
CREATE FUNCTION retire_candidates(space bigint, memory_ids uuid[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    retired bigint[] := ARRAY(SELECT id FROM candidates WHERE space_id = space AND memory_id = ANY (memory_ids));
    ended record;
BEGIN
    FOR ended IN SELECT id, ended_by FROM memories WHERE space_id = space AND ended_by = ANY (retired) LOOP
        INSERT INTO verdicts
        SELECT DISTINCT space, pair.statement, pair.other, true
        FROM candidates earlier, candidates later,
        LATERAL (VALUES (earlier.statement, later.statement), (later.statement, earlier.statement))
            pair (statement, other)
        WHERE (earlier.space_id, earlier.memory_id, later.space_id, later.id) = (space, ended.id, space, ended.ended_by)
        ON CONFLICT DO NOTHING;
    END LOOP;
    UPDATE candidates
    SET state = 'retired', memory_id = NULL, text = '', predicate = NULL, keywords = '{}', tags = '{}'
    WHERE space_id = space AND id = ANY (retired);
    DELETE FROM candidate_cues WHERE space_id = space AND candidate_id = ANY (retired);
    IF NOT is_now('expiring') THEN
        INSERT INTO purged_sources
        SELECT space_id, message_id FROM memory_sources WHERE space_id = space AND memory_id = ANY (memory_ids)
        ON CONFLICT DO NOTHING;
    END IF;
END $$;

CREATE FUNCTION retire_memory() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM retire_candidates(id, ARRAY[OLD.id]) FROM spaces WHERE id = OLD.space_id;
    RETURN OLD;
END $$;

CREATE TRIGGER purged BEFORE DELETE ON memories
FOR EACH ROW WHEN (NOT is_now('consolidating') AND NOT is_now('purging')) EXECUTE FUNCTION retire_memory();

-- Does what deleting them one by one would, with less work, and also reaches their expired sources.
CREATE FUNCTION purge_memories(space bigint, memory_ids uuid[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM forget_expired_sources(space, memory_ids) WHERE NOT is_now('expiring');
    PERFORM retire_candidates(space, memory_ids);
    PERFORM set_config('memobus.purging', 'on', true);
    DELETE FROM memories WHERE space_id = space AND id = ANY (memory_ids);
    PERFORM set_config('memobus.purging', 'off', true);
END $$;

-- Takes one assertion away, with the sources, verdicts and wording that only it gave.
CREATE FUNCTION withdraw_candidate(gone candidates) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM memory_sources s
    WHERE s.space_id = gone.space_id AND s.memory_id = gone.memory_id AND ARRAY[gone.id] = ARRAY(
        SELECT c.id FROM candidate_sources cited
        JOIN candidates c ON (c.space_id, c.id) = (cited.space_id, cited.candidate_id)
        WHERE cited.space_id = s.space_id AND cited.message_id = s.message_id AND c.memory_id = s.memory_id);
    DELETE FROM candidates WHERE space_id = gone.space_id AND id = gone.id;
    IF NOT EXISTS (SELECT FROM candidates WHERE space_id = gone.space_id AND statement = gone.statement) THEN
        WITH own AS (
            DELETE FROM verdicts WHERE space_id = gone.space_id AND statement = gone.statement RETURNING other)
        DELETE FROM verdicts
        WHERE space_id = gone.space_id AND statement IN (SELECT other FROM own) AND other = gone.statement;
    END IF;
    UPDATE memories m SET text = heir.text, keywords = heir.keywords
    FROM (
        SELECT text, keywords FROM candidates
        WHERE space_id = gone.space_id AND memory_id = gone.memory_id AND state = 'settled'
        ORDER BY direct DESC, said_at, position LIMIT 1) heir
    WHERE m.space_id = gone.space_id AND m.id = gone.memory_id AND m.origin = 'extracted'
      AND m.text = gone.text AND heir.text <> m.text;
    PERFORM unsettle(gone.space_id, gone.memory_id || ARRAY(
        SELECT id FROM memories WHERE space_id = gone.space_id AND ended_by = gone.id));
END $$;

-- Deletes those of the extracted memories that no longer rest on anything.
CREATE FUNCTION withdraw_unsupported(space bigint, resting uuid[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    resting := ARRAY(
        SELECT id FROM memories m
        WHERE space_id = space AND id = ANY (resting) AND origin = 'extracted'
          AND NOT EXISTS (SELECT FROM memory_sources WHERE space_id = m.space_id AND memory_id = m.id)
          AND NOT EXISTS (SELECT FROM candidates WHERE space_id = m.space_id AND memory_id = m.id AND NOT direct));
    -- What an imported memory superseded has no assertions from which to work its validity out.
    UPDATE memories SET status = 'active', valid_to = NULL, superseded_by = NULL
    WHERE space_id = space AND superseded_by = ANY (resting) AND ended_by IS NULL AND status = 'superseded';
    PERFORM withdraw_candidate(c) FROM candidates c WHERE c.space_id = space AND c.memory_id = ANY (resting);
    DELETE FROM memories WHERE space_id = space AND id = ANY (resting);
END $$;

-- Deleting a message takes along the memories that rested on it alone. Its expiry does not.
CREATE FUNCTION withdraw_message() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    resting uuid[];
BEGIN
    IF NOT EXISTS (SELECT FROM candidate_sources WHERE space_id = OLD.space_id AND message_id = OLD.id)
       AND NOT EXISTS (SELECT FROM memory_sources WHERE space_id = OLD.space_id AND message_id = OLD.id)
       OR NOT EXISTS (SELECT FROM spaces WHERE id = OLD.space_id) THEN
        RETURN OLD;
    END IF;
    resting := ARRAY(SELECT memory_id FROM memory_sources WHERE space_id = OLD.space_id AND message_id = OLD.id);
    PERFORM withdraw_candidate(c) FROM candidates c
    WHERE c.space_id = OLD.space_id AND c.id = ANY (ARRAY(
        SELECT candidate_id FROM candidate_sources WHERE space_id = OLD.space_id AND message_id = OLD.id));
    IF resting = '{}' THEN
        RETURN OLD;
    END IF;
    DELETE FROM memory_sources WHERE space_id = OLD.space_id AND message_id = OLD.id;
    PERFORM withdraw_unsupported(OLD.space_id, resting);
    RETURN OLD;
END $$;

CREATE TRIGGER withdrawn BEFORE DELETE ON messages
FOR EACH ROW WHEN (NOT is_now('expiring')) EXECUTE FUNCTION withdraw_message();

-- The memories that rest on one thread alone, superseded nothing and were never judged. It has no joins,
-- which the planner would make quadratic for a new space, and a plan that knows the arrays can hash them.
CREATE FUNCTION resting_only_on(space bigint, thread bigint) RETURNS uuid[]
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_custom_plan AS $$
DECLARE
    said bigint[] := ARRAY(SELECT id FROM messages WHERE space_id = space AND thread_id = thread);
    cited bigint[] := ARRAY(
        SELECT candidate_id FROM candidate_sources WHERE space_id = space AND message_id = ANY (said));
    enders bigint[] := ARRAY(SELECT ended_by FROM memories WHERE space_id = space AND ended_by = ANY (cited));
    judged bigint[] := ARRAY(SELECT DISTINCT statement FROM verdicts WHERE space_id = space);
    resting uuid[] := ARRAY(
        SELECT memory_id FROM memory_sources WHERE space_id = space AND message_id = ANY (said));
BEGIN
    RETURN ARRAY(
        SELECT id FROM memories WHERE space_id = space AND id = ANY (resting) AND origin = 'extracted'
        EXCEPT SELECT superseded_by FROM memories WHERE space_id = space AND superseded_by = ANY (resting)
        EXCEPT SELECT memory_id FROM memory_sources
        WHERE space_id = space AND memory_id = ANY (resting) AND message_id <> ALL (said)
        EXCEPT SELECT memory_id FROM candidates
        WHERE space_id = space AND memory_id = ANY (resting)
          AND (id <> ALL (cited) OR id = ANY (enders) OR statement = ANY (judged)));
END $$;

-- Most of a deleted thread's memories can go all at once. `withdraw_message` sees to the others.
CREATE FUNCTION withdraw_thread() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    space bigint := (SELECT id FROM spaces WHERE id = OLD.space_id);
    resting uuid[] := resting_only_on(space, OLD.id);
BEGIN
    PERFORM set_config('memobus.purging', 'on', true);
    DELETE FROM candidates WHERE space_id = space AND memory_id = ANY (resting);
    DELETE FROM memories WHERE space_id = space AND id = ANY (resting);
    PERFORM set_config('memobus.purging', 'off', true);
    RETURN OLD;
END $$;

CREATE TRIGGER withdrawn BEFORE DELETE ON threads
FOR EACH ROW WHEN (NOT is_now('expiring')) EXECUTE FUNCTION withdraw_thread();
