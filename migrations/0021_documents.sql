-- Markdown knowledge. A document's parts are messages with the role 'document', in a thread without a name,
-- so that they are indexed, embedded and searched like everything else, and no caller can address them.

ALTER TABLE threads ALTER external_id DROP NOT NULL;

CREATE TABLE documents (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    thread_id bigint NOT NULL,
    name text NOT NULL,
    -- NULL when every agent may see it.
    agent_id text,
    text text NOT NULL,
    tags text[] NOT NULL,
    metadata jsonb NOT NULL,
    updated_at timestamptz NOT NULL,
    PRIMARY KEY (space_id, thread_id),
    UNIQUE NULLS NOT DISTINCT (space_id, name, agent_id),
    FOREIGN KEY (space_id, thread_id) REFERENCES threads ON DELETE CASCADE
);
CALL isolate_by_space('documents');

-- While something forgotten is cut from a part, the text is put together from what is left of the parts.
CREATE VIEW recallable_documents WITH (security_invoker) AS
SELECT space_id, thread_id, name, agent_id, tags, metadata, updated_at, coalesce((
    SELECT string_agg('# ' || coalesce(redacted ->> 'content', content), E'\n\n' ORDER BY arrival) FROM messages
    WHERE (space_id, thread_id) = (documents.space_id, documents.thread_id)
    HAVING bool_or(redacted IS NOT NULL)), text) AS text
FROM documents;

-- Neither expired messages nor the parts of documents count.
CREATE OR REPLACE FUNCTION space_size(space bigint) RETURNS TABLE (messages bigint, memories bigint)
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
    RETURN QUERY
    SELECT (SELECT count(*) FROM public.messages WHERE space_id = s.id AND NOT expired AND role <> 'document'),
           (SELECT count(*) FROM public.memories WHERE space_id = s.id AND status IN ('active', 'stale'))
    FROM spaces s WHERE s.id = space AND current_tenant() IN (s.tenant, '_system');
END $$;
