-- The people and things that memories are about.

-- `labels` is what is known of one. The columns from `name` to `agent_id` are worked out from it, for search
-- and for models, and are blank while it is stale.
CREATE TABLE entities (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    id uuid NOT NULL DEFAULT gen_random_uuid(),
    -- NULL while only "my brother" has been said.
    name text,
    -- To the speaker in `subject`, in their own word.
    relation text,
    subject text,
    aliases text[] NOT NULL DEFAULT '{}',
    -- NULL when every agent may see it.
    agent_id text,
    -- Set for a member of the group.
    speaker_id text,
    labels jsonb NOT NULL DEFAULT '[]',
    -- One of its memories has been forgotten, deleted or reworded, and its labels have yet to follow.
    is_stale boolean NOT NULL DEFAULT false,
    -- It came with restored memories, and its own record is still to come.
    awaits_record boolean NOT NULL DEFAULT false,
    PRIMARY KEY (space_id, id)
);
CREATE INDEX entities_stale ON entities (space_id) WHERE is_stale;
CREATE INDEX entities_by_speaker ON entities (space_id, speaker_id) WHERE speaker_id IS NOT NULL;
CALL isolate_by_space('entities');

-- First names, relations and speakers' ids, by which a statement finds the few entities that it may mean.
CREATE TABLE entity_keys (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    key text NOT NULL,
    entity_id uuid NOT NULL,
    PRIMARY KEY (space_id, key, entity_id),
    FOREIGN KEY (space_id, entity_id) REFERENCES entities ON DELETE CASCADE
);
CREATE INDEX entity_keys_by_entity ON entity_keys (entity_id, space_id);
CALL isolate_by_space('entity_keys');

CREATE TABLE memory_entities (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    entity_id uuid NOT NULL,
    memory_id uuid NOT NULL,
    -- What this memory calls it.
    name text,
    relation text,
    -- The memory is about it, and does not merely name it.
    is_topic boolean NOT NULL DEFAULT false,
    PRIMARY KEY (space_id, entity_id, memory_id),
    FOREIGN KEY (space_id, entity_id) REFERENCES entities ON DELETE CASCADE,
    FOREIGN KEY (space_id, memory_id) REFERENCES memories ON DELETE CASCADE
);
CREATE INDEX memory_entities_by_memory ON memory_entities (memory_id, space_id);
CALL isolate_by_space('memory_entities');

-- Whether a memory is about one of these members of a group, whoever said it. As a function, it costs a
-- query nothing unless somebody's memory is off.
CREATE FUNCTION is_about_any(space bigint, memory uuid, members text[]) RETURNS boolean
LANGUAGE plpgsql STABLE COST 1 AS $$
BEGIN
    RETURN EXISTS (
        SELECT FROM memory_entities WHERE (space_id, memory_id) = (space, memory) AND is_topic
          AND (SELECT speaker_id FROM entities WHERE (space_id, id) = (space, entity_id)) = ANY (members));
END $$;

-- The same of a message, by the memories that were drawn from it.
CREATE FUNCTION tells_of_any(space bigint, message bigint, members text[]) RETURNS boolean
LANGUAGE plpgsql STABLE COST 1 AS $$
BEGIN
    RETURN EXISTS (
        SELECT FROM memory_sources
        WHERE (space_id, message_id) = (space, message) AND is_about_any(space, memory_id, members));
END $$;

-- Memories whose words have yet to be read for entities.
CREATE TABLE unlinked_memories (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    memory_id uuid NOT NULL,
    said_at timestamptz NOT NULL,
    PRIMARY KEY (space_id, memory_id),
    FOREIGN KEY (space_id, memory_id) REFERENCES memories ON DELETE CASCADE
);
CREATE INDEX unlinked_memories_in_order ON unlinked_memories (space_id, said_at);
CALL isolate_by_space('unlinked_memories');

ALTER TABLE group_speakers
    -- As their latest message gave it.
    ADD name text,
    -- False until their entity has that name.
    ADD has_entity boolean NOT NULL DEFAULT false;
CREATE INDEX group_speakers_without_entity ON group_speakers (space_id) WHERE NOT has_entity;

