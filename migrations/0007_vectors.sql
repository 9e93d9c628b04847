-- Vectors, in narrow tables that an exact scan of one space reads quickly.
--
-- A trigger gives each text its row, with `model` NULL until the embedding service has dealt with it.
-- Then `model` names the model, or, beside a NULL embedding, says why there is none.
-- `revision` counts the text's changes, so that the vector of an older wording is never saved.

CREATE TABLE passage_vectors (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    passage_id bigint NOT NULL,
    thread_id bigint NOT NULL,
    revision integer NOT NULL DEFAULT 0,
    model text COLLATE "C",
    -- A large space is scanned by these signs first, in the index alone.
    bits varbit GENERATED ALWAYS AS (substring(binary_quantize(embedding)::varbit FOR 1024)) STORED,
    embedding halfvec,
    PRIMARY KEY (space_id, passage_id),
    FOREIGN KEY (space_id, passage_id) REFERENCES passages ON DELETE CASCADE
) WITH (autovacuum_vacuum_scale_factor = 0.02);  -- Index-only scans need a recent vacuum.
CREATE INDEX passage_vectors_by_model ON passage_vectors (model, space_id) INCLUDE (passage_id, bits)
    WHERE model IS NOT NULL;
CREATE INDEX passage_vectors_waiting ON passage_vectors (space_id, thread_id, passage_id) WHERE model IS NULL;
ALTER TABLE passage_vectors ALTER embedding SET STORAGE MAIN;
CALL isolate_by_space('passage_vectors');

CREATE TABLE candidate_vectors (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    candidate_id bigint NOT NULL,
    revision integer NOT NULL DEFAULT 0,
    model text COLLATE "C",
    embedding halfvec,
    PRIMARY KEY (space_id, candidate_id),
    FOREIGN KEY (space_id, candidate_id) REFERENCES candidates ON DELETE CASCADE
);
CREATE INDEX candidate_vectors_by_model ON candidate_vectors (model, space_id);
CALL isolate_by_space('candidate_vectors');

CREATE TABLE memory_vectors (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    memory_id uuid NOT NULL,
    revision integer NOT NULL DEFAULT 0,
    model text COLLATE "C",
    embedding halfvec,
    PRIMARY KEY (space_id, memory_id),
    FOREIGN KEY (space_id, memory_id) REFERENCES memories ON DELETE CASCADE
);
CREATE INDEX memory_vectors_by_model ON memory_vectors (model, space_id);
ALTER TABLE memory_vectors ALTER embedding SET STORAGE MAIN;
CALL isolate_by_space('memory_vectors');

CREATE TABLE summary_vectors (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    summary_id uuid NOT NULL,
    revision integer NOT NULL DEFAULT 0,
    model text COLLATE "C",
    embedding halfvec,
    PRIMARY KEY (space_id, summary_id),
    FOREIGN KEY (space_id, summary_id) REFERENCES summaries ON DELETE CASCADE
);
CREATE INDEX summary_vectors_by_model ON summary_vectors (model, space_id);
ALTER TABLE summary_vectors ALTER embedding SET STORAGE MAIN;
CALL isolate_by_space('summary_vectors');

CREATE FUNCTION await_passage_vectors() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO passage_vectors (space_id, passage_id, thread_id)
    SELECT space_id, id, thread_id FROM added WHERE NOT small_talk;
    RETURN NULL;
END $$;
CREATE TRIGGER await_vectors AFTER INSERT ON passages
REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION await_passage_vectors();

-- Only a candidate that the LLM is to judge needs a vector, to find the memories nearest to it.
CREATE FUNCTION await_candidate_vector() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO candidate_vectors (space_id, candidate_id) VALUES (NEW.space_id, NEW.id);
    RETURN NULL;
END $$;
CREATE TRIGGER await_vector AFTER INSERT ON candidates
FOR EACH ROW WHEN (NEW.state = 'unjudged') EXECUTE FUNCTION await_candidate_vector();

-- A vector gives its words away, so it goes when a purge takes them.
CREATE FUNCTION drop_candidate_vector() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM candidate_vectors WHERE (space_id, candidate_id) = (NEW.space_id, NEW.id);
    RETURN NULL;
END $$;
CREATE TRIGGER drop_vector AFTER UPDATE OF text ON candidates
FOR EACH ROW WHEN (NEW.text = '') EXECUTE FUNCTION drop_candidate_vector();

CREATE FUNCTION await_summary_vector() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO summary_vectors (space_id, summary_id) VALUES (NEW.space_id, NEW.id);
    RETURN NULL;
END $$;
CREATE TRIGGER await_vector AFTER INSERT ON summaries FOR EACH ROW EXECUTE FUNCTION await_summary_vector();

-- Memories have many writers, so here the trigger asks for the job too. Those that consolidation draws
-- from an import stay on the bulk lane, as does a large batch that is written directly.
CREATE FUNCTION await_memory_vectors() RETURNS trigger LANGUAGE plpgsql AS $$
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
CREATE TRIGGER await_vectors AFTER INSERT ON memories
REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION await_memory_vectors();

CREATE FUNCTION renew_memory_vector() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE memory_vectors SET revision = revision + 1, model = NULL, embedding = NULL
    WHERE (space_id, memory_id) = (NEW.space_id, NEW.id);
    PERFORM enqueue_job(NEW.space_id, 'embedding.memories');
    RETURN NULL;
END $$;
CREATE TRIGGER renew_vector AFTER UPDATE OF text ON memories
FOR EACH ROW WHEN (NEW.text <> OLD.text) EXECUTE FUNCTION renew_memory_vector();

-- Gives new memories the vectors of the candidates whose wording they have, which spares embedding it twice.
CREATE FUNCTION adopt_candidate_vectors(space bigint, memory_ids uuid[], candidate_ids bigint[]) RETURNS void
LANGUAGE sql AS $$
    UPDATE memory_vectors AS memory SET model = candidate.model, embedding = candidate.embedding
    FROM unnest(memory_ids, candidate_ids) AS pair (memory_id, candidate_id)
    JOIN candidate_vectors AS candidate ON (candidate.space_id, candidate.candidate_id) = (space, pair.candidate_id)
    WHERE (memory.space_id, memory.memory_id) = (space, pair.memory_id) AND candidate.embedding IS NOT NULL
$$;

-- Asks for a backfill in each space for each model that is not to be kept, and returns how many are new.
-- It hops through the indexes, so with no change of model it reads a few pages however many vectors there are.
CREATE FUNCTION enqueue_backfills(models_to_keep text[]) RETURNS integer LANGUAGE plpgsql AS $$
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
END $$;
CALL run_across_spaces('enqueue_backfills(text[])');
