-- Filters on metadata, and new keyword terms for what is stored.

-- Whether every key of `wanted` matches. A list on either side stands for each of its values, and a
-- missing key for null.
CREATE FUNCTION metadata_matches(metadata jsonb, wanted jsonb) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN NOT EXISTS (
    SELECT FROM jsonb_each(wanted) AS condition WHERE NOT EXISTS (
        SELECT FROM jsonb_path_query(coalesce(metadata -> condition.key, 'null'), 'lax $[*]') AS held
        WHERE '[]'::jsonb || condition.value @> jsonb_build_array(held)));

-- Short Korean words, C#, and names such as IT or The Who have terms now.
SELECT enqueue_job(id, 'ingest.reindex', '', true) FROM spaces;

-- Ranking no longer weighs it.
ALTER TABLE passages DROP past_verbs;

-- Where most spaces are small, the planner would sooner read a whole space in the primary key, which holds every
-- column, than look one row up in an index that does not. With the space second, these cannot be misused so.
DROP INDEX memory_sources_by_message, memory_terms_by_memory, summary_terms_by_summary;
CREATE INDEX memory_sources_by_message ON memory_sources (message_id, space_id) INCLUDE (memory_id);
CREATE INDEX memory_terms_by_memory ON memory_terms (memory_id, space_id) INCLUDE (term);
CREATE INDEX summary_terms_by_summary ON summary_terms (summary_id, space_id) INCLUDE (term);
