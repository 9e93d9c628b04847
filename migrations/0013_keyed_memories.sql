-- Memories that a caller names by a key, that end at a set time, or that are asked for by their id alone.

ALTER TABLE memories
    -- Compared byte by byte, so that the index also serves a prefix.
    ADD key text COLLATE "C",
    ADD expires_at timestamptz;
CREATE UNIQUE INDEX memories_by_key ON memories (space_id, key) WHERE key IS NOT NULL;
CREATE INDEX memories_by_expiry ON memories (expires_at)
    WHERE expires_at IS NOT NULL AND status IN ('active', 'stale');

-- On the id as text, so that the planner never prefers it to the primary key within a space.
CREATE INDEX memories_by_id_alone ON memories ((id::text));

-- Those of the tenant's people who have a memory with this id.
CREATE FUNCTION people_holding_memory(wanted uuid) RETURNS SETOF text LANGUAGE sql STABLE AS $$
    SELECT s.external_id FROM memories m JOIN spaces s ON s.id = m.space_id
    WHERE m.id::text = wanted::text AND s.tenant = current_tenant() AND s.kind = 'user'
$$;
CALL run_across_spaces('people_holding_memory(uuid)');
