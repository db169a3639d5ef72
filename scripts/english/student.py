"""Fits the lexicon: linear maps from a word's features, plus a small correction of its own.

The maps carry what the labelled pairs teach to words that have no label.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, normalize

from .labels import STRONGER, Row
from .teachers import Floats
from .wordnet import ANTONYM, WordNet

# As in core/model/lexicon.h.
SIDE_SLOPE = 8
SIDE_WIDTH = 48


@dataclass
class Pairs:
    first: Tensor
    second: Tensor
    target: Tensor
    weight: Tensor

    @staticmethod
    def of(rows: list[tuple[str, str, float, float]], ids: dict[str, int]) -> "Pairs":
        known = [(ids[a], ids[b], t, w) for a, b, t, w in rows if a in ids and b in ids and a != b]
        return Pairs(*(torch.tensor(column) for column in zip(*known, strict=True)))

    def loss(self, logits: Tensor) -> Tensor:
        return binary_cross_entropy_with_logits(logits, self.target, self.weight, reduction="sum")

    def cosines(self, unit: Tensor) -> Tensor:
        return (unit.index_select(0, self.first) * unit.index_select(0, self.second)).sum(1)


def logistic(log_odds: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-log_odds))
    return chances


def fit_scalar(
    features: Floats, loss: Callable[[Tensor], Tensor], ridge: float, own: float
) -> Floats:
    """Minimises `loss` of a number for each word; `own` penalises the words' corrections."""
    x = torch.from_numpy(features)
    weights, corrections, bias = (torch.zeros(n, requires_grad=True) for n in (*x.shape[::-1], 1))
    optimizer = torch.optim.LBFGS(
        [weights, corrections, bias], max_iter=120, history_size=20, line_search_fn="strong_wolfe"
    )

    def values() -> Tensor:
        return x @ weights * 0.3 + corrections + bias

    def step() -> Tensor:
        optimizer.zero_grad()
        total = loss(values()) + ridge * (weights**2).sum() + own * (corrections**2).sum()
        torch.autograd.backward(total)
        return total

    optimizer.step(step)
    return np.asarray(values().detach())


def fit_labels(features: Floats, targets: Floats, weights: Floats, own: float) -> Floats:
    """Log-odds for each word, from soft labels between 0 and 1."""
    y, w = torch.from_numpy(targets).float(), torch.from_numpy(weights).float()
    return fit_scalar(
        features, lambda v: binary_cross_entropy_with_logits(v, y, w, reduction="sum"), 0.05, own
    )


def strength_pairs(
    rows: list[Row], ids: dict[str, int], antonyms: Sequence[tuple[str, str]] = ()
) -> Pairs:
    """Direct antonyms count as equals, which puts the two sides of a scale on one footing."""
    graded = [row for row in rows if row["relation"] in STRONGER]
    labelled = [(r["word"], r["other"], STRONGER[r["relation"]], 1.0) for r in graded]
    return Pairs.of(labelled + [(a, b, 0.5, 1.0) for a, b in antonyms], ids)


def fit_strength(features: Floats, pairs: Pairs, ridge: float = 0.1, own: float = 0.4) -> Floats:
    return fit_scalar(features, lambda v: pairs.loss(v[pairs.second] - v[pairs.first]), ridge, own)


def fit_polarity(features: Floats, rows: list[Row], ids: dict[str, int]) -> Floats:
    votes = np.zeros((len(ids), 2), dtype=np.float32)
    for row in rows:
        if (
            row["relation"] in ("unrelated", "ungraded")
            or not {row["word"], row["other"]} <= ids.keys()
        ):
            continue
        high = row["side"] == "high"
        votes[ids[row["word"]], int(high)] += 1
        votes[ids[row["other"]], int(high != (row["relation"] == "opposite"))] += 1
    total = votes.sum(1)
    return np.tanh(fit_labels(features, votes[:, 1] / (total + 1e-9), np.sqrt(total), 0.1) / 2)


def wordnet_pairs(words: list[str], wordnet: WordNet) -> list[tuple[str, str, bool]]:
    """Synonyms, similar words and antonyms in their commonest sense, and if they share a side."""
    found = []
    for word in words:
        for sense in wordnet.senses(word)[:1]:
            mates = [*sense.words[:4], wordnet.head(sense).words[0]]
            found += [(word, mate, True) for mate in mates]
        found += [(word, other, False) for other in wordnet.linked_words(word, ANTONYM)[:2]]
    return found


def fit_vectors(
    features: Floats, width: int, loss: Callable[[Tensor], Tensor], own: float, steps: int
) -> Floats:
    torch.manual_seed(1)
    x = torch.from_numpy(features)
    low = x.bfloat16()
    projection = (torch.randn(x.shape[1], width) * 0.1).requires_grad_()
    corrections = torch.zeros(len(x), width, requires_grad=True)
    optimizer = torch.optim.Adam([projection, corrections], lr=0.03)
    for step in range(steps):
        optimizer.param_groups[0]["lr"] = 0.03 * min(1.0, 2 * (1 - step / steps))
        optimizer.zero_grad()
        shared = normalize((low @ projection.bfloat16()).float())
        # Often hiding a word's correction makes the projection learn to do without.
        shown = torch.rand(len(x), 1) < 0.75
        total = loss(normalize(shared + 0.3 * shown * corrections)) + own * (corrections**2).sum()
        torch.autograd.backward(total + 2 * (projection**2).sum())
        optimizer.step()
    return np.asarray(normalize(normalize(x @ projection) + 0.3 * corrections).detach())


def fit_side_vectors(
    features: Floats,
    rows: list[Row],
    linked: list[tuple[str, str, bool]],
    polarity: Floats,
    ids: dict[str, int],
) -> Floats:
    mates = [row for row in rows if row["relation"] != "unrelated"]
    labelled = [(r["word"], r["other"], float(r["relation"] != "opposite"), 1.0) for r in mates]
    pairs = Pairs.of(labelled + [(a, b, float(same), 0.5) for a, b, same in linked], ids)
    poles = torch.from_numpy(polarity)
    # As in SameSideOdds (core/ordering/sides.cc).
    offset = 0.7 * poles[pairs.first] * poles[pairs.second] + 0.3

    def loss(unit: Tensor) -> Tensor:
        return pairs.loss(SIDE_SLOPE * pairs.cosines(unit) + offset)

    return fit_vectors(np.hstack([features, 2 * polarity[:, None]]), SIDE_WIDTH, loss, 0.15, 60)
