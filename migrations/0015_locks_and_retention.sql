-- Erasure beside writers, revoked tokens, and the retention of tables that would only grow.

-- Like enter_space, but neither the space nor its tenant can then be erased until the commit. An erasure takes this
-- lock exclusively and before any other, so it cannot deadlock with a writer. Whoever waited finds the space gone.
CREATE FUNCTION lock_space(for_tenant text, space_kind text, space_name text, space bigint, is_exclusive boolean)
RETURNS TABLE (id bigint, kind text, external_id text, settings jsonb, muted text[]) LANGUAGE plpgsql AS $$
DECLARE
    held bigint;
BEGIN
    PERFORM pg_advisory_xact_lock_shared(hashtext('memobus erasure'), hashtext(for_tenant));
    LOOP
        SELECT * INTO id, kind, external_id, settings, muted
        FROM enter_space(for_tenant, space_kind, space_name, space);
        IF NOT FOUND THEN
            RETURN;
        END IF;
        EXIT WHEN id IS NULL OR id = held;
        held := id;
        -- The positive key is the lock on the space's memories.
        IF is_exclusive THEN
            PERFORM pg_advisory_xact_lock(-held);
        ELSE
            PERFORM pg_advisory_xact_lock_shared(-held);
        END IF;
    END LOOP;
    RETURN NEXT;
END $$;

-- A space's tokens that were signed before revoked_at are void. The space need not exist.
CREATE TABLE token_revocations (
    tenant text NOT NULL REFERENCES tenants ON DELETE CASCADE,
    marker bytea NOT NULL,
    revoked_at timestamptz NOT NULL,
    PRIMARY KEY (tenant, marker)
);
CALL isolate_by_tenant_or_operator('token_revocations');

CREATE INDEX audit_trail_by_age ON audit_trail (at) WHERE action NOT IN ('erase', 'tenants.erase');
CREATE INDEX memory_history_by_age ON memory_history (at)
WHERE change IN ('reinforced', 'confirmed', 'helpful', 'stale', 'refreshed');

-- Deletes some old versions that record no new wording, and says how many.
-- A memory's latest version stays.
CREATE FUNCTION trim_history(horizon timestamptz, most integer) RETURNS bigint LANGUAGE sql AS $$
    WITH gone AS (
        DELETE FROM memory_history WHERE (space_id, id) IN (
            SELECT space_id, id FROM memory_history old
            WHERE at < horizon AND change IN ('reinforced', 'confirmed', 'helpful', 'stale', 'refreshed')
              AND text = (
                  SELECT text FROM memory_history
                  WHERE (space_id, memory_id) = (old.space_id, old.memory_id) AND id < old.id
                  ORDER BY id DESC LIMIT 1)
              AND EXISTS (
                  SELECT FROM memory_history
                  WHERE (space_id, memory_id) = (old.space_id, old.memory_id) AND id > old.id)
            LIMIT most FOR UPDATE SKIP LOCKED)
        RETURNING id)
    SELECT count(*) FROM gone
$$;
CALL run_across_spaces('trim_history(timestamptz, integer)');
