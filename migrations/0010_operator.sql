-- What a tenant or the operator may learn or ask about many spaces at once: counts, never text.

CREATE FUNCTION space_size(space bigint) RETURNS TABLE (messages bigint, memories bigint)
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN QUERY
    SELECT (SELECT count(*) FROM public.messages WHERE space_id = s.id),
           (SELECT count(*) FROM public.memories WHERE space_id = s.id AND status IN ('active', 'stale'))
    FROM spaces s WHERE s.id = space AND current_tenant() IN (s.tenant, '_system');
END $$;
CALL run_across_spaces('space_size(bigint)');

-- Asks for a job in each of the tenant's spaces that follow its default for a setting.
CREATE FUNCTION enqueue_where_inherited(job_kind text, setting text) RETURNS bigint LANGUAGE sql AS $$
    SELECT count(*) FROM (
        SELECT enqueue_job(id, job_kind, '', true) FROM spaces
        WHERE tenant = current_tenant() AND NOT settings ? setting) AS asked
$$;
CALL run_across_spaces('enqueue_where_inherited(text, text)');
