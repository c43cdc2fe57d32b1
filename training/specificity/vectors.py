"""Word vectors: the mean of a word's piece embeddings, which the encoder keeps frozen."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors import safe_open
from sklearn.decomposition import PCA

from plainly.engine.syntax.parser import shared_parser

_BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"

Vectors = NDArray[np.float32]


@cache
def piece_vectors() -> Vectors:
    """Scaled to unit variance, so that one penalty suits them and the other inputs."""
    with safe_open(hf_hub_download(_BASE_MODEL, "model.safetensors"), "numpy") as weights:
        table: Vectors = weights.get_tensor("embeddings.word_embeddings.weight")
    return np.asarray((table - table.mean(axis=0)) / table.std(), np.float32)


def pieces(word: str) -> list[int]:
    return list(shared_parser().wordpiece.split(word[:40]))


def word_vectors(words: Sequence[str]) -> Vectors:
    table = piece_vectors()
    return np.stack([table[pieces(word)].mean(axis=0) for word in words])


def reduced_vectors(words: Sequence[str], dimensions: int) -> Vectors:
    reduction = PCA(dimensions, svd_solver="covariance_eigh").fit(piece_vectors())
    return np.asarray(reduction.transform(word_vectors(words)), np.float32)
