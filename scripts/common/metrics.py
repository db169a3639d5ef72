"""The measures of docs/evaluation.md."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations, groupby
from statistics import StatisticsError, correlation, fmean


def average_ranks(values: Sequence[float]) -> list[float]:
    rank_of, below = {}, 0
    for value, group in groupby(sorted(values)):
        size = len(list(group))
        rank_of[value] = below + (size + 1) / 2
        below += size
    return [rank_of[value] for value in values]


def spearman(a: Sequence[float], b: Sequence[float]) -> float:
    """0 where either side is constant."""
    try:
        return correlation(average_ranks(a), average_ranks(b))
    except StatisticsError:
        return 0.0


def sign(difference: float) -> int:
    return (difference > 0) - (difference < 0)


def order_scores(
    gold: Sequence[Mapping[str, float]], found: Sequence[Mapping[str, float]]
) -> tuple[float, float]:
    """Pooled pairwise accuracy and mean rho. A word missing from `found` is wrong in every pair."""
    right, rhos = [], []
    for truth, ranks in zip(gold, found, strict=True):
        for a, b in combinations(truth, 2):
            known = a in ranks and b in ranks
            right.append(known and sign(ranks[a] - ranks[b]) == sign(truth[a] - truth[b]))
        middle = fmean(ranks.values()) if ranks else 0
        rhos.append(spearman(list(truth.values()), [ranks.get(word, middle) for word in truth]))
    return fmean(right), fmean(rhos)


def set_scores(found: Collection[object], gold: Collection[object]) -> tuple[float, float, float]:
    """Precision, recall and F."""
    hits = len(set(found) & set(gold))
    if not hits:
        return 0.0, 0.0, 0.0
    return hits / len(found), hits / len(gold), 2 * hits / (len(found) + len(gold))


def answer_scores(found: Sequence[str], gold: Sequence[str]) -> tuple[float, float]:
    """Accuracy, and F averaged over yes and no."""

    def items(answers: Sequence[str], label: str) -> list[int]:
        return [i for i, answer in enumerate(answers) if answer == label]

    by_label = [set_scores(items(found, label), items(gold, label))[2] for label in ("yes", "no")]
    return fmean(a == b for a, b in zip(found, gold, strict=True)), fmean(by_label)


def average_precision(ranked: Sequence[str], votes: Mapping[str, int]) -> float:
    """Generalised average precision (Kishida 2005)."""

    def gain(weights: Sequence[int]) -> float:
        return sum(sum(weights[: i + 1]) / (i + 1) for i, weight in enumerate(weights) if weight)

    return gain([votes.get(word, 0) for word in ranked]) / gain(sorted(votes.values())[::-1])
