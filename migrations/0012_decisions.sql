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
    ADD intent text NOT NULL DEFAULT 'remember'
        CHECK (intent IN ('remember', 'remark', 'forget', 'forget_this', 'forget_previous')),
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

DROP TABLE verdicts, candidate_cues;
