-- Which of a space's passages, memories and summaries each transaction has touched. A replica of the query service
-- reads this to keep its index of the space in step. Ids commit out of order, so a reader goes by its last snapshot.

CREATE TABLE item_changes (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    written_by xid8 NOT NULL DEFAULT pg_current_xact_id(),
    id bigint GENERATED ALWAYS AS IDENTITY,
    at timestamptz NOT NULL DEFAULT clock_timestamp(),
    passages bigint[],
    memories uuid[],
    summaries uuid[],
    PRIMARY KEY (space_id, written_by, id)
);
CREATE INDEX item_changes_by_age ON item_changes (at);
CALL isolate_by_space('item_changes');

-- Its arguments name the column of item_changes, and the changed table's column that goes into it.
CREATE FUNCTION note_item_changes() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM changed) THEN
        -- A space that is being erased has gone already.
        EXECUTE format(
            'INSERT INTO item_changes (space_id, %I) SELECT space_id, array_agg(DISTINCT %I) FROM changed '
            'GROUP BY space_id HAVING EXISTS (SELECT FROM spaces WHERE id = space_id)', TG_ARGV[0], TG_ARGV[1]);
    END IF;
    RETURN NULL;
END $$;
CALL run_across_spaces('note_item_changes()');

DO $$
DECLARE
    watched record;
BEGIN
    FOR watched IN
        SELECT name, items, id, unnest(events) AS event FROM (VALUES
            ('passages', 'passages', 'id', '{INSERT,UPDATE,DELETE}'::text[]),
            ('passage_vectors', 'passages', 'passage_id', '{UPDATE}'),
            ('memories', 'memories', 'id', '{INSERT,DELETE}'),
            ('memory_terms', 'memories', 'memory_id', '{INSERT,DELETE}'),
            ('memory_vectors', 'memories', 'memory_id', '{UPDATE}'),
            ('memory_sources', 'memories', 'memory_id', '{INSERT,DELETE}'),
            ('memory_entities', 'memories', 'memory_id', '{INSERT,UPDATE,DELETE}'),
            ('summaries', 'summaries', 'id', '{INSERT,DELETE}'),
            ('summary_terms', 'summaries', 'summary_id', '{INSERT,DELETE}'),
            ('summary_vectors', 'summaries', 'summary_id', '{UPDATE}')) AS tables (name, items, id, events)
    LOOP
        EXECUTE format(
            'CREATE TRIGGER %I AFTER %s ON %I REFERENCING %s TABLE AS changed '
            'FOR EACH STATEMENT EXECUTE FUNCTION note_item_changes(%L, %L)',
            'note_' || lower(watched.event), watched.event, watched.name,
            CASE watched.event WHEN 'DELETE' THEN 'OLD' ELSE 'NEW' END, watched.items, watched.id);
    END LOOP;
END $$;

-- Every recall counts a use of its memories, so only a change to what ranking reads is noted.
CREATE FUNCTION note_memory_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO item_changes (space_id, memories) VALUES (NEW.space_id, ARRAY[NEW.id]);
    RETURN NULL;
END $$;
CREATE TRIGGER note_update AFTER UPDATE ON memories FOR EACH ROW WHEN (
    (OLD.valid_from, OLD.happens_from, OLD.happens_to, OLD.subject, OLD.status, OLD.importance, OLD.confidence,
     OLD.permanence, OLD.confirmed_at) IS DISTINCT FROM
    (NEW.valid_from, NEW.happens_from, NEW.happens_to, NEW.subject, NEW.status, NEW.importance, NEW.confidence,
     NEW.permanence, NEW.confirmed_at))
EXECUTE FUNCTION note_memory_change();

-- Deletes some old rows, and says how many.
CREATE FUNCTION trim_item_changes(horizon timestamptz, most integer) RETURNS bigint LANGUAGE sql AS $$
    WITH gone AS (
        DELETE FROM item_changes WHERE (space_id, written_by, id) IN (
            SELECT space_id, written_by, id FROM item_changes WHERE at < horizon LIMIT most FOR UPDATE SKIP LOCKED)
        RETURNING at)
    SELECT count(*) FROM gone
$$;
CALL run_across_spaces('trim_item_changes(timestamptz, integer)');
