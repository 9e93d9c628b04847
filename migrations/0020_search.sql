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
