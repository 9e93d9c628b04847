-- What a person's latest change to a memory replaced, so that it can be taken back exactly.

CREATE TABLE memory_undo (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    memory_id uuid NOT NULL,
    -- The row is of use only while this is the memory's updated_at.
    changed_at timestamptz NOT NULL,
    -- {column: its value before the change}.
    replaced jsonb NOT NULL,
    -- The candidates that a new wording retired.
    candidate_ids bigint[] NOT NULL,
    PRIMARY KEY (space_id, memory_id),
    FOREIGN KEY (space_id, memory_id) REFERENCES memories ON DELETE CASCADE
);
CALL isolate_by_space('memory_undo');

-- Words that are struck from a memory's history must not stay here, nor come back by an undo.
CREATE FUNCTION drop_undo() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM memory_undo WHERE space_id = OLD.space_id AND memory_id = OLD.memory_id;
    RETURN NULL;
END $$;
CREATE TRIGGER drop_undo AFTER UPDATE OF text ON memory_history FOR EACH ROW EXECUTE FUNCTION drop_undo();