-- What is there already gains its entities in the background.
UPDATE group_speakers g SET name = latest.speaker_name FROM (
    SELECT DISTINCT ON (space_id, speaker_id) space_id, speaker_id, speaker_name FROM messages
    WHERE speaker_name IS NOT NULL AND space_id IN (SELECT space_id FROM group_speakers)
    ORDER BY space_id, speaker_id, sent_at DESC, arrival DESC) latest
WHERE (g.space_id, g.speaker_id) = (latest.space_id, latest.speaker_id);
INSERT INTO unlinked_memories SELECT space_id, id, valid_from FROM memories;
SELECT enqueue_job(space_id, 'consolidation.link_entities', '', true) FROM unlinked_memories GROUP BY space_id;

-- The triggers below keep the links as an index of the memories' words, whoever changes those.

CREATE FUNCTION await_links() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO unlinked_memories SELECT space_id, id, valid_from FROM added;
    RETURN NULL;
END $$;
CREATE TRIGGER await_links AFTER INSERT ON memories
REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION await_links();

CREATE FUNCTION make_entities_stale(space bigint, ids uuid[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    UPDATE entities SET is_stale = true, name = NULL, relation = NULL, subject = NULL, aliases = '{}'
    WHERE space_id = space AND id = ANY (ids) AND NOT is_stale;
    IF FOUND THEN
        PERFORM enqueue_job(space, 'consolidation.link_entities');
    END IF;
END $$;

CREATE FUNCTION follow_memory_in_links() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NEW.text <> OLD.text THEN
        UPDATE memory_entities SET name = CASE WHEN strpos(NEW.text, name) > 0 THEN name END,
            relation = CASE WHEN strpos(lower(NEW.text), lower(relation)) > 0 THEN relation END
        WHERE (space_id, memory_id) = (NEW.space_id, NEW.id);
    END IF;
    PERFORM make_entities_stale(NEW.space_id, ARRAY(
        SELECT entity_id FROM memory_entities WHERE (space_id, memory_id) = (NEW.space_id, NEW.id)));
    IF NEW.status <> 'forgotten' THEN
        INSERT INTO unlinked_memories VALUES (NEW.space_id, NEW.id, NEW.valid_from) ON CONFLICT DO NOTHING;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER follow_memory_in_links AFTER UPDATE OF text, status ON memories FOR EACH ROW
WHEN (NEW.text <> OLD.text OR (NEW.status = 'forgotten') <> (OLD.status = 'forgotten'))
EXECUTE FUNCTION follow_memory_in_links();

-- The cascade from the last link to its entity. A member's stays, unseen, for as long as they do.
CREATE FUNCTION drop_unlinked_entities() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    lost record;
BEGIN
    FOR lost IN SELECT space_id, array_agg(DISTINCT entity_id) AS ids FROM gone GROUP BY space_id LOOP
        DELETE FROM entities e WHERE space_id = lost.space_id AND id = ANY (lost.ids) AND speaker_id IS NULL
          AND NOT EXISTS (SELECT FROM memory_entities WHERE (space_id, entity_id) = (e.space_id, e.id) OFFSET 0);
        PERFORM make_entities_stale(lost.space_id, lost.ids);
    END LOOP;
    RETURN NULL;
END $$;
CREATE TRIGGER drop_unlinked_entities AFTER DELETE ON memory_entities
REFERENCING OLD TABLE AS gone FOR EACH STATEMENT EXECUTE FUNCTION drop_unlinked_entities();

ALTER TABLE candidates
    -- The member of the group whom it is about, where that is not its speaker.
    ADD about text,
    -- Whom or what it names, as the LLM read it. NULL leaves that to be read from its text.
    ADD entities jsonb;

-- These are words of the candidate, and go when a purge takes its text.
CREATE FUNCTION blank_candidate_entities() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.about := NULL;
    NEW.entities := NULL;
    RETURN NEW;
END $$;
CREATE TRIGGER blank_candidate_entities BEFORE UPDATE OF text ON candidates
FOR EACH ROW WHEN (NEW.text = '') EXECUTE FUNCTION blank_candidate_entities();
