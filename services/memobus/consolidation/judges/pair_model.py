"""The trained model that reads two English statements and says what the later does to the earlier."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from memobus.consolidation.truth.decision import Effect

MODEL_FILE = "pair_model.onnx"
_MAX_CHARACTERS = 1_000  # spares tokenising what would be cut off


@dataclass(frozen=True)
class Scores:
    ends: float
    same: float
    early: float = 1
    """The first layers' estimate that the pair is `ends` or `same`. If it is low, the rest are skipped."""


@dataclass(frozen=True)
class Thresholds:
    """Chosen in training, on examples that were kept out of it."""

    early: float
    ends: float
    doubt: float
    same: float

    def effect(self, scores: Scores) -> Effect:
        if scores.ends >= self.ends:
            return "ends"
        if scores.same >= self.same:
            return "same"
        return "updates" if scores.ends >= self.doubt else "compatible"


class PairModel:
    """The file holds the network, its tokenizer, its thresholds and its name."""

    def __init__(self, onnx: bytes) -> None:
        options = onnxruntime.SessionOptions()
        # The runtime's own threads spin while they wait, which starves the other services of a small machine.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(onnx, options, ["CPUExecutionProvider"])
        metadata = self._session.get_modelmeta().custom_metadata_map
        self.name: str = metadata["name"]
        self.thresholds = Thresholds(**json.loads(metadata["thresholds"]))
        self._tokenizer = Tokenizer.from_str(metadata["tokenizer"])
        self._unknown = self._tokenizer.token_to_id("[UNK]")

    def effect(self, earlier: str, later: str) -> Effect | None:
        """Returns None if a text is too long for the model, or has words that its tokenizer does not know."""
        scores = self.scores(earlier, later)
        return self.thresholds.effect(scores) if scores else None

    def scores(self, earlier: str, later: str) -> Scores | None:
        """Each pair runs alone, so that its scores never depend on what else is being judged."""
        texts = earlier[:_MAX_CHARACTERS], later[:_MAX_CHARACTERS]
        encoded = self._tokenizer.encode(*texts)
        # Two texts that differ only in what it does not see would seem the same.
        unseen = [
            texts[which][start:end]
            for token, which, (start, end) in zip(
                encoded.ids, encoded.sequence_ids, encoded.offsets, strict=True
            )
            if token == self._unknown and which is not None
        ]
        if encoded.overflowing or any(map(str.isalnum, "".join(unseen))):
            return None
        inputs = {
            "ids": np.array([encoded.ids]),
            "floor": np.array([self.thresholds.early], dtype=np.float32),
        }
        (ends, same, _), (early,) = self._session.run(None, inputs)
        return Scores(float(ends), float(same), float(early))


@cache
def shipped_model() -> PairModel:
    return PairModel(files(__package__).joinpath(MODEL_FILE).read_bytes())
