SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET transaction_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE EXTENSION IF NOT EXISTS vector WITH SCHEMA public;

COMMENT ON EXTENSION vector IS 'vector data type and ivfflat and hnsw access methods';

CREATE FUNCTION public.adopt_candidate_vectors(space bigint, memory_ids uuid[], candidate_ids bigint[]) RETURNS void
    LANGUAGE sql
    AS $$
    UPDATE memory_vectors AS memory SET model = candidate.model, embedding = candidate.embedding
    FROM unnest(memory_ids, candidate_ids) AS pair (memory_id, candidate_id)
    JOIN candidate_vectors AS candidate ON (candidate.space_id, candidate.candidate_id) = (space, pair.candidate_id)
    WHERE (memory.space_id, memory.memory_id) = (space, pair.memory_id) AND candidate.embedding IS NOT NULL
$$;

ALTER FUNCTION public.adopt_candidate_vectors(space bigint, memory_ids uuid[], candidate_ids bigint[]) OWNER TO postgres;

CREATE FUNCTION public.await_candidate_vector() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO candidate_vectors (space_id, candidate_id) VALUES (NEW.space_id, NEW.id);
    RETURN NULL;
END $$;

ALTER FUNCTION public.await_candidate_vector() OWNER TO postgres;

CREATE FUNCTION public.await_memory_vectors() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO memory_vectors (space_id, memory_id) SELECT space_id, id FROM added;
    PERFORM enqueue_job(batch.space_id, 'embedding.memories', '', CASE
        WHEN NOT is_now('consolidating') THEN batch.size > 50
        ELSE EXISTS (
            SELECT FROM jobs WHERE space_id = batch.space_id AND kind = 'consolidation.consolidate' AND bulk)
        END)
    FROM (SELECT space_id, count(*) AS size FROM added GROUP BY space_id) AS batch;
    RETURN NULL;
END $$;

ALTER FUNCTION public.await_memory_vectors() OWNER TO postgres;

CREATE FUNCTION public.await_passage_vectors() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO passage_vectors (space_id, passage_id, thread_id)
    SELECT space_id, id, thread_id FROM added WHERE NOT small_talk;
    RETURN NULL;
END $$;

ALTER FUNCTION public.await_passage_vectors() OWNER TO postgres;

CREATE FUNCTION public.await_summary_vector() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO summary_vectors (space_id, summary_id) VALUES (NEW.space_id, NEW.id);
    RETURN NULL;
END $$;

ALTER FUNCTION public.await_summary_vector() OWNER TO postgres;

CREATE FUNCTION public.backlog() RETURNS TABLE(stage text, pending bigint, waiting bigint, oldest_seconds double precision, causes text[])
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
    SELECT stage, count(*), count(cause), greatest(0, extract(epoch FROM now() - min(waiting_since)))::float8,
           coalesce((array_agg(DISTINCT cause) FILTER (WHERE cause IS NOT NULL))[1:10], '{}')
    FROM jobs JOIN spaces ON spaces.id = space_id
    WHERE current_tenant() IN (tenant, '_system')
    GROUP BY stage
$$;

ALTER FUNCTION public.backlog() OWNER TO memobus_sweeper;

CREATE FUNCTION public.current_space() RETURNS bigint
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN (NULLIF(current_setting('memobus.space'::text, true), ''::text))::bigint;

ALTER FUNCTION public.current_space() OWNER TO postgres;

CREATE FUNCTION public.current_tenant() RETURNS text
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN NULLIF(current_setting('memobus.tenant'::text, true), ''::text);

ALTER FUNCTION public.current_tenant() OWNER TO postgres;

CREATE FUNCTION public.decayed_confidence(stated double precision, permanence text, confirmed_at timestamp with time zone, at_time timestamp with time zone) RETURNS double precision
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (stated * exp((- LEAST((200)::double precision, ((GREATEST((0)::double precision, date_part('epoch'::text, (at_time - confirmed_at))) / (86400)::double precision) * (CASE permanence WHEN 'permanent'::text THEN (0)::numeric WHEN 'stable'::text THEN 0.002 WHEN 'standard'::text THEN 0.008 WHEN 'volatile'::text THEN 0.03 WHEN 'ephemeral'::text THEN 0.1 ELSE NULL::numeric END)::double precision)))));

ALTER FUNCTION public.decayed_confidence(stated double precision, permanence text, confirmed_at timestamp with time zone, at_time timestamp with time zone) OWNER TO postgres;

CREATE FUNCTION public.delete_expired() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(NEW.space_id);
    DELETE FROM expired_messages
    WHERE (space_id, external_id) = (NEW.space_id, NEW.message)
      AND thread_id = (SELECT id FROM threads WHERE (space_id, external_id) = (NEW.space_id, NEW.thread));
    RETURN NULL;
END $$;

ALTER FUNCTION public.delete_expired() OWNER TO postgres;

CREATE FUNCTION public.drop_candidate_vector() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM candidate_vectors WHERE (space_id, candidate_id) = (NEW.space_id, NEW.id);
    RETURN NULL;
END $$;

ALTER FUNCTION public.drop_candidate_vector() OWNER TO postgres;

CREATE FUNCTION public.drop_passage_terms() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET enable_seqscan TO 'off'
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    DELETE FROM passage_terms
    WHERE space_id = OLD.space_id AND term = ANY (string_to_array(OLD.terms, ' ')) AND passage_id = OLD.id;
    RETURN NULL;
END $$;

ALTER FUNCTION public.drop_passage_terms() OWNER TO memobus_sweeper;

CREATE FUNCTION public.enqueue_backfills(models_to_keep text[]) RETURNS integer
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $_$
DECLARE
    vectors text;
    last_model text;
    last_space bigint;
    backfills integer := 0;
BEGIN
    FOREACH vectors IN ARRAY ARRAY['passage_vectors', 'candidate_vectors', 'memory_vectors', 'summary_vectors'] LOOP
        last_model := '';
        last_space := 0;
        LOOP
            EXECUTE format(
                'SELECT model, space_id FROM %I WHERE model IS NOT NULL AND (model, space_id) > ($1, $2) '
                'ORDER BY model, space_id LIMIT 1', vectors)
            INTO last_model, last_space USING last_model, last_space;
            EXIT WHEN last_model IS NULL;
            IF last_model = ANY (models_to_keep) THEN
                last_space := 9223372036854775807;
            ELSIF NOT EXISTS (
                SELECT FROM jobs WHERE (space_id, kind, key) = (last_space, 'embedding.backfill', last_model)
            ) THEN
                PERFORM enqueue_job(last_space, 'embedding.backfill', last_model, true);
                backfills := backfills + 1;
            END IF;
        END LOOP;
    END LOOP;
    RETURN backfills;
END $_$;

ALTER FUNCTION public.enqueue_backfills(models_to_keep text[]) OWNER TO memobus_sweeper;

CREATE FUNCTION public.enqueue_job(space bigint, job_kind text, job_key text DEFAULT ''::text, is_bulk boolean DEFAULT false, due timestamp with time zone DEFAULT '-infinity'::timestamp with time zone, job_traces text[] DEFAULT '{}'::text[], accepted timestamp with time zone DEFAULT NULL::timestamp with time zone) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO jobs AS job (space_id, kind, key, bulk, not_before, traces, accepted_at)
    SELECT id, job_kind, job_key, is_bulk, due, job_traces, accepted FROM spaces WHERE id = space
    ON CONFLICT (space_id, kind, key) DO UPDATE SET
        bulk = job.bulk AND excluded.bulk,
        announced_at = CASE WHEN job.bulk AND NOT excluded.bulk THEN NULL ELSE job.announced_at END,
        -- A back-off stands, and so does "at once". An idle delay starts anew.
        not_before = CASE
            WHEN job.lease IS NULL AND job.cause IS NOT NULL THEN job.not_before
            WHEN job.not_before = '-infinity' OR job.announced_at IS NOT NULL THEN coalesce(job.not_before, due)
            ELSE due END,
        traces = (excluded.traces || job.traces)[1:20],
        accepted_at = least(job.accepted_at, excluded.accepted_at);
END $$;

ALTER FUNCTION public.enqueue_job(space bigint, job_kind text, job_key text, is_bulk boolean, due timestamp with time zone, job_traces text[], accepted timestamp with time zone) OWNER TO postgres;

CREATE FUNCTION public.enqueue_where_inherited(job_kind text, setting text) RETURNS bigint
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
    SELECT count(*) FROM (
        SELECT enqueue_job(id, job_kind, '', true) FROM spaces
        WHERE tenant = current_tenant() AND NOT settings ? setting) AS asked
$$;

ALTER FUNCTION public.enqueue_where_inherited(job_kind text, setting text) OWNER TO memobus_sweeper;

CREATE FUNCTION public.enter_space(for_tenant text, space_kind text, space_name text, space bigint) RETURNS TABLE(id bigint, kind text, external_id text, settings jsonb, muted text[])
    LANGUAGE plpgsql
    AS $$
DECLARE
    chosen spaces;
BEGIN
    PERFORM set_config('memobus.tenant', for_tenant, true);
    IF space IS NULL THEN
        SELECT * INTO chosen FROM spaces s
        WHERE s.tenant = for_tenant AND s.kind = space_kind AND s.external_id = space_name;
    ELSE
        SELECT * INTO chosen FROM spaces s WHERE s.tenant = for_tenant AND s.id = space;
    END IF;
    PERFORM set_config('memobus.space', coalesce(chosen.id::text, ''), true);
    muted := '{}';
    IF chosen.kind = 'group' THEN
        muted := ARRAY(
            SELECT g.speaker_id FROM group_speakers g
            WHERE g.space_id = chosen.id AND (
                SELECT p.settings -> 'memory_enabled' FROM spaces p
                WHERE p.tenant = for_tenant AND p.kind = 'user' AND p.external_id = g.speaker_id) = 'false');
    END IF;
    RETURN QUERY
    SELECT chosen.id, chosen.kind, chosen.external_id, t.defaults || coalesce(chosen.settings, '{}'), muted
    FROM tenants t WHERE t.tenant = for_tenant;
END $$;

ALTER FUNCTION public.enter_space(for_tenant text, space_kind text, space_name text, space bigint) OWNER TO postgres;

CREATE FUNCTION public.erasure_marker(kind text, external_id text) RETURNS bytea
    LANGUAGE sql STABLE
    RETURN sha256(convert_to(((kind || ':'::text) || external_id), 'UTF8'::name));

ALTER FUNCTION public.erasure_marker(kind text, external_id text) OWNER TO postgres;

CREATE FUNCTION public.forget_expired_sources(space bigint, forgotten uuid[]) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_custom_plan'
    AS $$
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

ALTER FUNCTION public.forget_expired_sources(space bigint, forgotten uuid[]) OWNER TO postgres;

CREATE FUNCTION public.groups_of(person text) RETURNS SETOF bigint
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
    SELECT id FROM group_speakers JOIN spaces ON spaces.id = space_id
    WHERE speaker_id = person AND tenant = current_tenant() ORDER BY id
$$;

ALTER FUNCTION public.groups_of(person text) OWNER TO memobus_sweeper;

CREATE FUNCTION public.is_now(doing text) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN COALESCE((current_setting(('memobus.'::text || doing), true) = 'on'::text), false);

ALTER FUNCTION public.is_now(doing text) OWNER TO postgres;

CREATE PROCEDURE public.isolate(IN target regclass, IN visible text)
    LANGUAGE plpgsql
    AS $$
BEGIN
    EXECUTE format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY', target);
    EXECUTE format('CREATE POLICY in_scope ON %s TO memobus_service USING (%s)', target, visible);
    -- Without this a data migration would silently change no rows.
    EXECUTE format('CREATE POLICY across_spaces ON %s TO memobus_sweeper, CURRENT_USER USING (true)', target);
END $$;

ALTER PROCEDURE public.isolate(IN target regclass, IN visible text) OWNER TO postgres;

CREATE PROCEDURE public.isolate_by_space(IN target regclass)
    LANGUAGE sql
    AS $$
    CALL isolate(target,
        'space_id = (SELECT id FROM spaces WHERE id = current_space() AND tenant = current_tenant())')
$$;

ALTER PROCEDURE public.isolate_by_space(IN target regclass) OWNER TO postgres;

CREATE PROCEDURE public.isolate_by_tenant(IN target regclass)
    LANGUAGE sql
    AS $$
    CALL isolate(target, 'tenant = current_tenant()')
$$;

ALTER PROCEDURE public.isolate_by_tenant(IN target regclass) OWNER TO postgres;

CREATE PROCEDURE public.isolate_by_tenant_or_operator(IN target regclass)
    LANGUAGE sql
    AS $_$
    CALL isolate(target, $policy$ tenant = current_tenant() OR current_tenant() = '_system' $policy$)
$_$;

ALTER PROCEDURE public.isolate_by_tenant_or_operator(IN target regclass) OWNER TO postgres;

CREATE FUNCTION public.keep_for_daily_log() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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

ALTER FUNCTION public.keep_for_daily_log() OWNER TO postgres;

CREATE FUNCTION public.logged_episode(space bigint, message bigint, content text) RETURNS text
    LANGUAGE sql STABLE
    AS $$
    SELECT CASE WHEN length(content) > 300 THEN left(content, 299) || '…' ELSE content END
    WHERE NOT EXISTS (SELECT FROM forgotten_messages WHERE (space_id, message_id) = (space, message))
$$;

ALTER FUNCTION public.logged_episode(space bigint, message bigint, content text) OWNER TO postgres;

CREATE FUNCTION public.notice_direct_write() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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

ALTER FUNCTION public.notice_direct_write() OWNER TO postgres;

CREATE FUNCTION public.postings(terms text) RETURNS TABLE(term text, weight real)
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS $$
    SELECT term, (2.2::float8 * count(*) / (count(*) + 0.6 + 0.03::float8 * sum(count(*)) OVER ()))::real
    FROM unnest(string_to_array(terms COLLATE "C", ' ')) AS term GROUP BY term
$$;

ALTER FUNCTION public.postings(terms text) OWNER TO postgres;

CREATE FUNCTION public.purge_memories(space bigint, memory_ids uuid[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM forget_expired_sources(space, memory_ids) WHERE NOT is_now('expiring');
    PERFORM retire_candidates(space, memory_ids);
    PERFORM set_config('memobus.purging', 'on', true);
    DELETE FROM memories WHERE space_id = space AND id = ANY (memory_ids);
    PERFORM set_config('memobus.purging', 'off', true);
END $$;

ALTER FUNCTION public.purge_memories(space bigint, memory_ids uuid[]) OWNER TO postgres;

CREATE FUNCTION public.rebuild_summary() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE summaries SET latest = true WHERE (space_id, id) = (OLD.space_id, OLD.previous_id);
    PERFORM enqueue_job(space_id, 'extraction.summarize', id::text),
            CASE WHEN titled_from IS NULL THEN withdraw_title(space_id, id) END
    FROM threads WHERE (space_id, id) = (OLD.space_id, OLD.thread_id) AND OLD.latest;
    RETURN NULL;
END $$;

ALTER FUNCTION public.rebuild_summary() OWNER TO postgres;

CREATE FUNCTION public.renew_memory_vector() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE memory_vectors SET revision = revision + 1, model = NULL, embedding = NULL
    WHERE (space_id, memory_id) = (NEW.space_id, NEW.id);
    PERFORM enqueue_job(NEW.space_id, 'embedding.memories');
    RETURN NULL;
END $$;

ALTER FUNCTION public.renew_memory_vector() OWNER TO postgres;

CREATE FUNCTION public.reread_fellow_sources() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM enqueue_job(OLD.space_id, 'extraction.extract_message', fellow.id::text)
    FROM candidate_sources own
    JOIN candidate_sources other USING (space_id, candidate_id)
    JOIN messages fellow ON (fellow.space_id, fellow.id) = (other.space_id, other.message_id)
    WHERE (own.space_id, own.message_id) = (OLD.space_id, OLD.id) AND fellow.id <> OLD.id
      AND (fellow.role, fellow.speaker_id) IS NOT DISTINCT FROM (OLD.role, OLD.speaker_id);
    RETURN OLD;
END $$;

ALTER FUNCTION public.reread_fellow_sources() OWNER TO postgres;

CREATE FUNCTION public.resting_only_on(space bigint, thread bigint) RETURNS uuid[]
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_custom_plan'
    AS $$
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

ALTER FUNCTION public.resting_only_on(space bigint, thread bigint) OWNER TO postgres;

CREATE FUNCTION public.retire_candidates(space bigint, memory_ids uuid[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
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

ALTER FUNCTION public.retire_candidates(space bigint, memory_ids uuid[]) OWNER TO postgres;

CREATE FUNCTION public.retire_memory() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM retire_candidates(id, ARRAY[OLD.id]) FROM spaces WHERE id = OLD.space_id;
    RETURN OLD;
END $$;

ALTER FUNCTION public.retire_memory() OWNER TO postgres;

CREATE PROCEDURE public.run_across_spaces(IN target regprocedure)
    LANGUAGE plpgsql
    AS $$
BEGIN
    EXECUTE format('ALTER FUNCTION %s SECURITY DEFINER SET search_path = public, pg_temp', target);
    EXECUTE format('REVOKE ALL ON FUNCTION %s FROM PUBLIC', target);
    EXECUTE format('GRANT EXECUTE ON FUNCTION %s TO memobus_service', target);
    EXECUTE format('ALTER FUNCTION %s OWNER TO memobus_sweeper', target);
END $$;

ALTER PROCEDURE public.run_across_spaces(IN target regprocedure) OWNER TO postgres;

CREATE FUNCTION public.schedule_housekeeping(every interval, most integer) RETURNS bigint
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
    WITH due AS (
        UPDATE spaces SET housekept_at = now()
        WHERE id IN (
            SELECT id FROM spaces WHERE housekept_at <= now() - every
            ORDER BY housekept_at LIMIT most FOR NO KEY UPDATE SKIP LOCKED)
        RETURNING id)
    SELECT count(enqueue_job(id, 'consolidation.housekeeping', '', true)) FROM due
$$;

ALTER FUNCTION public.schedule_housekeeping(every interval, most integer) OWNER TO memobus_sweeper;

CREATE FUNCTION public.space_size(space bigint) RETURNS TABLE(messages bigint, memories bigint)
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    RETURN QUERY
    SELECT (SELECT count(*) FROM public.messages WHERE space_id = s.id),
           (SELECT count(*) FROM public.memories WHERE space_id = s.id AND status IN ('active', 'stale'))
    FROM spaces s WHERE s.id = space AND current_tenant() IN (s.tenant, '_system');
END $$;

ALTER FUNCTION public.space_size(space bigint) OWNER TO memobus_sweeper;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.candidates (
    space_id bigint NOT NULL,
    id bigint NOT NULL,
    state text NOT NULL,
    fingerprint bigint,
    wording bigint NOT NULL,
    statement bigint NOT NULL,
    memory_id uuid,
    direct boolean DEFAULT false NOT NULL,
    memorable boolean DEFAULT true NOT NULL,
    text text NOT NULL,
    kind text NOT NULL,
    category text NOT NULL,
    permanence text NOT NULL,
    subject text,
    agent_id text,
    predicate text,
    keywords text[] DEFAULT '{}'::text[] NOT NULL,
    tags text[] DEFAULT '{}'::text[] NOT NULL,
    importance smallint NOT NULL,
    confidence double precision NOT NULL,
    said_at timestamp with time zone NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    upheld_until timestamp with time zone,
    stored_at timestamp with time zone NOT NULL,
    CONSTRAINT candidates_state_check CHECK ((state = ANY (ARRAY['unjudged'::text, 'pending'::text, 'failed'::text, 'settled'::text, 'retired'::text])))
);

ALTER TABLE ONLY public.candidates FORCE ROW LEVEL SECURITY;

ALTER TABLE public.candidates OWNER TO postgres;

CREATE FUNCTION public.statement_of(space bigint, said bigint) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN COALESCE((SELECT candidates.statement FROM public.candidates WHERE ((candidates.space_id = statement_of.space) AND (candidates.wording = statement_of.said)) LIMIT 1), said);

ALTER FUNCTION public.statement_of(space bigint, said bigint) OWNER TO postgres;

CREATE FUNCTION public.sweep_jobs(for_stage text, is_bulk boolean, at_time timestamp with time zone, horizon timestamp with time zone) RETURNS TABLE(tenant text, space_id bigint, kind text, key text, bulk boolean)
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
    WITH due AS (
        SELECT space_id, kind, key FROM jobs
        WHERE stage = for_stage AND bulk = is_bulk
          AND (announced_at IS NULL OR announced_at < horizon)
          AND (lease IS NULL AND not_before <= at_time OR leased_until < now())
        LIMIT 500 FOR UPDATE SKIP LOCKED
    )
    UPDATE jobs SET announced_at = now() FROM due JOIN spaces ON spaces.id = due.space_id
    WHERE (jobs.space_id, jobs.kind, jobs.key) = (due.space_id, due.kind, due.key)
    RETURNING spaces.tenant, jobs.space_id, jobs.kind, jobs.key, jobs.bulk
$$;

ALTER FUNCTION public.sweep_jobs(for_stage text, is_bulk boolean, at_time timestamp with time zone, horizon timestamp with time zone) OWNER TO memobus_sweeper;

CREATE FUNCTION public.unsettle(space bigint, memory_ids uuid[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO unsettled_memories
    SELECT space_id, id FROM memories WHERE space_id = space AND id = ANY (memory_ids)
    ON CONFLICT DO NOTHING;
    IF FOUND THEN
        PERFORM enqueue_job(space, 'consolidation.consolidate');
    END IF;
END $$;

ALTER FUNCTION public.unsettle(space bigint, memory_ids uuid[]) OWNER TO postgres;

CREATE TABLE public.expired_messages (
    space_id bigint NOT NULL,
    id bigint NOT NULL,
    thread_id bigint NOT NULL,
    external_id text NOT NULL,
    agent_id text,
    speaker_id text,
    sent_at timestamp with time zone NOT NULL,
    episode text,
    summary_id uuid,
    memory_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    candidate_ids bigint[] DEFAULT '{}'::bigint[] NOT NULL
);

ALTER TABLE ONLY public.expired_messages FORCE ROW LEVEL SECURITY;

ALTER TABLE public.expired_messages OWNER TO postgres;

CREATE FUNCTION public.unsummarize_expired(gone public.expired_messages) RETURNS void
    LANGUAGE sql
    AS $$
    DELETE FROM summaries WHERE (space_id, id) = (gone.space_id, gone.summary_id);
    SELECT withdraw_title(space_id, id) FROM threads
    WHERE (space_id, id) = (gone.space_id, gone.thread_id)
      AND drawn_title IS NOT NULL AND coalesce(titled_from, gone.id) = gone.id;
$$;

ALTER FUNCTION public.unsummarize_expired(gone public.expired_messages) OWNER TO postgres;

CREATE FUNCTION public.unsummarize_forgotten() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM unsummarize_sources(NEW.space_id, ARRAY(
        SELECT message_id FROM memory_sources WHERE space_id = NEW.space_id AND memory_id = NEW.id));
    PERFORM forget_expired_sources(NEW.space_id, ARRAY[NEW.id]);
    RETURN NULL;
END $$;

ALTER FUNCTION public.unsummarize_forgotten() OWNER TO postgres;

CREATE FUNCTION public.unsummarize_messages() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM failures USING gone
    WHERE (failures.space_id, failures.key) = (gone.space_id, gone.id::text)
      AND failures.kind IN ('extraction.extract_message', 'extraction.describe_images');
    IF current_setting('memobus.expiring', true) IS DISTINCT FROM 'on' THEN
        DELETE FROM summaries WHERE (space_id, id) IN (SELECT space_id, summary_id FROM gone);
        PERFORM withdraw_title(threads.space_id, threads.id) FROM threads JOIN gone
        ON (threads.space_id, threads.id, threads.titled_from) = (gone.space_id, gone.thread_id, gone.id);
    END IF;
    RETURN NULL;
END $$;

ALTER FUNCTION public.unsummarize_messages() OWNER TO postgres;

CREATE FUNCTION public.unsummarize_purged() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM unsummarize_sources(space_id, array_agg(message_id)) FROM purged GROUP BY space_id;
    RETURN NULL;
END $$;

ALTER FUNCTION public.unsummarize_purged() OWNER TO postgres;

CREATE FUNCTION public.unsummarize_sources(space bigint, message_ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF message_ids = '{}' THEN
        RETURN;
    END IF;
    DELETE FROM summaries WHERE space_id = space AND id IN (
        SELECT summary_id FROM messages WHERE space_id = space AND id = ANY (message_ids));
    PERFORM withdraw_title(space, id) FROM threads WHERE space_id = space AND titled_from = ANY (message_ids);
END $$;

ALTER FUNCTION public.unsummarize_sources(space bigint, message_ids bigint[]) OWNER TO postgres;

CREATE FUNCTION public.unsummarize_speaker() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM summaries WHERE space_id = OLD.space_id AND OLD.speaker_id = ANY (speakers);
    PERFORM withdraw_title(space_id, id) FROM threads
    WHERE space_id = OLD.space_id AND titled_by = OLD.speaker_id;
    RETURN NULL;
END $$;

ALTER FUNCTION public.unsummarize_speaker() OWNER TO postgres;

CREATE FUNCTION public.withdraw_candidate(gone public.candidates) RETURNS void
    LANGUAGE plpgsql
    AS $$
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

ALTER FUNCTION public.withdraw_candidate(gone public.candidates) OWNER TO postgres;

CREATE FUNCTION public.withdraw_expired() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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

ALTER FUNCTION public.withdraw_expired() OWNER TO postgres;

CREATE FUNCTION public.withdraw_message() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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

ALTER FUNCTION public.withdraw_message() OWNER TO postgres;

CREATE FUNCTION public.withdraw_thread() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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

ALTER FUNCTION public.withdraw_thread() OWNER TO postgres;

CREATE FUNCTION public.withdraw_title(space bigint, thread bigint) RETURNS void
    LANGUAGE sql
    AS $$
    UPDATE threads SET drawn_title = NULL, titled_from = NULL, titled_by = NULL
    WHERE (space_id, id) = (space, thread);
    SELECT enqueue_job(space, 'extraction.extract', thread::text);
$$;

ALTER FUNCTION public.withdraw_title(space bigint, thread bigint) OWNER TO postgres;

CREATE FUNCTION public.withdraw_unsupported(space bigint, resting uuid[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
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

ALTER FUNCTION public.withdraw_unsupported(space bigint, resting uuid[]) OWNER TO postgres;

CREATE FUNCTION public.withdraw_wording() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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

ALTER FUNCTION public.withdraw_wording() OWNER TO postgres;

CREATE TABLE public.audit_trail (
    tenant text NOT NULL,
    id bigint NOT NULL,
    space_id bigint,
    action text NOT NULL,
    actor text NOT NULL,
    object_id text,
    counts jsonb DEFAULT '{}'::jsonb NOT NULL,
    at timestamp with time zone NOT NULL
);

ALTER TABLE ONLY public.audit_trail FORCE ROW LEVEL SECURITY;

ALTER TABLE public.audit_trail OWNER TO postgres;

ALTER TABLE public.audit_trail ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_trail_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.base_personas (
    tenant text NOT NULL,
    agent_id text NOT NULL,
    text text NOT NULL,
    at timestamp with time zone NOT NULL
);

ALTER TABLE ONLY public.base_personas FORCE ROW LEVEL SECURITY;

ALTER TABLE public.base_personas OWNER TO postgres;

CREATE TABLE public.candidate_cues (
    space_id bigint NOT NULL,
    cue bigint NOT NULL,
    said_at timestamp with time zone NOT NULL,
    candidate_id bigint NOT NULL
);

ALTER TABLE ONLY public.candidate_cues FORCE ROW LEVEL SECURITY;

ALTER TABLE public.candidate_cues OWNER TO postgres;

CREATE TABLE public.candidate_sources (
    space_id bigint NOT NULL,
    candidate_id bigint NOT NULL,
    message_id bigint NOT NULL
);

ALTER TABLE ONLY public.candidate_sources FORCE ROW LEVEL SECURITY;

ALTER TABLE public.candidate_sources OWNER TO postgres;

CREATE TABLE public.candidate_vectors (
    space_id bigint NOT NULL,
    candidate_id bigint NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    model text COLLATE pg_catalog."C",
    embedding public.halfvec
);

ALTER TABLE ONLY public.candidate_vectors FORCE ROW LEVEL SECURITY;

ALTER TABLE public.candidate_vectors OWNER TO postgres;

ALTER TABLE public.candidates ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.candidates_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.deletions (
    space_id bigint NOT NULL,
    thread text NOT NULL,
    message text NOT NULL,
    deleted_at timestamp with time zone NOT NULL
);

ALTER TABLE ONLY public.deletions FORCE ROW LEVEL SECURITY;

ALTER TABLE public.deletions OWNER TO postgres;

CREATE TABLE public.erasures (
    tenant text NOT NULL,
    marker bytea NOT NULL,
    erased_at timestamp with time zone NOT NULL
);

ALTER TABLE ONLY public.erasures FORCE ROW LEVEL SECURITY;

ALTER TABLE public.erasures OWNER TO postgres;

CREATE TABLE public.failures (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant text NOT NULL,
    user_id text,
    group_id text,
    stage text NOT NULL,
    kind text NOT NULL,
    cause text NOT NULL,
    attempts integer NOT NULL,
    failed_at timestamp with time zone DEFAULT now() NOT NULL,
    space_id bigint,
    key text,
    body text,
    arrival bigint,
    thread_id text,
    message_ids text[] DEFAULT '{}'::text[] NOT NULL,
    speaker_ids text[] DEFAULT '{}'::text[] NOT NULL
);

ALTER TABLE ONLY public.failures FORCE ROW LEVEL SECURITY;

ALTER TABLE public.failures OWNER TO postgres;

CREATE TABLE public.memories (
    space_id bigint NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    text text NOT NULL,
    statement text NOT NULL,
    kind text NOT NULL,
    category text NOT NULL,
    subject text,
    predicate text,
    importance smallint NOT NULL,
    confidence double precision NOT NULL,
    confirmed_at timestamp with time zone NOT NULL,
    permanence text NOT NULL,
    status text DEFAULT 'active'::text NOT NULL,
    origin text NOT NULL,
    agent_id text,
    tags text[] DEFAULT '{}'::text[] NOT NULL,
    keywords text[] DEFAULT '{}'::text[] NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    valid_from timestamp with time zone NOT NULL,
    valid_to timestamp with time zone,
    superseded_by uuid,
    ended_by bigint,
    access_count integer DEFAULT 0 NOT NULL,
    last_accessed_at timestamp with time zone,
    maturity text,
    helpful_count integer,
    harmful_count integer,
    retired_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT memories_confidence_check CHECK (((confidence >= (0)::double precision) AND (confidence <= (1)::double precision))),
    CONSTRAINT memories_importance_check CHECK (((importance >= 1) AND (importance <= 10))),
    CONSTRAINT memories_origin_check CHECK ((origin = ANY (ARRAY['extracted'::text, 'agent'::text, 'manual'::text, 'imported'::text]))),
    CONSTRAINT memories_status_check CHECK ((status = ANY (ARRAY['active'::text, 'stale'::text, 'superseded'::text, 'archived'::text, 'forgotten'::text])))
);

ALTER TABLE ONLY public.memories FORCE ROW LEVEL SECURITY;

ALTER TABLE public.memories OWNER TO postgres;

CREATE TABLE public.memory_sources (
    space_id bigint NOT NULL,
    memory_id uuid NOT NULL,
    message_id bigint NOT NULL
);

ALTER TABLE ONLY public.memory_sources FORCE ROW LEVEL SECURITY;

ALTER TABLE public.memory_sources OWNER TO postgres;

CREATE TABLE public.purged_sources (
    space_id bigint NOT NULL,
    message_id bigint NOT NULL
);

ALTER TABLE ONLY public.purged_sources FORCE ROW LEVEL SECURITY;

ALTER TABLE public.purged_sources OWNER TO postgres;

CREATE VIEW public.forgotten_messages WITH (security_invoker='true') AS
 SELECT purged_sources.space_id,
    purged_sources.message_id
   FROM public.purged_sources
UNION ALL
 SELECT s.space_id,
    s.message_id
   FROM (public.memories m
     JOIN public.memory_sources s ON (((s.space_id = m.space_id) AND (s.memory_id = m.id))))
  WHERE (m.status = 'forgotten'::text);

ALTER VIEW public.forgotten_messages OWNER TO postgres;

CREATE TABLE public.group_speakers (
    space_id bigint NOT NULL,
    speaker_id text NOT NULL
);

ALTER TABLE ONLY public.group_speakers FORCE ROW LEVEL SECURITY;

ALTER TABLE public.group_speakers OWNER TO postgres;

CREATE TABLE public.jobs (
    space_id bigint NOT NULL,
    kind text NOT NULL,
    key text NOT NULL,
    stage text GENERATED ALWAYS AS (split_part(kind, '.'::text, 1)) STORED NOT NULL,
    bulk boolean NOT NULL,
    not_before timestamp with time zone,
    announced_at timestamp with time zone,
    lease uuid,
    leased_until timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    cause text,
    retrying boolean DEFAULT false NOT NULL,
    traces text[] DEFAULT '{}'::text[] NOT NULL,
    accepted_at timestamp with time zone,
    waiting_since timestamp with time zone DEFAULT now() NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');

ALTER TABLE ONLY public.jobs FORCE ROW LEVEL SECURITY;

ALTER TABLE public.jobs OWNER TO postgres;

CREATE TABLE public.keys (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant text,
    name text NOT NULL,
    prefix text NOT NULL,
    hash bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    revoked_at timestamp with time zone
);

ALTER TABLE ONLY public.keys FORCE ROW LEVEL SECURITY;

ALTER TABLE public.keys OWNER TO postgres;

CREATE TABLE public.messages (
    space_id bigint NOT NULL,
    id bigint NOT NULL,
    thread_id bigint NOT NULL,
    external_id text NOT NULL,
    agent_id text,
    role text NOT NULL,
    speaker_id text,
    speaker_name text,
    content text NOT NULL,
    sent_at timestamp with time zone NOT NULL,
    utc_offset integer,
    edited_at timestamp with time zone,
    original_digest bytea,
    arrival bigint NOT NULL,
    tags text[] DEFAULT '{}'::text[] NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    tool_calls jsonb DEFAULT '[]'::jsonb NOT NULL,
    tool_call_id text,
    tool_results jsonb DEFAULT '[]'::jsonb NOT NULL,
    image_descriptions text[] DEFAULT '{}'::text[] NOT NULL,
    stored_at timestamp with time zone NOT NULL,
    extraction text DEFAULT 'pending'::text NOT NULL,
    summary_id uuid,
    consolidated_at timestamp with time zone,
    CONSTRAINT messages_extraction_check CHECK ((extraction = ANY (ARRAY['pending'::text, 'done'::text, 'failed'::text])))
);

ALTER TABLE ONLY public.messages FORCE ROW LEVEL SECURITY;

ALTER TABLE public.messages OWNER TO postgres;

CREATE VIEW public.logged_messages WITH (security_invoker='true') AS
 SELECT messages.space_id,
    messages.id,
    messages.thread_id,
    messages.agent_id,
    messages.speaker_id,
    messages.sent_at,
        CASE
            WHEN (messages.role = 'episode'::text) THEN public.logged_episode(messages.space_id, messages.id, messages.content)
            ELSE NULL::text
        END AS episode
   FROM public.messages
UNION ALL
 SELECT expired_messages.space_id,
    expired_messages.id,
    expired_messages.thread_id,
    expired_messages.agent_id,
    expired_messages.speaker_id,
    expired_messages.sent_at,
    expired_messages.episode
   FROM public.expired_messages;

ALTER VIEW public.logged_messages OWNER TO postgres;

CREATE TABLE public.memory_history (
    space_id bigint NOT NULL,
    id bigint NOT NULL,
    memory_id uuid NOT NULL,
    change text NOT NULL,
    text text NOT NULL,
    status text NOT NULL,
    importance integer NOT NULL,
    confidence double precision NOT NULL,
    actor text NOT NULL,
    reason text,
    at timestamp with time zone NOT NULL
);

ALTER TABLE ONLY public.memory_history FORCE ROW LEVEL SECURITY;

ALTER TABLE public.memory_history OWNER TO postgres;

ALTER TABLE public.memory_history ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.memory_history_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.memory_terms (
    space_id bigint NOT NULL,
    memory_id uuid NOT NULL,
    weight real NOT NULL,
    term text NOT NULL COLLATE pg_catalog."C"
);

ALTER TABLE ONLY public.memory_terms FORCE ROW LEVEL SECURITY;

ALTER TABLE public.memory_terms OWNER TO postgres;

CREATE TABLE public.memory_vectors (
    space_id bigint NOT NULL,
    memory_id uuid NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    model text COLLATE pg_catalog."C",
    embedding public.halfvec
);
ALTER TABLE ONLY public.memory_vectors ALTER COLUMN embedding SET STORAGE MAIN;

ALTER TABLE ONLY public.memory_vectors FORCE ROW LEVEL SECURITY;

ALTER TABLE public.memory_vectors OWNER TO postgres;

CREATE TABLE public.message_images (
    space_id bigint NOT NULL,
    message_id bigint NOT NULL,
    "position" integer NOT NULL,
    media_type text NOT NULL,
    data bytea NOT NULL
);

ALTER TABLE ONLY public.message_images FORCE ROW LEVEL SECURITY;

ALTER TABLE public.message_images OWNER TO postgres;

ALTER TABLE public.messages ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.model_pace (
    tenant text NOT NULL,
    booked_until timestamp with time zone NOT NULL
);

ALTER TABLE ONLY public.model_pace FORCE ROW LEVEL SECURITY;

ALTER TABLE public.model_pace OWNER TO postgres;

CREATE TABLE public.model_usage (
    tenant text NOT NULL,
    day date NOT NULL,
    purpose text NOT NULL,
    model text NOT NULL,
    calls bigint DEFAULT 0 NOT NULL,
    input_tokens bigint DEFAULT 0 NOT NULL,
    output_tokens bigint DEFAULT 0 NOT NULL,
    cost_usd double precision DEFAULT 0 NOT NULL
);

ALTER TABLE ONLY public.model_usage FORCE ROW LEVEL SECURITY;

ALTER TABLE public.model_usage OWNER TO postgres;

CREATE TABLE public.passage_terms (
    space_id bigint NOT NULL,
    passage_id bigint NOT NULL,
    weight real NOT NULL,
    term text NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_vacuum_insert_scale_factor='0.02');

ALTER TABLE ONLY public.passage_terms FORCE ROW LEVEL SECURITY;

ALTER TABLE public.passage_terms OWNER TO postgres;

CREATE TABLE public.passage_vectors (
    space_id bigint NOT NULL,
    passage_id bigint NOT NULL,
    thread_id bigint NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    model text COLLATE pg_catalog."C",
    bits bit varying GENERATED ALWAYS AS (SUBSTRING((public.binary_quantize(embedding))::bit varying FROM 1 FOR 1024)) STORED,
    embedding public.halfvec
)
WITH (autovacuum_vacuum_scale_factor='0.02');
ALTER TABLE ONLY public.passage_vectors ALTER COLUMN embedding SET STORAGE MAIN;

ALTER TABLE ONLY public.passage_vectors FORCE ROW LEVEL SECURITY;

ALTER TABLE public.passage_vectors OWNER TO postgres;

CREATE TABLE public.passages (
    space_id bigint NOT NULL,
    id bigint NOT NULL,
    message_id bigint NOT NULL,
    thread_id bigint NOT NULL,
    sent_at timestamp with time zone NOT NULL,
    arrival bigint NOT NULL,
    "position" integer NOT NULL,
    small_talk boolean NOT NULL,
    first_person smallint NOT NULL,
    past_verbs smallint NOT NULL,
    names smallint NOT NULL,
    numbers smallint NOT NULL,
    first_day date,
    last_day date,
    terms text NOT NULL,
    text text NOT NULL
);

ALTER TABLE ONLY public.passages FORCE ROW LEVEL SECURITY;

ALTER TABLE public.passages OWNER TO postgres;

ALTER TABLE public.passages ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.passages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.personas (
    space_id bigint NOT NULL,
    agent_id text NOT NULL,
    version integer NOT NULL,
    text text NOT NULL,
    actor text NOT NULL,
    reason text,
    at timestamp with time zone NOT NULL
);

ALTER TABLE ONLY public.personas FORCE ROW LEVEL SECURITY;

ALTER TABLE public.personas OWNER TO postgres;

CREATE TABLE public.proposals (
    space_id bigint NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    action text NOT NULL,
    memory_id uuid,
    agent_id text,
    message_id bigint,
    before text NOT NULL,
    after text,
    fields jsonb DEFAULT '{}'::jsonb NOT NULL,
    reason text,
    status text DEFAULT 'pending'::text NOT NULL,
    decision_reason text,
    created_at timestamp with time zone NOT NULL,
    decided_at timestamp with time zone,
    CONSTRAINT proposals_action_check CHECK ((action = ANY (ARRAY['update'::text, 'forget'::text, 'persona'::text]))),
    CONSTRAINT proposals_check CHECK (((memory_id IS NULL) = (action = 'persona'::text))),
    CONSTRAINT proposals_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'approved'::text, 'rejected'::text])))
);

ALTER TABLE ONLY public.proposals FORCE ROW LEVEL SECURITY;

ALTER TABLE public.proposals OWNER TO postgres;

CREATE TABLE public.schema_migrations (
    name text NOT NULL,
    checksum text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE public.schema_migrations OWNER TO postgres;

CREATE TABLE public.spaces (
    id bigint NOT NULL,
    tenant text NOT NULL,
    kind text NOT NULL,
    external_id text NOT NULL,
    settings jsonb DEFAULT '{}'::jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    housekept_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT spaces_kind_check CHECK ((kind = ANY (ARRAY['user'::text, 'group'::text])))
);

ALTER TABLE ONLY public.spaces FORCE ROW LEVEL SECURITY;

ALTER TABLE public.spaces OWNER TO postgres;

ALTER TABLE public.spaces ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.spaces_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.summaries (
    space_id bigint NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    thread_id bigint NOT NULL,
    agent_id text,
    version integer NOT NULL,
    previous_id uuid,
    latest boolean DEFAULT true NOT NULL,
    text text NOT NULL,
    topics text[] DEFAULT '{}'::text[] NOT NULL,
    decisions text[] DEFAULT '{}'::text[] NOT NULL,
    action_items text[] DEFAULT '{}'::text[] NOT NULL,
    covers_from timestamp with time zone NOT NULL,
    covers_to timestamp with time zone NOT NULL,
    message_count integer NOT NULL,
    covered_tokens bigint DEFAULT 0 NOT NULL,
    speakers text[] DEFAULT '{}'::text[] NOT NULL,
    created_at timestamp with time zone NOT NULL
);

ALTER TABLE ONLY public.summaries FORCE ROW LEVEL SECURITY;

ALTER TABLE public.summaries OWNER TO postgres;

CREATE TABLE public.summary_terms (
    space_id bigint NOT NULL,
    summary_id uuid NOT NULL,
    weight real NOT NULL,
    term text NOT NULL COLLATE pg_catalog."C"
);

ALTER TABLE ONLY public.summary_terms FORCE ROW LEVEL SECURITY;

ALTER TABLE public.summary_terms OWNER TO postgres;

CREATE TABLE public.summary_vectors (
    space_id bigint NOT NULL,
    summary_id uuid NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    model text COLLATE pg_catalog."C",
    embedding public.halfvec
);
ALTER TABLE ONLY public.summary_vectors ALTER COLUMN embedding SET STORAGE MAIN;

ALTER TABLE ONLY public.summary_vectors FORCE ROW LEVEL SECURITY;

ALTER TABLE public.summary_vectors OWNER TO postgres;

CREATE TABLE public.tenant_prompts (
    tenant text NOT NULL,
    name text NOT NULL,
    text text NOT NULL,
    priority integer NOT NULL,
    enabled boolean NOT NULL,
    updated_at timestamp with time zone NOT NULL
);

ALTER TABLE ONLY public.tenant_prompts FORCE ROW LEVEL SECURITY;

ALTER TABLE public.tenant_prompts OWNER TO postgres;

CREATE TABLE public.tenants (
    tenant text NOT NULL,
    defaults jsonb DEFAULT '{}'::jsonb NOT NULL,
    token_secret text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE ONLY public.tenants FORCE ROW LEVEL SECURITY;

ALTER TABLE public.tenants OWNER TO postgres;

CREATE TABLE public.thread_prompts (
    space_id bigint NOT NULL,
    thread_id bigint NOT NULL,
    name text NOT NULL,
    text text NOT NULL,
    priority integer NOT NULL,
    enabled boolean NOT NULL,
    updated_at timestamp with time zone NOT NULL
);

ALTER TABLE ONLY public.thread_prompts FORCE ROW LEVEL SECURITY;

ALTER TABLE public.thread_prompts OWNER TO postgres;

CREATE TABLE public.threads (
    space_id bigint NOT NULL,
    id bigint NOT NULL,
    external_id text NOT NULL,
    agent_id text,
    title text,
    drawn_title text,
    archived boolean DEFAULT false NOT NULL,
    closed_at timestamp with time zone,
    titled_from bigint,
    titled_by text
);

ALTER TABLE ONLY public.threads FORCE ROW LEVEL SECURITY;

ALTER TABLE public.threads OWNER TO postgres;

ALTER TABLE public.threads ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.threads_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.unsettled_memories (
    space_id bigint NOT NULL,
    memory_id uuid NOT NULL
);

ALTER TABLE ONLY public.unsettled_memories FORCE ROW LEVEL SECURITY;

ALTER TABLE public.unsettled_memories OWNER TO postgres;

CREATE TABLE public.verdicts (
    space_id bigint NOT NULL,
    statement bigint NOT NULL,
    other bigint NOT NULL,
    conflicts boolean NOT NULL
);

ALTER TABLE ONLY public.verdicts FORCE ROW LEVEL SECURITY;

ALTER TABLE public.verdicts OWNER TO postgres;

INSERT INTO public.audit_trail OVERRIDING SYSTEM VALUE VALUES
	('default', 1, 1, 'memories.forget', 'service', '89db0a5c-b34b-4037-9009-d3f45608571e', '{}', '2026-01-05 12:00:11.323496+00'),
	('default', 2, 1, 'memories.purge', 'service', 'c983660b-6a55-42a0-99f7-5b87b9fc017d', '{}', '2026-01-05 12:00:11.428829+00'),
	('default', 3, 1, 'memories.update', 'service', '117d9b4b-d1ef-44ec-b936-ff1b3dad248f', '{}', '2026-01-05 12:00:11.538009+00'),
	('default', 4, 1, 'memories.add', 'service', '3ae5f7b8-a685-443a-840c-db9c55a16b44', '{}', '2026-01-05 12:00:11.578288+00'),
	('default', 5, 1, 'proposals.add', 'consolidation', 'da4ce557-ceb0-41f0-999b-9a69d1f9409d', '{}', '2026-01-05 12:00:11.641579+00'),
	('default', 6, 1, 'memories.add', 'agent', 'ec9cad16-cc1a-4ef4-8e32-eb602d316347', '{}', '2026-01-05 12:00:11.712269+00'),
	('default', 7, 1, 'memories.feedback', 'agent', 'ec9cad16-cc1a-4ef4-8e32-eb602d316347', '{}', '2026-01-05 12:00:11.748266+00'),
	('default', 8, 1, 'memories.feedback', 'agent', 'ec9cad16-cc1a-4ef4-8e32-eb602d316347', '{}', '2026-01-05 12:00:11.791396+00'),
	('default', 9, 1, 'memories.feedback', 'agent', 'ec9cad16-cc1a-4ef4-8e32-eb602d316347', '{}', '2026-01-05 12:00:11.797799+00'),
	('default', 10, 1, 'memories.add', 'agent', 'ffb72c7a-2897-41c6-b152-670c995270c2', '{}', '2026-01-05 12:00:11.804125+00'),
	('default', 11, 1, 'proposals.add', 'agent', 'b82f274a-117b-4bec-a7ad-655b01c09cec', '{}', '2026-01-05 12:00:11.820873+00'),
	('default', 12, 1, 'personas.update', 'service', NULL, '{"version": 1}', '2026-01-05 12:00:11.852131+00'),
	('default', 13, 1, 'memories.import', 'service', NULL, '{"records": 2}', '2026-01-05 12:00:11.867246+00'),
	('default', 14, 1, 'settings.update', 'service', 'time_zone', '{}', '2026-01-05 12:00:11.888347+00'),
	('default', 15, 1, 'settings.update', 'service', 'message_retention_days', '{}', '2026-01-05 12:00:11.888347+00'),
	('default', 16, 1, 'memories.merge', 'housekeeping', '0341aa3a-766c-4bba-a642-bd40cbc59e87', '{}', '2026-01-05 12:00:11.93472+00'),
	('default', 17, 1, 'housekeeping', 'service', NULL, '{"merge": 1, "mark_stale": 1, "expire_messages": 2}', '2026-01-05 12:00:11.93472+00'),
	('default', 18, 1, 'messages.expire', 'housekeeping', NULL, '{"messages": 2}', '2026-01-05 12:00:11.93472+00'),
	('default', 19, 2, 'memories.restore', 'service', '974004a0-96bf-4d8e-b063-87da5556ad42', '{}', '2026-01-05 12:00:12.346769+00'),
	('default', 20, 2, 'memories.add', 'agent', '5ec9b1d2-a38c-434c-9db2-e881b95d79b7', '{}', '2026-01-05 12:00:12.647463+00'),
	('default', 21, 2, 'memories.archive', 'service', 'b972acc0-8435-44ff-b38e-ccb64cc950f3', '{}', '2026-01-05 12:00:12.799138+00'),
	('default', 22, 3, 'memories.purge', 'service', 'fb7ecb44-8cde-4352-b29e-580d9f83d0ce', '{}', '2026-01-05 12:00:12.958974+00'),
	('default', 23, 3, 'memories.forget', 'service', '7030e279-c45b-4d9d-a579-069efec7556e', '{}', '2026-01-05 12:00:13.133006+00'),
	('default', 24, 3, 'memories.update', 'service', 'bdc14b46-2d47-493f-8e67-92637033dd01', '{}', '2026-01-05 12:00:13.289958+00'),
	('default', 25, 4, 'export', 'service', NULL, '{}', '2026-01-05 12:00:13.591321+00'),
	('default', 26, 1, 'export', 'service', NULL, '{}', '2026-01-05 12:00:13.687881+00'),
	('default', 27, 2, 'export', 'service', NULL, '{}', '2026-01-05 12:00:13.771849+00'),
	('default', 28, 3, 'export', 'service', NULL, '{}', '2026-01-05 12:00:13.832743+00'),
	('default', 29, 5, 'memories.add', 'service', '0796c2a1-f32b-4be0-acd1-f84f07eb7cc4', '{}', '2026-01-05 12:00:14.440904+00');

INSERT INTO public.candidate_cues VALUES
	(1, 7132241697375084362, '2019-07-01 09:00:00+00', 3),
	(1, 5942492874974377823, '2019-08-01 09:00:00+00', 4),
	(1, -770150729683705967, '2025-07-01 09:00:00+00', 5),
	(1, -3261874383846716626, '2025-07-01 09:00:00+00', 5),
	(1, -770150729683705967, '2025-08-01 09:00:00+00', 6),
	(1, 3083724021597743564, '2025-08-01 09:00:00+00', 6),
	(1, -770150729683705967, '2025-09-01 09:00:00+00', 7),
	(1, -3261874383846716626, '2025-09-01 09:00:00+00', 7),
	(1, 6653216624064557957, '2025-07-01 09:00:00+00', 8),
	(1, 7950921465857187518, '2025-08-01 09:00:00+00', 9),
	(1, -5883352608465209934, '2025-07-01 09:00:00+00', 10),
	(1, 6528348077474349134, '2025-07-01 09:00:00+00', 10),
	(1, -1981739529703157627, '2025-07-01 09:00:00+00', 12),
	(1, 227283697893415070, '2025-07-01 09:00:00+00', 12),
	(1, -1981739529703157627, '2025-08-01 09:00:00+00', 13),
	(1, 227283697893415070, '2025-08-01 09:00:00+00', 13),
	(1, -5647992045167871620, '2025-07-01 09:00:00+00', 16),
	(1, -5647992045167871620, '2026-01-05 12:00:11.538009+00', 17),
	(1, 3317901340087442382, '2025-01-01 09:00:00+00', 18),
	(1, 227283697893415070, '2025-01-01 09:00:00+00', 18),
	(1, 3317901340087442382, '2025-07-01 09:00:00+00', 19),
	(1, -9199729922421719419, '2025-07-01 09:00:00+00', 19),
	(1, -8303171502440589154, '2026-01-05 12:00:11.804125+00', 21),
	(1, 8066265655718473505, '2026-01-05 12:00:11.804125+00', 21),
	(2, 8231415767668066767, '2025-07-01 09:00:00+00', 23),
	(2, -8080095436001775640, '2025-07-01 09:00:00+00', 23),
	(2, 8231415767668066767, '2025-08-01 09:00:00+00', 24),
	(2, -5728053641893999829, '2025-08-01 09:00:00+00', 24),
	(2, -9218274058157104690, '2025-07-01 09:00:00+00', 25),
	(2, 1778807662763450602, '2025-07-01 09:00:00+00', 25),
	(2, 7166884378843240589, '2025-08-01 09:00:00+00', 26),
	(2, 1778807662763450602, '2025-08-01 09:00:00+00', 26),
	(2, 4103298356231291378, '2025-07-01 09:00:00+00', 27),
	(2, -56292938990362630, '2025-07-01 09:00:00+00', 27),
	(2, 4103298356231291378, '2025-08-01 09:00:00+00', 28),
	(2, -56292938990362630, '2025-08-01 09:00:00+00', 28),
	(2, 4103298356231291378, '2025-09-01 09:00:00+00', 29),
	(2, -3853832912709267276, '2025-09-01 09:00:00+00', 29),
	(2, -5993099620674785805, '2025-01-01 09:00:00+00', 30),
	(2, 7551244234502104930, '2025-07-01 09:00:00+00', 31),
	(2, 560436834813592749, '2025-07-01 09:00:00+00', 32),
	(2, -3523420451405820448, '2025-07-01 09:00:00+00', 32),
	(3, 2795945672659867831, '2025-07-01 09:00:00+00', 33),
	(3, 7246862506611846963, '2025-07-01 09:00:00+00', 33),
	(3, 4633801751697626451, '2025-07-01 09:00:00+00', 35),
	(3, -8098061577683664298, '2025-07-01 09:00:00+00', 35),
	(3, 960324725103685796, '2025-08-01 09:00:00+00', 36),
	(3, -8098061577683664298, '2025-08-01 09:00:00+00', 36),
	(3, 4477332706736158393, '2025-07-01 09:00:00+00', 37),
	(3, -6704129338300028048, '2025-07-01 09:00:00+00', 37),
	(3, 4477332706736158393, '2025-08-01 09:00:00+00', 38),
	(3, 3607510454860293932, '2025-08-01 09:00:00+00', 38),
	(3, 4477332706736158393, '2026-01-05 12:00:13.289958+00', 39),
	(3, 7797049257763186995, '2026-01-05 12:00:13.289958+00', 39),
	(4, -6977401905163000310, '2025-07-01 09:00:00+00', 40),
	(4, -6832243465932323282, '2025-07-01 09:00:00+00', 40),
	(4, -770150729683705967, '2025-09-01 09:00:00+00', 41),
	(4, -3261874383846716626, '2025-09-01 09:00:00+00', 41),
	(4, -6977401905163000310, '2025-10-01 09:00:00+00', 42),
	(4, 6353226799287769543, '2025-10-01 09:00:00+00', 42),
	(5, -2047754609054078368, '2025-07-01 09:00:00+00', 43),
	(5, 7850957684054985838, '2025-07-01 09:00:00+00', 43);

INSERT INTO public.candidate_sources VALUES
	(1, 1, 1),
	(1, 2, 2),
	(1, 5, 5),
	(1, 6, 6),
	(1, 7, 7),
	(1, 8, 8),
	(1, 9, 9),
	(1, 10, 10),
	(1, 11, 11),
	(1, 12, 12),
	(1, 13, 13),
	(1, 14, 14),
	(1, 15, 15),
	(1, 16, 16),
	(1, 19, 17),
	(2, 23, 18),
	(2, 24, 19),
	(2, 25, 20),
	(2, 26, 21),
	(2, 27, 22),
	(2, 28, 23),
	(2, 29, 24),
	(2, 31, 25),
	(2, 32, 26),
	(3, 33, 27),
	(3, 34, 28),
	(3, 35, 29),
	(3, 36, 30),
	(3, 37, 31),
	(3, 38, 32),
	(4, 40, 33),
	(4, 41, 34),
	(4, 42, 35),
	(5, 43, 36),
	(5, 44, 37),
	(5, 45, 38);

INSERT INTO public.candidate_vectors VALUES
	(1, 1, 0, 'Xenova/all-MiniLM-L6-v2', '[-0.005508423,-0.05090332,0.064453125,0.047088623,-0.0036640167,-0.07305908,0.090026855,-0.04345703,0.026779175,-0.035491943,-0.03930664,0.02418518,-0.05130005,0.06451416,0.13500977,-0.037200928,-0.053375244,-0.010940552,-0.0008568764,0.024215698,-0.08123779,-0.021636963,-0.018569946,0.03881836,0.036346436,0.01713562,0.028457642,0.0055618286,0.02116394,-0.09008789,-0.15771484,0.087646484,0.035003662,0.01033783,-0.0317688,0.03640747,0.068603516,-0.00894928,0.022460938,0.06225586,0.04699707,-0.018707275,0.04611206,-0.009712219,-0.043914795,-0.03503418,0.034301758,0.0017700195,0.09411621,-0.0030822754,0.01927185,0.05340576,-0.011772156,0.117614746,-0.00548172,0.0715332,0.08227539,0.034240723,0.09527588,0.02456665,-0.011306763,0.10119629,-0.023269653,0.03640747,-0.0715332,-0.019073486,-0.103881836,0.0039100647,-0.009841919,-0.02243042,-0.09362793,0.010696411,0.0005431175,0.06915283,-0.016738892,-0.045806885,0.06085205,-0.10406494,0.06896973,0.028900146,0.0013465881,-0.0010232925,0.01121521,0.025238037,0.014984131,-0.01322937,-0.04272461,0.14086914,0.02357483,-0.018188477,0.0019416809,0.011184692,-0.057647705,0.02394104,-0.03933716,-0.059539795,-0.04876709,0.07922363,0.005935669,0.12561035,0.020019531,0.071777344,-0.014320374,0.042388916,-0.01600647,-0.0368042,-0.0814209,0.01838684,-0.0184021,-0.07501221,-0.0030002594,0.0982666,-0.00069999695,-0.05810547,-0.05819702,0.04168701,-0.020370483,0.04949951,0.009605408,0.023345947,-0.0413208,0.051605225,0.013832092,0.038208008,-0.05859375,-0.022857666,0.05303955,-0,0.010314941,0.005458832,0.007659912,0.046813965,0.08496094,-0.0048294067,-0.066589355,0.036132812,0.068115234,-0.06732178,0.022521973,0.007949829,-0.02166748,-0.0032901764,-0.0037937164,-0.01247406,0.054504395,0.08868408,-0.05456543,-0.028701782,0.0030956268,-0.075683594,-0.011642456,0.08935547,0.0005016327,0.051452637,0.017105103,-0.052490234,0.0791626,0.03729248,0.0042304993,-0.005542755,-0.028427124,0.039520264,-0.006210327,0.014663696,-0.026901245,-0.037353516,-0.04284668,-0.014785767,-0.031341553,-0.021621704,0.017486572,0.006954193,-0.00969696,-0.0011129379,0.12854004,0.060760498,0.01826477,0.06793213,-0.010810852,0.043701172,-0.058380127,-0.06744385,-0.046325684,-0.017822266,0.025024414,-0.084228516,0.07977295,-0.013870239,-0.047332764,-0.013801575,-0.03668213,0.045013428,0.006511688,0.03933716,-0.07128906,-0.024139404,0.043762207,0.04147339,0.0019874573,-0.009536743,-0.018188477,-0.008888245,0.0019836426,0.0012550354,-0.02444458,-0.020462036,-0.062805176,-0.0579834,0.07635498,0.05581665,0.020935059,-0.02355957,0.12805176,0.011940002,-0.0014848709,0.0021762848,0.0151901245,0.020217896,-0.13635254,-0.040405273,0.04031372,0.033843994,-0.04119873,0,0.038085938,-0.04788208,-0.06744385,-0.002779007,-0.013114929,-0.038970947,-0.00068712234,-0.007827759,-0.019256592,0.12988281,0.019515991,0.05618286,-0.057037354,0.009086609,0.0012054443,-0.088012695,0.06781006,0.042816162,-0.026473999,0.012565613,-0.03567505,-0.085632324,-0.07531738,0.089538574,0.03869629,0.072143555,-0.013404846,0.09899902,-0.07574463,0.016464233,-0.04067993,-0.0155181885,-0.0385437,-0.04925537,0.0011539459,0.06585693,-0.091308594,0.034179688,0.013931274,0.028137207,-0.062561035,-0.010101318,0.05593872,0.044647217,-0.039642334,0.047302246,-0.0064964294,0.034362793,-0.06829834,-0.0155181885,0.020401001,0.003917694,-0.0423584,-0.04107666,-0.011711121,0.07952881,-0.030380249,-0.0006766319,-0.09240723,0.027145386,-0.019088745,-0.02758789,0.0077781677,-0.0095825195,0.05392456,-0.13757324,-0.02720642,-0.05609131,-0.026412964,-0.010818481,0.09008789,-0.04360962,0.00969696,-0.028198242,-0.06774902,-0.070129395,0.07330322,0.022888184,-0.068603516,0.032989502,-0.0692749,-0.105407715,0.045135498,0.040802002,-0.07727051,0.025466919,-0.013641357,0.02746582,-0.009178162,0.010360718,-0.01626587,0.026306152,-0.010894775,-0.076660156,0.030227661,-0,-0.035949707,0.032226562,0.10290527,-0.059906006,-0.006702423,-0.05996704,0.015472412,-0.031585693,-0.015655518,-0.021972656,0.12322998,-0.053527832,0.053649902,0.011985779,0.14880371,0.02128601,0.07171631,-0.013404846,-0.044036865,-0.016586304,0.053619385,0.008003235,0.035858154,0.07208252,0.058807373,0.02015686,-0.012573242,0.09259033,0.06188965,0.066467285,-0.018508911,0.07788086,-0.053710938,-0.022781372,0.005104065,-0.03540039,0.053131104,-0.030822754,0.0060157776,0.038330078,0.007247925,-0.07287598,-0.013618469,-0.009780884,-0.103881836,0.02772522,-0.017242432,0.039520264,-0.060272217,0.00548172,0.0060806274,0.002494812,0.059906006,0.04724121,0.0015878677,-0.002538681,0.035095215,-0.0836792,-0.031555176,-0.03778076,-0.0127334595,-0.0109939575,-0.13891602,-0.07220459]'),
	(1, 2, 0, 'Xenova/all-MiniLM-L6-v2', '[0.01197052,-0.07598877,0.018234253,0.050628662,-0.017120361,-0.045928955,0.05328369,-0.040496826,0.08105469,-0.025970459,-0.06628418,0.03086853,-0.058135986,0.040405273,0.077941895,-0.0546875,0.06921387,-0.036987305,0.061706543,0.005405426,-0.05456543,-0.04650879,0.034118652,0.019195557,0.10217285,-0.0016803741,0.028579712,-0.0031661987,0.0129776,-0.11907959,-0.1307373,0.09057617,0.022949219,0.009643555,-0.03555298,0.0413208,0.044799805,0.0028190613,0.03555298,0.06976318,0.06365967,-0.019577026,0.01864624,-0.014884949,-0.05102539,-0.016555786,0.028671265,-0.036590576,0.08618164,0.030731201,0.026748657,0.038879395,-0.031097412,0.14538574,0.036132812,0.06201172,0.051330566,0.044952393,0.070007324,0.060333252,-0.0143966675,0.10437012,0.01234436,0.04006958,-0.022583008,0.040893555,-0.13244629,0.008735657,0.015464783,-0.024734497,-0.07635498,0.017929077,-0.0030384064,0.025482178,-0.058013916,-0.043884277,0.09240723,-0.12976074,0.07183838,0.039367676,0.031188965,-0.014175415,-0.0017414093,0.030410767,0.043182373,-0.032104492,-0.016281128,0.12524414,-0.0032596588,0.019714355,0.019134521,-0.013748169,-0.05718994,0.014656067,-0.028320312,-0.042541504,-0.049713135,0.037353516,-0.0034866333,0.0758667,0.010002136,0.022888184,0.0034980774,0.0309906,-0.044281006,-0.012573242,-0.018600464,-0.0129470825,-0.0015077591,-0.07287598,-0.02268982,0.06713867,-0.004711151,-0.026565552,-0.024642944,0.073913574,0.022201538,0.08135986,0.043792725,0.031982422,0.005619049,0.047058105,-0.00054740906,-0.010360718,-0.03213501,-0.028015137,0.038757324,-0,0.03253174,0.022720337,-0.043121338,0.044006348,0.12878418,0.02949524,-0.02319336,0.06298828,0.018203735,-0.027267456,0.0009689331,0.014411926,-0.02532959,-0.028213501,0.036712646,0.031280518,0.06463623,0.07080078,-0.08288574,-0.05065918,-0.008544922,-0.03479004,-0.008659363,0.0791626,-0.005191803,0.043701172,-0.014678955,-0.057159424,0.062561035,0.03878784,-0.046844482,0.011680603,-0.040039062,0.032836914,0.008979797,0.04168701,-0.06329346,-0.026763916,-0.0146102905,-0.057647705,-0.083740234,0.017700195,-0.021102905,0.008308411,-0.023895264,-0.025802612,0.1027832,0.057800293,0.03994751,0.07574463,-0.0053634644,0.024002075,-0.08068848,-0.09362793,-0.044647217,-0.021636963,0.011878967,-0.05718994,0.032714844,0.019958496,-0.010978699,-0.042022705,-0.016815186,0.0011978149,0.041107178,0.038909912,-0.05871582,-0.02293396,0.06390381,-0.05429077,-0.04852295,-0.023666382,0.029449463,-0.04525757,0.0067634583,0.011436462,-0.020706177,-0.024673462,-0.06161499,-0.06982422,0.06958008,0.0345459,0.022613525,-0.038909912,0.12371826,0.03237915,-0.004196167,0.003862381,0.012428284,0.024429321,-0.11920166,-0.09112549,0.08129883,0.032470703,-0.08227539,0,0.038635254,-0.08605957,-0.07495117,-0.029220581,-0.017654419,-0.07067871,-0.0036582947,-0.060150146,-0.059631348,0.11077881,0.04699707,0.019470215,-0.050567627,0.029373169,0.038238525,-0.1315918,0.04727173,0.04748535,-0.026351929,-0.003118515,-0.004901886,-0.070739746,-0.04348755,0.01828003,0.019851685,0.06854248,0.015029907,0.08770752,-0.097839355,0.011634827,-0.039764404,-0.016662598,-0.02709961,-0.08770752,0.036193848,0.109313965,-0.06964111,0.02784729,0.014511108,-0.023757935,0.0030822754,-0.017349243,0.028656006,0.056121826,-0.04260254,0.055908203,-0.037872314,0.022125244,-0.035247803,-0.0003437996,0.059173584,-0.041290283,-0.045166016,-0.04171753,-0.057861328,0.065979004,0.0077590942,0.028869629,-0.025543213,0.018478394,0.0017366409,0.023971558,0.0020046234,-0.010444641,0.06188965,-0.11071777,-0.022857666,-0.025817871,0.011360168,-0.017288208,0.099975586,-0.04067993,0.034423828,0.041625977,-0.0069274902,-0.068359375,0.060302734,0.011764526,-0.06707764,-0.019805908,-0.036376953,-0.103393555,0.03439331,0.042053223,-0.07104492,0.039123535,0.04437256,0.030792236,-0.0053367615,-0.022338867,-0.008728027,0.03164673,0.00548172,-0.09069824,0.055511475,-0,-0.06732178,0.014694214,0.09832764,-0.061309814,0.009887695,-0.04562378,0.0030212402,-0.02154541,-0.030838013,-0.009498596,0.10266113,-0.047180176,0.078125,-0.03955078,0.13867188,0.011550903,0.07147217,-0.030822754,-0.033416748,-0.028869629,0.05117798,0.0043754578,0.028579712,0.06011963,0.07208252,0.04559326,-0.0015640259,0.10821533,0.06109619,0.03125,0.055633545,0.060760498,0.002029419,-0.016601562,-0.0287323,-0.04296875,0.046783447,0.021331787,0.020492554,0.06323242,-0.008544922,-0.066223145,-0.047424316,-0.015625,-0.10217285,0.03729248,-0.013320923,0.017288208,-0.042877197,0.03817749,-0.0066223145,-0.04421997,0.04232788,0.022003174,0.016647339,-0.062316895,0.057739258,-0.045776367,-0.014778137,-0.042236328,0.0362854,0.0016384125,-0.15979004,-0.071899414]'),
	(5, 44, 0, NULL, NULL);

INSERT INTO public.candidates OVERRIDING SYSTEM VALUE VALUES
	(5, 45, 'pending', -4013739612517227993, -1153491788939519677, -1153491788939519677, NULL, false, true, 'I moved to Porto.', 'fact', 'personal', 'stable', 'noor', NULL, 'lives_in', '{porto,moved}', '{}', 7, 0.96, '2025-09-01 09:00:00+00', 1798218865230419374, NULL, '2026-01-05 12:00:15.083879+00'),
	(1, 1, 'settled', 7335192093180750960, -2711464896035503305, -2711464896035503305, '928a596e-04bb-4f2b-ac23-288b492f55e6', false, true, 'I do the day shift.', 'fact', 'personal', 'standard', 'ines', NULL, NULL, '{shift}', '{}', 5, 0.9, '2025-07-01 09:00:00+00', 1798218854918526050, NULL, '2026-01-05 12:00:08.89982+00'),
	(1, 2, 'settled', -7232769918130723798, 778161532379729865, 778161532379729865, 'cac2c6f1-5474-41bb-8217-320d567c309d', false, true, 'I do the night shift.', 'fact', 'personal', 'standard', 'ines', NULL, NULL, '{shift}', '{}', 5, 0.9, '2025-08-01 09:00:00+00', 1798218859374093603, NULL, '2026-01-05 12:00:09.234409+00'),
	(1, 3, 'settled', 8956300176404680662, -46691217514524810, -46691217514524810, '77e1ae6b-d81f-41bd-bea0-8062822414cf', false, true, 'I drive a Volvo.', 'fact', 'personal', 'stable', 'ines', NULL, NULL, '{volvo,drive}', '{}', 5, 0.92, '2019-07-01 09:00:00+00', 1798218860090969929, NULL, '2026-01-05 12:00:09.957514+00'),
	(1, 4, 'settled', -5966435309777521098, 2232892622021531741, 2232892622021531741, '2b4092de-5be9-43aa-8824-8a1b1556e9cb', false, true, 'I sold my Volvo.', 'event', 'history', 'standard', 'ines', NULL, NULL, '{volvo,sold}', '{}', 4, 0.99, '2019-08-01 09:00:00+00', 1798218860261363460, NULL, '2026-01-05 12:00:10.094797+00'),
	(1, 5, 'settled', 1980001173931659855, -5984432081598380579, -5984432081598380579, '2a2c71d6-2070-4207-8fc9-bc06d5e5bc82', false, true, 'I live in Tartu.', 'fact', 'personal', 'stable', 'ines', NULL, 'lives_in', '{tartu,live}', '{}', 7, 0.98, '2025-07-01 09:00:00+00', 1798218860359281940, NULL, '2026-01-05 12:00:10.178521+00'),
	(1, 6, 'settled', 1359596411404028872, 8239315449647637619, 8239315449647637619, 'b0b68df4-19de-4873-8f14-5f3f2f3b18d8', false, true, 'I live in Porto.', 'fact', 'personal', 'stable', 'ines', NULL, 'lives_in', '{porto,live}', '{}', 7, 0.98, '2025-08-01 09:00:00+00', 1798218860495330750, NULL, '2026-01-05 12:00:10.338223+00'),
	(1, 7, 'settled', 8038328740373369568, -5984432081598380579, -5984432081598380579, '03bc1239-c103-41cd-9367-8df7ab998a68', false, true, 'I live in Tartu.', 'fact', 'personal', 'stable', 'ines', NULL, 'lives_in', '{tartu,live}', '{}', 7, 0.98, '2025-09-01 09:00:00+00', 1798218860673149281, NULL, '2026-01-05 12:00:10.509981+00'),
	(1, 8, 'settled', -3963179000574463480, 6121651226983390470, 6121651226983390470, 'e1477c53-4f84-4ee9-9f92-cf78369d9d27', false, true, 'I drink coffee every morning.', 'fact', 'personal', 'stable', 'ines', NULL, NULL, '{coffee,drink,every}', '{}', 5, 1, '2025-07-01 09:00:00+00', 1798218860826802786, NULL, '2026-01-05 12:00:10.647533+00'),
	(1, 9, 'settled', -5398115347214759297, 3486561605669810048, 3486561605669810048, '998a6d83-bf97-4466-b52f-9868a3d455b4', false, true, 'I gave up coffee.', 'fact', 'personal', 'stable', 'ines', NULL, NULL, '{coffee,gave}', '{}', 5, 0.96, '2025-08-01 09:00:00+00', 1798218860921905464, NULL, '2026-01-05 12:00:10.742685+00'),
	(1, 10, 'settled', -2467040514958241643, 6680218708282350803, 6680218708282350803, '230b25ca-a3c9-41b3-a311-686eb063c810', false, true, 'I work at Google.', 'fact', 'work', 'stable', 'ines', NULL, 'works_at', '{google,work}', '{}', 7, 0.99, '2025-07-01 09:00:00+00', 1798218861029163141, NULL, '2026-01-05 12:00:10.849193+00'),
	(1, 11, 'settled', -5515711974397151189, -3008988232736427984, -3008988232736427984, 'ee50f936-09bc-4e88-b8e7-6e5e676dccda', false, true, 'I left Google and joined Microsoft.', 'fact', 'work', 'stable', 'ines', NULL, NULL, '{microsoft,google,joined,left}', '{}', 6, 0.98, '2025-08-01 09:00:00+00', 1798218861111558570, NULL, '2026-01-05 12:00:10.959561+00'),
	(1, 12, 'settled', 1682580537045729561, 8095889497667730403, 8095889497667730403, '0341aa3a-766c-4bba-a642-bd40cbc59e87', false, true, 'I like green tea.', 'preference', 'personal', 'standard', 'ines', NULL, NULL, '{green,tea}', '{}', 5, 1, '2025-07-01 09:00:00+00', 1798218861240513195, NULL, '2026-01-05 12:00:11.06267+00'),
	(1, 14, 'settled', 744484360576655693, -4305272248560304890, -4305272248560304890, '89db0a5c-b34b-4037-9009-d3f45608571e', false, true, 'My daughter is called Wren.', 'relationship', 'personal', 'stable', 'ines', NULL, NULL, '{wren,daughter,called}', '{}', 6, 1, '2025-07-01 09:00:00+00', 1798218861435279570, NULL, '2026-01-05 12:00:11.259459+00'),
	(1, 15, 'retired', 6240354687680779880, 530673507784409643, 530673507784409643, NULL, false, true, '', 'fact', 'personal', 'permanent', 'ines', NULL, NULL, '{}', '{}', 9, 0.99, '2025-07-01 09:00:00+00', 1798218861556276852, NULL, '2026-01-05 12:00:11.372544+00'),
	(1, 16, 'retired', 9056377263178081772, -1516677683270739449, -1516677683270739449, '117d9b4b-d1ef-44ec-b936-ff1b3dad248f', false, true, 'I have a dog called Biscuit.', 'relationship', 'personal', 'stable', 'ines', NULL, NULL, '{biscuit,called,dog}', '{}', 6, 1, '2025-07-01 09:00:00+00', 1798218861664491521, NULL, '2026-01-05 12:00:11.480605+00'),
	(1, 17, 'settled', NULL, -1452415366907847437, -1452415366907847437, '117d9b4b-d1ef-44ec-b936-ff1b3dad248f', true, true, 'I have a dog called Bramble.', 'relationship', 'personal', 'stable', 'ines', NULL, NULL, '{}', '{}', 6, 1, '2026-01-05 12:00:11.538009+00', 1798218861664491521, NULL, '2026-01-05 12:00:11.555601+00'),
	(1, 18, 'settled', NULL, -6921823594855028651, -6921823594855028651, '3ae5f7b8-a685-443a-840c-db9c55a16b44', true, true, 'My favourite colour is green.', 'fact', 'personal', 'stable', 'ines', NULL, NULL, '{}', '{}', 7, 1, '2025-01-01 09:00:00+00', 0, NULL, '2026-01-05 12:00:11.591314+00'),
	(1, 19, 'settled', 3120788313359197260, -6459113470873295769, -6459113470873295769, '65b92596-dda8-49c7-877d-1256973c1d58', false, true, 'My favourite colour is red.', 'preference', 'personal', 'standard', 'ines', NULL, 'favorite_color', '{colour,red}', '{}', 5, 1, '2025-07-01 09:00:00+00', 1798218861800605548, NULL, '2026-01-05 12:00:11.629101+00'),
	(1, 20, 'settled', NULL, -1502428203589359069, -1502428203589359069, 'ec9cad16-cc1a-4ef4-8e32-eb602d316347', true, true, 'Give distances in kilometres.', 'rule', 'instructions', 'stable', 'ines', 'pip', NULL, '{}', '{}', 5, 1, '2026-01-05 12:00:11.712269+00', 0, NULL, '2026-01-05 12:00:11.74038+00'),
	(1, 21, 'settled', NULL, -3640384939429123968, -3640384939429123968, 'ffb72c7a-2897-41c6-b152-670c995270c2', true, true, 'Ines rows a skiff on Sundays.', 'fact', 'personal', 'stable', 'ines', 'pip', NULL, '{}', '{}', 5, 1, '2026-01-05 12:00:11.804125+00', 0, NULL, '2026-01-05 12:00:11.815755+00'),
	(1, 22, 'settled', NULL, 2578658774617769687, 2578658774617769687, 'd323c627-157b-47dc-a8d7-5f190da1d11d', true, true, 'Plays the cello', 'fact', 'personal', 'stable', 'ines', NULL, NULL, '{}', '{}', 5, 1, '2025-03-01 09:00:00+00', 0, NULL, '2026-01-05 12:00:11.889768+00'),
	(1, 13, 'settled', -8172703147807993081, -3888555725351048630, 8095889497667730403, '0341aa3a-766c-4bba-a642-bd40cbc59e87', false, true, 'I enjoy green tea.', 'preference', 'personal', 'standard', 'ines', NULL, NULL, '{green,tea}', '{}', 5, 1, '2025-08-01 09:00:00+00', 1798218861330107369, NULL, '2026-01-05 12:00:11.151933+00'),
	(2, 23, 'settled', 8639202802755856744, -7491339177829984860, -7491339177829984860, '35e7b2df-8e9f-4455-9ecb-141dae618510', false, true, 'I live in Riga.', 'fact', 'personal', 'stable', 'bo', NULL, 'lives_in', '{riga,live}', '{}', 7, 0.98, '2025-07-01 09:00:00+00', 1798218862177393679, NULL, '2026-01-05 12:00:12.000741+00'),
	(2, 24, 'settled', 1345262324147799724, -3813977685865116674, -3813977685865116674, NULL, false, false, 'Forget where I live.', 'fact', 'personal', 'stable', 'bo', NULL, NULL, '{forget,live}', '{}', 5, 1, '2025-08-01 09:00:00+00', 1798218862264900680, NULL, '2026-01-05 12:00:12.082353+00'),
	(2, 26, 'settled', -661506968190846157, 1720346179956887041, 1720346179956887041, '2a15ef51-aeb4-47a6-a36d-e40ffa36d7e3', false, true, 'I work at Quillfeather.', 'fact', 'work', 'stable', 'bo', NULL, 'works_at', '{quillfeather,work}', '{}', 7, 0.99, '2025-08-01 09:00:00+00', 1798218862440261849, NULL, '2026-01-05 12:00:12.255697+00'),
	(2, 25, 'settled', 1600626240675992067, -6974131084106323789, -6974131084106323789, '974004a0-96bf-4d8e-b063-87da5556ad42', false, true, 'I work at Fernhill.', 'fact', 'work', 'stable', 'bo', NULL, 'works_at', '{fernhill,work}', '{}', 7, 0.99, '2025-07-01 09:00:00+00', 1798218862346905316, '2025-08-01 09:00:00+00', '2026-01-05 12:00:12.170079+00'),
	(2, 27, 'settled', -6050726327255842748, -5516796502103686459, -5516796502103686459, 'f73f2f85-97b4-4cc0-8bce-bc18232219b0', false, true, 'My favourite film is Alien.', 'preference', 'personal', 'standard', 'bo', NULL, 'favorite_film', '{alien,film}', '{}', 5, 1, '2025-07-01 09:00:00+00', 1798218862597680131, NULL, '2026-01-05 12:00:12.412214+00'),
	(2, 28, 'settled', -3076752696151318042, -5516796502103686459, -5516796502103686459, 'f73f2f85-97b4-4cc0-8bce-bc18232219b0', false, true, 'My favourite film is Alien.', 'preference', 'personal', 'standard', 'bo', NULL, 'favorite_film', '{alien,film}', '{}', 5, 1, '2025-08-01 09:00:00+00', 1798218862675707897, NULL, '2026-01-05 12:00:12.505853+00'),
	(2, 29, 'settled', -6783316986124952893, 2241956416757390565, 2241956416757390565, 'f8a4da5e-b001-47a6-8ab4-708188dcb618', false, true, 'My favourite film is Heat.', 'preference', 'personal', 'standard', 'bo', NULL, 'favorite_film', '{heat,film}', '{}', 5, 1, '2025-09-01 09:00:00+00', 1798218862750623411, NULL, '2026-01-05 12:00:12.570589+00'),
	(2, 30, 'settled', NULL, -9084732988059055630, -9084732988059055630, '5ec9b1d2-a38c-434c-9db2-e881b95d79b7', true, true, 'Bo plays the guitar.', 'fact', 'personal', 'stable', 'bo', 'pip', NULL, '{}', '{}', 5, 1, '2025-01-01 09:00:00+00', 0, NULL, '2026-01-05 12:00:12.657159+00'),
	(2, 32, 'settled', -8669667199884676852, 7759280544399275798, 7759280544399275798, 'b972acc0-8435-44ff-b38e-ccb64cc950f3', false, true, 'I keep bees.', 'fact', 'personal', 'stable', 'bo', NULL, NULL, '{keep,bees}', '{}', 5, 0.98, '2025-07-01 09:00:00+00', 1798218862949351444, NULL, '2026-01-05 12:00:12.76543+00'),
	(2, 31, 'settled', -2890070474207281078, 8715499060693619150, 8715499060693619150, '2f71f772-e5f1-4501-a0e4-4784c97f67b0', false, true, 'I stopped playing guitar.', 'event', 'history', 'standard', 'bo', 'pip', NULL, '{stopped,playing,guitar}', '{}', 4, 0.95, '2025-07-01 09:00:00+00', 1798218862869572887, NULL, '2026-01-05 12:00:12.696947+00'),
	(3, 33, 'settled', -1391873406837517494, -767960249788878054, -767960249788878054, 'aa5decf2-55bf-42bc-a04f-45cc7006f416', false, true, 'I live in Graz.', 'fact', 'personal', 'stable', 'cy', NULL, 'lives_in', '{graz,live}', '{}', 7, 0.98, '2025-07-01 09:00:00+00', 1798218863021766873, NULL, '2026-01-05 12:00:12.836776+00'),
	(3, 35, 'settled', -3600539417298202297, 8622715967703714572, 8622715967703714572, '4c25a9ad-6610-483a-853a-2cdbf247ddf7', false, true, 'I work at Oakmere.', 'fact', 'work', 'stable', 'cy', NULL, 'works_at', '{oakmere,work}', '{}', 7, 0.99, '2025-07-01 09:00:00+00', 1798218863186677249, NULL, '2026-01-05 12:00:13.000193+00'),
	(3, 36, 'settled', 7735191169258809588, -7600341902546986870, -7600341902546986870, '7030e279-c45b-4d9d-a579-069efec7556e', false, true, 'I work at Thornbury.', 'fact', 'work', 'stable', 'cy', NULL, 'works_at', '{thornbury,work}', '{}', 7, 0.99, '2025-08-01 09:00:00+00', 1798218863262748779, NULL, '2026-01-05 12:00:13.077292+00'),
	(3, 37, 'settled', -4999506551083128623, -322060359071815582, -322060359071815582, 'fb2c0e08-c17c-4c30-8096-4d2964e6c791', false, true, 'My favourite colour is blue.', 'preference', 'personal', 'standard', 'cy', NULL, 'favorite_color', '{colour,blue}', '{}', 5, 0.99, '2025-07-01 09:00:00+00', 1798218863357559274, NULL, '2026-01-05 12:00:13.166456+00'),
	(3, 39, 'settled', NULL, 1737784325992548215, 1737784325992548215, 'bdc14b46-2d47-493f-8e67-92637033dd01', true, true, 'My favourite colour is ochre.', 'preference', 'personal', 'standard', 'cy', NULL, NULL, '{}', '{}', 5, 1, '2026-01-05 12:00:13.289958+00', 1798218863416042522, NULL, '2026-01-05 12:00:13.302013+00'),
	(4, 42, 'settled', -7932439884425805859, -8753458985926710879, -8753458985926710879, '93a496c3-3b1a-4c64-b3ce-e9f41e5c185e', false, true, 'I live in York.', 'fact', 'personal', 'stable', 'tom', NULL, 'lives_in', '{york,live}', '{}', 7, 0.98, '2025-10-01 09:00:00+00', 1798218863699449600, NULL, '2026-01-05 12:00:13.513661+00'),
	(3, 34, 'retired', -3146389354848198168, 1606177775672227516, 1606177775672227516, NULL, false, true, '', 'fact', 'personal', 'stable', 'cy', NULL, NULL, '{}', '{}', 7, 0.98, '2025-08-01 09:00:00+00', 1798218863101206548, NULL, '2026-01-05 12:00:12.923168+00'),
	(3, 38, 'retired', -7295865865039758131, 7681237204014736881, 7681237204014736881, 'bdc14b46-2d47-493f-8e67-92637033dd01', false, true, 'My favourite colour is yellow.', 'preference', 'personal', 'standard', 'cy', NULL, 'favorite_color', '{colour,yellow}', '{}', 5, 1, '2025-08-01 09:00:00+00', 1798218863416042522, NULL, '2026-01-05 12:00:13.233668+00'),
	(4, 40, 'settled', -282922902317695068, 5315445367374819275, 5315445367374819275, 'e64738b7-bfdb-4ad6-b5a8-4793a07e4d5f', false, true, 'I live in Leeds.', 'fact', 'personal', 'stable', 'tom', NULL, 'lives_in', '{leeds,live}', '{}', 7, 0.98, '2025-07-01 09:00:00+00', 1798218863537126603, NULL, '2026-01-05 12:00:13.357345+00'),
	(4, 41, 'settled', 1866657859644722210, -5984432081598380579, -5984432081598380579, '13019b83-5dcb-4c4c-b0a0-beb8c59738cd', false, true, 'I live in Tartu.', 'fact', 'personal', 'stable', 'ines', NULL, 'lives_in', '{tartu,live}', '{}', 7, 0.98, '2025-09-01 09:00:00+00', 1798218863622500111, NULL, '2026-01-05 12:00:13.435547+00'),
	(5, 43, 'settled', -8527341589767929794, -1294393722239728255, -1294393722239728255, '6b25c665-0b61-40b2-b66a-f1423da38f00', false, true, 'I live in Bergen.', 'fact', 'personal', 'stable', 'noor', NULL, 'lives_in', '{bergen,live}', '{}', 7, 0.98, '2025-07-01 09:00:00+00', 1798218864483324518, NULL, '2026-01-05 12:00:14.346136+00'),
	(5, 44, 'unjudged', 8317533695324862181, -2047418746727061093, -2047418746727061093, NULL, false, true, 'I speak Welsh.', 'fact', 'personal', 'standard', 'noor', NULL, NULL, '{welsh,speak}', '{}', 5, 0.9, '2025-08-01 09:00:00+00', 1798218864924919593, NULL, '2026-01-05 12:00:14.880196+00');

INSERT INTO public.expired_messages VALUES
	(1, 3, 3, 'car-1', NULL, NULL, '2019-07-01 09:00:00+00', NULL, NULL, '{77e1ae6b-d81f-41bd-bea0-8062822414cf}', '{3}'),
	(1, 4, 3, 'car-2', NULL, NULL, '2019-08-01 09:00:00+00', NULL, NULL, '{2b4092de-5be9-43aa-8824-8a1b1556e9cb}', '{4}');

INSERT INTO public.group_speakers VALUES
	(4, 'tom'),
	(4, 'ines');

INSERT INTO public.jobs VALUES
	(5, 'embedding.candidates', '', DEFAULT, false, '-infinity', '2026-12-25 17:14:25.09434+00', NULL, NULL, 0, NULL, false, '{246d7ea30766230f}', '2026-12-25 17:14:24.924919+00', '2026-12-25 17:14:25.09434+00'),
	(5, 'embedding.passages', '37', DEFAULT, false, '-infinity', '2026-12-25 17:14:24.941876+00', NULL, NULL, 0, NULL, false, '{cf0e9b11589da93b,c479b1b8721c7677,246d7ea30766230f}', '2026-12-25 17:14:24.924919+00', '2026-12-25 17:14:24.941876+00'),
	(5, 'extraction.extract', '37', DEFAULT, false, '2026-01-05 12:00:25.192237+00', NULL, NULL, NULL, 0, NULL, false, '{cf0e9b11589da93b}', '2026-12-25 17:14:25.392008+00', '2026-12-25 17:14:25.404438+00'),
	(5, 'consolidation.consolidate', '', DEFAULT, false, '-infinity', NULL, NULL, NULL, 0, NULL, false, '{c479b1b8721c7677}', '2026-12-25 17:14:25.230419+00', '2026-12-25 17:14:24.650079+00');

INSERT INTO public.keys VALUES
	('2783bf70-2e13-47d4-8dbb-f6264b8743e9', NULL, 'first', 'mb_ae14c', '\x625dbb7e096e0a2cf264848e82098d9d1fb9ab1693fb832f14e4c394156a0543', '2026-12-25 17:14:11.900897+00', NULL);

INSERT INTO public.memories VALUES
	(1, 'cac2c6f1-5474-41bb-8217-320d567c309d', 'I do the night shift.', '7092afeea507f8d99fccaafb72ee1c41', 'fact', 'personal', 'ines', NULL, 5, 0.9, '2025-08-01 09:00:00+00', 'standard', 'active', 'extracted', NULL, '{}', '{shift}', '{}', '2025-08-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:09.306594+00', '2026-01-05 12:00:09.306594+00'),
	(1, '928a596e-04bb-4f2b-ac23-288b492f55e6', 'I do the day shift.', 'b00bca573a0608ee458526d72cf13749', 'fact', 'personal', 'ines', NULL, 5, 0.9, '2025-07-01 09:00:00+00', 'standard', 'superseded', 'extracted', NULL, '{}', '{shift}', '{}', '2025-07-01 09:00:00+00', '2025-08-01 09:00:00+00', 'cac2c6f1-5474-41bb-8217-320d567c309d', 2, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:08.973007+00', '2026-01-05 12:00:09.306594+00'),
	(1, '77e1ae6b-d81f-41bd-bea0-8062822414cf', 'I drive a Volvo.', 'd28c6fd90e7056a5917786629d44c22f', 'fact', 'personal', 'ines', NULL, 5, 0.92, '2019-07-01 09:00:00+00', 'stable', 'superseded', 'extracted', NULL, '{}', '{volvo,drive}', '{}', '2019-07-01 09:00:00+00', '2019-08-01 09:00:00+00', '2b4092de-5be9-43aa-8824-8a1b1556e9cb', 4, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:09.996549+00', '2026-01-05 12:00:10.110438+00'),
	(1, '2a2c71d6-2070-4207-8fc9-bc06d5e5bc82', 'I live in Tartu.', '8f79372f363de2a7a72617f6d37cfcc2', 'fact', 'personal', 'ines', 'lives_in', 7, 0.98, '2025-07-01 09:00:00+00', 'stable', 'superseded', 'extracted', NULL, '{}', '{tartu,live}', '{}', '2025-07-01 09:00:00+00', '2025-08-01 09:00:00+00', 'b0b68df4-19de-4873-8f14-5f3f2f3b18d8', 6, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:10.200568+00', '2026-01-05 12:00:10.352465+00'),
	(1, '03bc1239-c103-41cd-9367-8df7ab998a68', 'I live in Tartu.', '8f79372f363de2a7a72617f6d37cfcc2', 'fact', 'personal', 'ines', 'lives_in', 7, 0.98, '2025-09-01 09:00:00+00', 'stable', 'active', 'extracted', NULL, '{}', '{tartu,live}', '{}', '2025-09-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:10.524418+00', '2026-01-05 12:00:10.524418+00'),
	(1, 'b0b68df4-19de-4873-8f14-5f3f2f3b18d8', 'I live in Porto.', 'c1387de3c43626157e590d8653514adf', 'fact', 'personal', 'ines', 'lives_in', 7, 0.98, '2025-08-01 09:00:00+00', 'stable', 'superseded', 'extracted', NULL, '{}', '{porto,live}', '{}', '2025-08-01 09:00:00+00', '2025-09-01 09:00:00+00', '03bc1239-c103-41cd-9367-8df7ab998a68', 7, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:10.352465+00', '2026-01-05 12:00:10.524418+00'),
	(1, '998a6d83-bf97-4466-b52f-9868a3d455b4', 'I gave up coffee.', '99e68b8857fbf7ff02f5fea4d7bd5717', 'fact', 'personal', 'ines', NULL, 5, 0.96, '2025-08-01 09:00:00+00', 'stable', 'active', 'extracted', NULL, '{}', '{coffee,gave}', '{}', '2025-08-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:10.766004+00', '2026-01-05 12:00:10.766004+00'),
	(1, 'e1477c53-4f84-4ee9-9f92-cf78369d9d27', 'I drink coffee every morning.', '940359c6f230c7f1c6da5e95195043cb', 'fact', 'personal', 'ines', NULL, 5, 1, '2025-07-01 09:00:00+00', 'stable', 'superseded', 'extracted', NULL, '{}', '{coffee,drink,every}', '{}', '2025-07-01 09:00:00+00', '2025-08-01 09:00:00+00', '998a6d83-bf97-4466-b52f-9868a3d455b4', 9, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:10.660267+00', '2026-01-05 12:00:10.766004+00'),
	(1, '230b25ca-a3c9-41b3-a311-686eb063c810', 'I work at Google.', '79aa451900f8e3f5233eb319c4e64cea', 'fact', 'work', 'ines', 'works_at', 7, 0.99, '2025-07-01 09:00:00+00', 'stable', 'active', 'extracted', NULL, '{}', '{google,work}', '{}', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:10.856384+00', '2026-01-05 12:00:10.856384+00'),
	(1, 'ee50f936-09bc-4e88-b8e7-6e5e676dccda', 'I left Google and joined Microsoft.', '4ec1e874945eed3706436f7b2fec1a19', 'fact', 'work', 'ines', NULL, 6, 0.98, '2025-08-01 09:00:00+00', 'stable', 'active', 'extracted', NULL, '{}', '{microsoft,google,joined,left}', '{}', '2025-08-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:10.977807+00', '2026-01-05 12:00:10.977807+00'),
	(1, '89db0a5c-b34b-4037-9009-d3f45608571e', 'My daughter is called Wren.', '1a1c6b55a1ea2778d9271cd12da311be', 'relationship', 'personal', 'ines', NULL, 6, 1, '2025-07-01 09:00:00+00', 'stable', 'forgotten', 'extracted', NULL, '{}', '{wren,daughter,called}', '{}', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, '2026-01-05 12:00:11.323496+00', '2026-01-05 12:00:11.269344+00', '2026-01-05 12:00:11.323496+00'),
	(1, '117d9b4b-d1ef-44ec-b936-ff1b3dad248f', 'I have a dog called Bramble.', '244387fe62145bd083695451a0c878d6', 'relationship', 'personal', 'ines', NULL, 6, 1, '2026-01-05 12:00:11.538009+00', 'stable', 'active', 'extracted', NULL, '{}', '{called,dog}', '{}', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:11.490231+00', '2026-01-05 12:00:11.538009+00'),
	(1, '3ae5f7b8-a685-443a-840c-db9c55a16b44', 'My favourite colour is green.', '583b22ee1a379dc873df879508e84e72', 'fact', 'personal', 'ines', 'favorite_color', 7, 1, '2025-01-01 09:00:00+00', 'stable', 'active', 'manual', NULL, '{}', '{}', '{}', '2025-01-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:11.578288+00', '2026-01-05 12:00:11.578288+00'),
	(1, '65b92596-dda8-49c7-877d-1256973c1d58', 'My favourite colour is red.', '1b0c85278e969993f334c4b4d563d231', 'preference', 'personal', 'ines', 'favorite_color', 5, 1, '2025-07-01 09:00:00+00', 'standard', 'active', 'extracted', NULL, '{}', '{colour,red}', '{}', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:11.641579+00', '2026-01-05 12:00:11.641579+00'),
	(1, 'ec9cad16-cc1a-4ef4-8e32-eb602d316347', 'Give distances in kilometres.', 'f776b0b493798d0d278cf197ea2a500e', 'rule', 'instructions', 'ines', NULL, 5, 1, '2026-01-05 12:00:11.791396+00', 'stable', 'active', 'agent', 'pip', '{}', '{}', '{}', '2026-01-05 12:00:11.712269+00', NULL, NULL, NULL, 0, NULL, 'candidate', 2, 1, NULL, '2026-01-05 12:00:11.712269+00', '2026-01-05 12:00:11.797799+00'),
	(1, 'ffb72c7a-2897-41c6-b152-670c995270c2', 'Ines rows a skiff on Sundays.', '35f1eca67f32685649e590112dc4ed0f', 'fact', 'personal', 'ines', NULL, 5, 1, '2026-01-05 12:00:11.804125+00', 'stable', 'active', 'agent', 'pip', '{sport}', '{}', '{}', '2026-01-05 12:00:11.804125+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:11.804125+00', '2026-01-05 12:00:11.804125+00'),
	(1, 'd323c627-157b-47dc-a8d7-5f190da1d11d', 'Plays the cello', '3f2362a91adc11f4f23a001765f0185b', 'fact', 'personal', 'ines', NULL, 5, 1, '2025-03-01 09:00:00+00', 'stable', 'active', 'imported', NULL, '{}', '{}', '{}', '2025-03-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:11.867246+00', '2026-01-05 12:00:11.867246+00'),
	(1, '6fa09fe3-1598-4c42-bbbc-c2f8f2e2c1ed', 'Plays the viola', 'b3a3532daa03b82e239a1aa59906e57e', 'fact', 'personal', NULL, NULL, 5, 1, '2024-03-01 09:00:00+00', 'stable', 'superseded', 'imported', NULL, '{}', '{}', '{}', '2024-03-01 09:00:00+00', '2025-03-01 09:00:00+00', 'd323c627-157b-47dc-a8d7-5f190da1d11d', NULL, 0, NULL, NULL, NULL, NULL, NULL, '2024-03-01 09:00:00+00', '2026-01-05 12:00:11.867246+00'),
	(1, '0341aa3a-766c-4bba-a642-bd40cbc59e87', 'I like green tea.', '9ad9a19a0db6984a7f1c16ee91c40298', 'preference', 'personal', 'ines', NULL, 5, 1, '2025-08-01 09:00:00+00', 'standard', 'active', 'extracted', NULL, '{}', '{green,tea}', '{}', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:11.077195+00', '2026-01-05 12:00:11.93472+00'),
	(1, '2b4092de-5be9-43aa-8824-8a1b1556e9cb', 'I sold my Volvo.', 'dbd640c3ac3ee28e5765dc251bdeca56', 'event', 'history', 'ines', NULL, 4, 0.99, '2019-08-01 09:00:00+00', 'standard', 'stale', 'extracted', NULL, '{}', '{volvo,sold}', '{}', '2019-08-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:10.110438+00', '2026-01-05 12:00:11.93472+00'),
	(2, '35e7b2df-8e9f-4455-9ecb-141dae618510', 'I live in Riga.', 'fe9da045f4c40b2f64bf440b3dc97a6f', 'fact', 'personal', 'bo', 'lives_in', 7, 0.98, '2025-07-01 09:00:00+00', 'stable', 'superseded', 'extracted', NULL, '{}', '{riga,live}', '{}', '2025-07-01 09:00:00+00', '2025-08-01 09:00:00+00', NULL, 24, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:12.012621+00', '2026-01-05 12:00:12.093967+00'),
	(2, '2a15ef51-aeb4-47a6-a36d-e40ffa36d7e3', 'I work at Quillfeather.', 'a90ca1fd013f9e05d8e319c7f5e012a6', 'fact', 'work', 'bo', 'works_at', 7, 0.99, '2025-08-01 09:00:00+00', 'stable', 'active', 'extracted', NULL, '{}', '{quillfeather,work}', '{}', '2025-08-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:12.270226+00', '2026-01-05 12:00:12.270226+00'),
	(2, '974004a0-96bf-4d8e-b063-87da5556ad42', 'I work at Fernhill.', '45b52aecebf49b9eb93e1547fe1fa0e1', 'fact', 'work', 'bo', 'works_at', 7, 0.99, '2026-01-05 12:00:12.346769+00', 'stable', 'active', 'extracted', NULL, '{}', '{fernhill,work}', '{}', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:12.177+00', '2026-01-05 12:00:12.346769+00'),
	(2, 'f8a4da5e-b001-47a6-8ab4-708188dcb618', 'My favourite film is Heat.', '4f5adc3667a6eb18a98e74d90f235dd8', 'preference', 'personal', 'bo', 'favorite_film', 5, 1, '2025-09-01 09:00:00+00', 'standard', 'active', 'extracted', NULL, '{}', '{heat,film}', '{}', '2025-09-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:12.582059+00', '2026-01-05 12:00:12.582059+00'),
	(2, 'f73f2f85-97b4-4cc0-8bce-bc18232219b0', 'My favourite film is Alien.', 'a0683d7ef4125409e7e8c0d4e15b4bff', 'preference', 'personal', 'bo', 'favorite_film', 5, 1, '2025-08-01 09:00:00+00', 'standard', 'superseded', 'extracted', NULL, '{}', '{alien,film}', '{}', '2025-07-01 09:00:00+00', '2025-09-01 09:00:00+00', 'f8a4da5e-b001-47a6-8ab4-708188dcb618', 29, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:12.428864+00', '2026-01-05 12:00:12.582059+00'),
	(2, '2f71f772-e5f1-4501-a0e4-4784c97f67b0', 'I stopped playing guitar.', 'aab683749974781dde17579102405c1e', 'event', 'history', 'bo', NULL, 4, 0.95, '2025-07-01 09:00:00+00', 'standard', 'active', 'extracted', 'pip', '{}', '{stopped,playing,guitar}', '{}', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:12.706173+00', '2026-01-05 12:00:12.706173+00'),
	(2, '5ec9b1d2-a38c-434c-9db2-e881b95d79b7', 'Bo plays the guitar.', '291bd9af75e3979b67f7b2c6aed960e6', 'fact', 'personal', 'bo', NULL, 5, 1, '2025-01-01 09:00:00+00', 'stable', 'superseded', 'agent', 'pip', '{}', '{}', '{}', '2025-01-01 09:00:00+00', '2025-07-01 09:00:00+00', '2f71f772-e5f1-4501-a0e4-4784c97f67b0', 31, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:12.647463+00', '2026-01-05 12:00:12.706173+00'),
	(2, 'b972acc0-8435-44ff-b38e-ccb64cc950f3', 'I keep bees.', '4a80d5eab38fd6ff9a70816edaf4bad9', 'fact', 'personal', 'bo', NULL, 5, 0.98, '2025-07-01 09:00:00+00', 'stable', 'archived', 'extracted', NULL, '{}', '{keep,bees}', '{}', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, '2026-01-05 12:00:12.799138+00', '2026-01-05 12:00:12.772154+00', '2026-01-05 12:00:12.799138+00'),
	(3, 'aa5decf2-55bf-42bc-a04f-45cc7006f416', 'I live in Graz.', 'e7b070057ff8d59c5fd475637f1dec5e', 'fact', 'personal', 'cy', 'lives_in', 7, 0.98, '2025-07-01 09:00:00+00', 'stable', 'superseded', 'extracted', NULL, '{}', '{graz,live}', '{}', '2025-07-01 09:00:00+00', '2025-08-01 09:00:00+00', NULL, 34, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:12.851103+00', '2026-01-05 12:00:12.932209+00'),
	(3, 'bdc14b46-2d47-493f-8e67-92637033dd01', 'My favourite colour is ochre.', '3e61c785977b74e350f927f4af9a4281', 'preference', 'personal', 'cy', 'favorite_color', 5, 1, '2026-01-05 12:00:13.289958+00', 'standard', 'active', 'extracted', NULL, '{}', '{colour}', '{}', '2025-08-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:13.242646+00', '2026-01-05 12:00:13.289958+00'),
	(4, '13019b83-5dcb-4c4c-b0a0-beb8c59738cd', 'I live in Tartu.', '8f79372f363de2a7a72617f6d37cfcc2', 'fact', 'personal', 'ines', 'lives_in', 7, 0.98, '2025-09-01 09:00:00+00', 'stable', 'active', 'extracted', NULL, '{}', '{tartu,live}', '{}', '2025-09-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:13.443479+00', '2026-01-05 12:00:13.443479+00'),
	(4, 'e64738b7-bfdb-4ad6-b5a8-4793a07e4d5f', 'I live in Leeds.', 'df4bfcebf4882674fac869b45cdbfc47', 'fact', 'personal', 'tom', 'lives_in', 7, 0.98, '2025-07-01 09:00:00+00', 'stable', 'superseded', 'extracted', NULL, '{}', '{leeds,live}', '{}', '2025-07-01 09:00:00+00', '2025-10-01 09:00:00+00', '93a496c3-3b1a-4c64-b3ce-e9f41e5c185e', 42, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:13.369201+00', '2026-01-05 12:00:13.521553+00'),
	(3, '4c25a9ad-6610-483a-853a-2cdbf247ddf7', 'I work at Oakmere.', 'a207aae2911107e440150131fd360c4c', 'fact', 'work', 'cy', 'works_at', 7, 0.99, '2025-07-01 09:00:00+00', 'stable', 'superseded', 'extracted', NULL, '{}', '{oakmere,work}', '{}', '2025-07-01 09:00:00+00', '2025-08-01 09:00:00+00', '7030e279-c45b-4d9d-a579-069efec7556e', 36, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:13.009931+00', '2026-01-05 12:00:13.086333+00'),
	(3, '7030e279-c45b-4d9d-a579-069efec7556e', 'I work at Thornbury.', '6282db1d131e2617285b92abfd1f468b', 'fact', 'work', 'cy', 'works_at', 7, 0.99, '2025-08-01 09:00:00+00', 'stable', 'forgotten', 'extracted', NULL, '{}', '{thornbury,work}', '{}', '2025-08-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, '2026-01-05 12:00:13.133006+00', '2026-01-05 12:00:13.086333+00', '2026-01-05 12:00:13.133006+00'),
	(3, 'fb2c0e08-c17c-4c30-8096-4d2964e6c791', 'My favourite colour is blue.', '9d2f418651bbdef892567c73d668c3b1', 'preference', 'personal', 'cy', 'favorite_color', 5, 0.99, '2025-07-01 09:00:00+00', 'standard', 'superseded', 'extracted', NULL, '{}', '{colour,blue}', '{}', '2025-07-01 09:00:00+00', '2025-08-01 09:00:00+00', 'bdc14b46-2d47-493f-8e67-92637033dd01', 38, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:13.177357+00', '2026-01-05 12:00:13.242646+00'),
	(4, '93a496c3-3b1a-4c64-b3ce-e9f41e5c185e', 'I live in York.', '62102b2339f7c3eba53fb43f12f43452', 'fact', 'personal', 'tom', 'lives_in', 7, 0.98, '2025-10-01 09:00:00+00', 'stable', 'active', 'extracted', NULL, '{}', '{york,live}', '{}', '2025-10-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:13.521553+00', '2026-01-05 12:00:13.521553+00'),
	(5, '6b25c665-0b61-40b2-b66a-f1423da38f00', 'I live in Bergen.', 'ce48e6b415f40d4fee579dd646fd4ad9', 'fact', 'personal', 'noor', 'lives_in', 7, 0.98, '2025-07-01 09:00:00+00', 'stable', 'active', 'extracted', NULL, '{}', '{bergen,live}', '{}', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:14.372579+00', '2026-01-05 12:00:14.372579+00'),
	(5, '0796c2a1-f32b-4be0-acd1-f84f07eb7cc4', 'I have a cat called Miso.', '72c0d14691abe597b208f20f4394c9ab', 'fact', 'personal', 'noor', NULL, 5, 1, '2026-01-05 12:00:14.440904+00', 'stable', 'active', 'manual', NULL, '{}', '{}', '{}', '2026-01-05 12:00:14.440904+00', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '2026-01-05 12:00:14.440904+00', '2026-01-05 12:00:14.440904+00');

INSERT INTO public.memory_history OVERRIDING SYSTEM VALUE VALUES
	(1, 1, '928a596e-04bb-4f2b-ac23-288b492f55e6', 'added', 'I do the day shift.', 'active', 5, 0.19981539843526253, 'consolidation', NULL, '2026-01-05 12:00:08.973007+00'),
	(1, 2, 'cac2c6f1-5474-41bb-8217-320d567c309d', 'added', 'I do the night shift.', 'active', 5, 0.2560554190212135, 'consolidation', NULL, '2026-01-05 12:00:09.306594+00'),
	(1, 3, '928a596e-04bb-4f2b-ac23-288b492f55e6', 'superseded', 'I do the day shift.', 'superseded', 5, 0.19981539226342745, 'consolidation', 'The language model judged that a later statement contradicts this.', '2026-01-05 12:00:09.306594+00'),
	(1, 4, '77e1ae6b-d81f-41bd-bea0-8062822414cf', 'added', 'I drive a Volvo.', 'active', 5, 0.007878388978705532, 'consolidation', NULL, '2026-01-05 12:00:09.996549+00'),
	(1, 5, '2b4092de-5be9-43aa-8824-8a1b1556e9cb', 'added', 'I sold my Volvo.', 'active', 4, 6.822422164867215e-09, 'consolidation', NULL, '2026-01-05 12:00:10.110438+00'),
	(1, 6, '77e1ae6b-d81f-41bd-bea0-8062822414cf', 'superseded', 'I drive a Volvo.', 'superseded', 5, 0.007878388957935589, 'consolidation', 'A later statement said that this no longer holds.', '2026-01-05 12:00:10.110438+00'),
	(1, 7, '2a2c71d6-2070-4207-8fc9-bc06d5e5bc82', 'added', 'I live in Tartu.', 'active', 7, 0.6727019309940401, 'consolidation', NULL, '2026-01-05 12:00:10.200568+00'),
	(1, 8, 'b0b68df4-19de-4873-8f14-5f3f2f3b18d8', 'added', 'I live in Porto.', 'active', 7, 0.7157295212868936, 'consolidation', NULL, '2026-01-05 12:00:10.352465+00'),
	(1, 9, '2a2c71d6-2070-4207-8fc9-bc06d5e5bc82', 'superseded', 'I live in Tartu.', 'superseded', 7, 0.6727019286287297, 'consolidation', 'A later statement gave this a new value.', '2026-01-05 12:00:10.352465+00'),
	(1, 10, '03bc1239-c103-41cd-9367-8df7ab998a68', 'added', 'I live in Tartu.', 'active', 7, 0.7615092566283699, 'consolidation', NULL, '2026-01-05 12:00:10.524418+00'),
	(1, 11, 'b0b68df4-19de-4873-8f14-5f3f2f3b18d8', 'superseded', 'I live in Porto.', 'superseded', 7, 0.7157295184380085, 'consolidation', 'A later statement gave this a new value.', '2026-01-05 12:00:10.524418+00'),
	(1, 12, 'e1477c53-4f84-4ee9-9f92-cf78369d9d27', 'added', 'I drink coffee every morning.', 'active', 5, 0.6864305345262218, 'consolidation', NULL, '2026-01-05 12:00:10.660267+00'),
	(1, 13, '998a6d83-bf97-4466-b52f-9868a3d455b4', 'added', 'I gave up coffee.', 'active', 5, 0.7011227896510597, 'consolidation', NULL, '2026-01-05 12:00:10.766004+00'),
	(1, 14, 'e1477c53-4f84-4ee9-9f92-cf78369d9d27', 'superseded', 'I drink coffee every morning.', 'superseded', 5, 0.6864305328461037, 'consolidation', 'A later statement said that this no longer holds.', '2026-01-05 12:00:10.766004+00'),
	(1, 15, '230b25ca-a3c9-41b3-a311-686eb063c810', 'added', 'I work at Google.', 'active', 7, 0.679566226095902, 'consolidation', NULL, '2026-01-05 12:00:10.856384+00'),
	(1, 16, 'ee50f936-09bc-4e88-b8e7-6e5e676dccda', 'added', 'I left Google and joined Microsoft.', 'active', 6, 0.7157295109263444, 'consolidation', NULL, '2026-01-05 12:00:10.977807+00'),
	(1, 17, '0341aa3a-766c-4bba-a642-bd40cbc59e87', 'added', 'I like green tea.', 'active', 5, 0.22201706611643124, 'consolidation', NULL, '2026-01-05 12:00:11.077195+00'),
	(1, 19, '89db0a5c-b34b-4037-9009-d3f45608571e', 'added', 'My daughter is called Wren.', 'active', 6, 0.6864305248482345, 'consolidation', NULL, '2026-01-05 12:00:11.269344+00'),
	(1, 20, '89db0a5c-b34b-4037-9009-d3f45608571e', 'forgotten', 'My daughter is called Wren.', 'forgotten', 6, 0.6864305239877813, 'service', 'Private.', '2026-01-05 12:00:11.323496+00'),
	(1, 22, '117d9b4b-d1ef-44ec-b936-ff1b3dad248f', 'added', 'I have a dog called Biscuit.', 'active', 6, 0.6864305213384295, 'consolidation', NULL, '2026-01-05 12:00:11.490231+00'),
	(1, 23, '117d9b4b-d1ef-44ec-b936-ff1b3dad248f', 'edited', 'I have a dog called Bramble.', 'active', 6, 1, 'service', NULL, '2026-01-05 12:00:11.538009+00'),
	(1, 24, '3ae5f7b8-a685-443a-840c-db9c55a16b44', 'added', 'My favourite colour is green.', 'active', 7, 0.4779494677821516, 'service', NULL, '2026-01-05 12:00:11.578288+00'),
	(1, 25, '65b92596-dda8-49c7-877d-1256973c1d58', 'added', 'My favourite colour is red.', 'active', 5, 0.22201705451431306, 'consolidation', NULL, '2026-01-05 12:00:11.641579+00'),
	(1, 26, 'ec9cad16-cc1a-4ef4-8e32-eb602d316347', 'added', 'Give distances in kilometres.', 'active', 5, 1, 'agent', NULL, '2026-01-05 12:00:11.712269+00'),
	(1, 27, 'ec9cad16-cc1a-4ef4-8e32-eb602d316347', 'helpful', 'Give distances in kilometres.', 'active', 5, 1, 'agent', 'Thanked me.', '2026-01-05 12:00:11.748266+00'),
	(1, 28, 'ec9cad16-cc1a-4ef4-8e32-eb602d316347', 'helpful', 'Give distances in kilometres.', 'active', 5, 1, 'agent', NULL, '2026-01-05 12:00:11.791396+00'),
	(1, 29, 'ec9cad16-cc1a-4ef4-8e32-eb602d316347', 'harmful', 'Give distances in kilometres.', 'active', 5, 0.9999999998517825, 'agent', 'She was sailing.', '2026-01-05 12:00:11.797799+00'),
	(1, 30, 'ffb72c7a-2897-41c6-b152-670c995270c2', 'added', 'Ines rows a skiff on Sundays.', 'active', 5, 1, 'agent', NULL, '2026-01-05 12:00:11.804125+00'),
	(1, 31, 'd323c627-157b-47dc-a8d7-5f190da1d11d', 'added', 'Plays the cello', 'active', 5, 0.5378098205556961, 'service', NULL, '2026-01-05 12:00:11.867246+00'),
	(1, 33, '0341aa3a-766c-4bba-a642-bd40cbc59e87', 'merged', 'I like green tea.', 'active', 5, 0.2845059519015723, 'housekeeping', 'Another memory said the same.', '2026-01-05 12:00:11.93472+00'),
	(1, 34, '2b4092de-5be9-43aa-8824-8a1b1556e9cb', 'stale', 'I sold my Volvo.', 'stale', 4, 6.822421012457841e-09, 'housekeeping', 'Its confidence has fallen below 0.2.', '2026-01-05 12:00:11.93472+00'),
	(2, 35, '35e7b2df-8e9f-4455-9ecb-141dae618510', 'added', 'I live in Riga.', 'active', 7, 0.6727019027771065, 'consolidation', NULL, '2026-01-05 12:00:12.012621+00'),
	(2, 36, '35e7b2df-8e9f-4455-9ecb-141dae618510', 'superseded', 'I live in Riga.', 'superseded', 7, 0.6727019015104025, 'consolidation', 'A later statement gave this a new value.', '2026-01-05 12:00:12.093967+00'),
	(2, 37, '974004a0-96bf-4d8e-b063-87da5556ad42', 'added', 'I work at Fernhill.', 'active', 7, 0.6795662053216885, 'consolidation', NULL, '2026-01-05 12:00:12.177+00'),
	(2, 38, '2a15ef51-aeb4-47a6-a36d-e40ffa36d7e3', 'added', 'I work at Quillfeather.', 'active', 7, 0.7230328516516845, 'consolidation', NULL, '2026-01-05 12:00:12.270226+00'),
	(2, 39, '974004a0-96bf-4d8e-b063-87da5556ad42', 'superseded', 'I work at Fernhill.', 'superseded', 7, 0.6795662038551784, 'consolidation', 'A later statement gave this a new value.', '2026-01-05 12:00:12.270226+00'),
	(2, 40, '974004a0-96bf-4d8e-b063-87da5556ad42', 'restored', 'I work at Fernhill.', 'active', 7, 0.99, 'service', 'I have two jobs.', '2026-01-05 12:00:12.346769+00'),
	(2, 41, 'f73f2f85-97b4-4cc0-8bce-bc18232219b0', 'added', 'My favourite film is Alien.', 'active', 5, 0.22201703832998987, 'consolidation', NULL, '2026-01-05 12:00:12.428864+00'),
	(2, 42, 'f73f2f85-97b4-4cc0-8bce-bc18232219b0', 'reinforced', 'My favourite film is Alien.', 'active', 5, 0.2845059365570076, 'consolidation', NULL, '2026-01-05 12:00:12.517208+00'),
	(2, 43, 'f8a4da5e-b001-47a6-8ab4-708188dcb618', 'added', 'My favourite film is Heat.', 'active', 5, 0.3645829559799202, 'consolidation', NULL, '2026-01-05 12:00:12.582059+00'),
	(2, 44, 'f73f2f85-97b4-4cc0-8bce-bc18232219b0', 'superseded', 'My favourite film is Alien.', 'superseded', 5, 0.2845059348486285, 'consolidation', 'A later statement gave this a new value.', '2026-01-05 12:00:12.582059+00'),
	(2, 45, '5ec9b1d2-a38c-434c-9db2-e881b95d79b7', 'added', 'Bo plays the guitar.', 'active', 5, 0.477949455953179, 'agent', NULL, '2026-01-05 12:00:12.647463+00'),
	(2, 46, '2f71f772-e5f1-4501-a0e4-4784c97f67b0', 'added', 'I stopped playing guitar.', 'active', 4, 0.21091618099784626, 'consolidation', NULL, '2026-01-05 12:00:12.706173+00'),
	(2, 47, '5ec9b1d2-a38c-434c-9db2-e881b95d79b7', 'superseded', 'Bo plays the guitar.', 'superseded', 5, 0.4779494553036325, 'consolidation', 'A later statement said that this no longer holds.', '2026-01-05 12:00:12.706173+00'),
	(2, 48, 'b972acc0-8435-44ff-b38e-ccb64cc950f3', 'added', 'I keep bees.', 'active', 5, 0.6727018909498081, 'consolidation', NULL, '2026-01-05 12:00:12.772154+00'),
	(2, 49, 'b972acc0-8435-44ff-b38e-ccb64cc950f3', 'archived', 'I keep bees.', 'archived', 5, 0.6727018905296185, 'service', NULL, '2026-01-05 12:00:12.799138+00'),
	(3, 50, 'aa5decf2-55bf-42bc-a04f-45cc7006f416', 'added', 'I live in Graz.', 'active', 7, 0.6727018897204299, 'consolidation', NULL, '2026-01-05 12:00:12.851103+00'),
	(3, 52, 'aa5decf2-55bf-42bc-a04f-45cc7006f416', 'superseded', 'I live in Graz.', 'superseded', 7, 0.6727018884574633, 'consolidation', 'A later statement gave this a new value.', '2026-01-05 12:00:12.932209+00'),
	(3, 53, '4c25a9ad-6610-483a-853a-2cdbf247ddf7', 'added', 'I work at Oakmere.', 'active', 7, 0.6795661922191016, 'consolidation', NULL, '2026-01-05 12:00:13.009931+00'),
	(3, 54, '7030e279-c45b-4d9d-a579-069efec7556e', 'added', 'I work at Thornbury.', 'active', 7, 0.7230328379926066, 'consolidation', NULL, '2026-01-05 12:00:13.086333+00'),
	(3, 55, '4c25a9ad-6610-483a-853a-2cdbf247ddf7', 'superseded', 'I work at Oakmere.', 'superseded', 7, 0.6795661910172448, 'consolidation', 'A later statement gave this a new value.', '2026-01-05 12:00:13.086333+00'),
	(3, 56, '7030e279-c45b-4d9d-a579-069efec7556e', 'forgotten', 'I work at Thornbury.', 'forgotten', 7, 0.7230328372114466, 'service', NULL, '2026-01-05 12:00:13.133006+00'),
	(3, 57, 'fb2c0e08-c17c-4c30-8096-4d2964e6c791', 'added', 'My favourite colour is blue.', 'active', 5, 0.21979685271368893, 'consolidation', NULL, '2026-01-05 12:00:13.177357+00'),
	(4, 63, '93a496c3-3b1a-4c64-b3ce-e9f41e5c185e', 'added', 'I live in York.', 'active', 7, 0.8085983031215562, 'consolidation', NULL, '2026-01-05 12:00:13.521553+00'),
	(4, 64, 'e64738b7-bfdb-4ad6-b5a8-4793a07e4d5f', 'superseded', 'I live in Leeds.', 'superseded', 7, 0.6727018792803147, 'consolidation', 'A later statement gave this a new value.', '2026-01-05 12:00:13.521553+00'),
	(3, 58, 'bdc14b46-2d47-493f-8e67-92637033dd01', 'added', 'My favourite colour is yellow.', 'active', 5, 0.28450591744669185, 'consolidation', NULL, '2026-01-05 12:00:13.242646+00'),
	(3, 59, 'fb2c0e08-c17c-4c30-8096-4d2964e6c791', 'superseded', 'My favourite colour is blue.', 'superseded', 5, 0.2197968513849559, 'consolidation', 'A later statement gave this a new value.', '2026-01-05 12:00:13.242646+00'),
	(3, 60, 'bdc14b46-2d47-493f-8e67-92637033dd01', 'edited', 'My favourite colour is ochre.', 'active', 5, 1, 'service', NULL, '2026-01-05 12:00:13.289958+00'),
	(4, 61, 'e64738b7-bfdb-4ad6-b5a8-4793a07e4d5f', 'added', 'I live in Leeds.', 'active', 7, 0.6727018816527099, 'consolidation', NULL, '2026-01-05 12:00:13.369201+00'),
	(4, 62, '13019b83-5dcb-4c4c-b0a0-beb8c59738cd', 'added', 'I live in Tartu.', 'active', 7, 0.761509205172539, 'consolidation', NULL, '2026-01-05 12:00:13.443479+00'),
	(5, 65, '6b25c665-0b61-40b2-b66a-f1423da38f00', 'added', 'I live in Bergen.', 'active', 7, 0.6727018660283056, 'consolidation', NULL, '2026-01-05 12:00:14.372579+00'),
	(5, 66, '0796c2a1-f32b-4be0-acd1-f84f07eb7cc4', 'added', 'I have a cat called Miso.', 'active', 5, 1, 'service', NULL, '2026-01-05 12:00:14.440904+00');

INSERT INTO public.memory_sources VALUES
	(1, '928a596e-04bb-4f2b-ac23-288b492f55e6', 1),
	(1, 'cac2c6f1-5474-41bb-8217-320d567c309d', 2),
	(1, '2a2c71d6-2070-4207-8fc9-bc06d5e5bc82', 5),
	(1, 'b0b68df4-19de-4873-8f14-5f3f2f3b18d8', 6),
	(1, '03bc1239-c103-41cd-9367-8df7ab998a68', 7),
	(1, 'e1477c53-4f84-4ee9-9f92-cf78369d9d27', 8),
	(1, '998a6d83-bf97-4466-b52f-9868a3d455b4', 9),
	(1, '230b25ca-a3c9-41b3-a311-686eb063c810', 10),
	(1, 'ee50f936-09bc-4e88-b8e7-6e5e676dccda', 11),
	(1, '0341aa3a-766c-4bba-a642-bd40cbc59e87', 12),
	(1, '89db0a5c-b34b-4037-9009-d3f45608571e', 14),
	(1, '117d9b4b-d1ef-44ec-b936-ff1b3dad248f', 16),
	(1, '65b92596-dda8-49c7-877d-1256973c1d58', 17),
	(1, '0341aa3a-766c-4bba-a642-bd40cbc59e87', 13),
	(2, '35e7b2df-8e9f-4455-9ecb-141dae618510', 18),
	(2, '974004a0-96bf-4d8e-b063-87da5556ad42', 20),
	(2, '2a15ef51-aeb4-47a6-a36d-e40ffa36d7e3', 21),
	(2, 'f73f2f85-97b4-4cc0-8bce-bc18232219b0', 22),
	(2, 'f73f2f85-97b4-4cc0-8bce-bc18232219b0', 23),
	(2, 'f8a4da5e-b001-47a6-8ab4-708188dcb618', 24),
	(2, '2f71f772-e5f1-4501-a0e4-4784c97f67b0', 25),
	(2, 'b972acc0-8435-44ff-b38e-ccb64cc950f3', 26),
	(3, 'aa5decf2-55bf-42bc-a04f-45cc7006f416', 27),
	(3, '4c25a9ad-6610-483a-853a-2cdbf247ddf7', 29),
	(3, '7030e279-c45b-4d9d-a579-069efec7556e', 30),
	(3, 'fb2c0e08-c17c-4c30-8096-4d2964e6c791', 31),
	(3, 'bdc14b46-2d47-493f-8e67-92637033dd01', 32),
	(4, 'e64738b7-bfdb-4ad6-b5a8-4793a07e4d5f', 33),
	(4, '13019b83-5dcb-4c4c-b0a0-beb8c59738cd', 34),
	(4, '93a496c3-3b1a-4c64-b3ce-e9f41e5c185e', 35),
	(5, '6b25c665-0b61-40b2-b66a-f1423da38f00', 36);

INSERT INTO public.memory_terms VALUES
	(1, '928a596e-04bb-4f2b-ac23-288b492f55e6', 1.6356877, 'shift'),
	(1, '928a596e-04bb-4f2b-ac23-288b492f55e6', 1.3017751, 'day'),
	(1, 'cac2c6f1-5474-41bb-8217-320d567c309d', 1.3017751, 'night'),
	(1, 'cac2c6f1-5474-41bb-8217-320d567c309d', 1.6356877, 'shift'),
	(1, '77e1ae6b-d81f-41bd-bea0-8062822414cf', 1.617647, 'drive'),
	(1, '77e1ae6b-d81f-41bd-bea0-8062822414cf', 1.617647, 'volvo'),
	(1, '2b4092de-5be9-43aa-8824-8a1b1556e9cb', 1.617647, 'sell'),
	(1, '2b4092de-5be9-43aa-8824-8a1b1556e9cb', 1.617647, 'volvo'),
	(1, '2a2c71d6-2070-4207-8fc9-bc06d5e5bc82', 1.617647, 'tartu'),
	(1, '2a2c71d6-2070-4207-8fc9-bc06d5e5bc82', 1.617647, 'live'),
	(1, 'b0b68df4-19de-4873-8f14-5f3f2f3b18d8', 1.617647, 'porto'),
	(1, 'b0b68df4-19de-4873-8f14-5f3f2f3b18d8', 1.617647, 'live'),
	(1, '03bc1239-c103-41cd-9367-8df7ab998a68', 1.617647, 'tartu'),
	(1, '03bc1239-c103-41cd-9367-8df7ab998a68', 1.617647, 'live'),
	(1, 'e1477c53-4f84-4ee9-9f92-cf78369d9d27', 1.5658363, 'coffe'),
	(1, 'e1477c53-4f84-4ee9-9f92-cf78369d9d27', 1.5658363, 'everi'),
	(1, 'e1477c53-4f84-4ee9-9f92-cf78369d9d27', 1.2154696, 'morn'),
	(1, 'e1477c53-4f84-4ee9-9f92-cf78369d9d27', 1.5658363, 'drink'),
	(1, '998a6d83-bf97-4466-b52f-9868a3d455b4', 1.6, 'give'),
	(1, '998a6d83-bf97-4466-b52f-9868a3d455b4', 1.6, 'coffe'),
	(1, '998a6d83-bf97-4466-b52f-9868a3d455b4', 1.2571429, 'up'),
	(1, '230b25ca-a3c9-41b3-a311-686eb063c810', 1.617647, 'googl'),
	(1, '230b25ca-a3c9-41b3-a311-686eb063c810', 1.617647, 'work'),
	(1, 'ee50f936-09bc-4e88-b8e7-6e5e676dccda', 1.5492958, 'googl'),
	(1, 'ee50f936-09bc-4e88-b8e7-6e5e676dccda', 1.5492958, 'microsoft'),
	(1, 'ee50f936-09bc-4e88-b8e7-6e5e676dccda', 1.5492958, 'leav'),
	(1, 'ee50f936-09bc-4e88-b8e7-6e5e676dccda', 1.5492958, 'join'),
	(1, '0341aa3a-766c-4bba-a642-bd40cbc59e87', 1.2571429, 'like'),
	(1, '0341aa3a-766c-4bba-a642-bd40cbc59e87', 1.6, 'green'),
	(1, '0341aa3a-766c-4bba-a642-bd40cbc59e87', 1.6, 'tea'),
	(1, '89db0a5c-b34b-4037-9009-d3f45608571e', 1.5827339, 'daughter'),
	(1, '89db0a5c-b34b-4037-9009-d3f45608571e', 1.5827339, 'wren'),
	(1, '89db0a5c-b34b-4037-9009-d3f45608571e', 1.5827339, 'call'),
	(1, '117d9b4b-d1ef-44ec-b936-ff1b3dad248f', 1.6, 'dog'),
	(1, '117d9b4b-d1ef-44ec-b936-ff1b3dad248f', 1.6, 'call'),
	(1, '117d9b4b-d1ef-44ec-b936-ff1b3dad248f', 1.2571429, 'brambl'),
	(1, '3ae5f7b8-a685-443a-840c-db9c55a16b44', 1.3017751, 'favourit'),
	(1, '3ae5f7b8-a685-443a-840c-db9c55a16b44', 1.3017751, 'colour'),
	(1, '3ae5f7b8-a685-443a-840c-db9c55a16b44', 1.3017751, 'green'),
	(1, '65b92596-dda8-49c7-877d-1256973c1d58', 1.6, 'red'),
	(1, '65b92596-dda8-49c7-877d-1256973c1d58', 1.2571429, 'favourit'),
	(1, '65b92596-dda8-49c7-877d-1256973c1d58', 1.6, 'colour'),
	(1, 'ec9cad16-cc1a-4ef4-8e32-eb602d316347', 1.3017751, 'kilometr'),
	(1, 'ec9cad16-cc1a-4ef4-8e32-eb602d316347', 1.3017751, 'give'),
	(1, 'ec9cad16-cc1a-4ef4-8e32-eb602d316347', 1.3017751, 'distanc'),
	(1, 'ffb72c7a-2897-41c6-b152-670c995270c2', 1.2790698, 'skiff'),
	(1, 'ffb72c7a-2897-41c6-b152-670c995270c2', 1.2790698, 'ine'),
	(1, 'ffb72c7a-2897-41c6-b152-670c995270c2', 1.2790698, 'row'),
	(1, 'ffb72c7a-2897-41c6-b152-670c995270c2', 1.2790698, 'sunday'),
	(1, 'd323c627-157b-47dc-a8d7-5f190da1d11d', 1.3253012, 'play'),
	(1, 'd323c627-157b-47dc-a8d7-5f190da1d11d', 1.3253012, 'cello'),
	(1, '6fa09fe3-1598-4c42-bbbc-c2f8f2e2c1ed', 1.3253012, 'play'),
	(1, '6fa09fe3-1598-4c42-bbbc-c2f8f2e2c1ed', 1.3253012, 'viola'),
	(2, '35e7b2df-8e9f-4455-9ecb-141dae618510', 1.617647, 'riga'),
	(2, '35e7b2df-8e9f-4455-9ecb-141dae618510', 1.617647, 'live'),
	(2, '974004a0-96bf-4d8e-b063-87da5556ad42', 1.617647, 'work'),
	(2, '974004a0-96bf-4d8e-b063-87da5556ad42', 1.617647, 'fernhil'),
	(2, '2a15ef51-aeb4-47a6-a36d-e40ffa36d7e3', 1.617647, 'quillfeath'),
	(2, '2a15ef51-aeb4-47a6-a36d-e40ffa36d7e3', 1.617647, 'work'),
	(2, 'f73f2f85-97b4-4cc0-8bce-bc18232219b0', 1.2571429, 'favourit'),
	(2, 'f73f2f85-97b4-4cc0-8bce-bc18232219b0', 1.6, 'film'),
	(2, 'f73f2f85-97b4-4cc0-8bce-bc18232219b0', 1.6, 'alien'),
	(2, 'f8a4da5e-b001-47a6-8ab4-708188dcb618', 1.2571429, 'favourit'),
	(2, 'f8a4da5e-b001-47a6-8ab4-708188dcb618', 1.6, 'film'),
	(2, 'f8a4da5e-b001-47a6-8ab4-708188dcb618', 1.6, 'heat'),
	(2, '5ec9b1d2-a38c-434c-9db2-e881b95d79b7', 1.3017751, 'play'),
	(2, '5ec9b1d2-a38c-434c-9db2-e881b95d79b7', 1.3017751, 'bo'),
	(2, '5ec9b1d2-a38c-434c-9db2-e881b95d79b7', 1.3017751, 'guitar'),
	(2, '2f71f772-e5f1-4501-a0e4-4784c97f67b0', 1.5827339, 'play'),
	(2, '2f71f772-e5f1-4501-a0e4-4784c97f67b0', 1.5827339, 'stop'),
	(2, '2f71f772-e5f1-4501-a0e4-4784c97f67b0', 1.5827339, 'guitar'),
	(2, 'b972acc0-8435-44ff-b38e-ccb64cc950f3', 1.617647, 'bee'),
	(2, 'b972acc0-8435-44ff-b38e-ccb64cc950f3', 1.617647, 'keep'),
	(3, 'aa5decf2-55bf-42bc-a04f-45cc7006f416', 1.617647, 'graz'),
	(3, 'aa5decf2-55bf-42bc-a04f-45cc7006f416', 1.617647, 'live'),
	(3, '4c25a9ad-6610-483a-853a-2cdbf247ddf7', 1.617647, 'oakmer'),
	(3, '4c25a9ad-6610-483a-853a-2cdbf247ddf7', 1.617647, 'work'),
	(3, '7030e279-c45b-4d9d-a579-069efec7556e', 1.617647, 'work'),
	(3, '7030e279-c45b-4d9d-a579-069efec7556e', 1.617647, 'thornburi'),
	(3, 'fb2c0e08-c17c-4c30-8096-4d2964e6c791', 1.2571429, 'favourit'),
	(3, 'fb2c0e08-c17c-4c30-8096-4d2964e6c791', 1.6, 'colour'),
	(3, 'fb2c0e08-c17c-4c30-8096-4d2964e6c791', 1.6, 'blue'),
	(3, 'bdc14b46-2d47-493f-8e67-92637033dd01', 1.2790698, 'favourit'),
	(3, 'bdc14b46-2d47-493f-8e67-92637033dd01', 1.2790698, 'ochr'),
	(3, 'bdc14b46-2d47-493f-8e67-92637033dd01', 1.617647, 'colour'),
	(4, 'e64738b7-bfdb-4ad6-b5a8-4793a07e4d5f', 1.617647, 'leed'),
	(4, 'e64738b7-bfdb-4ad6-b5a8-4793a07e4d5f', 1.617647, 'live'),
	(4, '13019b83-5dcb-4c4c-b0a0-beb8c59738cd', 1.617647, 'tartu'),
	(4, '13019b83-5dcb-4c4c-b0a0-beb8c59738cd', 1.617647, 'live'),
	(4, '93a496c3-3b1a-4c64-b3ce-e9f41e5c185e', 1.617647, 'live'),
	(4, '93a496c3-3b1a-4c64-b3ce-e9f41e5c185e', 1.617647, 'york'),
	(5, '6b25c665-0b61-40b2-b66a-f1423da38f00', 1.617647, 'bergen'),
	(5, '6b25c665-0b61-40b2-b66a-f1423da38f00', 1.617647, 'live'),
	(5, '0796c2a1-f32b-4be0-acd1-f84f07eb7cc4', 1.3017751, 'miso'),
	(5, '0796c2a1-f32b-4be0-acd1-f84f07eb7cc4', 1.3017751, 'cat'),
	(5, '0796c2a1-f32b-4be0-acd1-f84f07eb7cc4', 1.3017751, 'call');

INSERT INTO public.memory_vectors VALUES
	(1, '928a596e-04bb-4f2b-ac23-288b492f55e6', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.005508423,-0.05090332,0.064453125,0.047088623,-0.0036640167,-0.07305908,0.090026855,-0.04345703,0.026779175,-0.035491943,-0.03930664,0.02418518,-0.05130005,0.06451416,0.13500977,-0.037200928,-0.053375244,-0.010940552,-0.0008568764,0.024215698,-0.08123779,-0.021636963,-0.018569946,0.03881836,0.036346436,0.01713562,0.028457642,0.0055618286,0.02116394,-0.09008789,-0.15771484,0.087646484,0.035003662,0.01033783,-0.0317688,0.03640747,0.068603516,-0.00894928,0.022460938,0.06225586,0.04699707,-0.018707275,0.04611206,-0.009712219,-0.043914795,-0.03503418,0.034301758,0.0017700195,0.09411621,-0.0030822754,0.01927185,0.05340576,-0.011772156,0.117614746,-0.00548172,0.0715332,0.08227539,0.034240723,0.09527588,0.02456665,-0.011306763,0.10119629,-0.023269653,0.03640747,-0.0715332,-0.019073486,-0.103881836,0.0039100647,-0.009841919,-0.02243042,-0.09362793,0.010696411,0.0005431175,0.06915283,-0.016738892,-0.045806885,0.06085205,-0.10406494,0.06896973,0.028900146,0.0013465881,-0.0010232925,0.01121521,0.025238037,0.014984131,-0.01322937,-0.04272461,0.14086914,0.02357483,-0.018188477,0.0019416809,0.011184692,-0.057647705,0.02394104,-0.03933716,-0.059539795,-0.04876709,0.07922363,0.005935669,0.12561035,0.020019531,0.071777344,-0.014320374,0.042388916,-0.01600647,-0.0368042,-0.0814209,0.01838684,-0.0184021,-0.07501221,-0.0030002594,0.0982666,-0.00069999695,-0.05810547,-0.05819702,0.04168701,-0.020370483,0.04949951,0.009605408,0.023345947,-0.0413208,0.051605225,0.013832092,0.038208008,-0.05859375,-0.022857666,0.05303955,-0,0.010314941,0.005458832,0.007659912,0.046813965,0.08496094,-0.0048294067,-0.066589355,0.036132812,0.068115234,-0.06732178,0.022521973,0.007949829,-0.02166748,-0.0032901764,-0.0037937164,-0.01247406,0.054504395,0.08868408,-0.05456543,-0.028701782,0.0030956268,-0.075683594,-0.011642456,0.08935547,0.0005016327,0.051452637,0.017105103,-0.052490234,0.0791626,0.03729248,0.0042304993,-0.005542755,-0.028427124,0.039520264,-0.006210327,0.014663696,-0.026901245,-0.037353516,-0.04284668,-0.014785767,-0.031341553,-0.021621704,0.017486572,0.006954193,-0.00969696,-0.0011129379,0.12854004,0.060760498,0.01826477,0.06793213,-0.010810852,0.043701172,-0.058380127,-0.06744385,-0.046325684,-0.017822266,0.025024414,-0.084228516,0.07977295,-0.013870239,-0.047332764,-0.013801575,-0.03668213,0.045013428,0.006511688,0.03933716,-0.07128906,-0.024139404,0.043762207,0.04147339,0.0019874573,-0.009536743,-0.018188477,-0.008888245,0.0019836426,0.0012550354,-0.02444458,-0.020462036,-0.062805176,-0.0579834,0.07635498,0.05581665,0.020935059,-0.02355957,0.12805176,0.011940002,-0.0014848709,0.0021762848,0.0151901245,0.020217896,-0.13635254,-0.040405273,0.04031372,0.033843994,-0.04119873,0,0.038085938,-0.04788208,-0.06744385,-0.002779007,-0.013114929,-0.038970947,-0.00068712234,-0.007827759,-0.019256592,0.12988281,0.019515991,0.05618286,-0.057037354,0.009086609,0.0012054443,-0.088012695,0.06781006,0.042816162,-0.026473999,0.012565613,-0.03567505,-0.085632324,-0.07531738,0.089538574,0.03869629,0.072143555,-0.013404846,0.09899902,-0.07574463,0.016464233,-0.04067993,-0.0155181885,-0.0385437,-0.04925537,0.0011539459,0.06585693,-0.091308594,0.034179688,0.013931274,0.028137207,-0.062561035,-0.010101318,0.05593872,0.044647217,-0.039642334,0.047302246,-0.0064964294,0.034362793,-0.06829834,-0.0155181885,0.020401001,0.003917694,-0.0423584,-0.04107666,-0.011711121,0.07952881,-0.030380249,-0.0006766319,-0.09240723,0.027145386,-0.019088745,-0.02758789,0.0077781677,-0.0095825195,0.05392456,-0.13757324,-0.02720642,-0.05609131,-0.026412964,-0.010818481,0.09008789,-0.04360962,0.00969696,-0.028198242,-0.06774902,-0.070129395,0.07330322,0.022888184,-0.068603516,0.032989502,-0.0692749,-0.105407715,0.045135498,0.040802002,-0.07727051,0.025466919,-0.013641357,0.02746582,-0.009178162,0.010360718,-0.01626587,0.026306152,-0.010894775,-0.076660156,0.030227661,-0,-0.035949707,0.032226562,0.10290527,-0.059906006,-0.006702423,-0.05996704,0.015472412,-0.031585693,-0.015655518,-0.021972656,0.12322998,-0.053527832,0.053649902,0.011985779,0.14880371,0.02128601,0.07171631,-0.013404846,-0.044036865,-0.016586304,0.053619385,0.008003235,0.035858154,0.07208252,0.058807373,0.02015686,-0.012573242,0.09259033,0.06188965,0.066467285,-0.018508911,0.07788086,-0.053710938,-0.022781372,0.005104065,-0.03540039,0.053131104,-0.030822754,0.0060157776,0.038330078,0.007247925,-0.07287598,-0.013618469,-0.009780884,-0.103881836,0.02772522,-0.017242432,0.039520264,-0.060272217,0.00548172,0.0060806274,0.002494812,0.059906006,0.04724121,0.0015878677,-0.002538681,0.035095215,-0.0836792,-0.031555176,-0.03778076,-0.0127334595,-0.0109939575,-0.13891602,-0.07220459]'),
	(1, 'cac2c6f1-5474-41bb-8217-320d567c309d', 0, 'Xenova/all-MiniLM-L6-v2', '[0.01197052,-0.07598877,0.018234253,0.050628662,-0.017120361,-0.045928955,0.05328369,-0.040496826,0.08105469,-0.025970459,-0.06628418,0.03086853,-0.058135986,0.040405273,0.077941895,-0.0546875,0.06921387,-0.036987305,0.061706543,0.005405426,-0.05456543,-0.04650879,0.034118652,0.019195557,0.10217285,-0.0016803741,0.028579712,-0.0031661987,0.0129776,-0.11907959,-0.1307373,0.09057617,0.022949219,0.009643555,-0.03555298,0.0413208,0.044799805,0.0028190613,0.03555298,0.06976318,0.06365967,-0.019577026,0.01864624,-0.014884949,-0.05102539,-0.016555786,0.028671265,-0.036590576,0.08618164,0.030731201,0.026748657,0.038879395,-0.031097412,0.14538574,0.036132812,0.06201172,0.051330566,0.044952393,0.070007324,0.060333252,-0.0143966675,0.10437012,0.01234436,0.04006958,-0.022583008,0.040893555,-0.13244629,0.008735657,0.015464783,-0.024734497,-0.07635498,0.017929077,-0.0030384064,0.025482178,-0.058013916,-0.043884277,0.09240723,-0.12976074,0.07183838,0.039367676,0.031188965,-0.014175415,-0.0017414093,0.030410767,0.043182373,-0.032104492,-0.016281128,0.12524414,-0.0032596588,0.019714355,0.019134521,-0.013748169,-0.05718994,0.014656067,-0.028320312,-0.042541504,-0.049713135,0.037353516,-0.0034866333,0.0758667,0.010002136,0.022888184,0.0034980774,0.0309906,-0.044281006,-0.012573242,-0.018600464,-0.0129470825,-0.0015077591,-0.07287598,-0.02268982,0.06713867,-0.004711151,-0.026565552,-0.024642944,0.073913574,0.022201538,0.08135986,0.043792725,0.031982422,0.005619049,0.047058105,-0.00054740906,-0.010360718,-0.03213501,-0.028015137,0.038757324,-0,0.03253174,0.022720337,-0.043121338,0.044006348,0.12878418,0.02949524,-0.02319336,0.06298828,0.018203735,-0.027267456,0.0009689331,0.014411926,-0.02532959,-0.028213501,0.036712646,0.031280518,0.06463623,0.07080078,-0.08288574,-0.05065918,-0.008544922,-0.03479004,-0.008659363,0.0791626,-0.005191803,0.043701172,-0.014678955,-0.057159424,0.062561035,0.03878784,-0.046844482,0.011680603,-0.040039062,0.032836914,0.008979797,0.04168701,-0.06329346,-0.026763916,-0.0146102905,-0.057647705,-0.083740234,0.017700195,-0.021102905,0.008308411,-0.023895264,-0.025802612,0.1027832,0.057800293,0.03994751,0.07574463,-0.0053634644,0.024002075,-0.08068848,-0.09362793,-0.044647217,-0.021636963,0.011878967,-0.05718994,0.032714844,0.019958496,-0.010978699,-0.042022705,-0.016815186,0.0011978149,0.041107178,0.038909912,-0.05871582,-0.02293396,0.06390381,-0.05429077,-0.04852295,-0.023666382,0.029449463,-0.04525757,0.0067634583,0.011436462,-0.020706177,-0.024673462,-0.06161499,-0.06982422,0.06958008,0.0345459,0.022613525,-0.038909912,0.12371826,0.03237915,-0.004196167,0.003862381,0.012428284,0.024429321,-0.11920166,-0.09112549,0.08129883,0.032470703,-0.08227539,0,0.038635254,-0.08605957,-0.07495117,-0.029220581,-0.017654419,-0.07067871,-0.0036582947,-0.060150146,-0.059631348,0.11077881,0.04699707,0.019470215,-0.050567627,0.029373169,0.038238525,-0.1315918,0.04727173,0.04748535,-0.026351929,-0.003118515,-0.004901886,-0.070739746,-0.04348755,0.01828003,0.019851685,0.06854248,0.015029907,0.08770752,-0.097839355,0.011634827,-0.039764404,-0.016662598,-0.02709961,-0.08770752,0.036193848,0.109313965,-0.06964111,0.02784729,0.014511108,-0.023757935,0.0030822754,-0.017349243,0.028656006,0.056121826,-0.04260254,0.055908203,-0.037872314,0.022125244,-0.035247803,-0.0003437996,0.059173584,-0.041290283,-0.045166016,-0.04171753,-0.057861328,0.065979004,0.0077590942,0.028869629,-0.025543213,0.018478394,0.0017366409,0.023971558,0.0020046234,-0.010444641,0.06188965,-0.11071777,-0.022857666,-0.025817871,0.011360168,-0.017288208,0.099975586,-0.04067993,0.034423828,0.041625977,-0.0069274902,-0.068359375,0.060302734,0.011764526,-0.06707764,-0.019805908,-0.036376953,-0.103393555,0.03439331,0.042053223,-0.07104492,0.039123535,0.04437256,0.030792236,-0.0053367615,-0.022338867,-0.008728027,0.03164673,0.00548172,-0.09069824,0.055511475,-0,-0.06732178,0.014694214,0.09832764,-0.061309814,0.009887695,-0.04562378,0.0030212402,-0.02154541,-0.030838013,-0.009498596,0.10266113,-0.047180176,0.078125,-0.03955078,0.13867188,0.011550903,0.07147217,-0.030822754,-0.033416748,-0.028869629,0.05117798,0.0043754578,0.028579712,0.06011963,0.07208252,0.04559326,-0.0015640259,0.10821533,0.06109619,0.03125,0.055633545,0.060760498,0.002029419,-0.016601562,-0.0287323,-0.04296875,0.046783447,0.021331787,0.020492554,0.06323242,-0.008544922,-0.066223145,-0.047424316,-0.015625,-0.10217285,0.03729248,-0.013320923,0.017288208,-0.042877197,0.03817749,-0.0066223145,-0.04421997,0.04232788,0.022003174,0.016647339,-0.062316895,0.057739258,-0.045776367,-0.014778137,-0.042236328,0.0362854,0.0016384125,-0.15979004,-0.071899414]'),
	(1, '77e1ae6b-d81f-41bd-bea0-8062822414cf', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.02017212,0.01928711,0.057678223,0.024520874,-0.027114868,-0.015022278,0.0501709,0.03475952,0.01260376,-0.039398193,-0.011550903,0.02067566,0.03213501,0.00056648254,-0.028427124,-0.0063056946,0.019439697,-0.037597656,-0.022598267,0.05822754,-0.050109863,0.032440186,0.0012960434,0.00095272064,-0.0029125214,0.04727173,-0.0039100647,0.035247803,-0.035247803,0.004611969,-0.032226562,-0.020874023,-0.023010254,-0.027511597,-0.06317139,-0.06439209,-0.017532349,-0.060668945,0.0021629333,0.0040893555,0.021102905,-0.008659363,0.019973755,-0.017074585,0.051635742,-0.020248413,0.049072266,0.011680603,0.07287598,0.0073661804,-0.0670166,-0.006149292,-0.027297974,-0.032592773,-0.0993042,-0.06781006,-0.024536133,0.08276367,-0.026046753,0.03491211,0.057678223,-0.064331055,0.0014505386,0.0960083,-0.052764893,0.04727173,-0.02015686,0.029800415,-0.046081543,0.04650879,-0.031204224,0.03213501,-0.049316406,0.02772522,-0.027038574,-0.099487305,0.15820312,0.00059890747,0.10430908,-0.013832092,-0.084106445,-0.026046753,-0.07373047,0.027236938,0.013633728,-0.056152344,0.099487305,0.049438477,-0.021499634,0.07550049,-0.07299805,-0.06036377,0.06451416,0.03149414,-0.06185913,0.033447266,0.025238037,0.04824829,0.045013428,0.08917236,0.018997192,-0.007080078,-0.006500244,0.039154053,-0.089538574,0.09295654,-0.025619507,0.085876465,0.0059776306,-0.074035645,0.019454956,-0.013427734,-0.018127441,0.008735657,-0.07165527,-0.017684937,0.011695862,-0.019729614,0.03918457,0.060699463,-0.07305908,-0.06304932,-0.009941101,0.032196045,0.06008911,0.0014820099,0.023635864,-0,-0.0914917,-0.028793335,0.099365234,0.08929443,-0.02368164,0.05215454,-0.11993408,0.039367676,-0.00881958,0.0390625,0.016815186,-0.022567749,-0.083740234,-0.06390381,0.028671265,0.08972168,-0.032073975,0.03237915,-0.112976074,-0.036987305,0.008262634,-0.012191772,0.02973938,-0.034088135,-0.00021791458,-0.0036830902,0.041900635,-0.0087890625,-0.0020751953,0.041870117,0.013511658,0.0023288727,0.00932312,0.074401855,-0.02192688,0.026916504,-0.103393555,-0.026062012,-0.025970459,0.049194336,0.009590149,-0.070617676,-0.078552246,0.05392456,0.04800415,-0.017471313,0.08081055,-0.026885986,-0.06744385,0.050231934,-0.105895996,0.039245605,-0.006713867,0.001200676,-0.012268066,0.028656006,0.06915283,0.027893066,-0.04989624,-0.020355225,-0.07873535,0.017501831,0.032196045,0.030929565,2.8312206e-05,-0.005519867,0.033416748,0.028076172,0.014587402,-0.014328003,0.0670166,-0.055786133,0.007534027,0.06109619,0.030014038,0.012260437,-0.029968262,-0.0390625,-0.08239746,-0.07824707,-0.03604126,-0.053375244,-0.02053833,-0.009429932,0.13757324,0.047790527,-0.040863037,-0.09100342,0.057373047,-0.02104187,-0.005584717,-0.053344727,-0.017120361,-0.047302246,-0.07861328,0,-0.009742737,0.009490967,0.05718994,-0.030792236,0.027709961,-0.022567749,0.039031982,-0.04421997,-0.0637207,0.13830566,-0.017089844,-0.039916992,0.055023193,-0.004055023,0.062408447,-0.003660202,0.1381836,-0.06329346,-0.04940796,-0.0758667,-0.046844482,-0.05606079,0.03668213,0.13012695,-0.047302246,0.0335083,-0.053955078,0.030929565,-0.017440796,-0.02204895,-0.0803833,-0.001376152,-0.0046958923,-0.08862305,-0.009750366,0.013206482,-0.06237793,-0.057617188,-0.025863647,-0.016647339,-0.06756592,-0.078186035,0.11315918,0.104003906,0.0038051605,-0.0927124,0.0287323,-0.0357666,0.010398865,0.047027588,0.014602661,-0.00087070465,0.058532715,0.02722168,-0.0127334595,-0.0005030632,0.04776001,-0.022109985,0.018447876,0.05218506,0.07080078,0.00013422966,-0.035095215,0.052825928,-0.017730713,-0.10058594,-0.032409668,-0.021118164,0.0012998581,-0.015258789,0.050201416,-0.052368164,-0.04220581,-0.026153564,-0.049468994,-0.056671143,0.03781128,-0.03591919,-0.01953125,-0.06628418,-0.0069770813,-0.14001465,0.09100342,0.09729004,-0.04046631,-0.044921875,-0.00093889236,-0.06121826,0.0231781,0.059753418,-0.013771057,0.14733887,-0.036468506,-0.011199951,-0.03074646,-0,-0.016479492,0.033477783,0.011810303,0.015609741,-0.026504517,-0.013511658,-0.07885742,0.032348633,-0.10101318,-0.020507812,0.04385376,-0.008979797,0.10870361,0.02154541,0.09515381,0.039733887,0.067993164,0.019485474,-0.048950195,0.049316406,0.0031528473,0.023620605,0.057006836,0.0680542,0.014335632,0.000995636,0.05532837,0.07232666,0.13562012,0.020736694,-0.08276367,0.054382324,-0.00894928,0.009422302,-0.06335449,-0.0044441223,0.025543213,0.02557373,0.020019531,0.017730713,0.024246216,0.084350586,0.008514404,0.045928955,-0.023361206,0.066345215,-0.029891968,-0.032226562,-0.05581665,0.011680603,0.028030396,-0.023895264,-0.011779785,0.117126465,-0.0063667297,0.018569946,0.0017786026,0.015533447,-0.022628784,0.009559631,0.007247925,0.06970215,-0.058380127,-0.046539307]'),
	(1, '2b4092de-5be9-43aa-8824-8a1b1556e9cb', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.078308105,0.10241699,0.046447754,-0.0413208,-0.044525146,0.011741638,0.048431396,0.11590576,-0.01687622,-0.020950317,-0.0077934265,0.057891846,0.057891846,-0.022598267,-0.021835327,-0.0038089752,-0.047821045,-0.011703491,-0.075927734,0.006477356,-0.09942627,0.035614014,-0.008842468,-0.03866577,0.083984375,0.08129883,-0.013847351,0.04626465,-0.020446777,-0.029006958,-0.0069084167,-0.048309326,-0.0039863586,-0.002565384,0.024856567,-0.064453125,-0.03414917,-0.10845947,-0.031585693,-0.039093018,-0.001865387,-0.03125,-0.033843994,-0.030654907,0.077697754,0.0034885406,0.09234619,0.008407593,0.06561279,0.03866577,-0.037506104,-0.00667572,-0.016159058,-0.045288086,-0.08569336,-0.009086609,0.012397766,0.026245117,0.03390503,-0.043945312,0.09515381,-0.05697632,-0.037719727,0.08337402,-0.057128906,0.021972656,-0.035125732,-0.028213501,-0.037475586,0.09063721,0.061523438,0.0491333,-0.031799316,0.0025405884,-0.0501709,-0.09466553,0.15698242,-0.037872314,0.084472656,-0.00623703,-0.045074463,-0.012908936,-0.07354736,0.0069236755,-0.011787415,-0.012084961,0.13659668,0.027893066,0.0368042,0.048980713,-0.012672424,-0.046936035,0.020187378,-6.324053e-05,-0.09820557,-0.02116394,0.04547119,0.060943604,0.06555176,0.10015869,0.04522705,0.009361267,-0.024230957,-0.040863037,-0.09197998,0.055114746,-0.022994995,0.15698242,-0.03338623,-0.093688965,-0.036132812,0.0038375854,-0.04949951,0.04321289,-0.025375366,0.066589355,-0.021118164,-0.025314331,0.05984497,0.008430481,0.04257202,-0.037506104,-0.050933838,0.023742676,-0.02949524,-0.025222778,0.016235352,-0,-0.070129395,-0.038757324,0.050598145,0.026184082,0.007385254,0.08959961,-0.059570312,0.0340271,-0.059143066,0.01763916,0.025405884,0.044433594,-0.052001953,-0.06463623,-0.05230713,0.06561279,0.003818512,0.0064468384,-0.022903442,-0.040863037,0.013084412,0.051818848,0.016326904,0.01121521,-0.01939392,0.09350586,0.025817871,-0.005420685,-0.021469116,0.039886475,0.019332886,-0.028778076,0.02835083,0.10961914,-0.034423828,-0.002960205,-0.097351074,-0.08093262,-0.022476196,0.040985107,0.027130127,-0.021957397,-0.10229492,0.0138549805,0.025283813,-0.006614685,0.020324707,-0.022003174,0.021438599,-0.0015611649,-0.07128906,0.057281494,0.0022735596,0.023101807,-0.01209259,0.04547119,0.04248047,0.03552246,-0.061340332,-0.0109939575,-0.04827881,0.013122559,0.051879883,0.023330688,-0.047668457,-0.011497498,0.049987793,-0.0037708282,-0.01637268,-0.061706543,-0.02243042,-0.06567383,0.07006836,0.033355713,0.043701172,-0.023422241,-0.042022705,0.012634277,-0.03036499,-0.051361084,-0.004432678,-0.0748291,-0.025024414,0.010093689,0.09979248,0.0104522705,-0.011260986,-0.092163086,0.03010559,0.0004620552,-0.07733154,-0.025283813,-0.031799316,-0.044433594,-0.070251465,0,-0.014472961,0.01902771,0.054626465,-0.005092621,-0.0024280548,0.009162903,-0.051116943,-0.03363037,-0.09082031,0.14196777,0.03213501,-0.0012245178,0.018814087,-0.015823364,-0.006252289,-0.0037555695,0.13793945,-0.09539795,-0.007610321,-0.12384033,0.00032377243,0.012886047,0.06689453,0.12176514,-0.03237915,0.022903442,-0.035583496,0.023757935,-0.0016260147,0.01473999,-0.026855469,-0.010894775,-0.025650024,-0.034210205,0.0513916,-0.027999878,0.0059280396,-0.060516357,0.016799927,-0.018463135,-0.06958008,-0.08380127,0.10144043,0.13256836,-0.011329651,-0.09753418,0.042144775,-0.12298584,0.101867676,0.0501709,0.011703491,-0.0021705627,0.05291748,0.009017944,-0.028564453,0.022232056,0.08807373,-0.04135132,0.03463745,0.057281494,0.0335083,0.0071258545,-0.028823853,0.018600464,0.04977417,-0.079833984,0.037231445,-0.04562378,0.009796143,-0.02848816,0.014198303,-0.02116394,-0.03744507,-0.009437561,-0.010665894,-0.055603027,-0.05645752,-0.037200928,0.01953125,-0.054656982,0.041625977,-0.088012695,0.09008789,0.058654785,0.0178833,-0.029724121,0.013664246,-0.013420105,0.036315918,0.031036377,-0.023406982,0.08581543,-0.0016012192,0.016693115,-0.046173096,-0,0.00070619583,0.056671143,0.030776978,0.05456543,-0.016082764,7.736683e-05,-0.016921997,0.042266846,-0.08026123,0.00035524368,-0.023864746,-0.012611389,0.024627686,0.012641907,0.02760315,-0.032928467,0.05130005,0.0075035095,-0.01209259,0.01965332,0.034484863,0.07324219,0.052764893,-0.0031337738,0.002450943,-0.009651184,0.08001709,0.08905029,0.09136963,0.028289795,-0.050933838,0.008483887,0.026123047,0.019821167,-0.070129395,-0.026977539,-0.011161804,0.058166504,-0.015899658,0.025924683,0.042022705,0.074157715,-0.0010919571,0.033966064,-0.020339966,0.090148926,-0.04916382,-0.097961426,-0.024734497,-0.07232666,0.06915283,-0.008346558,-0.024856567,0.10131836,-0.04168701,0.027557373,-0.026885986,0.036468506,-0.0039787292,0.004699707,-0.067993164,0.018157959,-0.14587402,-0.02835083]'),
	(1, '2a2c71d6-2070-4207-8fc9-bc06d5e5bc82', 0, 'Xenova/all-MiniLM-L6-v2', '[0.046691895,0.03604126,0.026382446,0.054016113,0.038970947,-0.017456055,0.0026855469,0.010169983,-0.029663086,-0.015296936,-0.0059394836,-0.04611206,-0.016296387,-0.023971558,0.05731201,-0.04727173,0.021209717,0.017562866,0.04824829,-0.05001831,-0.030303955,0.024307251,0.083740234,0.008598328,-0.012321472,-0.034484863,-0.040771484,0.11224365,0.07946777,-0.08215332,0.020401001,0.100097656,-0.0670166,-0.031585693,0.0715332,0.051757812,0.006351471,-0.04550171,-0.013809204,0.03164673,0.09289551,0.0619812,0.039489746,-0.0009484291,-0.023254395,-0.038635254,-0.036499023,0.027664185,0.09710693,-0.032043457,-0.009185791,0.019348145,0.012481689,0.07458496,-0.012252808,-0.055389404,0.004535675,-0.019729614,0.09008789,-0.074523926,0.010879517,0.12237549,-0.09277344,0.019485474,-0.020141602,4.3153763e-05,-0.08758545,0.078063965,0.039245605,-0.06750488,-0.043701172,-0.033477783,0.01626587,0.08178711,-0.06939697,-0.013450623,0.029891968,0.047912598,-0.04345703,0.083740234,-0.07354736,-0.03466797,0.011711121,-0.008422852,-0.0017824173,-0.028778076,0.05908203,0.05215454,0.10882568,-0.068115234,0.05429077,0.032348633,-0.022140503,0.037322998,-0.03363037,-0.03765869,0.029953003,-0.025375366,-0.06298828,0.12005615,-0.048187256,-0.06121826,-0.00037240982,0.00040483475,0.04537964,0.061340332,-0.007888794,0.009132385,0.013702393,-0.002035141,-0.033294678,-0.015823364,-0.059448242,0.048339844,0.037628174,-0.006248474,0.07897949,0.026870728,0.005428314,-0.014305115,-0.016174316,0.022094727,0.03845215,-0.023223877,0.0692749,-0.064208984,-0.027450562,-0,0.052459717,0.013343811,0.025268555,0.0018892288,0.04034424,0.007911682,-0.025756836,-0.008605957,-0.060546875,0.06628418,-0.056518555,-0.053100586,-0.012557983,-0.06768799,-0.022476196,0.087524414,0.01285553,-0.0018835068,-0.05026245,0.01171875,-0.061279297,0.00041627884,0.010269165,-0.03665161,-0.1182251,0.036010742,0.07330322,-0.04498291,0.05606079,0.044952393,0.07775879,0.026977539,-0.022491455,0.024795532,0.03805542,0.042022705,-0.07312012,-0.019836426,-0.006843567,0.08605957,0.023361206,-0.015960693,0.021347046,0.012565613,0.101501465,0.027145386,0.15698242,-0.017181396,0.01272583,0.022354126,-0.11273193,-0.020080566,-0.14111328,-0.004425049,-0.08026123,0.016860962,0.07293701,-0.03652954,0.05206299,0.01096344,-0.030410767,-0.0031223297,0.0073127747,-0.0209198,-0.023635864,-0.08203125,-0.068847656,0.013473511,0.08306885,-0.089904785,0.03475952,-0.06317139,0.009262085,0.09362793,0.027908325,0.03982544,-0.042266846,0.015777588,0.010597229,0.044555664,-0.044921875,-0.0033016205,-0.010055542,0.034332275,0.13562012,-0.0098724365,-0.076293945,-0.0071868896,-0.043914795,-0.014770508,0.01084137,0.02067566,0.041625977,-0.08905029,-0.025375366,0,0.031433105,-0.074157715,-0.022155762,-0.017669678,0.021224976,-0.08380127,0.035217285,0.03817749,0.021820068,0.029891968,-0.01991272,-0.050231934,0.08660889,0.08294678,-0.005344391,0.09490967,0.05545044,0.040985107,0.0129776,-0.059417725,-0.14904785,-0.02935791,-0.11468506,0.1352539,-0.0703125,0.007843018,0.05722046,0.010826111,-0.03591919,-0.012611389,0.004840851,-0.08050537,-0.10626221,-0.030761719,-0.014137268,0.013153076,-0.0070495605,-0.036895752,0.010070801,-0.042022705,0.022323608,-0.0038795471,-0.00026845932,-0.068481445,0.028839111,-0.060180664,-0.0008406639,-0.017425537,-0.029891968,0.055633545,0.049865723,0.011260986,0.029296875,-0.045135498,-0.009269714,0.038513184,0.019134521,0.064086914,-0.09429932,0.025405884,0.06750488,0.018600464,-0.016571045,0.040802002,0.020629883,0.040374756,-0.03781128,-0.061553955,0.00034689903,0.015686035,-0.033813477,-0.05621338,-0.03475952,-0.038360596,-0.052459717,0.045288086,0.062194824,0.016464233,0.04324341,-0.057739258,-0.015617371,-0.044189453,-0.08520508,-0.03314209,-0.028762817,0.027389526,-0.008872986,-0.053894043,0.042510986,0.010650635,0.021621704,0.061676025,-0.059417725,0.01701355,0.014831543,-0,-0.0055999756,0.06542969,-0.012290955,0.14355469,-0.030563354,0.02532959,-0.0015964508,-0.011451721,-0.015777588,0.044525146,0.021865845,0.07763672,0.0463562,-0.052886963,0.074035645,0.09411621,0.07208252,-0.0017471313,-0.024520874,-0.033935547,0.04727173,0.014808655,0.061645508,0.0178833,-0.017745972,-0.09063721,0.046783447,0.052947998,0.03942871,-0.07305908,-0.0043678284,0.06719971,-0.057373047,-0.07269287,0.08477783,0.011039734,-0.039123535,-0.08441162,0.07110596,0.05090332,0.022415161,0.029220581,-0.015007019,-0.059753418,-0.07885742,0.015670776,-0.00022745132,-0.03100586,-0.10076904,-0.08532715,0.010543823,0.031143188,-0.021057129,0.05709839,0.09436035,0.015464783,-0.014144897,-0.05908203,0.0038776398,0.01889038,-0.034973145,-0.058166504,-0.057556152,-0.026763916]'),
	(1, 'b0b68df4-19de-4873-8f14-5f3f2f3b18d8', 0, 'Xenova/all-MiniLM-L6-v2', '[0.046569824,-0.044067383,0.04711914,0.046447754,0.029891968,0.012130737,-0.0385437,0.024612427,-0.003742218,-0.038116455,0.07159424,-0.14428711,-0.09118652,0.0026378632,0.024627686,-0.04660034,0.0016355515,-0.0026283264,0.02192688,-0.059783936,-0.029922485,-0.03503418,-0.1026001,0.032562256,-0.04272461,0.02444458,0.04626465,0.038482666,0.013771057,-0.0052108765,-0.003484726,0.019439697,0.047027588,-0.018203735,-0.013313293,-0.006149292,0.0124053955,-0.06137085,-0.010826111,0.08117676,0.002046585,-0.008850098,0.003610611,0.0069084167,0.04840088,-0.03540039,0.0038166046,0.023666382,0.070129395,0.030685425,-0.049194336,0.028015137,0.004070282,0.05050659,-0.08685303,0.028381348,0.022354126,0.12249756,0.020477295,0.045166016,0.068603516,0.038391113,-0.1328125,0.0446167,-0.040740967,0.085632324,-0.05697632,0.04034424,0.0072898865,-0.037841797,-0.078125,-0.03414917,0.04714966,0.020736694,0.04058838,0.06732178,-0.026809692,0.020980835,0.052459717,0.014884949,-0.03652954,-0.029037476,-0.07409668,-0.041412354,0.07067871,0.0057144165,0.06762695,0.07183838,0.031921387,0.01878357,0.0006799698,0.053497314,-0.0713501,0.04776001,-0.045196533,0.023422241,-0.0096588135,0.042022705,-0.018341064,0.116760254,-0.0062217712,0.027908325,0.020065308,0.031951904,-0.07543945,0.06738281,-0.038269043,0.060913086,0.026397705,-0.04309082,-0.08807373,0.037261963,-0.05545044,-0.034484863,-0.06585693,0.07836914,0.030715942,-0.034820557,0.062561035,-0.03060913,0.03189087,-0.021820068,-0.04736328,-0.02746582,0.06762695,-0.051361084,0.01914978,-0,0.045959473,0.03488159,0.04373169,0.073791504,0.01713562,0.0138168335,-0.00016570091,-0.026763916,-0.12414551,-0.007217407,0.077819824,-0.036499023,-0.09484863,-0.09655762,0.10369873,0.11315918,0.03955078,0.012207031,-0.03729248,0.030807495,-0.061645508,-0.08013916,-0.055908203,-0.008514404,-0.03805542,0.09429932,-0.048950195,-0.076171875,0.061553955,0.05419922,0.03387451,0.04437256,-0.037322998,0.022369385,-0.049957275,0.0064735413,-0.059265137,-0.05871582,-0.030349731,0.0048217773,0.005832672,-0.007156372,-0.002626419,-0.031311035,0.06781006,-0.0925293,0.03286743,-0.051483154,0.0423584,-0.029403687,-0.046905518,-0.09222412,-0.09631348,0.11273193,0.05834961,-0.023712158,-0.04852295,0.011756897,-0.03314209,-0.01083374,0.06439209,0.0023269653,-0.03378296,0.07849121,-0.011390686,-0.05114746,0.01083374,0.057647705,0.10461426,-0.09020996,0.01374054,-0.0024280548,0.009284973,0.07055664,-0.0970459,0.009552002,-0.005870819,0.07885742,-0.023757935,0.08380127,-0.0048103333,0.030059814,-0.018951416,0.004180908,0.11035156,0.09008789,0.008132935,0.006965637,-0.10064697,0.0068244934,-0.053466797,0.030654907,0.0018968582,-0.01360321,-0.012504578,0,-0.01651001,-0.1005249,0.05343628,0.010734558,-0.058563232,0.04736328,0.034454346,0.04510498,0.023986816,0.054504395,-0.1217041,-0.04095459,0.08703613,-0.051605225,0.03994751,0.00096035004,0.054840088,-0.055236816,0.0057868958,-0.024261475,-0.03338623,0.0635376,0.01612854,0.09667969,-0.002714157,-0.07342529,-0.019958496,0.0770874,-0.11016846,0.0079422,0.03881836,-0.06097412,-0.083984375,-0.04989624,-0.0647583,-0.027282715,-0.024887085,-0.0014638901,0.09503174,0.0960083,-0.041656494,-0.042053223,0.0070343018,-0.00075674057,0.025024414,-0.01676941,0.03225708,-0.10107422,0.016845703,-0.006111145,0.11279297,0.009506226,-0.080444336,-0.023132324,-0.009033203,-0.010101318,-0.018981934,-0.03439331,-0.06262207,-0.051116943,0.029693604,0.0703125,-0.14575195,0.05493164,0.032348633,0.055145264,-0.024429321,-0.013748169,-0.0070762634,-0.020721436,0.0038375854,-0.037261963,0.010009766,0.0692749,-0.03753662,-0.017150879,-0.0025634766,0.13549805,0.057922363,0.015670776,-0.038482666,-0.04095459,0.0064964294,-0.053466797,0.011497498,-0.085754395,-0.055908203,-0.07543945,0.024841309,0.04421997,-0.043182373,0.0725708,-0.035827637,-0.05041504,0.0287323,-0,0.06414795,0.025131226,0.027999878,0.07678223,0.017684937,-0.053985596,-0.017440796,0.043823242,0.012107849,-0.033050537,0.007461548,-0.025527954,0.04119873,-0.027297974,0.038330078,0.011779785,0.047180176,0.039215088,-0.011047363,0.062805176,-0.023071289,0.044433594,0.026382446,-0.013946533,-0.026382446,-0.06137085,0.055267334,0.012313843,-0.046325684,0.021118164,-0.028289795,0.021438599,0.051239014,-0.076293945,0.015792847,0.016296387,-0.053100586,-0.052215576,-0.03225708,-0.020599365,0.015808105,-0.07489014,-0.0357666,-0.029083252,0.0039043427,0.04574585,-0.052978516,-0.040740967,-0.03161621,-0.011398315,-0.041290283,0.020370483,0.072387695,0.033721924,0.0134887695,0.007888794,0.12585449,-0.009140015,0.03579712,0.018127441,0.044647217,0.00566864,-0.062927246,0.0036792755]'),
	(1, '03bc1239-c103-41cd-9367-8df7ab998a68', 0, 'Xenova/all-MiniLM-L6-v2', '[0.046691895,0.03604126,0.026382446,0.054016113,0.038970947,-0.017456055,0.0026855469,0.010169983,-0.029663086,-0.015296936,-0.0059394836,-0.04611206,-0.016296387,-0.023971558,0.05731201,-0.04727173,0.021209717,0.017562866,0.04824829,-0.05001831,-0.030303955,0.024307251,0.083740234,0.008598328,-0.012321472,-0.034484863,-0.040771484,0.11224365,0.07946777,-0.08215332,0.020401001,0.100097656,-0.0670166,-0.031585693,0.0715332,0.051757812,0.006351471,-0.04550171,-0.013809204,0.03164673,0.09289551,0.0619812,0.039489746,-0.0009484291,-0.023254395,-0.038635254,-0.036499023,0.027664185,0.09710693,-0.032043457,-0.009185791,0.019348145,0.012481689,0.07458496,-0.012252808,-0.055389404,0.004535675,-0.019729614,0.09008789,-0.074523926,0.010879517,0.12237549,-0.09277344,0.019485474,-0.020141602,4.3153763e-05,-0.08758545,0.078063965,0.039245605,-0.06750488,-0.043701172,-0.033477783,0.01626587,0.08178711,-0.06939697,-0.013450623,0.029891968,0.047912598,-0.04345703,0.083740234,-0.07354736,-0.03466797,0.011711121,-0.008422852,-0.0017824173,-0.028778076,0.05908203,0.05215454,0.10882568,-0.068115234,0.05429077,0.032348633,-0.022140503,0.037322998,-0.03363037,-0.03765869,0.029953003,-0.025375366,-0.06298828,0.12005615,-0.048187256,-0.06121826,-0.00037240982,0.00040483475,0.04537964,0.061340332,-0.007888794,0.009132385,0.013702393,-0.002035141,-0.033294678,-0.015823364,-0.059448242,0.048339844,0.037628174,-0.006248474,0.07897949,0.026870728,0.005428314,-0.014305115,-0.016174316,0.022094727,0.03845215,-0.023223877,0.0692749,-0.064208984,-0.027450562,-0,0.052459717,0.013343811,0.025268555,0.0018892288,0.04034424,0.007911682,-0.025756836,-0.008605957,-0.060546875,0.06628418,-0.056518555,-0.053100586,-0.012557983,-0.06768799,-0.022476196,0.087524414,0.01285553,-0.0018835068,-0.05026245,0.01171875,-0.061279297,0.00041627884,0.010269165,-0.03665161,-0.1182251,0.036010742,0.07330322,-0.04498291,0.05606079,0.044952393,0.07775879,0.026977539,-0.022491455,0.024795532,0.03805542,0.042022705,-0.07312012,-0.019836426,-0.006843567,0.08605957,0.023361206,-0.015960693,0.021347046,0.012565613,0.101501465,0.027145386,0.15698242,-0.017181396,0.01272583,0.022354126,-0.11273193,-0.020080566,-0.14111328,-0.004425049,-0.08026123,0.016860962,0.07293701,-0.03652954,0.05206299,0.01096344,-0.030410767,-0.0031223297,0.0073127747,-0.0209198,-0.023635864,-0.08203125,-0.068847656,0.013473511,0.08306885,-0.089904785,0.03475952,-0.06317139,0.009262085,0.09362793,0.027908325,0.03982544,-0.042266846,0.015777588,0.010597229,0.044555664,-0.044921875,-0.0033016205,-0.010055542,0.034332275,0.13562012,-0.0098724365,-0.076293945,-0.0071868896,-0.043914795,-0.014770508,0.01084137,0.02067566,0.041625977,-0.08905029,-0.025375366,0,0.031433105,-0.074157715,-0.022155762,-0.017669678,0.021224976,-0.08380127,0.035217285,0.03817749,0.021820068,0.029891968,-0.01991272,-0.050231934,0.08660889,0.08294678,-0.005344391,0.09490967,0.05545044,0.040985107,0.0129776,-0.059417725,-0.14904785,-0.02935791,-0.11468506,0.1352539,-0.0703125,0.007843018,0.05722046,0.010826111,-0.03591919,-0.012611389,0.004840851,-0.08050537,-0.10626221,-0.030761719,-0.014137268,0.013153076,-0.0070495605,-0.036895752,0.010070801,-0.042022705,0.022323608,-0.0038795471,-0.00026845932,-0.068481445,0.028839111,-0.060180664,-0.0008406639,-0.017425537,-0.029891968,0.055633545,0.049865723,0.011260986,0.029296875,-0.045135498,-0.009269714,0.038513184,0.019134521,0.064086914,-0.09429932,0.025405884,0.06750488,0.018600464,-0.016571045,0.040802002,0.020629883,0.040374756,-0.03781128,-0.061553955,0.00034689903,0.015686035,-0.033813477,-0.05621338,-0.03475952,-0.038360596,-0.052459717,0.045288086,0.062194824,0.016464233,0.04324341,-0.057739258,-0.015617371,-0.044189453,-0.08520508,-0.03314209,-0.028762817,0.027389526,-0.008872986,-0.053894043,0.042510986,0.010650635,0.021621704,0.061676025,-0.059417725,0.01701355,0.014831543,-0,-0.0055999756,0.06542969,-0.012290955,0.14355469,-0.030563354,0.02532959,-0.0015964508,-0.011451721,-0.015777588,0.044525146,0.021865845,0.07763672,0.0463562,-0.052886963,0.074035645,0.09411621,0.07208252,-0.0017471313,-0.024520874,-0.033935547,0.04727173,0.014808655,0.061645508,0.0178833,-0.017745972,-0.09063721,0.046783447,0.052947998,0.03942871,-0.07305908,-0.0043678284,0.06719971,-0.057373047,-0.07269287,0.08477783,0.011039734,-0.039123535,-0.08441162,0.07110596,0.05090332,0.022415161,0.029220581,-0.015007019,-0.059753418,-0.07885742,0.015670776,-0.00022745132,-0.03100586,-0.10076904,-0.08532715,0.010543823,0.031143188,-0.021057129,0.05709839,0.09436035,0.015464783,-0.014144897,-0.05908203,0.0038776398,0.01889038,-0.034973145,-0.058166504,-0.057556152,-0.026763916]'),
	(1, 'e1477c53-4f84-4ee9-9f92-cf78369d9d27', 0, 'Xenova/all-MiniLM-L6-v2', '[0.029464722,0.01914978,0.026153564,0.108947754,0.011917114,-0.010597229,0.08215332,0.02583313,0.0736084,-0.024017334,-0.14099121,-0.028930664,-0.021865845,0.05102539,0.039916992,-0.046722412,-0.019332886,-0.059143066,0.045532227,0.036315918,-0.0309906,-0.061279297,0.07922363,0.074157715,0.06561279,0.096069336,0.08526611,-0.046051025,-0.0050086975,-0.05041504,-0.020370483,0.0050697327,-0.022766113,0.012008667,-0.07104492,0.054595947,0.05783081,0.011734009,-0.01979065,0.05810547,0.01133728,0.016357422,0.061462402,0.014801025,0.0236969,-0.02003479,-0.005504608,-0.03982544,0.09057617,0.054656982,-0.066101074,0.018112183,0.03225708,0.05230713,0.084228516,0.052734375,0.010856628,-0.0055885315,0.11450195,0.11651611,-0.039398193,-0.025756836,-0.037872314,0.059173584,0.031311035,0.032958984,-0.088012695,0.06512451,0.015701294,0.02734375,-0.02885437,0.048614502,0.045959473,-0.024993896,-0.004501343,0.044921875,0.0925293,-0.024673462,0.06561279,0.046447754,-0.023605347,0.0052757263,0.03768921,0.05496216,0.013572693,0.051483154,0.03805542,0.010292053,-0.03894043,-0.04638672,-0.007259369,-0.026153564,0.03274536,0.03036499,-0.042755127,0.0035877228,-0.03048706,-0.008636475,0.012123108,0.061676025,-0.02645874,0.016296387,0.029327393,0.067871094,0.089660645,0.022460938,-0.12213135,0.040893555,0.044952393,-0.08874512,0.022491455,0.009376526,-0.053527832,0.041656494,0.009140015,0.033996582,0.043548584,-0.009025574,-0.061523438,0.04333496,-0.06097412,-0.06402588,0.014320374,-0.06524658,-0.01499176,0.006969452,0.06274414,-0,-0.0047340393,-0.011413574,0.051757812,0.057647705,-0.007160187,-0.045318604,-0.017471313,0.034454346,0.016937256,-0.054229736,0.009597778,0.013885498,-0.09265137,0.022140503,-0.058624268,0.0030326843,-0.040039062,0.07885742,-0.012130737,-0.031463623,0.06854248,-0.049804688,0.04446411,0.06890869,0.0115356445,-0.027908325,0.040527344,-0.05911255,-0.04083252,0.008628845,0.059509277,0.038024902,0.023773193,0.051971436,-0.06213379,-0.039855957,0.05368042,0.046325684,-0.0068588257,0.09136963,-0.060455322,-0.035064697,0.04159546,-0.05316162,0.009628296,-0.011054993,-0.008331299,-0.013305664,-0.058746338,0.010955811,-0.025314331,0.005428314,0.02645874,0.073913574,-0.0289917,-0.08630371,-0.020996094,0.0069618225,0.02720642,0.055389404,-0.005722046,-0.039916992,-0.058563232,0.022094727,-0.018188477,0.040008545,-0.0075798035,-0.0050354004,0.10028076,0.0127334595,0.056427002,0.008094788,-0.014198303,-0.028213501,0.0025978088,-0.09875488,0.009788513,0.015365601,-0.115112305,0.02041626,0.010322571,-0.0049858093,0.05847168,0.054748535,0.060943604,0.07122803,0.012832642,-0.032836914,-0.02381897,-0.04071045,-0.09313965,0.03665161,0.0635376,0.0053634644,-0.07897949,0,0.119262695,-0.0803833,-0.0033035278,0.009567261,-0.05203247,-0.022964478,0.038208008,0.026763916,-0.046661377,0.05355835,0.05731201,0.022201538,0.07104492,0.054229736,-0.0007839203,-0.0491333,0.021896362,0.028274536,-0.06097412,-0.009841919,-0.08428955,-0.01499939,-0.06719971,-0.04043579,0.08319092,-0.016555786,-0.011955261,0.019439697,-0.07684326,-0.0137786865,-0.027999878,0.012626648,-0.04849243,-0.07287598,0.025512695,0.041503906,-0.039001465,0.012794495,0.037322998,0.056854248,-0.047546387,0.05886841,0.027648926,0.03475952,-0.0003862381,-0.039215088,0.0012950897,-0.057678223,-0.11553955,0.05996704,-0.030838013,-0.03817749,-0.04711914,-0.004623413,-0.023712158,0.06732178,-0.001581192,-0.016342163,-0.019134521,0.047821045,-0.06488037,0.049865723,-0.04916382,-0.015731812,0.030807495,0.0059928894,-0.08807373,0.021408081,0.019546509,-0.08721924,0.07513428,-0.07244873,-0.031433105,0.03805542,-0.0446167,-0.015823364,-0.03503418,0.009223938,-0.024536133,-0.008903503,-0.0440979,0.035858154,0.06112671,-0.017684937,-0.09564209,0.0017576218,0.09246826,-0.057403564,0.052856445,0.023727417,-0.029830933,-0.0758667,-0.119384766,0.020767212,0.084472656,-0,-0.09338379,-0.04019165,0.0592041,0.1550293,-0.006351471,-0.024154663,-0.020431519,-0.027404785,-0.05532837,-0.080566406,0.08190918,0.0181427,-0.012245178,-0.0446167,0.0054359436,-0.07067871,0.15441895,0.04724121,-0.040527344,0.06951904,-0.02519226,-0.057861328,0.08135986,0.01701355,0.0574646,-0.027816772,-0.020706177,0.020492554,0.0317688,-0.0062789917,-0.021224976,0.043182373,-0.06866455,0.04385376,-0.023132324,-0.046569824,0.06567383,-0.04751587,-0.034454346,-0.024993896,-0.061401367,-0.08648682,-0.017227173,-0.02507019,-0.08868408,0.062683105,-0.006587982,-0.037597656,0.040222168,0.045166016,0.00818634,-0.0064735413,0.13806152,-0.026321411,-0.00020134449,-0.015853882,0.026977539,0.033935547,-0.060394287,-0.10748291,0.086364746,0.060577393,0.03213501,-0.1463623]'),
	(1, '998a6d83-bf97-4466-b52f-9868a3d455b4', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.038238525,0.043823242,0.057403564,0.10180664,0.061828613,-0.01689148,0.05142212,0.026641846,0.040985107,-0.055847168,-0.05947876,-0.0037574768,-0.031982422,-0.0073280334,-0.001364708,-0.09509277,-0.0033893585,-0.038146973,-0.035949707,0.0012044907,-0.019866943,0.0073928833,0.029144287,0.028793335,0.047088623,0.12597656,-0.048797607,-0.029418945,-0.035827637,0.028625488,-0.01802063,-0.03491211,-0.009429932,-0.036834717,-0.033325195,0.01309967,0.05203247,-0.017501831,0.070739746,0.041900635,-0.02456665,0.003194809,0.02897644,-0.020767212,0.084228516,-0.06451416,0.008361816,-0.06854248,0.093688965,0.027740479,-0.013771057,-0.00044846535,-0.06329346,-0.033996582,0.06188965,0.051483154,0.05053711,0.06097412,0.05203247,0.05847168,-0.045196533,-0.050811768,-0.06982422,0.10406494,0.051239014,-0.033477783,-0.049682617,-0.0007095337,0.016174316,0.090270996,0.029510498,0.029541016,0.06744385,-0.027389526,0.01361084,0.04248047,0.07458496,-0.021530151,0.083618164,0.07080078,-0.059936523,-0.039215088,-0.030471802,0.09411621,-0.08123779,-0.0368042,0.10522461,-0.028839111,-0.0046920776,-0.04437256,-0.015037537,0.027908325,0.028060913,0.08178711,-0.03918457,-0.054351807,0.010574341,0.03656006,-0.048675537,0.08325195,-0.053588867,0.04751587,-0.018569946,-0.061035156,0.07849121,-0.013504028,-0.0826416,-0.009750366,0.06903076,-0.037353516,-0.007297516,0.0022735596,-0.0803833,0.10229492,0.047821045,0.097839355,0.031204224,-0.054748535,-0.0078125,0.004310608,-0.03881836,-0.030883789,-0.032592773,0.0077171326,-0.11413574,-0.031219482,0.07220459,-0,-0.0072898865,-0.055145264,0.06384277,0.07421875,0.11663818,0.0063209534,-0.07751465,0.0077171326,-0.009895325,-0.009231567,0.04067993,0.0982666,-0.048828125,-0.049468994,-0.0034236908,0.004776001,-0.03753662,0.047821045,0.056793213,-0.006542206,0.0769043,0.032958984,0.0030536652,0.04083252,-0.02760315,0.025878906,-0.04574585,-0.035491943,-0.03488159,-0.009109497,0.061553955,0.045959473,0.039978027,0.036499023,-0.08477783,-0.037475586,0.034332275,0.0072898865,-0.0473938,0.06262207,-0.0703125,0.06524658,0.004589081,-0.04171753,0.022125244,-0.040222168,0.0024909973,-0.047302246,-0.07269287,0.0025901794,-0.07171631,-0.0016107559,0.04574585,0.09588623,-0.068115234,-0.01828003,0.013900757,0.07141113,0.007408142,-0.00157547,0.013328552,-0.02041626,0.02279663,0.04067993,-0.025634766,-0.030944824,0.012504578,0.0143585205,0.05706787,0.011077881,-0.064453125,0.029205322,-0.0446167,0.028579712,0.04736328,-0.0491333,-0.071777344,-0.004760742,-0.08673096,-0.03137207,0.06890869,-0.054595947,0.012954712,-0.008583069,0.06945801,0.018554688,-0.03253174,-0.060577393,0.009269714,-0.028579712,-0.12213135,0.058624268,0.103027344,-0.052886963,-0.09320068,0,0.08288574,-0.014831543,-0.043395996,0.01461792,0.0010995865,0.02998352,-0.0010795593,0.04425049,0.059295654,0.009643555,0.07165527,0.022323608,0.15136719,0.048187256,-0.048431396,-0.010253906,0.007118225,0.019714355,-0.07922363,-0.056793213,-0.08868408,0.051452637,-0.06774902,-0.0068740845,0.0067749023,0.061401367,-0.0052452087,0.02671814,-0.074035645,-0.03930664,0.02319336,-0.014549255,-0.061187744,0.03479004,0.07824707,0.050720215,-0.059783936,0.017990112,-0.021209717,0.021865845,-0.021865845,0.017669678,0.04244995,0.14331055,0.08300781,-0.026794434,-0.0030441284,-0.081726074,0.003522873,0.08807373,-0.00015628338,-0.06341553,-0.0067749023,0.061676025,0.014457703,0.020324707,0.06100464,0.017486572,-0.027694702,-0.005180359,-0.117492676,0.045776367,-0.07824707,0.004558563,0.05557251,-0.008033752,-0.03540039,-0.005012512,0.05303955,-0.076049805,0.13330078,0.018997192,-0.0036258698,0.025878906,0.05227661,0.028305054,-0.10992432,0.031433105,-0.066711426,-0.068359375,0.047912598,0.0619812,0.040802002,-0.005783081,0.03942871,0.050231934,0.08673096,-0.061035156,-0.017227173,0.039855957,0.022903442,-0.051513672,-8.362532e-05,0.05987549,0.07537842,-0,-0.02558899,0.0058784485,-0.020767212,0.09295654,0.044525146,-0.02571106,-0.02458191,0.048309326,-0.024887085,-0.08679199,-0.07397461,0.049468994,-0.008491516,0.046173096,0.03186035,-0.059265137,0.053649902,-0.023147583,-0.05657959,0.072143555,-0.08081055,-0.01902771,-0.017547607,-0.01133728,0.019317627,-0.02468872,0.0063972473,0.028320312,-0.03326416,-0.011039734,0.012619019,0.015777588,-0.10601807,0.026885986,-0.021911621,-0.01737976,0.019866943,-0.037017822,0.015022278,-0.075805664,-0.038909912,0.013282776,-0.038879395,-0.053588867,-0.072631836,0.030914307,-0.03604126,-0.011329651,-0.053588867,0.0069007874,0.014205933,0.04812622,0.079589844,-0.011413574,0.012916565,-0.03543091,-0.020339966,0.067993164,-0.08691406,-0.039001465,0.041656494,-0.044403076,-0.07220459,-0.09039307]'),
	(1, '230b25ca-a3c9-41b3-a311-686eb063c810', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.08068848,-0.06402588,0.04156494,-0.029327393,0.02835083,-0.025619507,0.032714844,0.021713257,-0.0037345886,-0.0057868958,0.023773193,0.06124878,0.0026416779,-0.04067993,0.019927979,-0.0005774498,0.041259766,0.03036499,0.0052108765,-0.07678223,0.007575989,-0.005138397,0.09088135,0.004047394,0.06994629,0.028320312,-0.028137207,-0.030319214,0.009994507,-0.06976318,-0.12225342,-0.021057129,0.03805542,0.036224365,0.0028057098,0.03805542,-0.030670166,0.06726074,0.0025196075,-0.010406494,0.018981934,-0.09295654,0.018722534,0.005218506,0.017105103,-0.006729126,-0.020828247,-0.012893677,0.061767578,-0.013664246,-0.05606079,-0.047729492,-0.010345459,-0.040740967,-0.05731201,-0.0289917,-0.050323486,-0.0007362366,0.044830322,-0.04547119,0.020355225,-0.01739502,-0.085876465,0.107788086,0.062683105,0.09222412,0.006072998,-0.010002136,-0.036621094,-0.091430664,0.025878906,0.018859863,-0.029754639,0.07897949,0.06585693,-0.058380127,0.06982422,0.016159058,0.059265137,-0.016067505,-0.010620117,-0.0637207,0.048583984,0.08874512,-0.0029754639,-0.1071167,0.042419434,0.07696533,0.063964844,-0.053100586,-0.035369873,-0.053253174,0.0030345917,0.0069007874,-0.018371582,-0.039367676,0.011199951,0.008987427,0.055786133,0.13305664,0.013046265,-0.03945923,0.05432129,-0.046173096,-0.04837036,0.06677246,-0.09979248,0.05911255,0.005935669,-0.03375244,-0.05895996,0.0007519722,-0.0597229,0.010894775,-0.024612427,-0.04019165,-0.0814209,-0.0063552856,0.10430908,-0.019363403,-0.014266968,0.05682373,-0.03894043,-0.023406982,-0.08544922,-0.011077881,-0.04736328,-0,0.099609375,-0.023864746,0.074157715,0.011833191,0.0068969727,0.004524231,-0.062927246,0.057250977,-0.011749268,-0.0022506714,-0.0031108856,0.0637207,-0.041809082,0.003238678,0.059509277,0.11419678,0.028839111,0.033050537,-0.0473938,-0.037902832,-0.029510498,-0.017410278,0.009033203,-0.0012559891,-0.010910034,0.007858276,-0.03363037,-0.05807495,0.021942139,0.042907715,0.024002075,-0.060028076,-0.040222168,0.015899658,-0.060913086,0.0088272095,-0.109313965,-0.03930664,0.052520752,0.0143585205,-0.06524658,0.017837524,0.042388916,0.032287598,0.01991272,0.028305054,-0.0043258667,-0.024536133,0.08911133,0.041992188,0.044128418,0.039367676,-0.07141113,0.06201172,-0.038330078,0.099487305,0.03540039,-0.031402588,0.025054932,-0.030166626,0.021499634,0.08532715,-0.06335449,0.07525635,-0.08782959,0.0059509277,-0.059539795,0.052093506,0.07293701,0.00274086,-0.010696411,-0.011520386,0.035827637,0.006790161,-0.0446167,-0.019851685,-0.008613586,-0.026504517,-0.101989746,0.0023555756,0.023208618,-0.040893555,0.097839355,0.06713867,0.023162842,-0.01737976,0.012702942,0.015113831,0.021148682,0.003293991,-0.114868164,0.018569946,-0.06933594,0.025299072,-0.049957275,0,-0.16760254,-0.0869751,0.05001831,0.10211182,-0.008674622,-0.011169434,0.056854248,0.0041656494,-0.026428223,0.15148926,0.0007824898,0.023071289,0.020065308,0.031402588,-0.0073547363,0.0059127808,-0.015686035,-0.08532715,-0.0993042,-0.017700195,-0.0859375,0.02029419,-0.018630981,0.04019165,0.049621582,-0.012466431,0.086242676,-0.044952393,-0.047912598,0.05407715,0.02357483,-0.05706787,-0.04525757,0.038116455,0.02796936,-0.027267456,-0.06890869,0.010520935,0.036834717,-0.11798096,-0.036590576,0.0019159317,0.026641846,-0.07800293,-0.012908936,0.023132324,-0.033172607,-0.016784668,-0.035980225,-0.03237915,0.07763672,-0.0032215118,0.055419922,-0.14111328,0.00020992756,-0.0027484894,0.018249512,-0.044433594,-0.058563232,-0.059020996,-0.044952393,-0.04095459,-0.012969971,0.09509277,-0.013938904,-0.04534912,-0.031799316,-0.033935547,-0.011657715,-0.0058021545,0.09069824,0.0065307617,0.056915283,-0.040283203,-0.036712646,0.004989624,0.05508423,0.07232666,-0.014625549,-0.036621094,0.03488159,-0.019424438,0.081970215,0.031555176,0.029785156,0.04901123,0.010177612,0.07104492,0.00920105,-0.060058594,-0.029144287,0.050689697,-0.0736084,0.0065727234,0.010375977,-0,0.0037651062,0.093566895,0.0769043,-0.02583313,0.02154541,-0.02709961,0.020233154,-0.047058105,-0.02482605,-0.11437988,-0.004764557,-0.06137085,-0.036865234,0.0036373138,0.13598633,0.011657715,0.057281494,-0.03277588,-0.02796936,-0.007068634,-0.0541687,0.095825195,0.014579773,0.03652954,0.06640625,0.03967285,0.038269043,0.074523926,0.022735596,-0.0073776245,-0.03515625,0.05947876,-0.111816406,-0.042755127,0.105529785,-0.014785767,0.036346436,-0.08355713,0.01600647,0.009376526,0.031585693,0.068725586,0.08618164,0.0017261505,0.060272217,0.047088623,0.07714844,-0.02381897,0.038269043,0.056030273,-0.03253174,-0.009033203,0.030349731,0.00083875656,0.050933838,-0.099731445,0.019104004,-0.06854248,-0.048309326,-0.015266418,0.07531738,0.014915466,-0.0076408386,0.025344849]'),
	(1, 'ee50f936-09bc-4e88-b8e7-6e5e676dccda', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.028640747,-0.059906006,0.07476807,0.03060913,0.09124756,-0.015060425,-0.012413025,-0.011878967,-0.068115234,-0.021255493,0.01360321,0.041625977,0.045959473,0.012275696,0.011131287,0.04034424,-0.04525757,-0.051757812,-0.060424805,-0.0152282715,-0.16137695,0.004486084,-0.020706177,-0.032348633,0.11352539,0.03277588,-0.06604004,-0.017120361,0.006942749,-0.027664185,-0.07763672,0.010124207,0.041748047,0.034576416,0.053497314,-0.0032367706,-0.0027503967,-0.009788513,0.017166138,-0.055389404,0.023498535,-0.055023193,-0.05911255,0.04562378,0.09106445,0.054107666,-0.032073975,-0.010185242,0.07751465,0.09857178,-0.0158844,-0.088378906,-0.055755615,-0.015380859,-0.06427002,0.04244995,0.025177002,0.05819702,0.018432617,-0.030899048,0.076049805,-0.017822266,-0.06738281,0.090270996,0.009780884,0.09906006,0.009239197,-0.029464722,0.005302429,-0.080200195,-0.06463623,0.01134491,-0.08312988,0.06463623,-0.0061149597,0.0074920654,0.070495605,0.0004851818,0.046417236,0.010482788,-0.006340027,0.022125244,0.0051651,0.11639404,-0.0132751465,-0.06451416,0.030029297,0.0014696121,0.06817627,-0.03878784,-0.013328552,0.025054932,0.041107178,0.012481689,0.0047683716,-0.09033203,-0.02935791,-0.0071144104,0.004901886,0.08154297,-0.025131226,-0.012542725,0.026443481,-0.09509277,-0.05255127,0.0041618347,-0.012199402,0.07525635,0.066833496,-0.013557434,-0.04611206,0.009857178,-0.021194458,-0.07861328,0.030792236,-0.013572693,-0.17211914,0.04232788,0.13793945,-0.03262329,-0.06890869,0.054595947,-0.06124878,-0.07562256,-0.07055664,0.0051994324,-0.060058594,-0,0.019058228,-0.015731812,0.07104492,0.04119873,0.018447876,0.019226074,0.007774353,0.012199402,-0.064697266,-0.08569336,0.050628662,0.107421875,-0.042297363,-0.048034668,0.0748291,0.049438477,0.06604004,0.06359863,0.061706543,-0.0051231384,0.016357422,0.028366089,0.016098022,0.00049066544,0.009780884,0.05911255,-0.02949524,-0.0262146,0.04852295,0.019500732,0.030410767,-0.05529785,-0.06689453,0.010284424,-0.05206299,-0.014427185,-0.031463623,-0.10748291,0.0027236938,0.03265381,-0.114868164,0.0066833496,0.03503418,-0.020324707,0.060394287,-0.058013916,0.02507019,-0.042297363,0.12768555,0.03845215,-0.03427124,0.033843994,-0.020629883,0.054016113,-0.06719971,0.024978638,-0.010421753,0.026107788,-0.04360962,-0.054626465,0.01361084,0.041290283,-0.031829834,0.025924683,-0.07946777,-0.074523926,-0.00818634,-0.011100769,-0.012184143,-0.011108398,-0.0014696121,-0.056793213,0.034820557,0.018844604,-0.0927124,-0.013633728,-0.07519531,-0.029571533,-0.059753418,-0.014732361,0.07849121,-0.00667572,-0.043395996,-0.03314209,0.019561768,0.0011787415,0.06762695,-0.11199951,-0.016952515,0.050109863,-0.14575195,0.033355713,-0.048095703,0.067993164,-0.036834717,0,-0.047943115,-0.09313965,-0.015182495,-0.011207581,-0.026748657,-0.009971619,0.058624268,0.036956787,-0.00642395,0.13061523,0.13635254,0.020446777,0.06298828,0.057800293,-0.058532715,0.046203613,0.028121948,-0.07299805,-0.026824951,-0.017501831,-0.040252686,0.027618408,-0.028396606,0.068481445,0.037841797,-0.006225586,0.018463135,0.00434494,-0.006046295,0.0090408325,0.055725098,0.011108398,-0.05987549,0.012901306,0.05722046,-0.017852783,-0.027954102,-0.0803833,0.013191223,-0.051605225,-0.039489746,-0.05545044,0.0904541,-0.037719727,0.026733398,0.03869629,0.013244629,-0.02456665,-0.031143188,0.023727417,0.05529785,0.008605957,0.050598145,-0.13146973,-0.02760315,0.014503479,0.042510986,0.0009288788,0.0028152466,-0.0206604,-0.06121826,-0.015045166,0.0095825195,-0.0058288574,0.015159607,0.060333252,0.06335449,0.04473877,-0.08972168,-0.076660156,-0.024353027,0.022888184,0.02583313,-0.0501709,-0.068115234,-0.029937744,-0.028152466,0.0024261475,-0.07116699,-0.0013809204,0.064453125,0.025222778,0.10479736,-0.012229919,-0.023223877,-0.04135132,0.04748535,-0.017364502,-0.04937744,-0.04171753,-0.021514893,-0.0045547485,0.042633057,0.00029230118,0.01134491,-0,-0.038848877,0.056884766,0.07183838,0.008605957,0.08508301,0.013946533,-0.0019683838,0.11968994,0.0019416809,-0.024047852,-0.049743652,-0.078125,-0.060180664,0.07922363,0.064819336,-0.027755737,0.0008997917,-0.037078857,0.05935669,0.0209198,0.0016622543,0.056152344,-0.0031108856,-0.03488159,0.04336548,0.039520264,0.061706543,0.06072998,0.033966064,-0.026550293,-0.04525757,0.017547607,-0.07623291,-0.013320923,-0.019256592,0.011169434,0.005886078,0.01902771,0.017181396,0.0021038055,0.020767212,0.15698242,0.04397583,0.019104004,0.022750854,0.05267334,0.037719727,-0.034057617,0.060058594,0.05114746,-0.026107788,0.021011353,0.046722412,0.06347656,0.02708435,-0.07745361,-0.024108887,-0.038879395,-0.057861328,0.042297363,0.04159546,-0.008399963,-0.056518555,-0.01739502]'),
	(1, '89db0a5c-b34b-4037-9009-d3f45608571e', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.045928955,-0.062408447,0.016586304,0.076416016,-0.088256836,-0.118896484,0.08099365,-0.0051612854,0.07952881,0.036376953,0.052215576,-0.049957275,0.027236938,-0.019454956,-0.050964355,0.0070762634,0.08666992,0.04547119,-0.0082473755,-0.033569336,-0.05682373,0.077697754,0.009544373,0.0440979,-0.0072021484,0.03955078,-0.034576416,0.079711914,-0.004760742,-0.000259161,-0.02798462,-0.0071754456,0.019332886,-0.032318115,0.017410278,0.06335449,-0.019454956,0.06323242,-0.02204895,-0.019927979,-0.05609131,0.021499634,0.037841797,-0.070739746,-0.04046631,-0.015449524,0.013961792,-0.03378296,-0.014808655,0.0038986206,-0.0011663437,-0.055389404,-0.083496094,0.048950195,0.012748718,0.007221222,0.014198303,-0.032684326,0.02708435,0.042175293,-0.016448975,0.07116699,-0.062072754,0.04232788,-0.119262695,0.06512451,0.028152466,-0.037872314,0.049957275,-0.08679199,0.062683105,-0.017028809,0.07080078,0.08709717,0.003993988,0.020263672,0.095703125,0.04827881,0.054534912,0.05316162,-0.09259033,0.027450562,0.03564453,-0.047088623,-0.019546509,0.043640137,-0.0015850067,-0.07208252,-0.009689331,-0.050445557,-0.12036133,-0.036224365,0.03753662,0.014717102,-0.023666382,-0.04348755,0.0019197464,0.022277832,-0.13769531,0.043518066,-0.08190918,0.08929443,0.038238525,0.04977417,0.029006958,0.02078247,-0.0048828125,-0.009635925,0.010017395,-0.0118255615,0.09967041,-0.008720398,0.023864746,0.021835327,0.046569824,-0.13391113,0.04232788,-0.01914978,-0.01121521,0.023773193,-0.0385437,0.07476807,-0.14978027,-0.03338623,0.07434082,0.01965332,-0.05328369,-0,-0.062408447,0.02532959,0.10668945,0.10357666,-0.0066719055,0.10223389,-0.012298584,0.01625061,-0.061035156,-0.009262085,0.01133728,-0.028564453,-0.062408447,-0.09136963,0.04159546,0.0947876,-0.03378296,0.017410278,-0.032592773,0.09283447,-0.019500732,0.05166626,-0.02041626,0.043640137,0.036499023,-0.031219482,0.03262329,-0.019561768,0.099121094,0.036224365,-0.013923645,-0.0074539185,0.081726074,-0.024917603,-0.06384277,-0.12322998,0.017837524,-0.0847168,-0.07598877,0.08905029,0.024368286,-0.021911621,-0.037963867,0.00094890594,-0.07183838,-0.06628418,0.07519531,0.076660156,0.04800415,-0.051605225,-0.052764893,-0.026260376,-0.012588501,0.04840088,-0.0715332,0.02861023,0.019638062,0.0052375793,-0.04611206,-0.011917114,-0.05114746,-0.009742737,0.009056091,0.023254395,0.06689453,-0.086120605,0.06713867,0.026611328,0.034210205,-0.091430664,-0.059814453,-0.03189087,0.0020427704,0.058380127,-0.0017356873,0.010192871,0.06567383,0.04269409,0.022109985,-0.014335632,-0.00025486946,0.029342651,0.025680542,0.07269287,-0.006843567,-0.07751465,-0.07080078,-0.08380127,-0.09674072,-0.009643555,-0.07318115,0.019119263,-0.050720215,0.00073957443,-0.14172363,0,0.07086182,-0.04434204,0.031402588,0.019134521,0.07373047,-0.06982422,-0.0028419495,0.06549072,0.01828003,-0.017807007,0.028366089,-0.064697266,-0.009460449,-0.07244873,0.081604004,0.02734375,0.020629883,-0.026535034,0.0146102905,-0.03616333,-0.010612488,0.018493652,-0.07849121,-0.04458618,0.040283203,-0.056396484,0.0063209534,0.028213501,-0.059936523,0.05239868,-0.033996582,-0.027816772,0.06512451,-0.020614624,-0.086120605,0.03970337,-0.04284668,-0.05960083,-0.0015716553,0.008476257,0.010353088,-0.021316528,0.09326172,0.072265625,-0.0064888,-0.03729248,0.011878967,0.055480957,0.029266357,0.05065918,-0.023834229,-0.03137207,-0.04006958,0.03173828,0.0129776,0.0032024384,0.07507324,-0.06738281,0.018539429,0.012519836,0.03616333,-0.0132369995,-0.02305603,0.05569458,0.0004606247,-0.0036449432,-0.14782715,-0.07147217,-0.090148926,-0.020141602,0.11401367,-0.010673523,0.03012085,-0.07928467,-0.006187439,-0.02281189,0.0137786865,-0.052520752,0.0076141357,-0.013328552,0.010940552,-0.009002686,0.059417725,0.05545044,-0.019302368,-0.028945923,-0.02017212,0.107543945,0.064086914,0.016967773,0.032073975,-0.0079574585,0.016830444,-0.0949707,-0.031707764,-0,0.045440674,0.08459473,-0.02748108,0.0045051575,0.010063171,0.0803833,0.02168274,-0.029907227,-0.04159546,0.030639648,0.030715942,-0.0126953125,-0.019989014,-0.034729004,0.10083008,-0.04373169,0.06347656,0.060302734,-0.003704071,0.002828598,-0.012809753,0.01600647,0.080444336,0.0021324158,-0.012084961,-0.11529541,0.011955261,-0.00013101101,-0.041534424,-0.020339966,-0.0021018982,0.06286621,-0.000333786,0.070251465,-0.034851074,-0.020019531,-0.04928589,0.046295166,-0.005382538,0.068359375,-0.0015735626,0.037353516,0.0071258545,0.024032593,-0.016616821,0.08117676,0.030822754,-0.02545166,0.07476807,0.018417358,0.001367569,0.0152282715,0.035125732,0.028884888,0.0010843277,0.026809692,0.05279541,-0.04840088,-0.060638428,0.002784729,-0.019454956,-0.040618896,-0.026412964,0.010803223]'),
	(1, '3ae5f7b8-a685-443a-840c-db9c55a16b44', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.024490356,0.03503418,0.037963867,-0.07159424,0.07348633,0.013534546,0.14538574,-0.042755127,0.06945801,0.038208008,-0.036376953,-0.047027588,0.04711914,0.009666443,0.056915283,0.014884949,-0.00033712387,-0.02319336,-0.09509277,-0.05859375,-0.1204834,0.047546387,0.011375427,-0.06878662,-0.12805176,0.0065994263,0.063964844,0.04534912,0.017730713,-0.07269287,-0.07208252,-0.0037460327,0.018066406,-0.020431519,-0.04788208,-0.030776978,-0.00027275085,-0.05795288,-0.034973145,0.032989502,-0.04849243,0.014160156,0.07476807,0.07623291,-0.011627197,0.04458618,0.013633728,0.023910522,-0.038238525,-0.012939453,0.052734375,-0.039642334,-0.025665283,0.010223389,0.024780273,-0.01763916,0.013305664,-0.09088135,0.018417358,-0.043823242,-0.01878357,0.025466919,-0.013679504,0.04345703,-0.021896362,0.037750244,0.008277893,-0.029052734,-0.035308838,-0.0770874,-0.042053223,0.07891846,0.10876465,0.07336426,-0.0088272095,0.06762695,0.095703125,0.031707764,-0.052490234,0.04107666,0.010826111,-0.027038574,-0.016662598,0.06085205,0.082336426,0.006828308,-0.06439209,0.030822754,-0.08081055,-0.0184021,0.005428314,0.06237793,-0.066833496,0.014045715,-0.05368042,0.028762817,-0.018463135,-0.08355713,-0.014778137,-0.0140686035,0.042785645,-0.0029449463,-0.002708435,0.026275635,-0.047576904,-0.024246216,-0.0178833,0.06137085,-0.012107849,-0.05117798,0.074279785,-0.031204224,-0.03100586,-0.009651184,-0.046081543,0.03024292,-0.012771606,0.02507019,-0.0056152344,0.037902832,0.042144775,0.033996582,-0.03741455,-0.06237793,-0.10632324,-0.03579712,-0.0022239685,-0,-0.03729248,-0.017074585,0.051330566,-0.031311035,0.070739746,-0.023498535,-0.055145264,-0.002008438,-0.08508301,-0.04928589,0.039123535,0.032104492,-0.09289551,-0.023452759,-0.018234253,0.0031604767,-0.007850647,0.012565613,-0.101867676,0.016036987,0.014549255,0.09161377,0.017288208,0.033294678,0.047912598,-0.020706177,0.061187744,0.01864624,-0.009002686,-0.008560181,0.04598999,0.005619049,0.020339966,0.04309082,-0.030380249,-0.06970215,-0.070129395,-0.05419922,0.01777649,0.19702148,-0.0069999695,-0.034698486,-0.026611328,0.048583984,0.024536133,0.023239136,0.004878998,0.027893066,-0.039093018,-0.02619934,-0.05340576,0.020751953,0.032043457,0.066467285,-0.016784668,-0.029708862,0.058746338,-0.0037174225,-0.052825928,-0.107421875,-0.07269287,0.08001709,0.058288574,-0.062164307,-0.0048599243,0.03161621,-0.053588867,0.026824951,0.00012636185,-0.008079529,-0.022918701,-0.031951904,0.0028820038,-0.09259033,-0.023239136,-0.07824707,0.077697754,0.0011367798,0.036193848,0.026992798,-0.04840088,-0.0007214546,0.019195557,-0.08068848,-0.043945312,0.046173096,-0.0070152283,-0.013259888,-0.070617676,-0.031082153,0.020462036,-0.031982422,0.062683105,-0.043151855,-0.09661865,0,-0.005493164,-0.053588867,0.025756836,0.070251465,0.07867432,-0.11846924,-0.009796143,0.020401001,-0.030853271,0.06335449,0.028427124,0.097717285,-0.049804688,0.13342285,0.005302429,0.059326172,0.0026721954,0.1126709,-0.016189575,0.0015897751,-0.037322998,-0.025924683,0.0034046173,0.030151367,-0.031188965,0.0803833,-0.014175415,-0.02810669,0.0082092285,-0.05166626,-0.033569336,0.016494751,-0.042663574,-0.024429321,0.006111145,0.025756836,-0.006248474,-0.111816406,0.02508545,0.1673584,0.00484848,0.010925293,0.09222412,0.05581665,-0.06878662,-0.03829956,-0.02558899,0.05267334,-0.055358887,-0.0067977905,-0.0021343231,0.08984375,-0.038269043,-0.015716553,0.097717285,0.06951904,0.038726807,0.04473877,0.0056877136,0.06793213,-0.04763794,-0.03326416,-0.078308105,0.10070801,0.086120605,-0.038116455,-0.00283432,-0.024673462,-0.034332275,-0.011268616,-0.0635376,-0.043029785,-0.09918213,-0.010719299,0.08239746,-0.061798096,0.07409668,0.0057029724,-0.01210022,0.11126709,0.013641357,0.010673523,0.027618408,0.020645142,0.013435364,0.031066895,-0.00039243698,0.039611816,0.013336182,-0.061340332,1.4603138e-05,0.080200195,-0.0340271,0.02734375,0.024002075,-0,0.023712158,-0.044891357,0.008651733,-0.0035591125,0.013015747,-0.064819336,0.0104522705,-0.08258057,-0.06365967,0.054626465,0.062194824,0.058166504,-0.044433594,0.047851562,0.07952881,-0.023468018,-0.06933594,-0.089538574,0.03793335,0.10296631,-0.08703613,-0.02281189,0.0024204254,0.046325684,-0.029388428,-0.0052833557,-0.033233643,-0.0035934448,0.023086548,0.0524292,0.010803223,0.047576904,0.00090408325,0.024490356,-0.0592041,0.021438599,0.070129395,0.030670166,-0.009544373,-0.08282471,-0.01878357,-0.022140503,-0.08642578,0.01890564,-0.06854248,-0.050750732,0.0014657974,0.02859497,0.0059547424,0.044891357,-0.062408447,1.9967556e-05,0.010810852,0.07336426,0.06365967,-0.08270264,-0.08581543,0.043182373,0.016311646,0.044555664,0.053894043,0.0418396,-0.021408081,-0.029006958]'),
	(3, '4c25a9ad-6610-483a-853a-2cdbf247ddf7', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.034210205,-0.023605347,0.050231934,0.041168213,-0.032714844,-0.010955811,0.039276123,-0.07611084,-0.10809326,-0.0791626,-0.043792725,-0.04776001,-0.08660889,-0.0007119179,-0.027816772,-0.0077323914,0.05316162,0.017852783,0.050079346,-0.07788086,-0.085754395,-0.024108887,-0.0016269684,0.031311035,0.05505371,-0.051513672,-0.044311523,0.070129395,-0.042633057,-0.059020996,0.014350891,-0.013381958,0.040618896,0.028305054,0.056610107,0.044189453,0.033447266,-0.027282715,-0.020507812,0.07507324,-0.0112838745,0.09515381,4.3928623e-05,0.05029297,-0.055908203,-0.011260986,0.06726074,-0.021759033,0.018997192,0.051116943,0.021774292,0.0043945312,0.052246094,-0.021484375,-0.050079346,0.07220459,0.0146102905,-0.03262329,-0.016601562,0.020111084,0.021820068,0.03894043,-0.101745605,0.0770874,-0.0151901245,0.05493164,-0.06555176,0.07507324,0.021255493,-0.14477539,-0.014320374,-0.11151123,-0.085998535,0.050750732,0.09674072,0.032470703,0.07751465,-0.07702637,0.09698486,-0.022735596,-0.07336426,-0.08306885,-0.020523071,0.035369873,0.04763794,-0.052215576,0.01058197,0.08251953,0.056488037,-0.037506104,0.07891846,0.012466431,-0.15698242,0.023223877,-0.011833191,0.02848816,0.059692383,0.08270264,-0.043426514,0.1472168,-0.056640625,0.030456543,0.046722412,-0.038604736,-0.047698975,0.0008325577,-0.05392456,0.061065674,-0.092285156,-0.0015859604,0.010253906,0.010520935,-0.08337402,0.07537842,0.080444336,-0.008026123,0.026733398,0.060333252,-0.051361084,-0.021316528,-0.07788086,0.14489746,-0.07977295,0.05480957,-0.05432129,0.002653122,0.017974854,-0,0.015174866,0.042266846,-0.008880615,0.056243896,0.053527832,-0.012031555,-0.043945312,0.024673462,-0.0039978027,0.06530762,0.06536865,-0.02507019,0.05630493,-0.097595215,0.0044288635,0.012077332,0.059448242,0.012001038,-0.06878662,0.0068893433,-0.041870117,-0.017456055,-0.089538574,0.02003479,-0.07269287,-0.049041748,0.020111084,0.05645752,0.13500977,0.051696777,0.04776001,0.013916016,-0.00044178963,-0.025680542,0.0023479462,0.076538086,-0.09112549,-0.08996582,-0.0073165894,-0.011039734,0.0030498505,0.045135498,0.0748291,0.06500244,0.005847931,0.0029850006,0.04953003,0.064819336,-0.02468872,-0.051086426,-0.074035645,0.0076408386,0.008796692,0.13085938,0.019592285,0.009567261,0.011817932,0.011009216,0.07867432,-0.03540039,0.03866577,0.061798096,-0.032318115,0.024642944,0.013771057,-0.058166504,-0.0082092285,0.003894806,0.07385254,-0.09106445,0.051086426,-0.006011963,0.056762695,0.04147339,-0.027526855,0.082458496,-0.08135986,-0.009819031,-0.04244995,0.03643799,-0.034851074,0.021499634,-0.023803711,0.08319092,0.14526367,-0.02458191,0.046783447,-0.004814148,-0.00818634,-0.059448242,0.03857422,-0.016647339,0.03753662,0.0040512085,-0.016540527,0,0.0039482117,-0.07574463,0.0059165955,-0.017929077,-0.029418945,-0.03326416,0.066101074,-0.048431396,-0.022705078,0.060150146,0.03692627,0.005634308,-0.008964539,-0.057525635,0.014968872,-0.026367188,0.123046875,0.04623413,-0.024551392,0.002216339,-0.03375244,-0.020401001,-0.05319214,0.06225586,0.051208496,0.011039734,-0.019485474,-0.0030078888,-0.08666992,-0.012619019,-0.009689331,0.06286621,-0.014060974,-0.04650879,0.0011701584,0.049316406,-0.029541016,-0.027450562,0.014129639,-0.03552246,0.017654419,-0.057037354,-0.048187256,0.07745361,0.03555298,0.014823914,-0.045043945,0.014465332,-0.015731812,0.015823364,-0.034332275,-0.0020771027,-0.002779007,-0.052825928,0.030776978,0.039093018,0.054870605,-0.057159424,-0.1071167,-0.035003662,-0.0057373047,0.0061416626,-0.024276733,0.071899414,0.017593384,-0.051452637,-0.09338379,-0.03302002,-0.034484863,-0.05557251,-0.007751465,0.04257202,0.048736572,-0.011787415,-0.115722656,-0.049438477,0.084350586,-0.019104004,-0.05343628,0.023223877,-0.038391113,-0.055633545,0.059906006,0.05718994,0.023986816,-0.03805542,-0.004463196,0.035705566,0.0026779175,-0.08770752,-0.025741577,-0.00484848,-0.013221741,-0.037628174,0.05923462,-0,-0.028656006,0.04647827,0.049346924,-0.019226074,-0.01108551,0.015541077,-0.025772095,0.013648987,-0.0073928833,-0.037139893,-0.009780884,0.014129639,-0.02684021,-0.022064209,0.09448242,0.04925537,0.08526611,-0.049804688,-0.04916382,-0.07904053,0.0657959,0.019485474,0.022583008,0.05847168,-0.03756714,0.050842285,0.031585693,-0.0003402233,-0.009094238,-0.034820557,-0.009521484,0.041381836,-0.017608643,0.030944824,0.029663086,-0.00040340424,0.033721924,-0.047210693,0.00982666,-0.0011692047,-0.08428955,-0.09655762,-0.025512695,-0.004432678,0.047668457,0.016815186,0.02027893,0.06994629,-0.0008211136,-0.018936157,0.029266357,0.008369446,0.06549072,-0.02281189,0.039642334,-0.023284912,-0.06677246,-0.08947754,-0.017196655,0.03805542,0.029327393,-0.0836792,-0.007987976,-0.038635254]'),
	(3, '7030e279-c45b-4d9d-a579-069efec7556e', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.0063591003,-0.041870117,0.07611084,0.008460999,0.0054092407,0.0055503845,-0.033996582,-0.06994629,-0.07244873,-0.029647827,0.0040359497,0.031799316,0.028289795,0.029144287,-0.031311035,0.025405884,0.027267456,0.030090332,0.06500244,-0.06390381,-0.0023002625,0.004737854,-0.016906738,-0.010414124,0.030395508,-0.0052986145,0.03945923,0.105041504,-0.08294678,-0.06939697,-0.031051636,-0.03277588,-0.06008911,-0.052337646,0.095947266,0.13598633,0.07556152,0.061309814,0.09490967,0.028259277,0.033172607,0.009902954,0.057037354,0.014579773,-0.078063965,-0.029724121,0.09613037,-0.022979736,0.043670654,0.0110321045,0.023803711,-0.01574707,0.057159424,-0.028686523,-0.042266846,-0.028305054,-0.035888672,0.023239136,0.016021729,-0.048858643,0.07733154,-0.010025024,-0.12561035,0.047027588,0.033294678,-0.0031356812,-0.05532837,0.06878662,0.023284912,-0.11016846,-0.019561768,-0.058166504,-0.039031982,0.017913818,0.04727173,-0.002023697,0.05331421,-0.007881165,0.0501709,-0.0018749237,-0.042755127,-0.06591797,0.01828003,0.06185913,0.052703857,-0.06616211,0.0546875,0.14990234,0.031829834,-0.039733887,0.08325195,-0.018066406,-0.083862305,0.042419434,0.008033752,-0.03656006,-0.03894043,0.095947266,-0.070251465,0.14001465,-0.023025513,-0.03086853,0.023544312,0.0035877228,0.039398193,-0.02671814,-0.11224365,0.07800293,-0.027709961,0.0015087128,0.056396484,0.03466797,-0.1529541,0.04949951,-0.021408081,0.0038585663,0.021743774,0.06124878,-0.013542175,0.0041656494,0.07019043,0.13098145,-0.044128418,0.031921387,-0.07647705,0.00969696,-0.0076179504,-0,-0.05908203,0.034362793,0.036132812,-0.009780884,0.070373535,-0.015060425,-0.030639648,0.019927979,0.05886841,0.027740479,0.02935791,0.084106445,0.043304443,-0.086120605,-0.1005249,0.020202637,0.02861023,0.0060157776,-0.11834717,0.00030755997,-0.03100586,-0.019515991,-0.05545044,0.036193848,-0.06121826,-0.05239868,0.017684937,-0.026229858,0.15100098,0.05206299,0.05444336,0.01586914,0.017837524,-0.035125732,0.03375244,0.03439331,-0.082336426,-0.09509277,0.05545044,-0.09899902,0.017578125,-0.020614624,0.12561035,0.0181427,-0.04824829,-0.014945984,0.05218506,0.0039978027,-0.01474762,0.0049095154,-0.017623901,-0.033416748,-0.028289795,0.034606934,0.024765015,-0.08544922,-0.008094788,0.010574341,0.06335449,-0.02720642,0.010551453,0.047607422,-0.00724411,0.027236938,-0.027542114,-0.099243164,0.0044784546,-0.023330688,0.10473633,-0.00712204,0.028839111,0.041015625,0.025680542,0.028411865,-0.08459473,0.016708374,-0.04147339,0.029907227,0.01600647,-0.0016393661,-0.03768921,-0.025161743,-0.038146973,0.026000977,0.11853027,0.007911682,-0.027511597,-0.037384033,-0.009315491,-0.015960693,-0.039978027,0.01977539,-0.041992188,0.05407715,-0.062561035,0,0.0077438354,-0.021209717,0.07562256,0.019927979,-0.07678223,-0.004512787,0.07293701,-0.04397583,-0.018356323,0.08618164,-0.009803772,0.05392456,-0.0085372925,0.0335083,0.003036499,0.018875122,0.08880615,-0.02067566,-0.001335144,-0.06896973,-0.076049805,0.03829956,-0.042633057,0.056243896,-0.014595032,0.008018494,0.03213501,-0.039001465,-0.06561279,0.0066490173,-0.017608643,0.013320923,-0.055480957,-0.033172607,-0.068725586,0.049713135,-0.013916016,0.0023536682,0.06878662,-0.024551392,0.04562378,-0.09295654,0.020584106,0.07006836,-0.008460999,-0.06921387,-0.03817749,0.048583984,-0.014427185,0.026641846,-0.060760498,0.03744507,0.026046753,-0.028289795,-0.07409668,0.010192871,-0.0022449493,-0.05432129,-0.12121582,-0.05493164,-0.043914795,-0.018661499,-0.05102539,0.053894043,0.024887085,-0.02696228,-0.13549805,-0.07684326,-0.03942871,0.02130127,-0.019836426,0.014640808,0.04925537,-0.10839844,-0.05050659,-0.040405273,0.08001709,-0.047698975,-0.06555176,0.028030396,0.0039749146,-0.029434204,-0.0022277832,0.06506348,-0.01965332,0.016036987,0.07385254,0.089538574,0.03744507,-0.0692749,0.029846191,-0.02432251,-0.012046814,-0.012794495,0.010673523,-0,-0.023406982,0.10021973,0.04156494,-0.053131104,-0.023864746,0.00466156,0.03475952,0.019226074,0.0132751465,0.053741455,0.009483337,-0.031585693,-0.020904541,-0.036499023,0.0927124,0.020370483,0.06402588,0.016540527,-0.047729492,-0.020965576,-0.01108551,0.028945923,0.05899048,0.087402344,-0.021591187,0.051086426,0.07574463,-0.039398193,-0.013221741,-0.013458252,0.016586304,0.07336426,-0.0126571655,0.003692627,-0.08337402,-0.006614685,0.031341553,-0.031982422,0.03213501,0.0060157776,-0.015472412,-0.039154053,-0.050354004,0.009048462,-0.010871887,-0.0023021698,0.011291504,0.08868408,0.0112838745,-0.013465881,-0.0024986267,0.06286621,0.030303955,-0.07141113,-0.0035705566,-0.013679504,-0.00831604,-0.069885254,-0.0231781,-0.0057296753,0.07867432,-0.093933105,-0.03149414,-0.0045928955]'),
	(3, 'fb2c0e08-c17c-4c30-8096-4d2964e6c791', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.04437256,0.0041275024,0.041412354,-0.03527832,0.050354004,0.00907135,0.15551758,-0.043762207,0.027008057,0.06311035,-0.034484863,-0.023422241,0.075683594,0.028900146,0.018051147,0.07116699,0.025726318,-0.06878662,-0.07537842,-0.030349731,-0.11248779,0.06939697,0.013206482,0.0090408325,-0.121520996,-0.008071899,0.085876465,0.047180176,0.0061073303,-0.01209259,-0.11663818,-0.024902344,0.05871582,-0.050933838,-0.016189575,-0.07336426,-0.0008211136,-0.02720642,-0.025421143,0.026885986,-0.045654297,0.007858276,0.057891846,0.018310547,3.027916e-05,0.046081543,0.012390137,0.014328003,-0.018356323,0.01524353,0.044555664,0.0064811707,-0.032409668,0.018630981,0.018936157,0.039001465,-0.012374878,-0.06890869,0.049224854,-0.011711121,-0.04171753,0.055633545,-0.020553589,0.034301758,0.021194458,0.027786255,-0.011665344,-0.01966858,-0.070495605,-0.03567505,-0.019760132,0.019607544,0.09265137,0.09448242,0.019302368,0.051849365,0.09674072,-0.012901306,-0.059265137,-0.011405945,-0.010482788,-0.10620117,-0.018859863,0.07159424,0.036376953,0.0042762756,-0.022827148,0.026321411,-0.100097656,-0.018096924,0.012680054,0.06677246,-0.09649658,-0.031036377,-0.044067383,0.015113831,0.031707764,-0.028747559,0.02079773,0.0055503845,0.024932861,-0.027832031,-0.023117065,0.016189575,0.0074501038,-0.01751709,0.015914917,0.026473999,0.07733154,-0.029922485,0.0904541,-0.06939697,-0.0024909973,-0.020309448,-0.036071777,0.05053711,-0.05380249,0.02218628,-0.025436401,0.046905518,0.06542969,0.0047340393,-0.009475708,-0.05102539,-0.07507324,-0.020080566,-0.0011348724,-0,0.00349617,-0.030563354,0.03012085,0.048858643,-0.014091492,-0.013374329,-0.059539795,-0.011489868,-0.07458496,-0.05908203,0.0340271,0.05923462,-0.08178711,-0.0140686035,-0.037597656,-0.002981186,0.024398804,-0.023254395,-0.121276855,0.068359375,-0.03414917,0.1038208,0.008995056,0.013717651,0.04043579,-0.058563232,0.030960083,0.007286072,-0.015182495,0.0039978027,0.07928467,0.04458618,-0.014274597,0.012542725,-0.06500244,-0.10119629,-0.024536133,-0.07220459,-0.051574707,0.123413086,-0.010688782,-0.0024051666,-0.028793335,0.054016113,0.02859497,0.05429077,0.03930664,0.021499634,-0.021728516,-0.016479492,-0.076538086,0.0017728806,0.040130615,0.010215759,0.026367188,0.0049209595,0.06488037,-0.0005502701,5.6624413e-06,-0.003791809,-0.064453125,0.06060791,0.052246094,-0.05908203,0.027679443,0.010818481,-0.042175293,0.019256592,-0.006011963,-0.10473633,-0.0362854,0.022476196,0.037384033,-0.08441162,-0.067993164,-0.055511475,0.08746338,-0.017745972,0.00020420551,-0.02394104,-0.06549072,-0.03768921,0.09454346,-0.0814209,-0.025604248,0.07873535,-0.013183594,-0.04498291,-0.079589844,-0.056762695,0.004371643,-0.027160645,0.049316406,-0.02281189,-0.10864258,0,-0.033813477,-0.048339844,-0.0042152405,0.07421875,0.039367676,-0.08850098,0.031021118,0.035095215,-0.0287323,0.088256836,0.07635498,0.09197998,-0.0017585754,0.09185791,-0.02508545,0.06500244,0.02720642,0.09875488,-0.025039673,-0.014533997,-0.051727295,0.04953003,0.014076233,0.014022827,-0.029312134,0.07550049,-0.018432617,-0.019348145,0.014442444,-0.02709961,-0.023834229,0.026672363,-0.03189087,-0.03378296,0.039398193,0.048065186,-0.04260254,-0.14440918,-0.0024261475,0.15600586,-0.042114258,0.0018701553,0.055114746,0.0084991455,-0.05206299,-0.0546875,-0.0131073,0.058288574,-0.016937256,-0.035064697,-0.040374756,0.0069351196,0.0231781,-0.02696228,0.09301758,0.026687622,0.050109863,0.10205078,0.045654297,0.075805664,-0.040222168,0.053497314,-0.02067566,0.10424805,0.022247314,0.016326904,-0.030899048,-0.084472656,-0.0463562,-0.018096924,-0.08605957,-0.062347412,-0.08807373,0.029251099,0.072021484,-0.06347656,0.07824707,-0.010566711,-0.06149292,0.11102295,0.008056641,0.053253174,0.04458618,0.042663574,-0.008613586,0.020584106,0.01436615,0.0008673668,-0.0054969788,-0.122924805,0.009780884,0.07305908,-0.032562256,0.005168915,-0.014465332,-0,0.025619507,-0.020187378,0.036224365,0.0033664703,0.039154053,-0.085510254,-0.0025558472,-0.11669922,-0.033447266,0.039001465,0.04611206,0.0018720627,-0.07513428,0.057556152,0.05947876,-0.038238525,-0.04171753,-0.084350586,0.017486572,0.088256836,-0.072631836,-0.023895264,0.004070282,0.013130188,-0.018188477,-0.04071045,-0.055145264,-0.002046585,0.07788086,0.019973755,0.03112793,0.032958984,0.007926941,0.041259766,-0.059173584,0.043640137,0.018035889,0.046173096,-0.00699234,-0.060028076,-0.011917114,-0.07470703,-0.088134766,0.0012216568,-0.05065918,-0.02418518,-0.0023231506,0.037109375,-0.0056495667,0.048858643,-0.039398193,-0.027359009,0.042266846,0.029083252,0.09661865,-0.051574707,-0.06048584,0.081726074,0.039978027,0.02748108,0.05709839,0.07366943,-0.06500244,-0.024749756]'),
	(4, '93a496c3-3b1a-4c64-b3ce-e9f41e5c185e', 0, 'Xenova/all-MiniLM-L6-v2', '[0.0635376,-0.07409668,0.13684082,0.029159546,0.024963379,-0.007411957,0.004032135,-0.040161133,-0.023468018,-0.05142212,0.017700195,-0.0031318665,-0.06738281,0.023010254,-0.0050354004,-0.001917839,0.064941406,-0.024734497,0.0107040405,0.00083971024,0.053527832,-0.016448975,-0.024032593,0.027816772,0.03845215,0.025009155,0.0037555695,0.035491943,-0.0017976761,0.09466553,0.049072266,0.017242432,0.017150879,-0.0043792725,0.02659607,0.02468872,0.07116699,0.04660034,0.078186035,0.12805176,-0.014312744,0.028945923,0.014213562,0.04119873,-0.030639648,-0.007484436,-0.06555176,0.068237305,0.11102295,0.035888672,-0.0040359497,-0.031951904,0.0037593842,0.068237305,-0.009635925,-0.050445557,0.049804688,0.06439209,0.020263672,0.01802063,0.014801025,-0.01133728,-0.0993042,0.10900879,-0.027801514,0.036224365,-0.032043457,0.083740234,0.011512756,-0.11376953,-0.037139893,0.062469482,0.043884277,0.03643799,0.041107178,0.023269653,0.017181396,-0.04711914,0.05114746,0.06677246,-0.05114746,0.0053367615,-0.01979065,0.006942749,0.10449219,0.0029277802,-0.05102539,0.14245605,0.0052108765,-0.008407593,-0.04800415,0.038635254,-0.066711426,0.035095215,-0.038848877,-0.01133728,-0.008384705,0.0046463013,-0.008811951,0.1237793,-0.05203247,-0.07550049,0.049987793,0.105895996,0.03842163,-0.021133423,-0.061187744,0.007926941,-0.020111084,-0.025375366,-0.029571533,0.0077667236,-0.02999878,0.040802002,-0.0012865067,0.020980835,0.038513184,0.028335571,0.07788086,-0.15490723,-0.046813965,0.076171875,-0.019485474,0.00522995,-0.030899048,-0.08013916,0.031463623,-0,-0.043945312,-0.022949219,0.06585693,0.06317139,0.04437256,-0.013664246,0.009002686,-0.02507019,4.9889088e-05,0.05645752,0.024780273,-0.07324219,-0.028793335,-0.06970215,0.03616333,0.05810547,0.044799805,0.008956909,-0.0050354004,0.06506348,-0.03866577,-0.062805176,-0.0115737915,-0.023452759,-0.10058594,-0.028884888,-0.0025119781,0.016403198,0.04135132,-0.014923096,0.055236816,0.092163086,0.035339355,0.039276123,0.05117798,-0.00894165,-0.017807007,-0.028808594,-0.010375977,-0.03744507,-0.028015137,0.03189087,-0.011680603,-0.06112671,0.058135986,0.016479492,0.0690918,-0.0023078918,0.070495605,0.018356323,-0.057647705,0.013885498,-0.14367676,0.012863159,-0.062194824,-0.017929077,0.0736084,-0.05130005,0.03933716,0.03451538,-0.10131836,0.054626465,0.011177063,0.011482239,-0.03616333,-0.059387207,0.023803711,-0.01802063,0.05883789,0.039489746,-0.0067596436,0.031555176,-0.025131226,0.0050315857,0.006664276,-0.02885437,-0.035247803,0.06237793,-0.026855469,-0.007904053,0.0014629364,0.0054740906,0.030197144,0.05596924,0.16638184,-0.0055274963,-0.019958496,0.024108887,-0.07470703,0.03781128,-0.101257324,-0.027618408,-0.07751465,0.0072402954,-0.0036373138,0,-0.015930176,-0.11047363,0.047576904,-0.017562866,-0.075683594,0.004814148,0.0004968643,0.070373535,0.04168701,0.042877197,-0.097595215,0.031311035,0.07635498,0.10675049,0.048309326,-0.023880005,-0.038757324,-0.031433105,-0.035736084,-0.01134491,0.0109939575,0.009666443,-0.02973938,0.07989502,-0.07409668,-0.057250977,0.032440186,0.086120605,-0.08343506,0.005393982,0.019180298,-0.10095215,-0.11230469,-0.06750488,-0.043945312,0.023483276,-0.0031642914,-0.041503906,0.022888184,-0.049072266,-0.017303467,-0.0552063,0.044158936,0.035247803,0.0013837814,0.03817749,-0.043792725,-0.027511597,-0.06112671,0.008079529,-0.07696533,0.05847168,-0.06774902,-0.0043144226,-0.015556335,-0.036132812,0.037902832,-0.03253174,-0.08679199,-0.058532715,-0.038269043,0.0184021,-0.10144043,0.052368164,0.044799805,-0.007499695,-0.030960083,-0.117004395,0.071777344,0.0463562,0.013076782,0.04257202,0.012619019,-0.081848145,-0.029281616,-0.06829834,0.0026226044,0.07733154,-0.035858154,0.046447754,0.016235352,0.022384644,-0.0395813,0.0140686035,0.022735596,0.009742737,0.028121948,-0.024597168,-0.039978027,0.06964111,0.043548584,0.10772705,-0.06347656,-0.074645996,-0.040802002,-0,-0.067993164,0.08709717,0.03250122,0.015159607,-0.010765076,0.0031337738,0.008735657,-0.0059928894,0.0061798096,-0.016723633,0.062683105,0.030776978,0.013206482,-0.07318115,-0.006877899,-0.10308838,0.08123779,-0.05026245,-0.029846191,0.10418701,-0.06982422,0.04348755,0.025939941,0.03488159,0.015655518,-0.032073975,0.09234619,0.030593872,-0.0012769699,0.06903076,-0.043151855,0.071777344,0.013977051,-0.05026245,0.009506226,-0.08532715,-0.09124756,-0.049804688,0.03765869,0.008300781,-0.058807373,-0.057617188,0.012496948,-0.010093689,-0.0040626526,0.054992676,-0.060760498,-0.07977295,-0.013961792,-0.019241333,-0.057159424,-0.041992188,0.033721924,-0.013397217,-0.018081665,-0.037017822,-0.0064735413,-0.023864746,-0.031829834,0.011833191,0.035339355,-0.090026855,-0.04714966,-0.0009689331]'),
	(1, '0341aa3a-766c-4bba-a642-bd40cbc59e87', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.06549072,-0.025299072,0.021316528,-0.013931274,0.044006348,0.0423584,0.10668945,-0.008148193,0.03100586,0.026565552,-0.026550293,-0.0069389343,-0.009223938,-0.023040771,0.070007324,0.01663208,0.0045547485,-0.034576416,-0.047698975,-0.053894043,-0.11566162,0.0625,0.06726074,0.012397766,0.008522034,0.071777344,0.06048584,-0.006439209,-0.04699707,-0.041412354,-0.007797241,0.048309326,-0.076171875,-0.009513855,-0.13977051,0.024429321,0.030685425,-0.10308838,-0.016143799,-0.023269653,-0.028640747,0.038757324,0.07550049,0.01373291,-0.020935059,0.0005173683,0.01461792,-0.00049352646,0.05999756,0.00894165,0.022979736,-0.036224365,-0.0680542,0.041290283,0.042633057,-0.07562256,-0.02684021,-0.00028562546,0.006210327,0.0063323975,-0.010055542,-0.048980713,-0.0026054382,0.06347656,-0.0052452087,0.033416748,-0.10406494,0.08538818,0.016174316,-0.029907227,-0.082336426,0.04019165,0.051940918,0.0345459,-0.053649902,0.0030670166,0.0385437,0.038208008,-0.057373047,0.054107666,0.050201416,0.05795288,-0.027542114,0.09484863,0.030670166,-0.05429077,-0.0066947937,-0.0044441223,-0.01537323,-0.03579712,0.022125244,0.07409668,-0.038757324,0.10559082,-0.07940674,0.040649414,0.012260437,-0.068603516,-0.038635254,0.048309326,-0.031829834,0.056732178,-0.062561035,-0.018127441,-0.037719727,-0.048309326,-0.088256836,-0.025970459,0.04949951,-0.07269287,-0.010513306,-0.0015144348,-0.073913574,-0.023269653,-0.06542969,0.039123535,0.08428955,-0.005970001,0.027374268,0.01322937,-0.015472412,-0.026123047,0.018920898,-0.034851074,-0.07891846,-0.048065186,0.034179688,-0,-0.08331299,0.0024681091,0.07788086,0.004547119,0.13684082,-0.015853882,0.027175903,0.010368347,-0.046661377,-0.021408081,0.03451538,-0.018951416,-0.078552246,-0.029418945,0.026062012,-0.05142212,-0.046813965,0.066345215,-0.031585693,-0.03515625,0.025177002,0.050689697,0.022369385,0.06866455,-0.019592285,-0.08947754,0.122680664,0.03781128,0.049224854,0.0023231506,0.08618164,-0.006526947,0.0032806396,0.0031986237,-0.030456543,-0.08099365,-0.07171631,-0.006679535,0.022155762,0.15527344,-0.035491943,0.030853271,0.0062675476,0.080322266,0.014083862,-0.0030651093,-0.006046295,0.026290894,-0.0048294067,0.003692627,-0.068359375,0.024536133,0.034454346,0.100097656,-0.0357666,-0.08532715,0.008979797,0.04336548,-0.021331787,-0.04824829,-0.07409668,0.02279663,0.009170532,-0.038848877,-0.03994751,0.027023315,-0.11010742,-0.015930176,0.036224365,-0.037078857,0.017120361,-0.022384644,-0.018966675,-0.039764404,0.045074463,-0.09289551,0.08203125,0.036468506,-0.0040016174,-0.02809143,0.023773193,-0.024978638,-0.016555786,0.019897461,-0.020095825,0.0007033348,-0.13598633,-0.00969696,0.04446411,-0.034820557,-0.037597656,-0.038635254,0.055114746,0.00019824505,-0.09692383,0,0.064086914,-0.10662842,0.014137268,0.095825195,0.035217285,-0.13293457,0.0033397675,-0.012565613,0.06665039,0.08013916,0.05041504,0.048614502,-0.0206604,0.16149902,0.026779175,0.05343628,0.06738281,0.11553955,-0.039733887,0.05218506,0.047058105,0.00040745735,-0.008964539,0.027633667,0.0317688,0.064331055,-0.011878967,0.017364502,-0.009521484,0.038208008,0.035003662,-0.00040102005,-0.07946777,-0.053497314,0.013801575,0.0007863045,-0.02394104,-0.10266113,0.00844574,0.09259033,0.020019531,0.0029563904,0.06262207,0.05142212,0.024902344,-0.025238037,-0.06323242,0.045135498,-0.062805176,0.11035156,0.013793945,0.06439209,-0.05834961,-0.010650635,0.029327393,-0.00048804283,-0.022918701,-0.027572632,-0.088012695,-0.06536865,-0.037384033,0.027816772,-0.009841919,0.025543213,0.024993896,0.01626587,-0.050598145,-0.03164673,-0.003643036,0.004951477,-0.036987305,-0.109191895,-0.037017822,-0.0064811707,0.011550903,0.0006623268,0.016586304,0.02508545,-0.06750488,0.030395508,-0.015563965,0.0040664673,-0.021652222,-0.02027893,0.03869629,0.07788086,-0.012680054,-0.018951416,-0.014793396,0.049560547,0.03942871,-0.062469482,-0.024963379,0.061401367,0.08795166,-0,-0.04660034,-0.055664062,0.034240723,0.13977051,0.010940552,-0.026260376,-0.072265625,-0.020645142,-0.018630981,-0.046142578,0.033111572,0.12017822,-0.008277893,0.04949951,0.03894043,-0.0023517609,0.017333984,-0.06530762,-0.020141602,0.0847168,-0.0463562,0.01461792,0.04360962,0.037628174,0.02406311,0.0007176399,0.03643799,0.0022144318,0.035858154,-0.0050964355,0.023590088,0.08105469,-0.06085205,0.07318115,-0.03866577,-0.05999756,0.049346924,0.020751953,-0.08862305,-0.07501221,-0.021102905,-0.01600647,-0.01109314,-0.019424438,-0.049468994,-0.06939697,0.014152527,0.051361084,0.008865356,0.033081055,0.0713501,0.034942627,0.018936157,0.07751465,0.064453125,-0.00010251999,-0.028427124,0.02609253,-0.064331055,-0.052246094,0.06549072,0.06304932,0.071899414,-0.038513184]'),
	(2, '35e7b2df-8e9f-4455-9ecb-141dae618510', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.0029125214,0.017318726,0.050964355,0.06347656,-0.0020656586,0.015960693,-0.026916504,0.015701294,0.0051612854,-0.070739746,0.0725708,-0.017364502,-0.03942871,-0.029067993,0.013877869,0.0010433197,0.08013916,0.037628174,0.0037460327,-0.09246826,-0.00881958,-0.015991211,0.040252686,-0.0012149811,0.027267456,0.006160736,0.018478394,-4.786253e-05,0.07141113,0.0071487427,0.0345459,0.056518555,-0.052764893,-0.044647217,0.045074463,0.052703857,0.019805908,-0.13012695,0.015319824,0.07476807,0.031921387,0.009521484,-0.00035238266,-0.0127334595,-0.0143585205,0.017852783,0.0048103333,-0.0015821457,0.0637207,0.08483887,-0.031143188,-0.09472656,0.048614502,-0.008598328,-0.045288086,-0.05999756,-0.032409668,0.048858643,-0.045166016,-0.0045814514,0.0035495758,0.0569458,-0.12188721,0.05038452,-0.07147217,0.020355225,-0.0335083,0.009506226,0.036865234,-0.050842285,0.033294678,-0.031463623,-0.031158447,0.02961731,-0.045776367,-0.10491943,-0.023666382,-0.0048713684,0.0692749,0.05178833,0.045288086,-0.015083313,0.029510498,-0.050811768,0.02154541,-0.0067710876,0.077819824,0.12927246,0.089782715,-0.0236969,0.013046265,-0.019210815,-0.06121826,0.017944336,-0.018432617,-0.00047564507,-0.022720337,0.07336426,-0.013931274,0.11035156,-0.02281189,-0.014129639,0.01725769,0.093566895,-0.0059318542,0.07476807,-0.024795532,0.07196045,-0.066833496,-0.033721924,-0.035858154,-0.01576233,0.035217285,-0.002729416,-0.0041542053,0.032043457,0.05142212,-0.020751953,0.040893555,0.036132812,0.04159546,-0.02798462,-0.014007568,0.11102295,0.10180664,0.005683899,-0.022979736,-0,0.033721924,0.010070801,0.0021915436,0.07525635,-0.068603516,-0.033081055,-0.052642822,-0.09069824,-0.09411621,0.074279785,-0.023605347,-0.032318115,-0.035217285,-0.029968262,0.09515381,0.05215454,0.07800293,-0.03189087,-0.040100098,0.03201294,-0.008705139,-0.05142212,-0.052947998,0.0005569458,-0.024597168,0.08392334,0.0715332,-0.04071045,0.03186035,-0.00819397,0.07824707,-0.01361084,-0.026565552,0.033325195,0.049072266,0.074645996,-0.06549072,0.010261536,-0.08520508,-0.0056915283,0.027862549,-0.038635254,-0.08618164,0.0031661987,0.08239746,-0.03010559,0.04925537,-0.036315918,0.074523926,-0.14050293,-0.037475586,0.07165527,-0.08911133,0.083740234,-0.008331299,0.022354126,0.057495117,0.067993164,0.006591797,0.008766174,-0.097717285,-0.0925293,-0.012374878,0.019485474,0.06161499,-0.050750732,-0.016189575,-0.021026611,0.034088135,-0.034729004,0.014404297,-0.036987305,0.015731812,0.049926758,-0.061584473,-0.00031733513,0.029891968,0.0008907318,-0.043518066,0.049835205,-0.035888672,0.006816864,-0.00844574,0.010383606,0.068237305,-0.045806885,-0.037353516,-0.064697266,0.011894226,-0.027740479,-0.06616211,0.033813477,0.042877197,0.008102417,-0.027679443,0,-0.010597229,-0.050811768,-0.026306152,-0.004085541,-0.027923584,0.021148682,0.01902771,0.12237549,0.016723633,0.10089111,-0.10656738,-0.03805542,0.025238037,0.00289917,0.027297974,0.056427002,0.0597229,0.018371582,-0.0013332367,-0.024459839,-0.11743164,0.09515381,-0.0013542175,0.11004639,-0.045410156,0.03111267,-0.03744507,0.016647339,-0.098083496,-0.012649536,-0.018722534,-0.16674805,0.011581421,0.025817871,-0.013290405,0.09259033,-0.015991211,0.029296875,-0.017745972,0.08477783,-0.020385742,-0.041046143,0.022872925,0.031921387,-0.010429382,-0.08428955,0.038757324,-0.053985596,-0.046539307,-0.111694336,0.009712219,0.0151901245,-0.0491333,-0.036376953,0.03250122,0.011116028,0.029846191,-0.045013428,-0.011268616,-0.0031528473,0.040496826,0.06488037,-0.043518066,0.085632324,0.03656006,-0.054229736,-0.07348633,-0.05102539,-0.004135132,0.09448242,-0.058929443,-0.018630981,-0.040649414,0.024139404,0.053894043,-0.057617188,-0.029403687,0.08618164,0.04611206,-0.056671143,-0.044708252,-0.087402344,-0.0423584,-0.0059013367,0.06161499,-0.019744873,-0.021560669,-0.024047852,0.06185913,-0.030899048,0.016540527,0.035461426,-0.036987305,0.013320923,-0.014167786,-0,0.08001709,0.07574463,-0.05026245,0.107666016,-0.04788208,-0.07531738,0.019042969,0.032348633,-0.05206299,0.044708252,-0.13391113,0.07305908,-0.027877808,-0.058624268,0.014892578,0.011985779,0.020690918,0.0046424866,-0.018493652,0.014053345,0.03869629,0.04058838,0.0019369125,0.00472641,-0.082092285,-0.024002075,0.08441162,0.08734131,0.04272461,0.03540039,-0.042388916,0.06982422,-0.031158447,-0.02355957,-0.011543274,0.025146484,0.00774765,-0.00969696,-0.01197052,0.022476196,-0.056427002,-0.0032138824,0.07702637,-0.0010461807,-0.05316162,0.07373047,0.07397461,-0.125,0.03338623,-0.03643799,-0.013801575,-0.011993408,-0.057159424,0.076660156,-0.030700684,-0.011695862,0.03149414,-0.016021729,0.01625061,-0.052642822,-0.0041656494,-0.07458496,-0.049804688,-0.053955078]'),
	(2, '974004a0-96bf-4d8e-b063-87da5556ad42', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.022476196,-0.04748535,0.047027588,0.048461914,0.053527832,0.016616821,-0.018875122,-0.051605225,-0.025268555,-0.061035156,-0.052001953,-0.03363037,-0.0657959,0.042144775,-0.0023174286,-0.021194458,-0.0390625,-0.023834229,0.059387207,-0.08306885,-0.01210022,0.048339844,-0.009925842,0.004196167,0.04336548,-0.013954163,-0.043884277,0.07354736,-0.017944336,-0.05923462,-0.06323242,0.008872986,0.02758789,-0.018005371,0.15368652,0.107299805,0.0635376,-0.0006170273,0.04168701,0.077819824,-0.03414917,-0.0023612976,0.028518677,0.032348633,-0.08862305,-0.0075187683,0.08929443,0.018859863,0.06359863,0.015052795,0.03475952,0.013175964,0.044067383,-0.041534424,-0.031921387,0.024856567,0.09466553,0.040496826,-0.08459473,-0.015312195,0.075683594,-0.017196655,-0.16259766,0.0836792,-0.018737793,0.011039734,-0.07836914,0.048095703,0.057891846,-0.14343262,-0.0014448166,-0.030166626,-0.019805908,0.05328369,0.062194824,-0.001335144,0.049438477,0.013191223,0.06768799,0.007972717,-0.05130005,-0.013572693,0.04928589,0.049072266,0.047607422,-0.030395508,-0.029296875,0.110839844,0.0059661865,-0.08319092,0.052124023,-0.018554688,-0.12817383,0.046813965,-0.045135498,0.019577026,0.028945923,0.028717041,-0.07019043,0.13903809,-0.07757568,0.0024337769,-0.017791748,-0.0048713684,0.0067634583,0.027450562,-0.043548584,0.03543091,-0.03817749,0.0062713623,0.01576233,0.041015625,-0.07373047,0.07684326,0.027954102,-0.036071777,-0.002609253,0.016479492,-0.05319214,0.013092041,-0.04586792,0.051849365,-0.053527832,0.08215332,-0.06707764,-0.03253174,-0.013832092,-0,0.040374756,0.04058838,0.055541992,0.03665161,0.11071777,0.014808655,-0.019210815,0.032562256,-0.020019531,0.082336426,0.014335632,-0.0030727386,0.01638794,-0.0446167,-0.01953125,0.02746582,-0.05154419,0.03665161,-0.16259766,0.024932861,0.022201538,-0.04269409,-0.07489014,0.06933594,-0.0592041,-0.01689148,-0.036102295,0.03604126,0.1303711,0.035949707,0.08947754,0.009468079,-0.019607544,-0.03363037,-0.01335907,-0.039154053,-0.091308594,-0.08508301,0.035949707,0.008926392,-0.04067993,0.056762695,0.02911377,0.015556335,0.013687134,-0.0513916,0.07659912,0.0513916,0.018508911,-0.07824707,-0.0736084,0.002922058,-0.04421997,0.052734375,0.0033664703,-0.084228516,0.03567505,-0.021575928,0.026382446,-0.03857422,0.027023315,0.028457642,-0.019577026,0.0069122314,-0.06286621,-0.053619385,-0.013458252,-0.047424316,0.17089844,0.008522034,0.011268616,0.046813965,-0.025177002,0.018569946,-0.004638672,-0.004940033,-0.031036377,0.06982422,0.008834839,0.07159424,0.025802612,0.013435364,-0.0085372925,0.011734009,0.10430908,0.009361267,-0.018417358,-0.0368042,-0.019226074,0.0116119385,-0.062805176,0.0023059845,0.026428223,-0.01020813,-0.055633545,0,0.009315491,-0.011245728,0.0056991577,-0.047851562,-0.074279785,0.026870728,0.030899048,-0.050872803,0.02746582,0.05621338,-0.042541504,0.089782715,0.02029419,0.025924683,-0.03918457,-0.02670288,0.0748291,-0.032348633,-0.012184143,-0.027511597,-0.029876709,-0.0014715195,-0.099609375,-0.022827148,0.04812622,-0.0073394775,-0.03439331,0.017929077,-0.05319214,0.010025024,-0.007873535,0.038482666,-0.048614502,0.016540527,-0.021102905,0.022247314,-0.090270996,0.021514893,0.004257202,-0.028320312,0.06311035,-0.074401855,0.033843994,0.0140686035,0.007843018,-0.1159668,-0.09436035,0.017227173,-0.060180664,-0.00090789795,-0.05831909,-0.039245605,-0.021453857,-0.03475952,0.034484863,0.012458801,-0.018707275,-0.07501221,-0.108947754,-0.042053223,0.007835388,0.01096344,-0.084228516,0.11981201,0.0491333,-0.022201538,-0.04876709,-0.050750732,0.01058197,0.054260254,0.0023155212,0.044036865,0.12164307,-0.031021118,-0.11791992,-0.06347656,0.07080078,0.013053894,-0.051116943,0.040924072,-0.04397583,-0.02381897,0.01991272,-0.030776978,0.0023078918,0.02520752,0.08843994,0.043121338,0.03866577,-0.016983032,-0.023223877,0.03164673,-0.0030460358,-0.07159424,0.04736328,-0,0.00083875656,0.11065674,0.0051841736,-0.0101623535,-0.020736694,-0.047668457,0.026138306,-0.03253174,-0.048217773,-0.052764893,0.021118164,-0.0013237,0.06286621,-0.06378174,0.13769531,-0.007827759,0.0791626,-0.027252197,-0.055511475,-0.021118164,-0.027511597,0.037261963,0.032318115,0.0847168,-0.03778076,0.07165527,0.09075928,0.009391785,0.0385437,0.013641357,-0.014221191,0.08770752,-0.0011672974,0.03781128,0.037017822,0.013946533,-0.039093018,-0.030212402,-0.02305603,-0.019592285,0.00831604,-0.03756714,-0.03326416,0.016601562,0.039215088,0.027359009,-0.0036640167,0.0018167496,0.035308838,0.003118515,0.028198242,0.047332764,0.013656616,0.0069351196,-0.0051612854,0.021835327,-0.031433105,-0.088012695,-0.06744385,-0.020324707,0.017684937,-0.093688965,0.014862061,-0.03878784]'),
	(2, 'f73f2f85-97b4-4cc0-8bce-bc18232219b0', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.057495117,0.01222229,0.0009355545,-0.028839111,0.027297974,-0.030838013,0.019134521,-0.006175995,0.08807373,-0.009712219,-0.048217773,-0.03604126,0.058654785,0.11828613,-0.0011835098,0.060699463,0.028045654,-0.0040626526,0.05343628,-0.00415802,-0.04827881,0.09350586,0.016693115,0.027160645,-0.013259888,7.43866e-05,0.068847656,0.04626465,-0.0713501,-0.05822754,-0.024551392,0.11236572,-0.057739258,-0.015975952,0.0022468567,-0.014579773,-0.0026435852,-0.09564209,-0.035858154,-0.047302246,-0.023422241,-0.011360168,0.08850098,0.0020484924,-0.04336548,-0.013206482,-0.0013837814,-0.008468628,0.06500244,0.007987976,0.016036987,0.027908325,-0.046142578,0.0541687,0.010910034,-0.09564209,-0.030944824,-0.042419434,-0.014221191,-0.16088867,0.025375366,-0.02558899,0.017501831,0.0154418945,-0.009567261,0.0309906,-0.043701172,-0.020599365,-0.0234375,-0.006626129,-0.075805664,0.03616333,-0.012527466,0.021530151,-0.024612427,0.066589355,0.044708252,0.0061531067,-0.06726074,-0.05532837,0.04812622,-0.06793213,-0.15710449,0.00028061867,-0.0019702911,-0.023849487,0.008033752,0.093688965,-0.02607727,0.07098389,0.015602112,-0.028930664,-0.053649902,-0.010215759,-0.03543091,-0.035125732,-0.008140564,-0.01423645,0.004295349,0.014404297,0.05731201,-0.07531738,-0.13415527,0.035888672,0.079711914,-0.06774902,0.09265137,-0.0435791,0.062927246,-0.041229248,0.021224976,-0.02670288,-0.021865845,0.03805542,0.043304443,0.048828125,0.068603516,0.0390625,-0.041748047,0.0317688,0.0009803772,0.00459671,-0.08001709,-0.069885254,-0.013938904,-0.07373047,0.010536194,-0,-0.043304443,0.010757446,0.005832672,-0.01777649,-0.006916046,0.00063467026,0.0016202927,0.08068848,-0.06768799,-0.024536133,-0.041748047,0.015640259,-0.004711151,-0.05606079,-0.016479492,0.068725586,0.002325058,0.020462036,-0.013412476,0.012588501,-0.068725586,0.036743164,-0.04522705,0.045166016,-0.01638794,-0.009712219,-0.0061683655,-0.04724121,0.025726318,0.018203735,0.03869629,0.06384277,-0.012252808,-0.012145996,0.00043702126,-0.022628784,-0.048095703,-0.07714844,-0.032409668,0.076660156,-0.02848816,0.05581665,0.02116394,0.06185913,0.06896973,0.014137268,0.00605011,0.048858643,-0.06768799,0.044403076,-0.06994629,0.025848389,0.022033691,-0.017730713,-0.011474609,-0.03201294,0.03036499,-0.009941101,-0.0385437,-0.049072266,-0.06225586,0.03591919,-0.025558472,-0.012138367,0.03894043,0.118896484,0.062072754,0.060638428,-0.08251953,0.025360107,-0.07501221,-0.00472641,-0.014785767,-0.03475952,-0.04232788,0.009674072,0.034057617,-0.024291992,-0.017059326,-0.020629883,-0.06561279,0.033294678,0.025131226,-0.11987305,-0.03390503,0.031585693,-0.09088135,-0.048065186,0.028076172,0.034576416,-0.022567749,-0.115600586,0.044677734,0.018508911,-0.11450195,0,-0.02104187,-0.07598877,-0.025756836,-0.045837402,0.046844482,-0.008323669,-0.13635254,0.04699707,0.030822754,0.034820557,-0.024673462,0.06762695,0.052337646,0.0035800934,-0.033813477,0.010696411,0.021377563,-0.02330017,0.080322266,0.057891846,0.023086548,0.015029907,-0.021408081,-0.023239136,-0.012413025,0.031829834,-0.058898926,-0.033233643,0.03100586,-0.059143066,0.0015087128,0.004119873,-0.009597778,-0.0042266846,-0.030899048,0.08288574,0.026885986,-0.072021484,0.011390686,0.017166138,-0.05908203,0.09466553,0.043518066,0.11462402,0.027191162,-0.05630493,-0.019012451,0.042755127,-0.078430176,0.052001953,-0.11645508,0.08148193,0.022979736,-0.05267334,0.059387207,0.039916992,0.027618408,0.034942627,0.058776855,-0.02947998,-0.06958008,-0.024307251,-0.08898926,0.03756714,-0.064208984,0.04171753,-0.022598267,0.09564209,-0.052581787,-0.011291504,-0.042236328,-0.017074585,-0.11077881,0.030044556,0.0019836426,-0.054138184,0.080200195,-0.038970947,0.046295166,0.053009033,0.06958008,0.0061950684,0.07287598,0.0881958,0.046539307,0.08862305,0.025238037,0.057434082,0.032226562,0.048217773,0.013824463,0.016220093,0.013519287,-0.009025574,0.030715942,-0,0.046569824,-0.0009889603,0.0011739731,-0.07006836,0.03125,-0.07659912,-0.037841797,0.080444336,-0.043395996,-0.00035309792,-0.014091492,-0.030685425,-0.009140015,0.0262146,0.045684814,0.04840088,0.083618164,-0.031982422,-0.0053634644,0.097961426,-0.06976318,0.02381897,0.08972168,0.005748749,-0.006099701,0.00579834,-0.023849487,-0.051116943,0.119506836,0.0132369995,0.020507812,0.015701294,-0.024276733,0.081970215,-0.10333252,-0.008712769,0.07684326,-0.022140503,0.099609375,-0.0501709,0.0017747879,0.039642334,-0.07611084,-0.03152466,0.0038719177,0.064331055,0.07556152,-0.171875,-0.009422302,0.024047852,0.023712158,-0.045776367,0.024902344,0.046875,0.08557129,0.033843994,-0.05883789,0.0077667236,-0.048187256,0.0024871826,0.101257324,0.08630371,0.035308838,-0.0050621033]'),
	(1, '117d9b4b-d1ef-44ec-b936-ff1b3dad248f', 1, 'Xenova/all-MiniLM-L6-v2', '[-0.003118515,-0.046295166,0.029937744,0.10028076,-0.050842285,-0.03074646,0.024047852,-0.019577026,-0.003479004,-0.03744507,0.0082092285,-0.0826416,-0.022613525,0.07312012,-0.052001953,-0.022918701,0.004131317,-0.008163452,0.08251953,-0.03717041,-0.06427002,0.107910156,0.00869751,-0.022064209,-0.07086182,-0.02758789,-0.038391113,-0.070373535,0.008415222,-0.09729004,0.016021729,-0.072387695,-0.0047683716,-0.012168884,0.03152466,-0.05908203,0.024765015,0.037017822,-0.0074386597,0.056518555,0.072021484,0.06225586,0.009819031,-0.024520874,-0.038360596,-0.005847931,-0.08868408,0.0095825195,0.10803223,-0.022018433,-0.029449463,-0.05090332,-0.0284729,0.022659302,0.0206604,-0.025344849,0.033050537,0.07678223,0.068237305,0.06390381,0.030227661,0.048797607,0.006664276,0.02911377,-0.016647339,-0.0069007874,-0.053100586,0.08514404,0.024459839,0.020996094,0.09448242,0.026367188,0.008552551,0.05050659,-0.03704834,-0.009925842,-0.015136719,0.051208496,0.10040283,0.055603027,-0.20410156,0.006652832,-0.024978638,0.0206604,-0.0030765533,0.078308105,0.035461426,0.024673462,-0.11212158,-0.0052108765,0.00087308884,-0.034454346,-0.045043945,-0.022994995,-0.026885986,-0.0041160583,0.07342529,-0.046295166,-0.058746338,0.05303955,-0.06298828,-0.006614685,0.015777588,0.00083065033,0.06021118,0.0064697266,-0.10510254,0.013130188,0.004383087,-0.02116394,0.0061149597,-0.033233643,0.0024604797,0.059539795,0.05368042,-0.04840088,-0.054656982,-0.046203613,0.04876709,0.010566711,0.00019991398,0.06744385,-0.07489014,-0.0037002563,0.012916565,-0.015640259,0.03579712,-0,0.05255127,-0.041015625,-0.037139893,-0.0065612793,0.0647583,-0.012207031,-0.058532715,0.037109375,-0.06359863,0.016464233,0.023147583,-0.06817627,0.007534027,0.009010315,0.007785797,-0.02229309,0.0060310364,0.0074272156,0.023101807,-0.008399963,-0.008026123,0.049560547,0.02507019,0.019760132,0.0061416626,-0.05545044,-0.05307007,-0.09613037,0.07043457,0.051330566,0.020050049,-0.0692749,0.07519531,-0.037841797,-0.13513184,0.018417358,-0.014228821,-0.097839355,-0.085754395,0.061828613,0.14538574,0.04031372,-0.007987976,0.06707764,-0.03274536,-0.010276794,0.02432251,-0.005180359,-0.07458496,-0.05206299,0.01625061,0.009902954,0.00680542,-0.059326172,-0.0418396,0.043823242,0.060638428,0.017288208,0.029754639,0.018234253,0.10632324,0.02456665,0.016464233,0.0002863407,0.06970215,-0.13305664,-0.05142212,0.010665894,-0.03277588,-0.088256836,-0.057159424,0.01852417,0.06530762,-0.017318726,0.05279541,0.0015640259,0.01701355,0.039520264,-0.039276123,-0.13513184,-0.049316406,0.039886475,-0.007183075,0.049041748,0.007835388,0.032165527,-0.0073013306,-0.010864258,-0.10418701,-0.025436401,-0.021591187,0.00012373924,0.02508545,-0.06555176,-0.008239746,0,0.008087158,-0.040496826,0.099121094,0.030929565,-0.032226562,0.03656006,-0.06384277,0.11022949,-0.038513184,0.0044555664,-0.059753418,0.06390381,0.023773193,0.0006623268,0.06222534,0.048583984,-0.042755127,0.0048294067,0.0181427,-0.09350586,-0.14660645,0.028579712,0.031555176,-0.02482605,-0.019439697,0.06402588,-0.054901123,-0.08691406,-0.04498291,-0.058776855,-0.01889038,-0.03967285,-0.08807373,-0.056427002,-0.072753906,0.032318115,0.0072364807,-0.08917236,0.007408142,0.021087646,0.029327393,-0.0093688965,0.013534546,0.022781372,0.06161499,0.033050537,0.015731812,-0.023208618,0.032073975,0.09289551,0.0023288727,0.045959473,-0.04486084,0.044769287,-0.033477783,-0.049072266,0.04208374,-0.06378174,0.004219055,-0.0025024414,-0.026245117,0.019439697,-0.027008057,0.113098145,0.023025513,-0.036346436,-0.05606079,-0.050201416,0.011749268,-0.1184082,0.05126953,0.09100342,-0.009811401,-0.024917603,0.017333984,0.08355713,0.0552063,-0.02758789,-0.03250122,0.07330322,-0.001033783,0.03579712,-0.0028743744,0.029937744,0.092163086,-0.06188965,-0.015808105,0.060424805,0.043792725,0.011550903,-0.05618286,0.042999268,0.030731201,-0.06518555,0.040008545,-0,-0.04711914,0.034820557,-0.040863037,0.052459717,0.05633545,-0.022323608,-0.06591797,-0.03062439,-0.049865723,-0.03414917,-0.009315491,-0.08166504,-0.0637207,0.01701355,0.09069824,0.0058784485,0.085510254,0.02357483,0.025405884,0.07366943,-0.07672119,0.011657715,0.07470703,0.02935791,-0.08642578,-0.091308594,0.02822876,-0.01940918,0.0011920929,0.028060913,0.0006804466,0.14294434,-0.012382507,0.05227661,0.039123535,-0.05142212,0.0112838745,-0.0012969971,0.017593384,0.10223389,0.03756714,0.0076904297,-0.010948181,-0.014892578,0.015716553,0.02619934,0.060028076,-0.043640137,0.0090408325,-0.009506226,-0.066711426,0.03277588,0.04711914,0.04269409,-0.03527832,-0.0028629303,0.0050239563,-0.08300781,0.0040893555,0.019607544,0.02154541,-0.021118164,0.032806396,0.07116699]'),
	(1, '65b92596-dda8-49c7-877d-1256973c1d58', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.02041626,-0.009887695,-0.016723633,-0.022415161,0.046203613,0.019805908,0.15209961,-0.03692627,0.039001465,0.018814087,-0.033203125,-0.0019426346,0.042419434,0.012527466,0.023223877,0.026351929,0.019683838,-0.023773193,-0.0715332,-0.068359375,-0.09820557,0.030929565,0.0016613007,-0.041046143,-0.11065674,-0.041137695,0.087890625,0.0025520325,-0.043548584,-0.07458496,-0.07977295,-0.036743164,0.07745361,-0.04650879,-0.030349731,-0.006046295,0.0049095154,-0.06439209,-0.036315918,0.042297363,-0.034057617,-0.013542175,0.1171875,0.06695557,0.03390503,0.06021118,0.014175415,0.050231934,-0.013511658,-0.012069702,0.07446289,-0.0021343231,-0.035339355,-0.00020074844,0.013679504,0.024337769,-0.014335632,-0.066223145,0.04598999,-0.062286377,-0.009338379,0.04272461,-0.04827881,0.007751465,-0.052490234,-0.0032463074,0.053466797,-0.06652832,-0.031311035,-0.009803772,-0.023712158,0.040161133,0.091308594,0.04977417,-0.022842407,0.020828247,0.11553955,0.04006958,-0.060302734,0.0151901245,0.009864807,-0.056610107,-0.0013847351,0.07531738,0.099487305,0.021270752,-0.05429077,-0.0015525818,-0.090270996,-0.026168823,-0.019256592,0.09454346,-0.05065918,0.018875122,-0.07293701,-0.0061416626,0.0058784485,-0.021224976,0.0063552856,0.022705078,0.059783936,-0.011207581,-0.0071754456,0.05987549,0.004535675,-0.026397705,-0.041259766,0.030303955,0.022445679,-0.010978699,0.08306885,-0.018096924,0.011444092,-0.05303955,-0.05230713,0.027374268,-0.057159424,-0.017181396,-0.065979004,0.05178833,0.05517578,0.025772095,-0.025970459,-0.0635376,-0.008041382,-0.09716797,-0.010520935,-0,-0.03955078,-0.03250122,0.029052734,0.018371582,0.024459839,0.025863647,-0.081726074,-0.017120361,-0.06060791,-0.056396484,0.058441162,0.06506348,-0.08319092,-0.009735107,-0.052459717,0.030090332,0.051727295,-0.016220093,-0.11077881,0.026245117,-0.052612305,0.09814453,0.024032593,0.004852295,0.0046195984,-0.03414917,0.010635376,-0.013435364,-0.040924072,0.008056641,0.047851562,-0.017166138,0.016281128,0.0836792,-0.09106445,-0.074035645,-0.06561279,-0.06756592,0.008071899,0.14013672,-0.016342163,0.0040359497,-0.026733398,0.08312988,0.05380249,0.033935547,-0.0040359497,0.011131287,-0.016952515,0.017623901,-0.05178833,-0.03125,0.07281494,0.054901123,-0.006095886,-0.01675415,0.021331787,0.043273926,0.003709793,-0.024841309,-0.08898926,0.067871094,0.046295166,-0.028076172,0.018234253,0.055145264,-0.022079468,0.037628174,0.011558533,-0.040618896,-0.016738892,0.022323608,0.06921387,-0.08850098,-0.074279785,-0.07434082,0.095947266,0.010223389,0.0524292,-0.021942139,-0.06365967,-0.035217285,0.024093628,-0.06335449,-0.04840088,0.052581787,-0.0024433136,-0.01071167,-0.078552246,-0.04397583,0.021316528,-0.043273926,0.05328369,-0.06738281,-0.044067383,0,-0.00333786,-0.038604736,-0.042114258,0.061950684,0.047790527,-0.09814453,0.049682617,0.06536865,-0.05718994,0.065979004,0.074645996,0.07348633,-0.045532227,0.11602783,-0.018249512,0.071899414,0.01739502,0.12792969,-0.019104004,-0.007282257,-0.06561279,0.023117065,-0.03945923,0.013130188,-0.048034668,0.06530762,-0.024032593,-0.04248047,-0.031677246,-0.0569458,-0.010879517,-0.018814087,-0.06390381,-0.038024902,-0.0052261353,0.053985596,-0.021652222,-0.087890625,-0.007423401,0.14575195,0.030883789,0.0025787354,0.061767578,0.026428223,0.0010204315,-0.030181885,-0.037994385,0.06298828,-0.04714966,-0.060791016,-0.015777588,0.029800415,0.0262146,-0.013633728,0.054107666,0.03781128,0.045288086,0.09051514,0.033416748,0.11206055,-0.06958008,0.037597656,-0.066345215,0.11755371,0.042755127,-0.037261963,-0.0013551712,-0.029418945,-0.023544312,0.023040771,-0.025665283,-0.016647339,-0.08062744,0.021560669,0.07501221,-0.10473633,0.06744385,0.03704834,-0.008621216,0.10809326,0.015838623,0.006412506,0.040100098,0.10253906,0.016815186,0.027938843,0.023712158,-0.006603241,0.012130737,-0.10040283,0.030929565,0.06994629,-0.034484863,0.015083313,0.033111572,-0,0.05444336,-0.006072998,0.016677856,-0.03479004,0.05227661,-0.051330566,0.0021533966,-0.08514404,-0.10083008,0.06390381,0.05731201,0.046905518,-0.062438965,-0.0064926147,0.068237305,-0.011878967,-0.043792725,-0.07043457,0.015350342,0.09906006,-0.028915405,0.012702942,-0.00069236755,0.015686035,-0.016464233,-0.029052734,-0.039886475,-0.021347046,0.059173584,0.012817383,0.041107178,0.021942139,0.0002913475,0.04159546,-0.06713867,-0.005176544,0.038604736,0.018829346,0.019561768,-0.10455322,-0.05645752,-0.05206299,-0.0690918,0.01134491,-0.08514404,0.0056610107,-0.033203125,-0.059020996,0.040771484,0.04257202,-0.04421997,-0.0042419434,0.005744934,0.04626465,0.029251099,-0.064208984,-0.06536865,0.07891846,0.017074585,0.06524658,0.078552246,0.04888916,-0.06329346,-0.0043563843]'),
	(1, 'ec9cad16-cc1a-4ef4-8e32-eb602d316347', 0, 'Xenova/all-MiniLM-L6-v2', '[0.0904541,0.10076904,-0.104003906,-0.07757568,-0.019470215,-0.009918213,-0.0059394836,0.03463745,0.0014438629,-0.061950684,0.074645996,-0.105651855,-0.0008702278,0.025283813,-0.018493652,-0.052215576,0.010421753,0.009712219,-0.09454346,-0.07397461,0.07672119,-0.008476257,0.032043457,0.0647583,0.0017604828,0.038909912,0.022857666,-0.044647217,-0.0032730103,0.038360596,-0.0008735657,-0.06137085,0.029541016,-0.030059814,-0.0385437,0.033325195,-0.013900757,0.04815674,-0.012290955,-0.0024032593,0.0039405823,-0.07342529,0.06933594,0.057739258,0.03060913,0.016784668,-0.02368164,0.08135986,0.048797607,-0.042907715,-0.061431885,-0.038604736,-0.11193848,0.018936157,0.017974854,0.014678955,-0.031463623,-0.004135132,0.024627686,-0.040649414,0.033203125,-0.070129395,-0.057495117,-0.024368286,-2.3245811e-06,-0.087402344,-0.022766113,-0.035247803,-0.020614624,0.0055770874,-0.010536194,0.012359619,0.03503418,-0.022125244,-0.013572693,-0.016342163,0.012924194,0.01864624,0.01222229,-0.049865723,-0.03137207,0.009895325,0.037506104,0.0871582,-0.036071777,0.062927246,0.079589844,0.04034424,-0.0107040405,-0.111450195,0.04058838,-0.04168701,-0.070007324,-0.016921997,-0.08508301,-0.045532227,0.013717651,0.0154800415,0.002632141,0.053985596,0.006580353,0.0042037964,-0.111450195,0.022232056,-0.024490356,0.051605225,-0.00011712313,-0.02104187,0.07965088,0.066467285,0.0073661804,-0.025558472,-0.057373047,0.01525116,-0.049865723,-0.054718018,0.021331787,0.017486572,0.037719727,0.015808105,-0.00045204163,-0.010375977,0.017364502,0.07122803,0.00046610832,0.0017147064,0.11999512,-0,-0.07714844,-0.010505676,0.058898926,0.10089111,-0.049621582,-0.014129639,-0.117614746,-0.022781372,0.09069824,0.013023376,-0.016677856,-0.017822266,0.07891846,-0.046813965,0.107666016,0.025909424,0.09881592,-0.012863159,-0.03878784,0.024551392,-0.012359619,-0.06854248,-0.015731812,0.015258789,0.031982422,-0.06774902,-0.024093628,-0.0022220612,0.00081825256,-0.0045700073,0.008972168,-0.06939697,-0.07293701,0.05404663,-0.041412354,0.04385376,-0.0017232895,-0.011367798,0.045318604,-0.040161133,0.006263733,-0.06359863,-0.035247803,-0.0206604,0.056732178,0.052124023,0.03488159,-0.053771973,0.010185242,0.017425537,0.0008587837,0.059692383,-0.068847656,-0.039855957,0.08258057,0.05090332,0.020324707,0.0025196075,-0.02357483,0.123291016,0.0017433167,0.01146698,0.09301758,-0.027618408,0.04574585,-0.029785156,-0.061584473,0.03955078,-0.036376953,-0.014457703,-0.048339844,-0.070739746,0.12286377,0.02456665,-0.0030059814,-0.024551392,0.020446777,-0.06451416,-0.058044434,0.032836914,-0.11602783,0.05142212,-0.050109863,-0.09008789,-0.0118637085,-0.08380127,-0.028961182,-0.031402588,0.026229858,-0.07684326,-0.072753906,0.02067566,-0.060791016,0.01675415,-0.047027588,0,-0.02017212,0.06591797,-0.023330688,0.0058021545,0.042297363,0.01449585,0.068115234,0.097351074,-0.02609253,0.13684082,-0.043273926,-0.07513428,0.080444336,-0.02923584,-0.013656616,0.06402588,0.08746338,0.019104004,-0.064086914,0.04525757,0.026290894,-0.022262573,0.007858276,-0.04864502,-0.022491455,0.057281494,0.028381348,-0.09484863,-0.11138916,-0.057250977,-0.028335571,-0.038024902,-0.035095215,-0.006980896,-0.06903076,0.014663696,0.025436401,-0.03552246,-0.046081543,0.06439209,-0.01108551,0.035705566,0.10394287,0.061828613,0.022201538,-0.020462036,0.09918213,-0.014160156,0.02507019,-0.07977295,0.09613037,0.009185791,-0.022872925,0.008918762,0.07928467,-0.014907837,-0.0597229,0.03074646,0.045074463,-0.06262207,0.042907715,-0.052856445,0.008720398,0.12890625,0.021453857,-0.014198303,0.02029419,0.12365723,-0.0034751892,0.016448975,0.028839111,0.08483887,0.01914978,-0.019348145,-0.064575195,0.005874634,0.018249512,-0.028366089,0.02305603,0.004688263,-0.045776367,-0.0068511963,-0.00409317,0.0033073425,-0.02432251,0.037384033,0.077941895,-0.041503906,0.02619934,-0.026748657,-0.011772156,0.036254883,-0.014343262,-0.0713501,0.0072288513,-0,-0.051757812,-0.0042037964,-0.009429932,0.05029297,-0.021392822,-0.005973816,0.06854248,0.04748535,-0.031463623,0.0018520355,0.010414124,0.033569336,-0.08123779,0.14416504,0.018844604,-0.028167725,-0.04434204,-0.03201294,0.00077962875,0.03857422,-0.011924744,0.06616211,0.00082588196,0.036590576,0.016921997,-0.012626648,-0.040771484,0.0592041,0.116760254,-0.020568848,0.021102905,-0.059448242,-0.001917839,-0.07104492,-0.060913086,-0.035064697,-0.030914307,0.14916992,-0.02998352,0.06750488,-0.01739502,0.009597778,-0.03378296,0.017059326,0.017822266,0.05065918,0.011016846,-0.032043457,-0.093811035,-0.04522705,-0.06323242,0.052581787,0.051116943,-0.06463623,0.038116455,-0.025787354,-0.027160645,-0.11462402,-0.04724121,0.08319092,-0.088256836,-0.01626587,0.032592773,-0.00048279762]'),
	(1, 'ffb72c7a-2897-41c6-b152-670c995270c2', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.022338867,-0.0073051453,0.06762695,-0.030410767,0.003753662,0.028656006,0.00051784515,-0.06951904,-0.06137085,0.031951904,-0.07611084,0.019882202,0.0154800415,0.02178955,-0.017990112,-0.07519531,-0.07904053,-0.002632141,0.022476196,-0.013023376,-0.062927246,0.0052490234,-0.040039062,-0.0038871765,-0.009635925,0.06524658,-0.019577026,0.029541016,0.0140686035,-0.09631348,-0.12512207,0.057128906,-0.052215576,0.057525635,0.021087646,-0.055541992,0.020111084,0.024139404,0.04208374,0.16174316,0.07299805,-0.029769897,-0.010818481,-0.07110596,-0.036956787,-0.050476074,0.011459351,0.044555664,0.05908203,0.048614502,-0.07019043,0.020950317,-0.020431519,0.01626587,0.05480957,0.0010852814,0.052520752,-0.032226562,0.032409668,0.019989014,0.01651001,0.030654907,0.004463196,0.052703857,-0.028640747,-0.027130127,-0.115600586,0.052490234,-0.049224854,0.036071777,-0.08441162,0.051330566,0.00080013275,0.09655762,-0.03503418,-0.02230835,0.0053901672,-0.04034424,0.012268066,-0.014411926,-0.052612305,-0.059692383,0.041229248,0.0072288513,0.015899658,0.00223732,0.053863525,0.054107666,0.10461426,-0.031921387,-0.018707275,0.0079193115,-0.052246094,-0.021438599,-0.071777344,0.009567261,0.007904053,-0.016204834,0.026504517,0.12261963,-0.01235199,-0.048675537,-0.017669678,0.061401367,-0.03451538,-0.083496094,-0.0049705505,-0.0007762909,-0.10095215,-0.068359375,-0.0028915405,0.049346924,-0.0015411377,-0.034240723,-0.045532227,0.00019145012,0.033081055,-0.000729084,-0.014320374,-0.0390625,0.046691895,0.057495117,-0.013175964,0.024536133,-0.05822754,0.066101074,0.05419922,-0,-0.008232117,-0.07989502,0.101135254,-0.028884888,0.0770874,-0.008453369,-0.068603516,-0.011131287,0.042877197,-0.017791748,0.007827759,0.018600464,0.04260254,-0.06036377,0.025802612,-0.022644043,-0.009757996,-0.0015516281,-0.048553467,-0.04260254,0.023620605,-0.05911255,0.024795532,0.0715332,-0.035461426,-0.057281494,0.025527954,-0.05532837,0.07183838,0.021728516,0.029067993,-0.0001103282,0.008033752,-0.023101807,0.047210693,0.005176544,0.08325195,0.036315918,-0.023757935,0.027160645,-0.013328552,-0.040496826,0.03366089,-0.05883789,-0.023086548,0.06573486,0.1517334,-0.010177612,0.0074043274,-0.016616821,0.06311035,0.019836426,0.033203125,-0.066833496,-0.031188965,0.032958984,0.068603516,-0.046936035,0.012573242,0.070007324,-0.008712769,-0.069885254,0.05166626,-0.07861328,-0.068359375,0.019500732,-0.0093307495,-0.017913818,0.07116699,-0.013893127,0.0335083,0.00818634,0.033843994,-0.0127334595,0.029678345,-0.007926941,-0.010131836,0.025558472,0.06768799,-0.040039062,0.06088257,-0.052978516,0.0032157898,-0.06774902,-0.014678955,-0.004257202,0.031951904,0.036132812,-0.006427765,-0.003238678,-0.07556152,0.017211914,0.050750732,-0.07318115,0.09625244,0,-0.01802063,-0.011695862,-0.022415161,0.076049805,0.008026123,-0.008613586,0.03616333,0.06451416,0.058776855,0.067871094,-0.051605225,0.039398193,0.044128418,-0.037597656,0.0284729,0.008140564,0.0657959,0.016677856,-0.040985107,-0.042022705,0.08392334,-0.02961731,0.024749756,0.04373169,0.013786316,0.10064697,0.0068130493,0.025253296,-0.057739258,0.0017147064,-0.030670166,-0.046081543,-0.101501465,0.006340027,-0.004711151,0.045043945,-0.008323669,-0.0064811707,-0.05795288,-0.009399414,-0.007789612,-0.013504028,0.08984375,0.11480713,0.02760315,0.030227661,-0.10028076,0.084472656,-0.012237549,0.022399902,-0.14331055,0.043273926,-0.09240723,0.0647583,-0.0473938,-0.02381897,-0.05557251,-0.012191772,-0.18078613,0.08392334,0.026229858,-0.0054397583,-0.083496094,0.011116028,0.018981934,-0.0501709,-0.05441284,-0.08380127,0.036621094,-0.017089844,-0.036712646,-0.1361084,-0.03552246,-0.085998535,-0.08892822,0.06561279,0.0209198,0.023635864,-0.04055786,0.10632324,-0.11456299,-0.07098389,-0.0110321045,0.03665161,-0.07519531,-0.026885986,0.036315918,-0.046569824,0.101989746,0.05593872,0.014541626,-0.08526611,-0.036834717,0.026397705,0.0098724365,-0,-0.0033454895,-0.04168701,-0.010429382,0.038726807,0.0035552979,-0.12963867,0.03274536,-0.027359009,0.06390381,0.012992859,0.14880371,-0.016555786,0.03955078,0.051513672,0.042144775,0.05770874,-0.06585693,0.025360107,-0.02456665,0.04748535,-0.03942871,-0.051818848,-0.032104492,0.08355713,0.015541077,0.062194824,-0.047790527,0.043701172,0.06298828,0.050933838,0.018615723,-0.0007138252,0.04788208,-0.03543091,0.001534462,0.011703491,0.00982666,0.06500244,0.01335144,-0.013450623,0.006591797,-0.078430176,0.022384644,-0.020492554,-0.085510254,0.020370483,-0.08807373,0.07269287,0.026977539,-0.09362793,-0.003255844,-0.04446411,0.05102539,0.014404297,-0.012573242,0.026290894,-0.02293396,-0.03137207,-0.0035648346,-0.018814087,-0.045959473,-0.047454834,0.003332138,0.03286743]'),
	(1, '6fa09fe3-1598-4c42-bbbc-c2f8f2e2c1ed', 0, 'Xenova/all-MiniLM-L6-v2', '[0.029510498,-0.027938843,0.012565613,-0.033477783,-0.15063477,0.111083984,0.095214844,-0.024505615,0.0546875,0.04647827,-0.010276794,-0.029388428,-0.07885742,0.07324219,-0.0022716522,0.018692017,0.029556274,0.025146484,-9.179115e-05,0.0034446716,-0.068725586,-0.010559082,0.005622864,-0.019088745,-0.03387451,0.0051841736,-0.021957397,0.10357666,0.010948181,-0.04220581,-0.044067383,0.041137695,0.048828125,-0.034179688,-0.091430664,0.028045654,-0.008857727,-0.046295166,-0.064086914,0.0061531067,0.002696991,0.04550171,-0.012779236,-0.0010194778,-0.030471802,-0.058410645,-0.00025081635,-0.02279663,0.030578613,0.008010864,-0.04815674,0.012466431,0.041931152,-0.02720642,-0.01725769,-0.04925537,0.06665039,0.052886963,0.034423828,0.025512695,-0.002779007,-0.0016412735,0.02507019,0.03488159,-0.030807495,-0.04446411,0.0065574646,-0.02760315,-0.057525635,0.0033893585,-0.03366089,-0.08129883,0.023590088,-0.013549805,0.015655518,0.023132324,0.08117676,-0.048339844,0.037963867,-0.0070991516,0.032287598,-0.07421875,-0.080322266,-0.038513184,0.04547119,-0.0031642914,-0.03466797,0.035583496,-0.0067863464,0.0211792,-0.06072998,-0.043823242,0.0039100647,0.0045928955,0.02166748,0.068359375,0.0023822784,-0.023391724,-0.012634277,0.124816895,-0.044281006,-0.010231018,0.14953613,0.00066947937,-0.03250122,0.019515991,0.09362793,0.07885742,0.0045814514,-0.12426758,0.015823364,0.024719238,0.021102905,0.059295654,0.0021743774,-0.0020389557,0.025100708,0.0030136108,-0.03970337,0.014808655,0.11968994,-0.039978027,-0.05239868,0.058532715,0.03503418,0.016525269,-0.059295654,-0,0.008804321,-0.049743652,0.07043457,-0.06286621,0.013923645,-0.04699707,0.008178711,0.057434082,-0.030029297,0.018157959,-0.028289795,-0.10961914,-0.022644043,-0.053344727,0.061706543,0.063964844,-0.0047035217,-0.009338379,-0.019210815,-0.004585266,0.074523926,0.03765869,-0.071777344,0.045440674,-0.011940002,0.0015916824,0.057647705,-0.034942627,0.05105591,0.0063705444,0.019836426,0.0036735535,-0.05255127,0.04434204,0.10412598,0.04901123,-0.086364746,0.01499176,0.015197754,0.072265625,0.029251099,0.028625488,-0.023117065,0.07647705,-0.05001831,-0.022964478,0.006538391,-0.007385254,0.06616211,0.026382446,-0.0027885437,0.07336426,-0.052612305,-0.017822266,0.03363037,0.101623535,0.06567383,-0.0076789856,-0.06549072,-0.045715332,0.017715454,-0.057281494,-0.0017347336,0.06201172,-0.0030918121,0.00907135,0.09240723,-0.10723877,0.0690918,-0.06774902,-0.07269287,0.002614975,0.0357666,-0.038604736,-0.056274414,-0.04559326,-0.03152466,-0.07714844,0.028564453,-0.103271484,-0.017181396,0.0036830902,-0.05657959,0.037384033,0.028076172,-0.045166016,-0.026657104,-0.08123779,-0.019699097,-0.022613525,0.029312134,0.023452759,-0.019699097,-0.073913574,0.01133728,0,0.0038280487,0.015975952,0.0234375,-0.017608643,0.046539307,0.057922363,0.0026016235,0.088378906,-0.011909485,0.04525757,0.014167786,0.0014457703,-0.0029029846,-0.058624268,-0.038360596,0.045776367,-0.0039043427,0.066101074,0.09490967,-0.041534424,-0.075805664,0.045135498,0.11608887,-0.056915283,-0.028381348,-0.038238525,0.055114746,0.015419006,-0.034851074,0.026763916,0.062805176,-0.036254883,-0.015342712,-0.11645508,-0.017196655,0.029769897,0.03753662,-0.085998535,-0.018447876,-0.017364502,0.038360596,0.0043525696,0.0041999817,0.07232666,-0.011108398,0.04699707,-0.0014677048,0.1105957,-0.011665344,-0.04257202,-0.03845215,-0.015945435,0.002691269,-0.01448822,-0.0012187958,-0.010444641,0.06640625,-0.0993042,-0.062561035,0.05331421,-0.015655518,0.07171631,-0.036132812,-0.066467285,0.037475586,0.06573486,-0.03768921,0.043792725,-0.07702637,-0.033355713,-0.05014038,0.0019836426,-0.08312988,-0.034484863,-0.14379883,-0.04385376,-0.059020996,-0.013473511,0.043029785,-0.029632568,0.04248047,-0.04321289,-0.032348633,-0.0005888939,-0.020141602,0.06695557,-0.03894043,0.040222168,-0.010574341,0.08013916,0.048919678,0.068481445,0.07928467,-0.109680176,0.07385254,-0,-0.039978027,0.1015625,-0.077819824,-0.081726074,-0.018569946,0.016464233,-0.08911133,-0.097717285,0.007259369,0.059265137,-0.02128601,-0.040985107,0.07696533,-0.009460449,0.062438965,0.053771973,0.08538818,0.034698486,-0.07122803,0.07745361,0.027053833,0.03112793,0.003660202,-0.024154663,-0.036743164,-0.04827881,-0.08074951,-0.007949829,-0.007080078,0.08544922,0.0713501,0.090026855,0.017333984,-0.06970215,-0.107788086,-0.045959473,0.015777588,-0.09637451,-0.039215088,0.030227661,0.06713867,0.03543091,-0.0023479462,-0.00982666,-0.033447266,-0.0052833557,0.07373047,-0.07910156,0.021331787,0.034332275,-0.031982422,-0.04248047,-0.048217773,0.07489014,0.02003479,0.026519775,-0.002910614,0.10217285,-0.04852295,0.04336548,0.05508423,0.0021362305,0.074523926,-0.023864746]'),
	(1, 'd323c627-157b-47dc-a8d7-5f190da1d11d', 0, 'Xenova/all-MiniLM-L6-v2', '[0.022598267,0.027893066,0.01096344,-0.02067566,-0.2298584,0.064453125,0.08117676,0.003955841,0.0713501,0.037078857,-0.0024719238,-0.048919678,-0.04660034,0.036895752,-0.026016235,-0.03326416,0.05621338,0.060150146,-0.012519836,0.06817627,-0.02330017,-0.0020217896,-0.026550293,-0.010948181,0.04510498,0.005458832,-0.049194336,0.064941406,-0.030685425,-0.043151855,-0.009742737,0.05758667,0.049560547,0.004924774,-0.06149292,0.06100464,-0.0055122375,-0.030090332,-0.009475708,0.055664062,0.039642334,0.056762695,0.021377563,0.040405273,-0.054351807,0.004798889,-0.022094727,-0.029022217,0.008399963,0.015335083,-0.08569336,-0.023117065,0.07354736,0.020385742,-0.051605225,-0.05105591,0.025253296,0.06488037,0.13366699,0.014381409,-0.041381836,-0.04547119,0.04598999,0.06726074,-0.0057411194,-0.07366943,0.008346558,-0.054718018,-0.12963867,0.031082153,-0.0005297661,-0.017715454,0.06768799,-0.044921875,0.060699463,0.021362305,-0.0064468384,-0.13476562,-0.0062675476,-0.0022907257,0.031799316,0.043518066,-0.08929443,-0.022888184,0.015319824,0.019348145,0.01876831,0.09576416,-0.08013916,-0.026321411,0.022735596,0.027450562,-0.04046631,0.02545166,-0.05557251,0.015159607,0.024246216,0.010643005,0.0135650635,0.06378174,0.011657715,-0.04336548,0.17138672,0.03866577,-0.02798462,-0.019866943,0.04034424,0.033325195,-0.007575989,-0.1295166,-0.029190063,-0.007549286,-0.072265625,0.025100708,-0.001077652,0.015586853,0.07006836,-0.025863647,0.021820068,-0.009475708,0.007888794,-0.064208984,-0.011444092,0.03604126,-0.05407715,0.01586914,0.01663208,-0,-0.002948761,-0.052886963,-0.0037460327,-0.018539429,0.030426025,-0.09820557,0.013153076,0.06774902,0.008544922,0.016159058,0.0016107559,-0.019119263,0.035186768,0.055023193,-0.009674072,0.03463745,-0.030700684,-0.043914795,-0.028213501,-0.062072754,0.043548584,-0.02015686,0.0035095215,0.003118515,0.00036001205,-0.026748657,0.09057617,-0.09881592,0.016464233,-0.025604248,0.05883789,0.013938904,-0.0368042,-0.017166138,0.04046631,0.06561279,-0.053955078,0.0637207,-0.025375366,-0.023910522,-0.057434082,0.047302246,-0.012779236,0.014045715,0.047210693,0.0070877075,-0.02746582,-0.008682251,-0.0037651062,0.012496948,0.07550049,0.066223145,-0.07800293,-0.0395813,0.025924683,0.10211182,0.04159546,0.015266418,-0.058563232,0.0019168854,0.035461426,0.004512787,-0.033233643,0.070129395,-0.018478394,0.06097412,0.06427002,-0.110839844,0.06555176,-0.09106445,-0.054138184,-0.014183044,0.05126953,-0.02166748,-0.046081543,0.004005432,-0.08282471,-0.09661865,0.010025024,-0.11254883,0.0009975433,0.014724731,-0.02571106,0.013748169,0.00019323826,-0.033447266,-0.030838013,-0.07543945,-0.01637268,0.0848999,-0.043762207,-0.057800293,-0.06518555,-0.042297363,0.05142212,0,0.06384277,0.007411957,0.0076026917,-0.05380249,-0.011764526,0.006374359,-0.014427185,0.097351074,0.0015659332,0.051635742,0.06652832,0.018814087,0.077941895,0.0032157898,-0.010467529,0.03225708,-0.059265137,0.073791504,0.048706055,-0.028137207,-0.06341553,0.015380859,0.10534668,0.014167786,-0.05987549,-0.010643005,0.015510559,0.0014314651,0.0025100708,0.01828003,-0.017929077,-0.012428284,-0.0076942444,-0.089538574,-0.013023376,0.017089844,-0.018829346,-0.026611328,0.028076172,-0.045684814,-0.020111084,0.025375366,0.049682617,0.014419556,0.000992775,0.05645752,0.061309814,0.121154785,-0.019378662,-0.010017395,-0.029266357,-0.011009216,-0.00063467026,-0.079589844,0.044433594,0.033172607,-0.018707275,-0.12780762,-0.021606445,-0.055999756,0.011711121,0.040618896,0.030914307,-0.101989746,0.01348114,0.09674072,-0.082336426,0.0035171509,0.0362854,0.06738281,0.02079773,0.04333496,-0.08514404,-0.06750488,-0.15673828,-0.011405945,-0.13427734,0.006801605,0.047088623,0.03945923,0.066467285,0.068603516,-0.022354126,0.011123657,0.048034668,0.031677246,0.058013916,-0.015449524,-0.072387695,0.070373535,0.08770752,0.04534912,0.07647705,-0.02998352,0.009963989,-0,-0.029556274,0.095214844,-0.054656982,-0.047943115,-0.041809082,-0.033416748,-0.0052490234,-0.06451416,0.007129669,-0.02508545,0.05706787,-0.035186768,0.039520264,0.023605347,0.03552246,0.03555298,0.017990112,-0.036315918,-0.013214111,0.048217773,-0.020263672,-0.0064315796,0.043273926,0.070251465,-0.06311035,0.03201294,0.03366089,-0.025238037,0.041137695,0.033569336,0.013961792,0.046417236,-0.037994385,-0.07507324,-0.037719727,-0.011207581,-0.04272461,-0.119384766,0.008026123,0.034240723,0.019424438,0.036895752,0.005077362,-0.0020198822,-0.019607544,-0.03729248,0.03277588,-0.06896973,-0.013023376,0.030517578,-0.0690918,-0.06323242,-0.06542969,0.061920166,0.024475098,-0.017471313,-0.036895752,0.111206055,-0.071899414,0.10266113,-0.030044556,0.01701355,0.05038452,0.04824829]'),
	(2, '2a15ef51-aeb4-47a6-a36d-e40ffa36d7e3', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.047912598,-0.035583496,0.025772095,-0.039916992,-0.050598145,-0.11450195,0.056427002,-0.017913818,0.026748657,-0.027572632,-0.0038547516,-0.08465576,0.0042533875,-0.0025730133,-0.02609253,-0.055023193,-0.018569946,-0.052490234,0.04171753,-0.14123535,-0.078063965,-0.057678223,-0.012145996,0.022537231,0.051757812,-0.0033493042,0.0038089752,0.08898926,-0.07110596,-0.060333252,-0.032073975,0.02909851,-0.020477295,0.023025513,0.02394104,0.13415527,0.060333252,0.038726807,0.0713501,0.03274536,-0.0022964478,0.010025024,0.032104492,0.027435303,-0.016143799,-0.009773254,0.02986145,0.01411438,-0.00995636,0.070373535,-0.00762558,-0.029418945,0.044555664,0.027420044,0.039642334,0.07110596,0.020812988,-0.004009247,0.038330078,0.06695557,-0.03503418,0.022583008,-0.04776001,0.032989502,-0.07495117,-0.0035171509,-0.080444336,0.016616821,-0.028167725,-0.068603516,0.016540527,-0.0040664673,-0.0010280609,0.04727173,0.09234619,-0.005466461,0.013305664,0.0073127747,0.07080078,0.015792847,-0.054748535,-0.06774902,0.031204224,0.03189087,-0.01109314,-0.085876465,0.055847168,0.049224854,0.07342529,-0.05065918,0.1060791,-0.026321411,-0.04940796,-0.03186035,-0.061920166,0.041625977,-0.048217773,-0.007019043,-0.059631348,0.084106445,0.027282715,-0.11602783,0.07647705,-0.027374268,-0.006389618,0.047546387,0.0010442734,0.109802246,0.016494751,0.008956909,-0.04534912,-0.007888794,0.030654907,0.029708862,-0.020950317,0.024475098,0.033111572,0.027313232,0.025619507,-0.088134766,0.02154541,0.11273193,-0.042877197,-0.020904541,-0.03717041,-0.02368164,-0.019577026,-0,0.017868042,0.03186035,0.06616211,0.07550049,0.054870605,-0.028533936,-0.054626465,0.06121826,-0.0006723404,0.0014629364,0.052093506,-0.02607727,-0.04269409,-0.015335083,-0.059265137,0.105285645,-0.030151367,-0.005706787,-0.13696289,-0.007381439,-0.045562744,-0.09020996,-0.06616211,0.04309082,-0.028442383,0.036590576,-0.023239136,-0.025436401,0.08502197,0.0146484375,0.057403564,-0.0047302246,0.044769287,0.022018433,-0.09906006,0.018325806,0.024536133,-0.05117798,-0.099731445,0.052825928,0.015914917,0.015304565,0.083496094,0.013023376,0.06793213,-0.031097412,0.13342285,0.11706543,0.033111572,-0.012123108,-0.0440979,-0.022628784,-0.029571533,0.022354126,-0.029876709,0.01638794,0.05596924,-0.00340271,0.08618164,-0.041625977,-0.0043296814,0.10003662,0.020477295,-0.017974854,-0.005138397,-0.01335144,-0.041778564,-0.022994995,0.07293701,0.087768555,-0.029403687,0.02809143,-0.0104904175,-0.03894043,-0.01247406,0.033447266,-0.058258057,-0.045684814,-0.048553467,-0.00894928,0.13720703,-0.02633667,0.052886963,0.014678955,0.049591064,-0.03250122,-0.004524231,-0.054504395,0.07366943,-0.00592041,-0.04421997,-0.005710602,0.005176544,0.00017893314,-0.08984375,0,-0.04135132,-0.04171753,0.01965332,0.076293945,0.016143799,-0.007686615,0.007396698,-0.014968872,-0.017807007,-0.048095703,-0.037353516,0.0055732727,0.07531738,-0.014640808,0.012359619,0.03463745,0.0309906,0.0038223267,-0.05783081,-0.07525635,-0.111206055,-0.011161804,-0.017547607,0.024169922,0.005554199,0.025115967,-0.0025558472,0.011260986,-0.015686035,0.052368164,-0.05444336,-0.06378174,-0.017181396,-0.0062065125,-0.03201294,0.02545166,-0.026779175,0.0032348633,0.011405945,-0.07006836,-0.025238037,-0.101745605,0.02255249,0.07495117,-0.10021973,-0.027557373,-0.02986145,-0.029342651,-0.068115234,0.025741577,-0.044403076,-6.824732e-05,-0.051361084,0.012908936,0.029968262,0.09100342,-0.029037476,-0.050689697,-0.08544922,-0.044067383,-0.080322266,-0.026931763,0.01159668,0.081604004,0.058776855,0.01309967,-0.06262207,0.0904541,-0.03942871,0.033050537,0.10748291,0.058776855,-0.0059814453,-0.051208496,-0.011886597,0.047088623,0.07495117,-0.010231018,-0.054718018,0.07562256,0.025375366,-0.034088135,0.01890564,-0.009559631,-0.054351807,-0.01612854,0.026657104,0.11248779,0.051635742,-0.07269287,0.02999878,0.04345703,0.053344727,-0.008621216,0.11425781,-0,-0.07678223,0.047576904,-0.05154419,0.0029449463,-0.01348114,-0.054718018,0.026397705,0.010360718,-0.048187256,0.036590576,0.0007200241,-0.048065186,-0.013282776,-0.021469116,0.20422363,0.050201416,0.12634277,0.016433716,-0.044891357,0.0011501312,0.01965332,0.04067993,0.021743774,-0.00046277046,-0.015129089,0.041229248,0.04852295,0.009918213,-0.056610107,0.058776855,-0.096069336,0.07849121,-0.11956787,-0.027389526,0.0028648376,0.03149414,-0.04171753,0.0014743805,-0.0069084167,-0.0035991669,-0.0046424866,-0.03439331,-0.10583496,-0.021194458,-0.048980713,0.0048980713,-0.014129639,-0.010246277,0.01737976,0.050354004,-0.0062942505,0.029464722,0.091552734,-0.03302002,0.031311035,-0.013130188,0.017303467,-0.061523438,-0.024169922,0.004142761,0.07141113,-0.028121948,0.04144287,-0.013023376]'),
	(2, '2f71f772-e5f1-4501-a0e4-4784c97f67b0', 0, 'Xenova/all-MiniLM-L6-v2', '[0.07409668,0.006275177,0.070129395,-0.022018433,-0.027450562,-0.017349243,0.0019721985,0.0035266876,-0.015731812,0.019134521,-0.0047836304,0.05911255,-0.045562744,-0.027557373,-0.014839172,0.020263672,-0.0178833,0.021728516,-0.026443481,0.014282227,-0.101745605,0.17163086,-0.02494812,0.011665344,-0.08441162,0.12524414,-0.059661865,0.07501221,-0.04748535,-0.053375244,-0.038970947,0.026367188,-0.06878662,-0.10070801,-0.028305054,0.0024757385,-0.078308105,-0.013679504,0.00044560432,-0.017242432,0.00075769424,0.017089844,0.033843994,-0.028045654,0.03866577,-0.05343628,-0.00932312,-0.05203247,0.058135986,0.02407837,0.052246094,0.0045051575,0.023086548,-0.03125,0.0234375,0.037628174,0.018844604,0.08679199,0.05343628,0.022079468,-0.03564453,0.021957397,-0.105163574,0.056762695,-0.01322937,0.045837402,0.03353882,-0.07330322,-0.0037384033,0.1027832,-0.043518066,-0.02784729,-0.012161255,0.068725586,0.09875488,0.056488037,0.08746338,-0.06329346,0.07336426,0.061706543,-0.053619385,-0.080322266,-0.012649536,-0.030319214,-0.023956299,-0.0022277832,0.08093262,0.05050659,-0.061676025,-0.05783081,-0.027267456,-0.0009570122,-0.03866577,0.03463745,-0.06323242,-0.05822754,-0.04156494,-0.0023231506,-0.0044021606,0.11651611,0.013374329,-0.03439331,0.11956787,-0.003572464,0.025634766,0.010192871,0.008010864,0.11193848,0.015930176,-0.1303711,-0.0006175041,0.005077362,-0.082458496,0.034851074,0.03753662,0.05883789,-0.03164673,0.07446289,0.04257202,0.06439209,0.04147339,0.03552246,-0.020019531,0.021484375,-0.056030273,0.057769775,0.013847351,-0,-0.018569946,-0.123413086,0.01626587,0.014022827,0.0993042,-0.031097412,-0.068847656,0.09942627,0.080200195,0.031097412,0.103271484,0.02798462,0.0034046173,-0.110961914,0.09527588,-0.011367798,0.013389587,-0.003063202,0.010932922,-0.032470703,-0.0049743652,-0.003288269,0.026138306,0.061279297,0.013839722,0.040893555,0.032165527,-0.029876709,0.031234741,0.015808105,0.055999756,-0.019104004,0.062316895,-0.04837036,-0.008232117,0.032073975,0.036499023,-0.02168274,-0.037506104,-0.039794922,-0.105895996,0.0090408325,0.010864258,-0.023529053,0.022064209,-0.08331299,0.0158844,0.041625977,-0.044067383,0.02609253,0.020477295,0.020599365,0.046051025,0.04534912,-0.010650635,-0.006626129,0.0019664764,0.033416748,-0.094055176,-0.005897522,0.02305603,-0.002231598,0.051361084,0.030532837,-0.06414795,0.06506348,0.038879395,-0.079711914,-0.01335144,-0.025466919,-0.02861023,-0.02734375,0.040222168,-0.008552551,-0.042297363,0.0012731552,-0.095581055,-0.09057617,-0.030075073,-0.049560547,0.080566406,0.01158905,-0.07836914,-0.047454834,0.028244019,-0.038604736,0.013000488,-0.1348877,0.0011482239,-0.008110046,-0.101745605,-6.41942e-05,-0.012542725,-0.07373047,0.008140564,0,0.003419876,0.058685303,0.019088745,0.022155762,0.014816284,0.012779236,0.032043457,0.08520508,-0.01638794,-0.03564453,0.11767578,0.006843567,0.05633545,-0.043945312,0.011909485,-0.022567749,-0.117492676,0.11578369,0.057006836,-0.035339355,-0.062072754,-0.015335083,0.06311035,-0.0047073364,-0.01966858,-0.010734558,0.0011730194,-0.0006494522,0.0013217926,-0.014854431,0.08312988,-0.0043907166,0.019317627,-0.057281494,-0.023376465,0.07299805,0.00843811,-0.0031356812,-0.019805908,-0.03189087,-0.05432129,0.0035915375,0.09692383,0.12805176,-0.0074653625,0.0052871704,0.07159424,0.015525818,0.02885437,0.014465332,-0.056274414,0.015853882,0.11206055,-0.1295166,-0.0579834,0.033416748,0.016204834,-0.051635742,-0.046417236,0.024658203,-0.060424805,0.045806885,-0.04510498,-0.021072388,0.111328125,0.03918457,0.010482788,0.021697998,-0.018112183,-0.002166748,-0.02532959,0.095214844,-0.07476807,-0.00044846535,-0.047607422,-0.040405273,-0.16040039,-0.039001465,-0.022735596,-0.026260376,0.093444824,0.021224976,-0.034301758,-0.040740967,-0.006717682,0.006526947,0.021865845,-0.009880066,-0.036315918,-0.0061302185,0.053253174,0.028366089,0.023880005,0.005214691,-0.0012025833,-0,-0.023086548,0.045043945,-0.011161804,0.008621216,0.08734131,0.06112671,0.026168823,0.013389587,-0.048614502,0.0023498535,-0.033813477,-0.0017433167,0.024398804,0.015625,0.0011434555,-0.009841919,0.09667969,-0.0066566467,-0.014305115,0.03314209,0.010063171,-0.014274597,-0.046905518,-0.097839355,-0.018432617,-0.05291748,0.026123047,0.03933716,0.03277588,0.015914917,0.0035572052,0.024612427,-0.00969696,-0.0003633499,-0.048065186,-0.008918762,0.03439331,-0.05038452,-0.043029785,-0.008422852,-0.028518677,0.13562012,0.021118164,0.00031375885,-0.05795288,0.0022335052,0.081970215,0.019897461,-0.030426025,0.04159546,-0.029830933,-0.008377075,-0.03314209,-0.017089844,-0.0041999817,-0.048736572,-0.042175293,0.097961426,-0.10418701,-0.005657196,-0.028366089,-0.033691406,-0.08721924,-0.020706177]'),
	(2, 'b972acc0-8435-44ff-b38e-ccb64cc950f3', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.017410278,0.0151901245,0.06463623,0.024093628,-0.010025024,0.011474609,0.13720703,-0.095825195,0.025482178,0.05279541,0.040039062,-0.005519867,-0.01348114,0.045959473,0.028717041,0.105895996,0.015533447,-0.03363037,-0.06665039,-0.05419922,-0.057647705,0.048919678,0.064819336,-0.0016927719,-0.010513306,0.018875122,-0.05657959,-0.051574707,-0.029785156,-0.060577393,-0.00541687,0.040985107,-0.045959473,-0.047912598,-0.026184082,0.022033691,-0.032348633,-0.056549072,0.15136719,0.006465912,-0.07104492,-0.07489014,-0.0131073,0.008148193,-0.06878662,0.06726074,0.03427124,0.053863525,0.12670898,-0.06951904,0.0491333,0.06011963,0.0050468445,0.027359009,0.025726318,-0.06188965,0.10949707,0.019866943,0.008026123,-0.03390503,0.07611084,0.049621582,0.010192871,0.050445557,-0.04220581,-0.034576416,-0.079711914,0.045837402,0.088134766,0.039916992,-0.059539795,0.051513672,-0.049987793,0.05822754,-0.020309448,0.093811035,0.09033203,-0.09423828,0.047943115,0.031829834,-0.09106445,-0.12133789,-0.012687683,0.047790527,0.011207581,-0.05340576,0.05505371,0.019454956,-0.06427002,0.022415161,-0.038116455,-0.027862549,0.10083008,-0.01637268,-0.07849121,-0.0143966675,-0.06652832,-0.015014648,0.020141602,0.115234375,-0.024627686,0.019012451,0.02835083,0.0011205673,0.004875183,-0.070739746,-0.09008789,0.015068054,0.053009033,0.027420044,-0.0074501038,0.104003906,-0.001045227,0.1340332,-0.054473877,0.023208618,-0.014595032,0.021133423,0.09802246,0.032409668,0.04937744,0.027618408,-0.0012779236,0.035186768,-0.007774353,-0.040405273,-0.020065308,-0,0.011375427,0.016342163,0.03781128,0.06958008,-0.0041236877,0.058776855,-0.07904053,0.049743652,-0.010215759,-0.06958008,-0.06506348,0.026062012,-0.01725769,0.003124237,-0.021331787,0.044647217,0.0178833,-0.018112183,0.061401367,-0.0082092285,-0.0519104,-0.02923584,-0.015060425,0.015289307,0.04925537,0.0017127991,0.074523926,0.017288208,-0.0019521713,0.0231781,0.10253906,-0.061035156,0.072753906,0.043670654,0.0031166077,-0.047332764,0.0024929047,-0.00995636,-0.052337646,-0.08496094,0.007972717,0.07446289,0.04244995,0.09680176,0.079589844,-0.007587433,-0.051971436,0.0368042,-0.015731812,-0.04586792,0.020874023,0.04397583,0.002784729,0.035705566,0.003206253,-0.03778076,0.074279785,-0.05319214,-0.07989502,-0.033721924,0.0069770813,0.030075073,-0.051330566,0.02444458,0.04498291,0.046325684,-0.03652954,0.03286743,-0.032958984,-0.039398193,-0.04071045,-0.053100586,0.039031982,-0.009887695,-0.09069824,-0.038330078,0.026351929,-0.017211914,-0.0152282715,-0.06945801,0.048309326,-0.061340332,-0.064331055,0.017745972,0.041381836,-0.019515991,-0.036071777,-0.09918213,0.031677246,0.006416321,-0.024627686,-0.037475586,0.049102783,-0.024505615,-0.13549805,0,-0.030532837,-0.0041923523,0.075683594,-0.018127441,-0.02583313,-0.035614014,-0.011657715,0.0006866455,-0.05834961,0.05682373,-0.06359863,-0.018875122,0.06817627,0.01235199,0.012413025,0.0047035217,0.041656494,-0.006542206,0.0209198,0.0018348694,-0.11791992,0.07324219,0.00642395,0.0071640015,-0.0473938,0.02557373,-0.04559326,0.0541687,-0.013404846,-0.057617188,-0.012489319,-0.1427002,-0.043121338,-0.13098145,0.029373169,-0.056274414,-0.027816772,-0.06756592,0.008857727,0.02003479,-0.06011963,-0.004989624,-0.010025024,-0.044189453,0.0552063,0.048583984,-0.024841309,0.0690918,-0.052612305,0.062683105,-0.037841797,-0.0519104,-0.027633667,-0.06817627,-0.004875183,0.021209717,-0.00995636,0.042907715,0.021194458,-0.054260254,0.00039958954,0.008605957,0.018966675,0.16149902,-0.048919678,-0.004650116,-0.037994385,0.0074005127,-0.057891846,-0.032440186,0.038879395,-0.014457703,-0.06970215,-0.018920898,-0.05291748,0.026748657,-0.047607422,-0.01902771,-0.004890442,0.05368042,-0.10003662,0.041015625,0.0010347366,0.08502197,0.06512451,-0.01838684,-0.026611328,-0.0040359497,-0.0070724487,0.020217896,-0.04373169,0.07208252,-0.013893127,-0.036956787,0.013908386,-0,-0.025024414,-0.00504303,0.09350586,-0.014564514,0.10253906,0.037628174,0.023040771,-0.004634857,-0.00381279,0.009178162,0.03363037,0.027938843,-0.018737793,-0.0014705658,0.118896484,-0.016418457,0.10290527,-0.06738281,-0.0038852692,0.035339355,-0.049072266,0.09387207,0.028442383,0.01701355,-0.009841919,-0.018722534,0.08129883,-0.008865356,-0.0057907104,0.10131836,0.026168823,0.07647705,0.0071983337,0.0011548996,-0.12548828,-0.02418518,-0.026626587,0.00080156326,0.018615723,0.030227661,-0.013298035,0.06616211,0.0073623657,-0.012069702,-0.019622803,-0.015548706,0.09063721,0.022354126,-0.014945984,0.05380249,-0.06011963,0.0146865845,0.022216797,0.031066895,0.024490356,-0.04916382,-0.040771484,-0.017303467,0.027069092,0.014434814,0.04135132,-0.056365967,-0.031402588,-0.07635498]'),
	(2, 'f8a4da5e-b001-47a6-8ab4-708188dcb618', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.099121094,0.0024204254,-0.026382446,-0.0015554428,0.045318604,0.066345215,0.057617188,-0.03945923,0.07409668,-0.0128479,-0.015274048,-0.04449463,0.060577393,0.07696533,0.02229309,0.006668091,0.0892334,-0.0023288727,0.026809692,-0.076049805,0.0051116943,0.030303955,0.043823242,0.013473511,-0.017578125,-0.0340271,0.087402344,0.066711426,-0.09222412,0.004432678,-0.026611328,0.0021762848,-0.103881836,0.01525116,0.03387451,-0.004562378,-0.048858643,-0.059387207,-0.12719727,0.000115692616,-0.03125,-0.040802002,0.097839355,-0.0038719177,0.003408432,-0.012863159,-0.018981934,-0.028411865,0.059326172,-0.0057907104,0.030288696,0.080200195,-0.056030273,0.058044434,-0.0070228577,-0.045806885,-0.027267456,-0.029312134,0.01158905,-0.098083496,0.01423645,0.004776001,-0.052581787,0.00048732758,0.03982544,-0.018615723,0.04348755,0.014884949,-0.04348755,0.0051651,-0.041412354,0.06945801,0.03186035,0.012123108,-0.035186768,0.020706177,-0.01977539,-0.030639648,-0.021865845,-0.020767212,0.10241699,-0.13745117,-0.041931152,-0.01965332,-0.04043579,-0.04058838,0.05029297,-0.0033721924,0.0013923645,0.06323242,0.001329422,0.030685425,-0.13269043,-0.004852295,-0.0051651,-0.059692383,-0.066711426,0.01689148,-0.0025730133,0.0048828125,-0.012969971,-0.09069824,-0.11407471,0.046569824,0.06939697,-0.009735107,0.0881958,-0.020355225,0.028121948,-0.041229248,-0.044677734,0.023757935,0.029220581,0.012710571,0.09088135,-0.011489868,0.053222656,-0.016555786,-0.07330322,0.053344727,-0.0047187805,0.049957275,-0.040649414,-0.011459351,-0.07019043,-0.10333252,0.049804688,-0,-0.06137085,0.04727173,-0.0071105957,0.049804688,0.017501831,0.0137786865,-0.008857727,0.008430481,-0.097717285,-0.045654297,0.032348633,0.033569336,-0.053497314,-0.01687622,0.00068855286,0.05404663,0.055541992,0.032928467,-0.025039673,0.013320923,-0.10296631,0.14611816,0.040283203,0.04067993,-0.05718994,0.015640259,-0.013870239,-0.017242432,-0.03338623,0.044921875,0.031677246,0.00422287,-0.040924072,-0.056854248,0.012626648,-0.004840851,-0.09063721,-0.07940674,0.008872986,0.07269287,-0.021560669,0.026870728,-0.010406494,0.0949707,0.04937744,0.099609375,-0.012954712,0.09686279,-0.076538086,0.014030457,-0.026657104,-0.0121536255,0.040100098,-0.00018942356,0.0018234253,0.0104522705,0.035705566,-0.043548584,0.022033691,-0.066467285,-0.09197998,0.083984375,-0.034118652,-0.059448242,0.0104904175,0.09326172,0.034362793,0.020065308,-0.04260254,-0.022781372,-0.0993042,-0.0075683594,0.015533447,-0.030014038,0.0231781,-0.018356323,0.07092285,0.022720337,-0.075805664,-0.0022964478,-0.085510254,-0.007545471,0.04547119,-0.103271484,-0.04638672,-0.052093506,-0.09881592,-0.029251099,-0.021133423,0.011795044,-0.06427002,-0.121032715,0.11669922,0.092285156,-0.040863037,0,0.029037476,-0.097229004,0.019332886,0.019973755,0.015655518,-0.016677856,-0.10949707,-0.0013866425,0.022705078,0.038848877,0.012367249,-0.06964111,4.2915344e-06,-0.03829956,-0.027526855,0.058502197,0.010353088,-0.048095703,0.043701172,0.0715332,0.023117065,0.03640747,-0.061798096,0.012557983,-0.061035156,0.04135132,-0.037475586,-0.0029697418,0.02243042,-0.0096588135,-0.007865906,-0.006385803,-0.013114929,-0.061798096,-0.07244873,0.10827637,0.093933105,-0.040405273,-0.016921997,0.0552063,0.016021729,0.03640747,0.028244019,0.09979248,0.018463135,-0.044006348,-0.002822876,-0.005847931,-0.10845947,0.050933838,-0.07861328,0.028884888,-0.03289795,-0.023330688,0.06750488,0.0032596588,0.037261963,0.051879883,0.010528564,0.0036640167,-0.022125244,-0.028808594,-0.051940918,0.028411865,-0.041809082,0.049224854,-0.021621704,-0.026626587,0.036346436,-0.04156494,-0.07623291,0.012535095,-0.105773926,0.0073623657,0.007507324,-0.068725586,0.08050537,0.011779785,0.053619385,0.07043457,0.02029419,0.038604736,0.052368164,0.06750488,0.074157715,0.05569458,0.03338623,-0.017410278,0.016952515,0.040405273,0.066101074,-0.01121521,0.047210693,-0.029220581,-0.020812988,-0,0.009925842,0.020095825,0.05911255,-0.056518555,-0.0044937134,-0.062805176,-0.035736084,0.024780273,0.007194519,0.023254395,0.017425537,0.097229004,0.0501709,0.03125,-0.0019989014,-0.005584717,0.1026001,-0.046173096,0.0010881424,0.06890869,-0.041656494,-0.00021803379,0.12384033,0.0047836304,0.017318726,0.008262634,-0.024597168,-0.0637207,0.12646484,0.009651184,-0.024215698,-0.040924072,-0.013442993,0.048950195,-0.011940002,-0.027496338,0.10760498,-0.021224976,0.03805542,-0.09869385,0.010398865,0.05142212,-0.025039673,-0.025039673,0.01852417,0.04852295,0.075683594,-0.08703613,-0.0096206665,0.07861328,0.032928467,-0.0024318695,-0.009613037,0.064941406,0.032989502,-0.0345459,-0.058380127,0.008773804,-0.010688782,-0.00084877014,0.09234619,0.066345215,-0.0016832352,-0.0039711]'),
	(2, '5ec9b1d2-a38c-434c-9db2-e881b95d79b7', 0, 'Xenova/all-MiniLM-L6-v2', '[0.0042877197,0.0049934387,-0.049072266,-0.024383545,-0.12854004,0.015701294,0.1459961,0.027740479,0.024887085,0.014762878,0.018081665,-0.035064697,-0.027832031,-0.040527344,0.0058631897,0.062683105,0.05819702,0.0059127808,0.046691895,0.0017490387,-0.0003144741,0.11437988,-0.028198242,0.055511475,-0.054107666,-0.00033712387,0.012199402,0.057037354,-0.025680542,-0.033721924,0.017547607,0.067871094,0.011405945,-0.099121094,-0.10290527,0.0146865845,-0.05456543,-0.030654907,-0.025390625,-0.043060303,0.013343811,-0.010917664,-0.014083862,0.038330078,-0.011001587,-0.082092285,0.027175903,0.028305054,0.011627197,-0.01210022,0.041107178,-0.02458191,-0.007926941,0.0062446594,0.0075645447,0.08514404,0.016494751,0.06744385,0.015792847,0.014984131,-0.030288696,0.03439331,-0.009841919,0.049865723,0.080200195,-0.028869629,0.010368347,-0.043762207,-0.13110352,0.03744507,0.009719849,-0.04916382,0.026748657,-0.00982666,0.11395264,0.028961182,0.039611816,-0.036376953,0.0770874,0.044769287,0.05795288,-0.0982666,-0.07745361,-0.079711914,-0.037628174,-0.027908325,0.026809692,-0.00415802,-0.11242676,-0.043304443,-0.05532837,-0.039215088,-0.078308105,-0.009552002,-0.09020996,0.02041626,0.0031089783,0.04220581,0.025482178,0.09283447,-0.025421143,-0.027374268,0.18322754,0.053466797,-0.0056381226,0.009391785,0.04284668,0.09765625,0.034362793,-0.097473145,0.059661865,-0.036865234,-0.035705566,0.02835083,0.024795532,-0.024215698,0.011940002,-0.0070533752,-0.0047836304,-0.04095459,0.06652832,0.051818848,0.005493164,0.055908203,-0.041503906,0.033996582,0.029876709,-0,0.1027832,-0.050689697,0.07720947,-0.03540039,0.074523926,-0.060058594,-0.0703125,0.053131104,0.013511658,0.056854248,0.033447266,-0.055633545,0.089416504,-0.0067634583,0.055847168,0.016159058,-0.02305603,-0.035858154,-0.011711121,-0.022155762,-0.0032310486,0.0541687,-0.03945923,0.02960205,0.0059394836,-0.0087890625,0.04107666,-0.06915283,0.004550934,0.016799927,0.03451538,-0.0038890839,-0.035125732,-0.024963379,-0.010185242,-0.049346924,-0.039886475,0.0007352829,-0.062072754,-0.02748108,-0.002363205,-0.035095215,-0.029037476,0.026229858,-0.04574585,-0.10412598,0.022979736,0.040283203,0.025878906,0.07165527,0.037506104,-0.05178833,0.0018091202,0.08276367,0.076049805,0.000118911266,0.015419006,-0.0024414062,0.029953003,0.07879639,0.066467285,-0.024871826,0.033599854,0.07385254,-0.04458618,-0.029953003,0.07922363,-0.09387207,0.024154663,-0.08123779,-0.046203613,-0.03567505,0.06512451,-0.0748291,-0.09124756,0.006893158,-0.019088745,-0.07171631,-0.032592773,-0.04373169,-0.01335144,-0.036102295,0.061767578,0.0050086975,-0.052337646,0.031341553,-0.008804321,-0.0703125,0.05065918,0.02885437,-0.09637451,0.0009498596,-0.007369995,-0.11590576,0.06500244,0,0.066589355,0.060913086,0.029724121,0.0027599335,0.027374268,0.0109939575,0.060546875,0.042938232,0.047302246,-0.06817627,-0.0039978027,0.039276123,0.04763794,-0.10522461,0.060760498,0.021743774,-0.13635254,0.02470398,0.04650879,0.028182983,-0.03338623,-0.03338623,0.12939453,-0.018585205,-0.00044965744,-0.050476074,0.0042037964,-0.019058228,-0.03338623,0.04937744,-0.038757324,0.01637268,0.061401367,-0.019607544,-0.068115234,0.0647583,0.049194336,0.02482605,0.011428833,-0.009880066,-0.06384277,-0.0112838745,-0.002046585,-0.04272461,-0.06335449,0.084106445,0.037963867,0.04660034,0.016296387,0.011695862,0.008491516,-0.011100769,0.058532715,-0.050842285,-0.082336426,-0.031402588,-0.0013885498,-0.029144287,-0.046661377,0.07684326,0.024642944,0.090148926,0.02279663,-0.03314209,0.04373169,0.06011963,-0.04650879,-0.0069847107,0.006965637,-0.012641907,-0.086242676,0.015411377,-0.10491943,0.028030396,0.015792847,0.011192322,-0.13122559,-0.05404663,-0.008422852,0.04171753,-0.004257202,0.0051651,-0.06329346,0.0047302246,-0.029144287,-0.029586792,-0.045410156,0.009498596,-0.03262329,-0.021560669,0.038635254,0.015716553,0.018753052,-0.07543945,0.033691406,-0,-0.055755615,0.07171631,-0.056915283,-0.032989502,0.07800293,0.13781738,0.03878784,-0.12866211,0.033294678,0.016525269,-0.050354004,0.0018415451,0.057678223,-0.012924194,-0.028305054,0.037841797,-0.022277832,-0.026000977,-0.06829834,0.011207581,0.06335449,0.019226074,0.048706055,0.0015153885,0.010223389,-0.053131104,-0.0129852295,0.11810303,0.014961243,0.115600586,0.031951904,0.04727173,-0.017364502,-0.0034427643,0.027008057,-0.045928955,0.02810669,0.06652832,-0.062408447,0.103149414,-0.055633545,0.05581665,-0.03894043,-0.05706787,-0.04296875,-0.025650024,0.021957397,0.021057129,-0.02911377,-0.02456665,-0.019241333,-0.057250977,-0.010513306,-0.0014438629,-0.010414124,-0.04006958,-0.03012085,0.047576904,0.0033416748,0.0072631836,-0.052825928,0.010566711,0.0836792,-0.042999268]'),
	(3, 'aa5decf2-55bf-42bc-a04f-45cc7006f416', 0, 'Xenova/all-MiniLM-L6-v2', '[0.08972168,-0.015853882,0.050689697,0.03414917,0.0040740967,-0.030258179,-0.0009551048,-0.03326416,-0.0113220215,-0.005748749,0.04815674,-0.17407227,-0.064697266,-0.0030651093,0.070007324,-0.0925293,0.039642334,-0.04208374,0.06137085,-0.08538818,-0.13195801,0.018066406,0.0069274902,0.01676941,-0.053375244,-0.025146484,-0.01524353,0.025283813,0.020019531,-0.03753662,0.046447754,0.032196045,0.07678223,-0.029037476,0.04119873,0.0736084,-0.013084412,-0.058654785,-0.058654785,0.08105469,0.029556274,-0.049621582,-0.0025615692,-0.026565552,0.031051636,0.013595581,0.02758789,0.05441284,0.09124756,-0.0018939972,-0.038604736,-0.016815186,-0.018844604,0.0012407303,-0.036132812,-0.013916016,-0.0020599365,0.070495605,0.019927979,0.011169434,0.04711914,-0.007205963,-0.14257812,0.046783447,0.010978699,0.004032135,-0.03326416,0.08392334,0.031402588,-0.017745972,-0.059692383,-0.0637207,-0.0047912598,0.04626465,-0.01335907,-0.020050049,0.050933838,-0.024520874,0.0927124,-0.023010254,-0.015464783,-0.08111572,-0.0446167,-0.027313232,0.03286743,-0.035125732,0.08117676,0.0059013367,0.09753418,-0.04083252,0.023086548,0.011299133,-0.043151855,0.020584106,-0.08496094,-0.01663208,0.011230469,0.033050537,-0.04208374,0.13085938,-0.03918457,-0.05279541,0.0065231323,0.040374756,-0.083862305,0.06616211,-0.08721924,0.09020996,0.005340576,-0.0049362183,-0.040405273,0.06921387,-0.039764404,0.005771637,-0.042236328,0.022064209,0.03338623,-0.05618286,0.053466797,-0.045013428,-0.035308838,0.05444336,-0.03878784,0.010803223,0.0005812645,-0.011909485,0.037628174,-0,0.0015707016,-0.035308838,-0.0135269165,0.03616333,0.004058838,-0.023864746,-0.0070152283,0.019073486,-0.09020996,-0.022140503,0.15612793,-0.095336914,-0.018157959,-0.019012451,0.05545044,0.058776855,0.099853516,0.016708374,-0.015640259,0.0077171326,-0.070373535,-0.03527832,-0.03540039,0.009735107,0.04269409,0.00090646744,0.007789612,-0.057678223,0.04888916,0.039855957,0.058685303,-0.017242432,-0.01828003,0.026016235,0.009613037,0.031982422,-0.07104492,-0.029220581,-0.05218506,0.031707764,-0.012672424,0.011367798,0.022079468,-0.0041275024,0.06817627,0.003479004,0.11383057,-0.011650085,0.073913574,-0.01008606,-0.03555298,-0.034423828,-0.10687256,0.043945312,0.022018433,0.071777344,0.029785156,-0.008712769,0.034729004,-0.025466919,-0.0031280518,0.07836914,-0.021316528,-0.0064201355,0.00299263,-0.02229309,-0.0061683655,0.0345459,0.03326416,-0.011383057,0.036102295,-0.004459381,0.061035156,0.050842285,-0.040405273,0.030136108,-0.02166748,0.03768921,-0.057617188,0.032073975,-0.0025615692,0.054901123,0.013381958,0.059143066,0.07421875,0.06713867,0.019836426,-0.072509766,-0.06124878,-0.024810791,-0.028518677,0.031234741,0.050079346,-0.08868408,-0.04638672,0,0.05218506,-0.046020508,0.027862549,0.0007095337,-0.042144775,0.016860962,0.0501709,0.04248047,-0.01247406,0.04626465,-0.09509277,-0.03677368,0.074157715,-0.109558105,0.011642456,0.05593872,0.012107849,0.030319214,0.015319824,-0.046325684,-0.04083252,0.028411865,0.06274414,0.09765625,-0.049316406,-0.0736084,0.05090332,0.08251953,-0.107421875,-0.048980713,-0.018814087,-0.13562012,-0.052368164,-0.009750366,-0.0019721985,0.052368164,-0.042236328,0.012413025,0.015563965,0.06842041,-0.07775879,0.016326904,0.031280518,0.06665039,0.0074043274,-0.053527832,-0.028381348,0.019241333,-0.0054512024,-0.033966064,0.10961914,-0.006904602,-0.0619812,-0.026794434,-0.0016517639,0.049316406,0.082458496,-0.0019931793,-0.08660889,-0.051971436,0.04385376,0.04046631,-0.043762207,0.096069336,0.03451538,0.028457642,-0.1282959,-0.059661865,-0.033966064,0.04776001,0.0034732819,-0.08148193,-0.021850586,-0.03756714,-0.07678223,0.047851562,0.04626465,0.085510254,0.057922363,0.023849487,-0.024154663,0.0025730133,0.053985596,0.010292053,0.046661377,-0.03515625,-0.11608887,-0.061279297,0.07873535,0.0869751,-0.02394104,0.043426514,0.00045633316,-0.074523926,0.07720947,-0,0.072753906,0.0024299622,-0.022567749,0.088256836,0.049102783,-0.069885254,-0.0007095337,-0.064575195,0.0065460205,0.07696533,-0.07409668,0.05227661,-0.0051498413,0.02949524,0.03375244,-0.00079774857,0.050201416,-0.0054473877,-0.084106445,0.019607544,-0.007888794,0.06970215,-0.006011963,0.013961792,-0.0038146973,-0.036010742,0.028274536,0.049804688,0.036315918,-0.009101868,-0.037384033,0.042114258,-0.022491455,-0.057769775,0.0803833,-0.023727417,-0.07366943,-0.041381836,-0.09362793,0.07409668,-0.039733887,-0.055389404,0.0635376,-0.016815186,-0.06225586,0.043395996,-0.017211914,-0.023254395,-0.021133423,0.03262329,-0.020431519,0.011177063,0.0088272095,0.08190918,-0.0024261475,0.008071899,-0.034332275,-0.10803223,0.05429077,0.06964111,0.04333496,-0.01939392,-0.02519226,-0.0524292]'),
	(3, 'bdc14b46-2d47-493f-8e67-92637033dd01', 1, 'Xenova/all-MiniLM-L6-v2', '[-0.0463562,-0.009742737,-0.013504028,0.010368347,0.033477783,-0.0059928894,0.1303711,-0.026412964,0.0368042,-0.05441284,-0.03665161,-0.06976318,0.00066280365,-0.01449585,-0.022918701,-0.0073509216,0.00806427,-0.038208008,0.043151855,-0.06008911,-0.119628906,0.030288696,0.038146973,-0.07409668,-0.043762207,-0.055114746,0.09576416,0.06088257,0.0009112358,-0.15136719,0.009925842,-0.0074272156,0.023849487,-0.02798462,-0.027511597,-0.037384033,-0.023406982,-0.06210327,-0.036621094,0.04815674,-0.036987305,0.03564453,-0.00074100494,-0.03765869,-0.026794434,0.028427124,0.039154053,0.0027427673,0.004398346,-0.0012569427,0.03564453,-0.066711426,-0.042114258,-0.024368286,0.011047363,-0.032714844,0.052947998,-0.076049805,0.0047187805,0.00466156,-0.010726929,-0.000467062,-0.053833008,-0.0050468445,-0.07775879,-0.0124435425,0.07952881,-0.006263733,-0.06878662,-0.066711426,-0.013999939,0.036499023,0.09033203,0.11621094,-0.024246216,0.091796875,0.038330078,-0.037841797,-0.049865723,0.0053100586,-0.012260437,0.009963989,-0.028839111,0.042144775,0.13110352,0.02017212,-0.058807373,-0.030029297,-0.035888672,0.037200928,0.038116455,0.11376953,-0.07299805,-0.03756714,0.005191803,0.0029850006,0.07659912,0.008834839,-0.07849121,0.0062713623,-0.0007610321,-0.012702942,-0.049072266,0.0066719055,-0.033233643,-0.01449585,0.046905518,-0.046417236,0.034851074,-0.026229858,0.01651001,-0.00944519,-0.0065460205,-0.059387207,-0.021148682,-0.0053596497,0.022720337,-0.00045871735,0.0087890625,0.019348145,0.016098022,0.057403564,-0.02305603,0.007686615,-0.030334473,-0.005466461,0.04055786,-0,-0.033935547,0.061187744,-0.044952393,0.0385437,0.03024292,0.004108429,-0.10748291,-0.033843994,-0.13134766,-0.052612305,0.008781433,-0.023422241,-0.12310791,-0.0019006729,0.034332275,0.028564453,0.018722534,-0.016723633,-0.12133789,0.004047394,0.008079529,0.0993042,0.059051514,0.064697266,0.005794525,-0.017166138,0.059387207,0.0008506775,-0.03225708,0.005168915,0.10015869,-0.019943237,0.00016844273,0.0018157959,-0.021438599,-0.011390686,-0.058776855,-0.08929443,-0.011451721,0.13354492,0.03869629,0.02458191,-0.0035820007,0.07501221,0.015716553,0.039916992,0.0107421875,-0.011779785,-0.02268982,-0.041229248,-0.040618896,-0.010765076,0.010719299,0.032592773,0.014625549,0.0209198,0.03451538,-0.032562256,0.0736084,-0.01914978,-0.035949707,0.057128906,0.11077881,-0.059387207,0.035888672,0.028060913,-0.057159424,0.020004272,0.037475586,-0.05606079,0.026016235,0.00982666,0.036193848,0.0060539246,-0.03012085,-0.0041122437,0.08239746,-0.01638794,0.09729004,-0.045898438,-0.08959961,-0.006175995,0.02268982,-0.09564209,-0.054473877,0.018829346,0.07086182,-0.01776123,-0.08459473,0.0072135925,0.01184082,-0.0020160675,0.029266357,-0.11315918,-0.092041016,0,0.05517578,-0.08911133,-0.017868042,0.046539307,-0.006942749,-0.04458618,-0.03881836,0.06506348,-0.0009484291,0.0552063,0.12524414,-0.0023441315,0.029251099,0.043060303,-0.015312195,0.0077781677,0.034057617,0.105285645,0.056427002,-0.007965088,-0.049560547,-3.951788e-05,-0.022323608,0.0017528534,-0.040649414,0.09362793,-0.07885742,-0.045928955,-0.0552063,-0.01386261,-0.04034424,0.0029697418,0.019165039,-0.038513184,-0.006877899,0.09460449,0.01689148,-0.08502197,-0.03363037,0.18188477,0.04916382,-0.04385376,0.020233154,0.09063721,-0.015731812,-0.0927124,-0.076660156,0.07543945,-0.04156494,-0.047576904,0.027496338,0.06542969,-0.036224365,0.00055646896,0.046905518,0.0017614365,0.05493164,0.009376526,-0.07409668,0.08453369,-0.023498535,0.087890625,-0.016448975,0.05657959,0.080322266,0.007827759,-0.037231445,-0.055847168,0.0036849976,-0.08996582,0.0036182404,0.0075912476,-0.044555664,-0.016021729,0.06329346,-0.08886719,0.04623413,0.05871582,0.011451721,0.03479004,-0.020263672,-0.01448822,-0.052368164,0.07330322,-0.01689148,0.06488037,-0.003168106,-0.025039673,0.070739746,-0.06713867,0.024551392,0.055419922,-0.0041770935,0.008628845,0.053466797,-0,0.0013875961,0.046417236,0.05368042,0.0082473755,0.033599854,-0.13977051,-0.017166138,-0.07122803,-0.08758545,0.07086182,0.020874023,0.13513184,-0.045196533,-0.003446579,0.051452637,0.04598999,-0.010093689,-0.022521973,0.0022697449,0.06677246,-0.016738892,0.066223145,-0.0042381287,-0.015174866,-0.042144775,-0.026657104,-0.031707764,-0.020187378,0.11999512,-0.0071144104,0.042633057,0.021194458,0.046020508,-0.0158844,-0.032409668,0.024749756,-0.025772095,-0.043273926,-0.011360168,-0.010215759,-0.029327393,-0.0030937195,-0.043395996,-0.03616333,-0.107788086,0.039245605,-0.01020813,0.0024204254,-0.0022010803,0.032348633,-0.032348633,0.009246826,0.064575195,0.13244629,0.0010099411,-0.044036865,-0.0141067505,0.05227661,0.03277588,0.019744873,0.07904053,-0.054351807,0.013328552,0.008262634]'),
	(4, 'e64738b7-bfdb-4ad6-b5a8-4793a07e4d5f', 0, 'Xenova/all-MiniLM-L6-v2', '[0.08605957,-0.12371826,0.074157715,0.026794434,0.076171875,-0.0048675537,-0.04437256,-0.036102295,-0.03805542,-0.08605957,0.014656067,-0.06939697,0.0024700165,-0.0015048981,0.04949951,0.022827148,-0.02998352,-0.03692627,0.011749268,-0.07122803,-0.050048828,0.03262329,-0.066711426,0.022644043,-0.032073975,-0.008995056,0.0063209534,0.07531738,0.036499023,0.009742737,0.03186035,0.01260376,0.028839111,-0.019577026,0.083984375,-0.008033752,0.07598877,-0.064331055,-0.04260254,0.08026123,-0.031311035,-0.027511597,-0.0002529621,0.0048561096,0.014831543,0.03665161,0.022384644,-0.0030536652,0.04800415,0.03967285,0.0041122437,0.04824829,0.050994873,-0.022201538,-0.057281494,-0.029800415,-0.0017747879,0.107788086,-0.0062294006,-0.0013771057,0.021408081,0.058746338,-0.13012695,0.06213379,-0.089538574,0.06652832,-0.06262207,0.068603516,0.09234619,-0.109375,-0.07507324,-0.05606079,0.0061683655,0.0004286766,0.07720947,0.0826416,0.048553467,-0.047790527,0.0015153885,0.05001831,-0.040161133,-0.06933594,-0.020111084,-0.062316895,0.078063965,-0.08093262,0.056121826,0.05999756,-0.025283813,-0.00869751,-0.028289795,-0.016983032,-0.13745117,0.10089111,-0.00084400177,0.012893677,0.0413208,0.005630493,-0.038726807,0.15393066,-0.049346924,0.044647217,0.048187256,0.11047363,0.010925293,-0.002916336,-0.10217285,0.09484863,0.0058517456,-0.08441162,0.10211182,0.018722534,-0.035583496,-0.0057792664,0.025436401,-0.035003662,0.051208496,0.05340576,0.0066566467,-0.06738281,0.04598999,0.08190918,-0.062316895,-0.004058838,0.026519775,-0.05090332,0.026870728,-0,0.009208679,0.0362854,-0.0049362183,0.06817627,0.007675171,-0.02319336,-0.015357971,0.05456543,-0.040252686,0.04135132,0.08331299,-0.021530151,0.009498596,-0.10131836,0.016464233,0.0519104,0.072631836,-0.019195557,-0.00058841705,0.045562744,-0.05496216,-0.05343628,-0.026382446,-0.022216797,-0.07861328,-0.008117676,0.03265381,-0.047668457,0.14733887,0.0057258606,0.043518066,0.0317688,-0.013130188,0.03744507,0.0046424866,0.05734253,-0.08270264,-0.083740234,-0.029968262,-0.047729492,0.0068588257,0.021270752,-0.027145386,-0.052093506,-0.00033545494,-0.051116943,0.010757446,-0.040008545,0.058258057,-0.0579834,-0.020339966,-0.0592041,-0.12286377,0.075683594,0.014320374,-0.036621094,0.027954102,0.04626465,0.05996704,-0.049926758,-0.01473999,0.004245758,-0.020370483,0.04055786,-0.025436401,-0.09838867,0.024597168,-0.080322266,0.059692383,-0.027770996,-0.028320312,0.043060303,0.0541687,0.0037384033,-0.039489746,0.021377563,-0.06732178,0.012496948,0.039031982,0.07525635,0.012748718,0.09503174,-0.039611816,-0.0061035156,0.10284424,-0.02192688,-0.055023193,-0.00894928,-0.047454834,-0.04949951,-0.08251953,0.014892578,0.025558472,-0.021026611,0.027877808,0,0.018661499,-0.08300781,0.058807373,0.018188477,-0.050750732,0.052520752,0.080322266,0.03942871,0.053955078,0.06921387,-0.07928467,-0.027648926,0.033233643,-0.061340332,0.053344727,-0.012580872,0.042510986,-0.0029449463,0.026290894,0.0041923523,-0.051696777,0.033172607,0.010604858,0.052520752,-0.016830444,-0.01927185,-0.012138367,-0.038330078,-0.109375,-0.059387207,-0.02571106,-0.09313965,-0.049072266,-0.07147217,-0.004600525,0.06365967,0.0014209747,0.041748047,0.040496826,0.018630981,-0.0647583,0.0012817383,0.0047569275,0.04208374,0.05053711,-0.027877808,0.0013437271,-0.052337646,0.03475952,0.061950684,0.03375244,0.04748535,-0.08868408,-0.052124023,0.009963989,-0.0063591003,0.009086609,-0.046722412,-0.07489014,-0.026779175,-0.020370483,0.013839722,-0.094177246,0.07220459,-0.0074043274,0.066467285,-0.051239014,-0.05819702,-0.01133728,0.0022640228,-0.052947998,0.056365967,0.0637207,-0.07055664,-0.03640747,-0.03857422,0.051483154,0.03845215,-0.020599365,0.040039062,0.017715454,-0.008811951,-0.0079574585,-0.008621216,0.024978638,-0.06567383,-0.004142761,0.10900879,0.06286621,-0.013877869,0.04525757,0.023925781,-0.004383087,-0.099365234,0.07696533,-0,-0.0067749023,0.060821533,0.0024261475,0.066345215,0.043426514,0.05606079,0.0011863708,0.040893555,0.017913818,-0.025421143,0.031036377,-0.0009822845,-0.09375,-0.09375,0.028457642,0.016433716,-0.017837524,-0.056396484,0.0070381165,0.10418701,0.023468018,0.02255249,0.0029563904,0.042663574,-0.008911133,-0.06994629,0.042816162,0.0024356842,-0.08532715,-0.027435303,-0.0002529621,0.054107666,-0.0058174133,-0.01939392,0.038909912,-0.088134766,0.022964478,0.051727295,-0.044799805,0.05343628,-0.03778076,-0.08013916,-0.02999878,-0.015258789,-0.026657104,0.09655762,-0.094177246,-0.013648987,-0.025848389,0.009849548,-0.024841309,-0.017669678,0.058441162,0.028686523,-0.017837524,0.012290955,0.05441284,-0.051116943,-0.023117065,0.022338867,0.00283432,-0.012832642,-0.0022563934,-0.014831543]'),
	(4, '13019b83-5dcb-4c4c-b0a0-beb8c59738cd', 0, 'Xenova/all-MiniLM-L6-v2', '[0.046691895,0.03604126,0.026382446,0.054016113,0.038970947,-0.017456055,0.0026855469,0.010169983,-0.029663086,-0.015296936,-0.0059394836,-0.04611206,-0.016296387,-0.023971558,0.05731201,-0.04727173,0.021209717,0.017562866,0.04824829,-0.05001831,-0.030303955,0.024307251,0.083740234,0.008598328,-0.012321472,-0.034484863,-0.040771484,0.11224365,0.07946777,-0.08215332,0.020401001,0.100097656,-0.0670166,-0.031585693,0.0715332,0.051757812,0.006351471,-0.04550171,-0.013809204,0.03164673,0.09289551,0.0619812,0.039489746,-0.0009484291,-0.023254395,-0.038635254,-0.036499023,0.027664185,0.09710693,-0.032043457,-0.009185791,0.019348145,0.012481689,0.07458496,-0.012252808,-0.055389404,0.004535675,-0.019729614,0.09008789,-0.074523926,0.010879517,0.12237549,-0.09277344,0.019485474,-0.020141602,4.3153763e-05,-0.08758545,0.078063965,0.039245605,-0.06750488,-0.043701172,-0.033477783,0.01626587,0.08178711,-0.06939697,-0.013450623,0.029891968,0.047912598,-0.04345703,0.083740234,-0.07354736,-0.03466797,0.011711121,-0.008422852,-0.0017824173,-0.028778076,0.05908203,0.05215454,0.10882568,-0.068115234,0.05429077,0.032348633,-0.022140503,0.037322998,-0.03363037,-0.03765869,0.029953003,-0.025375366,-0.06298828,0.12005615,-0.048187256,-0.06121826,-0.00037240982,0.00040483475,0.04537964,0.061340332,-0.007888794,0.009132385,0.013702393,-0.002035141,-0.033294678,-0.015823364,-0.059448242,0.048339844,0.037628174,-0.006248474,0.07897949,0.026870728,0.005428314,-0.014305115,-0.016174316,0.022094727,0.03845215,-0.023223877,0.0692749,-0.064208984,-0.027450562,-0,0.052459717,0.013343811,0.025268555,0.0018892288,0.04034424,0.007911682,-0.025756836,-0.008605957,-0.060546875,0.06628418,-0.056518555,-0.053100586,-0.012557983,-0.06768799,-0.022476196,0.087524414,0.01285553,-0.0018835068,-0.05026245,0.01171875,-0.061279297,0.00041627884,0.010269165,-0.03665161,-0.1182251,0.036010742,0.07330322,-0.04498291,0.05606079,0.044952393,0.07775879,0.026977539,-0.022491455,0.024795532,0.03805542,0.042022705,-0.07312012,-0.019836426,-0.006843567,0.08605957,0.023361206,-0.015960693,0.021347046,0.012565613,0.101501465,0.027145386,0.15698242,-0.017181396,0.01272583,0.022354126,-0.11273193,-0.020080566,-0.14111328,-0.004425049,-0.08026123,0.016860962,0.07293701,-0.03652954,0.05206299,0.01096344,-0.030410767,-0.0031223297,0.0073127747,-0.0209198,-0.023635864,-0.08203125,-0.068847656,0.013473511,0.08306885,-0.089904785,0.03475952,-0.06317139,0.009262085,0.09362793,0.027908325,0.03982544,-0.042266846,0.015777588,0.010597229,0.044555664,-0.044921875,-0.0033016205,-0.010055542,0.034332275,0.13562012,-0.0098724365,-0.076293945,-0.0071868896,-0.043914795,-0.014770508,0.01084137,0.02067566,0.041625977,-0.08905029,-0.025375366,0,0.031433105,-0.074157715,-0.022155762,-0.017669678,0.021224976,-0.08380127,0.035217285,0.03817749,0.021820068,0.029891968,-0.01991272,-0.050231934,0.08660889,0.08294678,-0.005344391,0.09490967,0.05545044,0.040985107,0.0129776,-0.059417725,-0.14904785,-0.02935791,-0.11468506,0.1352539,-0.0703125,0.007843018,0.05722046,0.010826111,-0.03591919,-0.012611389,0.004840851,-0.08050537,-0.10626221,-0.030761719,-0.014137268,0.013153076,-0.0070495605,-0.036895752,0.010070801,-0.042022705,0.022323608,-0.0038795471,-0.00026845932,-0.068481445,0.028839111,-0.060180664,-0.0008406639,-0.017425537,-0.029891968,0.055633545,0.049865723,0.011260986,0.029296875,-0.045135498,-0.009269714,0.038513184,0.019134521,0.064086914,-0.09429932,0.025405884,0.06750488,0.018600464,-0.016571045,0.040802002,0.020629883,0.040374756,-0.03781128,-0.061553955,0.00034689903,0.015686035,-0.033813477,-0.05621338,-0.03475952,-0.038360596,-0.052459717,0.045288086,0.062194824,0.016464233,0.04324341,-0.057739258,-0.015617371,-0.044189453,-0.08520508,-0.03314209,-0.028762817,0.027389526,-0.008872986,-0.053894043,0.042510986,0.010650635,0.021621704,0.061676025,-0.059417725,0.01701355,0.014831543,-0,-0.0055999756,0.06542969,-0.012290955,0.14355469,-0.030563354,0.02532959,-0.0015964508,-0.011451721,-0.015777588,0.044525146,0.021865845,0.07763672,0.0463562,-0.052886963,0.074035645,0.09411621,0.07208252,-0.0017471313,-0.024520874,-0.033935547,0.04727173,0.014808655,0.061645508,0.0178833,-0.017745972,-0.09063721,0.046783447,0.052947998,0.03942871,-0.07305908,-0.0043678284,0.06719971,-0.057373047,-0.07269287,0.08477783,0.011039734,-0.039123535,-0.08441162,0.07110596,0.05090332,0.022415161,0.029220581,-0.015007019,-0.059753418,-0.07885742,0.015670776,-0.00022745132,-0.03100586,-0.10076904,-0.08532715,0.010543823,0.031143188,-0.021057129,0.05709839,0.09436035,0.015464783,-0.014144897,-0.05908203,0.0038776398,0.01889038,-0.034973145,-0.058166504,-0.057556152,-0.026763916]'),
	(5, '6b25c665-0b61-40b2-b66a-f1423da38f00', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.03475952,0.052459717,0.04928589,0.04119873,0.033569336,0.041229248,-0.0014238358,0.007850647,-0.007419586,0.019805908,-0.012283325,-0.054473877,0.007686615,0.0019779205,-0.02217102,0.01184845,0.07788086,0.0011672974,0.01838684,0.014953613,-0.0057296753,-0.013061523,0.002412796,-0.02180481,0.05444336,-0.004962921,0.052246094,0.074401855,-0.014328003,0.036346436,0.025100708,0.00472641,0.015975952,-0.018630981,0.121154785,0.058044434,0.047210693,-0.0231781,0.041503906,0.15283203,-0.061462402,0.045928955,0.03817749,-0.055633545,0.01096344,0.06085205,-0.03866577,-0.022277832,0.045074463,0.053833008,-0.033111572,-0.0670166,0.00856781,0.066589355,-0.013618469,-0.021316528,-0.04748535,0.072265625,-0.007724762,-0.04360962,0.043670654,-0.028533936,-0.14709473,0.070007324,-0.053894043,0.040008545,-0.09625244,0.061340332,-0.011543274,-0.08642578,0.007221222,-0.01259613,0.011581421,0.0016479492,0.025161743,-0.047027588,-0.014709473,0.0079193115,0.075927734,0.009628296,-0.043762207,-0.070617676,-0.038391113,0.044769287,0.015914917,0.06555176,0.0062675476,0.087890625,0.0690918,0.013748169,-0.004840851,0.004245758,-0.043395996,0.02168274,-0.080322266,-0.029815674,-0.049316406,0.08630371,0.010032654,0.1027832,-0.091552734,-0.031707764,0.064941406,0.010650635,0.031066895,-0.0013103485,0.0256958,0.08050537,-0.010414124,-0.02305603,-0.014335632,0.03086853,-0.038391113,0.027389526,0.015007019,0.009155273,0.12670898,-0.041534424,0.033447266,-0.02671814,0.0034923553,0.023132324,-0.0066375732,0.0046463013,0.037109375,0.0602417,0.030715942,-0,0.03756714,0.030029297,0.006290436,0.058532715,-0.017227173,0.08569336,0.005607605,-0.10430908,-0.07733154,0.056243896,0.024551392,-0.031982422,-0.09753418,-0.0826416,-0.009773254,0.041748047,-0.0010757446,-0.01763916,-0.10583496,0.078186035,0.047912598,-0.054534912,-0.04522705,-0.0178833,-0.05706787,-0.046844482,0.017929077,0.013023376,0.035736084,0.0088272095,0.10205078,0.050933838,-0.003917694,-0.018737793,0.050323486,0.020477295,-0.08337402,0.010116577,0.062927246,-0.04714966,0.034820557,-0.048583984,-0.086364746,0.06506348,0.061340332,-0.00024938583,0.04019165,-0.060943604,0.10626221,-0.11883545,-0.028121948,0.005935669,-0.09851074,0.08795166,-0.041046143,-0.013549805,0.058807373,-0.0018920898,0.019500732,0.016983032,-0.018447876,0.072265625,0.014961243,0.013977051,0.037475586,-0.14038086,0.01524353,0.02178955,0.012786865,-0.034423828,0.08508301,-0.076171875,0.05126953,0.02508545,0.016662598,-0.035827637,-0.06842041,0.05908203,-3.8206577e-05,-0.013519287,0.012046814,-0.09448242,-0.07885742,0.0597229,0.10211182,-0.04837036,-0.015640259,-0.09088135,-0.034088135,-0.018692017,-0.0009822845,-0.021697998,-0.0435791,-0.06512451,-0.05697632,0,-0.0055656433,-0.03817749,0.01574707,0.027999878,-0.03668213,-0.005191803,0.028686523,0.023788452,0.041381836,0.032714844,-0.04260254,0.0026626587,-0.0068244934,0.08068848,0.028396606,-0.014389038,0.03086853,0.056518555,0.0362854,-0.09387207,-0.016433716,-0.064819336,-0.040405273,0.06323242,-0.04837036,0.037231445,-0.009674072,0.111572266,-0.06829834,0.026367188,-0.06951904,-0.06768799,0.020141602,-0.06854248,-0.05731201,0.021972656,-0.019760132,-0.0026474,0.05505371,-0.10797119,-0.019073486,-0.14465332,0.008163452,0.07556152,0.07104492,-0.07611084,-0.049804688,-0.013214111,-0.017715454,0.050811768,-0.04864502,0.045776367,-0.0040779114,-0.009262085,0.0019683838,0.03353882,9.88245e-05,-0.03894043,0.0015773773,-0.038726807,0.02330017,0.05053711,-0.1126709,0.1071167,0.05432129,0.021865845,-0.01423645,-0.085632324,0.024276733,0.03564453,-0.070251465,0.00969696,0.06604004,-0.08270264,-0.08013916,-0.014541626,0.023468018,0.09857178,0.01586914,-0.01134491,-0.07080078,-0.033843994,0.00026106834,0.010650635,-0.016418457,-0.034301758,0.020858765,-0.072265625,-0.049041748,0.039154053,-0.020263672,0.085998535,0.005039215,-0.043304443,-0.054992676,-0,0.03668213,0.06506348,-0.0036964417,0.044525146,0.06298828,-0.06549072,-0.029769897,-0.053344727,-0.00016152859,0.042999268,-0.014465332,0.10986328,0.055358887,-0.05429077,0.0725708,-0.04925537,0.06652832,-0.064208984,-0.04260254,0.07714844,-0.025878906,0.06738281,0.026367188,0.025848389,-0.002691269,0.012077332,0.07733154,0.03225708,0.025787354,-0.0039405823,0.0021324158,0.08898926,0.05065918,0.022537231,-0.003572464,-0.035858154,-0.13000488,-0.07824707,-0.027557373,-0.037506104,-0.057006836,-0.0501709,0.028198242,-0.0021095276,-0.025939941,0.032928467,-0.0055885315,-0.044006348,-0.01890564,0.01966858,-0.060028076,-0.0074043274,-0.03942871,-0.009986877,-0.0045204163,0.052734375,0.048034668,0.009284973,0.047698975,0.014411926,-0.03451538,-0.06604004,-0.08892822,-0.011390686]'),
	(5, '0796c2a1-f32b-4be0-acd1-f84f07eb7cc4', 0, 'Xenova/all-MiniLM-L6-v2', '[0.02041626,-0.019058228,0.029525757,0.031280518,-0.11584473,-0.060638428,0.08312988,0.034576416,-0.010917664,-0.0074005127,0.044525146,-0.07836914,-0.04840088,0.06652832,-0.028137207,0.014778137,-0.008888245,0.04611206,0.05014038,0.019638062,-0.02508545,0.021850586,-0.051635742,0.0067634583,-0.08520508,0.0033359528,-0.048919678,0.04425049,-0.068359375,-0.025375366,-0.06878662,0.0018644333,0.0064048767,0.022277832,-0.0099105835,-0.030975342,0.013900757,0.029403687,0.06756592,0.049743652,-0.0206604,0.08093262,0.024383545,-0.027404785,-0.058380127,0.0019283295,-0.041290283,-0.03567505,0.1328125,-0.08898926,-0.089782715,-0.015281677,-0.0077438354,0.038238525,-0.0057907104,0.0050697327,0.04034424,0.012321472,-0.03717041,-0.014457703,-0.013908386,0.026947021,-0.010681152,0.088378906,-0.017333984,0.016616821,-0.02684021,0.016403198,0.032592773,0.00868988,0.023010254,-0.0099105835,0.0027561188,0.04937744,-0.0715332,0.033996582,0.08148193,0.06958008,0.0657959,-0.0022411346,-0.05316162,0.02015686,-0.026123047,-0.005130768,0.051879883,0.13842773,0.00031375885,0.041290283,-0.042633057,-0.038604736,-0.025817871,-0.03363037,0.023132324,-0.035064697,-0.0098724365,-0.017944336,0.062194824,-0.028747559,-0.06964111,0.08947754,0.024658203,-0.0043144226,0.010414124,0.045410156,0.05078125,-0.025024414,0.03062439,0.00054073334,0.03152466,0.015716553,0.018356323,-0.06011963,-0.022094727,0.025527954,0.05255127,-0.03286743,0.05407715,-0.03161621,0.013381958,-0.0181427,0.047546387,-0.03375244,-0.06689453,0.021057129,-0.018798828,-0.07922363,-0.034301758,-0,0.014877319,-0.028884888,0.019317627,0.072753906,0.093811035,0.04940796,-0.035583496,0.037322998,-0.08312988,-0.01121521,-0.13500977,-0.05215454,-0.044921875,-0.04446411,-0.06970215,0.0127334595,0.023086548,-0.004676819,0.0028591156,-0.0008711815,0.0027751923,0.014228821,0.05114746,-0.0028705597,0.05609131,-0.005519867,-0.081970215,-0.1607666,0.052978516,0.0062294006,0.016143799,-0.041748047,0.07208252,0.044006348,-0.1508789,-0.066101074,-0.08062744,-0.050964355,-0.03656006,0.08959961,0.099121094,0.028884888,-0.026611328,0.078186035,0.015167236,-0.080444336,0.051879883,0.03845215,0.04647827,0.018188477,0.047668457,-0.0793457,-0.048217773,-0.050750732,-0.08483887,-0.020507812,0.037139893,-0.062438965,0.066833496,0.07244873,0.02722168,0.023208618,-0.0002092123,0.016860962,0.030258179,-0.11212158,0.029144287,-0.03643799,0.050598145,-0.0093307495,-0.030426025,-0.004760742,0.00037169456,-0.014053345,-0.013046265,-0.035888672,0.009628296,-0.013145447,-0.07751465,0.00868988,0.031402588,-0.024276733,-0.024658203,0.09338379,-0.052337646,0.08148193,0.046844482,-0.039794922,-0.11383057,0.06427002,-0.035888672,0.041534424,-0.05368042,-0.08496094,0.070007324,0,-0.009132385,-0.082336426,0.044403076,-0.032470703,-0.023132324,0.057556152,0.05569458,0.08300781,0.003616333,0.04046631,-0.019226074,0.06124878,0.084228516,-0.018371582,0.054382324,0.06616211,-0.03866577,-0.0066947937,0.08093262,-0.0770874,-0.019226074,0.07891846,-0.07897949,0.041778564,0.014381409,0.005142212,-0.006008148,-0.0017232895,-0.040161133,-0.10430908,-0.022521973,-0.07885742,-0.06616211,-0.017944336,0.0042266846,0.019119263,-0.11340332,-0.053710938,-0.029464722,-0.029251099,-0.057128906,0.03717041,0.026473999,0.074035645,-0.014007568,-0.022399902,-0.019821167,0.008522034,0.05218506,0.019882202,-0.0058631897,-0.1161499,-0.059387207,0.024093628,0.038238525,0.020584106,0.013908386,-0.01802063,-0.079956055,0.0524292,-0.008682251,-0.019378662,-0.04284668,0.0657959,-0.031707764,0.011741638,-0.0058517456,-0.15368652,-0.045196533,-0.06121826,0.13122559,0.04437256,-0.07836914,-0.06665039,-0.01864624,0.01927185,-0.009498596,0.039855957,-0.018035889,0.009864807,0.040130615,-0.01360321,0.025344849,0.09429932,0.048858643,-0.02671814,0.014762878,0.07910156,0.013969421,-0.0016918182,0.035736084,0.07293701,0.099487305,-0.113708496,0.013191223,-0,-0.026992798,-0.011940002,0.007587433,-0.00074243546,-0.01725769,-0.0065078735,-0.015266418,-0.09265137,-0.0071983337,-0.013595581,0.046722412,-0.09362793,0.011917114,0.039611816,0.107910156,0.03591919,0.05319214,0.05569458,0.014595032,0.09753418,-0.06604004,0.014022827,0.0065689087,-0.070251465,0.033935547,-0.06378174,0.011360168,0.03552246,0.016525269,-0.036590576,0.0385437,-0.017105103,0.036346436,0.044555664,-0.007118225,-0.0027160645,-0.02027893,-0.031402588,0.029006958,0.00522995,0.04849243,-0.016723633,0.07128906,0.008758545,-0.097351074,0.026321411,0.04647827,-0.08728027,0.07232666,0.027816772,0.018630981,0.081848145,0.048706055,0.026931763,-0.031082153,-0.078308105,0.06185913,0.005191803,0.016189575,0.0791626,0.054656982,0.025634766,-0.025039673,0.06488037]');

INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES
	(5, 38, 37, 'pending', NULL, 'user', NULL, NULL, 'I moved to Porto.', '2025-09-01 09:00:00+00', NULL, NULL, NULL, 1798218865230419374, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:15.029585+00', 'done', NULL, NULL),
	(1, 14, 1, 'daughter-1', NULL, 'user', NULL, NULL, 'My daughter is called Wren.', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 1798218861435279570, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:11.221313+00', 'done', NULL, NULL),
	(1, 15, 1, 'allergy-1', NULL, 'user', NULL, NULL, 'I''m allergic to peanuts.', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 1798218861556276852, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:11.342368+00', 'done', NULL, NULL),
	(1, 1, 1, 'shift-1', NULL, 'user', NULL, NULL, 'I do the day shift.', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 1798218854918526050, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:04.730755+00', 'done', '6619fe43-f747-43b5-a73e-937139eaa839', NULL),
	(1, 2, 1, 'shift-2', NULL, 'user', NULL, NULL, 'I do the night shift.', '2025-08-01 09:00:00+00', NULL, NULL, NULL, 1798218859374093603, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:09.160102+00', 'done', '6619fe43-f747-43b5-a73e-937139eaa839', NULL),
	(1, 5, 1, 'home-1', NULL, 'user', NULL, NULL, 'I live in Tartu.', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 1798218860359281940, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:10.145729+00', 'done', '6619fe43-f747-43b5-a73e-937139eaa839', NULL),
	(1, 6, 1, 'home-2', NULL, 'user', NULL, NULL, 'I live in Porto.', '2025-08-01 09:00:00+00', NULL, NULL, NULL, 1798218860495330750, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:10.281344+00', 'done', '6619fe43-f747-43b5-a73e-937139eaa839', NULL),
	(1, 7, 1, 'home-3', NULL, 'user', NULL, NULL, 'I live in Tartu.', '2025-09-01 09:00:00+00', NULL, NULL, NULL, 1798218860673149281, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:10.459166+00', 'done', '6619fe43-f747-43b5-a73e-937139eaa839', NULL),
	(1, 8, 1, 'coffee-1', NULL, 'user', NULL, NULL, 'I drink coffee every morning.', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 1798218860826802786, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:10.612835+00', 'done', '6619fe43-f747-43b5-a73e-937139eaa839', NULL),
	(1, 9, 1, 'coffee-2', NULL, 'user', NULL, NULL, 'I gave up coffee.', '2025-08-01 09:00:00+00', NULL, NULL, NULL, 1798218860921905464, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:10.707817+00', 'done', '6619fe43-f747-43b5-a73e-937139eaa839', NULL),
	(1, 10, 1, 'job-1', NULL, 'user', NULL, NULL, 'I work at Google.', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 1798218861029163141, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:10.814961+00', 'done', '6619fe43-f747-43b5-a73e-937139eaa839', NULL),
	(1, 11, 1, 'job-2', NULL, 'user', NULL, NULL, 'I left Google and joined Microsoft.', '2025-08-01 09:00:00+00', NULL, NULL, NULL, 1798218861111558570, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:10.897427+00', 'done', '6619fe43-f747-43b5-a73e-937139eaa839', NULL),
	(1, 12, 1, 'tea-1', NULL, 'user', NULL, NULL, 'I like green tea.', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 1798218861240513195, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:11.026617+00', 'done', '6619fe43-f747-43b5-a73e-937139eaa839', NULL),
	(1, 13, 1, 'tea-2', NULL, 'user', NULL, NULL, 'I enjoy green tea.', '2025-08-01 09:00:00+00', NULL, NULL, NULL, 1798218861330107369, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:11.116115+00', 'done', '6619fe43-f747-43b5-a73e-937139eaa839', NULL),
	(2, 18, 19, 'home-1', NULL, 'user', NULL, NULL, 'I live in Riga.', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 1798218862177393679, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:11.964837+00', 'done', NULL, NULL),
	(2, 19, 19, 'home-2', NULL, 'user', NULL, NULL, 'Forget where I live.', '2025-08-01 09:00:00+00', NULL, NULL, NULL, 1798218862264900680, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:12.05083+00', 'done', NULL, NULL),
	(2, 20, 19, 'job-1', NULL, 'user', NULL, NULL, 'I work at Fernhill.', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 1798218862346905316, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:12.133057+00', 'done', NULL, NULL),
	(2, 21, 19, 'job-2', NULL, 'user', NULL, NULL, 'I work at Quillfeather.', '2025-08-01 09:00:00+00', NULL, NULL, NULL, 1798218862440261849, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:12.226443+00', 'done', NULL, NULL),
	(2, 22, 19, 'film-1', NULL, 'user', NULL, NULL, 'My favourite film is Alien.', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 1798218862597680131, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:12.383757+00', 'done', NULL, NULL),
	(2, 23, 19, 'film-2', NULL, 'user', NULL, NULL, 'My favourite film is Alien.', '2025-08-01 09:00:00+00', NULL, NULL, NULL, 1798218862675707897, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:12.461915+00', 'done', NULL, NULL),
	(2, 24, 19, 'film-3', NULL, 'user', NULL, NULL, 'My favourite film is Heat.', '2025-09-01 09:00:00+00', NULL, NULL, NULL, 1798218862750623411, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:12.53664+00', 'done', NULL, NULL),
	(2, 25, 19, 'guitar-1', 'pip', 'user', NULL, NULL, 'I stopped playing guitar.', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 1798218862869572887, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:12.656235+00', 'done', NULL, NULL),
	(2, 26, 19, 'bees-1', NULL, 'user', NULL, NULL, 'I keep bees.', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 1798218862949351444, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:12.735379+00', 'done', NULL, NULL),
	(3, 27, 28, 'home-1', NULL, 'user', NULL, NULL, 'I live in Graz.', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 1798218863021766873, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:12.808141+00', 'done', NULL, NULL),
	(3, 28, 28, 'home-2', NULL, 'user', NULL, NULL, 'I live in Lyon.', '2025-08-01 09:00:00+00', NULL, NULL, NULL, 1798218863101206548, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:12.88711+00', 'done', NULL, NULL),
	(3, 30, 28, 'job-2', NULL, 'user', NULL, NULL, 'I work at Thornbury.', '2025-08-01 09:00:00+00', NULL, NULL, NULL, 1798218863262748779, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:13.048593+00', 'done', NULL, NULL),
	(3, 31, 28, 'colour-1', NULL, 'user', NULL, NULL, 'My favourite colour is blue.', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 1798218863357559274, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:13.143495+00', 'done', NULL, NULL),
	(3, 32, 28, 'colour-2', NULL, 'user', NULL, NULL, 'My favourite colour is yellow.', '2025-08-01 09:00:00+00', NULL, NULL, NULL, 1798218863416042522, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:13.201964+00', 'done', NULL, NULL),
	(4, 34, 34, 'home-2', NULL, 'user', 'ines', 'Ines', 'I live in Tartu.', '2025-09-01 09:00:00+00', NULL, NULL, NULL, 1798218863622500111, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:13.408496+00', 'done', NULL, NULL),
	(1, 16, 1, 'dog-1', NULL, 'user', NULL, NULL, 'I have a dog called Biscuit.', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 1798218861664491521, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:11.450524+00', 'done', '6619fe43-f747-43b5-a73e-937139eaa839', NULL),
	(1, 17, 1, 'colour-1', NULL, 'user', NULL, NULL, 'My favourite colour is red.', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 1798218861800605548, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:11.586989+00', 'done', '6619fe43-f747-43b5-a73e-937139eaa839', NULL),
	(5, 37, 37, 'unjudged', NULL, 'user', NULL, NULL, 'I speak Welsh.', '2025-08-01 09:00:00+00', NULL, NULL, NULL, 1798218864924919593, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:14.732683+00', 'done', NULL, NULL),
	(3, 29, 28, 'job-1', NULL, 'user', NULL, NULL, 'I work at Oakmere.', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 1798218863186677249, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:12.972564+00', 'done', NULL, NULL),
	(5, 39, 37, 'unextracted', NULL, 'user', NULL, NULL, 'I''m allergic to shellfish.', '2025-10-01 09:00:00+00', NULL, NULL, NULL, 1798218865392008244, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:15.192237+00', 'pending', NULL, NULL),
	(4, 33, 34, 'home-1', NULL, 'user', 'tom', 'Tom', 'I live in Leeds.', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 1798218863537126603, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:13.324579+00', 'done', NULL, NULL),
	(4, 35, 34, 'home-3', NULL, 'user', 'tom', 'Tom', 'I live in York.', '2025-10-01 09:00:00+00', NULL, NULL, NULL, 1798218863699449600, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:13.485444+00', 'done', NULL, NULL),
	(5, 36, 37, 'home-1', NULL, 'user', NULL, NULL, 'I live in Bergen.', '2025-07-01 09:00:00+00', NULL, NULL, NULL, 1798218864483324518, '{}', '{}', '[]', NULL, '[]', '{}', '2026-01-05 12:00:14.287503+00', 'done', NULL, NULL);

INSERT INTO public.model_usage VALUES
	('default', '2026-01-05', 'judgement', 'openai/scripted', 1, 281, 20, 0),
	('default', '2026-01-05', 'local_embedding', 'Xenova/all-MiniLM-L6-v2', 79, 647, 0, 0),
	('default', '2026-01-05', 'extraction', 'openai/scripted', 3, 1585, 138, 0);

INSERT INTO public.passage_terms VALUES
	(1, 1, 1.3253012, 'shift'),
	(1, 1, 1.3253012, 'day'),
	(1, 2, 1.3253012, 'night'),
	(1, 2, 1.3253012, 'shift'),
	(1, 5, 1.3253012, 'tartu'),
	(1, 5, 1.3253012, 'live'),
	(1, 6, 1.3253012, 'porto'),
	(1, 6, 1.3253012, 'live'),
	(1, 7, 1.3253012, 'tartu'),
	(1, 7, 1.3253012, 'live'),
	(1, 8, 1.2790698, 'coffe'),
	(1, 8, 1.2790698, 'everi'),
	(1, 8, 1.2790698, 'morn'),
	(1, 8, 1.2790698, 'drink'),
	(1, 9, 1.3017751, 'give'),
	(1, 9, 1.3017751, 'coffe'),
	(1, 9, 1.3017751, 'up'),
	(1, 10, 1.3253012, 'googl'),
	(1, 10, 1.3253012, 'work'),
	(1, 11, 1.2790698, 'googl'),
	(1, 11, 1.2790698, 'microsoft'),
	(1, 11, 1.2790698, 'leav'),
	(1, 11, 1.2790698, 'join'),
	(1, 12, 1.3017751, 'like'),
	(1, 12, 1.3017751, 'green'),
	(1, 12, 1.3017751, 'tea'),
	(1, 13, 1.3017751, 'enjoy'),
	(1, 13, 1.3017751, 'green'),
	(1, 13, 1.3017751, 'tea'),
	(1, 14, 1.3017751, 'daughter'),
	(1, 14, 1.3017751, 'wren'),
	(1, 14, 1.3017751, 'call'),
	(1, 15, 1.3253012, 'peanut'),
	(1, 15, 1.3253012, 'allerg'),
	(1, 16, 1.3017751, 'biscuit'),
	(1, 16, 1.3017751, 'dog'),
	(1, 16, 1.3017751, 'call'),
	(1, 17, 1.3017751, 'red'),
	(1, 17, 1.3017751, 'favourit'),
	(1, 17, 1.3017751, 'colour'),
	(2, 18, 1.3253012, 'riga'),
	(2, 18, 1.3253012, 'live'),
	(2, 19, 1.3253012, 'forget'),
	(2, 19, 1.3253012, 'live'),
	(2, 20, 1.3253012, 'work'),
	(2, 20, 1.3253012, 'fernhil'),
	(2, 21, 1.3253012, 'quillfeath'),
	(2, 21, 1.3253012, 'work'),
	(2, 22, 1.3017751, 'favourit'),
	(2, 22, 1.3017751, 'film'),
	(2, 22, 1.3017751, 'alien'),
	(2, 23, 1.3017751, 'favourit'),
	(2, 23, 1.3017751, 'film'),
	(2, 23, 1.3017751, 'alien'),
	(2, 24, 1.3017751, 'favourit'),
	(2, 24, 1.3017751, 'film'),
	(2, 24, 1.3017751, 'heat'),
	(2, 25, 1.3017751, 'play'),
	(2, 25, 1.3017751, 'stop'),
	(2, 25, 1.3017751, 'guitar'),
	(2, 26, 1.3253012, 'bee'),
	(2, 26, 1.3253012, 'keep'),
	(3, 27, 1.3253012, 'graz'),
	(3, 27, 1.3253012, 'live'),
	(3, 28, 1.3253012, 'lyon'),
	(3, 28, 1.3253012, 'live'),
	(3, 29, 1.3253012, 'oakmer'),
	(3, 29, 1.3253012, 'work'),
	(3, 30, 1.3253012, 'work'),
	(3, 30, 1.3253012, 'thornburi'),
	(3, 31, 1.3017751, 'favourit'),
	(3, 31, 1.3017751, 'colour'),
	(3, 31, 1.3017751, 'blue'),
	(3, 32, 1.3017751, 'favourit'),
	(3, 32, 1.3017751, 'colour'),
	(3, 32, 1.3017751, 'yellow'),
	(4, 33, 1.3017751, '@tom'),
	(4, 33, 1.3017751, 'leed'),
	(4, 33, 1.3017751, 'live'),
	(4, 34, 1.3017751, 'tartu'),
	(4, 34, 1.3017751, '@ine'),
	(4, 34, 1.3017751, 'live'),
	(4, 35, 1.3017751, '@tom'),
	(4, 35, 1.3017751, 'live'),
	(4, 35, 1.3017751, 'york'),
	(5, 36, 1.3253012, 'bergen'),
	(5, 36, 1.3253012, 'live'),
	(5, 37, 1.3253012, 'welsh'),
	(5, 37, 1.3253012, 'speak'),
	(5, 38, 1.3253012, 'move'),
	(5, 38, 1.3253012, 'porto'),
	(5, 39, 1.3253012, 'shellfish'),
	(5, 39, 1.3253012, 'allerg');

INSERT INTO public.passage_vectors VALUES
	(1, 1, 1, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[-0.005508423,-0.05090332,0.064453125,0.047088623,-0.0036640167,-0.07305908,0.090026855,-0.04345703,0.026779175,-0.035491943,-0.03930664,0.02418518,-0.05130005,0.06451416,0.13500977,-0.037200928,-0.053375244,-0.010940552,-0.0008568764,0.024215698,-0.08123779,-0.021636963,-0.018569946,0.03881836,0.036346436,0.01713562,0.028457642,0.0055618286,0.02116394,-0.09008789,-0.15771484,0.087646484,0.035003662,0.01033783,-0.0317688,0.03640747,0.068603516,-0.00894928,0.022460938,0.06225586,0.04699707,-0.018707275,0.04611206,-0.009712219,-0.043914795,-0.03503418,0.034301758,0.0017700195,0.09411621,-0.0030822754,0.01927185,0.05340576,-0.011772156,0.117614746,-0.00548172,0.0715332,0.08227539,0.034240723,0.09527588,0.02456665,-0.011306763,0.10119629,-0.023269653,0.03640747,-0.0715332,-0.019073486,-0.103881836,0.0039100647,-0.009841919,-0.02243042,-0.09362793,0.010696411,0.0005431175,0.06915283,-0.016738892,-0.045806885,0.06085205,-0.10406494,0.06896973,0.028900146,0.0013465881,-0.0010232925,0.01121521,0.025238037,0.014984131,-0.01322937,-0.04272461,0.14086914,0.02357483,-0.018188477,0.0019416809,0.011184692,-0.057647705,0.02394104,-0.03933716,-0.059539795,-0.04876709,0.07922363,0.005935669,0.12561035,0.020019531,0.071777344,-0.014320374,0.042388916,-0.01600647,-0.0368042,-0.0814209,0.01838684,-0.0184021,-0.07501221,-0.0030002594,0.0982666,-0.00069999695,-0.05810547,-0.05819702,0.04168701,-0.020370483,0.04949951,0.009605408,0.023345947,-0.0413208,0.051605225,0.013832092,0.038208008,-0.05859375,-0.022857666,0.05303955,-0,0.010314941,0.005458832,0.007659912,0.046813965,0.08496094,-0.0048294067,-0.066589355,0.036132812,0.068115234,-0.06732178,0.022521973,0.007949829,-0.02166748,-0.0032901764,-0.0037937164,-0.01247406,0.054504395,0.08868408,-0.05456543,-0.028701782,0.0030956268,-0.075683594,-0.011642456,0.08935547,0.0005016327,0.051452637,0.017105103,-0.052490234,0.0791626,0.03729248,0.0042304993,-0.005542755,-0.028427124,0.039520264,-0.006210327,0.014663696,-0.026901245,-0.037353516,-0.04284668,-0.014785767,-0.031341553,-0.021621704,0.017486572,0.006954193,-0.00969696,-0.0011129379,0.12854004,0.060760498,0.01826477,0.06793213,-0.010810852,0.043701172,-0.058380127,-0.06744385,-0.046325684,-0.017822266,0.025024414,-0.084228516,0.07977295,-0.013870239,-0.047332764,-0.013801575,-0.03668213,0.045013428,0.006511688,0.03933716,-0.07128906,-0.024139404,0.043762207,0.04147339,0.0019874573,-0.009536743,-0.018188477,-0.008888245,0.0019836426,0.0012550354,-0.02444458,-0.020462036,-0.062805176,-0.0579834,0.07635498,0.05581665,0.020935059,-0.02355957,0.12805176,0.011940002,-0.0014848709,0.0021762848,0.0151901245,0.020217896,-0.13635254,-0.040405273,0.04031372,0.033843994,-0.04119873,0,0.038085938,-0.04788208,-0.06744385,-0.002779007,-0.013114929,-0.038970947,-0.00068712234,-0.007827759,-0.019256592,0.12988281,0.019515991,0.05618286,-0.057037354,0.009086609,0.0012054443,-0.088012695,0.06781006,0.042816162,-0.026473999,0.012565613,-0.03567505,-0.085632324,-0.07531738,0.089538574,0.03869629,0.072143555,-0.013404846,0.09899902,-0.07574463,0.016464233,-0.04067993,-0.0155181885,-0.0385437,-0.04925537,0.0011539459,0.06585693,-0.091308594,0.034179688,0.013931274,0.028137207,-0.062561035,-0.010101318,0.05593872,0.044647217,-0.039642334,0.047302246,-0.0064964294,0.034362793,-0.06829834,-0.0155181885,0.020401001,0.003917694,-0.0423584,-0.04107666,-0.011711121,0.07952881,-0.030380249,-0.0006766319,-0.09240723,0.027145386,-0.019088745,-0.02758789,0.0077781677,-0.0095825195,0.05392456,-0.13757324,-0.02720642,-0.05609131,-0.026412964,-0.010818481,0.09008789,-0.04360962,0.00969696,-0.028198242,-0.06774902,-0.070129395,0.07330322,0.022888184,-0.068603516,0.032989502,-0.0692749,-0.105407715,0.045135498,0.040802002,-0.07727051,0.025466919,-0.013641357,0.02746582,-0.009178162,0.010360718,-0.01626587,0.026306152,-0.010894775,-0.076660156,0.030227661,-0,-0.035949707,0.032226562,0.10290527,-0.059906006,-0.006702423,-0.05996704,0.015472412,-0.031585693,-0.015655518,-0.021972656,0.12322998,-0.053527832,0.053649902,0.011985779,0.14880371,0.02128601,0.07171631,-0.013404846,-0.044036865,-0.016586304,0.053619385,0.008003235,0.035858154,0.07208252,0.058807373,0.02015686,-0.012573242,0.09259033,0.06188965,0.066467285,-0.018508911,0.07788086,-0.053710938,-0.022781372,0.005104065,-0.03540039,0.053131104,-0.030822754,0.0060157776,0.038330078,0.007247925,-0.07287598,-0.013618469,-0.009780884,-0.103881836,0.02772522,-0.017242432,0.039520264,-0.060272217,0.00548172,0.0060806274,0.002494812,0.059906006,0.04724121,0.0015878677,-0.002538681,0.035095215,-0.0836792,-0.031555176,-0.03778076,-0.0127334595,-0.0109939575,-0.13891602,-0.07220459]'),
	(1, 2, 1, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[0.01197052,-0.07598877,0.018234253,0.050628662,-0.017120361,-0.045928955,0.05328369,-0.040496826,0.08105469,-0.025970459,-0.06628418,0.03086853,-0.058135986,0.040405273,0.077941895,-0.0546875,0.06921387,-0.036987305,0.061706543,0.005405426,-0.05456543,-0.04650879,0.034118652,0.019195557,0.10217285,-0.0016803741,0.028579712,-0.0031661987,0.0129776,-0.11907959,-0.1307373,0.09057617,0.022949219,0.009643555,-0.03555298,0.0413208,0.044799805,0.0028190613,0.03555298,0.06976318,0.06365967,-0.019577026,0.01864624,-0.014884949,-0.05102539,-0.016555786,0.028671265,-0.036590576,0.08618164,0.030731201,0.026748657,0.038879395,-0.031097412,0.14538574,0.036132812,0.06201172,0.051330566,0.044952393,0.070007324,0.060333252,-0.0143966675,0.10437012,0.01234436,0.04006958,-0.022583008,0.040893555,-0.13244629,0.008735657,0.015464783,-0.024734497,-0.07635498,0.017929077,-0.0030384064,0.025482178,-0.058013916,-0.043884277,0.09240723,-0.12976074,0.07183838,0.039367676,0.031188965,-0.014175415,-0.0017414093,0.030410767,0.043182373,-0.032104492,-0.016281128,0.12524414,-0.0032596588,0.019714355,0.019134521,-0.013748169,-0.05718994,0.014656067,-0.028320312,-0.042541504,-0.049713135,0.037353516,-0.0034866333,0.0758667,0.010002136,0.022888184,0.0034980774,0.0309906,-0.044281006,-0.012573242,-0.018600464,-0.0129470825,-0.0015077591,-0.07287598,-0.02268982,0.06713867,-0.004711151,-0.026565552,-0.024642944,0.073913574,0.022201538,0.08135986,0.043792725,0.031982422,0.005619049,0.047058105,-0.00054740906,-0.010360718,-0.03213501,-0.028015137,0.038757324,-0,0.03253174,0.022720337,-0.043121338,0.044006348,0.12878418,0.02949524,-0.02319336,0.06298828,0.018203735,-0.027267456,0.0009689331,0.014411926,-0.02532959,-0.028213501,0.036712646,0.031280518,0.06463623,0.07080078,-0.08288574,-0.05065918,-0.008544922,-0.03479004,-0.008659363,0.0791626,-0.005191803,0.043701172,-0.014678955,-0.057159424,0.062561035,0.03878784,-0.046844482,0.011680603,-0.040039062,0.032836914,0.008979797,0.04168701,-0.06329346,-0.026763916,-0.0146102905,-0.057647705,-0.083740234,0.017700195,-0.021102905,0.008308411,-0.023895264,-0.025802612,0.1027832,0.057800293,0.03994751,0.07574463,-0.0053634644,0.024002075,-0.08068848,-0.09362793,-0.044647217,-0.021636963,0.011878967,-0.05718994,0.032714844,0.019958496,-0.010978699,-0.042022705,-0.016815186,0.0011978149,0.041107178,0.038909912,-0.05871582,-0.02293396,0.06390381,-0.05429077,-0.04852295,-0.023666382,0.029449463,-0.04525757,0.0067634583,0.011436462,-0.020706177,-0.024673462,-0.06161499,-0.06982422,0.06958008,0.0345459,0.022613525,-0.038909912,0.12371826,0.03237915,-0.004196167,0.003862381,0.012428284,0.024429321,-0.11920166,-0.09112549,0.08129883,0.032470703,-0.08227539,0,0.038635254,-0.08605957,-0.07495117,-0.029220581,-0.017654419,-0.07067871,-0.0036582947,-0.060150146,-0.059631348,0.11077881,0.04699707,0.019470215,-0.050567627,0.029373169,0.038238525,-0.1315918,0.04727173,0.04748535,-0.026351929,-0.003118515,-0.004901886,-0.070739746,-0.04348755,0.01828003,0.019851685,0.06854248,0.015029907,0.08770752,-0.097839355,0.011634827,-0.039764404,-0.016662598,-0.02709961,-0.08770752,0.036193848,0.109313965,-0.06964111,0.02784729,0.014511108,-0.023757935,0.0030822754,-0.017349243,0.028656006,0.056121826,-0.04260254,0.055908203,-0.037872314,0.022125244,-0.035247803,-0.0003437996,0.059173584,-0.041290283,-0.045166016,-0.04171753,-0.057861328,0.065979004,0.0077590942,0.028869629,-0.025543213,0.018478394,0.0017366409,0.023971558,0.0020046234,-0.010444641,0.06188965,-0.11071777,-0.022857666,-0.025817871,0.011360168,-0.017288208,0.099975586,-0.04067993,0.034423828,0.041625977,-0.0069274902,-0.068359375,0.060302734,0.011764526,-0.06707764,-0.019805908,-0.036376953,-0.103393555,0.03439331,0.042053223,-0.07104492,0.039123535,0.04437256,0.030792236,-0.0053367615,-0.022338867,-0.008728027,0.03164673,0.00548172,-0.09069824,0.055511475,-0,-0.06732178,0.014694214,0.09832764,-0.061309814,0.009887695,-0.04562378,0.0030212402,-0.02154541,-0.030838013,-0.009498596,0.10266113,-0.047180176,0.078125,-0.03955078,0.13867188,0.011550903,0.07147217,-0.030822754,-0.033416748,-0.028869629,0.05117798,0.0043754578,0.028579712,0.06011963,0.07208252,0.04559326,-0.0015640259,0.10821533,0.06109619,0.03125,0.055633545,0.060760498,0.002029419,-0.016601562,-0.0287323,-0.04296875,0.046783447,0.021331787,0.020492554,0.06323242,-0.008544922,-0.066223145,-0.047424316,-0.015625,-0.10217285,0.03729248,-0.013320923,0.017288208,-0.042877197,0.03817749,-0.0066223145,-0.04421997,0.04232788,0.022003174,0.016647339,-0.062316895,0.057739258,-0.045776367,-0.014778137,-0.042236328,0.0362854,0.0016384125,-0.15979004,-0.071899414]'),
	(1, 5, 1, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[0.046691895,0.03604126,0.026382446,0.054016113,0.038970947,-0.017456055,0.0026855469,0.010169983,-0.029663086,-0.015296936,-0.0059394836,-0.04611206,-0.016296387,-0.023971558,0.05731201,-0.04727173,0.021209717,0.017562866,0.04824829,-0.05001831,-0.030303955,0.024307251,0.083740234,0.008598328,-0.012321472,-0.034484863,-0.040771484,0.11224365,0.07946777,-0.08215332,0.020401001,0.100097656,-0.0670166,-0.031585693,0.0715332,0.051757812,0.006351471,-0.04550171,-0.013809204,0.03164673,0.09289551,0.0619812,0.039489746,-0.0009484291,-0.023254395,-0.038635254,-0.036499023,0.027664185,0.09710693,-0.032043457,-0.009185791,0.019348145,0.012481689,0.07458496,-0.012252808,-0.055389404,0.004535675,-0.019729614,0.09008789,-0.074523926,0.010879517,0.12237549,-0.09277344,0.019485474,-0.020141602,4.3153763e-05,-0.08758545,0.078063965,0.039245605,-0.06750488,-0.043701172,-0.033477783,0.01626587,0.08178711,-0.06939697,-0.013450623,0.029891968,0.047912598,-0.04345703,0.083740234,-0.07354736,-0.03466797,0.011711121,-0.008422852,-0.0017824173,-0.028778076,0.05908203,0.05215454,0.10882568,-0.068115234,0.05429077,0.032348633,-0.022140503,0.037322998,-0.03363037,-0.03765869,0.029953003,-0.025375366,-0.06298828,0.12005615,-0.048187256,-0.06121826,-0.00037240982,0.00040483475,0.04537964,0.061340332,-0.007888794,0.009132385,0.013702393,-0.002035141,-0.033294678,-0.015823364,-0.059448242,0.048339844,0.037628174,-0.006248474,0.07897949,0.026870728,0.005428314,-0.014305115,-0.016174316,0.022094727,0.03845215,-0.023223877,0.0692749,-0.064208984,-0.027450562,-0,0.052459717,0.013343811,0.025268555,0.0018892288,0.04034424,0.007911682,-0.025756836,-0.008605957,-0.060546875,0.06628418,-0.056518555,-0.053100586,-0.012557983,-0.06768799,-0.022476196,0.087524414,0.01285553,-0.0018835068,-0.05026245,0.01171875,-0.061279297,0.00041627884,0.010269165,-0.03665161,-0.1182251,0.036010742,0.07330322,-0.04498291,0.05606079,0.044952393,0.07775879,0.026977539,-0.022491455,0.024795532,0.03805542,0.042022705,-0.07312012,-0.019836426,-0.006843567,0.08605957,0.023361206,-0.015960693,0.021347046,0.012565613,0.101501465,0.027145386,0.15698242,-0.017181396,0.01272583,0.022354126,-0.11273193,-0.020080566,-0.14111328,-0.004425049,-0.08026123,0.016860962,0.07293701,-0.03652954,0.05206299,0.01096344,-0.030410767,-0.0031223297,0.0073127747,-0.0209198,-0.023635864,-0.08203125,-0.068847656,0.013473511,0.08306885,-0.089904785,0.03475952,-0.06317139,0.009262085,0.09362793,0.027908325,0.03982544,-0.042266846,0.015777588,0.010597229,0.044555664,-0.044921875,-0.0033016205,-0.010055542,0.034332275,0.13562012,-0.0098724365,-0.076293945,-0.0071868896,-0.043914795,-0.014770508,0.01084137,0.02067566,0.041625977,-0.08905029,-0.025375366,0,0.031433105,-0.074157715,-0.022155762,-0.017669678,0.021224976,-0.08380127,0.035217285,0.03817749,0.021820068,0.029891968,-0.01991272,-0.050231934,0.08660889,0.08294678,-0.005344391,0.09490967,0.05545044,0.040985107,0.0129776,-0.059417725,-0.14904785,-0.02935791,-0.11468506,0.1352539,-0.0703125,0.007843018,0.05722046,0.010826111,-0.03591919,-0.012611389,0.004840851,-0.08050537,-0.10626221,-0.030761719,-0.014137268,0.013153076,-0.0070495605,-0.036895752,0.010070801,-0.042022705,0.022323608,-0.0038795471,-0.00026845932,-0.068481445,0.028839111,-0.060180664,-0.0008406639,-0.017425537,-0.029891968,0.055633545,0.049865723,0.011260986,0.029296875,-0.045135498,-0.009269714,0.038513184,0.019134521,0.064086914,-0.09429932,0.025405884,0.06750488,0.018600464,-0.016571045,0.040802002,0.020629883,0.040374756,-0.03781128,-0.061553955,0.00034689903,0.015686035,-0.033813477,-0.05621338,-0.03475952,-0.038360596,-0.052459717,0.045288086,0.062194824,0.016464233,0.04324341,-0.057739258,-0.015617371,-0.044189453,-0.08520508,-0.03314209,-0.028762817,0.027389526,-0.008872986,-0.053894043,0.042510986,0.010650635,0.021621704,0.061676025,-0.059417725,0.01701355,0.014831543,-0,-0.0055999756,0.06542969,-0.012290955,0.14355469,-0.030563354,0.02532959,-0.0015964508,-0.011451721,-0.015777588,0.044525146,0.021865845,0.07763672,0.0463562,-0.052886963,0.074035645,0.09411621,0.07208252,-0.0017471313,-0.024520874,-0.033935547,0.04727173,0.014808655,0.061645508,0.0178833,-0.017745972,-0.09063721,0.046783447,0.052947998,0.03942871,-0.07305908,-0.0043678284,0.06719971,-0.057373047,-0.07269287,0.08477783,0.011039734,-0.039123535,-0.08441162,0.07110596,0.05090332,0.022415161,0.029220581,-0.015007019,-0.059753418,-0.07885742,0.015670776,-0.00022745132,-0.03100586,-0.10076904,-0.08532715,0.010543823,0.031143188,-0.021057129,0.05709839,0.09436035,0.015464783,-0.014144897,-0.05908203,0.0038776398,0.01889038,-0.034973145,-0.058166504,-0.057556152,-0.026763916]'),
	(1, 6, 1, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[0.046569824,-0.044067383,0.04711914,0.046447754,0.029891968,0.012130737,-0.0385437,0.024612427,-0.003742218,-0.038116455,0.07159424,-0.14428711,-0.09118652,0.0026378632,0.024627686,-0.04660034,0.0016355515,-0.0026283264,0.02192688,-0.059783936,-0.029922485,-0.03503418,-0.1026001,0.032562256,-0.04272461,0.02444458,0.04626465,0.038482666,0.013771057,-0.0052108765,-0.003484726,0.019439697,0.047027588,-0.018203735,-0.013313293,-0.006149292,0.0124053955,-0.06137085,-0.010826111,0.08117676,0.002046585,-0.008850098,0.003610611,0.0069084167,0.04840088,-0.03540039,0.0038166046,0.023666382,0.070129395,0.030685425,-0.049194336,0.028015137,0.004070282,0.05050659,-0.08685303,0.028381348,0.022354126,0.12249756,0.020477295,0.045166016,0.068603516,0.038391113,-0.1328125,0.0446167,-0.040740967,0.085632324,-0.05697632,0.04034424,0.0072898865,-0.037841797,-0.078125,-0.03414917,0.04714966,0.020736694,0.04058838,0.06732178,-0.026809692,0.020980835,0.052459717,0.014884949,-0.03652954,-0.029037476,-0.07409668,-0.041412354,0.07067871,0.0057144165,0.06762695,0.07183838,0.031921387,0.01878357,0.0006799698,0.053497314,-0.0713501,0.04776001,-0.045196533,0.023422241,-0.0096588135,0.042022705,-0.018341064,0.116760254,-0.0062217712,0.027908325,0.020065308,0.031951904,-0.07543945,0.06738281,-0.038269043,0.060913086,0.026397705,-0.04309082,-0.08807373,0.037261963,-0.05545044,-0.034484863,-0.06585693,0.07836914,0.030715942,-0.034820557,0.062561035,-0.03060913,0.03189087,-0.021820068,-0.04736328,-0.02746582,0.06762695,-0.051361084,0.01914978,-0,0.045959473,0.03488159,0.04373169,0.073791504,0.01713562,0.0138168335,-0.00016570091,-0.026763916,-0.12414551,-0.007217407,0.077819824,-0.036499023,-0.09484863,-0.09655762,0.10369873,0.11315918,0.03955078,0.012207031,-0.03729248,0.030807495,-0.061645508,-0.08013916,-0.055908203,-0.008514404,-0.03805542,0.09429932,-0.048950195,-0.076171875,0.061553955,0.05419922,0.03387451,0.04437256,-0.037322998,0.022369385,-0.049957275,0.0064735413,-0.059265137,-0.05871582,-0.030349731,0.0048217773,0.005832672,-0.007156372,-0.002626419,-0.031311035,0.06781006,-0.0925293,0.03286743,-0.051483154,0.0423584,-0.029403687,-0.046905518,-0.09222412,-0.09631348,0.11273193,0.05834961,-0.023712158,-0.04852295,0.011756897,-0.03314209,-0.01083374,0.06439209,0.0023269653,-0.03378296,0.07849121,-0.011390686,-0.05114746,0.01083374,0.057647705,0.10461426,-0.09020996,0.01374054,-0.0024280548,0.009284973,0.07055664,-0.0970459,0.009552002,-0.005870819,0.07885742,-0.023757935,0.08380127,-0.0048103333,0.030059814,-0.018951416,0.004180908,0.11035156,0.09008789,0.008132935,0.006965637,-0.10064697,0.0068244934,-0.053466797,0.030654907,0.0018968582,-0.01360321,-0.012504578,0,-0.01651001,-0.1005249,0.05343628,0.010734558,-0.058563232,0.04736328,0.034454346,0.04510498,0.023986816,0.054504395,-0.1217041,-0.04095459,0.08703613,-0.051605225,0.03994751,0.00096035004,0.054840088,-0.055236816,0.0057868958,-0.024261475,-0.03338623,0.0635376,0.01612854,0.09667969,-0.002714157,-0.07342529,-0.019958496,0.0770874,-0.11016846,0.0079422,0.03881836,-0.06097412,-0.083984375,-0.04989624,-0.0647583,-0.027282715,-0.024887085,-0.0014638901,0.09503174,0.0960083,-0.041656494,-0.042053223,0.0070343018,-0.00075674057,0.025024414,-0.01676941,0.03225708,-0.10107422,0.016845703,-0.006111145,0.11279297,0.009506226,-0.080444336,-0.023132324,-0.009033203,-0.010101318,-0.018981934,-0.03439331,-0.06262207,-0.051116943,0.029693604,0.0703125,-0.14575195,0.05493164,0.032348633,0.055145264,-0.024429321,-0.013748169,-0.0070762634,-0.020721436,0.0038375854,-0.037261963,0.010009766,0.0692749,-0.03753662,-0.017150879,-0.0025634766,0.13549805,0.057922363,0.015670776,-0.038482666,-0.04095459,0.0064964294,-0.053466797,0.011497498,-0.085754395,-0.055908203,-0.07543945,0.024841309,0.04421997,-0.043182373,0.0725708,-0.035827637,-0.05041504,0.0287323,-0,0.06414795,0.025131226,0.027999878,0.07678223,0.017684937,-0.053985596,-0.017440796,0.043823242,0.012107849,-0.033050537,0.007461548,-0.025527954,0.04119873,-0.027297974,0.038330078,0.011779785,0.047180176,0.039215088,-0.011047363,0.062805176,-0.023071289,0.044433594,0.026382446,-0.013946533,-0.026382446,-0.06137085,0.055267334,0.012313843,-0.046325684,0.021118164,-0.028289795,0.021438599,0.051239014,-0.076293945,0.015792847,0.016296387,-0.053100586,-0.052215576,-0.03225708,-0.020599365,0.015808105,-0.07489014,-0.0357666,-0.029083252,0.0039043427,0.04574585,-0.052978516,-0.040740967,-0.03161621,-0.011398315,-0.041290283,0.020370483,0.072387695,0.033721924,0.0134887695,0.007888794,0.12585449,-0.009140015,0.03579712,0.018127441,0.044647217,0.00566864,-0.062927246,0.0036792755]'),
	(1, 7, 1, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[0.046691895,0.03604126,0.026382446,0.054016113,0.038970947,-0.017456055,0.0026855469,0.010169983,-0.029663086,-0.015296936,-0.0059394836,-0.04611206,-0.016296387,-0.023971558,0.05731201,-0.04727173,0.021209717,0.017562866,0.04824829,-0.05001831,-0.030303955,0.024307251,0.083740234,0.008598328,-0.012321472,-0.034484863,-0.040771484,0.11224365,0.07946777,-0.08215332,0.020401001,0.100097656,-0.0670166,-0.031585693,0.0715332,0.051757812,0.006351471,-0.04550171,-0.013809204,0.03164673,0.09289551,0.0619812,0.039489746,-0.0009484291,-0.023254395,-0.038635254,-0.036499023,0.027664185,0.09710693,-0.032043457,-0.009185791,0.019348145,0.012481689,0.07458496,-0.012252808,-0.055389404,0.004535675,-0.019729614,0.09008789,-0.074523926,0.010879517,0.12237549,-0.09277344,0.019485474,-0.020141602,4.3153763e-05,-0.08758545,0.078063965,0.039245605,-0.06750488,-0.043701172,-0.033477783,0.01626587,0.08178711,-0.06939697,-0.013450623,0.029891968,0.047912598,-0.04345703,0.083740234,-0.07354736,-0.03466797,0.011711121,-0.008422852,-0.0017824173,-0.028778076,0.05908203,0.05215454,0.10882568,-0.068115234,0.05429077,0.032348633,-0.022140503,0.037322998,-0.03363037,-0.03765869,0.029953003,-0.025375366,-0.06298828,0.12005615,-0.048187256,-0.06121826,-0.00037240982,0.00040483475,0.04537964,0.061340332,-0.007888794,0.009132385,0.013702393,-0.002035141,-0.033294678,-0.015823364,-0.059448242,0.048339844,0.037628174,-0.006248474,0.07897949,0.026870728,0.005428314,-0.014305115,-0.016174316,0.022094727,0.03845215,-0.023223877,0.0692749,-0.064208984,-0.027450562,-0,0.052459717,0.013343811,0.025268555,0.0018892288,0.04034424,0.007911682,-0.025756836,-0.008605957,-0.060546875,0.06628418,-0.056518555,-0.053100586,-0.012557983,-0.06768799,-0.022476196,0.087524414,0.01285553,-0.0018835068,-0.05026245,0.01171875,-0.061279297,0.00041627884,0.010269165,-0.03665161,-0.1182251,0.036010742,0.07330322,-0.04498291,0.05606079,0.044952393,0.07775879,0.026977539,-0.022491455,0.024795532,0.03805542,0.042022705,-0.07312012,-0.019836426,-0.006843567,0.08605957,0.023361206,-0.015960693,0.021347046,0.012565613,0.101501465,0.027145386,0.15698242,-0.017181396,0.01272583,0.022354126,-0.11273193,-0.020080566,-0.14111328,-0.004425049,-0.08026123,0.016860962,0.07293701,-0.03652954,0.05206299,0.01096344,-0.030410767,-0.0031223297,0.0073127747,-0.0209198,-0.023635864,-0.08203125,-0.068847656,0.013473511,0.08306885,-0.089904785,0.03475952,-0.06317139,0.009262085,0.09362793,0.027908325,0.03982544,-0.042266846,0.015777588,0.010597229,0.044555664,-0.044921875,-0.0033016205,-0.010055542,0.034332275,0.13562012,-0.0098724365,-0.076293945,-0.0071868896,-0.043914795,-0.014770508,0.01084137,0.02067566,0.041625977,-0.08905029,-0.025375366,0,0.031433105,-0.074157715,-0.022155762,-0.017669678,0.021224976,-0.08380127,0.035217285,0.03817749,0.021820068,0.029891968,-0.01991272,-0.050231934,0.08660889,0.08294678,-0.005344391,0.09490967,0.05545044,0.040985107,0.0129776,-0.059417725,-0.14904785,-0.02935791,-0.11468506,0.1352539,-0.0703125,0.007843018,0.05722046,0.010826111,-0.03591919,-0.012611389,0.004840851,-0.08050537,-0.10626221,-0.030761719,-0.014137268,0.013153076,-0.0070495605,-0.036895752,0.010070801,-0.042022705,0.022323608,-0.0038795471,-0.00026845932,-0.068481445,0.028839111,-0.060180664,-0.0008406639,-0.017425537,-0.029891968,0.055633545,0.049865723,0.011260986,0.029296875,-0.045135498,-0.009269714,0.038513184,0.019134521,0.064086914,-0.09429932,0.025405884,0.06750488,0.018600464,-0.016571045,0.040802002,0.020629883,0.040374756,-0.03781128,-0.061553955,0.00034689903,0.015686035,-0.033813477,-0.05621338,-0.03475952,-0.038360596,-0.052459717,0.045288086,0.062194824,0.016464233,0.04324341,-0.057739258,-0.015617371,-0.044189453,-0.08520508,-0.03314209,-0.028762817,0.027389526,-0.008872986,-0.053894043,0.042510986,0.010650635,0.021621704,0.061676025,-0.059417725,0.01701355,0.014831543,-0,-0.0055999756,0.06542969,-0.012290955,0.14355469,-0.030563354,0.02532959,-0.0015964508,-0.011451721,-0.015777588,0.044525146,0.021865845,0.07763672,0.0463562,-0.052886963,0.074035645,0.09411621,0.07208252,-0.0017471313,-0.024520874,-0.033935547,0.04727173,0.014808655,0.061645508,0.0178833,-0.017745972,-0.09063721,0.046783447,0.052947998,0.03942871,-0.07305908,-0.0043678284,0.06719971,-0.057373047,-0.07269287,0.08477783,0.011039734,-0.039123535,-0.08441162,0.07110596,0.05090332,0.022415161,0.029220581,-0.015007019,-0.059753418,-0.07885742,0.015670776,-0.00022745132,-0.03100586,-0.10076904,-0.08532715,0.010543823,0.031143188,-0.021057129,0.05709839,0.09436035,0.015464783,-0.014144897,-0.05908203,0.0038776398,0.01889038,-0.034973145,-0.058166504,-0.057556152,-0.026763916]'),
	(1, 8, 1, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[0.029464722,0.01914978,0.026153564,0.108947754,0.011917114,-0.010597229,0.08215332,0.02583313,0.0736084,-0.024017334,-0.14099121,-0.028930664,-0.021865845,0.05102539,0.039916992,-0.046722412,-0.019332886,-0.059143066,0.045532227,0.036315918,-0.0309906,-0.061279297,0.07922363,0.074157715,0.06561279,0.096069336,0.08526611,-0.046051025,-0.0050086975,-0.05041504,-0.020370483,0.0050697327,-0.022766113,0.012008667,-0.07104492,0.054595947,0.05783081,0.011734009,-0.01979065,0.05810547,0.01133728,0.016357422,0.061462402,0.014801025,0.0236969,-0.02003479,-0.005504608,-0.03982544,0.09057617,0.054656982,-0.066101074,0.018112183,0.03225708,0.05230713,0.084228516,0.052734375,0.010856628,-0.0055885315,0.11450195,0.11651611,-0.039398193,-0.025756836,-0.037872314,0.059173584,0.031311035,0.032958984,-0.088012695,0.06512451,0.015701294,0.02734375,-0.02885437,0.048614502,0.045959473,-0.024993896,-0.004501343,0.044921875,0.0925293,-0.024673462,0.06561279,0.046447754,-0.023605347,0.0052757263,0.03768921,0.05496216,0.013572693,0.051483154,0.03805542,0.010292053,-0.03894043,-0.04638672,-0.007259369,-0.026153564,0.03274536,0.03036499,-0.042755127,0.0035877228,-0.03048706,-0.008636475,0.012123108,0.061676025,-0.02645874,0.016296387,0.029327393,0.067871094,0.089660645,0.022460938,-0.12213135,0.040893555,0.044952393,-0.08874512,0.022491455,0.009376526,-0.053527832,0.041656494,0.009140015,0.033996582,0.043548584,-0.009025574,-0.061523438,0.04333496,-0.06097412,-0.06402588,0.014320374,-0.06524658,-0.01499176,0.006969452,0.06274414,-0,-0.0047340393,-0.011413574,0.051757812,0.057647705,-0.007160187,-0.045318604,-0.017471313,0.034454346,0.016937256,-0.054229736,0.009597778,0.013885498,-0.09265137,0.022140503,-0.058624268,0.0030326843,-0.040039062,0.07885742,-0.012130737,-0.031463623,0.06854248,-0.049804688,0.04446411,0.06890869,0.0115356445,-0.027908325,0.040527344,-0.05911255,-0.04083252,0.008628845,0.059509277,0.038024902,0.023773193,0.051971436,-0.06213379,-0.039855957,0.05368042,0.046325684,-0.0068588257,0.09136963,-0.060455322,-0.035064697,0.04159546,-0.05316162,0.009628296,-0.011054993,-0.008331299,-0.013305664,-0.058746338,0.010955811,-0.025314331,0.005428314,0.02645874,0.073913574,-0.0289917,-0.08630371,-0.020996094,0.0069618225,0.02720642,0.055389404,-0.005722046,-0.039916992,-0.058563232,0.022094727,-0.018188477,0.040008545,-0.0075798035,-0.0050354004,0.10028076,0.0127334595,0.056427002,0.008094788,-0.014198303,-0.028213501,0.0025978088,-0.09875488,0.009788513,0.015365601,-0.115112305,0.02041626,0.010322571,-0.0049858093,0.05847168,0.054748535,0.060943604,0.07122803,0.012832642,-0.032836914,-0.02381897,-0.04071045,-0.09313965,0.03665161,0.0635376,0.0053634644,-0.07897949,0,0.119262695,-0.0803833,-0.0033035278,0.009567261,-0.05203247,-0.022964478,0.038208008,0.026763916,-0.046661377,0.05355835,0.05731201,0.022201538,0.07104492,0.054229736,-0.0007839203,-0.0491333,0.021896362,0.028274536,-0.06097412,-0.009841919,-0.08428955,-0.01499939,-0.06719971,-0.04043579,0.08319092,-0.016555786,-0.011955261,0.019439697,-0.07684326,-0.0137786865,-0.027999878,0.012626648,-0.04849243,-0.07287598,0.025512695,0.041503906,-0.039001465,0.012794495,0.037322998,0.056854248,-0.047546387,0.05886841,0.027648926,0.03475952,-0.0003862381,-0.039215088,0.0012950897,-0.057678223,-0.11553955,0.05996704,-0.030838013,-0.03817749,-0.04711914,-0.004623413,-0.023712158,0.06732178,-0.001581192,-0.016342163,-0.019134521,0.047821045,-0.06488037,0.049865723,-0.04916382,-0.015731812,0.030807495,0.0059928894,-0.08807373,0.021408081,0.019546509,-0.08721924,0.07513428,-0.07244873,-0.031433105,0.03805542,-0.0446167,-0.015823364,-0.03503418,0.009223938,-0.024536133,-0.008903503,-0.0440979,0.035858154,0.06112671,-0.017684937,-0.09564209,0.0017576218,0.09246826,-0.057403564,0.052856445,0.023727417,-0.029830933,-0.0758667,-0.119384766,0.020767212,0.084472656,-0,-0.09338379,-0.04019165,0.0592041,0.1550293,-0.006351471,-0.024154663,-0.020431519,-0.027404785,-0.05532837,-0.080566406,0.08190918,0.0181427,-0.012245178,-0.0446167,0.0054359436,-0.07067871,0.15441895,0.04724121,-0.040527344,0.06951904,-0.02519226,-0.057861328,0.08135986,0.01701355,0.0574646,-0.027816772,-0.020706177,0.020492554,0.0317688,-0.0062789917,-0.021224976,0.043182373,-0.06866455,0.04385376,-0.023132324,-0.046569824,0.06567383,-0.04751587,-0.034454346,-0.024993896,-0.061401367,-0.08648682,-0.017227173,-0.02507019,-0.08868408,0.062683105,-0.006587982,-0.037597656,0.040222168,0.045166016,0.00818634,-0.0064735413,0.13806152,-0.026321411,-0.00020134449,-0.015853882,0.026977539,0.033935547,-0.060394287,-0.10748291,0.086364746,0.060577393,0.03213501,-0.1463623]'),
	(2, 18, 19, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[-0.0029125214,0.017318726,0.050964355,0.06347656,-0.0020656586,0.015960693,-0.026916504,0.015701294,0.0051612854,-0.070739746,0.0725708,-0.017364502,-0.03942871,-0.029067993,0.013877869,0.0010433197,0.08013916,0.037628174,0.0037460327,-0.09246826,-0.00881958,-0.015991211,0.040252686,-0.0012149811,0.027267456,0.006160736,0.018478394,-4.786253e-05,0.07141113,0.0071487427,0.0345459,0.056518555,-0.052764893,-0.044647217,0.045074463,0.052703857,0.019805908,-0.13012695,0.015319824,0.07476807,0.031921387,0.009521484,-0.00035238266,-0.0127334595,-0.0143585205,0.017852783,0.0048103333,-0.0015821457,0.0637207,0.08483887,-0.031143188,-0.09472656,0.048614502,-0.008598328,-0.045288086,-0.05999756,-0.032409668,0.048858643,-0.045166016,-0.0045814514,0.0035495758,0.0569458,-0.12188721,0.05038452,-0.07147217,0.020355225,-0.0335083,0.009506226,0.036865234,-0.050842285,0.033294678,-0.031463623,-0.031158447,0.02961731,-0.045776367,-0.10491943,-0.023666382,-0.0048713684,0.0692749,0.05178833,0.045288086,-0.015083313,0.029510498,-0.050811768,0.02154541,-0.0067710876,0.077819824,0.12927246,0.089782715,-0.0236969,0.013046265,-0.019210815,-0.06121826,0.017944336,-0.018432617,-0.00047564507,-0.022720337,0.07336426,-0.013931274,0.11035156,-0.02281189,-0.014129639,0.01725769,0.093566895,-0.0059318542,0.07476807,-0.024795532,0.07196045,-0.066833496,-0.033721924,-0.035858154,-0.01576233,0.035217285,-0.002729416,-0.0041542053,0.032043457,0.05142212,-0.020751953,0.040893555,0.036132812,0.04159546,-0.02798462,-0.014007568,0.11102295,0.10180664,0.005683899,-0.022979736,-0,0.033721924,0.010070801,0.0021915436,0.07525635,-0.068603516,-0.033081055,-0.052642822,-0.09069824,-0.09411621,0.074279785,-0.023605347,-0.032318115,-0.035217285,-0.029968262,0.09515381,0.05215454,0.07800293,-0.03189087,-0.040100098,0.03201294,-0.008705139,-0.05142212,-0.052947998,0.0005569458,-0.024597168,0.08392334,0.0715332,-0.04071045,0.03186035,-0.00819397,0.07824707,-0.01361084,-0.026565552,0.033325195,0.049072266,0.074645996,-0.06549072,0.010261536,-0.08520508,-0.0056915283,0.027862549,-0.038635254,-0.08618164,0.0031661987,0.08239746,-0.03010559,0.04925537,-0.036315918,0.074523926,-0.14050293,-0.037475586,0.07165527,-0.08911133,0.083740234,-0.008331299,0.022354126,0.057495117,0.067993164,0.006591797,0.008766174,-0.097717285,-0.0925293,-0.012374878,0.019485474,0.06161499,-0.050750732,-0.016189575,-0.021026611,0.034088135,-0.034729004,0.014404297,-0.036987305,0.015731812,0.049926758,-0.061584473,-0.00031733513,0.029891968,0.0008907318,-0.043518066,0.049835205,-0.035888672,0.006816864,-0.00844574,0.010383606,0.068237305,-0.045806885,-0.037353516,-0.064697266,0.011894226,-0.027740479,-0.06616211,0.033813477,0.042877197,0.008102417,-0.027679443,0,-0.010597229,-0.050811768,-0.026306152,-0.004085541,-0.027923584,0.021148682,0.01902771,0.12237549,0.016723633,0.10089111,-0.10656738,-0.03805542,0.025238037,0.00289917,0.027297974,0.056427002,0.0597229,0.018371582,-0.0013332367,-0.024459839,-0.11743164,0.09515381,-0.0013542175,0.11004639,-0.045410156,0.03111267,-0.03744507,0.016647339,-0.098083496,-0.012649536,-0.018722534,-0.16674805,0.011581421,0.025817871,-0.013290405,0.09259033,-0.015991211,0.029296875,-0.017745972,0.08477783,-0.020385742,-0.041046143,0.022872925,0.031921387,-0.010429382,-0.08428955,0.038757324,-0.053985596,-0.046539307,-0.111694336,0.009712219,0.0151901245,-0.0491333,-0.036376953,0.03250122,0.011116028,0.029846191,-0.045013428,-0.011268616,-0.0031528473,0.040496826,0.06488037,-0.043518066,0.085632324,0.03656006,-0.054229736,-0.07348633,-0.05102539,-0.004135132,0.09448242,-0.058929443,-0.018630981,-0.040649414,0.024139404,0.053894043,-0.057617188,-0.029403687,0.08618164,0.04611206,-0.056671143,-0.044708252,-0.087402344,-0.0423584,-0.0059013367,0.06161499,-0.019744873,-0.021560669,-0.024047852,0.06185913,-0.030899048,0.016540527,0.035461426,-0.036987305,0.013320923,-0.014167786,-0,0.08001709,0.07574463,-0.05026245,0.107666016,-0.04788208,-0.07531738,0.019042969,0.032348633,-0.05206299,0.044708252,-0.13391113,0.07305908,-0.027877808,-0.058624268,0.014892578,0.011985779,0.020690918,0.0046424866,-0.018493652,0.014053345,0.03869629,0.04058838,0.0019369125,0.00472641,-0.082092285,-0.024002075,0.08441162,0.08734131,0.04272461,0.03540039,-0.042388916,0.06982422,-0.031158447,-0.02355957,-0.011543274,0.025146484,0.00774765,-0.00969696,-0.01197052,0.022476196,-0.056427002,-0.0032138824,0.07702637,-0.0010461807,-0.05316162,0.07373047,0.07397461,-0.125,0.03338623,-0.03643799,-0.013801575,-0.011993408,-0.057159424,0.076660156,-0.030700684,-0.011695862,0.03149414,-0.016021729,0.01625061,-0.052642822,-0.0041656494,-0.07458496,-0.049804688,-0.053955078]'),
	(2, 20, 19, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[-0.022476196,-0.04748535,0.047027588,0.048461914,0.053527832,0.016616821,-0.018875122,-0.051605225,-0.025268555,-0.061035156,-0.052001953,-0.03363037,-0.0657959,0.042144775,-0.0023174286,-0.021194458,-0.0390625,-0.023834229,0.059387207,-0.08306885,-0.01210022,0.048339844,-0.009925842,0.004196167,0.04336548,-0.013954163,-0.043884277,0.07354736,-0.017944336,-0.05923462,-0.06323242,0.008872986,0.02758789,-0.018005371,0.15368652,0.107299805,0.0635376,-0.0006170273,0.04168701,0.077819824,-0.03414917,-0.0023612976,0.028518677,0.032348633,-0.08862305,-0.0075187683,0.08929443,0.018859863,0.06359863,0.015052795,0.03475952,0.013175964,0.044067383,-0.041534424,-0.031921387,0.024856567,0.09466553,0.040496826,-0.08459473,-0.015312195,0.075683594,-0.017196655,-0.16259766,0.0836792,-0.018737793,0.011039734,-0.07836914,0.048095703,0.057891846,-0.14343262,-0.0014448166,-0.030166626,-0.019805908,0.05328369,0.062194824,-0.001335144,0.049438477,0.013191223,0.06768799,0.007972717,-0.05130005,-0.013572693,0.04928589,0.049072266,0.047607422,-0.030395508,-0.029296875,0.110839844,0.0059661865,-0.08319092,0.052124023,-0.018554688,-0.12817383,0.046813965,-0.045135498,0.019577026,0.028945923,0.028717041,-0.07019043,0.13903809,-0.07757568,0.0024337769,-0.017791748,-0.0048713684,0.0067634583,0.027450562,-0.043548584,0.03543091,-0.03817749,0.0062713623,0.01576233,0.041015625,-0.07373047,0.07684326,0.027954102,-0.036071777,-0.002609253,0.016479492,-0.05319214,0.013092041,-0.04586792,0.051849365,-0.053527832,0.08215332,-0.06707764,-0.03253174,-0.013832092,-0,0.040374756,0.04058838,0.055541992,0.03665161,0.11071777,0.014808655,-0.019210815,0.032562256,-0.020019531,0.082336426,0.014335632,-0.0030727386,0.01638794,-0.0446167,-0.01953125,0.02746582,-0.05154419,0.03665161,-0.16259766,0.024932861,0.022201538,-0.04269409,-0.07489014,0.06933594,-0.0592041,-0.01689148,-0.036102295,0.03604126,0.1303711,0.035949707,0.08947754,0.009468079,-0.019607544,-0.03363037,-0.01335907,-0.039154053,-0.091308594,-0.08508301,0.035949707,0.008926392,-0.04067993,0.056762695,0.02911377,0.015556335,0.013687134,-0.0513916,0.07659912,0.0513916,0.018508911,-0.07824707,-0.0736084,0.002922058,-0.04421997,0.052734375,0.0033664703,-0.084228516,0.03567505,-0.021575928,0.026382446,-0.03857422,0.027023315,0.028457642,-0.019577026,0.0069122314,-0.06286621,-0.053619385,-0.013458252,-0.047424316,0.17089844,0.008522034,0.011268616,0.046813965,-0.025177002,0.018569946,-0.004638672,-0.004940033,-0.031036377,0.06982422,0.008834839,0.07159424,0.025802612,0.013435364,-0.0085372925,0.011734009,0.10430908,0.009361267,-0.018417358,-0.0368042,-0.019226074,0.0116119385,-0.062805176,0.0023059845,0.026428223,-0.01020813,-0.055633545,0,0.009315491,-0.011245728,0.0056991577,-0.047851562,-0.074279785,0.026870728,0.030899048,-0.050872803,0.02746582,0.05621338,-0.042541504,0.089782715,0.02029419,0.025924683,-0.03918457,-0.02670288,0.0748291,-0.032348633,-0.012184143,-0.027511597,-0.029876709,-0.0014715195,-0.099609375,-0.022827148,0.04812622,-0.0073394775,-0.03439331,0.017929077,-0.05319214,0.010025024,-0.007873535,0.038482666,-0.048614502,0.016540527,-0.021102905,0.022247314,-0.090270996,0.021514893,0.004257202,-0.028320312,0.06311035,-0.074401855,0.033843994,0.0140686035,0.007843018,-0.1159668,-0.09436035,0.017227173,-0.060180664,-0.00090789795,-0.05831909,-0.039245605,-0.021453857,-0.03475952,0.034484863,0.012458801,-0.018707275,-0.07501221,-0.108947754,-0.042053223,0.007835388,0.01096344,-0.084228516,0.11981201,0.0491333,-0.022201538,-0.04876709,-0.050750732,0.01058197,0.054260254,0.0023155212,0.044036865,0.12164307,-0.031021118,-0.11791992,-0.06347656,0.07080078,0.013053894,-0.051116943,0.040924072,-0.04397583,-0.02381897,0.01991272,-0.030776978,0.0023078918,0.02520752,0.08843994,0.043121338,0.03866577,-0.016983032,-0.023223877,0.03164673,-0.0030460358,-0.07159424,0.04736328,-0,0.00083875656,0.11065674,0.0051841736,-0.0101623535,-0.020736694,-0.047668457,0.026138306,-0.03253174,-0.048217773,-0.052764893,0.021118164,-0.0013237,0.06286621,-0.06378174,0.13769531,-0.007827759,0.0791626,-0.027252197,-0.055511475,-0.021118164,-0.027511597,0.037261963,0.032318115,0.0847168,-0.03778076,0.07165527,0.09075928,0.009391785,0.0385437,0.013641357,-0.014221191,0.08770752,-0.0011672974,0.03781128,0.037017822,0.013946533,-0.039093018,-0.030212402,-0.02305603,-0.019592285,0.00831604,-0.03756714,-0.03326416,0.016601562,0.039215088,0.027359009,-0.0036640167,0.0018167496,0.035308838,0.003118515,0.028198242,0.047332764,0.013656616,0.0069351196,-0.0051612854,0.021835327,-0.031433105,-0.088012695,-0.06744385,-0.020324707,0.017684937,-0.093688965,0.014862061,-0.03878784]'),
	(1, 9, 1, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[-0.038238525,0.043823242,0.057403564,0.10180664,0.061828613,-0.01689148,0.05142212,0.026641846,0.040985107,-0.055847168,-0.05947876,-0.0037574768,-0.031982422,-0.0073280334,-0.001364708,-0.09509277,-0.0033893585,-0.038146973,-0.035949707,0.0012044907,-0.019866943,0.0073928833,0.029144287,0.028793335,0.047088623,0.12597656,-0.048797607,-0.029418945,-0.035827637,0.028625488,-0.01802063,-0.03491211,-0.009429932,-0.036834717,-0.033325195,0.01309967,0.05203247,-0.017501831,0.070739746,0.041900635,-0.02456665,0.003194809,0.02897644,-0.020767212,0.084228516,-0.06451416,0.008361816,-0.06854248,0.093688965,0.027740479,-0.013771057,-0.00044846535,-0.06329346,-0.033996582,0.06188965,0.051483154,0.05053711,0.06097412,0.05203247,0.05847168,-0.045196533,-0.050811768,-0.06982422,0.10406494,0.051239014,-0.033477783,-0.049682617,-0.0007095337,0.016174316,0.090270996,0.029510498,0.029541016,0.06744385,-0.027389526,0.01361084,0.04248047,0.07458496,-0.021530151,0.083618164,0.07080078,-0.059936523,-0.039215088,-0.030471802,0.09411621,-0.08123779,-0.0368042,0.10522461,-0.028839111,-0.0046920776,-0.04437256,-0.015037537,0.027908325,0.028060913,0.08178711,-0.03918457,-0.054351807,0.010574341,0.03656006,-0.048675537,0.08325195,-0.053588867,0.04751587,-0.018569946,-0.061035156,0.07849121,-0.013504028,-0.0826416,-0.009750366,0.06903076,-0.037353516,-0.007297516,0.0022735596,-0.0803833,0.10229492,0.047821045,0.097839355,0.031204224,-0.054748535,-0.0078125,0.004310608,-0.03881836,-0.030883789,-0.032592773,0.0077171326,-0.11413574,-0.031219482,0.07220459,-0,-0.0072898865,-0.055145264,0.06384277,0.07421875,0.11663818,0.0063209534,-0.07751465,0.0077171326,-0.009895325,-0.009231567,0.04067993,0.0982666,-0.048828125,-0.049468994,-0.0034236908,0.004776001,-0.03753662,0.047821045,0.056793213,-0.006542206,0.0769043,0.032958984,0.0030536652,0.04083252,-0.02760315,0.025878906,-0.04574585,-0.035491943,-0.03488159,-0.009109497,0.061553955,0.045959473,0.039978027,0.036499023,-0.08477783,-0.037475586,0.034332275,0.0072898865,-0.0473938,0.06262207,-0.0703125,0.06524658,0.004589081,-0.04171753,0.022125244,-0.040222168,0.0024909973,-0.047302246,-0.07269287,0.0025901794,-0.07171631,-0.0016107559,0.04574585,0.09588623,-0.068115234,-0.01828003,0.013900757,0.07141113,0.007408142,-0.00157547,0.013328552,-0.02041626,0.02279663,0.04067993,-0.025634766,-0.030944824,0.012504578,0.0143585205,0.05706787,0.011077881,-0.064453125,0.029205322,-0.0446167,0.028579712,0.04736328,-0.0491333,-0.071777344,-0.004760742,-0.08673096,-0.03137207,0.06890869,-0.054595947,0.012954712,-0.008583069,0.06945801,0.018554688,-0.03253174,-0.060577393,0.009269714,-0.028579712,-0.12213135,0.058624268,0.103027344,-0.052886963,-0.09320068,0,0.08288574,-0.014831543,-0.043395996,0.01461792,0.0010995865,0.02998352,-0.0010795593,0.04425049,0.059295654,0.009643555,0.07165527,0.022323608,0.15136719,0.048187256,-0.048431396,-0.010253906,0.007118225,0.019714355,-0.07922363,-0.056793213,-0.08868408,0.051452637,-0.06774902,-0.0068740845,0.0067749023,0.061401367,-0.0052452087,0.02671814,-0.074035645,-0.03930664,0.02319336,-0.014549255,-0.061187744,0.03479004,0.07824707,0.050720215,-0.059783936,0.017990112,-0.021209717,0.021865845,-0.021865845,0.017669678,0.04244995,0.14331055,0.08300781,-0.026794434,-0.0030441284,-0.081726074,0.003522873,0.08807373,-0.00015628338,-0.06341553,-0.0067749023,0.061676025,0.014457703,0.020324707,0.06100464,0.017486572,-0.027694702,-0.005180359,-0.117492676,0.045776367,-0.07824707,0.004558563,0.05557251,-0.008033752,-0.03540039,-0.005012512,0.05303955,-0.076049805,0.13330078,0.018997192,-0.0036258698,0.025878906,0.05227661,0.028305054,-0.10992432,0.031433105,-0.066711426,-0.068359375,0.047912598,0.0619812,0.040802002,-0.005783081,0.03942871,0.050231934,0.08673096,-0.061035156,-0.017227173,0.039855957,0.022903442,-0.051513672,-8.362532e-05,0.05987549,0.07537842,-0,-0.02558899,0.0058784485,-0.020767212,0.09295654,0.044525146,-0.02571106,-0.02458191,0.048309326,-0.024887085,-0.08679199,-0.07397461,0.049468994,-0.008491516,0.046173096,0.03186035,-0.059265137,0.053649902,-0.023147583,-0.05657959,0.072143555,-0.08081055,-0.01902771,-0.017547607,-0.01133728,0.019317627,-0.02468872,0.0063972473,0.028320312,-0.03326416,-0.011039734,0.012619019,0.015777588,-0.10601807,0.026885986,-0.021911621,-0.01737976,0.019866943,-0.037017822,0.015022278,-0.075805664,-0.038909912,0.013282776,-0.038879395,-0.053588867,-0.072631836,0.030914307,-0.03604126,-0.011329651,-0.053588867,0.0069007874,0.014205933,0.04812622,0.079589844,-0.011413574,0.012916565,-0.03543091,-0.020339966,0.067993164,-0.08691406,-0.039001465,0.041656494,-0.044403076,-0.07220459,-0.09039307]'),
	(1, 10, 1, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[-0.08068848,-0.06402588,0.04156494,-0.029327393,0.02835083,-0.025619507,0.032714844,0.021713257,-0.0037345886,-0.0057868958,0.023773193,0.06124878,0.0026416779,-0.04067993,0.019927979,-0.0005774498,0.041259766,0.03036499,0.0052108765,-0.07678223,0.007575989,-0.005138397,0.09088135,0.004047394,0.06994629,0.028320312,-0.028137207,-0.030319214,0.009994507,-0.06976318,-0.12225342,-0.021057129,0.03805542,0.036224365,0.0028057098,0.03805542,-0.030670166,0.06726074,0.0025196075,-0.010406494,0.018981934,-0.09295654,0.018722534,0.005218506,0.017105103,-0.006729126,-0.020828247,-0.012893677,0.061767578,-0.013664246,-0.05606079,-0.047729492,-0.010345459,-0.040740967,-0.05731201,-0.0289917,-0.050323486,-0.0007362366,0.044830322,-0.04547119,0.020355225,-0.01739502,-0.085876465,0.107788086,0.062683105,0.09222412,0.006072998,-0.010002136,-0.036621094,-0.091430664,0.025878906,0.018859863,-0.029754639,0.07897949,0.06585693,-0.058380127,0.06982422,0.016159058,0.059265137,-0.016067505,-0.010620117,-0.0637207,0.048583984,0.08874512,-0.0029754639,-0.1071167,0.042419434,0.07696533,0.063964844,-0.053100586,-0.035369873,-0.053253174,0.0030345917,0.0069007874,-0.018371582,-0.039367676,0.011199951,0.008987427,0.055786133,0.13305664,0.013046265,-0.03945923,0.05432129,-0.046173096,-0.04837036,0.06677246,-0.09979248,0.05911255,0.005935669,-0.03375244,-0.05895996,0.0007519722,-0.0597229,0.010894775,-0.024612427,-0.04019165,-0.0814209,-0.0063552856,0.10430908,-0.019363403,-0.014266968,0.05682373,-0.03894043,-0.023406982,-0.08544922,-0.011077881,-0.04736328,-0,0.099609375,-0.023864746,0.074157715,0.011833191,0.0068969727,0.004524231,-0.062927246,0.057250977,-0.011749268,-0.0022506714,-0.0031108856,0.0637207,-0.041809082,0.003238678,0.059509277,0.11419678,0.028839111,0.033050537,-0.0473938,-0.037902832,-0.029510498,-0.017410278,0.009033203,-0.0012559891,-0.010910034,0.007858276,-0.03363037,-0.05807495,0.021942139,0.042907715,0.024002075,-0.060028076,-0.040222168,0.015899658,-0.060913086,0.0088272095,-0.109313965,-0.03930664,0.052520752,0.0143585205,-0.06524658,0.017837524,0.042388916,0.032287598,0.01991272,0.028305054,-0.0043258667,-0.024536133,0.08911133,0.041992188,0.044128418,0.039367676,-0.07141113,0.06201172,-0.038330078,0.099487305,0.03540039,-0.031402588,0.025054932,-0.030166626,0.021499634,0.08532715,-0.06335449,0.07525635,-0.08782959,0.0059509277,-0.059539795,0.052093506,0.07293701,0.00274086,-0.010696411,-0.011520386,0.035827637,0.006790161,-0.0446167,-0.019851685,-0.008613586,-0.026504517,-0.101989746,0.0023555756,0.023208618,-0.040893555,0.097839355,0.06713867,0.023162842,-0.01737976,0.012702942,0.015113831,0.021148682,0.003293991,-0.114868164,0.018569946,-0.06933594,0.025299072,-0.049957275,0,-0.16760254,-0.0869751,0.05001831,0.10211182,-0.008674622,-0.011169434,0.056854248,0.0041656494,-0.026428223,0.15148926,0.0007824898,0.023071289,0.020065308,0.031402588,-0.0073547363,0.0059127808,-0.015686035,-0.08532715,-0.0993042,-0.017700195,-0.0859375,0.02029419,-0.018630981,0.04019165,0.049621582,-0.012466431,0.086242676,-0.044952393,-0.047912598,0.05407715,0.02357483,-0.05706787,-0.04525757,0.038116455,0.02796936,-0.027267456,-0.06890869,0.010520935,0.036834717,-0.11798096,-0.036590576,0.0019159317,0.026641846,-0.07800293,-0.012908936,0.023132324,-0.033172607,-0.016784668,-0.035980225,-0.03237915,0.07763672,-0.0032215118,0.055419922,-0.14111328,0.00020992756,-0.0027484894,0.018249512,-0.044433594,-0.058563232,-0.059020996,-0.044952393,-0.04095459,-0.012969971,0.09509277,-0.013938904,-0.04534912,-0.031799316,-0.033935547,-0.011657715,-0.0058021545,0.09069824,0.0065307617,0.056915283,-0.040283203,-0.036712646,0.004989624,0.05508423,0.07232666,-0.014625549,-0.036621094,0.03488159,-0.019424438,0.081970215,0.031555176,0.029785156,0.04901123,0.010177612,0.07104492,0.00920105,-0.060058594,-0.029144287,0.050689697,-0.0736084,0.0065727234,0.010375977,-0,0.0037651062,0.093566895,0.0769043,-0.02583313,0.02154541,-0.02709961,0.020233154,-0.047058105,-0.02482605,-0.11437988,-0.004764557,-0.06137085,-0.036865234,0.0036373138,0.13598633,0.011657715,0.057281494,-0.03277588,-0.02796936,-0.007068634,-0.0541687,0.095825195,0.014579773,0.03652954,0.06640625,0.03967285,0.038269043,0.074523926,0.022735596,-0.0073776245,-0.03515625,0.05947876,-0.111816406,-0.042755127,0.105529785,-0.014785767,0.036346436,-0.08355713,0.01600647,0.009376526,0.031585693,0.068725586,0.08618164,0.0017261505,0.060272217,0.047088623,0.07714844,-0.02381897,0.038269043,0.056030273,-0.03253174,-0.009033203,0.030349731,0.00083875656,0.050933838,-0.099731445,0.019104004,-0.06854248,-0.048309326,-0.015266418,0.07531738,0.014915466,-0.0076408386,0.025344849]'),
	(1, 11, 1, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[-0.028640747,-0.059906006,0.07476807,0.03060913,0.09124756,-0.015060425,-0.012413025,-0.011878967,-0.068115234,-0.021255493,0.01360321,0.041625977,0.045959473,0.012275696,0.011131287,0.04034424,-0.04525757,-0.051757812,-0.060424805,-0.0152282715,-0.16137695,0.004486084,-0.020706177,-0.032348633,0.11352539,0.03277588,-0.06604004,-0.017120361,0.006942749,-0.027664185,-0.07763672,0.010124207,0.041748047,0.034576416,0.053497314,-0.0032367706,-0.0027503967,-0.009788513,0.017166138,-0.055389404,0.023498535,-0.055023193,-0.05911255,0.04562378,0.09106445,0.054107666,-0.032073975,-0.010185242,0.07751465,0.09857178,-0.0158844,-0.088378906,-0.055755615,-0.015380859,-0.06427002,0.04244995,0.025177002,0.05819702,0.018432617,-0.030899048,0.076049805,-0.017822266,-0.06738281,0.090270996,0.009780884,0.09906006,0.009239197,-0.029464722,0.005302429,-0.080200195,-0.06463623,0.01134491,-0.08312988,0.06463623,-0.0061149597,0.0074920654,0.070495605,0.0004851818,0.046417236,0.010482788,-0.006340027,0.022125244,0.0051651,0.11639404,-0.0132751465,-0.06451416,0.030029297,0.0014696121,0.06817627,-0.03878784,-0.013328552,0.025054932,0.041107178,0.012481689,0.0047683716,-0.09033203,-0.02935791,-0.0071144104,0.004901886,0.08154297,-0.025131226,-0.012542725,0.026443481,-0.09509277,-0.05255127,0.0041618347,-0.012199402,0.07525635,0.066833496,-0.013557434,-0.04611206,0.009857178,-0.021194458,-0.07861328,0.030792236,-0.013572693,-0.17211914,0.04232788,0.13793945,-0.03262329,-0.06890869,0.054595947,-0.06124878,-0.07562256,-0.07055664,0.0051994324,-0.060058594,-0,0.019058228,-0.015731812,0.07104492,0.04119873,0.018447876,0.019226074,0.007774353,0.012199402,-0.064697266,-0.08569336,0.050628662,0.107421875,-0.042297363,-0.048034668,0.0748291,0.049438477,0.06604004,0.06359863,0.061706543,-0.0051231384,0.016357422,0.028366089,0.016098022,0.00049066544,0.009780884,0.05911255,-0.02949524,-0.0262146,0.04852295,0.019500732,0.030410767,-0.05529785,-0.06689453,0.010284424,-0.05206299,-0.014427185,-0.031463623,-0.10748291,0.0027236938,0.03265381,-0.114868164,0.0066833496,0.03503418,-0.020324707,0.060394287,-0.058013916,0.02507019,-0.042297363,0.12768555,0.03845215,-0.03427124,0.033843994,-0.020629883,0.054016113,-0.06719971,0.024978638,-0.010421753,0.026107788,-0.04360962,-0.054626465,0.01361084,0.041290283,-0.031829834,0.025924683,-0.07946777,-0.074523926,-0.00818634,-0.011100769,-0.012184143,-0.011108398,-0.0014696121,-0.056793213,0.034820557,0.018844604,-0.0927124,-0.013633728,-0.07519531,-0.029571533,-0.059753418,-0.014732361,0.07849121,-0.00667572,-0.043395996,-0.03314209,0.019561768,0.0011787415,0.06762695,-0.11199951,-0.016952515,0.050109863,-0.14575195,0.033355713,-0.048095703,0.067993164,-0.036834717,0,-0.047943115,-0.09313965,-0.015182495,-0.011207581,-0.026748657,-0.009971619,0.058624268,0.036956787,-0.00642395,0.13061523,0.13635254,0.020446777,0.06298828,0.057800293,-0.058532715,0.046203613,0.028121948,-0.07299805,-0.026824951,-0.017501831,-0.040252686,0.027618408,-0.028396606,0.068481445,0.037841797,-0.006225586,0.018463135,0.00434494,-0.006046295,0.0090408325,0.055725098,0.011108398,-0.05987549,0.012901306,0.05722046,-0.017852783,-0.027954102,-0.0803833,0.013191223,-0.051605225,-0.039489746,-0.05545044,0.0904541,-0.037719727,0.026733398,0.03869629,0.013244629,-0.02456665,-0.031143188,0.023727417,0.05529785,0.008605957,0.050598145,-0.13146973,-0.02760315,0.014503479,0.042510986,0.0009288788,0.0028152466,-0.0206604,-0.06121826,-0.015045166,0.0095825195,-0.0058288574,0.015159607,0.060333252,0.06335449,0.04473877,-0.08972168,-0.076660156,-0.024353027,0.022888184,0.02583313,-0.0501709,-0.068115234,-0.029937744,-0.028152466,0.0024261475,-0.07116699,-0.0013809204,0.064453125,0.025222778,0.10479736,-0.012229919,-0.023223877,-0.04135132,0.04748535,-0.017364502,-0.04937744,-0.04171753,-0.021514893,-0.0045547485,0.042633057,0.00029230118,0.01134491,-0,-0.038848877,0.056884766,0.07183838,0.008605957,0.08508301,0.013946533,-0.0019683838,0.11968994,0.0019416809,-0.024047852,-0.049743652,-0.078125,-0.060180664,0.07922363,0.064819336,-0.027755737,0.0008997917,-0.037078857,0.05935669,0.0209198,0.0016622543,0.056152344,-0.0031108856,-0.03488159,0.04336548,0.039520264,0.061706543,0.06072998,0.033966064,-0.026550293,-0.04525757,0.017547607,-0.07623291,-0.013320923,-0.019256592,0.011169434,0.005886078,0.01902771,0.017181396,0.0021038055,0.020767212,0.15698242,0.04397583,0.019104004,0.022750854,0.05267334,0.037719727,-0.034057617,0.060058594,0.05114746,-0.026107788,0.021011353,0.046722412,0.06347656,0.02708435,-0.07745361,-0.024108887,-0.038879395,-0.057861328,0.042297363,0.04159546,-0.008399963,-0.056518555,-0.01739502]'),
	(1, 12, 1, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[-0.06549072,-0.025299072,0.021316528,-0.013931274,0.044006348,0.0423584,0.10668945,-0.008148193,0.03100586,0.026565552,-0.026550293,-0.0069389343,-0.009223938,-0.023040771,0.070007324,0.01663208,0.0045547485,-0.034576416,-0.047698975,-0.053894043,-0.11566162,0.0625,0.06726074,0.012397766,0.008522034,0.071777344,0.06048584,-0.006439209,-0.04699707,-0.041412354,-0.007797241,0.048309326,-0.076171875,-0.009513855,-0.13977051,0.024429321,0.030685425,-0.10308838,-0.016143799,-0.023269653,-0.028640747,0.038757324,0.07550049,0.01373291,-0.020935059,0.0005173683,0.01461792,-0.00049352646,0.05999756,0.00894165,0.022979736,-0.036224365,-0.0680542,0.041290283,0.042633057,-0.07562256,-0.02684021,-0.00028562546,0.006210327,0.0063323975,-0.010055542,-0.048980713,-0.0026054382,0.06347656,-0.0052452087,0.033416748,-0.10406494,0.08538818,0.016174316,-0.029907227,-0.082336426,0.04019165,0.051940918,0.0345459,-0.053649902,0.0030670166,0.0385437,0.038208008,-0.057373047,0.054107666,0.050201416,0.05795288,-0.027542114,0.09484863,0.030670166,-0.05429077,-0.0066947937,-0.0044441223,-0.01537323,-0.03579712,0.022125244,0.07409668,-0.038757324,0.10559082,-0.07940674,0.040649414,0.012260437,-0.068603516,-0.038635254,0.048309326,-0.031829834,0.056732178,-0.062561035,-0.018127441,-0.037719727,-0.048309326,-0.088256836,-0.025970459,0.04949951,-0.07269287,-0.010513306,-0.0015144348,-0.073913574,-0.023269653,-0.06542969,0.039123535,0.08428955,-0.005970001,0.027374268,0.01322937,-0.015472412,-0.026123047,0.018920898,-0.034851074,-0.07891846,-0.048065186,0.034179688,-0,-0.08331299,0.0024681091,0.07788086,0.004547119,0.13684082,-0.015853882,0.027175903,0.010368347,-0.046661377,-0.021408081,0.03451538,-0.018951416,-0.078552246,-0.029418945,0.026062012,-0.05142212,-0.046813965,0.066345215,-0.031585693,-0.03515625,0.025177002,0.050689697,0.022369385,0.06866455,-0.019592285,-0.08947754,0.122680664,0.03781128,0.049224854,0.0023231506,0.08618164,-0.006526947,0.0032806396,0.0031986237,-0.030456543,-0.08099365,-0.07171631,-0.006679535,0.022155762,0.15527344,-0.035491943,0.030853271,0.0062675476,0.080322266,0.014083862,-0.0030651093,-0.006046295,0.026290894,-0.0048294067,0.003692627,-0.068359375,0.024536133,0.034454346,0.100097656,-0.0357666,-0.08532715,0.008979797,0.04336548,-0.021331787,-0.04824829,-0.07409668,0.02279663,0.009170532,-0.038848877,-0.03994751,0.027023315,-0.11010742,-0.015930176,0.036224365,-0.037078857,0.017120361,-0.022384644,-0.018966675,-0.039764404,0.045074463,-0.09289551,0.08203125,0.036468506,-0.0040016174,-0.02809143,0.023773193,-0.024978638,-0.016555786,0.019897461,-0.020095825,0.0007033348,-0.13598633,-0.00969696,0.04446411,-0.034820557,-0.037597656,-0.038635254,0.055114746,0.00019824505,-0.09692383,0,0.064086914,-0.10662842,0.014137268,0.095825195,0.035217285,-0.13293457,0.0033397675,-0.012565613,0.06665039,0.08013916,0.05041504,0.048614502,-0.0206604,0.16149902,0.026779175,0.05343628,0.06738281,0.11553955,-0.039733887,0.05218506,0.047058105,0.00040745735,-0.008964539,0.027633667,0.0317688,0.064331055,-0.011878967,0.017364502,-0.009521484,0.038208008,0.035003662,-0.00040102005,-0.07946777,-0.053497314,0.013801575,0.0007863045,-0.02394104,-0.10266113,0.00844574,0.09259033,0.020019531,0.0029563904,0.06262207,0.05142212,0.024902344,-0.025238037,-0.06323242,0.045135498,-0.062805176,0.11035156,0.013793945,0.06439209,-0.05834961,-0.010650635,0.029327393,-0.00048804283,-0.022918701,-0.027572632,-0.088012695,-0.06536865,-0.037384033,0.027816772,-0.009841919,0.025543213,0.024993896,0.01626587,-0.050598145,-0.03164673,-0.003643036,0.004951477,-0.036987305,-0.109191895,-0.037017822,-0.0064811707,0.011550903,0.0006623268,0.016586304,0.02508545,-0.06750488,0.030395508,-0.015563965,0.0040664673,-0.021652222,-0.02027893,0.03869629,0.07788086,-0.012680054,-0.018951416,-0.014793396,0.049560547,0.03942871,-0.062469482,-0.024963379,0.061401367,0.08795166,-0,-0.04660034,-0.055664062,0.034240723,0.13977051,0.010940552,-0.026260376,-0.072265625,-0.020645142,-0.018630981,-0.046142578,0.033111572,0.12017822,-0.008277893,0.04949951,0.03894043,-0.0023517609,0.017333984,-0.06530762,-0.020141602,0.0847168,-0.0463562,0.01461792,0.04360962,0.037628174,0.02406311,0.0007176399,0.03643799,0.0022144318,0.035858154,-0.0050964355,0.023590088,0.08105469,-0.06085205,0.07318115,-0.03866577,-0.05999756,0.049346924,0.020751953,-0.08862305,-0.07501221,-0.021102905,-0.01600647,-0.01109314,-0.019424438,-0.049468994,-0.06939697,0.014152527,0.051361084,0.008865356,0.033081055,0.0713501,0.034942627,0.018936157,0.07751465,0.064453125,-0.00010251999,-0.028427124,0.02609253,-0.064331055,-0.052246094,0.06549072,0.06304932,0.071899414,-0.038513184]'),
	(1, 13, 1, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[-0.043060303,-0.034698486,0.048431396,-0.014839172,0.046173096,0.030899048,0.12145996,-0.017623901,-0.0033569336,0.022064209,-0.04095459,-0.022781372,-0.017211914,0.0001616478,0.0770874,0.016357422,-0.032714844,-0.016082764,-0.051361084,-0.076293945,-0.11242676,0.0836792,0.060577393,-0.020889282,0.008506775,0.057006836,0.023361206,0.005962372,-0.008224487,-0.02798462,-0.023345947,0.06414795,-0.05758667,0.004940033,-0.112854004,0.048980713,0.06604004,-0.1184082,-0.004322052,-0.012748718,-0.005039215,0.047943115,0.07556152,0.025650024,-0.009880066,0.011955261,0.006549835,-0.014762878,0.049560547,-0.013893127,0.04046631,-0.00033164024,-0.041015625,0.0637207,0.037597656,-0.07598877,-0.0005440712,-0.032806396,-0.0062942505,-0.021530151,-0.01651001,-0.031311035,-0.0018663406,0.07312012,-0.003704071,0.02520752,-0.08251953,0.07128906,-0.0011100769,-0.04776001,-0.09222412,0.036254883,0.053833008,0.025756836,-0.039886475,0.015327454,0.015014648,0.049804688,-0.057891846,0.053131104,0.06109619,0.06842041,-0.0045928955,0.05886841,0.009338379,-0.09057617,0.0051231384,0.010658264,-0.003528595,-0.026184082,0.008117676,0.0803833,-0.04135132,0.078552246,-0.064941406,0.019744873,0.011238098,-0.034362793,-0.047058105,0.05343628,-0.013656616,0.044128418,-0.056396484,-0.02520752,-0.09674072,-0.028274536,-0.14343262,0.037872314,0.060791016,-0.09301758,-0.026611328,0.036865234,-0.06958008,0.0158844,-0.043762207,0.06994629,0.07098389,0.008705139,0.036224365,0.005630493,-0.03375244,-0.016189575,0.0010299683,-0.05041504,-0.101867676,-0.057769775,0.0069274902,-0,-0.06286621,-0.025405884,0.08239746,0.004447937,0.10614014,-0.010131836,0.023223877,0.011367798,-0.05126953,-0.034118652,0.03652954,0.012008667,-0.07098389,-0.040130615,0.0116119385,-0.035736084,-0.049591064,0.083740234,-0.03741455,-0.013206482,0.026046753,-0.00041508675,0.036865234,0.08984375,-0.03265381,-0.05480957,0.115356445,0.015655518,0.07495117,0.013877869,0.06201172,0.002691269,-0.03100586,-0.00491333,-0.033111572,-0.07623291,-0.06726074,0.024551392,0.034576416,0.14416504,0.0051345825,0.025161743,-0.0031795502,0.0836792,-0.011680603,-0.026489258,0.02796936,0.024230957,-0.02268982,-0.00573349,-0.10223389,0.04269409,0.040863037,0.11651611,-0.00491333,-0.069885254,-0.0055389404,0.02583313,-0.043884277,-0.059936523,-0.062805176,0.032104492,-0.021850586,-0.041534424,-0.04321289,0.07885742,-0.08892822,-0.016845703,0.03086853,-0.025970459,0.026168823,-0.03161621,0.00062942505,-0.07165527,0.080200195,-0.08526611,0.06359863,0.018554688,0.030471802,-0.0026474,0.02557373,-0.013626099,-0.036102295,0.003993988,-0.000995636,-0.01876831,-0.08660889,-0.04336548,0.06976318,-0.014808655,-0.03665161,-0.02798462,0.054626465,-0.016647339,-0.119018555,0,0.07348633,-0.08703613,-0.0069274902,0.072631836,0.013427734,-0.12719727,-0.016830444,-0.019729614,0.051757812,0.11004639,0.033203125,0.059020996,-0.026901245,0.18896484,0.008010864,0.011192322,0.05279541,0.0993042,-0.048858643,0.03387451,0.01977539,0.0064315796,0.012191772,0.027023315,0.028564453,0.06842041,0.0017585754,0.023330688,0.011978149,0.03753662,0.01928711,0.032806396,-0.09283447,-0.059020996,0.013473511,-0.02809143,0.008338928,-0.096191406,0.037200928,0.08721924,0.030029297,0.014434814,0.05368042,0.03765869,0.00015377998,-0.043060303,-0.020446777,0.045654297,-0.08215332,0.09667969,0.00541687,0.083862305,-0.05206299,-0.06506348,0.02456665,-0.012260437,-0.021560669,-0.032409668,-0.0770874,-0.06933594,-0.02798462,0.048736572,-0.026000977,0.018066406,0.06842041,-0.005355835,-0.025039673,-0.04449463,0.015716553,-0.013458252,-0.045410156,-0.109069824,-0.07342529,-0.05331421,0.022094727,0.0014467239,0.01411438,0.018859863,-0.04812622,0.05697632,-0.00036239624,0.039855957,0.014251709,-0.05328369,0.032928467,0.0385437,-0.014297485,-0.005126953,-0.030212402,0.034484863,0.024917603,-0.054229736,-0.048980713,0.04751587,0.1015625,-0,-0.043701172,-0.057861328,0.028839111,0.11529541,-0.0037078857,-0.014854431,-0.048553467,-0.009094238,-0.0002092123,-0.036468506,0.07067871,0.07788086,0.04333496,0.0090408325,0.09387207,0.0009560585,0.043701172,-0.040863037,-0.030670166,0.09088135,-0.017684937,0.01436615,0.039001465,0.0619812,-0.022384644,0.022079468,0.061401367,-0.027694702,0.018188477,-0.0017614365,0.013442993,0.08270264,-0.057495117,0.075683594,-0.03744507,-0.097351074,0.035186768,0.021133423,-0.0491333,-0.06628418,-0.04232788,-0.029663086,-0.033233643,-0.0032234192,-0.06359863,-0.04711914,0.005706787,0.07287598,0.008392334,0.03741455,0.03945923,0.025512695,0.050964355,0.08337402,0.05001831,-0.01159668,-0.04058838,0.005443573,-0.034454346,-0.039367676,0.046295166,0.03878784,0.05105591,-0.06137085]'),
	(1, 14, 1, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[-0.045928955,-0.062408447,0.016586304,0.076416016,-0.088256836,-0.118896484,0.08099365,-0.0051612854,0.07952881,0.036376953,0.052215576,-0.049957275,0.027236938,-0.019454956,-0.050964355,0.0070762634,0.08666992,0.04547119,-0.0082473755,-0.033569336,-0.05682373,0.077697754,0.009544373,0.0440979,-0.0072021484,0.03955078,-0.034576416,0.079711914,-0.004760742,-0.000259161,-0.02798462,-0.0071754456,0.019332886,-0.032318115,0.017410278,0.06335449,-0.019454956,0.06323242,-0.02204895,-0.019927979,-0.05609131,0.021499634,0.037841797,-0.070739746,-0.04046631,-0.015449524,0.013961792,-0.03378296,-0.014808655,0.0038986206,-0.0011663437,-0.055389404,-0.083496094,0.048950195,0.012748718,0.007221222,0.014198303,-0.032684326,0.02708435,0.042175293,-0.016448975,0.07116699,-0.062072754,0.04232788,-0.119262695,0.06512451,0.028152466,-0.037872314,0.049957275,-0.08679199,0.062683105,-0.017028809,0.07080078,0.08709717,0.003993988,0.020263672,0.095703125,0.04827881,0.054534912,0.05316162,-0.09259033,0.027450562,0.03564453,-0.047088623,-0.019546509,0.043640137,-0.0015850067,-0.07208252,-0.009689331,-0.050445557,-0.12036133,-0.036224365,0.03753662,0.014717102,-0.023666382,-0.04348755,0.0019197464,0.022277832,-0.13769531,0.043518066,-0.08190918,0.08929443,0.038238525,0.04977417,0.029006958,0.02078247,-0.0048828125,-0.009635925,0.010017395,-0.0118255615,0.09967041,-0.008720398,0.023864746,0.021835327,0.046569824,-0.13391113,0.04232788,-0.01914978,-0.01121521,0.023773193,-0.0385437,0.07476807,-0.14978027,-0.03338623,0.07434082,0.01965332,-0.05328369,-0,-0.062408447,0.02532959,0.10668945,0.10357666,-0.0066719055,0.10223389,-0.012298584,0.01625061,-0.061035156,-0.009262085,0.01133728,-0.028564453,-0.062408447,-0.09136963,0.04159546,0.0947876,-0.03378296,0.017410278,-0.032592773,0.09283447,-0.019500732,0.05166626,-0.02041626,0.043640137,0.036499023,-0.031219482,0.03262329,-0.019561768,0.099121094,0.036224365,-0.013923645,-0.0074539185,0.081726074,-0.024917603,-0.06384277,-0.12322998,0.017837524,-0.0847168,-0.07598877,0.08905029,0.024368286,-0.021911621,-0.037963867,0.00094890594,-0.07183838,-0.06628418,0.07519531,0.076660156,0.04800415,-0.051605225,-0.052764893,-0.026260376,-0.012588501,0.04840088,-0.0715332,0.02861023,0.019638062,0.0052375793,-0.04611206,-0.011917114,-0.05114746,-0.009742737,0.009056091,0.023254395,0.06689453,-0.086120605,0.06713867,0.026611328,0.034210205,-0.091430664,-0.059814453,-0.03189087,0.0020427704,0.058380127,-0.0017356873,0.010192871,0.06567383,0.04269409,0.022109985,-0.014335632,-0.00025486946,0.029342651,0.025680542,0.07269287,-0.006843567,-0.07751465,-0.07080078,-0.08380127,-0.09674072,-0.009643555,-0.07318115,0.019119263,-0.050720215,0.00073957443,-0.14172363,0,0.07086182,-0.04434204,0.031402588,0.019134521,0.07373047,-0.06982422,-0.0028419495,0.06549072,0.01828003,-0.017807007,0.028366089,-0.064697266,-0.009460449,-0.07244873,0.081604004,0.02734375,0.020629883,-0.026535034,0.0146102905,-0.03616333,-0.010612488,0.018493652,-0.07849121,-0.04458618,0.040283203,-0.056396484,0.0063209534,0.028213501,-0.059936523,0.05239868,-0.033996582,-0.027816772,0.06512451,-0.020614624,-0.086120605,0.03970337,-0.04284668,-0.05960083,-0.0015716553,0.008476257,0.010353088,-0.021316528,0.09326172,0.072265625,-0.0064888,-0.03729248,0.011878967,0.055480957,0.029266357,0.05065918,-0.023834229,-0.03137207,-0.04006958,0.03173828,0.0129776,0.0032024384,0.07507324,-0.06738281,0.018539429,0.012519836,0.03616333,-0.0132369995,-0.02305603,0.05569458,0.0004606247,-0.0036449432,-0.14782715,-0.07147217,-0.090148926,-0.020141602,0.11401367,-0.010673523,0.03012085,-0.07928467,-0.006187439,-0.02281189,0.0137786865,-0.052520752,0.0076141357,-0.013328552,0.010940552,-0.009002686,0.059417725,0.05545044,-0.019302368,-0.028945923,-0.02017212,0.107543945,0.064086914,0.016967773,0.032073975,-0.0079574585,0.016830444,-0.0949707,-0.031707764,-0,0.045440674,0.08459473,-0.02748108,0.0045051575,0.010063171,0.0803833,0.02168274,-0.029907227,-0.04159546,0.030639648,0.030715942,-0.0126953125,-0.019989014,-0.034729004,0.10083008,-0.04373169,0.06347656,0.060302734,-0.003704071,0.002828598,-0.012809753,0.01600647,0.080444336,0.0021324158,-0.012084961,-0.11529541,0.011955261,-0.00013101101,-0.041534424,-0.020339966,-0.0021018982,0.06286621,-0.000333786,0.070251465,-0.034851074,-0.020019531,-0.04928589,0.046295166,-0.005382538,0.068359375,-0.0015735626,0.037353516,0.0071258545,0.024032593,-0.016616821,0.08117676,0.030822754,-0.02545166,0.07476807,0.018417358,0.001367569,0.0152282715,0.035125732,0.028884888,0.0010843277,0.026809692,0.05279541,-0.04840088,-0.060638428,0.002784729,-0.019454956,-0.040618896,-0.026412964,0.010803223]'),
	(1, 16, 1, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[-0.016067505,-0.043060303,0.006690979,0.017227173,-0.1184082,-0.06982422,0.04208374,-0.020858765,0.08105469,-0.014297485,0.02468872,-0.053894043,0.0132369995,0.027114868,-0.007095337,0.011238098,0.05126953,0.0020256042,0.04812622,-0.10003662,-0.08850098,0.041290283,0.09515381,0.002664566,-0.091430664,-0.027648926,0.033569336,0.017929077,-0.03387451,-0.02696228,-0.008583069,0.020248413,0.008529663,-0.035583496,-0.005710602,-0.051208496,0.005393982,0.070007324,0.1307373,0.018951416,0.029846191,0.076293945,0.043060303,-0.062683105,-0.016983032,-0.01802063,-0.027770996,-0.04058838,0.04812622,-0.01159668,0.025390625,0.0014066696,0.0027713776,0.033996582,-0.027801514,-0.056365967,-0.044891357,0.043823242,-0.026687622,0.06854248,-0.021560669,0.074157715,0.03918457,0.017684937,-0.061157227,0.02909851,-0.08917236,0.0657959,0.033050537,0.023986816,-0.021530151,0.023361206,0.08526611,0.025039673,-0.016540527,-0.0703125,0.08392334,0.014419556,0.09454346,0.040405273,-0.18786621,-0.06939697,-0.014877319,0.007987976,0.014335632,0.02960205,0.046051025,0.04220581,-0.062805176,-0.07849121,-0.04156494,-0.059020996,0.013801575,-0.01626587,-0.03466797,-0.104003906,-0.042266846,-0.03289795,-0.07562256,0.06921387,-0.043029785,0.060699463,0.00018894672,0.011383057,0.11895752,0.030563354,-0.045562744,0.05859375,0.04864502,-0.013885498,-0.02645874,-0.019042969,0.013031006,0.02947998,-0.01096344,-0.0031700134,-0.074279785,-0.048309326,0.08709717,-0.03186035,0.021362305,0.050201416,-0.12854004,0.024856567,-0.015701294,0.018707275,0.03616333,-0,-0.012145996,0.042297363,0.04034424,0.058288574,-0.005405426,0.014175415,-0.040252686,0.029876709,-0.03866577,0.047332764,0.042297363,-0.012229919,0.014625549,-0.03652954,-0.018295288,0.038146973,-0.043151855,-0.0012798309,0.05758667,-0.009162903,-0.08123779,0.023086548,0.011367798,0.009796143,0.05670166,-0.020446777,0.0030822754,-0.017700195,0.020111084,0.019424438,0.07788086,-0.00554657,-0.010093689,0.0017967224,-0.11437988,-0.03314209,0.00059461594,-0.053466797,-0.05996704,0.10974121,0.08312988,-0.016952515,0.04611206,0.050872803,-0.021469116,-0.06640625,0.03475952,0.09082031,0.023422241,-0.009757996,0.04208374,0.028747559,0.051239014,-0.0118637085,-0.07946777,-0.06390381,0.072021484,-0.0017595291,-0.0018873215,0.0848999,0.0024604797,-0.021514893,-0.019088745,-0.018081665,0.027496338,-0.03878784,-0.059753418,-0.043182373,-0.04324341,0.0067214966,0.009666443,-0.021438599,0.050445557,-0.03933716,0.055908203,-0.010429382,0.0028648376,0.0062065125,-0.008766174,-0.056762695,0.091918945,-0.043640137,-0.068603516,0.023025513,-0.07836914,0.06185913,0.012832642,-0.033355713,0.00894165,0.03640747,-0.11035156,-0.001789093,-0.012817383,0.023635864,0.011413574,0,-0.012809753,-0.033203125,0.04537964,0.022903442,-0.020187378,-0.022155762,0.017669678,0.04034424,-0.050476074,0.004337311,-0.013832092,0.0014572144,0.07513428,-0.00598526,0.052215576,0.096191406,-0.011787415,0.02432251,0.080322266,-0.08538818,-0.10369873,0.11755371,-0.002298355,0.027954102,-0.03201294,0.057281494,0.043060303,-0.02407837,0.0062217712,-0.09643555,-0.057128906,-0.09289551,-0.016326904,-0.014976501,-0.042816162,0.059173584,-0.0063819885,-0.07611084,-0.062469482,-0.04006958,-0.040405273,-0.056152344,-0.03741455,0.14331055,0.031402588,-0.01902771,-0.012931824,0.0022296906,0.020339966,0.14746094,-0.046936035,-0.04046631,-0.008743286,-0.07775879,-0.03543091,0.050872803,-0.053619385,-0.066711426,0.010154724,-0.043304443,0.008132935,0.044281006,0.035858154,0.12109375,0.003967285,-0.09100342,-0.060394287,-0.07489014,0.03665161,-0.0635376,0.032348633,0.04727173,0.03805542,-0.0569458,0.022918701,0.11230469,0.07019043,-0.08319092,-0.037994385,0.06506348,-0.07470703,-0.049987793,0.09112549,0.05050659,-0.010871887,-0.015991211,-0.06726074,0.071899414,0.03591919,-0.010467529,0.01374054,0.05706787,0.039001465,-0.085754395,0.012199402,-0,-0.002904892,-0.04840088,-0.023773193,0.055664062,0.023284912,0.028305054,-0.05166626,-0.1060791,-0.04525757,0.03366089,-0.023376465,-0.0010347366,-0.0848999,0.041809082,-0.023010254,0.029403687,0.068237305,0.023513794,0.039764404,0.0869751,-0.09576416,0.039855957,0.09210205,-0.054229736,-0.02722168,-0.054626465,0.019958496,0.06695557,-0.06011963,0.030456543,-0.024093628,0.028244019,0.019622803,0.026046753,0.055511475,-0.047332764,-0.01121521,0.0231781,0.010040283,0.029418945,0.022018433,0.0519104,-0.054870605,0.0075645447,-0.011672974,0.046173096,0.0033226013,-0.00687027,0.04360962,0.022247314,-0.07885742,-0.022964478,0.052978516,-0.023010254,-0.018539429,0.0055160522,-0.027648926,-0.06713867,0.11254883,0.07092285,-0.02027893,0.0011873245,-0.03933716,-0.051452637]'),
	(1, 17, 1, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[-0.02041626,-0.009887695,-0.016723633,-0.022415161,0.046203613,0.019805908,0.15209961,-0.03692627,0.039001465,0.018814087,-0.033203125,-0.0019426346,0.042419434,0.012527466,0.023223877,0.026351929,0.019683838,-0.023773193,-0.0715332,-0.068359375,-0.09820557,0.030929565,0.0016613007,-0.041046143,-0.11065674,-0.041137695,0.087890625,0.0025520325,-0.043548584,-0.07458496,-0.07977295,-0.036743164,0.07745361,-0.04650879,-0.030349731,-0.006046295,0.0049095154,-0.06439209,-0.036315918,0.042297363,-0.034057617,-0.013542175,0.1171875,0.06695557,0.03390503,0.06021118,0.014175415,0.050231934,-0.013511658,-0.012069702,0.07446289,-0.0021343231,-0.035339355,-0.00020074844,0.013679504,0.024337769,-0.014335632,-0.066223145,0.04598999,-0.062286377,-0.009338379,0.04272461,-0.04827881,0.007751465,-0.052490234,-0.0032463074,0.053466797,-0.06652832,-0.031311035,-0.009803772,-0.023712158,0.040161133,0.091308594,0.04977417,-0.022842407,0.020828247,0.11553955,0.04006958,-0.060302734,0.0151901245,0.009864807,-0.056610107,-0.0013847351,0.07531738,0.099487305,0.021270752,-0.05429077,-0.0015525818,-0.090270996,-0.026168823,-0.019256592,0.09454346,-0.05065918,0.018875122,-0.07293701,-0.0061416626,0.0058784485,-0.021224976,0.0063552856,0.022705078,0.059783936,-0.011207581,-0.0071754456,0.05987549,0.004535675,-0.026397705,-0.041259766,0.030303955,0.022445679,-0.010978699,0.08306885,-0.018096924,0.011444092,-0.05303955,-0.05230713,0.027374268,-0.057159424,-0.017181396,-0.065979004,0.05178833,0.05517578,0.025772095,-0.025970459,-0.0635376,-0.008041382,-0.09716797,-0.010520935,-0,-0.03955078,-0.03250122,0.029052734,0.018371582,0.024459839,0.025863647,-0.081726074,-0.017120361,-0.06060791,-0.056396484,0.058441162,0.06506348,-0.08319092,-0.009735107,-0.052459717,0.030090332,0.051727295,-0.016220093,-0.11077881,0.026245117,-0.052612305,0.09814453,0.024032593,0.004852295,0.0046195984,-0.03414917,0.010635376,-0.013435364,-0.040924072,0.008056641,0.047851562,-0.017166138,0.016281128,0.0836792,-0.09106445,-0.074035645,-0.06561279,-0.06756592,0.008071899,0.14013672,-0.016342163,0.0040359497,-0.026733398,0.08312988,0.05380249,0.033935547,-0.0040359497,0.011131287,-0.016952515,0.017623901,-0.05178833,-0.03125,0.07281494,0.054901123,-0.006095886,-0.01675415,0.021331787,0.043273926,0.003709793,-0.024841309,-0.08898926,0.067871094,0.046295166,-0.028076172,0.018234253,0.055145264,-0.022079468,0.037628174,0.011558533,-0.040618896,-0.016738892,0.022323608,0.06921387,-0.08850098,-0.074279785,-0.07434082,0.095947266,0.010223389,0.0524292,-0.021942139,-0.06365967,-0.035217285,0.024093628,-0.06335449,-0.04840088,0.052581787,-0.0024433136,-0.01071167,-0.078552246,-0.04397583,0.021316528,-0.043273926,0.05328369,-0.06738281,-0.044067383,0,-0.00333786,-0.038604736,-0.042114258,0.061950684,0.047790527,-0.09814453,0.049682617,0.06536865,-0.05718994,0.065979004,0.074645996,0.07348633,-0.045532227,0.11602783,-0.018249512,0.071899414,0.01739502,0.12792969,-0.019104004,-0.007282257,-0.06561279,0.023117065,-0.03945923,0.013130188,-0.048034668,0.06530762,-0.024032593,-0.04248047,-0.031677246,-0.0569458,-0.010879517,-0.018814087,-0.06390381,-0.038024902,-0.0052261353,0.053985596,-0.021652222,-0.087890625,-0.007423401,0.14575195,0.030883789,0.0025787354,0.061767578,0.026428223,0.0010204315,-0.030181885,-0.037994385,0.06298828,-0.04714966,-0.060791016,-0.015777588,0.029800415,0.0262146,-0.013633728,0.054107666,0.03781128,0.045288086,0.09051514,0.033416748,0.11206055,-0.06958008,0.037597656,-0.066345215,0.11755371,0.042755127,-0.037261963,-0.0013551712,-0.029418945,-0.023544312,0.023040771,-0.025665283,-0.016647339,-0.08062744,0.021560669,0.07501221,-0.10473633,0.06744385,0.03704834,-0.008621216,0.10809326,0.015838623,0.006412506,0.040100098,0.10253906,0.016815186,0.027938843,0.023712158,-0.006603241,0.012130737,-0.10040283,0.030929565,0.06994629,-0.034484863,0.015083313,0.033111572,-0,0.05444336,-0.006072998,0.016677856,-0.03479004,0.05227661,-0.051330566,0.0021533966,-0.08514404,-0.10083008,0.06390381,0.05731201,0.046905518,-0.062438965,-0.0064926147,0.068237305,-0.011878967,-0.043792725,-0.07043457,0.015350342,0.09906006,-0.028915405,0.012702942,-0.00069236755,0.015686035,-0.016464233,-0.029052734,-0.039886475,-0.021347046,0.059173584,0.012817383,0.041107178,0.021942139,0.0002913475,0.04159546,-0.06713867,-0.005176544,0.038604736,0.018829346,0.019561768,-0.10455322,-0.05645752,-0.05206299,-0.0690918,0.01134491,-0.08514404,0.0056610107,-0.033203125,-0.059020996,0.040771484,0.04257202,-0.04421997,-0.0042419434,0.005744934,0.04626465,0.029251099,-0.064208984,-0.06536865,0.07891846,0.017074585,0.06524658,0.078552246,0.04888916,-0.06329346,-0.0043563843]'),
	(1, 15, 1, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[0.003921509,-0.015655518,0.042907715,0.04147339,0.020874023,0.0119018555,0.066223145,0.095825195,-0.03793335,0.0362854,-0.033172607,-0.026855469,0.003200531,-0.08782959,0.057281494,0.014663696,0.089538574,0.020812988,-0.011878967,-0.051849365,-0.0041046143,0.03945923,0.013168335,-0.057800293,-0.037139893,0.0748291,0.034729004,-0.047698975,-0.037628174,-0.045532227,-0.04547119,-0.02935791,-0.03302002,-0.019317627,-0.009391785,-0.02583313,-0.072143555,-0.057403564,0.028762817,0.003030777,0.09234619,0.032226562,0.003967285,-0.08288574,-0.081848145,-0.029647827,-0.0005841255,0.03677368,0.019424438,0.00019943714,0.013206482,0.032714844,0.0085372925,-0.056793213,0.0030441284,-0.014663696,-0.0158844,-0.042388916,-0.0078125,0.003862381,-0.018341064,-0.09661865,-0.027328491,-0.0087509155,-3.4570694e-06,-0.029052734,-0.0440979,0.031402588,0.07092285,0.02166748,-0.045013428,-0.014427185,0.014060974,0.101135254,0.036712646,-0.025939941,0.0670166,-0.020248413,0.0769043,0.033966064,-0.0317688,-0.07696533,0.05419922,-0.0009756088,-0.004924774,0.022369385,-0.033935547,0.10675049,-0.02015686,-0.019943237,0.005558014,-0.08306885,0.07757568,0.12432861,-0.011795044,-0.0025863647,0.03250122,-0.04031372,-0.04949951,0.08709717,-0.0096206665,-0.056365967,-0.005619049,-0.033294678,0.01914978,-0.014816284,-0.05630493,-0.052703857,0.010414124,0.005657196,0.037231445,0.03994751,0.0063591003,0.01309967,-0.10296631,0.038269043,0.12390137,-0.045166016,0.035858154,-0.004272461,0.086120605,-0.028335571,0.021896362,0.029693604,0.022994995,-0.026000977,-0.037322998,-0,-0.040802002,0.03933716,0.09283447,-0.0014162064,-0.006477356,0.08001709,-0.040008545,-0.05429077,0.070373535,-0.0023174286,0.01727295,-0.008430481,-0.06488037,-0.002532959,-0.06719971,0.042633057,-0.109191895,0.037963867,0.01751709,-0.013580322,-0.055114746,-0.005504608,-0.053375244,0.095581055,-0.07354736,0.012252808,0.021759033,-0.04547119,0.010414124,-0.03652954,0.10595703,0.027877808,-0.017211914,0.015579224,-0.024887085,0.030303955,0.005191803,0.049835205,-0.07043457,-0.038360596,0.031585693,-0.046661377,-0.026123047,-0.035461426,0.05999756,-0.00042700768,-0.012542725,-0.021591187,-0.02255249,-0.015960693,0.05432129,0.0075416565,0.061309814,0.019058228,0.0065307617,-0.071899414,0.066467285,-0.020629883,-0.033599854,0.06378174,0.015823364,-0.0027675629,0.024368286,0.03289795,-0.07672119,0.022598267,-0.03463745,0.029800415,0.009819031,0.029800415,0.0690918,-0.04046631,0.034851074,0.033355713,-0.076538086,-0.053955078,-0.014465332,0.110961914,-0.06365967,0.043762207,0.13903809,0.047729492,0.015029907,0.023529053,4.887581e-05,-0.010467529,-0.11029053,-0.038085938,0.078186035,-0.012413025,0.053863525,0.07556152,-0.05316162,0.024169922,-0.13366699,0,-0.030593872,-0.035583496,0.040161133,0.055603027,0.016784668,-0.06604004,0.082214355,0.13220215,0.03277588,0.005554199,0.027679443,-0.013671875,0.059326172,-0.02180481,0.022628784,0.095336914,0.0037021637,0.1821289,-0.054138184,-0.027191162,-0.1328125,0.008308411,0.006439209,0.09362793,0.019134521,0.012054443,0.036010742,-0.039764404,-0.025909424,-0.016448975,0.049713135,-0.04425049,-0.04510498,-0.05630493,0.0029125214,-0.056884766,-0.024398804,-0.024551392,-0.017074585,-0.042053223,-0.103637695,0.0015172958,0.12042236,0.09802246,0.028686523,-0.014984131,0.009819031,-0.049316406,-0.13671875,0.09094238,-0.07366943,-0.0004374981,-0.008415222,-0.086364746,0.01953125,0.02909851,-0.001127243,-0.0022697449,0.052001953,0.013519287,-0.040405273,-0.00749588,-0.05899048,-0.016326904,0.024978638,0.010520935,-0.03842163,-0.049591064,0.045074463,-0.0075149536,0.072387695,0.010986328,-0.06707764,-0.06210327,0.07342529,0.02720642,0.013366699,0.14331055,-0.050567627,-0.044708252,-0.10028076,-0.016586304,0.025817871,0.07788086,-0.053466797,0.05026245,-0.010673523,0.024291992,-0.009506226,0.05596924,-0.06262207,-0.037719727,-0.013305664,0.0154800415,0.008102417,-0,0.030319214,-0.043945312,-0.06719971,0.023910522,-0.03390503,0.06225586,-0.04333496,-0.0008034706,-0.012313843,-0.002696991,-0.012664795,0.066101074,-0.044281006,0.057434082,0.024612427,-0.04147339,-0.026443481,0.0031833649,-0.030593872,0.08831787,-0.13745117,0.08123779,0.051940918,0.030349731,0.039215088,-0.0008530617,-0.012649536,0.057159424,0.12243652,-0.024368286,0.019943237,0.018920898,-0.031921387,-0.026916504,-0.110839844,-0.06518555,0.06878662,-0.045440674,0.029205322,-0.0037212372,-0.030044556,0.018188477,0.034454346,0.0066108704,-0.09185791,-0.07611084,-0.03314209,0.049621582,-0.00072431564,0.025482178,-0.06137085,0.024612427,-0.022888184,-0.046661377,-0.054351807,0.0056419373,-0.027999878,-0.011695862,0.044128418,-0.029373169,0.10144043,-0.033721924,-0.0256958,0.028030396]'),
	(2, 19, 19, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[0.09320068,-0.0262146,0.08355713,0.066711426,0.017929077,0.05645752,0.041168213,-0.050079346,-0.013343811,-0.025558472,0.0657959,-0.047546387,0.025009155,0.0019054413,-0.05117798,-0.028900146,-0.06036377,0.005279541,0.00044965744,-0.072021484,0.0020370483,0.07757568,0.019943237,0.0552063,0.056121826,0.023284912,0.026565552,0.0925293,-0.029907227,0.022155762,0.0881958,0.0770874,-0.09082031,-0.0063476562,0.0028381348,-0.009048462,-0.06512451,-0.011787415,0.0423584,0.009529114,0.07128906,0.024139404,0.03491211,-0.076049805,-0.04360962,0.019058228,-0.01789856,-0.002286911,0.068115234,-0.02319336,-0.0074806213,0.0473938,-0.11651611,0.011856079,0.0068473816,0.008338928,0.035247803,0.082092285,-0.035003662,0.013504028,-0.01889038,-0.03086853,-0.10144043,0.068481445,-0.08660889,0.019805908,-0.004333496,0.07373047,0.033050537,-0.01448822,-0.022354126,0.028305054,0.010955811,0.059143066,0.024810791,0.044311523,-0.010147095,-0.020568848,0.060638428,0.059387207,-0.031204224,-0.06262207,-0.061767578,-0.08227539,0.037139893,-0.0016241074,0.09893799,0.05758667,0.07537842,-0.09100342,0.009147644,-0.024337769,0.028259277,-0.047698975,0.029312134,-0.07232666,0.05142212,0.025161743,-0.078552246,0.16516113,0.019454956,-0.037231445,-0.02368164,0.11187744,0.0076293945,0.049957275,-0.046417236,0.12988281,0.037322998,-0.0141067505,-0.10144043,-0.026885986,-0.06677246,0.08227539,-0.0256958,-0.00018489361,0.08868408,-0.02468872,0.015792847,-0.030227661,-0.06958008,-0.030761719,-0.015716553,0.06976318,-0.0022678375,-0.12072754,-0.0027198792,-0,-0.045196533,-0.009643555,-0.009254456,-0.013549805,0.064819336,0.03375244,-0.020477295,-0.028289795,-0.027252197,0.016860962,0.067871094,-0.021255493,-0.033447266,-0.033477783,-0.0026302338,0.058807373,0.0076560974,0.09765625,0.044921875,0.044921875,-0.04977417,0.012916565,0.037750244,-0.005130768,-0.06323242,-0.09362793,0.009277344,0.0015258789,0.06304932,0.012634277,0.006450653,0.061553955,0.058807373,-0.0005106926,0.0047187805,0.019134521,-0.012451172,-0.049804688,-0.03527832,-0.007709503,-0.00017786026,0.050628662,-0.109680176,0.006072998,0.114990234,-0.07977295,0.15002441,-0.013008118,0.030349731,-0.02444458,-0.064331055,-0.009925842,-0.06628418,0.037902832,-0.07336426,-0.03451538,-0.013587952,-0.013870239,0.01033783,0.008956909,0.018615723,1.1563301e-05,-0.019302368,0.035003662,0.03604126,-0.049926758,0.046051025,0.072631836,-0.068359375,-0.051086426,0.06463623,-0.04425049,-0.0065307617,0.02760315,0.023849487,0.030548096,0.09844971,-0.040496826,-0.009513855,-0.039733887,0.057739258,0.0074005127,-0.036956787,0.026260376,0.11077881,-0.09222412,0.06939697,0.014976501,-0.060455322,0.02217102,-0.1282959,-0.013259888,0.018692017,-0.04953003,-0.053619385,0,-0.019927979,-0.074157715,0.08459473,0.006378174,0.021560669,-0.029586792,0.014503479,0.025558472,-0.01675415,-0.0362854,-0.043823242,-0.0413208,0.059387207,0.09515381,0.016052246,-0.012176514,0.0015201569,0.002943039,-0.1161499,0.037963867,-0.0390625,-0.012710571,-0.0052108765,0.049072266,0.0007195473,-0.022628784,0.034454346,0.05331421,-0.08129883,-0.09289551,-0.02835083,-0.020950317,-0.047332764,-0.020599365,-0.061645508,0.025390625,0.013656616,-0.0054893494,0.0036811829,-0.033966064,-0.038879395,-0.022857666,-0.09283447,0.024765015,0.009391785,-0.0077285767,0.008728027,0.07421875,-0.02267456,0.0019226074,-0.028762817,0.061645508,-0.026901245,-0.088134766,-0.029327393,-0.016815186,0.027816772,-0.03591919,-0.06878662,-0.06500244,-0.023284912,0.03488159,-0.03756714,-0.004688263,0.051452637,-0.013198853,-0.0033683777,-0.025375366,-0.027893066,0.025985718,0.14611816,0.0067710876,-0.038909912,-0.08355713,0.013671875,-0.018798828,-0.0340271,0.16442871,-0.008575439,-0.051605225,0.008529663,0.010757446,-0.046691895,0.040771484,0.061431885,0.053710938,-0.0018157959,-0.02545166,0.049865723,0.021713257,-0.06744385,0.04937744,-0.0067253113,-0.03982544,-0.0758667,-0,-0.04727173,-0.04156494,0.04232788,0.04510498,0.009666443,-0.041870117,-0.009155273,0.0769043,-0.013267517,-0.007446289,-0.03640747,0.021255493,0.052520752,0.021102905,-0.033935547,0.038513184,0.06719971,0.009536743,-0.04534912,0.11138916,-0.0993042,-0.0017156601,0.038024902,-0.0028381348,0.015289307,-0.08276367,0.07946777,0.12536621,0.0076675415,0.01939392,-0.06738281,-0.018661499,0.015083313,-0.065979004,0.031234741,-0.022613525,-0.027069092,-0.0104599,-0.06738281,0.002084732,-0.020950317,-0.03366089,0.055786133,-0.016998291,-0.03427124,-0.0095825195,0.030517578,-0.03704834,-0.024291992,0.023223877,-0.09661865,0.11505127,0.02960205,0.08270264,0.06359863,-0.013793945,0.010108948,-0.033996582,-0.023788452,0.047210693,0.0440979,-0.0036029816,-0.070007324,-0.007980347]'),
	(3, 28, 28, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[0.06188965,-0.028884888,0.008148193,-0.020111084,0.05444336,0.022460938,0.04824829,0.024093628,-0.022628784,-0.01838684,0.043701172,-0.08282471,0.010810852,-0.0076560974,-0.0073547363,-0.048034668,0.018661499,-0.034118652,0.060699463,-0.039916992,-0.026367188,-0.004562378,0.028503418,-0.008796692,-0.023468018,-0.04647827,-0.001127243,0.04043579,0.016082764,-0.0054092407,0.049835205,0.040802002,-0.03591919,-0.031143188,0.046173096,0.00040912628,0.0914917,-0.031066895,-0.044281006,0.11090088,-0.0018186569,0.0057640076,-0.048217773,-0.023834229,0.025878906,0.06829834,4.2796135e-05,0.032592773,0.10748291,-0.029815674,0.016296387,0.07067871,0.04586792,0.014656067,-0.030731201,-0.02116394,0.024353027,0.071777344,0.015136719,0.04788208,0.053100586,0.06188965,-0.14794922,0.043060303,-0.087524414,-0.009628296,-0.070617676,0.084350586,0.022125244,-0.031280518,-0.061065674,-0.043304443,-0.05218506,-0.007080078,0.0178833,0.056365967,0.01727295,-0.047546387,0.05429077,-0.0046691895,-0.10321045,-0.066711426,-0.005844116,-0.056488037,0.087768555,0.011528015,0.15515137,0.047546387,0.1026001,-0.03652954,0.01864624,-0.01977539,-0.07519531,0.017440796,-0.022521973,-0.024215698,0.0008497238,0.009056091,-0.021957397,0.16418457,-0.13452148,-0.036254883,0.02357483,0.050994873,-0.058807373,0.05557251,-0.066833496,0.081604004,-0.037139893,-0.051361084,-0.029541016,-0.0036621094,-0.024642944,0.011520386,0.034576416,0.07519531,0.032287598,-0.02532959,-0.007911682,-0.058166504,-0.018341064,0.079833984,-0.08062744,0.10656738,0.057739258,0.039276123,0.03137207,-0,-0.0070152283,0.04437256,0.02545166,0.020507812,-0.018661499,-0.016921997,-0.026641846,-0.0030937195,-0.04800415,0.058410645,0.038269043,-0.06463623,0.0048561096,-0.04840088,0.06137085,0.052703857,0.09753418,0.005092621,-0.016571045,0.012077332,0.008071899,-0.040893555,0.019042969,-0.020645142,0.036499023,0.021697998,-0.004825592,-0.02230835,0.09790039,0.010360718,0.01411438,-0.0048294067,0.02545166,0.009605408,-0.0061912537,0.07128906,-0.08227539,-0.021133423,-0.033447266,-0.015220642,0.044647217,-0.026107788,0.0015707016,-0.007133484,-0.0029067993,-0.025161743,0.048583984,-0.07110596,-0.0102005005,-0.079711914,-0.08618164,-0.027404785,-0.08874512,0.0904541,-0.054351807,0.047058105,0.02998352,-0.013038635,0.094177246,-0.05407715,-0.018249512,-0.025344849,-0.0496521,0.031829834,0.043426514,-0.089904785,0.034942627,0.028778076,0.03427124,-0.09698486,0.015113831,-0.02355957,0.028839111,0.0055389404,0.048583984,0.018173218,-0.08319092,0.03237915,0.0020751953,0.03543091,-0.10321045,-0.011657715,-0.09246826,0.017105103,0.14489746,-0.011146545,0.004085541,-0.025497437,-0.04333496,-0.04156494,-0.028503418,-0.028442383,0.046447754,0.008934021,-0.07739258,0,-0.026184082,-0.0413208,0.057891846,0.013923645,0.05709839,0.08605957,-0.0034294128,0.10913086,-0.020492554,0.040802002,-0.076293945,-0.045806885,-0.00036239624,-0.015548706,0.0024604797,-0.022827148,0.0446167,0.055633545,-0.024719238,0.034484863,-0.064697266,0.032073975,0.017410278,0.062164307,-0.016036987,-0.008522034,0.018753052,0.0025920868,-0.11669922,-0.0158844,-0.057037354,-0.109680176,-0.063964844,-0.027404785,0.04058838,0.064331055,0.011009216,-0.0022716522,-0.001036644,0.109680176,-0.05340576,0.0006699562,-0.0060310364,0.101501465,0.024093628,0.0010080338,0.0028190613,-0.0413208,-0.00028538704,0.033599854,0.035949707,0.031951904,-0.064941406,0.003042221,-0.036499023,0.011650085,0.007331848,-0.0335083,-0.093566895,-0.01626587,0.02407837,0.06161499,-0.13635254,0.07672119,0.0501709,0.00016391277,-0.11529541,-0.030578613,-0.010940552,-0.07928467,-0.06323242,-0.08288574,0.033233643,0.013389587,-0.08325195,-0.106933594,0.02456665,0.04977417,0.080078125,0.010879517,-0.042907715,-0.09863281,-0.030441284,0.024368286,0.061462402,-0.029769897,-0.017929077,-0.06793213,0.08758545,-0.027053833,0.047698975,0.042938232,0.014854431,-0.03100586,0.039031982,-0,0.06359863,0.043395996,0.04699707,0.06958008,0.024932861,-0.07141113,-0.00970459,0.022949219,-0.078186035,0.03491211,-0.005332947,0.06173706,0.054229736,-0.13513184,0.037506104,0.037109375,0.044006348,-0.01398468,-0.04736328,0.03543091,-0.017593384,0.03074646,-0.02609253,-0.0036201477,-0.006088257,-0.10479736,0.032196045,-0.03942871,-0.056549072,-0.00036978722,0.011001587,0.10144043,0.0073280334,0.020492554,0.06689453,-0.0024642944,-0.012413025,0.01828003,0.008293152,0.012870789,-0.046844482,-0.066345215,-0.025177002,-0.01940918,-0.0009226799,0.0826416,-0.026687622,-0.10308838,-0.025680542,-0.024475098,-0.0129776,0.060302734,0.08630371,0.038116455,-0.010124207,-0.018692017,-0.02003479,-0.03945923,0.042785645,0.025756836,-0.0013895035,-0.027633667,-0.025115967,-0.046081543]'),
	(3, 30, 28, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[-0.0063591003,-0.041870117,0.07611084,0.008460999,0.0054092407,0.0055503845,-0.033996582,-0.06994629,-0.07244873,-0.029647827,0.0040359497,0.031799316,0.028289795,0.029144287,-0.031311035,0.025405884,0.027267456,0.030090332,0.06500244,-0.06390381,-0.0023002625,0.004737854,-0.016906738,-0.010414124,0.030395508,-0.0052986145,0.03945923,0.105041504,-0.08294678,-0.06939697,-0.031051636,-0.03277588,-0.06008911,-0.052337646,0.095947266,0.13598633,0.07556152,0.061309814,0.09490967,0.028259277,0.033172607,0.009902954,0.057037354,0.014579773,-0.078063965,-0.029724121,0.09613037,-0.022979736,0.043670654,0.0110321045,0.023803711,-0.01574707,0.057159424,-0.028686523,-0.042266846,-0.028305054,-0.035888672,0.023239136,0.016021729,-0.048858643,0.07733154,-0.010025024,-0.12561035,0.047027588,0.033294678,-0.0031356812,-0.05532837,0.06878662,0.023284912,-0.11016846,-0.019561768,-0.058166504,-0.039031982,0.017913818,0.04727173,-0.002023697,0.05331421,-0.007881165,0.0501709,-0.0018749237,-0.042755127,-0.06591797,0.01828003,0.06185913,0.052703857,-0.06616211,0.0546875,0.14990234,0.031829834,-0.039733887,0.08325195,-0.018066406,-0.083862305,0.042419434,0.008033752,-0.03656006,-0.03894043,0.095947266,-0.070251465,0.14001465,-0.023025513,-0.03086853,0.023544312,0.0035877228,0.039398193,-0.02671814,-0.11224365,0.07800293,-0.027709961,0.0015087128,0.056396484,0.03466797,-0.1529541,0.04949951,-0.021408081,0.0038585663,0.021743774,0.06124878,-0.013542175,0.0041656494,0.07019043,0.13098145,-0.044128418,0.031921387,-0.07647705,0.00969696,-0.0076179504,-0,-0.05908203,0.034362793,0.036132812,-0.009780884,0.070373535,-0.015060425,-0.030639648,0.019927979,0.05886841,0.027740479,0.02935791,0.084106445,0.043304443,-0.086120605,-0.1005249,0.020202637,0.02861023,0.0060157776,-0.11834717,0.00030755997,-0.03100586,-0.019515991,-0.05545044,0.036193848,-0.06121826,-0.05239868,0.017684937,-0.026229858,0.15100098,0.05206299,0.05444336,0.01586914,0.017837524,-0.035125732,0.03375244,0.03439331,-0.082336426,-0.09509277,0.05545044,-0.09899902,0.017578125,-0.020614624,0.12561035,0.0181427,-0.04824829,-0.014945984,0.05218506,0.0039978027,-0.01474762,0.0049095154,-0.017623901,-0.033416748,-0.028289795,0.034606934,0.024765015,-0.08544922,-0.008094788,0.010574341,0.06335449,-0.02720642,0.010551453,0.047607422,-0.00724411,0.027236938,-0.027542114,-0.099243164,0.0044784546,-0.023330688,0.10473633,-0.00712204,0.028839111,0.041015625,0.025680542,0.028411865,-0.08459473,0.016708374,-0.04147339,0.029907227,0.01600647,-0.0016393661,-0.03768921,-0.025161743,-0.038146973,0.026000977,0.11853027,0.007911682,-0.027511597,-0.037384033,-0.009315491,-0.015960693,-0.039978027,0.01977539,-0.041992188,0.05407715,-0.062561035,0,0.0077438354,-0.021209717,0.07562256,0.019927979,-0.07678223,-0.004512787,0.07293701,-0.04397583,-0.018356323,0.08618164,-0.009803772,0.05392456,-0.0085372925,0.0335083,0.003036499,0.018875122,0.08880615,-0.02067566,-0.001335144,-0.06896973,-0.076049805,0.03829956,-0.042633057,0.056243896,-0.014595032,0.008018494,0.03213501,-0.039001465,-0.06561279,0.0066490173,-0.017608643,0.013320923,-0.055480957,-0.033172607,-0.068725586,0.049713135,-0.013916016,0.0023536682,0.06878662,-0.024551392,0.04562378,-0.09295654,0.020584106,0.07006836,-0.008460999,-0.06921387,-0.03817749,0.048583984,-0.014427185,0.026641846,-0.060760498,0.03744507,0.026046753,-0.028289795,-0.07409668,0.010192871,-0.0022449493,-0.05432129,-0.12121582,-0.05493164,-0.043914795,-0.018661499,-0.05102539,0.053894043,0.024887085,-0.02696228,-0.13549805,-0.07684326,-0.03942871,0.02130127,-0.019836426,0.014640808,0.04925537,-0.10839844,-0.05050659,-0.040405273,0.08001709,-0.047698975,-0.06555176,0.028030396,0.0039749146,-0.029434204,-0.0022277832,0.06506348,-0.01965332,0.016036987,0.07385254,0.089538574,0.03744507,-0.0692749,0.029846191,-0.02432251,-0.012046814,-0.012794495,0.010673523,-0,-0.023406982,0.10021973,0.04156494,-0.053131104,-0.023864746,0.00466156,0.03475952,0.019226074,0.0132751465,0.053741455,0.009483337,-0.031585693,-0.020904541,-0.036499023,0.0927124,0.020370483,0.06402588,0.016540527,-0.047729492,-0.020965576,-0.01108551,0.028945923,0.05899048,0.087402344,-0.021591187,0.051086426,0.07574463,-0.039398193,-0.013221741,-0.013458252,0.016586304,0.07336426,-0.0126571655,0.003692627,-0.08337402,-0.006614685,0.031341553,-0.031982422,0.03213501,0.0060157776,-0.015472412,-0.039154053,-0.050354004,0.009048462,-0.010871887,-0.0023021698,0.011291504,0.08868408,0.0112838745,-0.013465881,-0.0024986267,0.06286621,0.030303955,-0.07141113,-0.0035705566,-0.013679504,-0.00831604,-0.069885254,-0.0231781,-0.0057296753,0.07867432,-0.093933105,-0.03149414,-0.0045928955]'),
	(3, 31, 28, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[-0.04437256,0.0041275024,0.041412354,-0.03527832,0.050354004,0.00907135,0.15551758,-0.043762207,0.027008057,0.06311035,-0.034484863,-0.023422241,0.075683594,0.028900146,0.018051147,0.07116699,0.025726318,-0.06878662,-0.07537842,-0.030349731,-0.11248779,0.06939697,0.013206482,0.0090408325,-0.121520996,-0.008071899,0.085876465,0.047180176,0.0061073303,-0.01209259,-0.11663818,-0.024902344,0.05871582,-0.050933838,-0.016189575,-0.07336426,-0.0008211136,-0.02720642,-0.025421143,0.026885986,-0.045654297,0.007858276,0.057891846,0.018310547,3.027916e-05,0.046081543,0.012390137,0.014328003,-0.018356323,0.01524353,0.044555664,0.0064811707,-0.032409668,0.018630981,0.018936157,0.039001465,-0.012374878,-0.06890869,0.049224854,-0.011711121,-0.04171753,0.055633545,-0.020553589,0.034301758,0.021194458,0.027786255,-0.011665344,-0.01966858,-0.070495605,-0.03567505,-0.019760132,0.019607544,0.09265137,0.09448242,0.019302368,0.051849365,0.09674072,-0.012901306,-0.059265137,-0.011405945,-0.010482788,-0.10620117,-0.018859863,0.07159424,0.036376953,0.0042762756,-0.022827148,0.026321411,-0.100097656,-0.018096924,0.012680054,0.06677246,-0.09649658,-0.031036377,-0.044067383,0.015113831,0.031707764,-0.028747559,0.02079773,0.0055503845,0.024932861,-0.027832031,-0.023117065,0.016189575,0.0074501038,-0.01751709,0.015914917,0.026473999,0.07733154,-0.029922485,0.0904541,-0.06939697,-0.0024909973,-0.020309448,-0.036071777,0.05053711,-0.05380249,0.02218628,-0.025436401,0.046905518,0.06542969,0.0047340393,-0.009475708,-0.05102539,-0.07507324,-0.020080566,-0.0011348724,-0,0.00349617,-0.030563354,0.03012085,0.048858643,-0.014091492,-0.013374329,-0.059539795,-0.011489868,-0.07458496,-0.05908203,0.0340271,0.05923462,-0.08178711,-0.0140686035,-0.037597656,-0.002981186,0.024398804,-0.023254395,-0.121276855,0.068359375,-0.03414917,0.1038208,0.008995056,0.013717651,0.04043579,-0.058563232,0.030960083,0.007286072,-0.015182495,0.0039978027,0.07928467,0.04458618,-0.014274597,0.012542725,-0.06500244,-0.10119629,-0.024536133,-0.07220459,-0.051574707,0.123413086,-0.010688782,-0.0024051666,-0.028793335,0.054016113,0.02859497,0.05429077,0.03930664,0.021499634,-0.021728516,-0.016479492,-0.076538086,0.0017728806,0.040130615,0.010215759,0.026367188,0.0049209595,0.06488037,-0.0005502701,5.6624413e-06,-0.003791809,-0.064453125,0.06060791,0.052246094,-0.05908203,0.027679443,0.010818481,-0.042175293,0.019256592,-0.006011963,-0.10473633,-0.0362854,0.022476196,0.037384033,-0.08441162,-0.067993164,-0.055511475,0.08746338,-0.017745972,0.00020420551,-0.02394104,-0.06549072,-0.03768921,0.09454346,-0.0814209,-0.025604248,0.07873535,-0.013183594,-0.04498291,-0.079589844,-0.056762695,0.004371643,-0.027160645,0.049316406,-0.02281189,-0.10864258,0,-0.033813477,-0.048339844,-0.0042152405,0.07421875,0.039367676,-0.08850098,0.031021118,0.035095215,-0.0287323,0.088256836,0.07635498,0.09197998,-0.0017585754,0.09185791,-0.02508545,0.06500244,0.02720642,0.09875488,-0.025039673,-0.014533997,-0.051727295,0.04953003,0.014076233,0.014022827,-0.029312134,0.07550049,-0.018432617,-0.019348145,0.014442444,-0.02709961,-0.023834229,0.026672363,-0.03189087,-0.03378296,0.039398193,0.048065186,-0.04260254,-0.14440918,-0.0024261475,0.15600586,-0.042114258,0.0018701553,0.055114746,0.0084991455,-0.05206299,-0.0546875,-0.0131073,0.058288574,-0.016937256,-0.035064697,-0.040374756,0.0069351196,0.0231781,-0.02696228,0.09301758,0.026687622,0.050109863,0.10205078,0.045654297,0.075805664,-0.040222168,0.053497314,-0.02067566,0.10424805,0.022247314,0.016326904,-0.030899048,-0.084472656,-0.0463562,-0.018096924,-0.08605957,-0.062347412,-0.08807373,0.029251099,0.072021484,-0.06347656,0.07824707,-0.010566711,-0.06149292,0.11102295,0.008056641,0.053253174,0.04458618,0.042663574,-0.008613586,0.020584106,0.01436615,0.0008673668,-0.0054969788,-0.122924805,0.009780884,0.07305908,-0.032562256,0.005168915,-0.014465332,-0,0.025619507,-0.020187378,0.036224365,0.0033664703,0.039154053,-0.085510254,-0.0025558472,-0.11669922,-0.033447266,0.039001465,0.04611206,0.0018720627,-0.07513428,0.057556152,0.05947876,-0.038238525,-0.04171753,-0.084350586,0.017486572,0.088256836,-0.072631836,-0.023895264,0.004070282,0.013130188,-0.018188477,-0.04071045,-0.055145264,-0.002046585,0.07788086,0.019973755,0.03112793,0.032958984,0.007926941,0.041259766,-0.059173584,0.043640137,0.018035889,0.046173096,-0.00699234,-0.060028076,-0.011917114,-0.07470703,-0.088134766,0.0012216568,-0.05065918,-0.02418518,-0.0023231506,0.037109375,-0.0056495667,0.048858643,-0.039398193,-0.027359009,0.042266846,0.029083252,0.09661865,-0.051574707,-0.06048584,0.081726074,0.039978027,0.02748108,0.05709839,0.07366943,-0.06500244,-0.024749756]'),
	(4, 34, 34, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[0.046691895,0.03604126,0.026382446,0.054016113,0.038970947,-0.017456055,0.0026855469,0.010169983,-0.029663086,-0.015296936,-0.0059394836,-0.04611206,-0.016296387,-0.023971558,0.05731201,-0.04727173,0.021209717,0.017562866,0.04824829,-0.05001831,-0.030303955,0.024307251,0.083740234,0.008598328,-0.012321472,-0.034484863,-0.040771484,0.11224365,0.07946777,-0.08215332,0.020401001,0.100097656,-0.0670166,-0.031585693,0.0715332,0.051757812,0.006351471,-0.04550171,-0.013809204,0.03164673,0.09289551,0.0619812,0.039489746,-0.0009484291,-0.023254395,-0.038635254,-0.036499023,0.027664185,0.09710693,-0.032043457,-0.009185791,0.019348145,0.012481689,0.07458496,-0.012252808,-0.055389404,0.004535675,-0.019729614,0.09008789,-0.074523926,0.010879517,0.12237549,-0.09277344,0.019485474,-0.020141602,4.3153763e-05,-0.08758545,0.078063965,0.039245605,-0.06750488,-0.043701172,-0.033477783,0.01626587,0.08178711,-0.06939697,-0.013450623,0.029891968,0.047912598,-0.04345703,0.083740234,-0.07354736,-0.03466797,0.011711121,-0.008422852,-0.0017824173,-0.028778076,0.05908203,0.05215454,0.10882568,-0.068115234,0.05429077,0.032348633,-0.022140503,0.037322998,-0.03363037,-0.03765869,0.029953003,-0.025375366,-0.06298828,0.12005615,-0.048187256,-0.06121826,-0.00037240982,0.00040483475,0.04537964,0.061340332,-0.007888794,0.009132385,0.013702393,-0.002035141,-0.033294678,-0.015823364,-0.059448242,0.048339844,0.037628174,-0.006248474,0.07897949,0.026870728,0.005428314,-0.014305115,-0.016174316,0.022094727,0.03845215,-0.023223877,0.0692749,-0.064208984,-0.027450562,-0,0.052459717,0.013343811,0.025268555,0.0018892288,0.04034424,0.007911682,-0.025756836,-0.008605957,-0.060546875,0.06628418,-0.056518555,-0.053100586,-0.012557983,-0.06768799,-0.022476196,0.087524414,0.01285553,-0.0018835068,-0.05026245,0.01171875,-0.061279297,0.00041627884,0.010269165,-0.03665161,-0.1182251,0.036010742,0.07330322,-0.04498291,0.05606079,0.044952393,0.07775879,0.026977539,-0.022491455,0.024795532,0.03805542,0.042022705,-0.07312012,-0.019836426,-0.006843567,0.08605957,0.023361206,-0.015960693,0.021347046,0.012565613,0.101501465,0.027145386,0.15698242,-0.017181396,0.01272583,0.022354126,-0.11273193,-0.020080566,-0.14111328,-0.004425049,-0.08026123,0.016860962,0.07293701,-0.03652954,0.05206299,0.01096344,-0.030410767,-0.0031223297,0.0073127747,-0.0209198,-0.023635864,-0.08203125,-0.068847656,0.013473511,0.08306885,-0.089904785,0.03475952,-0.06317139,0.009262085,0.09362793,0.027908325,0.03982544,-0.042266846,0.015777588,0.010597229,0.044555664,-0.044921875,-0.0033016205,-0.010055542,0.034332275,0.13562012,-0.0098724365,-0.076293945,-0.0071868896,-0.043914795,-0.014770508,0.01084137,0.02067566,0.041625977,-0.08905029,-0.025375366,0,0.031433105,-0.074157715,-0.022155762,-0.017669678,0.021224976,-0.08380127,0.035217285,0.03817749,0.021820068,0.029891968,-0.01991272,-0.050231934,0.08660889,0.08294678,-0.005344391,0.09490967,0.05545044,0.040985107,0.0129776,-0.059417725,-0.14904785,-0.02935791,-0.11468506,0.1352539,-0.0703125,0.007843018,0.05722046,0.010826111,-0.03591919,-0.012611389,0.004840851,-0.08050537,-0.10626221,-0.030761719,-0.014137268,0.013153076,-0.0070495605,-0.036895752,0.010070801,-0.042022705,0.022323608,-0.0038795471,-0.00026845932,-0.068481445,0.028839111,-0.060180664,-0.0008406639,-0.017425537,-0.029891968,0.055633545,0.049865723,0.011260986,0.029296875,-0.045135498,-0.009269714,0.038513184,0.019134521,0.064086914,-0.09429932,0.025405884,0.06750488,0.018600464,-0.016571045,0.040802002,0.020629883,0.040374756,-0.03781128,-0.061553955,0.00034689903,0.015686035,-0.033813477,-0.05621338,-0.03475952,-0.038360596,-0.052459717,0.045288086,0.062194824,0.016464233,0.04324341,-0.057739258,-0.015617371,-0.044189453,-0.08520508,-0.03314209,-0.028762817,0.027389526,-0.008872986,-0.053894043,0.042510986,0.010650635,0.021621704,0.061676025,-0.059417725,0.01701355,0.014831543,-0,-0.0055999756,0.06542969,-0.012290955,0.14355469,-0.030563354,0.02532959,-0.0015964508,-0.011451721,-0.015777588,0.044525146,0.021865845,0.07763672,0.0463562,-0.052886963,0.074035645,0.09411621,0.07208252,-0.0017471313,-0.024520874,-0.033935547,0.04727173,0.014808655,0.061645508,0.0178833,-0.017745972,-0.09063721,0.046783447,0.052947998,0.03942871,-0.07305908,-0.0043678284,0.06719971,-0.057373047,-0.07269287,0.08477783,0.011039734,-0.039123535,-0.08441162,0.07110596,0.05090332,0.022415161,0.029220581,-0.015007019,-0.059753418,-0.07885742,0.015670776,-0.00022745132,-0.03100586,-0.10076904,-0.08532715,0.010543823,0.031143188,-0.021057129,0.05709839,0.09436035,0.015464783,-0.014144897,-0.05908203,0.0038776398,0.01889038,-0.034973145,-0.058166504,-0.057556152,-0.026763916]'),
	(2, 21, 19, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[-0.047912598,-0.035583496,0.025772095,-0.039916992,-0.050598145,-0.11450195,0.056427002,-0.017913818,0.026748657,-0.027572632,-0.0038547516,-0.08465576,0.0042533875,-0.0025730133,-0.02609253,-0.055023193,-0.018569946,-0.052490234,0.04171753,-0.14123535,-0.078063965,-0.057678223,-0.012145996,0.022537231,0.051757812,-0.0033493042,0.0038089752,0.08898926,-0.07110596,-0.060333252,-0.032073975,0.02909851,-0.020477295,0.023025513,0.02394104,0.13415527,0.060333252,0.038726807,0.0713501,0.03274536,-0.0022964478,0.010025024,0.032104492,0.027435303,-0.016143799,-0.009773254,0.02986145,0.01411438,-0.00995636,0.070373535,-0.00762558,-0.029418945,0.044555664,0.027420044,0.039642334,0.07110596,0.020812988,-0.004009247,0.038330078,0.06695557,-0.03503418,0.022583008,-0.04776001,0.032989502,-0.07495117,-0.0035171509,-0.080444336,0.016616821,-0.028167725,-0.068603516,0.016540527,-0.0040664673,-0.0010280609,0.04727173,0.09234619,-0.005466461,0.013305664,0.0073127747,0.07080078,0.015792847,-0.054748535,-0.06774902,0.031204224,0.03189087,-0.01109314,-0.085876465,0.055847168,0.049224854,0.07342529,-0.05065918,0.1060791,-0.026321411,-0.04940796,-0.03186035,-0.061920166,0.041625977,-0.048217773,-0.007019043,-0.059631348,0.084106445,0.027282715,-0.11602783,0.07647705,-0.027374268,-0.006389618,0.047546387,0.0010442734,0.109802246,0.016494751,0.008956909,-0.04534912,-0.007888794,0.030654907,0.029708862,-0.020950317,0.024475098,0.033111572,0.027313232,0.025619507,-0.088134766,0.02154541,0.11273193,-0.042877197,-0.020904541,-0.03717041,-0.02368164,-0.019577026,-0,0.017868042,0.03186035,0.06616211,0.07550049,0.054870605,-0.028533936,-0.054626465,0.06121826,-0.0006723404,0.0014629364,0.052093506,-0.02607727,-0.04269409,-0.015335083,-0.059265137,0.105285645,-0.030151367,-0.005706787,-0.13696289,-0.007381439,-0.045562744,-0.09020996,-0.06616211,0.04309082,-0.028442383,0.036590576,-0.023239136,-0.025436401,0.08502197,0.0146484375,0.057403564,-0.0047302246,0.044769287,0.022018433,-0.09906006,0.018325806,0.024536133,-0.05117798,-0.099731445,0.052825928,0.015914917,0.015304565,0.083496094,0.013023376,0.06793213,-0.031097412,0.13342285,0.11706543,0.033111572,-0.012123108,-0.0440979,-0.022628784,-0.029571533,0.022354126,-0.029876709,0.01638794,0.05596924,-0.00340271,0.08618164,-0.041625977,-0.0043296814,0.10003662,0.020477295,-0.017974854,-0.005138397,-0.01335144,-0.041778564,-0.022994995,0.07293701,0.087768555,-0.029403687,0.02809143,-0.0104904175,-0.03894043,-0.01247406,0.033447266,-0.058258057,-0.045684814,-0.048553467,-0.00894928,0.13720703,-0.02633667,0.052886963,0.014678955,0.049591064,-0.03250122,-0.004524231,-0.054504395,0.07366943,-0.00592041,-0.04421997,-0.005710602,0.005176544,0.00017893314,-0.08984375,0,-0.04135132,-0.04171753,0.01965332,0.076293945,0.016143799,-0.007686615,0.007396698,-0.014968872,-0.017807007,-0.048095703,-0.037353516,0.0055732727,0.07531738,-0.014640808,0.012359619,0.03463745,0.0309906,0.0038223267,-0.05783081,-0.07525635,-0.111206055,-0.011161804,-0.017547607,0.024169922,0.005554199,0.025115967,-0.0025558472,0.011260986,-0.015686035,0.052368164,-0.05444336,-0.06378174,-0.017181396,-0.0062065125,-0.03201294,0.02545166,-0.026779175,0.0032348633,0.011405945,-0.07006836,-0.025238037,-0.101745605,0.02255249,0.07495117,-0.10021973,-0.027557373,-0.02986145,-0.029342651,-0.068115234,0.025741577,-0.044403076,-6.824732e-05,-0.051361084,0.012908936,0.029968262,0.09100342,-0.029037476,-0.050689697,-0.08544922,-0.044067383,-0.080322266,-0.026931763,0.01159668,0.081604004,0.058776855,0.01309967,-0.06262207,0.0904541,-0.03942871,0.033050537,0.10748291,0.058776855,-0.0059814453,-0.051208496,-0.011886597,0.047088623,0.07495117,-0.010231018,-0.054718018,0.07562256,0.025375366,-0.034088135,0.01890564,-0.009559631,-0.054351807,-0.01612854,0.026657104,0.11248779,0.051635742,-0.07269287,0.02999878,0.04345703,0.053344727,-0.008621216,0.11425781,-0,-0.07678223,0.047576904,-0.05154419,0.0029449463,-0.01348114,-0.054718018,0.026397705,0.010360718,-0.048187256,0.036590576,0.0007200241,-0.048065186,-0.013282776,-0.021469116,0.20422363,0.050201416,0.12634277,0.016433716,-0.044891357,0.0011501312,0.01965332,0.04067993,0.021743774,-0.00046277046,-0.015129089,0.041229248,0.04852295,0.009918213,-0.056610107,0.058776855,-0.096069336,0.07849121,-0.11956787,-0.027389526,0.0028648376,0.03149414,-0.04171753,0.0014743805,-0.0069084167,-0.0035991669,-0.0046424866,-0.03439331,-0.10583496,-0.021194458,-0.048980713,0.0048980713,-0.014129639,-0.010246277,0.01737976,0.050354004,-0.0062942505,0.029464722,0.091552734,-0.03302002,0.031311035,-0.013130188,0.017303467,-0.061523438,-0.024169922,0.004142761,0.07141113,-0.028121948,0.04144287,-0.013023376]'),
	(2, 23, 19, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[-0.057495117,0.01222229,0.0009355545,-0.028839111,0.027297974,-0.030838013,0.019134521,-0.006175995,0.08807373,-0.009712219,-0.048217773,-0.03604126,0.058654785,0.11828613,-0.0011835098,0.060699463,0.028045654,-0.0040626526,0.05343628,-0.00415802,-0.04827881,0.09350586,0.016693115,0.027160645,-0.013259888,7.43866e-05,0.068847656,0.04626465,-0.0713501,-0.05822754,-0.024551392,0.11236572,-0.057739258,-0.015975952,0.0022468567,-0.014579773,-0.0026435852,-0.09564209,-0.035858154,-0.047302246,-0.023422241,-0.011360168,0.08850098,0.0020484924,-0.04336548,-0.013206482,-0.0013837814,-0.008468628,0.06500244,0.007987976,0.016036987,0.027908325,-0.046142578,0.0541687,0.010910034,-0.09564209,-0.030944824,-0.042419434,-0.014221191,-0.16088867,0.025375366,-0.02558899,0.017501831,0.0154418945,-0.009567261,0.0309906,-0.043701172,-0.020599365,-0.0234375,-0.006626129,-0.075805664,0.03616333,-0.012527466,0.021530151,-0.024612427,0.066589355,0.044708252,0.0061531067,-0.06726074,-0.05532837,0.04812622,-0.06793213,-0.15710449,0.00028061867,-0.0019702911,-0.023849487,0.008033752,0.093688965,-0.02607727,0.07098389,0.015602112,-0.028930664,-0.053649902,-0.010215759,-0.03543091,-0.035125732,-0.008140564,-0.01423645,0.004295349,0.014404297,0.05731201,-0.07531738,-0.13415527,0.035888672,0.079711914,-0.06774902,0.09265137,-0.0435791,0.062927246,-0.041229248,0.021224976,-0.02670288,-0.021865845,0.03805542,0.043304443,0.048828125,0.068603516,0.0390625,-0.041748047,0.0317688,0.0009803772,0.00459671,-0.08001709,-0.069885254,-0.013938904,-0.07373047,0.010536194,-0,-0.043304443,0.010757446,0.005832672,-0.01777649,-0.006916046,0.00063467026,0.0016202927,0.08068848,-0.06768799,-0.024536133,-0.041748047,0.015640259,-0.004711151,-0.05606079,-0.016479492,0.068725586,0.002325058,0.020462036,-0.013412476,0.012588501,-0.068725586,0.036743164,-0.04522705,0.045166016,-0.01638794,-0.009712219,-0.0061683655,-0.04724121,0.025726318,0.018203735,0.03869629,0.06384277,-0.012252808,-0.012145996,0.00043702126,-0.022628784,-0.048095703,-0.07714844,-0.032409668,0.076660156,-0.02848816,0.05581665,0.02116394,0.06185913,0.06896973,0.014137268,0.00605011,0.048858643,-0.06768799,0.044403076,-0.06994629,0.025848389,0.022033691,-0.017730713,-0.011474609,-0.03201294,0.03036499,-0.009941101,-0.0385437,-0.049072266,-0.06225586,0.03591919,-0.025558472,-0.012138367,0.03894043,0.118896484,0.062072754,0.060638428,-0.08251953,0.025360107,-0.07501221,-0.00472641,-0.014785767,-0.03475952,-0.04232788,0.009674072,0.034057617,-0.024291992,-0.017059326,-0.020629883,-0.06561279,0.033294678,0.025131226,-0.11987305,-0.03390503,0.031585693,-0.09088135,-0.048065186,0.028076172,0.034576416,-0.022567749,-0.115600586,0.044677734,0.018508911,-0.11450195,0,-0.02104187,-0.07598877,-0.025756836,-0.045837402,0.046844482,-0.008323669,-0.13635254,0.04699707,0.030822754,0.034820557,-0.024673462,0.06762695,0.052337646,0.0035800934,-0.033813477,0.010696411,0.021377563,-0.02330017,0.080322266,0.057891846,0.023086548,0.015029907,-0.021408081,-0.023239136,-0.012413025,0.031829834,-0.058898926,-0.033233643,0.03100586,-0.059143066,0.0015087128,0.004119873,-0.009597778,-0.0042266846,-0.030899048,0.08288574,0.026885986,-0.072021484,0.011390686,0.017166138,-0.05908203,0.09466553,0.043518066,0.11462402,0.027191162,-0.05630493,-0.019012451,0.042755127,-0.078430176,0.052001953,-0.11645508,0.08148193,0.022979736,-0.05267334,0.059387207,0.039916992,0.027618408,0.034942627,0.058776855,-0.02947998,-0.06958008,-0.024307251,-0.08898926,0.03756714,-0.064208984,0.04171753,-0.022598267,0.09564209,-0.052581787,-0.011291504,-0.042236328,-0.017074585,-0.11077881,0.030044556,0.0019836426,-0.054138184,0.080200195,-0.038970947,0.046295166,0.053009033,0.06958008,0.0061950684,0.07287598,0.0881958,0.046539307,0.08862305,0.025238037,0.057434082,0.032226562,0.048217773,0.013824463,0.016220093,0.013519287,-0.009025574,0.030715942,-0,0.046569824,-0.0009889603,0.0011739731,-0.07006836,0.03125,-0.07659912,-0.037841797,0.080444336,-0.043395996,-0.00035309792,-0.014091492,-0.030685425,-0.009140015,0.0262146,0.045684814,0.04840088,0.083618164,-0.031982422,-0.0053634644,0.097961426,-0.06976318,0.02381897,0.08972168,0.005748749,-0.006099701,0.00579834,-0.023849487,-0.051116943,0.119506836,0.0132369995,0.020507812,0.015701294,-0.024276733,0.081970215,-0.10333252,-0.008712769,0.07684326,-0.022140503,0.099609375,-0.0501709,0.0017747879,0.039642334,-0.07611084,-0.03152466,0.0038719177,0.064331055,0.07556152,-0.171875,-0.009422302,0.024047852,0.023712158,-0.045776367,0.024902344,0.046875,0.08557129,0.033843994,-0.05883789,0.0077667236,-0.048187256,0.0024871826,0.101257324,0.08630371,0.035308838,-0.0050621033]'),
	(3, 32, 28, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[-0.030258179,0.044799805,0.012336731,-0.02897644,0.08831787,0.041046143,0.16210938,-0.08605957,0.016494751,0.056396484,-0.060699463,-0.054351807,0.0670166,0.042755127,-0.009925842,0.033843994,0.0034561157,-0.031051636,-0.057159424,-0.021713257,-0.06567383,0.04675293,0.027709961,-0.026428223,-0.14562988,-0.06225586,0.111450195,0.03527832,-0.0079574585,-0.058776855,-0.07800293,0.03555298,0.040161133,-0.05770874,-0.019485474,-0.039489746,0.04647827,-0.056488037,-0.048858643,0.06536865,0.009300232,-0.011238098,0.09075928,0.031982422,0.0016899109,0.0385437,2.6285648e-05,-0.00459671,0.011238098,-0.03074646,0.05407715,-0.09436035,-0.028320312,-0.019851685,0.0259552,0.004573822,-0.022766113,-0.07507324,0.047332764,-0.02658081,-0.00073480606,0.0052986145,0.0041923523,0.0335083,-0.01687622,-0.007873535,0.014625549,-0.05545044,-0.017105103,-0.072143555,-0.017440796,0.05999756,0.09289551,0.089904785,-0.014007568,0.080322266,0.07977295,0.026062012,-0.084472656,-0.024276733,-0.0036087036,-0.05355835,-0.026657104,0.028823853,0.077941895,0.001958847,-0.05307007,0.023742676,-0.059539795,-0.0013952255,-0.0030784607,0.10095215,-0.02520752,-0.021896362,-0.079711914,-0.0005173683,0.00945282,-0.033721924,-0.051513672,0.02279663,0.04888916,-0.022735596,-0.024780273,0.039733887,0.02394104,-0.019332886,-0.0030918121,0.056640625,-0.018249512,-0.0076828003,0.06390381,-0.05090332,0.029937744,-0.059692383,-0.040863037,0.023498535,-0.019638062,0.011741638,-0.03729248,0.078125,0.0579834,-0.0068092346,-0.047790527,-0.037719727,-0.064819336,0.02017212,0.03866577,-0,-0.007083893,0.0040245056,0.006061554,0.026016235,0.0021152496,-0.00919342,-0.039886475,-0.042755127,-0.056121826,-0.12005615,0.049560547,0.067871094,-0.10119629,0.02583313,-0.029083252,0.048828125,0.040802002,-0.03717041,-0.13415527,0.0390625,-0.06549072,0.123046875,0.037017822,0.029815674,0.027069092,-0.031982422,-0.008468628,-0.035003662,-0.032958984,0.00806427,0.11834717,0.02017212,0.06222534,0.04849243,-0.077697754,-0.060638428,-0.031066895,-0.05429077,-0.03289795,0.1706543,-0.033294678,-0.024780273,0.013305664,0.07373047,0.008094788,0.0345459,-0.00095939636,0.054016113,-0.014320374,-0.025177002,-0.03765869,-0.0079956055,0.0026302338,0.042755127,-0.013656616,0.00030064583,0.052368164,-0.036254883,-0.0009975433,-0.0657959,-0.116882324,0.077819824,0.060668945,-0.040618896,0.021621704,0.0141067505,-0.05480957,0.009277344,-0.0028152466,-0.05505371,-0.022232056,0.010124207,0.027435303,-0.03564453,-0.056243896,-0.053375244,0.10797119,-0.081970215,0.03314209,-0.023147583,-0.002937317,-0.0011835098,0.03277588,-0.04147339,-0.060455322,0.040618896,-0.013053894,0.0018005371,-0.080566406,-0.0847168,-0.017440796,0.021743774,0.048706055,-0.035858154,-0.0927124,0,0.02720642,-0.033935547,-0.0028076172,0.043548584,0.009216309,-0.049621582,-0.0020618439,0.020584106,-0.07232666,0.061706543,0.09552002,0.039886475,-0.0075531006,0.07324219,0.009391785,0.03765869,0.014862061,0.16088867,-0.011604309,-0.008003235,-0.025039673,-0.009223938,-0.06329346,-0.02619934,-0.036315918,0.08868408,-0.07183838,-0.061157227,-0.03253174,-0.038635254,-0.021240234,-0.030548096,-0.05203247,-0.014175415,0.026260376,0.0418396,-0.021377563,-0.10229492,-0.0063056946,0.14746094,-0.021270752,0.002670288,0.06402588,0.018096924,-0.04324341,-0.04284668,0.0009899139,0.04763794,-0.043029785,-0.022140503,-0.028701782,0.0289917,0.0032596588,-0.0033245087,0.069885254,0.049468994,0.034973145,0.048034668,0.02810669,0.0657959,-0.039276123,0.06359863,-0.052124023,0.08709717,0.04736328,0.012809753,-0.023666382,-0.006542206,-0.031463623,-0.056396484,-0.084228516,-0.02645874,-0.03704834,-0.01889038,0.064697266,-0.059265137,0.032684326,0.015090942,-0.021026611,0.121154785,-0.011932373,0.032073975,0.051696777,0.058807373,0.0109939575,0.048706055,-0.0032730103,-0.0068969727,0.09698486,-0.08734131,0.0027217865,0.1003418,-0.016860962,0.009666443,0.034210205,-0,0.016586304,-0.05630493,0.012229919,-0.03378296,0.028289795,-0.0748291,-0.0127334595,-0.098083496,-0.05239868,0.04937744,0.064208984,0.06298828,-0.062438965,0.041992188,0.052124023,0.04611206,-0.001619339,-0.060943604,0.015235901,0.10534668,-0.07659912,-0.015792847,0.01838684,0.02067566,-0.041748047,-0.040771484,-0.06585693,0.054382324,0.06549072,0.020950317,0.007583618,0.022140503,0.0023593903,0.05267334,-0.051452637,0.048614502,0.043701172,0.0390625,-0.028549194,-0.06573486,-0.025894165,-0.045074463,-0.06451416,-0.008483887,-0.016677856,-0.06451416,-0.0039100647,0.016799927,-0.00831604,0.051696777,-0.061340332,0.0026626587,-0.0032405853,0.081726074,0.027618408,-0.107788086,-0.059539795,0.06329346,-0.009880066,0.0012674332,0.08026123,0.06842041,-0.030090332,-0.011894226]'),
	(2, 22, 19, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[-0.057495117,0.01222229,0.0009355545,-0.028839111,0.027297974,-0.030838013,0.019134521,-0.006175995,0.08807373,-0.009712219,-0.048217773,-0.03604126,0.058654785,0.11828613,-0.0011835098,0.060699463,0.028045654,-0.0040626526,0.05343628,-0.00415802,-0.04827881,0.09350586,0.016693115,0.027160645,-0.013259888,7.43866e-05,0.068847656,0.04626465,-0.0713501,-0.05822754,-0.024551392,0.11236572,-0.057739258,-0.015975952,0.0022468567,-0.014579773,-0.0026435852,-0.09564209,-0.035858154,-0.047302246,-0.023422241,-0.011360168,0.08850098,0.0020484924,-0.04336548,-0.013206482,-0.0013837814,-0.008468628,0.06500244,0.007987976,0.016036987,0.027908325,-0.046142578,0.0541687,0.010910034,-0.09564209,-0.030944824,-0.042419434,-0.014221191,-0.16088867,0.025375366,-0.02558899,0.017501831,0.0154418945,-0.009567261,0.0309906,-0.043701172,-0.020599365,-0.0234375,-0.006626129,-0.075805664,0.03616333,-0.012527466,0.021530151,-0.024612427,0.066589355,0.044708252,0.0061531067,-0.06726074,-0.05532837,0.04812622,-0.06793213,-0.15710449,0.00028061867,-0.0019702911,-0.023849487,0.008033752,0.093688965,-0.02607727,0.07098389,0.015602112,-0.028930664,-0.053649902,-0.010215759,-0.03543091,-0.035125732,-0.008140564,-0.01423645,0.004295349,0.014404297,0.05731201,-0.07531738,-0.13415527,0.035888672,0.079711914,-0.06774902,0.09265137,-0.0435791,0.062927246,-0.041229248,0.021224976,-0.02670288,-0.021865845,0.03805542,0.043304443,0.048828125,0.068603516,0.0390625,-0.041748047,0.0317688,0.0009803772,0.00459671,-0.08001709,-0.069885254,-0.013938904,-0.07373047,0.010536194,-0,-0.043304443,0.010757446,0.005832672,-0.01777649,-0.006916046,0.00063467026,0.0016202927,0.08068848,-0.06768799,-0.024536133,-0.041748047,0.015640259,-0.004711151,-0.05606079,-0.016479492,0.068725586,0.002325058,0.020462036,-0.013412476,0.012588501,-0.068725586,0.036743164,-0.04522705,0.045166016,-0.01638794,-0.009712219,-0.0061683655,-0.04724121,0.025726318,0.018203735,0.03869629,0.06384277,-0.012252808,-0.012145996,0.00043702126,-0.022628784,-0.048095703,-0.07714844,-0.032409668,0.076660156,-0.02848816,0.05581665,0.02116394,0.06185913,0.06896973,0.014137268,0.00605011,0.048858643,-0.06768799,0.044403076,-0.06994629,0.025848389,0.022033691,-0.017730713,-0.011474609,-0.03201294,0.03036499,-0.009941101,-0.0385437,-0.049072266,-0.06225586,0.03591919,-0.025558472,-0.012138367,0.03894043,0.118896484,0.062072754,0.060638428,-0.08251953,0.025360107,-0.07501221,-0.00472641,-0.014785767,-0.03475952,-0.04232788,0.009674072,0.034057617,-0.024291992,-0.017059326,-0.020629883,-0.06561279,0.033294678,0.025131226,-0.11987305,-0.03390503,0.031585693,-0.09088135,-0.048065186,0.028076172,0.034576416,-0.022567749,-0.115600586,0.044677734,0.018508911,-0.11450195,0,-0.02104187,-0.07598877,-0.025756836,-0.045837402,0.046844482,-0.008323669,-0.13635254,0.04699707,0.030822754,0.034820557,-0.024673462,0.06762695,0.052337646,0.0035800934,-0.033813477,0.010696411,0.021377563,-0.02330017,0.080322266,0.057891846,0.023086548,0.015029907,-0.021408081,-0.023239136,-0.012413025,0.031829834,-0.058898926,-0.033233643,0.03100586,-0.059143066,0.0015087128,0.004119873,-0.009597778,-0.0042266846,-0.030899048,0.08288574,0.026885986,-0.072021484,0.011390686,0.017166138,-0.05908203,0.09466553,0.043518066,0.11462402,0.027191162,-0.05630493,-0.019012451,0.042755127,-0.078430176,0.052001953,-0.11645508,0.08148193,0.022979736,-0.05267334,0.059387207,0.039916992,0.027618408,0.034942627,0.058776855,-0.02947998,-0.06958008,-0.024307251,-0.08898926,0.03756714,-0.064208984,0.04171753,-0.022598267,0.09564209,-0.052581787,-0.011291504,-0.042236328,-0.017074585,-0.11077881,0.030044556,0.0019836426,-0.054138184,0.080200195,-0.038970947,0.046295166,0.053009033,0.06958008,0.0061950684,0.07287598,0.0881958,0.046539307,0.08862305,0.025238037,0.057434082,0.032226562,0.048217773,0.013824463,0.016220093,0.013519287,-0.009025574,0.030715942,-0,0.046569824,-0.0009889603,0.0011739731,-0.07006836,0.03125,-0.07659912,-0.037841797,0.080444336,-0.043395996,-0.00035309792,-0.014091492,-0.030685425,-0.009140015,0.0262146,0.045684814,0.04840088,0.083618164,-0.031982422,-0.0053634644,0.097961426,-0.06976318,0.02381897,0.08972168,0.005748749,-0.006099701,0.00579834,-0.023849487,-0.051116943,0.119506836,0.0132369995,0.020507812,0.015701294,-0.024276733,0.081970215,-0.10333252,-0.008712769,0.07684326,-0.022140503,0.099609375,-0.0501709,0.0017747879,0.039642334,-0.07611084,-0.03152466,0.0038719177,0.064331055,0.07556152,-0.171875,-0.009422302,0.024047852,0.023712158,-0.045776367,0.024902344,0.046875,0.08557129,0.033843994,-0.05883789,0.0077667236,-0.048187256,0.0024871826,0.101257324,0.08630371,0.035308838,-0.0050621033]'),
	(2, 24, 19, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[-0.099121094,0.0024204254,-0.026382446,-0.0015554428,0.045318604,0.066345215,0.057617188,-0.03945923,0.07409668,-0.0128479,-0.015274048,-0.04449463,0.060577393,0.07696533,0.02229309,0.006668091,0.0892334,-0.0023288727,0.026809692,-0.076049805,0.0051116943,0.030303955,0.043823242,0.013473511,-0.017578125,-0.0340271,0.087402344,0.066711426,-0.09222412,0.004432678,-0.026611328,0.0021762848,-0.103881836,0.01525116,0.03387451,-0.004562378,-0.048858643,-0.059387207,-0.12719727,0.000115692616,-0.03125,-0.040802002,0.097839355,-0.0038719177,0.003408432,-0.012863159,-0.018981934,-0.028411865,0.059326172,-0.0057907104,0.030288696,0.080200195,-0.056030273,0.058044434,-0.0070228577,-0.045806885,-0.027267456,-0.029312134,0.01158905,-0.098083496,0.01423645,0.004776001,-0.052581787,0.00048732758,0.03982544,-0.018615723,0.04348755,0.014884949,-0.04348755,0.0051651,-0.041412354,0.06945801,0.03186035,0.012123108,-0.035186768,0.020706177,-0.01977539,-0.030639648,-0.021865845,-0.020767212,0.10241699,-0.13745117,-0.041931152,-0.01965332,-0.04043579,-0.04058838,0.05029297,-0.0033721924,0.0013923645,0.06323242,0.001329422,0.030685425,-0.13269043,-0.004852295,-0.0051651,-0.059692383,-0.066711426,0.01689148,-0.0025730133,0.0048828125,-0.012969971,-0.09069824,-0.11407471,0.046569824,0.06939697,-0.009735107,0.0881958,-0.020355225,0.028121948,-0.041229248,-0.044677734,0.023757935,0.029220581,0.012710571,0.09088135,-0.011489868,0.053222656,-0.016555786,-0.07330322,0.053344727,-0.0047187805,0.049957275,-0.040649414,-0.011459351,-0.07019043,-0.10333252,0.049804688,-0,-0.06137085,0.04727173,-0.0071105957,0.049804688,0.017501831,0.0137786865,-0.008857727,0.008430481,-0.097717285,-0.045654297,0.032348633,0.033569336,-0.053497314,-0.01687622,0.00068855286,0.05404663,0.055541992,0.032928467,-0.025039673,0.013320923,-0.10296631,0.14611816,0.040283203,0.04067993,-0.05718994,0.015640259,-0.013870239,-0.017242432,-0.03338623,0.044921875,0.031677246,0.00422287,-0.040924072,-0.056854248,0.012626648,-0.004840851,-0.09063721,-0.07940674,0.008872986,0.07269287,-0.021560669,0.026870728,-0.010406494,0.0949707,0.04937744,0.099609375,-0.012954712,0.09686279,-0.076538086,0.014030457,-0.026657104,-0.0121536255,0.040100098,-0.00018942356,0.0018234253,0.0104522705,0.035705566,-0.043548584,0.022033691,-0.066467285,-0.09197998,0.083984375,-0.034118652,-0.059448242,0.0104904175,0.09326172,0.034362793,0.020065308,-0.04260254,-0.022781372,-0.0993042,-0.0075683594,0.015533447,-0.030014038,0.0231781,-0.018356323,0.07092285,0.022720337,-0.075805664,-0.0022964478,-0.085510254,-0.007545471,0.04547119,-0.103271484,-0.04638672,-0.052093506,-0.09881592,-0.029251099,-0.021133423,0.011795044,-0.06427002,-0.121032715,0.11669922,0.092285156,-0.040863037,0,0.029037476,-0.097229004,0.019332886,0.019973755,0.015655518,-0.016677856,-0.10949707,-0.0013866425,0.022705078,0.038848877,0.012367249,-0.06964111,4.2915344e-06,-0.03829956,-0.027526855,0.058502197,0.010353088,-0.048095703,0.043701172,0.0715332,0.023117065,0.03640747,-0.061798096,0.012557983,-0.061035156,0.04135132,-0.037475586,-0.0029697418,0.02243042,-0.0096588135,-0.007865906,-0.006385803,-0.013114929,-0.061798096,-0.07244873,0.10827637,0.093933105,-0.040405273,-0.016921997,0.0552063,0.016021729,0.03640747,0.028244019,0.09979248,0.018463135,-0.044006348,-0.002822876,-0.005847931,-0.10845947,0.050933838,-0.07861328,0.028884888,-0.03289795,-0.023330688,0.06750488,0.0032596588,0.037261963,0.051879883,0.010528564,0.0036640167,-0.022125244,-0.028808594,-0.051940918,0.028411865,-0.041809082,0.049224854,-0.021621704,-0.026626587,0.036346436,-0.04156494,-0.07623291,0.012535095,-0.105773926,0.0073623657,0.007507324,-0.068725586,0.08050537,0.011779785,0.053619385,0.07043457,0.02029419,0.038604736,0.052368164,0.06750488,0.074157715,0.05569458,0.03338623,-0.017410278,0.016952515,0.040405273,0.066101074,-0.01121521,0.047210693,-0.029220581,-0.020812988,-0,0.009925842,0.020095825,0.05911255,-0.056518555,-0.0044937134,-0.062805176,-0.035736084,0.024780273,0.007194519,0.023254395,0.017425537,0.097229004,0.0501709,0.03125,-0.0019989014,-0.005584717,0.1026001,-0.046173096,0.0010881424,0.06890869,-0.041656494,-0.00021803379,0.12384033,0.0047836304,0.017318726,0.008262634,-0.024597168,-0.0637207,0.12646484,0.009651184,-0.024215698,-0.040924072,-0.013442993,0.048950195,-0.011940002,-0.027496338,0.10760498,-0.021224976,0.03805542,-0.09869385,0.010398865,0.05142212,-0.025039673,-0.025039673,0.01852417,0.04852295,0.075683594,-0.08703613,-0.0096206665,0.07861328,0.032928467,-0.0024318695,-0.009613037,0.064941406,0.032989502,-0.0345459,-0.058380127,0.008773804,-0.010688782,-0.00084877014,0.09234619,0.066345215,-0.0016832352,-0.0039711]'),
	(2, 25, 19, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[0.07409668,0.006275177,0.070129395,-0.022018433,-0.027450562,-0.017349243,0.0019721985,0.0035266876,-0.015731812,0.019134521,-0.0047836304,0.05911255,-0.045562744,-0.027557373,-0.014839172,0.020263672,-0.0178833,0.021728516,-0.026443481,0.014282227,-0.101745605,0.17163086,-0.02494812,0.011665344,-0.08441162,0.12524414,-0.059661865,0.07501221,-0.04748535,-0.053375244,-0.038970947,0.026367188,-0.06878662,-0.10070801,-0.028305054,0.0024757385,-0.078308105,-0.013679504,0.00044560432,-0.017242432,0.00075769424,0.017089844,0.033843994,-0.028045654,0.03866577,-0.05343628,-0.00932312,-0.05203247,0.058135986,0.02407837,0.052246094,0.0045051575,0.023086548,-0.03125,0.0234375,0.037628174,0.018844604,0.08679199,0.05343628,0.022079468,-0.03564453,0.021957397,-0.105163574,0.056762695,-0.01322937,0.045837402,0.03353882,-0.07330322,-0.0037384033,0.1027832,-0.043518066,-0.02784729,-0.012161255,0.068725586,0.09875488,0.056488037,0.08746338,-0.06329346,0.07336426,0.061706543,-0.053619385,-0.080322266,-0.012649536,-0.030319214,-0.023956299,-0.0022277832,0.08093262,0.05050659,-0.061676025,-0.05783081,-0.027267456,-0.0009570122,-0.03866577,0.03463745,-0.06323242,-0.05822754,-0.04156494,-0.0023231506,-0.0044021606,0.11651611,0.013374329,-0.03439331,0.11956787,-0.003572464,0.025634766,0.010192871,0.008010864,0.11193848,0.015930176,-0.1303711,-0.0006175041,0.005077362,-0.082458496,0.034851074,0.03753662,0.05883789,-0.03164673,0.07446289,0.04257202,0.06439209,0.04147339,0.03552246,-0.020019531,0.021484375,-0.056030273,0.057769775,0.013847351,-0,-0.018569946,-0.123413086,0.01626587,0.014022827,0.0993042,-0.031097412,-0.068847656,0.09942627,0.080200195,0.031097412,0.103271484,0.02798462,0.0034046173,-0.110961914,0.09527588,-0.011367798,0.013389587,-0.003063202,0.010932922,-0.032470703,-0.0049743652,-0.003288269,0.026138306,0.061279297,0.013839722,0.040893555,0.032165527,-0.029876709,0.031234741,0.015808105,0.055999756,-0.019104004,0.062316895,-0.04837036,-0.008232117,0.032073975,0.036499023,-0.02168274,-0.037506104,-0.039794922,-0.105895996,0.0090408325,0.010864258,-0.023529053,0.022064209,-0.08331299,0.0158844,0.041625977,-0.044067383,0.02609253,0.020477295,0.020599365,0.046051025,0.04534912,-0.010650635,-0.006626129,0.0019664764,0.033416748,-0.094055176,-0.005897522,0.02305603,-0.002231598,0.051361084,0.030532837,-0.06414795,0.06506348,0.038879395,-0.079711914,-0.01335144,-0.025466919,-0.02861023,-0.02734375,0.040222168,-0.008552551,-0.042297363,0.0012731552,-0.095581055,-0.09057617,-0.030075073,-0.049560547,0.080566406,0.01158905,-0.07836914,-0.047454834,0.028244019,-0.038604736,0.013000488,-0.1348877,0.0011482239,-0.008110046,-0.101745605,-6.41942e-05,-0.012542725,-0.07373047,0.008140564,0,0.003419876,0.058685303,0.019088745,0.022155762,0.014816284,0.012779236,0.032043457,0.08520508,-0.01638794,-0.03564453,0.11767578,0.006843567,0.05633545,-0.043945312,0.011909485,-0.022567749,-0.117492676,0.11578369,0.057006836,-0.035339355,-0.062072754,-0.015335083,0.06311035,-0.0047073364,-0.01966858,-0.010734558,0.0011730194,-0.0006494522,0.0013217926,-0.014854431,0.08312988,-0.0043907166,0.019317627,-0.057281494,-0.023376465,0.07299805,0.00843811,-0.0031356812,-0.019805908,-0.03189087,-0.05432129,0.0035915375,0.09692383,0.12805176,-0.0074653625,0.0052871704,0.07159424,0.015525818,0.02885437,0.014465332,-0.056274414,0.015853882,0.11206055,-0.1295166,-0.0579834,0.033416748,0.016204834,-0.051635742,-0.046417236,0.024658203,-0.060424805,0.045806885,-0.04510498,-0.021072388,0.111328125,0.03918457,0.010482788,0.021697998,-0.018112183,-0.002166748,-0.02532959,0.095214844,-0.07476807,-0.00044846535,-0.047607422,-0.040405273,-0.16040039,-0.039001465,-0.022735596,-0.026260376,0.093444824,0.021224976,-0.034301758,-0.040740967,-0.006717682,0.006526947,0.021865845,-0.009880066,-0.036315918,-0.0061302185,0.053253174,0.028366089,0.023880005,0.005214691,-0.0012025833,-0,-0.023086548,0.045043945,-0.011161804,0.008621216,0.08734131,0.06112671,0.026168823,0.013389587,-0.048614502,0.0023498535,-0.033813477,-0.0017433167,0.024398804,0.015625,0.0011434555,-0.009841919,0.09667969,-0.0066566467,-0.014305115,0.03314209,0.010063171,-0.014274597,-0.046905518,-0.097839355,-0.018432617,-0.05291748,0.026123047,0.03933716,0.03277588,0.015914917,0.0035572052,0.024612427,-0.00969696,-0.0003633499,-0.048065186,-0.008918762,0.03439331,-0.05038452,-0.043029785,-0.008422852,-0.028518677,0.13562012,0.021118164,0.00031375885,-0.05795288,0.0022335052,0.081970215,0.019897461,-0.030426025,0.04159546,-0.029830933,-0.008377075,-0.03314209,-0.017089844,-0.0041999817,-0.048736572,-0.042175293,0.097961426,-0.10418701,-0.005657196,-0.028366089,-0.033691406,-0.08721924,-0.020706177]'),
	(2, 26, 19, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[-0.017410278,0.0151901245,0.06463623,0.024093628,-0.010025024,0.011474609,0.13720703,-0.095825195,0.025482178,0.05279541,0.040039062,-0.005519867,-0.01348114,0.045959473,0.028717041,0.105895996,0.015533447,-0.03363037,-0.06665039,-0.05419922,-0.057647705,0.048919678,0.064819336,-0.0016927719,-0.010513306,0.018875122,-0.05657959,-0.051574707,-0.029785156,-0.060577393,-0.00541687,0.040985107,-0.045959473,-0.047912598,-0.026184082,0.022033691,-0.032348633,-0.056549072,0.15136719,0.006465912,-0.07104492,-0.07489014,-0.0131073,0.008148193,-0.06878662,0.06726074,0.03427124,0.053863525,0.12670898,-0.06951904,0.0491333,0.06011963,0.0050468445,0.027359009,0.025726318,-0.06188965,0.10949707,0.019866943,0.008026123,-0.03390503,0.07611084,0.049621582,0.010192871,0.050445557,-0.04220581,-0.034576416,-0.079711914,0.045837402,0.088134766,0.039916992,-0.059539795,0.051513672,-0.049987793,0.05822754,-0.020309448,0.093811035,0.09033203,-0.09423828,0.047943115,0.031829834,-0.09106445,-0.12133789,-0.012687683,0.047790527,0.011207581,-0.05340576,0.05505371,0.019454956,-0.06427002,0.022415161,-0.038116455,-0.027862549,0.10083008,-0.01637268,-0.07849121,-0.0143966675,-0.06652832,-0.015014648,0.020141602,0.115234375,-0.024627686,0.019012451,0.02835083,0.0011205673,0.004875183,-0.070739746,-0.09008789,0.015068054,0.053009033,0.027420044,-0.0074501038,0.104003906,-0.001045227,0.1340332,-0.054473877,0.023208618,-0.014595032,0.021133423,0.09802246,0.032409668,0.04937744,0.027618408,-0.0012779236,0.035186768,-0.007774353,-0.040405273,-0.020065308,-0,0.011375427,0.016342163,0.03781128,0.06958008,-0.0041236877,0.058776855,-0.07904053,0.049743652,-0.010215759,-0.06958008,-0.06506348,0.026062012,-0.01725769,0.003124237,-0.021331787,0.044647217,0.0178833,-0.018112183,0.061401367,-0.0082092285,-0.0519104,-0.02923584,-0.015060425,0.015289307,0.04925537,0.0017127991,0.074523926,0.017288208,-0.0019521713,0.0231781,0.10253906,-0.061035156,0.072753906,0.043670654,0.0031166077,-0.047332764,0.0024929047,-0.00995636,-0.052337646,-0.08496094,0.007972717,0.07446289,0.04244995,0.09680176,0.079589844,-0.007587433,-0.051971436,0.0368042,-0.015731812,-0.04586792,0.020874023,0.04397583,0.002784729,0.035705566,0.003206253,-0.03778076,0.074279785,-0.05319214,-0.07989502,-0.033721924,0.0069770813,0.030075073,-0.051330566,0.02444458,0.04498291,0.046325684,-0.03652954,0.03286743,-0.032958984,-0.039398193,-0.04071045,-0.053100586,0.039031982,-0.009887695,-0.09069824,-0.038330078,0.026351929,-0.017211914,-0.0152282715,-0.06945801,0.048309326,-0.061340332,-0.064331055,0.017745972,0.041381836,-0.019515991,-0.036071777,-0.09918213,0.031677246,0.006416321,-0.024627686,-0.037475586,0.049102783,-0.024505615,-0.13549805,0,-0.030532837,-0.0041923523,0.075683594,-0.018127441,-0.02583313,-0.035614014,-0.011657715,0.0006866455,-0.05834961,0.05682373,-0.06359863,-0.018875122,0.06817627,0.01235199,0.012413025,0.0047035217,0.041656494,-0.006542206,0.0209198,0.0018348694,-0.11791992,0.07324219,0.00642395,0.0071640015,-0.0473938,0.02557373,-0.04559326,0.0541687,-0.013404846,-0.057617188,-0.012489319,-0.1427002,-0.043121338,-0.13098145,0.029373169,-0.056274414,-0.027816772,-0.06756592,0.008857727,0.02003479,-0.06011963,-0.004989624,-0.010025024,-0.044189453,0.0552063,0.048583984,-0.024841309,0.0690918,-0.052612305,0.062683105,-0.037841797,-0.0519104,-0.027633667,-0.06817627,-0.004875183,0.021209717,-0.00995636,0.042907715,0.021194458,-0.054260254,0.00039958954,0.008605957,0.018966675,0.16149902,-0.048919678,-0.004650116,-0.037994385,0.0074005127,-0.057891846,-0.032440186,0.038879395,-0.014457703,-0.06970215,-0.018920898,-0.05291748,0.026748657,-0.047607422,-0.01902771,-0.004890442,0.05368042,-0.10003662,0.041015625,0.0010347366,0.08502197,0.06512451,-0.01838684,-0.026611328,-0.0040359497,-0.0070724487,0.020217896,-0.04373169,0.07208252,-0.013893127,-0.036956787,0.013908386,-0,-0.025024414,-0.00504303,0.09350586,-0.014564514,0.10253906,0.037628174,0.023040771,-0.004634857,-0.00381279,0.009178162,0.03363037,0.027938843,-0.018737793,-0.0014705658,0.118896484,-0.016418457,0.10290527,-0.06738281,-0.0038852692,0.035339355,-0.049072266,0.09387207,0.028442383,0.01701355,-0.009841919,-0.018722534,0.08129883,-0.008865356,-0.0057907104,0.10131836,0.026168823,0.07647705,0.0071983337,0.0011548996,-0.12548828,-0.02418518,-0.026626587,0.00080156326,0.018615723,0.030227661,-0.013298035,0.06616211,0.0073623657,-0.012069702,-0.019622803,-0.015548706,0.09063721,0.022354126,-0.014945984,0.05380249,-0.06011963,0.0146865845,0.022216797,0.031066895,0.024490356,-0.04916382,-0.040771484,-0.017303467,0.027069092,0.014434814,0.04135132,-0.056365967,-0.031402588,-0.07635498]'),
	(3, 27, 28, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[0.08972168,-0.015853882,0.050689697,0.03414917,0.0040740967,-0.030258179,-0.0009551048,-0.03326416,-0.0113220215,-0.005748749,0.04815674,-0.17407227,-0.064697266,-0.0030651093,0.070007324,-0.0925293,0.039642334,-0.04208374,0.06137085,-0.08538818,-0.13195801,0.018066406,0.0069274902,0.01676941,-0.053375244,-0.025146484,-0.01524353,0.025283813,0.020019531,-0.03753662,0.046447754,0.032196045,0.07678223,-0.029037476,0.04119873,0.0736084,-0.013084412,-0.058654785,-0.058654785,0.08105469,0.029556274,-0.049621582,-0.0025615692,-0.026565552,0.031051636,0.013595581,0.02758789,0.05441284,0.09124756,-0.0018939972,-0.038604736,-0.016815186,-0.018844604,0.0012407303,-0.036132812,-0.013916016,-0.0020599365,0.070495605,0.019927979,0.011169434,0.04711914,-0.007205963,-0.14257812,0.046783447,0.010978699,0.004032135,-0.03326416,0.08392334,0.031402588,-0.017745972,-0.059692383,-0.0637207,-0.0047912598,0.04626465,-0.01335907,-0.020050049,0.050933838,-0.024520874,0.0927124,-0.023010254,-0.015464783,-0.08111572,-0.0446167,-0.027313232,0.03286743,-0.035125732,0.08117676,0.0059013367,0.09753418,-0.04083252,0.023086548,0.011299133,-0.043151855,0.020584106,-0.08496094,-0.01663208,0.011230469,0.033050537,-0.04208374,0.13085938,-0.03918457,-0.05279541,0.0065231323,0.040374756,-0.083862305,0.06616211,-0.08721924,0.09020996,0.005340576,-0.0049362183,-0.040405273,0.06921387,-0.039764404,0.005771637,-0.042236328,0.022064209,0.03338623,-0.05618286,0.053466797,-0.045013428,-0.035308838,0.05444336,-0.03878784,0.010803223,0.0005812645,-0.011909485,0.037628174,-0,0.0015707016,-0.035308838,-0.0135269165,0.03616333,0.004058838,-0.023864746,-0.0070152283,0.019073486,-0.09020996,-0.022140503,0.15612793,-0.095336914,-0.018157959,-0.019012451,0.05545044,0.058776855,0.099853516,0.016708374,-0.015640259,0.0077171326,-0.070373535,-0.03527832,-0.03540039,0.009735107,0.04269409,0.00090646744,0.007789612,-0.057678223,0.04888916,0.039855957,0.058685303,-0.017242432,-0.01828003,0.026016235,0.009613037,0.031982422,-0.07104492,-0.029220581,-0.05218506,0.031707764,-0.012672424,0.011367798,0.022079468,-0.0041275024,0.06817627,0.003479004,0.11383057,-0.011650085,0.073913574,-0.01008606,-0.03555298,-0.034423828,-0.10687256,0.043945312,0.022018433,0.071777344,0.029785156,-0.008712769,0.034729004,-0.025466919,-0.0031280518,0.07836914,-0.021316528,-0.0064201355,0.00299263,-0.02229309,-0.0061683655,0.0345459,0.03326416,-0.011383057,0.036102295,-0.004459381,0.061035156,0.050842285,-0.040405273,0.030136108,-0.02166748,0.03768921,-0.057617188,0.032073975,-0.0025615692,0.054901123,0.013381958,0.059143066,0.07421875,0.06713867,0.019836426,-0.072509766,-0.06124878,-0.024810791,-0.028518677,0.031234741,0.050079346,-0.08868408,-0.04638672,0,0.05218506,-0.046020508,0.027862549,0.0007095337,-0.042144775,0.016860962,0.0501709,0.04248047,-0.01247406,0.04626465,-0.09509277,-0.03677368,0.074157715,-0.109558105,0.011642456,0.05593872,0.012107849,0.030319214,0.015319824,-0.046325684,-0.04083252,0.028411865,0.06274414,0.09765625,-0.049316406,-0.0736084,0.05090332,0.08251953,-0.107421875,-0.048980713,-0.018814087,-0.13562012,-0.052368164,-0.009750366,-0.0019721985,0.052368164,-0.042236328,0.012413025,0.015563965,0.06842041,-0.07775879,0.016326904,0.031280518,0.06665039,0.0074043274,-0.053527832,-0.028381348,0.019241333,-0.0054512024,-0.033966064,0.10961914,-0.006904602,-0.0619812,-0.026794434,-0.0016517639,0.049316406,0.082458496,-0.0019931793,-0.08660889,-0.051971436,0.04385376,0.04046631,-0.043762207,0.096069336,0.03451538,0.028457642,-0.1282959,-0.059661865,-0.033966064,0.04776001,0.0034732819,-0.08148193,-0.021850586,-0.03756714,-0.07678223,0.047851562,0.04626465,0.085510254,0.057922363,0.023849487,-0.024154663,0.0025730133,0.053985596,0.010292053,0.046661377,-0.03515625,-0.11608887,-0.061279297,0.07873535,0.0869751,-0.02394104,0.043426514,0.00045633316,-0.074523926,0.07720947,-0,0.072753906,0.0024299622,-0.022567749,0.088256836,0.049102783,-0.069885254,-0.0007095337,-0.064575195,0.0065460205,0.07696533,-0.07409668,0.05227661,-0.0051498413,0.02949524,0.03375244,-0.00079774857,0.050201416,-0.0054473877,-0.084106445,0.019607544,-0.007888794,0.06970215,-0.006011963,0.013961792,-0.0038146973,-0.036010742,0.028274536,0.049804688,0.036315918,-0.009101868,-0.037384033,0.042114258,-0.022491455,-0.057769775,0.0803833,-0.023727417,-0.07366943,-0.041381836,-0.09362793,0.07409668,-0.039733887,-0.055389404,0.0635376,-0.016815186,-0.06225586,0.043395996,-0.017211914,-0.023254395,-0.021133423,0.03262329,-0.020431519,0.011177063,0.0088272095,0.08190918,-0.0024261475,0.008071899,-0.034332275,-0.10803223,0.05429077,0.06964111,0.04333496,-0.01939392,-0.02519226,-0.0524292]'),
	(3, 29, 28, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[-0.034210205,-0.023605347,0.050231934,0.041168213,-0.032714844,-0.010955811,0.039276123,-0.07611084,-0.10809326,-0.0791626,-0.043792725,-0.04776001,-0.08660889,-0.0007119179,-0.027816772,-0.0077323914,0.05316162,0.017852783,0.050079346,-0.07788086,-0.085754395,-0.024108887,-0.0016269684,0.031311035,0.05505371,-0.051513672,-0.044311523,0.070129395,-0.042633057,-0.059020996,0.014350891,-0.013381958,0.040618896,0.028305054,0.056610107,0.044189453,0.033447266,-0.027282715,-0.020507812,0.07507324,-0.0112838745,0.09515381,4.3928623e-05,0.05029297,-0.055908203,-0.011260986,0.06726074,-0.021759033,0.018997192,0.051116943,0.021774292,0.0043945312,0.052246094,-0.021484375,-0.050079346,0.07220459,0.0146102905,-0.03262329,-0.016601562,0.020111084,0.021820068,0.03894043,-0.101745605,0.0770874,-0.0151901245,0.05493164,-0.06555176,0.07507324,0.021255493,-0.14477539,-0.014320374,-0.11151123,-0.085998535,0.050750732,0.09674072,0.032470703,0.07751465,-0.07702637,0.09698486,-0.022735596,-0.07336426,-0.08306885,-0.020523071,0.035369873,0.04763794,-0.052215576,0.01058197,0.08251953,0.056488037,-0.037506104,0.07891846,0.012466431,-0.15698242,0.023223877,-0.011833191,0.02848816,0.059692383,0.08270264,-0.043426514,0.1472168,-0.056640625,0.030456543,0.046722412,-0.038604736,-0.047698975,0.0008325577,-0.05392456,0.061065674,-0.092285156,-0.0015859604,0.010253906,0.010520935,-0.08337402,0.07537842,0.080444336,-0.008026123,0.026733398,0.060333252,-0.051361084,-0.021316528,-0.07788086,0.14489746,-0.07977295,0.05480957,-0.05432129,0.002653122,0.017974854,-0,0.015174866,0.042266846,-0.008880615,0.056243896,0.053527832,-0.012031555,-0.043945312,0.024673462,-0.0039978027,0.06530762,0.06536865,-0.02507019,0.05630493,-0.097595215,0.0044288635,0.012077332,0.059448242,0.012001038,-0.06878662,0.0068893433,-0.041870117,-0.017456055,-0.089538574,0.02003479,-0.07269287,-0.049041748,0.020111084,0.05645752,0.13500977,0.051696777,0.04776001,0.013916016,-0.00044178963,-0.025680542,0.0023479462,0.076538086,-0.09112549,-0.08996582,-0.0073165894,-0.011039734,0.0030498505,0.045135498,0.0748291,0.06500244,0.005847931,0.0029850006,0.04953003,0.064819336,-0.02468872,-0.051086426,-0.074035645,0.0076408386,0.008796692,0.13085938,0.019592285,0.009567261,0.011817932,0.011009216,0.07867432,-0.03540039,0.03866577,0.061798096,-0.032318115,0.024642944,0.013771057,-0.058166504,-0.0082092285,0.003894806,0.07385254,-0.09106445,0.051086426,-0.006011963,0.056762695,0.04147339,-0.027526855,0.082458496,-0.08135986,-0.009819031,-0.04244995,0.03643799,-0.034851074,0.021499634,-0.023803711,0.08319092,0.14526367,-0.02458191,0.046783447,-0.004814148,-0.00818634,-0.059448242,0.03857422,-0.016647339,0.03753662,0.0040512085,-0.016540527,0,0.0039482117,-0.07574463,0.0059165955,-0.017929077,-0.029418945,-0.03326416,0.066101074,-0.048431396,-0.022705078,0.060150146,0.03692627,0.005634308,-0.008964539,-0.057525635,0.014968872,-0.026367188,0.123046875,0.04623413,-0.024551392,0.002216339,-0.03375244,-0.020401001,-0.05319214,0.06225586,0.051208496,0.011039734,-0.019485474,-0.0030078888,-0.08666992,-0.012619019,-0.009689331,0.06286621,-0.014060974,-0.04650879,0.0011701584,0.049316406,-0.029541016,-0.027450562,0.014129639,-0.03552246,0.017654419,-0.057037354,-0.048187256,0.07745361,0.03555298,0.014823914,-0.045043945,0.014465332,-0.015731812,0.015823364,-0.034332275,-0.0020771027,-0.002779007,-0.052825928,0.030776978,0.039093018,0.054870605,-0.057159424,-0.1071167,-0.035003662,-0.0057373047,0.0061416626,-0.024276733,0.071899414,0.017593384,-0.051452637,-0.09338379,-0.03302002,-0.034484863,-0.05557251,-0.007751465,0.04257202,0.048736572,-0.011787415,-0.115722656,-0.049438477,0.084350586,-0.019104004,-0.05343628,0.023223877,-0.038391113,-0.055633545,0.059906006,0.05718994,0.023986816,-0.03805542,-0.004463196,0.035705566,0.0026779175,-0.08770752,-0.025741577,-0.00484848,-0.013221741,-0.037628174,0.05923462,-0,-0.028656006,0.04647827,0.049346924,-0.019226074,-0.01108551,0.015541077,-0.025772095,0.013648987,-0.0073928833,-0.037139893,-0.009780884,0.014129639,-0.02684021,-0.022064209,0.09448242,0.04925537,0.08526611,-0.049804688,-0.04916382,-0.07904053,0.0657959,0.019485474,0.022583008,0.05847168,-0.03756714,0.050842285,0.031585693,-0.0003402233,-0.009094238,-0.034820557,-0.009521484,0.041381836,-0.017608643,0.030944824,0.029663086,-0.00040340424,0.033721924,-0.047210693,0.00982666,-0.0011692047,-0.08428955,-0.09655762,-0.025512695,-0.004432678,0.047668457,0.016815186,0.02027893,0.06994629,-0.0008211136,-0.018936157,0.029266357,0.008369446,0.06549072,-0.02281189,0.039642334,-0.023284912,-0.06677246,-0.08947754,-0.017196655,0.03805542,0.029327393,-0.0836792,-0.007987976,-0.038635254]'),
	(4, 33, 34, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[0.08605957,-0.12371826,0.074157715,0.026794434,0.076171875,-0.0048675537,-0.04437256,-0.036102295,-0.03805542,-0.08605957,0.014656067,-0.06939697,0.0024700165,-0.0015048981,0.04949951,0.022827148,-0.02998352,-0.03692627,0.011749268,-0.07122803,-0.050048828,0.03262329,-0.066711426,0.022644043,-0.032073975,-0.008995056,0.0063209534,0.07531738,0.036499023,0.009742737,0.03186035,0.01260376,0.028839111,-0.019577026,0.083984375,-0.008033752,0.07598877,-0.064331055,-0.04260254,0.08026123,-0.031311035,-0.027511597,-0.0002529621,0.0048561096,0.014831543,0.03665161,0.022384644,-0.0030536652,0.04800415,0.03967285,0.0041122437,0.04824829,0.050994873,-0.022201538,-0.057281494,-0.029800415,-0.0017747879,0.107788086,-0.0062294006,-0.0013771057,0.021408081,0.058746338,-0.13012695,0.06213379,-0.089538574,0.06652832,-0.06262207,0.068603516,0.09234619,-0.109375,-0.07507324,-0.05606079,0.0061683655,0.0004286766,0.07720947,0.0826416,0.048553467,-0.047790527,0.0015153885,0.05001831,-0.040161133,-0.06933594,-0.020111084,-0.062316895,0.078063965,-0.08093262,0.056121826,0.05999756,-0.025283813,-0.00869751,-0.028289795,-0.016983032,-0.13745117,0.10089111,-0.00084400177,0.012893677,0.0413208,0.005630493,-0.038726807,0.15393066,-0.049346924,0.044647217,0.048187256,0.11047363,0.010925293,-0.002916336,-0.10217285,0.09484863,0.0058517456,-0.08441162,0.10211182,0.018722534,-0.035583496,-0.0057792664,0.025436401,-0.035003662,0.051208496,0.05340576,0.0066566467,-0.06738281,0.04598999,0.08190918,-0.062316895,-0.004058838,0.026519775,-0.05090332,0.026870728,-0,0.009208679,0.0362854,-0.0049362183,0.06817627,0.007675171,-0.02319336,-0.015357971,0.05456543,-0.040252686,0.04135132,0.08331299,-0.021530151,0.009498596,-0.10131836,0.016464233,0.0519104,0.072631836,-0.019195557,-0.00058841705,0.045562744,-0.05496216,-0.05343628,-0.026382446,-0.022216797,-0.07861328,-0.008117676,0.03265381,-0.047668457,0.14733887,0.0057258606,0.043518066,0.0317688,-0.013130188,0.03744507,0.0046424866,0.05734253,-0.08270264,-0.083740234,-0.029968262,-0.047729492,0.0068588257,0.021270752,-0.027145386,-0.052093506,-0.00033545494,-0.051116943,0.010757446,-0.040008545,0.058258057,-0.0579834,-0.020339966,-0.0592041,-0.12286377,0.075683594,0.014320374,-0.036621094,0.027954102,0.04626465,0.05996704,-0.049926758,-0.01473999,0.004245758,-0.020370483,0.04055786,-0.025436401,-0.09838867,0.024597168,-0.080322266,0.059692383,-0.027770996,-0.028320312,0.043060303,0.0541687,0.0037384033,-0.039489746,0.021377563,-0.06732178,0.012496948,0.039031982,0.07525635,0.012748718,0.09503174,-0.039611816,-0.0061035156,0.10284424,-0.02192688,-0.055023193,-0.00894928,-0.047454834,-0.04949951,-0.08251953,0.014892578,0.025558472,-0.021026611,0.027877808,0,0.018661499,-0.08300781,0.058807373,0.018188477,-0.050750732,0.052520752,0.080322266,0.03942871,0.053955078,0.06921387,-0.07928467,-0.027648926,0.033233643,-0.061340332,0.053344727,-0.012580872,0.042510986,-0.0029449463,0.026290894,0.0041923523,-0.051696777,0.033172607,0.010604858,0.052520752,-0.016830444,-0.01927185,-0.012138367,-0.038330078,-0.109375,-0.059387207,-0.02571106,-0.09313965,-0.049072266,-0.07147217,-0.004600525,0.06365967,0.0014209747,0.041748047,0.040496826,0.018630981,-0.0647583,0.0012817383,0.0047569275,0.04208374,0.05053711,-0.027877808,0.0013437271,-0.052337646,0.03475952,0.061950684,0.03375244,0.04748535,-0.08868408,-0.052124023,0.009963989,-0.0063591003,0.009086609,-0.046722412,-0.07489014,-0.026779175,-0.020370483,0.013839722,-0.094177246,0.07220459,-0.0074043274,0.066467285,-0.051239014,-0.05819702,-0.01133728,0.0022640228,-0.052947998,0.056365967,0.0637207,-0.07055664,-0.03640747,-0.03857422,0.051483154,0.03845215,-0.020599365,0.040039062,0.017715454,-0.008811951,-0.0079574585,-0.008621216,0.024978638,-0.06567383,-0.004142761,0.10900879,0.06286621,-0.013877869,0.04525757,0.023925781,-0.004383087,-0.099365234,0.07696533,-0,-0.0067749023,0.060821533,0.0024261475,0.066345215,0.043426514,0.05606079,0.0011863708,0.040893555,0.017913818,-0.025421143,0.031036377,-0.0009822845,-0.09375,-0.09375,0.028457642,0.016433716,-0.017837524,-0.056396484,0.0070381165,0.10418701,0.023468018,0.02255249,0.0029563904,0.042663574,-0.008911133,-0.06994629,0.042816162,0.0024356842,-0.08532715,-0.027435303,-0.0002529621,0.054107666,-0.0058174133,-0.01939392,0.038909912,-0.088134766,0.022964478,0.051727295,-0.044799805,0.05343628,-0.03778076,-0.08013916,-0.02999878,-0.015258789,-0.026657104,0.09655762,-0.094177246,-0.013648987,-0.025848389,0.009849548,-0.024841309,-0.017669678,0.058441162,0.028686523,-0.017837524,0.012290955,0.05441284,-0.051116943,-0.023117065,0.022338867,0.00283432,-0.012832642,-0.0022563934,-0.014831543]'),
	(4, 35, 34, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[0.0635376,-0.07409668,0.13684082,0.029159546,0.024963379,-0.007411957,0.004032135,-0.040161133,-0.023468018,-0.05142212,0.017700195,-0.0031318665,-0.06738281,0.023010254,-0.0050354004,-0.001917839,0.064941406,-0.024734497,0.0107040405,0.00083971024,0.053527832,-0.016448975,-0.024032593,0.027816772,0.03845215,0.025009155,0.0037555695,0.035491943,-0.0017976761,0.09466553,0.049072266,0.017242432,0.017150879,-0.0043792725,0.02659607,0.02468872,0.07116699,0.04660034,0.078186035,0.12805176,-0.014312744,0.028945923,0.014213562,0.04119873,-0.030639648,-0.007484436,-0.06555176,0.068237305,0.11102295,0.035888672,-0.0040359497,-0.031951904,0.0037593842,0.068237305,-0.009635925,-0.050445557,0.049804688,0.06439209,0.020263672,0.01802063,0.014801025,-0.01133728,-0.0993042,0.10900879,-0.027801514,0.036224365,-0.032043457,0.083740234,0.011512756,-0.11376953,-0.037139893,0.062469482,0.043884277,0.03643799,0.041107178,0.023269653,0.017181396,-0.04711914,0.05114746,0.06677246,-0.05114746,0.0053367615,-0.01979065,0.006942749,0.10449219,0.0029277802,-0.05102539,0.14245605,0.0052108765,-0.008407593,-0.04800415,0.038635254,-0.066711426,0.035095215,-0.038848877,-0.01133728,-0.008384705,0.0046463013,-0.008811951,0.1237793,-0.05203247,-0.07550049,0.049987793,0.105895996,0.03842163,-0.021133423,-0.061187744,0.007926941,-0.020111084,-0.025375366,-0.029571533,0.0077667236,-0.02999878,0.040802002,-0.0012865067,0.020980835,0.038513184,0.028335571,0.07788086,-0.15490723,-0.046813965,0.076171875,-0.019485474,0.00522995,-0.030899048,-0.08013916,0.031463623,-0,-0.043945312,-0.022949219,0.06585693,0.06317139,0.04437256,-0.013664246,0.009002686,-0.02507019,4.9889088e-05,0.05645752,0.024780273,-0.07324219,-0.028793335,-0.06970215,0.03616333,0.05810547,0.044799805,0.008956909,-0.0050354004,0.06506348,-0.03866577,-0.062805176,-0.0115737915,-0.023452759,-0.10058594,-0.028884888,-0.0025119781,0.016403198,0.04135132,-0.014923096,0.055236816,0.092163086,0.035339355,0.039276123,0.05117798,-0.00894165,-0.017807007,-0.028808594,-0.010375977,-0.03744507,-0.028015137,0.03189087,-0.011680603,-0.06112671,0.058135986,0.016479492,0.0690918,-0.0023078918,0.070495605,0.018356323,-0.057647705,0.013885498,-0.14367676,0.012863159,-0.062194824,-0.017929077,0.0736084,-0.05130005,0.03933716,0.03451538,-0.10131836,0.054626465,0.011177063,0.011482239,-0.03616333,-0.059387207,0.023803711,-0.01802063,0.05883789,0.039489746,-0.0067596436,0.031555176,-0.025131226,0.0050315857,0.006664276,-0.02885437,-0.035247803,0.06237793,-0.026855469,-0.007904053,0.0014629364,0.0054740906,0.030197144,0.05596924,0.16638184,-0.0055274963,-0.019958496,0.024108887,-0.07470703,0.03781128,-0.101257324,-0.027618408,-0.07751465,0.0072402954,-0.0036373138,0,-0.015930176,-0.11047363,0.047576904,-0.017562866,-0.075683594,0.004814148,0.0004968643,0.070373535,0.04168701,0.042877197,-0.097595215,0.031311035,0.07635498,0.10675049,0.048309326,-0.023880005,-0.038757324,-0.031433105,-0.035736084,-0.01134491,0.0109939575,0.009666443,-0.02973938,0.07989502,-0.07409668,-0.057250977,0.032440186,0.086120605,-0.08343506,0.005393982,0.019180298,-0.10095215,-0.11230469,-0.06750488,-0.043945312,0.023483276,-0.0031642914,-0.041503906,0.022888184,-0.049072266,-0.017303467,-0.0552063,0.044158936,0.035247803,0.0013837814,0.03817749,-0.043792725,-0.027511597,-0.06112671,0.008079529,-0.07696533,0.05847168,-0.06774902,-0.0043144226,-0.015556335,-0.036132812,0.037902832,-0.03253174,-0.08679199,-0.058532715,-0.038269043,0.0184021,-0.10144043,0.052368164,0.044799805,-0.007499695,-0.030960083,-0.117004395,0.071777344,0.0463562,0.013076782,0.04257202,0.012619019,-0.081848145,-0.029281616,-0.06829834,0.0026226044,0.07733154,-0.035858154,0.046447754,0.016235352,0.022384644,-0.0395813,0.0140686035,0.022735596,0.009742737,0.028121948,-0.024597168,-0.039978027,0.06964111,0.043548584,0.10772705,-0.06347656,-0.074645996,-0.040802002,-0,-0.067993164,0.08709717,0.03250122,0.015159607,-0.010765076,0.0031337738,0.008735657,-0.0059928894,0.0061798096,-0.016723633,0.062683105,0.030776978,0.013206482,-0.07318115,-0.006877899,-0.10308838,0.08123779,-0.05026245,-0.029846191,0.10418701,-0.06982422,0.04348755,0.025939941,0.03488159,0.015655518,-0.032073975,0.09234619,0.030593872,-0.0012769699,0.06903076,-0.043151855,0.071777344,0.013977051,-0.05026245,0.009506226,-0.08532715,-0.09124756,-0.049804688,0.03765869,0.008300781,-0.058807373,-0.057617188,0.012496948,-0.010093689,-0.0040626526,0.054992676,-0.060760498,-0.07977295,-0.013961792,-0.019241333,-0.057159424,-0.041992188,0.033721924,-0.013397217,-0.018081665,-0.037017822,-0.0064735413,-0.023864746,-0.031829834,0.011833191,0.035339355,-0.090026855,-0.04714966,-0.0009689331]'),
	(5, 36, 37, 0, 'Xenova/all-MiniLM-L6-v2', DEFAULT, '[-0.03475952,0.052459717,0.04928589,0.04119873,0.033569336,0.041229248,-0.0014238358,0.007850647,-0.007419586,0.019805908,-0.012283325,-0.054473877,0.007686615,0.0019779205,-0.02217102,0.01184845,0.07788086,0.0011672974,0.01838684,0.014953613,-0.0057296753,-0.013061523,0.002412796,-0.02180481,0.05444336,-0.004962921,0.052246094,0.074401855,-0.014328003,0.036346436,0.025100708,0.00472641,0.015975952,-0.018630981,0.121154785,0.058044434,0.047210693,-0.0231781,0.041503906,0.15283203,-0.061462402,0.045928955,0.03817749,-0.055633545,0.01096344,0.06085205,-0.03866577,-0.022277832,0.045074463,0.053833008,-0.033111572,-0.0670166,0.00856781,0.066589355,-0.013618469,-0.021316528,-0.04748535,0.072265625,-0.007724762,-0.04360962,0.043670654,-0.028533936,-0.14709473,0.070007324,-0.053894043,0.040008545,-0.09625244,0.061340332,-0.011543274,-0.08642578,0.007221222,-0.01259613,0.011581421,0.0016479492,0.025161743,-0.047027588,-0.014709473,0.0079193115,0.075927734,0.009628296,-0.043762207,-0.070617676,-0.038391113,0.044769287,0.015914917,0.06555176,0.0062675476,0.087890625,0.0690918,0.013748169,-0.004840851,0.004245758,-0.043395996,0.02168274,-0.080322266,-0.029815674,-0.049316406,0.08630371,0.010032654,0.1027832,-0.091552734,-0.031707764,0.064941406,0.010650635,0.031066895,-0.0013103485,0.0256958,0.08050537,-0.010414124,-0.02305603,-0.014335632,0.03086853,-0.038391113,0.027389526,0.015007019,0.009155273,0.12670898,-0.041534424,0.033447266,-0.02671814,0.0034923553,0.023132324,-0.0066375732,0.0046463013,0.037109375,0.0602417,0.030715942,-0,0.03756714,0.030029297,0.006290436,0.058532715,-0.017227173,0.08569336,0.005607605,-0.10430908,-0.07733154,0.056243896,0.024551392,-0.031982422,-0.09753418,-0.0826416,-0.009773254,0.041748047,-0.0010757446,-0.01763916,-0.10583496,0.078186035,0.047912598,-0.054534912,-0.04522705,-0.0178833,-0.05706787,-0.046844482,0.017929077,0.013023376,0.035736084,0.0088272095,0.10205078,0.050933838,-0.003917694,-0.018737793,0.050323486,0.020477295,-0.08337402,0.010116577,0.062927246,-0.04714966,0.034820557,-0.048583984,-0.086364746,0.06506348,0.061340332,-0.00024938583,0.04019165,-0.060943604,0.10626221,-0.11883545,-0.028121948,0.005935669,-0.09851074,0.08795166,-0.041046143,-0.013549805,0.058807373,-0.0018920898,0.019500732,0.016983032,-0.018447876,0.072265625,0.014961243,0.013977051,0.037475586,-0.14038086,0.01524353,0.02178955,0.012786865,-0.034423828,0.08508301,-0.076171875,0.05126953,0.02508545,0.016662598,-0.035827637,-0.06842041,0.05908203,-3.8206577e-05,-0.013519287,0.012046814,-0.09448242,-0.07885742,0.0597229,0.10211182,-0.04837036,-0.015640259,-0.09088135,-0.034088135,-0.018692017,-0.0009822845,-0.021697998,-0.0435791,-0.06512451,-0.05697632,0,-0.0055656433,-0.03817749,0.01574707,0.027999878,-0.03668213,-0.005191803,0.028686523,0.023788452,0.041381836,0.032714844,-0.04260254,0.0026626587,-0.0068244934,0.08068848,0.028396606,-0.014389038,0.03086853,0.056518555,0.0362854,-0.09387207,-0.016433716,-0.064819336,-0.040405273,0.06323242,-0.04837036,0.037231445,-0.009674072,0.111572266,-0.06829834,0.026367188,-0.06951904,-0.06768799,0.020141602,-0.06854248,-0.05731201,0.021972656,-0.019760132,-0.0026474,0.05505371,-0.10797119,-0.019073486,-0.14465332,0.008163452,0.07556152,0.07104492,-0.07611084,-0.049804688,-0.013214111,-0.017715454,0.050811768,-0.04864502,0.045776367,-0.0040779114,-0.009262085,0.0019683838,0.03353882,9.88245e-05,-0.03894043,0.0015773773,-0.038726807,0.02330017,0.05053711,-0.1126709,0.1071167,0.05432129,0.021865845,-0.01423645,-0.085632324,0.024276733,0.03564453,-0.070251465,0.00969696,0.06604004,-0.08270264,-0.08013916,-0.014541626,0.023468018,0.09857178,0.01586914,-0.01134491,-0.07080078,-0.033843994,0.00026106834,0.010650635,-0.016418457,-0.034301758,0.020858765,-0.072265625,-0.049041748,0.039154053,-0.020263672,0.085998535,0.005039215,-0.043304443,-0.054992676,-0,0.03668213,0.06506348,-0.0036964417,0.044525146,0.06298828,-0.06549072,-0.029769897,-0.053344727,-0.00016152859,0.042999268,-0.014465332,0.10986328,0.055358887,-0.05429077,0.0725708,-0.04925537,0.06652832,-0.064208984,-0.04260254,0.07714844,-0.025878906,0.06738281,0.026367188,0.025848389,-0.002691269,0.012077332,0.07733154,0.03225708,0.025787354,-0.0039405823,0.0021324158,0.08898926,0.05065918,0.022537231,-0.003572464,-0.035858154,-0.13000488,-0.07824707,-0.027557373,-0.037506104,-0.057006836,-0.0501709,0.028198242,-0.0021095276,-0.025939941,0.032928467,-0.0055885315,-0.044006348,-0.01890564,0.01966858,-0.060028076,-0.0074043274,-0.03942871,-0.009986877,-0.0045204163,0.052734375,0.048034668,0.009284973,0.047698975,0.014411926,-0.03451538,-0.06604004,-0.08892822,-0.011390686]'),
	(5, 37, 37, 0, NULL, DEFAULT, NULL),
	(5, 38, 37, 0, NULL, DEFAULT, NULL),
	(5, 39, 37, 0, NULL, DEFAULT, NULL);

INSERT INTO public.passages OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 1, 1, '2025-07-01 09:00:00+00', 1798218854918526050, 0, false, 1, 0, 0, 0, NULL, NULL, 'day shift', 'I do the day shift.'),
	(1, 2, 2, 1, '2025-08-01 09:00:00+00', 1798218859374093603, 0, false, 1, 0, 0, 0, NULL, NULL, 'night shift', 'I do the night shift.'),
	(1, 5, 5, 1, '2025-07-01 09:00:00+00', 1798218860359281940, 0, false, 1, 0, 1, 0, NULL, NULL, 'live tartu', 'I live in Tartu.'),
	(1, 6, 6, 1, '2025-08-01 09:00:00+00', 1798218860495330750, 0, false, 1, 0, 1, 0, NULL, NULL, 'live porto', 'I live in Porto.'),
	(1, 7, 7, 1, '2025-09-01 09:00:00+00', 1798218860673149281, 0, false, 1, 0, 1, 0, NULL, NULL, 'live tartu', 'I live in Tartu.'),
	(1, 8, 8, 1, '2025-07-01 09:00:00+00', 1798218860826802786, 0, false, 1, 0, 0, 0, NULL, NULL, 'drink coffe everi morn', 'I drink coffee every morning.'),
	(1, 9, 9, 1, '2025-08-01 09:00:00+00', 1798218860921905464, 0, false, 1, 1, 0, 0, NULL, NULL, 'give up coffe', 'I gave up coffee.'),
	(1, 10, 10, 1, '2025-07-01 09:00:00+00', 1798218861029163141, 0, false, 1, 0, 1, 0, NULL, NULL, 'work googl', 'I work at Google.'),
	(1, 11, 11, 1, '2025-08-01 09:00:00+00', 1798218861111558570, 0, false, 1, 2, 2, 0, NULL, NULL, 'leav googl join microsoft', 'I left Google and joined Microsoft.'),
	(1, 12, 12, 1, '2025-07-01 09:00:00+00', 1798218861240513195, 0, false, 1, 0, 0, 0, NULL, NULL, 'like green tea', 'I like green tea.'),
	(1, 13, 13, 1, '2025-08-01 09:00:00+00', 1798218861330107369, 0, false, 1, 0, 0, 0, NULL, NULL, 'enjoy green tea', 'I enjoy green tea.'),
	(1, 14, 14, 1, '2025-07-01 09:00:00+00', 1798218861435279570, 0, false, 1, 1, 1, 0, NULL, NULL, 'daughter call wren', 'My daughter is called Wren.'),
	(1, 15, 15, 1, '2025-07-01 09:00:00+00', 1798218861556276852, 0, false, 1, 0, 0, 0, NULL, NULL, 'allerg peanut', 'I''m allergic to peanuts.'),
	(1, 16, 16, 1, '2025-07-01 09:00:00+00', 1798218861664491521, 0, false, 1, 1, 1, 0, NULL, NULL, 'dog call biscuit', 'I have a dog called Biscuit.'),
	(1, 17, 17, 1, '2025-07-01 09:00:00+00', 1798218861800605548, 0, false, 1, 0, 0, 0, NULL, NULL, 'favourit colour red', 'My favourite colour is red.'),
	(2, 18, 18, 19, '2025-07-01 09:00:00+00', 1798218862177393679, 0, false, 1, 0, 1, 0, NULL, NULL, 'live riga', 'I live in Riga.'),
	(2, 19, 19, 19, '2025-08-01 09:00:00+00', 1798218862264900680, 0, false, 1, 0, 0, 0, NULL, NULL, 'forget live', 'Forget where I live.'),
	(2, 20, 20, 19, '2025-07-01 09:00:00+00', 1798218862346905316, 0, false, 1, 0, 1, 0, NULL, NULL, 'work fernhil', 'I work at Fernhill.'),
	(2, 21, 21, 19, '2025-08-01 09:00:00+00', 1798218862440261849, 0, false, 1, 0, 1, 0, NULL, NULL, 'work quillfeath', 'I work at Quillfeather.'),
	(2, 22, 22, 19, '2025-07-01 09:00:00+00', 1798218862597680131, 0, false, 1, 0, 1, 0, NULL, NULL, 'favourit film alien', 'My favourite film is Alien.'),
	(2, 23, 23, 19, '2025-08-01 09:00:00+00', 1798218862675707897, 0, false, 1, 0, 1, 0, NULL, NULL, 'favourit film alien', 'My favourite film is Alien.'),
	(2, 24, 24, 19, '2025-09-01 09:00:00+00', 1798218862750623411, 0, false, 1, 0, 1, 0, NULL, NULL, 'favourit film heat', 'My favourite film is Heat.'),
	(2, 25, 25, 19, '2025-07-01 09:00:00+00', 1798218862869572887, 0, false, 1, 1, 0, 0, NULL, NULL, 'stop play guitar', 'I stopped playing guitar.'),
	(2, 26, 26, 19, '2025-07-01 09:00:00+00', 1798218862949351444, 0, false, 1, 0, 0, 0, NULL, NULL, 'keep bee', 'I keep bees.'),
	(3, 27, 27, 28, '2025-07-01 09:00:00+00', 1798218863021766873, 0, false, 1, 0, 1, 0, NULL, NULL, 'live graz', 'I live in Graz.'),
	(3, 28, 28, 28, '2025-08-01 09:00:00+00', 1798218863101206548, 0, false, 1, 0, 1, 0, NULL, NULL, 'live lyon', 'I live in Lyon.'),
	(3, 29, 29, 28, '2025-07-01 09:00:00+00', 1798218863186677249, 0, false, 1, 0, 1, 0, NULL, NULL, 'work oakmer', 'I work at Oakmere.'),
	(3, 30, 30, 28, '2025-08-01 09:00:00+00', 1798218863262748779, 0, false, 1, 0, 1, 0, NULL, NULL, 'work thornburi', 'I work at Thornbury.'),
	(3, 31, 31, 28, '2025-07-01 09:00:00+00', 1798218863357559274, 0, false, 1, 0, 0, 0, NULL, NULL, 'favourit colour blue', 'My favourite colour is blue.'),
	(3, 32, 32, 28, '2025-08-01 09:00:00+00', 1798218863416042522, 0, false, 1, 0, 0, 0, NULL, NULL, 'favourit colour yellow', 'My favourite colour is yellow.'),
	(4, 33, 33, 34, '2025-07-01 09:00:00+00', 1798218863537126603, 0, false, 1, 0, 1, 0, NULL, NULL, '@tom live leed', 'I live in Leeds.'),
	(4, 34, 34, 34, '2025-09-01 09:00:00+00', 1798218863622500111, 0, false, 1, 0, 1, 0, NULL, NULL, '@ine live tartu', 'I live in Tartu.'),
	(4, 35, 35, 34, '2025-10-01 09:00:00+00', 1798218863699449600, 0, false, 1, 0, 1, 0, NULL, NULL, '@tom live york', 'I live in York.'),
	(5, 36, 36, 37, '2025-07-01 09:00:00+00', 1798218864483324518, 0, false, 1, 0, 1, 0, NULL, NULL, 'live bergen', 'I live in Bergen.'),
	(5, 37, 37, 37, '2025-08-01 09:00:00+00', 1798218864924919593, 0, false, 1, 0, 1, 0, NULL, NULL, 'speak welsh', 'I speak Welsh.'),
	(5, 38, 38, 37, '2025-09-01 09:00:00+00', 1798218865230419374, 0, false, 1, 1, 1, 0, NULL, NULL, 'move porto', 'I moved to Porto.'),
	(5, 39, 39, 37, '2025-10-01 09:00:00+00', 1798218865392008244, 0, false, 1, 0, 0, 0, NULL, NULL, 'allerg shellfish', 'I''m allergic to shellfish.');

INSERT INTO public.personas VALUES
	(1, 'pip', 1, 'Be brief.', 'service', NULL, '2026-01-05 12:00:11.852131+00');

INSERT INTO public.proposals VALUES
	(1, 'da4ce557-ceb0-41f0-999b-9a69d1f9409d', 'update', '3ae5f7b8-a685-443a-840c-db9c55a16b44', NULL, 17, 'My favourite colour is green.', 'My favourite colour is red.', '{}', 'Something said later contradicts this memory.', 'pending', NULL, '2026-01-05 12:00:11.641579+00', NULL),
	(1, 'b82f274a-117b-4bec-a7ad-655b01c09cec', 'update', 'ffb72c7a-2897-41c6-b152-670c995270c2', 'pip', NULL, 'Ines rows a skiff on Sundays.', 'Ines rows a skiff on Saturdays.', '{}', 'She mentioned Saturday.', 'pending', NULL, '2026-01-05 12:00:11.820873+00', NULL);

INSERT INTO public.purged_sources VALUES
	(1, 15),
	(3, 28);

INSERT INTO public.schema_migrations VALUES
	('0001_foundation', '38e82d5392ff97fdafa0cd360b772d786a7ae1f9a9822ff051fed23b48f833e3', '2026-12-25 17:14:11.900897+00'),
	('0002_conversations', '22d799ea19f874f9c2cd32b69047e0f928a2de516c4bb4c0dda1badc98c6cf5b', '2026-12-25 17:14:11.900897+00'),
	('0003_passages', '2d89ddcde971c13667e68dac91a6eb347182b3917f84e725e343b3a91f476e85', '2026-12-25 17:14:11.900897+00'),
	('0004_summaries', 'e7014907f64118978620d5d6a5731fce4223903a65ef62f830fdd67cc363fe09', '2026-12-25 17:14:11.900897+00'),
	('0005_memories', '06e2c21a2823210b965ded726878f233941e9adb8282c385939311824d0c14e7', '2026-12-25 17:14:11.900897+00'),
	('0006_curation', '39a13d5018eb04244586712e1aaf183fc3f54badcc83ca238bbcad1f3a980267', '2026-12-25 17:14:11.900897+00'),
	('0007_vectors', '807e6b7887f9e2026c6ad81e292a5c8b8cfbceddcc0aad6119de53c882f50210', '2026-12-25 17:14:11.900897+00'),
	('0008_prompts', '9434a53987e16c3c6ec4369e014bee072655137ac8b3dcf80a5dabb6d25a03f2', '2026-12-25 17:14:11.900897+00'),
	('0009_keywords', 'a0759cfd9c8c648e5bf4df1d6aca177bd6a3b438791ae85f582a175995a375f4', '2026-12-25 17:14:11.900897+00'),
	('0010_operator', 'ec2afc82acf5691f2de634807e9fef97cba80ac2a00dd7d24d611fe1e8fcd944', '2026-12-25 17:14:11.900897+00'),
	('0011_second_readings', 'e98fc215fd8a433fc59b26ed5f094cbb307565d9d106bf6e985d61258475066f', '2026-12-25 17:14:11.900897+00');

INSERT INTO public.spaces OVERRIDING SYSTEM VALUE VALUES
	(1, 'default', 'user', 'ines', '{"time_zone": "Europe/Lisbon", "message_retention_days": 1000}', '2026-12-25 17:14:14.92074+00', '2026-12-25 17:14:14.92074+00'),
	(2, 'default', 'user', 'bo', '{}', '2026-12-25 17:14:22.177644+00', '2026-12-25 17:14:22.177644+00'),
	(3, 'default', 'user', 'cy', '{}', '2026-12-25 17:14:23.021967+00', '2026-12-25 17:14:23.021967+00'),
	(4, 'default', 'group', 'choir', '{}', '2026-12-25 17:14:23.537278+00', '2026-12-25 17:14:23.537278+00'),
	(5, 'default', 'user', 'noor', '{}', '2026-12-25 17:14:24.496178+00', '2026-12-25 17:14:24.496178+00');

INSERT INTO public.summaries VALUES
	(1, '6619fe43-f747-43b5-a73e-937139eaa839', 1, NULL, 1, NULL, true, 'User: I drink coffee every morning.
User: My favourite colour is red.
User: I left Google and joined Microsoft.
User: I enjoy green tea.', '{live,shift,Tartu,coffee,Google}', '{}', '{}', '2025-07-01 09:00:00+00', '2025-09-01 09:00:00+00', 13, 77, '{ines}', '2026-01-05 12:00:11.717126+00');

INSERT INTO public.summary_terms VALUES
	(1, '6619fe43-f747-43b5-a73e-937139eaa839', 0.96069866, 'tea'),
	(1, '6619fe43-f747-43b5-a73e-937139eaa839', 1.337386, 'coffe'),
	(1, '6619fe43-f747-43b5-a73e-937139eaa839', 0.96069866, 'live'),
	(1, '6619fe43-f747-43b5-a73e-937139eaa839', 0.96069866, 'everi'),
	(1, '6619fe43-f747-43b5-a73e-937139eaa839', 0.96069866, 'favourit'),
	(1, '6619fe43-f747-43b5-a73e-937139eaa839', 0.96069866, 'drink'),
	(1, '6619fe43-f747-43b5-a73e-937139eaa839', 0.96069866, 'microsoft'),
	(1, '6619fe43-f747-43b5-a73e-937139eaa839', 0.96069866, 'tartu'),
	(1, '6619fe43-f747-43b5-a73e-937139eaa839', 0.96069866, 'colour'),
	(1, '6619fe43-f747-43b5-a73e-937139eaa839', 0.96069866, 'green'),
	(1, '6619fe43-f747-43b5-a73e-937139eaa839', 0.96069866, 'join'),
	(1, '6619fe43-f747-43b5-a73e-937139eaa839', 0.96069866, 'morn'),
	(1, '6619fe43-f747-43b5-a73e-937139eaa839', 0.96069866, 'red'),
	(1, '6619fe43-f747-43b5-a73e-937139eaa839', 1.337386, 'googl'),
	(1, '6619fe43-f747-43b5-a73e-937139eaa839', 0.96069866, 'shift'),
	(1, '6619fe43-f747-43b5-a73e-937139eaa839', 0.96069866, 'enjoy'),
	(1, '6619fe43-f747-43b5-a73e-937139eaa839', 0.96069866, 'leav'),
	(1, '6619fe43-f747-43b5-a73e-937139eaa839', 1.663516, 'user');

INSERT INTO public.summary_vectors VALUES
	(1, '6619fe43-f747-43b5-a73e-937139eaa839', 0, 'Xenova/all-MiniLM-L6-v2', '[-0.029693604,-0.024719238,0.037078857,0.017333984,0.07684326,0.028060913,0.2512207,-0.009048462,0.014816284,-0.026565552,-0.054840088,-0.04043579,0.05807495,-0.011734009,0.041229248,0.05114746,-0.020858765,-0.070495605,-0.068237305,-0.10748291,-0.085510254,-0.019378662,0.017913818,-0.015327454,0.014251709,0.054656982,0.06854248,-0.0025367737,-0.046447754,-0.010910034,-0.03366089,-0.013687134,0.06915283,0.016525269,-0.051483154,-0.023071289,0.07086182,-0.06585693,-0.028945923,-0.006893158,-0.03265381,-0.050811768,0.05831909,0.059692383,0.016357422,0.040924072,-0.023391724,-0.0045166016,-0.01474762,0.090026855,-0.06097412,-0.06274414,-0.066589355,-0.013671875,0.02432251,-0.0034313202,7.236004e-05,-0.007583618,0.046875,-0.018127441,-0.006587982,-0.08880615,-0.038757324,0.08868408,0.032958984,0.012397766,-0.0496521,-0.020050049,-0.022949219,-0.019119263,-0.050811768,0.03552246,0.04269409,0.021270752,-0.015335083,0.005420685,0.073913574,0.034332275,-0.052612305,0.05206299,-0.025238037,0.024719238,-0.039245605,0.08721924,0.051605225,0.005958557,-0.037384033,-0.050598145,-0.08459473,-0.02848816,0.010391235,0.08001709,0.098083496,0.015151978,-0.06439209,0.013389587,-0.0014896393,-0.087768555,0.010879517,0.051727295,-0.015594482,0.022399902,-0.0075798035,-0.0234375,0.005027771,-0.043701172,-0.10412598,0.059265137,0.06201172,-0.060791016,-0.0024814606,-0.031219482,-0.026657104,-0.081970215,0.014884949,-0.0013923645,-0.041168213,-0.021530151,0.038970947,0.043029785,-0.05407715,0.013702393,-0.0137786865,-0.05041504,-0.074279785,-0.0793457,0.0009303093,-0,-0.012748718,-0.041503906,0.057647705,0.035614014,0.09295654,0.024429321,-0.10192871,0.004470825,-0.10168457,-0.09222412,0.06677246,0.10961914,-0.09716797,0.039398193,0.016677856,0.030685425,0.022735596,-0.005493164,-0.043548584,-0.019561768,0.015022278,0.025894165,0.046966553,0.024841309,-0.045562744,-0.06060791,0.045288086,0.0070114136,0.03845215,0.012458801,0.032409668,-0.010032654,-0.013633728,0.046875,-0.073913574,-0.050109863,-0.04437256,-0.022750854,0.030044556,0.13476562,-0.05630493,0.03274536,-0.007297516,0.0115356445,-0.027786255,0.0015869141,0.019317627,-0.0049476624,0.019134521,0.013572693,-0.05065918,0.014801025,0.027359009,0.1104126,-0.055786133,-0.050720215,-0.01838684,0.07055664,-0.00022792816,-0.089660645,-0.009185791,0.08166504,0.03869629,-0.060913086,-0.051361084,-0.023086548,-0.028915405,-0.029647827,0.046295166,-0.0020599365,0.06781006,-0.0019626617,0.0065345764,-0.05508423,-0.030471802,-0.11151123,0.0020523071,0.05480957,-0.020309448,-0.0027389526,0.02319336,-0.04711914,-0.05307007,-0.013442993,-0.10168457,0.046813965,-0.0017690659,-0.09008789,-0.020706177,-0.023010254,-0.05606079,0.0015048981,0.03111267,0.019805908,-0.08154297,0,0.01133728,-0.07513428,-0.020980835,0.042633057,0.022644043,-0.09893799,0.10101318,0.008255005,-0.005836487,0.066833496,0.080200195,0.08325195,-0.0047950745,0.14660645,-0.043395996,0.05718994,0.047912598,0.072265625,-0.10620117,0.0070533752,-0.08984375,0.043151855,-0.046691895,0.012077332,-0.004211426,0.05441284,0.015052795,-0.029647827,-0.05380249,-0.053985596,0.029312134,0.060516357,-0.10015869,-0.07745361,0.08538818,-0.004878998,-0.021484375,-0.077941895,-0.031921387,0.14892578,0.05154419,0.017196655,0.047973633,-0.01461792,0.003250122,0.00036668777,-0.078063965,-0.032196045,-0.1026001,0.06085205,0.04888916,0.0022583008,0.020980835,-0.051971436,0.013999939,-0.0050849915,0.01374054,0.00090789795,0.031951904,0.054534912,-0.05480957,-0.005970001,-0.068115234,0.0423584,0.0063972473,-0.011955261,0.007820129,0.04537964,0.0039596558,-0.06915283,0.04916382,-0.0770874,-0.074035645,-0.022232056,-0.00945282,-0.07080078,0.01272583,0.017105103,-0.08618164,0.044891357,0.01197052,0.084106445,0.060638428,-0.026046753,-0.014465332,-0.022979736,0.033721924,0.023284912,-0.023880005,-0.021728516,0.08117676,-0.0003182888,-0.07733154,0.044067383,0.042907715,-0,-0.05230713,-0.07171631,0.056427002,0.11791992,0.068359375,-0.06100464,-0.04373169,-0.030914307,-0.016113281,0.043640137,0.029815674,-0.015052795,-0.05090332,9.5665455e-05,0.066467285,0.02355957,-0.010513306,-0.026870728,-0.00048160553,0.023208618,-0.01084137,0.044830322,-0.026397705,0.020553589,0.013183594,0.06225586,0.003025055,-0.030883789,0.017990112,0.04058838,-0.004558563,0.080078125,-0.058135986,0.016616821,-0.062805176,-0.039489746,0.025238037,0.00566864,-0.037017822,-0.040740967,-0.012496948,-0.008338928,-0.02619934,0.03225708,-0.045837402,0.008262634,0.0042915344,-0.025405884,0.025863647,0.06100464,-0.05517578,-0.011749268,0.07800293,0.06976318,-0.0037136078,-0.066345215,-0.005748749,0.09362793,-0.006839752,-0.041503906,0.1027832,0.061309814,-0.02079773,-0.020385742]');

INSERT INTO public.tenants VALUES
	('default', '{}', 'bc4de7c2458e90a5080c134993fc29bea20a03442b697d2c089e00408765b4a5', '2026-12-25 17:14:11.900897+00');

INSERT INTO public.threads OVERRIDING SYSTEM VALUE VALUES
	(1, 3, 'long-ago', NULL, NULL, 'I drive a Volvo', false, NULL, 3, 'ines'),
	(1, 1, 'default', NULL, NULL, 'I live in Tartu', false, '2026-12-25 17:14:21.903422+00', 5, 'ines'),
	(2, 19, 'default', NULL, NULL, 'I live in Riga', false, NULL, 18, 'bo'),
	(3, 28, 'default', NULL, NULL, 'I live in Graz', false, NULL, 27, 'cy'),
	(4, 34, 'default', NULL, NULL, 'I live in Leeds', false, NULL, 33, 'tom'),
	(5, 37, 'default', NULL, NULL, 'I live in Bergen', false, NULL, 36, 'noor');

INSERT INTO public.unsettled_memories VALUES
	(5, '0796c2a1-f32b-4be0-acd1-f84f07eb7cc4');

INSERT INTO public.verdicts VALUES
	(1, 778161532379729865, -2711464896035503305, true),
	(1, -2711464896035503305, 778161532379729865, true),
	(2, -6974131084106323789, 1720346179956887041, false),
	(2, 1720346179956887041, -6974131084106323789, false),
	(3, -767960249788878054, 1606177775672227516, true),
	(3, 1606177775672227516, -767960249788878054, true);

SELECT pg_catalog.setval('public.audit_trail_id_seq', 29, true);

SELECT pg_catalog.setval('public.candidates_id_seq', 45, true);

SELECT pg_catalog.setval('public.memory_history_id_seq', 66, true);

SELECT pg_catalog.setval('public.messages_id_seq', 39, true);

SELECT pg_catalog.setval('public.passages_id_seq', 39, true);

SELECT pg_catalog.setval('public.spaces_id_seq', 5, true);

SELECT pg_catalog.setval('public.threads_id_seq', 40, true);

ALTER TABLE ONLY public.audit_trail
    ADD CONSTRAINT audit_trail_pkey PRIMARY KEY (tenant, id);

ALTER TABLE ONLY public.base_personas
    ADD CONSTRAINT base_personas_pkey PRIMARY KEY (tenant, agent_id);

ALTER TABLE ONLY public.candidate_cues
    ADD CONSTRAINT candidate_cues_pkey PRIMARY KEY (space_id, cue, said_at, candidate_id);

ALTER TABLE ONLY public.candidate_sources
    ADD CONSTRAINT candidate_sources_pkey PRIMARY KEY (space_id, candidate_id, message_id);

ALTER TABLE ONLY public.candidate_vectors
    ADD CONSTRAINT candidate_vectors_pkey PRIMARY KEY (space_id, candidate_id);

ALTER TABLE ONLY public.candidates
    ADD CONSTRAINT candidates_pkey PRIMARY KEY (space_id, id);

ALTER TABLE ONLY public.candidates
    ADD CONSTRAINT candidates_space_id_fingerprint_key UNIQUE (space_id, fingerprint);

ALTER TABLE ONLY public.deletions
    ADD CONSTRAINT deletions_pkey PRIMARY KEY (space_id, thread, message);

ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (tenant, marker);

ALTER TABLE ONLY public.expired_messages
    ADD CONSTRAINT expired_messages_pkey PRIMARY KEY (space_id, id);

ALTER TABLE ONLY public.failures
    ADD CONSTRAINT failures_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.failures
    ADD CONSTRAINT failures_space_id_kind_key_key UNIQUE (space_id, kind, key);

ALTER TABLE ONLY public.failures
    ADD CONSTRAINT failures_tenant_arrival_key UNIQUE (tenant, arrival);

ALTER TABLE ONLY public.group_speakers
    ADD CONSTRAINT group_speakers_pkey PRIMARY KEY (space_id, speaker_id);

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (space_id, kind, key);

ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_hash_key UNIQUE (hash);

ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.memories
    ADD CONSTRAINT memories_pkey PRIMARY KEY (space_id, id);

ALTER TABLE ONLY public.memory_history
    ADD CONSTRAINT memory_history_pkey PRIMARY KEY (space_id, id);

ALTER TABLE ONLY public.memory_sources
    ADD CONSTRAINT memory_sources_pkey PRIMARY KEY (space_id, memory_id, message_id);

ALTER TABLE ONLY public.memory_terms
    ADD CONSTRAINT memory_terms_pkey PRIMARY KEY (space_id, term, memory_id) INCLUDE (weight);

ALTER TABLE ONLY public.memory_vectors
    ADD CONSTRAINT memory_vectors_pkey PRIMARY KEY (space_id, memory_id);

ALTER TABLE ONLY public.message_images
    ADD CONSTRAINT message_images_pkey PRIMARY KEY (space_id, message_id, "position");

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (space_id, id);

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_space_id_thread_id_external_id_key UNIQUE (space_id, thread_id, external_id);

ALTER TABLE ONLY public.model_pace
    ADD CONSTRAINT model_pace_pkey PRIMARY KEY (tenant);

ALTER TABLE ONLY public.model_usage
    ADD CONSTRAINT model_usage_pkey PRIMARY KEY (tenant, day, purpose, model);

ALTER TABLE ONLY public.passage_terms
    ADD CONSTRAINT passage_terms_pkey PRIMARY KEY (space_id, term, passage_id) INCLUDE (weight);

ALTER TABLE ONLY public.passage_vectors
    ADD CONSTRAINT passage_vectors_pkey PRIMARY KEY (space_id, passage_id);

ALTER TABLE ONLY public.passages
    ADD CONSTRAINT passages_pkey PRIMARY KEY (space_id, id);

ALTER TABLE ONLY public.personas
    ADD CONSTRAINT personas_pkey PRIMARY KEY (space_id, agent_id, version);

ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_pkey PRIMARY KEY (space_id, id);

ALTER TABLE ONLY public.purged_sources
    ADD CONSTRAINT purged_sources_pkey PRIMARY KEY (space_id, message_id);

ALTER TABLE ONLY public.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.spaces
    ADD CONSTRAINT spaces_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.spaces
    ADD CONSTRAINT spaces_tenant_kind_external_id_key UNIQUE (tenant, kind, external_id);

ALTER TABLE ONLY public.summaries
    ADD CONSTRAINT summaries_pkey PRIMARY KEY (space_id, id);

ALTER TABLE ONLY public.summaries
    ADD CONSTRAINT summaries_space_id_thread_id_agent_id_version_key UNIQUE NULLS NOT DISTINCT (space_id, thread_id, agent_id, version);

ALTER TABLE ONLY public.summary_terms
    ADD CONSTRAINT summary_terms_pkey PRIMARY KEY (space_id, term, summary_id) INCLUDE (weight);

ALTER TABLE ONLY public.summary_vectors
    ADD CONSTRAINT summary_vectors_pkey PRIMARY KEY (space_id, summary_id);

ALTER TABLE ONLY public.tenant_prompts
    ADD CONSTRAINT tenant_prompts_pkey PRIMARY KEY (tenant, name);

ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (tenant);

ALTER TABLE ONLY public.thread_prompts
    ADD CONSTRAINT thread_prompts_pkey PRIMARY KEY (space_id, thread_id, name);

ALTER TABLE ONLY public.threads
    ADD CONSTRAINT threads_pkey PRIMARY KEY (space_id, id);

ALTER TABLE ONLY public.threads
    ADD CONSTRAINT threads_space_id_external_id_key UNIQUE (space_id, external_id);

ALTER TABLE ONLY public.unsettled_memories
    ADD CONSTRAINT unsettled_memories_pkey PRIMARY KEY (space_id, memory_id);

ALTER TABLE ONLY public.verdicts
    ADD CONSTRAINT verdicts_pkey PRIMARY KEY (space_id, statement, other);

CREATE INDEX audit_trail_by_space ON public.audit_trail USING btree (space_id);

CREATE INDEX candidate_cues_by_candidate ON public.candidate_cues USING btree (space_id, candidate_id);

CREATE INDEX candidate_sources_by_message ON public.candidate_sources USING btree (space_id, message_id);

CREATE INDEX candidate_vectors_by_model ON public.candidate_vectors USING btree (model, space_id);

CREATE INDEX candidates_by_memory ON public.candidates USING btree (space_id, memory_id);

CREATE INDEX candidates_by_statement ON public.candidates USING btree (space_id, statement);

CREATE INDEX candidates_by_wording ON public.candidates USING btree (space_id, wording);

CREATE INDEX candidates_retired ON public.candidates USING btree (space_id) WHERE (state = 'retired'::text);

CREATE INDEX candidates_waiting ON public.candidates USING btree (space_id, state, id) WHERE (state <> ALL (ARRAY['settled'::text, 'retired'::text]));

CREATE UNIQUE INDEX expired_messages_by_name ON public.expired_messages USING btree (space_id, thread_id, external_id);

CREATE INDEX expired_messages_by_speaker ON public.expired_messages USING btree (space_id, speaker_id) WHERE (speaker_id IS NOT NULL);

CREATE INDEX expired_messages_by_time ON public.expired_messages USING btree (space_id, sent_at);

CREATE INDEX expired_messages_with_memories ON public.expired_messages USING btree (space_id) WHERE (memory_ids <> '{}'::uuid[]);

CREATE INDEX group_speakers_by_person ON public.group_speakers USING btree (speaker_id);

CREATE INDEX jobs_by_lane ON public.jobs USING btree (stage, bulk, announced_at);

CREATE INDEX jobs_unannounced ON public.jobs USING btree (space_id) WHERE (announced_at IS NULL);

CREATE INDEX memories_about ON public.memories USING btree (space_id, subject);

CREATE INDEX memories_by_confirmation ON public.memories USING btree (space_id, confirmed_at DESC) WHERE (status = ANY (ARRAY['active'::text, 'stale'::text]));

CREATE INDEX memories_by_ending ON public.memories USING btree (space_id, ended_by) WHERE (ended_by IS NOT NULL);

CREATE INDEX memories_by_importance ON public.memories USING btree (space_id, importance DESC, confirmed_at DESC) WHERE (status = ANY (ARRAY['active'::text, 'stale'::text]));

CREATE INDEX memories_by_statement ON public.memories USING btree (space_id, statement);

CREATE INDEX memories_by_successor ON public.memories USING btree (space_id, superseded_by) WHERE (superseded_by IS NOT NULL);

CREATE INDEX memories_critical ON public.memories USING btree (space_id) WHERE ((importance >= 9) OR ((importance >= 7) AND (permanence = 'permanent'::text)));

CREATE INDEX memories_forgotten ON public.memories USING btree (space_id, id) WHERE (status = 'forgotten'::text);

CREATE INDEX memories_outdated ON public.memories USING btree (space_id, valid_from) WHERE (valid_to IS NOT NULL);

CREATE INDEX memories_that_direct ON public.memories USING btree (space_id) WHERE (kind = ANY (ARRAY['instruction'::text, 'rule'::text]));

CREATE INDEX memory_history_by_memory ON public.memory_history USING btree (space_id, memory_id, id);

CREATE INDEX memory_sources_by_message ON public.memory_sources USING btree (space_id, message_id);

CREATE INDEX memory_terms_by_memory ON public.memory_terms USING btree (memory_id, space_id);

CREATE INDEX memory_vectors_by_model ON public.memory_vectors USING btree (model, space_id);

CREATE INDEX messages_by_summary ON public.messages USING btree (space_id, summary_id) WHERE (summary_id IS NOT NULL);

CREATE INDEX messages_by_time ON public.messages USING btree (space_id, sent_at);

CREATE INDEX messages_in_order ON public.messages USING btree (space_id, thread_id, sent_at, arrival);

CREATE INDEX messages_to_extract ON public.messages USING btree (space_id, thread_id, sent_at, arrival) WHERE (extraction = 'pending'::text);

CREATE INDEX messages_to_summarize ON public.messages USING btree (space_id, thread_id, sent_at, arrival) WHERE ((summary_id IS NULL) AND (role = ANY (ARRAY['user'::text, 'assistant'::text, 'episode'::text])) AND (content <> ''::text));

CREATE INDEX passage_vectors_by_model ON public.passage_vectors USING btree (model, space_id) INCLUDE (passage_id, bits) WHERE (model IS NOT NULL);

CREATE INDEX passage_vectors_waiting ON public.passage_vectors USING btree (space_id, thread_id, passage_id) WHERE (model IS NULL);

CREATE INDEX passages_by_day_named ON public.passages USING btree (space_id, first_day) WHERE (first_day IS NOT NULL);

CREATE INDEX passages_in_order ON public.passages USING btree (space_id, thread_id, sent_at, arrival, "position") INCLUDE (id);

CREATE INDEX passages_of_message ON public.passages USING btree (space_id, message_id);

CREATE INDEX passages_sample ON public.passages USING btree (space_id) WHERE ((hashint8(id) & 63) = 0);

CREATE INDEX proposals_by_memory ON public.proposals USING btree (space_id, memory_id);

CREATE INDEX proposals_by_message ON public.proposals USING btree (space_id, message_id) WHERE (message_id IS NOT NULL);

CREATE INDEX spaces_by_housekeeping ON public.spaces USING btree (housekept_at);

CREATE INDEX summaries_by_previous ON public.summaries USING btree (space_id, previous_id);

CREATE INDEX summaries_latest ON public.summaries USING btree (space_id, thread_id) WHERE latest;

CREATE INDEX summary_terms_by_summary ON public.summary_terms USING btree (summary_id, space_id);

CREATE INDEX summary_vectors_by_model ON public.summary_vectors USING btree (model, space_id);

CREATE TRIGGER added_directly AFTER INSERT ON public.memories FOR EACH ROW WHEN ((NOT public.is_now('consolidating'::text))) EXECUTE FUNCTION public.notice_direct_write();

CREATE TRIGGER await_vector AFTER INSERT ON public.candidates FOR EACH ROW WHEN ((new.state = 'unjudged'::text)) EXECUTE FUNCTION public.await_candidate_vector();

CREATE TRIGGER await_vector AFTER INSERT ON public.summaries FOR EACH ROW EXECUTE FUNCTION public.await_summary_vector();

CREATE TRIGGER await_vectors AFTER INSERT ON public.memories REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.await_memory_vectors();

CREATE TRIGGER await_vectors AFTER INSERT ON public.passages REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.await_passage_vectors();

CREATE TRIGGER delete_expired AFTER INSERT ON public.deletions FOR EACH ROW WHEN ((new.message <> ''::text)) EXECUTE FUNCTION public.delete_expired();

CREATE TRIGGER drop_terms AFTER DELETE OR UPDATE OF terms ON public.passages FOR EACH ROW EXECUTE FUNCTION public.drop_passage_terms();

CREATE TRIGGER drop_vector AFTER UPDATE OF text ON public.candidates FOR EACH ROW WHEN ((new.text = ''::text)) EXECUTE FUNCTION public.drop_candidate_vector();

CREATE TRIGGER edited_or_restored AFTER UPDATE OF text, status ON public.memories FOR EACH ROW WHEN ((((new.text <> old.text) OR ((old.status = ANY (ARRAY['forgotten'::text, 'superseded'::text])) AND (new.status <> old.status))) AND (NOT public.is_now('consolidating'::text)))) EXECUTE FUNCTION public.notice_direct_write();

CREATE TRIGGER keep_for_daily_log BEFORE DELETE ON public.messages FOR EACH ROW WHEN (public.is_now('expiring'::text)) EXECUTE FUNCTION public.keep_for_daily_log();

CREATE TRIGGER purged BEFORE DELETE ON public.memories FOR EACH ROW WHEN (((NOT public.is_now('consolidating'::text)) AND (NOT public.is_now('purging'::text)))) EXECUTE FUNCTION public.retire_memory();

CREATE TRIGGER rebuild AFTER DELETE ON public.summaries FOR EACH ROW EXECUTE FUNCTION public.rebuild_summary();

CREATE TRIGGER renew_vector AFTER UPDATE OF text ON public.memories FOR EACH ROW WHEN ((new.text <> old.text)) EXECUTE FUNCTION public.renew_memory_vector();

CREATE TRIGGER reread BEFORE DELETE ON public.messages FOR EACH ROW WHEN ((NOT public.is_now('expiring'::text))) EXECUTE FUNCTION public.reread_fellow_sources();

CREATE TRIGGER unsummarize AFTER DELETE ON public.group_speakers FOR EACH ROW EXECUTE FUNCTION public.unsummarize_speaker();

CREATE TRIGGER unsummarize AFTER UPDATE OF status ON public.memories FOR EACH ROW WHEN (((new.status = 'forgotten'::text) AND (old.status <> 'forgotten'::text))) EXECUTE FUNCTION public.unsummarize_forgotten();

CREATE TRIGGER unsummarize AFTER DELETE ON public.messages REFERENCING OLD TABLE AS gone FOR EACH STATEMENT EXECUTE FUNCTION public.unsummarize_messages();

CREATE TRIGGER unsummarize AFTER INSERT ON public.purged_sources REFERENCING NEW TABLE AS purged FOR EACH STATEMENT EXECUTE FUNCTION public.unsummarize_purged();

CREATE TRIGGER withdraw_wording AFTER DELETE ON public.candidates FOR EACH ROW WHEN (((old.memory_id IS NOT NULL) AND (NOT old.direct) AND (NOT public.is_now('purging'::text)))) EXECUTE FUNCTION public.withdraw_wording();

CREATE TRIGGER withdrawn AFTER DELETE ON public.expired_messages FOR EACH ROW EXECUTE FUNCTION public.withdraw_expired();

CREATE TRIGGER withdrawn BEFORE DELETE ON public.messages FOR EACH ROW WHEN ((NOT public.is_now('expiring'::text))) EXECUTE FUNCTION public.withdraw_message();

CREATE TRIGGER withdrawn BEFORE DELETE ON public.threads FOR EACH ROW WHEN ((NOT public.is_now('expiring'::text))) EXECUTE FUNCTION public.withdraw_thread();

ALTER TABLE ONLY public.audit_trail
    ADD CONSTRAINT audit_trail_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.base_personas
    ADD CONSTRAINT base_personas_tenant_fkey FOREIGN KEY (tenant) REFERENCES public.tenants(tenant) ON DELETE CASCADE;

ALTER TABLE ONLY public.candidate_cues
    ADD CONSTRAINT candidate_cues_space_id_candidate_id_fkey FOREIGN KEY (space_id, candidate_id) REFERENCES public.candidates(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.candidate_cues
    ADD CONSTRAINT candidate_cues_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.candidate_sources
    ADD CONSTRAINT candidate_sources_space_id_candidate_id_fkey FOREIGN KEY (space_id, candidate_id) REFERENCES public.candidates(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.candidate_sources
    ADD CONSTRAINT candidate_sources_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.candidate_sources
    ADD CONSTRAINT candidate_sources_space_id_message_id_fkey FOREIGN KEY (space_id, message_id) REFERENCES public.messages(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.candidate_vectors
    ADD CONSTRAINT candidate_vectors_space_id_candidate_id_fkey FOREIGN KEY (space_id, candidate_id) REFERENCES public.candidates(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.candidate_vectors
    ADD CONSTRAINT candidate_vectors_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.candidates
    ADD CONSTRAINT candidates_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.candidates
    ADD CONSTRAINT candidates_space_id_memory_id_fkey FOREIGN KEY (space_id, memory_id) REFERENCES public.memories(space_id, id) ON DELETE SET NULL (memory_id);

ALTER TABLE ONLY public.deletions
    ADD CONSTRAINT deletions_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.expired_messages
    ADD CONSTRAINT expired_messages_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.expired_messages
    ADD CONSTRAINT expired_messages_space_id_speaker_id_fkey FOREIGN KEY (space_id, speaker_id) REFERENCES public.group_speakers(space_id, speaker_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.expired_messages
    ADD CONSTRAINT expired_messages_space_id_thread_id_fkey FOREIGN KEY (space_id, thread_id) REFERENCES public.threads(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.failures
    ADD CONSTRAINT failures_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.group_speakers
    ADD CONSTRAINT group_speakers_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_tenant_fkey FOREIGN KEY (tenant) REFERENCES public.tenants(tenant) ON DELETE CASCADE;

ALTER TABLE ONLY public.memories
    ADD CONSTRAINT memories_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.memories
    ADD CONSTRAINT memories_space_id_superseded_by_fkey FOREIGN KEY (space_id, superseded_by) REFERENCES public.memories(space_id, id) ON DELETE SET NULL (superseded_by) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.memory_history
    ADD CONSTRAINT memory_history_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.memory_history
    ADD CONSTRAINT memory_history_space_id_memory_id_fkey FOREIGN KEY (space_id, memory_id) REFERENCES public.memories(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.memory_sources
    ADD CONSTRAINT memory_sources_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.memory_sources
    ADD CONSTRAINT memory_sources_space_id_memory_id_fkey FOREIGN KEY (space_id, memory_id) REFERENCES public.memories(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.memory_sources
    ADD CONSTRAINT memory_sources_space_id_message_id_fkey FOREIGN KEY (space_id, message_id) REFERENCES public.messages(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.memory_terms
    ADD CONSTRAINT memory_terms_space_id_memory_id_fkey FOREIGN KEY (space_id, memory_id) REFERENCES public.memories(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.memory_vectors
    ADD CONSTRAINT memory_vectors_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.memory_vectors
    ADD CONSTRAINT memory_vectors_space_id_memory_id_fkey FOREIGN KEY (space_id, memory_id) REFERENCES public.memories(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.message_images
    ADD CONSTRAINT message_images_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.message_images
    ADD CONSTRAINT message_images_space_id_message_id_fkey FOREIGN KEY (space_id, message_id) REFERENCES public.messages(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_space_id_summary_id_fkey FOREIGN KEY (space_id, summary_id) REFERENCES public.summaries(space_id, id) ON DELETE SET NULL (summary_id);

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_space_id_thread_id_fkey FOREIGN KEY (space_id, thread_id) REFERENCES public.threads(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.model_pace
    ADD CONSTRAINT model_pace_tenant_fkey FOREIGN KEY (tenant) REFERENCES public.tenants(tenant) ON DELETE CASCADE;

ALTER TABLE ONLY public.model_usage
    ADD CONSTRAINT model_usage_tenant_fkey FOREIGN KEY (tenant) REFERENCES public.tenants(tenant) ON DELETE CASCADE;

ALTER TABLE ONLY public.passage_vectors
    ADD CONSTRAINT passage_vectors_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.passage_vectors
    ADD CONSTRAINT passage_vectors_space_id_passage_id_fkey FOREIGN KEY (space_id, passage_id) REFERENCES public.passages(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.passages
    ADD CONSTRAINT passages_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.passages
    ADD CONSTRAINT passages_space_id_message_id_fkey FOREIGN KEY (space_id, message_id) REFERENCES public.messages(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.personas
    ADD CONSTRAINT personas_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_space_id_memory_id_fkey FOREIGN KEY (space_id, memory_id) REFERENCES public.memories(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_space_id_message_id_fkey FOREIGN KEY (space_id, message_id) REFERENCES public.messages(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.purged_sources
    ADD CONSTRAINT purged_sources_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.purged_sources
    ADD CONSTRAINT purged_sources_space_id_message_id_fkey FOREIGN KEY (space_id, message_id) REFERENCES public.messages(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.spaces
    ADD CONSTRAINT spaces_tenant_fkey FOREIGN KEY (tenant) REFERENCES public.tenants(tenant) ON DELETE CASCADE;

ALTER TABLE ONLY public.summaries
    ADD CONSTRAINT summaries_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.summaries
    ADD CONSTRAINT summaries_space_id_previous_id_fkey FOREIGN KEY (space_id, previous_id) REFERENCES public.summaries(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.summaries
    ADD CONSTRAINT summaries_space_id_thread_id_fkey FOREIGN KEY (space_id, thread_id) REFERENCES public.threads(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.summary_terms
    ADD CONSTRAINT summary_terms_space_id_summary_id_fkey FOREIGN KEY (space_id, summary_id) REFERENCES public.summaries(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.summary_vectors
    ADD CONSTRAINT summary_vectors_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.summary_vectors
    ADD CONSTRAINT summary_vectors_space_id_summary_id_fkey FOREIGN KEY (space_id, summary_id) REFERENCES public.summaries(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.tenant_prompts
    ADD CONSTRAINT tenant_prompts_tenant_fkey FOREIGN KEY (tenant) REFERENCES public.tenants(tenant) ON DELETE CASCADE;

ALTER TABLE ONLY public.thread_prompts
    ADD CONSTRAINT thread_prompts_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.thread_prompts
    ADD CONSTRAINT thread_prompts_space_id_thread_id_fkey FOREIGN KEY (space_id, thread_id) REFERENCES public.threads(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.threads
    ADD CONSTRAINT threads_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.unsettled_memories
    ADD CONSTRAINT unsettled_memories_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.unsettled_memories
    ADD CONSTRAINT unsettled_memories_space_id_memory_id_fkey FOREIGN KEY (space_id, memory_id) REFERENCES public.memories(space_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.verdicts
    ADD CONSTRAINT verdicts_space_id_fkey FOREIGN KEY (space_id) REFERENCES public.spaces(id) ON DELETE CASCADE;

CREATE POLICY across_spaces ON public.audit_trail TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.base_personas TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.candidate_cues TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.candidate_sources TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.candidate_vectors TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.candidates TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.deletions TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.erasures TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.expired_messages TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.failures TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.group_speakers TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.jobs TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.keys TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.memories TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.memory_history TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.memory_sources TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.memory_terms TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.memory_vectors TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.message_images TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.messages TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.model_pace TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.model_usage TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.passage_terms TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.passage_vectors TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.passages TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.personas TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.proposals TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.purged_sources TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.spaces TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.summaries TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.summary_terms TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.summary_vectors TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.tenant_prompts TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.tenants TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.thread_prompts TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.threads TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.unsettled_memories TO postgres, memobus_sweeper USING (true);

CREATE POLICY across_spaces ON public.verdicts TO postgres, memobus_sweeper USING (true);

ALTER TABLE public.audit_trail ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.base_personas ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.candidate_cues ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.candidate_sources ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.candidate_vectors ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.candidates ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.deletions ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.erasures ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.expired_messages ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.failures ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.group_speakers ENABLE ROW LEVEL SECURITY;

CREATE POLICY in_scope ON public.audit_trail TO memobus_service USING (((tenant = public.current_tenant()) OR (public.current_tenant() = '_system'::text)));

CREATE POLICY in_scope ON public.base_personas TO memobus_service USING ((tenant = public.current_tenant()));

CREATE POLICY in_scope ON public.candidate_cues TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.candidate_sources TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.candidate_vectors TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.candidates TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.deletions TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.erasures TO memobus_service USING ((tenant = public.current_tenant()));

CREATE POLICY in_scope ON public.expired_messages TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.failures TO memobus_service USING (((tenant = public.current_tenant()) OR (public.current_tenant() = '_system'::text)));

CREATE POLICY in_scope ON public.group_speakers TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.jobs TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.keys TO memobus_service USING (((tenant = public.current_tenant()) OR (public.current_tenant() = '_system'::text)));

CREATE POLICY in_scope ON public.memories TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.memory_history TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.memory_sources TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.memory_terms TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.memory_vectors TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.message_images TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.messages TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.model_pace TO memobus_service USING ((tenant = public.current_tenant()));

CREATE POLICY in_scope ON public.model_usage TO memobus_service USING (((tenant = public.current_tenant()) OR (public.current_tenant() = '_system'::text)));

CREATE POLICY in_scope ON public.passage_terms TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.passage_vectors TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.passages TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.personas TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.proposals TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.purged_sources TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.spaces TO memobus_service USING (((tenant = public.current_tenant()) OR (public.current_tenant() = '_system'::text)));

CREATE POLICY in_scope ON public.summaries TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.summary_terms TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.summary_vectors TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.tenant_prompts TO memobus_service USING ((tenant = public.current_tenant()));

CREATE POLICY in_scope ON public.tenants TO memobus_service USING (((tenant = public.current_tenant()) OR (public.current_tenant() = '_system'::text)));

CREATE POLICY in_scope ON public.thread_prompts TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.threads TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.unsettled_memories TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

CREATE POLICY in_scope ON public.verdicts TO memobus_service USING ((space_id = ( SELECT spaces.id
   FROM public.spaces
  WHERE ((spaces.id = public.current_space()) AND (spaces.tenant = public.current_tenant())))));

ALTER TABLE public.jobs ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.keys ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.memories ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.memory_history ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.memory_sources ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.memory_terms ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.memory_vectors ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.message_images ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.messages ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.model_pace ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.model_usage ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.passage_terms ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.passage_vectors ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.passages ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.personas ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.proposals ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.purged_sources ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.spaces ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.summaries ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.summary_terms ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.summary_vectors ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.tenant_prompts ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.tenants ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.thread_prompts ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.threads ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.unsettled_memories ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.verdicts ENABLE ROW LEVEL SECURITY;

GRANT USAGE ON SCHEMA public TO memobus_service;
GRANT ALL ON SCHEMA public TO memobus_sweeper;

REVOKE ALL ON FUNCTION public.backlog() FROM PUBLIC;
GRANT ALL ON FUNCTION public.backlog() TO memobus_service;

REVOKE ALL ON FUNCTION public.drop_passage_terms() FROM PUBLIC;
GRANT ALL ON FUNCTION public.drop_passage_terms() TO memobus_service;

REVOKE ALL ON FUNCTION public.enqueue_backfills(models_to_keep text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION public.enqueue_backfills(models_to_keep text[]) TO memobus_service;

REVOKE ALL ON FUNCTION public.enqueue_where_inherited(job_kind text, setting text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.enqueue_where_inherited(job_kind text, setting text) TO memobus_service;

REVOKE ALL ON FUNCTION public.groups_of(person text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.groups_of(person text) TO memobus_service;

REVOKE ALL ON FUNCTION public.schedule_housekeeping(every interval, most integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.schedule_housekeeping(every interval, most integer) TO memobus_service;

REVOKE ALL ON FUNCTION public.space_size(space bigint) FROM PUBLIC;
GRANT ALL ON FUNCTION public.space_size(space bigint) TO memobus_service;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.candidates TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.candidates TO memobus_sweeper;

REVOKE ALL ON FUNCTION public.sweep_jobs(for_stage text, is_bulk boolean, at_time timestamp with time zone, horizon timestamp with time zone) FROM PUBLIC;
GRANT ALL ON FUNCTION public.sweep_jobs(for_stage text, is_bulk boolean, at_time timestamp with time zone, horizon timestamp with time zone) TO memobus_service;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.expired_messages TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.expired_messages TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.audit_trail TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.audit_trail TO memobus_sweeper;

GRANT USAGE ON SEQUENCE public.audit_trail_id_seq TO memobus_service;
GRANT USAGE ON SEQUENCE public.audit_trail_id_seq TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.base_personas TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.base_personas TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.candidate_cues TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.candidate_cues TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.candidate_sources TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.candidate_sources TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.candidate_vectors TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.candidate_vectors TO memobus_sweeper;

GRANT USAGE ON SEQUENCE public.candidates_id_seq TO memobus_service;
GRANT USAGE ON SEQUENCE public.candidates_id_seq TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.deletions TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.deletions TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.erasures TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.erasures TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.failures TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.failures TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.memories TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.memories TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.memory_sources TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.memory_sources TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.purged_sources TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.purged_sources TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.forgotten_messages TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.forgotten_messages TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.group_speakers TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.group_speakers TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.jobs TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.jobs TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.keys TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.keys TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.messages TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.messages TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.logged_messages TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.logged_messages TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.memory_history TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.memory_history TO memobus_sweeper;

GRANT USAGE ON SEQUENCE public.memory_history_id_seq TO memobus_service;
GRANT USAGE ON SEQUENCE public.memory_history_id_seq TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.memory_terms TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.memory_terms TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.memory_vectors TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.memory_vectors TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.message_images TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.message_images TO memobus_sweeper;

GRANT USAGE ON SEQUENCE public.messages_id_seq TO memobus_service;
GRANT USAGE ON SEQUENCE public.messages_id_seq TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.model_pace TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.model_pace TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.model_usage TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.model_usage TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.passage_terms TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.passage_terms TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.passage_vectors TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.passage_vectors TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.passages TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.passages TO memobus_sweeper;

GRANT USAGE ON SEQUENCE public.passages_id_seq TO memobus_service;
GRANT USAGE ON SEQUENCE public.passages_id_seq TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.personas TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.personas TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.proposals TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.proposals TO memobus_sweeper;

GRANT SELECT ON TABLE public.schema_migrations TO memobus_service;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.spaces TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.spaces TO memobus_sweeper;

GRANT USAGE ON SEQUENCE public.spaces_id_seq TO memobus_service;
GRANT USAGE ON SEQUENCE public.spaces_id_seq TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.summaries TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.summaries TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.summary_terms TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.summary_terms TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.summary_vectors TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.summary_vectors TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.tenant_prompts TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.tenant_prompts TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.tenants TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.tenants TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.thread_prompts TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.thread_prompts TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.threads TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.threads TO memobus_sweeper;

GRANT USAGE ON SEQUENCE public.threads_id_seq TO memobus_service;
GRANT USAGE ON SEQUENCE public.threads_id_seq TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.unsettled_memories TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.unsettled_memories TO memobus_sweeper;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.verdicts TO memobus_service;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.verdicts TO memobus_sweeper;

ALTER DEFAULT PRIVILEGES FOR ROLE postgres IN SCHEMA public GRANT USAGE ON SEQUENCES TO memobus_service;
ALTER DEFAULT PRIVILEGES FOR ROLE postgres IN SCHEMA public GRANT USAGE ON SEQUENCES TO memobus_sweeper;

ALTER DEFAULT PRIVILEGES FOR ROLE postgres IN SCHEMA public GRANT SELECT,INSERT,DELETE,UPDATE ON TABLES TO memobus_service;
ALTER DEFAULT PRIVILEGES FOR ROLE postgres IN SCHEMA public GRANT SELECT,INSERT,DELETE,UPDATE ON TABLES TO memobus_sweeper;
