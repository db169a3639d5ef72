"""Fits a scale vector for each sense of a word: "light" has one for weight and one for brightness.

A pair of words counts by the senses that its label names, or else by its two closest.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import product

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, softplus

from .labels import Row
from .student import fit_vectors
from .teachers import Floats

# As in core/model/lexicon.h.
KINSHIP_SLOPE, KINSHIP_THRESHOLD = 14, 0.5
SCALE_WIDTH = 112
STEPS = 150
REMATCH_EVERY = 10
# A pair may be in a sense that has no vector. Beyond this loss it is taken to be, and let go.
STRAY_LOSS = 3


@dataclass
class Sense:
    word: str
    name: str  # The noun that it grades; empty if it has no label.
    mates: list[str]


@dataclass
class Choice:
    """A labelled pair, with the senses that each of its words may be in."""

    firsts: list[int]
    seconds: list[int]
    target: float
    weight: float


class Senses:
    """Every word's senses in one list, in the order of the words, each usual sense first."""

    def __init__(self, words: list[str], sense_rows: list[Row]) -> None:
        known = set(words)
        groups: dict[str, dict[str, list[str]]] = defaultdict(dict)
        for row in sense_rows:
            mates = groups[row["word"]].setdefault(row["sense"], [])
            if row["other"] in known:
                mates.append(row["other"])
        self.all: list[Sense] = []
        self.of: dict[str, list[int]] = {}
        for word in words:
            named = list(groups[word].items()) or [("", [])]
            kept = named[:1] + [(name, mates) for name, mates in named[1:] if mates]
            self.of[word] = list(range(len(self.all), len(self.all) + len(kept)))
            self.all += [Sense(word, name, mates) for name, mates in kept]

    def named(self, word: str, name: str) -> list[int]:
        """The word's sense of that name, or else all of them."""
        return [i for i in self.of[word] if self.all[i].name == name] or self.of[word]

    def features(self, by_word: dict[str, Floats]) -> Floats:
        """One of several senses takes after its scalemates, the more so those of one sense."""
        rows = []
        for sense in self.all:
            row = by_word[sense.word]
            if len(self.of[sense.word]) > 1 and sense.mates:
                weights = [len(self.of[mate]) ** -2 for mate in sense.mates]
                mates = np.average([by_word[mate] for mate in sense.mates], 0, weights)
                row = 0.3 * row + mates
            rows.append(row)
        return np.array(rows, dtype=np.float32)

    def choices(self, rows: list[Row], linked: list[tuple[str, str, bool]]) -> list[Choice]:
        # A labeller leaves out more true scalemates than it lists false ones, and opposites are
        # what the features are worst at.
        by_relation = {"unrelated": (0.0, 0.5), "opposite": (1.0, 1.5)}
        pairs = [(r["word"], r["other"], *by_relation.get(r["relation"], (1.0, 1.0))) for r in rows]
        pairs += [(a, b, 0.9, 0.3 if same else 1.0) for a, b, same in linked]
        found = [
            Choice(self.of[a], self.of[b], target, weight)
            for a, b, target, weight in pairs
            if a in self.of and b in self.of and a != b
        ]
        for index, sense in enumerate(self.all):
            siblings = [other for other in self.of[sense.word] if other != index]
            for mate in sense.mates:
                meant = self.named(mate, sense.name)
                found.append(Choice([index], meant, 1.0, 1.5))
                if len(meant) == 1:
                    found += [Choice([sibling], meant, 0.0, 0.5) for sibling in siblings]
        return found


def stranger_loss(unit: Tensor) -> Tensor:
    """Keeps words drawn at random apart."""
    some, others = (unit[torch.randint(len(unit), (size,))] for size in (700, 1400))
    return 0.5 * softplus(KINSHIP_SLOPE * (some @ others.T - KINSHIP_THRESHOLD)).clamp(max=3).sum()


class KinshipLoss:
    def __init__(self, choices: list[Choice]) -> None:
        ways = [(i, *way) for i, c in enumerate(choices) for way in product(c.firsts, c.seconds)]
        self.owner, self.left, self.right = torch.tensor(ways).T
        counts = torch.bincount(self.owner)
        self.starts = counts.cumsum(0) - counts
        self.target = torch.tensor([choice.target for choice in choices])
        self.weight = torch.tensor([choice.weight for choice in choices])
        self.ceiling = torch.where((counts > 1) & (self.target > 0), STRAY_LOSS, torch.inf)
        self.closest = self.starts
        self.calls = 0

    def cosines(self, unit: Tensor, ways: Tensor) -> Tensor:
        return (unit.index_select(0, self.left[ways]) * unit.index_select(0, self.right[ways])).sum(
            1
        )

    def __call__(self, unit: Tensor) -> Tensor:
        if self.calls % REMATCH_EVERY == 0:
            cosines = self.cosines(unit.detach(), torch.arange(len(self.owner)))
            self.closest = torch.argsort(self.owner.double() * 4 - cosines)[self.starts]
        self.calls += 1
        logits = KINSHIP_SLOPE * (self.cosines(unit, self.closest) - KINSHIP_THRESHOLD)
        losses = binary_cross_entropy_with_logits(logits, self.target, reduction="none")
        return (self.weight * losses.minimum(self.ceiling)).sum() + stranger_loss(unit)


def fit_scale_vectors(features: Floats, choices: list[Choice]) -> Floats:
    return fit_vectors(features, SCALE_WIDTH, KinshipLoss(choices), 0.7, STEPS)
