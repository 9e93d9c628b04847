import huggingface_hub
import numpy as np
import pytest

from memobus.models.embedding.local import LocalEmbedder


@pytest.fixture(scope="module")
def embedder():
    return LocalEmbedder()


def test_texts_of_like_meaning_are_close(embedder):
    dog, puppy, tax = embedder.embed_blocking(["I have a dog", "My puppy barks", "Tax is due"]).vectors

    assert np.linalg.norm(dog) == pytest.approx(1, abs=1e-4)
    assert dog @ puppy > dog @ tax + 0.2


def test_a_vector_does_not_depend_on_its_batch(embedder):
    alone = embedder.embed_blocking(["I have a dog"]).vectors[0]
    among_others = embedder.embed_blocking(["A long log. " * 20_000, "I have a dog", "团子"]).vectors[1]

    assert np.array_equal(alone, among_others)


def test_a_cached_model_loads_without_the_hub(embedder, monkeypatch):
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", None)

    assert len(LocalEmbedder().embed_blocking(["hello"]).vectors[0]) == 384
