"""Makes search's table of word vectors: `python -m tests.training.related_words`.

The words are the whole words in the vocabulary of all-MiniLM-L6-v2 (Apache-2.0), each embedded alone by it.
Run it again, and then tests.training.ranking, after a change to how English is stemmed.
"""

import numpy as np
from tokenizers import Tokenizer

from memobus.models.embedding.download import ensure_files
from memobus.models.embedding.local import LocalEmbedder
from memobus.query.search.related_words import SCALE, TABLE
from memobus.text.terms import terms

DIMENSIONS = 128


def commonest_word_of_each_term(vocabulary: dict[str, int]) -> dict[str, str]:
    word_of = {}
    for word in sorted(vocabulary, key=vocabulary.get):
        if word.isascii() and word.isalpha() and len(word) > 2:
            for term in terms(word):
                word_of.setdefault(term, word)
    return word_of


def reduced(vectors: np.ndarray) -> np.ndarray:
    """Their principal components: what all single words have in common says nothing about any two."""
    centred = vectors - vectors.mean(axis=0)
    projected = centred @ np.linalg.svd(centred, full_matrices=False)[2][:DIMENSIONS].T
    unit = projected / np.linalg.norm(projected, axis=1, keepdims=True)
    return np.round(unit * SCALE).clip(-127, 127).astype(np.int8)


def main() -> None:
    files = ensure_files()
    word_of = commonest_word_of_each_term(Tokenizer.from_file(str(files.tokenizer)).get_vocab())
    vectors = np.array(LocalEmbedder(files).embed_blocking(list(word_of.values())).vectors)
    np.savez_compressed(str(TABLE), terms=list(word_of), vectors=reduced(vectors))
    print(f"Wrote {len(word_of)} terms to {TABLE}")


if __name__ == "__main__":
    main()
