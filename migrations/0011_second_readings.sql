-- What extraction has to do again when a memory is forgotten or loses a source.

-- A summary or title must not bring a forgotten memory back, so it is written again without its sources.
CREATE FUNCTION unsummarize_sources(space bigint, message_ids bigint[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF message_ids = '{}' THEN
        RETURN;
    END IF;
    DELETE FROM summaries WHERE space_id = space AND id IN (
        SELECT summary_id FROM messages WHERE space_id = space AND id = ANY (message_ids));
    PERFORM withdraw_title(space, id) FROM threads WHERE space_id = space AND titled_from = ANY (message_ids);
END $$;

-- The same for sources that have expired, of which a daily log may also still show an episode.
CREATE FUNCTION forget_expired_sources(space bigint, forgotten uuid[]) RETURNS void
LANGUAGE plpgsql SET plan_cache_mode = force_custom_plan AS $$
DECLARE
    said bigint[] := ARRAY(SELECT id FROM candidates WHERE space_id = space AND memory_id = ANY (forgotten));
    source expired_messages;
BEGIN
    FOR source IN
        UPDATE expired_messages SET episode = NULL
        WHERE space_id = space AND memory_ids <> '{}' AND EXISTS (
            SELECT FROM unnest(memory_ids, candidate_ids) AS drawn (memory, candidate)
            WHERE memory = ANY (forgotten) OR candidate = ANY (said))
        RETURNING *
    LOOP
        PERFORM unsummarize_expired(source);
    END LOOP;
END $$;

CREATE FUNCTION unsummarize_forgotten() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM unsummarize_sources(NEW.space_id, ARRAY(
        SELECT message_id FROM memory_sources WHERE space_id = NEW.space_id AND memory_id = NEW.id));
    PERFORM forget_expired_sources(NEW.space_id, ARRAY[NEW.id]);
    RETURN NULL;
END $$;
CREATE TRIGGER unsummarize AFTER UPDATE OF status ON memories
FOR EACH ROW WHEN (NEW.status = 'forgotten' AND OLD.status <> 'forgotten')
EXECUTE FUNCTION unsummarize_forgotten();

CREATE FUNCTION unsummarize_purged() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM unsummarize_sources(space_id, array_agg(message_id)) FROM purged GROUP BY space_id;
    RETURN NULL;
END $$;
CREATE TRIGGER unsummarize AFTER INSERT ON purged_sources
REFERENCING NEW TABLE AS purged FOR EACH STATEMENT EXECUTE FUNCTION unsummarize_purged();

-- A fact that a speaker told over several messages goes with any of them, so the others are read again.
CREATE FUNCTION reread_fellow_sources() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM enqueue_job(OLD.space_id, 'extraction.extract_message', fellow.id::text)
    FROM candidate_sources own
    JOIN candidate_sources other USING (space_id, candidate_id)
    JOIN messages fellow ON (fellow.space_id, fellow.id) = (other.space_id, other.message_id)
    WHERE (own.space_id, own.message_id) = (OLD.space_id, OLD.id) AND fellow.id <> OLD.id
      AND (fellow.role, fellow.speaker_id) IS NOT DISTINCT FROM (OLD.role, OLD.speaker_id);
    RETURN OLD;
END $$;
-- Triggers fire in the order of their names, and `withdrawn` removes the candidates.
CREATE TRIGGER reread BEFORE DELETE ON messages
FOR EACH ROW WHEN (NOT is_now('expiring')) EXECUTE FUNCTION reread_fellow_sources();
