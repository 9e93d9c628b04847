"""The local model's files, kept in the Hugging Face cache. Once they are there, nothing uses the network."""

from dataclasses import dataclass
from pathlib import Path

import huggingface_hub

LOCAL_MODEL = "Xenova/all-MiniLM-L6-v2"
_FILES = ("onnx/model_quantized.onnx", "tokenizer.json")


class DownloadError(Exception):
    """The model is neither in the cache nor to be had. The message is one line, with the remedy."""


@dataclass(frozen=True)
class ModelFiles:
    weights: Path
    tokenizer: Path


def is_local(embedding_model: str) -> bool:
    """Whether this value of the `EMBEDDING_MODEL` setting means the local model."""
    return embedding_model in {"local", LOCAL_MODEL}


def cached_files() -> ModelFiles | None:
    found = [huggingface_hub.try_to_load_from_cache(LOCAL_MODEL, name) for name in _FILES]
    paths = [Path(path) for path in found if isinstance(path, str)]
    return ModelFiles(*paths) if len(paths) == len(_FILES) else None


def ensure_files() -> ModelFiles:
    """Download the model (23 MB) unless it is cached. A terminal is shown the hub's progress bars."""
    if files := cached_files():
        return files
    try:
        return ModelFiles(*(Path(huggingface_hub.hf_hub_download(LOCAL_MODEL, name)) for name in _FILES))
    except Exception as error:  # the hub client raises from three unrelated families
        raise DownloadError(
            f"Could not download {LOCAL_MODEL} ({type(error).__name__}). Check the way to Hugging Face, "
            "point HF_HOME at a cache that holds it, or set MEMOBUS_EMBEDDING_MODEL to another model or none."
        ) from error
