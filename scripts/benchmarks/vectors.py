"""CBOW and skip-gram against gensim, on the same tokens and with the same settings."""

import sqlite3
from collections.abc import Mapping
from contextlib import closing

import numpy as np
from numpy.typing import NDArray

from common import gold, metrics

from . import peers
from .measure import compare, comparisons, speed
from .workload import CORPUS, MEDIUM, THREADS, Workload, train

Vectors = Mapping[str, NDArray[np.float32]]
DIMENSIONS = 300
SHARED_SETTINGS = {"epochs": 3, "window": 5, "min_count": 5}
NEGATIVES = 5
# Our learning rates are those of word2vec. gensim's lower default for CBOW scores worse.
ARCHITECTURES = (("CBOW", "cbow", 0.05), ("Skip-gram", "skipgram", 0.025))


def stored_vectors(db: sqlite3.Connection) -> Vectors:
    """Most frequent first."""
    rows = db.execute(f"SELECT name, vector FROM {CORPUS}_vectors ORDER BY id")
    return {name: np.frombuffer(vector, np.float32) for name, vector in rows}


def simlex(work: Workload, ours: Vectors, theirs: Vectors) -> str:
    pairs = [
        (row["word1"], row["word2"], float(row["SimLex999"]))
        for row in gold.table(work.data, "simlex999")
        if all(row[key] in known for key in ("word1", "word2") for known in (ours, theirs))
    ]

    def rho(vectors: Vectors) -> float:
        cosines = [
            float(vectors[a] @ vectors[b] / np.linalg.norm(vectors[a]) / np.linalg.norm(vectors[b]))
            for a, b, _ in pairs
        ]
        return metrics.spearman(cosines, [similarity for _, _, similarity in pairs])

    return f"SimLex-999 {rho(ours):.3f} against {rho(theirs):.3f}, on {len(pairs)} pairs"


def run(work: Workload) -> None:
    corpus = work.trained(MEDIUM)
    epochs = SHARED_SETTINGS["epochs"]
    comparisons(
        f"Vectors of {DIMENSIONS} dimensions: {corpus.words:,} words, {epochs} epochs, "
        f"{THREADS} threads"
    )
    for name, architecture, rate in ARCHITECTURES:
        with closing(corpus.copy()) as db:
            ours = train(
                db,
                vectors=architecture,
                dimensions=DIMENSIONS,
                negatives=NEGATIVES,
                discover=False,
                **SHARED_SETTINGS,
            )
            vectors = stored_vectors(db)
        theirs, model = peers.word2vec(
            work,
            sg=architecture == "skipgram",
            vector_size=DIMENSIONS,
            negative=NEGATIVES,
            alpha=rate,
            **SHARED_SETTINGS,
        )
        read = corpus.words * epochs
        notes = f"{simlex(work, vectors, model.wv)}; only ours includes storing the vectors"
        compare(name, ours / read, "gensim", theirs / read, 2, notes, speed)
