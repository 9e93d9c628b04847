-- What people and agents do to memories: their history, proposals, personas and upkeep.

-- Mirrors memobus.memories.decay, for sorting. Postgres reports an underflow as an error, hence the bound.
CREATE FUNCTION decayed_confidence(stated float8, permanence text, confirmed_at timestamptz, at_time timestamptz)
RETURNS float8 LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN stated * exp(-least(200, greatest(0, date_part('epoch', at_time - confirmed_at)) / 86400 * CASE permanence
    WHEN 'permanent' THEN 0 WHEN 'stable' THEN 0.002 WHEN 'standard' THEN 0.008
    WHEN 'volatile' THEN 0.03 WHEN 'ephemeral' THEN 0.1 END::float8));

-- A memory as it stood after each change.
CREATE TABLE memory_history (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    id bigint GENERATED ALWAYS AS IDENTITY,
    memory_id uuid NOT NULL,
    change text NOT NULL,
    text text NOT NULL,
    status text NOT NULL,
    importance integer NOT NULL,
    -- After decay, at the time of the change.
    confidence float8 NOT NULL,
    -- The caller's role, 'consolidation' or 'housekeeping'.
    actor text NOT NULL,
    reason text,
    at timestamptz NOT NULL,
    PRIMARY KEY (space_id, id),
    FOREIGN KEY (space_id, memory_id) REFERENCES memories ON DELETE CASCADE
);
CREATE INDEX memory_history_by_memory ON memory_history (space_id, memory_id, id);
CALL isolate_by_space('memory_history');

CREATE TABLE proposals (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    id uuid NOT NULL DEFAULT gen_random_uuid(),
    action text NOT NULL CHECK (action IN ('update', 'forget', 'persona')),
    memory_id uuid CHECK ((memory_id IS NULL) = (action = 'persona')),
    -- The agent that asked or, when a message contradicted a manual memory, that memory's.
    agent_id text,
    -- The message that `after` was drawn from, so that its words go when it does.
    message_id bigint,
    before text NOT NULL,
    after text,
    -- Fields other than the text: {name: {"before": ..., "after": ...}}.
    fields jsonb NOT NULL DEFAULT '{}',
    reason text,
    status text NOT NULL DEFAULT 'pending' CHECK (status IN ('pending', 'approved', 'rejected')),
    decision_reason text,
    created_at timestamptz NOT NULL,
    decided_at timestamptz,
    PRIMARY KEY (space_id, id),
    FOREIGN KEY (space_id, memory_id) REFERENCES memories ON DELETE CASCADE,
    FOREIGN KEY (space_id, message_id) REFERENCES messages ON DELETE CASCADE
);
CREATE INDEX proposals_by_memory ON proposals (space_id, memory_id);
CREATE INDEX proposals_by_message ON proposals (space_id, message_id) WHERE message_id IS NOT NULL;
CALL isolate_by_space('proposals');

-- A deleted message's wording also leaves the past of a memory that outlives it.
CREATE FUNCTION withdraw_wording() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (
        SELECT FROM candidates WHERE space_id = OLD.space_id AND memory_id = OLD.memory_id AND text = OLD.text
    ) OR EXISTS (
        SELECT FROM memories
        WHERE space_id = OLD.space_id AND id = OLD.memory_id AND origin <> 'extracted' AND text = OLD.text
    ) THEN
        RETURN NULL;
    END IF;
    UPDATE memory_history SET text = '[deleted]'
    WHERE space_id = OLD.space_id AND memory_id = OLD.memory_id AND text = OLD.text;
    DELETE FROM proposals WHERE space_id = OLD.space_id AND memory_id = OLD.memory_id AND before = OLD.text;
    RETURN NULL;
END $$;
CREATE TRIGGER withdraw_wording AFTER DELETE ON candidates
FOR EACH ROW WHEN (OLD.memory_id IS NOT NULL AND NOT OLD.direct AND NOT is_now('purging'))
EXECUTE FUNCTION withdraw_wording();

-- Where every space's persona starts. The empty agent_id stands for agents that have none of their own.
CREATE TABLE base_personas (
    tenant text NOT NULL REFERENCES tenants ON DELETE CASCADE,
    agent_id text NOT NULL,
    text text NOT NULL,
    at timestamptz NOT NULL,
    PRIMARY KEY (tenant, agent_id)
);
CALL isolate_by_tenant('base_personas');

-- Each version of a persona in a space. The highest is the one in use.
CREATE TABLE personas (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    agent_id text NOT NULL,
    version integer NOT NULL,
    text text NOT NULL,
    actor text NOT NULL,
    reason text,
    at timestamptz NOT NULL,
    PRIMARY KEY (space_id, agent_id, version)
);
CALL isolate_by_space('personas');

-- When the space's housekeeping was last scheduled.
ALTER TABLE spaces ADD housekept_at timestamptz NOT NULL DEFAULT now();
CREATE INDEX spaces_by_housekeeping ON spaces (housekept_at);

-- Asks for the housekeeping of some of the spaces that are due, and says how many. Any replica may call it.
CREATE FUNCTION schedule_housekeeping(every interval, most integer) RETURNS bigint LANGUAGE sql AS $$
    WITH due AS (
        UPDATE spaces SET housekept_at = now()
        WHERE id IN (
            SELECT id FROM spaces WHERE housekept_at <= now() - every
            ORDER BY housekept_at LIMIT most FOR NO KEY UPDATE SKIP LOCKED)
        RETURNING id)
    SELECT count(enqueue_job(id, 'consolidation.housekeeping', '', true)) FROM due
$$;
CALL run_across_spaces('schedule_housekeeping(interval, integer)');
