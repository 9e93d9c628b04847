-- What is true follows from stored decisions, and no longer from rules that read the text at each turn.

-- What one statement does to another when it is said after it, and who found that.
CREATE TABLE decisions (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    later bigint NOT NULL,
    earlier bigint NOT NULL,
    effect text NOT NULL CHECK (effect IN ('same', 'updates', 'ends', 'forgets', 'compatible')),
    decided_by text NOT NULL CHECK (decided_by IN ('rules', 'pair_model', 'llm', 'person')),
    model text,
    PRIMARY KEY (space_id, earlier, later)
);
CREATE INDEX decisions_by_later ON decisions (space_id, later);
CALL isolate_by_space('decisions');

-- A verdict of no conflict was a person's. One of conflict was the LLM's, or kept the rules' across a purge.
INSERT INTO decisions
SELECT space_id, other, statement, CASE WHEN conflicts THEN 'ends' ELSE 'compatible' END, CASE
    WHEN NOT conflicts THEN 'person'
    WHEN EXISTS (
        SELECT FROM candidates c
        WHERE c.space_id = v.space_id AND c.statement IN (v.statement, v.other) AND c.text = '') THEN 'rules'
    ELSE 'llm' END
FROM verdicts v;

-- What the rules ended was noted only in the memory, and would otherwise come back when it is next touched.
INSERT INTO decisions
SELECT m.space_id, later.statement, earlier.statement,
    CASE WHEN later.memorable THEN 'ends' ELSE 'forgets' END, 'rules'
FROM memories m
JOIN candidates later ON (later.space_id, later.id) = (m.space_id, m.ended_by)
JOIN candidates earlier ON (earlier.space_id, earlier.memory_id) = (m.space_id, m.id)
WHERE earlier.state = 'settled' AND earlier.statement <> later.statement
ON CONFLICT DO NOTHING;

DROP TRIGGER await_vector ON candidates;
ALTER TABLE candidates
    -- A remark becomes a memory only if it ends or updates one. A request to forget never does.
    ADD intent text NOT NULL DEFAULT 'remember' CHECK (intent IN ('remember', 'remark', 'forget')),
    -- How likely it is to end something. 0 for what was imported, which came as it stood and ends nothing.
    ADD change_likelihood float8 NOT NULL DEFAULT 1,
    -- Set until it has been compared with its neighbours. A pending candidate is settled only after that.
    ADD judging text CHECK (judging IN ('waiting', 'failed'));

UPDATE candidates SET intent = 'forget' WHERE NOT memorable;
UPDATE candidates c SET change_likelihood = 0 FROM memories m
WHERE c.direct AND (m.space_id, m.id) = (c.space_id, c.memory_id) AND m.origin IN ('imported', 'extracted');

-- A pending candidate with no vector was left to the rules.
WITH unembedded AS (
    UPDATE candidates c SET judging = 'waiting'
    WHERE state = 'pending'
      AND NOT EXISTS (SELECT FROM candidate_vectors WHERE (space_id, candidate_id) = (c.space_id, c.id))
    RETURNING space_id, id)
INSERT INTO candidate_vectors (space_id, candidate_id) SELECT * FROM unembedded;
SELECT enqueue_job(space_id, 'embedding.candidates') FROM candidate_vectors WHERE model IS NULL GROUP BY space_id;
UPDATE candidates SET state = 'pending', judging = CASE state WHEN 'failed' THEN 'failed' ELSE 'waiting' END
WHERE state IN ('unjudged', 'failed');

ALTER TABLE candidates
    DROP memorable,
    DROP CONSTRAINT candidates_state_check,
    ADD CHECK (state IN ('pending', 'settled', 'retired'));
CREATE INDEX candidates_to_judge ON candidates (space_id, judging, id) WHERE judging IS NOT NULL;
CREATE INDEX candidates_without_memory ON candidates (space_id, said_at)
    WHERE memory_id IS NULL AND state = 'settled';

-- A directly written candidate has its memory's vector.
CREATE TRIGGER await_vector AFTER INSERT ON candidates
FOR EACH ROW WHEN (NOT NEW.direct) EXECUTE FUNCTION await_candidate_vector();

-- A memory that consolidation adds takes over its candidate's vector, and seldom needs a job.
CREATE OR REPLACE FUNCTION await_memory_vectors() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO memory_vectors (space_id, memory_id) SELECT space_id, id FROM added;
    PERFORM enqueue_job(space_id, 'embedding.memories', '', count(*) > 50)
    FROM added WHERE NOT is_now('consolidating') GROUP BY space_id;
    RETURN NULL;
END $$;
DROP FUNCTION adopt_candidate_vectors;

