"""The model-labelled training pairs, and clearing them of gold pairs.

To clear the files after a change: python3 -m english.labels DATA_DIR
"""

import re
import sys
from itertools import product
from pathlib import Path

from common import gold

MODEL = Path(__file__).resolve().parents[2] / "model"
FILES = ("pairs.tsv", "modifier-pairs.tsv", "valence-pairs.tsv", "sense-pairs.tsv")
Row = dict[str, str]
# For a relation on one side of a scale, the chance that `other` is the stronger.
STRONGER = {"weaker": 0.0, "equal": 0.5, "stronger": 1.0}


def gold_pairs(data: Path) -> set[tuple[str, str]]:
    """Every two words that any gold item sets against each other, both ways round."""
    groups = [list(scale) for name in gold.SCALE_FILES for scale in gold.scales(data, name)]
    groups.append([row["word"] for row in gold.table(data, "intensifiers")])
    groups.append([w for r in gold.table(data, "probability-phrases") for w in r["phrase"].split()])
    groups += [[row["word1"], row["word2"]] for row in gold.table(data, "simlex999")]
    pairs = {pair for group in groups for pair in product(group, group)}
    for (item, _), votes in gold.substitutes(data).items():
        pairs.update(product([item.split(".")[0]], votes))
    for row in gold.table(data, "iqap") + gold.table(data, "circa-adjectives"):
        asked, said = (re.findall(r"[a-z-]+", row[key].lower()) for key in ("question", "answer"))
        pairs.update(product(asked, said))
    return pairs | {(b, a) for a, b in pairs}


def read(name: str, data: Path) -> list[Row]:
    """The file's rows, less any gold pair."""
    banned = gold_pairs(data)
    held_out = {r["word"] for r in gold.table(data, "scalar-or-relational") if r["split"] == "dev"}
    return [
        row
        for row in gold.read_table(MODEL / name)
        if (row["word"], row["other"]) not in banned
        and (row.get("relation") != "ungraded" or row["word"] not in held_out)
    ]


def clear(name: str, data: Path) -> None:
    rows = read(name, data)
    lines = ["\t".join(rows[0]), *("\t".join(row.values()) for row in rows)]
    (MODEL / name).write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    for file_name in FILES:
        clear(file_name, Path(sys.argv[1]))
