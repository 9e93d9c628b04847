-- The postings of memories and summaries, shaped like passage_terms. memobus.store.postings writes them.

CREATE TABLE memory_terms (
    space_id bigint NOT NULL,
    memory_id uuid NOT NULL,
    weight real NOT NULL,
    term text COLLATE "C" NOT NULL,
    PRIMARY KEY (space_id, term, memory_id) INCLUDE (weight),
    FOREIGN KEY (space_id, memory_id) REFERENCES memories ON DELETE CASCADE
);
-- The space comes second, or a planner without statistics might read a whole space here to find a term.
CREATE INDEX memory_terms_by_memory ON memory_terms (memory_id, space_id);
CALL isolate_by_space('memory_terms');

CREATE TABLE summary_terms (
    space_id bigint NOT NULL,
    summary_id uuid NOT NULL,
    weight real NOT NULL,
    term text COLLATE "C" NOT NULL,
    PRIMARY KEY (space_id, term, summary_id) INCLUDE (weight),
    FOREIGN KEY (space_id, summary_id) REFERENCES summaries ON DELETE CASCADE
);
CREATE INDEX summary_terms_by_summary ON summary_terms (summary_id, space_id);
CALL isolate_by_space('summary_terms');