-- A statement is no row that a foreign key could name, so this is the cascade from it to its decisions.
CREATE FUNCTION drop_decisions() RETURNS trigger LANGUAGE plpgsql SET plan_cache_mode = force_custom_plan AS $$
DECLARE
    unsaid record;
BEGIN
    FOR unsaid IN
        SELECT space_id, array_agg(DISTINCT statement) AS statements FROM gone
        WHERE (SELECT true FROM candidates WHERE (space_id, statement) = (gone.space_id, gone.statement) LIMIT 1)
            IS NULL
        GROUP BY space_id
    LOOP
        DELETE FROM decisions WHERE space_id = unsaid.space_id AND earlier = ANY (unsaid.statements);
        DELETE FROM decisions WHERE space_id = unsaid.space_id AND later = ANY (unsaid.statements);
    END LOOP;
    RETURN NULL;
END $$;
CREATE TRIGGER drop_decisions AFTER DELETE ON candidates
REFERENCING OLD TABLE AS gone FOR EACH STATEMENT EXECUTE FUNCTION drop_decisions();

-- Each memory that may no longer hold, with the others, said since it was last confirmed, that suggest so.
-- OFFSET 0 keeps the planner to the indexes, whatever it believes of a new space.
CREATE VIEW memory_updates WITH (security_invoker) AS
SELECT own.space_id, own.memory_id, said.text, later.said_at
FROM candidates own,
    LATERAL (SELECT later AS statement FROM decisions
             WHERE (space_id, earlier) = (own.space_id, own.statement) AND effect = 'updates' OFFSET 0) decided,
    LATERAL (SELECT memory_id, said_at FROM candidates
             WHERE (space_id, statement) = (own.space_id, decided.statement) AND state = 'settled'
               AND (said_at, position) > (own.said_at, own.position)
               AND said_at >= (SELECT confirmed_at FROM memories WHERE (space_id, id) = (own.space_id, own.memory_id))
             OFFSET 0) later,
    LATERAL (SELECT text FROM memories
             WHERE (space_id, id) = (own.space_id, later.memory_id) AND status <> 'forgotten' OFFSET 0) said
WHERE own.state = 'settled';

-- These three no longer have verdicts and cues to look after.

CREATE OR REPLACE FUNCTION retire_candidates(space bigint, memory_ids uuid[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    UPDATE candidates
    SET state = 'retired', judging = NULL, memory_id = NULL, text = '', predicate = NULL, keywords = '{}', tags = '{}'
    WHERE space_id = space AND memory_id = ANY (memory_ids);
    IF NOT is_now('expiring') THEN
        INSERT INTO purged_sources
        SELECT space_id, message_id FROM memory_sources WHERE space_id = space AND memory_id = ANY (memory_ids)
        ON CONFLICT DO NOTHING;
    END IF;
END $$;

CREATE OR REPLACE FUNCTION withdraw_candidate(gone candidates) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM memory_sources s
    WHERE s.space_id = gone.space_id AND s.memory_id = gone.memory_id AND ARRAY[gone.id] = ARRAY(
        SELECT c.id FROM candidate_sources cited
        JOIN candidates c ON (c.space_id, c.id) = (cited.space_id, cited.candidate_id)
        WHERE cited.space_id = s.space_id AND cited.message_id = s.message_id AND c.memory_id = s.memory_id);
    DELETE FROM candidates WHERE space_id = gone.space_id AND id = gone.id;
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

CREATE OR REPLACE FUNCTION resting_only_on(space bigint, thread bigint) RETURNS uuid[]
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_custom_plan AS $$
DECLARE
    said bigint[] := ARRAY(SELECT id FROM messages WHERE space_id = space AND thread_id = thread);
    cited bigint[] := ARRAY(
        SELECT candidate_id FROM candidate_sources WHERE space_id = space AND message_id = ANY (said));
    enders bigint[] := ARRAY(SELECT ended_by FROM memories WHERE space_id = space AND ended_by = ANY (cited));
    resting uuid[] := ARRAY(
        SELECT memory_id FROM memory_sources WHERE space_id = space AND message_id = ANY (said));
BEGIN
    RETURN ARRAY(
        SELECT id FROM memories WHERE space_id = space AND id = ANY (resting) AND origin = 'extracted'
        EXCEPT SELECT superseded_by FROM memories WHERE space_id = space AND superseded_by = ANY (resting)
        EXCEPT SELECT memory_id FROM memory_sources
        WHERE space_id = space AND memory_id = ANY (resting) AND message_id <> ALL (said)
        EXCEPT SELECT memory_id FROM candidates
        WHERE space_id = space AND memory_id = ANY (resting) AND (id <> ALL (cited) OR id = ANY (enders)));
END $$;

DROP TABLE verdicts, candidate_cues;
