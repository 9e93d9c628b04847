-- Roles, isolation, tenants and spaces, and the tables that every service shares.

CREATE EXTENSION IF NOT EXISTS vector;

-- memobus_service holds the services' rights and owns nothing.
-- memobus_sweeper owns the few functions that look across spaces.
DO $$
DECLARE
    role_name text;
BEGIN
    FOREACH role_name IN ARRAY ARRAY['memobus_service', 'memobus_sweeper'] LOOP
        BEGIN
            IF to_regrole(role_name) IS NULL THEN
                EXECUTE format('CREATE ROLE %I NOLOGIN', role_name);
            END IF;
        EXCEPTION WHEN duplicate_object OR unique_violation THEN
            NULL;  -- Roles belong to the whole cluster, and another database got there first.
        END;
    END LOOP;
    IF NOT pg_has_role('memobus_sweeper', 'USAGE') THEN
        GRANT memobus_sweeper TO CURRENT_USER;
    END IF;
END $$;

GRANT USAGE ON SCHEMA public TO memobus_service;
GRANT USAGE, CREATE ON SCHEMA public TO memobus_sweeper;
GRANT SELECT ON schema_migrations TO memobus_service;
ALTER DEFAULT PRIVILEGES IN SCHEMA public
    GRANT SELECT, INSERT, UPDATE, DELETE ON TABLES TO memobus_service, memobus_sweeper;
ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT USAGE ON SEQUENCES TO memobus_service, memobus_sweeper;

-- A setting that a transaction once made reads as '' afterwards, not as NULL.
CREATE FUNCTION current_tenant() RETURNS text LANGUAGE sql STABLE PARALLEL SAFE
RETURN nullif(current_setting('memobus.tenant', true), '');

CREATE FUNCTION current_space() RETURNS bigint LANGUAGE sql STABLE PARALLEL SAFE
RETURN nullif(current_setting('memobus.space', true), '')::bigint;

CREATE PROCEDURE isolate(target regclass, visible text) LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY', target);
    EXECUTE format('CREATE POLICY in_scope ON %s TO memobus_service USING (%s)', target, visible);
    -- Without this a data migration would silently change no rows.
    EXECUTE format('CREATE POLICY across_spaces ON %s TO memobus_sweeper, CURRENT_USER USING (true)', target);
END $$;

-- For a table with a space_id: rows show only when both their tenant and their space are in scope.
CREATE PROCEDURE isolate_by_space(target regclass) LANGUAGE sql AS $$
    CALL isolate(target,
        'space_id = (SELECT id FROM spaces WHERE id = current_space() AND tenant = current_tenant())')
$$;

-- For a table of a tenant's own text or secrets.
CREATE PROCEDURE isolate_by_tenant(target regclass) LANGUAGE sql AS $$
    CALL isolate(target, 'tenant = current_tenant()')
$$;

-- For a table that the operator, whose scope is _system, looks after for every tenant.
CREATE PROCEDURE isolate_by_tenant_or_operator(target regclass) LANGUAGE sql AS $$
    CALL isolate(target, $policy$ tenant = current_tenant() OR current_tenant() = '_system' $policy$)
$$;

-- Lets a function see every space. It must return only ids and counts.
CREATE PROCEDURE run_across_spaces(target regprocedure) LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format('ALTER FUNCTION %s SECURITY DEFINER SET search_path = public, pg_temp', target);
    EXECUTE format('REVOKE ALL ON FUNCTION %s FROM PUBLIC', target);
    EXECUTE format('GRANT EXECUTE ON FUNCTION %s TO memobus_service', target);
    EXECUTE format('ALTER FUNCTION %s OWNER TO memobus_sweeper', target);
END $$;

