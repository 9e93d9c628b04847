-- Messages as search sees them: passages, and the postings that give BM25 under row-level security.

CREATE TABLE passages (
    space_id bigint NOT NULL REFERENCES spaces ON DELETE CASCADE,
    id bigint GENERATED ALWAYS AS IDENTITY,
    message_id bigint NOT NULL,
    -- Copied from the message, so that one index gives a passage's neighbours in the conversation.
    thread_id bigint NOT NULL,
    sent_at timestamptz NOT NULL,
    arrival bigint NOT NULL,
    position integer NOT NULL,
    -- Small talk is found by keyword, but is not worth a vector.
    small_talk boolean NOT NULL,
    -- Counts of wording that ranking weighs; see memobus.text.traits.
    first_person smallint NOT NULL,
    past_verbs smallint NOT NULL,
    names smallint NOT NULL,
    numbers smallint NOT NULL,
    -- The days that its text speaks of ("yesterday"), counted from when it was sent.
    first_day date,
    last_day date,
    -- In order, separated by spaces. The speaker's name comes first, each term of it marked with @.
    terms text NOT NULL,
    text text NOT NULL,
    PRIMARY KEY (space_id, id),
    FOREIGN KEY (space_id, message_id) REFERENCES messages ON DELETE CASCADE
);
CREATE INDEX passages_of_message ON passages (space_id, message_id);
CREATE INDEX passages_in_order ON passages (space_id, thread_id, sent_at, arrival, position) INCLUDE (id);
CREATE INDEX passages_by_day_named ON passages (space_id, first_day) WHERE first_day IS NOT NULL;
-- One passage in 64: counting these sizes a large space with no counter for writers to queue on.
CREATE INDEX passages_sample ON passages (space_id) WHERE hashint8(id) & 63 = 0;
CALL isolate_by_space('passages');

-- A trigger stands in for a foreign key, whose check and second index would triple the cost of each row.
CREATE TABLE passage_terms (
    space_id bigint NOT NULL,
    passage_id bigint NOT NULL,
    weight real NOT NULL,
    term text COLLATE "C" NOT NULL,
    PRIMARY KEY (space_id, term, passage_id) INCLUDE (weight)
) WITH (autovacuum_vacuum_insert_scale_factor = 0.02);  -- Index-only scans need a recent vacuum.
CALL isolate_by_space('passage_terms');

-- Each term with its BM25 weight (k1 = 1.2, b = 0.5, 20 terms in a usual passage), short of its rarity.
CREATE FUNCTION postings(terms text) RETURNS TABLE (term text, weight real)
LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
    SELECT term, (2.2::float8 * count(*) / (count(*) + 0.6 + 0.03::float8 * sum(count(*)) OVER ()))::real
    FROM unnest(string_to_array(terms COLLATE "C", ' ')) AS term GROUP BY term
$$;

CREATE FUNCTION drop_passage_terms() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    DELETE FROM passage_terms
    WHERE space_id = OLD.space_id AND term = ANY (string_to_array(OLD.terms, ' ')) AND passage_id = OLD.id;
    RETURN NULL;
END $$;
CREATE TRIGGER drop_terms AFTER DELETE OR UPDATE OF terms ON passages
    FOR EACH ROW EXECUTE FUNCTION drop_passage_terms();
-- When a whole space goes, its rows are already out of scope by the time that the trigger runs.
CALL run_across_spaces('drop_passage_terms()');
