-- The days on which a plan or an event happens, apart from when it was said.

ALTER TABLE memories
    ADD happens_from date,
    ADD happens_to date,
    ADD CHECK ((happens_from IS NULL) = (happens_to IS NULL) AND happens_from <= happens_to);
CREATE INDEX memories_by_days ON memories (space_id, happens_to, happens_from) WHERE happens_to IS NOT NULL;

ALTER TABLE candidates
    ADD happens_from date,
    ADD happens_to date,
    ADD expires_at timestamptz;
