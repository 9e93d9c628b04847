-- What the LLM that wrote a candidate found it to do to the statements that it was shown.
-- It holds hashes and no words, and is cleared once it has been stored as decisions.
-- Older services can run on this schema.

ALTER TABLE candidates ADD verdicts jsonb;