CREATE TABLE tenants (
    tenant text PRIMARY KEY,
    defaults jsonb NOT NULL DEFAULT '{}',
    -- Signs the tenant's tokens, so they end with it.
    token_secret text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
CALL isolate_by_tenant_or_operator('tenants');

CREATE TABLE keys (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    -- NULL for the operator's keys.
    tenant text REFERENCES tenants ON DELETE CASCADE,
    name text NOT NULL,
    prefix text NOT NULL,
    hash bytea NOT NULL UNIQUE,
    created_at timestamptz NOT NULL DEFAULT now(),
    -- The row stays, so that `memobus migrate` cannot bring a revoked key back.
    revoked_at timestamptz
);
CALL isolate_by_tenant_or_operator('keys');

CREATE TABLE spaces (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    tenant text NOT NULL REFERENCES tenants ON DELETE CASCADE,
    kind text NOT NULL CHECK (kind IN ('user', 'group')),
    external_id text NOT NULL,
    -- Only what the space has chosen; the rest comes from the tenant's defaults.
    settings jsonb NOT NULL DEFAULT '{}',
    created_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (tenant, kind, external_id)
);
CALL isolate_by_tenant_or_operator('spaces');

-- Whatever was accepted, or signed, before erased_at is void. Outlives its tenant, and holds no id.
CREATE TABLE erasures (
    tenant text NOT NULL,
    marker bytea NOT NULL,
    erased_at timestamptz NOT NULL,
    PRIMARY KEY (tenant, marker)
);
CALL isolate_by_tenant('erasures');

-- kind is 'user' or 'group', or 'tenant' with an empty id.
CREATE FUNCTION erasure_marker(kind text, external_id text) RETURNS bytea LANGUAGE sql STABLE
RETURN sha256(convert_to(kind || ':' || external_id, 'UTF8'));

-- All background work. A row is written with what causes it, and goes when the work is done.
CREATE TABLE jobs (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    -- The stage's name, a dot, and what to do.
    kind text NOT NULL,
    key text NOT NULL,
    stage text NOT NULL GENERATED ALWAYS AS (split_part(kind, '.', 1)) STORED,
    bulk boolean NOT NULL,
    -- NULL while it runs, unless it has been asked for again meanwhile.
    not_before timestamptz,
    announced_at timestamptz,
    lease uuid,
    leased_until timestamptz,
    attempts integer NOT NULL DEFAULT 0,
    -- Why it waits.
    cause text,
    -- An operator asked for what failed before to be tried again.
    retrying boolean NOT NULL DEFAULT false,
    -- The requests that led here, for the logs, and when the first of them was accepted.
    traces text[] NOT NULL DEFAULT '{}',
    accepted_at timestamptz,
    waiting_since timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (space_id, kind, key)
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);
CREATE INDEX jobs_by_lane ON jobs (stage, bulk, announced_at);
CREATE INDEX jobs_unannounced ON jobs (space_id) WHERE announced_at IS NULL;
CALL isolate_by_space('jobs');

-- Asking twice makes one job. It does nothing for a space that is being deleted, so triggers may call it.
CREATE FUNCTION enqueue_job(
    space bigint, job_kind text, job_key text DEFAULT '', is_bulk boolean DEFAULT false,
    due timestamptz DEFAULT '-infinity', job_traces text[] DEFAULT '{}', accepted timestamptz DEFAULT NULL
) RETURNS void LANGUAGE plpgsql AS $$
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

-- Marks as announced what has come due in a lane, and what was announced before `horizon` and never taken.
CREATE FUNCTION sweep_jobs(for_stage text, is_bulk boolean, at_time timestamptz, horizon timestamptz)
RETURNS TABLE (tenant text, space_id bigint, kind text, key text, bulk boolean) LANGUAGE sql AS $$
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
CALL run_across_spaces('sweep_jobs(text, boolean, timestamptz, timestamptz)');

-- Unfinished work by stage, for the tenant in scope or, for the operator, for all.
CREATE FUNCTION backlog()
RETURNS TABLE (stage text, pending bigint, waiting bigint, oldest_seconds float8, causes text[])
LANGUAGE sql STABLE AS $$
    SELECT stage, count(*), count(cause), greatest(0, extract(epoch FROM now() - min(waiting_since)))::float8,
           coalesce((array_agg(DISTINCT cause) FILTER (WHERE cause IS NOT NULL))[1:10], '{}')
    FROM jobs JOIN spaces ON spaces.id = space_id
    WHERE current_tenant() IN (tenant, '_system')
    GROUP BY stage
$$;
CALL run_across_spaces('backlog()');

-- A job that gave up (space_id, key), or an event that was refused (the columns from body on).
CREATE TABLE failures (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    -- No foreign key: an event can name a tenant that does not exist.
    tenant text NOT NULL,
    user_id text,
    group_id text,
    stage text NOT NULL,
    kind text NOT NULL,
    cause text NOT NULL,
    attempts integer NOT NULL,
    failed_at timestamptz NOT NULL DEFAULT now(),
    space_id bigint REFERENCES spaces ON DELETE CASCADE,
    key text,
    -- NULL when the event names no space, since nobody could then erase it.
    body text,
    arrival bigint,
    thread_id text,
    message_ids text[] NOT NULL DEFAULT '{}',
    speaker_ids text[] NOT NULL DEFAULT '{}',
    UNIQUE (space_id, kind, key),
    UNIQUE (tenant, arrival)
);
CALL isolate_by_tenant_or_operator('failures');

CREATE TABLE model_usage (
    tenant text NOT NULL REFERENCES tenants ON DELETE CASCADE,
    day date NOT NULL,
    purpose text NOT NULL,
    model text NOT NULL,
    calls bigint NOT NULL DEFAULT 0,
    input_tokens bigint NOT NULL DEFAULT 0,
    output_tokens bigint NOT NULL DEFAULT 0,
    cost_usd float8 NOT NULL DEFAULT 0,
    PRIMARY KEY (tenant, day, purpose, model)
);
CALL isolate_by_tenant_or_operator('model_usage');

-- Who did what. It holds ids and counts only. An erasure's own entry names no space, and so outlives it.
CREATE TABLE audit_trail (
    tenant text NOT NULL,
    id bigint GENERATED ALWAYS AS IDENTITY,
    space_id bigint REFERENCES spaces ON DELETE CASCADE,
    action text NOT NULL,
    actor text NOT NULL,
    object_id text,
    counts jsonb NOT NULL DEFAULT '{}',
    at timestamptz NOT NULL,
    PRIMARY KEY (tenant, id)
);
CREATE INDEX audit_trail_by_space ON audit_trail (space_id);
CALL isolate_by_tenant_or_operator('audit_trail');
