"""k-means++ and exact ordering, through tools/bench_solvers: no SQL function runs either alone."""

import json
import subprocess
from contextlib import closing
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import KMeans
from threadpoolctl import threadpool_limits

from common import database

from .measure import compare, comparisons, duration, figure, seconds
from .vectors import stored_vectors
from .workload import MEDIUM, THREADS, Workload

SEEDS = (1, 2, 3)
ORDERED_WORDS = 10
GLPK_SECONDS = 1


def solve(**request: Any) -> list[dict[str, Any]]:
    program = database.LIBRARY.parent / "tools/bench_solvers/bench_solvers"
    return list(json.loads(subprocess.check_output([program], input=json.dumps(request).encode())))


def inertia(directions: NDArray[np.float32], clusters: NDArray[np.int32]) -> float:
    """The squared distances from the clusters' means, which is what scikit-learn minimises."""
    groups = (directions[clusters == cluster] for cluster in np.unique(clusters))
    return sum(float(((group - group.mean(axis=0)) ** 2).sum()) for group in groups)


def clustering(directions: NDArray[np.float32], cluster_size: int) -> None:
    k = max(2, len(directions) // cluster_size)
    runs = solve(points=directions.tolist(), k=k, threads=THREADS, seeds=SEEDS)
    models = [KMeans(k, n_init=1, random_state=seed) for seed in SEEDS]
    with threadpool_limits(THREADS):
        theirs = min(seconds(model.fit, directions) for model in models)
    our_inertia = fmean(inertia(directions, np.array(run["clusters"])) for run in runs)
    their_inertia = fmean(inertia(directions, model.labels_) for model in models)
    name = f"k-means++: {len(directions):,} word vectors, {k:,} clusters, {THREADS} threads"
    notes = f"Inertia {figure(our_inertia)} against {figure(their_inertia)}"
    compare(name, min(run["seconds"] for run in runs), "scikit-learn", theirs, 2, notes)


def noisy_scores(random: np.random.Generator) -> NDArray[np.float64]:
    """Evidence for a hidden order, with about a sixth of the pairs reversed."""
    strength = random.normal(size=ORDERED_WORDS)
    noise = random.normal(scale=0.8, size=(ORDERED_WORDS, ORDERED_WORDS))
    upper = np.triu(strength[None, :] - strength[:, None] + noise, 1)
    return upper - upper.T


def objective(scores: NDArray[np.float64], ranks: list[int]) -> float:
    return float(scores[np.less.outer(ranks, ranks)].sum())


def ordering(count: int, ties: bool) -> None:
    random = np.random.default_rng(1)
    problems = [noisy_scores(random) for _ in range(count)]
    runs = solve(
        problems=[scores.ravel().tolist() for scores in problems],
        size=ORDERED_WORDS,
        ties=ties,
        milliseconds=GLPK_SECONDS * 1000,
    )
    agreed = [
        np.isclose(objective(scores, run["ranks"]), objective(scores, run["printed_ranks"]))
        for scores, run in zip(problems, runs, strict=True)
        if run["printed_ranks"]
    ]
    compare(
        f"Exact order of {ORDERED_WORDS} words, {'with' if ties else 'without'} ties",
        fmean(run["seconds"] for run in runs),
        "The printed program in GLPK",
        fmean(run["printed_seconds"] for run in runs),
        100,
        f"Mean of {count} noisy orders; GLPK solved {len(agreed)} within its limit of "
        f"{duration(GLPK_SECONDS)}, {sum(agreed)} with our optimum",
    )


def run(work: Workload) -> None:
    with closing(database.connect(work.trained(MEDIUM).path)) as db:
        points = np.stack(list(stored_vectors(db).values()))
    directions = points / np.linalg.norm(points, axis=1, keepdims=True)
    comparisons("Solvers")
    clustering(directions[: work.sized(3_000)], cluster_size=3)  # As scale_discover clusters.
    clustering(directions[: work.sized(10_000)], cluster_size=100)
    for ties in (True, False):
        ordering(max(2, work.sized(8)), ties)
