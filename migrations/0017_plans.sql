-- The days on which a plan or an event happens, apart from when it was said.

ALTER TABLE memories
    ADD happens_from date,
    ADD happens_to date,
    ADD CHECK ((happens_from IS NULL) = (happens_to IS NULL) AND happens_from <= happens_to),
    -- When a change that has been announced will end it. Until then it holds.
    ADD ends_at timestamptz;
CREATE INDEX memories_by_days ON memories (space_id, happens_to, happens_from) WHERE happens_to IS NOT NULL;
CREATE INDEX memories_by_announced_end ON memories (ends_at) WHERE ends_at IS NOT NULL;

ALTER TABLE candidates
    ADD happens_from date,
    ADD happens_to date,
    ADD expires_at timestamptz,
    -- The day on which the change that it announces will come about.
    ADD takes_effect date;

-- Asks for a job in each space that has a memory whose expiry or announced end has come.
CREATE FUNCTION schedule_expiry(moment timestamptz) RETURNS bigint LANGUAGE sql AS $$
    SELECT count(enqueue_job(space_id, 'consolidation.archive_expired')) FROM (
        SELECT space_id FROM memories WHERE expires_at <= moment AND status IN ('active', 'stale')
        UNION SELECT space_id FROM memories WHERE ends_at <= moment) due
$$;
CALL run_across_spaces('schedule_expiry(timestamptz)');

-- Each memory that may no longer hold, with what suggests so: an update that was said since it was last confirmed,
-- or the announcement of its end. OFFSET 0 keeps the planner to the indexes, whatever it believes of a new space.
CREATE VIEW memory_updates WITH (security_invoker) AS
SELECT own.space_id, own.memory_id, said.text, later.said_at, said.subject
FROM candidates own,
    LATERAL (SELECT later AS statement, effect FROM decisions
             WHERE (space_id, earlier) = (own.space_id, own.statement) AND effect IN ('updates', 'ends')
             OFFSET 0) decided,
    LATERAL (SELECT memory_id, said_at FROM candidates
             WHERE (space_id, statement) = (own.space_id, decided.statement) AND state = 'settled'
               AND (said_at, position) > (own.said_at, own.position)
               AND (SELECT CASE effect WHEN 'ends' THEN ends_at IS NOT NULL ELSE said_at >= confirmed_at END
                    FROM memories WHERE (space_id, id) = (own.space_id, own.memory_id))
             OFFSET 0) later,
    LATERAL (SELECT text, subject FROM memories
             WHERE (space_id, id) = (own.space_id, later.memory_id) AND status <> 'forgotten'
               AND (effect = 'updates' OR status <> 'superseded') OFFSET 0) said
WHERE own.state = 'settled';

SELECT enqueue_job(space_id, 'consolidation.date_memories', '', true) FROM memories GROUP BY space_id;
