"""Checks the evidence weights of core/model/strength.cc and core/ordering/evidence.cc.

python3 -m english.fit_weights DATA_DIR DATABASE CORPUS

Fits a logistic regression from each source's weight in scale_evidence, for the corpus alone, to the
model-labelled pairs. Calibrated weights give factors near 1; otherwise, multiply them by these.
"""

import math
import sys
from collections import Counter
from pathlib import Path

from common import database

from . import labels
from .labels import STRONGER

SQL = "SELECT source, sum(weight) FROM scale_evidence(?, ?, ?, '{\"prior\": false}') GROUP BY 1"


def main(data: Path, path: Path, corpus: str) -> None:
    db = database.connect(path)
    examples = []
    for row in labels.read("pairs.tsv", data):
        if row["relation"] in STRONGER:
            weights = dict(db.execute(SQL, (row["other"], row["word"], corpus)))
            if weights and "sides" not in weights and "modifiers" not in weights:
                examples.append((weights, STRONGER[row["relation"]]))
    factors = {source: 1.0 for weights, _ in examples for source in weights}
    curvature: Counter[str] = Counter()
    for weights, _ in examples:
        curvature.update({source: weight**2 / 2 for source, weight in weights.items()})
    for _ in range(60):
        gradient: Counter[str] = Counter()
        for weights, target in examples:
            odds = sum(factors[source] * weight for source, weight in weights.items())
            error = target - 1 / (1 + math.exp(-odds))
            gradient.update({source: error * weight for source, weight in weights.items()})
        factors = {s: factor + gradient[s] / curvature[s] for s, factor in factors.items()}
    print(len(examples), "pairs:", {source: round(factor, 2) for source, factor in factors.items()})


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
